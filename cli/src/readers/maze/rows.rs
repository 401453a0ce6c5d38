//! Gathers rows of cells, however they were written.

use super::ends::{Ends, GOAL, START};
use super::file::MazeFile;
use super::misread::{end_of, misread, stray, too_many};
use anyhow::{Result, ensure};
use tryback::Cell;
use tryback::maze::{Grid, Layout};

/// A cell of a drawing: 0 if it is blocked, 1 if it is open, or the end that it marks.
pub fn drawn(text: &str) -> Option<u8> {
    match text {
        "#" | "█" => Some(0),
        "." | " " => Some(1),
        "S" | "s" => Some(START),
        "G" | "g" | "E" | "e" => Some(GOAL),
        _ => None,
    }
}

/// The rows so far.
#[derive(Default)]
pub struct Rows<'a> {
    cells: Vec<u8>,
    /// The width, once a header or the first row has set it.
    pub cols: Option<usize>,
    /// The text of each row, after the number of lines with no cells above it.
    pub lines: Vec<(usize, &'a str)>,
    /// The number of lines with no cells since the latest row.
    pub gap: usize,
    marks: Ends,
}

impl<'a> Rows<'a> {
    /// Adds the `cells` of a `line`. Each must be one that `symbol` knows, which `wanted`
    /// describes.
    pub fn push(
        &mut self,
        line: &'a str,
        cells: impl Iterator<Item = &'a str>,
        symbol: impl Fn(&str) -> Option<u8>,
        wanted: &str,
    ) -> Result<()> {
        let (most, row, mut col) = (Grid::MAX_SIDE as usize, self.lines.len(), 0);
        ensure!(row < most, too_many(line, "rows"));
        for text in cells {
            let symbol = symbol(text).ok_or_else(|| stray(text, wanted))?;
            let too_long = || misread(text, format!("this row is longer than the width of {col}"));
            ensure!(self.cols != Some(col), too_long());
            ensure!(col < most, too_many(text, "columns"));
            if symbol >= START {
                self.marks.add(symbol, Cell::new(row as u16, col as u16), text)?;
            }
            self.cells.push(if symbol >= START { 1 } else { symbol });
            col += 1;
        }
        let cols = *self.cols.get_or_insert(col);
        let cause = || format!("this row ends after {col} of its {cols} cells");
        ensure!(col == cols, misread(end_of(line), cause()));
        self.lines.push((std::mem::take(&mut self.gap), line));
        Ok(())
    }

    /// A vectorised path for a full row of one-byte cells with the same bytes `between` them.
    /// Returns whether the line is such a row. `bit` maps an open cell to 1, a wall to 0, and
    /// others to more.
    #[inline]
    pub fn push_plain<const STRIDE: usize>(
        &mut self,
        line: &'a str,
        between: &[u8],
        bit: impl Fn(u8) -> u8,
    ) -> bool {
        let Some((&last, others)) = line.as_bytes().split_last() else { return false };
        let ((others, rest), start) = (others.as_chunks::<STRIDE>(), self.cells.len());
        self.cells.extend(others.iter().map(|cell| bit(cell[0])));
        self.cells.push(bit(last));
        let is_plain = rest.is_empty()
            && self.cols == Some(others.len() + 1)
            && self.lines.len() < Grid::MAX_SIDE as usize
            && others.iter().fold(true, |even, cell| even & (cell[1..] == between[..STRIDE - 1]))
            && self.cells[start..].iter().fold(0, |all, cell| all | cell) <= 1;
        match is_plain {
            true => self.lines.push((std::mem::take(&mut self.gap), line)),
            false => self.cells.truncate(start),
        }
        is_plain
    }

    /// Rejects input that may be two mazes. That is the case if a gap, which not all rows have, has
    /// several rows on each side, and does not lie between a marked start and a marked goal.
    pub fn ensure_one_maze(&self) -> Result<()> {
        let usual = self.lines.iter().skip(1).map(|&(gap, _)| gap).min().unwrap_or(0);
        let mut rows = 2..self.lines.len().saturating_sub(1);
        let second = rows.find(|&row| self.lines[row].0 > usual && !self.marks.span(row as u16));
        let cause = "a second maze may begin here; use one file for each, or close the gap above";
        second.map_or(Ok(()), |row| Err(misread(self.lines[row].1, cause)))
    }

    pub fn finish(self, layout: Layout) -> Result<(MazeFile, Ends)> {
        let maze = MazeFile::new(self.lines.len(), self.cols.unwrap_or(0), layout, self.cells)?;
        Ok((maze, self.marks))
    }
}
