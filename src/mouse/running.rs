//! Running a mouse's task with a step budget.

use super::task::{Task, TaskStatus};
use super::{Advice, Index, Mouse};
use crate::{ErrorKind, Outcome, Search, Solve, Stats};

impl<I: Index, const N: usize> Mouse<I, N> {
    /// Runs steps until one has an outcome or the budget runs out, and updates the statistics.
    /// `run_fast_steps` may run some steps in bulk, and returns the remaining budget.
    #[inline(always)]
    pub(super) fn spend(
        &mut self,
        budget: u32,
        run_fast_steps: impl Fn(&mut Self, u16) -> u16,
        mut step: impl FnMut(&mut Self) -> Result<Outcome, ErrorKind>,
    ) -> Result<Outcome, ErrorKind> {
        // No task needs more than `u16::MAX` steps, and a narrow counter is faster on small
        // processors.
        let mut left = u16::try_from(budget).unwrap_or(u16::MAX);
        while left > 0 {
            match (&self.task, self.status) {
                (Task::None, _) => return Err(ErrorKind::OutOfOrder),
                (_, TaskStatus::Running) => {}
                (_, TaskStatus::NoSolution) => return Ok(Outcome::Exhausted),
                (_, TaskStatus::AtSolution | TaskStatus::PastSolution) => {
                    self.status = TaskStatus::PastSolution;
                    return Ok(Outcome::Exhausted);
                }
            }
            let rest = run_fast_steps(self, left);
            self.steps += left - rest;
            if rest == 0 {
                break;
            }
            (self.steps, left) = (self.steps + 1, rest - 1);
            let outcome = step(self)?;
            self.status = match outcome {
                Outcome::Paused => continue,
                Outcome::Solution => TaskStatus::AtSolution,
                Outcome::Exhausted => TaskStatus::NoSolution,
            };
            return Ok(outcome);
        }
        Ok(Outcome::Paused)
    }

    #[inline(always)]
    fn run_fast_steps(&mut self, left: u16) -> u16 {
        let Task::Question(question) = &mut self.task else { return left };
        question.run_fast_steps(&mut self.knowledge.map.grid, &mut self.flood, left)
    }

    // Separate from the loop, so that the stack frames of both stay small.
    #[inline(never)]
    fn step(&mut self) -> Result<Outcome, ErrorKind> {
        let Task::Question(question) = &mut self.task else { return Err(ErrorKind::OutOfOrder) };
        question.step(&mut self.knowledge, &mut self.flood)
    }
}

impl<I: Index, const N: usize> Search for Mouse<I, N> {
    #[inline(always)]
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.spend(budget, Self::run_fast_steps, Self::step)
    }

    fn stats(&self) -> Stats {
        let solved = matches!(self.status, TaskStatus::AtSolution | TaskStatus::PastSolution);
        Stats { steps: self.steps.into(), dead_ends: 0, solutions: solved.into() }
    }
}

impl<I: Index, const N: usize> Solve for Mouse<I, N> {
    type Solution = Advice;

    fn solution(&self) -> Option<Advice> {
        let Task::Question(question) = &self.task else { return None };
        (self.status == TaskStatus::AtSolution).then_some(question.advice)
    }
}
