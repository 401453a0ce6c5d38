//! `result == values[index]`, for constant values. It also serves any function of one small variable.
//!
//! An index stays if the result can take its value, and the result keeps the values of those indices.
//!
//! Terms: the index, whose values are all in range, and the result. Data: the values.

use super::prelude::*;

pub(crate) fn post(
    draft: &mut Draft,
    [index, result]: [Term; 2],
    mut values: impl Iterator<Item = i32>,
) -> Result<(), Error> {
    let event =
        if result.slot.is_wide() && index.slot.is_wide() { Event::Bounds } else { Event::Domain };
    draft.post(Kind::Lookup, event, &[index, result])?;
    values.try_for_each(|value| draft.number(value))
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let ([index, result], _) = c.split_terms()?;
    let (indices, results) = (store.domain(index.slot)?, store.domain(result.slot)?);
    // Both sides of this function are indices of domains.
    let image = |i: u32| -> Pruned<i64> {
        Ok(i64::from(at(c.data, i.wrapping_add_signed(index.k))?.cast_signed()) - result.offset())
    };
    let (mut image_range, mut image_bits) = (EMPTY, 0);
    let mut is_supported = |i: u32| -> Pruned<bool> {
        let value = image(i)?;
        let is_kept = results.contains(value);
        if results.is_wide {
            image_range = hull(image_range, if is_kept { (value, value) } else { EMPTY });
        } else {
            image_bits |= u64::from(is_kept) << (value & 63);
        }
        Ok(is_kept)
    };
    if indices.is_wide {
        let ((lo, hi), mut kept) = (indices.bounds(), EMPTY);
        for i in lo..=hi {
            kept = hull(kept, if is_supported(i as u32)? { (i, i) } else { EMPTY });
        }
        store.keep_between(index.slot, kept.0, kept.1)?;
    } else {
        let mut kept = 0;
        for i in ones(indices.word) {
            kept |= u64::from(is_supported(i)?) << i;
        }
        store.keep(index.slot, kept)?;
    }
    match results.is_wide {
        true => store.keep_between(result.slot, image_range.0, image_range.1)?,
        false => store.keep(result.slot, image_bits)?,
    }
    Ok(Status::entailed_if(store.domain(index.slot)?.is_fixed(), Status::AtFixpoint))
}
