//! Counts the paths that move only right and down, by dynamic programming.
//!
//! The number of paths into a cell is the sum of those out of the cell above it and the cell to its
//! left. Only one row of sums is stored, and a step processes one cell.

use super::grid::words_of;
use super::packed_grid::{self, GOAL, TAKEN};
use super::{Direction, Grid, Query};
use crate::{Error, ErrorKind, Outcome, Search, Stats, arena::Arena, error::or_internal_error};
use core::hint::select_unpredictable;

/// A search that counts the paths that move only right and down, regardless of the query's
/// `right_down`.
///
/// It fails with [`ErrorKind::OutOfRange`] if the count is 2⁶⁴ − 1 or more.
///
/// ```
/// use tryback::maze::{Grid, Query, RightDownCount};
/// use tryback::prelude::*;
///
/// let (grid, mut space) = (Grid::from_rows(&[[1; 21]; 21])?, [0; RightDownCount::words(21, 21)]);
/// let mut paths = RightDownCount::new(grid, Query::default(), &mut space)?;
/// assert_eq!(paths.count(u64::MAX)?, 137_846_528_820);
/// # Ok::<(), tryback::Error>(())
/// ```
pub struct RightDownCount<'a> {
    /// The cells still to come, row by row.
    cells: &'a [u8],
    /// For each column, the number of paths into its next cell from above. Sums saturate at
    /// `u64::MAX`.
    from_above: &'a mut [u64],
    from_left: u64,
    col: usize,
    steps: u64,
    paths: u64,
}

impl<'a> RightDownCount<'a> {
    /// The words of workspace for a maze of this size.
    pub const fn words(rows: u16, cols: u16) -> usize {
        words_of::<u8>(rows as u64 * cols as u64).saturating_add(cols as usize)
    }

    /// Copies a maze into `space`.
    pub fn new(grid: Grid, query: Query, space: &'a mut [u64]) -> Result<Self, Error> {
        let mut arena = Arena::new(space);
        let cells = arena.scratch(grid.cells().len())?;
        let start = packed_grid::pack(cells, grid, query)?;
        // The count starts with one path that enters the start from the left, so remove any wall
        // there.
        *or_internal_error(cells.get_mut(start))? &= !Direction::West.bit();
        let (cells, from_above) =
            (or_internal_error(cells.get(start..))?, arena.zeroed(grid.cols().into())?);
        Ok(Self {
            cells,
            from_above,
            from_left: 1,
            col: query.start.col.into(),
            steps: 0,
            paths: 0,
        })
    }

    /// Processes at most `budget` cells of the current row, and returns their number.
    fn sweep(&mut self, budget: u32) -> Result<u32, ErrorKind> {
        let cols = self.from_above.len();
        let count = budget.min((cols - self.col) as u32);
        let cells = or_internal_error(self.cells.split_off(..count as usize))?;
        let (mut from_left, mut paths) = (self.from_left, self.paths);
        for (&byte, from_above) in cells.iter().zip(self.from_above.iter_mut().skip(self.col)) {
            let unless = |bits: u8, ways: u64| select_unpredictable(byte & bits == 0, ways, 0);
            let mut ways = unless(TAKEN | Direction::North.bit(), *from_above)
                .saturating_add(unless(TAKEN | Direction::West.bit(), from_left));
            if byte & GOAL != 0 {
                paths = paths.saturating_add(core::mem::take(&mut ways));
            }
            *from_above = unless(Direction::South.bit(), ways);
            from_left = unless(Direction::East.bit(), ways);
        }
        (self.from_left, self.paths) = (from_left, paths);
        self.col = if self.col + cells.len() == cols { 0 } else { self.col + cells.len() };
        Ok(count)
    }
}

impl Search for RightDownCount<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        let mut left = budget;
        while left > 0 && !self.cells.is_empty() {
            left -= self.sweep(left)?;
        }
        self.steps += u64::from(budget - left);
        match self.paths {
            u64::MAX => Err(ErrorKind::OutOfRange),
            _ if budget > 0 && self.cells.is_empty() => Ok(Outcome::Exhausted),
            _ => Ok(Outcome::Paused),
        }
    }

    fn stats(&self) -> Stats {
        // A sum that has saturated must not look like a count that has reached its limit.
        Stats { steps: self.steps, dead_ends: 0, solutions: self.paths.min(u64::MAX - 1) }
    }
}
