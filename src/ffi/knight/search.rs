//! The search for every tour from a square.

use super::square;
use crate::ffi::handle::RunBy;
use crate::ffi::many::Many;
use crate::ffi::options::{Mode, Options, tryback_options};
use crate::ffi::pointers::deliver;
use crate::ffi::search::tryback_search;
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{
    Entry, Kind, Resident, Rest, Site, fits, init, open, resident, serve, words,
};
use crate::knight::Tours;
use crate::{Cell, Error};

// SAFETY: no other type takes this number.
unsafe impl Resident for Tours<'static> {
    const KIND: Kind = Kind::Knight(0);
}

/// The words of a workspace that holds a `Tours`, without the memory lent to it.
pub(super) const TOURS_WORDS: usize = words(13, 80);
const _: () = assert!(fits::<Tours>(TOURS_WORDS));

/// The words of workspace for tryback_knight_init: two bytes a square, and a little more.
///
/// #define TRYBACK_KNIGHT_WORDS(rows, cols) (TRYBACK_WORDS(13, 80) + ((size_t)(rows) * (cols) + 3) / 4)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_knight_words(rows: u32, cols: u32) -> usize {
    TOURS_WORDS.saturating_add(Tours::words(rows, cols))
}

/// Sets up a search for every open tour from (`row`, `col`), in Warnsdorff's order, on a board of at most
/// 2^24 squares. It is the smallest way to get a tour of a chessboard. For one tour of any board in
/// linear time, there is tryback_knight_tour.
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
    // SAFETY: the entry is only ever called with this header, whose resident is a `Tours`.
    let entry: Entry = |header, budget, request| unsafe {
        serve(&mut RunBy::new(resident(header), Tours::run_bare), budget, request)
    };
    // SAFETY: by the module's contract.
    unsafe {
        init(space, size, search, |site| {
            site.occupy(entry, false, |slot, rest| {
                Ok(slot.write(Tours::new(rows, cols, square(rows, cols, row, col)?, rest)?))
            })
        })
    }
}

/// tryback_knight_init with options. The cell of an event is the square that the knight jumps to.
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
    // SAFETY: by the module's contract.
    unsafe {
        init(space, size, search, |site| {
            set_up(site, Options::read(options)?, |rest| {
                Tours::new(rows, cols, square(rows, cols, row, col)?, rest)
            })
        })
    }
}

#[inline(always)]
pub(super) fn set_up(
    site: &mut Site,
    mode: impl Mode,
    new: impl FnOnce(Rest) -> Result<Tours<'static>, Error>,
) -> Result<(), Error> {
    mode.build(site, |slot, rest| {
        let tours = slot.write(new(rest)?);
        tours.set_textbook(mode.textbook());
        Ok(tours)
    })
}

/// Writes the squares of the tour in order, each once, after TRYBACK_SOLUTION from a search or a
/// puzzle. Those of a puzzle begin with the squares played, and the next is a good move. `length`
/// may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_solution(
    search: *const tryback_search,
    path: *mut Cell,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe { deliver(open::<Tours>(search)?.path(), path, capacity, length) })
}

/// Runs a search or a puzzle, and writes many tours.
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
    let many = Many { items: paths, capacity, ends, most, count };
    // SAFETY: by the module's contract.
    unsafe {
        many.collect(search, budget, |out, room, length| {
            tryback_knight_solution(search, out, room, length)
        })
    }
}
