//! Reads Sudoku puzzles, in any form that people type or save them, as a stream.
//!
//! There is one reader for all formats:
//!
//! - `line` judges each line by itself, from its `words` and `symbols`.
//! - `parser` keeps what the lines before have shown, and gathers those that may be a `row`.
//! - `grids` finds the grids among those, unless they stand `abreast`, for `assembly`.
//!
//! A large collection takes a short cut past all this: `plain` for puzzles of one line, and a
//! `stencil` for grids that are drawn like the one before.

mod abreast;
mod assembly;
mod grids;
mod line;
mod parser;
mod plain;
mod puzzles;
mod row;
mod stencil;
mod symbols;
mod words;

pub use puzzles::{Puzzle, Puzzles};
pub use symbols::SIDES;

use super::{MAX_IDLE_LINES, lines::Lines};
use anyhow::{Result, ensure};
use parser::Parser;
use std::io::Read;
use stencil::Stencil;

/// The most bytes of text in a row that hold no puzzle.
const MAX_IDLE_BYTES: usize = 8 << 20;
/// More empty rows than this are no part of any puzzle, and further ones need no parsing.
const TELLING_EMPTY_ROWS: u64 = 512;

/// A stream of puzzles from UTF-8 text.
pub struct Reader<R> {
    lines: Lines<R>,
    /// Whether the source may be waiting for our answers before it sends more.
    live: bool,
    parser: Parser,
    /// How many of the latest lines were empty rows.
    empty_rows: u64,
    /// The bytes that the parser has taken since the latest puzzle.
    idle_bytes: usize,
    stencil: Option<Stencil>,
}

impl<R: Read> Reader<R> {
    /// A reader of a file, or of a `live` source such as a pipe or a keyboard.
    pub fn new(source: R, live: bool) -> Self {
        Self {
            lines: Lines::new(source),
            live,
            parser: Parser::default(),
            empty_rows: 0,
            idle_bytes: 0,
            stencil: None,
        }
    }

    /// Adds puzzles that are as much work as `most` 9x9 ones, and tells whether more may
    /// follow. From a live source it returns sooner, so as never to wait while it holds any.
    ///
    /// A bad puzzle is one of the puzzles. An error ends the stream, and leaves those before it.
    pub fn read(&mut self, puzzles: &mut Puzzles, most: usize) -> Result<bool> {
        let (before, most) = (puzzles.len(), puzzles.weight().saturating_add(most));
        while puzzles.weight() < most {
            if let Some((line, puzzle)) = self.parser.pop() {
                puzzles.push(line, puzzle);
                self.idle_bytes = 0;
            } else if self.plain_lines(puzzles, most)
                || self.plain_grid(puzzles)
                || self.next_line()?
            {
            } else if self.lines.ended {
                self.parser.finish();
                if self.parser.is_empty() {
                    return self.parser.check_count().map(|()| false);
                }
            } else if self.live && self.lines.unread().is_empty() && self.parser.settle() {
            } else if self.live && puzzles.len() > before {
                break;
            } else {
                self.lines.fill()?;
            }
        }
        Ok(true)
    }

    /// How many bytes have been parsed.
    pub fn position(&self) -> u64 {
        self.lines.position()
    }

    /// Takes lines by the short cut, and tells whether there were any.
    fn plain_lines(&mut self, puzzles: &mut Puzzles, most: usize) -> bool {
        let Some(form) = self.parser.plain_form() else {
            return false;
        };
        let (mut rest, first) = (self.lines.unread(), self.lines.number);
        let (mut line, last) = (first, first.saturating_add((most - puzzles.weight()) as u64));
        while line < last
            && let Some((cells, next)) = form.read(rest)
        {
            (rest, line) = (next, line + 1);
            puzzles.push_classic(line, cells);
        }
        if line > first {
            self.lines.skip(line - first, rest.len());
            self.parser.skip_lines(line - first, line);
            (self.empty_rows, self.idle_bytes) = (0, 0);
        }
        line > first
    }

    /// Takes a grid by the stencil if it stands apart from its neighbours, and tells whether it has
    /// taken that or released the puzzles before it.
    fn plain_grid(&mut self, puzzles: &mut Puzzles) -> bool {
        let text = self.lines.unread();
        if !self.parser.may_begin_grid() {
            return false;
        }
        let read = |stencil: &Stencil| stencil.read(text);
        let found = self.stencil.as_ref().and_then(read).or_else(|| {
            // Cutting a stencil costs as much as reading a grid, so the text must hold several.
            let stencil = Stencil::of(Some(text).filter(|text| text.len() > stencil::LONGEST)?)?;
            read(self.stencil.insert(stencil))
        });
        let ends = |rest: &[u8]| stencil::is_empty(rest) || self.parser.begins_like_title(rest);
        let (Some((cells, rest)), Some(stencil)) = (found.filter(|it| ends(it.1)), &self.stencil)
        else {
            return false;
        };
        if self.parser.has_rows() {
            return self.parser.settle();
        }
        let line = self.lines.number + stencil.first_row;
        puzzles.push_classic(line, cells);
        self.parser.skip_grid(line);
        (self.empty_rows, self.idle_bytes) = (0, 0);
        self.lines.skip(stencil.lines, rest.len());
        true
    }

    /// Gives the parser one line, if the buffer holds a whole one.
    fn next_line(&mut self) -> Result<bool> {
        let Some((line, text)) = self.lines.take() else { return Ok(false) };
        let is_empty = text.bytes().all(|byte| matches!(byte, b',' | b';' | b'"' | b' ' | b'\t'));
        self.empty_rows = if is_empty { self.empty_rows + 1 } else { 0 };
        if self.empty_rows <= TELLING_EMPTY_ROWS {
            self.parser.take(line, &text);
            self.idle_bytes += text.len();
        }
        let limit = MAX_IDLE_BYTES >> 20;
        let in_reach = self.idle_bytes <= MAX_IDLE_BYTES || !self.parser.is_empty();
        ensure!(in_reach, "line {line}: no puzzle in {limit} MiB");
        let idle = self.parser.idle_lines(line);
        ensure!(idle <= MAX_IDLE_LINES, "line {line}: no puzzle in {MAX_IDLE_LINES} lines");
        Ok(true)
    }
}
