//! Finds the item to branch on, without looking at every item.
//!
//! Most moves are forced, and forced items can be taken in any order, so a small ring buffer keeps
//! the latest ones.
//!
//! If no item is known to be forced, a tournament tree finds the one with the least slack. Each
//! leaf holds the least key of a group of items, and each node above holds the lesser key of its
//! two children. A change only marks its group as stale, and the stale groups are recomputed when
//! the winner is next needed.

use crate::index::{at, at_mut, span};
use crate::{ErrorKind, arena::Arena};

/// The number of items in a group.
const GROUP: u32 = 32;
/// Up to this many items, reading all the slacks is usually quicker than using a tournament.
const FEW: usize = 384;
/// The capacity of the queue of forced items.
const RING: u32 = 16;
pub(super) const NO_ITEM: u32 = u32::MAX;
/// The key of a group whose items are all finished.
const NONE: u64 = u64::MAX;

/// Items that have become forced. The queue may drop some, and some may have been finished since
/// they were added.
pub(super) struct ForcedQueue<'a> {
    ring: &'a mut [u32; RING as usize],
    len: u32,
}

impl<'a> ForcedQueue<'a> {
    pub(super) fn new(arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        Ok(Self { ring: at_mut(arena.scratch(1)?, 0)?, len: 0 })
    }

    /// Keeps an item, unless it is [`NO_ITEM`]. This has no branch.
    #[inline(always)]
    pub(super) const fn offer(&mut self, item: u32) {
        self.ring[(self.len % RING) as usize] = item;
        self.len += (item != NO_ITEM) as u32;
    }

    /// Takes out the latest item that is still forced.
    #[inline(always)]
    pub(super) fn take(&mut self, is_forced: impl Fn(u32) -> bool) -> Option<u32> {
        self.len = self.len.min(RING);
        loop {
            self.len = self.len.checked_sub(1)?;
            let item = self.ring[(self.len % RING) as usize];
            if is_forced(item) {
                return Some(item);
            }
        }
    }

    pub(super) const fn clear(&mut self) {
        self.len = 0;
    }
}

pub(super) struct Tournament<'a> {
    /// Node 1 is the root, node `n` has the children `2n` and `2n + 1`, and the leaves come last.
    keys: &'a mut [u64],
    is_stale: &'a mut [u8],
    /// The stale groups.
    stale: &'a mut [u32],
    stale_len: u32,
}

impl<'a> Tournament<'a> {
    /// A tournament in which all the items are stale. `None` if they are few.
    pub(super) fn new(items: u32, arena: &mut Arena<'a>) -> Result<Option<Self>, ErrorKind> {
        if items as usize <= FEW {
            return Ok(None);
        }
        let groups = items.div_ceil(GROUP);
        let len = groups as usize;
        let (keys, is_stale) = (arena.zeroed(2 * len)?, arena.zeroed(len)?);
        let mut tournament = Self { keys, is_stale, stale: arena.scratch(len + 1)?, stale_len: 0 };
        (0..groups).try_for_each(|group| tournament.touch(group * GROUP))?;
        Ok(Some(tournament))
    }

    /// Notes that an item's slack may have changed.
    #[inline(always)]
    pub(super) fn touch(&mut self, item: u32) -> Result<(), ErrorKind> {
        let was_stale = core::mem::replace(at_mut(self.is_stale, item / GROUP)?, 1);
        *at_mut(self.stale, self.stale_len)? = item / GROUP;
        self.stale_len += u32::from(was_stale == 0);
        Ok(())
    }

    /// What [`tightest`] returns for these slacks.
    pub(super) fn winner(
        &mut self,
        slacks: &[i32],
        textbook: bool,
    ) -> Result<Option<u32>, ErrorKind> {
        for index in 0..core::mem::take(&mut self.stale_len) {
            let group = at(self.stale, index)?;
            *at_mut(self.is_stale, group)? = 0;
            let (first, mut node) = (group * GROUP, self.is_stale.len() as u32 + group);
            let members = span(slacks, first, (first + GROUP).min(slacks.len() as u32))?;
            let mut key = tightest(members, textbook)
                .map_or(NONE, |(place, key)| (key as u64) << 32 | u64::from(first + place));
            while node > 1 {
                *at_mut(self.keys, node)? = key;
                key = key.min(at(self.keys, node ^ 1)?);
                node /= 2;
            }
            *at_mut(self.keys, 1)? = key;
        }
        at(self.keys, 1).map(|key| (key != NONE).then_some(key as u32))
    }
}

/// The first of the unfinished items with the least slack, and a key that rises with its slack. In
/// `textbook` order all of their slacks count as equal.
#[inline(always)]
pub(super) fn tightest(slacks: &[i32], textbook: bool) -> Option<(u32, i32)> {
    // A finished item gets the greatest key. Keys are signed, since SSE2 compares no others.
    let key = |slack: &i32| (slack - 1) & i32::MAX;
    let unfinished = i32::MAX - 1;
    let least =
        if textbook { unfinished } else { slacks.iter().map(key).fold(unfinished, i32::min) };
    Some((slacks.iter().position(|slack| key(slack) <= least)? as u32, least))
}
