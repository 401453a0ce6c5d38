//! Draws a maze and its route, as a picture or as text that the maze reader accepts.

use crate::output::Output;
use crate::picture::{END, Picture, START};
use crate::readers::maze::MazeFile;
use anyhow::Result;
use std::fmt::Write;
use std::path::Path;
use tryback::Cell;
use tryback::maze::Direction::{self, East, North, South, West};
use tryback::maze::{Grid, Layout};

/// A maze as text, on which one route after another can be drawn.
pub struct Drawing {
    text: Vec<u8>,
    /// Where cell (0,0) is in the text, and how far on the next row and the next column are.
    origin: usize,
    down: usize,
    across: usize,
}

impl Drawing {
    pub fn new(maze: &MazeFile) -> Self {
        let grid = maze.grid();
        let mut drawing = match grid.layout() {
            Layout::Blocks | Layout::Occupancy => Self::of_blocks(grid),
            Layout::Walls => Self::of_walls(grid),
        };
        let goals = maze.goals.iter().map(|&goal| (goal, b'G'));
        for (cell, mark) in goals.chain([(maze.start, b'S')]) {
            if grid.is_open(cell) {
                let place = drawing.place(cell);
                drawing.text[place] = mark;
            }
        }
        drawing
    }

    fn of_blocks(grid: Grid) -> Self {
        let cols = usize::from(grid.cols());
        let mut text = Vec::with_capacity(grid.cells().len() + usize::from(grid.rows()));
        let open = u8::from(grid.layout() == Layout::Blocks);
        for row in grid.cells().chunks(cols) {
            text.extend(row.iter().map(|&value| if value == open { b'.' } else { b'#' }));
            text.push(b'\n');
        }
        Self { text, origin: 0, down: cols + 1, across: 1 }
    }

    fn of_walls(grid: Grid) -> Self {
        let mut text = Vec::new();
        for row in 0..=grid.rows() {
            let cells = (0..grid.cols()).map(|col| Cell::new(row, col));
            for cell in cells.clone() {
                text.extend(if has_wall(grid, cell, North) { b"+---" } else { b"+   " });
            }
            text.extend(b"+\n");
            if row < grid.rows() {
                for cell in cells {
                    text.push(if has_wall(grid, cell, West) { b'|' } else { b' ' });
                    text.extend(if grid.is_open(cell) { b"   " } else { b"###" });
                }
                text.extend(b"|\n");
            }
        }
        let line = 4 * usize::from(grid.cols()) + 2;
        Self { text, origin: line + 2, down: 2 * line, across: 4 }
    }

    fn place(&self, cell: Cell) -> usize {
        self.origin + usize::from(cell.row) * self.down + usize::from(cell.col) * self.across
    }

    /// Prints the maze with a `*` on each cell of the route, and on each gap in a wall that it passes.
    pub fn print(&self, route: &[Cell], out: &mut Output) {
        let mut text = self.text.clone();
        for pair in route.windows(2) {
            let (from, to) = (self.place(pair[0]), self.place(pair[1]));
            for place in [if self.across > 1 { from.midpoint(to) } else { from }, to] {
                // A diagonal move passes a post, which stays.
                if matches!(text[place], b' ' | b'.') {
                    text[place] = b'*';
                }
            }
        }
        out.text(text);
    }
}

fn has_wall(grid: Grid, cell: Cell, side: Direction) -> bool {
    grid.passage(cell, side).is_none()
}

/// Saves the maze, its start, its goals and the route, which may be empty.
pub fn svg(maze: &MazeFile, route: &[Cell], path: &Path) -> Result<()> {
    let mut picture = picture(maze)?;
    picture.route(route, 0.25);
    picture.save(path)
}

/// The maze, its start and its goals, with no route.
pub fn picture(maze: &MazeFile) -> Result<Picture> {
    let grid = maze.grid();
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut picture = Picture::new(rows.into(), cols.into())?;
    let (mut blocks, mut walls) = (String::new(), format!("M0 0h{cols}v{rows}H0z"));
    for row in 0..rows {
        // A stroke one cell wide covers a run of blocked cells, and its square caps the two ends.
        for (col, len) in runs(cols, |col| !grid.is_open(Cell::new(row, col))) {
            write!(blocks, "M{col}.5 {row}.5h{}", len - 1)?;
        }
    }
    if grid.layout() == Layout::Walls {
        for row in 1..rows {
            for (col, len) in runs(cols, |col| has_wall(grid, Cell::new(row - 1, col), South)) {
                write!(walls, "M{col} {row}h{len}")?;
            }
        }
        for col in 1..cols {
            for (row, len) in runs(rows, |row| has_wall(grid, Cell::new(row, col - 1), East)) {
                write!(walls, "M{col} {row}v{len}")?;
            }
        }
        picture.lines(walls, 0.12);
    }
    if !blocks.is_empty() {
        picture.lines(blocks, 1.0);
    }
    maze.goals.iter().for_each(|&goal| picture.dot(goal, END));
    picture.dot(maze.start, START);
    Ok(picture)
}

/// The first place and the length of each run of places below `end` where `holds`.
fn runs(end: u16, holds: impl Fn(u16) -> bool) -> impl Iterator<Item = (u16, u16)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let first = (next..end).find(|&place| holds(place))?;
        next = (first..end).find(|&place| !holds(place)).unwrap_or(end);
        Some((first, next - first))
    })
}
