//! Which clues a puzzle has, and what follows from that with no search.

use crate::sudoku::play::layout::{Layout, Mark};
use crate::sudoku::play::sets::{Digits, below, only};

/// The clues of each box, each row and each column.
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
    let [a, b, c] = [layout.houses(cell)[BOXES], row, col];
    [usize::from(a & 15), usize::from(b & 15), usize::from(c & 15)]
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

    /// The other slots of a blank's box, row and column in which a digit that fits it could go.
    #[inline(always)]
    pub(super) fn other_slots(&self, layout: Layout, mark: Mark) -> [u16; 3] {
        let (height, width) = (layout.shape.box_rows(), layout.shape.box_cols());
        // The slots that `count` houses bar. The first crosses `slots`, and the others follow on.
        let barred = |kind: usize,
                      (first, step, count): (usize, usize, usize),
                      (slots, shift): (u16, usize)| {
            (0..count).fold(0, |barred, n| {
                let has_digit = self.digits[kind][(first + n * step) % 16] >> mark.digit() & 1;
                barred | (has_digit * (slots << (n * shift)))
            })
        };
        let [its_box, row, col] = numbers(layout, mark.cell());
        let (top, stack) = (layout.shape.box_of(row, 0), layout.shape.box_of(0, col));
        let (across, down, side) = (below(width as u8), below(height as u8), height * width);
        let box_column = (0..height).fold(0, |slots, n| slots | 1 << (n * width));
        let barred = [
            barred(ROWS, (top, 1, height), (across, width))
                | barred(COLUMNS, (stack * width, 1, width), (box_column, 1)),
            barred(COLUMNS, (0, 1, side), (1, 1))
                | barred(BOXES, (top, 1, height), (across, width)),
            barred(ROWS, (0, 1, side), (1, 1))
                | barred(BOXES, (stack, height, width), (down, height)),
        ];
        let own = layout.slots(mark.cell());
        let open = |kind: usize, number: usize| {
            below(layout.side) & !(barred[kind] | self.slots[kind][number] | only(own[kind]))
        };
        [open(BOXES, its_box), open(ROWS, row), open(COLUMNS, col)]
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
