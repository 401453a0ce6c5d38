//! A path through one block, and the edges of it where children can be spliced in.

use crate::Cell;
use crate::knight::board::Jump;

/// Squares are written this many at a time, and any surplus is overwritten later.
pub(super) const GROUP: usize = 8;

/// Where a child is attached to a tile. A tile's row numbers increase away from its parent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Onward,
    Back,
    Right,
    Left,
}

impl Side {
    pub(super) const ALL: [Self; 4] = [Self::Onward, Self::Back, Self::Right, Self::Left];

    /// The corner and its mate, whose edge a child on this side replaces.
    const fn edge(self, rows: u16, cols: u16) -> (u8, u8) {
        let (bottom, right) = (rows - 1, cols - 1);
        let ((row, col), (mate_row, mate_col)) = match self {
            Self::Onward => ((bottom, 0), (bottom.wrapping_sub(1), 2)),
            Self::Back => ((0, 0), (1, 2)),
            // A strip of four columns has a second lane each way instead of children at its sides.
            Self::Right if cols == 4 => ((bottom, 3), (bottom.wrapping_sub(1), 1)),
            Self::Left if cols == 4 => ((0, 3), (1, 1)),
            Self::Right => ((0, right), (2, right.wrapping_sub(1))),
            Self::Left => ((0, 0), (2, 1)),
        };
        (pack(Cell::new(row, col)), pack(Cell::new(mate_row, mate_col)))
    }
}

const fn pack(cell: Cell) -> u8 {
    (cell.row << 4 | cell.col) as u8
}

/// An edge of a tile that ends in a corner.
#[derive(Clone, Copy)]
pub(super) struct Splice {
    /// The edge joins the square with this index to the next square.
    edge: u8,
    pub(super) corner_first: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// The path backwards and forwards, with a row in the high four bits and a column in the low.
    squares: [[u8; Self::MAX_SQUARES + GROUP - 1]; 2],
    len: u8,
    /// A bit for each side whose splice the path has.
    pub(super) has_splices: u8,
    splices: [Splice; 4],
}

impl Tile {
    pub(super) const MAX_SQUARES: usize = 121;

    pub(super) const EMPTY: Self = Self {
        squares: [[0; _]; 2],
        len: 0,
        has_splices: 0,
        splices: [Splice { edge: 0, corner_first: false }; 4],
    };

    /// The path that these jumps make from `start`. Each is the lowest three bits of its byte.
    pub(super) const fn new(rows: u16, cols: u16, start: Cell, jumps: &[u8]) -> Self {
        let last =
            if jumps.len() < Self::MAX_SQUARES { jumps.len() } else { Self::MAX_SQUARES - 1 };
        let mut tile = Self { len: last as u8 + 1, ..Self::EMPTY };
        let (mut cell, mut index) = (start, 0);
        loop {
            let from = pack(cell);
            (tile.squares[1][index % 128], tile.squares[0][(last - index) % 128]) = (from, from);
            if index >= last || index >= jumps.len() {
                return tile;
            }
            cell = Jump(jumps[index] % 8).leaving(cell);
            let (to, mut side) = (pack(cell), 0);
            while side < 4 {
                let (corner, mate) = Side::ALL[side].edge(rows, cols);
                if (from == corner && to == mate) || (from == mate && to == corner) {
                    tile.splices[side] = Splice { edge: index as u8, corner_first: from == corner };
                    tile.has_splices |= 1 << side;
                }
                side += 1;
            }
            index += 1;
        }
    }

    /// The same tile, with its next child attached at the other lane's corner.
    pub(super) const fn changing_lanes(mut self) -> Self {
        self.splices[Side::Onward as usize] = self.splices[Side::Right as usize];
        self
    }

    /// The index at which the tour enters, and whether it then runs forward. A tile's first square
    /// is next to its parent's corner.
    #[inline(always)]
    pub(super) fn entry(&self, back_from: Option<Side>, from_corner: bool) -> (u8, bool) {
        let Some(splice) = back_from.map(|side| self.splices[side as usize % 4]) else {
            return (if from_corner { 0 } else { self.len - 1 }, from_corner);
        };
        let forward = from_corner == splice.corner_first;
        (splice.edge + u8::from(forward), forward)
    }

    /// The first of these splices that the tour comes to from the square with this index.
    #[inline(always)]
    pub(super) fn next_splice(
        &self,
        splices: u8,
        index: u8,
        forward: bool,
    ) -> Option<(Side, Splice)> {
        let ahead = |side: Side| {
            let splice = self.splices[side as usize % 4];
            (splices >> side as u8 & 1 != 0 && (splice.edge >= index) == forward)
                .then_some((side, splice))
        };
        // Most blocks are in an arm, and have no other splice.
        if splices <= 1 {
            return ahead(Side::Onward);
        }
        Side::ALL
            .into_iter()
            .filter_map(ahead)
            .min_by_key(|(_, splice)| splice.edge.abs_diff(index))
    }

    /// The squares from this index to a splice, or else to the end, and how many they are.
    #[inline(always)]
    pub(super) fn stretch(
        &self,
        index: u8,
        forward: bool,
        splice: Option<Splice>,
    ) -> Option<(&[[u8; GROUP]], usize)> {
        let beyond = splice.map(|splice| splice.edge + 1);
        let (from, to) = if forward {
            (index, beyond.unwrap_or(self.len))
        } else {
            (self.len - 1 - index, self.len - beyond.unwrap_or(0))
        };
        let len = usize::from(to - from);
        let (groups, _) = self.squares[usize::from(forward)].get(from.into()..)?.as_chunks();
        Some((groups.get(..len.div_ceil(GROUP))?, len))
    }
}
