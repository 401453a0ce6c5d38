//! The answers to some puzzles, as they will be printed.

use crate::picture::{ACCENT, INK, Picture};
use crate::readers::{MAX_MESSAGES, sudoku::Puzzle};
use crate::{board, job::Job};
use anyhow::Result;
use serde_json::{Value, json};
use std::{fmt::Display, io::Write, path::Path};
use tryback::Cell;
use tryback::sudoku::{Shape, Symbols, symbol};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    /// One line for each puzzle.
    #[default]
    Lines,
    Json,
    /// A framed grid, for a single puzzle on a terminal.
    Drawn,
}

impl Style {
    pub fn of(job: &Job, single: bool) -> Self {
        match job.common.json {
            true => Self::Json,
            false if job.terminal && single => Self::Drawn,
            false => Self::Lines,
        }
    }
}

#[derive(Default)]
pub struct OutputBuffer {
    pub style: Style,
    /// The symbols of the puzzle that is being answered.
    pub symbols: Symbols,
    pub text: Vec<u8>,
    pub errors: Diagnostics,
    pub warnings: Diagnostics,
    /// How many puzzles have no solution.
    pub unsolved: u64,
}

/// Messages for standard error: the first few, and the total number.
#[derive(Default)]
pub struct Diagnostics {
    pub first: Vec<String>,
    pub count: u64,
}

impl Diagnostics {
    pub fn add(&mut self, message: impl Display) {
        self.count += 1;
        if self.first.len() < MAX_MESSAGES {
            self.first.push(message.to_string());
        }
    }
}

impl OutputBuffer {
    /// Empties the buffer, and keeps its memory.
    pub fn reset(&mut self, style: Style) {
        self.text.clear();
        *self = Self { style, text: std::mem::take(&mut self.text), ..Self::default() };
    }

    pub fn line(&mut self, line: impl Display) {
        writeln!(self.text, "{line}").expect("memory takes every write");
    }

    /// Writes one answer in either form.
    pub fn answer(&mut self, plain: impl Display, json: impl FnOnce() -> Value) {
        if self.style == Style::Json { self.line(json()) } else { self.line(plain) }
    }

    /// Lets `write` answer one puzzle. If the reader or the core finds it bad, that is the answer.
    #[inline(always)]
    pub fn attempt(
        &mut self,
        Puzzle { line, cells, symbols }: Puzzle,
        write: impl FnOnce(&mut Self, u64, &[u8]) -> Result<()>,
    ) -> Result<()> {
        self.symbols = symbols;
        match cells.map(|grid| write(self, line, grid)) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => self.error(line, error.downcast::<tryback::Error>()?),
            Err(cause) => self.error(line, cause),
        }
        Ok(())
    }

    pub fn error(&mut self, line: u64, cause: impl Display) {
        let message = format!("error: line {line}: {cause}");
        self.answer(&message, || json!({"line": line, "error": cause.to_string()}));
        self.errors.add(message);
    }

    pub fn no_solution(&mut self, line: u64) {
        self.answer("no solution", || json!({"line": line, "solution": null}));
        self.unsolved += 1;
    }

    /// Writes a solution, and whether it is the only one if that is known.
    #[inline(always)]
    pub fn solution(&mut self, line: u64, cells: &[u8], unique: Option<bool>) {
        match (self.style, cells.try_into()) {
            (Style::Lines, Ok(classic)) => self.text.extend_from_slice(&classic_line(classic)),
            (Style::Json, _) => self.solution_in_json(line, cells, unique),
            _ => self.grid(cells),
        }
    }

    fn solution_in_json(&mut self, line: u64, cells: &[u8], unique: Option<bool>) {
        self.text.extend_from_slice(br#"{"line":"#);
        self.text.extend_from_slice(itoa::Buffer::new().format(line).as_bytes());
        self.text.extend_from_slice(br#","solution":""#);
        self.write_cells(cells);
        self.text.extend_from_slice(match unique {
            Some(true) => b"\",\"unique\":true}\n",
            Some(false) => b"\",\"unique\":false}\n",
            None => b"\"}\n",
        });
    }

    pub fn count(&mut self, line: u64, count: u64) {
        if self.style == Style::Json {
            return self.line(format_args!(r#"{{"line":{line},"count":{count}}}"#));
        }
        self.text.extend_from_slice(itoa::Buffer::new().format(count).as_bytes());
        self.text.push(b'\n');
    }

    pub fn grid(&mut self, cells: &[u8]) {
        if self.style == Style::Drawn {
            return self.draw(cells);
        }
        self.write_cells(cells);
        self.text.push(b'\n');
    }

    fn write_cells(&mut self, cells: &[u8]) {
        match cells.try_into() {
            Ok(classic) => self.text.extend_from_slice(&classic_line(classic)[..81]),
            Err(_) => self.text.extend(cells.iter().map(|&digit| self.symbols.symbol(digit) as u8)),
        }
    }

    fn draw(&mut self, cells: &[u8]) {
        let shape = shape(cells);
        let (side, block) = (shape.side(), (shape.box_rows(), shape.box_cols()));
        let cell = |row, col| match cells[row * side + col] {
            0 => '·',
            digit => self.symbols.symbol(digit),
        };
        self.text.extend(board::draw((side, side), block, 1, cell).bytes());
    }

    pub fn save_picture(&self, path: &Path, puzzle: &[u8], cells: &[u8]) -> Result<()> {
        picture(self.symbols, puzzle, cells)?.save(path)
    }
}

/// Draws a grid, with the clues of its puzzle in black and other digits in colour.
pub fn picture(symbols: Symbols, puzzle: &[u8], cells: &[u8]) -> Result<Picture> {
    let shape = shape(cells);
    let side = shape.side();
    let mut picture = Picture::new(side as u32, side as u32)?;
    let rules = |rows: usize, cols: usize| {
        let across = (0..=side).step_by(rows).map(|row| format!("M0 {row}h{side}"));
        across.chain((0..=side).step_by(cols).map(|col| format!("M{col} 0v{side}"))).collect()
    };
    picture.lines(rules(1, 1), 0.015);
    picture.lines(rules(shape.box_rows(), shape.box_cols()), 0.06);
    for (index, (&digit, &clue)) in cells.iter().zip(puzzle).enumerate() {
        if digit > 0 {
            let cell = Cell::new((index / side) as u16, (index % side) as u16);
            picture.symbol(cell, symbols.symbol(digit), if clue > 0 { INK } else { ACCENT });
        }
    }
    Ok(picture)
}

/// A 9x9 grid as a line of text. It has no letters, so its first eighty cells take a few vector
/// instructions.
#[inline(always)]
fn classic_line(cells: &[u8; 81]) -> [u8; 82] {
    let ascii = |digit: u8| if digit == 0 { b'.' } else { digit | b'0' };
    let mut line = [b'\n'; 82];
    line[..80].iter_mut().zip(&cells[..80]).for_each(|(byte, &digit)| *byte = ascii(digit));
    line[80] = ascii(cells[80]);
    line
}

pub fn text(cells: &[u8]) -> String {
    cells.iter().map(|&digit| symbol(digit)).collect()
}

/// The shape of a grid from the reader or the solver.
pub fn shape(cells: &[u8]) -> Shape {
    Shape::of_cells(cells.len()).expect("the grid is whole")
}
