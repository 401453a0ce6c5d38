//! The squares of a board, as people type them.

use crate::args::{self, Size};
use crate::trace::Name;
use anyhow::{Context, Error, Result};
use std::ops::Deref;
use tryback::{Cell, knight::notation};

impl Size {
    pub fn fits_a_screen(self) -> bool {
        self.rows <= 100 && self.cols <= 30
    }

    /// Reads `ROW,COL` or a name such as `e4`.
    pub fn square(self, text: &str) -> Result<Cell> {
        let cell = if is_name(text) {
            notation::parse(text, self.rows.into(), self.cols.into()).map_err(Error::from)
        } else {
            args::cell(text)
        };
        cell.with_context(|| format!("bad square {text:?}"))
    }

    /// Reads lists of squares. Spaces and semicolons separate them, and so do commas and dashes
    /// between names.
    pub fn squares(self, lists: &[String]) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for list in lists {
            let list = list.replace(", ", ",").replace("),", ") ");
            for word in list.split(|c: char| c.is_whitespace() || c == ';') {
                let separators: &[char] = if is_name(word) { &[',', '-'] } else { &[] };
                for text in word.split(separators).filter(|text| !text.is_empty()) {
                    cells.push(self.square(text)?);
                }
            }
        }
        Ok(cells)
    }

    /// What a trace calls a square.
    pub fn name(self, cell: Cell, chess: bool) -> Name<'static> {
        if chess { Name::Words(self.in_chess(cell).to_string().into()) } else { Name::Cell(cell) }
    }

    /// Such as `e4`.
    pub fn in_chess(self, cell: Cell) -> impl Deref<Target = str> {
        notation::name(cell, self.rows.into(), self.cols.into()).expect("it is on the board")
    }
}

fn is_name(text: &str) -> bool {
    text.trim_start().starts_with(|c: char| c.is_ascii_alphabetic())
}
