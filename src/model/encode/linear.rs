//! Sums: `lo <= k1 x1 + k2 x2 + ... <= hi`.
//!
//! | The sum | Its rows |
//! |---|---|
//! | literals | one count or weighted sum |
//! | up to three integers | clauses on order literals, which propagate bounds fully (Tamura's encoding) |
//! | more, with few values | the same for each link in a chain of partial sums |
//! | anything else | one weighted sum of order literals or bits, which finds conflicts but prunes late |

use super::integers::{MANY_VALUES, Order};
use super::prelude::*;
use super::sum::{Addend, LIMIT, Linear};

/// The most clauses for one bound on a sum.
const MOST_CLAUSES: u64 = 4096;

impl Encoder<'_, '_> {
    pub(super) fn linear(&mut self, c: &Constraint, linear: &Linear) -> Encoded {
        let mut literals = linear.literals().map(|(_, literal)| literal);
        if linear.is_equivalence()
            && let (Some(a), Some(b)) = (literals.next(), literals.next())
        {
            return self.equate(a, b.negated_if(true));
        }
        if let Some((_, slot)) =
            linear.integers().find(|&(_, slot)| self.defines(c, slot) == Ok(true))
        {
            // All that is left of the constraint is the domain of the integer that it defines.
            let range = self.integer(slot)?.domain().bounds();
            return self.require(TRUE, &[(1, Term { slot, k: 0 })], range);
        }
        let (lo, hi) = linear.range;
        let truth = linear.truth.map_or(Ok(TRUE), |truth| self.literal(truth))?;
        let (min, max) = self.gather(linear)?;
        self.limit_sum(truth, (lo, hi))?;
        let (below, above) = match truth {
            TRUE => return Ok(()),
            _ if hi >= max => (!truth, FALSE),
            _ if lo <= min => (FALSE, !truth),
            _ => {
                let (below, above) = (self.out.variable()?, self.out.variable()?);
                self.out.add_up_to([below, above], !truth)?;
                (below, above)
            }
        };
        for (side, range) in [(below, (i64::MIN, lo - 1)), (above, (hi + 1, i64::MAX))] {
            self.gather(linear)?;
            self.limit_sum(side, range)?;
        }
        Ok(())
    }

    /// Makes a constraint's sum the one in hand, and returns its range.
    fn gather(&mut self, linear: &Linear) -> Encoded<(i64, i64)> {
        self.sum.clear();
        self.add_linear(1, linear, None)?;
        self.substitute()?;
        self.sum_range()
    }

    /// If `condition` holds, then a sum of terms with coefficients is in a range.
    pub(super) fn require(
        &mut self,
        condition: Lit,
        terms: &[(i64, Term)],
        range: (i64, i64),
    ) -> Encoded {
        self.sum.clear();
        terms.iter().try_for_each(|&(k, term)| self.add_term(k, term))?;
        self.substitute()?;
        self.limit_sum(condition, range)
    }

    /// The cost is the objective's value, negated if it is to be maximised.
    pub(super) fn objective(&mut self) -> Encoded {
        self.sum.clear();
        self.add_term(self.tables.header.direction.into(), self.tables.header.objective)?;
        self.substitute()?;
        if self.sum.addends.iter().any(|addend| addend.lit == NONE) {
            self.out.builder.branch_on_costs_first();
        }
        self.spell_out()?;
        self.out.row(|builder| builder.minimize(self.sum.terms(), self.sum.constant))
    }

    /// If `condition` holds, then the sum in hand is in a range. This uses the sum up.
    pub(super) fn limit_sum(&mut self, condition: Lit, (lo, hi): (i64, i64)) -> Encoded {
        let (min, max) = self.sum_range()?;
        if condition == FALSE || (lo <= min && max <= hi) {
            return Ok(());
        } else if lo.max(min) > hi.min(max) {
            return self.out.clause(&[!condition]);
        }
        // A bound that always holds becomes one that is far away, and gets no rows.
        let range =
            (if lo <= min { -2 * LIMIT } else { lo }, if hi >= max { 2 * LIMIT } else { hi });
        if self.suits_clauses()? {
            self.chain(condition, range, (min, max + self.sum.excess))?;
            // Unlike the chain, one row is of use to the linear relaxation.
            if self.sum.addends.len() <= 3 || !self.minimizes {
                return Ok(());
            }
        }
        self.spell_out()?;
        let limits = [range.0, range.1].map(|limit| limit - self.sum.constant);
        let condition = Some(condition).filter(|&lit| lit != TRUE);
        self.out.row(|builder| builder.sum(self.sum.terms(), limits, condition))
    }

    /// Whether the sum has integers, and a chain for it is small. Puts the widest addend last.
    fn suits_clauses(&mut self) -> Encoded<bool> {
        let integers = self.sum.addends.iter().filter(|addend| addend.lit == NONE).count();
        if integers == 0 || (integers == 1 && self.sum.addends.len() > 3) {
            return Ok(false);
        }
        let size =
            |addend: &Addend| at(self.integers, addend.slot.number()).map_or(0, |it| it.size());
        sort_by_key(&mut self.sum.addends, size);
        let (mut clauses, mut partial_sums, mut width) = (0_u64, 1_u64, 0_u64);
        let (last, others) = or_internal_error(self.sum.addends.split_last())?;
        for (place, addend) in others.iter().enumerate() {
            let domain = self.domain_of(addend)?;
            let ((lo, hi), size) = (domain.bounds(), u64::from(domain.spare()) + 1);
            clauses = clauses.saturating_add(partial_sums.saturating_mul(size));
            width += addend.k.unsigned_abs() * (hi - lo) as u64;
            partial_sums = if place == 0 { size } else { width + 1 };
        }
        Ok(clauses.max(self.domain_of(last)?.spare().into()) <= MOST_CLAUSES)
    }

    fn order_of(&mut self, place: u32) -> Encoded<Order> {
        let Some(&Addend { k, slot, lit }) = self.sum.addends.get(place as usize) else {
            return Ok(Order::ZERO);
        };
        Ok(if lit == NONE { self.order(slot)? } else { Order::of_literal(unpack(lit)) }.times(k))
    }

    /// Adds the addends up one by one, until three are left to compare with the range.
    fn chain(&mut self, condition: Lit, (lo, hi): (i64, i64), (min, max): (i64, i64)) -> Encoded {
        let (len, mut partial) = (narrow(self.sum.addends.len()).max(3), self.order_of(0)?);
        // The partial sum is `base + partial`, and the addends after it add up to a value in `rest`.
        let mut base = self.sum.constant;
        let mut rest = (min - base - partial.range().0, max - base - partial.range().1);
        for place in 1..len - 2 {
            let next = self.order_of(place)?;
            rest = (rest.0 - next.range().0, rest.1 - next.range().1);
            let mut least = base + partial.range().0 + next.range().0;
            let mut most = base + partial.range().1 + next.range().1;
            if condition == TRUE {
                (least, most) = (least.max(lo - rest.1), most.min(hi - rest.0));
            }
            let total = self.new_order(Domain::up_to((most - least).max(0) as u32), true)?;
            self.between(TRUE, [partial, next, total.times(-1)], (least - base, least - base))?;
            (partial, base) = (total, least);
        }
        let last = [partial, self.order_of(len - 2)?, self.order_of(len - 1)?];
        self.between(condition, last, (lo - base, hi - base))
    }

    fn between(&mut self, condition: Lit, orders: [Order; 3], (lo, hi): (i64, i64)) -> Encoded {
        self.at_most(condition, orders, hi)?;
        self.at_most(condition, orders.map(|order| order.times(-1)), -lo)
    }

    /// If `condition` holds, then `x + y + z <= limit`: for each `a` and `b`, it is not the case that
    /// `x >= a`, `y >= b` and `z > limit - a - b`.
    pub(super) fn at_most(
        &mut self,
        condition: Lit,
        mut orders: [Order; 3],
        limit: i64,
    ) -> Encoded {
        sort_by_key(&mut orders, |order| order.domain.spare());
        let [x, y, z] = orders;
        if condition == FALSE || x.range().1 + y.range().1 + z.range().1 <= limit {
            return Ok(());
        }
        for a in x.multiples() {
            for b in y.multiples() {
                let is_over = z.reaches(limit - a - b + 1);
                self.out.clause(&[!condition, !x.reaches(a), !y.reaches(b), !is_over])?;
                // Greater values are ruled out by the clause for this one.
                if is_over == TRUE && b == y.range().0 {
                    return Ok(());
                } else if is_over == TRUE {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Replaces each integer of the sum by weighted literals.
    fn spell_out(&mut self) -> Encoded {
        for place in 0..narrow(self.sum.addends.len()) {
            let Addend { k, slot, lit: NONE } = at(&self.sum.addends, place)? else { continue };
            let integer = self.integer(slot)?;
            // The builder ignores a term whose weight is 0.
            *at_mut(&mut self.sum.addends, place)? = Addend { k: 0, slot, lit: pack(TRUE) };
            self.sum.add_constant(k, integer.domain().bounds().0)?;
            if integer.is_unary() || integer.size() <= MANY_VALUES {
                self.order(slot)?
                    .steps()
                    .try_for_each(|(step, lit)| self.sum.add_lit(k * step, lit))?;
            } else {
                self.bits(slot)?.try_for_each(|(bit, lit)| self.sum.add_lit(k * bit, lit))?;
            }
        }
        Ok(())
    }
}
