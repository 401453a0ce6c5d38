//! `base ^ exponent == result`. It waits until the base and the exponent are fixed.
//!
//! Terms: the base, the exponent and the result.

use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, terms: [Term; 3]) -> Result<(), Error> {
    draft.post(Kind::Power, Event::Fixed, &terms)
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
    let Some((base, exponent)) = store.value(base)?.zip(store.value(exponent)?) else {
        return Ok(Status::AtFixpoint);
    };
    let value = evaluate(base, exponent).ok_or(DEAD_END)?;
    store.clamp(result, value, value)?;
    Ok(Status::Entailed)
}
