//! What is known of the least cost, and the two sums that keep the search below a limit.
//!
//! One sum has the costs themselves, and the other the reduced costs of the root's best prices.
//!
//! Besides looking for anything cheaper than the best so far, the search can *probe*: assume that the
//! cost is at most a `target` near the lower bound. The reduced costs then force most variables. A
//! probe either finds a very good solution or raises the lower bound.

use super::cdcl::Cdcl;
use super::prices::Prices;
use super::rows::Size;
use crate::{ErrorKind, arena::Arena};

const COSTS: u32 = 0;
/// The sum of the reduced costs.
pub(super) const REDUCED_COSTS: u32 = 1;

/// Its costs leave out the offset of the rows. Without an objective, they are all 0.
pub(super) struct Objective<'a> {
    /// No wanted solution costs less than `lower` or more than `upper`.
    pub(super) lower: i64,
    pub(super) upper: i64,
    /// The first value of `lower`, when every variable takes its cheaper value.
    trivial: i64,
    /// The most that a solution costs if the assumption holds.
    target: i64,
    /// How far above `lower` the next target is. It doubles with each that is refuted.
    reach: i64,
    /// The root's best prices, and the scaled bound that they gave.
    prices: Prices<'a>,
    best_bound: Option<i64>,
    /// Reduced costs are in fixed point, with this many bits of fraction.
    pub(super) shift: u32,
    /// Whether the two sums are out of date.
    is_stale: bool,
}

impl<'a> Objective<'a> {
    pub(super) fn new(size: &Size, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        let prices = Prices::new(size.costs(), arena)?;
        let (best_bound, is_stale) = (None, false);
        Ok(Self {
            lower: 0,
            upper: 0,
            trivial: 0,
            target: 0,
            reach: 0,
            prices,
            best_bound,
            shift: 0,
            is_stale,
        })
    }

    /// Forgets all bounds.
    pub(super) fn reset(&mut self, costs: &[i64]) {
        self.lower = costs.iter().map(|&cost| cost.min(0)).sum();
        self.upper = costs.iter().map(|&cost| cost.max(0)).sum();
        self.shift = (self.upper - self.lower).leading_zeros().saturating_sub(8).min(30);
        (self.target, self.reach, self.best_bound) = (self.lower, 0, None);
        (self.trivial, self.is_stale) = (self.lower, !costs.is_empty());
    }

    /// Whether no wanted solution is left.
    pub(super) const fn is_closed(&self) -> bool {
        self.lower > self.upper
    }

    pub(super) const fn has_prices(&self) -> bool {
        self.best_bound.is_some()
    }

    /// Whether the lower bound has risen most of the way to the best cost, which suggests that the
    /// relaxation is strong enough to prove the rest.
    pub(super) const fn is_gap_narrow(&self) -> bool {
        self.upper - self.lower <= (self.lower - self.trivial) / 8
    }

    /// Wants only solutions that cost less than `cost`. Returns whether that is a change.
    pub(super) fn tighten(&mut self, cost: i64) -> bool {
        let is_tighter = cost <= self.upper;
        if is_tighter {
            (self.upper, self.is_stale) = (cost.max(self.lower) - 1, true);
        }
        is_tighter
    }

    /// Notes that no wanted solution is left.
    pub(super) const fn close(&mut self) {
        self.lower = self.upper + 1;
    }

    /// A cost that no solution beats, whether it is wanted or not.
    pub(super) fn proven_bound(&self) -> i64 {
        self.lower.min(self.upper + 1)
    }

    /// The most that a solution below the current node may cost, in fixed point.
    pub(super) fn scaled_limit(&self, cdcl: &Cdcl) -> i64 {
        let is_probing = cdcl.trail.is_true(cdcl.assumption());
        (if is_probing { self.target.min(self.upper) } else { self.upper }) << self.shift
    }

    /// Keeps the root's prices if their `bound`, in fixed point, is the best so far.
    pub(super) fn offer(&mut self, prices: &Prices, bound: i64) {
        if self.prices.reduced_costs.is_empty() || Some(bound) <= self.best_bound {
            return;
        }
        let pairs = self.prices.reduced_costs.iter_mut().zip(&*prices.reduced_costs);
        pairs.for_each(|(kept, &offered)| *kept = offered);
        (self.prices.constant, self.best_bound) = (prices.constant, Some(bound));
        let rounded_up = (bound + (1 << self.shift) - 1) >> self.shift;
        (self.lower, self.is_stale) = (self.lower.max(rounded_up), true);
    }

    /// Whether [`update`](Self::update) has work to do at the root.
    pub(super) fn needs_update(&self, cdcl: &Cdcl) -> bool {
        self.is_stale || cdcl.trail.is_false(cdcl.assumption())
    }

    /// At the root, moves on from a target that has been refuted, and writes the two sums again.
    pub(super) fn update(&mut self, cdcl: &mut Cdcl) -> Result<(), ErrorKind> {
        let assumption = cdcl.assumption();
        if cdcl.trail.is_false(assumption) {
            cdcl.trail.retract(!assumption)?;
            self.lower = self.lower.max(self.target + 1);
            // Small steps come first, since the gap is often only a few units.
            self.reach = (self.reach + self.reach / 2 + 1).min(self.upper - self.lower);
        }
        if self.is_closed() {
            return Ok(());
        }
        let halfway = self.lower + (self.upper - self.lower) / 2;
        if self.target < self.lower {
            cdcl.clauses.remove_with(!assumption)?;
            self.target = self.lower + self.reach / 4;
        }
        (self.target, self.is_stale) = (self.target.min(halfway), false);
        let Prices { reduced_costs, constant } = &self.prices;
        let sums =
            [(COSTS, cdcl.rows.costs, 0, 0), (REDUCED_COSTS, reduced_costs, *constant, self.shift)];
        for (sum, costs, constant, shift) in
            sums.into_iter().take(1 + usize::from(self.has_prices()))
        {
            // The assumption is the variable after the last, and takes up the room above the target.
            let room = (self.upper - self.target) << shift;
            let coefficient = |var| costs.get(var as usize).copied().unwrap_or(room);
            let limit = (self.upper << shift) - constant;
            if !cdcl.sums.replace(sum, coefficient, limit, &mut cdcl.trail)? {
                self.lower = self.upper + 1;
                break;
            }
        }
        Ok(())
    }
}
