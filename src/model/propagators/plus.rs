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
    let kept = supported([store.bits(x)?, store.bits(y)?, store.bits(z.slot)?], z.offset());
    keep_all(store, [x, y, z.slot], kept)
}

/// The indices of each set that are part of some `x + y + offset == z`.
#[inline(always)]
pub(super) fn supported([xs, ys, zs]: [u64; 3], offset: i64) -> [u64; 3] {
    let (mut kept_x, mut kept_y, mut kept_z) = (0, 0, 0);
    for index in ones(xs) {
        let by = i64::from(index) + offset;
        let (left, right) = (by.max(0) as u32, (-by).max(0) as u32);
        let sums = shift_by(ys, left, right) & zs;
        kept_x |= u64::from(sums != 0) << index;
        kept_y |= shift_by(sums, right, left);
        kept_z |= sums;
    }
    [kept_x, kept_y, kept_z]
}

/// Shifts both ways, one of them by 0. Unlike [`shift`], it has no branch.
#[cfg_attr(vectors, inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
const fn shift_by(bits: u64, left: u32, right: u32) -> u64 {
    bits.unbounded_shl(left).unbounded_shr(right)
}

/// Narrows three slots to their [`supported`] indices.
#[inline(always)]
pub(super) fn keep_all(store: &mut Store, [x, y, z]: [Slot; 3], kept: [u64; 3]) -> Pruned<Status> {
    store.keep(x, kept[0])?;
    store.keep(y, kept[1])?;
    store.keep(z, kept[2])?;
    Ok(Status::entailed_if(is_single(kept[0]) & is_single(kept[1]), Status::AtFixpoint))
}
