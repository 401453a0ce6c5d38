//! Backtracking search that needs no heap, and runs for a bounded number of steps at a time.
//!
//! ```
//! use tryback::{Outcome, prelude::*, queens::Queens};
//!
//! let mut queens = Queens::<8>::new();
//! while queens.run(100)? == Outcome::Paused {
//!     // Feed the watchdog, or draw a frame.
//! }
//! assert_eq!(queens.solution().map(|columns| columns.len()), Some(8));
//! assert_eq!(queens.count(u64::MAX)?, 92);
//! # Ok::<(), tryback::Error>(())
//! ```
//!
//! Every solver is a [`Search`]. To solve a problem of your own, implement
//! [`Problem`](engine::Problem).
#![no_std]

mod arena;
mod backend;
mod bits;
mod cell;
pub mod engine;
mod error;
mod index;
mod random;
pub mod solver;
mod sort;

pub mod cover;
pub mod ip;
pub mod knight;
pub mod learn;
pub mod maze;
pub mod model;
pub mod mouse;
pub mod queens;
pub mod split;
pub mod sudoku;

#[cfg(feature = "capi")]
pub mod ffi;
#[cfg(feature = "panic-handler")]
mod panic;

pub use backend::Backend;
pub use cell::Cell;
pub use engine::{Guide, Outcome, Search, Shard, Solve, Stats};
pub use error::{Error, ErrorKind};
pub use random::Random;

/// The traits that provide the solvers' methods.
pub mod prelude {
    pub use crate::engine::{Backtrack, Search, Solve};
}
