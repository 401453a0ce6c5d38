//! A problem together with a fixed-size stack.

use super::{
    Backtrack, Driver, Outcome, Plain, Problem, Search, SearchState, Solve, StackEntry, Stats,
};
use crate::ErrorKind;
use arrayvec::ArrayVec;
use heapless::{Vec, VecView};

/// A depth-first search of a [`Problem`], at most `DEPTH` moves deep. If it has to go deeper, it
/// fails with [`ErrorKind::WorkspaceFull`].
#[derive(Clone)]
#[repr(C)] // The stack goes last, so that the rest is within reach of Thumb's short offsets.
pub struct Backtracker<P: Problem, const DEPTH: usize> {
    state: SearchState<P::Frame>,
    problem: P,
    stack: Vec<StackEntry<P::Frame, P::Move>, DEPTH>,
}

impl<P: Problem, const DEPTH: usize> Backtracker<P, DEPTH> {
    /// Creates a search of `problem`.
    pub const fn new(problem: P) -> Self {
        Self { state: SearchState::new(), problem, stack: Vec::new() }
    }

    /// Starts a new search in place, which avoids copying the stack.
    pub fn restart(&mut self, problem: P) {
        (self.state, self.problem) = (SearchState::new(), problem);
        self.stack.clear();
    }

    /// The problem, with the moves on the current path applied.
    pub const fn problem(&self) -> &P {
        &self.problem
    }

    /// The problem, for a setter to change, or `None` if the search has started. See
    /// [`SearchState::accepts_setting`].
    pub(crate) const fn settings(&mut self) -> Option<&mut P> {
        if self.state.accepts_setting() { Some(&mut self.problem) } else { None }
    }

    /// The problem, to set up in place before the first step.
    pub(crate) const fn problem_mut(&mut self) -> &mut P {
        &mut self.problem
    }

    /// The moves of the current solution, or `None` unless the search is stopped at one.
    pub fn moves(&self) -> Option<impl ExactSizeIterator<Item = P::Move> + DoubleEndedIterator> {
        Some(self.levels()?.iter().map(|level| level.mv))
    }

    /// Like `moves`, but returns the stack entries, whose type does not depend on `DEPTH`.
    pub(crate) fn levels(&self) -> Option<&[StackEntry<P::Frame, P::Move>]> {
        self.state.at_solution().then_some(&self.stack)
    }

    #[inline(always)]
    fn drive(
        &mut self,
        with: &mut impl Driver<P::Move>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        /// Not generic over `DEPTH`, so that all depths share one copy of the loop.
        #[inline(never)]
        fn on_view<P: Problem>(
            driver: &mut impl Driver<P::Move>,
            problem: &mut P,
            stack: &mut VecView<StackEntry<P::Frame, P::Move>>,
            state: &mut SearchState<P::Frame>,
            budget: u32,
        ) -> Result<Outcome, ErrorKind> {
            driver.drive(problem, stack, state, budget)
        }
        on_view(with, &mut self.problem, &mut self.stack, &mut self.state, budget)
    }
}

impl<P: Problem, const DEPTH: usize> Search for Backtracker<P, DEPTH> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.drive(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        self.state.stats()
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
