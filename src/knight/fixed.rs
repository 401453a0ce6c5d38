//! The search on a board whose size is known at compile time.

use super::board::{Board, Jump};
use super::dfs::{Dfs, Memory};
use super::position::Position;
use crate::engine::{Backtrack, Driver};
use crate::{Cell, Error, ErrorKind, Outcome, Search, Solve, Stats};

/// A search for the tours from one square, which uses two bytes of memory per square.
///
/// ```
/// use tryback::{knight::Knight, prelude::*};
///
/// let mut knight = Knight::<4, 3>::new();
/// assert_eq!(knight.first()?, Some([[1, 12, 3], [4, 9, 6], [7, 2, 11], [10, 5, 8]]));
/// assert_eq!(knight.count(u64::MAX)?, 2);
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone)]
pub struct Knight<const ROWS: usize, const COLS: usize> {
    dfs: Dfs,
    exits: [[u8; COLS]; ROWS],
    stack: [[u8; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize> Knight<ROWS, COLS> {
    const BOARD: Board = {
        assert!(ROWS >= 1 && COLS >= 1, "a side is at least 1");
        assert!(ROWS * COLS <= u16::MAX as usize, "a board has at most 65,535 squares");
        Board { rows: ROWS as u16, cols: COLS as u16 }
    };

    /// The tours from the top left corner.
    pub const fn new() -> Self {
        let (start, mut exits) = (Cell::new(0, 0), [[0; COLS]; ROWS]);
        Self::BOARD.open(exits.as_flattened_mut());
        let dfs = Dfs::new(Position::new(Self::BOARD, start), start);
        Self { dfs, exits, stack: [[0; COLS]; ROWS] }
    }

    /// The tours from `start`.
    pub fn starting_at(start: Cell) -> Result<Self, Error> {
        let mut knight = Self::new();
        knight.restart(start)?;
        Ok(knight)
    }

    /// Restarts the search from `start`, in place, which is useful for a `static`.
    pub fn restart(&mut self, start: Cell) -> Result<(), Error> {
        Self::BOARD.check(start)?;
        Self::BOARD.open(self.exits.as_flattened_mut());
        self.dfs = Dfs::new(Position::new(Self::BOARD, start), start);
        Ok(())
    }

    /// The squares of the tour in order, when the search has just stopped at one.
    pub fn path(&self) -> Option<impl ExactSizeIterator<Item = Cell>> {
        self.dfs.path(self.stack.as_flattened(), ROWS * COLS)
    }

    fn parts(&mut self) -> (&mut Dfs, Memory<'_>) {
        let (exits, stack) = (self.exits.as_flattened_mut(), self.stack.as_flattened_mut());
        (&mut self.dfs, Memory { exits, stack, scratch: &mut [] })
    }
}

impl<const ROWS: usize, const COLS: usize> Default for Knight<ROWS, COLS> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const ROWS: usize, const COLS: usize> Search for Knight<ROWS, COLS> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        let (dfs, memory) = self.parts();
        dfs.run_bare(memory, budget)
    }

    fn stats(&self) -> Stats {
        self.dfs.stats()
    }
}

impl<const ROWS: usize, const COLS: usize> Solve for Knight<ROWS, COLS> {
    /// Each square's position in the tour, from 1.
    type Solution = [[u16; COLS]; ROWS];

    fn solution(&self) -> Option<Self::Solution> {
        let mut places = [[0; COLS]; ROWS];
        for (cell, place) in self.path()?.zip(1..=u16::MAX) {
            *places.as_flattened_mut().get_mut(Self::BOARD.square(cell))? = place;
        }
        Some(places)
    }
}

impl<const ROWS: usize, const COLS: usize> Backtrack for Knight<ROWS, COLS> {
    type Move = Jump;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<Jump>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let (dfs, memory) = self.parts();
        dfs.run_with(memory, driver, budget)
    }
}
