//! Classifies one line of plain text, without looking at any other.

use super::cells::{self, TEXT, is_digit_or_dot, is_punctuation, side_of, suits, words};
use crate::readers::fields;
use regex_lite::Regex;
use std::sync::LazyLock;

/// The most cells of a row: three 9x9 grids side by side, with their margins.
const WIDEST_ROW: usize = 33;
/// Text with this many digits and dots, outside [`NAMES`], may be what is left of a 4x4 puzzle.
const FEWEST_CELLS: usize = 12;
const NOT_WHOLE: &str = "this line is not a whole puzzle; if it is a title, begin it with #";
/// Digits that are not cells.
const NAMES: &str = r"(?x)
    20\d\d[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.]20\d\d | \d\d?/\d\d?/\d\d # A date.
    | T?\d\d?:\d\d(:\d\d)?Z?                                                  # A time.
    | \b[A-Za-z]{4}[\w.]{0,28}                                                # `tarek0712`
    | \b[A-Za-z]+_?\d{1,3}\b                                                  # `c12`, a column.
";

pub enum Line {
    /// A blank line, or a comment.
    Blank,
    Border,
    CommentedPuzzle,
    /// Empty fields, or one kind of dash. It is a separator or a row of blanks.
    EmptyRow(Vec<u8>),
    Title,
    Row(Vec<u8>),
    /// The cells of each puzzle that is written, or was meant to be written, whole on this line.
    Puzzles(Vec<Vec<u8>>),
    /// A missing value, a damaged puzzle or a format that is not supported, with the message for it.
    Refused(String),
}

impl Line {
    pub fn of(line: &str) -> Self {
        let is_plain = |blank| line.bytes().all(|it| it == blank || matches!(it, b'1'..=b'9'));
        if line.len() <= 16 && (is_plain(b'0') || is_plain(b'.')) {
            return if line.is_empty() { Self::Blank } else { Self::Row(line.into()) };
        } else if is_numbered_title(line) {
            return Self::Title;
        } else if line.contains(|c| matches!(c, '！'..='～' | '\u{feff}' | '\u{1a}')) {
            return Self::of(&String::from_iter(line.chars().map(narrow)));
        }
        let bare = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'));
        if fields::is_missing(bare) && !bare.contains(fields::SEPARATORS) {
            return Self::Refused(format!("{} stands in place of a puzzle", fields::quoted(bare)));
        } else if !fields::is_cell_error(bare)
            && (bare.starts_with(['#', '%']) || bare.starts_with("//"))
        {
            return if has_cells(bare, FEWEST_CELLS) { Self::CommentedPuzzle } else { Self::Blank };
        } else if is_date(bare) {
            return Self::Title;
        }
        // A comment may follow cells. After words or a quote, a `#` is part of a name.
        let marks = [" #", "\t#", " //"].into_iter().filter(|_| line.contains(['#', '/']));
        let before = marks.filter_map(|mark| line.find(mark)).min().map(|at| &line[..at]);
        match before.filter(|it| !it.contains(['"', '\''])).map(Self::without_comment) {
            Some(cells @ (Self::Row(_) | Self::Puzzles(_) | Self::EmptyRow(_))) => cells,
            _ => Self::without_comment(line),
        }
    }

    fn without_comment(line: &str) -> Self {
        if line.trim().is_empty() && !line.contains('\t') {
            return Self::Blank;
        } else if is_border(line) {
            let cells = cells::apart(line).unwrap_or_else(|| packed(line));
            let is_row = cells.len() >= 4 && cells.iter().all(|&it| it == cells[0] && suits(it, 0));
            return if is_row { Self::EmptyRow(cells) } else { Self::Border };
        } else if let Some(line) = hodoku(line).or_else(|| pencil_marks(line)) {
            return line;
        } else if let Some(puzzles) = among_words(line) {
            return Self::Puzzles(puzzles);
        }
        let list = without_variable(line);
        match cells::apart(list).or_else(|| Some(packed(list)).filter(|it| is_packed(list, it))) {
            Some(it) if it.len() > 17 && fields::are_column_numbers(words(line)) => Self::Title,
            Some(cells) => Self::of_cells(cells),
            None if has_cells(line, FEWEST_CELLS) => Self::Refused(NOT_WHOLE.into()),
            None => Self::Title,
        }
    }

    fn of_cells(cells: Vec<u8>) -> Self {
        // Fields of text at either end are the puzzle's name or rating, and empty ones may follow it.
        let run = cells.split(|&cell| cell == TEXT).max_by_key(|run| run.len()).unwrap_or_default();
        let fits = run.trim_ascii_end().len()..=run.len();
        let size = [256, 144, 81, 36].into_iter().find(|size| fits.contains(size));
        match size.filter(|&size| run.len() < size + 4 && cells.len() < size + 8) {
            Some(size) => Self::Puzzles(vec![run[..size].into()]),
            None if cells::is_small_puzzle(run) && cells::repeats(run) && cells.len() < 20 => {
                Self::Puzzles(vec![run.into()])
            }
            None if cells.trim_ascii_end().len() <= WIDEST_ROW => Self::Row(cells),
            None => Self::Puzzles(vec![cells]),
        }
    }
}

/// Whether text has at least this many digits and dots outside dates, times and names.
pub fn has_cells(text: &str, count: usize) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new(NAMES).expect("it is valid"));
    let has = |text: &str| text.bytes().filter(is_digit_or_dot).count() >= count;
    has(text) && has(&PATTERN.replace_all(&text[..text.floor_char_boundary(4096)], ""))
}

/// Whether a line is a title such as `Grid 01`. Most titles are, so they are tested for first.
fn is_numbered_title(line: &str) -> bool {
    let word = line.trim_end_matches(char::is_numeric).trim_end_matches([' ', '#']);
    line.len() < 16 && ["Grid", "Puzzle", "Sudoku"].contains(&word)
}

/// Whether a line is a date or a time, which would otherwise read as a row.
pub fn is_date(line: &str) -> bool {
    let may_be = line.contains([':', '/']) || line.contains("20") && line.contains(['-', '.']);
    may_be && line.len() <= 20 && line.starts_with(char::is_numeric) && !has_cells(line, 1)
}

/// Whether a line only draws a border. Some programs draw its corners with dots.
fn is_border(line: &str) -> bool {
    let is_drawn = |c| is_punctuation(c) || "-+_*~—–.".contains(c);
    let has_dashes = || line.contains("---") || line.contains("===");
    line.chars().all(is_drawn) && (!line.contains('.') || has_dashes()) && line != "_".repeat(81)
}

fn packed(text: &str) -> Vec<u8> {
    text.chars().filter(|&c| !is_punctuation(c)).map(cells::of).collect()
}

/// Whether the [`packed`] characters of text are cells, with at most one mistake among them. Letters
/// are digits only in words of equal length: a large grid or its row, or capitals among dots.
fn is_packed(text: &str, cells: &[u8]) -> bool {
    let is_even = || words(text).is_sorted_by(|a, b| a.chars().count() == b.chars().count());
    let is_code = text.contains('.') && !text.contains(char::is_lowercase);
    let is_large = matches!(cells.len(), 12 | 16 | 144 | 256) || is_code;
    let side = if is_large && is_even() { 16 } else { 9 };
    match cells.len() {
        ..4 => cells.iter().all(is_digit_or_dot),
        _ => cells.iter().filter(|&&cell| !suits(cell, side)).count() <= 1,
    }
}

/// The puzzles among the names, ratings and markup of a line. A puzzle is one word, or a word for
/// each of its rows or boxes.
fn among_words(line: &str) -> Option<Vec<Vec<u8>>> {
    let is_long = |word: &&str| word.len() >= 3;
    let words = Vec::from_iter(words(line).filter(|_| line.len() > 16).filter(is_long));
    let (mut puzzles, mut others) = (Vec::new(), Vec::new());
    let is_part = |word: &str| word.len() <= 16 && word.bytes().all(|it| suits(it, 16));
    for group in words.chunk_by(|a, b| a.len() == b.len() && is_part(a) && is_part(b)) {
        let cells = packed(&group.concat());
        // Sixteen cells by themselves may be a row.
        let is_small = || cells::is_small_puzzle(&cells) && packed(line).len() > 17;
        match side_of(cells.len()) {
            Some(6..) if is_packed(&group.join(" "), &cells) => puzzles.push(cells),
            Some(4) if is_small() => puzzles.push(cells),
            _ if group[0].len() == 16 && cells.chunks(16).all(cells::is_small_puzzle) => {
                puzzles.extend(cells.chunks(16).map(Vec::from));
            }
            _ => others.push(cells),
        }
    }
    // Half a puzzle with no letters, or nearly a whole one, is a damaged puzzle and not a name.
    let size = puzzles.iter().map(Vec::len).min()?;
    let is_damaged = |cells: &Vec<u8>| {
        let count = cells.iter().filter(|&&cell| suits(cell, size.isqrt())).count();
        count + 3 >= size || count > size / 2 && !cells.iter().any(u8::is_ascii_alphabetic)
    };
    if let Some(damaged) = others.into_iter().find(is_damaged) {
        // A stray separator can cut a piece as long as a small puzzle out of a larger one.
        puzzles.retain(|cells| cells.len() >= damaged.len());
        puzzles.push(damaged);
    }
    Some(puzzles)
}

/// A line of HoDoKu's library format, `:0000:x:CELLS:REMOVED::`, in which `+` marks an entry.
fn hodoku(line: &str) -> Option<Line> {
    let mut parts = line.strip_prefix(':')?.split(':').skip(2);
    let cells = packed(&parts.next()?.replace('+', ""));
    (cells.len() == 81).then(|| match parts.next() {
        None | Some("") => Line::Puzzles(vec![cells]),
        Some(_) => Line::Refused("HoDoKu's removed candidates are not supported".into()),
    })
}

/// A row of nine lists of candidates, as solvers print them and `.sdx` files store them.
fn pencil_marks(line: &str) -> Option<Line> {
    let are_candidates = |word: &str| {
        let digits = word.trim_start_matches('u').as_bytes();
        digits.is_sorted_by(|a, b| a < b) && digits.iter().all(|it| matches!(it, b'1'..=b'9'))
    };
    let is_row = words(line).all(are_candidates) && words(line).count() == 9;
    let has_list = || words(line).any(|word| word.len() > 1) && fields::separator(line).is_none();
    (is_row && has_list()).then(|| Line::Row(vec![cells::PENCIL_MARKS; 9]))
}

/// The list in a line of code, without the `board =` before it.
fn without_variable(line: &str) -> &str {
    let follows_name = |&(at, _): &(usize, _)| line[..at].trim_end().ends_with(['=', ':', '(']);
    line.match_indices(['[', '{']).find(follows_name).map_or(line, |(start, _)| &line[start..])
}

/// ASCII for the full-width characters of East Asian keyboards, and a space for a file's end marks.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '\u{feff}' | '\u{1a}' => ' ',
        _ => c,
    }
}
