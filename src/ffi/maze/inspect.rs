//! Detecting a maze whose values for open and blocked cells are swapped.

use super::{ALL_FLAGS, tryback_maze};
use crate::ffi::pointers::output_one;
use crate::ffi::status::{status, tryback_status};

/// From tryback_maze_inspect: the start is blocked.
pub const TRYBACK_SIGN_BLOCKED_START: u32 = 1;
/// From tryback_maze_inspect: at most two cells on the border are blocked, and at least one inner
/// cell is blocked.
pub const TRYBACK_SIGN_OPEN_BORDER: u32 = 2;

/// Checks a maze for signs that its values for open and blocked cells are swapped. `signs` receives
/// a bitwise OR of TRYBACK_SIGN_*, or 0. A program can use this to suggest TRYBACK_MAZE_OPEN_ZERO
/// to its user.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_inspect(
    maze: *const tryback_maze,
    signs: *mut u32,
) -> tryback_status {
    status(|| {
        // SAFETY: the caller promises that the maze and its arrays can be read.
        let puzzle =
            unsafe { tryback_maze::read(maze, ALL_FLAGS) }.map_err(|error| error.kind())?;
        let (grid, start) = (puzzle.grid, puzzle.query.start);
        let blocked_start = if grid.is_open(start) { 0 } else { TRYBACK_SIGN_BLOCKED_START };
        let open_border = if grid.has_open_border() { TRYBACK_SIGN_OPEN_BORDER } else { 0 };
        // SAFETY: the caller promises that the output can be written, and is no part of the maze.
        *unsafe { output_one(signs) }? = blocked_start | open_border;
        Ok(())
    })
}
