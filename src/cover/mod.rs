//! Exact cover: choose options so that each item is used the right number of times.
//!
//! A [`Spec`] states the problem as flat arrays, and a [`Cover`] searches it in a workspace that is
//! linear in their size.
//!
//! The search makes forced moves while there are any. Then it forks on the primary item with the
//! fewest moves, the lowest-numbered among equals, and, unless there are counts or costs, tries its
//! options in their order. Forced moves lead to the same place in any order, so that rule fixes the
//! forks, and the two methods return the same solutions in the same order, and the same shards:
//!
//! - `sparse` keeps each item's options in a sparse set, and takes every problem;
//! - `dense` keeps all the live options in one bit set. It takes a problem without counts or costs
//!   whose table of bits fits in the same workspace, on a CPU with vectors.
//!
//! Through a [`Solver`](crate::solver::Solver), a search for one solution or the cheapest takes turns
//! with a [`Learner`](crate::learn::Learner), for which `encode` writes the rows.
//!
//! Exact cover is NP-complete, so the number of steps can be exponential. One step reads each use of
//! an item a bounded number of times, and may sort the options of an item.

mod backtracking;
#[cfg(vectors)]
mod dense;
mod encode;
mod partner;
mod question;
mod search;
mod sparse;
mod spec;

pub use question::{AnyMethod, Conflict};
pub use search::Cover;
pub use spec::Spec;
