//! A maze as one byte per cell, row by row from the south.
//!
//! ```text
//! | 7      | 6    | 5 4  | 3 2   | 1 0   |
//! | target | goal | east | north | label |
//! ```
//!
//! Each [`Side`] is stored once, in the cell to its south or west. The label and the target bit
//! belong to the current search. Indices wrap round, so none is out of range, but no search
//! actually wraps, because the last row and the last column hold the outer wall.

use super::reading::Side;
use super::{Heading, Index, Place, Through};

pub(super) const LABEL: u8 = 0b11;
pub(super) const GOAL: u8 = 1 << 6;
pub(super) const TARGET: u8 = 1 << 7;

/// The bit offset, in a cell's byte, of its side on this axis.
#[inline(always)]
const fn shift(heading: Heading) -> u8 {
    match heading {
        Heading::North | Heading::South => 2,
        Heading::East | Heading::West => 4,
    }
}

#[derive(Clone, Debug)]
pub(super) struct PackedGrid<const N: usize>([[u8; N]; N]);

impl<const N: usize> PackedGrid<N> {
    pub(super) const BLANK: Self = Self([[0; N]; N]);

    /// Makes the inner sides of a maze of this size unknown. In a blank grid, every side is a wall.
    pub(super) const fn lay_out(&mut self, width: u8, height: u8) {
        const NORTH: u8 = (Side::Unknown as u8) << shift(Heading::North);
        const EAST: u8 = (Side::Unknown as u8) << shift(Heading::East);
        let mut y = 0;
        while y < height {
            let (row, mut x) = (&mut self.0[y as usize % N], 0);
            let north = if y + 1 < height { NORTH } else { 0 };
            while x + 1 < width {
                row[x as usize % N] = north | EAST;
                x += 1;
            }
            row[x as usize % N] = north;
            y += 1;
        }
    }

    #[inline(always)]
    pub(super) fn at<I: Index>(&self, place: Place) -> I {
        I::wrap(usize::from(place.y) * N + usize::from(place.x))
    }

    #[inline(always)]
    pub(super) fn place(&self, at: impl Index) -> Place {
        Place::new((at.into() % N) as u8, (at.into() / N) as u8)
    }

    #[inline(always)]
    pub(super) fn beyond<I: Index>(&self, at: I, heading: Heading) -> I {
        let step = match heading {
            Heading::North => N as isize,
            Heading::East => 1,
            Heading::South => -(N as isize),
            Heading::West => -1,
        };
        I::wrap(at.into().wrapping_add_signed(step))
    }

    #[inline(always)]
    pub(super) const fn cells_mut(&mut self) -> &mut [u8] {
        self.0.as_flattened_mut()
    }

    #[inline(always)]
    pub(super) fn get(&self, at: impl Index) -> u8 {
        self.0.as_flattened()[at.into() % (N * N)]
    }

    /// Clears the bits in `mask`, and then sets `bits`.
    #[inline(always)]
    pub(super) fn put(&mut self, at: impl Index, mask: u8, bits: u8) {
        self.cells_mut()[at.into() % (N * N)] = (self.get(at) & !mask) | bits;
    }

    #[inline(always)]
    pub(super) fn label(&self, at: impl Index) -> u8 {
        self.get(at) & LABEL
    }

    /// The first cell with this label, from the index `from` on.
    #[inline(always)]
    pub(super) fn find(&self, label: u8, from: usize) -> Option<usize> {
        let mut rest = self.0.as_flattened().get(from..)?.iter();
        rest.find(|&&cell| cell & LABEL == label).map(|_| N * N - 1 - rest.len())
    }

    #[inline(always)]
    fn holder<I: Index>(&self, at: I, heading: Heading) -> I {
        match heading {
            Heading::North | Heading::East => at,
            Heading::South | Heading::West => self.beyond(at, heading),
        }
    }

    #[inline(always)]
    pub(super) fn passes(&self, at: impl Index, heading: Heading, through: Through) -> bool {
        self.get(self.holder(at, heading)) & (through.mask() << shift(heading)) != 0
    }

    /// The adjacent cell in that direction, if `through` allows crossing the side and that cell has
    /// `label`.
    #[inline(always)]
    pub(super) fn neighbour<I: Index>(
        &self,
        at: I,
        heading: Heading,
        through: Through,
        label: u8,
    ) -> Option<I> {
        let next = self.beyond(at, heading);
        (self.passes(at, heading, through) && self.label(next) == label).then_some(next)
    }

    #[inline(always)]
    pub(super) fn side(&self, at: impl Index, heading: Heading) -> Side {
        Side::from_bits(self.get(self.holder(at, heading)) >> shift(heading))
    }

    /// Turns an open side into a driven one, and leaves any other as it is.
    #[inline(always)]
    pub(super) fn mark_driven(&mut self, at: impl Index, heading: Heading) {
        let holder = self.holder(at, heading);
        let open_bit = self.get(holder) & (Side::Open as u8) << shift(heading);
        self.put(holder, 0, open_bit >> 1);
    }

    /// Overwrites a side, which must not be in the outer wall, and returns what it was.
    #[inline(always)]
    pub(super) fn replace_side(&mut self, at: impl Index, heading: Heading, side: Side) -> Side {
        let (holder, shift) = (self.holder(at, heading), shift(heading));
        let before = Side::from_bits(self.get(holder) >> shift);
        self.put(holder, 0b11 << shift, (side as u8) << shift);
        before
    }
}
