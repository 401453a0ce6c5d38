//! Chooses the propagators for `lo <= sum <= hi`.
//!
//! | The sum | If it must hold | If a literal says whether it does |
//! |---|---|---|
//! | one bit set | narrows the domain | a literal on that slot |
//! | `x - y == c` on bit sets | `plus` | `equal_iff`, or `not_equal` if it must not hold |
//! | `x + y == z + c` on bit sets | `plus` | as below |
//! | literals, and at most one integer | `count` | two of `count`, if it has one bound and no integer |
//! | `x + y + z + ... == c` on a few bit sets | `small_sum` | as below |
//! | anything else | `linear` or `long_linear` | `linear_iff` |
//!
//! A sum of over 64 addends becomes a tree of partial sums, so that a change costs O(log n).

use super::nodes::Value;
use crate::bits::ones;
use crate::error::{narrow, or_internal_error};
use crate::index::{at, at_mut, span};
use crate::model::domain::{Literal, Pair, Slot, Term, flat_struct};
use crate::model::draft::Draft;
use crate::model::math::sort_by_key;
use crate::model::propagators::{
    count, equal_iff, linear, linear_iff, long_linear, not_equal, plus, small_sum,
};
use crate::{Error, ErrorKind};

/// No sum, constant or bound is further from 0, so propagators can add and subtract a few of them.
const LIMIT: i64 = 1 << 60;
/// The most addends for `count` and `long_linear`, less one for a literal that reifies them.
const LONGEST: u32 = 63;
/// The addends of one partial sum.
const BRANCHES: usize = 16;
/// From this many addends on, it pays to skip the fixed ones.
const LONG: u32 = 7;

flat_struct! {
    /// `k` times a slot's index or, if the mask is not empty, `k` times a literal.
    pub(super) struct Addend {
        slot: Slot,
        k: i32,
        mask: Pair,
    }
}

impl Addend {
    const fn integer(slot: Slot, k: i32) -> Self {
        Self { slot, k, mask: Pair::new(0) }
    }

    fn literal(&self) -> Option<Literal> {
        (self.mask.bits() != 0).then_some(Literal { slot: self.slot, mask: self.mask.bits() })
    }

    const fn term(&self) -> Term {
        Term { slot: self.slot, k: self.k }
    }

    /// Its least and greatest value.
    fn extent(&self, draft: &Draft) -> Result<(i64, i64), ErrorKind> {
        let (lo, hi) =
            if self.literal().is_some() { (0, 1) } else { draft.domain(self.slot)?.bounds() };
        let (a, b) = (i64::from(self.k) * lo, i64::from(self.k) * hi);
        Ok((a.min(b), a.max(b)))
    }

    /// Whether it is a literal, or an integer that is 0 or 1.
    fn is_boolean(&self, draft: &Draft) -> bool {
        self.literal().is_some()
            || (!self.slot.is_wide() && draft.domain(self.slot).is_ok_and(|it| it.word <= 0b11))
    }

    /// A Boolean addend as a literal and a weight.
    fn weighted(&self) -> (Literal, i32) {
        (self.literal().unwrap_or(Literal { slot: self.slot, mask: 0b10 }), self.k)
    }

    /// Whether it is plus or minus the index of a bit set.
    fn is_plain(&self) -> bool {
        self.literal().is_none() && !self.slot.is_wide() && self.k.unsigned_abs() == 1
    }
}

/// A sum of addends and a constant.
pub(super) struct Row<'a> {
    addends: &'a mut [Addend],
    len: u32,
    constant: i64,
}

impl<'a> Row<'a> {
    pub(super) const fn new(addends: &'a mut [Addend]) -> Self {
        Self { addends, len: 0, constant: 0 }
    }

    pub(super) const fn clear(&mut self) {
        (self.len, self.constant) = (0, 0);
    }

    fn addends(&self) -> Result<&[Addend], ErrorKind> {
        span(self.addends, 0, self.len)
    }

    fn addends_mut(&mut self) -> Result<&mut [Addend], ErrorKind> {
        or_internal_error(self.addends.get_mut(..self.len as usize))
    }

    fn push(&mut self, addend: Addend) -> Result<(), Error> {
        *at_mut(self.addends, self.len)? = addend;
        self.len += 1;
        Ok(())
    }

    /// Adds `k` times a value.
    pub(super) fn add(&mut self, draft: &Draft, value: Value, k: i64) -> Result<(), Error> {
        let (constant, open) = match value {
            Value::Term(term) => match draft.range(term)? {
                (lo, hi) if lo == hi => (lo, None),
                _ => (term.offset(), Some((term.slot, 0))),
            },
            Value::Literal(literal) => match draft.truth(literal)? {
                Some(truth) => (truth.into(), None),
                None => (0, Some((literal.slot, literal.mask))),
            },
        };
        self.constant = checked_sum(draft, self.constant, k.saturating_mul(constant))?;
        let Some((slot, mask)) = open else { return Ok(()) };
        self.push(Addend { slot, k: draft.fit(k)?, mask: Pair::new(mask) })
    }

    /// Merges equal addends, and returns the range of their sum without the constant.
    fn simplify(&mut self, draft: &Draft) -> Result<(i64, i64), Error> {
        let (addends, mut kept) = (self.addends_mut()?, 0_u32);
        sort_by_key(addends, |addend| (addend.slot.code, addend.mask.bits()));
        for i in 0..narrow(addends.len()) {
            let mut addend = at(addends, i)?;
            if let Some(last) = addends.get((kept as usize).wrapping_sub(1))
                && (last.slot, last.mask) == (addend.slot, addend.mask)
            {
                (addend.k, kept) = (draft.fit(i64::from(last.k) + i64::from(addend.k))?, kept - 1);
            }
            *at_mut(addends, kept)? = addend;
            kept += u32::from(addend.k != 0);
        }
        self.len = kept;
        range(draft, self.addends()?)
    }

    /// The value of the sum, in a helper variable unless a term or a literal can express it.
    pub(super) fn value(&mut self, draft: &mut Draft) -> Result<Value, Error> {
        let (min, max) = self.simplify(draft)?;
        if let [addend @ Addend { k: 1, .. }] = *self.addends()? {
            match (addend.literal(), i32::try_from(self.constant)) {
                (Some(literal), Ok(0)) => return Ok(Value::Literal(literal)),
                (None, Ok(k)) if draft.fit(max + self.constant).is_ok() => {
                    return Ok(Value::Term(Term { slot: addend.slot, k }));
                }
                _ => {}
            }
        }
        let result = draft.new_term(min + self.constant, max + self.constant)?;
        self.add(draft, Value::Term(result), -1)?;
        self.reify(draft, (0, 0), Some(Literal::TRUE))?;
        Ok(Value::Term(result))
    }

    /// A literal that holds exactly when the sum is in a range. If `truth` is given, it is that one.
    pub(super) fn reify(
        &mut self,
        draft: &mut Draft,
        (lo, hi): (i64, i64),
        truth: Option<Literal>,
    ) -> Result<Literal, Error> {
        let (min, max) = self.simplify(draft)?;
        let (lo, hi) =
            (lo.saturating_sub(self.constant).max(min), hi.saturating_sub(self.constant).min(max));
        if lo > hi || (lo, hi) == (min, max) {
            return equate(draft, Literal::FALSE.negated_if(lo <= hi), truth);
        }
        if let [addend] = *self.addends()?
            && !addend.slot.is_wide()
        {
            let value = |index: u32| {
                addend.literal().map_or(index.into(), |it| (it.mask >> index & 1) as i64)
            };
            let holds = |&index: &u32| (lo..=hi).contains(&(i64::from(addend.k) * value(index)));
            let mask =
                ones(draft.domain(addend.slot)?.word).filter(holds).fold(0, |set, i| set | 1 << i);
            return equate(draft, Literal { slot: addend.slot, mask }, truth);
        }
        let truth = truth.map_or_else(|| draft.new_literal(), Ok)?;
        // The negation of a condition with one bound is another such condition.
        let complement =
            (lo == min).then_some((hi + 1, max)).or((hi == max).then_some((min, lo - 1)));
        match (draft.truth(truth)?, complement, self.difference(lo, hi)?) {
            (Some(false), _, Some((x, y))) => not_equal::post(draft, x, y)?,
            (None, _, Some((x, y))) => equal_iff::post(draft, truth, x, y)?,
            (Some(true), ..) => self.require(draft, (lo, hi))?,
            (Some(false), Some(complement), _) => self.require(draft, complement)?,
            _ => self.post_reified(draft, truth, (lo, hi), complement)?,
        }
        Ok(truth)
    }

    /// If the condition is `x == y + offset` on bit sets, `x` and `y` with that offset.
    fn difference(&self, lo: i64, hi: i64) -> Result<Option<(Slot, Term)>, ErrorKind> {
        Ok(match *self.addends()? {
            [x, y] if lo == hi && x.is_plain() && y.is_plain() && x.k != y.k => {
                Some((x.slot, Term { slot: y.slot, k: x.k * lo as i32 }))
            }
            _ => None,
        })
    }

    fn require(&mut self, draft: &mut Draft, (lo, hi): (i64, i64)) -> Result<(), Error> {
        let moved = self.shorten(draft)?;
        post(draft, self.addends_mut()?, (lo - moved, hi - moved))
    }

    fn post_reified(
        &mut self,
        draft: &mut Draft,
        truth: Literal,
        (lo, hi): (i64, i64),
        complement: Option<(i64, i64)>,
    ) -> Result<(), Error> {
        let moved = self.shorten(draft)?;
        let addends = self.addends_mut()?;
        let (min, max) = range(draft, addends)?;
        if let (Some(complement), Ok(width)) = (complement, i32::try_from(max - min))
            && narrow(addends.len()) <= LONGEST
            && addends.iter().all(|addend| addend.is_boolean(draft))
        {
            // Each side is a count in which a false literal is heavy enough to lift the one bound.
            for ((lo, hi), holds) in [((lo, hi), truth), (complement, truth.negated_if(true))] {
                let (lo, hi, width) = (lo - moved, hi - moved, i64::from(width));
                let (weight, range) = match lo == min {
                    true => (hi - max, (min - width, hi)),
                    false => (lo - min, (lo, max + width)),
                };
                let literals = addends.iter().map(Addend::weighted);
                let lift = (holds.negated_if(true), weight as i32);
                count::post(draft, Term::constant(0), literals.chain([lift]), range)?;
            }
            return Ok(());
        }
        let moved = moved + to_integers(draft, addends)?;
        linear_iff::post(draft, truth, addends.iter().map(Addend::term), (lo - moved, hi - moved))
    }

    /// Replaces runs of addends by partial sums, as long as there are too many and those fit 32 bits.
    /// Returns the amount by which the row's sum has fallen.
    #[inline(never)]
    fn shorten(&mut self, draft: &mut Draft) -> Result<i64, Error> {
        let (mut moved, mut before) = (0, u32::MAX);
        while self.len > LONGEST && self.len < before {
            before = core::mem::take(&mut self.len);
            for start in (0..before.div_ceil(BRANCHES as u32)).map(|run| run * BRANCHES as u32) {
                let mut run = arrayvec::ArrayVec::<Addend, { BRANCHES + 1 }>::new();
                for i in start..before.min(start + BRANCHES as u32) {
                    or_internal_error(run.try_push(at(self.addends, i)?).ok())?;
                }
                let (min, max) = range(draft, &run)?;
                let Ok(last) = u32::try_from(max - min) else {
                    run.iter().try_for_each(|&addend| self.push(addend))?;
                    continue;
                };
                let slot = draft.new_slot(last)?;
                or_internal_error(run.try_push(Addend::integer(slot, -1)).ok())?;
                post(draft, &mut run, (min, min))?;
                self.push(Addend::integer(slot, 1))?;
                moved += min;
            }
        }
        Ok(moved)
    }
}

/// Posts `lo <= sum <= hi`.
fn post(draft: &mut Draft, addends: &mut [Addend], (lo, hi): (i64, i64)) -> Result<(), Error> {
    if lo == hi && addends.len() <= 3 && addends.iter().all(Addend::is_plain) {
        let sign = if addends.iter().map(|addend| addend.k).sum::<i32>() < 0 { -1 } else { 1 };
        let slots = |k: i32| addends.iter().filter(move |it| it.k == k).map(|it| it.slot);
        if slots(sign).count() <= 2 {
            let slot = |k: i32, n: usize| slots(k).nth(n).unwrap_or(Slot::ZERO);
            return plus::post(
                draft,
                [slot(sign, 0), slot(sign, 1), slot(-sign, 0)],
                -sign * lo as i32,
            );
        }
    }
    let len = narrow(addends.len());
    let integers = addends.iter().filter(|addend| !addend.is_boolean(draft)).count();
    if integers <= 1 && (2..=LONGEST + 1).contains(&len) {
        sort_by_key(addends, |addend| addend.is_boolean(draft));
        let y = addends.first().filter(|_| integers == 1).map_or(Term::constant(0), Addend::term);
        return count::post(
            draft,
            y,
            addends.iter().skip(integers).map(Addend::weighted),
            (lo, hi),
        );
    }
    let sign = addends.first().map_or(0, |addend| addend.k);
    if lo == hi
        && len <= small_sum::LONGEST
        && addends.iter().all(|addend| addend.is_plain() && addend.k == sign)
    {
        return small_sum::post(draft, addends.iter().map(|it| it.slot), i64::from(sign) * lo);
    }
    let moved = to_integers(draft, addends)?;
    // The heaviest terms are narrowed first, which narrows the lighter ones further in the same run.
    sort_by_key(addends, |addend| !addend.k.unsigned_abs());
    let (terms, range) = (addends.iter().map(Addend::term), (lo - moved, hi - moved));
    match len {
        LONG..=LONGEST => long_linear::post(draft, terms, range),
        _ => linear::post(draft, terms, range),
    }
}

/// Replaces each literal by a 0/1 variable. Returns the amount by which the sum has fallen.
fn to_integers(draft: &mut Draft, addends: &mut [Addend]) -> Result<i64, Error> {
    let mut moved = 0;
    for addend in addends {
        if let Some(literal) = addend.literal() {
            let term = indicator(draft, literal)?;
            moved = checked_sum(draft, moved, i64::from(addend.k) * term.offset())?;
            *addend = Addend::integer(term.slot, addend.k);
        }
    }
    Ok(moved)
}

/// A term that is 1 if the literal holds, and 0 if not.
pub(super) fn indicator(draft: &mut Draft, literal: Literal) -> Result<Term, Error> {
    if let Some(truth) = draft.truth(literal)? {
        return Ok(Term::constant(truth.into()));
    }
    let (lo, hi) = draft.domain(literal.slot)?.bounds();
    if hi == lo + 1 && literal.mask >> hi & 1 != 0 {
        return Ok(Term { slot: literal.slot, k: -(lo as i32) });
    }
    let term = draft.new_term(0, 1)?;
    equal_iff::post(draft, literal, term.slot, Term::constant(1))?;
    Ok(term)
}

/// Makes two literals equivalent, if there is a second, and returns the one to use.
pub(super) fn equate(
    draft: &mut Draft,
    literal: Literal,
    other: Option<Literal>,
) -> Result<Literal, Error> {
    let Some(other) = other else { return Ok(literal) };
    match (draft.truth(literal)?, draft.truth(other)?) {
        (_, Some(truth)) => draft.require(literal.negated_if(!truth))?,
        (Some(truth), _) => draft.require(other.negated_if(!truth))?,
        _ => {
            count::post(draft, Term::constant(0), [(literal, 1), (other, -1)].into_iter(), (0, 0))?
        }
    }
    Ok(other)
}

/// The range of a sum. It is an error if any part of the sum could be beyond the limit.
fn range(draft: &Draft, addends: &[Addend]) -> Result<(i64, i64), Error> {
    let (mut min, mut max, mut magnitude) = (0, 0, 0);
    for addend in addends {
        let (lo, hi) = addend.extent(draft)?;
        magnitude = checked_sum(draft, magnitude, hi.max(lo.saturating_neg()))?;
        (min, max) = (min + lo, max + hi);
    }
    Ok((min, max))
}

fn checked_sum(draft: &Draft, a: i64, b: i64) -> Result<i64, Error> {
    a.checked_add(b).filter(|sum| (-LIMIT..=LIMIT).contains(sum)).ok_or_else(|| draft.overflow())
}
