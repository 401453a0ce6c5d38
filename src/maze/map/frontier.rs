//! The nodes of a best-first search, and the bucket queue of those that are open.
//!
//! Nodes are numbered in order of discovery, so a search touches only the memory that it needs. The
//! numbering continues from one search to the next, which invalidates all older nodes without
//! clearing any memory.
//!
//! A bucket is a doubly linked list of the open nodes whose priorities lie in a range of about a
//! third of a move. The buckets form a ring. A node whose cost improves is reopened, so the order
//! within a bucket does not matter.

use super::cost::Cost;
use super::entry::MAX_JUMP;
use crate::index::{at, at_mut};
use crate::maze::grid::words_of;
use crate::{Cell, ErrorKind, arena::Arena, bits::ones, error::or_internal_error};

/// A priority, shifted right by this, is its bucket.
const BUCKET_SHIFT: u32 = 30;
/// Each bucket spans more than a third of a straight move.
const BUCKETS_PER_MOVE: u32 = 3;

/// A cell that the search has reached.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) cost: Cost,
    pub(super) cell: Cell,
    /// The node from which it was reached. A source is its own parent.
    pub(super) parent: Cell,
}

/// A [`Node`] as four words, and then its neighbours in its bucket.
type Slot = [u32; 6];
/// A closed node is its own `NEXT`. The first node of a bucket has no valid `PREVIOUS`.
const NEXT: usize = 4;
const PREVIOUS: usize = 5;
/// The end of a list. Its slot is written, to save a branch, but never read.
const NONE: u32 = 0;

impl Node {
    #[inline(always)]
    const fn load(slot: &Slot) -> Self {
        const fn cell(word: u32) -> Cell {
            Cell::new(word as u16, (word >> 16) as u16)
        }
        let cost = slot[0] as Cost | (slot[1] as Cost) << 32;
        Self { cost, cell: cell(slot[2]), parent: cell(slot[3]) }
    }

    #[inline(always)]
    const fn store(self, next: u32) -> Slot {
        const fn word(cell: Cell) -> u32 {
            cell.row as u32 | (cell.col as u32) << 16
        }
        [self.cost as u32, (self.cost >> 32) as u32, word(self.cell), word(self.parent), next, NONE]
    }
}

pub(super) struct Frontier<'a> {
    /// For each index of the jump table, `base` plus the slot of its node, or at most `base`.
    numbers: &'a mut [u32],
    base: u32,
    /// The slots from 1 to `used` hold nodes. There is room for every cell.
    slots: &'a mut [Slot],
    used: u32,
    /// The first node of each bucket in the ring.
    heads: &'a mut [u32],
    /// A bit for each bucket that may hold a node.
    occupied: &'a mut [u32],
    /// No open node is in an earlier bucket. This does not wrap round the ring.
    bucket: u64,
    open_nodes: u32,
}

/// The number of buckets in the ring: a power of two that is large enough to span the priorities of
/// all open nodes.
const fn ring_size(rows: u16, cols: u16) -> u32 {
    // Sources differ by at most the width of the maze, and a jump adds at most twice its length.
    let width = rows as u32 + cols as u32;
    let jump = if width < 3 * MAX_JUMP { width } else { 3 * MAX_JUMP };
    (BUCKETS_PER_MOVE * (width + 2 * jump) + 32).next_power_of_two()
}

const fn slot_count(rows: u16, cols: u16) -> u32 {
    rows as u32 * cols as u32 + 1
}

impl<'a> Frontier<'a> {
    pub(super) const fn words(rows: u16, cols: u16, indices: u64) -> usize {
        let ring = ring_size(rows, cols) as u64;
        words_of::<u32>(indices)
            .saturating_add(words_of::<u32>(ring))
            .saturating_add(words_of::<u32>(ring / 32))
            .saturating_add(words_of::<Slot>(slot_count(rows, cols) as u64))
    }

    pub(super) fn new(
        rows: u16,
        cols: u16,
        indices: usize,
        arena: &mut Arena<'a>,
    ) -> Result<Self, ErrorKind> {
        let length = |count: u32| usize::try_from(count).or(Err(ErrorKind::WorkspaceFull));
        let ring = length(ring_size(rows, cols))?;
        Ok(Self {
            numbers: arena.zeroed(indices)?,
            heads: arena.zeroed(ring)?,
            occupied: arena.zeroed(ring / 32)?,
            slots: arena.scratch(length(slot_count(rows, cols))?)?,
            base: 0,
            used: 0,
            bucket: u64::MAX,
            open_nodes: 0,
        })
    }

    /// Forgets every node.
    pub(super) fn clear(&mut self) {
        let (heads, _) = self.heads.as_chunks_mut::<32>();
        for (word, heads) in self.occupied.iter_mut().zip(heads) {
            ones(core::mem::take(word)).for_each(|bit| heads[bit as usize % 32] = NONE);
        }
        self.base += self.used;
        if self.base.checked_add(self.slots.len() as u32).is_none() {
            self.numbers.fill(0);
            self.base = 0;
        }
        (self.used, self.bucket, self.open_nodes) = (0, u64::MAX, 0);
    }

    /// The slot of the node at an index of the jump table, or `NONE`.
    #[inline(always)]
    fn slot_at(&self, index: usize) -> Result<u32, ErrorKind> {
        Ok(or_internal_error(self.numbers.get(index))?.saturating_sub(self.base))
    }

    /// The node at an index of the jump table, if the search has reached it.
    #[inline(always)]
    pub(super) fn node(&self, index: usize) -> Option<Node> {
        let slot = self.slot_at(index).ok().filter(|&slot| slot != NONE)?;
        self.slots.get(slot as usize).map(Node::load)
    }

    /// Adds a node from which the search begins.
    pub(super) fn add_source(
        &mut self,
        index: usize,
        cell: Cell,
        estimate: Cost,
    ) -> Result<(), ErrorKind> {
        self.bucket = self.bucket.min(estimate >> BUCKET_SHIFT);
        self.relax(index, Node { cost: 0, cell, parent: cell }, || estimate)
    }

    /// Opens `node`, unless its cell has already been reached at no greater cost. Its priority is
    /// its cost plus the `estimate` of the remaining cost.
    #[inline(always)]
    pub(super) fn relax(
        &mut self,
        index: usize,
        node: Node,
        estimate: impl Fn() -> Cost,
    ) -> Result<(), ErrorKind> {
        let mut slot = self.slot_at(index)?;
        if slot == NONE {
            self.used += 1;
            slot = self.used;
            *or_internal_error(self.numbers.get_mut(index))? = self.base + slot;
        } else {
            let old = at(self.slots, slot)?;
            let old_cost = Node::load(&old).cost;
            if old_cost <= node.cost {
                return Ok(());
            }
            if old[NEXT] != slot {
                self.unlink(slot, &old, old_cost + estimate())?;
            }
        }
        let place = self.place((node.cost + estimate()) >> BUCKET_SHIFT);
        *at_mut(self.occupied, place / 32)? |= 1 << (place % 32);
        let next = core::mem::replace(at_mut(self.heads, place)?, slot);
        *at_mut(self.slots, slot)? = node.store(next);
        at_mut(self.slots, next)?[PREVIOUS] = slot;
        self.open_nodes += 1;
        Ok(())
    }

    #[inline(always)]
    fn unlink(&mut self, slot: u32, links: &Slot, priority: Cost) -> Result<(), ErrorKind> {
        let head = at_mut(self.heads, self.place(priority >> BUCKET_SHIFT))?;
        if *head == slot {
            *head = links[NEXT];
        } else {
            at_mut(self.slots, links[PREVIOUS])?[NEXT] = links[NEXT];
            at_mut(self.slots, links[NEXT])?[PREVIOUS] = links[PREVIOUS];
        }
        self.open_nodes -= 1;
        Ok(())
    }

    /// Closes and returns a node of the earliest bucket, if any priority there can be below
    /// `limit`.
    #[inline(always)]
    pub(super) fn pop(&mut self, limit: Cost) -> Result<Option<Node>, ErrorKind> {
        while self.open_nodes > 0 && self.bucket <= limit >> BUCKET_SHIFT {
            let place = self.place(self.bucket);
            let head = at_mut(self.heads, place)?;
            if *head != NONE {
                let slot = at_mut(self.slots, *head)?;
                core::mem::swap(head, &mut slot[NEXT]);
                self.open_nodes -= 1;
                return Ok(Some(Node::load(slot)));
            }
            let word = at_mut(self.occupied, place / 32)?;
            *word &= !(1 << (place % 32));
            self.bucket += u64::from((*word >> (place % 32)).trailing_zeros().min(32 - place % 32));
        }
        Ok(None)
    }

    /// The index of a bucket in the ring.
    #[inline(always)]
    const fn place(&self, bucket: u64) -> u32 {
        bucket as u32 & (self.heads.len() as u32).wrapping_sub(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn node_numbers_start_again_before_they_overflow() {
        let mut space = [0; Frontier::words(1, 4, 4)];
        let mut frontier = Frontier::new(1, 4, 4, &mut Arena::new(&mut space)).unwrap();
        frontier.base = u32::MAX - 8;
        for index in (0..4).cycle().take(12) {
            frontier.add_source(index, Cell::new(0, index as u16), 0).unwrap();
            assert!((0..4).all(|other| frontier.node(other).is_some() == (other == index)));
            frontier.clear();
        }
        assert!(frontier.base < 12);
    }
}
