//! The queens on the four edges of the board, once for each symmetry class.

use crate::Cell;
use crate::queens::rows::first_columns;

/// The columns of the top and bottom queens, then the rows of the left and right ones. A queen in a
/// corner appears twice.
#[derive(Clone, Copy)]
pub(super) struct Edges {
    places: [u8; 4],
    /// The board's last row and column.
    last: u8,
}

impl Edges {
    /// The first placement that may represent its class.
    pub(super) fn first(last: u8) -> Option<Self> {
        Self { places: [0; 4], last }.seek(0, 0)
    }

    /// The next such placement, in dictionary order.
    pub(super) fn next(self) -> Option<Self> {
        self.seek(3, self.places[3] + 1)
    }

    /// Backtracks from an edge whose queen is to go at `from` or beyond.
    fn seek(mut self, mut edge: usize, mut from: u8) -> Option<Self> {
        loop {
            let ahead = u64::from(self.choices(edge)) >> from;
            if ahead == 0 {
                edge = edge.checked_sub(1)?;
                from = self.places.get(edge)? + 1;
                continue;
            }
            *self.places.get_mut(edge)? = from + ahead.trailing_zeros() as u8;
            if edge == 3 {
                return Some(self);
            }
            (edge, from) = (edge + 1, 0);
        }
    }

    /// The places on an edge that the queens of earlier edges do not rule out. The top queen of a
    /// placement that represents its class is in the left half, and no other queen is nearer the
    /// middle of its edge.
    fn choices(self, edge: usize) -> u32 {
        let (top, last) = (self.places[0], self.last);
        if edge == 0 {
            return first_columns(u32::from(last / 2 + 1));
        }
        let outer = first_columns(u32::from(top + 1));
        let line = if edge == 2 { 0 } else { last.into() };
        self.queens().iter().take(edge).fold(outer | outer << (last - top), |free, queen| {
            let (own_line, place) =
                if edge == 1 { (queen.row, queen.col) } else { (queen.col, queen.row) };
            free & if own_line == line {
                1 << place
            } else {
                !attacks(place, own_line.abs_diff(line))
            }
        })
    }

    pub(super) fn queens(self) -> [Cell; 4] {
        let ([top, bottom, left, right], last) = (self.places.map(u16::from), self.last.into());
        [(0, top), (last, bottom), (left, 0), (right, last)].map(Cell::from)
    }

    /// This placement and its seven other rotations and reflections. Transposing and mirroring in
    /// turn visits them all.
    pub(super) fn images(self) -> impl Iterator<Item = Self> {
        let last = self.last;
        (0..8).scan(self.places, move |places, turn| {
            let [top, bottom, left, right] = *places;
            let mirrored = [last - top, last - bottom, right, left];
            let next = if turn % 2 == 0 { [left, right, top, bottom] } else { mirrored };
            Some(Self { places: core::mem::replace(places, next), last })
        })
    }

    /// The size of this placement's symmetry class, if the placement represents that class. The
    /// representative is the image with the most central top queen.
    pub(super) fn weight(self) -> Option<u8> {
        let rank = |edges: Self| ((2 * edges.places[0]).abs_diff(self.last), edges.places);
        let mut weight = 8;
        for (turn, image) in (0..8).zip(self.images()).skip(1) {
            if rank(image) < rank(self) {
                return None;
            }
            // Legal edges have no mirror symmetry, so the first equal image is the least rotation.
            if image.places == self.places {
                weight = weight.min(turn);
            }
        }
        Some(weight)
    }
}

/// The squares that a queen attacks on a line parallel to its own, at a distance.
pub(super) const fn attacks(place: u16, distance: u16) -> u32 {
    let queen = 1 << place;
    queen | queen << distance | queen >> distance
}
