//! The part of a division that is not linear or a product: `|r| < |divisor|`, and `r` is 0 or has the
//! sign of a given term. With `dividend == quotient * divisor + r`, that defines the division.
//!
//! Terms: `r`, the divisor, and the term that gives the sign: the dividend to round towards zero, or
//! the divisor to round down.

use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, terms: [Term; 3]) -> Result<(), Error> {
    draft.post(Kind::Remainder, Event::Bounds, &terms)
}

/// The range of the remainder, from those of the divisor and the term that gives the sign.
pub(crate) fn range(divisor: (i64, i64), sign: (i64, i64)) -> (i64, i64) {
    let most = magnitude(divisor) - 1;
    (sign.0.min(0).max(-most), sign.1.max(0).min(most))
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let ([r, divisor, sign], _) = c.split_terms()?;
    let (lo, hi) = range(store.range(divisor)?, store.range(sign)?);
    store.clamp(r, lo, hi)?;
    let (lo, hi) = store.range(r)?;
    store.clamp(sign, if lo > 0 { lo } else { i64::MIN }, if hi < 0 { hi } else { i64::MAX })?;
    let least = lo.max(-hi).max(0);
    store.remove_between(divisor.slot, -least - divisor.offset(), least - divisor.offset())?;
    Ok(Status::Active)
}
