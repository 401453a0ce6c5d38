//! A literal holds exactly when `lo <= k1 x1 + k2 x2 + ... <= hi`.
//!
//! The range of the sum may decide the literal. If the literal is true, this is a
//! [`linear`](super::linear) constraint. If it is false, the sum must be on one side of the range.
//!
//! Terms: the literal's slot, then slots with coefficients. Data: the literal's mask, `lo` and `hi`.

use super::linear::{Slack, extent};
use super::prelude::*;

pub(crate) fn post(
    draft: &mut Draft,
    literal: Literal,
    terms: impl Iterator<Item = Term>,
    (lo, hi): (i64, i64),
) -> Result<(), Error> {
    draft.post_reified(Kind::LinearIff, literal, Event::Bounds, terms)?;
    draft.signed(lo)?;
    draft.signed(hi)
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let (([_], terms), ([_, lo, hi], _)) = (c.split_terms()?, c.split_data()?);
    let (literal, range) = (c.literal()?, (lo.signed(), hi.signed()));
    match *terms {
        #[cfg(vectors)]
        [a, b] => reify(store, literal, &[a, b], range),
        _ => reify(store, literal, terms, range),
    }
}

#[inline(always)]
fn reify(store: &mut Store, literal: Literal, terms: &[Term], range: (i64, i64)) -> Pruned<Status> {
    let mut slack = Slack::of(store, terms, range)?;
    if slack.is_entailed() || slack.least() < 0 {
        store.decide(literal, slack.is_entailed())?;
        return Ok(Status::Entailed);
    }
    let (lo, hi) = range;
    let (min, max) = (hi - slack.rise, lo + slack.fall);
    let required = match store.truth(literal)? {
        None => return Ok(Status::AtFixpoint),
        Some(true) => range,
        Some(false) if min >= lo => (hi + 1, max),
        Some(false) if max <= hi => (min, lo - 1),
        Some(false) if slack.widest == max - min => return avoid(store, terms, min, range),
        Some(false) => return Ok(Status::AtFixpoint),
    };
    slack = Slack { widest: slack.widest, ..Slack::new((min, max), required) };
    slack.confine(store, terms.iter().copied())
}

/// Only one term is open, and the sum can be on either side of the range. That term loses the values
/// that would put the sum inside.
fn avoid(store: &mut Store, terms: &[Term], least: i64, (lo, hi): (i64, i64)) -> Pruned<Status> {
    for &term in terms {
        let (min, max) = extent(store, term)?;
        if min < max {
            let (others, k) = (least - min, i64::from(term.k));
            let (first, last) = if k > 0 { (lo, hi) } else { (hi, lo) };
            let (first, last) = (ceil_div(first - others, k), floor_div(last - others, k));
            store.remove_between(term.slot, first, last)?;
            return Ok(Status::entailed_if(!term.slot.is_wide(), Status::Active));
        }
    }
    Ok(Status::AtFixpoint)
}
