//! The puzzle that is being generated.

use super::clues::Clues;
use super::recipe::Symmetry;
use crate::error::or_internal_error;
use crate::sudoku::play::layout::{Layout, Mark};
use crate::sudoku::play::memory::Grids;
use crate::sudoku::play::table::Table;
use crate::{ErrorKind, Random};

/// A puzzle and its solution, for the length of one call. Its methods are all inlined, so that
/// their loops are unrolled where the layout is a constant.
pub(super) struct Draft<'a> {
    pub(super) layout: Layout,
    pub(super) clues: &'a mut Clues,
    pub(super) puzzle: Table<'a, u8>,
    pub(super) solution: Table<'a, u8>,
    /// For each digit of the solution, its cell in each row.
    pub(super) cells_of: Table<'a, u8>,
    /// A cell of each orbit, in a random order.
    orbits: Table<'a, u8>,
}

/// Whether the solution stays unique after a clue is removed, as far as that is known without a
/// search.
pub(super) enum Without {
    Unique,
    Ambiguous,
    Unknown,
}

impl<'a> Draft<'a> {
    #[inline(always)]
    pub(super) fn new(grids: Grids<'a>, clues: &'a mut Clues) -> Result<Self, ErrorKind> {
        // There are no marks yet, so two tables of bytes take their place.
        let bytes = or_internal_error(bytemuck::try_cast_slice_mut(grids.marks).ok())?;
        let (cells_of, orbits) = or_internal_error(bytes.split_at_mut_checked(grids.grid.len()))?;
        Ok(Self {
            layout: grids.layout,
            clues,
            puzzle: Table::new(grids.grid),
            solution: Table::new(grids.solution),
            cells_of: Table::new(cells_of),
            orbits: Table::new(orbits),
        })
    }

    /// Fails if any lookup has been out of range.
    #[inline(always)]
    pub(super) fn check(&self) -> Result<(), ErrorKind> {
        let grids = self.puzzle.check().and(self.solution.check());
        grids.and(self.cells_of.check()).and(self.orbits.check())
    }

    /// The solution's digit in a cell.
    #[inline(always)]
    pub(super) fn truth(&self, cell: u8) -> Mark {
        Mark::new(cell, self.solution[cell].wrapping_sub(1))
    }

    /// Puts the orbits in a random order, and returns their number.
    #[inline(always)]
    pub(super) fn list_orbits(
        &mut self,
        symmetry: Symmetry,
        random: &mut Random,
    ) -> Result<u16, ErrorKind> {
        let (layout, mut count) = (self.layout, 0_u16);
        for cell in layout.cells() {
            if symmetry.orbit(layout, cell).all(|image| image >= cell) {
                self.orbits[count] = cell;
                count += 1;
            }
        }
        random.shuffle(or_internal_error(self.orbits.items.get_mut(..count.into()))?);
        Ok(count)
    }

    /// The first cell of the nth orbit that is still a clue.
    #[inline(always)]
    pub(super) fn first_clue(&self, symmetry: Symmetry, n: u16) -> Option<u8> {
        symmetry.orbit(self.layout, self.orbits[n]).find(|&cell| self.puzzle[cell] != 0)
    }

    /// Restores the clues of the nth orbit, and returns how many had been removed.
    #[inline(always)]
    pub(super) fn restore_orbit(&mut self, symmetry: Symmetry, n: u16) -> i16 {
        let mut count = 0;
        for cell in symmetry.orbit(self.layout, self.orbits[n]) {
            if self.puzzle[cell] == 0 {
                self.puzzle[cell] = self.solution[cell];
                self.clues.toggle(self.layout, self.truth(cell));
                count += 1;
            }
        }
        count
    }

    /// Removes a clue from a puzzle that has one solution.
    #[inline(always)]
    pub(super) fn remove(&mut self, cell: u8) -> Without {
        let (layout, clue) = (self.layout, self.truth(cell));
        self.puzzle[cell] = 0;
        self.clues.toggle(layout, clue);
        // A naked or a hidden single need not be a clue.
        let rivals = self.clues.allowed(layout, cell) & !clue.bit();
        if rivals == 0 {
            return Without::Unique;
        }
        let [in_box, in_row, in_column] = self.clues.other_slots(layout, clue);
        if (in_box == 0) | (in_row == 0) | (in_column == 0) {
            return Without::Unique;
        }
        // A swap needs each digit to fit the other's cell in this row.
        let (row, _) = layout.row_and_col(cell);
        let digit_if_open = |col| (in_row >> col & 1) << self.truth(layout.cell(row, col)).digit();
        let partners = rivals & (0..layout.side).fold(0, |digits, col| digits | digit_if_open(col));
        let cell_of = |digit, row| self.cells_of[layout.cell(digit, row)];
        if partners != 0 && self.clues.allow_swap(layout, clue, partners, cell_of) {
            return Without::Ambiguous;
        }
        Without::Unknown
    }
}
