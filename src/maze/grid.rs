//! A maze as its user holds it, and the question asked of it.

use super::Direction;
use crate::{
    Cell, Error, ErrorKind,
    arena::Arena,
    error::{narrow, or_internal_error},
};

/// In [`Layout::Walls`], the bit of a cell that cannot be entered.
pub const BLOCKED: u8 = 16;

/// What the byte of a cell means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// 1 is open and 0 is blocked.
    Blocks,
    /// The sum of the cell's walls, north 1, east 2, south 4 and west 8, and perhaps [`BLOCKED`].
    /// A wall stands if either of its cells has it. The outer wall always stands.
    Walls,
}

impl Layout {
    /// A byte of this layout as [`Layout::Walls`] has it.
    pub(super) const fn walls(self, byte: u8) -> u8 {
        // With no branch, a loop over a maze has one form, and firmware links no `memcpy` for it.
        let is_blocks = matches!(self, Self::Blocks) as u8;
        (byte ^ is_blocks) << (is_blocks * BLOCKED.ilog2() as u8)
    }
}

/// A maze of one byte a cell, row by row from the top left.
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
    /// The most rows, and the most columns.
    pub const MAX_SIDE: u32 = u16::MAX as u32;

    /// Checks the size, and that each byte has a meaning.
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
        let most = if layout == Layout::Blocks { 1 } else { 2 * BLOCKED - 1 };
        // Vectors can clear a whole maze at a glance. The loop below finds the place of a fault.
        if !cfg!(vectors) || cells.iter().fold(0, |bits, &byte| bits | byte) > most {
            let (mut row, mut col) = (0, 0);
            for &byte in cells {
                if byte > most {
                    let template = "cell (#,#) is #, but must be from 0 to #";
                    let values = [row, col, byte.into(), most.into()];
                    return Err(Error::new(ErrorKind::Malformed, template, values));
                }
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

    /// The neighbour that one move leads to, unless a wall, a blocked cell or the edge is in the way.
    pub fn passage(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let to = direction.step(from);
        let leaves = self.bits(from) & (BLOCKED | direction.bit()) == 0;
        let enters = self.bits(to) & (BLOCKED | direction.opposite().bit()) == 0;
        (leaves && enters).then_some(to)
    }

    /// The same maze with a blocked cell in place of each wall, row by row in [`Layout::Blocks`].
    /// Each side is one less than twice as long, and cell `(r, c)` moves to `(2r, 2c)`.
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

    /// A cell as [`Layout::Walls`] has it. All outside the maze is blocked.
    fn bits(&self, cell: Cell) -> u8 {
        let inside = cell.row < self.rows && cell.col < self.cols;
        let byte = inside.then(|| self.cells.get(index(cell, self.cols))).flatten();
        byte.map_or(BLOCKED, |&byte| self.layout.walls(byte))
    }
}

/// Where a path starts and ends, and how it may move. The default is from the top left corner to
/// the bottom right, in all four directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Query<'a> {
    /// The first cell of a path.
    pub start: Cell,
    /// A path ends at the first of these that it meets. None stands for the bottom right corner.
    pub goals: &'a [Cell],
    /// Whether to move only right and down.
    pub right_down: bool,
}

impl Query<'_> {
    /// Checks that every cell is in a maze of this size.
    #[inline(always)]
    pub(super) fn check(&self, rows: u16, cols: u16) -> Result<(), Error> {
        let (mut cell, mut goals) = (&self.start, self.goals.iter());
        loop {
            check_inside(*cell, rows, cols)?;
            let Some(goal) = goals.next() else { return Ok(()) };
            cell = goal;
        }
    }

    /// The goals, given the `corner` that stands in when there are none.
    pub(super) fn goals_or<'b>(&'b self, corner: &'b Cell) -> &'b [Cell] {
        if self.goals.is_empty() { core::slice::from_ref(corner) } else { self.goals }
    }
}

/// Writes a path as a matrix, row by row, with 1 on the path and 0 elsewhere.
///
/// ```
/// use tryback::{maze::{Maze, matrix}, prelude::*};
///
/// let mut maze = Maze::from_rows(&[[1, 1], [0, 1]])?;
/// assert!(maze.next_solution()?);
/// let mut marks = [[9; 2]; 2];
/// matrix(maze.path().unwrap(), 2, 2, marks.as_flattened_mut())?;
/// assert_eq!(marks, [[1, 1], [0, 1]]);
/// # Ok::<(), tryback::Error>(())
/// ```
pub fn matrix(
    path: impl IntoIterator<Item = Cell>,
    rows: u32,
    cols: u32,
    marks: &mut [u8],
) -> Result<(), Error> {
    let marks = marks.get_mut(..area(rows, cols)?).ok_or(ErrorKind::ShortOutput)?;
    marks.fill(0);
    for cell in path {
        check_inside(cell, rows as u16, cols as u16)?;
        *or_internal_error(marks.get_mut(index(cell, cols as u16)))? = 1;
    }
    Ok(())
}

#[inline(always)]
fn check_inside(cell: Cell, rows: u16, cols: u16) -> Result<(), Error> {
    if cell.row >= rows || cell.col >= cols {
        let values = [cell.row.into(), cell.col.into(), rows.into(), cols.into()];
        return Err(Error::new(ErrorKind::OutOfRange, "(#,#) is outside a maze of # by #", values));
    }
    Ok(())
}

/// The words that so many items take. Past what memory can hold it gives `usize::MAX`.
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

/// The place of a cell of the maze among its bytes.
#[inline(always)]
pub(super) const fn index(cell: Cell, cols: u16) -> usize {
    cell.row as usize * cols as usize + cell.col as usize
}
