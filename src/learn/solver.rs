//! One search, from the root to a proof: it yields ever cheaper solutions until none is left.

use super::cdcl::{Cdcl, Propagated};
use super::objective::{Objective, REDUCED_COSTS};
use super::prices::{Prices, mark_priced_rows};
use super::pseudocosts::Pseudocosts;
use super::relaxation::Relaxation;
use super::rows::{Lit, Rows, Size};
use super::schedule::{Schedule, Strategy, Turn};
use super::trail::Reason;
use crate::error::or_internal_error;
use crate::index::{at, at_mut};
use crate::{ErrorKind, Outcome, arena::Arena};

/// The most iterations of the relaxation at a node below the root, and at one on a dive.
const NODE_ITERATIONS: u32 = 128;
const DIVE_ITERATIONS: u32 = 64;
/// The prices are checked at least this often.
const ITERATIONS_A_CHECK: u32 = 32;
/// A value this near to 0 or 1 counts as whole.
const NEARLY_WHOLE: f32 = 0.01;

/// A dive rounds one in this many fractions before it solves the relaxation again.
const FRACTIONS_A_ROUNDING: u32 = 16;

/// How far the relaxation of the current node has come.
#[derive(Clone, Copy, PartialEq)]
enum Relaxed {
    Unloaded,
    Iterated(u32),
    Solved,
    /// Its answer serves for this many more decisions.
    Rounding(u32),
    /// Its answer had no fractions, and the decisions follow that until the next conflict.
    Whole,
}

pub(super) struct Solver<'a> {
    pub(super) cdcl: Cdcl<'a>,
    pub(super) objective: Objective<'a>,
    pub(super) schedule: Schedule,
    relaxation: Relaxation<'a>,
    prices: Prices<'a>,
    pseudocosts: Pseudocosts<'a>,
    relaxed: Relaxed,
    /// Whether the root's relaxation has converged.
    is_root_solved: bool,
    /// Whether branch and bound is on its first descent of a turn, which looks for a good solution.
    is_diving: bool,
    /// How many of the greatest reduced costs are known to belong to assigned variables.
    ruled_out: u32,
    pub(super) conflicts: u64,
}

impl<'a> Solver<'a> {
    pub(super) fn new(
        rows: Rows<'a>,
        size: &Size,
        store: usize,
        arena: &mut Arena<'a>,
    ) -> Result<Self, ErrorKind> {
        Ok(Self {
            objective: Objective::new(size, arena)?,
            schedule: Schedule::new(size),
            relaxation: Relaxation::new(size, arena)?,
            prices: Prices::new(size.variables as usize, arena)?,
            pseudocosts: Pseudocosts::new(size.variables as usize, arena)?,
            cdcl: Cdcl::new(rows, size, store, arena)?,
            relaxed: Relaxed::Unloaded,
            is_root_solved: false,
            is_diving: false,
            ruled_out: 0,
            conflicts: 0,
        })
    }

    /// Begins a search of the enabled rows.
    pub(super) fn reset(&mut self) -> Result<(), ErrorKind> {
        let Rows { size, costs, .. } = self.cdcl.rows;
        self.objective.reset(costs);
        self.relaxation.reset(costs);
        self.pseudocosts.reset();
        (self.schedule, self.is_root_solved) = (Schedule::new(&size), false);
        self.leave_node();
        self.cdcl.work += 8 * u64::from(size.variables);
        self.cdcl.reset()?.map_or(Ok(()), |conflict| self.resolve(conflict))
    }

    /// Propagates, and then learns from a conflict or makes a decision. After a solution, the caller
    /// must tighten the objective and restart.
    #[inline]
    pub(super) fn step(&mut self) -> Result<Outcome, ErrorKind> {
        if self.objective.is_closed() {
            return Ok(Outcome::Exhausted);
        }
        self.cdcl.work += 16;
        match self.cdcl.propagate()? {
            Propagated::Partly => {}
            Propagated::Conflict(conflict) => self.resolve(conflict)?,
            Propagated::Fixpoint => return self.advance(),
        }
        Ok(Outcome::Paused)
    }

    fn advance(&mut self) -> Result<Outcome, ErrorKind> {
        let (Turn { strategy, probes, .. }, assumption) =
            (self.schedule.turn, self.cdcl.assumption());
        let is_at_root = self.cdcl.trail.level() == 0;
        let is_complete = self.cdcl.is_complete();
        let may_wait = strategy == Strategy::Relaxation && !is_complete;
        if is_at_root && !may_wait && self.objective.needs_update(&self.cdcl) {
            self.objective.update(&mut self.cdcl)?;
        } else if is_complete {
            return Ok(Outcome::Solution);
        } else if self.schedule.is_turn_over(self.cdcl.total_work(), self.is_diving) {
            self.next_turn()?;
        } else if self.schedule.takes_restart() {
            self.restart()?;
        } else if is_at_root && probes {
            self.cdcl.trail.decide(assumption)?;
        } else if let Some(lit) = self.pick_branch_lit(strategy)? {
            self.cdcl.trail.decide(lit)?;
        }
        Ok(Outcome::Paused)
    }

    /// Learns from a conflict. One at the root ends the search.
    fn resolve(&mut self, conflict: Reason) -> Result<(), ErrorKind> {
        self.conflicts += 1;
        if self.cdcl.trail.level() == 0 {
            self.objective.close();
            return self.cdcl.mark_used(conflict);
        }
        self.leave_node();
        self.schedule.count_conflict();
        self.cdcl.learn(conflict)
    }

    pub(super) fn restart(&mut self) -> Result<(), ErrorKind> {
        self.leave_node();
        self.cdcl.cancel_until(0)?;
        self.cdcl.clauses.reduce_db()
    }

    /// Forgets what held only on the way down to the current node.
    const fn leave_node(&mut self) {
        (self.relaxed, self.ruled_out, self.is_diving) = (Relaxed::Unloaded, 0, false);
        self.pseudocosts.set_branch(None);
    }

    fn next_turn(&mut self) -> Result<(), ErrorKind> {
        self.restart()?;
        if self.schedule.turn.strategy == Strategy::Relaxation && self.objective.has_prices() {
            self.save_rounded_values()?;
        }
        loop {
            let is_due = self.schedule.next_turn(self.cdcl.total_work());
            let Turn { strategy, probes, .. } = self.schedule.turn;
            let is_useful = match strategy {
                Strategy::Relaxation => !self.is_root_solved,
                Strategy::ReducedCost => self.objective.has_prices(),
                Strategy::BranchAndBound if probes => self.objective.is_gap_narrow(),
                Strategy::BranchAndBound => self.objective.has_prices() || self.is_root_solved,
                Strategy::Activity | Strategy::FirstFail => true,
            };
            if is_due && is_useful {
                self.is_diving =
                    strategy == Strategy::BranchAndBound && self.objective.has_prices();
                return Ok(());
            }
        }
    }

    /// The next decision, or `None` if this step has gone to the relaxation instead.
    fn pick_branch_lit(&mut self, strategy: Strategy) -> Result<Option<Lit>, ErrorKind> {
        let preferred = match (strategy, self.relaxed) {
            (Strategy::Activity, _) | (Strategy::BranchAndBound, Relaxed::Whole) => None,
            (Strategy::FirstFail, _) => self.pick_in_tightest()?,
            (Strategy::ReducedCost, _) => self.pick_dearest()?.map(|lit| !lit),
            (Strategy::BranchAndBound, Relaxed::Solved | Relaxed::Rounding(_)) => {
                return self.pick_fraction();
            }
            (Strategy::BranchAndBound | Strategy::Relaxation, _) => {
                return self.relax(strategy).map(|()| None);
            }
        };
        let Cdcl { order, trail, .. } = &mut self.cdcl;
        let lit = if preferred.is_some() { preferred } else { order.pick_branch_lit(trail)? };
        or_internal_error(lit).map(Some)
    }

    fn pick_in_tightest(&mut self) -> Result<Option<Lit>, ErrorKind> {
        let Cdcl { counts, order, rows, trail, .. } = &mut self.cdcl;
        counts.tightest()?.map_or(Ok(None), |row| order.pick_among(rows.lits(row)?, trail))
    }

    /// The free literal with the greatest reduced cost.
    fn pick_dearest(&mut self) -> Result<Option<Lit>, ErrorKind> {
        while let Some(lit) = self.cdcl.sums.heaviest(REDUCED_COSTS, self.ruled_out)? {
            self.ruled_out += 1;
            self.cdcl.work += 2;
            if self.cdcl.trail.is_free(lit) && lit != self.cdcl.assumption() {
                return Ok(Some(lit));
            }
        }
        Ok(None)
    }

    /// A free variable that has a fraction in the relaxation. A dive takes the one nearest to 1, and
    /// any other node the one with the best pseudocost.
    fn pick_fraction(&mut self) -> Result<Option<Lit>, ErrorKind> {
        let (mut best_score, mut pick, mut fractions) = ((false, -1.0), None, 0);
        let Rows { costs, costs_first, .. } = self.cdcl.rows;
        for (var, value) in self.relaxation.values() {
            let lit = Lit::positive(var);
            if value > NEARLY_WHOLE && value < 1.0 - NEARLY_WHOLE && self.cdcl.trail.is_free(lit) {
                let score =
                    if self.is_diving { value } else { self.pseudocosts.score(var, value)? };
                let score = (costs_first && at(costs, var)? != 0, score);
                if score > best_score {
                    (best_score, pick) = (score, Some(lit));
                }
                fractions += 1;
            }
            self.cdcl.work += 2;
        }
        let more = match self.relaxed {
            Relaxed::Rounding(left) => left - 1,
            _ if pick.is_none() => {
                self.relaxed = Relaxed::Whole;
                return self.save_rounded_values().map(|()| None);
            }
            _ if self.is_diving => fractions / FRACTIONS_A_ROUNDING,
            _ => 0,
        };
        self.pseudocosts.set_branch(pick.filter(|_| !self.is_diving).map(Lit::var));
        let goes_on = more > 0 && pick.is_some();
        self.relaxed = if goes_on { Relaxed::Rounding(more) } else { Relaxed::Unloaded };
        Ok(pick)
    }

    /// Makes the relaxation's answer the values to try first.
    fn save_rounded_values(&mut self) -> Result<(), ErrorKind> {
        for (var, value) in self.relaxation.values() {
            *at_mut(self.cdcl.order.polarity, var)? = (value > 0.5).into();
        }
        Ok(())
    }

    /// Takes one step with the relaxation of the current node.
    fn relax(&mut self, strategy: Strategy) -> Result<(), ErrorKind> {
        let Relaxed::Iterated(before) = self.relaxed else {
            self.relaxed = Relaxed::Iterated(0);
            return self.relaxation.load(&mut self.cdcl);
        };
        let iterations = before.wrapping_add(1);
        self.relaxed = Relaxed::Iterated(iterations);
        if !self.relaxation.iterate(&mut self.cdcl)? && iterations % ITERATIONS_A_CHECK != 0 {
            return Ok(());
        }
        self.prices.compute(&self.relaxation, self.objective.shift, &mut self.cdcl)?;
        let bound = self.prices.least(&self.cdcl.trail);
        let slack = self.objective.scaled_limit(&self.cdcl) - bound;
        let most = if self.is_diving { DIVE_ITERATIONS } else { NODE_ITERATIONS };
        let is_done = self.relaxation.has_converged || iterations >= most;
        if slack < 0 || is_done {
            self.pseudocosts.record(bound, self.objective.shift)?;
        }
        if slack < 0 {
            mark_priced_rows(&self.relaxation, &mut self.cdcl)?;
            return self.resolve(Reason::Decisions);
        }
        if strategy == Strategy::Relaxation {
            self.objective.offer(&self.prices, bound);
            if self.relaxation.has_converged {
                self.is_root_solved = true;
                self.schedule.end_turn();
            }
        } else if is_done {
            self.relaxed = Relaxed::Solved;
            mark_priced_rows(&self.relaxation, &mut self.cdcl)?;
            self.prices.fix_variables(slack, &mut self.cdcl.trail)?;
        }
        Ok(())
    }
}
