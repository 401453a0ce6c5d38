//! A maze as one byte a cell, row by row from the south.
//!
//! ```text
//! | 7      | 6    | 5 4  | 3 2   | 1 0   |
//! | target | goal | east | north | label |
//! ```
//!
//! A side is a [`Reading`] or the outer wall, and is held once, by the cell to its south or west.
//! The label and the target belong to the search in hand. Indices wrap round, so none is out of
//! range; no search wraps, since the last row and the last column hold the outer wall.

use super::{Heading, Place, Reading, Through};

pub(super) const LABEL: u8 = 0b11;
pub(super) const GOAL: u8 = 1 << 6;
pub(super) const TARGET: u8 = 1 << 7;

/// A side that is a wall, whatever the sensors say.
const OUTER: u8 = 0b11;

/// The number of a cell: `u8` up to 16 by 16, and `u16` past that.
pub trait Index: Number {}

pub trait Number: 'static + Copy + Eq + Into<usize> {
    const ZERO: Self;

    fn wrap(index: usize) -> Self;
}

impl Index for u8 {}
impl Index for u16 {}

impl Number for u8 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn wrap(index: usize) -> Self {
        index as Self
    }
}

impl Number for u16 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn wrap(index: usize) -> Self {
        index as Self
    }
}

/// Where a cell holds its side on this axis.
#[inline(always)]
const fn shift(heading: Heading) -> u8 {
    match heading {
        Heading::North | Heading::South => 2,
        Heading::East | Heading::West => 4,
    }
}

#[derive(Clone, Debug)]
pub(super) struct Floor<const N: usize>([[u8; N]; N]);

impl<const N: usize> Floor<N> {
    pub(super) const BLANK: Self = Self([[0; N]; N]);

    /// Puts the outer wall of a maze of this size on a blank floor.
    pub(super) const fn enclose(&mut self, width: u8, height: u8) {
        let (last_x, last_y) = ((width - 1) as usize % N, (height - 1) as usize % N);
        let mut i = 0;
        while i < N {
            self.0[last_y][i] |= OUTER << shift(Heading::North);
            self.0[N - 1][i] |= OUTER << shift(Heading::North);
            self.0[i][last_x] |= OUTER << shift(Heading::East);
            self.0[i][N - 1] |= OUTER << shift(Heading::East);
            i += 1;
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

    /// Gives the bits in `mask` the value `bits`.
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
        let (cell, shift) = (self.get(self.holder(at, heading)), shift(heading));
        match through {
            Through::Known => cell & (OUTER << shift) == (Reading::Open as u8) << shift,
            Through::Possible => cell & (Reading::Wall as u8) << shift == 0,
        }
    }

    /// The next cell that way, if the side between lets a route through and that cell has `label`.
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
    pub(super) fn side(&self, at: impl Index, heading: Heading) -> Reading {
        let code = (self.get(self.holder(at, heading)) >> shift(heading)) & OUTER;
        Reading::from_code(code).unwrap_or(Reading::Wall)
    }

    /// Overwrites a side, unless it is in the outer wall. Tells whether that is a change.
    #[inline(always)]
    pub(super) fn set_side(&mut self, at: impl Index, heading: Heading, side: Reading) -> bool {
        let (holder, shift) = (self.holder(at, heading), shift(heading));
        let before = (self.get(holder) >> shift) & OUTER;
        let change = before != OUTER && before != side as u8;
        if change {
            self.put(holder, OUTER << shift, (side as u8) << shift);
        }
        change
    }
}
