//! What can be computed from a path alone.

use super::grid::{area, check_inside, index};
use crate::error::{narrow, or_internal_error};
use crate::{Cell, Error, ErrorKind};
use core::f64::consts::SQRT_2;

/// The length of a path: 1 for each straight move, and √2 for each diagonal one.
///
/// ```
/// use tryback::{Cell, maze};
///
/// let path = [(0, 0), (1, 1), (1, 2)].map(Cell::from);
/// assert_eq!(maze::length(&path), 1.0 + 2_f64.sqrt());
/// ```
pub fn length(path: &[Cell]) -> f64 {
    let is_diagonal = |[from, to]: &&[Cell; 2]| from.row != to.row && from.col != to.col;
    let diagonals = path.array_windows().filter(is_diagonal).count();
    length_of_moves((narrow(path.len().saturating_sub(diagonals + 1)), narrow(diagonals)))
}

pub(super) fn length_of_moves((straights, diagonals): (u32, u32)) -> f64 {
    f64::from(straights) + f64::from(diagonals) * SQRT_2
}

/// Writes a path as a matrix, row by row, with 1 on the path and 0 elsewhere.
///
/// ```
/// use tryback::{maze::{Maze, matrix}, prelude::*};
///
/// let mut maze = Maze::from_rows(&[[1, 1], [0, 1]])?;
/// assert!(maze.next_solution()?);
/// let mut marks = [[9; 2]; 2];
/// matrix(maze.path().unwrap(), 2, 2, marks.as_flattened_mut())?;
/// assert_eq!(marks, [[1, 1], [0, 1]]);
/// # Ok::<(), tryback::Error>(())
/// ```
pub fn matrix(
    path: impl IntoIterator<Item = Cell>,
    rows: u32,
    cols: u32,
    marks: &mut [u8],
) -> Result<(), Error> {
    let marks = marks.get_mut(..area(rows, cols)?).ok_or(ErrorKind::ShortOutput)?;
    marks.fill(0);
    for cell in path {
        check_inside(cell, rows as u16, cols as u16)?;
        *or_internal_error(marks.get_mut(index(cell, cols as u16)))? = 1;
    }
    Ok(())
}
