//! The four ways out of a cell.

use crate::Cell;
use core::hint::select_unpredictable;

/// A side of a cell, and the move through it. North is up, toward row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction that is `turns` quarter turns clockwise from north.
    pub const fn from_turns(turns: u8) -> Self {
        match turns % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// This direction after `turns` quarter turns clockwise.
    pub const fn turned(self, turns: u8) -> Self {
        Self::from_turns((self as u8).wrapping_add(turns))
    }

    /// The opposite direction.
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The bit of a wall on this side: north 1, east 2, south 4, west 8.
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The index of the next cell in this direction, in a grid with `cols` columns. Past the edge,
    /// the result is in another row or out of range.
    #[inline(always)]
    pub(super) fn beyond(self, at: usize, cols: u16) -> usize {
        let stride = select_unpredictable(self as u8 & 1 == 0, cols.into(), 1);
        match self {
            Self::East | Self::South => at.wrapping_add(stride),
            Self::North | Self::West => at.wrapping_sub(stride),
        }
    }

    /// The next cell this way. Past row or column 0 it wraps to 65535, which is outside every maze.
    pub const fn step(self, Cell { row, col }: Cell) -> Cell {
        match self {
            Self::North => Cell::new(row.wrapping_sub(1), col),
            Self::East => Cell::new(row, col.wrapping_add(1)),
            Self::South => Cell::new(row.wrapping_add(1), col),
            Self::West => Cell::new(row, col.wrapping_sub(1)),
        }
    }
}
