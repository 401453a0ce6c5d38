//! The micromouse formats that list each cell's walls. Both count `(x, y)` from the bottom left.

use super::misread::{end_of, misread, stray};
use super::{file::MazeFile, table};
use anyhow::{Result, bail};
use tryback::maze::{Direction, Layout};

/// Reads a binary `.maz` file, if this is one: a byte of walls a cell, column by column.
pub fn binary(bytes: &[u8]) -> Option<Result<MazeFile>> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    if bytes.iter().any(|&walls| walls > 15) || bytes.trim_ascii().is_empty() {
        return None;
    }
    let cells = (0..side).rev().flat_map(|y| (0..side).map(move |x| bytes[x * side + y]));
    Some(MazeFile::new(side, side, Layout::Walls, cells.collect()).map(MazeFile::with_contest_ends))
}

/// Reads a `.num` file, if this is one: a line of `X Y N E S W` a cell.
///
/// The smallest ones hold only 0 and 1, and so are also grids of six columns. They are told apart by
/// naming each cell once and having the whole outer wall.
pub fn numbers(text: &str) -> Option<Result<MazeFile>> {
    let lines = || text.lines().map(table::bare).filter(|line| !line.is_empty());
    Entry::read(lines().next()?).ok()?;
    let beyond_grids = |line: &&str| Entry::read(line).is_ok_and(|entry| entry.x.max(entry.y) > 1);
    if lines().take(64).filter(beyond_grids).count() > 1 {
        return Some(assemble(lines()));
    }
    let maze = lines().nth(4).is_none().then(|| assemble(lines()).ok())??;
    let enclosed = lines().flat_map(Entry::read).all(|Entry { x, y, walls }| {
        let on_edge =
            [y + 1 == usize::from(maze.rows), x + 1 == usize::from(maze.cols), y == 0, x == 0];
        Direction::ALL.iter().zip(on_edge).all(|(side, edge)| !edge || walls & side.bit() != 0)
    });
    enclosed.then_some(Ok(maze))
}

fn assemble<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Result<MazeFile> {
    const UNLISTED: u8 = u8::MAX;
    let (mut rows, mut cols, mut listed) = (0, 0, 0);
    for line in lines.clone() {
        let Entry { x, y, .. } = Entry::read(line)?;
        (rows, cols, listed) = (rows.max(y + 1), cols.max(x + 1), listed + 1);
    }
    if rows * cols > 2 * listed {
        bail!("the file lists {listed} cells, but they span a maze {cols} wide and {rows} high");
    }
    let mut cells = vec![UNLISTED; rows * cols];
    for line in lines {
        let Entry { x, y, walls } = Entry::read(line)?;
        if std::mem::replace(&mut cells[(rows - 1 - y) * cols + x], walls) != UNLISTED {
            return Err(misread(line, format!("the cell at x {x}, y {y} is listed twice")));
        }
    }
    if let Some(gap) = cells.iter().position(|&walls| walls == UNLISTED) {
        bail!("no line lists the cell at x {}, y {}", gap % cols, rows - 1 - gap / cols);
    }
    Ok(MazeFile::new(rows, cols, Layout::Walls, cells)?.with_contest_ends())
}

/// One line of a `.num` file.
struct Entry {
    x: usize,
    y: usize,
    walls: u8,
}

impl Entry {
    fn read(line: &str) -> Result<Self> {
        let mut fields = table::fields(line);
        let mut number = |most: u16, wanted| {
            let text = fields.next().unwrap_or(end_of(line));
            text.parse().ok().filter(|&n: &u16| n <= most).ok_or_else(|| stray(text, wanted))
        };
        let x = number(u16::MAX - 1, "an x from 0 to 65534")?.into();
        let y = number(u16::MAX - 1, "a y from 0 to 65534")?.into();
        let mut walls = 0;
        for side in Direction::ALL {
            walls |= number(1, "a wall (0 or 1)")? as u8 * side.bit();
        }
        match fields.next() {
            Some(extra) => Err(stray(extra, "the end of the line")),
            None => Ok(Self { x, y, walls }),
        }
    }
}
