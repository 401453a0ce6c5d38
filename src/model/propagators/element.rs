//! `result == items[index]`, for items that are variables.
//!
//! An index stays if its item can equal the result, and the result keeps what those items can be.
//! Once the index is fixed, its item keeps only what the result can be.
//!
//! Terms: the index, whose values are all in range, the result, and the items.

use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, ends: [Term; 2], items: &[Term]) -> Result<(), Error> {
    draft.post(Kind::Element, Event::Domain, &ends)?;
    items.iter().try_for_each(|&item| draft.term(item))
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, _: &mut [u64]) -> Pruned<Status> {
    let ([index, result], items) = c.split_terms()?;
    let ((first, last), mut kept) = (store.range(index)?, EMPTY);
    let mut union = Overlap { range: EMPTY, bits: 0 };
    for i in first..=last {
        if store.contains(index, i)? {
            let overlap = Overlap::of(store, result, at(items, i as u32)?)?;
            if overlap.is_empty() {
                store.remove(index, i)?;
            } else {
                kept = hull(kept, (i, i));
                union = Overlap {
                    range: hull(union.range, overlap.range),
                    bits: union.bits | overlap.bits,
                };
            }
        }
    }
    store.clamp(index, kept.0, kept.1)?;
    union.confine(store, result)?;
    if kept.0 == kept.1 {
        let item = at(items, kept.0 as u32)?;
        Overlap::of(store, item, result)?.confine(store, item)?;
    }
    Ok(Status::Active)
}

/// The values of one term that another can also take.
#[derive(Clone, Copy)]
struct Overlap {
    range: (i64, i64),
    /// The first term's indices, or all ones if it is wide.
    bits: u64,
}

impl Overlap {
    fn of(store: &Store, term: Term, other: Term) -> Pruned<Self> {
        let (own, others) = (store.range(term)?, store.range(other)?);
        let bits = match term.slot.is_wide() {
            true => u64::MAX,
            false => {
                let window = store.domain(other.slot)?.window(other.offset() - term.offset());
                store.bits(term.slot)? & window
            }
        };
        Ok(Self { range: (own.0.max(others.0), own.1.min(others.1)), bits })
    }

    const fn is_empty(self) -> bool {
        self.bits == 0 || self.range.0 > self.range.1
    }

    fn confine(self, store: &mut Store, term: Term) -> Pruned {
        match term.slot.is_wide() {
            true => store.clamp(term, self.range.0, self.range.1),
            false => store.keep(term.slot, self.bits),
        }
    }
}
