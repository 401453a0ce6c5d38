//! One path, by backtracking. A spent cell stays spent, so each cell is searched at most once.

use super::floor::Tried;
use super::grid::words_of;
use super::walk::Recall;
use super::walker::{Walker, wraps_walker};
use super::{Grid, Query};
use crate::engine::Node;
use crate::{Error, ErrorKind};

/// Keeps every mark, and ends the search after its first path.
#[derive(Clone)]
struct Lasting {
    found: bool,
}

impl Lasting {
    const NEW: Self = Self { found: false };
}

impl Recall for Lasting {
    #[inline(always)]
    fn revisit(&self, _: usize) -> Result<Option<Node<Tried>>, ErrorKind> {
        Ok(Some(Node::Dead))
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

/// The search for one path through a maze of up to `ROWS` times `COLS` cells.
///
/// A seed varies the path. To divide a search into shards, use [`AllPaths`](super::AllPaths).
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
pub struct Maze<const ROWS: usize, const COLS: usize>(Walker<[[u8; COLS]; ROWS], Lasting>);

impl<const ROWS: usize, const COLS: usize> Maze<ROWS, COLS> {
    /// Room for a maze. Running it before [`load`](Self::load) is [`ErrorKind::OutOfOrder`].
    pub const fn new() -> Self {
        Self(Walker::new([[0; COLS]; ROWS], Lasting::NEW))
    }

    /// The search from corner to corner, where 1 is open and 0 is blocked.
    pub fn from_rows(rows: &[[u8; COLS]; ROWS]) -> Result<Self, Error> {
        let mut maze = Self::new();
        maze.load(Grid::from_rows(rows)?, Query::default())?;
        Ok(maze)
    }

    /// Copies a maze in, and begins a new search.
    pub fn load(&mut self, grid: Grid, query: Query) -> Result<(), Error> {
        self.0.reset(Lasting::NEW);
        self.0.load(grid, query)
    }
}

impl<const ROWS: usize, const COLS: usize> Default for Maze<ROWS, COLS> {
    fn default() -> Self {
        Self::new()
    }
}

wraps_walker!(impl[const ROWS: usize, const COLS: usize] Maze<ROWS, COLS>);

/// The search of [`Maze`], in lent memory.
pub struct AnyPath<'a>(Walker<&'a mut [u8], Lasting>);

impl<'a> AnyPath<'a> {
    /// The words of workspace for a maze of this size.
    pub const fn words(rows: u16, cols: u16) -> usize {
        words_of::<u8>(rows as u64 * cols as u64)
    }

    /// Copies a maze into `space`.
    #[inline(always)]
    pub fn new(grid: Grid, query: Query, space: &'a mut [u64]) -> Result<Self, Error> {
        let floor = bytemuck::try_cast_slice_mut(space).unwrap_or_default();
        Ok(Self(Walker::loaded(grid, query, floor, Lasting::NEW)?))
    }
}

wraps_walker!(impl['a] AnyPath<'a>);
