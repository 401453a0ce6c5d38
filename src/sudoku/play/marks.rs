//! The pencil marks that a grid allows.

use super::sets::{Digits, below, only};
use crate::sudoku::Shape;
use crate::{Error, ErrorKind};

/// Writes each cell's candidates: the digits that none of its peers holds, or none if it is filled.
///
/// The grid may have clashes, as a player's often does.
///
/// ```
/// use tryback::sudoku::{Shape, parse, play::pencil_marks};
///
/// let mut marks = [0; 16];
/// pencil_marks(Shape::new(2, 2)?, &parse::<16>("1... .... .... .2..")?, &mut marks)?;
/// assert_eq!(marks[..4], [0, 0b1100, 0b1110, 0b1110]);
/// # Ok::<(), tryback::Error>(())
/// ```
pub fn pencil_marks(shape: Shape, grid: &[u8], marks: &mut [Digits]) -> Result<(), Error> {
    shape.check_digits(grid)?;
    write_allowed(shape, grid, marks.get_mut(..grid.len()).ok_or(ErrorKind::ShortOutput)?);
    Ok(())
}

/// [`pencil_marks`] for a grid that has been checked.
#[inline(never)]
pub(super) fn write_allowed(shape: Shape, grid: &[u8], marks: &mut [Digits]) {
    let [boxes, rows, columns]: &mut [[Digits; 16]; 3] = &mut [[0; 16]; 3];
    for ((row, col), digit) in shape.places(grid) {
        let digit = if digit == 0 { 0 } else { only(digit - 1) };
        boxes[shape.box_of(row, col) % 16] |= digit;
        rows[row % 16] |= digit;
        columns[col % 16] |= digit;
    }
    for (((row, col), digit), marks) in shape.places(grid).zip(marks) {
        let seen = boxes[shape.box_of(row, col) % 16] | rows[row % 16] | columns[col % 16];
        *marks = if digit == 0 { below(shape.side() as u8) & !seen } else { 0 };
    }
}
