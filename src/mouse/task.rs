//! The question or plan that a mouse is working on.

use super::plan::Plan;
use super::question::Question;

/// The mouse's current query or plan. Any change to the map cancels it.
#[derive(Clone, Debug)]
#[repr(u8)]
pub(super) enum Task<I> {
    None,
    Question(Question<I>),
    Plan(Plan<I>),
    /// A speed run, whose state is in its own planner.
    SpeedRun,
}

/// How far a task has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TaskStatus {
    Running,
    AtSolution,
    PastSolution,
    NoSolution,
}
