//! One attempt at a puzzle: fill a grid, then remove each orbit of clues whose removal keeps the
//! solution unique.
//!
//! An orbit is a cell and its images under the symmetry. The puzzle has exactly one solution
//! throughout. After one clue is removed, any second solution must differ in that cell, so the
//! solver looks only for those. Only its yes-or-no answer is used, which is the same on every back
//! end, and most clues are decided without the solver.

use super::clues::Clues;
use super::draft::{Draft, Without};
use super::recipe::Recipe;
use crate::error::or_internal_error;
use crate::sudoku::grid_search::GridSearch;
use crate::sudoku::play::memory::Memory;
use crate::sudoku::play::technique::Level;
use crate::{ErrorKind, Outcome, Random, Search};

/// Above 9×9, the limit on the solver's steps for one clue. If the limit is reached, the clue
/// stays. 9×9 has no limit, which would make the puzzle depend on the back end; larger grids have
/// only one back end.
const PATIENCE: u64 = 200;

/// How far an attempt has come.
#[derive(Clone)]
#[repr(C)] // The clues go last, so that the rest is within reach of Thumb's short offsets.
pub(super) struct Attempt {
    task: Task,
    /// How many orbits are still to try. The last of them is the current one.
    orbits: u16,
    /// How many more clues may be removed. It can go negative, because an orbit is always finished
    /// once begun.
    spare: i16,
    clues: Clues,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    /// Fill this row of the solution.
    Fill(u8),
    /// Remove the next clue. An orbit is removed if each of its clues can be removed in turn.
    Remove,
    /// Give the solver the puzzle, with this digit banned from this cell.
    Load(u8, u8),
    Solve,
    /// Restore the clues of the current orbit.
    Restore,
    Done,
}

// The tasks are not inlined, so that their stack frames do not add up.
impl Attempt {
    pub(super) const FRESH: Self =
        Self { task: Task::Fill(0), orbits: 0, spare: 0, clues: Clues::NONE };

    /// Spends some or all of the budget, and returns whether the attempt is over.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        memory: &mut impl Memory,
        recipe: &Recipe,
        random: &mut Random,
        budget: &mut u32,
    ) -> Result<bool, ErrorKind> {
        while *budget > 0 {
            self.task = match self.task {
                Task::Fill(row) => {
                    *budget -= 1;
                    self.fill(memory, row, recipe, random)?
                }
                Task::Remove | Task::Restore => self.remove_clues(memory, recipe, budget)?,
                Task::Load(cell, digit) => {
                    let (grids, solver) = memory.with_solver()?;
                    or_internal_error(
                        solver.load(grids.grid, Some((cell, digit))).then_some(Task::Solve),
                    )?
                }
                Task::Solve => seek_second_solution(memory, budget)?,
                Task::Done => return Ok(true),
            };
        }
        Ok(false)
    }

    #[inline(never)]
    fn fill(
        &mut self,
        memory: &mut impl Memory,
        row: u8,
        recipe: &Recipe,
        random: &mut Random,
    ) -> Result<Task, ErrorKind> {
        let mut draft = Draft::new(memory.with_solver()?.0, &mut self.clues)?;
        if row < draft.layout.side {
            let next = draft.fill_row(row, random);
            return draft.check().map(|()| Task::Fill(next));
        }
        draft.finish_grid(random);
        self.orbits = draft.list_orbits(recipe.symmetry, random)?;
        // A beginner wants plenty of clues as well as simple steps: 36 or so, on a 9×9 grid.
        let cells = draft.layout.shape.cells() as i16;
        self.spare = if recipe.level == Some(Level::Easy) { cells * 9 / 16 } else { cells };
        draft.check().map(|()| Task::Remove)
    }

    /// Removes clues, one per step, until one needs the solver to decide it.
    #[inline(never)]
    fn remove_clues(
        &mut self,
        memory: &mut impl Memory,
        &Recipe { symmetry, .. }: &Recipe,
        budget: &mut u32,
    ) -> Result<Task, ErrorKind> {
        let mut draft = Draft::new(memory.with_solver()?.0, &mut self.clues)?;
        let mut task = self.task;
        while *budget > 0 && matches!(task, Task::Remove | Task::Restore) {
            let Some(current) = self.orbits.checked_sub(1) else {
                task = Task::Done;
                break;
            };
            if task == Task::Restore {
                self.spare += draft.restore_orbit(symmetry, current);
                (self.orbits, task) = (current, Task::Remove);
            } else if let Some(cell) = draft.first_clue(symmetry, current) {
                (*budget, self.spare) = (*budget - 1, self.spare - 1);
                task = match draft.remove(cell) {
                    Without::Unique => Task::Remove,
                    Without::Ambiguous => Task::Restore,
                    Without::Unknown => Task::Load(cell, draft.solution[cell]),
                };
            } else {
                self.orbits = if self.spare > 0 { current } else { 0 };
            }
        }
        draft.check().map(|()| task)
    }
}

#[inline(always)]
fn seek_second_solution(memory: &mut impl Memory, budget: &mut u32) -> Result<Task, ErrorKind> {
    let (grids, solver) = memory.with_solver()?;
    let patience = if grids.layout.side > 9 { PATIENCE } else { u64::MAX };
    let before = solver.stats().steps;
    let outcome = solver.run((patience - before).min((*budget).into()) as u32)?;
    let after = solver.stats().steps;
    *budget -= (after - before) as u32;
    Ok(match outcome {
        Outcome::Exhausted => Task::Remove,
        Outcome::Paused if after < patience => Task::Solve,
        _ => Task::Restore,
    })
}
