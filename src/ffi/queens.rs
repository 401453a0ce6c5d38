//! N-queens from C.

use super::many::Many;
use super::options::{Mode, Options, tryback_options};
use super::pointers::{deliver, input, output};
use super::search::tryback_search;
use super::status::{status, tryback_status};
use super::workspace::{Kind, Resident, Site, fits, init, open, words};
use crate::queens::{Completion, Count, Placement, Queens, Unique, check_size};
use crate::{Cell, Error, ErrorKind, Outcome, Solve};
use core::ptr::null_mut;

// SAFETY: a board's number is its size, at most 32, and the types below go on from there.
unsafe impl<const N: usize> Resident for Queens<N> {
    const KIND: Kind = Kind::Queens(N as u8);
}

// SAFETY: see above.
unsafe impl Resident for Unique {
    const KIND: Kind = Kind::Queens(33);
}

// SAFETY: see above.
unsafe impl Resident for Completion {
    const KIND: Kind = Kind::Queens(34);
}

// SAFETY: see above.
unsafe impl Resident for Count<'static> {
    const KIND: Kind = Kind::Queens(35);
}

/// The words of workspace for tryback_queens_init.
///
/// #define TRYBACK_QUEENS_WORDS(n) TRYBACK_WORDS(2, 44 + 16 * ((n) <= 8 ? 8 : (n) <= 16 ? 16 : 32))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_queens_words(n: u32) -> usize {
    let rows = match n {
        ..=8 => 8,
        9..=16 => 16,
        _ => 32,
    };
    words(2, 44 + 16 * rows)
}

const _: () = assert!(fits::<Queens<8>>(tryback_queens_words(8)));
const _: () = assert!(fits::<Queens<16>>(tryback_queens_words(16)));
const _: () = assert!(fits::<Queens<32>>(tryback_queens_words(32)));

/// Sets up a search for every way to place `n` queens, from 1 to 32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_init(
    space: *mut u64,
    size: usize,
    n: u32,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: by the module's contract.
    unsafe { init(space, size, search, |site| set_up(site, n, ())) }
}

/// tryback_queens_init with options. The order of moves is the textbook's already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_init_with(
    space: *mut u64,
    size: usize,
    n: u32,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: by the module's contract.
    unsafe { init(space, size, search, |site| set_up(site, n, Options::read(options)?)) }
}

#[inline(always)]
fn set_up(site: &mut Site, n: u32, mode: impl Mode) -> Result<(), Error> {
    check_size(n, 32)?;
    match n {
        ..=8 => mode.place(site, || Ok(Queens::<8>::of(n))),
        9..=16 => mode.place(site, || Ok(Queens::<16>::of(n))),
        _ => mode.place(site, || Ok(Queens::<32>::of(n))),
    }
}

/// Writes the column of each row's queen, `n` in all, after TRYBACK_SOLUTION from a search that
/// tryback_queens_init or tryback_queens_init_with has set up. The other searches have readers of
/// their own, so that this one takes little flash.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_solution(
    search: *const tryback_search,
    columns: *mut u8,
    capacity: usize,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe { deliver(placed(search)?, columns, capacity, null_mut()) })
}

/// The solution of whichever size of board is behind a handle.
#[inline(always)]
unsafe fn placed(
    search: *const tryback_search,
) -> Result<Option<impl ExactSizeIterator<Item = u8>>, ErrorKind> {
    // SAFETY: by the caller's promise.
    let placed = unsafe {
        (open::<Queens<8>>(search).map(|board| board.placed()))
            .or_else(|_| open::<Queens<16>>(search).map(|board| board.placed()))
            .or_else(|_| open::<Queens<32>>(search).map(|board| board.placed()))?
    };
    Ok(placed.map(|placed| placed.columns()))
}

/// Runs a search for all solutions, unique ones or completions, and writes the columns of many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_solutions(
    search: *mut tryback_search,
    budget: u32,
    columns: *mut u8,
    capacity: usize,
    ends: *mut u32,
    most: usize,
    count: *mut usize,
) -> tryback_status {
    let many = Many { items: columns, capacity, ends, most, count };
    // SAFETY: by the module's contract.
    unsafe {
        many.collect(search, budget, |out, room, length| {
            status(|| write_any(search, out, room, length))
        })
    }
}

unsafe fn write_any(
    search: *const tryback_search,
    columns: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> Result<(), ErrorKind> {
    // SAFETY: by the caller's promise.
    unsafe {
        if let Ok(unique) = open::<Unique>(search) {
            deliver(unique.solution(), columns, capacity, length)
        } else if let Ok(completion) = open::<Completion>(search) {
            deliver(completion.solution(), columns, capacity, length)
        } else {
            deliver(placed(search)?, columns, capacity, length)
        }
    }
}

/// Writes part of one solution for any `n`, with no search and no workspace: the columns of `count`
/// rows from `first_row` on. Gives TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED when `n` is 2 or 3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_place(
    n: u32,
    first_row: u32,
    columns: *mut u32,
    count: usize,
) -> tryback_status {
    status(|| {
        // SAFETY: by the module's contract.
        let columns = unsafe { output(columns, count)? };
        let placement = Placement::new(n).map_err(|error| error.kind())?;
        if u64::from(first_row) + count as u64 > n.into() {
            return Err(ErrorKind::OutOfRange);
        }
        let Some(placement) = placement else { return Ok(Outcome::Exhausted) };
        columns.iter_mut().zip(placement.columns(first_row..)).for_each(|(slot, col)| *slot = col);
        Ok(Outcome::Solution)
    })
}

/// The words of workspace for tryback_queens_unique_init.
///
/// #define TRYBACK_QUEENS_UNIQUE_WORDS TRYBACK_WORDS(2, 608)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_queens_unique_words() -> usize {
    words(2, 608)
}

const _: () = assert!(fits::<Unique>(tryback_queens_unique_words()));

/// Sets up a search for the solutions up to rotation and reflection, for `n` from 1 to 32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_unique_init(
    space: *mut u64,
    size: usize,
    n: u32,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: by the module's contract.
    unsafe { init(space, size, search, |site| ().place(site, || Unique::new(n))) }
}

/// tryback_queens_unique_init with options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_unique_init_with(
    space: *mut u64,
    size: usize,
    n: u32,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: by the module's contract.
    unsafe {
        init(space, size, search, |site| Options::read(options)?.place(site, || Unique::new(n)))
    }
}

/// tryback_queens_solution for those searches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_unique_solution(
    search: *const tryback_search,
    columns: *mut u8,
    capacity: usize,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe { deliver(open::<Unique>(search)?.solution(), columns, capacity, null_mut()) })
}

/// The words of workspace for tryback_queens_completion_init.
///
/// #define TRYBACK_QUEENS_COMPLETION_WORDS TRYBACK_WORDS(1, 1768)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_queens_completion_words() -> usize {
    words(1, 1768)
}

const _: () = assert!(fits::<Completion>(tryback_queens_completion_words()));

/// Sets up a search for the solutions that hold the `count` queens in `givens`, for `n` from 1 to 64.
/// Givens that attack each other are TRYBACK_CONFLICT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_completion_init(
    space: *mut u64,
    size: usize,
    n: u32,
    givens: *const Cell,
    count: usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: by the module's contract.
    unsafe {
        init(space, size, search, |site| {
            ().place(site, || Completion::new(n, input(givens, count)?))
        })
    }
}

/// tryback_queens_completion_init with options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_completion_init_with(
    space: *mut u64,
    size: usize,
    n: u32,
    givens: *const Cell,
    count: usize,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: by the module's contract.
    unsafe {
        init(space, size, search, |site| {
            let (options, givens) = (Options::read(options)?, input(givens, count)?);
            let mut completion = Completion::new(n, givens)?;
            completion.set_textbook(options.textbook);
            options.place(site, || Ok(completion))
        })
    }
}

/// tryback_queens_solution for those searches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_completion_solution(
    search: *const tryback_search,
    columns: *mut u8,
    capacity: usize,
) -> tryback_status {
    // SAFETY: by the module's contract.
    status(|| unsafe {
        deliver(open::<Completion>(search)?.solution(), columns, capacity, null_mut())
    })
}

/// The words of workspace for tryback_queens_count_init: under 64 KB, or 1 KB without vectors.
///
/// #define TRYBACK_QUEENS_COUNT_WORDS TRYBACK_WORDS(8, 800 + TRYBACK_VECTORS * 61440)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_queens_count_words() -> usize {
    words(8, 800) + Count::WORDS
}

const _: () = assert!(fits::<Count>(tryback_queens_count_words() - Count::WORDS));

/// Sets up a count of the solutions for `n` from 1 to 32, up to rotation and reflection if `unique`
/// is not 0. Run it to TRYBACK_EXHAUSTED, then read `solutions` from tryback_get_stats. Of the options,
/// which may be NULL, it uses the shard and the back end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_count_init(
    space: *mut u64,
    size: usize,
    n: u32,
    unique: u32,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: by the module's contract.
    unsafe {
        init(space, size, search, |site| {
            let Options { shard, backend, .. } = Options::read(options)?;
            site.build(|slot, rest| {
                let count = slot.write(Count::new(n, rest)?);
                count.set_unique(unique != 0);
                count.set_shard(shard);
                count.set_backend(backend);
                Ok(count)
            })
        })
    }
}
