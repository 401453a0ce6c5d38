//! Running a search on the engine with a set of options.

use super::{Method, Options, Reason};
use crate::engine::{Backtrack, Recorder};
use crate::{ErrorKind, Guide, Outcome, Search, Stats};

/// A search on the engine, with a [`Guide`] if its options need one.
pub struct Backtracking<S: Backtrack> {
    search: S,
    guide: Option<Guide<S::Move>>,
}

impl<S: Backtrack> Backtracking<S> {
    /// Applies the seed, the shard, tracing, minimising and the bound to a search that has not
    /// started. The caller must apply any other options to the search itself.
    pub fn new(search: S, options: &Options) -> Self {
        Self { search, guide: options.need_guide().then(|| options.guide()) }
    }

    /// The search.
    pub const fn search(&self) -> &S {
        &self.search
    }
}

/// Runs a search with a guide. Traced and untraced runs both use this, so that the guided loop is
/// compiled only once.
#[inline(never)]
pub(crate) fn run_guided<S: Backtrack>(
    search: &mut S,
    guide: &mut Guide<S::Move>,
    budget: u32,
    events: &mut Recorder,
) -> Result<Outcome, ErrorKind> {
    search.run_with(&mut guide.observed_by(events), budget)
}

impl<S: Backtrack> Search for Backtracking<S> {
    #[inline]
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        match &mut self.guide {
            None => self.search.run(budget),
            Some(guide) => run_guided(&mut self.search, guide, budget, &mut Recorder::default()),
        }
    }

    fn stats(&self) -> Stats {
        self.search.stats()
    }
}

impl<S: Backtrack + Method> Method for Backtracking<S> {
    type Item = S::Item;

    fn read_solution(&mut self, first: usize, out: &mut [S::Item]) -> Option<usize> {
        self.search.read_solution(first, out)
    }

    fn run_traced(&mut self, budget: u32, events: &mut Recorder) -> Result<Outcome, ErrorKind> {
        let guide = self.guide.as_mut().ok_or(ErrorKind::Unsupported)?;
        run_guided(&mut self.search, guide, budget, events)
    }

    fn cost(&self) -> Option<i64> {
        self.search.cost()
    }

    fn proven_bound(&self) -> Option<i64> {
        self.search.proven_bound()
    }

    fn reason(&self) -> Option<Reason> {
        self.search.reason()
    }
}
