//! Searches whose method the library chooses: the body of every `_start` function, and the
//! functions that read their results.

use super::bulk::BulkOutput;
use super::opaque::tryback_search;
use super::options::{read_options, tryback_options};
use super::pointers::{output_one, reserve, write_message};
use super::status::{status, tryback_status};
use super::trace::Backlog;
use super::workspace::{
    DispatchFn, Header, Kind, Request, Stored, after, dispatch, downcast, downcast_mut, init,
    stored,
};
use crate::solver::{self, Method, Question, Reason, Solver, Wanted};
use crate::{Error, ErrorKind, error::or_internal_error};
use core::alloc::Layout;
use core::ffi::{c_char, c_void};

/// For the `wanted` argument of a `_start` function: find one solution, then return
/// TRYBACK_EXHAUSTED. If the problem has costs, the search reports successively cheaper solutions
/// until it has proven one optimal. In both cases, the last solution reported is the answer.
pub const TRYBACK_WANT_ONE: u32 = 0;
/// For the `wanted` argument of a `_start` function: find every solution.
pub const TRYBACK_WANT_ALL: u32 = 1;
/// For the `wanted` argument of a `_start` function: count the solutions. Run the search with
/// tryback_run_counting.
pub const TRYBACK_WANT_COUNT: u32 = 2;

/// A workspace of this many words is enough for a `_start` function to report the size that it
/// needs, or to store an error for tryback_explain.
pub const TRYBACK_START_WORDS: usize = 16;

const _: () = assert!(super::workspace::fits::<Error>(TRYBACK_START_WORDS));

/// The arguments that every `_start` has.
pub(super) struct Start {
    pub(super) space: *mut u64,
    pub(super) size: usize,
    pub(super) wanted: u32,
    pub(super) options: *const tryback_options,
    pub(super) words: *mut usize,
    pub(super) search: *mut *mut tryback_search,
}

impl Start {
    /// Sets up the solver for the question that `read_question` returns.
    pub(super) unsafe fn solve<Q: Question + 'static>(
        self,
        read_question: impl FnOnce() -> Result<Q, Error>,
    ) -> tryback_status {
        let dispatch_fn: DispatchFn = |header, budget, request| {
            // SAFETY: it is only called with the header built below, which has a backlog and an
            // `AnySolver`.
            let (backlog, AnySolver(solver)) =
                unsafe { (after::<Backlog>(header), stored(header)) };
            if budget > 0 && !matches!(request, Request::Trace(_)) {
                backlog.clear();
            }
            solver.dispatch(budget, request)
        };
        // SAFETY: the caller promises that the workspace, the options and both outputs are valid
        // and distinct.
        unsafe {
            init(self.space, self.size, self.search, |builder| {
                let wanted = match self.wanted {
                    TRYBACK_WANT_ONE => Wanted::One,
                    TRYBACK_WANT_ALL => Wanted::All,
                    TRYBACK_WANT_COUNT => Wanted::Count,
                    other => {
                        let template = "# is none of TRYBACK_WANT_*";
                        return Err(Error::new(ErrorKind::OutOfRange, template, [other]));
                    }
                };
                let (options, question) = (read_options(self.options)?, read_question()?);
                let own_words = const { own_words::<Q::Method<'static>>() };
                let method_words = solver::words(&question, wanted, &options)?;
                let words = method_words.saturating_add(own_words);
                if !self.words.is_null() {
                    *output_one(self.words)? = words;
                }
                if self.size / size_of::<u64>() < words {
                    return Err(ErrorKind::WorkspaceFull.into());
                }
                builder.claim()?.write(Backlog::new());
                let solver = builder.claim::<Solver<Q::Method<'static>>>()?;
                builder.emplace(dispatch_fn, options.trace, |slot, tail| {
                    // Pass exactly the words requested: extra words could change which solution a
                    // method finds first.
                    let tail = or_internal_error(tail.get_mut(..method_words))?;
                    let solver = solver.write(Solver::new(&question, wanted, &options, tail)?);
                    Ok(slot.write(AnySolver(solver)))
                })
            })
        }
    }
}

/// The words of a workspace that come before those of the method.
const fn own_words<M>() -> usize {
    let padding = align_of::<Solver<M>>() + 2 * size_of::<u64>();
    let parts = size_of::<Backlog>() + size_of::<Solver<M>>() + size_of::<AnySolver>();
    assert!(parts < 60_000, "the header's offset has 16 bits");
    (size_of::<Header>() + parts + padding).div_ceil(size_of::<u64>())
}

/// A [`Solver`] of any question, elsewhere in the same workspace.
struct AnySolver(&'static mut dyn DynSolver);

// SAFETY: no other type has this kind.
unsafe impl Stored for AnySolver {
    const KIND: Kind = Kind::Solver;
}

trait DynSolver {
    fn dispatch(&mut self, budget: u32, request: Request) -> Result<crate::Outcome, ErrorKind>;
    fn item(&self) -> Layout;
    /// The body of [`tryback_solution`].
    unsafe fn read(
        &mut self,
        items: *mut c_void,
        capacity: usize,
        length: *mut usize,
    ) -> Result<(), ErrorKind>;
    fn costs(&self) -> [Option<i64>; 2];
    fn reason(&self) -> Option<Reason>;
}

impl<M: Method> DynSolver for Solver<M> {
    fn dispatch(&mut self, budget: u32, request: Request) -> Result<crate::Outcome, ErrorKind> {
        match request {
            Request::Trace(events) => self.run_traced(budget, events),
            request => dispatch(self, budget, request),
        }
    }

    fn item(&self) -> Layout {
        Layout::new::<M::Item>()
    }

    unsafe fn read(
        &mut self,
        items: *mut c_void,
        capacity: usize,
        length: *mut usize,
    ) -> Result<(), ErrorKind> {
        let needed = self.read_solution(0, &mut []).ok_or(ErrorKind::OutOfOrder)?;
        // SAFETY: the caller promises that `items` has room for `capacity` of this solver's items.
        self.read_solution(0, unsafe { reserve(items.cast(), capacity, needed, length)? });
        Ok(())
    }

    fn costs(&self) -> [Option<i64>; 2] {
        [self.cost(), self.proven_bound()]
    }

    fn reason(&self) -> Option<Reason> {
        Solver::reason(self)
    }
}

/// After TRYBACK_SOLUTION, writes the solution of a search from any `_start` function. The comment
/// on that function states the element type of `items`. `capacity` and `length` count elements, not
/// bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_solution(
    search: *mut tryback_search,
    items: *mut c_void,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and both outputs are valid and distinct.
    status(|| unsafe { downcast_mut::<AnySolver>(search)?.0.read(items, capacity, length) })
}

/// Runs a search from any `_start` function and writes several solutions. See "Reading many
/// solutions".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_solutions(
    search: *mut tryback_search,
    budget: u32,
    items: *mut c_void,
    capacity: usize,
    ends: *mut u32,
    most: usize,
    count: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the outputs are valid and distinct.
    status(|| unsafe {
        let item = downcast::<AnySolver>(search)?.0.item();
        let read = |_, items, room, length| tryback_solution(search, items, room, length);
        Ok(BulkOutput { items, capacity, ends, most, count }
            .collect_items(search, budget, item, read))
    })
}

/// Writes the cost of the latest solution of a search from any `_start` function. Returns
/// TRYBACK_OUT_OF_ORDER before the first solution, or if the problem has no costs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_get_cost(
    search: *const tryback_search,
    cost: *mut i64,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the output are valid and distinct.
    unsafe { write_cost(search, cost, |[cost, _]| cost) }
}

/// Writes a proven bound on the optimum, for a search from any `_start` function that is
/// minimising: no solution has a better cost. Returns TRYBACK_OUT_OF_ORDER if no bound has been
/// proven yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_get_proven_bound(
    search: *const tryback_search,
    bound: *mut i64,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the output are valid and distinct.
    unsafe { write_cost(search, bound, |[_, bound]| bound) }
}

unsafe fn write_cost(
    search: *const tryback_search,
    out: *mut i64,
    pick: fn([Option<i64>; 2]) -> Option<i64>,
) -> tryback_status {
    // SAFETY: the caller's promise is the same.
    status(|| unsafe {
        let (solver, out) = (downcast::<AnySolver>(search)?, output_one(out)?);
        *out = pick(solver.0.costs()).ok_or(ErrorKind::OutOfOrder)?;
        Ok(())
    })
}

/// Writes a message that explains why a search from any `_start` function ended without a solution,
/// such as "the start (0,0) is blocked". The last three arguments work as they do in
/// tryback_explain. Returns TRYBACK_OUT_OF_ORDER if no simple reason is known.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_get_reason(
    search: *const tryback_search,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and both outputs are valid and distinct.
    status(|| unsafe {
        let reason = downcast::<AnySolver>(search)?.0.reason().ok_or(ErrorKind::OutOfOrder)?;
        write_message(reason.message(), text, capacity, length)
    })
}
