//! A problem as its user states it.

use crate::arena::Arena;
use crate::error::narrow;
use crate::index::{at_mut, span};
use crate::{Error, ErrorKind};

/// An exact cover problem. Items and options are numbered from 0, the primary items first.
///
/// A solution is a set of options in which each primary item is used exactly once, or as `counts`
/// says, and each secondary item is used at most once, or any number of times in one colour. An
/// option with no primary item is never chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spec<'a> {
    /// How many items are primary.
    pub primary: u32,
    /// How many items are secondary.
    pub secondary: u32,
    /// The items of every option, one option after another. Each entry is a *use*.
    pub items: &'a [u32],
    /// Where in `items` each option ends, and the next begins.
    pub ends: &'a [u32],
    /// The colour of each use, or 0 for none. Empty if there are no colours.
    pub colours: &'a [u32],
    /// The least and the most uses of each primary item. Empty if all are `[1, 1]`.
    pub counts: &'a [[u32; 2]],
    /// The cost of each option, for [`Guide::minimize`](crate::Guide::minimize). Empty if all are 0.
    pub costs: &'a [u32],
}

impl Spec<'_> {
    /// The most items, the most options, and the most uses.
    pub const LIMIT: u32 = 1 << 26;

    /// The words of workspace that a [`Cover`](super::Cover) needs for this problem.
    pub const fn words(&self) -> usize {
        let items = self.primary.saturating_add(self.secondary);
        Self::words_for(items, narrow(self.ends.len()), narrow(self.items.len()))
    }

    /// The words for any problem of these sizes. Sizes past the [`LIMIT`](Self::LIMIT) are refused
    /// in any workspace, and need none.
    pub const fn words_for(items: u32, options: u32, uses: u32) -> usize {
        if items > Self::LIMIT || options > Self::LIMIT || uses > Self::LIMIT {
            return 0;
        }
        let words = 9 * items + 7 * options + 5 * uses / 2 + 20;
        if words as u64 > usize::MAX as u64 { usize::MAX } else { words as usize }
    }

    /// Where in `items` each option starts and ends.
    pub(super) fn options(&self) -> impl Iterator<Item = [u32; 2]> {
        self.ends.iter().scan(0, |start, &end| Some([core::mem::replace(start, end), end]))
    }

    /// The colour of a use.
    pub(super) fn colour(&self, index: u32) -> u32 {
        self.colours.get(index as usize).copied().unwrap_or(0)
    }

    /// The least and the most uses of a primary item.
    pub(super) fn count(&self, item: u32) -> [u32; 2] {
        self.counts.get(item as usize).copied().unwrap_or([1, 1])
    }

    /// Whether some primary item is used other than exactly once.
    pub(super) fn has_counts(&self) -> bool {
        self.counts.iter().any(|&count| count != [1, 1])
    }

    /// Whether there are neither counts nor costs, as bit sets require.
    pub(super) fn is_plain(&self) -> bool {
        !self.has_counts() && self.costs.iter().all(|&cost| cost == 0)
    }

    /// How many primary items an option has.
    pub(super) fn primary_uses(&self, [start, end]: [u32; 2]) -> u32 {
        let items = self.items.get(start as usize..end as usize).unwrap_or_default();
        items.iter().filter(|&&item| item < self.primary).count() as u32
    }

    /// Checks all that the methods rely on. It uses the workspace as scratch memory.
    pub(super) fn check(&self, space: &mut [u64]) -> Result<(), Error> {
        self.check_sizes()?;
        if space.len() < self.words() {
            let template = "the workspace has # words for the problem, but it needs #";
            let sizes = [space.len() as u32, self.words() as u32];
            return Err(Error::new(ErrorKind::WorkspaceFull, template, sizes));
        }
        for (item, &[min, max]) in (0..).zip(self.counts) {
            let template = "item # must be used at least # times, but at most #";
            require(min <= max, ErrorKind::Conflict, template, [item, min, max])?;
        }
        self.check_options(Arena::new(space).scratch((self.primary + self.secondary) as usize)?)
    }

    pub(super) fn check_sizes(&self) -> Result<(), Error> {
        let items = u64::from(self.primary) + u64::from(self.secondary);
        let largest = items.max(self.ends.len() as u64).max(self.items.len() as u64);
        let template = "a problem may have at most # items, options and uses";
        require(largest <= Self::LIMIT.into(), ErrorKind::OutOfRange, template, [Self::LIMIT])?;

        let (options, uses) = (self.ends.len() as u32, self.items.len() as u32);
        for (given, wanted, template) in [
            (self.colours.len(), uses, "there are # colours for # uses"),
            (self.counts.len(), self.primary, "there are # counts for # primary items"),
            (self.costs.len(), options, "there are # costs for # options"),
        ] {
            let fits = given == 0 || given as u64 == wanted.into();
            require(fits, ErrorKind::Malformed, template, [given as u32, wanted])?;
        }
        for (option, [start, end]) in (0..).zip(self.options()) {
            let template = "option # ends at #, which is not from # to #";
            let fits = (start..=uses).contains(&end);
            require(fits, ErrorKind::Malformed, template, [option, end, start, uses])?;
        }
        let last = self.ends.last().copied().unwrap_or(0);
        let template = "the options end at #, but there are # uses";
        require(last == uses, ErrorKind::Malformed, template, [last, uses])
    }

    /// `latest` has room for the latest option that has used each item.
    fn check_options(&self, latest: &mut [u32]) -> Result<(), Error> {
        let items = latest.len() as u32;
        latest.fill(u32::MAX);
        for (option, [start, end]) in (0..).zip(self.options()) {
            for (index, &item) in (start..).zip(span(self.items, start, end)?) {
                let template = "option # uses item #, but there are only # items";
                require(item < items, ErrorKind::OutOfRange, template, [option, item, items])?;
                let fresh = core::mem::replace(at_mut(latest, item)?, option) != option;
                require(fresh, ErrorKind::Conflict, "option # uses item # twice", [option, item])?;
                let allowed = item >= self.primary || self.colour(index) == 0;
                let template = "option # gives a colour to item #, which is primary";
                require(allowed, ErrorKind::Malformed, template, [option, item])?;
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn require<const N: usize>(
    holds: bool,
    kind: ErrorKind,
    template: &'static str,
    values: [u32; N],
) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::new(kind, template, values)) }
}
