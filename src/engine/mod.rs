//! A generic depth-first search that can pause after any step.
//!
//! A [`Problem`] defines the moves, and the engine provides the loop, the stack and the step
//! budget. A [`Backtracker`] combines a problem with the engine, and implements [`Search`] like
//! every solver in the crate. A [`SliceBacktracker`] does the same with its stack in borrowed
//! memory.
//!
//! A [`Guide`] adds a seed, a shard, minimising or an [`Observer`] to any search on the engine. It
//! wraps the problem rather than changing the loop, so these features cost nothing in a search
//! without a guide.

mod backtrack;
mod backtracker;
mod driver;
mod guide;
mod observer;
mod problem;
mod search;
mod shard;
mod shuffle;
mod slice;
mod splitter;
mod stack;
mod state;
mod stats;
mod trace;
mod wrap;

pub use backtrack::{Backtrack, Guided};
pub use backtracker::Backtracker;
pub use driver::{Driver, Plain};
pub use guide::Guide;
pub use observer::{Event, Label, Observer};
pub use problem::{MoveOrder, NO_COSTS, Node, Problem};
pub use search::{Outcome, Search, Solutions, Solve};
pub use shard::Shard;
pub use slice::SliceBacktracker;
pub use stack::{Stack, StackEntry};
pub use state::SearchState;
pub use stats::Stats;
pub use trace::{Recorder, TraceEvent};
pub(crate) use {shard::Units, slice::SliceState, wrap::wraps_search};
