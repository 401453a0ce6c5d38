//! The queue of passages that the search has yet to expand.
//!
//! The search works in rounds. A round expands every entry whose time is before a horizon, in any
//! order, and the horizon then advances by about the time of one turn. A passage that is expanded
//! too early is queued again when its time improves, so an unsorted list can replace a heap.
//!
//! The list is short. When it is full, new entries are dropped and only the smallest dropped time
//! is recorded. The search later recovers the dropped passages from its table.

use super::graph::Passage;

/// A time that no run reaches.
pub(super) const NEVER: u32 = u32::MAX;

#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Queue<const N: usize> {
    len: usize,
    /// The entries before this one are not due in this round.
    cursor: usize,
    pub(super) horizon: u32,
    pub(super) least_dropped: u32,
    /// Each entry has a packed passage in its low 14 bits, and the low 18 bits of its time above
    /// that. All times are within 2¹⁷ of the horizon.
    entries: [[u32; N]; 4],
}

impl<const N: usize> Queue<N> {
    const SHIFT: u32 = Passage::<N>::BITS;

    pub(super) const BLANK: Self =
        Self { len: 0, cursor: 0, horizon: 0, least_dropped: 0, entries: [[0; N]; 4] };

    pub(super) fn clear(&mut self) {
        (self.len, self.cursor, self.least_dropped) = (0, 0, NEVER);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0 && self.least_dropped == NEVER
    }

    pub(super) fn begin_round(&mut self, horizon: u32) {
        (self.cursor, self.horizon) = (0, horizon);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, packed_passage: u32, time: u32) {
        match self.entries.as_flattened_mut().get_mut(self.len) {
            Some(entry) => {
                (*entry, self.len) = (time << Self::SHIFT | packed_passage, self.len + 1)
            }
            None => self.least_dropped = self.least_dropped.min(time),
        }
    }

    /// Removes a passage that is due in this round, and returns it with its time.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(Passage<N>, u32)> {
        let (entries, horizon) = (self.entries.as_flattened_mut(), self.horizon << Self::SHIFT);
        for i in self.cursor..self.len {
            let entry = entries[i % (4 * N)];
            let lead = entry.wrapping_sub(horizon) as i32;
            if lead < 0 {
                (self.cursor, self.len) = (i, self.len - 1);
                entries[i % (4 * N)] = entries[self.len % (4 * N)];
                let time = self.horizon.wrapping_add_signed(lead >> Self::SHIFT);
                return Some((Passage::unpack(entry), time));
            }
        }
        None
    }
}
