//! One path, by backtracking. A dead end stays marked, so each cell is searched at most once.

use super::dfs::{Dfs, wraps_dfs};
use super::grid::words_of;
use super::packed_grid::Tried;
use super::problem::DeadEndMemo;
use super::{Grid, Query};
use crate::engine::{MoveOrder, Node};
use crate::{Error, ErrorKind};

/// Keeps every mark, and ends the search after its first path.
#[derive(Clone)]
struct PermanentMemo {
    found: bool,
}

impl PermanentMemo {
    const NEW: Self = Self { found: false };
}

impl DeadEndMemo for PermanentMemo {
    #[inline(always)]
    fn is_dead_end(&self, _: usize) -> Result<bool, ErrorKind> {
        Ok(true)
    }

    /// A shard skips moves, so the cells that it backs out of need not be dead ends.
    #[inline(always)]
    fn set_move_order(&mut self, order: MoveOrder) -> Result<(), ErrorKind> {
        if order == MoveOrder::Shared { Err(ErrorKind::Unsupported) } else { Ok(()) }
    }

    #[inline(always)]
    fn enter(&mut self, node: Node<Tried>) -> Node<Tried> {
        if self.found {
            return Node::Dead;
        }
        self.found = matches!(node, Node::Solved);
        node
    }

    #[inline(always)]
    fn leave(&mut self, _: usize) -> Result<bool, ErrorKind> {
        Ok(true)
    }
}

/// A search for one path through a maze of up to `ROWS` times `COLS` cells.
///
/// A seed varies the path. A shard fails with [`ErrorKind::Unsupported`]: use
/// [`AllPaths`](super::AllPaths) for those.
///
/// ```
/// use tryback::{Cell, maze::Maze, prelude::*};
///
/// let mut maze = Maze::from_rows(&[[1, 0, 0], [1, 1, 1]])?;
/// assert!(maze.next_solution()?);
/// assert!(maze.path().unwrap().eq([(0, 0), (1, 0), (1, 1), (1, 2)].map(Cell::from)));
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone)]
pub struct Maze<const ROWS: usize, const COLS: usize>(Dfs<Rows<ROWS, COLS>, PermanentMemo>);

/// An array of rows, as one slice of bytes.
#[derive(Clone)]
struct Rows<const ROWS: usize, const COLS: usize>([[u8; COLS]; ROWS]);

impl<const ROWS: usize, const COLS: usize> AsRef<[u8]> for Rows<ROWS, COLS> {
    fn as_ref(&self) -> &[u8] {
        self.0.as_flattened()
    }
}

impl<const ROWS: usize, const COLS: usize> AsMut<[u8]> for Rows<ROWS, COLS> {
    fn as_mut(&mut self) -> &mut [u8] {
        self.0.as_flattened_mut()
    }
}

impl<const ROWS: usize, const COLS: usize> Maze<ROWS, COLS> {
    /// Creates a search with no maze. Running it before [`load`](Self::load) fails with
    /// [`ErrorKind::OutOfOrder`].
    pub const fn new() -> Self {
        Self(Dfs::new(Rows([[0; COLS]; ROWS]), PermanentMemo::NEW))
    }

    /// Creates a search from the top left corner to the bottom right. In `rows`, 1 is open and 0 is
    /// blocked.
    pub fn from_rows(rows: &[[u8; COLS]; ROWS]) -> Result<Self, Error> {
        let mut maze = Self::new();
        maze.load(Grid::from_rows(rows)?, Query::default())?;
        Ok(maze)
    }

    /// Copies a maze in, and begins a new search.
    pub fn load(&mut self, grid: Grid, query: Query) -> Result<(), Error> {
        self.0.reset(PermanentMemo::NEW);
        self.0.load(grid, query)
    }
}

impl<const ROWS: usize, const COLS: usize> Default for Maze<ROWS, COLS> {
    fn default() -> Self {
        Self::new()
    }
}

wraps_dfs!(impl[const ROWS: usize, const COLS: usize] Maze<ROWS, COLS>);

/// The same search as [`Maze`], in borrowed memory.
pub struct AnyPath<'a>(Dfs<&'a mut [u8], PermanentMemo>);

impl<'a> AnyPath<'a> {
    /// The words of workspace for a maze of this size.
    pub const fn words(rows: u16, cols: u16) -> usize {
        words_of::<u8>(rows as u64 * cols as u64)
    }

    /// Copies a maze into `space`.
    #[inline(always)]
    pub fn new(grid: Grid, query: Query, space: &'a mut [u64]) -> Result<Self, Error> {
        let bytes = bytemuck::try_cast_slice_mut(space).unwrap_or_default();
        // The search reads the neighbours of border cells, and the rest may be uninitialised.
        let cells = bytes.get_mut(..grid.cells().len()).unwrap_or_default();
        Ok(Self(Dfs::loaded(grid, query, cells, PermanentMemo::NEW)?))
    }
}

wraps_dfs!(impl['a] AnyPath<'a>);
