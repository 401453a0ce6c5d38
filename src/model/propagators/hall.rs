//! Bounds reasoning for all different, beside [`wide_distinct`](super::wide_distinct).
//!
//! A Hall interval is a range of values that holds the whole domains of as many terms as it has
//! values. No other term can take a value in it. To find them, go through the terms in the order of
//! their upper bounds, and give each its least free value. When the run of used values around that
//! one reaches the term's upper bound, the run is a Hall interval, and later terms must start above it.
//! Upper bounds only move past the values of fixed terms.
//!
//! Terms: slots, with offsets that make their values count from 0. Data: the words of a set of values.

use super::prelude::*;

pub(crate) fn post(draft: &mut Draft, terms: &[Term], span: usize) -> Result<(), Error> {
    // One more bit than the span, so that a search for a free value always ends.
    let words = span / 64 + 1;
    draft.post(Kind::Hall, Event::Bounds, terms)?;
    draft.reserve(0, 3 * words + 2 * terms.len());
    draft.number(draft.fit(words as i64)?)
}

pub(crate) fn propagate(store: &mut Store, c: &Constraint, scratch: &mut [u64]) -> Pruned<Status> {
    let (mut arena, words) = (Arena::new(scratch), at(c.data, 0)? as usize);
    let (fixed, mut used) = (Values(arena.zeroed(words)?), Values(arena.scratch(words)?));
    let mut in_intervals = Values(arena.scratch(words)?);
    // Each open term's upper bound, lower bound and position.
    let (open, mut count) = (arena.scratch::<[u32; 3]>(c.terms.len())?, 0);
    for (i, &term) in (0..).zip(c.terms) {
        let (lo, hi) = store.range(term)?;
        *at_mut(open, count)? = [hi as u32, lo as u32, i];
        count += u32::from(lo < hi);
        *at_mut(fixed.0, lo as u32 / 64)? |= u64::from(lo == hi) << (lo & 63);
    }
    let open = or_internal_error(open.get_mut(..count as usize))?;
    sort_by_key(open, |&[hi, ..]| hi);
    for ((&fixed, used), in_intervals) in fixed.0.iter().zip(&mut *used.0).zip(&mut *in_intervals.0)
    {
        (*used, *in_intervals) = (fixed, fixed);
    }
    for &mut [hi, lo, i] in open {
        let value = used.next_free(lo)?;
        require(value <= hi)?;
        let (least, most) = (in_intervals.next_free(lo)?, fixed.run_start(hi)?);
        if least > lo || most <= hi {
            store.clamp(at(c.terms, i)?, least.into(), i64::from(most) - 1)?;
        }
        used.insert(value, value)?;
        if used.next_free(value)? > hi {
            in_intervals.insert(used.run_start(hi)?, hi)?;
        }
    }
    Ok(Status::Active)
}

/// A set of values.
struct Values<'a>(&'a mut [u64]);

impl Values<'_> {
    /// The least value from `value` on that is not in the set.
    #[inline(always)]
    fn next_free(&self, mut value: u32) -> Pruned<u32> {
        loop {
            match !at(self.0, value / 64)? >> (value % 64) {
                0 => value = (value | 63) + 1,
                free => return Ok(value + free.trailing_zeros()),
            }
        }
    }

    /// The start of the run of members that ends at `value`, or `value + 1` if it is no member.
    #[inline(always)]
    fn run_start(&self, mut value: u32) -> Pruned<u32> {
        loop {
            match !at(self.0, value / 64)? << (63 - value % 64) {
                0 if value < 64 => return Ok(0),
                0 => value = (value & !63) - 1,
                free => return Ok(value + 1 - free.leading_zeros()),
            }
        }
    }

    #[inline(always)]
    fn insert(&mut self, lo: u32, hi: u32) -> Pruned {
        for word in lo / 64..hi / 64 + 1 {
            let first = i64::from(64 * word);
            *at_mut(self.0, word)? |= range_mask(i64::from(lo) - first, i64::from(hi) - first);
        }
        Ok(())
    }
}
