//! One tour of any board, whole or as a stream.

use super::square;
use crate::ffi::bulk::BulkOutput;
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{copy_out, output_one, reserve};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{Kind, Stored, downcast, fits, init, words};
use crate::knight::{Tour, obstacle};
use crate::{Cell, Outcome, Search, error::or_internal_error};
use core::ffi::c_char;
use core::ptr::{null, null_mut};

// SAFETY: no other type takes this number.
unsafe impl Stored for Tour {
    const KIND: Kind = Kind::Knight(2);
}

/// The maximum number of squares in one chunk of a streamed tour.
pub const TRYBACK_KNIGHT_CHUNK: usize = 256;
const _: () = assert!(TRYBACK_KNIGHT_CHUNK == Tour::MAX_CHUNK);

/// Writes one knight's tour from (`row`, `col`) to `path`, which needs room for `rows * cols`
/// squares. The time is linear in the number of squares. `rows` and `cols` are from 1 to 65,535. If
/// `closed` is not 0, the tour ends one jump from its start. Seed 0 selects the default tour, and
/// other seeds vary it.
///
/// Returns TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if there is no such tour. The call uses about 4
/// KB of stack. tryback_knight_tour_init produces the same tour in chunks, with a step budget, and
/// needs no array for the whole path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_tour(
    rows: u32,
    cols: u32,
    row: u32,
    col: u32,
    closed: u32,
    seed: u64,
    path: *mut Cell,
    capacity: usize,
) -> tryback_status {
    status(|| {
        let start = square(rows, cols, row, col).map_err(|error| error.kind())?;
        let mut tour =
            Tour::new(rows, cols, start, closed != 0, seed).map_err(|error| error.kind())?;
        if tour.obstacle().is_some() {
            return Ok(Outcome::Exhausted);
        }
        let squares = usize::try_from(rows * cols).unwrap_or(usize::MAX);
        // SAFETY: the caller promises that the output has room for `capacity` items.
        let mut rest = unsafe { reserve(path, capacity, squares, null_mut())? };
        while tour.next_solution()? {
            let room = or_internal_error(rest.split_off_mut(..tour.chunk().len()))?;
            room.iter_mut().zip(tour.chunk()).for_each(|(slot, &cell)| *slot = cell);
        }
        Ok(Outcome::Solution)
    })
}

/// Explains why no tour of the whole board starts on (`row`, `col`). `reason` receives a sentence
/// in static memory, or NULL if such a tour exists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_obstacle(
    rows: u32,
    cols: u32,
    row: u32,
    col: u32,
    closed: u32,
    reason: *mut *const c_char,
) -> tryback_status {
    status(|| {
        let obstacle =
            square(rows, cols, row, col).and_then(|start| obstacle(rows, cols, start, closed != 0));
        let obstacle = obstacle.map_err(|error| error.kind())?;
        // SAFETY: the caller promises that `reason` is writable.
        *unsafe { output_one(reason)? } = obstacle.map_or(null(), |it| it.sentence().as_ptr());
        Ok(())
    })
}

/// Returns the workspace size, in words, for tryback_knight_tour_init. It is the same for every
/// board.
///
/// #define TRYBACK_KNIGHT_TOUR_WORDS TRYBACK_WORDS(6, 1752)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_knight_tour_words() -> usize {
    words(6, 1752)
}

const _: () = assert!(fits::<Tour>(tryback_knight_tour_words()));

/// Sets up a search that streams the same tour as tryback_knight_tour. Each TRYBACK_SOLUTION from
/// tryback_run means that a chunk is ready for tryback_knight_tour_chunk. TRYBACK_EXHAUSTED before
/// the first chunk means that there is no such tour.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_tour_init(
    space: *mut u64,
    size: usize,
    rows: u32,
    cols: u32,
    row: u32,
    col: u32,
    closed: u32,
    seed: u64,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the inputs and the handle's slot are valid
    // and distinct, and leaves the workspace to the search.
    unsafe {
        init(space, size, search, |builder| {
            builder.build(|slot, _| {
                Tour::planned(
                    rows,
                    cols,
                    square(rows, cols, row, col)?,
                    closed != 0,
                    seed,
                    |tour| slot.write(tour),
                )
            })
        })
    }
}

/// After TRYBACK_SOLUTION, writes the current chunk of a streamed tour: at most
/// TRYBACK_KNIGHT_CHUNK squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_tour_chunk(
    search: *const tryback_search,
    squares: *mut Cell,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the outputs are valid and distinct.
    status(|| unsafe {
        let chunk = downcast::<Tour>(search)?.chunk();
        copy_out((!chunk.is_empty()).then(|| chunk.iter().copied()), squares, capacity, length)
    })
}

/// Runs a streamed tour and writes several chunks, each of which counts as one solution. See
/// "Reading many solutions".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_tour_chunks(
    search: *mut tryback_search,
    budget: u32,
    squares: *mut Cell,
    capacity: usize,
    ends: *mut u32,
    most: usize,
    count: *mut usize,
) -> tryback_status {
    let many = BulkOutput { items: squares, capacity, ends, most, count };
    // SAFETY: the caller promises that the handle and the outputs are valid and distinct.
    unsafe {
        many.collect(search, budget, |search, out, room, length| {
            tryback_knight_tour_chunk(search, out, room, length)
        })
    }
}
