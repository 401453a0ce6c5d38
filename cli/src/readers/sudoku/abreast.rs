//! Two or three 9x9 grids that stand side by side, as on a printed page.

use super::row::{Doubt, Gap, Placed};
use super::symbols::{self, EMPTY};

/// The grids in nine rows, from the left, if there is just one way to fit several in.
pub fn grids(rows: &[Placed; 9]) -> Option<Vec<Vec<u8>>> {
    let width = rows[8].row.symbols.len();
    let alike =
        |placed: &Placed| placed.row.symbols.len() == width && placed.row.doubt == Doubt::None;
    if width < 18
        || !rows.iter().all(alike)
        || rows[1..].iter().any(|placed| placed.gap >= Gap::Blank)
    {
        return None;
    }
    let used = Vec::from_iter(
        (0..width).filter(|&col| rows.iter().any(|it| it.row.symbols[col] != EMPTY)),
    );
    let (left, right) = (*used.first()?, *used.last()?);
    // Anything narrower may be one large grid, with names for its rows.
    if right - left < 17 {
        return None;
    }
    // The margin, and the columns from one grid to the next.
    let layouts = (0..=left).flat_map(|margin| (9..=12).map(move |pitch| (margin, pitch)));
    let mut fitting = layouts.filter_map(|(margin, pitch)| {
        let starts = (margin..right + 1).step_by(pitch);
        let inside = used.iter().all(|col| (col - margin) % pitch < 9);
        (inside && left < margin + 9 && starts.clone().next_back()? + 9 <= width).then_some(starts)
    });
    let starts = fitting.next().filter(|_| fitting.next().is_none())?;
    let grid =
        |start| Vec::from_iter(rows.iter().flat_map(|it| &it.row.symbols[start..][..9]).copied());
    let mut grids: Vec<_> =
        starts.map(|start| symbols::cells(&grid(start)).ok()).collect::<Option<_>>()?;
    // A full grid beside a puzzle is its solution.
    if grids.iter().any(|grid| grid.contains(&0)) {
        grids.retain(|grid| grid.contains(&0));
    }
    Some(grids)
}
