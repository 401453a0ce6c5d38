//! A maze as bit sets of 8 by 8 cells, so that one shift moves 64 cells at once.
//!
//! ```text
//!  0  1 ..  7     Bit 8·row + col of a word is that cell of its tile. Tiles go row by row.
//!  8  9 .. 15     An empty row of tiles lies above the maze and another below, and every row
//!  :        :     of tiles ends in at least one blocked column. No move needs to test for
//! 56 57 .. 63     the edge.
//! ```

use super::grid::{lines, words_of};
use super::{BLOCKED, Direction, Grid, Layout};
use crate::{Cell, ErrorKind, arena::Arena, error::or_internal_error};

/// The walls on the east and south sides of a tile's cells.
pub(super) type Walls = [u64; 2];

/// A maze packed for [`Shortest`](super::Shortest): one bit per cell, or three if it has walls.
///
/// Any number of searches can share it, on any number of threads.
#[derive(Clone, Copy, Debug)]
pub struct Tiles<'a> {
    pub(super) open: &'a [u64],
    /// Empty in a maze of blocks.
    pub(super) walls: &'a [Walls],
    pub(super) rows: u16,
    pub(super) cols: u16,
}

impl<'a> Tiles<'a> {
    /// The words that a maze of this size and layout takes.
    pub const fn words(rows: u16, cols: u16, layout: Layout) -> usize {
        let planes = if let Layout::Walls = layout { 3 } else { 1 };
        words_of::<u64>(count(rows, cols) * planes)
    }

    /// Packs a maze into `space`.
    pub fn new(grid: Grid, space: &'a mut [u64]) -> Result<Self, ErrorKind> {
        TilesMut::new(grid, &mut Arena::new(space)).map(TilesMut::freeze)
    }

    /// The tile of a cell of the maze, and the cell's bit there.
    #[inline(always)]
    pub(super) fn locate(&self, Cell { row, col }: Cell) -> (usize, u64) {
        let tile = usize::from(row / 8 + 1) * stride(self.cols) + usize::from(col / 8);
        (tile, 1 << (row % 8 * 8 + col % 8))
    }

    pub(super) fn is_open(&self, cell: Cell) -> bool {
        let (tile, bit) = self.locate(cell);
        self.open.get(tile).is_some_and(|open| open & bit != 0)
    }

    /// The neighbour on one side, if it is in the maze and there is no wall in between. It may be
    /// blocked.
    #[inline(always)]
    pub(super) fn beyond(&self, cell: Cell, side: Direction) -> Option<Cell> {
        let next = Some(side.step(cell)).filter(|c| c.row < self.rows && c.col < self.cols)?;
        let (keeper, plane) = match side {
            Direction::North => (next, 1),
            Direction::East => (cell, 0),
            Direction::South => (cell, 1),
            Direction::West => (next, 0),
        };
        let (tile, bit) = self.locate(keeper);
        self.walls.get(tile).is_none_or(|walls| walls[plane] & bit == 0).then_some(next)
    }
}

/// [`Tiles`] that can change.
pub(super) struct TilesMut<'a> {
    open: &'a mut [u64],
    walls: &'a mut [Walls],
    rows: u16,
    cols: u16,
}

impl<'a> TilesMut<'a> {
    #[inline(always)]
    pub(super) fn new(grid: Grid, arena: &mut Arena<'a>) -> Result<Self, ErrorKind> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let count = usize::try_from(count(rows, cols)).map_err(|_| ErrorKind::WorkspaceFull)?;
        let has_walls = grid.layout() == Layout::Walls;
        let open: &mut [u64] = arena.zeroed(count)?;
        let walls: &mut [Walls] = arena.zeroed(if has_walls { count } else { 0 })?;
        let stride = stride(cols);
        let blocked_value = grid.layout().value(BLOCKED);
        for (row, line) in lines(grid.cells(), cols).enumerate() {
            let (first, shift) = ((row / 8 + 1) * stride, row % 8 * 8);
            let (whole, rest) = line.as_chunks();
            let mut last = [blocked_value; 8];
            last.iter_mut().zip(rest).for_each(|(padded, &byte)| *padded = byte);
            for (tile, &bytes) in (first..).zip(whole.iter().chain([&last])) {
                let having = |bit: u8| gather(bytes, bit) << shift;
                if grid.layout() == Layout::Blocks {
                    *or_internal_error(open.get_mut(tile))? |= having(1);
                    continue;
                }
                *or_internal_error(open.get_mut(tile))? |= having(blocked_value) ^ 0xff << shift;
                if !has_walls {
                    continue;
                }
                // A north or west wall is kept as the south or east wall of the cell beyond it.
                let (north, east) = (having(Direction::North.bit()), having(Direction::East.bit()));
                let (south, west) = (having(Direction::South.bit()), having(Direction::West.bit()));
                let [east_walls, south_walls] = or_internal_error(walls.get_mut(tile))?;
                *east_walls |= east | (west & !WEST_EDGE) >> 1;
                *south_walls |= south | north >> 8;
                or_internal_error(walls.get_mut(tile - 1))?[0] |= (west & WEST_EDGE) << 7;
                or_internal_error(walls.get_mut(tile - stride))?[1] |= north << 56;
            }
        }
        Ok(Self { open, walls, rows, cols })
    }

    pub(super) const fn freeze(self) -> Tiles<'a> {
        Tiles { open: self.open, walls: self.walls, rows: self.rows, cols: self.cols }
    }

    pub(super) const fn view(&self) -> Tiles<'_> {
        Tiles { open: self.open, walls: self.walls, rows: self.rows, cols: self.cols }
    }

    /// Sets whether a cell is open, and whether it has walls to the east and to the south.
    pub(super) fn set(&mut self, cell: Cell, is_open: bool, has_walls: [bool; 2]) {
        let (tile, bit) = self.view().locate(cell);
        let words = self
            .open
            .get_mut(tile)
            .into_iter()
            .chain(self.walls.get_mut(tile).into_iter().flatten());
        for (word, is_set) in words.zip([is_open, has_walls[0], has_walls[1]]) {
            *word = if is_set { *word | bit } else { *word & !bit };
        }
    }
}

pub(super) const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
pub(super) const EAST_EDGE: u64 = WEST_EDGE << 7;

/// The number of tiles in one row.
pub(super) const fn stride(cols: u16) -> usize {
    cols as usize / 8 + 1
}

/// The number of tiles in a maze, including its margin.
pub(super) const fn count(rows: u16, cols: u16) -> u64 {
    (rows.div_ceil(8) as u64 + 2) * stride(cols) as u64
}

/// A mask of which of eight bytes have `bit` set. The multiplication moves each byte's bit into the
/// top byte, in order.
#[inline(always)]
fn gather(bytes: [u8; 8], bit: u8) -> u64 {
    let bits = u64::from_le_bytes(bytes) >> bit.trailing_zeros() & WEST_EDGE;
    bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
