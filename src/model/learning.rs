//! A learner on a model, with no backtracking beside it.

use super::Query;
use super::encode::{self, Decoder, Plan};
use super::layout::Header;
use crate::learn::Learner;
use crate::solver::{Method, Options, Question, Wanted};
use crate::{Error, ErrorKind, Outcome, Search, Stats};

/// A query for the learner alone, to compare the two engines or to check one by the other. It finds
/// one solution or the best. A [`Query`] by itself uses both engines, and is nearly always better.
///
/// The rows are written when the search is set up. If they are too large, it is refused.
#[derive(Clone, Copy, Debug)]
pub struct Learning<'a, 'q> {
    /// The query. Its order of branching does not apply.
    pub query: Query<'a, 'q>,
    /// The most room for learnt clauses, as in [`Settings::store`](crate::learn::Settings::store).
    pub store: u32,
}

impl<'m> Question for Learning<'m, '_> {
    type Item = i32;
    type Method<'a>
        = LearningSearch<'a>
    where
        Self: 'a;

    fn has_costs(&self) -> bool {
        self.query.has_costs()
    }

    fn words(&self, wanted: Wanted, options: &Options) -> Result<usize, Error> {
        if !self.query.allows_learning(wanted, options) {
            let refusal =
                "the learner finds one solution or the best, with no order, shard or trace";
            return Err(Error::new(ErrorKind::Unsupported, refusal, []));
        }
        Ok(encode::room(&self.query))
    }

    fn method<'a>(
        &self,
        wanted: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<LearningSearch<'a>, Error>
    where
        Self: 'a,
    {
        let space =
            space.get_mut(..self.words(wanted, options)?).ok_or(ErrorKind::WorkspaceFull)?;
        let too_large =
            Error::new(ErrorKind::Unsupported, "the model is too large for the learner", []);
        let mut plan = Plan::new(&self.query, options, u64::MAX, space)?.ok_or(too_large)?;
        plan.settings.store = plan.settings.store.min(self.store);
        let tables = self.query.model.tables;
        let (learner, decoder) = plan.write(tables, options, space)?;
        Ok(LearningSearch { learner, decoder, header: tables.header })
    }
}

/// The search that answers [`Learning`].
pub struct LearningSearch<'a> {
    learner: Learner<'a>,
    decoder: Decoder<'a>,
    header: &'a Header,
}

impl Search for LearningSearch<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.learner.run(budget)
    }

    fn stats(&self) -> Stats {
        self.learner.stats()
    }
}

impl Method for LearningSearch<'_> {
    type Item = i32;

    fn read_solution(&mut self, first: usize, out: &mut [i32]) -> Option<usize> {
        self.decoder.read(&self.learner, first, out).ok()
    }

    fn cost(&self) -> Option<i64> {
        self.learner.cost().map(|cost| self.header.oriented(cost))
    }

    fn proven_bound(&self) -> Option<i64> {
        self.learner.proven_bound().map(|cost| self.header.oriented(cost))
    }
}
