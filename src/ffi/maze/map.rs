//! A maze that is packed once and answers many queries, from C.

use super::{
    MAP_FLAGS, TRYBACK_MAZE_EIGHT_WAY, check_flags, moves, query, tryback_maze, workspace,
};
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{copy_out, input, input_one, output_one, write_message};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{Kind, Stored, downcast, downcast_mut, fits, init};
use crate::maze::Map;
use crate::{Cell, Error, ErrorKind, Outcome, Search, Stats};
use core::{ffi::c_char, ptr::null_mut};

/// A map, and the latest error of a call that took a cell.
struct StoredMap {
    map: Map<'static>,
    error: Option<Error>,
}

// SAFETY: no other type takes this number.
unsafe impl Stored for StoredMap {
    const KIND: Kind = Kind::Maze(5);
}

impl Search for StoredMap {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.map.run(budget)
    }

    fn stats(&self) -> Stats {
        self.map.stats()
    }
}

/// Calls `use_map` with the map behind a handle, and keeps its error for tryback_maze_map_explain.
unsafe fn with_map(
    search: *mut tryback_search,
    use_map: impl FnOnce(&mut Map) -> Result<(), Error>,
) -> tryback_status {
    status(|| {
        // SAFETY: the caller promises that nothing else uses the workspace during the call.
        let stored = unsafe { downcast_mut::<StoredMap>(search)? };
        use_map(&mut stored.map).map_err(|error| stored.error.insert(error).kind())
    })
}

/// Returns the workspace size, in words, for tryback_maze_map_init: about 34 bytes per cell.
///
/// #define TRYBACK_MAZE_MAP_WORDS(rows, cols) TRYBACK_WORDS(40, 1200 + 34 * (size_t)(rows) * (cols) + 112 * ((size_t)(rows) + (cols)))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_maze_map_words(rows: u32, cols: u32) -> usize {
    let (height, width) = (rows as u16 as u64, cols as u16 as u64);
    workspace(40, 1200, (rows, cols), 34 * height * width + 112 * (height + width))
}

const _: () = assert!(fits::<StoredMap>(tryback_maze_map_words(1, 1) - Map::words(1, 1)));

/// Sets up a map: a preprocessed copy of a maze that answers many queries for shortest paths, with
/// four-way or eight-way moves, and for distance fields. It also starts a first query, from the
/// start and goals in `maze`, as tryback_maze_map_find would.
///
/// The time of a query depends on how much of the maze it explores. The workspace is enough for any
/// maze of that size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_map_init(
    space: *mut u64,
    size: usize,
    maze: *const tryback_maze,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the maze, its arrays and the handle's place
    // are valid and distinct.
    unsafe {
        init(space, size, search, |builder| {
            let puzzle = tryback_maze::read(maze, MAP_FLAGS)?;
            builder.build(|slot, rest| {
                let stored =
                    slot.write(StoredMap { map: Map::new(puzzle.grid, rest)?, error: None });
                stored.map.find(puzzle.query, puzzle.moves)?;
                Ok(stored)
            })
        })
    }
}

/// Starts a query for a shortest path to the nearest goal. Call tryback_run, then
/// tryback_maze_map_path. The arguments mean the same as the fields of tryback_maze, but only the
/// flags TRYBACK_MAZE_EIGHT_WAY and TRYBACK_MAZE_RIGHT_DOWN have an effect. On error, the map is
/// unchanged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_map_find(
    search: *mut tryback_search,
    start: *const Cell,
    goals: *const Cell,
    goal_count: usize,
    flags: u32,
) -> tryback_status {
    // SAFETY: the caller promises that the handle, the start and `goal_count` goals are valid.
    unsafe {
        with_map(search, |map| {
            check_flags(flags, MAP_FLAGS)?;
            map.find(query(*input_one(start)?, goals, goal_count, flags)?, moves(flags))
        })
    }
}

/// After TRYBACK_SOLUTION, writes the cells of the path, from the start to the goal. `length`,
/// which may be NULL, receives the number of cells: one more than the number of moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_map_path(
    search: *const tryback_search,
    path: *mut Cell,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and both outputs are valid and distinct.
    status(|| unsafe {
        copy_out(downcast::<StoredMap>(search)?.map.path(), path, capacity, length)
    })
}

/// Starts a query for the distance from every cell to the nearest of one or more `sources`. Call
/// tryback_run until TRYBACK_SOLUTION, then tryback_maze_map_distances. `flags` is 0 or
/// TRYBACK_MAZE_EIGHT_WAY. On error, the map is unchanged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_map_measure(
    search: *mut tryback_search,
    sources: *const Cell,
    count: usize,
    flags: u32,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and `count` sources are valid.
    unsafe {
        with_map(search, |map| {
            check_flags(flags, TRYBACK_MAZE_EIGHT_WAY)?;
            map.measure(input(sources, count)?, moves(flags))
        })
    }
}

/// After TRYBACK_SOLUTION, writes the distance of each cell, row by row. A cell that is blocked or
/// unreachable has the distance INFINITY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_map_distances(
    search: *const tryback_search,
    distances: *mut f64,
    capacity: usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the output are valid and distinct.
    status(|| unsafe {
        copy_out(downcast::<StoredMap>(search)?.map.distances(), distances, capacity, null_mut())
    })
}

/// Changes one cell of the map, and cancels the current query. `value` has the same format as the
/// cells that were passed to tryback_maze_map_init.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_map_set(
    search: *mut tryback_search,
    cell: *const Cell,
    value: u32,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the cell are valid.
    unsafe { with_map(search, |map| map.set(*input_one(cell)?, value)) }
}

/// Reads one cell of the map into `value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_map_get(
    search: *mut tryback_search,
    cell: *const Cell,
    value: *mut u8,
) -> tryback_status {
    // SAFETY: the caller promises that the handle, the cell and the output are valid and distinct.
    unsafe {
        with_map(search, |map| {
            *output_one(value)? = map.get(*input_one(cell)?)?;
            Ok(())
        })
    }
}

/// Writes a message for the latest error of tryback_maze_map_find, _measure, _set or _get. The last
/// three arguments work as they do in tryback_explain. Returns TRYBACK_OUT_OF_ORDER if there has
/// been no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_map_explain(
    search: *const tryback_search,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and both outputs are valid and distinct.
    status(|| unsafe {
        let error = downcast::<StoredMap>(search)?.error.as_ref().ok_or(ErrorKind::OutOfOrder)?;
        write_message(error, text, capacity, length)
    })
}
