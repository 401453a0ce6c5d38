//! Prints tours as they arrive, in pieces.

use crate::picture::{INK, Picture};
use crate::{args::Size, board, exit::Ending, job::Job};
use anyhow::{Result, ensure};
use std::path::Path;
use tryback::Cell;
use tryback::knight::{Finish, Puzzle};

/// The most squares of a grid, which is held in memory.
const MAX_GRID: u32 = 1 << 24;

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
    /// Whether a line has been begun and not finished.
    in_line: bool,
    /// The tour so far, if more than a line is to be made of it.
    path: Vec<Cell>,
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
        Ok(Self { puzzle, style, chess, svg, in_line: false, path: Vec::new() })
    }

    /// How much of a streamed tour is needed. Any three chunks hold its first move.
    pub fn chunks_wanted(&self) -> u64 {
        if matches!(self.style, Style::Move(_)) && self.svg.is_none() { 3 } else { u64::MAX }
    }

    /// Takes the next squares of a tour.
    pub fn add(&mut self, job: &mut Job, cells: impl Iterator<Item = Cell>) {
        if self.style == Style::Line && self.svg.is_none() {
            self.print(job, r#"{"path":["#, cells);
        } else {
            self.path.extend(cells);
        }
    }

    /// Ends a tour.
    pub fn finish(&mut self, job: &mut Job) -> Result<()> {
        let path = std::mem::take(&mut self.path);
        if let Some(file) = self.svg {
            self.draw(&path, file)?;
        }
        match self.style {
            Style::Grid => self.print_grid(job, &path),
            Style::Line => {
                if !path.is_empty() {
                    self.print(job, r#"{"path":["#, path);
                }
                job.out.text(if job.common.json { "]}\n" } else { "\n" });
            }
            Style::Move(index) => {
                let complete = Ending::NoSolution(Some("the tour is already complete".into()));
                self.print(job, r#"{"next":"#, [*path.get(index).ok_or(complete)?]);
                job.out.text(if job.common.json { "}\n" } else { "\n" });
            }
        }
        self.in_line = false;
        Ok(())
    }

    /// Adds one square or more to the line. A new line of JSON has this `opening`.
    fn print(&mut self, job: &mut Job, opening: &str, cells: impl IntoIterator<Item = Cell>) {
        let (out, json) = (&mut job.out, job.common.json);
        let (quote, separator) = if json { ("\"", b',') } else { ("", b' ') };
        if std::mem::replace(&mut self.in_line, true) {
            out.text([separator]);
        } else if json {
            out.text(opening);
        }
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
