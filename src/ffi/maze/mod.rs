//! Mazes from C: the input format, and helpers that the maze searches share.

// The header follows this order.
pub mod shortest;

pub mod map;

pub mod paths;

pub mod generator;

pub mod inspect;

use super::opaque::tryback_search;
use super::options::tryback_options;
use super::pointers::{input, input_one, output, output_one};
use super::solver::Start;
use super::status::{status, tryback_status};
use super::workspace::words;
use crate::maze::{self, Grid, Layout, Moves, Puzzle, Query};
use crate::{Cell, Error, ErrorKind};

/// A maze flag: each cell is a bitwise OR of TRYBACK_WALL_* and, optionally, TRYBACK_CELL_BLOCKED.
/// There is a wall between two cells if either of them has it. Without this flag, 1 is an open cell
/// and 0 a blocked one.
pub const TRYBACK_MAZE_WALLS: u32 = 1;
/// A maze flag: move only right and down.
pub const TRYBACK_MAZE_RIGHT_DOWN: u32 = 2;
/// A maze flag: 0 is an open cell and 1 a blocked one. It cannot be combined with
/// TRYBACK_MAZE_WALLS.
pub const TRYBACK_MAZE_OPEN_ZERO: u32 = 4;
/// A maze flag, for tryback_maze_start and maps: also move diagonally, without cutting corners.
pub const TRYBACK_MAZE_EIGHT_WAY: u32 = 8;
/// A maze flag, for tryback_maze_start: with TRYBACK_WANT_ONE, accept any path, not only a shortest
/// one.
pub const TRYBACK_MAZE_ANY: u32 = 16;

/// The flags that every search takes, those that a map takes, and all of them.
const BASIC_FLAGS: u32 = TRYBACK_MAZE_WALLS | TRYBACK_MAZE_RIGHT_DOWN | TRYBACK_MAZE_OPEN_ZERO;
const MAP_FLAGS: u32 = BASIC_FLAGS | TRYBACK_MAZE_EIGHT_WAY;
const ALL_FLAGS: u32 = MAP_FLAGS | TRYBACK_MAZE_ANY;

/// A wall above a cell.
pub const TRYBACK_WALL_NORTH: u8 = 1;
/// A wall to the right of a cell.
pub const TRYBACK_WALL_EAST: u8 = 2;
/// A wall below a cell.
pub const TRYBACK_WALL_SOUTH: u8 = 4;
/// A wall to the left of a cell.
pub const TRYBACK_WALL_WEST: u8 = 8;
/// With TRYBACK_MAZE_WALLS, a cell that cannot be entered.
pub const TRYBACK_CELL_BLOCKED: u8 = 16;

/// A maze, with the start and the goals of a path through it. If every field after `cols` is zero,
/// the path runs from the top left corner to the bottom right. A blocked start or goal is not an
/// error: there is just no path from or to it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct tryback_maze {
    /// One byte for each cell, row by row.
    pub cells: *const u8,
    /// From 1 to 65535.
    pub rows: u32,
    /// From 1 to 65535.
    pub cols: u32,
    /// A bitwise OR of maze flags.
    pub flags: u32,
    /// The first cell of a path.
    pub start: Cell,
    /// The goal cells. A path ends at the first goal that it reaches.
    pub goals: *const Cell,
    /// The length of `goals`. If it is 0, the only goal is the bottom right corner.
    pub goal_count: usize,
}

impl tryback_maze {
    /// Checks and converts a maze, for a call that takes the `allowed` flags.
    #[inline(always)]
    unsafe fn read<'a>(maze: *const Self, allowed: u32) -> Result<Puzzle<'a>, Error> {
        // SAFETY: the caller promises that the struct is valid, and points at `rows * cols` cells
        // and `goal_count` goals.
        unsafe {
            let Self { cells, rows, cols, flags, start, goals, goal_count } = *input_one(maze)?;
            check_flags(flags, allowed)?;
            let query = query(start, goals, goal_count, flags)?;
            let grid =
                Grid::new(rows, cols, layout(flags)?, input(cells, maze::area(rows, cols)?)?)?;
            Ok(Puzzle { grid, query, moves: moves(flags), any: flags & TRYBACK_MAZE_ANY != 0 })
        }
    }
}

#[inline(always)]
const fn check_flags(flags: u32, allowed: u32) -> Result<(), Error> {
    if flags & !allowed != 0 {
        return Err(Error::new(
            ErrorKind::OutOfRange,
            "this call takes no flag #",
            [flags & !allowed],
        ));
    }
    Ok(())
}

#[inline(always)]
unsafe fn query<'a>(
    start: Cell,
    goals: *const Cell,
    goal_count: usize,
    flags: u32,
) -> Result<Query<'a>, ErrorKind> {
    // SAFETY: the caller promises that `goal_count` goals can be read.
    let goals = unsafe { input(goals, goal_count)? };
    Ok(Query { start, goals, right_down: flags & TRYBACK_MAZE_RIGHT_DOWN != 0 })
}

#[inline(always)]
const fn layout(flags: u32) -> Result<Layout, Error> {
    match flags & (TRYBACK_MAZE_WALLS | TRYBACK_MAZE_OPEN_ZERO) {
        0 => Ok(Layout::Blocks),
        TRYBACK_MAZE_WALLS => Ok(Layout::Walls),
        TRYBACK_MAZE_OPEN_ZERO => Ok(Layout::Occupancy),
        _ => Err(Error::new(ErrorKind::Conflict, "walls have no open value", [])),
    }
}

const fn moves(flags: u32) -> Moves {
    if flags & TRYBACK_MAZE_EIGHT_WAY == 0 { Moves::Four } else { Moves::Eight }
}

/// The workspace size, in words, of a search that holds `pointers` pointers and `bytes` other
/// bytes, and borrows `lent` more bytes. `lent` is ignored for a maze so large that init will
/// reject it.
const fn workspace(pointers: usize, bytes: usize, (rows, cols): (u32, u32), lent: u64) -> usize {
    let lent = if rows > Grid::MAX_SIDE || cols > Grid::MAX_SIDE { 0 } else { lent };
    let lent = if lent > usize::MAX as u64 { usize::MAX } else { lent as usize };
    words(pointers, bytes.saturating_add(lent))
}

/// The number of cells. A side over the limit is truncated, which is harmless because [`workspace`]
/// then ignores the result.
const fn cells(rows: u32, cols: u32) -> u64 {
    rows as u16 as u64 * cols as u16 as u64
}

/// Sets up a search of a maze, and chooses the best method for it. A solution is an array of
/// tryback_cell: the cells of a path.
///
/// TRYBACK_WANT_ONE finds a shortest path. It accepts a seed, a shard, TRYBACK_TRACE or
/// TRYBACK_TEXTBOOK only if the maze has the flag TRYBACK_MAZE_ANY.
///
/// TRYBACK_WANT_ALL and TRYBACK_WANT_COUNT cover every path that visits no cell twice, and do not
/// support TRYBACK_MAZE_EIGHT_WAY. A count with TRYBACK_MAZE_RIGHT_DOWN is not divided among
/// shards: shard 0 reports all of it. Such a count fails with TRYBACK_OUT_OF_RANGE if it reaches
/// UINT64_MAX.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_start(
    space: *mut u64,
    size: usize,
    maze: *const tryback_maze,
    wanted: u32,
    options: *const tryback_options,
    words: *mut usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    let start = Start { space, size, wanted, options, words, search };
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe { start.solve(|| tryback_maze::read(maze, ALL_FLAGS)) }
}

/// Writes the length of a path of `count` cells: 1 for each straight move, and the square root of 2
/// for each diagonal one. Here, `length` must not be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_length(
    path: *const Cell,
    count: usize,
    length: *mut f64,
) -> tryback_status {
    // SAFETY: the caller promises that the path and the output are valid and distinct.
    status(|| unsafe {
        *output_one(length)? = maze::length(input(path, count)?);
        Ok(())
    })
}

/// Writes a path of `length` cells as a matrix of `rows` by `cols` bytes: 1 on the path, 0
/// elsewhere.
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
        // SAFETY: the caller promises that the path and the matrix are valid and distinct.
        let (path, matrix) = unsafe { (input(path, length)?, output(matrix, capacity)?) };
        if path.iter().any(|cell| u32::from(cell.row) >= rows || u32::from(cell.col) >= cols) {
            return Err(ErrorKind::OutOfRange);
        }
        maze::matrix(path.iter().copied(), rows, cols, matrix).map_err(|error| error.kind())
    })
}
