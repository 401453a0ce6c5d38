//! The search of a compiled model.

mod brancher;
mod level;
mod memory;
mod objective;
mod problem;
mod propagation;
mod query;
mod sharing;
mod tournament;

pub use level::{Decision, Relation};
pub use query::{Branching, Query, Restriction};

use super::domain::Term;
use super::layout::Constraint;
use super::math::ones;
use super::propagators::member;
use super::{Model, kind::Kind};
use crate::engine::{Backtrack, Driver, Plain, SliceState};
use crate::index::at;
use crate::{Error, ErrorKind, Outcome, Search, Stats};
use level::Entry;
use problem::ModelProblem;

/// A search for the solutions of a [`Model`].
///
/// It yields every solution, and ignores the objective. For ever better ones, put it under a
/// [`Guide`](crate::Guide) that minimises, whichever the direction of the objective.
#[repr(C)] // The fields that a step reads come first, where a chip's short offsets reach them.
pub struct ModelSearch<'a> {
    state: SliceState<u8>,
    stack: &'a mut [Entry],
    problem: ModelProblem<'a>,
}

impl<'a> Model<'a> {
    /// The words of workspace for [`search`](Self::search). See [`Query::search_words`].
    pub fn search_words(&self) -> usize {
        Query::new(*self).search_words()
    }

    /// A search of the whole model.
    pub fn search(&self, space: &'a mut [u64]) -> Result<ModelSearch<'a>, Error> {
        Query::new(*self).search(space)
    }
}

impl<'a> ModelSearch<'a> {
    /// A search that has no memory yet. [`Query::set_up`] completes it.
    #[inline(always)]
    pub(crate) fn empty(model: Model<'a>) -> Self {
        Self { state: SliceState::new(), stack: &mut [], problem: ModelProblem::empty(model) }
    }

    /// Completes an [`empty`](Self::empty) search of the whole model, which optimises if the model has
    /// an objective. It needs neither a query nor a guide, so firmware links neither.
    #[cfg(feature = "capi")]
    pub(crate) fn set_up_to_solve(&mut self, space: &'a mut [u64]) -> Result<(), ErrorKind> {
        let Model { tables, .. } = self.problem.model;
        self.problem.progress.is_minimizing = self.problem.model.has_objective();
        let order = brancher::OrderSummary::of(&tables);
        self.set_up(&memory::Needs { tables, order, propagate_only: false }, space)
    }

    /// From now on a step runs one propagator, and not a few. That suits a chip's main loop, and is
    /// slower overall. The solutions and their order stay the same.
    pub const fn shorten_steps(&mut self) {
        self.problem.has_short_steps = true;
    }

    /// The value of each variable, in the order of their creation, if the search has just stopped at a
    /// solution.
    pub fn values(&self) -> Option<impl ExactSizeIterator<Item = i32>> {
        let variables = self.problem.model.tables.variables().iter();
        self.state.at_solution().then(|| variables.map(|variable| self.least(variable.term)))
    }

    /// The value of one variable, if the search has just stopped at a solution. `variable` is an
    /// [`Expr`](super::Expr) that declares one, or the number of that node.
    pub fn value(&self, variable: impl Into<u32>) -> Option<i32> {
        Some(self.least(self.term(variable.into())?))
    }

    /// The objective's value in the latest solution. It stays readable while the search goes on.
    pub fn objective(&self) -> Option<i32> {
        self.problem.latest_objective
    }

    /// After a search that [only propagates](Query::propagate_only) has stopped at its one solution,
    /// what is left of a variable's domain, as ranges in increasing order.
    ///
    /// A domain that spans more than 64 values has only the holes that it was declared with.
    pub fn domain(&self, variable: impl Into<u32>) -> Option<impl Iterator<Item = [i32; 2]>> {
        let term = self.term(variable.into())?;
        let (domain, (lo, hi)) =
            (self.problem.store.domain(term.slot).ok()?, self.problem.store.range(term).ok()?);
        let bits = if domain.is_wide { 0 } else { domain.word };
        let runs = ones(bits & !(bits << 1)).zip(ones(bits & !(bits >> 1)));
        let runs = runs
            .map(move |(first, last)| [first, last].map(|index| term.offset() + i64::from(index)));
        let (ranges, by) =
            if domain.is_wide { self.declared_ranges(term).ok()? } else { (&[][..], 0) };
        let ranges = ranges.iter().map(move |range| range.map(|value| i64::from(value) + by));
        let ranges = ranges.map(move |[first, last]| [first.max(lo), last.min(hi)]);
        Some(runs.chain(ranges).map(|range| range.map(|value| value as i32)))
    }

    pub(super) fn model(&self) -> &Model<'_> {
        &self.problem.model
    }

    pub(super) const fn propagates_only(&self) -> bool {
        self.problem.propagate_only
    }

    /// An objective value that no solution can beat, once the first propagation has ended.
    pub(super) const fn root_bound(&self) -> Option<i32> {
        self.problem.root_bound
    }

    fn term(&self, node: u32) -> Option<Term> {
        self.problem.model.tables.variable(node).filter(|_| self.state.at_solution())
    }

    fn least(&self, term: Term) -> i32 {
        let domain = self.problem.store.domain(term.slot);
        domain.map_or(0, |domain| term.k.wrapping_add_unsigned(domain.ends().0))
    }

    /// The ranges of the first set that a wide term is known to be in, and what to add to them.
    fn declared_ranges(&self, term: Term) -> Result<(&[[i32; 2]], i64), ErrorKind> {
        let (store, slot) = (&self.problem.store, term.slot.number());
        for wake in store.wakes_of(slot)? {
            for bit in ones(wake.masks[2].bits()) {
                let c: Constraint = self.problem.constraint(64 * wake.group + bit)?;
                if c.record.kind()? == Kind::Member && store.truth(c.literal()?)? == Some(true) {
                    let member = at(c.terms, 1)?;
                    return Ok((
                        member::overlapping(&c, store.range(member)?)?,
                        term.offset() - member.offset(),
                    ));
                }
            }
        }
        Ok((&[[i32::MIN, i32::MAX]], 0))
    }
}

impl Search for ModelSearch<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        self.state.stats()
    }
}

impl Backtrack for ModelSearch<'_> {
    /// Which part of a domain is taken. [`Decision::from_label`] says what a move means.
    type Move = u8;

    #[inline(always)]
    fn run_with(
        &mut self,
        driver: &mut impl Driver<u8>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let before = self.stats().solutions;
        let outcome = self.state.run(driver, &mut self.problem, self.stack, budget);
        if self.stats().solutions != before {
            self.problem.accept_solution();
        }
        outcome
    }
}
