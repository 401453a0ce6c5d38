//! A maze that is packed once, answers many queries, and can change between them.
//!
//! The maze is stored in two forms. Four-way paths use the tiles and the search of [`Shortest`].
//! Eight-way paths and distance fields use a jump table, and share one frontier.

mod cost;
mod entry;
mod field;
mod frontier;
mod jump_search;
mod table;

use super::grid::check_inside;
use super::path::length_of_moves;
use super::shortest::ShortestState;
use super::tiles::TilesMut;
use super::{Direction, Grid, Layout, Moves, Query, Shortest, Tiles};
use crate::{Cell, Error, ErrorKind, Outcome, Search, Stats, arena::Arena};
use frontier::Frontier;
use jump_search::JumpSearch;
use table::JumpTable;

/// A maze that is preprocessed once, to answer many queries for shortest paths with four-way or
/// eight-way moves, and for distance fields.
///
/// [`find`](Self::find) and [`measure`](Self::measure) start a query, which then runs like any
/// [`Search`] and has at most one solution. The time of a query depends on how much of the maze it
/// explores, not on the size of the maze.
///
/// It needs 34 bytes per cell, whatever the maze. Packing writes 10 of those. The rest is room for
/// search nodes, of which a path search touches few.
///
/// ```
/// use tryback::maze::{Grid, Map, Moves, Query};
/// use tryback::{Cell, prelude::*};
///
/// let mut space = [0; Map::words(3, 3)];
/// let mut map = Map::new(Grid::from_rows(&[[1; 3]; 3])?, &mut space)?;
/// map.find(Query::default(), Moves::Eight)?;
/// assert!(map.next_solution()?);
/// assert_eq!(map.path().map(|cells| cells.len()), Some(3));
///
/// map.set(Cell::new(1, 1), 0)?;
/// map.measure(&[Cell::new(0, 0)], Moves::Eight)?;
/// assert!(map.next_solution()?);
/// assert_eq!(map.distances().and_then(Iterator::last), Some(4.0));
/// # Ok::<(), tryback::Error>(())
/// ```
pub struct Map<'a> {
    layout: Layout,
    tiles: TilesMut<'a>,
    four_way: ShortestState<'a>,
    table: JumpTable<'a>,
    frontier: Frontier<'a>,
    task: Task,
    /// The latest outcome of the task.
    outcome: Outcome,
    stats: Stats,
}

#[derive(Clone, Copy)]
enum Task {
    None,
    FourWay,
    EightWay(JumpSearch),
    Field(Moves),
}

impl<'a> Map<'a> {
    /// The words of workspace for a maze of this size.
    pub const fn words(rows: u16, cols: u16) -> usize {
        Tiles::words(rows, cols, Layout::Walls)
            .saturating_add(Shortest::words(rows, cols))
            .saturating_add(JumpTable::words(rows, cols))
            .saturating_add(Frontier::words(rows, cols, JumpTable::indices(rows, cols)))
    }

    /// Packs a maze into `space`. Running it before starting a query fails with
    /// [`ErrorKind::OutOfOrder`].
    pub fn new(grid: Grid, space: &'a mut [u64]) -> Result<Self, Error> {
        let mut arena = Arena::new(space);
        let tiles = TilesMut::new(grid, &mut arena)?;
        let four_way = ShortestState::new(&tiles.view(), &mut arena)?;
        let table = JumpTable::new(grid, &mut arena)?;
        let frontier = Frontier::new(grid.rows(), grid.cols(), table.len(), &mut arena)?;
        let (layout, task, outcome, stats) =
            (grid.layout(), Task::None, Outcome::Paused, Stats::new());
        Ok(Self { layout, tiles, four_way, table, frontier, task, outcome, stats })
    }

    /// The number of rows.
    pub const fn rows(&self) -> u16 {
        self.tiles.view().rows
    }

    /// The number of columns.
    pub const fn cols(&self) -> u16 {
        self.tiles.view().cols
    }

    /// The value of a cell, in the layout of the grid that was packed.
    pub fn get(&self, cell: Cell) -> Result<u8, Error> {
        check_inside(cell, self.rows(), self.cols())?;
        Ok(self.layout.value(self.table.cell(cell)))
    }

    /// Changes one cell, and cancels the current query. `value` is in the layout of the grid that
    /// was packed. In the worst case, the time is proportional to the width plus the height of the
    /// maze.
    pub fn set(&mut self, cell: Cell, value: u32) -> Result<(), Error> {
        check_inside(cell, self.rows(), self.cols())?;
        self.layout.check(cell.row.into(), cell.col.into(), value)?;
        self.begin(Task::None);
        self.table.set(cell, self.layout.walls(value as u8))?;
        // Tiles store a north or west wall in the neighbouring cell, so update those neighbours
        // too.
        for cell in [cell, Direction::North.step(cell), Direction::West.step(cell)] {
            if cell.row < self.rows() && cell.col < self.cols() {
                let moves = self.table.entry(self.table.index(cell))?.straights();
                let walls = [Direction::East, Direction::South].map(|side| !moves.contains(side));
                self.tiles.set(cell, self.table.is_open(cell), walls);
            }
        }
        Ok(())
    }

    /// Starts a query for a shortest path to the nearest goal. With eight-way moves, a step expands
    /// one jump point. On error, the previous query is unchanged.
    pub fn find(&mut self, query: Query, moves: Moves) -> Result<(), Error> {
        query.check(self.rows(), self.cols())?;
        query.check_moves(moves)?;
        let task = match moves {
            Moves::Four => {
                self.four_way.restart(&self.tiles.view(), query)?;
                Task::FourWay
            }
            Moves::Eight => {
                let corner = Cell::new(self.rows() - 1, self.cols() - 1);
                let goals = query.goals_or(&corner);
                Task::EightWay(JumpSearch::new(
                    &self.table,
                    &mut self.frontier,
                    query.start,
                    goals,
                )?)
            }
        };
        self.begin(task);
        Ok(())
    }

    /// Starts a query for the distance from every cell to the nearest of `sources`. A step settles
    /// one cell, and there is always a solution. On error, the previous query is unchanged.
    pub fn measure(&mut self, sources: &[Cell], moves: Moves) -> Result<(), Error> {
        if sources.is_empty() {
            return Err(Error::new(
                ErrorKind::OutOfRange,
                "distances need at least one source",
                [],
            ));
        }
        sources.iter().try_for_each(|&source| check_inside(source, self.rows(), self.cols()))?;
        field::begin(&self.table, &mut self.frontier, sources)?;
        self.begin(Task::Field(moves));
        Ok(())
    }

    const fn begin(&mut self, task: Task) {
        (self.task, self.outcome, self.stats) = (task, Outcome::Paused, Stats::new());
    }

    /// The task, if it has just stopped at its solution.
    fn solved(&self) -> Task {
        if self.outcome == Outcome::Solution { self.task } else { Task::None }
    }

    /// The cells from the start to the goal, when [`find`](Self::find) has just reached its
    /// solution.
    pub fn path(&self) -> Option<impl ExactSizeIterator<Item = Cell>> {
        match self.solved() {
            Task::FourWay => self.four_way.path(self.tiles.view()).map(Path::FourWay),
            Task::EightWay(search) => {
                Some(Path::EightWay(search.path(&self.table, &self.frontier)))
            }
            Task::None | Task::Field(_) => None,
        }
    }

    /// The distance of each cell, row by row, when [`measure`](Self::measure) has just reached its
    /// solution. It is infinite for a cell that is blocked or cannot be reached.
    pub fn distances(&self) -> Option<impl ExactSizeIterator<Item = f64>> {
        let Task::Field(_) = self.solved() else { return None };
        let (mut cell, cols) = (Cell::new(0, 0), self.cols());
        Some((0..usize::from(self.rows()) * usize::from(cols)).map(move |_| {
            let node = self.frontier.node(self.table.index(cell));
            cell = if cell.col + 1 < cols {
                Direction::East.step(cell)
            } else {
                Cell::new(cell.row + 1, 0)
            };
            node.map_or(f64::INFINITY, |node| length_of_moves(cost::moves(node.cost)))
        }))
    }
}

impl Search for Map<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        if budget == 0 {
            return Ok(Outcome::Paused);
        }
        let Self { table, frontier, .. } = self;
        let mut left = budget;
        self.outcome = match &mut self.task {
            Task::None => return Err(ErrorKind::OutOfOrder),
            _ if self.outcome != Outcome::Paused => Outcome::Exhausted,
            Task::FourWay => {
                let outcome = self.four_way.run(&self.tiles.view(), budget)?;
                left -= (self.four_way.stats().steps - self.stats.steps) as u32;
                outcome
            }
            Task::EightWay(search) => match search.run(table, frontier, &mut left)? {
                false => Outcome::Paused,
                true if search.has_path() => Outcome::Solution,
                true => Outcome::Exhausted,
            },
            Task::Field(moves) => match field::run(table, frontier, *moves, &mut left)? {
                false => Outcome::Paused,
                true => Outcome::Solution,
            },
        };
        self.stats.steps += u64::from(budget - left);
        self.stats.solutions += u64::from(self.outcome == Outcome::Solution);
        Ok(self.outcome)
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}

/// The cells of a path from either search.
enum Path<F, E> {
    FourWay(F),
    EightWay(E),
}

impl<F: Iterator<Item = Cell>, E: Iterator<Item = Cell>> Iterator for Path<F, E> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        match self {
            Self::FourWay(cells) => cells.next(),
            Self::EightWay(cells) => cells.next(),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match self {
            Self::FourWay(cells) => cells.size_hint(),
            Self::EightWay(cells) => cells.size_hint(),
        }
    }
}

impl<F: ExactSizeIterator<Item = Cell>, E: ExactSizeIterator<Item = Cell>> ExactSizeIterator
    for Path<F, E>
{
}
