//! A maze in the caller's format.

use super::Direction;
use crate::{Cell, Error, ErrorKind, arena::Arena, error::narrow};

/// In [`Layout::Walls`], the bit of a cell that cannot be entered.
pub const BLOCKED: u8 = 16;

/// What the byte of a cell means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// 1 is open and 0 is blocked.
    Blocks,
    /// A bitwise OR of the cell's walls (north 1, east 2, south 4, west 8) and, optionally,
    /// [`BLOCKED`]. There is a wall between two cells if either of them has it. The outer wall is
    /// always present.
    Walls,
    /// 0 is open and 1 is blocked, as in an occupancy grid.
    Occupancy,
}

impl Layout {
    /// Converts a byte of this layout to [`Layout::Walls`].
    pub(super) const fn walls(self, byte: u8) -> u8 {
        // Without a branch, the compiler does not specialise a loop over a maze by layout, and so
        // firmware links no `memcpy` for it.
        (byte ^ self.flipped_bit()) << self.shift()
    }

    /// The inverse of [`walls`](Self::walls).
    pub(super) const fn value(self, walls: u8) -> u8 {
        (walls >> self.shift()) ^ self.flipped_bit()
    }

    const fn flipped_bit(self) -> u8 {
        matches!(self, Self::Blocks) as u8
    }

    const fn shift(self) -> u8 {
        !matches!(self, Self::Walls) as u8 * BLOCKED.ilog2() as u8
    }

    /// The largest valid byte.
    const fn max_value(self) -> u8 {
        if let Self::Walls = self { 2 * BLOCKED - 1 } else { 1 }
    }

    /// Checks that the value of the cell at `row` and `col` is valid.
    #[inline(always)]
    pub(super) fn check(self, row: u32, col: u32, value: u32) -> Result<(), Error> {
        let most = self.max_value().into();
        if value > most {
            let template = "cell (#,#) is #, but must be from 0 to #";
            return Err(Error::new(ErrorKind::Malformed, template, [row, col, value, most]));
        }
        Ok(())
    }
}

/// A maze of one byte per cell, row by row from the top left.
///
/// ```
/// use tryback::{Cell, maze::{Direction, Grid}};
///
/// let grid = Grid::from_rows(&[[1, 0], [1, 1]])?;
/// assert_eq!(grid.passage(Cell::new(0, 0), Direction::East), None);
/// assert_eq!(grid.passage(Cell::new(0, 0), Direction::South), Some(Cell::new(1, 0)));
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid<'a> {
    cells: &'a [u8],
    rows: u16,
    cols: u16,
    layout: Layout,
}

impl<'a> Grid<'a> {
    /// The maximum number of rows or columns.
    pub const MAX_SIDE: u32 = u16::MAX as u32;

    /// Creates a grid, after checking the size and that every byte is valid.
    #[inline(always)]
    pub fn new(rows: u32, cols: u32, layout: Layout, cells: &'a [u8]) -> Result<Self, Error> {
        if area(rows, cols)? != cells.len() {
            let template = "# cells do not fill # by #";
            return Err(Error::new(
                ErrorKind::Malformed,
                template,
                [cells.len() as u32, rows, cols],
            ));
        }
        // The vectorised fold checks the whole maze quickly. The loop below then locates an invalid
        // byte.
        if !cfg!(vectors) || cells.iter().fold(0, |bits, &byte| bits | byte) > layout.max_value() {
            let (mut row, mut col) = (0, 0);
            for &byte in cells {
                layout.check(row, col, byte.into())?;
                (row, col) = if col + 1 == cols { (row + 1, 0) } else { (row, col + 1) };
            }
        }
        Ok(Self { cells, rows: rows as u16, cols: cols as u16, layout })
    }

    /// A maze of rows in which 1 is open and 0 is blocked.
    pub fn from_rows<const COLS: usize>(rows: &'a [[u8; COLS]]) -> Result<Self, Error> {
        Self::new(narrow(rows.len()), narrow(COLS), Layout::Blocks, rows.as_flattened())
    }

    /// The number of rows.
    pub const fn rows(&self) -> u16 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(&self) -> u16 {
        self.cols
    }

    /// What the bytes mean.
    pub const fn layout(&self) -> Layout {
        self.layout
    }

    /// The bytes.
    pub const fn cells(&self) -> &'a [u8] {
        self.cells
    }

    /// Whether a cell is in the maze and not blocked.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.bits(cell) & BLOCKED == 0
    }

    /// Whether at most two cells on the border are blocked, and at least one inner cell is blocked.
    /// That suggests that the values for open and blocked are swapped.
    pub fn has_open_border(&self) -> bool {
        let (last_row, last_col) = (self.rows - 1, self.cols - 1);
        let across = (0..self.cols).flat_map(|col| [(0, col), (last_row, col)]);
        let down = (1..last_row).flat_map(|row| [(row, 0), (row, last_col)]);
        let gaps = across.chain(down).filter(|&cell| !self.is_open(cell.into())).count();
        let blocked = self.cells.iter().filter(|&&byte| self.layout.walls(byte) & BLOCKED != 0);
        gaps <= 2 && blocked.take(gaps + 1).count() > gaps
    }

    /// The neighbour that one move leads to, unless a wall, a blocked cell or the edge is in the
    /// way.
    pub fn passage(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let to = direction.step(from);
        let leaves = self.bits(from) & (BLOCKED | direction.bit()) == 0;
        let enters = self.bits(to) & (BLOCKED | direction.opposite().bit()) == 0;
        (leaves && enters).then_some(to)
    }

    /// The same maze with a blocked cell in place of each wall, row by row in [`Layout::Blocks`]. A
    /// side of `n` cells becomes `2n - 1`, and cell `(r, c)` moves to `(2r, 2c)`.
    pub fn walls_as_blocks(self) -> impl Iterator<Item = u8> {
        let span = |side: u16| 0..2 * u32::from(side) - 1;
        span(self.rows).flat_map(move |row| {
            span(self.cols).map(move |col| {
                let cell = Cell::new((row / 2) as u16, (col / 2) as u16);
                u8::from(match (row % 2, col % 2) {
                    (0, 0) => self.is_open(cell),
                    (0, _) => self.passage(cell, Direction::East).is_some(),
                    (_, 0) => self.passage(cell, Direction::South).is_some(),
                    _ => false,
                })
            })
        })
    }

    /// A cell's byte in [`Layout::Walls`]. Every cell outside the maze is blocked.
    fn bits(&self, cell: Cell) -> u8 {
        let inside = cell.row < self.rows && cell.col < self.cols;
        let byte = inside.then(|| self.cells.get(index(cell, self.cols))).flatten();
        byte.map_or(BLOCKED, |&byte| self.layout.walls(byte))
    }
}

#[inline(always)]
pub(super) fn check_inside(cell: Cell, rows: u16, cols: u16) -> Result<(), Error> {
    if cell.row >= rows || cell.col >= cols {
        let values = [cell.row.into(), cell.col.into(), rows.into(), cols.into()];
        return Err(Error::new(ErrorKind::OutOfRange, "(#,#) is outside a maze of # by #", values));
    }
    Ok(())
}

/// The words that `count` items take, or `usize::MAX` if memory cannot hold them.
pub(super) const fn words_of<T>(count: u64) -> usize {
    if count > usize::MAX as u64 { usize::MAX } else { Arena::words::<T>(count as usize) }
}

/// The number of cells, if the sides are in range.
pub(crate) fn area(rows: u32, cols: u32) -> Result<usize, Error> {
    let in_range = |side| (1..=Grid::MAX_SIDE).contains(&side);
    if !in_range(rows) || !in_range(cols) {
        let template = "the size is # by #, but a side must be from 1 to #";
        return Err(Error::new(ErrorKind::OutOfRange, template, [rows, cols, Grid::MAX_SIDE]));
    }
    usize::try_from(rows * cols).map_err(|_| ErrorKind::WorkspaceFull.into())
}

/// The index of a cell's byte.
#[inline(always)]
pub(super) const fn index(cell: Cell, cols: u16) -> usize {
    cell.row as usize * cols as usize + cell.col as usize
}

/// The rows of a maze. `chunks` would divide, which a small chip does in software.
pub(super) fn lines(mut cells: &[u8], cols: u16) -> impl Iterator<Item = &[u8]> {
    core::iter::from_fn(move || cells.split_off(..usize::from(cols)))
}
