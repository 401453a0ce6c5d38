//! Generating mazes from C.

use super::{TRYBACK_MAZE_WALLS, cells, workspace};
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{copy_out, reserve};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{Kind, Stored, downcast, fits, init};
use crate::{ErrorKind, maze::Generator};

// SAFETY: no other type takes this number.
unsafe impl Stored for Generator<'static> {
    const KIND: Kind = Kind::Maze(4);
}

/// Returns the workspace size, in words, for tryback_maze_generate_init.
///
/// #define TRYBACK_MAZE_GENERATE_WORDS(rows, cols) TRYBACK_WORDS(2, 55 + (size_t)(rows) * (cols))
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_maze_generate_words(rows: u32, cols: u32) -> usize {
    workspace(2, 55, (rows, cols), cells(rows, cols))
}

const _: () =
    assert!(fits::<Generator>(tryback_maze_generate_words(1, 1) - Generator::words(1, 1)));

/// Sets up a search that generates a maze in which every cell is reachable. If `loops` is 0, the
/// maze is perfect: exactly one path joins any two cells. Otherwise, each remaining inner wall is
/// removed with a probability of `loops` percent, up to 100. The same arguments produce the same
/// maze on every machine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_generate_init(
    space: *mut u64,
    size: usize,
    rows: u32,
    cols: u32,
    seed: u64,
    loops: u32,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace, the inputs and the handle's place are
    // valid and distinct.
    unsafe {
        init(space, size, search, |builder| {
            builder
                .build(|slot, rest| Ok(slot.write(Generator::new(rows, cols, seed, loops, rest)?)))
        })
    }
}

/// After TRYBACK_SOLUTION, writes the new maze in the format of the `cells` of a tryback_maze.
/// `flags` is TRYBACK_MAZE_WALLS or 0. With TRYBACK_MAZE_WALLS, the maze has the size that was
/// requested. With 0, walls are written as blocked cells, so it has `2 * rows - 1` rows and
/// `2 * cols - 1` columns. `length` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_maze_generate_solution(
    search: *const tryback_search,
    flags: u32,
    cells: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the outputs are valid and distinct.
    status(|| unsafe {
        let grid = downcast::<Generator>(search)?.grid().ok_or(ErrorKind::OutOfOrder)?;
        match flags {
            TRYBACK_MAZE_WALLS => {
                copy_out(Some(grid.cells().iter().copied()), cells, capacity, length)
            }
            0 => {
                let side = |side: u16| 2 * u64::from(side) - 1;
                let needed = usize::try_from(side(grid.rows()) * side(grid.cols()));
                let slots = reserve(cells, capacity, needed.unwrap_or(usize::MAX), length)?;
                // With `for_each`, the nested iterator compiles to two plain loops.
                let mut slots = slots.iter_mut();
                grid.walls_as_blocks()
                    .for_each(|open| slots.next().into_iter().for_each(|slot| *slot = open));
                Ok(())
            }
            _ => Err(ErrorKind::OutOfRange),
        }
    })
}
