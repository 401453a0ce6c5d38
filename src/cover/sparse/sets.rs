//! The live options, and the *slack* of each item: how many more of them it has than it needs.
//!
//! Removing an option puts it on a trail and lowers the slack of its primary items. That is all
//! that most removals need, since they are soon undone, so a list may hold removed options as well as
//! live ones. Removal is lazy: the oldest removals are unlinked once skipping them has cost as much
//! as unlinking them. So neither the skipping nor the unlinking can take much longer than the other.

use super::item_selection::{ForcedQueue, NO_ITEM, Tournament, tightest};
use super::option_lists::{OptionLists, sort_options};
use crate::cover::Spec;
use crate::error::or_internal_error;
use crate::index::{at, at_mut, span, span_mut};
use crate::{ErrorKind, arena::Arena};
use core::hint::select_unpredictable;

/// The slack of an item that needs no option and has none.
const FINISHED: i32 = 0;
/// The slack of an item that needs all of its options.
const FORCED: i32 = 1;
/// The place on the trail of an option that is not there.
const LIVE: u32 = u32::MAX;
/// How many removed options are read for each use that is unlinked, by measurement.
const READS: u32 = 8;
/// Nothing is unlinked until this many removed options have been skipped.
const LEAST_CREDIT: u32 = 1024;

/// `[len, lacking]` of the sets, to go back to.
pub(super) type Mark = [u32; 2];

pub(super) struct Sets<'a> {
    pub(super) lists: OptionLists<'a>,
    /// `[used, min, max]` of each item. The options in play have used it `used` times.
    counts: &'a mut [[u32; 3]],
    /// For each primary item, twice its live options beyond those it needs, plus 1 if it needs any.
    slacks: &'a mut [i32],
    /// How many more live options the items would need in all, to have no negative slack.
    lacking: u32,
    /// Each option's place on the trail.
    places: &'a mut [u32],
    /// The removed options, of which there are `len`. The oldest `unlinked` of them have left the
    /// lists, and the oldest `noted` are known to the tournament.
    trail: &'a mut [u32],
    len: u32,
    unlinked: u32,
    noted: u32,
    /// The removed options that have been skipped since the last unlinking.
    credit: u32,
    forced_queue: ForcedQueue<'a>,
    tournament: Option<Tournament<'a>>,
}

impl<'a> Sets<'a> {
    pub(super) fn new(spec: &Spec, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        let mut sets = Self {
            lists: OptionLists::new(spec, arena)?,
            counts: arena.scratch((spec.primary + spec.secondary) as usize)?,
            slacks: arena.scratch(spec.primary as usize)?,
            lacking: 0,
            places: arena.scratch(spec.ends.len())?,
            trail: arena.scratch(spec.ends.len() + 1)?,
            len: 0,
            unlinked: 0,
            noted: 0,
            credit: 0,
            forced_queue: ForcedQueue::new(arena)?,
            tournament: Tournament::new(spec.primary, arena)?,
        };
        sets.places.fill(LIVE);
        sets.counts.fill([0, 0, 1]);
        for (item, (count, slack)) in (0..).zip(sets.counts.iter_mut().zip(&mut *sets.slacks)) {
            let [min, max] = spec.count(item);
            let [start, end] = sets.lists.slots(item)?;
            *count = [0, min, max];
            *slack =
                2 * ((end - start) as i32 - min.min(end - start + 1) as i32) + i32::from(min > 0);
            sets.lacking += u32::from(*slack < 0);
        }
        for item in 0..spec.primary {
            if let [_, _, 0] = at(sets.counts, item)? {
                sets.remove(sets.lists.slots(item)?, 0)?;
            }
        }
        Ok(sets)
    }

    /// How many more times an item must be used, and how many more it may be.
    #[inline(always)]
    pub(super) fn wants(&self, item: u32) -> Result<[u32; 2], ErrorKind> {
        at(self.counts, item)
            .map(|[used, min, max]| [min.saturating_sub(used), max.saturating_sub(used)])
    }

    /// Whether every item can still reach its least count.
    #[inline(always)]
    pub(super) const fn is_viable(&self) -> bool {
        self.lacking == 0
    }

    /// How many options have been removed.
    #[inline(always)]
    pub(super) const fn len(&self) -> u32 {
        self.len
    }

    /// The option at a place on the trail.
    #[inline(always)]
    pub(super) fn removed(&self, place: u32) -> Result<u32, ErrorKind> {
        at(self.trail, place)
    }

    #[inline(always)]
    pub(super) fn is_live(&self, option: u32) -> Result<bool, ErrorKind> {
        Ok(at(self.places, option)? == LIVE)
    }

    #[inline(always)]
    pub(super) const fn mark(&self) -> Mark {
        [self.len, self.lacking]
    }

    /// Removes the live options in some slots, but not those in a `colour` other than 0.
    #[cfg_attr(vectors, inline(always))]
    pub(super) fn remove(&mut self, slots: [u32; 2], colour: u32) -> Result<(), ErrorKind> {
        let from = self.len;
        let len = match colour {
            0 => self.gather(slots, |_| true)?,
            _ => self.gather(slots, |own| own != colour)?,
        };
        let mut lacking = self.lacking;
        for (place, &option) in (from..).zip(span(self.trail, from, len)?) {
            *at_mut(self.places, option)? = place;
            let mut forced = NO_ITEM;
            for item in self.lists.items(option)? {
                let Some(slack) = self.slacks.get_mut(item as usize) else { break };
                *slack -= 2;
                lacking += u32::from(*slack < 0);
                forced = select_unpredictable(*slack == FORCED, item, forced);
            }
            self.forced_queue.offer(forced);
        }
        (self.len, self.lacking) = (len, lacking);
        Ok(())
    }

    /// Appends to the trail the live options in some slots whose colour `goes`, and returns its new
    /// length. Which options are live is hard to predict, so the loop has no branch.
    #[inline(always)]
    fn gather(
        &mut self,
        [start, end]: [u32; 2],
        goes: impl Fn(u32) -> bool,
    ) -> Result<u32, ErrorKind> {
        let mut len = self.len as usize;
        for &[option, _, colour] in span(self.lists.members(), start, end)?.iter().rev() {
            *or_internal_error(self.trail.get_mut(len))? = option;
            len += usize::from((at(self.places, option)? == LIVE) & goes(colour));
        }
        self.credit = self.credit.saturating_add(end - start - (len as u32 - self.len));
        Ok(len as u32)
    }

    /// Brings back the options removed since a mark.
    #[inline(always)]
    pub(super) fn restore(&mut self, [len, lacking]: Mark) -> Result<(), ErrorKind> {
        for &option in span(self.trail, len, self.len)? {
            *at_mut(self.places, option)? = LIVE;
            for item in self.lists.items(option)? {
                let Some(slack) = self.slacks.get_mut(item as usize) else { break };
                *slack += 2;
            }
        }
        while self.unlinked > len {
            self.unlinked -= 1;
            self.lists.link(at(self.trail, self.unlinked)?)?;
        }
        if self.noted > len {
            self.note_up_to(len)?;
        }
        (self.len, self.lacking) = (len, lacking);
        self.forced_queue.clear();
        Ok(())
    }

    /// Unlinks as many removals as the skipped options have paid for.
    #[inline(always)]
    pub(super) fn tidy(&mut self) -> Result<(), ErrorKind> {
        if self.credit < LEAST_CREDIT { Ok(()) } else { self.unlink(self.credit / READS) }
    }

    /// Unlinks the oldest removals, until they add up to this number of `uses` or there are no more.
    pub(super) fn unlink(&mut self, mut uses: u32) -> Result<(), ErrorKind> {
        while self.unlinked < self.len && uses > 0 {
            uses = uses.saturating_sub(self.lists.unlink(at(self.trail, self.unlinked)?)?);
            self.unlinked += 1;
        }
        self.credit = 0;
        Ok(())
    }

    /// Counts a removed option's uses of its items, with a `change` of 1, or takes them back, with -1.
    #[inline(always)]
    pub(super) fn tally(&mut self, option: u32, change: i32) -> Result<(), ErrorKind> {
        for item in self.lists.items(option)? {
            let [used, min, _] = at_mut(self.counts, item)?;
            let before = core::mem::replace(used, used.wrapping_add_signed(change));
            if let Some(slack) = self.slacks.get_mut(item as usize) {
                self.lacking -= u32::from(change > 0 && *slack < 0);
                *slack += change * min.saturating_sub(before.min(*used)).min(2) as i32;
            }
        }
        // If the removal has not been noted yet, noting it later covers this change too.
        if self.noted > 0 && at(self.places, option)? < self.noted {
            self.note(option)?;
        }
        Ok(())
    }

    /// Removes the rivals of an option just tallied: those that use an item that it has filled,
    /// unless in the same colour. Stops once some item cannot reach its least count.
    #[inline(always)]
    pub(super) fn remove_rivals(&mut self, option: u32) -> Result<(), ErrorKind> {
        let [first, last] = self.lists.bounds(option)?;
        for index in first..last {
            let [item, slot] = self.lists.use_at(index)?;
            let [used, _, max] = at(self.counts, item)?;
            if used == max && self.is_viable() && self.slacks.get(item as usize) != Some(&FINISHED)
            {
                let [.., colour] = at(self.lists.members(), slot)?;
                self.remove(self.lists.slots(item)?, colour)?;
            }
        }
        Ok(())
    }

    /// The item to branch on, unless all are finished.
    #[inline(always)]
    pub(super) fn choose(&mut self, textbook: bool) -> Result<Option<u32>, ErrorKind> {
        // At most solutions no option is left, which saves looking at the items.
        if self.len as usize == self.places.len() {
            return Ok(None);
        }
        if !textbook
            && let Some(item) =
                self.forced_queue.take(|item| self.slacks.get(item as usize) == Some(&FORCED))
        {
            return Ok(Some(item));
        }
        self.forced_queue.clear();
        if self.tournament.is_some() {
            self.note_up_to(self.len)?;
        }
        match &mut self.tournament {
            Some(tournament) => tournament.winner(self.slacks, textbook),
            None => Ok(tightest(self.slacks, textbook).map(|(item, _)| item)),
        }
    }

    /// Moves `noted` either way, and notes the options that it passes.
    fn note_up_to(&mut self, len: u32) -> Result<(), ErrorKind> {
        let before = core::mem::replace(&mut self.noted, len);
        (before.min(len)..before.max(len)).try_for_each(|place| self.note(at(self.trail, place)?))
    }

    /// Tells the tournament that the slacks of an option's items have changed.
    #[inline(always)]
    fn note(&mut self, option: u32) -> Result<(), ErrorKind> {
        let (Some(tournament), primary) = (&mut self.tournament, self.slacks.len() as u32) else {
            return Ok(());
        };
        self.lists
            .items(option)?
            .take_while(|&item| item < primary)
            .try_for_each(|item| tournament.touch(item))
    }

    /// How badly the items of an option just removed need it: the sum of the shares of their options
    /// that they must still take, in 1024ths.
    pub(super) fn urgency(&self, option: u32) -> Result<u32, ErrorKind> {
        let mut sum = 0u32;
        for item in self.lists.items(option)? {
            let Some(slack) = self.slacks.get(item as usize) else { break };
            let [need, _] = self.wants(item)?;
            let live = need.saturating_add_signed(slack >> 1) + 1;
            sum = sum.saturating_add(need.saturating_mul(1024) / live.max(1));
        }
        Ok(sum)
    }

    /// Sorts the latest removals, from a place on, so that the lowest rank is last. They must be
    /// neither unlinked nor noted.
    pub(super) fn sort_trail(
        &mut self,
        from: u32,
        rank: impl Fn(&Self, u32) -> Result<u32, ErrorKind>,
    ) -> Result<(), ErrorKind> {
        // Until the sort has found each option its place, that field holds the rank.
        for place in from..self.len {
            let option = at(self.trail, place)?;
            *at_mut(self.places, option)? = rank(self, option)?;
        }
        let options = span_mut(self.trail, from, self.len)?;
        sort_options(options, |option| Ok([at(self.places, option)?, option]))?;
        for (place, &option) in (from..).zip(&*options) {
            *at_mut(self.places, option)? = place;
        }
        Ok(())
    }
}
