//! A question about a model: domains to narrow, and an order of its own.

use super::ModelSearch;
use super::brancher::OrderSummary;
use super::memory::{Needs, take, total};
use super::problem::ModelProblem;
use crate::error::narrow;
use crate::model::domain::{Term, flat_struct, items_mut};
use crate::model::layout::{Phase, Section};
use crate::model::store::DEAD_END;
use crate::model::{Model, ValueOrder, VariableOrder};
use crate::{Error, ErrorKind, arena::Arena};

flat_struct! {
    /// Narrows one variable for one search.
    pub struct Restriction {
        /// The node that declares the variable.
        pub variable: u32,
        /// The least value of a range.
        pub least: i32,
        /// The greatest value of the range.
        pub most: i32,
        /// 0 to keep only the range, or 1 to remove it. A domain that spans more than 64 values
        /// cannot lose a range from its inside.
        pub remove: u32,
    }
}

impl Restriction {
    /// Fixes a variable to a value.
    pub fn fix(variable: impl Into<u32>, value: i32) -> Self {
        Self { variable: variable.into(), least: value, most: value, remove: 0 }
    }
}

/// Variables to branch on before all others.
#[derive(Clone, Copy, Debug, Default)]
pub struct Branching<'a> {
    /// The nodes that declare them.
    pub variables: &'a [u32],
    /// Which of them to choose.
    pub variable_order: VariableOrder,
    /// Which of its values to try first.
    pub value_order: ValueOrder,
}

/// A question about a model, so that one compiled model serves many puzzles. A search copies the lists.
///
/// As a [`Question`](crate::solver::Question), its solution is each variable's value. If it only
/// propagates, that is instead, for each variable, a count of ranges and then each one's two ends.
#[derive(Clone, Copy, Debug)]
pub struct Query<'a, 'q> {
    /// The model.
    pub model: Model<'a>,
    /// What to narrow before the search.
    pub restrictions: &'q [Restriction],
    /// What to branch on before the model's own order.
    pub branching: Branching<'q>,
    /// Whether to stop before the first choice. If propagation does not fail, the search has one
    /// solution, at which [`ModelSearch::domain`] reads what is left.
    pub propagate_only: bool,
}

impl<'a> Query<'a, '_> {
    /// The whole model, in its own order.
    pub fn new(model: Model<'a>) -> Self {
        Self { model, restrictions: &[], branching: Branching::default(), propagate_only: false }
    }

    /// The words of workspace with which the search never runs out, and runs at full speed.
    ///
    /// It also runs in anything down to [`least_words`](Self::least_words). It then recomputes what it
    /// has no room to remember, and a path that gets too deep ends it with
    /// [`WorkspaceFull`](ErrorKind::WorkspaceFull). Which solution comes first may differ.
    pub fn search_words(&self) -> usize {
        self.needs().full_words().saturating_add(self.own_words())
    }

    /// The words of workspace that leave no room for the path, which takes 14 bytes a decision.
    pub fn least_words(&self) -> usize {
        self.needs().least_words().saturating_add(self.own_words())
    }

    /// Sets up the search.
    pub fn search(&self, space: &'a mut [u64]) -> Result<ModelSearch<'a>, Error> {
        let mut search = ModelSearch::empty(self.model);
        self.set_up(&mut search, space).map(|()| search)
    }

    /// Sets up an [`empty`](ModelSearch::empty) search in place, so that a chip's stack holds no copy.
    pub(crate) fn set_up(
        &self,
        search: &mut ModelSearch<'a>,
        mut space: &'a mut [u64],
    ) -> Result<(), Error> {
        if space.len() < self.own_words() {
            return Err(ErrorKind::WorkspaceFull.into());
        }
        let [narrowed, order, phases] = self.own_sizes().map(|words| take(&mut space, words));
        if !self.branching.variables.is_empty() {
            let brancher = &mut search.problem.brancher;
            let order = items_mut(order);
            let phases = items_mut(phases);
            self.write_order(order, phases)?;
            (brancher.order, brancher.phases) = (order, phases);
        }
        search.set_up(&self.needs(), space)?;
        if !self.restrictions.is_empty() {
            self.restrict(&mut search.problem, narrowed)?;
        }
        Ok(())
    }

    fn needs(&self) -> Needs<'a> {
        let (tables, own) = (self.model.tables, narrow(self.branching.variables.len()));
        let mut order = OrderSummary::of(&tables);
        if own > 0 {
            order.length = order.length.saturating_add(own);
            order.restarts = self.branching.variable_order == VariableOrder::Weighted;
            order.has_weights |= order.restarts;
        }
        Needs { tables, order, propagate_only: self.propagate_only }
    }

    /// The words for its narrowed domains, for its order and for its phases.
    fn own_sizes(&self) -> [u32; 3] {
        let (tables, own) = (self.model.tables, self.branching.variables.len());
        let narrowed = if self.restrictions.is_empty() { 0 } else { tables.slots().len() };
        let phases = Arena::words::<Phase>(tables.items::<Phase>(Section::Phases).len() + 1);
        let order = if own == 0 { [0; 2] } else { [own + tables.order().len(), phases] };
        [narrowed, order[0], order[1]].map(narrow)
    }

    fn own_words(&self) -> usize {
        total(&self.own_sizes())
    }

    fn term(&self, node: u32) -> Result<Term, Error> {
        let unknown =
            Error::new(ErrorKind::OutOfRange, "node # is not a variable of this model", [node]);
        self.model.tables.variable(node).ok_or(unknown)
    }

    /// The query's own phase, and then the model's.
    fn write_order(&self, order: &mut [Term], phases: &mut [Phase]) -> Result<(), Error> {
        let Branching { variables, variable_order, value_order } = self.branching;
        let (tables, own) = (self.model.tables, narrow(variables.len()));
        let terms = variables
            .iter()
            .map(|&node| self.term(node))
            .chain(tables.order().iter().copied().map(Ok));
        for (place, term) in order.iter_mut().zip(terms) {
            *place = term?;
        }
        let later = tables
            .items::<Phase>(Section::Phases)
            .iter()
            .map(|it| Phase { end: it.end.saturating_add(own), ..*it });
        let all = [Phase::new(own, variable_order, value_order)].into_iter().chain(later);
        phases.iter_mut().zip(all).for_each(|(place, phase)| *place = phase);
        Ok(())
    }

    /// Works out the narrowed domains, using the store as it will be used in the search.
    fn restrict(
        &self,
        problem: &mut ModelProblem<'a>,
        narrowed: &'a mut [u64],
    ) -> Result<(), Error> {
        problem.reset_domains();
        let store = &mut problem.store;
        for &Restriction { variable, least, most, remove } in self.restrictions {
            let (term, least, most) = (self.term(variable)?, i64::from(least), i64::from(most));
            let (lo, hi) = store.range(term)?;
            let result = match remove {
                0 => store.clamp(term, least, most),
                1 if !(term.slot.is_wide() && lo < least && least <= most && most < hi) => {
                    store.remove_between(term.slot, least - term.offset(), most - term.offset())
                }
                1 => {
                    let template = "the variable of node # spans over 64 values, so a restriction cannot make a hole in it";
                    return Err(Error::new(ErrorKind::Unsupported, template, [variable]));
                }
                _ => {
                    return Err(Error::new(
                        ErrorKind::OutOfRange,
                        "`remove` is #, but must be 0 or 1",
                        [remove],
                    ));
                }
            };
            problem.is_infeasible |= result == Err(DEAD_END);
        }
        narrowed.iter_mut().zip(&*store.words).for_each(|(narrowed, &word)| *narrowed = word);
        problem.narrowed = narrowed;
        Ok(())
    }
}
