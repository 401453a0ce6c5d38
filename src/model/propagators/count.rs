//! `lo <= k y + w1 l1 + w2 l2 + ... <= hi`, for up to 64 literals with positive weights, and one
//! integer `y`. Clauses, counts and knapsacks are all of this form.
//!
//! The reasoning is that of [`linear`](super::linear): a literal whose weight is more than the sum
//! may rise must be false, and one whose weight is more than the sum may fall must be true.
//!
//! The literals are in order of falling weight, so those that must be decided come first. One pass
//! with no branches finds the literals that have been decided, and only those change the sums.
//!
//! Terms: `y` with its coefficient, then each literal's slot with its weight. Data: `lo`, `hi`, each
//! literal's mask, and the sum of the weights. State, unless it is short: the decided literals, and
//! the weights of the true ones and of the false ones.

use super::linear::{Sum, extent};
use super::prelude::*;
use arrayvec::ArrayVec;

/// With at most this many literals, looking at all of them costs less than keeping state.
const SHORT: usize = 6;

/// A negative weight is turned into a positive one on the negated literal.
pub(crate) fn post(
    draft: &mut Draft,
    y: Term,
    literals: impl Iterator<Item = (Literal, i32)>,
    range: (i64, i64),
) -> Result<(), Error> {
    let mut list = ArrayVec::<_, 64>::new();
    for literal in literals {
        or_internal_error(list.try_push(literal).ok())?;
    }
    post_list(draft, y, &mut list, range)
}

fn post_list(
    draft: &mut Draft,
    y: Term,
    literals: &mut [(Literal, i32)],
    (lo, hi): (i64, i64),
) -> Result<(), Error> {
    sort_by_key(literals, |&(literal, weight)| (!weight.unsigned_abs(), literal.slot.code));
    draft.post(Kind::Count, Event::Domain, &[y])?;
    let (mut total, mut added) = (0, 0);
    for &(literal, weight) in &*literals {
        let weight = i64::from(weight);
        draft.term(Term { slot: literal.slot, k: draft.fit(weight.abs())? })?;
        (total, added) = (total + weight.abs(), added - weight.min(0));
    }
    draft.signed(lo + added)?;
    draft.signed(hi + added)?;
    for &(literal, weight) in &*literals {
        draft.pair(literal.negated_if(weight < 0).mask)?;
    }
    draft.reserve(if literals.len() > SHORT { 3 } else { 0 }, 0);
    draft.signed(total)
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let (([y], terms), ([lo, hi], rest)) = (c.split_terms()?, c.split_data()?);
    let (masks, total) = or_internal_error(items::<Pair, _>(rest).split_at_checked(terms.len()))?;
    let (lo, hi, state) = (lo.signed(), hi.signed(), c.record.state);
    let literal =
        |i: u32| Pruned::Ok(Literal { slot: at(terms, i)?.slot, mask: at(masks, i)?.bits() });
    let weight = |i: u32| at(terms, i).map(|term| i64::from(term.k));
    let (all, has_state) = (range_mask(0, terms.len() as i64 - 1), terms.len() > SHORT);
    let [decided, sure, lost] = match has_state {
        true => [store.word(state)?, store.word(state + 1)?, store.word(state + 2)?],
        false => [0; 3],
    };
    let (mut sure, mut lost) = (sure.cast_signed(), lost.cast_signed());

    let (mut open, mut rest) = (all & !decided, all & !decided);
    while rest != 0 {
        let (Literal { slot, mask }, bit) =
            (literal(rest.trailing_zeros())?, rest & rest.wrapping_neg());
        let bits = store.bits(slot)?;
        open ^= if (bits & mask).min(bits & !mask) == 0 { bit } else { 0 };
        rest ^= bit;
    }
    let newly_decided = all & !decided & !open;
    for i in ones(newly_decided) {
        let (Literal { slot, mask }, weight) = (literal(i)?, weight(i)?);
        let if_true = weight & -i64::from(store.bits(slot)? & mask != 0);
        (sure, lost) = (sure + if_true, lost + weight - if_true);
    }

    let heaviest = ones(open).next().map_or(Ok(0), weight)?;
    let mut sum = Sum { min: sure, max: at(total, 0)?.signed() - lost, widest: heaviest };
    sum.add(extent(store, y)?);
    require(sum.slack(lo, hi) >= 0)?;
    if (sum.min >= lo) & (sum.max <= hi) {
        return Ok(Status::Entailed);
    }
    if has_state && newly_decided != 0 {
        store.set_word(state, all & !open)?;
        store.set_word(state + 1, sure.cast_unsigned())?;
        store.set_word(state + 2, lost.cast_unsigned())?;
    }
    if sum.widest <= sum.slack(lo, hi) {
        return Ok(Status::AtFixpoint);
    }
    sum.widest = 0;
    for i in ones(open) {
        let weight = weight(i)?;
        if weight <= sum.slack(lo, hi) {
            sum.widest = weight;
            break;
        }
        let truth = weight > sum.max - lo;
        if truth {
            sum.min += weight
        } else {
            sum.max -= weight
        }
        require(sum.min <= hi)?;
        store.decide(literal(i)?, truth)?;
    }
    sum.trim(store, y, lo, hi)?;
    Ok(sum.status(lo, hi))
}
