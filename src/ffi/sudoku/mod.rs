//! Solving Sudoku from C.

// The header follows this order.
pub mod single;

pub mod batch;

pub use {batch::*, single::*};

use super::opaque::tryback_search;
use super::options::tryback_options;
use super::pointers::input;
use super::solver::Start;
use super::status::tryback_status;
use crate::sudoku::Puzzle;

/// Sets up a search of a puzzle of any size up to 16 by 16, and chooses the best method for it.
/// `grid` holds `length` cells, row by row, with 0 for a blank, and is copied. If `box_rows` and
/// `box_cols` are both 0, `length` determines the size of a box. A solution is an array of uint8_t:
/// the digit in each cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_sudoku_start(
    space: *mut u64,
    size: usize,
    box_rows: u32,
    box_cols: u32,
    grid: *const u8,
    length: usize,
    wanted: u32,
    options: *const tryback_options,
    words: *mut usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    let start = Start { space, size, wanted, options, words, search };
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        start.solve(|| {
            Ok(Puzzle { shape: shape(box_rows, box_cols, length)?, grid: input(grid, length)? })
        })
    }
}
