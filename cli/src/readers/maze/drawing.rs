//! Mazes drawn with one character a cell: `#` drawings, and the maps of the Moving AI benchmarks.

use super::blocks::{Rows, Symbol, has_word};
use super::misread::{characters, end_of, misread, stray, too_many};
use super::{file::MazeFile, table};
use anyhow::Result;
use tryback::maze::{Grid, Layout};

/// Whether a line is a row of a drawing, perhaps a faulty one, and not a title or a comment.
pub fn begins(line: &str) -> bool {
    let sample = || characters(line.trim()).filter(|&c| c != " ");
    let known = sample().filter(|&c| c == "*" || Symbol::drawn(c).is_some()).count();
    let is_table = line.trim().contains([',', ';', '\t', '|', '0', '1']);
    let mostly_known = known > 0 && 2 * known >= sample().count() && !has_word(line);
    // Such as `S.XXX`, whose walls are in a letter that we do not know.
    let mut strangers = sample().filter(|c| Symbol::drawn(c).is_none());
    let letter = strangers.next().filter(|c| c.starts_with(|c: char| c.is_ascii_alphabetic()));
    let one_stranger = letter.is_some_and(|letter| strangers.all(|c| c == letter));
    !is_table && (mostly_known || one_stranger && sample().count() >= 3)
}

/// If the drawing `has_route`, a `*` is an open cell.
pub fn read<'a>(
    lines: impl DoubleEndedIterator<Item = &'a str> + Clone,
    has_route: bool,
) -> Result<MazeFile> {
    let drawn = || lines.clone().filter(|line| !line.trim().is_empty());
    if let Some(line) = drawn().nth(Grid::MAX_SIDE as usize) {
        return Err(too_many(line, "rows"));
    }
    let dotted = drawn().any(|line| line.contains('.'));
    let is_spaced =
        |line: &str| line.trim().chars().enumerate().all(|(col, c)| (c == ' ') == (col % 2 == 1));
    if drawn().all(is_spaced) && (dotted || drawn().nth(1).is_some()) {
        return table::read(lines, 1);
    }

    // Spaces around a drawing are a margin if it has dots for its open cells, or an outer wall.
    let walled =
        |line: &str| line.trim().starts_with(['#', '█']) && line.trim().ends_with(['#', '█']);
    let has_margin = dotted || drawn().take(1).chain(drawn().next_back()).all(walled);
    let indent = |line: &str| line.bytes().take_while(|b| b" \t".contains(b)).count();
    let left = drawn().map(indent).min().filter(|_| has_margin).unwrap_or(0);
    let width = |line: &str| if has_margin { line.trim_end() } else { line }.chars().count();
    let right = drawn().map(width).max().unwrap_or(0);

    let mut rows = Rows::default();
    let symbol = |text: &str| Symbol::drawn(if has_route && text == "*" { "." } else { text });
    let bit = |byte| 2 - 2 * u8::from(byte == b'#') - u8::from(byte == b'.' || byte == b' ');
    for line in lines.clone() {
        if line.trim().is_empty() && (has_margin || line.len() < right) {
            rows.pass();
        } else if left > 0 || !rows.push_plain::<1>(line, &[], bit) {
            let cells = characters(line).take(right).skip(left);
            rows.push(line, cells, symbol, "a cell (# is blocked, . or a space is open)")?;
        }
    }
    rows.ensure_one_maze()?;
    if !has_margin && drawn().any(|line| line.contains(' ')) {
        rows.ensure_no_trimmed_row()?;
    }
    let (maze, marks) = rows.finish(Layout::Blocks)?;
    Ok(maze.with_gaps_and_marks(marks))
}

pub fn begins_moving_ai(line: &str) -> bool {
    let mut words = line.split_whitespace();
    ["type", "octile"].iter().all(|word| words.next().is_some_and(|w| w.eq_ignore_ascii_case(word)))
}

pub fn moving_ai(text: &str) -> Result<MazeFile> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).skip(1);
    let (mut height, mut width) = (None, None);
    let (height, width) = loop {
        let line = lines.next().unwrap_or(end_of(text));
        let (name, value) = line.split_once(char::is_whitespace).unwrap_or((line, end_of(line)));
        let side = match (name.to_ascii_lowercase().as_str(), height.zip(width)) {
            ("height", _) => &mut height,
            ("width", _) => &mut width,
            ("map", Some(size)) => break size,
            (_, Some(_)) => return Err(stray(line, "the word \"map\"")),
            (_, None) => return Err(stray(line, "the height or the width")),
        };
        let number = value.trim().parse::<u16>().ok().filter(|&side| side > 0);
        let wanted = format!("a size from 1 to {}", Grid::MAX_SIDE);
        *side = Some(usize::from(number.ok_or_else(|| stray(value.trim(), &wanted))?));
    };

    // Here G is ground and S is swamp. Trees, water and the outside cannot be entered.
    let terrain = |text: &str| match text.as_bytes()[0].to_ascii_uppercase() {
        b'.' | b'G' | b'S' => Some(Symbol::OPEN),
        b'@' | b'O' | b'T' | b'W' => Some(Symbol::BLOCKED),
        _ => None,
    };
    let common = |byte| 2 - 2 * u8::from(byte == b'@' || byte == b'T') - u8::from(byte == b'.');
    let mut rows = Rows::of_width(width);
    for line in lines {
        if rows.count() == height {
            return Err(misread(line, format!("there are more rows than the height of {height}")));
        }
        if !rows.push_plain::<1>(line, &[], common) {
            rows.push(line, characters(line), terrain, "terrain (one of .GS@OTW)")?;
        }
    }
    if rows.count() < height {
        let cause = format!("the map ends after {} of its {height} rows", rows.count());
        return Err(misread(end_of(text.trim_end()), cause));
    }
    Ok(MazeFile { is_octile: true, ..rows.finish(Layout::Blocks)?.0 })
}
