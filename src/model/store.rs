//! The state of a search, as propagators read and narrow it.
//!
//! Every change is recorded on the trail, and wakes the propagators that watch the domain. A change
//! that would leave a domain empty returns [`DEAD_END`] instead, which a propagator passes on with `?`.

use super::agenda::Agenda;
use super::domain::{Domain, Literal, Slot, Support, Term, is_single};
use super::kind::Event;
use super::layout::{Section, Tables, Wake};
use super::math::bit;
use super::trail::Trail;
use crate::ErrorKind;
use crate::index::{at, at_mut, span};

/// The error that means no solution is left. Any other is a fault in the library.
pub(crate) const DEAD_END: ErrorKind = ErrorKind::Conflict;

/// A result that may be [`DEAD_END`].
pub(crate) type Pruned<T = ()> = Result<T, ErrorKind>;

/// Returns [`DEAD_END`] unless the condition holds.
#[inline(always)]
pub(super) const fn require(condition: bool) -> Pruned {
    if condition { Ok(()) } else { Err(DEAD_END) }
}

pub(crate) struct Store<'a> {
    /// The domains, and then everything else that backtracking restores.
    pub(super) words: &'a mut [u64],
    pub(super) trail: Trail<'a>,
    pub(super) agenda: Agenda<'a>,
    wake_starts: &'a [u32],
    wakes: &'a [Wake],
}

impl<'a> Store<'a> {
    /// The store before it has any memory of its own.
    #[inline(always)]
    pub(super) fn empty(tables: &Tables<'a>) -> Self {
        Self {
            words: &mut [],
            trail: Trail::new(&mut []),
            agenda: Agenda::empty(tables.header.first_costly_group()),
            wake_starts: tables.items(Section::WakeStarts),
            wakes: tables.items(Section::Wakes),
        }
    }

    /// The propagators that watch the slot with this number.
    #[inline(always)]
    pub(super) fn wakes_of(&self, slot: u32) -> Pruned<&'a [Wake]> {
        span(self.wakes, at(self.wake_starts, slot)?, at(self.wake_starts, slot + 1)?)
    }
}

/// Words of state, and domains by their indices.
impl Store<'_> {
    #[inline(always)]
    pub(super) fn word(&self, place: u32) -> Pruned<u64> {
        at(self.words, place)
    }

    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn set_word(&mut self, place: u32, word: u64) -> Pruned {
        let old = core::mem::replace(at_mut(self.words, place)?, word);
        if old != word {
            self.trail.push(place, old);
        }
        Ok(())
    }

    /// Adds a member to the bit set whose words start at `place`.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn set_bit(&mut self, place: u32, member: u32) -> Pruned {
        let place = place + member / 64;
        self.set_word(place, self.word(place)? | bit(member))
    }

    #[inline(always)]
    pub(super) fn domain(&self, slot: Slot) -> Pruned<Domain> {
        Ok(Domain { word: self.word(slot.number())?, is_wide: slot.is_wide() })
    }

    /// The domain of a slot that is not wide.
    #[inline(always)]
    pub(super) fn bits(&self, slot: Slot) -> Pruned<u64> {
        self.word(slot.code)
    }

    /// Keeps the indices of `mask`, in a slot that is not wide.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn keep(&mut self, slot: Slot, mask: u64) -> Pruned {
        let old = self.bits(slot)?;
        let (kept, lost) = (old & mask, old & !mask);
        if lost == 0 {
            return Ok(());
        }
        require(kept != 0)?;
        let has_lost_bound = (lost > kept) | (lost & old & old.wrapping_neg() != 0);
        // A domain that has become fixed has also lost a bound, so the sum is the event's number.
        self.change(slot.code, kept, usize::from(has_lost_bound) + usize::from(is_single(kept)))
    }

    /// Keeps the indices from `lo` to `hi`.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn keep_between(&mut self, slot: Slot, lo: i64, hi: i64) -> Pruned {
        let old = self.domain(slot)?;
        let new = Domain { word: old.clamped(lo, hi).ok_or(DEAD_END)?, ..old };
        if new.word == old.word {
            return Ok(());
        }
        self.change(slot.number(), new.word, Event::Bounds as usize + usize::from(new.is_fixed()))
    }

    /// [`keep_between`](Self::keep_between) for indices of 32 bits, which a chip passes in registers.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn keep_indices(&mut self, slot: Slot, lo: u32, hi: u32) -> Pruned {
        self.keep_between(slot, lo.into(), hi.into())
    }

    /// Keeps the indices of a [`Support`].
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn keep_supported(&mut self, slot: Slot, support: Support) -> Pruned {
        match slot.is_wide() {
            true => self.keep_indices(slot, support.word as u32, (support.word >> 32) as u32),
            false => self.keep(slot, support.word),
        }
    }

    #[cfg_attr(vectors, inline)]
    fn change(&mut self, place: u32, word: u64, event: usize) -> Pruned {
        self.trail.push(place, core::mem::replace(at_mut(self.words, place)?, word));
        for wake in self.wakes_of(place)? {
            self.agenda.wake(wake.group, wake.masks[event.min(2)].bits())?;
        }
        Ok(())
    }
}

/// Terms by their values, and literals.
impl Store<'_> {
    /// The least and the greatest value.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn range(&self, term: Term) -> Pruned<(i64, i64)> {
        let (lo, hi) = self.domain(term.slot)?.bounds();
        Ok((lo + term.offset(), hi + term.offset()))
    }

    /// The value, if only one is left.
    #[inline]
    pub(super) fn value(&self, term: Term) -> Pruned<Option<i64>> {
        let domain = self.domain(term.slot)?;
        Ok(domain.is_fixed().then(|| domain.bounds().0 + term.offset()))
    }

    #[inline]
    pub(super) fn contains(&self, term: Term, value: i64) -> Pruned<bool> {
        Ok(self.domain(term.slot)?.contains(value - term.offset()))
    }

    /// Keeps the values from `lo` to `hi`.
    #[inline]
    pub(super) fn clamp(&mut self, term: Term, lo: i64, hi: i64) -> Pruned {
        let offset = term.offset();
        self.keep_between(term.slot, lo.saturating_sub(offset), hi.saturating_sub(offset))
    }

    /// Removes a value, unless it is strictly inside a wide domain.
    #[inline]
    pub(super) fn remove(&mut self, term: Term, value: i64) -> Pruned {
        self.remove_between(term.slot, value - term.offset(), value - term.offset())
    }

    /// Removes the indices from `lo` to `hi`, unless they are strictly inside a wide domain.
    #[inline]
    pub(super) fn remove_between(&mut self, slot: Slot, lo: i64, hi: i64) -> Pruned {
        if !slot.is_wide() {
            return self.keep(slot, !super::domain::range_mask(lo, hi));
        }
        match self.domain(slot)?.bounds() {
            (least, most) if (lo..=hi).contains(&least) => self.keep_between(slot, hi + 1, most),
            (least, most) if (lo..=hi).contains(&most) => self.keep_between(slot, least, lo - 1),
            _ => Ok(()),
        }
    }

    /// Whether a literal holds, if that is decided.
    #[inline(always)]
    pub(super) fn truth(&self, literal: Literal) -> Pruned<Option<bool>> {
        Ok(literal.truth_in(self.bits(literal.slot)?))
    }

    #[inline(always)]
    pub(super) fn decide(&mut self, literal: Literal, truth: bool) -> Pruned {
        self.keep(literal.slot, literal.negated_if(!truth).mask)
    }
}
