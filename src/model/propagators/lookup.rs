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
    let (mut kept, mut images) = (Support::empty(index.slot), Support::empty(result.slot));
    let mut visit = |i: u32| {
        let image = result.index_of(at(c.data, i.wrapping_add_signed(index.k))?.cast_signed());
        let is_supported = results.has(image);
        kept.add_if(index.slot, i, is_supported);
        images.add_if(result.slot, image, is_supported);
        Pruned::Ok(())
    };
    match indices.ends() {
        (lo, hi) if indices.is_wide => (lo..=hi).try_for_each(&mut visit)?,
        _ => ones(indices.word).try_for_each(&mut visit)?,
    }
    store.keep_supported(index.slot, kept)?;
    store.keep_supported(result.slot, images)?;
    Ok(Status::entailed_if(store.domain(index.slot)?.is_fixed(), Status::AtFixpoint))
}
