//! Equality, membership, and the functions of a few integers.

use super::integers::{MANY_VALUES, Values};
use super::prelude::*;
use crate::model::propagators::{member, power};

/// The range of a sum that must not be negative.
const NATURAL: (i64, i64) = (0, i64::MAX);

impl Encoder<'_, '_> {
    pub(super) fn not_equal(&mut self, c: &Constraint) -> Encoded {
        let ([x], others) = c.split_terms()?;
        others.iter().try_for_each(|&y| {
            let (x, y) = (self.values(x)?, self.values(y)?);
            self.differ_if(TRUE, x, y)
        })
    }

    pub(super) fn equal_iff(&mut self, c: &Constraint) -> Encoded {
        let (literal, ([_, x, y], _)) = (c.literal()?, c.split_terms()?);
        for (term, other) in [(x, y), (y, x)] {
            let (value, most) = self.range(other)?;
            if value == most {
                let mask = shift(1, value - term.offset());
                return self.equate(Literal { slot: term.slot, mask }, literal);
            }
        }
        let (x, y, truth) = (self.values(x)?, self.values(y)?, self.literal(literal)?);
        self.equal_if(truth, x, y)?;
        self.differ_if(!truth, x, y)
    }

    fn differ_if(&mut self, condition: Lit, x: Values, y: Values) -> Encoded {
        x.iter().try_for_each(|(value, lit)| self.out.clause(&[!condition, !lit, !y.is(value)]))
    }

    fn equal_if(&mut self, condition: Lit, x: Values, y: Values) -> Encoded {
        for (x, y) in [(x, y), (y, x)] {
            x.iter()
                .try_for_each(|(value, lit)| self.out.clause(&[!condition, !lit, y.is(value)]))?;
        }
        Ok(())
    }

    /// Each range of the set implies the literal, and each gap implies its negation.
    pub(super) fn member(&mut self, c: &Constraint) -> Encoded {
        let (literal, ([_, x], _)) = (c.literal()?, c.split_terms()?);
        let (least, most) = self.range(x)?;
        let ranges = member::overlapping(c, (least, most))?;
        if let &[[value, last]] = ranges
            && value == last
            && self.integer(x.slot)?.size() <= 8 * MANY_VALUES
        {
            let lit = self.values(x)?.is(value.into());
            return self.define(literal, lit);
        }
        let (truth, mut in_gap) = (self.literal(literal)?, TRUE);
        for &[first, last] in ranges {
            let (in_range, beyond) =
                (self.at_least(x, first.into())?, self.at_least(x, i64::from(last) + 1)?);
            self.out.clause(&[!in_gap, in_range, !truth])?;
            self.out.clause(&[!in_range, beyond, truth])?;
            in_gap = beyond;
        }
        self.out.clause(&[!in_gap, !truth])
    }

    /// A literal that holds exactly when a term is at least `value`, however many values it has.
    pub(super) fn at_least(&mut self, term: Term, value: i64) -> Encoded<Lit> {
        let (integer, (least, most)) = (self.integer(term.slot)?, self.range(term)?);
        if value <= least || value > most {
            Ok(if value <= least { TRUE } else { FALSE })
        } else if integer.is_unary() || integer.size() <= 8 * MANY_VALUES {
            Ok(self.order(term.slot)?.at_least(value - term.offset()))
        } else {
            let lit = self.out.variable()?;
            self.require(lit, &[(1, term)], (value, i64::MAX))?;
            self.require(!lit, &[(1, term)], (i64::MIN, value - 1)).map(|()| lit)
        }
    }

    /// Each value of the index makes its item equal to the result.
    pub(super) fn element(&mut self, c: &Constraint) -> Encoded {
        let ([index, result], items) = c.split_terms()?;
        for (place, is_chosen) in self.values(index)?.iter() {
            let item = at(items, place as u32)?;
            if self.integer(result.slot)?.size().max(self.integer(item.slot)?.size()) <= MANY_VALUES
            {
                let (result, item) = (self.values(result)?, self.values(item)?);
                self.equal_if(is_chosen, result, item)?;
            } else {
                self.require(is_chosen, &[(1, result), (-1, item)], (0, 0))?;
            }
        }
        Ok(())
    }

    /// Each value of the factor that has fewer makes the product linear.
    pub(super) fn product(&mut self, c: &Constraint) -> Encoded {
        let ([x, y, z], _) = c.split_terms()?;
        let is_smaller = self.integer(x.slot)?.size() <= self.integer(y.slot)?.size();
        let (x, y) = if is_smaller { (x, y) } else { (y, x) };
        self.values(x)?
            .iter()
            .try_for_each(|(value, lit)| self.require(lit, &[(value, y), (-1, z)], (0, 0)))
    }

    pub(super) fn remainder(&mut self, c: &Constraint) -> Encoded {
        let ([r, divisor, sign], _) = c.split_terms()?;
        for (value, lit) in self.values(divisor)?.iter() {
            self.require(lit, &[(1, r)], (1 - value.abs(), value.abs() - 1))?;
        }
        let (is_positive, is_natural) = (self.at_least(r, 1)?, self.at_least(r, 0)?);
        self.require(is_positive, &[(1, sign)], (1, i64::MAX))?;
        self.require(!is_natural, &[(1, sign)], (i64::MIN, -1))
    }

    /// Each pair of a base and an exponent fixes the result.
    pub(super) fn power(&mut self, c: &Constraint) -> Encoded {
        let ([base, exponent, result], _) = c.split_terms()?;
        let (bases, exponents) = (self.values(base)?, self.values(exponent)?);
        let (least, most) = self.range(result)?;
        for (a, is_base) in bases.iter() {
            for (b, is_exponent) in exponents.iter() {
                let power = power::evaluate(a, b).filter(|power| (least..=most).contains(power));
                let is_result = if power.is_some() { self.out.variable()? } else { FALSE };
                self.out.clause(&[!is_base, !is_exponent, is_result])?;
                self.require(is_result, &[(1, result)], (power.unwrap_or(0), power.unwrap_or(0)))?;
            }
        }
        Ok(())
    }

    /// No item exceeds the result, and some item reaches it.
    pub(super) fn maximum(&mut self, c: &Constraint) -> Encoded {
        let (([result], items), sign) = (c.split_terms()?, at(c.data, 0)?.cast_signed().into());
        let mut most_values = 0;
        for term in c.terms {
            most_values = most_values.max(self.integer(term.slot)?.size());
        }
        for &item in items {
            self.require(TRUE, &[(sign, result), (-sign, item)], NATURAL)?;
        }
        if most_values > MANY_VALUES {
            let first = self.out.variables(items.len() as u64)?;
            for (var, &item) in (first..).zip(items) {
                self.require(Lit::positive(var), &[(sign, item), (-sign, result)], NATURAL)?;
            }
            return self.out.any((first..first + narrow(items.len())).map(Lit::positive));
        }
        items.iter().try_for_each(|item| self.order(item.slot).map(drop))?;
        let order = self.order(result.slot)?.times(sign);
        for multiple in order.multiples() {
            let reaches = |item: &Term| {
                let order = self.integers.get(item.slot.number() as usize)?.as_order().times(sign);
                Some(order.reaches(multiple + sign * (result.offset() - item.offset())))
            };
            let lits = items.iter().filter_map(reaches).chain([!order.reaches(multiple)]);
            if !lits.clone().any(|lit| lit == TRUE) {
                self.out.any(lits)?;
            }
        }
        Ok(())
    }
}
