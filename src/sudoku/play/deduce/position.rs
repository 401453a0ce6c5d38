//! The pencil marks that the techniques read, and the hint that they write.

use super::progress::HintProgress;
use crate::ErrorKind;
use crate::error::or_internal_error;
use crate::sudoku::play::hint::Hint;
use crate::sudoku::play::layout::{Choice, KINDS, Layout, Mark};
use crate::sudoku::play::memory::{Grids, View};
use crate::sudoku::play::sets::{Digits, only};
use crate::sudoku::play::table::Table;

/// A game in progress, borrowed for one call. It has no const parameters, so that all sizes share
/// one copy of the techniques.
pub(crate) struct Position<'a> {
    pub(super) layout: Layout,
    pub(super) progress: &'a mut HintProgress,
    /// Each cell's pencil marks. A filled cell has none, and a blank always has its solution's
    /// digit.
    pub(super) marks: Table<'a, Digits>,
    /// The same marks by house: for each house and digit, the slots where it is marked.
    pub(super) slots: Table<'a, u16>,
    /// For each cell, the digits that the current hint changes, or that a chain has ruled out.
    pub(super) effects: Table<'a, Digits>,
    /// The reasons of the current hint. `progress` holds their count.
    pub(super) reasons: Table<'a, u16>,
    pub(super) solution: Table<'a, u8>,
}

impl HintProgress {
    /// The hint that the latest step has found, if it has.
    pub(crate) fn hint<'a>(&self, view: &View<'a>) -> Option<Hint<'a>> {
        let (technique, focus) = self.found?;
        let (effects, rest) = view.scratch.split_at_checked(view.marks.len())?;
        let reasons = rest.get(..self.reasons.into())?;
        let View { layout, grid, marks, .. } = *view;
        Some(Hint { layout, technique, focus, reasons, effects, grid, marks })
    }
}

impl Position<'_> {
    /// Runs `work` on the position in some memory, and also passes it the grid.
    #[inline(always)]
    pub(crate) fn with<T>(
        (Grids { layout, grid, solution, marks }, scratch): (Grids, &mut [u16]),
        progress: &mut HintProgress,
        work: impl FnOnce(&mut Position, &mut [u8]) -> T,
    ) -> Result<T, ErrorKind> {
        let (effects, rest) = or_internal_error(scratch.split_at_mut_checked(marks.len()))?;
        let (reasons, slots) = or_internal_error(rest.split_at_mut_checked(marks.len()))?;
        let mut it = Position {
            layout,
            progress,
            marks: Table::new(marks),
            slots: Table::new(slots),
            effects: Table::new(effects),
            reasons: Table::new(reasons),
            solution: Table::new(solution),
        };
        let result = work(&mut it, grid);
        it.marks.check().and(it.slots.check()).and(it.effects.check())?;
        it.reasons.check().and(it.solution.check()).map(|()| result)
    }

    /// The cells that are still to fill.
    pub(crate) fn blanks(&self) -> impl Iterator<Item = u8> {
        let cells = self.marks.items.iter().enumerate();
        cells.filter(|&(_, &marks)| marks != 0).map(|(cell, _)| cell as u8)
    }

    /// Writes the digits of the cells that are filled.
    pub(crate) fn write_grid(&self, grid: &mut [u8]) {
        for ((cell, &digit), &marks) in
            grid.iter_mut().zip(&*self.solution.items).zip(&*self.marks.items)
        {
            *cell = if marks == 0 { digit } else { 0 };
        }
    }

    /// The solution's digit in a cell.
    #[inline(always)]
    pub(super) fn truth(&self, cell: u8) -> Mark {
        Mark::new(cell, self.solution[cell].wrapping_sub(1))
    }

    #[inline(always)]
    fn slots_index(&self, house: u8, digit: u8) -> usize {
        usize::from(house) * usize::from(self.layout.side) + usize::from(digit)
    }

    /// The options that a choice still has.
    #[inline(always)]
    pub(super) fn options(&self, choice: Choice) -> u16 {
        match choice {
            Choice::Digit { cell } => self.marks[cell],
            Choice::Slot { house, digit } => self.slots[self.slots_index(house, digit)],
        }
    }

    /// Those options, as marks.
    #[inline(always)]
    pub(super) fn marks_of(&self, choice: Choice) -> impl Iterator<Item = Mark> + use<> {
        self.layout.marks(choice, self.options(choice))
    }

    /// Adds a mark to `slots`, or removes it.
    #[inline(always)]
    fn toggle_slots(&mut self, mark: Mark) {
        let (houses, slots) = (self.layout.houses(mark.cell()), self.layout.slots(mark.cell()));
        for (house, slot) in houses.into_iter().zip(slots) {
            let index = self.slots_index(house, mark.digit());
            self.slots[index] ^= only(slot);
        }
    }

    /// Computes `slots` from the marks.
    #[inline(never)]
    pub(super) fn index_marks(&mut self) {
        self.slots.items.fill(0);
        for cell in self.layout.cells() {
            Mark::each(cell, self.marks[cell]).for_each(|mark| self.toggle_slots(mark));
        }
    }

    /// Removes a mark.
    #[inline(never)]
    pub(super) fn unmark(&mut self, mark: Mark) {
        self.marks[mark.cell()] ^= mark.bit();
        self.toggle_slots(mark);
        self.progress.tried.after_unmarking(self.layout, mark);
    }

    /// Fills a cell, which removes its marks and those of its digit in its houses.
    pub(super) fn place(&mut self, placed: Mark) {
        for kind in KINDS {
            self.marks_of(self.layout.choice(placed, kind)).for_each(|mark| self.unmark(mark));
        }
        self.progress.tried.after_placing(self.layout, placed);
    }

    /// Starts a hint, with no reasons and no effects.
    pub(super) fn begin_hint(&mut self) {
        self.progress.reasons = 0;
        self.effects.items.fill(0);
    }

    #[inline(always)]
    pub(super) fn add_reason(&mut self, reason: Mark) {
        self.reasons[self.progress.reasons] = reason.0;
        self.progress.reasons += 1;
    }

    #[inline(always)]
    pub(super) fn add_effect(&mut self, effect: Mark) {
        self.effects[effect.cell()] |= effect.bit();
    }

    /// Adds an effect to a hint that eliminates, and applies it.
    pub(super) fn eliminate(&mut self, mark: Mark) {
        self.add_effect(mark);
        self.unmark(mark);
    }
}
