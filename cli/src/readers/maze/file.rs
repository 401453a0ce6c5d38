//! A maze as a file describes it.

use super::ends::Ends;
use anyhow::{Result, bail};
use tryback::Cell;
use tryback::maze::{Grid, Layout};

/// A maze, with the start and the goals that its file marks or its format implies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeFile {
    pub(super) rows: u16,
    pub(super) cols: u16,
    pub(super) layout: Layout,
    pub(super) cells: Vec<u8>,
    /// Where a route begins.
    pub start: Cell,
    /// There is at least one.
    pub goals: Vec<Cell>,
    /// Whether the file is a Moving AI map of `type octile`, which is meant for eight moves.
    pub is_octile: bool,
    /// Whether the cells were written as 0 and 1, so that either could mean a wall.
    pub is_numeric: bool,
}

impl MazeFile {
    /// The maze from its top left corner to its bottom right.
    pub fn new(rows: usize, cols: usize, layout: Layout, cells: Vec<u8>) -> Result<Self> {
        let grid = Grid::new(rows.try_into()?, cols.try_into()?, layout, &cells)?;
        let (rows, cols) = (grid.rows(), grid.cols());
        let (start, goals) = (Cell::new(0, 0), vec![Cell::new(rows - 1, cols - 1)]);
        Ok(Self { rows, cols, layout, cells, start, goals, is_octile: false, is_numeric: false })
    }

    /// The maze as the core takes it. Each call checks every cell.
    pub fn grid(&self) -> Grid<'_> {
        Grid::new(self.rows.into(), self.cols.into(), self.layout, &self.cells)
            .expect("`new` has checked the grid")
    }

    /// Starts at the bottom left, with the middle one, two or four cells as goals, as contests do.
    pub(super) fn with_contest_ends(mut self) -> Self {
        let middle = |side: u16| (side - 1) / 2..=side / 2;
        let in_row = |row| middle(self.cols).map(move |col| Cell::new(row, col));
        self.goals = middle(self.rows).flat_map(in_row).collect();
        self.start = Cell::new(self.rows - 1, 0);
        self
    }

    /// Makes the gaps in the outer wall the start and the goal, if there are exactly two.
    pub(super) fn with_doors(mut self, doors: &[Cell]) -> Self {
        if let &[entrance, exit] = doors {
            (self.start, self.goals) = (entrance, vec![exit]);
        }
        self
    }

    /// Takes the ends that a maze of blocks does not mark from the gaps in its outer wall.
    pub(super) fn with_gaps_and_marks(mut self, marks: Ends) -> Result<Self> {
        let (grid, last) = (self.grid(), Cell::new(self.rows - 1, self.cols - 1));
        let edge_of = |row| {
            let stride = if row == 0 || row == last.row { 1 } else { last.col.max(1) };
            (0..=last.col).step_by(stride.into()).map(move |col| Cell::new(row, col))
        };
        let is_walled = !grid.is_open(Cell::new(0, 0)) && !grid.is_open(last);
        let edge = (0..=last.row).flat_map(edge_of).filter(|&cell| is_walled && grid.is_open(cell));
        let doors = Vec::from_iter(edge.take(3));
        let is_unmarked = |cell: &&Cell| marks.start != Some(**cell) && !marks.goals.contains(cell);
        match Vec::from_iter(doors.iter().filter(is_unmarked))[..] {
            [&door] if marks.start.is_some() => self.goals = vec![door],
            [&door] if !marks.goals.is_empty() => self.start = door,
            _ => self = self.with_doors(&doors),
        }
        self.with_ends(marks)
    }

    /// Puts the ends that the file marks or states in place of those that it implies.
    pub(super) fn with_ends(mut self, Ends { start, goals }: Ends) -> Result<Self> {
        let (rows, cols) = (self.rows, self.cols);
        if let Some(cell) = start.iter().chain(&goals).find(|it| it.row >= rows || it.col >= cols) {
            bail!("the stated end {cell} is outside a maze of {rows} by {cols}");
        }
        self.start = start.unwrap_or(self.start);
        self.goals = if goals.is_empty() { self.goals } else { goals };
        Ok(self)
    }
}
