//! Rows of 0 and 1, with any usual separator or with none.

use super::blocks::{Rows, Symbol};
use super::{MazeFile, SAMPLE, characters, drawing, has_word, stray};
use anyhow::Result;
use tryback::maze::Layout;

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
    let is_bit = |field: &str| matches!(field, "0" | "1");
    line.split(move |c: char| separator.map_or(c.is_whitespace(), |separator| c == separator))
        .map(move |field| if is_bit(field) { field } else { field.trim_matches(is_padding) })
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

pub fn read<'a>(lines: impl Iterator<Item = &'a str>) -> Result<MazeFile> {
    let rows = rows(lines)?;
    rows.ensure_one_maze()?;
    finish(rows)
}

fn finish(rows: Rows) -> Result<MazeFile> {
    let (maze, marks) = rows.finish(Layout::Blocks)?;
    Ok(MazeFile { is_numeric: true, ..maze.with_marks(marks) })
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

/// Adds a row such as `101`, `1,0,1` or `1, 0, 1` in bulk, and tells whether the line was one.
fn push_bits(rows: &mut Rows, line: &str) -> bool {
    let bit = |byte| byte ^ b'0';
    let is_separator = |mark: u8| mark == b' ' || SEPARATORS.contains(&mark.into());
    match *line.as_bytes() {
        [_, mark, b' ', ..] if is_separator(mark) => rows.push_plain::<3>(line, &[mark, b' '], bit),
        [_, mark, ..] if is_separator(mark) => rows.push_plain::<2>(line, &[mark], bit),
        _ => rows.push_plain::<1>(line, &[], bit),
    }
}

/// The table below a `line` that gives its side, or its rows and columns, as in programming contests.
pub fn under_its_size(line: &str, below: &str) -> Option<MazeFile> {
    let sides: Vec<u16> = fields(line).map(|side| side.parse().ok()).collect::<Option<_>>()?;
    let (&[height @ (2..), width] | &[height @ width @ (2..)]) = &sides[..] else { return None };
    let maze = rows(below.lines()).and_then(finish).ok();
    maze.filter(|maze| (maze.rows, maze.cols) == (height, width))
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
        _ => drawing::symbol(text).or_else(|| truth(text)).or_else(|| number(text)),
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
