//! Depth-first search that can pause at any step. It knows no puzzle.
//!
//! A [`Problem`] says what its moves are. The engine owns the loop, the stack and the budget: a
//! [`Backtracker`] holds all three, and is a [`Search`] like every solver in the crate. A
//! [`SliceBacktracker`] is the same with its stack in borrowed memory.
//!
//! A [`Guide`] adds a seed, a shard, minimising or an [`Observer`] to any search on the engine. It
//! wraps the problem and leaves the loop alone, so a search without one pays nothing for them.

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
