//! Groups consecutive rows into *runs*, and buffers each run until it ends.
//!
//! A run yields either whole grids or one error, so a missing row never shifts the grids below it
//! and causes wrong answers. A title, a one-line puzzle or the end of the input ends a run. So does
//! a gap, if more than a band of rows has come since the last gap that was as wide.

use super::cells::{self, is_small_puzzle};
use super::puzzles::{Findings, Grid};
use super::rows::{self, Row};
use tryback::sudoku::Shape;

/// A longer run is processed this many rows at a time. It is a multiple of every grid size.
const PART: usize = 14_400;
/// The number of rows checked beyond such a part. If a row is missing, most grids in them will have
/// clashes.
const LOOKAHEAD: usize = 1440;

#[derive(Default)]
pub struct Grids {
    pub rows: Vec<Row>,
    /// The width of the separators since the latest row.
    gap: usize,
}

impl Grids {
    pub fn push(&mut self, line: u64, cells: Vec<u8>, out: &mut Findings) {
        let row = Row { line, cells, gap: std::mem::take(&mut self.gap), is_empty: false };
        if self.rows.iter().rev().all(|above| above.is_empty && !row.has_blanks_of(&above.cells)) {
            self.rows.clear();
        }
        self.rows.push(row);
        if self.rows.len() >= PART + LOOKAHEAD {
            self.read_part(out);
        }
    }

    /// Takes a border, which adds a `weight` of 1 to the gap, or a blank line, which adds 2.
    pub fn separator(&mut self, weight: usize, out: &mut Findings) {
        self.gap += weight;
        let start = self.rows.iter().rposition(|row| row.gap >= self.gap).unwrap_or(0);
        let [first, .., last] = &self.rows[start..] else { return };
        let (count, width) = (self.rows.len(), last.cells.len());
        let band = width.isqrt().clamp(2, 4) + usize::from(first.is_heading_above(last));
        // A stray blank line can cut a grid in two, so part of a grid waits for the rest.
        let is_part = || count <= width && count - start < width && !is_whole(&self.rows[start..]);
        match (count - start > band).then(is_part) {
            Some(false) => self.read_from(start, out),
            Some(true) if count == width => self.read_from(0, out),
            _ => {}
        }
    }

    /// Takes a line of blanks. It may be a row only among rows that write their blanks in the same
    /// way.
    pub fn empty_row(&mut self, line: u64, cells: Vec<u8>, out: &mut Findings) {
        let (rows, count) = (&self.rows, self.rows.len());
        if rows.last().is_some_and(|last| !last.is_empty && !last.has_blanks_of(&cells)) {
            return self.separator(if cells[0] == cells::EMPTY { 2 } else { 1 }, out);
        } else if count > 16 && rows[count - 16..].iter().all(|row| row.is_empty) {
            return;
        }
        // Under a grid that is whole without it, it ends the run.
        let block = rows.iter().rposition(|row| row.is_empty).map_or(0, |at| at + 1);
        let top = rows.iter().position(|row| !row.is_empty).filter(|top| count - top < 32);
        let begins_grid = |&start: &usize| block + 1 < count && is_whole(&rows[start..]);
        if let Some(start) = [block].into_iter().chain(top).find(begins_grid) {
            self.read_from(start, out);
        }
        self.rows.push(Row { line, cells, gap: std::mem::take(&mut self.gap), is_empty: true });
    }

    /// Ends the run.
    pub fn close(&mut self, out: &mut Findings) {
        self.gap = self.rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
        self.separator(0, out);
        self.read_from(0, out);
    }

    /// Reads the rows above `start` as one run, and the rest as another.
    fn read_from(&mut self, start: usize, out: &mut Findings) {
        read(&self.rows[..start], out);
        read(&self.rows[start..], out);
        self.rows.clear();
    }

    /// Reads the top of a run that is too long to hold.
    fn read_part(&mut self, out: &mut Findings) {
        let below = rows::grids(&self.rows[PART..]);
        let sound = below.iter().filter(|(_, grid)| grid.as_ref().is_ok_and(is_sound));
        let is_aligned = 2 * sound.count() > below.len();
        let label = self.rows[PART..].iter().position(|row| !is_aligned && row.cells.len() < 4);
        let part = Vec::from_iter(self.rows.drain(..PART + label.unwrap_or(0)));
        if is_aligned || label.is_some() {
            return read(&part, out);
        }
        let cause = "a grid has lost or gained a row, here or below; put blank lines between grids";
        out.push(part[0].line, Err(cause.into()));
    }
}

fn is_whole(run: &[Row]) -> bool {
    rows::grids(run).iter().all(|(_, grid)| grid.is_ok())
}

fn is_sound(Grid { cells, .. }: &Grid) -> bool {
    Shape::of_cells(cells.len()).and_then(|shape| shape.check(cells)).is_ok()
}

fn read(run: &[Row], out: &mut Findings) {
    let filled = || run.iter().filter(|row| !row.is_empty);
    if !filled().skip(1).all(|row| is_small_puzzle(&row.cells)) {
        return rows::grids(run).into_iter().for_each(|(line, grid)| out.push(line, grid));
    }
    // A row by itself is a 4x4 puzzle, a bad puzzle, or at the top a date or the number of puzzles.
    for Row { line, cells, .. } in filled() {
        let is_first = out.count == 0 && cells.len() <= 8 && cells[0] != b'0';
        match String::from_utf8_lossy(cells).trim().parse().ok().filter(|_| is_first) {
            Some(2001..2100 | 2000_0101..2100_0101) => {}
            Some(count) if out.stated_count.is_none() => out.stated_count = Some((*line, count)),
            _ => out.push(*line, cells::grid(cells)),
        }
    }
}
