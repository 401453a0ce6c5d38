//! Chooses the slot to branch on.
//!
//! Each unfixed slot of the current phase has a score, and the least score wins. A short order is
//! scanned. A long one keeps its scores in a [`Tournament`], and updates those that change.

use super::tournament::Tournament;
use crate::error::{narrow, or_internal_error};
use crate::index::{at, at_mut, span};
use crate::model::domain::{Domain, Slot, Term};
use crate::model::layout::{NONE, Phase, Section, Tables};
use crate::model::math::count_bits;
use crate::model::store::{Pruned, Store};
use crate::model::{ValueOrder, VariableOrder};

/// An order with more slots than this gets a tournament. The choices are the same either way.
pub(super) const LONGEST_SCAN: u32 = 1024;
/// Chips have no room for models that large, and save the code.
pub(super) const USES_TOURNAMENTS: bool = !cfg!(target_os = "none");

/// The key of a fixed slot. Any other has its score in the upper half and its position in the lower.
const FIXED: u64 = u64::MAX;

pub(super) struct Brancher<'a> {
    pub order: &'a [Term],
    pub phases: &'a [Phase],
    /// The place in the store of a position in the order, before which every slot is fixed.
    pub cursor: u32,
    /// For dom/wdeg, for each slot, the number of its constraints plus their failures. If a lean search
    /// has none, each counts as 1.
    pub weights: &'a mut [u32],
    /// With a tournament, each slot's first position in the order, or `NONE`.
    pub positions: &'a mut [u32],
    pub tournament: Tournament<'a>,
}

/// What an order of variables needs from the search.
#[derive(Clone, Copy)]
pub(super) struct OrderSummary {
    pub length: u32,
    /// Whether it begins with dom/wdeg, and so gains by restarting.
    pub restarts: bool,
    /// Whether any of it is dom/wdeg.
    pub has_weights: bool,
}

impl OrderSummary {
    /// The model's own order.
    pub(super) fn of(tables: &Tables) -> Self {
        let mut summary = Self { length: 0, restarts: false, has_weights: false };
        for phase in tables.items::<Phase>(Section::Phases) {
            if phase.end > summary.length && phase.variable_order == VariableOrder::Weighted as u32
            {
                summary.restarts |= summary.length == 0;
                summary.has_weights = true;
            }
            summary.length = phase.end;
        }
        summary
    }
}

/// A slot to branch on.
pub(super) struct BranchTarget {
    pub slot: Slot,
    pub values: ValueOrder,
    /// Whether it is in the last phase, so that all the user's variables are fixed.
    pub is_hidden: bool,
}

impl<'a> Brancher<'a> {
    /// The brancher before it has any memory of its own.
    #[inline(always)]
    pub(super) fn empty(tables: &Tables<'a>, cursor: u32) -> Self {
        let (order, phases) = (tables.order(), tables.items(Section::Phases));
        Self {
            order,
            phases,
            cursor,
            weights: &mut [],
            positions: &mut [],
            tournament: Tournament(&mut []),
        }
    }

    pub(super) fn set_up(&mut self, store: &Store, slots: u32) -> Pruned {
        for (slot, weight) in (0..slots).zip(&mut *self.weights) {
            let wakes = store.wakes_of(slot)?;
            *weight = wakes.iter().map(|wake| count_bits(wake.masks[2].bits())).sum::<u32>().max(1);
        }
        if self.has_tournament() {
            self.positions.fill(NONE);
            for (position, term) in (0..).zip(self.order) {
                let first = at_mut(self.positions, term.slot.number())?;
                *first = position.min(*first);
            }
            self.tournament.0.fill(FIXED);
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) const fn has_tournament(&self) -> bool {
        USES_TOURNAMENTS && !self.positions.is_empty()
    }

    /// Raises the weights of the terms of a constraint that has failed.
    #[inline]
    pub(super) fn note_failure(&mut self, words: &[u64], terms: &[Term]) -> Pruned {
        if !self.weights.is_empty() {
            for term in terms {
                let weight = at_mut(self.weights, term.slot.number())?;
                *weight = weight.saturating_add(1);
                self.update(term.slot.number(), at(words, term.slot.number())?)?;
            }
        }
        Ok(())
    }

    /// Tells the tournament, if there is one, that a place in the store now holds `word`.
    #[inline(always)]
    pub(super) fn update(&mut self, place: u32, word: u64) -> Pruned {
        match self.positions.get(place as usize) {
            Some(&position) if USES_TOURNAMENTS && position != NONE => self.rescore(position, word),
            _ => Ok(()),
        }
    }

    #[inline(never)]
    fn rescore(&mut self, position: u32, word: u64) -> Pruned {
        let (term, order) = (at(self.order, position)?, self.phase_at(position)?.1);
        let key = self.key(order, position, term, Domain { word, is_wide: term.slot.is_wide() });
        self.tournament.set(position, key)
    }

    /// The number of the phase that holds a position, and its order of variables.
    #[inline]
    fn phase_at(&self, position: u32) -> Pruned<(u32, VariableOrder)> {
        let number = narrow(self.phases.partition_point(|phase| phase.end <= position));
        Ok((
            number,
            or_internal_error(VariableOrder::from_code(at(self.phases, number)?.variable_order))?,
        ))
    }

    #[inline(always)]
    fn key(&self, order: VariableOrder, position: u32, term: Term, domain: Domain) -> u64 {
        // Adding this to an index gives a number that sorts as the value does.
        let base = term.k.cast_unsigned() ^ 1 << 31;
        let score = match order {
            VariableOrder::Input => 0,
            VariableOrder::FewestValues => domain.spare(),
            VariableOrder::MostValues => !domain.spare(),
            VariableOrder::Smallest => base.wrapping_add(domain.ends().0),
            VariableOrder::Largest => !base.wrapping_add(domain.ends().1),
            VariableOrder::Weighted => {
                let size = domain.spare().min(0xffe) + 1;
                let weight = self.weights.get(term.slot.number() as usize).unwrap_or(&1);
                (size << 20).checked_div(*weight).unwrap_or(0)
            }
        };
        if domain.is_fixed() { FIXED } else { u64::from(score) << 32 | u64::from(position) }
    }

    /// The next slot to branch on, unless all are fixed. With `by_path`, the choice does not depend on
    /// what the search has learnt.
    #[inline]
    pub(super) fn choose(
        &mut self,
        store: &mut Store,
        by_path: bool,
    ) -> Pruned<Option<BranchTarget>> {
        let mut first = store.word(self.cursor)? as u32;
        loop {
            let Some(term) = self.order.get(first as usize) else { return Ok(None) };
            if !store.domain(term.slot)?.is_fixed() {
                break;
            }
            first += 1;
        }
        store.set_word(self.cursor, first.into())?;
        let (number, order) = self.phase_at(first)?;
        let phase = at(self.phases, number)?;
        let ignores_weights = by_path && order == VariableOrder::Weighted;
        let order = if ignores_weights { VariableOrder::FewestValues } else { order };
        let key = match order {
            VariableOrder::Input => first.into(),
            _ if self.has_tournament() && !ignores_weights => {
                self.tournament.least(first, phase.end)?
            }
            // The commonest orders get loops of their own.
            #[cfg(vectors)]
            VariableOrder::FewestValues => {
                self.scan(store, VariableOrder::FewestValues, first, phase.end)?
            }
            #[cfg(vectors)]
            VariableOrder::Weighted => {
                self.scan(store, VariableOrder::Weighted, first, phase.end)?
            }
            _ => self.scan(store, order, first, phase.end)?,
        };
        Ok(Some(BranchTarget {
            slot: at(self.order, key as u32)?.slot,
            values: or_internal_error(ValueOrder::from_code(phase.value_order))?,
            is_hidden: number as usize + 1 == self.phases.len(),
        }))
    }

    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    fn scan(&self, store: &Store, order: VariableOrder, start: u32, end: u32) -> Pruned<u64> {
        let mut least = FIXED;
        for (position, &term) in (start..).zip(span(self.order, start, end)?) {
            least = least.min(self.key(order, position, term, store.domain(term.slot)?));
        }
        Ok(least)
    }
}
