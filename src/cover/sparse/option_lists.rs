//! Which items each option uses, and which options each item may still have, as sparse sets.
//!
//! Each item owns a list of `members`. *Unlinking* an option swaps it to the end of each of its lists
//! and shortens them, so linking it again only lengthens them:
//!
//! ```text
//! start        end
//!   | 7  2  5  | 4  9 |     unlink 7     | 5  2 | 7  4  9 |
//! ```

use crate::cover::Spec;
use crate::error::or_internal_error;
use crate::index::{at, at_mut, span, span_mut};
use crate::sort::sort_descending;
use crate::{ErrorKind, arena::Arena};

/// `[item, slot]`, where `slot` is its place in `members`.
pub(super) type Use = [u32; 2];
/// `[option, use, colour]`.
pub(super) type Member = [u32; 3];

pub(super) struct OptionLists<'a> {
    /// `[start, end, sorted_end]` of each item's list, which is in order as far as `sorted_end`.
    lists: &'a mut [[u32; 3]],
    members: &'a mut [Member],
    /// Each option has its primary items first.
    uses: &'a mut [Use],
    /// `[start, cost]` of each option, whose `uses` end where those of the next start.
    options: &'a mut [[u32; 2]],
}

impl<'a> OptionLists<'a> {
    pub(super) fn new(spec: &Spec, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        let lists = arena.zeroed::<[u32; 3]>((spec.primary + spec.secondary) as usize)?;
        for &item in spec.items {
            let [len, ..] = at_mut(lists, item)?;
            *len += 1;
        }
        let mut start = 0;
        for list in &mut *lists {
            let [len, ..] = core::mem::replace(list, [start; 3]);
            start += len;
        }
        let (members, uses) = (arena.scratch(spec.items.len())?, arena.scratch(spec.items.len())?);
        let options = arena.scratch(spec.ends.len() + 1)?;
        for (option, [start, end]) in (0..).zip(spec.options()) {
            *at_mut(options, option)? =
                [start, spec.costs.get(option as usize).copied().unwrap_or(0)];
            let (mut front, mut back) = (start, end);
            for (index, &item) in (start..).zip(span(spec.items, start, end)?) {
                let is_primary = item < spec.primary;
                (front, back) = (front + u32::from(is_primary), back - u32::from(!is_primary));
                let place = if is_primary { front - 1 } else { back };
                let [_, slot, _] = at_mut(lists, item)?;
                *at_mut(uses, place)? = [item, *slot];
                *at_mut(members, *slot)? = [option, place, spec.colour(index)];
                *slot += 1;
            }
        }
        *at_mut(options, spec.ends.len() as u32)? = [spec.items.len() as u32, 0];
        Ok(Self { lists, members, uses, options })
    }

    #[inline(always)]
    pub(super) fn cost(&self, option: u32) -> Result<u32, ErrorKind> {
        at(self.options, option).map(|[_, cost]| cost)
    }

    /// Where an option's uses start and end.
    #[inline(always)]
    pub(super) fn bounds(&self, option: u32) -> Result<[u32; 2], ErrorKind> {
        let pair = self.options.get(option as usize..option as usize + 2);
        let &[[start, _], [end, _]] = or_internal_error(pair.and_then(<[_]>::first_chunk))?;
        Ok([start, end])
    }

    /// An option's items, the primary ones first.
    #[inline(always)]
    pub(super) fn items(&self, option: u32) -> Result<impl Iterator<Item = u32>, ErrorKind> {
        let [start, end] = self.bounds(option)?;
        Ok(span(self.uses, start, end)?.iter().map(|&[item, _]| item))
    }

    /// The item of a use, and its slot.
    #[inline(always)]
    pub(super) fn use_at(&self, index: u32) -> Result<Use, ErrorKind> {
        at(self.uses, index)
    }

    /// The slots at which an item's list starts and ends.
    #[inline(always)]
    pub(super) fn slots(&self, item: u32) -> Result<[u32; 2], ErrorKind> {
        at(self.lists, item).map(|[start, end, _]| [start, end])
    }

    #[inline(always)]
    pub(super) const fn members(&self) -> &[Member] {
        self.members
    }

    /// Takes an option out of its lists, and returns their number.
    #[inline(always)]
    pub(super) fn unlink(&mut self, option: u32) -> Result<u32, ErrorKind> {
        let [first, last] = self.bounds(option)?;
        for index in first..last {
            let [item, slot] = at(self.uses, index)?;
            let [_, end, sorted_end] = at_mut(self.lists, item)?;
            *end -= 1;
            *sorted_end = if slot == *end { *sorted_end } else { slot.min(*sorted_end) };
            let member = at(self.members, slot)?;
            let moved = core::mem::replace(at_mut(self.members, *end)?, member);
            *at_mut(self.members, slot)? = moved;
            at_mut(self.uses, moved[1])?[1] = slot;
            at_mut(self.uses, index)?[1] = *end;
        }
        Ok(last - first)
    }

    /// Undoes the unlinking of one of the latest options. Those after it must be linked again too.
    #[inline(always)]
    pub(super) fn link(&mut self, option: u32) -> Result<(), ErrorKind> {
        let [first, last] = self.bounds(option)?;
        for &[item, _] in span(self.uses, first, last)? {
            let [_, end, _] = at_mut(self.lists, item)?;
            *end += 1;
        }
        Ok(())
    }

    /// Sorts an item's list so that the cheapest option is last, unless it is still in that order.
    pub(super) fn sort(&mut self, item: u32) -> Result<(), ErrorKind> {
        let [start, end, sorted_end] = at_mut(self.lists, item)?;
        if sorted_end < end {
            *sorted_end = *end;
            let list = span_mut(self.members, *start, *end)?;
            sort_options(list, |[option, ..]| Ok([at(self.options, option)?[1], option]))?;
            for (slot, &[_, index, _]) in (*start..).zip(&*list) {
                at_mut(self.uses, index)?[1] = slot;
            }
        }
        Ok(())
    }
}

/// Puts the lowest rank, and then the lowest option, last. `key` gives `[rank, option]`. Removals
/// shuffle the lists, so without this sort each shard would try options in a different order.
pub(super) fn sort_options<T: Copy>(
    entries: &mut [T],
    key: impl Fn(T) -> Result<[u32; 2], ErrorKind>,
) -> Result<(), ErrorKind> {
    let key = |entry| key(entry).map(|[rank, option]| u64::from(rank) << 32 | u64::from(option));
    sort_descending(entries, key)
}
