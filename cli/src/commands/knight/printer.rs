//! Prints a tour, in pieces if it is long.

use crate::picture::{INK, Picture};
use crate::{answer::Solution, args::Size, board, exit::Ending, job::Job, progress::Progress};
use anyhow::{Result, ensure};
use std::path::Path;
use tryback::Cell;
use tryback::knight::{Finish, Puzzle};

/// The maximum number of squares in a grid, which is held in memory.
const MAX_GRID: u32 = 1 << 24;
/// Above this many squares, printing a tour takes long enough to show a progress bar.
const LONG_TOUR: u64 = 1 << 26;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// The squares in order, on one line.
    Line,
    /// The board, with each square's place in the tour.
    Grid,
    /// Only the square with this index.
    Move(usize),
}

pub struct Printer<'a> {
    puzzle: &'a Puzzle<'a>,
    style: Style,
    chess: bool,
    svg: Option<&'a Path>,
}

impl<'a> Printer<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        style: Style,
        chess: bool,
        svg: Option<&'a Path>,
    ) -> Result<Self> {
        let fits = style != Style::Grid || puzzle.rows * puzzle.cols <= MAX_GRID;
        ensure!(fits, "a grid holds at most {MAX_GRID} squares");
        if svg.is_some() {
            // A board that is too large is refused before any work is done.
            Picture::new(puzzle.rows, puzzle.cols)?;
        }
        Ok(Self { puzzle, style, chess, svg })
    }

    pub fn show(&self, job: &mut Job, tour: &mut Solution<Cell>) -> Result<()> {
        if let Some(file) = self.svg {
            self.draw(tour.items(), file)?;
        }
        let json = job.common.json;
        match self.style {
            Style::Grid => self.print_grid(job, tour.items()),
            Style::Line => {
                job.out.text(if json { r#"{"path":["# } else { "" });
                self.print_path(job, tour)?;
                job.out.text(if json { "]}\n" } else { "\n" });
            }
            Style::Move(index) => {
                let complete = || Ending::NoSolution(Some("the tour is already complete".into()));
                let next = tour.item(index).ok_or_else(complete)?;
                job.out.text(if json { r#"{"next":"# } else { "" });
                self.print_cells(job, &[next]);
                job.out.text(if json { "}\n" } else { "\n" });
            }
        }
        Ok(())
    }

    fn print_path(&self, job: &mut Job, tour: &mut Solution<Cell>) -> Result<()> {
        let squares = u64::from(self.puzzle.rows) * u64::from(self.puzzle.cols);
        let progress = (squares > LONG_TOUR && !job.terminal).then(|| Progress::new(squares));
        tour.each_chunk(|first, cells| {
            if first > 0 {
                job.check()?;
                job.out.text(if job.common.json { "," } else { " " });
            }
            progress.iter().for_each(|progress| progress.advance(cells.len() as u64));
            self.print_cells(job, cells);
            Ok(())
        })
    }

    fn print_cells(&self, job: &mut Job, cells: &[Cell]) {
        let (out, json, cells) = (&mut job.out, job.common.json, cells.iter().copied());
        let (quote, separator) = if json { ("\"", b',') } else { ("", b' ') };
        if !self.chess {
            return out.cells(cells, json);
        }
        let size = Size { rows: self.puzzle.rows as u16, cols: self.puzzle.cols as u16 };
        out.list(cells, separator, |pen, cell| {
            pen.text(quote).text(&*size.in_chess(cell)).text(quote);
        });
    }

    /// A blocked square is `#` on a terminal, and 0 in a pipe, where a blank line ends the grid.
    fn print_grid(&self, job: &mut Job, path: &[Cell]) {
        let size @ (rows, cols) = (self.puzzle.rows as usize, self.puzzle.cols as usize);
        let mut places = vec![0_u32; rows * cols];
        for (cell, place) in path.iter().zip(1..) {
            places[usize::from(cell.row) * cols + usize::from(cell.col)] = place;
        }
        if job.terminal {
            let square = |row, col| match places[row * cols + col] {
                0 => "#".to_string(),
                place => place.to_string(),
            };
            job.out.text(board::draw(size, size, path.len().to_string().len(), square));
        } else {
            job.out.matrix(&places, cols, false);
            job.out.text("\n");
        }
    }

    fn draw(&self, path: &[Cell], file: &Path) -> Result<()> {
        let mut picture = Picture::new(self.puzzle.rows, self.puzzle.cols)?;
        picture.chequer();
        for &cell in self.puzzle.blocked {
            picture.symbol(cell, "×", INK);
        }
        let home = path.first().filter(|_| self.puzzle.finish == Finish::Closed);
        picture.route(&Vec::from_iter(path.iter().chain(home).copied()), 0.06);
        picture.save(file)
    }
}
