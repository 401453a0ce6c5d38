//! New puzzles.
//!
//! When a level is requested, each attempt is graded by following its hints. Whenever the next hint
//! would exceed that level, a clue is restored in a cell that is still blank, and grading starts
//! again. An attempt is therefore never too hard, and is repeated only if it is too easy.

mod attempt;
mod clues;
mod draft;
mod fill;
mod recipe;

pub use recipe::{Recipe, Symmetry};

use super::deduce::{HintProgress, Position};
use super::memory::{FixedSize, Memory, owner};
use super::technique::Level;
use crate::error::or_internal_error;
use crate::index::{at, at_mut};
use crate::random::mix;
use crate::sudoku::{Boxes, Size};
use crate::{Backend, ErrorKind, Outcome, Random, Search, Solve, Stats};
use attempt::Attempt;

/// The limit on attempts. A 9×9 level takes about ten, or two hundred with full symmetry.
const MOST_ATTEMPTS: u16 = 1024;

/// Makes a puzzle with exactly one solution from a [`Recipe`].
///
/// It is a [`Search`] with one solution, the puzzle. If 1,024 attempts all fall short of the
/// requested level, it returns the hardest of them, so check [`level`](Self::level). For example, a
/// 4×4 grid has no hard puzzles.
///
/// ```
/// use tryback::sudoku::play::{Generator, Level, Recipe};
/// use tryback::{Outcome, prelude::*};
///
/// let mut generator = Generator::<2, 3>::new();
/// generator.start(Recipe { seed: 2027, level: Some(Level::Easy), ..Recipe::default() });
/// while generator.run(100)? == Outcome::Paused {
///     // Draw a frame.
/// }
/// assert_eq!(generator.puzzle().map(<[u8]>::len), Some(36));
/// assert_eq!(generator.level(), Some(Level::Easy));
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone)]
pub struct Generator<const BOX_ROWS: usize, const BOX_COLS: usize>(
    GeneratorIn<FixedSize<BOX_ROWS, BOX_COLS>>,
)
where
    Boxes<BOX_ROWS, BOX_COLS>: Size;

impl<const R: usize, const C: usize> Generator<R, C>
where
    Boxes<R, C>: Size,
{
    /// A generator with no recipe yet.
    #[inline(always)]
    pub const fn new() -> Self {
        Self(GeneratorIn::new(FixedSize::new()))
    }

    /// Forces the solver's back end. No puzzle depends on it.
    pub fn set_backend(&mut self, backend: Backend) {
        self.0.memory.set_backend(backend);
    }

    /// Starts afresh on a recipe.
    pub const fn start(&mut self, recipe: Recipe) {
        self.0.start(recipe);
    }

    /// The puzzle, once it is made.
    pub fn puzzle(&self) -> Option<&[u8]> {
        Some(self.0.game()?.puzzle)
    }

    /// The solution of that puzzle.
    pub fn answer(&self) -> Option<&[u8]> {
        Some(self.0.game()?.answer)
    }

    /// The level of that puzzle, if the recipe has one. It is never above the recipe's.
    pub fn level(&self) -> Option<Level> {
        self.0.game()?.level
    }
}

owner!(Generator);

impl<const R: usize, const C: usize> Solve for Generator<R, C>
where
    Boxes<R, C>: Size,
{
    /// The puzzle, as an array.
    type Solution = <Boxes<R, C> as Size>::Grid;

    fn solution(&self) -> Option<Self::Solution> {
        let mut grid = Boxes::<R, C>::BLANK;
        grid.as_mut().iter_mut().zip(self.puzzle()?).for_each(|(to, &from)| *to = from);
        Some(grid)
    }
}

/// What the generator has made.
pub(crate) struct Game<'a> {
    pub(crate) puzzle: &'a [u8],
    pub(crate) answer: &'a [u8],
    pub(crate) level: Option<Level>,
}

/// [`Generator`] in any memory.
#[derive(Clone)]
#[repr(C)] // The largest go last, so that the rest is within reach of Thumb's short offsets.
pub(crate) struct GeneratorIn<M> {
    plan: Plan,
    stage: GeneratorStage,
    memory: M,
}

#[derive(Clone)]
enum GeneratorStage {
    /// The next attempt is due.
    Starting,
    Attempting(Attempt),
    /// The puzzle is new, or has been given a clue back.
    Changed,
    Grading(HintProgress),
    Made,
    Failed(ErrorKind),
}

/// What lasts from one attempt to the next.
#[derive(Clone)]
struct Plan {
    recipe: Recipe,
    attempt: u16,
    /// The number and the level of the first of the hardest attempts so far. Regenerating that
    /// puzzle takes less memory than storing it.
    best: Option<(u16, Level)>,
    random: Random,
    steps: u64,
}

impl Plan {
    const fn new(recipe: Recipe) -> Self {
        Self { recipe, attempt: 0, best: None, random: Random::new(0), steps: 0 }
    }

    /// Records the level that an attempt has reached, and returns whether to accept that attempt.
    fn settles_for(&mut self, reached: Level) -> bool {
        let again = self.best.is_some_and(|(attempt, _)| attempt == self.attempt);
        let best =
            self.best.filter(|&(_, best)| best >= reached).unwrap_or((self.attempt, reached));
        self.best = Some(best);
        self.attempt = if self.attempt + 1 < MOST_ATTEMPTS { self.attempt + 1 } else { best.0 };
        again || Some(reached) == self.recipe.level
    }
}

impl<M: Memory> GeneratorIn<M> {
    #[inline(always)]
    pub(crate) const fn new(memory: M) -> Self {
        let plan = Plan::new(Recipe { seed: 0, symmetry: Symmetry::None, level: None });
        Self { plan, stage: GeneratorStage::Failed(ErrorKind::OutOfOrder), memory }
    }

    pub(crate) const fn start(&mut self, recipe: Recipe) {
        self.plan = Plan::new(recipe);
        self.stage = GeneratorStage::Starting;
    }

    pub(crate) fn game(&self) -> Option<Game<'_>> {
        let (view, level) = (self.memory.view(), self.plan.best.map(|(_, level)| level));
        matches!(self.stage, GeneratorStage::Made).then_some(Game {
            puzzle: view.grid,
            answer: view.solution,
            level,
        })
    }

    fn advance(&mut self, budget: &mut u32) -> Result<Outcome, ErrorKind> {
        while *budget > 0 {
            match self.stage {
                GeneratorStage::Starting => self.begin_attempt(),
                GeneratorStage::Attempting(_) => self.attempt(budget)?,
                GeneratorStage::Changed | GeneratorStage::Grading(_) => self.grade(budget)?,
                GeneratorStage::Made => return Ok(Outcome::Exhausted),
                GeneratorStage::Failed(kind) => return Err(kind),
            }
            if let GeneratorStage::Made = self.stage {
                return Ok(Outcome::Solution);
            }
        }
        Ok(Outcome::Paused)
    }

    #[inline(never)]
    fn begin_attempt(&mut self) {
        let Plan { recipe, attempt, .. } = self.plan;
        self.plan.random = Random::new(mix(mix(recipe.seed).wrapping_add(attempt.into())));
        self.stage = const { GeneratorStage::Attempting(Attempt::FRESH) };
    }

    #[inline(never)]
    fn attempt(&mut self, budget: &mut u32) -> Result<(), ErrorKind> {
        let GeneratorStage::Attempting(attempt) = &mut self.stage else {
            return or_internal_error(None);
        };
        let Plan { recipe, random, .. } = &mut self.plan;
        if attempt.run(&mut self.memory, recipe, random, budget)? {
            self.stage =
                if recipe.level.is_some() { GeneratorStage::Changed } else { GeneratorStage::Made };
        }
        Ok(())
    }

    #[inline(never)]
    fn grade(&mut self, budget: &mut u32) -> Result<(), ErrorKind> {
        let changed = matches!(self.stage, GeneratorStage::Changed);
        if changed {
            self.stage = const { GeneratorStage::Grading(HintProgress::FRESH) };
        }
        let GeneratorStage::Grading(progress) = &mut self.stage else {
            return or_internal_error(None);
        };
        let level = or_internal_error(self.plan.recipe.level)?;
        let verdict = Position::with(self.memory.with_scratch()?, progress, |position, puzzle| {
            if changed {
                position.start(puzzle);
            }
            follow_hints(position, level, budget)
        })?;
        match verdict {
            Verdict::Undecided => {}
            Verdict::Reached(level) if self.plan.settles_for(level) => {
                self.stage = GeneratorStage::Made
            }
            Verdict::Reached(_) => self.stage = GeneratorStage::Starting,
            Verdict::TooHard => self.restore_clue()?,
        }
        Ok(())
    }

    /// Restores the clue in a cell that the hints have left blank, and in its symmetric images.
    #[inline(never)]
    fn restore_clue(&mut self) -> Result<(), ErrorKind> {
        let (grids, _) = self.memory.with_scratch()?;
        let blanks = || grids.marks.iter().enumerate().filter(|&(_, &marks)| marks != 0);
        let (cell, _) = or_internal_error(
            blanks().nth(self.plan.random.below(blanks().count() as u32) as usize),
        )?;
        for image in self.plan.recipe.symmetry.orbit(grids.layout, cell as u8).map(u32::from) {
            *at_mut(grids.grid, image)? = at(grids.solution, image)?;
        }
        self.stage = GeneratorStage::Changed;
        Ok(())
    }
}

/// The result of grading a puzzle that must not exceed some level.
enum Verdict {
    Undecided,
    Reached(Level),
    TooHard,
}

/// Follows the hints for as long as they keep to a level. It is not generic, so that all sizes
/// share it.
fn follow_hints(position: &mut Position, highest: Level, budget: &mut u32) -> Verdict {
    while let Some(left) = budget.checked_sub(1) {
        *budget = left;
        if position.step().is_break() {
            return Verdict::Reached(position.progress().hardest.level());
        }
        match position.next_technique().level() {
            needed if needed > highest => return Verdict::TooHard,
            // No hint can make it harder, and these are the slowest to find.
            Level::Extreme => return Verdict::Reached(Level::Extreme),
            _ => {}
        }
    }
    Verdict::Undecided
}

impl<M: Memory> Search for GeneratorIn<M> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        let mut left = budget;
        let outcome = self.advance(&mut left);
        self.plan.steps += u64::from(budget - left);
        outcome.inspect_err(|&kind| self.stage = GeneratorStage::Failed(kind))
    }

    fn stats(&self) -> Stats {
        let solutions = matches!(self.stage, GeneratorStage::Made).into();
        Stats { steps: self.plan.steps, dead_ends: 0, solutions }
    }
}
