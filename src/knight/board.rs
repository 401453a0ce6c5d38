//! A rectangle, and the knight's jumps on it.
//!
//! Jumps are numbered as in the textbooks, so that opposite jumps differ by 4. A set of them is a
//! byte.
//!
//! ```text
//! . 4 . 3 .
//! 5 . . . 2
//! . . N . .
//! 6 . . . 1
//! . 7 . 0 .
//! ```

use crate::{Cell, Error, ErrorKind, bits::Word};

static OFFSETS: [(i8, i8); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

/// One of the knight's eight moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump(pub(super) u8);

impl Jump {
    /// The change in row and in column: positive is down and to the right.
    pub const fn offset(self) -> (i8, i8) {
        OFFSETS[self.0 as usize % 8]
    }

    pub(super) const fn reversed(self) -> Self {
        Self(self.0 ^ 4)
    }

    pub(super) const fn bit(self) -> u8 {
        1 << (self.0 % 8)
    }

    /// The square that this jump reaches from `cell`.
    pub(super) const fn leaving(self, cell: Cell) -> Cell {
        let (down, right) = self.offset();
        Cell::new(cell.row.wrapping_add(down as u16), cell.col.wrapping_add(right as u16))
    }

    pub(super) fn between(from: Cell, to: Cell) -> Option<Self> {
        jumps(u8::MAX).find(|jump| jump.leaving(from) == to)
    }
}

/// The members of a set of jumps, lowest first.
#[inline(always)]
pub(super) fn jumps(mut set: u8) -> impl Iterator<Item = Jump> {
    core::iter::from_fn(move || {
        if !cfg!(target_os = "none") {
            return set.pop_lowest().map(|lowest| Jump(lowest as u8));
        }
        // The smallest chips have no count-trailing-zeros instruction, so reuse `degree`, which is
        // slower but saves code.
        let below = !set & set.checked_sub(1)?;
        set &= set - 1;
        Some(Jump(degree(below)))
    })
}

/// The number of jumps in a set.
#[cfg_attr(target_os = "none", inline(never))]
pub(super) const fn degree(set: u8) -> u8 {
    set.count_ones() as u8
}

/// Whether a square has the colour of the top left corner. Every jump changes colour.
pub(super) const fn is_light(cell: Cell) -> bool {
    (cell.row ^ cell.col) & 1 == 0
}

/// A board whose sides are at least 1. Its squares are numbered row by row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Board {
    pub(super) rows: u16,
    pub(super) cols: u16,
}

impl Board {
    #[inline(always)]
    pub(crate) const fn new(rows: u32, cols: u32) -> Result<Self, Error> {
        if rows.wrapping_sub(1) >= u16::MAX as u32 || cols.wrapping_sub(1) >= u16::MAX as u32 {
            let template = "the board is #x#, but sides run from 1 to 65535";
            return Err(Error::new(ErrorKind::OutOfRange, template, [rows, cols]));
        }
        Ok(Self { rows: rows as u16, cols: cols as u16 })
    }

    #[inline(always)]
    pub(crate) const fn cell(self, row: u32, col: u32) -> Result<Cell, Error> {
        if row >= self.rows as u32 || col >= self.cols as u32 {
            let values = [row, col, self.rows as u32, self.cols as u32];
            return Err(Error::new(ErrorKind::OutOfRange, "(#,#) is off the #x# board", values));
        }
        Ok(Cell::new(row as u16, col as u16))
    }

    #[inline(always)]
    pub(super) fn check(self, cell: Cell) -> Result<(), Error> {
        self.cell(cell.row.into(), cell.col.into()).map(drop)
    }

    /// Whether a side is 4, and a square is on one of the two inner lines.
    #[inline(always)]
    pub(super) const fn is_inner(self, cell: Cell) -> bool {
        matches!((self.rows as usize, cell.row as usize), (4, 1 | 2))
            || matches!((self.cols as usize, cell.col as usize), (4, 1 | 2))
    }

    pub(super) const fn squares(self) -> u32 {
        self.rows as u32 * self.cols as u32
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The number of a square, on a board that fits in memory.
    pub(super) const fn square(self, cell: Cell) -> usize {
        (cell.row as usize).wrapping_mul(self.cols as usize).wrapping_add(cell.col as usize)
    }

    /// The square with this number.
    pub(super) fn cell_at(self, square: u32) -> Cell {
        let cols = u32::from(self.cols).max(1);
        Cell::new((square / cols) as u16, (square % cols) as u16)
    }

    /// The number of the square that a jump lands on.
    #[inline(always)]
    pub(super) const fn beyond(self, square: usize, jump: Jump) -> usize {
        let (down, right) = jump.offset();
        let rows = (down as usize).wrapping_mul(self.cols as usize);
        square.wrapping_add(rows).wrapping_add(right as usize)
    }

    /// Writes for each square the set of jumps that stay on the board.
    pub(super) const fn open(self, mut exits: &mut [u8]) {
        /// Rotates a set of jumps by 90 degrees, and removes those that go up by more than `spare`
        /// rows.
        #[cfg_attr(target_os = "none", inline(never))]
        const fn within(set: u8, spare: usize) -> u8 {
            set.rotate_right(2) & if spare < 2 { 0xc3 + 0x24 * spare as u8 } else { 0xff }
        }
        let (last_row, last_col) = (self.rows as usize - 1, self.cols as usize - 1);
        let (mut row, mut col) = (0, 0);
        while let [first, rest @ ..] = exits {
            let set = within(within(u8::MAX, col), last_row.wrapping_sub(row));
            *first = within(within(set, last_col - col), row);
            (row, col) = if col == last_col { (row + 1, 0) } else { (row, col + 1) };
            exits = rest;
        }
    }
}
