//! Cuts text into cells, one byte each, and turns the cells of a grid into digits.

use super::puzzles::{Grid, Parsed};
use crate::readers::fields;
use tryback::sudoku::{self, Symbols};

/// The side of each size of grid.
pub const SIDES: [usize; 5] = [4, 6, 9, 12, 16];
/// A cell with nothing in it, as between two commas.
pub const EMPTY: u8 = b' ';
/// A cell that holds text, such as `n/a`.
pub const TEXT: u8 = 0x80;
/// A cell that holds a number above 16.
const TOO_LARGE: u8 = 0x81;
/// A cell that holds a list of candidates.
pub const PENCIL_MARKS: u8 = 0x82;
/// The blanks of a grid that has no other kind. Elsewhere they are mistakes.
const OTHER_BLANKS: &[u8] = b"-*?xX";

/// The side of a grid of this many cells.
pub fn side_of(cells: usize) -> Option<usize> {
    SIDES.into_iter().find(|side| side * side == cells)
}

/// The cell that a character stands for.
pub fn of(c: char) -> u8 {
    match c {
        '·' | '•' | '□' => b'.',
        '!'..='~' => c as u8,
        _ => TEXT,
    }
}

pub fn is_digit_or_dot(byte: &u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.')
}

/// Whether a cell is a blank or a digit up to `side`.
pub fn suits(cell: u8, side: usize) -> bool {
    let is_digit = sudoku::digit(cell.into()).is_some_and(|digit| usize::from(digit) <= side);
    let is_letter = side > 9 && Symbols::Letters.digit(cell.into()).is_some();
    is_digit || is_letter || cell == EMPTY || OTHER_BLANKS.contains(&cell)
}

/// Whether the cells could be a whole 4x4 puzzle.
pub fn is_small_puzzle(cells: &[u8]) -> bool {
    cells.len() == 16 && cells.iter().all(|&cell| suits(cell, 4))
}

/// Whether a digit stands twice, so that the cells are not one row.
pub fn repeats(cells: &[u8]) -> bool {
    (0..cells.len()).any(|at| matches!(cells[at], b'1'..=b'9') && cells[..at].contains(&cells[at]))
}

/// Whether a character only separates cells or draws a border.
#[inline(always)]
pub fn is_punctuation(c: char) -> bool {
    match c {
        ',' | ';' | ':' | '|' | '!' | '=' | '/' | '"' | '\'' | '`' | '<' | '>' => true,
        '[' | ']' | '(' | ')' | '{' | '}' | '¦' | '\u{2500}'..='\u{257f}' => true,
        _ => c.is_whitespace(),
    }
}

pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_punctuation).filter(|word| !word.is_empty())
}

/// A cell that stands apart from its neighbours, and so may be spelled out: `12`, `5.0`, `-1`, `null`.
pub fn spelled(word: &str) -> u8 {
    let mut chars = word.chars();
    if let (only, None) = (chars.next(), chars.next()) {
        return only.map_or(EMPTY, of);
    }
    let blanks = ["..", "__", "--", "-1", "-1.0", "null", "none", "nan"];
    // `5.3` and `005` are three cells each, not one number.
    let is_whole = |(_, zeros): (_, &str)| !zeros.is_empty() && zeros.bytes().all(|it| it == b'0');
    let is_number = word.len() == 2 && !word.contains('.')
        || word.contains('+')
        || word.split_once(['.', ',']).is_some_and(is_whole);
    match is_number.then(|| word.replace(',', ".").parse::<f64>()) {
        Some(Ok(-1.0)) => b'.',
        Some(Ok(value)) if value >= 0.0 && value.fract() == 0.0 => {
            char::from_digit(value as u32, 17).map_or(TOO_LARGE, of)
        }
        _ if blanks.iter().any(|it| word.eq_ignore_ascii_case(it)) => b'.',
        _ => TEXT,
    }
}

/// The cells of a line in which each has a field or a word of its own.
pub fn apart(line: &str) -> Option<Vec<u8>> {
    let in_fields = |separator| {
        let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
        let fields = fields::split(framed.unwrap_or(line), separator);
        let cells = Vec::from_iter(fields.map(|it| spelled(it.trim_matches(is_punctuation))));
        // Editors strip the tabs at the end of a row, however few cells that leaves.
        Some(cells).filter(|it| are_cells(it) || separator == '\t' && !it.contains(&TEXT))
    };
    let separators = fields::SEPARATORS.into_iter().chain(['|']);
    (separators.filter(|&separator| line.contains(separator)).find_map(in_fields))
        .or_else(|| Some(Vec::from_iter(words(line).map(spelled))).filter(|it| are_cells(it)))
}

/// A row may have one field of text, as its name or by mistake. A whole puzzle may have more beside it.
pub fn are_cells(cells: &[u8]) -> bool {
    let count = |kind| cells.iter().filter(|&&cell| cell == kind).count();
    let is_whole = |run: &[u8]| run.len() >= 36 && !run.trim_ascii().is_empty();
    match count(TEXT) {
        0 => cells.len() >= 4,
        1 if cells.len() > 4 && cells.len() - count(EMPTY) > 2 => true,
        _ => cells.split(|&cell| cell == TEXT).any(is_whole),
    }
}

/// The digits of a whole grid, or what is wrong with its cells.
pub fn grid(cells: &[u8]) -> Parsed {
    if let Ok((digits, true)) = cells.try_into().map(super::plain::cells) {
        return Ok(Grid { cells: digits.into(), symbols: Symbols::Standard });
    } else if cells.len() == 729 || cells.contains(&PENCIL_MARKS) {
        return Err("pencil marks are not supported; give only the clues".into());
    }
    let len = cells.len();
    let side = side_of(len)
        .ok_or_else(|| format!("a puzzle has 81 cells (or 16, 36, 144 or 256), not {len}"))?;
    // In a large grid, a few zeros may be digits.
    let zero_is_blank = side <= 9 || cells.iter().filter(|&&cell| cell == b'0').count() > side;
    let usual = cells.iter().find(|&&cell| b" ._".contains(&cell) || cell == b'0' && zero_is_blank);
    let other = cells.iter().find(|cell| usual.is_none() && OTHER_BLANKS.contains(cell));
    let plain =
        |cell: &u8| if *cell == EMPTY || other == Some(cell) { '.' } else { (*cell).into() };
    let symbols = Symbols::detect(cells.iter().map(plain));
    let digit = |(index, cell)| {
        let digit = symbols.digit(plain(cell)).filter(|&digit| usize::from(digit) <= side);
        digit.ok_or_else(|| misplaced(*cell, index, side, symbols))
    };
    Ok(Grid { cells: cells.iter().enumerate().map(digit).collect::<Result<_, _>>()?, symbols })
}

fn misplaced(cell: u8, index: usize, side: usize, symbols: Symbols) -> String {
    let name = if cell == TEXT { "the text" } else { "the number" };
    let what = if cell.is_ascii() { format!("{:?}", char::from(cell)) } else { name.into() };
    let (row, col) = (index / side, index % side);
    let why = if symbols == Symbols::Hex { " that has 0 as a digit" } else { "" };
    format!("{what} at ({row},{col}) has no place in a {side}x{side} grid{why}")
}
