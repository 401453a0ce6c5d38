//! One choice point: a domain cut into two or three parts, and the order in which to try them.
//!
//! ```text
//! indices   0 ........ cut | ... 2^n indices, or none ... | ........
//! part           0                        1                    2
//! ```
//!
//! The usual choice is `x == least` and then `x > least`. On a wide domain that could make a path
//! billions of levels deep, so there the rest is tried in two parts of about equal size. The
//! order of values is the same.

use crate::Cell;
use crate::engine::{Label, StackEntry};
use crate::model::ValueOrder;
use crate::model::domain::{Domain, Slot, flat_struct};
use crate::model::math::lowest;
use crate::model::store::{Pruned, Store};

/// Marks the end of a level's parts.
const END: u8 = 3;
/// The `middle` of a level that has no part 1.
const NO_MIDDLE: u8 = 32;

flat_struct! {
    pub(super) struct Level {
        pub slot: Slot,
        /// The last index of part 0.
        cut: u32,
        /// Part 1 has 2 to the power of this many indices.
        middle: u8,
        /// The parts in the order in which they are tried, two bits each from the lowest.
        parts: u8,
        /// `SINGLE_FIRST` and `MAY_SHUFFLE`.
        pub flags: u8,
        /// The part that is being searched.
        pub taken: u8,
    }
}

impl Level {
    /// Set if the first part to be tried has only one index.
    const SINGLE_FIRST: u8 = 1;
    /// Set if a seed may reorder the parts.
    pub(super) const MAY_SHUFFLE: u8 = 2;

    /// A choice whose first part changes nothing, and whose second is a dead end.
    pub(super) const PASS: Self = Self::split(Slot::ZERO, 0, false);

    /// The indices up to `cut`, and those above it.
    const fn split(slot: Slot, cut: u32, upper_first: bool) -> Self {
        Self::three_way(slot, cut, NO_MIDDLE, if upper_first { [2, 0, END] } else { [0, 2, END] })
    }

    const fn three_way(slot: Slot, cut: u32, middle: u8, [a, b, c]: [u8; 3]) -> Self {
        Self { slot, cut, middle, parts: a | b << 2 | c << 4 | END << 6, flags: 0, taken: 0 }
    }

    const fn single_first(self) -> Self {
        Self { flags: Self::SINGLE_FIRST, ..self }
    }

    /// The choice on a domain that is not fixed.
    #[inline]
    pub(super) fn new(slot: Slot, domain: Domain, order: ValueOrder) -> Self {
        let (lo, hi) = domain.ends();
        let (spare, halfway) = (hi - lo, lo + (hi - lo) / 2);
        match order {
            ValueOrder::Any | ValueOrder::Min | ValueOrder::Max if domain.is_wide && spare > 2 => {
                // The power of two that is nearest to half of the other indices.
                let middle = ((spare - spare / 4 - 1) | 1).ilog2() as u8;
                let (cut, parts) = match order {
                    ValueOrder::Max => (hi - 1 - (1 << middle), [2, 1, 0]),
                    _ => (lo, [0, 1, 2]),
                };
                Self::three_way(slot, cut, middle, parts).single_first()
            }
            ValueOrder::Any | ValueOrder::Min => Self::split(slot, lo, false).single_first(),
            ValueOrder::Max => Self::split(slot, hi - 1, true).single_first(),
            ValueOrder::LowerHalf => Self::split(slot, halfway, false),
            ValueOrder::UpperHalf => Self::split(slot, halfway, true),
            ValueOrder::Median => {
                let lowest_cleared = |bits: u64, _| bits & bits.wrapping_sub(1);
                let in_bits = || lowest((0..domain.spare() / 2).fold(domain.word, lowest_cleared));
                Self::index_first(slot, domain, if domain.is_wide { halfway } else { in_bits() })
            }
        }
    }

    /// One index of the domain, then those below it, then those above it.
    #[inline(never)]
    pub(super) fn index_first(slot: Slot, domain: Domain, index: u32) -> Self {
        match domain.ends() {
            (lo, _) if index == lo => Self::split(slot, lo, false).single_first(),
            (_, hi) if index == hi => Self::split(slot, hi - 1, true).single_first(),
            _ => Self::three_way(slot, index - 1, 0, [1, 0, 2]).single_first(),
        }
    }

    /// The part that is tried after `tried` others.
    #[inline(always)]
    pub(super) fn part(&self, tried: u8) -> Option<u8> {
        Some(self.parts >> (2 * tried.min(3)) & 3).filter(|&part| part != END)
    }

    /// How many parts are tried before this one.
    pub(super) fn rank(&self, part: u8) -> u32 {
        (0..3).take_while(|&tried| self.part(tried) != Some(part)).count() as u32
    }

    /// A part as a relation to an index. A middle part of several indices shows its upper end.
    pub(super) fn meaning(&self, part: u8) -> (Relation, u32) {
        let (lo, hi) = self.range(part);
        let (relation, index) =
            if part == 2 { (Relation::AtLeast, lo) } else { (Relation::AtMost, hi) };
        let is_single = self.flags & Self::SINGLE_FIRST != 0 && self.part(0) == Some(part);
        (if is_single { Relation::Equal } else { relation }, index)
    }

    /// The least and the greatest index of a part.
    #[inline(always)]
    const fn range(&self, part: u8) -> (u32, u32) {
        let (first, second) = (self.cut, self.cut + 1_u32.unbounded_shl(self.middle as u32));
        match part {
            0 => (0, first),
            1 => (first + 1, second),
            _ => (second + 1, u32::MAX),
        }
    }

    /// Narrows the domain to the part that is being searched.
    #[cfg_attr(vectors, inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn apply(&self, store: &mut Store) -> Pruned {
        let (lo, hi) = self.range(self.taken);
        store.keep_indices(self.slot, lo, hi)
    }
}

flat_struct! {
    /// An entry of the engine's stack: how many parts have been tried, and the latest of them.
    pub(super) struct Entry {
        bytes: [u8; 2],
    }
}

impl From<StackEntry<u8, u8>> for Entry {
    fn from(entry: StackEntry<u8, u8>) -> Self {
        Self { bytes: [entry.frame, entry.mv] }
    }
}

impl From<Entry> for StackEntry<u8, u8> {
    fn from(Entry { bytes: [frame, mv] }: Entry) -> Self {
        Self { frame, mv }
    }
}

/// How a [`Decision`] limits its variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// To the value.
    Equal = 1,
    /// To the value and those below it.
    AtMost,
    /// To the value and those above it.
    AtLeast,
}

/// What a move of a model's search means.
///
/// In a [`Label`], the top four bits of the row are the relation, and the other 28 bits of the row and
/// the column are the variable's node. The value is cast to `u32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The node that declares the variable.
    pub variable: u32,
    /// How it is limited.
    pub relation: Relation,
    /// The limit.
    pub value: i32,
}

impl Decision {
    /// The decision in a trace's label, unless it is about a helper variable.
    pub const fn from_label(Label { cell, value }: Label) -> Option<Self> {
        let relation = match cell.row >> 12 {
            1 => Relation::Equal,
            2 => Relation::AtMost,
            3 => Relation::AtLeast,
            _ => return None,
        };
        let variable = ((cell.row & 0xfff) as u32) << 16 | cell.col as u32;
        Some(Self { variable, relation, value: value.cast_signed() })
    }

    pub(super) const fn label(self) -> Label {
        let row = (self.relation as u16) << 12 | (self.variable >> 16) as u16;
        Label { cell: Cell::new(row, self.variable as u16), value: self.value.cast_unsigned() }
    }
}
