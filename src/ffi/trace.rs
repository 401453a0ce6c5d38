//! The events of a search.

use super::handle::Handle;
use super::opaque::tryback_search;
use super::pointers::{output, output_one};
use super::status::{Success, TRYBACK_OK, TRYBACK_SOLUTION, status, tryback_status};
use super::workspace::{Header, after, search_header};
use crate::engine::{Recorder, TraceEvent};
use crate::error::narrow;
use crate::{ErrorKind, Outcome};
use core::ptr::NonNull;
use heapless::Deque;

pub use crate::engine::TraceEvent as tryback_event;

/// An event: a move is made.
pub const TRYBACK_EVENT_TRY: u32 = 0;
/// An event: the move just made is a dead end.
pub const TRYBACK_EVENT_DEAD_END: u32 = 1;
/// An event: the latest move is undone.
pub const TRYBACK_EVENT_UNDO: u32 = 2;
/// An event: the moves made so far are a solution.
pub const TRYBACK_EVENT_SOLUTION: u32 = 3;

/// Events from the latest step that did not fit in the caller's array. A traceable search stores a
/// backlog right after its header, and clears it when it runs without tracing.
pub(super) type Backlog = Deque<TraceEvent, { Recorder::MAX_PER_STEP }>;

/// Runs a search and writes its next events, and their number to `count`. It takes at most
/// `capacity` steps, so a capacity of 1 advances one event at a time. The search must come from an
/// `_init_with` function, or from a `_start` function with TRYBACK_TRACE. For any other search, it
/// returns TRYBACK_WRONG_KIND.
///
/// Returns TRYBACK_OK if it wrote events, or TRYBACK_SOLUTION if the last of them is a solution. It
/// always stops at a solution, so that you can read it. TRYBACK_PAUSED and TRYBACK_EXHAUSTED mean
/// that no events were written. You may mix calls with tryback_run, whose steps produce no events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_trace(
    search: *mut tryback_search,
    events: *mut TraceEvent,
    capacity: usize,
    count: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and both outputs are valid and distinct.
    status(|| unsafe {
        let (header, count) = (search_header(search)?, output_one(count)?);
        let mut recorder = Recorder::new(output(events, capacity)?);
        if !header.as_ref().traceable {
            return Err(ErrorKind::WrongKind);
        }
        let outcome = fill(header, &mut recorder);
        let written = capacity - recorder.room();
        // Exhaustion or an error is reported again by the next call, so return the events that came
        // before it first.
        let status = match outcome {
            Ok(Outcome::Solution) => TRYBACK_SOLUTION,
            _ if written > 0 => TRYBACK_OK,
            _ => outcome?.code(),
        };
        *count = written;
        Ok(status)
    })
}

/// Records events until the output is full, or its last event is a solution.
unsafe fn fill(header: NonNull<Header>, recorder: &mut Recorder) -> Result<Outcome, ErrorKind> {
    // SAFETY: the header is traceable, and no reference to its backlog is held while the search
    // runs.
    let backlog = || unsafe { after::<Backlog>(header) };
    let mut steps_left = narrow(recorder.room());
    loop {
        while let Some(&event) = backlog().front()
            && recorder.push(event)
        {
            backlog().pop_front();
            if event.kind == TRYBACK_EVENT_SOLUTION {
                return Ok(Outcome::Solution);
            }
        }
        if recorder.room() == 0 || steps_left == 0 {
            return Ok(Outcome::Paused);
        }
        let steps = recorder.steps().clamp(1, steps_left.max(1));
        steps_left -= steps;
        let outcome = if recorder.steps() > 0 {
            Handle(header).run_traced(steps, recorder)
        } else {
            let mut step = [TraceEvent::default(); Recorder::MAX_PER_STEP];
            let mut step_recorder = Recorder::new(&mut step);
            let outcome = Handle(header).run_traced(1, &mut step_recorder);
            let recorded = Recorder::MAX_PER_STEP - step_recorder.room();
            step.into_iter().take(recorded).for_each(|event| _ = backlog().push_back(event));
            if recorded > 0 { Ok(Outcome::Paused) } else { outcome }
        };
        if outcome != Ok(Outcome::Paused) {
            return outcome;
        }
    }
}
