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

use super::linear::{Slack, extent};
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
    let literal =
        |i: u32| Pruned::Ok(Literal { slot: at(terms, i)?.slot, mask: at(masks, i)?.bits() });
    let weight = |i: u32| at(terms, i).map(|term| i64::from(term.k));
    let (state, has_state) = (c.record.state, terms.len() > SHORT);
    let [decided, true_weight, false_weight] = match has_state {
        true => [store.word(state)?, store.word(state + 1)?, store.word(state + 2)?],
        false => [0; 3],
    };
    let (mut true_weight, mut false_weight) =
        (true_weight.cast_signed(), false_weight.cast_signed());

    // Find the literals that have been decided since the last run, and add up their weights.
    let were_open = first_bits(narrow(terms.len())) & !decided;
    let (mut newly_decided, mut rest) = (0, were_open);
    while rest != 0 {
        let Literal { slot, mask } = literal(rest.trailing_zeros())?;
        let (bits, first) = (store.bits(slot)?, rest & rest.wrapping_neg());
        newly_decided |= if (bits & mask).min(bits & !mask) == 0 { first } else { 0 };
        rest ^= first;
    }
    for i in ones(newly_decided) {
        let (Literal { slot, mask }, weight) = (literal(i)?, weight(i)?);
        let if_true = weight & all_if(store.bits(slot)? & mask != 0).cast_signed();
        (true_weight, false_weight) = (true_weight + if_true, false_weight + weight - if_true);
    }

    let (open, possible) = (were_open & !newly_decided, at(total, 0)?.signed() - false_weight);
    let mut slack = Slack::new((true_weight, possible), (lo.signed(), hi.signed()));
    slack.widest = ones(open).next().map_or(Ok(0), weight)?;
    slack.add(extent(store, y)?);
    require(slack.least() >= 0)?;
    if slack.is_entailed() {
        return Ok(Status::Entailed);
    }
    if has_state && newly_decided != 0 {
        store.set_word(state, decided | newly_decided)?;
        store.set_word(state + 1, true_weight.cast_unsigned())?;
        store.set_word(state + 2, false_weight.cast_unsigned())?;
    }
    if slack.widest <= slack.least() {
        return Ok(Status::AtFixpoint);
    }

    // Decide the literals that are too heavy for the slack.
    slack.widest = 0;
    for i in ones(open) {
        let weight = weight(i)?;
        if weight <= slack.least() {
            slack.widest = weight;
            break;
        }
        let truth = weight > slack.fall;
        slack.rise -= if truth { weight } else { 0 };
        slack.fall -= if truth { 0 } else { weight };
        require(slack.rise >= 0)?;
        store.decide(literal(i)?, truth)?;
    }
    slack.trim(store, y)?;
    Ok(slack.status())
}
