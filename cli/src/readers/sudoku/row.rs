//! A line as a row of cells, in whichever way they are set apart.

use super::symbols::{self, EMPTY, SIDES, UNREADABLE, digit, is_symbol};
use super::words::words;
use std::ops::Range;

pub struct Row {
    /// One for each cell.
    pub symbols: Vec<char>,
    pub doubt: Doubt,
}

/// What else a row might be.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    None,
    /// A spreadsheet's empty row, or a rule just as long as a row.
    Spacer,
    /// The number of the grid below, or the names of its columns.
    Label,
    /// A date or a short heading, which at the top of a file needs no grid below it.
    Heading,
    /// Text, which is a row only as a ruined one.
    Title,
}

/// How strongly the lines above a row part it from the row before.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Rule,
    Blank,
    Wide,
}

impl Gap {
    pub fn and_blank(self) -> Self {
        if self >= Self::Blank { Self::Wide } else { Self::Blank }
    }

    /// Two rules together are the bottom of one frame and the top of the next.
    pub fn and_rule(self) -> Self {
        if self == Self::Rule { Self::Blank } else { self.max(Self::Rule) }
    }
}

/// A row in its place in the input.
pub struct Placed {
    pub line: u64,
    pub gap: Gap,
    pub row: Row,
}

impl Row {
    pub fn of(line: &str) -> Self {
        let in_fields = || [',', ';', '\t', '|'].into_iter().find_map(|mark| fields(line, mark));
        let in_words = || {
            let spelled: Option<Vec<char>> = words(line).map(symbols::spelled).collect();
            spelled.filter(|symbols| symbols.len() >= 4)
        };
        let symbols = in_fields()
            .or_else(|| spaces_for_blanks(line))
            .or_else(|| spaced_boxes(line))
            .or_else(in_words)
            .unwrap_or_else(|| words(line).flat_map(str::chars).collect());
        Self { symbols, doubt: Doubt::None }
    }

    /// From the first cell that is not empty to the last.
    pub fn filled(&self) -> Range<usize> {
        let start = self.symbols.iter().position(|&c| c != EMPTY).unwrap_or(0);
        start..self.symbols.iter().rposition(|&c| c != EMPTY).map_or(0, |last| last + 1)
    }

    /// Whether it suits a grid, perhaps with a name before it or empty cells around it.
    pub fn fits(&self, side: usize) -> bool {
        let width = self.symbols.len();
        width >= side && (width <= side + 1 || self.filled().len() <= side)
    }

    pub fn fits_any(&self) -> bool {
        SIDES.into_iter().any(|side| self.fits(side))
    }

    /// Its value, if it could be the number of puzzles in a file.
    pub fn count(&self) -> Option<u64> {
        let digits = String::from_iter(&self.symbols[self.filled()]);
        digits.parse().ok().filter(|_| digits.len() < 9 && !digits.starts_with('0'))
    }

    /// Whether it could as well be a whole 4x4 puzzle.
    pub fn is_small_puzzle(&self) -> bool {
        let small = |&c: &char| c == EMPTY || is_symbol(c) && digit(c) <= Some(4);
        self.symbols.len() == 16 && self.doubt != Doubt::Spacer && self.symbols.iter().all(small)
    }
}

/// Whether names of rows or columns count up, as `0 1 2 3` and `A B C D` do.
pub fn counts_up(names: impl Iterator<Item = char> + Clone) -> bool {
    let values = names.map(|name| name.to_digit(36));
    values.clone().count() >= 4
        && values
            .clone()
            .zip(values.skip(1))
            .all(|pair| matches!(pair, (Some(a), Some(b)) if a + 1 == b))
}

/// The cells of a line that has a mark between every two, so that a cell can be empty.
fn fields(line: &str, mark: char) -> Option<Vec<char>> {
    let framed = || line.trim().strip_prefix('|')?.strip_suffix('|');
    let line = if mark == '|' { framed().unwrap_or(line) } else { line };
    line.find(mark)?;
    let cell = |field: &str| {
        if let &[digit @ b'0'..=b'9'] = field.as_bytes() {
            return Some(digit.into());
        }
        let mut words = words(field);
        symbols::spelled(words.next().unwrap_or_default()).filter(|_| words.next().is_none())
    };
    let fields = line.split([mark]).filter(|field| field.trim() != "|");
    let cells = Vec::from_iter(fields.map(|field| cell(field).unwrap_or(UNREADABLE)));
    let enough = match cells.iter().filter(|&&c| c == UNREADABLE).count() {
        0 => cells.len() >= 4 || mark != '|' && cells.contains(&EMPTY),
        1 => cells.len() >= 9 && cells.iter().filter(|&&c| is_symbol(c)).count() >= 2,
        _ => false,
    };
    enough.then_some(cells)
}

/// The cells of a row like `53  7    `, or of a whole 9x9 puzzle in that style.
fn spaces_for_blanks(line: &str) -> Option<Vec<char>> {
    let plain = || line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    (matches!(line.len(), 9 | 81) && plain()).then(|| line.chars().collect())
}

/// The cells of a row like `| 5 3   |   7   |       |`.
fn spaced_boxes(line: &str) -> Option<Vec<char>> {
    let is_wall = |c| matches!(c, '|' | '│' | '┃' | '║');
    let inside = line.trim().strip_prefix(is_wall)?.strip_suffix(is_wall)?;
    let width = inside.split(is_wall).next()?.len();
    let mut cells = Vec::new();
    for part in inside.split(is_wall) {
        let padded = part.len() == width && part.bytes().step_by(2).all(|byte| byte == b' ');
        if !padded || width % 2 == 0 {
            return None;
        }
        cells.extend(part.chars().skip(1).step_by(2));
    }
    let only_clues = cells.iter().all(|&c| c == EMPTY || digit(c).is_some());
    (only_clues && SIDES.contains(&cells.len())).then_some(cells)
}
