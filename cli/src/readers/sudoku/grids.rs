//! Groups rows into grids: N rows of N cells are a grid, and any other run of rows is one error.
//!
//! A grid is complete at its last row. Only a grid that is in doubt waits for the line below it: one
//! with separators at irregular places, or whose first row may be the numbers of its columns.

use super::cells::{self, EMPTY, SIDES, is_small_puzzle, suits};
use super::rows::{
    Gap, Row, assemble, has_margins, has_regular_gaps, has_width, is_grid, is_sound,
};
use super::{line::Label, puzzles::Findings};

/// The most rows that wait to become part of a grid.
const MAX_ROWS: usize = 64;

#[derive(Default)]
pub struct Grids {
    rows: Vec<Row>,
    /// The separators since the latest row.
    gap: Gap,
    /// The line after the latest grid.
    next_line: u64,
}

impl Grids {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push(&mut self, line: u64, cells: Vec<char>, label: Option<Label>, out: &mut Findings) {
        self.rows.push(Row { line, cells, label, above: std::mem::take(&mut self.gap) });
        self.read(false, out);
    }

    /// Takes a border or an empty row.
    pub fn separator(&mut self, empty_row: Option<Vec<char>>, out: &mut Findings) {
        self.gap.lines += 1;
        self.gap.empty_rows.extend(empty_row.filter(|_| self.gap.lines <= MAX_ROWS));
        self.read(false, out);
    }

    /// Takes a blank line. Empty rows above it belong to the rows above it, or to none.
    pub fn blank_line(&mut self, out: &mut Findings) {
        self.separator(None, out);
        if self.rows.is_empty() || self.read_with_empty_rows(self.rows.len(), true, out) {
            self.rows.clear();
            self.gap.empty_rows.clear();
        }
    }

    /// Ends the run of rows.
    pub fn close(&mut self, out: &mut Findings) {
        self.read(true, out);
        self.gap = Gap::default();
    }

    fn read(&mut self, ended: bool, out: &mut Findings) {
        while let Some(count) = self.read_first(ended, out) {
            self.rows.drain(..count);
        }
    }

    /// Reads the first grid, title or error, if that is decided, and returns the number of its rows.
    fn read_first(&mut self, ended: bool, out: &mut Findings) -> Option<usize> {
        let (rows, first) = (&self.rows[..], self.rows.first()?);
        let is_separated = ended || self.gap.lines > 0 || rows.len() == 16;
        if is_title(rows) {
            return Some(1);
        } else if is_separated && rows.iter().all(|row| is_small_puzzle(&row.cells)) {
            out.push(first.line, cells::grid(&first.cells));
            return Some(1);
        }
        let is_grid = |&side: &usize| rows.get(..side).is_some_and(|rows| is_grid(rows, side));
        let Some(side) = SIDES.into_iter().find(is_grid) else {
            return (ended || rows.len() >= MAX_ROWS)
                .then(|| self.read_short_run(self.rows.len(), out));
        };
        let (own, grids) = (&rows[..side], assemble(&rows[..side], side));
        let has_blanks = |row: &Row| row.cells.iter().any(|&cell| suits(cell, 0));
        let may_have_header = first.names_columns(side) && own[1..].iter().any(has_blanks);
        if may_have_header || !has_regular_gaps(own) {
            // The rows belong together only if the gap below them is as wide as any among them.
            let widest = own[1..].iter().map(|row| row.above.lines).fold(1, usize::max);
            let is_apart = match rows.get(side) {
                Some(below) => below.above.lines >= widest,
                None => (ended || self.gap.lines >= widest).then_some(true)?,
            };
            if may_have_header && !(is_apart && is_sound(&grids[0].1)) {
                return Some(1);
            } else if !is_apart || grids[0].1.is_err() && rows.len() == side && !ended {
                return Some(self.read_short_run(side, out));
            }
        }
        self.next_line = own[side - 1].line + 1;
        grids.into_iter().for_each(|(line, grid)| out.push(line, grid));
        Some(side)
    }

    /// Reads from the first `count` rows, which are not a grid as they stand. Returns how many it used.
    fn read_short_run(&self, count: usize, out: &mut Findings) -> usize {
        let (rows, first) = (&self.rows[..count], &self.rows[0]);
        let (width, names) = (first.cells.len(), first.used().len());
        if count > names && first.names_columns(names) {
            return 1;
        }
        // The run is cut at its widest gap, unless it is one grid of a size that is not supported.
        let is_too_large = width > 17 && rows.iter().all(|row| row.cells.len() == width);
        let widest = (1..count).max_by_key(|&at| rows[at].above.lines);
        let cut = widest.filter(|&at| rows[at].above.lines > 0 && !is_too_large).unwrap_or(count);
        let mut tries = (1..count).map(|count| (count, false)).chain([(count, true), (cut, true)]);
        if let Some((count, _)) =
            tries.find(|&(count, ends)| self.read_with_empty_rows(count, ends, out))
        {
            return count;
        }
        let small_puzzles = rows[..cut].iter().filter(|row| is_small_puzzle(&row.cells)).count();
        if cut > 1 && small_puzzles * 2 < cut {
            out.push(first.line, Err(self.describe(cut)));
            return cut;
        }
        let is_like_small =
            width == 16 && first.cells.iter().filter(|&&it| suits(it, 4)).count() > 13;
        match first.label {
            Some(Label::Other) => {}
            Some(Label::Number(Some(count))) if out.count == 0 && out.stated_count.is_none() => {
                out.stated_count = Some((first.line, count));
            }
            _ if SIDES.contains(&width) && !is_like_small => {
                out.push(first.line, Err(self.describe(1)))
            }
            _ => out.push(first.line, cells::grid(&first.cells)),
        }
        1
    }

    /// Reads the first `count` rows as a grid, if the empty rows among them make up the number, and
    /// returns whether they did. If the run `ends` there, the empty rows around it may count too.
    fn read_with_empty_rows(&self, count: usize, ends: bool, out: &mut Findings) -> bool {
        let (own, line) = (&self.rows[..count], self.rows[0].line);
        let by_width = SIDES.into_iter().find(|&side| has_width(own, side));
        let by_margin =
            SIDES.into_iter().find(|&side| ends && side >= count && has_margins(own, side));
        let below = self.rows.get(count).map_or(&self.gap, |row| &row.above);
        for side in by_width
            .filter(|&side| side > count)
            .into_iter()
            .chain(by_margin.filter(|&it| Some(it) != by_width))
        {
            // An empty row can be a row only of a grid that writes its blanks in the same way.
            let empty_rows = |gap: &Gap| {
                let is_alike = |it: &&Vec<char>| {
                    it.len() >= side && own.iter().any(|row| row.cells.contains(&it[0]))
                };
                let row = |cells: &Vec<char>| Row { line, cells: cells.clone(), ..Row::default() };
                Vec::from_iter(gap.empty_rows.iter().filter(is_alike).map(row))
            };
            let inner = own[1..].iter().flat_map(|row| [empty_rows(&row.above), vec![row.clone()]]);
            let inner = Vec::from_iter([own[0].clone()].into_iter().chain(inner.flatten()));
            let (top, bottom) = (empty_rows(&own[0].above), empty_rows(below));
            let spare = if ends { top.len() + bottom.len() } else { 0 };
            let Some(missing) = side.checked_sub(inner.len()).filter(|&it| it <= spare) else {
                continue;
            };
            if missing > 0 && spare > missing && !top.is_empty() && !bottom.is_empty() {
                let cause =
                    "an empty row may be this grid's first or its last; write a 0 in that row";
                out.push(line, Err(cause.into()));
                return true;
            } else if missing > 0 {
                out.warn(line, "an empty row at the edge of this grid is read as one of its rows");
            }
            let rows =
                Vec::from_iter(top.into_iter().take(missing).chain(inner).chain(bottom).take(side));
            assemble(&rows, side).into_iter().for_each(|(line, grid)| out.push(line, grid));
            return true;
        }
        false
    }

    /// What is wrong with the first `count` rows.
    fn describe(&self, count: usize) -> String {
        let (rows, last) = (&self.rows[..count], self.rows[count - 1].line);
        let cause = match SIDES.into_iter().find(|&side| has_width(rows, side)) {
            Some(side) => format!("a {side}x{side} grid has {side} rows, not {count}"),
            None => format!(
                "{count} rows of {} cells, down to line {last}, are no grid of side 4, 6, 9, 12 or 16",
                rows[0].cells.len()
            ),
        };
        let follows_grid = rows[0].line == self.next_line;
        cause + if follows_grid { "; a grid just above may have gained or lost a row" } else { "" }
    }
}

/// Whether the first row is a number or a date above a grid, and cannot be that grid's first row.
fn is_title(rows: &[Row]) -> bool {
    let (first, mut below) = (&rows[0], rows.iter().skip(1).take(2));
    let is_unlike = |below: &Row| {
        let writes_blanks = below.cells.iter().any(|&cell| matches!(cell, '0' | '.'));
        match first.cells.contains(&EMPTY) {
            true => writes_blanks && below.cells[below.used()].iter().all(|&cell| cell != EMPTY),
            false if below.cells.len() != first.cells.len() => true,
            false => {
                cells::repeats(&first.cells)
                    || !first.cells.iter().all(|&it| suits(it, first.cells.len()))
            }
        }
    };
    first.label.is_some() && below.find(|row| row.cells.len() >= 4).is_some_and(is_unlike)
}
