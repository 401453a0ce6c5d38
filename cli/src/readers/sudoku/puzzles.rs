//! What the reader finds, and a batch of puzzles laid out for the solver.

use crate::readers::MAX_MESSAGES;
use anyhow::{Result, ensure};
use std::fmt::Display;
use tryback::sudoku::Symbols;

/// A grid, row by row with 0 for a blank, and the symbols that it was written in.
#[derive(Clone)]
pub(super) struct Grid {
    pub cells: Vec<u8>,
    pub symbols: Symbols,
}

/// A grid, or why there is none.
pub(super) type Parsed = Result<Grid, String>;

/// Whether a grid was read and has no blank.
pub(super) fn is_solution(grid: &Parsed) -> bool {
    grid.as_ref().is_ok_and(|grid| !grid.cells.contains(&0))
}

/// Drops the full grids that stand beside a puzzle, since they are its solution.
pub(super) fn drop_solutions(found: &mut Vec<(u64, Parsed)>) {
    if found.len() > 1 && !found.iter().all(|(_, grid)| is_solution(grid)) {
        found.retain(|(_, grid)| !is_solution(grid));
    }
}

/// The output of the parsers.
#[derive(Default)]
pub(super) struct Findings {
    /// Each puzzle that is not yet in a batch, after its line.
    pub puzzles: Vec<(u64, Parsed)>,
    pub warnings: Vec<String>,
    /// How many puzzles there have been, bad ones included.
    pub count: u64,
    /// The line at the top that states the number of puzzles, and that number.
    pub stated_count: Option<(u64, u64)>,
}

impl Findings {
    pub fn push(&mut self, line: u64, grid: Parsed) {
        self.puzzles.push((line, grid));
        self.count += 1;
    }

    pub fn warn(&mut self, line: u64, warning: impl Display) {
        if self.warnings.len() <= MAX_MESSAGES {
            self.warnings.push(format!("line {line}: {warning}"));
        }
    }

    /// Fails if the stated number of puzzles is wrong. That line may have been a puzzle, cut short.
    pub fn check_count(&self) -> Result<()> {
        let (Some((line, stated)), count) = (self.stated_count, self.count) else { return Ok(()) };
        let cause = format!("line {line} gives {stated} as the number of puzzles");
        ensure!(stated == count, "{cause}, but there are {count}");
        Ok(())
    }
}

/// One puzzle of a batch.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    /// Its first line or, if it is bad, the line at fault.
    pub line: u64,
    /// The cells, row by row with 0 for a blank, or why there are none.
    pub cells: Result<&'a [u8], &'a str>,
    /// The symbols that it was written in.
    pub symbols: Symbols,
}

/// Puzzles in the order of the input. The 9x9 ones lie together, as a batch search takes them.
#[derive(Default)]
pub struct Puzzles {
    lines: Vec<u64>,
    classic: Vec<[u8; 81]>,
    /// Everything else, with its position among all.
    others: Vec<(usize, Parsed)>,
    /// How many are larger than 9x9.
    large: usize,
}

impl Puzzles {
    /// How many there are, bad ones included.
    #[allow(clippy::len_without_is_empty, reason = "no caller needs it")]
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Forgets the puzzles, and keeps the memory.
    pub fn clear(&mut self) {
        self.lines.clear();
        self.classic.clear();
        self.others.clear();
        self.large = 0;
    }

    /// The 9x9 puzzles.
    pub fn classic(&self) -> &[[u8; 81]] {
        &self.classic
    }

    /// Each puzzle in turn.
    pub fn iter(&self) -> impl Iterator<Item = Puzzle<'_>> {
        let (mut classic, mut others) = (self.classic.iter(), self.others.iter().peekable());
        self.lines.iter().enumerate().map_while(move |(index, &line)| {
            let (cells, symbols) = match others.next_if(|(position, _)| *position == index) {
                Some((_, Ok(grid))) => (Ok(&grid.cells[..]), grid.symbols),
                Some((_, Err(cause))) => (Err(&cause[..]), Symbols::Standard),
                None => (Ok(&classic.next()?[..]), Symbols::Standard),
            };
            Some(Puzzle { line, cells, symbols })
        })
    }

    /// Keeps the puzzles at some positions.
    pub fn retain(&mut self, keep: impl Fn(usize) -> bool) {
        let all = std::mem::take(self);
        for (_, Puzzle { line, cells, symbols }) in all.iter().enumerate().filter(|it| keep(it.0)) {
            let grid = cells.map(|cells| Grid { cells: cells.into(), symbols });
            self.push(line, grid.map_err(String::from));
        }
    }

    pub(super) fn push(&mut self, line: u64, grid: Parsed) {
        let cells = grid.as_ref().map_or(&[][..], |grid| &grid.cells);
        if let Ok(classic) = cells.try_into() {
            return self.push_classic(line, classic);
        }
        self.large += usize::from(cells.len() > 81);
        self.others.push((self.len(), grid));
        self.lines.push(line);
    }

    #[inline]
    pub(super) fn push_classic(&mut self, line: u64, cells: [u8; 81]) {
        self.classic.push(cells);
        self.lines.push(line);
    }

    /// The work of solving them, in 9x9 puzzles. A larger one can take a thousand times as long.
    pub(super) fn weight(&self) -> usize {
        self.len() + 255 * self.large
    }
}
