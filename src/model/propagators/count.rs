//! `lo <= k y + w1 l1 + w2 l2 + ... <= hi`, for up to 64 literals with positive weights, and one
//! integer `y`. Clauses, counts and knapsacks are all of this form.
//!
//! The reasoning is that of [`linear`](super::linear): a literal whose weight is more than the sum
//! may rise must be false, and one whose weight is more than the sum may fall must be true.
//!
//! Terms: `y` with its coefficient, then each literal's slot with its weight. Data: `lo`, `hi`, and
//! each literal's mask. State, unless it is short: the decided literals, and the weight of the true ones.

use super::linear::{Sum, extent, trim};
use super::prelude::*;

/// With at most this many literals, looking at all of them costs less than keeping state.
const SHORT: usize = 6;

/// A negative weight is turned into a positive one on the negated literal.
pub(crate) fn post(
    draft: &mut Draft,
    y: Term,
    literals: impl Iterator<Item = (Literal, i32)> + Clone,
    (lo, hi): (i64, i64),
) -> Result<(), Error> {
    draft.post(Kind::Count, Event::Domain, &[y])?;
    let (mut count, mut added) = (0, 0);
    for (literal, weight) in literals.clone() {
        draft.term(Term { slot: literal.slot, k: draft.fit(i64::from(weight).abs())? })?;
        (count, added) = (count + 1, added - i64::from(weight.min(0)));
    }
    draft.signed(lo + added)?;
    draft.signed(hi + added)?;
    draft.reserve(if count > SHORT { 2 } else { 0 }, 0);
    { literals }.try_for_each(|(literal, weight)| draft.pair(literal.negated_if(weight < 0).mask))
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let (([y], terms), ([lo, hi], masks)) = (c.split_terms()?, c.split_data()?);
    let masks: &[Pair] = or_internal_error(items(masks).get(..terms.len()))?;
    let (lo, hi, state) = (lo.signed(), hi.signed(), c.record.state);
    let (all, has_state) = (range_mask(0, terms.len() as i64 - 1), terms.len() > SHORT);
    let (mut open, mut sure) = match has_state {
        true => (all & !store.word(state)?, store.word(state + 1)?.cast_signed()),
        false => (all, 0),
    };
    let (mut possible, mut heaviest) = (0, 0);
    for i in ones(open) {
        let (term, mask) = (at(terms, i)?, at(masks, i)?.bits());
        let (bits, weight) = (store.bits(term.slot)?, i64::from(term.k));
        let is_true = bits & !mask == 0;
        let is_open = !is_true & (bits & mask != 0);
        open ^= u64::from(!is_open) << i;
        sure += weight & -i64::from(is_true);
        possible += weight & -i64::from(is_open);
        heaviest = heaviest.max(weight & -i64::from(is_open));
    }
    let mut sum = Sum { min: sure, max: sure + possible, widest: heaviest };
    sum.add(extent(store, y)?);
    let (rise, fall) = (hi - sum.min, sum.max - lo);
    require(rise >= 0 && fall >= 0)?;
    let (meets_lo, meets_hi) = (sum.min >= lo, sum.max <= hi);
    if meets_lo & meets_hi {
        return Ok(Status::Entailed);
    }
    if has_state {
        store.set_word(state, all & !open)?;
        store.set_word(state + 1, sure.cast_unsigned())?;
    }
    if sum.widest <= rise.min(fall) {
        return Ok(Status::AtFixpoint);
    }
    trim(store, y, rise, fall)?;
    if heaviest > rise.min(fall) {
        for i in ones(open) {
            let (term, mask) = (at(terms, i)?, at(masks, i)?.bits());
            let weight = i64::from(term.k);
            if weight > rise.min(fall) {
                require(weight <= rise.max(fall))?;
                store.decide(Literal { slot: term.slot, mask }, weight > fall)?;
            }
        }
    }
    Ok(if meets_lo | meets_hi { Status::AtFixpoint } else { Status::Active })
}
