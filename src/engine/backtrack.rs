//! Searches that run on the backtracking engine, and so accept a guide.

use super::{Driver, Guide, Observer, Outcome, Search, Solve, Stats};
use crate::ErrorKind;
use core::ops::Deref;

/// A search that runs on the backtracking engine, and so accepts a [`Guide`].
pub trait Backtrack: Search {
    /// The move type of the underlying problem.
    type Move: Copy + PartialEq;

    /// Runs the search by passing its problem, stack and state to `driver`. A search must use the
    /// same driver from its first step to its last.
    fn run_with(
        &mut self,
        driver: &mut impl Driver<Self::Move>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind>;

    /// Attaches a guide to the search. If the search has already taken a step, running the result
    /// fails with [`ErrorKind::OutOfOrder`].
    fn guided<O>(self, mut guide: Guide<Self::Move, O>) -> Guided<Self, O>
    where
        Self: Sized,
    {
        if !self.stats().is_fresh() {
            guide.fail(ErrorKind::OutOfOrder);
        }
        Guided { search: self, guide }
    }
}

impl<S: Backtrack> Backtrack for &mut S {
    type Move = S::Move;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<S::Move>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        S::run_with(self, driver, budget)
    }
}

/// A search with a [`Guide`] attached. It dereferences to the search, so that you can read the
/// solution.
pub struct Guided<S: Backtrack, O = ()> {
    search: S,
    guide: Guide<S::Move, O>,
}

impl<S: Backtrack, O> Guided<S, O> {
    /// When minimising, the cost of the latest solution.
    pub const fn best_cost(&self) -> Option<u64> {
        self.guide.best_cost()
    }
}

impl<S: Backtrack, O> Deref for Guided<S, O> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.search
    }
}

impl<S: Backtrack, O: Observer<S::Move>> Search for Guided<S, O> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.search.run_with(&mut self.guide, budget)
    }

    fn stats(&self) -> Stats {
        self.search.stats()
    }
}

impl<S: Backtrack + Solve, O: Observer<S::Move>> Solve for Guided<S, O> {
    type Solution = S::Solution;

    fn solution(&self) -> Option<S::Solution> {
        self.search.solution()
    }
}
