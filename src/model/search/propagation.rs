//! Runs the propagators that are due, and rebuilds a state that the trail has lost.

use super::problem::ModelProblem;
use crate::ErrorKind;
use crate::error::or_internal_error;
use crate::index::at;
use crate::model::layout::{Constraint, Record};
use crate::model::math::first_bits;
use crate::model::propagators::Status;
use crate::model::store::Pruned;

/// A step runs propagators until their records add up to this many words, and so at least one.
const WORK_PER_STEP: u32 = 64;

impl<'a> ModelProblem<'a> {
    #[inline(always)]
    pub(super) fn constraint(&self, propagator: u32) -> Pruned<Constraint<'a>> {
        or_internal_error(Constraint::at(self.model.tables.words, at(self.starts, propagator)?))
    }

    /// Runs propagators for one step, and returns whether they have reached their fixpoint.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn propagate(&mut self) -> Pruned<bool> {
        let mut work = if self.has_short_steps { WORK_PER_STEP - 1 } else { 0 };
        while work < WORK_PER_STEP {
            let entailed = or_internal_error(self.store.words.get(self.entailed as usize..))?;
            let Some(number) = self.store.agenda.next(entailed)? else { return Ok(true) };
            let mut c = self.constraint(number)?;
            let propagator = at(self.model.propagators, c.record.kind_number())?
                .ok_or(ErrorKind::Unsupported)?;
            let with_shared_state;
            if self.is_lean {
                with_shared_state = Record { state: self.clear_shared_state(), ..*c.record };
                c.record = &with_shared_state;
            }
            match propagator(&mut self.store, &c, self.scratch) {
                Ok(_) if c.record.tag & Record::REPEATS != 0 => {}
                Ok(Status::Active) => {}
                Ok(Status::AtFixpoint) => self.store.agenda.dismiss(number)?,
                Ok(Status::Entailed) => self.store.set_bit(self.entailed, number)?,
                Err(error) => {
                    return self.brancher.note_failure(self.store.words, c.terms).and(Err(error));
                }
            }
            work += c.record.len();
        }
        Ok(false)
    }

    /// Zeroes the words of state, so that a propagator runs as if for the first time, and returns their
    /// place.
    #[inline(never)]
    fn clear_shared_state(&mut self) -> u32 {
        let place = self.brancher.cursor + 1;
        self.store.words.get_mut(place as usize..).unwrap_or_default().fill(0);
        place
    }

    /// Puts the store back to the root, with every propagator due, and repeats the moves in play.
    #[inline(never)]
    pub(super) fn recompute(&mut self) -> Pruned {
        self.reset_domains();
        let header = self.model.tables.header;
        let mut group = 0;
        for mut count in header.propagators {
            while count > 0 {
                self.store.agenda.wake(group, first_bits(count.min(u64::BITS)))?;
                (group, count) = (group + 1, count.saturating_sub(u64::BITS));
            }
        }
        let mut moves = self.path.iter().take(self.progress.depth as usize);
        let result = moves.try_for_each(|level| level.apply(&mut self.store));
        // No level starts here, so taking the latest move back will recompute again.
        self.store.trail.clear();
        self.progress.is_stale = false;
        result
    }

    /// Sets the domains to those before the search, and the rest of the store to zeros.
    pub(super) fn reset_domains(&mut self) {
        let slots = self.model.tables.slots();
        for (i, word) in self.store.words.iter_mut().enumerate() {
            let declared = slots.get(i).map_or(0, |slot| slot.word.bits());
            *word = self.narrowed.get(i).copied().unwrap_or(declared);
        }
    }
}
