//! Exact cover: choose options so that each item is used the right number of times.
//!
//! A [`Spec`] states the problem as flat arrays, and a [`Cover`] searches it in a workspace that is
//! linear in their size.
//!
//! The search makes forced moves while there are any. It then branches on the primary item with the
//! fewest moves, choosing the lowest-numbered in a tie. Unless there are counts or costs, it tries
//! that item's options in input order. Forced moves reach the same position in any order, so this
//! rule determines every branch. The two methods therefore return the same solutions, in the same
//! order, with the same shards:
//!
//! - `sparse` keeps each item's options in a sparse set, and takes every problem;
//! - `dense` keeps all the live options in one bit set. It takes a problem without counts or costs
//!   whose table of bits fits in the same workspace, on a CPU with vectors.
//!
//! Through a [`Solver`](crate::solver::Solver), a search for one solution or the cheapest takes
//! turns with a [`Learner`](crate::learn::Learner), for which `encode` writes the rows.
//!
//! Exact cover is NP-complete, so the number of steps can be exponential. One step reads each use
//! of an item a bounded number of times, and may sort the options of an item.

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
