//! Finds the grids in a run of rows, among headings, margins and empty rows.

use super::cells::{self, EMPTY, SIDES, TEXT};
use super::puzzles::{Parsed, drop_solutions};

pub struct Row {
    pub line: u64,
    pub cells: Vec<u8>,
    /// The width of the separators above it.
    pub gap: usize,
    /// Whether it has only blanks, of a kind that may also draw a separator.
    pub is_empty: bool,
}

impl Row {
    /// Whether an empty row of these cells could belong to the same grid.
    pub fn has_blanks_of(&self, empty: &[u8]) -> bool {
        let has = |blank| self.cells.contains(&blank);
        empty.len() >= self.cells.len() && has(empty[0]) && !has(b'0') && !has(b'.')
    }

    /// Whether it could be a number such as `12.`, or the names of the columns, above another row.
    pub fn is_heading_above(&self, row: &Row) -> bool {
        let (len, used) = (self.cells.len(), self.cells.trim_ascii());
        let is_number = len <= 8 && (len != row.cells.len() || cells::repeats(used));
        !self.is_empty && (is_number || counts_up(used) || self.cells.trim_ascii_end().len() == 1)
    }
}

/// Whether names count up, as `0 1 2 3` and `A B C D` do.
fn counts_up(names: &[u8]) -> bool {
    let value = |&name: &u8| char::from(name).to_digit(36);
    names.len() >= 4 && names.is_sorted_by(|a, b| value(a).is_some_and(|a| value(b) == Some(a + 1)))
}

/// The grids of a run that has a row with cells, each after its line; or else one error.
pub fn grids(run: &[Row]) -> Vec<(u64, Parsed)> {
    let last = run.iter().rfind(|row| !row.is_empty).unwrap_or(&run[0]);
    let is_heading = |row: &Row| row.is_heading_above(last);
    let under_headings = || {
        let parts = run[usize::from(is_heading(&run[0]))..].split(is_heading);
        parts.map(whole_grids).collect::<Option<Vec<_>>>().map(|parts| parts.concat())
    };
    (under_headings().or_else(|| whole_grids(&run[1..]).filter(|_| is_heading(&run[0]))))
        .or_else(|| whole_grids(run))
        .unwrap_or_else(|| vec![describe(run, last)])
}

fn describe(run: &[Row], last: &Row) -> (u64, Parsed) {
    let filled = Vec::from_iter(run.iter().filter(|row| !row.is_empty));
    let (count, width, last) = (filled.len(), usual_width(&filled), last.line);
    let advice =
        if count < run.len() { "; if an empty row is part of one, write a 0 in it" } else { "" };
    let rows = format!("{count} rows of {width} cells, down to line {last},");
    (filled[0].line, Err(format!("{rows} are not whole grids of side 4, 6, 9, 12 or 16{advice}")))
}

fn usual_width(rows: &[&Row]) -> usize {
    let mut widths = Vec::from_iter(rows.iter().map(|row| row.cells.len()));
    *widths.select_nth_unstable(rows.len() / 2).1
}

/// The grids in rows that have no heading, if there is no row too many or too few.
fn whole_grids(run: &[Row]) -> Option<Vec<(u64, Parsed)>> {
    let filled = Vec::from_iter(run.iter().filter(|row| !row.is_empty));
    let (side, lefts) = filled.get(1).and_then(|_| columns(&filled))?;
    // Editors strip the tabs at the end of every row.
    let are_stripped = filled.iter().any(|row| row.cells.contains(&EMPTY))
        && filled.iter().all(|row| !row.cells.ends_with(&[EMPTY]) && !row.cells.contains(&b'0'))
        && filled.iter().filter(|row| row.cells.len() < lefts[0] + side).count() > 1;
    let right = lefts[lefts.len() - 1] + side;
    let is_ragged = |row: &&&Row| {
        row.cells.trim_ascii_end().len() > right || row.cells.len() < right && !are_stripped
    };
    let mut grids = Vec::new();
    for rows in with_empty_rows(run, filled, side)?.chunks(side) {
        if let Some(row) = rows.iter().find(is_ragged) {
            let width = row.cells.len().saturating_sub(lefts[0]);
            grids.push((row.line, Err(format!("this row has {width} cells, not {side}"))));
            continue;
        }
        let mut across = Vec::from_iter(lefts.iter().map(|&left| {
            let mut cells = Vec::with_capacity(side * side);
            for (count, row) in (1..).zip(rows) {
                cells.extend_from_slice(row.cells.get(left..).unwrap_or_default());
                cells.resize(count * side, EMPTY);
            }
            (rows[0].line, cells::grid(&cells))
        }));
        drop_solutions(&mut across);
        grids.append(&mut across);
    }
    Some(grids)
}

/// The side of the grids, and the first column of each of those that stand side by side.
fn columns(rows: &[&Row]) -> Option<(usize, Vec<usize>)> {
    let width = usual_width(rows);
    let has_margins = || rows.iter().any(|row| row.cells.contains(&EMPTY));
    if SIDES.contains(&width) && (rows.len() == width || !has_margins()) {
        return Some((width, vec![0]));
    }
    let column = |col| rows.iter().map(move |row| row.cells.get(col).copied().unwrap_or(EMPTY));
    let end = rows.iter().map(|row| row.cells.trim_ascii_end().len()).max()?;
    let used = Vec::from_iter((0..end).filter(|&col| column(col).any(|cell| cell != EMPTY)));
    let start = *used.first()?;
    if end - start < 18 {
        let names = Vec::from_iter(column(start).take(6));
        let has_names = counts_up(&names) || names.iter().all(|&name| name == TEXT);
        let side = SIDES.into_iter().find(|side| start + usize::from(has_names) + side >= end)?;
        let side = if rows.len() == 9 { side.max(9) } else { side };
        let has_room = rows.iter().any(|row| row.cells.len() >= side) || has_margins();
        return has_room.then(|| (side, vec![end.saturating_sub(side)]));
    }
    // There must be exactly one way to fit 9x9 grids in, with up to three columns between them.
    let layouts = (0..=start).rev().take(9).flat_map(|left| (9..=12).map(move |it| (left, it)));
    let mut fitting = layouts.filter_map(|(left, pitch)| {
        let lefts = Vec::from_iter((left..end).step_by(pitch));
        let inside = used.iter().all(|col| (col - left) % pitch < 9);
        (inside && lefts.last()? + 9 <= width).then_some((9, lefts))
    });
    fitting.next().filter(|_| fitting.next().is_none())
}

/// The rows of the grids. Empty rows are separators if they stand between grids, or at equal steps.
/// Otherwise they must make up one grid, in only one way.
fn with_empty_rows<'a>(run: &'a [Row], filled: Vec<&'a Row>, side: usize) -> Option<Vec<&'a Row>> {
    let heights = || run.split(|row| row.is_empty).map(<[Row]>::len).filter(|&height| height > 0);
    let is_regular = heights().is_sorted_by(|a, b| a == b && side.is_multiple_of(*a));
    if filled.len().is_multiple_of(side) && (is_regular || heights().all(|it| it % side == 0)) {
        return Some(filled);
    }
    let top = run.iter().position(|row| !row.is_empty)?;
    let end = run.iter().rposition(|row| !row.is_empty)? + 1;
    let mut starts = (end.saturating_sub(side)..=top).filter(|start| start + side <= run.len());
    let start = starts.next().filter(|_| starts.next().is_none())?;
    Some(run[start..][..side].iter().collect())
}
