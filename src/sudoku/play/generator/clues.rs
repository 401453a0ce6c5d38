//! Which clues a puzzle has, and what follows from that with no search.

use crate::sudoku::play::layout::{Layout, Mark};
use crate::sudoku::play::sets::{Digits, below, only};

/// The clues of each box, each row and each column: their digits, and the slots that they fill.
#[derive(Clone)]
pub(super) struct Clues {
    digits: [[Digits; 16]; 3],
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

    /// The slots of a house from which the houses that cross it bar a digit. The first of those
    /// crosses it in the `first` slots, and each of the others `step` slots further on.
    #[inline(always)]
    fn barred(
        &self,
        digit: u8,
        kind: usize,
        crossing: impl Iterator<Item = usize>,
        first: u16,
        step: usize,
    ) -> u16 {
        crossing.enumerate().fold(0, |barred, (n, number)| {
            let has_digit = self.digits[kind][number % 16] >> digit & 1;
            barred | (has_digit * (first << (n * step)))
        })
    }

    /// The other slots of a blank's box, row and column in which a digit that fits it could go.
    #[inline(always)]
    pub(super) fn other_slots(&self, layout: Layout, mark: Mark) -> [u16; 3] {
        let (shape, digit) = (layout.shape, mark.digit());
        let (height, width, side) = (shape.box_rows(), shape.box_cols(), shape.side());
        let [its_box, row, col] = numbers(layout, mark.cell());
        // The rows of a band have the same numbers as its boxes.
        let (top, stack) = (shape.box_of(row, 0), shape.box_of(0, col));
        let band = || (0..height).map(|n| top + n);
        let boxes_of_stack = (0..width).map(|n| stack + n * height);
        let columns_of_stack = (0..width).map(|n| stack * width + n);
        let (across, down) = (below(width as u8), below(height as u8));
        let left_of_box = (0..height).fold(0, |slots, n| slots | 1 << (n * width));

        let in_box = self.barred(digit, ROWS, band(), across, width)
            | self.barred(digit, COLUMNS, columns_of_stack, left_of_box, 1);
        let in_row = self.barred(digit, COLUMNS, 0..side, 1, 1)
            | self.barred(digit, BOXES, band(), across, width);
        let in_column = self.barred(digit, ROWS, 0..side, 1, 1)
            | self.barred(digit, BOXES, boxes_of_stack, down, height);

        let own = layout.slots(mark.cell());
        let open = |kind: usize, number: usize, barred: u16| {
            below(layout.side) & !(barred | self.slots[kind][number] | only(own[kind]))
        };
        [open(BOXES, its_box, in_box), open(ROWS, row, in_row), open(COLUMNS, col, in_column)]
    }

    /// Whether two digits of the solution can change places in one row and whichever others that
    /// forces, with no clue among them. That is a second solution. `cells` has their cells in each
    /// row.
    #[inline(always)]
    pub(super) fn allow_swap(
        &self,
        layout: Layout,
        pair: Digits,
        cells: impl Iterator<Item = (u8, u8)>,
        row: u8,
    ) -> bool {
        // A row that swaps the two forces every row that has either in the same column or box.
        let column_and_box = |cell| {
            let [its_box, _, col] = numbers(layout, cell);
            1_u32 << col | 1 << (16 + its_box)
        };
        let (mut houses, mut pinned) = ([0; 16], 0);
        for ((houses, (a, b)), digits) in houses.iter_mut().zip(cells).zip(&self.digits[ROWS]) {
            *houses = column_and_box(a) | column_and_box(b);
            pinned |= *houses * u32::from(digits & pair != 0);
        }
        let mut swapped = houses[usize::from(row & 15)];
        while swapped & pinned == 0 {
            let rows = houses.iter().take(layout.side.into());
            let forced = rows.fold(0, |all, its| all | (its * u32::from(its & swapped != 0)));
            if core::mem::replace(&mut swapped, forced) == forced {
                return true;
            }
        }
        false
    }
}
