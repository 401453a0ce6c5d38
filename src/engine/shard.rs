//! Dividing a search into disjoint shards.
//!
//! A search is divided into numbered *units* of work, many more than there are shards. Each block
//! of `count` consecutive units has one unit for each shard, so a shard finds its own units by
//! arithmetic and need not visit the others.

use crate::random::{mix, scale};
use crate::{Error, ErrorKind};

/// More units make the shards more even, but a shard repeats the path to each of its units.
const UNITS_PER_SHARD: u32 = 512;
/// Threads pick up parts as they become idle, so parts need not be as even in size as shards.
const UNITS_PER_PART: u32 = 16;

/// One of several disjoint pieces of a search. The division is the same on every machine, and each
/// solution is in exactly one shard.
///
/// ```
/// use tryback::{Guide, Shard, prelude::*, queens::Queens};
///
/// let mut total = 0;
/// for index in 0..3 {
///     let guide = Guide::new().shard(Shard::new(index, 3)?);
///     total += Queens::<8>::new().guided(guide).count(u64::MAX)?;
/// }
/// assert_eq!(total, 92);
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u32,
    count: u32,
    part: u16,
    parts: u16,
}

impl Shard {
    /// The whole search.
    pub const WHOLE: Self = Self { index: 0, count: 1, part: 0, parts: 1 };

    /// Shard `index` of `count`, counted from 0.
    pub const fn new(index: u32, count: u32) -> Result<Self, Error> {
        if index >= count {
            let template = "there is no shard # of #; they count from 0";
            return Err(Error::new(ErrorKind::OutOfRange, template, [index, count]));
        }
        Ok(Self { index, count, ..Self::WHOLE })
    }

    /// Which shard this is, from 0.
    pub const fn index(self) -> u32 {
        self.index
    }

    /// How many shards there are.
    pub const fn count(self) -> u32 {
        self.count
    }

    /// Subdivides a shard from [`new`](Self::new) into `parts` parts for threads; 0 is treated
    /// as 1. Together, the parts contain exactly the solutions of the shard.
    pub fn parts(self, parts: u16) -> impl ExactSizeIterator<Item = Self> {
        let parts = parts.max(1);
        (0..parts).map(move |part| Self { part, parts, ..self })
    }

    /// The units of the whole search tree. With several shards, their number must not depend on
    /// `parts`, because other machines may use different numbers of threads.
    pub(crate) const fn units(self) -> Units {
        let count = match self.count {
            1 => UNITS_PER_PART * self.parts as u32,
            shards => shards.saturating_mul(UNITS_PER_SHARD),
        };
        Units { first: 0, count }
    }

    /// Whether a unit is in this shard.
    pub(crate) fn owns(self, unit: u32) -> bool {
        self.owns_any(Units { first: unit, count: 1 })
    }

    /// Whether this shard has a unit in the range. For a part, the answer is exact only for a
    /// single unit: for a longer range, it is true if any part of the shard has a unit there.
    pub(crate) fn owns_any(self, units: Units) -> bool {
        let (first, block) = (u64::from(units.first), units.first / self.count.max(1));
        let mut next = self.unit_in(block);
        if next < first {
            next = self.unit_in(block.wrapping_add(1));
        }
        let in_part = || scale(mix(first) as u32, self.parts.into()) == u32::from(self.part);
        next.wrapping_sub(first) < units.count.into() && (units.is_divisible() || in_part())
    }

    /// This shard's unit in a block. Each block is rotated at random, so that a pattern in the
    /// sizes of the units does not favour one shard.
    fn unit_in(self, block: u32) -> u64 {
        let rotation = scale((mix(block.into()) >> 32) as u32, self.count);
        let before_wrap = self.count.wrapping_sub(rotation);
        let place =
            self.index.checked_sub(before_wrap).unwrap_or(self.index.wrapping_add(rotation));
        u64::from(block) * u64::from(self.count) + u64::from(place)
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self::WHOLE
    }
}

/// The consecutive units that one subtree covers: at least one.
///
/// The root covers all of them, and each choice point divides its range evenly among its moves. A
/// node's range thus depends on its path alone, and shards agree on it even when they prune
/// differently.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Units {
    first: u32,
    count: u32,
}

impl Units {
    /// Whether several shards may have to enter the subtree.
    pub(crate) const fn is_divisible(self) -> bool {
        self.count > 1
    }

    /// The first unit, which stands for the range when its node is not divided further.
    pub(crate) const fn first(self) -> Self {
        Self { count: 1, ..self }
    }

    /// Removes and returns the units for the next move, when `moves_left` moves remain. If there
    /// are more moves than units, several moves share a unit.
    pub(crate) fn take(&mut self, moves_left: u32) -> Self {
        let count = self.count / moves_left.max(1);
        if count == 0 {
            return Self { first: self.first + moves_left % self.count.max(1), count: 1 };
        }
        let share = Self { first: self.first, count };
        if moves_left > 1 {
            (self.first, self.count) = (self.first + count, self.count - count);
        }
        share
    }
}
