//! Any path, every path and how many go right and down, from C.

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

/// Out of line, each error is written straight to its place, which saves firmware much flash.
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

/// The words of workspace for tryback_maze_any_init: a byte for each cell.
///
/// #define TRYBACK_MAZE_ANY_WORDS(rows, cols) TRYBACK_WORDS(4, 55 + (size_t)(rows) * (cols))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_maze_any_words(rows: u32, cols: u32) -> usize {
    workspace(4, 55, (rows, cols), cells(rows, cols))
}

const _: () = assert!(fits::<AnyPath>(tryback_maze_any_words(1, 1) - AnyPath::words(1, 1)));

/// Sets up a backtracking search for one path, which need not be short. It takes the least flash,
/// and at most five steps for each cell.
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

/// tryback_maze_any_init with options. A seed varies the path. TRYBACK_TEXTBOOK forgets dead ends,
/// and so can take exponential time. Shards are for tryback_maze_all_init_with. In a trace, a move's
/// cell is the one that it enters, and its value is its direction: 0 north, 1 east, 2 south, 3 west.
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

/// tryback_maze_solution for a search from tryback_maze_any_init.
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

/// The words of workspace for tryback_maze_all_init: nine bytes for each cell.
///
/// #define TRYBACK_MAZE_ALL_WORDS(rows, cols) TRYBACK_WORDS(7, 79 + 9 * (size_t)(rows) * (cols))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_maze_all_words(rows: u32, cols: u32) -> usize {
    workspace(7, 79, (rows, cols), 9 * cells(rows, cols))
}

const _: () = assert!(fits::<AllPaths>(tryback_maze_all_words(1, 1) - AllPaths::words(1, 1)));

/// Sets up a search for every path that meets no cell twice. tryback_run_counting counts them.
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

/// tryback_maze_all_init with options. TRYBACK_TEXTBOOK does not prune the paths that have cut
/// themselves off from the goals.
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

/// tryback_maze_solution for a search from tryback_maze_all_init.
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

/// Runs a search from tryback_maze_all_init, and writes many paths.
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

/// The words of workspace for tryback_maze_right_down_count_init.
///
/// #define TRYBACK_MAZE_RIGHT_DOWN_COUNT_WORDS(rows, cols) TRYBACK_WORDS(5, 39 + ((size_t)(rows) + 8) * (cols))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_maze_right_down_count_words(rows: u32, cols: u32) -> usize {
    workspace(5, 39, (rows, cols), cells(rows, cols) + cells(8, cols))
}

const _: () = assert!(fits::<RightDownCount>(
    tryback_maze_right_down_count_words(1, 1) - RightDownCount::words(1, 1)
));

/// Sets up a count of the paths that go only right and down, in one step for each cell. Run it to
/// TRYBACK_EXHAUSTED, and read tryback_get_stats. A count of UINT64_MAX or more ends in
/// TRYBACK_OUT_OF_RANGE.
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
