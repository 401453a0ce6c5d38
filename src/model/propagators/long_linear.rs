//! The same constraint as [`linear`](super::linear), for up to 64 terms, skipping those that are fixed.
//!
//! State: the set of fixed terms, and their sum.

use super::linear::{self, Slack, extent};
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
    let (mut fixed, mut fixed_sum) = (store.word(state)?, store.word(state + 1)?.cast_signed());
    let all = first_bits(narrow(c.terms.len()));
    let mut slack = Slack::new((fixed_sum, fixed_sum), (lo.signed(), hi.signed()));
    for i in ones(all & !fixed) {
        let (min, max) = extent(store, at(c.terms, i)?)?;
        slack.add((min, max));
        fixed |= bit(i) & all_if(min == max);
        fixed_sum += min & all_if(min == max).cast_signed();
    }
    require(slack.least() >= 0)?;
    store.set_word(state, fixed)?;
    store.set_word(state + 1, fixed_sum.cast_unsigned())?;
    slack.confine(store, ones(all & !fixed).filter_map(|i| c.terms.get(i as usize).copied()))
}
