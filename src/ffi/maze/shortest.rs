//! The shortest path, from C.

use super::{BASIC_FLAGS, TRYBACK_MAZE_WALLS, check_flags, query, tryback_maze, workspace};
use crate::Cell;
use crate::ffi::pointers::{copy_out, input_one};
use crate::ffi::search::{tryback_run, tryback_search};
use crate::ffi::status::{TRYBACK_OK, TRYBACK_PAUSED, TRYBACK_SOLUTION, status, tryback_status};
use crate::ffi::workspace::{Kind, Stored, downcast, downcast_mut, fits, init};
use crate::maze::{Layout, Puzzle, Shortest, Tiles};
use core::ptr::null_mut;

// SAFETY: no other type takes this number.
unsafe impl Stored for Shortest<'static> {
    const KIND: Kind = Kind::Maze(0);
}

/// Returns the workspace size, in words, for tryback_maze_init and tryback_maze_solve. `flags` are
/// the maze's flags. A large maze needs 2.7 bits per cell for the search, plus 1 bit per cell for a
/// copy of the maze, or 3 with TRYBACK_MAZE_WALLS.
///
/// #define TRYBACK_MAZE_WORDS(rows, cols, flags) TRYBACK_WORDS(20, 116 + ((size_t)(rows) + (cols)) / 2 + (((size_t)(rows) + 23) / 8) * ((cols) / 8 + 1) * ((flags) & TRYBACK_MAZE_WALLS ? 45 : 29))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_maze_words(rows: u32, cols: u32, flags: u32) -> usize {
    let (height, width) = (rows as u16 as u64, cols as u16 as u64);
    let per_tile = if flags & TRYBACK_MAZE_WALLS == 0 { 29 } else { 45 };
    let lent = (height + width) / 2 + (height + 23) / 8 * (width / 8 + 1) * per_tile;
    workspace(20, 116, (rows, cols), lent)
}

const _: () = assert!(fits::<Shortest>(
    tryback_maze_words(1, 1, 0) - Tiles::words(1, 1, Layout::Blocks) - Shortest::words(1, 1)
));

/// Sets up a search for a shortest path to the nearest goal. The search reports at most one
/// solution. The workspace is enough for any maze of that size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_init(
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
            builder.build(|slot, rest| {
                let search = slot.write(Shortest::without_query(grid, rest)?);
                search.restart(query)?;
                Ok(search)
            })
        })
    }
}

/// Restarts a search from tryback_maze_init with a new start and new goals in the same maze. This
/// is much faster than a new init. The arguments mean the same as the fields of tryback_maze, but
/// only the flag TRYBACK_MAZE_RIGHT_DOWN has an effect. On error, the search is unchanged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_restart(
    search: *mut tryback_search,
    start: *const Cell,
    goals: *const Cell,
    goal_count: usize,
    flags: u32,
) -> tryback_status {
    // SAFETY: the caller promises that the handle, the start and `goal_count` goals are valid.
    status(|| unsafe {
        let search = downcast_mut::<Shortest>(search)?;
        check_flags(flags, BASIC_FLAGS).map_err(|error| error.kind())?;
        let query = query(*input_one(start)?, goals, goal_count, flags)?;
        search.restart(query).map_err(|error| error.kind())
    })
}

/// After TRYBACK_SOLUTION, writes the cells of the shortest path, from the start to the goal.
/// `length`, which may be NULL, receives the number of cells: one more than the number of moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_solution(
    search: *const tryback_search,
    path: *mut Cell,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the outputs are valid and distinct.
    status(|| unsafe { copy_out(downcast::<Shortest>(search)?.path(), path, capacity, length) })
}

/// Finds a shortest path in one call, and writes it as tryback_maze_solution does. Returns
/// TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if there is no path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_solve(
    space: *mut u64,
    size: usize,
    maze: *const tryback_maze,
    path: *mut Cell,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    let mut search = null_mut();
    // SAFETY: the caller promises that the workspace, the maze and both outputs are
    // valid and distinct.
    unsafe {
        let mut outcome = tryback_maze_init(space, size, maze, &mut search);
        while matches!(outcome, TRYBACK_OK | TRYBACK_PAUSED) {
            outcome = tryback_run(search, u32::MAX);
        }
        match outcome {
            TRYBACK_SOLUTION => match tryback_maze_solution(search, path, capacity, length) {
                error @ ..0 => error,
                _ => TRYBACK_SOLUTION,
            },
            _ => outcome,
        }
    }
}
