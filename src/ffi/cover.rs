//! Exact cover from C.

use super::bulk::BulkOutput;
use super::opaque::tryback_search;
use super::options::{Mode, read_options, tryback_options};
use super::pointers::{input, input_one, output_one, reserve};
use super::solver::{Start, TRYBACK_WANT_ALL};
use super::status::{status, tryback_status};
use super::workspace::{Kind, Stored, WorkspaceBuilder, downcast, fits, init, words};
use crate::cover::{Conflict, Cover, Spec};
use crate::{Backend, Error, ErrorKind};
use core::ptr::null_mut;

// SAFETY: no other type takes this kind.
unsafe impl Stored for Cover<'static> {
    const KIND: Kind = Kind::Cover(0);
}

/// An exact cover problem. Items and options are numbered from 0, the primary items first.
///
/// A solution is a set of options that uses each primary item exactly once, or as often as `counts`
/// allows. Each secondary item is used at most once, or any number of times if all of its uses have
/// the same colour. An option with no primary item is never chosen. `options`, `uses` and the
/// number of items may each be up to 2^26.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct tryback_cover_problem {
    /// The number of primary items.
    pub primary: u32,
    /// The number of secondary items.
    pub secondary: u32,
    /// The number of options.
    pub options: u32,
    /// The length of `items`.
    pub uses: u32,
    /// The items of every option, one option after another.
    pub items: *const u32,
    /// For each option, the index in `items` just past its last item.
    pub ends: *const u32,
    /// For each element of `items`, its colour, or 0 for none. NULL if there are no colours.
    pub colours: *const u32,
    /// For each primary item, two numbers: the minimum and the maximum number of times that it is
    /// used. NULL if each is used exactly once.
    pub counts: *const u32,
    /// For each option, its cost, for TRYBACK_MINIMIZE. NULL if all are 0.
    pub costs: *const u32,
}

impl tryback_cover_problem {
    unsafe fn read<'a>(problem: *const Self) -> Result<Spec<'a>, ErrorKind> {
        /// Like `input`, but if `may_lack` is true, NULL is read as an empty array.
        unsafe fn array<'a, T>(
            at: *const T,
            len: u32,
            may_lack: bool,
        ) -> Result<&'a [T], ErrorKind> {
            let len = if may_lack && at.is_null() { 0 } else { len };
            // SAFETY: the caller promises that an array which is not NULL has `len` entries.
            unsafe { input(at, len.try_into().map_err(|_| ErrorKind::OutOfRange)?) }
        }
        // SAFETY: the caller promises that the problem is valid, and that its arrays have the
        // lengths that it states.
        unsafe {
            let &Self { primary, secondary, options, uses, items, ends, colours, counts, costs } =
                input_one(problem)?;
            Ok(Spec {
                primary,
                secondary,
                items: array(items, uses, false)?,
                ends: array(ends, options, false)?,
                colours: array(colours, uses, true)?,
                counts: array(counts.cast(), primary, true)?,
                costs: array(costs, options, true)?,
            })
        }
    }
}

/// Sets up a search of an exact cover problem, and chooses the best method for it. The problem is
/// copied. A solution is an array of uint32_t: the numbers of the chosen options. Solutions have
/// costs unless `costs` is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_cover_start(
    space: *mut u64,
    size: usize,
    problem: *const tryback_cover_problem,
    wanted: u32,
    options: *const tryback_options,
    words: *mut usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    let start = Start { space, size, wanted, options, words, search };
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    // The solver keeps no reference to the problem's arrays.
    unsafe { start.solve(|| Ok(tryback_cover_problem::read(problem)?)) }
}

/// Sets up a search that explains why a problem has no solution, by finding a set of items whose
/// requirements cannot all be met.
///
/// Each "solution" of this search is such a set, as an array of uint32_t item numbers, and is
/// smaller than the one before. At TRYBACK_EXHAUSTED the last set is minimal. If the search reports
/// no set, the problem has a solution. Costs are ignored. `options` may set a seed and a back end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_cover_conflict_start(
    space: *mut u64,
    size: usize,
    problem: *const tryback_cover_problem,
    options: *const tryback_options,
    words: *mut usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    let start = Start { space, size, wanted: TRYBACK_WANT_ALL, options, words, search };
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    // The solver keeps no reference to the problem's arrays.
    unsafe { start.solve(|| Ok(Conflict(tryback_cover_problem::read(problem)?))) }
}

/// Returns the workspace size, in words, for tryback_cover_init. `items` counts both primary and
/// secondary items.
///
/// #define TRYBACK_COVER_WORDS(items, options, uses) (TRYBACK_WORDS(41, 184) + 9 * (size_t)(items) + 7 * (size_t)(options) + 5 * (size_t)(uses) / 2 + 20)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_cover_words(items: u32, options: u32, uses: u32) -> usize {
    words(41, 184).saturating_add(Spec::words_for(items, options, uses))
}

const _: () = assert!(fits::<Cover>(tryback_cover_words(0, 0, 0) - Spec::words_for(0, 0, 0)));

/// Sets up a search for every solution of a problem. If the problem is invalid, tryback_explain
/// names the option and the item at fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_cover_init(
    space: *mut u64,
    size: usize,
    problem: *const tryback_cover_problem,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the problem and the output are valid and
    // distinct.
    unsafe {
        init(space, size, search, |builder| {
            set_up(builder, &tryback_cover_problem::read(problem)?, Backend::best(), ())
        })
    }
}

/// Like tryback_cover_init, with options. Solutions come in the same order on every back end, but
/// the order of the options within a solution may differ. With TRYBACK_TEXTBOOK, the search
/// branches on the first item that still needs covering, rather than on the one with the fewest
/// moves.
///
/// In a trace, a move's value is the number of the option chosen. A move can also decide to choose
/// no more options for an item. Its value is then the problem's `options` plus the item's number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_cover_init_with(
    space: *mut u64,
    size: usize,
    problem: *const tryback_cover_problem,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, both inputs and the output are valid and
    // distinct.
    unsafe {
        init(space, size, search, |builder| {
            let options = read_options(options)?;
            set_up(builder, &tryback_cover_problem::read(problem)?, options.backend, options)
        })
    }
}

#[inline(always)]
fn set_up(
    builder: &mut WorkspaceBuilder,
    spec: &Spec,
    backend: Backend,
    mode: impl Mode,
) -> Result<(), Error> {
    mode.build(builder, |slot, rest| {
        let cover = if mode.textbook() {
            Cover::textbook(spec, rest)
        } else {
            Cover::with_backend(spec, backend, rest)
        };
        Ok(slot.write(cover?))
    })
}

/// After TRYBACK_SOLUTION, writes the options of the solution, in the order in which the search
/// chose them. `length` receives their number, and `cost` their total cost; either may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_cover_solution(
    search: *const tryback_search,
    options: *mut u32,
    capacity: usize,
    length: *mut usize,
    cost: *mut u64,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the outputs are valid and distinct.
    status(|| unsafe {
        let cover = downcast::<Cover>(search)?;
        let (chosen, total) = cover.options().zip(cover.cost()).ok_or(ErrorKind::OutOfOrder)?;
        let slots = reserve(options, capacity, chosen.clone().count(), length)?;
        if !cost.is_null() {
            *output_one(cost)? = total;
        }
        slots.iter_mut().zip(chosen).for_each(|(slot, option)| *slot = option);
        Ok(())
    })
}

/// Runs the search and writes several solutions, each as its options. See "Reading many solutions".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_cover_solutions(
    search: *mut tryback_search,
    budget: u32,
    options: *mut u32,
    capacity: usize,
    ends: *mut u32,
    most: usize,
    count: *mut usize,
) -> tryback_status {
    let many = BulkOutput { items: options, capacity, ends, most, count };
    // SAFETY: the caller promises that the handle and the outputs are valid and distinct.
    unsafe {
        many.collect(search, budget, |search, out, room, length| {
            tryback_cover_solution(search, out, room, length, null_mut())
        })
    }
}
