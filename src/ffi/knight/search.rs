//! The search for every tour from a square.

use super::square;
use crate::ffi::bulk::BulkOutput;
use crate::ffi::handle::RunBy;
use crate::ffi::opaque::tryback_search;
use crate::ffi::options::{Mode, read_options, tryback_options};
use crate::ffi::pointers::copy_out;
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{
    DispatchFn, Kind, Stored, Tail, WorkspaceBuilder, dispatch, downcast, fits, init, stored, words,
};
use crate::knight::Tours;
use crate::{Cell, Error};

// SAFETY: no other type takes this number.
unsafe impl Stored for Tours<'static> {
    const KIND: Kind = Kind::Knight(0);
}

/// The workspace size, in words, of a `Tours`, not counting the memory that it borrows.
pub(super) const TOURS_WORDS: usize = words(13, 80);
const _: () = assert!(fits::<Tours>(TOURS_WORDS));

/// Returns the workspace size, in words, for tryback_knight_init: two bytes per square, plus a
/// small overhead.
///
/// #define TRYBACK_KNIGHT_WORDS(rows, cols) (TRYBACK_WORDS(13, 80) + ((size_t)(rows) * (cols) + 3) / 4)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_knight_words(rows: u32, cols: u32) -> usize {
    TOURS_WORDS.saturating_add(Tours::words(rows, cols))
}

/// Sets up a search for every open tour from (`row`, `col`), on a board of at most 2^24 squares.
/// Moves are ordered by Warnsdorff's rule. This is the way to find a tour of a chessboard with the
/// smallest footprint. To get one tour of any board in linear time, use tryback_knight_tour.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_init(
    space: *mut u64,
    size: usize,
    rows: u32,
    cols: u32,
    row: u32,
    col: u32,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: it is only ever called with this header, whose search is a `Tours`.
    let dispatch_fn: DispatchFn = |header, budget, request| unsafe {
        dispatch(&mut RunBy::new(stored(header), Tours::run_bare), budget, request)
    };
    // SAFETY: the caller promises that the workspace, the inputs and the handle's slot are valid
    // and distinct, and leaves the workspace to the search.
    unsafe {
        init(space, size, search, |builder| {
            builder.emplace(dispatch_fn, false, |slot, rest| {
                Ok(slot.write(Tours::new(rows, cols, square(rows, cols, row, col)?, rest)?))
            })
        })
    }
}

/// Like tryback_knight_init, with options. In a trace, a move's cell is the square that the knight
/// jumps to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_init_with(
    space: *mut u64,
    size: usize,
    rows: u32,
    cols: u32,
    row: u32,
    col: u32,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the inputs and the handle's slot are valid
    // and distinct, and leaves the workspace to the search.
    unsafe {
        init(space, size, search, |builder| {
            set_up(builder, read_options(options)?, |rest| {
                Tours::new(rows, cols, square(rows, cols, row, col)?, rest)
            })
        })
    }
}

#[inline(always)]
pub(super) fn set_up(
    builder: &mut WorkspaceBuilder,
    mode: impl Mode,
    new: impl FnOnce(Tail) -> Result<Tours<'static>, Error>,
) -> Result<(), Error> {
    mode.build(builder, |slot, rest| {
        let tours = slot.write(new(rest)?);
        tours.set_textbook(mode.textbook());
        Ok(tours)
    })
}

/// After TRYBACK_SOLUTION, writes the squares of the tour in order, each once. The search must come
/// from tryback_knight_init, tryback_knight_puzzle_init or their `_with` forms. For a puzzle, the
/// tour begins with the squares played, so the square after those can serve as a hint. `length` may
/// be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_solution(
    search: *const tryback_search,
    path: *mut Cell,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the outputs are valid and distinct.
    status(|| unsafe { copy_out(downcast::<Tours>(search)?.path(), path, capacity, length) })
}

/// Runs a search that tryback_knight_solution can read, and writes several tours. See "Reading many
/// solutions".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_solutions(
    search: *mut tryback_search,
    budget: u32,
    paths: *mut Cell,
    capacity: usize,
    ends: *mut u32,
    most: usize,
    count: *mut usize,
) -> tryback_status {
    let many = BulkOutput { items: paths, capacity, ends, most, count };
    // SAFETY: the caller promises that the handle and the outputs are valid and distinct.
    unsafe {
        many.collect(search, budget, |search, out, room, length| {
            tryback_knight_solution(search, out, room, length)
        })
    }
}
