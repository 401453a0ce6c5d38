//! `base ^ exponent == result`. It waits until the base and the exponent have few pairs of values
//! left, and then tries them all.
//!
//! Terms: the base, the exponent and the result.

use super::prelude::*;

const MOST_PAIRS: i64 = 512;

pub(crate) fn post(draft: &mut Draft, terms: [Term; 3]) -> Result<(), Error> {
    draft.post(Kind::Power, Event::Bounds, &terms)
}

/// The power, saturated to 64 bits. A negative power of 0 has no value.
pub(crate) fn evaluate(base: i64, exponent: i64) -> Option<i64> {
    match (base, exponent) {
        (0, ..0) => None,
        (..=-2 | 2.., ..0) => Some(0),
        _ => Some(base.saturating_pow(exponent.unsigned_abs() as u32)),
    }
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let ([base, exponent, result], _) = c.split_terms()?;
    let (bases, exponents, results) =
        (store.range(base)?, store.range(exponent)?, store.range(result)?);
    if (bases.1 - bases.0 + 1).saturating_mul(exponents.1 - exponents.0 + 1) > MOST_PAIRS {
        return Ok(Status::AtFixpoint);
    }
    let mut kept = [EMPTY; 3];
    for (a, b) in (bases.0..=bases.1).flat_map(|a| (exponents.0..=exponents.1).map(move |b| (a, b)))
    {
        if let Some(power) = evaluate(a, b).filter(|power| (results.0..=results.1).contains(power))
        {
            for (range, value) in kept.iter_mut().zip([a, b, power]) {
                *range = hull(*range, (value, value));
            }
        }
    }
    for (term, (lo, hi)) in [base, exponent, result].into_iter().zip(kept) {
        store.clamp(term, lo, hi)?;
    }
    Ok(Status::Active)
}
