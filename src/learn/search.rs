//! One search, from the root to a proof. It finds ever cheaper solutions until none is left.
//!
//! ```text
//! loop:
//!     propagate
//!     if there is a conflict:          learn a clause and jump back, or stop if at the root
//!     else if all variables are set:   return the solution
//!     else if a restart is due:        take back every decision
//!     else:                            decide a literal
//! ```
//!
//! That is MiniSat's `search`, and [`Searcher::step`] is one pass through the loop. Two things are added.
//! A [`Schedule`] changes the way in which literals are chosen, and an [`Objective`] limits the cost.

use super::branch_and_bound::{Action, BranchAndBound};
use super::cdcl::{Cdcl, Propagated};
use super::objective::{Objective, REDUCED_COSTS};
use super::rows::{Lit, Rows, Size};
use super::schedule::{Mode, Schedule, Strategy};
use super::trail::Reason;
use crate::error::or_internal_error;
use crate::{ErrorKind, Outcome, arena::Arena};

pub(super) struct Searcher<'a> {
    pub(super) cdcl: Cdcl<'a>,
    pub(super) objective: Objective<'a>,
    pub(super) schedule: Schedule,
    branch_and_bound: BranchAndBound<'a>,
    /// How many of the greatest reduced costs are known to belong to assigned variables.
    ruled_out: u32,
    pub(super) conflicts: u64,
}

impl<'a> Searcher<'a> {
    pub(super) fn new(
        rows: Rows<'a>,
        size: &Size,
        store: usize,
        arena: &mut Arena<'a>,
    ) -> Result<Self, ErrorKind> {
        Ok(Self {
            objective: Objective::new(size, arena)?,
            schedule: Schedule::new(size),
            branch_and_bound: BranchAndBound::new(size, arena)?,
            cdcl: Cdcl::new(rows, size, store, arena)?,
            ruled_out: 0,
            conflicts: 0,
        })
    }

    /// Begins a search of the enabled rows.
    pub(super) fn reset(&mut self) -> Result<(), ErrorKind> {
        let Rows { size, costs, .. } = self.cdcl.rows;
        self.objective.reset(costs);
        self.branch_and_bound.reset(costs);
        self.schedule = Schedule::new(&size);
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

    /// Takes the next step when there is nothing left to propagate.
    fn advance(&mut self) -> Result<Outcome, ErrorKind> {
        let Mode { strategy, probes, .. } = self.schedule.mode;
        let (is_at_root, is_complete) = (self.cdcl.trail.level() == 0, self.cdcl.is_complete());
        // The root's prices change at every check, so the objective waits for the last of them.
        let may_wait = strategy == Strategy::Relaxation && !is_complete;
        if is_at_root && !may_wait && self.objective.needs_update(&self.cdcl) {
            self.objective.update(&mut self.cdcl)?;
        } else if is_complete {
            return Ok(Outcome::Solution);
        } else if self.is_mode_over() {
            self.next_mode()?;
        } else if self.schedule.takes_restart() {
            self.restart()?;
        } else if is_at_root && probes {
            self.cdcl.trail.decide(self.cdcl.assumption())?;
        } else {
            self.decide(strategy)?;
        }
        Ok(Outcome::Paused)
    }

    /// Makes a decision, unless this step goes to the relaxation instead.
    fn decide(&mut self, strategy: Strategy) -> Result<(), ErrorKind> {
        let or_any = |lit: Option<Lit>| lit.map_or(Action::DecideAny, Action::Decide);
        let Self { branch_and_bound, cdcl, objective, .. } = self;
        let action = match strategy {
            Strategy::Activity => Action::DecideAny,
            Strategy::FirstFail => or_any(self.pick_in_tightest()?),
            Strategy::ReducedCost => or_any(self.pick_costliest()?.map(|lit| !lit)),
            Strategy::Relaxation => branch_and_bound.step_at_root(cdcl, objective)?,
            Strategy::BranchAndBound => branch_and_bound.step(cdcl, objective)?,
        };
        let Cdcl { order, trail, .. } = &mut self.cdcl;
        match action {
            Action::Wait => Ok(()),
            Action::Decide(lit) => trail.decide(lit),
            Action::DecideAny => trail.decide(or_internal_error(order.pick_branch_lit(trail)?)?),
            Action::Prune => self.resolve(Reason::Decisions),
        }
    }

    /// A literal of the choice that has the fewest left.
    fn pick_in_tightest(&mut self) -> Result<Option<Lit>, ErrorKind> {
        let Cdcl { counts, order, rows, trail, .. } = &mut self.cdcl;
        counts.tightest()?.map_or(Ok(None), |row| order.pick_among(rows.lits(row)?, trail))
    }

    /// The free literal with the greatest reduced cost.
    fn pick_costliest(&mut self) -> Result<Option<Lit>, ErrorKind> {
        while let Some(lit) = self.cdcl.sums.heaviest(REDUCED_COSTS, self.ruled_out)? {
            self.ruled_out += 1;
            self.cdcl.work += 2;
            if self.cdcl.trail.is_free(lit) && lit != self.cdcl.assumption() {
                return Ok(Some(lit));
            }
        }
        Ok(None)
    }

    /// Takes back every decision, and deletes learnt clauses if there are too many.
    pub(super) fn restart(&mut self) -> Result<(), ErrorKind> {
        self.leave_node();
        self.cdcl.cancel_until(0)?;
        self.cdcl.clauses.reduce_db()
    }

    /// Forgets what held only on the way down to the current node.
    const fn leave_node(&mut self) {
        self.ruled_out = 0;
        self.branch_and_bound.leave_node();
    }

    fn is_mode_over(&self) -> bool {
        let BranchAndBound { is_root_solved, is_diving, .. } = self.branch_and_bound;
        self.schedule.is_mode_over(self.cdcl.total_work(), is_diving)
            || (is_root_solved && self.schedule.mode.strategy == Strategy::Relaxation)
    }

    /// Restarts, in the next mode that is of any use.
    fn next_mode(&mut self) -> Result<(), ErrorKind> {
        self.restart()?;
        let (has_prices, is_root_solved) =
            (self.objective.has_prices(), self.branch_and_bound.is_root_solved);
        if self.schedule.mode.strategy == Strategy::Relaxation && has_prices {
            self.branch_and_bound.save_rounded_values(&mut self.cdcl)?;
        }
        loop {
            let is_due = self.schedule.next_mode(self.cdcl.total_work());
            let Mode { strategy, probes, .. } = self.schedule.mode;
            let is_useful = match strategy {
                Strategy::Activity | Strategy::FirstFail => true,
                Strategy::ReducedCost => has_prices,
                Strategy::Relaxation => !is_root_solved,
                Strategy::BranchAndBound if probes => self.objective.is_gap_narrow(),
                Strategy::BranchAndBound => has_prices || is_root_solved,
            };
            if is_due && is_useful {
                // A probe is after a proof, for which a dive would be a poor first branch.
                self.branch_and_bound.is_diving =
                    strategy == Strategy::BranchAndBound && has_prices && !probes;
                return Ok(());
            }
        }
    }
}
