//! All different, for any terms: a fixed term's value leaves all the others.
//!
//! A wide domain cannot lose a value from its inside. If it is later fixed to that value, the same
//! rule finds the clash. [`hall`](super::hall) moves bounds past taken values sooner.
//!
//! Terms: any. State: a bit for each term whose value has left the others.

use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, terms: &[Term]) -> Result<(), Error> {
    draft.post(Kind::WideDistinct, Event::Fixed, terms)?;
    draft.reserve(terms.len().div_ceil(64), 0);
    Ok(())
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let count = narrow(c.terms.len());
    for word in 0..count.div_ceil(64) {
        let (place, first) = (c.record.state + word, 64 * word);
        for bit in ones(range_mask(0, i64::from(count - first) - 1) & !store.word(place)?) {
            let Some(value) = store.value(at(c.terms, first + bit)?)? else { continue };
            store.set_word(place, store.word(place)? | 1 << bit)?;
            for (other, &term) in (0..).zip(c.terms) {
                if other != first + bit && store.contains(term, value)? {
                    store.remove(term, value)?;
                }
            }
        }
    }
    Ok(Status::Active)
}
