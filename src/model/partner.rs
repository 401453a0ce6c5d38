//! The backtracking search, as it takes turns with a learner.
//!
//! After a head start, and again whenever backtracking has doubled its work, the model is encoded if
//! that would take no longer than backtracking has. A later attempt may also find fewer rows, since a
//! better solution can shrink every domain, as it does in a schedule.

use super::encode::{self, Decoder, Plan};
use super::kind::Kind;
use super::layout::{Constraint, Section, Tables};
use super::{ModelSearch, Query, Restriction};
use crate::engine::Recorder;
use crate::learn::{Learner, Partner};
use crate::solver::{Method, Options, Reason, run_guided};
use crate::{Error, ErrorKind, Guide, Outcome, Search, Stats, arena::Arena};

/// The head start, in work: this much, and more for each word of the model's constraints.
const HEAD_START: (u64, u64) = (200_000, 16);
/// The work of writing a term, a variable or a row, and of setting up the learner for it.
const WORK_PER_TERM: u64 = 16;

/// Backtracking on a model, with the means to set up a learner for it.
pub struct ModelPartner<'a> {
    search: ModelSearch<'a>,
    guide: Option<Guide<u8>>,
    query: Query<'a, 'a>,
    options: Options,
    /// The work that one step counts for.
    step_work: u64,
    /// The workspace for the learner until it is set up, and from then on its decoder.
    space: &'a mut [u64],
    decoder: Option<Decoder<'a>>,
    /// The bound with which the rows have proved too large for the workspace, if they have.
    too_large_at: Option<Option<i64>>,
}

impl<'a> ModelPartner<'a> {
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
        let (for_engine, mut arena) = (query.engine_options(options)?, Arena::new(rest));
        Ok(Self {
            search: query.search(for_search)?,
            guide: for_engine.need_guide().then(|| for_engine.guide()),
            query: Query {
                restrictions: arena.copy(query.restrictions)?,
                ..Query::new(query.model)
            },
            options: *options,
            step_work: step_work(query.model.tables),
            space: arena.rest(),
            decoder: None,
            too_large_at: None,
        })
    }
}

/// An estimate of one step's work: a few cheap propagators, or one of the mean cost.
fn step_work(tables: Tables) -> u64 {
    let cost = |c: Constraint| {
        let (terms, data) = (c.terms.len() as u64, c.data.len() as u64);
        match c.record.kind() {
            Ok(Kind::Regular) => terms * data / 4,
            Ok(Kind::SmallRegular) => terms * data / 2,
            Ok(Kind::CompactTable) => 8 * terms + data / 32,
            Ok(Kind::NoOverlap | Kind::Cumulative | Kind::Matching | Kind::Hall) => terms * terms,
            _ => 2 * terms + data,
        }
    };
    let (total, count) = tables
        .constraints()
        .fold((0_u64, 0), |(total, count), c| (total.saturating_add(cost(c)), count + 1));
    100 + total.checked_div(count).unwrap_or(0).min(1 << 20)
}

impl Search for ModelPartner<'_> {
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

impl Method for ModelPartner<'_> {
    type Item = i32;

    fn read_solution(&mut self, first: usize, out: &mut [i32]) -> Option<usize> {
        self.search.read_solution(first, out)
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

impl<'a> Partner<'a> for ModelPartner<'a> {
    const LONG_RUN: u64 = 1 << 28;

    fn is_minimizing(&self) -> bool {
        self.options.minimize
    }

    fn orient(&self, cost: i64) -> i64 {
        self.query.model.tables.header.oriented(cost)
    }

    fn head_start(&self) -> u64 {
        let words = self.query.model.tables.items::<u32>(Section::Constraints).len();
        HEAD_START.0 + HEAD_START.1 * words as u64
    }

    fn learner(&mut self) -> Result<Option<Learner<'a>>, ErrorKind> {
        let options = Options { bound: self.cost().or(self.options.bound), ..self.options };
        if self.too_large_at == Some(options.bound) {
            return Ok(None);
        }
        let terms = self.work() / WORK_PER_TERM;
        let Some(plan) = Plan::new(&self.query, &options, terms, self.space)? else {
            self.too_large_at = (terms >= self.space.len() as u64 / 2).then_some(options.bound);
            return Ok(None);
        };
        let (learner, decoder) =
            plan.write(self.query.model.tables, &options, core::mem::take(&mut self.space))?;
        self.decoder = Some(decoder);
        Ok(Some(learner))
    }

    fn steps_for(&self, work: u64) -> u32 {
        work.checked_div(self.step_work).unwrap_or(0).min(u32::MAX.into()).max(1) as u32
    }

    fn work(&self) -> u64 {
        self.stats().steps.saturating_mul(self.step_work)
    }

    fn explored(&self) -> f32 {
        self.search.explored()
    }

    fn set_upper_bound(&mut self, cost: i64) {
        let cost = self.query.model.tables.header.engine_cost(self.orient(cost)).cast_unsigned();
        self.guide = self.guide.take().map(|guide| guide.bound(cost));
        self.search.set_upper_bound(cost);
    }

    fn decode(&mut self, learner: &Learner, first: usize, out: &mut [i32]) -> usize {
        self.decoder
            .as_mut()
            .and_then(|decoder| decoder.read(learner, first, out).ok())
            .unwrap_or(0)
    }
}
