//! The traits that all solvers share.

use super::Stats;
use crate::ErrorKind;

/// Why [`Search::run`] has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A solution is ready to read. Run again for the next.
    Solution = 1,
    /// The step budget ran out. Run again to continue.
    Paused,
    /// There are no more solutions, or the count or batch is complete.
    Exhausted,
}

/// A search that runs for a bounded number of steps at a time. Where it pauses never affects what
/// it finds.
pub trait Search {
    /// Runs for at most `budget` steps, and stops early at a solution. A budget of 0 does nothing.
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind>;

    /// The numbers of steps, dead ends and solutions so far.
    fn stats(&self) -> Stats;

    /// Runs to the next solution with no step limit, and returns whether there is one.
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

    /// Counts the solutions, including those already found, and stops at `limit`.
    fn count(&mut self, limit: u64) -> Result<u64, ErrorKind> {
        while self.run_counting(u32::MAX, limit)? == Outcome::Paused {}
        Ok(self.stats().solutions.min(limit))
    }
}

/// A search whose solutions are small enough to return by value.
pub trait Solve: Search {
    /// One solution.
    type Solution;

    /// The current solution, or `None` unless [`run`](Search::run) has just stopped at one.
    fn solution(&self) -> Option<Self::Solution>;

    /// Runs to the next solution and returns it, or `None` if there are no more.
    fn first(&mut self) -> Result<Option<Self::Solution>, ErrorKind> {
        Ok(if self.next_solution()? { self.solution() } else { None })
    }

    /// Returns an iterator over the remaining solutions. It ends after the first error.
    fn solutions(self) -> Solutions<Self>
    where
        Self: Sized,
    {
        Solutions { search: self, failed: false }
    }

    /// Like [`run`](Search::run), but stores each solution in `latest` and continues. When
    /// minimising, `latest` is the best solution so far, and [`Outcome::Exhausted`] proves that it
    /// is optimal.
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
