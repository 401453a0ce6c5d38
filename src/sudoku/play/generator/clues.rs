//! Which clues a puzzle has, and what follows from that with no search.

use crate::sudoku::play::layout::{Layout, Mark};
use crate::sudoku::play::sets::{Digits, below, members, only};

/// The clues, as several tables of bit sets.
#[derive(Clone)]
pub(super) struct Clues {
    /// The digits of the clues in each box, each row and each column.
    digits: [[Digits; 16]; 3],
    /// For each digit, the rows in which it is a clue.
    rows_with: [u16; 16],
    /// For each digit, the columns in which it is a clue.
    columns_with: [u16; 16],
    /// For each row, the columns that have a clue.
    filled: [u16; 16],
}

const BOXES: usize = 0;
const ROWS: usize = 1;
const COLUMNS: usize = 2;

/// The numbers of a cell's box, row and column, each among its own kind.
#[inline(always)]
fn numbers(layout: Layout, cell: u8) -> [usize; 3] {
    let (row, col) = layout.row_and_col(cell);
    [usize::from(layout.houses(cell)[BOXES] % 16), usize::from(row % 16), usize::from(col % 16)]
}

impl Clues {
    pub(super) const NONE: Self =
        Self { digits: [[0; 16]; 3], rows_with: [0; 16], columns_with: [0; 16], filled: [0; 16] };

    /// Adds a clue, which must not clash with another, or removes it.
    #[inline(always)]
    pub(super) fn toggle(&mut self, layout: Layout, clue: Mark) {
        let numbers @ [_, row, col] = numbers(layout, clue.cell());
        for (houses, number) in self.digits.iter_mut().zip(numbers) {
            houses[number % 16] ^= clue.bit();
        }
        self.rows_with[usize::from(clue.digit())] ^= 1 << row;
        self.columns_with[usize::from(clue.digit())] ^= 1 << col;
        self.filled[row] ^= 1 << col;
    }

    /// The digits that none of a cell's houses has.
    #[inline(always)]
    pub(super) fn allowed(&self, layout: Layout, cell: u8) -> Digits {
        let [its_box, row, col] = numbers(layout, cell);
        let [boxes, rows, columns] = &self.digits;
        below(layout.side) & !(boxes[its_box] | rows[row] | columns[col])
    }

    /// The other slots of a blank's box, row and column in which a digit that fits it could go.
    #[inline(always)]
    pub(super) fn other_slots(&self, layout: Layout, mark: Mark) -> [u16; 3] {
        let (shape, digit) = (layout.shape, usize::from(mark.digit()));
        let (height, width) = (shape.box_rows(), shape.box_cols());
        let [_, row, col] = numbers(layout, mark.cell());
        let (rows, columns) = (self.rows_with[digit], self.columns_with[digit]);
        // The rows of a band have the same numbers as its boxes.
        let (top, stack) = (shape.box_of(row, 0), shape.box_of(0, col));
        let (across, down) = (below(width as u8), below(height as u8));
        let box_has_digit = |number: usize| self.digits[BOXES][number % 16] >> digit & 1;

        // These are the slots that hold a clue, or that a crossing house with the digit rules out.
        let in_box = join(height, width, |n| {
            let row = (top + n) % 16;
            ((rows >> row & 1) * across)
                | (columns | self.filled[row]) >> (stack * width % 16) & across
        });
        let in_row =
            self.filled[row] | columns | join(height, width, |n| box_has_digit(top + n) * across);
        let in_column = join(shape.side(), 1, |row| self.filled[row % 16] >> col & 1)
            | rows
            | join(width, height, |n| box_has_digit(stack + n * height) * down);

        let own = layout.slots(mark.cell());
        let open = |kind: usize, barred: u16| below(layout.side) & !(barred | only(own[kind]));
        [open(BOXES, in_box), open(ROWS, in_row), open(COLUMNS, in_column)]
    }

    /// Whether the digit of `blank` can be swapped with one of its `partners` without moving a
    /// clue, in this row and in every other row where that forces the same swap. If so, the puzzle
    /// has a second solution. `cell_of` returns the solution's cell for a digit in a row.
    #[inline(always)]
    pub(super) fn allow_swap(
        &self,
        layout: Layout,
        blank: Mark,
        partners: Digits,
        cell_of: impl Fn(u8, u8) -> u8,
    ) -> bool {
        // When the digit moves to its partner's cell, it must leave its own row in that box and
        // column.
        let (mut row_in_box, mut row_in_column) = ([0; 16], [0; 16]);
        for row in 0..layout.side {
            let [its_box, _, col] = numbers(layout, cell_of(blank.digit(), row));
            (row_in_box[its_box], row_in_column[col]) = (row, row);
        }
        let rows_with = |digit: u8| self.rows_with[usize::from(digit % 16)];
        for partner in members(partners) {
            let pinned = rows_with(blank.digit()) | rows_with(partner);
            let (mut swapped, mut followed) = (only(layout.row_and_col(blank.cell()).0), 0);
            while swapped & pinned == 0 {
                let Some(row) = members(swapped ^ followed).next() else { return true };
                let [its_box, _, col] = numbers(layout, cell_of(partner, row));
                followed |= only(row);
                swapped |= only(row_in_box[its_box]) | only(row_in_column[col]);
            }
        }
        false
    }
}

/// Puts `count` fields of `width` bits side by side, with field 0 lowest.
#[inline(always)]
fn join(count: usize, width: usize, field: impl Fn(usize) -> u16) -> u16 {
    (0..count).fold(0, |all, n| all | field(n) << (n * width % 16))
}
