//! The hints that correct a player's mistakes. They come before all other hints.

use super::position::Position;
use crate::sudoku::play::Technique;
use crate::sudoku::play::hint::{Area, Focus};
use crate::sudoku::play::layout::Mark;
use crate::sudoku::play::marks::write_allowed;

impl Position<'_> {
    /// Erases the entries that are not the solution's.
    #[inline(never)]
    pub(crate) fn erase_wrong_entries(&mut self, grid: &mut [u8]) {
        self.begin_hint();
        for (cell, entry) in self.layout.cells().zip(grid) {
            if *entry != 0 && *entry != self.solution[cell] {
                self.add_effect(Mark::new(cell, *entry - 1));
                *entry = 0;
            }
        }
        self.conclude_if_any(Technique::WrongEntries);
    }

    /// Checks the player's marks. A blank with no marks gets every candidate that the grid allows.
    /// So does a blank that lacks its correct digit, and that is reported as a hint. Restoring only
    /// the correct digit would reveal it.
    #[inline(never)]
    pub(crate) fn restore_wrong_marks(&mut self, grid: &[u8]) {
        write_allowed(self.layout.shape, grid, self.effects.items);
        for cell in self.layout.cells() {
            let (allowed, marked) = (self.effects[cell], self.marks[cell]);
            let right = marked & self.truth(cell).bit() != 0;
            self.marks[cell] = if right { allowed & marked } else { allowed };
            self.effects[cell] = if right || marked == 0 { 0 } else { allowed & !marked };
        }
        self.index_marks();
        self.conclude_if_any(Technique::WrongMarks);
    }

    fn conclude_if_any(&mut self, technique: Technique) {
        if self.effects.items.iter().any(|&effects| effects != 0) {
            self.conclude(technique, Focus { area: Area::Grid, digit: None });
        }
    }
}
