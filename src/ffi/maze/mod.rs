//! Mazes from C: how one is stated, and what its searches share.

// The header follows this order.
pub mod shortest;

pub mod paths;

pub mod generator;

use super::pointers::{input, input_one, output};
use super::status::{status, tryback_status};
use super::workspace::words;
use crate::maze::{self, Grid, Layout, Query};
use crate::{Cell, Error, ErrorKind};

/// A maze flag: each byte is a sum of TRYBACK_WALL_* and perhaps TRYBACK_CELL_BLOCKED. A wall stands
/// if either of its cells has it. Without this flag, 1 is an open cell and 0 a blocked one.
pub const TRYBACK_MAZE_WALLS: u32 = 1;
/// A maze flag: move only right and down.
pub const TRYBACK_MAZE_RIGHT_DOWN: u32 = 2;

/// A wall above a cell.
pub const TRYBACK_WALL_NORTH: u8 = 1;
/// A wall to the right of a cell.
pub const TRYBACK_WALL_EAST: u8 = 2;
/// A wall below a cell.
pub const TRYBACK_WALL_SOUTH: u8 = 4;
/// A wall to the left of a cell.
pub const TRYBACK_WALL_WEST: u8 = 8;
/// In a maze of walls, a cell that cannot be entered.
pub const TRYBACK_CELL_BLOCKED: u8 = 16;

/// A maze, and the way through it that is wanted. With zeros after `cols`, that is from the top left
/// corner to the bottom right. A start or a goal that is blocked has no path, and is no error.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct tryback_maze {
    /// One byte for each cell, row by row.
    pub cells: *const u8,
    /// From 1 to 65535.
    pub rows: u32,
    /// From 1 to 65535.
    pub cols: u32,
    /// TRYBACK_MAZE_WALLS and TRYBACK_MAZE_RIGHT_DOWN, joined by `|`.
    pub flags: u32,
    /// The first cell of a path.
    pub start: Cell,
    /// A path ends at the first of these that it meets.
    pub goals: *const Cell,
    /// 0 stands for one goal, in the bottom right corner.
    pub goal_count: usize,
}

impl tryback_maze {
    #[inline(always)]
    unsafe fn read<'a>(maze: *const Self) -> Result<(Grid<'a>, Query<'a>), Error> {
        // SAFETY: by the caller's promise.
        unsafe {
            let Self { cells, rows, cols, flags, start, goals, goal_count } = *input_one(maze)?;
            let query = query(start, goals, goal_count, flags)?;
            let cells = input(cells, maze::area(rows, cols)?)?;
            Ok((Grid::new(rows, cols, layout(flags), cells)?, query))
        }
    }
}

#[inline(always)]
unsafe fn query<'a>(
    start: Cell,
    goals: *const Cell,
    goal_count: usize,
    flags: u32,
) -> Result<Query<'a>, Error> {
    if flags & !(TRYBACK_MAZE_WALLS | TRYBACK_MAZE_RIGHT_DOWN) != 0 {
        return Err(Error::new(ErrorKind::OutOfRange, "# holds an unknown flag", [flags]));
    }
    // SAFETY: by the caller's promise.
    let goals = unsafe { input(goals, goal_count)? };
    Ok(Query { start, goals, right_down: flags & TRYBACK_MAZE_RIGHT_DOWN != 0 })
}

const fn layout(flags: u32) -> Layout {
    if flags & TRYBACK_MAZE_WALLS == 0 { Layout::Blocks } else { Layout::Walls }
}

/// The words of a resident of so many pointers and bytes, with `lent` more bytes behind it. A size
/// that init will refuse is lent nothing.
const fn workspace(pointers: usize, bytes: usize, (rows, cols): (u32, u32), lent: u64) -> usize {
    let lent = if rows > Grid::MAX_SIDE || cols > Grid::MAX_SIDE { 0 } else { lent };
    let lent = if lent > usize::MAX as u64 { usize::MAX } else { lent as usize };
    words(pointers, bytes.saturating_add(lent))
}

/// Sizes past the limit only wrap in a figure that [`workspace`] then drops.
const fn cells(rows: u32, cols: u32) -> u64 {
    rows as u16 as u64 * cols as u16 as u64
}

/// Writes a path of `length` cells as a matrix of `rows` by `cols` bytes: 1 on the path, 0 elsewhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_matrix(
    path: *const Cell,
    length: usize,
    rows: u32,
    cols: u32,
    matrix: *mut u8,
    capacity: usize,
) -> tryback_status {
    status(|| {
        // SAFETY: by the module's contract.
        let (path, matrix) = unsafe { (input(path, length)?, output(matrix, capacity)?) };
        if path.iter().any(|cell| u32::from(cell.row) >= rows || u32::from(cell.col) >= cols) {
            return Err(ErrorKind::OutOfRange);
        }
        maze::matrix(path.iter().copied(), rows, cols, matrix).map_err(|error| error.kind())
    })
}
