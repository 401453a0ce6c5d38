//! The shape of a run of rows: its width, its margins, and the cells of its grid.

use super::cells::{self, EMPTY, TEXT, suits};
use super::line::Label;
use super::puzzles::{Parsed, is_open};
use std::ops::Range;
use tryback::sudoku::Shape;

#[derive(Clone, Default)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<char>,
    pub label: Option<Label>,
    /// The separators above it.
    pub above: Gap,
}

/// The lines between two rows.
#[derive(Clone, Default)]
pub struct Gap {
    pub lines: usize,
    /// Those that could be a grid's rows of blanks.
    pub empty_rows: Vec<Vec<char>>,
}

impl Row {
    /// From the first cell that is not empty to the last.
    pub fn used(&self) -> Range<usize> {
        let start = self.cells.iter().position(|&cell| cell != EMPTY).unwrap_or(0);
        start..self.cells.iter().rposition(|&cell| cell != EMPTY).map_or(0, |last| last + 1)
    }

    /// Whether it could be the numbers or letters of `side` columns.
    pub fn names_columns(&self, side: usize) -> bool {
        self.used().len() == side && counts_up(self.cells[self.used()].iter())
    }
}

/// Whether these `side` rows are a grid, perhaps a faulty one.
pub fn is_grid(rows: &[Row], side: usize) -> bool {
    // Inside wider rows, a few clues may be just the corner of a larger grid.
    let is_filled = || {
        let clues = rows.iter().flat_map(|row| &row.cells).filter(|&&cell| !suits(cell, 0));
        2 * clues.count() >= 3 * side
    };
    has_width(rows, side)
        || has_margins(rows, side) && is_filled()
        || side == 9 && side_by_side(rows).is_some()
}

/// Whether most rows have `side` cells, or one more for a name or a final separator.
pub fn has_width(rows: &[Row], side: usize) -> bool {
    let fitting = rows.iter().filter(|row| (side..=side + 1).contains(&row.cells.len()));
    2 * fitting.count() > rows.len() && !are_stripped(rows)
}

/// Whether the empty fields at the end of every row have been stripped, as editors do with tabs.
fn are_stripped(rows: &[Row]) -> bool {
    let widest = rows.iter().map(|row| row.cells.len()).max();
    rows.iter().filter(|row| Some(row.cells.len()) < widest).count() > 1
        && rows.iter().all(|row| row.cells.last() != Some(&EMPTY))
        && 2 * rows.iter().filter(|row| row.cells.contains(&EMPTY)).count() > rows.len()
}

/// Whether separators stand between all rows, between all bands, or nowhere.
pub fn has_regular_gaps(rows: &[Row]) -> bool {
    let band = Shape::of_cells(rows.len().pow(2)).map_or(1, Shape::box_rows);
    let model = |at: usize| &rows[if at.is_multiple_of(band) { band } else { 1 }];
    let has_empty_row =
        |row: &Row| row.above.empty_rows.iter().any(|it| row.cells.contains(&it[0]));
    (1..rows.len())
        .all(|at| rows[at].above.lines == model(at).above.lines && !has_empty_row(&rows[at]))
}

/// Whether names count up, as `0 1 2 3` and `A B C D` do.
fn counts_up<'a>(names: impl Iterator<Item = &'a char>) -> bool {
    let values: Option<Vec<_>> = names.map(|name| name.to_digit(36)).collect();
    values.is_some_and(|values| values.len() >= 4 && values.is_sorted_by(|a, b| a + 1 == *b))
}

pub fn is_sound(grid: &Parsed) -> bool {
    let check = |cells: &[u8]| Shape::of_cells(cells.len()).and_then(|shape| shape.check(cells));
    grid.as_ref().is_ok_and(|grid| check(&grid.cells).is_ok())
}

/// The number of columns to the left of a grid: empty ones, and the names of its rows.
fn left_columns(rows: &[Row], side: usize) -> usize {
    let used = || rows.iter().map(Row::used).filter(|used| !used.is_empty());
    let start = used().map(|used| used.start).min().unwrap_or(0);
    let names = || rows.iter().filter_map(|row| row.cells.get(start));
    let has_names = rows.iter().all(|row| row.cells.len() > start + side)
        && (counts_up(names()) || names().all(|&name| name == TEXT));
    let spare = used().map(|used| used.end).max().unwrap_or(0).saturating_sub(side);
    spare.min(start + usize::from(has_names))
}

/// Whether the rows hold only cells of this size of grid, with nothing but margins beside them.
pub fn has_margins(rows: &[Row], side: usize) -> bool {
    if !rows.iter().any(|row| row.cells.contains(&EMPTY)) {
        return false;
    }
    let left = left_columns(rows, side);
    let fits = |row: &Row| {
        row.used().end <= left + side && row.cells.iter().skip(left).all(|&cell| suits(cell, side))
    };
    let is_wide = rows.iter().any(|row| row.cells.len() >= left + side) || are_stripped(rows);
    is_wide && rows.iter().all(fits)
}

/// The grid or grids in `side` rows, each after its first line or the line at fault.
pub fn assemble(rows: &[Row], side: usize) -> Vec<(u64, Parsed)> {
    let columns_from = |left: usize| {
        let cell = |row: &Row, col| row.cells.get(left + col).copied().unwrap_or(EMPTY);
        let cells = rows.iter().flat_map(|row| (0..side).map(move |col| cell(row, col)));
        (rows[0].line, cells::grid(&Vec::from_iter(cells)))
    };
    if let Some(starts) = side_by_side(rows).filter(|_| side == 9) {
        let mut grids = Vec::from_iter(starts.map(columns_from));
        // A full grid beside a puzzle is its solution.
        if grids.iter().any(|(_, grid)| is_open(grid)) {
            grids.retain(|(_, grid)| grid.is_err() || is_open(grid));
        }
        return grids;
    }
    let (left, may_be_short) = (left_columns(rows, side), are_stripped(rows));
    let is_ragged =
        |row: &&Row| row.used().end > left + side || row.cells.len() < left + side && !may_be_short;
    vec![rows.iter().find(is_ragged).map_or_else(
        || columns_from(left),
        |row| {
            let width = row.cells.len().saturating_sub(left);
            (row.line, Err(format!("a row of this grid has {side} cells, not {width}")))
        },
    )]
}

/// The first column of each of two or three 9x9 grids that stand side by side, if there is exactly
/// one way to fit them in.
fn side_by_side(rows: &[Row]) -> Option<impl Iterator<Item = usize>> {
    let width = Some(rows[0].cells.len()).filter(|&width| width >= 18)?;
    rows.iter().all(|row| row.cells.len() == width).then_some(())?;
    let used =
        Vec::from_iter((0..width).filter(|&col| rows.iter().any(|it| it.cells[col] != EMPTY)));
    let (first, last) = (*used.first()?, *used.last().filter(|&&last| last >= used[0] + 17)?);
    let layouts =
        (first.saturating_sub(8)..=first).flat_map(|left| (9..=12).map(move |pitch| (left, pitch)));
    let mut fitting = layouts.filter_map(|(left, pitch)| {
        let starts = (left..last + 1).step_by(pitch);
        let inside = used.iter().all(|col| (col - left) % pitch < 9);
        (inside && starts.clone().next_back()? + 9 <= width).then_some(starts)
    });
    fitting.next().filter(|_| fitting.next().is_none())
}
