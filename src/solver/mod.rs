//! Choosing a method for a question. Every interface goes through here, so that they all agree.
//!
//! Most solvers have several methods. For N-queens, one solution for a million queens comes from a
//! formula, a count from a SIMD kernel, and a list from backtracking. A [`Solver`] takes a
//! [`Question`], what is [`Wanted`] and the [`Options`]. It runs the best method that supports them
//! all, or fails if there is none.
//!
//! ```
//! use tryback::solver::{self, Options, Solver, Wanted};
//! use tryback::{prelude::*, queens};
//!
//! let (question, options) = (queens::Puzzle::new(8), Options { seed: 7, ..Options::default() });
//! let mut space = vec![0; solver::words(&question, Wanted::One, &options)?];
//! let mut solver = Solver::new(&question, Wanted::One, &options, &mut space)?;
//! let mut columns = [0; 8];
//! assert!(solver.next_solution()?);
//! assert_eq!(solver.read_solution(0, &mut columns), Some(8));
//! # Ok::<(), tryback::Error>(())
//! ```
//!
//! Using this module links every method of the solver. To save flash, firmware should use the type
//! of one method directly.

mod backtracking;
mod method;
mod options;

pub use backtracking::Backtracking;
pub(crate) use backtracking::run_guided;
pub use method::{Method, Question, Reason};
pub(crate) use method::{copy_items, methods};
pub use options::{Options, Wanted};

use crate::engine::Recorder;
use crate::{Error, ErrorKind, Outcome, Search, Stats};

/// The words of workspace that [`Solver::new`] needs for the same arguments.
pub fn words(question: &impl Question, wanted: Wanted, options: &Options) -> Result<usize, Error> {
    question.words(wanted, &options.resolve(wanted, question.has_costs())?)
}

/// The search that answers a [`Question`].
pub struct Solver<M> {
    method: M,
    /// Whether the first solution is the whole answer.
    stops_at_first: bool,
    /// Whether the search has been run again after that solution, so that it can no longer be read.
    has_ended: bool,
    is_traced: bool,
}

impl<M: Method> Solver<M> {
    /// Chooses a method and sets it up in `space`, or returns an error that explains why none
    /// applies.
    pub fn new<'a, Q: Question<Method<'a> = M> + 'a>(
        question: &Q,
        wanted: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        let options = options.resolve(wanted, question.has_costs())?;
        let method = question.method(wanted, &options, space)?;
        let stops_at_first = wanted == Wanted::One && !options.minimize;
        Ok(Self { method, stops_at_first, has_ended: false, is_traced: options.trace })
    }

    /// The method that was chosen.
    pub const fn method(&self) -> &M {
        &self.method
    }

    /// Copies as much of the current solution as fits into `out`, starting at index `first`.
    /// Returns the total length of the solution, or `None` unless the search is stopped at one.
    pub fn read_solution(&mut self, first: usize, out: &mut [M::Item]) -> Option<usize> {
        if self.has_ended { None } else { self.method.read_solution(first, out) }
    }

    /// Like [`run`](Search::run), but also records each event. It requires [`Options::trace`].
    /// Events may be dropped if the budget exceeds [`Recorder::steps`].
    pub fn run_traced(&mut self, budget: u32, events: &mut Recorder) -> Result<Outcome, ErrorKind> {
        if !self.is_traced {
            return Err(ErrorKind::WrongKind);
        }
        if self.ends(budget) {
            Ok(Outcome::Exhausted)
        } else {
            self.method.run_traced(budget, events)
        }
    }

    /// The cost of the latest solution, for a question that has costs.
    pub fn cost(&self) -> Option<i64> {
        self.method.cost()
    }

    /// While minimising, a cost that no solution can beat, if the method has proven one.
    pub fn proven_bound(&self) -> Option<i64> {
        self.method.proven_bound()
    }

    /// After a search that ended without a solution, the reason, if one is known.
    pub fn reason(&self) -> Option<Reason> {
        self.method.reason().filter(|_| self.stats().solutions == 0)
    }

    /// Whether a run with this budget would continue past the single solution that was wanted. If
    /// so, marks the search as ended.
    #[inline(always)]
    fn ends(&mut self, budget: u32) -> bool {
        let ends = self.stops_at_first && budget > 0 && self.method.stats().solutions > 0;
        self.has_ended |= ends;
        ends
    }
}

impl<M: Method> Search for Solver<M> {
    #[inline]
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        if self.ends(budget) { Ok(Outcome::Exhausted) } else { self.method.run(budget) }
    }

    fn stats(&self) -> Stats {
        self.method.stats()
    }

    fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        if !self.stops_at_first || limit <= 1 {
            return self.method.run_counting(budget, limit);
        }
        let outcome = self.method.run_counting(budget, 1)?;
        Ok(if outcome == Outcome::Solution { Outcome::Exhausted } else { outcome })
    }
}
