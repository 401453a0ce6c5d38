//! A problem with its own stack.

use super::{Backtrack, Cursor, Driver, Level, Outcome, Plain, Problem, Search, Solve, Stats};
use crate::ErrorKind;
use arrayvec::ArrayVec;
use heapless::{Vec, VecView};

/// The search of a [`Problem`], to at most `DEPTH` moves. A deeper path is
/// [`ErrorKind::WorkspaceFull`].
#[derive(Clone)]
#[repr(C)] // The stack goes last, so that the rest is within reach of Thumb's short offsets.
pub struct Backtracker<P: Problem, const DEPTH: usize> {
    cursor: Cursor<P::Frame>,
    problem: P,
    stack: Vec<Level<P::Frame, P::Move>, DEPTH>,
}

impl<P: Problem, const DEPTH: usize> Backtracker<P, DEPTH> {
    /// A search that has not begun.
    pub const fn new(problem: P) -> Self {
        Self { cursor: Cursor::new(), problem, stack: Vec::new() }
    }

    /// Begins a new search in place, without moving the stack.
    pub fn restart(&mut self, problem: P) {
        (self.cursor, self.problem) = (Cursor::new(), problem);
        self.stack.clear();
    }

    /// The problem, with the moves in play applied.
    pub const fn problem(&self) -> &P {
        &self.problem
    }

    /// The problem, to set up in place before the first step.
    pub(crate) const fn problem_mut(&mut self) -> &mut P {
        &mut self.problem
    }

    /// The moves of the solution at which the search has just stopped, if it has.
    pub fn moves(&self) -> Option<impl ExactSizeIterator<Item = P::Move> + DoubleEndedIterator> {
        Some(self.levels()?.iter().map(|level| level.mv))
    }

    /// The same, in a type that does not depend on `DEPTH`.
    pub(crate) fn levels(&self) -> Option<&[Level<P::Frame, P::Move>]> {
        self.cursor.at_solution().then_some(&self.stack)
    }

    #[inline(always)]
    fn drive(
        &mut self,
        with: &mut impl Driver<P::Move>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        /// Knows no `DEPTH`, so that every depth shares one copy of the loop.
        #[inline(never)]
        fn on_view<P: Problem>(
            driver: &mut impl Driver<P::Move>,
            problem: &mut P,
            stack: &mut VecView<Level<P::Frame, P::Move>>,
            cursor: &mut Cursor<P::Frame>,
            budget: u32,
        ) -> Result<Outcome, ErrorKind> {
            driver.drive(problem, stack, cursor, budget)
        }
        on_view(with, &mut self.problem, &mut self.stack, &mut self.cursor, budget)
    }
}

impl<P: Problem, const DEPTH: usize> Search for Backtracker<P, DEPTH> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.drive(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        self.cursor.stats()
    }
}

impl<P: Problem, const DEPTH: usize> Solve for Backtracker<P, DEPTH> {
    type Solution = ArrayVec<P::Move, DEPTH>;

    fn solution(&self) -> Option<Self::Solution> {
        self.moves().map(|moves| moves.take(DEPTH).collect())
    }
}

impl<P: Problem<Move: PartialEq>, const DEPTH: usize> Backtrack for Backtracker<P, DEPTH> {
    type Move = P::Move;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<P::Move>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        self.drive(driver, budget)
    }
}
