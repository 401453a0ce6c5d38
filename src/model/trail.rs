//! The trail: the old value of each word that a search has changed, so that it can be put back.
//!
//! It is a ring. When it is full the oldest entries are lost, and the search has to recompute the
//! states that they would have restored. So a short trail costs time, and never an answer.

use super::domain::{Pair, flat_struct};
use super::layout::NONE;

flat_struct! {
    /// A word's place and old value, or with the place `NONE`, the start of a level.
    pub(super) struct Change {
        place: u32,
        old: Pair,
    }
}

pub(super) struct Trail<'a> {
    ring: &'a mut [Change],
    /// Where the next entry goes.
    top: usize,
    /// How many entries before `top` are valid.
    held: usize,
}

impl<'a> Trail<'a> {
    pub(super) const fn new(ring: &'a mut [Change]) -> Self {
        Self { ring, top: 0, held: 0 }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn push(&mut self, place: u32, old: u64) {
        if self.top >= self.ring.len() {
            self.top = 0;
        }
        if let Some(entry) = self.ring.get_mut(self.top) {
            *entry = Change { place, old: Pair::new(old) };
            self.top += 1;
            self.held = self.ring.len().min(self.held + 1);
        }
    }

    pub(super) fn begin_level(&mut self) {
        self.push(NONE, 0);
    }

    pub(super) const fn clear(&mut self) {
        (self.top, self.held) = (0, 0);
    }

    /// Calls `visit` with the place and the old value of each change of the latest level, newest
    /// first. Returns where that level starts, unless its start is lost.
    #[inline(always)]
    pub(super) fn visit_level(&self, mut visit: impl FnMut(u32, u64)) -> Option<(usize, usize)> {
        let mut top = self.top;
        for held in (0..self.held).rev() {
            top = if top == 0 { self.ring.len() } else { top }.wrapping_sub(1);
            let change = self.ring.get(top)?;
            if change.place == NONE {
                return Some((top, held));
            }
            visit(change.place, change.old.bits());
        }
        None
    }

    /// Like [`visit_level`](Self::visit_level), and removes the level. Returns whether it was whole.
    #[inline(always)]
    pub(super) fn pop_level(&mut self, visit: impl FnMut(u32, u64)) -> bool {
        let start = self.visit_level(visit);
        (self.top, self.held) = start.unwrap_or((0, 0));
        start.is_some()
    }
}
