//! Rows of 0 and 1, with any usual separator or with none.

use super::blocks::{Rows, Symbol, has_word};
use super::file::MazeFile;
use super::misread::{characters, stray};
use crate::readers::fields;
use anyhow::Result;
use tryback::maze::Layout;

/// The bytes that are enough to tell what kind of line they begin.
pub const SAMPLE: usize = 4096;
/// A line is cut at the first of these that it holds, or else at its spaces.
const SEPARATORS: [char; 4] = [';', ',', '|', '\t'];

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '"' || c == '\''
}

fn is_edging(c: char) -> bool {
    is_padding(c) || SEPARATORS.contains(&c)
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
        .map(|field| field.trim_matches(is_padding))
        .filter(move |field| separator.is_some() || !field.is_empty())
}

/// Whether a line is a row, perhaps a faulty one, and not a title or a line of column names. To take
/// a faulty row for a title would silently change the maze, so a line in doubt is a row.
pub fn begins(line: &str) -> bool {
    let sample: Vec<_> = match bare(line) {
        line if is_packed(line) => characters(line).collect(),
        line => fields(line).collect(),
    };
    let cells = sample.iter().filter(|text| symbol(text).is_some()).count();
    let is_date = line.matches(['-', '/']).count() == 2 && !line.contains(SEPARATORS);
    let has_a_bit = sample.iter().any(|&text| text == "0" || text == "1");
    let all_numbers = !sample.is_empty() && sample.iter().all(|text| text.parse::<f64>().is_ok());
    2 * cells > sample.len() || (has_a_bit || all_numbers) && !has_word(line) && !is_date
}

/// Reads rows in which `open` is the value of an open cell.
pub fn read<'a>(lines: impl Iterator<Item = &'a str> + Clone, open: u8) -> Result<MazeFile> {
    let rows = rows(lines.clone())?;
    rows.ensure_one_maze()?;
    finish(rows, lines, open)
}

fn finish<'a>(rows: Rows, mut lines: impl Iterator<Item = &'a str>, open: u8) -> Result<MazeFile> {
    let (mut maze, marks) = rows.finish(Layout::Blocks)?;
    maze.is_numeric = lines.any(|line| line.contains(['0', '1', 'T', 't', 'F', 'f']));
    if open == 1 {
        return Ok(maze.with_marks(marks));
    }
    maze.cells.iter_mut().for_each(|cell| *cell ^= 1);
    for mark in marks.start.iter().chain(&marks.goals) {
        maze.cells[usize::from(mark.row) * usize::from(maze.cols) + usize::from(mark.col)] = 1;
    }
    Ok(maze.with_gaps_and_marks(marks))
}

fn rows<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Rows> {
    let (mut rows, mut first) = (Rows::default(), None);
    for whole in lines {
        let (line, wanted) = (bare(whole), "a cell (1 is open, 0 is blocked)");
        if is_rule(line) {
            rows.pass();
            continue;
        }
        // Empty columns beside a table are a margin only if every row has them.
        let this = (margin(whole), whole);
        let first = *first.get_or_insert(this);
        if this.0 != first.0 {
            return Err(stray(&this.max(first).1[..0], wanted));
        }
        if push_bits(&mut rows, line) {
        } else if is_packed(line) {
            rows.push(line, characters(line), symbol, wanted)?;
        } else {
            rows.push(line, fields(line), symbol, wanted)?;
        }
    }
    Ok(rows)
}

/// Adds a row such as `101`, `1,0,1` or `1, 0, 1` in bulk, and returns whether the line was one.
fn push_bits(rows: &mut Rows, line: &str) -> bool {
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
pub fn under_header(line: &str, below: &str, open: u8) -> Option<Result<MazeFile>> {
    // The line may have been cut short in its last number.
    let numbers = || fields(line).take(SAMPLE / 8);
    let rows_below = || below.lines().map(bare).filter(|line| !is_rule(line));
    let (width, cols) = (numbers().count(), fields(rows_below().next()?).take(SAMPLE / 8).count());
    let is_header = width > 2 && fields::are_column_numbers(numbers());
    // With an index, the header begins with an empty field, and each row with its number.
    if margin(line) > 0 && (is_header || numbers().eq(["0", "1"])) {
        let index = || rows_below().filter_map(|row| fields(row).next());
        if cols >= width && (fields::are_column_numbers(index()) || index().eq(["0", "1"])) {
            return Some(read(
                rows_below().map(|row| row.trim_start_matches(char::is_numeric)),
                open,
            ));
        }
    }
    if is_header && cols == width {
        return Some(read(below.lines(), open));
    }
    let sides: Vec<u16> = fields(line).map(|side| side.parse().ok()).collect::<Option<_>>()?;
    let (&[height @ (2..), width] | &[height @ width @ (2..)]) = &sides[..] else { return None };
    let maze = rows(below.lines()).and_then(|rows| finish(rows, below.lines(), open)).ok();
    maze.filter(|maze| (maze.rows, maze.cols) == (height, width)).map(Ok)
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

#[inline]
fn symbol(text: &str) -> Option<Symbol> {
    match text {
        "0" => Some(Symbol::BLOCKED),
        "1" => Some(Symbol::OPEN),
        _ => Symbol::drawn(text).or_else(|| truth(text)).or_else(|| number(text)),
    }
}

fn truth(text: &str) -> Option<Symbol> {
    let byte = ["false", "true"].iter().position(|word| text.eq_ignore_ascii_case(word))?;
    Some(Symbol::Byte(byte as u8))
}

/// 0 or 1 as a program writes a float. `01` is not one: it may be two cells that lack a separator.
fn number(text: &str) -> Option<Symbol> {
    let value: f64 =
        text.contains(['.', ',', '+']).then(|| text.replace(',', ".").parse().ok())??;
    (value == 0.0 || value == 1.0).then_some(Symbol::Byte(value as u8))
}
