//! Which clues a puzzle has, and what follows from that with no search.

use crate::sudoku::play::layout::{Layout, Mark};
use crate::sudoku::play::sets::{Digits, below, members, only};

/// The clues as bit sets. Each field has one table for boxes, one for rows and one for columns.
#[derive(Clone)]
pub(super) struct Clues {
    /// For each house, the digits of its clues.
    digits: [[Digits; 16]; 3],
    /// For each house, the slots that its clues fill.
    slots: [[u16; 16]; 3],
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
    pub(super) const NONE: Self = Self { digits: [[0; 16]; 3], slots: [[0; 16]; 3] };

    /// Adds a clue that clashes with none, or takes it away.
    #[inline(always)]
    pub(super) fn toggle(&mut self, layout: Layout, clue: Mark) {
        let (numbers, slots) = (numbers(layout, clue.cell()), layout.slots(clue.cell()));
        for kind in 0..3 {
            self.digits[kind][numbers[kind] % 16] ^= clue.bit();
            self.slots[kind][numbers[kind] % 16] ^= only(slots[kind]);
        }
    }

    /// The digits that none of a cell's houses has.
    #[inline(always)]
    pub(super) fn allowed(&self, layout: Layout, cell: u8) -> Digits {
        let [its_box, row, col] = numbers(layout, cell);
        let [boxes, rows, columns] = &self.digits;
        below(layout.side) & !(boxes[its_box] | rows[row] | columns[col])
    }

    /// The houses of one kind in which a digit is a clue. It reads two houses at a time.
    #[inline(always)]
    fn houses_with(&self, layout: Layout, digit: u8, kind: usize) -> u16 {
        let pairs = self.digits[kind].as_chunks().0.iter().zip(0..layout.side.div_ceil(2));
        let halves = pairs.fold(0, |halves, (&[even, odd], pair)| {
            let both = u32::from(even) | u32::from(odd) << 16;
            halves | (both >> digit & 0x1_0001) << (2 * pair)
        });
        (halves | halves >> 15) as u16
    }

    /// The other slots of a blank's box, row and column in which a digit that fits it could go.
    #[inline(always)]
    pub(super) fn other_slots(&self, layout: Layout, mark: Mark) -> [u16; 3] {
        let shape = layout.shape;
        let (height, width) = (shape.box_rows(), shape.box_cols());
        let [its_box, row, col] = numbers(layout, mark.cell());
        let boxes = self.houses_with(layout, mark.digit(), BOXES);
        let rows = self.houses_with(layout, mark.digit(), ROWS);
        let columns = self.houses_with(layout, mark.digit(), COLUMNS);
        // The rows of a band have the same numbers as its boxes.
        let (top, stack) = (shape.box_of(row, 0) % 16, shape.box_of(0, col) % 16);
        let (across, down) = (below(width as u8), below(height as u8));
        let left_of_box = spread(u16::MAX, 1, height, width);

        let in_box = (spread(rows >> top, 1, height, width) * across)
            | ((columns >> (stack * width % 16) & across) * left_of_box);
        let in_row = columns | (spread(boxes >> top, 1, height, width) * across);
        let in_column = rows | (spread(boxes >> stack, height, width, height) * down);

        let own = layout.slots(mark.cell());
        let open = |kind: usize, number: usize, barred: u16| {
            below(layout.side) & !(barred | self.slots[kind][number] | only(own[kind]))
        };
        [open(BOXES, its_box, in_box), open(ROWS, row, in_row), open(COLUMNS, col, in_column)]
    }

    /// Whether the digit of `blank` can change places with one of its `partners`, in that row and in
    /// any others where that forces the same exchange, without moving a clue. If so, the puzzle has a
    /// second solution. No partner may be a clue in the blank's row. `cell_of` returns the solution's
    /// cell for a digit in a row.
    #[inline(always)]
    pub(super) fn allow_swap(
        &self,
        layout: Layout,
        blank: Mark,
        partners: Digits,
        cell_of: impl Fn(u8, u8) -> u8,
    ) -> bool {
        // When the digit moves to its partner's cell, it must leave its own row in that box and column.
        let (mut row_in_box, mut row_in_column) = ([0; 16], [0; 16]);
        for row in 0..layout.side {
            let [its_box, _, col] = numbers(layout, cell_of(blank.digit(), row));
            (row_in_box[its_box], row_in_column[col]) = (row, row);
        }
        for partner in members(partners) {
            let (pair, mut clues) = (blank.bit() | only(partner), 0);
            let (mut swapped, mut followed) = (only(layout.row_and_col(blank.cell()).0), 0);
            while clues & pair == 0 {
                let Some(row) = members(swapped ^ followed).next() else { return true };
                let [its_box, _, col] = numbers(layout, cell_of(partner, row));
                followed |= only(row);
                for forced in [row_in_box[its_box], row_in_column[col]] {
                    swapped |= only(forced);
                    clues |= self.digits[ROWS][usize::from(forced % 16)];
                }
            }
        }
        false
    }
}

/// Takes `count` bits of a set that are `from` places apart, and puts them `to` places apart.
#[inline(always)]
fn spread(set: u16, from: usize, count: usize, to: usize) -> u16 {
    (0..count).fold(0, |spread, n| spread | (set >> (n * from % 16) & 1) << (n * to % 16))
}
