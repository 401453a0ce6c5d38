//! The backtracking search, adapted to take turns with a learner.

use super::backtracking::{CoverMethod, copy_options};
use super::{Spec, encode::Encoding};
use crate::learn::{Learner, Lit, Partner};
use crate::solver::{Method, Options, Reason};
use crate::{Error, ErrorKind, Guide, Outcome, Search, Stats, arena::Arena, prelude::Backtrack};
use arrayvec::ArrayVec;

/// The backtracking side of the turns. A problem without counts or costs may be searched by either
/// the dense or the sparse method. The two agree only on the number of dead ends, so for such a
/// problem, work is measured in dead ends.
pub struct CoverPartner<'a> {
    method: CoverMethod<'a>,
    guide: Option<Guide<u32>>,
    /// A copy of the problem, from which the rows are written later, and the workspace for the
    /// learner.
    spec: Spec<'a>,
    space: &'a mut [u64],
    encoding: Encoding,
    bound: Option<i64>,
    /// The work that a dead end counts for, if the method may depend on the back end.
    dead_end_work: Option<u64>,
    dead_ends: u64,
    /// The first branching nodes on the path: the depth of each, and the product of the branching
    /// factors down to it. Deeper branches are ignored, because a dead end there is a negligible
    /// share of the tree.
    forks: ArrayVec<(u32, f32), 32>,
    explored: f32,
}

impl<'a> CoverPartner<'a> {
    pub(super) fn words(spec: &Spec, encoding: &Encoding) -> usize {
        let for_learner =
            Learner::words(&encoding.size, &encoding.settings).saturating_add(encoding.words(spec));
        Arena::measure(|arena| copy(spec, arena))
            .saturating_add(spec.words())
            .saturating_add(for_learner)
    }

    /// The problem must have been checked.
    pub(super) fn new(
        spec: &Spec,
        encoding: Encoding,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        let space =
            space.get_mut(..Self::words(spec, &encoding)).ok_or(ErrorKind::WorkspaceFull)?;
        let mut arena = Arena::new(space);
        let (uses, items) = (spec.items.len() as u64, u64::from(spec.primary));
        Ok(Self {
            method: CoverMethod::of_checked(spec, options, arena.scratch(spec.words())?)?,
            guide: options.need_guide().then(|| options.guide()),
            spec: copy(spec, &mut arena)?,
            space: arena.rest(),
            encoding,
            bound: options.bound,
            dead_end_work: spec.is_plain().then_some(100 + uses / 64 + items),
            dead_ends: 0,
            forks: ArrayVec::new(),
            explored: 0.0,
        })
    }

    /// Updates the estimate of the explored fraction of the tree, after a single step.
    #[inline]
    fn follow_step(&mut self) {
        let (depth, moves) = self.method.cover.position();
        while self.forks.last().is_some_and(|&(at, _)| at > depth) {
            self.forks.pop();
        }
        let leaves = self.forks.last().map_or(1.0, |&(_, leaves)| leaves);
        if moves > 1 {
            self.forks.try_push((depth, leaves * moves as f32)).ok();
        }
        let dead_ends = self.stats().dead_ends;
        if core::mem::replace(&mut self.dead_ends, dead_ends) < dead_ends {
            self.explored += 1.0 / leaves;
        }
    }
}

fn copy<'a>(spec: &Spec, arena: &mut Arena<'a>) -> Result<Spec<'a>, ErrorKind> {
    Ok(Spec {
        primary: spec.primary,
        secondary: spec.secondary,
        items: arena.copy(spec.items)?,
        ends: arena.copy(spec.ends)?,
        colours: arena.copy(spec.colours)?,
        counts: arena.copy(spec.counts)?,
        costs: arena.copy(spec.costs)?,
    })
}

impl Search for CoverPartner<'_> {
    #[inline]
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        let outcome = match &mut self.guide {
            Some(guide) => self.method.run_with(guide, budget)?,
            None => self.method.run(budget)?,
        };
        self.follow_step();
        Ok(outcome)
    }

    fn stats(&self) -> Stats {
        self.method.stats()
    }
}

impl Method for CoverPartner<'_> {
    type Item = u32;

    fn read_solution(&mut self, first: usize, out: &mut [u32]) -> Option<usize> {
        self.method.read_solution(first, out)
    }

    fn cost(&self) -> Option<i64> {
        self.method.cost()
    }

    fn reason(&self) -> Option<Reason> {
        self.method.reason()
    }
}

impl<'a> Partner<'a> for CoverPartner<'a> {
    fn is_minimizing(&self) -> bool {
        self.encoding.size.has_objective
    }

    fn head_start(&self) -> u64 {
        16 * self.spec.items.len() as u64 + 50_000
    }

    fn learner(&mut self) -> Result<Option<Learner<'a>>, ErrorKind> {
        let rows = self.encoding.write(&self.spec, core::mem::take(&mut self.space));
        let learner =
            rows.and_then(|(rows, rest)| Learner::new(rows, &self.encoding.settings, rest));
        let mut learner = learner.map_err(|error| error.kind())?;
        self.bound.inspect(|&bound| learner.set_upper_bound(bound));
        Ok(Some(learner))
    }

    fn work(&self) -> u64 {
        match self.dead_end_work {
            Some(work) => self.dead_ends * work,
            None => self.method.cover.work(),
        }
    }

    fn explored(&self) -> f32 {
        self.explored
    }

    fn set_upper_bound(&mut self, cost: i64) {
        let cost = cost.cast_unsigned();
        self.guide = self.guide.take().map(|guide| guide.bound(cost));
        self.method.cover.set_upper_bound(cost);
    }

    fn decode(&mut self, learner: &Learner, first: usize, out: &mut [u32]) -> usize {
        let is_chosen = |&option: &u32| learner.value(Lit::positive(option)) == Some(true);
        copy_options((0..self.spec.ends.len() as u32).filter(is_chosen), first, out)
    }
}
