//! What every solver offers, whatever its method.

use super::Stats;
use crate::ErrorKind;

/// Why [`Search::run`] has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A solution is ready to read. Run again for the next.
    Solution = 1,
    /// The budget is spent. Run again to go on.
    Paused,
    /// There are no more solutions, or the count or batch is complete.
    Exhausted,
}

/// Work that runs in slices. Where it pauses never changes what it finds.
pub trait Search {
    /// Works for at most `budget` steps, and stops early at a solution. A budget of 0 does nothing.
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind>;

    /// How much the search has done.
    fn stats(&self) -> Stats;

    /// Runs to the next solution, however long that takes, and tells whether there is one.
    fn next_solution(&mut self) -> Result<bool, ErrorKind> {
        loop {
            match self.run(u32::MAX)? {
                Outcome::Paused => {}
                outcome => return Ok(outcome == Outcome::Solution),
            }
        }
    }

    /// Like [`run`](Self::run), but counts solutions without stopping, until the total reaches
    /// `limit`. Then it returns [`Outcome::Solution`]. The count is in [`stats`](Self::stats).
    fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        let end = self.stats().steps + u64::from(budget);
        loop {
            let Stats { steps, solutions, .. } = self.stats();
            if solutions >= limit {
                return Ok(Outcome::Solution);
            }
            if steps >= end {
                return Ok(Outcome::Paused);
            }
            match self.run((end - steps) as u32)? {
                Outcome::Exhausted if self.stats().solutions < limit => {
                    return Ok(Outcome::Exhausted);
                }
                Outcome::Paused if self.stats().solutions < limit => return Ok(Outcome::Paused),
                _ => {}
            }
        }
    }

    /// Counts the solutions, those already found included, and stops at `limit`.
    fn count(&mut self, limit: u64) -> Result<u64, ErrorKind> {
        while self.run_counting(u32::MAX, limit)? == Outcome::Paused {}
        Ok(self.stats().solutions.min(limit))
    }
}

/// A search whose solutions are small enough to hand over whole.
pub trait Solve: Search {
    /// One solution.
    type Solution;

    /// The solution at which [`run`](Search::run) has just stopped, if it has.
    fn solution(&self) -> Option<Self::Solution>;

    /// The first of the solutions that are still to come.
    fn first(&mut self) -> Result<Option<Self::Solution>, ErrorKind> {
        Ok(if self.next_solution()? { self.solution() } else { None })
    }

    /// All the solutions that are still to come. An error is the last item.
    fn solutions(self) -> Solutions<Self>
    where
        Self: Sized,
    {
        Solutions { search: self, failed: false }
    }

    /// Like [`run`](Search::run), but puts each solution in `latest` and goes on. When minimising,
    /// that is the best so far, and [`Outcome::Exhausted`] proves it the best of all.
    fn run_keeping(
        &mut self,
        budget: u32,
        latest: &mut Option<Self::Solution>,
    ) -> Result<Outcome, ErrorKind> {
        let end = self.stats().steps + u64::from(budget);
        loop {
            match self.run(end.saturating_sub(self.stats().steps) as u32)? {
                Outcome::Solution => *latest = self.solution(),
                outcome => return Ok(outcome),
            }
        }
    }
}

/// The iterator of [`Solve::solutions`].
#[derive(Clone, Debug)]
pub struct Solutions<S> {
    search: S,
    failed: bool,
}

impl<S: Solve> Iterator for Solutions<S> {
    type Item = Result<S::Solution, ErrorKind>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        self.search.first().inspect_err(|_| self.failed = true).transpose()
    }
}

impl<S: Search> Search for &mut S {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        S::run(self, budget)
    }

    fn stats(&self) -> Stats {
        S::stats(self)
    }

    fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        S::run_counting(self, budget, limit)
    }
}

impl<S: Solve> Solve for &mut S {
    type Solution = S::Solution;

    fn solution(&self) -> Option<S::Solution> {
        S::solution(self)
    }
}
