//! Generates a maze with the recursive backtracker algorithm: carve a passage to a random unvisited
//! neighbour, and backtrack when there is none. That leaves exactly one path between any two cells,
//! unless loops are added.
//!
//! While a cell is on the current path, the top bits of its byte point to the previous cell, so no
//! stack is needed. Two more bits mark the first and last columns, until the search backtracks out
//! of the cell.

use super::grid::{area, words_of};
use super::packed_grid::{move_in, with_move};
use super::{Direction, Grid, Layout};
use crate::{
    Error, ErrorKind, Outcome, Random, Search, Stats, arena::Arena, error::or_internal_error,
};

const ALL_WALLS: u8 = 15;
const FIRST_COLUMN: u8 = 16;
const LAST_COLUMN: u8 = 32;

/// Generates a maze of walls in which every cell is reachable. The search has one solution, which
/// is that maze.
///
/// The same size, seed and `loops` produce the same maze on every target.
///
/// ```
/// use tryback::{maze::Generator, prelude::*};
///
/// let mut space = [0; Generator::words(8, 12)];
/// let mut generator = Generator::new(8, 12, 2027, 10, &mut space)?;
/// assert!(generator.next_solution()?);
/// assert_eq!(generator.grid().map(|grid| grid.cols()), Some(12));
/// # Ok::<(), tryback::Error>(())
/// ```
pub struct Generator<'a> {
    cells: &'a mut [u8],
    rows: u16,
    cols: u16,
    loops: u32,
    random: Random,
    /// The end of the path.
    head: usize,
    stats: Stats,
}

impl<'a> Generator<'a> {
    /// The words of workspace for a maze of this size.
    pub const fn words(rows: u16, cols: u16) -> usize {
        words_of::<u8>(rows as u64 * cols as u64)
    }

    /// Creates a generator. `loops` is the probability, in percent, of removing each inner wall
    /// that a perfect maze would keep.
    pub fn new(
        rows: u32,
        cols: u32,
        seed: u64,
        loops: u32,
        space: &'a mut [u64],
    ) -> Result<Self, Error> {
        let area = area(rows, cols)?;
        if loops > 100 {
            let template = "the share of loops is #, but must be from 0 to 100";
            return Err(Error::new(ErrorKind::OutOfRange, template, [loops]));
        }
        let cells = Arena::new(space).scratch(area)?;
        cells.fill(ALL_WALLS);
        for row in (0..rows as usize).map(|row| row * cols as usize) {
            *or_internal_error(cells.get_mut(row))? |= FIRST_COLUMN;
            *or_internal_error(cells.get_mut(row + cols as usize - 1))? |= LAST_COLUMN;
        }
        let (rows, cols, head) = (rows as u16, cols as u16, 0);
        Ok(Self { cells, rows, cols, loops, random: Random::new(seed), head, stats: Stats::new() })
    }

    /// The maze, once it is complete. Each inner wall is recorded in both of its cells, and the
    /// outer wall is recorded too.
    pub fn grid(&self) -> Option<Grid<'_>> {
        let grid = || Grid::new(self.rows.into(), self.cols.into(), Layout::Walls, self.cells).ok();
        self.is_done().then(grid)?
    }

    const fn is_done(&self) -> bool {
        self.stats.solutions > 0
    }

    /// Carves one passage or backtracks one cell. Returns the new end of the path, or `None` when
    /// the maze is complete.
    #[inline(always)]
    fn step(&mut self, at: usize) -> Result<Option<usize>, ErrorKind> {
        // Branches on a random maze are unpredictable, so build the list of unvisited sides, two
        // bits each, without any.
        let (mut sides, mut count) = (0, 0);
        for (side, wrapped) in Direction::ALL.into_iter().zip([0, FIRST_COLUMN, 0, LAST_COLUMN]) {
            let byte = self.cells.get(side.beyond(at, self.cols)).map_or(0, |&byte| byte);
            let walled_in = u32::from(byte & (ALL_WALLS | wrapped) == ALL_WALLS);
            sides |= (walled_in * side as u32) << (2 * count);
            count += walled_in;
        }
        let side = Direction::from_turns((sides >> (2 * self.random.below(count))) as u8);
        if count == 0 {
            return self.back_up(at);
        }
        let next = self.remove_wall(at, side, true)?;
        *next = with_move(*next, side.opposite());
        Ok(Some(side.beyond(at, self.cols)))
    }

    /// Backtracks out of a cell, and may add a loop by removing its east or south wall.
    #[inline(always)]
    fn back_up(&mut self, at: usize) -> Result<Option<usize>, ErrorKind> {
        let byte = *or_internal_error(self.cells.get(at))?;
        let has_south = Direction::South.beyond(at, self.cols) < self.cells.len();
        for (side, is_inner) in
            [(Direction::East, byte & LAST_COLUMN == 0), (Direction::South, has_south)]
        {
            if is_inner {
                let wanted = self.random.below(100) < self.loops;
                self.remove_wall(at, side, wanted)?;
            }
        }
        *or_internal_error(self.cells.get_mut(at))? &= ALL_WALLS;
        Ok((at != 0).then(|| move_in(byte).beyond(at, self.cols)))
    }

    /// Removes an inner wall if that is `wanted`, and returns the cell beyond it.
    #[inline(always)]
    fn remove_wall(
        &mut self,
        at: usize,
        side: Direction,
        wanted: bool,
    ) -> Result<&mut u8, ErrorKind> {
        *or_internal_error(self.cells.get_mut(at))? &= !(u8::from(wanted) * side.bit());
        let next = or_internal_error(self.cells.get_mut(side.beyond(at, self.cols)))?;
        *next &= !(u8::from(wanted) * side.opposite().bit());
        Ok(next)
    }
}

impl Search for Generator<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        for _ in 0..budget {
            if self.is_done() {
                return Ok(Outcome::Exhausted);
            }
            self.stats.steps += 1;
            let Some(head) = self.step(self.head)? else {
                self.stats.solutions = 1;
                return Ok(Outcome::Solution);
            };
            self.head = head;
        }
        Ok(Outcome::Paused)
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}
