//! Completing and counting tours with played squares, blocked squares or a required end.

use super::search::{TOURS_WORDS, set_up};
use crate::ffi::opaque::tryback_search;
use crate::ffi::options::{read_count_options, read_options, tryback_options};
use crate::ffi::pointers::{input, input_one};
use crate::ffi::solver::Start;
use crate::ffi::status::tryback_status;
use crate::ffi::workspace::{Kind, Stored, fits, init, words};
use crate::knight::{Count, Finish, Puzzle, Tours};
use crate::{Cell, Error, ErrorKind};

/// The tour may end on any square.
pub const TRYBACK_KNIGHT_ANYWHERE: u32 = 0;
/// The tour ends on the square `end`.
pub const TRYBACK_KNIGHT_AT_END: u32 = 1;
/// The tour ends one jump from its first square. A cycle and its reverse count as one tour, unless
/// `played` already includes a move.
pub const TRYBACK_KNIGHT_CLOSED: u32 = 2;

/// A board with a partly played tour. If every field after `cols` is zero, the board is empty and
/// the tour may end anywhere.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct tryback_knight_puzzle {
    /// From 1 to 65,535.
    pub rows: u32,
    /// From 1 to 65,535.
    pub cols: u32,
    /// The squares that the knight has visited, in order, from its start to its current square.
    pub played: *const Cell,
    /// The length of `played`.
    pub played_count: usize,
    /// Squares that the tour leaves out. The knight may jump over them.
    pub blocked: *const Cell,
    /// The length of `blocked`.
    pub blocked_count: usize,
    /// TRYBACK_KNIGHT_ANYWHERE, TRYBACK_KNIGHT_AT_END or TRYBACK_KNIGHT_CLOSED.
    pub finish: u32,
    /// The last square, for TRYBACK_KNIGHT_AT_END.
    pub end: Cell,
}

unsafe fn read<'a>(puzzle: *const tryback_knight_puzzle) -> Result<Puzzle<'a>, Error> {
    // SAFETY: the caller promises that the puzzle and its two arrays are valid for their lengths.
    let (given, played, blocked) = unsafe {
        let given = input_one(puzzle)?;
        (
            given,
            input(given.played, given.played_count)?,
            input(given.blocked, given.blocked_count)?,
        )
    };
    let finish = match given.finish {
        TRYBACK_KNIGHT_ANYWHERE => Finish::Anywhere,
        TRYBACK_KNIGHT_AT_END => Finish::At(given.end),
        TRYBACK_KNIGHT_CLOSED => Finish::Closed,
        other => return Err(Error::new(ErrorKind::OutOfRange, "# is no way to finish", [other])),
    };
    Ok(Puzzle { rows: given.rows, cols: given.cols, played, blocked, finish })
}

/// Sets up a search for the tours of a puzzle, and chooses the best method for it. If no square has
/// been played, a tour may start on any square. A solution is an array of tryback_cell: the squares
/// of the tour in order, beginning with those played.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_start(
    space: *mut u64,
    size: usize,
    puzzle: *const tryback_knight_puzzle,
    wanted: u32,
    options: *const tryback_options,
    words: *mut usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    let start = Start { space, size, wanted, options, words, search };
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    // No method keeps a reference to the puzzle.
    unsafe { start.solve(|| read(puzzle)) }
}

/// Returns the workspace size, in words, for tryback_knight_puzzle_init: 18 bytes per square, plus
/// a small overhead.
///
/// #define TRYBACK_KNIGHT_PUZZLE_WORDS(rows, cols) (TRYBACK_KNIGHT_WORDS(rows, cols) + ((size_t)(rows) * (cols) + 1) / 2 * 4 + 2)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_knight_puzzle_words(rows: u32, cols: u32) -> usize {
    TOURS_WORDS.saturating_add(Tours::puzzle_words(rows, cols))
}

/// Sets up a search for every way to complete a puzzle. `played` must hold at least the starting
/// square. If tryback_run returns TRYBACK_EXHAUSTED before any solution, the tour can no longer be
/// completed. Read a solution with tryback_knight_solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_puzzle_init(
    space: *mut u64,
    size: usize,
    puzzle: *const tryback_knight_puzzle,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the inputs and the handle's slot are valid
    // and distinct, and leaves the workspace to the search.
    unsafe {
        init(space, size, search, |builder| {
            set_up(builder, (), |rest| Tours::from_puzzle(&read(puzzle)?, rest))
        })
    }
}

/// Like tryback_knight_puzzle_init, with options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_puzzle_init_with(
    space: *mut u64,
    size: usize,
    puzzle: *const tryback_knight_puzzle,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the inputs and the handle's slot are valid
    // and distinct, and leaves the workspace to the search.
    unsafe {
        init(space, size, search, |builder| {
            set_up(builder, read_options(options)?, |rest| Tours::from_puzzle(&read(puzzle)?, rest))
        })
    }
}

// SAFETY: no other type takes this number.
unsafe impl Stored for Count {
    const KIND: Kind = Kind::Knight(1);
}

/// Returns the workspace size, in words, for tryback_knight_count_init.
///
/// #define TRYBACK_KNIGHT_COUNT_WORDS TRYBACK_WORDS(0, 3856)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_knight_count_words() -> usize {
    words(0, 3856)
}

const _: () = assert!(fits::<Count>(tryback_knight_count_words()));

/// Sets up a search that counts the ways to complete a puzzle of at most 64 squares. If no square
/// has been played, it counts the directed tours from every square or, with TRYBACK_KNIGHT_CLOSED,
/// the undirected cycles. Run it until TRYBACK_EXHAUSTED, then read `solutions` from
/// tryback_get_stats.
///
/// `options` may be NULL, or may select a shard. A seed has no effect, and any flag causes
/// TRYBACK_UNSUPPORTED. To count on a larger board, use tryback_knight_start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_knight_count_init(
    space: *mut u64,
    size: usize,
    puzzle: *const tryback_knight_puzzle,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the inputs and the handle's slot are valid
    // and distinct, and leaves the workspace to the search.
    unsafe {
        init(space, size, search, |builder| {
            let (puzzle, shard) = (read(puzzle)?, read_count_options(options)?.shard);
            builder.build(|slot, _| {
                let count = slot.write(Count::new(&puzzle)?);
                count.set_shard(shard);
                Ok(count)
            })
        })
    }
}
