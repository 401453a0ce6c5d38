//! The same constraint as [`linear`](super::linear), for up to 64 terms, skipping those that are fixed.
//!
//! State: the set of fixed terms, and their sum.

use super::linear::{self, Sum, extent};
use super::prelude::*;

pub(crate) fn post(
    draft: &mut Draft,
    terms: impl Iterator<Item = Term>,
    range: (i64, i64),
) -> Result<(), Error> {
    linear::post_as(draft, (Kind::LongLinear, Event::Bounds), terms, range)?;
    draft.reserve(2, 0);
    Ok(())
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let (([lo, hi], _), state) = (c.split_data()?, c.record.state);
    let all = range_mask(0, c.terms.len() as i64 - 1);
    let (mut open, mut fixed_sum) =
        (all & !store.word(state)?, store.word(state + 1)?.cast_signed());
    let mut sum = Sum::constant(fixed_sum);
    for i in ones(open) {
        let (min, max) = extent(store, at(c.terms, i)?)?;
        sum.add((min, max));
        open ^= u64::from(min == max) << i;
        fixed_sum += if min == max { min } else { 0 };
    }
    require(sum.min <= hi.signed() && sum.max >= lo.signed())?;
    store.set_word(state, all & !open)?;
    store.set_word(state + 1, fixed_sum.cast_unsigned())?;
    let terms = ones(open).filter_map(|i| c.terms.get(i as usize).copied());
    sum.confine(store, terms, lo.signed(), hi.signed())
}
