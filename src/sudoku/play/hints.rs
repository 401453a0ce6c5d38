//! Hints and grades.

use super::deduce::{HintProgress, Position};
use super::hint::Hint;
use super::memory::{FixedSize, Grids, Memory, owner};
use super::sets::{Digits, below};
use super::technique::Grade;
use crate::error::or_internal_error;
use crate::index::at_mut;
use crate::sudoku::grid_search::GridSearch;
use crate::sudoku::{Boxes, Size};
use crate::{Backend, Error, ErrorKind, Outcome, Search, Stats};

/// The hints that lead from a position to the solution, the easiest first each time.
///
/// It is a [`Search`] whose solutions are hints. Each hint is applied as it is found, so running
/// again returns the next one, until the grid is full and the search is exhausted. The player's mistakes
/// come first. For a player who keeps no pencil marks, use [`NextDigit`](super::NextDigit).
///
/// The first steps solve the puzzle. If the puzzle has no solution, the search fails with
/// [`ErrorKind::Conflict`], and if it has several, with [`ErrorKind::Ambiguous`].
///
/// ```
/// use tryback::sudoku::{parse, play::{Action, Hints, Technique}};
/// use tryback::{Cell, prelude::*};
///
/// let mut hints = Hints::<2, 2>::new();
/// hints.load(&parse::<16>("1..4 ..1. .3.. 4..3")?)?;
/// hints.set_entries(&parse::<16>(".3.. ...2 .... ..1.")?)?;
///
/// assert!(hints.next_solution()?);
/// let hint = hints.hint().unwrap();
/// assert_eq!((hint.technique(), hint.action()), (Technique::WrongEntries, Action::Erase));
/// assert!(hint.effects().map(|wrong| wrong.cell()).eq([Cell::new(0, 1), Cell::new(3, 2)]));
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone)]
pub struct Hints<const BOX_ROWS: usize, const BOX_COLS: usize>(
    HintsIn<FixedSize<BOX_ROWS, BOX_COLS>>,
)
where
    Boxes<BOX_ROWS, BOX_COLS>: Size;

impl<const R: usize, const C: usize> Hints<R, C>
where
    Boxes<R, C>: Size,
{
    /// Hints with no puzzle yet.
    #[inline(always)]
    pub const fn new() -> Self {
        Self(HintsIn::new(FixedSize::new()))
    }

    /// Forces the solver's back end, from the next [`load`](Self::load) on. No hint depends on it.
    pub fn set_backend(&mut self, backend: Backend) {
        self.0.memory.set_backend(backend);
    }

    /// Starts again with a puzzle's clues, which must pass
    /// [`Shape::check`](crate::sudoku::Shape::check).
    pub fn load(&mut self, clues: &[u8]) -> Result<(), Error> {
        self.0.load(clues)
    }

    /// Adds the player's digits, right or wrong, before the first step. They may repeat the clues.
    pub fn set_entries(&mut self, entries: &[u8]) -> Result<(), Error> {
        self.0.set_entries(entries)
    }

    /// Sets the player's pencil marks, before the first step.
    ///
    /// A blank with no marks is treated as having all of them. Marks that a digit in the grid rules out
    /// are ignored, so the player need not remove them.
    pub fn set_marks(&mut self, marks: &[Digits]) -> Result<(), Error> {
        self.0.set_marks(marks)
    }

    /// The hint at which [`run`](Search::run) has just stopped, if it has.
    pub fn hint(&self) -> Option<Hint<'_>> {
        self.0.hint()
    }

    /// The grid after applying all hints so far.
    pub fn grid(&self) -> &[u8] {
        self.0.grid_and_marks().0
    }

    /// The marks after applying all hints so far. Until the entries have been checked, they are
    /// the marks that the player supplied.
    pub fn marks(&self) -> &[Digits] {
        self.0.grid_and_marks().1
    }

    /// The grade of the hardest hint, once the search is exhausted.
    pub fn grade(&self) -> Option<Grade> {
        self.0.grade()
    }

    /// Follows the hints to the end, however long that takes, and returns the grade.
    pub fn finish(&mut self) -> Result<Grade, ErrorKind> {
        while self.next_solution()? {}
        or_internal_error(self.grade())
    }
}

owner!(Hints);

/// [`Hints`] in any memory.
#[derive(Clone)]
#[repr(C)] // The memory goes last, so that the rest is within reach of Thumb's short offsets.
pub(crate) struct HintsIn<M> {
    stats: Stats,
    stage: HintStage,
    progress: HintProgress,
    pub(super) memory: M,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HintStage {
    Solving,
    /// The solver is looking for a second solution.
    Proving,
    CheckingEntries,
    CheckingMarks,
    Hinting,
    Finished,
    Failed(ErrorKind),
}

impl<M: Memory> HintsIn<M> {
    #[inline(always)]
    pub(crate) const fn new(memory: M) -> Self {
        let stage = HintStage::Failed(ErrorKind::OutOfOrder);
        Self { stats: Stats::new(), stage, progress: HintProgress::FRESH, memory }
    }

    pub(crate) fn load(&mut self, clues: &[u8]) -> Result<(), Error> {
        (self.stats, self.stage, self.progress) =
            (Stats::new(), HintStage::Solving, HintProgress::FRESH);
        let (Grids { layout, grid, marks, .. }, solver) = self.memory.with_solver()?;
        let verdict = layout.shape.verdict(solver.load(clues, None), clues);
        verdict.inspect_err(|error| self.stage = HintStage::Failed(error.kind()))?;
        marks.fill(0);
        grid.iter_mut().zip(clues).for_each(|(to, &clue)| *to = clue);
        Ok(())
    }

    /// The grids, if no step has been taken since the puzzle was loaded.
    #[inline(always)]
    fn before_first_step(&mut self) -> Result<Grids<'_>, ErrorKind> {
        if self.stage != HintStage::Solving || self.stats.steps != 0 {
            return Err(ErrorKind::OutOfOrder);
        }
        Ok(self.memory.with_solver()?.0)
    }

    pub(crate) fn set_entries(&mut self, entries: &[u8]) -> Result<(), Error> {
        let Grids { layout, grid, .. } = self.before_first_step()?;
        layout.shape.check_digits(entries)?;
        for (((row, col), clue), &entry) in layout.shape.places(grid).zip(entries) {
            if clue != 0 && entry != 0 && entry != clue {
                let values = [row as u32, col as u32, clue.into(), entry.into()];
                let template = "(#,#) already holds #, not #";
                return Err(Error::new(ErrorKind::Conflict, template, values));
            }
        }
        grid.iter_mut().zip(entries).for_each(|(to, &entry)| *to |= entry);
        Ok(())
    }

    pub(crate) fn set_marks(&mut self, given: &[Digits]) -> Result<(), Error> {
        let Grids { layout, marks, .. } = self.before_first_step()?;
        layout.shape.check_length(given.len())?;
        if let Some(cell) = given.iter().position(|marks| marks & !below(layout.side) != 0) {
            let (row, col) = layout.row_and_col(cell as u8);
            let values = [row, col, layout.side].map(u32::from);
            return Err(Error::new(ErrorKind::OutOfRange, "(#,#) has a mark above #", values));
        }
        marks.iter_mut().zip(given).for_each(|(to, &from)| *to = from);
        Ok(())
    }

    pub(crate) fn hint(&self) -> Option<Hint<'_>> {
        self.progress.hint(&self.memory.view())
    }

    pub(crate) fn grid_and_marks(&self) -> (&[u8], &[Digits]) {
        let view = self.memory.view();
        (view.grid, view.marks)
    }

    pub(crate) fn grade(&self) -> Option<Grade> {
        (self.stage == HintStage::Finished).then_some(self.progress.hardest)
    }

    /// The grade of the hardest hint so far.
    pub(super) fn hardest(&self) -> Grade {
        self.progress.hardest
    }

    /// Hides the latest hint: it stays applied, but is not counted or graded. `hardest` is the
    /// grade from before that hint.
    pub(super) fn withhold(&mut self, hardest: Grade) {
        (self.progress.found, self.progress.hardest) = (None, hardest);
        self.stats.solutions -= 1;
    }

    /// Empties a cell that a hint has filled, and starts again with all the marks that the grid allows.
    pub(super) fn restart_without(&mut self, cell: u8) -> Result<(), ErrorKind> {
        let (Grids { grid, marks, .. }, _) = self.memory.with_scratch()?;
        *at_mut(grid, cell.into())? = 0;
        marks.fill(0);
        (self.stage, self.progress) = (HintStage::CheckingMarks, HintProgress::FRESH);
        Ok(())
    }

    /// Makes the latest hint the last.
    pub(super) fn stop(&mut self) {
        self.stage = HintStage::Finished;
    }

    fn advance(&mut self, budget: &mut u32) -> Result<Outcome, ErrorKind> {
        while *budget > 0 {
            match self.stage {
                HintStage::Solving | HintStage::Proving => self.stage = self.solve(budget)?,
                HintStage::Failed(kind) => return Err(kind),
                _ => return self.deduce(budget),
            }
        }
        Ok(Outcome::Paused)
    }

    #[inline(never)]
    fn solve(&mut self, budget: &mut u32) -> Result<HintStage, ErrorKind> {
        let (grids, solver) = self.memory.with_solver()?;
        let before = solver.stats().steps;
        let outcome = solver.run(*budget)?;
        *budget -= (solver.stats().steps - before) as u32;
        match (outcome, self.stage) {
            (Outcome::Paused, stage) => Ok(stage),
            (Outcome::Solution, HintStage::Solving) => {
                or_internal_error(solver.write_solution(grids.solution))
                    .map(|()| HintStage::Proving)
            }
            (Outcome::Solution, _) => Err(ErrorKind::Ambiguous),
            (Outcome::Exhausted, HintStage::Solving) => Err(ErrorKind::Conflict),
            (Outcome::Exhausted, _) => Ok(HintStage::CheckingEntries),
        }
    }

    #[inline(never)]
    fn deduce(&mut self, budget: &mut u32) -> Result<Outcome, ErrorKind> {
        self.progress.found = None;
        Position::with(self.memory.with_scratch()?, &mut self.progress, |position, grid| {
            next_hint(position, grid, &mut self.stage, budget)
        })
    }
}

/// Runs until the next hint. It is not generic, so that all sizes share it.
fn next_hint(
    position: &mut Position,
    grid: &mut [u8],
    stage: &mut HintStage,
    budget: &mut u32,
) -> Outcome {
    while *stage != HintStage::Finished {
        let Some(left) = budget.checked_sub(1) else { return Outcome::Paused };
        *budget = left;
        *stage = match *stage {
            HintStage::CheckingEntries => {
                position.erase_wrong_entries(grid);
                HintStage::CheckingMarks
            }
            HintStage::CheckingMarks => {
                position.restore_wrong_marks(grid);
                HintStage::Hinting
            }
            _ if position.step().is_break() => HintStage::Finished,
            _ => HintStage::Hinting,
        };
        if position.progress().found.is_some() {
            // Until the marks have been checked, they do not show which cells are filled.
            if *stage == HintStage::Hinting {
                position.write_grid(grid);
            }
            return Outcome::Solution;
        }
    }
    Outcome::Exhausted
}

impl<M: Memory> Search for HintsIn<M> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        let mut left = budget;
        let outcome = self.advance(&mut left);
        self.stats.steps += u64::from(budget - left);
        self.stats.solutions += u64::from(outcome == Ok(Outcome::Solution));
        outcome.inspect_err(|&kind| {
            (self.stage, self.progress.found) = (HintStage::Failed(kind), None)
        })
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}
