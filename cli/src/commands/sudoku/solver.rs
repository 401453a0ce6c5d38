//! Runs the core's searches in slices, so that the command can be stopped.

use crate::readers::sudoku::{Puzzle, Puzzles};
use crate::stop::Pace;
use anyhow::Result;
use tryback::solver::{self, Options, Question, Solver, Wanted};
use tryback::sudoku::{self, Batch};
use tryback::{Error, ErrorKind, Outcome, Search};

/// Selects the instance of a function, generic over the rows and columns of a box, that matches a
/// shape.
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

/// The memory for searching one puzzle at a time.
#[derive(Default)]
pub struct Workspace(Vec<u64>);

impl Workspace {
    /// The search that the core chooses for a grid.
    #[inline]
    pub fn start<'a>(
        &'a mut self,
        grid: &'a [u8],
        wanted: Wanted,
        options: &Options,
    ) -> Result<Solver<<sudoku::Puzzle<'a> as Question>::Method<'a>>, Error> {
        let puzzle = sudoku::Puzzle::new(grid)?;
        let words = solver::words(&puzzle, wanted, options)?;
        self.0.resize(words.max(self.0.len()), 0);
        Solver::new(&puzzle, wanted, options, &mut self.0)
    }
}

/// The memory for searching many 9x9 puzzles at once.
#[derive(Default)]
pub struct BatchResults {
    counts: Vec<u32>,
    solutions: Vec<[u8; 81]>,
    space: Vec<u64>,
}

/// The number of a puzzle's solutions up to the limit, and one of them if they were kept.
pub type BatchResult<'a> = (u32, Option<&'a [u8; 81]>);

impl BatchResults {
    /// Returns each puzzle with its result. It has none if it is bad or of another size, if there
    /// is no `limit`, or if a batch search cannot honour the options.
    #[inline]
    pub fn of<'a>(
        &'a mut self,
        puzzles: &'a Puzzles,
        options: &Options,
        limit: Option<u32>,
        keep_solutions: bool,
    ) -> Result<impl Iterator<Item = (Puzzle<'a>, Option<BatchResult<'a>>)> + use<'a>> {
        let Self { counts, solutions, space } = self;
        counts.clear();
        if let Some(limit) = limit.filter(|_| Batch::supports(options)) {
            let classic = puzzles.classic();
            counts.resize(classic.len(), 0);
            solutions.resize(if keep_solutions { classic.len() } else { 0 }, [0; 81]);
            space.resize(Batch::WORDS, 0);
            let mut batch = Batch::new(classic, limit, counts, solutions, space)?;
            batch.set_options(options)?;
            finish(&mut batch)?;
        }
        let (mut counts, mut solutions) = (counts.iter(), solutions.iter());
        Ok(puzzles.iter().map(move |puzzle| {
            let classic = puzzle.cells.ok().filter(|grid| grid.len() == 81);
            let result = classic.and_then(|_| Some((*counts.next()?, solutions.next())));
            (puzzle, result.filter(|&(count, _)| count != Batch::BAD_INPUT))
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
    // Most puzzles finish within one slice, which avoids reading the clock.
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
