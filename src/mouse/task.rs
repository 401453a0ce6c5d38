//! The question or plan that a mouse is working on, and the steps that it has taken.

use super::planner::Plan;
use super::question::Question;
use super::{Advice, Index, Mouse};
use crate::{ErrorKind, Outcome, Search, Solve, Stats};

/// What the labels in the map are in use for.
#[derive(Clone, Debug)]
#[repr(u8)]
pub(super) enum Task<I> {
    None,
    Question(Question<I>),
    Plan(Plan<I>),
}

/// How far the task has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    Running,
    AtSolution,
    PastSolution,
    NoSolution,
}

impl<I: Index, const N: usize> Mouse<I, N> {
    #[inline(always)]
    pub(super) fn begin(&mut self, task: Task<I>) {
        self.task = task;
        (self.steps, self.progress) = (0, Progress::Running);
    }

    /// Takes steps until one has an outcome or the budget is spent, and keeps the statistics.
    /// `hurry` may take some steps in bulk, and gives those that are left.
    #[inline(always)]
    pub(super) fn spend(
        &mut self,
        budget: u32,
        hurry: impl Fn(&mut Self, u16) -> u16,
        mut step: impl FnMut(&mut Self) -> Result<Outcome, ErrorKind>,
    ) -> Result<Outcome, ErrorKind> {
        // No task is this long, and a narrow counter is quicker on small processors.
        let mut left = u16::try_from(budget).unwrap_or(u16::MAX);
        while left > 0 {
            match (&self.task, self.progress) {
                (Task::None, _) => return Err(ErrorKind::OutOfOrder),
                (_, Progress::Running) => {}
                (_, Progress::NoSolution) => return Ok(Outcome::Exhausted),
                (_, Progress::AtSolution | Progress::PastSolution) => {
                    self.progress = Progress::PastSolution;
                    return Ok(Outcome::Exhausted);
                }
            }
            let rest = hurry(self, left);
            self.steps += left - rest;
            if rest == 0 {
                break;
            }
            (self.steps, left) = (self.steps + 1, rest - 1);
            let outcome = step(self)?;
            self.progress = match outcome {
                Outcome::Paused => continue,
                Outcome::Solution => Progress::AtSolution,
                Outcome::Exhausted => Progress::NoSolution,
            };
            return Ok(outcome);
        }
        Ok(Outcome::Paused)
    }

    #[inline(always)]
    fn hurry(&mut self, left: u16) -> u16 {
        let Task::Question(question) = &mut self.task else { return left };
        question.hurry(&mut self.course.map.floor, &mut self.flood, left)
    }

    // Apart from the loop, so that the frames of both stay small.
    #[inline(never)]
    fn step(&mut self) -> Result<Outcome, ErrorKind> {
        let Task::Question(question) = &mut self.task else { return Err(ErrorKind::OutOfOrder) };
        question.step(&mut self.course, &mut self.flood)
    }
}

impl<I: Index, const N: usize> Search for Mouse<I, N> {
    #[inline(always)]
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.spend(budget, Self::hurry, Self::step)
    }

    fn stats(&self) -> Stats {
        let solved = matches!(self.progress, Progress::AtSolution | Progress::PastSolution);
        Stats { steps: self.steps.into(), dead_ends: 0, solutions: solved.into() }
    }
}

impl<I: Index, const N: usize> Solve for Mouse<I, N> {
    type Solution = Advice;

    fn solution(&self) -> Option<Advice> {
        let Task::Question(question) = &self.task else { return None };
        (self.progress == Progress::AtSolution).then_some(question.advice)
    }
}
