//! Puts one grid together from rows that are taken to be its own.

use super::row::{Doubt, Placed, counts_up};
use super::symbols::{self, EMPTY};
use tryback::sudoku::Shape;

/// The cells, or the line at fault and what is wrong with it.
pub fn cells(rows: &[Placed], side: usize) -> Result<Vec<u8>, (u64, String)> {
    let rows: Vec<_> = members(rows, side).collect();
    let top = rows[0].line;
    if rows.len() != side {
        return Err((top, format!("a {side}x{side} grid has {side} rows, not {}", rows.len())));
    }
    let margin = margin(&rows, side);
    // Editors strip the tabs from the ends of all the lines, but damage shortens just one.
    let short = rows.iter().filter(|placed| placed.row.symbols.len() < side).count();
    let stripped = short > 1
        && rows.iter().all(|placed| placed.row.symbols.last() != Some(&EMPTY))
        && rows.iter().filter(|placed| placed.row.symbols.contains(&EMPTY)).count() * 2 > side;
    let mut symbols = Vec::with_capacity(side * side);
    for Placed { line, row, .. } in rows {
        let cells = row.symbols.get(margin..).unwrap_or_default();
        if row.doubt == Doubt::Title {
            return Err((*line, "text stands in place of a row".into()));
        }
        let may_be_short = stripped || row.filled().is_empty();
        if cells.len() < side && !may_be_short || row.filled().end > margin + side {
            let width = cells.len();
            return Err((*line, format!("a row of this grid has {side} cells, not {width}")));
        }
        symbols.extend(&cells[..cells.len().min(side)]);
        symbols.extend(std::iter::repeat_n(EMPTY, side.saturating_sub(cells.len())));
    }
    symbols::cells(&symbols).map_err(|cause| (top, cause))
}

/// Whether the rows make a grid in which no digit stands twice in a row, a column or a box.
pub fn is_sound(rows: &[Placed], side: usize) -> bool {
    let grid = cells(rows, side).ok().zip(Shape::of_cells(side * side).ok());
    grid.is_some_and(|(cells, shape)| shape.check(&cells).is_ok())
}

/// The rows of a grid. Spacers are among them if they make up the number, and if the other rows
/// write their blanks in the same way.
pub fn members(rows: &[Placed], side: usize) -> impl Iterator<Item = &Placed> {
    let is_firm = |placed: &&Placed| placed.row.doubt != Doubt::Spacer;
    let blends_in = move |spacer: &Placed| {
        let blank = &spacer.row.symbols[0];
        let uses_it = |placed: &Placed| placed.row.symbols.iter().take(side).any(|c| c == blank);
        spacer.row.symbols.len() >= side && rows.iter().filter(is_firm).any(uses_it)
    };
    rows.iter().filter(move |placed| is_firm(placed) || rows.len() == side && blends_in(placed))
}

/// How many columns stand to the left of a grid: the names of its rows, or empty ones.
fn margin(rows: &[&Placed], side: usize) -> usize {
    let written = rows.iter().map(|placed| &placed.row).filter(|row| row.doubt != Doubt::Spacer);
    let spare = written.clone().map(|row| row.filled().end).max().unwrap_or(0).saturating_sub(side);
    let names = rows.iter().filter_map(|placed| placed.row.symbols.first().copied());

    if counts_up(names) && spare > 0 && rows.iter().all(|placed| placed.row.symbols.len() > side) {
        return 1;
    }
    written.map(|row| row.filled().start).min().unwrap_or(0).min(spare)
}
