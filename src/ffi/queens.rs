//! N-queens from C.

use super::bulk::BulkOutput;
use super::opaque::tryback_search;
use super::options::{Mode, read_count_options, read_options, tryback_options};
use super::pointers::{copy_out, input, output};
use super::solver::Start;
use super::status::{status, tryback_status};
use super::workspace::{Kind, Stored, WorkspaceBuilder, downcast, fits, init, words};
use crate::queens::{Completion, Count, Placement, Puzzle, Queens, Unique, check_size};
use crate::solver::Options;
use crate::{Cell, Error, ErrorKind, Outcome, Solve};
use core::ptr::null_mut;

// SAFETY: a board's number is its size, at most 32, and the types below go on from there.
unsafe impl<const N: usize> Stored for Queens<N> {
    const KIND: Kind = Kind::Queens(N as u8);
}

// SAFETY: see above.
unsafe impl Stored for Unique {
    const KIND: Kind = Kind::Queens(33);
}

// SAFETY: see above.
unsafe impl Stored for Completion {
    const KIND: Kind = Kind::Queens(34);
}

// SAFETY: see above.
unsafe impl Stored for Count<'static> {
    const KIND: Kind = Kind::Queens(35);
}

/// Sets up a search for ways to place `n` queens, and chooses the best method for it. `givens`
/// lists `count` queens that are already placed. Alternatively, if `unique` is not 0, solutions
/// that differ only by rotation or reflection count as one. A solution is an array of uint32_t: the
/// column of the queen in each row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_start(
    space: *mut u64,
    size: usize,
    n: u32,
    givens: *const Cell,
    count: usize,
    unique: u32,
    wanted: u32,
    options: *const tryback_options,
    words: *mut usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    let start = Start { space, size, wanted, options, words, search };
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe { start.solve(|| Ok(Puzzle { n, givens: input(givens, count)?, unique: unique != 0 })) }
}

/// Returns the workspace size, in words, for tryback_queens_init.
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

/// Sets up a search for every way to place `n` queens, for `n` from 1 to 32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_init(
    space: *mut u64,
    size: usize,
    n: u32,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe { init(space, size, search, |builder| set_up(builder, n, ())) }
}

/// Like tryback_queens_init, with options. TRYBACK_TEXTBOOK has no effect, because this search
/// already uses the textbook order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_init_with(
    space: *mut u64,
    size: usize,
    n: u32,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe { init(space, size, search, |builder| set_up(builder, n, read_options(options)?)) }
}

#[inline(always)]
fn set_up(builder: &mut WorkspaceBuilder, n: u32, mode: impl Mode) -> Result<(), Error> {
    check_size(n, 32)?;
    match n {
        ..=8 => mode.place(builder, || Ok(Queens::<8>::of(n))),
        9..=16 => mode.place(builder, || Ok(Queens::<16>::of(n))),
        _ => mode.place(builder, || Ok(Queens::<32>::of(n))),
    }
}

/// After TRYBACK_SOLUTION, writes `n` columns: that of the queen in each row. The search must come
/// from tryback_queens_init or tryback_queens_init_with. The other queens searches have their own
/// `_solution` functions, which keeps this one small in flash.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_solution(
    search: *const tryback_search,
    columns: *mut u8,
    capacity: usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe { copy_out(placed(search)?, columns, capacity, null_mut()) })
}

/// The solution of the board behind a handle, for any of the three board capacities.
#[inline(always)]
unsafe fn placed(
    search: *const tryback_search,
) -> Result<Option<impl ExactSizeIterator<Item = u8>>, ErrorKind> {
    // SAFETY: by the caller's promise.
    let placed = unsafe {
        (downcast::<Queens<8>>(search).map(|board| board.placed()))
            .or_else(|_| downcast::<Queens<16>>(search).map(|board| board.placed()))
            .or_else(|_| downcast::<Queens<32>>(search).map(|board| board.placed()))?
    };
    Ok(placed.map(|placed| placed.columns()))
}

/// Runs the search and writes several solutions, each as its columns. See "Reading many solutions".
/// Unlike tryback_queens_solution, this also accepts searches for unique solutions and for
/// completions, and so links the code that reads all three.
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
    let many = BulkOutput { items: columns, capacity, ends, most, count };
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        many.collect(search, budget, |search, out, room, length| {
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
        if let Ok(unique) = downcast::<Unique>(search) {
            copy_out(unique.solution(), columns, capacity, length)
        } else if let Ok(completion) = downcast::<Completion>(search) {
            copy_out(completion.solution(), columns, capacity, length)
        } else {
            copy_out(placed(search)?, columns, capacity, length)
        }
    }
}

/// Computes part of one solution for any `n` by a formula, with no search and no workspace. It
/// writes the queens' columns for `count` rows, starting at `first_row`. Returns TRYBACK_SOLUTION,
/// or TRYBACK_EXHAUSTED if `n` is 2 or 3, which have no solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_place(
    n: u32,
    first_row: u32,
    columns: *mut u32,
    count: usize,
) -> tryback_status {
    status(|| {
        // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no
        // other.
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

/// Returns the workspace size, in words, for tryback_queens_unique_init.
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
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe { init(space, size, search, |builder| ().place(builder, || Unique::new(n))) }
}

/// Like tryback_queens_unique_init, with options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_unique_init_with(
    space: *mut u64,
    size: usize,
    n: u32,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            read_options(options)?.place(builder, || Unique::new(n))
        })
    }
}

/// Like tryback_queens_solution, for a search from tryback_queens_unique_init or its `_with` form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_unique_solution(
    search: *const tryback_search,
    columns: *mut u8,
    capacity: usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        copy_out(downcast::<Unique>(search)?.solution(), columns, capacity, null_mut())
    })
}

/// Returns the workspace size, in words, for tryback_queens_completion_init.
///
/// #define TRYBACK_QUEENS_COMPLETION_WORDS TRYBACK_WORDS(1, 1768)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_queens_completion_words() -> usize {
    words(1, 1768)
}

const _: () = assert!(fits::<Completion>(tryback_queens_completion_words()));

/// Sets up a search for the solutions that include the `count` queens in `givens`, for `n` from 1
/// to 64. Returns TRYBACK_CONFLICT if two of the given queens attack each other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_completion_init(
    space: *mut u64,
    size: usize,
    n: u32,
    givens: *const Cell,
    count: usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            ().place(builder, || Completion::new(n, input(givens, count)?))
        })
    }
}

/// Like tryback_queens_completion_init, with options.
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
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            let (options, givens) = (read_options(options)?, input(givens, count)?);
            let mut completion = Completion::new(n, givens)?;
            completion.set_textbook(options.textbook);
            options.place(builder, || Ok(completion))
        })
    }
}

/// Like tryback_queens_solution, for a search from tryback_queens_completion_init or its `_with`
/// form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_completion_solution(
    search: *const tryback_search,
    columns: *mut u8,
    capacity: usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    status(|| unsafe {
        copy_out(downcast::<Completion>(search)?.solution(), columns, capacity, null_mut())
    })
}

/// Returns the workspace size, in words, for tryback_queens_count_init: under 64 KB, or under 1 KB
/// where TRYBACK_VECTORS is 0.
///
/// #define TRYBACK_QUEENS_COUNT_WORDS TRYBACK_WORDS(8, 800 + TRYBACK_VECTORS * 61440)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_queens_count_words() -> usize {
    words(8, 800) + Count::WORDS
}

const _: () = assert!(fits::<Count>(tryback_queens_count_words() - Count::WORDS));

/// Sets up a search that counts the solutions, for `n` from 1 to 32. If `unique` is not 0,
/// solutions that differ only by rotation or reflection count as one. Run it until
/// TRYBACK_EXHAUSTED, then read `solutions` from tryback_get_stats.
///
/// `options` may be NULL, or may select a shard and a back end. Any flag causes
/// TRYBACK_UNSUPPORTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_queens_count_init(
    space: *mut u64,
    size: usize,
    n: u32,
    unique: u32,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        init(space, size, search, |builder| {
            let Options { shard, backend, .. } = read_count_options(options)?;
            builder.build(|slot, rest| {
                let count = slot.write(Count::new(n, rest)?);
                count.set_unique(unique != 0);
                count.set_shard(shard);
                count.set_backend(backend);
                Ok(count)
            })
        })
    }
}
