//! The micromouse formats that list each cell's walls. Both count `(x, y)` from the bottom left.

use super::misread::{misread, stray};
use super::{file::MazeFile, table};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use tryback::maze::Layout;

/// Reads a binary `.maz` file, if this is one: a byte of walls a cell, column by column.
pub fn binary(bytes: &[u8]) -> Option<Result<MazeFile>> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    if bytes.iter().any(|&walls| walls > 15) || bytes.trim_ascii().is_empty() {
        return None;
    }
    let cells = (0..side).rev().flat_map(|y| (0..side).map(move |x| bytes[x * side + y]));
    Some(MazeFile::new(side, side, Layout::Walls, cells.collect()).map(MazeFile::with_contest_ends))
}

/// Reads a `.num` file, if this is one: a line of `X Y N E S W` a cell. It is told from a table of six
/// columns by its coordinates above 1 or, if the maze is too small for those, by its outer wall.
pub fn numbers(text: &str) -> Option<Result<MazeFile>> {
    let lines = text.lines().map(table::bare).filter(|line| !line.is_empty());
    let first = lines.clone().take(64).map_while(|line| entry(line).ok());
    if first.filter(|&(x, y, _)| x.max(y) > 1).count() > 1 {
        return Some(assemble(lines));
    }
    let maze = lines.clone().nth(4).is_none().then(|| assemble(lines.clone()).ok())??;
    let (rows, cols) = (usize::from(maze.rows), usize::from(maze.cols));
    let edges = |x, y| [y + 1 == rows, x + 1 == cols, y == 0, x == 0].map(u8::from);
    let outer = |x, y| edges(x, y).iter().rfold(0, |sum, edge| sum << 1 | edge);
    lines.flat_map(entry).all(|(x, y, walls)| outer(x, y) & !walls == 0).then_some(Ok(maze))
}

fn assemble<'a>(lines: impl Iterator<Item = &'a str>) -> Result<MazeFile> {
    let (mut walls, mut rows, mut cols) = (BTreeMap::new(), 0, 0);
    for line in lines {
        let (x, y, sum) = entry(line)?;
        (rows, cols) = (rows.max(y + 1), cols.max(x + 1));
        let is_new = walls.insert((x, y), sum).is_none();
        ensure!(is_new, misread(line, format!("the cell at x {x}, y {y} is listed twice")));
    }
    let cells = (0..rows).rev().flat_map(|y| (0..cols).map(move |x| (x, y))).map(|(x, y)| {
        let sum = walls.get(&(x, y)).copied();
        sum.with_context(|| format!("no line lists the cell at x {x}, y {y}"))
    });
    Ok(MazeFile::new(rows, cols, Layout::Walls, cells.collect::<Result<_>>()?)?.with_contest_ends())
}

/// The x, the y and the sum of the walls on one line of a `.num` file.
fn entry(line: &str) -> Result<(usize, usize, u8)> {
    let numbers = table::fields(line).take(7).map(|field| field.parse::<u16>().ok());
    match numbers.collect::<Option<Vec<_>>>().as_deref() {
        Some(&[x, y, north @ ..2, east @ ..2, south @ ..2, west @ ..2]) => {
            Ok((x.into(), y.into(), (north | east << 1 | south << 2 | west << 3) as u8))
        }
        _ => Err(stray(line, "X Y N E S W, with 0 or 1 for each wall")),
    }
}
