//! The core's searches, behind one face for every size.

use super::sheet::shape;
use crate::readers::sudoku::{Puzzle, Puzzles};
use crate::stop::Pace;
use anyhow::Result;
use tryback::engine::{Backtrack, Driver};
use tryback::sudoku::{AnySudoku, Batch, Shape, Sudoku};
use tryback::{Backend, Error, ErrorKind, Outcome, Search, Solve, Stats};

/// The form of a function, generic over the rows and columns of a box, that suits a shape.
macro_rules! for_size {
    ($shape:expr, Self::$function:ident) => {
        match $shape.side() {
            4 => Self::$function::<2, 2>,
            6 => Self::$function::<2, 3>,
            9 => Self::$function::<3, 3>,
            12 => Self::$function::<3, 4>,
            _ => Self::$function::<4, 4>,
        }
    };
}
pub(super) use for_size;

/// How to search.
#[derive(Clone, Copy)]
pub struct Method {
    pub backend: Backend,
    pub textbook: bool,
}

/// The memory for searching one puzzle at a time.
#[derive(Default)]
pub struct Solver {
    classic: Option<Box<Sudoku<3, 3>>>,
    space: Vec<u64>,
}

pub enum Board<'a> {
    Classic(&'a mut Sudoku<3, 3>),
    Any(AnySudoku<'a>),
}

impl Solver {
    pub fn load(&mut self, grid: &[u8], method: Method) -> Result<Board<'_>, Error> {
        let shape = shape(grid);
        if shape == Shape::CLASSIC && !method.textbook {
            let classic = self.classic.get_or_insert_default();
            classic.set_backend(method.backend);
            classic.load(grid)?;
            return Ok(Board::Classic(classic));
        }
        self.space.resize(AnySudoku::words(shape), 0);
        let new = if method.textbook { AnySudoku::textbook } else { AnySudoku::new };
        let mut any = new(shape, &mut self.space)?;
        any.load(grid)?;
        Ok(Board::Any(any))
    }
}

/// The memory for searching many 9x9 puzzles at once.
#[derive(Default)]
pub struct Verdicts {
    counts: Vec<u32>,
    solutions: Vec<[u8; 81]>,
    space: Vec<u64>,
}

/// The number of a puzzle's solutions up to the limit, and one of them if they were kept.
pub type Verdict<'a> = (u32, Option<&'a [u8; 81]>);

impl Verdicts {
    /// Gives each puzzle with its line and its verdict. It has none if it is bad or of another size,
    /// or if there is no `limit` for the batch search.
    #[inline]
    pub fn of<'a>(
        &'a mut self,
        puzzles: &'a Puzzles,
        backend: Backend,
        limit: Option<u32>,
        keep: bool,
    ) -> Result<impl Iterator<Item = (u64, Puzzle<'a>, Option<Verdict<'a>>)>> {
        let Self { counts, solutions, space } = self;
        counts.clear();
        if let Some(limit) = limit {
            let classic = puzzles.classic();
            counts.resize(classic.len(), 0);
            solutions.resize(if keep { classic.len() } else { 0 }, [0; 81]);
            space.resize(Batch::WORDS, 0);
            let mut batch = Batch::new(classic, limit, counts, solutions, space)?;
            batch.set_backend(backend);
            finish(&mut batch)?;
        }
        let (mut counts, mut solutions) = (counts.iter(), solutions.iter());
        Ok(puzzles.iter().map(move |(line, puzzle)| {
            let classic = puzzle.ok().filter(|grid| grid.len() == 81);
            let verdict = classic.and_then(|_| Some((*counts.next()?, solutions.next())));
            (line, puzzle, verdict.filter(|&(count, _)| count != Batch::BAD_INPUT))
        }))
    }
}

/// Runs a search to its next solution or its end, unless the command is stopped first.
pub fn finish(search: &mut impl Search) -> Result<Outcome> {
    paced(|budget| search.run(budget))
}

/// Counts the solutions up to `limit`, likewise.
pub fn count(search: &mut impl Search, limit: u64) -> Result<u64> {
    paced(|budget| search.run_counting(budget, limit))?;
    Ok(search.stats().solutions.min(limit))
}

fn paced(mut run: impl FnMut(u32) -> Result<Outcome, ErrorKind>) -> Result<Outcome> {
    crate::stop::check()?;
    // Most puzzles are over within one slice, and then need no clock.
    let mut outcome = run(256)?;
    if outcome == Outcome::Paused {
        let mut pace = Pace::new();
        while outcome == Outcome::Paused {
            outcome = run(pace.budget)?;
            pace.paused()?;
        }
    }
    Ok(outcome)
}

macro_rules! either {
    ($board:expr, $search:ident => $call:expr) => {
        match $board {
            Board::Classic($search) => $call,
            Board::Any($search) => $call,
        }
    };
}

impl Search for Board<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        either!(self, search => search.run(budget))
    }

    fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        either!(self, search => search.run_counting(budget, limit))
    }

    fn stats(&self) -> Stats {
        either!(self, search => search.stats())
    }
}

impl Solve for Board<'_> {
    type Solution = Vec<u8>;

    fn solution(&self) -> Option<Vec<u8>> {
        either!(self, search => search.solution().map(|cells| cells.to_vec()))
    }
}

impl Backtrack for Board<'_> {
    type Move = u16;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<u16>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        either!(self, search => search.run_with(driver, budget))
    }
}
