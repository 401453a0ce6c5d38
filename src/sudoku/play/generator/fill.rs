//! A random full grid, a row at a time.
//!
//! A row is a matching of cells to digits. Each cell takes a free digit if it can, and otherwise
//! takes one from another cell, which then chooses again. If a row is not matched within a limit,
//! its whole band is filled again. Complete bands can always be extended to a full grid, so earlier
//! bands are never undone.

use super::draft::Draft;
use crate::Random;
use crate::sudoku::play::layout::Mark;
use crate::sudoku::play::sets::{Digits, below, only};

/// Picks the first member of a set at or after a random position, wrapping round. This favours
/// members that follow a gap, which is harmless because the digits are randomly relabelled
/// afterwards.
#[inline(always)]
fn pick(set: Digits, side: u8, random: &mut Random) -> u8 {
    let later = set & Digits::MAX << (random.below(side.into()) & 15);
    (if later != 0 { later } else { set }).trailing_zeros() as u8
}

impl Draft<'_> {
    /// Fills a row of the solution, and returns the row to fill next.
    #[inline(always)]
    pub(super) fn fill_row(&mut self, row: u8, random: &mut Random) -> u8 {
        let layout = self.layout;
        if let Some(columns) = self.match_row(row, random) {
            for (digit, &col) in (0..layout.side).zip(&columns) {
                let cell = layout.cell(row, col);
                self.solution[cell] = digit + 1;
                self.clues.toggle(layout, Mark::new(cell, digit));
            }
            return row + 1;
        }
        let top = layout.shape.box_of(row.into(), 0) as u8;
        for cell in layout.cell(top, 0)..layout.cell(row, 0) {
            self.clues.toggle(layout, self.truth(cell));
        }
        top
    }

    /// Finds a matching for a row, and returns the column of each digit.
    #[inline(always)]
    fn match_row(&self, row: u8, random: &mut Random) -> Option<[u8; 16]> {
        let (layout, side) = (self.layout, self.layout.side);
        let (mut columns, mut free, mut patience) = ([0; 16], below(side), 3 * side);
        for mut col in 0..side {
            let mut lost = 0;
            loop {
                let allowed = self.clues.allowed(layout, layout.cell(row, col));
                let choices =
                    [allowed & free, allowed & !lost, allowed].into_iter().find(|&it| it != 0);
                let digit = pick(choices?, side, random);
                col = core::mem::replace(&mut columns[usize::from(digit & 15)], col);
                if free & only(digit) != 0 {
                    free ^= only(digit);
                    break;
                }
                (lost, patience) = (only(digit), patience.checked_sub(1)?);
            }
        }
        Some(columns)
    }

    /// Relabels the digits of the full grid at random, and makes every cell a clue.
    #[inline(always)]
    pub(super) fn finish_grid(&mut self, random: &mut Random) {
        let layout = self.layout;
        let mut names = core::array::from_fn::<u8, 16, _>(|digit| digit as u8);
        random.shuffle(&mut names[..usize::from(layout.side).min(16)]);
        for cell in layout.cells() {
            let digit = names[usize::from(self.truth(cell).digit())];
            (self.solution[cell], self.puzzle[cell]) = (digit + 1, digit + 1);
            self.cells_of[layout.cell(digit, layout.row_and_col(cell).0)] = cell;
        }
    }
}
