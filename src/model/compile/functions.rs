//! Functions that are not linear.
//!
//! A function of one small variable becomes a table of its values, which prunes completely. Any other
//! gets a propagator on bounds. The result is a helper variable, whose range is worked out from those
//! of the operands, unless an equation has given it a variable already.

use super::rows::equate;
use super::{Compiler, nodes::Value};
use crate::bits::ones;
use crate::error::or_internal_error;
use crate::model::domain::{Literal, Slot, Term, range_mask};
use crate::model::draft::Draft;
use crate::model::math::{EMPTY, ceil_div, floor_div, hull, magnitude};
use crate::model::propagators::{element, lookup, maximum, member, power, product, remainder};
use crate::model::{Op, SpecNode};
use crate::{Error, ErrorKind, index::at};

impl Compiler<'_> {
    /// The term that holds a function's result. If `target` is given, it is that one.
    pub(super) fn lower_function(
        &mut self,
        node: SpecNode,
        target: Option<Term>,
    ) -> Result<Term, Error> {
        self.with_terms(node, |this, terms| {
            let (draft, op) = (&mut this.draft, node.op);
            let (&a, rest) = or_internal_error(terms.split_first())?;
            match op {
                Op::Lookup => {
                    return constant_element(draft, a, node.numbers.iter().copied(), target);
                }
                Op::Element => return variable_element(draft, a, rest, target),
                Op::Min | Op::Max if terms.len() != 2 => return extreme(draft, op, terms, target),
                _ => {}
            }
            let b = rest.first().copied().unwrap_or(a);
            if let Some(result) = tabulate(draft, op, [a, b], target)? {
                return Ok(result);
            }
            match op {
                Op::Min | Op::Max => extreme(draft, op, terms, target),
                Op::Multiply => multiply(draft, a, b, target),
                Op::Power => raise(draft, a, b, target),
                Op::Abs => this.absolute(a, target),
                _ => this.divide(op, a, b, target),
            }
        })
    }

    /// `max(a, -a)`.
    fn absolute(&mut self, a: Term, target: Option<Term>) -> Result<Term, Error> {
        let (lo, hi) = self.draft.range(a)?;
        let negated = self.draft.new_term(-hi, -lo)?;
        self.require_zero(&[(a, 1), (negated, 1)])?;
        let result = result(&mut self.draft, (lo.max(-hi).max(0), magnitude((lo, hi))), target)?;
        maximum::post(&mut self.draft, result, &[a, negated], 1)?;
        Ok(result)
    }

    /// `a == quotient * b + rest`, with the conditions on a remainder.
    fn divide(&mut self, op: Op, a: Term, b: Term, target: Option<Term>) -> Result<Term, Error> {
        let (draft, wants_quotient) = (&mut self.draft, matches!(op, Op::Divide | Op::FloorDivide));
        let sign = if matches!(op, Op::Divide | Op::Remainder) { a } else { b };
        let (dividends, divisors) = (draft.range(a)?, draft.range(b)?);
        let most = ceil_div(magnitude(dividends), divisors.0.max(-divisors.1).max(1));
        let is_natural = dividends.0 >= 0 && divisors.0 >= 0;
        let quotients = (if is_natural { 0 } else { -most }, most);
        let rests = remainder::range(divisors, draft.range(sign)?);
        let multiples = match is_natural || sign == a {
            true => hull(dividends, (0, 0)),
            false => (dividends.0 - rests.1, dividends.1 - rests.0),
        };
        let quotient = result(draft, quotients, target.filter(|_| wants_quotient))?;
        let rest = result(draft, rests, target.filter(|_| !wants_quotient))?;
        let multiple = result(draft, multiples, None)?;
        product::post(draft, [quotient, b, multiple])?;
        remainder::post(draft, [rest, b, sign])?;
        self.require_zero(&[(multiple, 1), (rest, 1), (a, -1)])?;
        Ok(if wants_quotient { quotient } else { rest })
    }

    fn require_zero(&mut self, sum: &[(Term, i64)]) -> Result<(), Error> {
        self.row.clear();
        sum.iter().try_for_each(|&(term, k)| self.row.add(&self.draft, Value::Term(term), k))?;
        self.row.reify(&mut self.draft, (0, 0), Some(Literal::TRUE)).map(drop)
    }
}

/// The target, narrowed to a range, or else a new variable with that range.
fn result(draft: &mut Draft, (lo, hi): (i64, i64), target: Option<Term>) -> Result<Term, Error> {
    match target {
        Some(term) => draft.clamp(term, lo, hi).map(|()| term),
        None => draft.new_term(lo, hi),
    }
}

/// The value of a function of two numbers, if it has one.
fn evaluate(op: Op, a: i64, b: i64) -> Option<i64> {
    Some(match op {
        Op::Multiply => a * b,
        Op::Divide => a.checked_div(b)?,
        Op::Remainder => a.checked_rem(b)?,
        Op::FloorDivide if b != 0 => floor_div(a, b),
        Op::Modulo if b != 0 => a - b * floor_div(a, b),
        Op::Power => power::evaluate(a, b)?,
        Op::Abs => a.abs(),
        Op::Min => a.min(b),
        Op::Max => a.max(b),
        _ => return None,
    })
}

/// Lists the function's values, if its operands depend on one bit set at most.
fn tabulate(
    draft: &mut Draft,
    op: Op,
    [a, b]: [Term; 2],
    target: Option<Term>,
) -> Result<Option<Term>, Error> {
    let settled = |term: Term| -> Result<Term, ErrorKind> {
        let (lo, hi) = draft.range(term)?;
        Ok(if lo == hi { Term::constant(lo as i32) } else { term })
    };
    let (a, b) = (settled(a)?, settled(b)?);
    let slot = if a.slot == Slot::ZERO { b.slot } else { a.slot };
    if slot.is_wide() || (b.slot != slot && b.slot != Slot::ZERO) {
        return Ok(None);
    }
    let allowed = target.map_or(Ok((i64::MIN, i64::MAX)), |target| draft.range(target))?;
    let image = |index: u32| {
        let value = |term: Term| term.offset() + if term.slot == slot { index.into() } else { 0 };
        evaluate(op, value(a), value(b)).filter(|value| (allowed.0..=allowed.1).contains(value))
    };
    let (mut mask, mut range) = (0, EMPTY);
    for (index, value) in ones(draft.domain(slot)?.word).filter_map(|i| Some((i, image(i)?))) {
        let value = draft.fit(value)?.into();
        (mask, range) = (mask | 1 << index, hull(range, (value, value)));
    }
    draft.require(Literal { slot, mask })?;
    let result = result(draft, range, target)?;
    if range.0 < range.1 {
        let values = (0..u64::BITS - mask.leading_zeros())
            .map(|i| if mask >> i & 1 != 0 { image(i) } else { None });
        lookup::post(
            draft,
            [Term { slot, k: 0 }, result],
            values.map(|it| it.unwrap_or(range.0) as i32),
        )?;
    }
    Ok(Some(result))
}

fn multiply(draft: &mut Draft, a: Term, b: Term, target: Option<Term>) -> Result<Term, Error> {
    let (lo, hi) = product::range(draft.range(a)?, draft.range(b)?);
    let result = result(draft, (if a == b { lo.max(0) } else { lo }, hi), target)?;
    product::post(draft, [a, b, result])?;
    Ok(result)
}

fn raise(
    draft: &mut Draft,
    base: Term,
    exponent: Term,
    target: Option<Term>,
) -> Result<Term, Error> {
    let bases = draft.range(base)?;
    let most =
        power::evaluate(magnitude(bases).max(1), draft.range(exponent)?.1.max(0)).unwrap_or(1);
    let result = result(draft, (if bases.0 < 0 { -most } else { 0 }, most), target)?;
    power::post(draft, [base, exponent, result])?;
    Ok(result)
}

fn extreme(draft: &mut Draft, op: Op, items: &[Term], target: Option<Term>) -> Result<Term, Error> {
    let pick = if op == Op::Max { i64::max } else { i64::min };
    let mut range = draft.range(at(items, 0)?)?;
    for &item in items {
        let (lo, hi) = draft.range(item)?;
        range = (pick(range.0, lo), pick(range.1, hi));
    }
    let result = result(draft, range, target)?;
    maximum::post(draft, result, items, if op == Op::Max { 1 } else { -1 })?;
    Ok(result)
}

fn constant_element(
    draft: &mut Draft,
    index: Term,
    values: impl ExactSizeIterator<Item = i32> + Clone,
    target: Option<Term>,
) -> Result<Term, Error> {
    draft.clamp(index, 0, values.len() as i64 - 1)?;
    let indices = draft.domain(index.slot)?;
    let possible = (0..).zip(values.clone()).filter(|&(i, _)| indices.contains(i - index.offset()));
    let range = possible.fold(EMPTY, |range, (_, value)| hull(range, (value.into(), value.into())));
    let result = result(draft, range, target)?;
    if range.0 < range.1 {
        lookup::post(draft, [index, result], values)?;
    }
    Ok(result)
}

fn variable_element(
    draft: &mut Draft,
    index: Term,
    items: &[Term],
    target: Option<Term>,
) -> Result<Term, Error> {
    if items.iter().all(|item| item.slot == Slot::ZERO) {
        return constant_element(draft, index, items.iter().map(|item| item.k), target);
    }
    draft.clamp(index, 0, items.len() as i64 - 1)?;
    let range =
        items.iter().try_fold(EMPTY, |all, &item| draft.range(item).map(|it| hull(all, it)))?;
    let result = result(draft, range, target)?;
    element::post(draft, [index, result], items)?;
    Ok(result)
}

/// A literal that holds exactly when a term is in one of the ranges. If `truth` is given, it is that one.
pub(super) fn membership(
    draft: &mut Draft,
    term: Term,
    ranges: impl Iterator<Item = [i32; 2]>,
    truth: Option<Literal>,
) -> Result<Literal, Error> {
    if term.slot.is_wide() {
        let truth = truth.map_or_else(|| draft.new_literal(), Ok)?;
        return member::post(draft, truth, term, ranges).map(|()| truth);
    }
    let index = |value: i32| i64::from(value) - term.offset();
    let mask = ranges.fold(0, |mask, [lo, hi]| mask | range_mask(index(lo), index(hi)));
    equate(draft, Literal { slot: term.slot, mask }, truth)
}
