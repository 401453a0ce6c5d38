//! A literal holds exactly when `lo <= k1 x1 + k2 x2 + ... <= hi`.
//!
//! The range of the sum may decide the literal. If the literal is true, this is a
//! [`linear`](super::linear) constraint. If it is false, the sum must be on one side of the range.
//!
//! Terms: the literal's slot, then slots with coefficients. Data: the literal's mask, `lo` and `hi`.

use super::linear::{Sum, extent};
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
    let ((lo, hi), sum) = (range, Sum::of(store, terms)?);
    let is_inside = lo <= sum.min && sum.max <= hi;
    if is_inside || sum.max < lo || sum.min > hi {
        store.decide(literal, is_inside)?;
        return Ok(Status::Entailed);
    }
    let (lo, hi) = match store.truth(literal)? {
        None => return Ok(Status::AtFixpoint),
        Some(true) => (lo, hi),
        Some(false) if sum.min >= lo => (hi + 1, sum.max),
        Some(false) if sum.max <= hi => (sum.min, lo - 1),
        Some(false) => return avoid(store, terms, sum, range),
    };
    sum.confine(store, terms.iter().copied(), lo, hi)
}

/// The sum can be on either side of the range. If only one term is open, it loses the values between.
fn avoid(store: &mut Store, terms: &[Term], sum: Sum, (lo, hi): (i64, i64)) -> Pruned<Status> {
    if sum.widest == sum.max - sum.min {
        for &term in terms {
            let (min, max) = extent(store, term)?;
            if min < max {
                let (others, k) = (sum.min - min, i64::from(term.k));
                let (first, last) = if k > 0 { (lo, hi) } else { (hi, lo) };
                let (first, last) = (ceil_div(first - others, k), floor_div(last - others, k));
                store.remove_between(term.slot, first, last)?;
                return Ok(Status::entailed_if(!term.slot.is_wide(), Status::Active));
            }
        }
    }
    Ok(Status::AtFixpoint)
}
