//! The backtracking search, as it takes turns with a learner.

use super::ModelSearch;
use super::encode::Decoder;
use super::kind::Kind;
use super::layout::{Constraint, Header, Tables};
use crate::engine::Recorder;
use crate::learn::{Learner, Partner};
use crate::solver::{Method, Options, Reason, run_guided};
use crate::{ErrorKind, Guide, Outcome, Search, Stats};

impl Header {
    /// An objective value as a learner's cost, which is always minimised. It also converts back.
    pub(super) const fn oriented(&self, value: i64) -> i64 {
        if self.direction < 0 { value.saturating_neg() } else { value }
    }

    /// An objective value as the engine's cost: its index, counted from the better end of all indices.
    pub(super) fn engine_cost(&self, value: i64) -> i64 {
        let index = value.saturating_sub(self.objective.offset());
        if self.direction > 0 { index } else { i64::from(u32::MAX).saturating_sub(index) }
    }
}

/// Its costs are [oriented](Header::oriented).
pub(super) struct ModelPartner<'a> {
    search: ModelSearch<'a>,
    guide: Option<Guide<u8>>,
    header: &'a Header,
    /// The work that one step counts for.
    pub step_work: u64,
    /// Set once there is a learner.
    pub decoder: Option<Decoder<'a>>,
}

impl<'a> ModelPartner<'a> {
    /// `options` are those for the engine.
    pub(super) fn new(search: ModelSearch<'a>, tables: Tables<'a>, options: &Options) -> Self {
        let guide = options.need_guide().then(|| options.guide());
        Self { search, guide, header: tables.header, step_work: step_work(tables), decoder: None }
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
        self.search.cost().map(|value| self.header.oriented(value))
    }

    fn proven_bound(&self) -> Option<i64> {
        self.search.proven_bound().map(|value| self.header.oriented(value))
    }

    fn reason(&self) -> Option<Reason> {
        self.search.reason()
    }
}

impl Partner for ModelPartner<'_> {
    const LONG_RUN: u64 = 1 << 28;

    fn work(&self) -> u64 {
        self.stats().steps.saturating_mul(self.step_work)
    }

    fn explored(&self) -> f32 {
        self.search.explored()
    }

    fn set_upper_bound(&mut self, cost: i64) {
        let cost = self.header.engine_cost(self.header.oriented(cost)).cast_unsigned();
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
