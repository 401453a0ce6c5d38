//! The default search for one solution or the best: backtracking alone, and then in turns with a learner.
//!
//! After a head start, and again whenever backtracking has doubled its work, the model is encoded if
//! that would take no longer than backtracking has. So setting up the learner at most doubles the time.
//! A later attempt may also find fewer rows, since a better solution can shrink every domain.

use super::encode::{self, Plan};
use super::layout::Section;
use super::partner::ModelPartner;
use super::{Branching, Model, Query, Restriction};
use crate::learn::{Partner, Turns};
use crate::solver::{Method, Options, Reason};
use crate::{Error, ErrorKind, Outcome, Search, Stats, arena::Arena, error::or_internal_error};

/// The head start, in work: this much, and more for each word of the model's constraints.
const HEAD_START: (u64, u64) = (200_000, 16);
/// The work of writing one term, or a variable or a row, and setting up the learner for it.
const WORK_A_TERM: u64 = 8;

/// Backtracking and learning on one model. [`Query`] chooses it as a [`Question`](crate::solver::Question).
pub struct Portfolio<'a> {
    query: Query<'a, 'a>,
    options: Options,
    /// At most one of these two exists.
    alone: Option<ModelPartner<'a>>,
    turns: Option<Turns<'a, ModelPartner<'a>>>,
    /// The workspace for the learner, until it is set up.
    space: &'a mut [u64],
    /// The work at which to try encoding next.
    next_attempt: u64,
    /// The bound with which the rows have proved too large for the workspace, if they have.
    too_large_at: Option<Option<i64>>,
    /// The steps, the solutions and the best cost before the turns began.
    earlier: (Stats, Option<i64>),
    /// How the latest step ended.
    outcome: Outcome,
}

impl<'a> Portfolio<'a> {
    pub(super) fn words(query: &Query) -> usize {
        let restrictions = Arena::words::<Restriction>(query.restrictions.len());
        query.search_words().saturating_add(restrictions).saturating_add(encode::room(query))
    }

    /// Backtracking takes the first [`search_words`](Query::search_words), and the learner the rest.
    pub(super) fn new(
        query: &Query<'a, '_>,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        let (for_search, rest) = space.split_at_mut(query.search_words().min(space.len()));
        let (search, tables) = (query.search(for_search)?, query.model.tables);
        let mut arena = Arena::new(rest);
        let restrictions = arena.scratch(query.restrictions.len())?;
        restrictions.iter_mut().zip(query.restrictions).for_each(|(copy, &it)| *copy = it);
        let constraint_words = tables.items::<u32>(Section::Constraints).len() as u64;
        Ok(Self {
            query: Query {
                restrictions,
                branching: Branching::default(),
                ..Query::new(query.model)
            },
            options: *options,
            alone: Some(ModelPartner::new(search, tables, &query.engine_options(options)?)),
            turns: None,
            space: arena.rest(),
            next_attempt: HEAD_START.0 + HEAD_START.1 * constraint_words,
            too_large_at: None,
            earlier: (Stats::new(), None),
            outcome: Outcome::Paused,
        })
    }

    const fn model(&self) -> Model<'a> {
        self.query.model
    }

    /// The objective value that a solution must beat.
    fn bound(&self) -> Option<i64> {
        self.cost().or(self.options.bound)
    }

    /// Sets up the learner, if its rows fit and are worth the `work` that backtracking has done.
    fn try_encoding(&mut self, work: u64) -> Result<Outcome, ErrorKind> {
        let (options, terms) =
            (Options { bound: self.bound(), ..self.options }, work / WORK_A_TERM);
        self.next_attempt = work.saturating_mul(2);
        self.earlier.0.steps += 1;
        if self.too_large_at == Some(options.bound) {
            return Ok(Outcome::Paused);
        }
        let Some(plan) = Plan::new(&self.query, &options, terms, self.space)? else {
            self.too_large_at = (terms >= self.space.len() as u64 / 2).then_some(options.bound);
            return Ok(Outcome::Paused);
        };
        let space = core::mem::take(&mut self.space);
        let (learner, decoder) = plan.write(self.model().tables, &options, space)?;
        self.earlier = (self.stats(), self.cost());
        let mut partner = or_internal_error(self.alone.take())?;
        partner.decoder = Some(decoder);
        self.turns = Some(Turns::new(partner, learner));
        Ok(Outcome::Paused)
    }

    fn engines(&self) -> Option<&dyn Method<Item = i32>> {
        self.turns.as_ref().map(|it| it as _).or(self.alone.as_ref().map(|it| it as _))
    }

    /// Converts a cost of the engines to a value of the objective.
    fn objective(&self, cost: Option<i64>) -> Option<i64> {
        cost.map(|cost| self.model().tables.header.oriented(cost))
    }
}

impl Search for Portfolio<'_> {
    fn run(&mut self, mut budget: u32) -> Result<Outcome, ErrorKind> {
        while budget > 0 {
            let has_ended = self.outcome == Outcome::Exhausted;
            let steps;
            (self.outcome, steps) = match (&mut self.turns, &mut self.alone) {
                (Some(turns), _) => (turns.run(budget)?, budget),
                (_, Some(alone)) if alone.work() < self.next_attempt || has_ended => {
                    let left =
                        self.next_attempt.saturating_sub(alone.work()).checked_div(alone.step_work);
                    let steps = left.unwrap_or(0).min(budget.into()).max(1) as u32;
                    (alone.run(steps)?, steps)
                }
                (_, alone) => {
                    let work = alone.as_ref().ok_or(ErrorKind::Internal)?.work();
                    (self.try_encoding(work)?, 1)
                }
            };
            if self.outcome != Outcome::Paused {
                return Ok(self.outcome);
            }
            budget -= steps;
        }
        Ok(Outcome::Paused)
    }

    fn stats(&self) -> Stats {
        let later = self.engines().map_or(Stats::new(), |it| it.stats());
        let Stats { steps, solutions, .. } = self.earlier.0;
        Stats { steps: steps + later.steps, solutions: solutions + later.solutions, ..later }
    }
}

impl Method for Portfolio<'_> {
    type Item = i32;

    fn read_solution(&mut self, first: usize, out: &mut [i32]) -> Option<usize> {
        match &mut self.turns {
            _ if self.outcome != Outcome::Solution => None,
            Some(turns) => turns.read_solution(first, out),
            None => self.alone.as_mut()?.read_solution(first, out),
        }
    }

    fn cost(&self) -> Option<i64> {
        self.objective(self.engines()?.cost()).or(self.earlier.1)
    }

    fn proven_bound(&self) -> Option<i64> {
        let at_the_end = self.cost().filter(|_| self.outcome == Outcome::Exhausted);
        at_the_end.or(self.objective(self.engines()?.proven_bound()))
    }

    fn reason(&self) -> Option<Reason> {
        self.engines()?.reason()
    }
}
