//! Rows of 0 and 1, with any usual separator or with none.

use super::file::MazeFile;
use super::misread::{characters, stray};
use super::rows::{Rows, drawn};
use crate::readers::fields;
use anyhow::{Result, ensure};
use tryback::maze::Layout;

/// The bytes that are enough to tell what kind of line they begin.
pub const SAMPLE: usize = 4096;
/// A line is cut at the first of these that it holds, or else at its spaces.
const SEPARATORS: [char; 4] = [';', ',', '|', '\t'];

fn is_edging(c: char) -> bool {
    c.is_whitespace() || c == '"' || c == '\'' || SEPARATORS.contains(&c)
}

/// A line without the separators, quotes and spaces at its ends.
pub fn bare(line: &str) -> &str {
    line.trim_matches(is_edging)
}

fn separator(line: &str) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| line.contains(separator))
}

/// The fields of a line, without their quotes.
pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    let line = bare(line);
    let separator = separator(line);
    fields::split(line, separator.unwrap_or(' '))
        .map(|field| field.trim_matches(is_edging))
        .filter(move |field| separator.is_some() || !field.is_empty())
}

/// Whether a first row is that of a table, and not of a drawing.
pub fn begins(line: &str) -> bool {
    line.trim().contains(SEPARATORS)
        || line.contains(char::is_numeric)
        || fields(line).any(|it| it.len() > 3 && symbol(it).is_some())
}

/// Reads rows in which `open` is the value of an open cell.
pub fn read(lines: &[&str], open: u8) -> Result<MazeFile> {
    let (mut rows, mut first) = (Rows::default(), None);
    for &whole in lines {
        let (line, wanted) = (bare(whole), "a cell (1 is open, 0 is blocked)");
        if is_rule(line) {
            rows.gap += 1;
            continue;
        }
        // Empty columns beside a table are a margin only if every row has them.
        let this = (margin(whole), whole);
        let first = *first.get_or_insert(this);
        ensure!(this.0 == first.0, stray(&this.max(first).1[..0], wanted));
        if push_bits(&mut rows, line) {
        } else if is_packed(line) {
            rows.push(line, characters(line), symbol, wanted)?;
        } else {
            rows.push(line, fields(line), symbol, wanted)?;
        }
    }
    rows.ensure_one_maze()?;
    let is_numeric = lines.iter().any(|line| line.contains(['0', '1', 'T', 't', 'F', 'f']));
    let (maze, marks) = rows.finish(Layout::Blocks)?;
    let mut maze = MazeFile { is_numeric, ..maze };
    if open == 1 {
        return maze.with_ends(marks);
    }
    maze.cells.iter_mut().for_each(|cell| *cell ^= 1);
    for mark in marks.start.iter().chain(&marks.goals) {
        maze.cells[usize::from(mark.row) * usize::from(maze.cols) + usize::from(mark.col)] = 1;
    }
    maze.with_gaps_and_marks(marks)
}

/// Adds a row such as `101`, `1,0,1` or `1, 0, 1` in bulk, and returns whether the line was one.
fn push_bits<'a>(rows: &mut Rows<'a>, line: &'a str) -> bool {
    let bit = |byte| byte ^ b'0';
    let is_separator = |mark: u8| mark == b' ' || SEPARATORS.contains(&mark.into());
    match *line.as_bytes() {
        [_, mark, b' ', ..] if is_separator(mark) => rows.push_plain::<3>(line, &[mark, b' '], bit),
        [_, mark, ..] if is_separator(mark) => rows.push_plain::<2>(line, &[mark], bit),
        _ => rows.push_plain::<1>(line, &[], bit),
    }
}

/// The table below a `line` that numbers its columns, as pandas writes it, or that states its side or
/// its rows and columns, as in programming contests.
pub fn under_header(line: &str, below: &[&str], open: u8) -> Option<Result<MazeFile>> {
    // The line may have been cut short in its last number.
    let numbers = || fields(line).take(SAMPLE / 8);
    let mut rows = Vec::from_iter(below.iter().copied().filter(|line| !is_rule(bare(line))));
    let are_names = fields::are_column_numbers(numbers());
    // With an index, the header begins with an empty field, and each row with its number.
    let is_indexed = |(at, row): (usize, &&str)| fields(row).next() == Some(&at.to_string());
    if margin(line) > 0
        && (are_names || numbers().eq(["0", "1"]))
        && rows.iter().enumerate().all(is_indexed)
    {
        rows.iter_mut().for_each(|row| *row = bare(row).trim_start_matches(char::is_numeric));
        return Some(read(&rows, open));
    } else if are_names && numbers().count() == fields(rows.first()?).take(SAMPLE / 8).count() {
        return Some(read(below, open));
    }
    let sides: Vec<u16> = numbers().map(|side| side.parse().ok()).collect::<Option<_>>()?;
    let (&[height @ (2..), width] | &[height @ width @ (2..)]) = &sides[..] else { return None };
    read(&rows, open).ok().filter(|maze| (maze.rows, maze.cols) == (height, width)).map(Ok)
}

/// How many empty fields a line begins with.
fn margin(line: &str) -> usize {
    let before = line.split(|c| !is_edging(c)).next().unwrap_or_default();
    separator(before).map_or(0, |own| before.matches(separator(bare(line)).unwrap_or(own)).count())
}

/// Whether a bare line has one cell for each character, with no separators.
fn is_packed(line: &str) -> bool {
    let line = &line[..line.floor_char_boundary(SAMPLE)];
    fields(line).nth(1).is_none() && symbol(line).is_none()
}

/// Whether a line is empty, or the rule under the first row of a Markdown table.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-:| ".contains(c))
}

/// A cell of a table. `01` is not a number: it may be two cells that lack a separator.
pub fn symbol(text: &str) -> Option<u8> {
    let is = |word| text.eq_ignore_ascii_case(word);
    let float = || text.contains(['.', ',', '+']).then(|| text.replace(',', ".").parse().ok())?;
    match text {
        _ if is("0") || is("false") || float() == Some(0.0) => Some(0),
        _ if is("1") || is("true") || float() == Some(1.0) => Some(1),
        _ => drawn(text),
    }
}
