//! The events of a search.

use super::handle::Handle;
use super::pointers::{output, output_one};
use super::search::tryback_search;
use super::status::{Success, TRYBACK_OK, TRYBACK_SOLUTION, status, tryback_status};
use super::workspace::{after, search_header};
use crate::engine::{Event, Label, Observer};
use crate::error::narrow;
use crate::{Cell, ErrorKind, Outcome, Search};
use core::slice::IterMut;
use heapless::Deque;

/// An event: a move is made.
pub const TRYBACK_EVENT_TRY: u32 = 0;
/// An event: the move just made leads nowhere.
pub const TRYBACK_EVENT_DEAD_END: u32 = 1;
/// An event: the latest move in play is taken back.
pub const TRYBACK_EVENT_UNDO: u32 = 2;
/// An event: the moves in play are a solution.
pub const TRYBACK_EVENT_SOLUTION: u32 = 3;

/// Something that a search has done. Only a try and an undo have a cell and a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct tryback_event {
    /// One of TRYBACK_EVENT_*.
    pub kind: u32,
    /// The moves in play, including one that is being made or taken back.
    pub depth: u32,
    /// The square of a queen, a knight, a step in a maze or a Sudoku digit.
    pub cell: Cell,
    /// A digit, a field's length, an option's number, or your own move.
    pub value: u32,
}

/// A try, then a dead end and its undo.
const MOST_IN_A_STEP: usize = 3;

/// The observer of every guided search.
#[derive(Default)]
pub(super) struct Trace {
    /// During a `tryback_trace`, what is left of its output.
    room: Option<IterMut<'static, tryback_event>>,
    /// The events of the latest step for which there was no room.
    kept: Deque<tryback_event, MOST_IN_A_STEP>,
}

impl Trace {
    /// Drops the events that are kept, since the search is about to leave them behind.
    pub(super) fn forget(&mut self) {
        self.kept.clear();
    }

    fn room(&self) -> usize {
        self.room.as_ref().map_or(0, ExactSizeIterator::len)
    }
}

impl<M> Observer<M> for Trace {
    #[inline(always)]
    fn see(&mut self, depth: usize, event: Event<M>) {
        let Some(room) = &mut self.room else { return };
        let (kind, Label { cell, value }) = match event {
            Event::Try(_, label) => (TRYBACK_EVENT_TRY, label),
            Event::DeadEnd => (TRYBACK_EVENT_DEAD_END, Label::default()),
            Event::Undo(_, label) => (TRYBACK_EVENT_UNDO, label),
            Event::Solution => (TRYBACK_EVENT_SOLUTION, Label::default()),
        };
        let event = tryback_event { kind, depth: depth as u32, cell, value };
        if let Some(slot) = room.next() {
            *slot = event;
        } else {
            let kept = self.kept.push_back(event);
            debug_assert!(kept.is_ok());
        }
    }
}

/// Steps a search from an `_init_with`, and writes its next events and their number. It takes at most
/// `capacity` steps, so a capacity of 1 goes from event to event. Any other search is
/// TRYBACK_WRONG_KIND.
///
/// Gives TRYBACK_OK with events, or TRYBACK_SOLUTION if the last of them is a solution, at which it
/// always stops so that the solution can be read. TRYBACK_PAUSED and TRYBACK_EXHAUSTED come with no
/// events. Calls may be mixed with tryback_run, which skips the events of its own steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_trace(
    search: *mut tryback_search,
    events: *mut tryback_event,
    capacity: usize,
    count: *mut usize,
) -> tryback_status {
    // SAFETY: by the module's contract. A guided header is followed by a trace. No reference to that
    // is held while the search runs, and it gives the output back before this call returns.
    status(|| unsafe {
        let (header, count) = (search_header(search)?, output_one(count)?);
        let mut room = output(events, capacity)?.iter_mut();
        if !header.as_ref().guided {
            return Err(ErrorKind::WrongKind);
        }
        let trace = || after::<Trace>(header);
        let mut outcome = Ok(Outcome::Paused);
        while room.len() > 0
            && let Some(event) = trace().kept.pop_front()
        {
            room.next().into_iter().for_each(|slot| *slot = event);
            if event.kind == TRYBACK_EVENT_SOLUTION {
                outcome = Ok(Outcome::Solution);
            }
        }
        trace().room = Some(room);
        let mut left = narrow(capacity);
        while outcome == Ok(Outcome::Paused) && left > 0 && trace().room() > 0 {
            let steps = narrow(trace().room() / MOST_IN_A_STEP).max(1).min(left);
            outcome = Handle(header).run(steps);
            left -= steps;
        }
        let written = capacity - trace().room();
        trace().room = None;
        // An end or an error comes again at the next call, so the events before it go first.
        let status = match outcome {
            Ok(Outcome::Solution) if trace().kept.is_empty() => TRYBACK_SOLUTION,
            _ if written > 0 => TRYBACK_OK,
            _ => outcome?.code(),
        };
        *count = written;
        Ok(status)
    })
}
