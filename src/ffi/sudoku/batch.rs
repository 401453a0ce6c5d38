//! Many 9×9 puzzles in one search.

use crate::ffi::opaque::tryback_search;
use crate::ffi::options::{read_options, tryback_options};
use crate::ffi::pointers::{checked, input, output};
use crate::ffi::status::tryback_status;
use crate::ffi::workspace::{Kind, Stored, fits, init, words};
use crate::sudoku::Batch;
use crate::{Error, ErrorKind};
use core::ops::Range;

// SAFETY: no other type has this kind.
unsafe impl Stored for Batch<'static> {
    const KIND: Kind = Kind::Sudoku(2);
}

/// The count that a batch reports for an invalid puzzle. To find out what is wrong, pass that
/// puzzle to tryback_sudoku_init.
pub const TRYBACK_SUDOKU_BAD_INPUT: u32 = 0xffff_ffff;

/// Returns the workspace size, in words, for tryback_sudoku_batch_init. It does not depend on the
/// number of puzzles.
///
/// #define TRYBACK_SUDOKU_BATCH_WORDS TRYBACK_WORDS(10, TRYBACK_VECTORS ? 89400 : 768)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_batch_words() -> usize {
    words(10, if cfg!(vectors) { 26360 } else { 768 }) + Batch::WORDS
}

const _: () = assert!(fits::<Batch>(tryback_sudoku_batch_words() - Batch::WORDS));
const _: () = assert!(TRYBACK_SUDOKU_BAD_INPUT == Batch::BAD_INPUT);

/// Sets up a search that solves many 9 by 9 puzzles, which is the fastest way to do so. `puzzles`
/// holds `count` grids of 81 cells, one after another. `limit` is from 1 to 4,294,967,293.
/// `options` may be NULL, and may select only a back end.
///
/// When tryback_run returns TRYBACK_EXHAUSTED, `counts[i]` is the number of solutions of puzzle i,
/// capped at `limit`, or TRYBACK_SUDOKU_BAD_INPUT. Unless `solutions` is NULL, its grid i holds one
/// solution of puzzle i, if there is any.
///
/// The three arrays are not copied, so do not move or use them until the search ends. Returns
/// TRYBACK_CONFLICT if they overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_batch_init(
    space: *mut u64,
    size: usize,
    puzzles: *const u8,
    count: usize,
    limit: u32,
    counts: *mut u32,
    solutions: *mut u8,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each array is valid for its length until the search ends,
    // and lies outside the workspace. The arrays are checked against one another before they are
    // borrowed.
    unsafe {
        init(space, size, search, |builder| {
            let options = read_options(options)?;
            let (puzzles, solutions) = (puzzles.cast::<[u8; 81]>(), solutions.cast::<[u8; 81]>());
            let kept = if solutions.is_null() { 0 } else { count };
            let [a, b, c] =
                [extent(puzzles, count)?, extent(counts, count)?, extent(solutions, kept)?];
            if overlap(&a, &b) || overlap(&a, &c) || overlap(&b, &c) {
                let cause = "the puzzles, counts and solutions of a batch must not overlap";
                return Err(Error::new(ErrorKind::Conflict, cause, []));
            }
            let (puzzles, counts) = (input(puzzles, count)?, output(counts, count)?);
            let solutions = output(solutions, kept)?;
            builder.build(|slot, tail| {
                let batch = slot.write(Batch::new(puzzles, limit, counts, solutions, tail)?);
                batch.set_options(&options)?;
                Ok(batch)
            })
        })
    }
}

/// The addresses that an array occupies.
fn extent<T>(items: *const T, len: usize) -> Result<Range<usize>, ErrorKind> {
    let start = checked(items, len)?.addr().get();
    Ok(start..start.saturating_add(len * size_of::<T>()))
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start.max(b.start) < a.end.min(b.end)
}
