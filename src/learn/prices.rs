//! Turns the relaxation's prices into a bound, in integers.
//!
//! Any prices give a true inequality, since a solution keeps each row within its limits:
//!
//! ```text
//! cost × 2^shift  >=  constant + the reduced costs of the true variables
//! ```
//!
//! So an error in the floats can only weaken a bound. Without an objective the cost is 0, and a
//! positive bound is a proof by counting that there is no solution.

use super::cdcl::Cdcl;
use super::relaxation::{Relaxation, greatest_weight};
use super::rows::{Lit, USED};
use super::trail::{Reason, Trail};
use crate::index::at_mut;
use crate::{ErrorKind, arena::Arena};

/// The most that the prices may add to all the numbers of an inequality, so that none overflows.
const MAX_MAGNITUDE: i64 = 1 << 60;

/// One such inequality. The cost in it leaves out the objective's offset.
pub(super) struct Prices<'a> {
    pub(super) reduced_costs: &'a mut [i64],
    pub(super) constant: i64,
}

impl<'a> Prices<'a> {
    pub(super) fn new(variables: usize, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        Ok(Self { reduced_costs: arena.scratch(variables)?, constant: 0 })
    }

    /// Rounds the relaxation's prices, and works out the reduced costs.
    pub(super) fn compute(
        &mut self,
        relaxation: &Relaxation,
        shift: u32,
        cdcl: &mut Cdcl,
    ) -> Result<(), ErrorKind> {
        let costs = cdcl.rows.costs.iter().chain(core::iter::repeat(&0));
        self.reduced_costs
            .iter_mut()
            .zip(costs)
            .for_each(|(reduced, cost)| *reduced = cost << shift);
        self.constant = 0;
        let mut magnitude = 0i64;
        for (index, price) in relaxation.prices().filter(|&(_, price)| price != 0.0) {
            let row = cdcl.rows.row(index)?;
            let price = (price * (1 << shift) as f32 / greatest_weight(row.weights)) as i64;
            let total = row.total_weight() + 1;
            let grown = magnitude.saturating_add(price.saturating_abs().saturating_mul(2 * total));
            if grown > MAX_MAGNITUDE {
                continue;
            }
            magnitude = grown;
            self.constant += price * if price > 0 { row.min } else { row.max };
            for (weight, lit) in row.terms() {
                let pay = price * weight;
                *at_mut(self.reduced_costs, lit.var())? -=
                    if lit.is_positive() { pay } else { -pay };
                self.constant -= if lit.is_positive() { 0 } else { pay };
            }
            cdcl.work += 16 + 2 * row.lits.len() as u64;
        }
        cdcl.work += 3 * self.reduced_costs.len() as u64;
        Ok(())
    }

    /// The least value of the right-hand side, given an assignment.
    pub(super) fn least(&self, trail: &Trail) -> i64 {
        let least = |(var, &reduced): (u32, &i64)| match Lit::positive(var) {
            lit if trail.is_free(lit) => reduced.min(0),
            lit => reduced * i64::from(trail.is_true(lit)),
        };
        self.constant + (0..).zip(&*self.reduced_costs).map(least).sum::<i64>()
    }

    /// Forces each free variable whose other value would raise the bound by more than `slack`.
    pub(super) fn fix_variables(&self, slack: i64, trail: &mut Trail) -> Result<(), ErrorKind> {
        for (var, &reduced) in (0..).zip(&*self.reduced_costs) {
            if reduced.abs() > slack && trail.is_free(Lit::positive(var)) {
                trail.enqueue(Lit::new(var, reduced < 0), Reason::Decisions, None)?;
            }
        }
        Ok(())
    }
}

/// Marks the rows that a deduction from the prices depends on.
pub(super) fn mark_priced_rows(relaxation: &Relaxation, cdcl: &mut Cdcl) -> Result<(), ErrorKind> {
    cdcl.mark_trail()?;
    let mut priced = relaxation.prices().filter(|&(_, price)| price != 0.0);
    priced.try_for_each(|(row, _)| at_mut(cdcl.status, row).map(|status| *status = USED))
}
