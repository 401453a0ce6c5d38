//! Mazes drawn with one character a cell: `#` drawings, and the maps of the Moving AI benchmarks.

use super::misread::{characters, end_of, misread, stray};
use super::rows::{self, Rows};
use super::{file::MazeFile, table};
use anyhow::{Result, ensure};
use tryback::maze::{Grid, Layout};

/// If the drawing `has_route`, a `*` is an open cell.
pub fn read(lines: &[&str], has_route: bool) -> Result<MazeFile> {
    let drawn = || lines.iter().copied().filter(|line| !line.trim().is_empty());
    let dotted = drawn().any(|line| line.contains('.'));
    let is_spaced =
        |line: &str| line.trim().chars().enumerate().all(|(col, c)| (c == ' ') == (col % 2 == 1));
    if drawn().all(is_spaced) && (dotted || drawn().nth(1).is_some()) {
        return table::read(lines, 1);
    }

    // Spaces around a drawing are a margin if it has dots for its open cells, or an outer wall.
    let walled = |it: &str| it.trim().starts_with(['#', '█']) && it.trim().ends_with(['#', '█']);
    let has_margin = dotted || drawn().take(1).chain(drawn().next_back()).all(walled);
    let indent = |line: &str| line.bytes().take_while(|b| b" \t".contains(b)).count();
    let left = drawn().map(indent).min().filter(|_| has_margin).unwrap_or(0);
    let width = |line: &str| if has_margin { line.trim_end() } else { line }.chars().count();
    let right = drawn().map(width).max().unwrap_or(0);

    let mut rows = Rows::default();
    let symbol = |text: &str| rows::drawn(if has_route && text == "*" { "." } else { text });
    let bit = |byte| 2 - 2 * u8::from(byte == b'#') - u8::from(byte == b'.' || byte == b' ');
    for line in lines {
        if line.trim().is_empty() && (has_margin || line.len() < right) {
            rows.gap += 1;
        } else if left > 0 || !rows.push_plain::<1>(line, &[], bit) {
            let cells = characters(line).take(right).skip(left);
            rows.push(line, cells, symbol, "a cell (# is blocked, . or a space is open)")?;
        }
    }
    rows.ensure_one_maze()?;
    let has_gap = |&&(gap, _): &&(usize, &str)| gap > 0;
    let is_spaced = rows.lines.len() > 2 && rows.lines.iter().skip(1).all(|row| has_gap(&row));
    if let Some((_, line)) = rows.lines.iter().skip(1).find(has_gap)
        && !(has_margin || is_spaced)
    {
        let advice = "write them as dots, or delete it";
        let cause = format!("the blank line above may be a row of open cells; {advice}");
        return Err(misread(line, cause));
    }
    let (maze, marks) = rows.finish(Layout::Blocks)?;
    maze.with_gaps_and_marks(marks)
}

/// Reads the lines below `type octile`.
pub fn moving_ai(text: &str) -> Result<MazeFile> {
    let mut lines = text.lines().map(table::bare).filter(|line| !line.is_empty());
    let header = Vec::from_iter(lines.by_ref().take(3).map(str::to_lowercase));
    let side = |name| {
        let value = header.iter().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
        let wanted = format!("the {name}, as a size from 1 to {}", Grid::MAX_SIDE);
        value.map(|side: u16| usize::from(side)).ok_or_else(|| stray(&text[..0], &wanted))
    };
    let (height, mut rows) = (side("height")?, Rows::default());
    rows.cols = Some(side("width")?);
    // Here G is ground and S is swamp. Trees, water and the outside cannot be entered.
    let terrain = |text: &str| match text.as_bytes()[0].to_ascii_uppercase() {
        b'.' | b'G' | b'S' => Some(1),
        b'@' | b'O' | b'T' | b'W' => Some(0),
        _ => None,
    };
    let common = |byte| 2 - 2 * u8::from(byte == b'@' || byte == b'T') - u8::from(byte == b'.');
    for line in lines {
        if !rows.push_plain::<1>(line, &[], common) {
            rows.push(line, characters(line), terrain, "terrain (one of .GS@OTW)")?;
        }
    }
    let is_whole = header.last().is_some_and(|line| line == "map") && rows.lines.len() == height;
    let cause = format!("the word \"map\" and {height} rows must follow the size");
    ensure!(is_whole, misread(end_of(text.trim_end()), cause));
    Ok(MazeFile { is_octile: true, ..rows.finish(Layout::Blocks)?.0 })
}
