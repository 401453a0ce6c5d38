//! Branch and bound on the linear relaxation.
//!
//! At each node, the plain algorithm solves the relaxation. If its bound exceeds the cost to beat, the
//! node is a conflict. Otherwise the search branches on a variable whose value is a fraction.
//!
//! Three things make that faster:
//!
//! - The relaxation is solved only roughly, starting from the last answer. Any prices give a true bound.
//! - A variable is fixed if its reduced cost is more than the gap between the bound and the cost to beat.
//! - The first descent may be a *dive*, which rounds up the largest fractions, to find a good solution early.

use super::cdcl::Cdcl;
use super::objective::Objective;
use super::prices::{Prices, mark_priced_rows};
use super::pseudocosts::Pseudocosts;
use super::relaxation::Relaxation;
use super::rows::{Lit, Rows, Size};
use crate::index::{at, at_mut};
use crate::{ErrorKind, arena::Arena};

/// The most iterations of the relaxation at a node below the root, and at one on a dive.
const NODE_ITERATIONS: u32 = 128;
const DIVE_ITERATIONS: u32 = 64;
/// The prices are checked at least this often.
const ITERATIONS_PER_CHECK: u32 = 32;
/// A value this near to 0 or 1 counts as whole.
const NEARLY_WHOLE: f32 = 0.01;
/// A dive rounds one in this many fractions before it solves the relaxation again.
const FRACTIONS_PER_ROUNDING: u32 = 16;

/// How far the relaxation of the current node has come.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Unloaded,
    Iterated(u32),
    Solved,
    /// Its answer serves for this many more decisions.
    Rounding(u32),
    /// Its answer had no fractions, and the decisions follow that answer until the next conflict.
    Whole,
}

/// What the search should do after a step.
pub(super) enum Action {
    /// Propagate, and then ask again.
    Wait,
    /// Decide this literal.
    Decide(Lit),
    /// Decide the most active variable.
    DecideAny,
    /// The decisions so far leave no solution that is cheap enough.
    Prune,
}

pub(super) struct BranchAndBound<'a> {
    relaxation: Relaxation<'a>,
    prices: Prices<'a>,
    pseudocosts: Pseudocosts<'a>,
    progress: Progress,
    /// Whether the root's relaxation has converged.
    pub(super) is_root_solved: bool,
    /// Whether the search is on a dive. The first conflict ends it.
    pub(super) is_diving: bool,
}

impl<'a> BranchAndBound<'a> {
    pub(super) fn new(size: &Size, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        Ok(Self {
            relaxation: Relaxation::new(size, arena)?,
            prices: Prices::new(size.variables as usize, arena)?,
            pseudocosts: Pseudocosts::new(size.variables as usize, arena)?,
            progress: Progress::Unloaded,
            is_root_solved: false,
            is_diving: false,
        })
    }

    /// Forgets everything, for a new search.
    pub(super) fn reset(&mut self, costs: &[i64]) {
        self.relaxation.reset(costs);
        self.pseudocosts.reset();
        self.is_root_solved = false;
    }

    /// Forgets what held only on the way down to the current node.
    pub(super) const fn leave_node(&mut self) {
        (self.progress, self.is_diving) = (Progress::Unloaded, false);
        self.pseudocosts.set_branch(None);
    }

    /// Takes one step with the root's relaxation, and offers its prices to the objective.
    pub(super) fn step_at_root(
        &mut self,
        cdcl: &mut Cdcl,
        objective: &mut Objective,
    ) -> Result<Action, ErrorKind> {
        let Some(bound) = self.iterate(cdcl, objective)? else { return Ok(Action::Wait) };
        if bound > objective.scaled_limit(cdcl) {
            return mark_priced_rows(&self.relaxation, cdcl).map(|()| Action::Prune);
        }
        objective.offer(&self.prices, bound);
        self.is_root_solved = self.relaxation.has_converged;
        Ok(Action::Wait)
    }

    /// Takes one step with the current node: towards its bound, or else to a branch.
    pub(super) fn step(
        &mut self,
        cdcl: &mut Cdcl,
        objective: &Objective,
    ) -> Result<Action, ErrorKind> {
        match self.progress {
            Progress::Unloaded | Progress::Iterated(_) => self.bound(cdcl, objective),
            Progress::Solved | Progress::Rounding(_) => self.branch(cdcl),
            Progress::Whole => Ok(Action::DecideAny),
        }
    }

    /// Loads the relaxation, or makes one iteration. Now and then it returns a bound, in fixed point.
    fn iterate(
        &mut self,
        cdcl: &mut Cdcl,
        objective: &Objective,
    ) -> Result<Option<i64>, ErrorKind> {
        let Progress::Iterated(before) = self.progress else {
            self.progress = Progress::Iterated(0);
            return self.relaxation.load(cdcl).map(|()| None);
        };
        let iterations = before.wrapping_add(1);
        self.progress = Progress::Iterated(iterations);
        if !self.relaxation.iterate(cdcl)? && iterations % ITERATIONS_PER_CHECK != 0 {
            return Ok(None);
        }
        self.prices.compute(&self.relaxation, objective.shift, cdcl)?;
        Ok(Some(self.prices.least(&cdcl.trail)))
    }

    fn bound(&mut self, cdcl: &mut Cdcl, objective: &Objective) -> Result<Action, ErrorKind> {
        let Some(bound) = self.iterate(cdcl, objective)? else { return Ok(Action::Wait) };
        let slack = objective.scaled_limit(cdcl) - bound;
        let most = if self.is_diving { DIVE_ITERATIONS } else { NODE_ITERATIONS };
        let may_go_on = matches!(self.progress, Progress::Iterated(done) if done < most);
        if slack >= 0 && may_go_on && !self.relaxation.has_converged {
            return Ok(Action::Wait);
        }
        self.pseudocosts.record(bound, objective.shift)?;
        mark_priced_rows(&self.relaxation, cdcl)?;
        if slack < 0 {
            return Ok(Action::Prune);
        }
        self.progress = Progress::Solved;
        self.prices.fix_variables(slack, &mut cdcl.trail).map(|()| Action::Wait)
    }

    fn branch(&mut self, cdcl: &mut Cdcl) -> Result<Action, ErrorKind> {
        let (pick, fractions) = self.best_fraction(cdcl)?;
        let more = match self.progress {
            Progress::Rounding(left) => left - 1,
            _ if pick.is_none() => {
                self.progress = Progress::Whole;
                return self.save_rounded_values(cdcl).map(|()| Action::Wait);
            }
            _ if self.is_diving => fractions / FRACTIONS_PER_ROUNDING,
            _ => 0,
        };
        self.pseudocosts.set_branch(pick.filter(|_| !self.is_diving).map(Lit::var));
        let goes_on = more > 0 && pick.is_some();
        self.progress = if goes_on { Progress::Rounding(more) } else { Progress::Unloaded };
        Ok(pick.map_or(Action::Wait, Action::Decide))
    }

    /// Returns a free variable whose value is a fraction, and the number of them. A dive takes the one
    /// nearest to 1, and any other node the one with the best pseudocost.
    fn best_fraction(&self, cdcl: &mut Cdcl) -> Result<(Option<Lit>, u32), ErrorKind> {
        let (mut best_score, mut pick, mut fractions) = ((false, -1.0), None, 0);
        let Rows { costs, costs_first, .. } = cdcl.rows;
        for (var, value) in self.relaxation.values() {
            let lit = Lit::positive(var);
            if value > NEARLY_WHOLE && value < 1.0 - NEARLY_WHOLE && cdcl.trail.is_free(lit) {
                let score =
                    if self.is_diving { value } else { self.pseudocosts.score(var, value)? };
                let score = (costs_first && at(costs, var)? != 0, score);
                if score > best_score {
                    (best_score, pick) = (score, Some(lit));
                }
                fractions += 1;
            }
            cdcl.work += 2;
        }
        Ok((pick, fractions))
    }

    /// Makes the relaxation's answer the values to try first.
    pub(super) fn save_rounded_values(&self, cdcl: &mut Cdcl) -> Result<(), ErrorKind> {
        for (var, value) in self.relaxation.values() {
            *at_mut(cdcl.order.polarity, var)? = (value > 0.5).into();
        }
        Ok(())
    }
}
