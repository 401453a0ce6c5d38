//! Finds the grids in a run of rows.
//!
//! No row says which grid it belongs to: blank lines part bands as well as grids, some files have
//! none, a row may be lost, and a date or an empty row may or may not be a row. So every way of
//! cutting the run has a cost, the oddities that it must assume, and the cheapest way wins. A grid
//! that equally cheap ways disagree on is reported, not guessed.

use super::assembly::{self, is_sound, members};
use super::row::{Doubt, Gap, Placed, Row};
use super::symbols::{self, SIDES};
use std::ops::Range;

/// What surrounds the run.
#[derive(Clone, Copy)]
pub struct Setting {
    /// Nothing but titles has come before.
    pub first: bool,
    /// A one-line puzzle has come just before, so a short line is likely to be another, cut off.
    pub in_list: bool,
    /// More rows may follow.
    pub open: bool,
}

pub const NO_PUZZLE: &str = "this is not a puzzle; begin a title with #";

/// Passing over a label or a date.
const LABEL: u32 = 1;
/// A blank line inside a grid.
const BLANK_INSIDE: u32 = 3;
/// A grid with the right number of rows, but a bad row or a clash.
const DAMAGED: u32 = 10;
/// A grid with a row too few or too many. One that is further off costs one more.
const MISCOUNTED: u32 = 15;
/// A grid with a wider gap inside it than at its ends. This is a little under two miscounted grids.
const STRADDLING: u32 = 28;

/// Some rows, and what they are taken for.
#[derive(Clone, PartialEq)]
pub struct Piece {
    pub rows: Range<usize>,
    kind: Kind,
    /// Whether every cheapest way of cutting has this piece.
    sure: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Skipped,
    /// The number of puzzles, at the top of a file.
    Count,
    /// A 4x4 puzzle on one line, or the remains of any.
    OneLine,
    Grid {
        side: usize,
    },
}

pub struct Run<'a> {
    pub rows: &'a [Placed],
    pub setting: Setting,
}

impl Run<'_> {
    /// The cheapest way of cutting the rows. Only those between plain grids need weighing.
    pub fn cut(&self) -> Vec<Piece> {
        let (mut pieces, mut weighed, mut at) = (Vec::new(), 0, 0);
        while at < self.rows.len() {
            let may_begin = at == weighed || self.rows[at].gap >= Gap::Blank;
            let plain = if may_begin { self.plain_grids(at) } else { Vec::new() };
            let Some(end) = plain.last().map(|last| last.rows.end) else {
                at += 1;
                continue;
            };
            pieces.extend(self.weigh(weighed..at).into_iter().chain(plain));
            (weighed, at) = (end, end);
        }
        pieces.extend(self.weigh(weighed..at));
        pieces
    }

    /// The cheapest way of cutting some of the rows.
    fn weigh(&self, Range { start: from, end }: Range<usize>) -> Vec<Piece> {
        if from == end {
            return Vec::new();
        }
        // For each row, the cost from there on, and the first and last piece that achieve it.
        let mut costs = vec![0; end - from + 1];
        let mut choices = vec![[(end, Kind::Skipped); 2]; end - from];
        for (at, [shortest, longest]) in choices.iter_mut().enumerate().rev() {
            costs[at] = u32::MAX;
            self.each_piece(from + at..end, |next, kind, cost| match cost + costs[next - from] {
                total if total < costs[at] => {
                    (costs[at], *shortest, *longest) = (total, (next, kind), (next, kind));
                }
                total if total == costs[at] => {
                    *shortest = if next < shortest.0 { (next, kind) } else { *shortest };
                    *longest = if next > longest.0 { (next, kind) } else { *longest };
                }
                _ => {}
            });
        }
        let path = |choice: usize| {
            let (mut pieces, mut start) = (Vec::new(), from);
            while let Some(&(next, kind)) = choices.get(start - from).map(|both| &both[choice]) {
                pieces.push(Piece { rows: start..next, kind, sure: true });
                start = next;
            }
            pieces
        };
        let (other, mut pieces) = (path(0), path(1));
        for piece in &mut pieces {
            let found = other.binary_search_by_key(&piece.rows.start, |other| other.rows.start);
            piece.sure = found.is_ok_and(|at| other[at] == *piece);
        }
        pieces
    }

    /// The grids from a row on, if they are so plain that there is nothing to weigh them against:
    /// each is sound, and a gap or the end of the rows comes right after the last.
    fn plain_grids(&self, mut start: usize) -> Vec<Piece> {
        let mut grids = Vec::new();
        while let Some(first) = self.rows.get(start) {
            let width = first.row.symbols.len();
            let side = SIDES.into_iter().filter(|&side| side <= width).max().unwrap_or(0);
            let Some(rows) = self.rows.get(start..start + side) else { break };
            let ends = self.rows.get(start + side).is_none_or(|next| next.gap >= Gap::Blank);
            // An empty row costs nothing to pass over, so only a gap on each side makes it plain.
            let is_plain = |placed: &Placed| match placed.row.doubt {
                Doubt::None | Doubt::Label => true,
                Doubt::Spacer => ends && grids.is_empty(),
                Doubt::Heading | Doubt::Title => false,
            };
            if side == 0
                || !rows.iter().all(is_plain)
                || self.grid_cost(start..start + side, side) != Some(0)
            {
                return Vec::new();
            }
            grids.push(Piece { rows: start..start + side, kind: Kind::Grid { side }, sure: true });
            if ends {
                return grids;
            }
            start += side;
        }
        // More rows may complete the last.
        if self.setting.open { grids } else { Vec::new() }
    }

    /// Offers the end, kind and cost of each piece that some rows could begin with.
    fn each_piece(
        &self,
        Range { start, end }: Range<usize>,
        mut offer: impl FnMut(usize, Kind, u32),
    ) {
        let first = &self.rows[start].row;
        if let Some(cost) = self.skipping(start) {
            offer(start + 1, Kind::Skipped, cost);
        } else if start == 0 && self.may_begin_with_count() {
            offer(1, Kind::Count, LABEL);
        }
        if first.doubt == Doubt::Title {
            return;
        }
        if first.doubt != Doubt::Spacer {
            let cost = if first.is_small_puzzle() { 0 } else { MISCOUNTED + 1 };
            offer(start + 1, Kind::OneLine, cost);
        }
        for side in SIDES {
            let is_near = |row: &Row| row.fits(side) || row.symbols.len() + 1 == side;
            if self.rows[start..end].iter().take(side).any(|placed| is_near(&placed.row)) {
                for end in start + 2..=end.min(start + 2 * side) {
                    if let Some(cost) = self.grid_cost(start..end, side) {
                        offer(end, Kind::Grid { side }, cost);
                    }
                }
            }
        }
    }

    /// A number above rows of its own length is one of them.
    fn may_begin_with_count(&self) -> bool {
        let width = |at: usize| self.rows.get(at).map(|placed| placed.row.symbols.len());
        let apart = width(0) != width(1) || self.rows[1].gap >= Gap::Blank;
        self.setting.first && apart && self.rows[0].row.count().is_some()
    }

    /// The number of puzzles that a piece promises.
    pub fn count(&self, piece: &Piece) -> Option<u64> {
        (piece.kind == Kind::Count).then(|| self.rows[piece.rows.start].row.count())?
    }

    fn skipping(&self, at: usize) -> Option<u32> {
        let next = self.rows[at + 1..].iter().find(|next| next.row.doubt != Doubt::Spacer);
        let above_grid = next.is_some_and(|next| next.row.fits_any())
            && !next.is_some_and(|next| next.row.is_small_puzzle() && self.setting.in_list);
        let at_top = || {
            self.setting.first && self.rows[..at].iter().all(|above| above.row.doubt != Doubt::None)
        };
        // A number that stands alone may be all that is left of a grid.
        let attached = self.rows.get(at + 1).is_some_and(|next| next.gap < Gap::Blank);
        match self.rows[at].row.doubt {
            Doubt::Spacer | Doubt::Title => Some(0),
            Doubt::Heading if above_grid || at_top() => Some(LABEL),
            Doubt::Label if above_grid && attached => Some(LABEL),
            _ => None,
        }
    }

    fn grid_cost(&self, range: Range<usize>, side: usize) -> Option<u32> {
        let rows = &self.rows[range.clone()];
        let (mut height, mut fitting, mut small, mut titles) = (0, 0, 0, 0);
        for placed in members(rows, side) {
            height += 1;
            fitting += usize::from(placed.row.fits(side));
            small += usize::from(placed.row.is_small_puzzle());
            titles += usize::from(placed.row.doubt == Doubt::Title);
        }
        let is_member = |at: usize| members(rows, side).any(|row| std::ptr::eq(row, &rows[at]));
        let last = rows.len() - 1;
        let frayed = !is_member(0) || !is_member(last) || rows[last].row.doubt == Doubt::Title;
        let whole = height == side;
        if frayed || height > side + 1 || small == height {
            return None;
        }
        let sound = whole && is_sound(rows, side);
        let fragment = titles > 0 || self.setting.in_list && height < 4;
        if !sound && (fitting * 2 < height || small * 2 >= height || !whole && fragment) {
            return None;
        }
        let unfinished = self.setting.open && range.end == self.rows.len() && height < side;
        let shape = match height.abs_diff(side) {
            _ if sound || unfinished => 0,
            0 => DAMAGED,
            1 => MISCOUNTED,
            _ => MISCOUNTED + 1,
        };
        Some(shape + self.gaps_cost(range, whole))
    }

    fn gaps_cost(&self, range: Range<usize>, whole: bool) -> u32 {
        // An empty row that is left out parts grids as a blank line does.
        let gap_at = |at: usize| match self.rows.get(at) {
            Some(placed) if at > 0 => {
                let aside = |row: &Row| row.doubt != Doubt::None;
                let beside = aside(&placed.row) || aside(&self.rows[at - 1].row);
                placed.gap.max(if beside { Gap::Blank } else { Gap::None })
            }
            _ => Gap::Wide,
        };
        let ends = gap_at(range.start).min(gap_at(range.end));
        let rows = &self.rows[range];
        let inside = rows[1..].iter().map(|placed| placed.gap);
        let spacers = rows.iter().filter(|placed| !whole && placed.row.doubt == Doubt::Spacer);
        let blanks = inside.clone().filter(|&gap| gap >= Gap::Blank).count() + spacers.count();
        let straddles = inside.max() > Some(ends.max(Gap::Rule));
        blanks as u32 * BLANK_INSIDE + if straddles { STRADDLING } else { 0 }
    }

    /// Whether more rows could not change the last of the pieces.
    pub fn is_settled(&self, pieces: &[Piece]) -> bool {
        let last = pieces.iter().rfind(|piece| !matches!(piece.kind, Kind::Skipped | Kind::Count));
        last.is_some_and(|piece| {
            let rows = &self.rows[piece.rows.clone()];
            let first = &rows[0].row;
            let cut_off = self.setting.in_list && !first.fits_any() && !first.symbols.is_empty();
            match piece.kind {
                Kind::Grid { side } => {
                    // With empty cells for blanks, rows can suit several sizes. Only a large grid
                    // that is sound rules out the others.
                    let suits = |other| other != side && rows.iter().all(|it| it.row.fits(other));
                    let clear = !SIDES.into_iter().any(suits) || side >= 9 && is_sound(rows, side);
                    clear && first.doubt == Doubt::None && members(rows, side).count() == side
                }
                _ => first.is_small_puzzle() || cut_off,
            }
        })
    }

    /// The puzzle of a piece, unless it was skipped. An error comes with the line at fault.
    pub fn puzzle(&self, piece: &Piece) -> Option<Result<Vec<u8>, (u64, String)>> {
        let rows = &self.rows[piece.rows.clone()];
        let here = |cause| (rows[0].line, cause);
        Some(match piece.kind {
            Kind::Skipped | Kind::Count => return None,
            Kind::OneLine if rows[0].row.symbols.is_empty() => Err(here(NO_PUZZLE.into())),
            Kind::OneLine => symbols::cells(&rows[0].row.symbols).map_err(|cause| {
                let advice =
                    if rows[0].row.doubt == Doubt::None { "" } else { "; begin a title with #" };
                here(cause + advice)
            }),
            Kind::Grid { side } => assembly::cells(rows, side).and_then(|cells| match piece.sure {
                true => Ok(cells),
                false => Err(here(unsure(rows, self.rows.get(piece.rows.end)).into())),
            }),
        })
    }
}

fn unsure(rows: &[Placed], next: Option<&Placed>) -> &'static str {
    if rows.iter().chain(next).any(|placed| placed.row.doubt == Doubt::Spacer) {
        "an empty row may or may not belong to this grid; if it does, write a 0 in it"
    } else {
        "a row is missing or spare near here, so it is unclear where this grid begins"
    }
}
