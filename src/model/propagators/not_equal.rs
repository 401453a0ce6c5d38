//! `x != y + offset`, on the indices of two bit sets. Once one is fixed, the other loses a value.
//!
//! Terms: `x`, and `y` with the offset.

use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, x: Slot, y: Term) -> Result<(), Error> {
    draft.post(Kind::NotEqual, Event::Fixed, &[Term { slot: x, k: 0 }, y])
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let ([x, y], _) = c.split_terms()?;
    separate(store, x.slot, y)
}

#[inline(always)]
pub(super) fn separate(store: &mut Store, x: Slot, y: Term) -> Pruned<Status> {
    let (xs, ys) = (store.bits(x)?, store.bits(y.slot)?);
    let (other, taken) = match (is_single(xs), is_single(ys)) {
        (true, _) => (y.slot, shift(xs, -y.offset())),
        (_, true) => (x, shift(ys, y.offset())),
        _ => return Ok(Status::AtFixpoint),
    };
    store.keep(other, !taken)?;
    Ok(Status::Entailed)
}
