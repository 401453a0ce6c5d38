//! Cuts text into cells, one character each, and turns the cells of a grid into digits.

use super::puzzles::{Grid, Parsed};
use crate::readers::fields;
use tryback::sudoku::{self, Symbols};

/// The side of each size of grid.
pub const SIDES: [usize; 5] = [4, 6, 9, 12, 16];
/// A cell with nothing in it, as between two commas.
pub const EMPTY: char = ' ';
/// A cell that holds text, such as `n/a`.
pub const TEXT: char = '\u{e000}';
/// A cell that holds a number above 16.
const TOO_LARGE: char = '\u{e001}';
/// A cell that holds a list of candidates.
const PENCIL_MARKS: char = '\u{e002}';

/// The side of a grid of this many cells.
pub fn side_of(cells: usize) -> Option<usize> {
    SIDES.into_iter().find(|side| side * side == cells)
}

/// Whether a symbol is a blank in any grid up to 9x9.
pub fn is_blank(symbol: char) -> bool {
    matches!(symbol, EMPTY | '.' | '0' | '_' | '·' | '•' | '□')
}

/// Whether a symbol is a blank in a grid that has no other kind. Elsewhere it is a mistake.
pub fn is_other_blank(symbol: char) -> bool {
    matches!(symbol, '-' | '*' | '?' | 'x' | 'X')
}

/// Whether a symbol is a blank or a digit up to `side`.
pub fn suits(symbol: char, side: usize) -> bool {
    let is_digit = sudoku::digit(symbol).is_some_and(|digit| usize::from(digit) <= side);
    let is_letter = side > 9 && Symbols::Letters.digit(symbol).is_some();
    is_digit || is_letter || is_blank(symbol) || is_other_blank(symbol)
}

/// Whether the cells could be a whole 4x4 puzzle.
pub fn is_small_puzzle(cells: &[char]) -> bool {
    cells.len() == 16 && cells.iter().all(|&cell| suits(cell, 4))
}

/// Whether a digit stands twice, so that the cells are not one row.
pub fn repeats(cells: &[char]) -> bool {
    (0..cells.len()).any(|at| matches!(cells[at], '1'..='9') && cells[..at].contains(&cells[at]))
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
pub fn spelled(word: &str) -> char {
    let mut chars = word.chars();
    match (chars.next(), chars.next(), chars.next()) {
        (only, None, _) => return only.unwrap_or(EMPTY),
        (Some(first), Some(second), None) if first == second && suits(first, 0) => return first,
        _ if ["null", "none", "nan"].iter().any(|it| word.eq_ignore_ascii_case(it)) => return '.',
        _ => {}
    }
    // `5.3` and `005` are three cells each, not one number.
    let is_whole = |(_, zeros): (_, &str)| !zeros.is_empty() && zeros.bytes().all(|it| it == b'0');
    let is_number = word.len() == 2 && !word.contains('.')
        || word.contains('+')
        || word.split_once(['.', ',']).is_some_and(is_whole);
    match is_number.then(|| word.replace(',', ".").parse::<f64>()) {
        Some(Ok(-1.0)) => '.',
        Some(Ok(value)) if value >= 0.0 && value.fract() == 0.0 => {
            char::from_digit(value as u32, 17).unwrap_or(TOO_LARGE)
        }
        _ => TEXT,
    }
}

/// The cells of a line in which each stands apart: in a field, in a word, or in a fixed column.
pub fn apart(line: &str) -> Option<Vec<char>> {
    let in_fields = |separator| {
        let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
        let line = framed.filter(|_| separator == '|').unwrap_or(line);
        let fields = fields::split(line, separator).filter(|&field| field != "|");
        let cells = Vec::from_iter(fields.map(|it| spelled(it.trim_matches(is_punctuation))));
        // Editors strip the tabs at the end of a row, however few cells that leaves.
        let fewest = if separator == '\t' && !line.contains([' ', ',']) { 2 } else { 4 };
        Some(cells).filter(|cells| are_mostly_cells(cells, fewest))
    };
    let separators = fields::SEPARATORS.into_iter().chain(['|']);
    (separators.filter(|&separator| line.contains(separator)).find_map(in_fields))
        .or_else(|| in_columns(line))
        .or_else(|| pencil_marks(line))
        .or_else(|| {
            Some(words(line).map(spelled).collect()).filter(|it: &Vec<_>| are_mostly_cells(it, 4))
        })
}

/// Text among the cells is a name or a mistake, unless there is so much that the line is a title.
fn are_mostly_cells(cells: &[char], fewest: usize) -> bool {
    let count = |symbol| cells.iter().filter(|&&cell| cell == symbol).count();
    match count(TEXT) {
        0 => cells.len() >= fewest,
        texts => cells.len() >= 9 && cells.len() - count(EMPTY) >= 4 * texts - 1,
    }
}

/// The cells of a line whose blanks are spaces: `53  7    `, or `| 5 3   |   7   |       |`.
fn in_columns(line: &str) -> Option<Vec<char>> {
    let only_clues = |text: &str| text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    if matches!(line.len(), 9 | 81) && only_clues(line) {
        return Some(line.chars().collect());
    }
    let is_wall = |c| matches!(c, '|' | '│' | '┃' | '║');
    let boxes = line.trim().strip_prefix(is_wall)?.strip_suffix(is_wall)?.split(is_wall);
    let width = boxes.clone().next()?.len();
    let is_padded = |it: &str| it.len() == width && it.bytes().step_by(2).all(|byte| byte == b' ');
    let cells = Vec::from_iter(boxes.clone().flat_map(|it| it.chars().skip(1).step_by(2)));
    (width % 2 == 1 && boxes.clone().all(is_padded) && SIDES.contains(&cells.len()))
        .then_some(cells)
}

/// A row of nine lists of candidates, as solvers print them and `.sdx` files store them.
fn pencil_marks(line: &str) -> Option<Vec<char>> {
    let are_candidates = |word: &str| {
        let digits = word.trim_start_matches('u').as_bytes();
        digits.is_sorted_by(|a, b| a < b) && digits.iter().all(|it| matches!(it, b'1'..=b'9'))
    };
    let is_row = words(line).all(are_candidates) && words(line).count() == 9;
    (is_row && words(line).any(|word| word.len() > 1)).then(|| vec![PENCIL_MARKS; 9])
}

/// The digits of a whole grid, or what is wrong with its cells.
pub fn grid(cells: &[char]) -> Parsed {
    let side = side_of(cells.len()).ok_or_else(|| match cells.len() {
        729 => "a line of 729 pencil marks is not supported; give only the clues".into(),
        len => format!("a puzzle has 81 cells (or 16, 36, 144 or 256), not {len}"),
    })?;
    // In a large grid, a few zeros may be digits.
    let zero_is_blank = side <= 9 || cells.iter().filter(|&&cell| cell == '0').count() > side;
    let usual_blank = cells.iter().find(|&&cell| is_blank(cell) && (cell != '0' || zero_is_blank));
    let blank = usual_blank.or_else(|| cells.iter().find(|&&cell| is_other_blank(cell)));
    let plain = |&cell: &char| match cell {
        '0'..='9' => cell,
        _ if is_blank(cell) || blank == Some(&cell) => '.',
        _ => cell,
    };
    let symbols =
        if side > 9 { Symbols::detect(cells.iter().map(plain)) } else { Symbols::Standard };
    let mut digits = Vec::with_capacity(cells.len());
    for (index, cell) in cells.iter().map(plain).enumerate() {
        let digit = symbols.digit(cell).filter(|&digit| usize::from(digit) <= side);
        digits.push(digit.ok_or_else(|| misplaced(cell, index, side, symbols))?);
    }
    Ok(Grid { cells: digits, symbols })
}

fn misplaced(cell: char, index: usize, side: usize, symbols: Symbols) -> String {
    let what = match cell {
        PENCIL_MARKS => {
            return "a grid of pencil marks is not supported; give only the clues".into();
        }
        TEXT => "the text".into(),
        TOO_LARGE => "the number".into(),
        _ => format!("{cell:?}"),
    };
    let (row, col) = (index / side, index % side);
    let why =
        if symbols == Symbols::Hex { " that has 0 as a digit, beside other blanks" } else { "" };
    format!("{what} at ({row},{col}) has no place in a {side}x{side} grid{why}")
}
