//! Gathers rows of open and blocked cells, however they were written.

use super::file::{Marks, MazeFile};
use super::misread::{Misread, characters, end_of, misread, stray, too_many};
use anyhow::Result;
use tryback::Cell;
use tryback::maze::{Grid, Layout};

/// What is written for one cell.
#[derive(Clone, Copy)]
pub enum Symbol {
    Byte(u8),
    Start,
    Goal,
}

impl Symbol {
    pub const BLOCKED: Self = Self::Byte(0);
    pub const OPEN: Self = Self::Byte(1);

    /// The letters that mark the ends of a route in every format. E stands for "end".
    pub fn mark(text: &str) -> Option<Self> {
        match text {
            "S" | "s" => Some(Self::Start),
            "G" | "g" | "E" | "e" => Some(Self::Goal),
            _ => None,
        }
    }

    /// A cell of a drawing.
    pub fn drawn(text: &str) -> Option<Self> {
        match text {
            "#" | "█" => Some(Self::BLOCKED),
            "." | " " => Some(Self::OPEN),
            _ => Self::mark(text),
        }
    }
}

/// Whether a line has three letters together that do not all mark cells.
pub fn has_word(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.len() >= 3 && characters(word).any(|c| Symbol::mark(c).is_none()))
}

/// The rows so far.
#[derive(Default)]
pub struct Rows {
    cells: Vec<u8>,
    rows: usize,
    cols: Option<usize>,
    marks: Marks,
    /// How many lines have been passed over since the latest row.
    passed: usize,
    gaps: Vec<Gap>,
}

/// Lines with no cells, above a row other than the first.
struct Gap {
    lines: usize,
    /// The row below, and where it is in the text.
    row: usize,
    address: usize,
}

impl Rows {
    /// Rows whose length a header has given.
    pub fn of_width(cols: usize) -> Self {
        Self { cols: Some(cols), ..Self::default() }
    }

    pub fn count(&self) -> usize {
        self.rows
    }

    /// Notes a line with no cells.
    pub fn pass(&mut self) {
        self.passed += 1;
    }

    /// Adds the `cells` of a `line`. Each must be one that `symbol` knows, which `wanted` describes.
    pub fn push<'a>(
        &mut self,
        line: &str,
        cells: impl Iterator<Item = &'a str>,
        symbol: impl Fn(&str) -> Option<Symbol>,
        wanted: &str,
    ) -> Result<()> {
        let most = Grid::MAX_SIDE as usize;
        if self.rows == most {
            return Err(too_many(line, "rows"));
        }
        let mut col = 0;
        for text in cells {
            let symbol = symbol(text).ok_or_else(|| stray(text, wanted))?;
            if col == self.cols.unwrap_or(most) {
                let Some(cols) = self.cols else { return Err(too_many(text, "columns")) };
                let cause = format!("this row is longer than the maze's width of {cols}");
                return Err(misread(text, cause));
            }
            let cell = Cell::new(self.rows as u16, col as u16);
            match symbol {
                Symbol::Byte(_) => {}
                Symbol::Start => self.marks.start(cell, text)?,
                Symbol::Goal => self.marks.goals.push(cell),
            }
            self.cells.push(if let Symbol::Byte(byte) = symbol { byte } else { 1 });
            col += 1;
        }
        let cols = *self.cols.get_or_insert(col);
        if col < cols {
            let cause = format!("this row ends after {col} of its {cols} cells");
            return Err(misread(end_of(line), cause));
        }
        self.end_row(line);
        Ok(())
    }

    /// Adds a full row of one byte a cell, with the same few bytes `between` every two, and returns
    /// whether the line was one. `bit` returns 1 for an open cell, 0 for a blocked one, and else more.
    /// Its loops have no branches, so they use vectors.
    #[inline]
    pub fn push_plain<const STRIDE: usize>(
        &mut self,
        line: &str,
        between: &[u8],
        bit: impl Fn(u8) -> u8,
    ) -> bool {
        let Some((&last, others)) = line.as_bytes().split_last() else { return false };
        let (others, rest) = others.as_chunks::<STRIDE>();
        let has_room = self.cols == Some(others.len() + 1) && self.rows < Grid::MAX_SIDE as usize;
        if !has_room || !rest.is_empty() || between.len() + 1 != STRIDE {
            return false;
        }
        let start = self.cells.len();
        self.cells.extend(others.iter().map(|cell| bit(cell[0])));
        self.cells.push(bit(last));
        let even =
            others.iter().fold(true, |even, cell| even & (cell[1..] == between[..STRIDE - 1]));
        let plain = even && self.cells[start..].iter().fold(0, |all, cell| all | cell) <= 1;
        if plain {
            self.end_row(line)
        } else {
            self.cells.truncate(start)
        }
        plain
    }

    fn end_row(&mut self, line: &str) {
        let lines = std::mem::take(&mut self.passed);
        if lines > 0 && self.rows > 0 {
            self.gaps.push(Gap { lines, row: self.rows, address: line.as_ptr().addr() });
        }
        self.rows += 1;
    }

    /// Refuses rows that may be two mazes: a gap that not all rows have separates them, with several
    /// rows on each side, and it does not lie between a marked start and a marked goal.
    pub fn ensure_one_maze(&self) -> Result<()> {
        let all_spaced = self.gaps.len() + 1 == self.rows;
        let usual = self.gaps.iter().map(|gap| gap.lines).min().filter(|_| all_spaced).unwrap_or(0);
        let goal_rows = || self.marks.goals.iter().map(|goal| usize::from(goal.row));
        let goals = goal_rows().min().zip(goal_rows().max());
        let is_crossed = |row| {
            self.marks.start.zip(goals).is_some_and(|(start, (highest, lowest))| {
                if usize::from(start.row) < row { highest >= row } else { lowest < row }
            })
        };
        let parts = |gap: &&Gap| gap.lines > usual && (2..self.rows - 1).contains(&gap.row);
        let Some(gap) = self.gaps.iter().filter(parts).find(|gap| !is_crossed(gap.row)) else {
            return Ok(());
        };
        let cause =
            "a second maze may begin here; put each in a file of its own, or close the gap above";
        Err(anyhow::Error::msg(Misread { address: gap.address, cause: cause.into() }))
    }

    /// Refuses a gap that may be a row of spaces that an editor has trimmed.
    pub fn ensure_no_trimmed_row(&self) -> Result<()> {
        let all_spaced = self.rows > 2 && self.gaps.len() + 1 == self.rows;
        let Some(gap) = self.gaps.first().filter(|_| !all_spaced) else { return Ok(()) };
        let cause =
            "the blank line above may be a row of open cells; write them as dots, or delete it";
        Err(anyhow::Error::msg(Misread { address: gap.address, cause: cause.into() }))
    }

    pub fn finish(self, layout: Layout) -> Result<(MazeFile, Marks)> {
        Ok((MazeFile::new(self.rows, self.cols.unwrap_or(0), layout, self.cells)?, self.marks))
    }
}
