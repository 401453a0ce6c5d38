//! Finding any path, listing every path, and counting right-and-down paths, from C.

use super::{BASIC_FLAGS, cells, tryback_maze, workspace};
use crate::engine::Backtrack;
use crate::ffi::bulk::BulkOutput;
use crate::ffi::opaque::tryback_search;
use crate::ffi::options::{Mode, read_options, tryback_options};
use crate::ffi::pointers::copy_out;
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{Kind, Stored, Tail, WorkspaceBuilder, downcast, fits, init};
use crate::maze::{AllPaths, AnyPath, Grid, Puzzle, Query, RightDownCount};
use crate::{Cell, Error, ErrorKind, Shard};

/// Not inlined, so that each error is written directly to the return slot. That saves much flash.
#[inline(never)]
unsafe fn set_up<T: Stored + Backtrack + 'static>(
    builder: &mut WorkspaceBuilder,
    maze: *const tryback_maze,
    mode: impl Mode,
    new: impl FnOnce(Grid, Query, Tail) -> Result<T, Error>,
    set_textbook: impl FnOnce(&mut T, bool),
) -> Result<(), Error> {
    // SAFETY: the caller promises that the maze and its arrays can be read.
    let Puzzle { grid, query, .. } = unsafe { tryback_maze::read(maze, BASIC_FLAGS)? };
    mode.build(builder, |slot, rest| {
        let search = slot.write(new(grid, query, rest)?);
        set_textbook(search, mode.textbook());
        Ok(search)
    })
}

// SAFETY: no other type takes this number.
unsafe impl Stored for AnyPath<'static> {
    const KIND: Kind = Kind::Maze(1);
}

/// Returns the workspace size, in words, for tryback_maze_any_init: about one byte per cell.
///
/// #define TRYBACK_MAZE_ANY_WORDS(rows, cols) TRYBACK_WORDS(4, 55 + (size_t)(rows) * (cols))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_maze_any_words(rows: u32, cols: u32) -> usize {
    workspace(4, 55, (rows, cols), cells(rows, cols))
}

const _: () = assert!(fits::<AnyPath>(tryback_maze_any_words(1, 1) - AnyPath::words(1, 1)));

/// Sets up a backtracking search for one path, which need not be the shortest. Of the maze
/// searches, this one takes the least flash. It takes at most five steps per cell.
#[unsafe(no_mangle)]
#[expect(
    clippy::redundant_closure,
    reason = "out of line, `new` hands the search over by `memcpy`"
)]
pub unsafe extern "C" fn tryback_maze_any_init(
    space: *mut u64,
    size: usize,
    maze: *const tryback_maze,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the inputs and the handle's place are
    // valid and distinct.
    unsafe {
        init(space, size, search, |builder| {
            set_up(
                builder,
                maze,
                (),
                #[inline(always)]
                |grid, query, rest| AnyPath::new(grid, query, rest),
                AnyPath::set_textbook,
            )
        })
    }
}

/// Like tryback_maze_any_init, with options. A seed varies the path. With TRYBACK_TEXTBOOK, the
/// search does not remember dead ends, and so can take exponential time. Shards are not supported;
/// use tryback_maze_all_init_with for those.
///
/// In a trace, a move's cell is the one that it enters, and its value is its direction: 0 north, 1
/// east, 2 south, 3 west.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_any_init_with(
    space: *mut u64,
    size: usize,
    maze: *const tryback_maze,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the inputs and the handle's place are
    // valid and distinct.
    unsafe {
        init(space, size, search, |builder| match read_options(options)? {
            options if options.shard == Shard::WHOLE => {
                set_up(builder, maze, options, AnyPath::new, AnyPath::set_textbook)
            }
            _ => {
                Err(Error::new(ErrorKind::Unsupported, "the search for one path has no shards", []))
            }
        })
    }
}

/// Like tryback_maze_solution, for a search from tryback_maze_any_init.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_any_solution(
    search: *const tryback_search,
    path: *mut Cell,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the outputs are valid and distinct.
    status(|| unsafe { copy_out(downcast::<AnyPath>(search)?.path(), path, capacity, length) })
}

// SAFETY: no other type takes this number.
unsafe impl Stored for AllPaths<'static> {
    const KIND: Kind = Kind::Maze(2);
}

/// Returns the workspace size, in words, for tryback_maze_all_init: about nine bytes per cell.
///
/// #define TRYBACK_MAZE_ALL_WORDS(rows, cols) TRYBACK_WORDS(7, 79 + 9 * (size_t)(rows) * (cols))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_maze_all_words(rows: u32, cols: u32) -> usize {
    workspace(7, 79, (rows, cols), 9 * cells(rows, cols))
}

const _: () = assert!(fits::<AllPaths>(tryback_maze_all_words(1, 1) - AllPaths::words(1, 1)));

/// Sets up a search for every path that visits no cell twice. To count the paths, use
/// tryback_run_counting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_all_init(
    space: *mut u64,
    size: usize,
    maze: *const tryback_maze,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the inputs and the handle's place are
    // valid and distinct.
    unsafe {
        init(space, size, search, |builder| {
            set_up(builder, maze, (), AllPaths::new, AllPaths::set_textbook)
        })
    }
}

/// Like tryback_maze_all_init, with options. With TRYBACK_TEXTBOOK, the search does not prune a
/// path that has cut itself off from the goals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_all_init_with(
    space: *mut u64,
    size: usize,
    maze: *const tryback_maze,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the inputs and the handle's place are
    // valid and distinct.
    unsafe {
        init(space, size, search, |builder| {
            set_up(builder, maze, read_options(options)?, AllPaths::new, AllPaths::set_textbook)
        })
    }
}

/// Like tryback_maze_solution, for a search from tryback_maze_all_init.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_all_solution(
    search: *const tryback_search,
    path: *mut Cell,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the outputs are valid and distinct.
    status(|| unsafe { copy_out(downcast::<AllPaths>(search)?.path(), path, capacity, length) })
}

/// Runs a search from tryback_maze_all_init and writes several paths. See "Reading many solutions".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_all_solutions(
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
            tryback_maze_all_solution(search, out, room, length)
        })
    }
}

// SAFETY: no other type takes this number.
unsafe impl Stored for RightDownCount<'static> {
    const KIND: Kind = Kind::Maze(3);
}

/// Returns the workspace size, in words, for tryback_maze_right_down_count_init.
///
/// #define TRYBACK_MAZE_RIGHT_DOWN_COUNT_WORDS(rows, cols) TRYBACK_WORDS(5, 39 + ((size_t)(rows) + 8) * (cols))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_maze_right_down_count_words(rows: u32, cols: u32) -> usize {
    workspace(5, 39, (rows, cols), cells(rows, cols) + cells(8, cols))
}

const _: () = assert!(fits::<RightDownCount>(
    tryback_maze_right_down_count_words(1, 1) - RightDownCount::words(1, 1)
));

/// Sets up a search that counts the paths that move only right and down, in one step per cell. Run
/// it until TRYBACK_EXHAUSTED, then read `solutions` from tryback_get_stats. The search fails with
/// TRYBACK_OUT_OF_RANGE if the count is UINT64_MAX or more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_right_down_count_init(
    space: *mut u64,
    size: usize,
    maze: *const tryback_maze,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the inputs and the handle's place are
    // valid and distinct.
    unsafe {
        init(space, size, search, |builder| {
            let Puzzle { grid, query, .. } = tryback_maze::read(maze, BASIC_FLAGS)?;
            builder.build(|slot, rest| Ok(slot.write(RightDownCount::new(grid, query, rest)?)))
        })
    }
}
