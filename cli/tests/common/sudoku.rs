//! Sample Sudokus, the ways to write them, and the reader.

use std::io::{self, Cursor, Read};
use tryback::Random;
use tryback::sudoku::{Shape, symbol};
use tryback_cli::readers::sudoku::{Puzzles, Reader};

pub type Grid = Vec<u8>;
pub type Entry = (u64, Result<Grid, String>);
pub const SIDES: [usize; 5] = [4, 6, 9, 12, 16];

/// The puzzles and the warnings of a source.
pub fn try_read(
    source: impl Read + Send + 'static,
    live: bool,
) -> anyhow::Result<(Vec<Entry>, Vec<String>)> {
    let (mut reader, mut puzzles) = (Reader::new(source, live), Puzzles::default());
    while reader.read(&mut puzzles, 7)? {}
    let owned = puzzles.iter().map(|it| (it.line, it.cells.map(Vec::from).map_err(String::from)));
    Ok((owned.collect(), reader.take_warnings()))
}

pub fn read(text: impl AsRef<[u8]>) -> Vec<Entry> {
    try_read(Cursor::new(text.as_ref().to_vec()), false).unwrap().0
}

/// Reads from a pipe that pauses after every `most` bytes.
pub fn read_slowly(text: impl AsRef<[u8]>, most: usize) -> Vec<Entry> {
    try_read(Trickle(Cursor::new(text.as_ref().to_vec()), most), true).unwrap().0
}

struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

/// Each grid that was read, or `None` for a puzzle that the command would refuse.
pub fn grids(text: impl AsRef<[u8]>) -> Vec<Option<Grid>> {
    let sound = |grid: &Grid| Shape::of_cells(grid.len()).unwrap().check(grid).is_ok();
    read(text).into_iter().map(|(_, puzzle)| puzzle.ok().filter(sound)).collect()
}

pub fn all(grids: &[Grid]) -> Vec<Option<Grid>> {
    grids.iter().cloned().map(Some).collect()
}

/// Grids with no clash, in which every row has a clue and a blank.
pub fn samples(side: usize, count: usize) -> Vec<Grid> {
    let (shape, mut random) = (Shape::of_cells(side * side).unwrap(), Random::new(side as u64));
    let sample = |_| {
        let mut digits: Vec<u8> = (1..=side as u8).collect();
        random.shuffle(&mut digits);
        let row = |row: usize| {
            let shift = row % shape.box_rows() * shape.box_cols() + row / shape.box_rows();
            let mut shown: Vec<bool> = (0..side).map(|col| col < side / 2).collect();
            random.shuffle(&mut shown);
            Vec::from_iter((0..side).map(|col| digits[(shift + col) % side] * u8::from(shown[col])))
        };
        (0..side).flat_map(row).collect()
    };
    (0..count).map(sample).collect()
}

pub fn one_line(grid: &[u8]) -> String {
    grid.iter().map(|&digit| symbol(digit)).collect()
}

/// The rows of a grid, with its digits as numbers wherever the cells stand apart.
pub fn rows(grid: &[u8], blank: &str, between: &str) -> Vec<String> {
    let cell = |&digit: &u8| match digit {
        0 => blank.to_string(),
        _ if between.is_empty() => symbol(digit).to_string(),
        _ => digit.to_string(),
    };
    let row = |row: &[u8]| Vec::from_iter(row.iter().map(cell)).join(between);
    grid.chunks(grid.len().isqrt()).map(row).collect()
}

pub fn framed(grid: &[u8], blank: char, (wall, rule): (&str, &str)) -> Vec<String> {
    let shape = Shape::of_cells(grid.len()).unwrap();
    let mut lines = vec![rule.to_string()];
    for band in grid.chunks(shape.side() * shape.box_rows()) {
        for row in band.chunks(shape.side()) {
            let cell = |&digit: &u8| format!("{} ", if digit == 0 { blank } else { symbol(digit) });
            let part = |part: &[u8]| format!("{wall} {}", String::from_iter(part.iter().map(cell)));
            lines.push(String::from_iter(row.chunks(shape.box_cols()).map(part)) + wall);
        }
        lines.push(rule.to_string());
    }
    lines
}

pub type Layout = Box<dyn Fn(&[u8]) -> Vec<String>>;

/// Ways of writing one grid on several lines.
pub fn layouts() -> Vec<Layout> {
    let each =
        |change: fn(String) -> String, blank: &'static str, between: &'static str| -> Layout {
            Box::new(move |grid| rows(grid, blank, between).into_iter().map(change).collect())
        };
    let mut layouts = vec![
        each(|row| row.to_lowercase(), ".", ""),
        each(|row| format!("  {row}  # a remark"), ".", " "),
        each(|row| format!("{row},"), "", ","),
        each(|row| format!("{row};;;;;;;"), "", ";"),
        each(|row| format!(",{row}"), "0", ","),
        each(|row| format!("\"{row}\""), "", "\";\""),
        each(|row| format!("[{row}],"), "0", ", "),
        each(|row| row.replace('1', "１"), "．", "\u{3000}"),
        each(|row| format!("| {row} |"), " ", " | "),
        Box::new(|grid| framed(grid, '.', ("|", "+-------+-------+"))),
        Box::new(|grid| framed(grid, '·', ("│", "├───────┼───────┤"))),
        Box::new(|grid| framed(grid, '0', ("|", ".-------.-------."))),
    ];
    for blank in [".", "0", "_", "-", "*", "x"] {
        layouts.extend(["", " ", ","].map(|between| each(|row| row, blank, between)));
    }
    layouts.extend([",", ";", "\t", ", "].map(|between| each(|row| row, "", between)));
    layouts
}

/// Ways of writing one grid on one line.
pub const LISTINGS: [fn(&[u8]) -> String; 8] = [
    one_line,
    |grid| one_line(grid).replace('.', "0"),
    |grid| format!("{}  2.3", one_line(grid)),
    |grid| format!("17;\"{}\";easy;", one_line(grid)),
    |grid| format!("  <game data='{}' />", one_line(grid)),
    |grid| {
        format!(
            "{{\"id\":\"3f2504e0-4f89-41d3-9a0c-0305e82c3301\",\"puzzle\":\"{}\"}}",
            one_line(grid)
        )
    },
    |grid| rows(grid, ".", "").join("/"),
    |grid| format!("board = [[{}]]", rows(grid, "0", ",").join("], [")),
];
