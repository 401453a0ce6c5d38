//! Events in a form that does not depend on the problem.

use super::{Event, Label, Observer};
use crate::Cell;
use crate::error::narrow;
use core::slice::IterMut;

/// One event in the trace of a search. `cell` and `value` are set only when a move is made or
/// undone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct TraceEvent {
    /// One of TRYBACK_EVENT_*.
    pub kind: u32,
    /// The number of moves on the current path, including one that is being made or undone.
    pub depth: u32,
    /// The cell of the move: where a queen or a Sudoku digit is placed, or where a knight or a maze
    /// path goes.
    pub cell: Cell,
    /// The value of the move: a digit, a field's length, an option's number, or a move of your own
    /// problem.
    pub value: u32,
}

impl TraceEvent {
    /// Converts to an [`Event`], which has the move's label but not the problem's own move type.
    #[inline(always)]
    pub const fn event(self) -> Event<()> {
        let label = Label { cell: self.cell, value: self.value };
        match self.kind {
            0 => Event::Try((), label),
            1 => Event::DeadEnd,
            2 => Event::Undo((), label),
            _ => Event::Solution,
        }
    }
}

/// An observer that writes events into a slice, and drops those that do not fit.
#[derive(Default)]
pub struct Recorder<'a>(IterMut<'a, TraceEvent>);

impl<'a> Recorder<'a> {
    /// The maximum number of events in one step: a try, a dead end and its undo.
    ///
    /// cbindgen:ignore
    pub const MAX_PER_STEP: usize = 3;

    /// Creates a recorder that writes from the start of `events`.
    pub fn new(events: &'a mut [TraceEvent]) -> Self {
        Self(events.iter_mut())
    }

    /// How many more events fit.
    pub fn room(&self) -> usize {
        self.0.len()
    }

    /// How many more steps can run without the risk of dropping an event.
    pub fn steps(&self) -> u32 {
        narrow(self.room() / Self::MAX_PER_STEP)
    }

    /// Writes an event, and returns whether it fitted.
    #[inline(always)]
    pub(crate) fn push(&mut self, event: TraceEvent) -> bool {
        self.0.next().map(|slot| *slot = event).is_some()
    }
}

impl<M> Observer<M> for Recorder<'_> {
    #[inline(always)]
    fn see(&mut self, depth: usize, event: Event<M>) {
        let (kind, Label { cell, value }) = match event {
            Event::Try(_, label) => (0, label),
            Event::DeadEnd => (1, Label::default()),
            Event::Undo(_, label) => (2, label),
            Event::Solution => (3, Label::default()),
        };
        self.push(TraceEvent { kind, depth: depth as u32, cell, value });
    }
}
