//! Tracks the part of a maze that a wave may have labelled, so that a short search is cheap to
//! clear.

use super::Tiles;
use crate::Cell;
use core::ops::Range;

/// The rectangle around a wave's source and targets, and how much of it has been cleared.
#[derive(Clone, Copy)]
pub(super) struct Region {
    top_left: Cell,
    bottom_right: Cell,
    /// How far clearing has got: the number of complete rows of tiles, and of tiles in the next
    /// row.
    rows_taken: u16,
    cols_taken: u16,
}

impl Region {
    pub(super) const EMPTY: Self = Self {
        top_left: Cell::new(u16::MAX, u16::MAX),
        bottom_right: Cell::new(0, 0),
        rows_taken: 0,
        cols_taken: 0,
    };

    pub(super) fn include(&mut self, Cell { row, col }: Cell) {
        let Self { top_left, bottom_right, .. } = self;
        *top_left = Cell::new(top_left.row.min(row), top_left.col.min(col));
        *bottom_right = Cell::new(bottom_right.row.max(row), bottom_right.col.max(col));
    }

    /// The next consecutive tiles that are within `margin` cells of the rectangle, or `None` after
    /// the last. There are at most `left` of them, and their number is subtracted from it.
    #[inline(always)]
    pub(super) fn take(
        &mut self,
        map: &Tiles,
        margin: u32,
        left: &mut u32,
    ) -> Option<Range<usize>> {
        let margin = u16::try_from(margin).unwrap_or(u16::MAX);
        let first_tile = |low: u16| low.saturating_sub(margin) / 8;
        let last_tile = |high: u16, side: u16| high.saturating_add(margin).min(side - 1) / 8;
        let row = first_tile(self.top_left.row) + self.rows_taken;
        let col = first_tile(self.top_left.col) + self.cols_taken;
        if row > last_tile(self.bottom_right.row, map.rows) {
            return None;
        }
        let rest_of_row = last_tile(self.bottom_right.col, map.cols) + 1 - col;
        let count = u32::from(rest_of_row).min(*left) as u16;
        *left -= u32::from(count);
        (self.rows_taken, self.cols_taken) = match count == rest_of_row {
            true => (self.rows_taken + 1, 0),
            false => (self.rows_taken, self.cols_taken + count),
        };
        let (first, _) = map.locate(Cell::new(8 * row, 8 * col));
        Some(first..first + usize::from(count))
    }
}
