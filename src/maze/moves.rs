//! Moves within one tile, made for all of its cells at once.

use super::tiles::{EAST_EDGE, WEST_EDGE};
use crate::Cell;
use core::cmp::Ordering;

/// One value for each direction. `Sides<u64>` holds, for each direction, the cells of a tile that
/// can move that way.
#[derive(Clone, Copy)]
pub(super) struct Sides<T> {
    pub(super) north: T,
    pub(super) east: T,
    pub(super) south: T,
    pub(super) west: T,
}

impl<T: Copy> Sides<T> {
    const fn all(value: T) -> Self {
        Self { north: value, east: value, south: value, west: value }
    }
}

impl Sides<u64> {
    /// The cells that one move reaches from `cells`.
    #[inline(always)]
    pub(super) fn step(self, cells: u64) -> u64 {
        (cells & self.north) >> 8
            | (cells & self.east) << 1
            | (cells & self.south) << 8
            | (cells & self.west) >> 1
    }

    /// Returns `cells`, plus every cell that can be reached from them through `unseen` cells.
    #[inline(always)]
    pub(super) fn spread(self, mut cells: u64, unseen: u64) -> u64 {
        // On a large CPU, a few extra steps cost less than a mispredicted branch at the end of the
        // loop.
        const STEPS: usize = if cfg!(vectors) { 4 } else { 1 };
        loop {
            let mut before = cells;
            for _ in 0..STEPS {
                (before, cells) = (cells, cells | self.step(cells) & unseen);
            }
            if cells == before {
                return cells;
            }
        }
    }

    #[inline(always)]
    pub(super) fn others(self) -> Self {
        Self { north: !self.north, east: !self.east, south: !self.south, west: !self.west }
    }

    #[inline(always)]
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            north: self.north & other.north,
            east: self.east & other.east,
            south: self.south & other.south,
            west: self.west & other.west,
        }
    }
}

/// The free moves, which are those toward the target, by direction: within a tile, into it and out
/// of it.
#[derive(Clone, Copy)]
pub(super) struct Free {
    pub(super) inside: Sides<u64>,
    pub(super) enters: Sides<bool>,
    pub(super) leaves: Sides<bool>,
}

impl Free {
    pub(super) const NONE: Self =
        Self { inside: Sides::all(0), enters: Sides::all(false), leaves: Sides::all(false) };

    /// The moves toward `target` for one tile. `row` and `col` compare that tile's position with
    /// that of the target's tile.
    #[inline(always)]
    pub(super) fn toward(target: Cell, row: Ordering, col: Ordering) -> Self {
        let rows_before = (1 << (target.row % 8 * 8)) - 1;
        let cols_before = WEST_EDGE * ((1 << (target.col % 8)) - 1);
        let (rows_after, cols_after) = (!rows_before << 8, (!cols_before & !EAST_EDGE) << 1);
        Self {
            inside: Sides {
                north: all_if(row.is_gt()) | all_if(row.is_eq()) & rows_after,
                east: all_if(col.is_lt()) | all_if(col.is_eq()) & cols_before,
                south: all_if(row.is_lt()) | all_if(row.is_eq()) & rows_before,
                west: all_if(col.is_gt()) | all_if(col.is_eq()) & cols_after,
            },
            enters: Sides {
                north: row.is_ge(),
                east: col.is_le(),
                south: row.is_le(),
                west: col.is_ge(),
            },
            leaves: Sides {
                north: row.is_gt(),
                east: col.is_lt(),
                south: row.is_lt(),
                west: col.is_gt(),
            },
        }
    }
}

/// Every cell of a tile, or none.
#[inline(always)]
pub(super) const fn all_if(condition: bool) -> u64 {
    (condition as u64).wrapping_neg()
}
