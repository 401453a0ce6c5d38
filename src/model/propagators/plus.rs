//! `x + y + offset == z`, on the indices of three bit sets, leaving no value without support.
//!
//! The plain algorithm tries every pair of `x` and `y`. Here one shift adds a value of `x` to all of
//! `y` at once.
//!
//! Terms: `x`, `y`, and `z` with the offset.

use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, [x, y, z]: [Slot; 3], offset: i32) -> Result<(), Error> {
    let terms = [Term { slot: x, k: 0 }, Term { slot: y, k: 0 }, Term { slot: z, k: offset }];
    draft.post(Kind::Plus, Event::Domain, &terms)
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let ([x, y, z], _) = c.split_terms()?;
    // The loop is over `x`, so it should be the fixed one if either is.
    let (x, y) = if is_single(store.bits(y.slot)?) { (y.slot, x.slot) } else { (x.slot, y.slot) };
    let (ys, zs) = (store.bits(y)?, store.bits(z.slot)?);
    let (mut kept_x, mut kept_y, mut kept_z) = (0, 0, 0);
    for index in ones(store.bits(x)?) {
        let by = i64::from(index) + z.offset();
        let (left, right) = (by.max(0) as u32, (-by).max(0) as u32);
        let sums = ys.unbounded_shl(left).unbounded_shr(right) & zs;
        kept_x |= u64::from(sums != 0) << index;
        kept_y |= sums.unbounded_shr(left).unbounded_shl(right);
        kept_z |= sums;
    }
    store.keep(x, kept_x)?;
    store.keep(y, kept_y)?;
    store.keep(z.slot, kept_z)?;
    Ok(Status::entailed_if(is_single(kept_x) & is_single(kept_y), Status::AtFixpoint))
}
