//! Watching a search.

use crate::Cell;

/// A description of a move for display: a cell, a value, or both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// Where a queen or a Sudoku digit is placed, or where a knight or a maze path goes.
    pub cell: Cell,
    /// A digit, a field's length, an option's number, or a user's own move.
    pub value: u32,
}

/// An event in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<M> {
    /// A move is made.
    Try(M, Label),
    /// The move just made is a dead end.
    DeadEnd,
    /// The latest move is undone.
    Undo(M, Label),
    /// The moves made so far are a solution.
    Solution,
}

/// Receives each event of a search. Attach one with [`Guide::observe`](super::Guide::observe). It
/// is implemented for closures that take a depth and an event, and for `()`, which ignores all
/// events at no cost.
pub trait Observer<M> {
    /// Handles one event. `depth` is the number of moves on the current path, including one that is
    /// being made or undone.
    fn see(&mut self, depth: usize, event: Event<M>);
}

impl<M> Observer<M> for () {
    #[inline(always)]
    fn see(&mut self, _: usize, _: Event<M>) {}
}

impl<M, F: FnMut(usize, Event<M>)> Observer<M> for F {
    #[inline(always)]
    fn see(&mut self, depth: usize, event: Event<M>) {
        self(depth, event);
    }
}
