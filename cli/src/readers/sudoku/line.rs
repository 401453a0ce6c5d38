//! Classifies one line of plain text, without looking at any other.

use super::cells::{self, EMPTY, SIDES, TEXT, is_blank, is_other_blank, is_punctuation};
use super::cells::{is_small_puzzle, side_of, suits, words};
use crate::readers::fields;
use std::borrow::Cow;

/// The most cells in a row: three 9x9 grids side by side, with gaps. More are a one-line puzzle.
const WIDEST_ROW: usize = 33;

pub enum Line {
    Blank,
    /// Holds whether its text would be a puzzle without the comment mark.
    Comment(bool),
    /// A border, or a row with nothing in it. Holds its cells if it could be a grid's row of blanks.
    Separator(Option<Vec<char>>),
    Title,
    Row(Vec<char>),
    /// The cells of each puzzle that is written, or was meant to be written, whole on this line.
    Puzzles(Vec<Vec<char>>),
    /// A missing value or a format that is not supported, with the message for it.
    Refused(String),
}

impl Line {
    pub fn of(line: &str) -> Self {
        if line.len() < 18 && line.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9')) {
            return if line.is_empty() { Self::Blank } else { Self::Row(line.chars().collect()) };
        }
        let line = &*narrowed(line.trim_matches(['\u{feff}', '\u{1a}']));
        let bare = line.trim_matches(|c: char| is_padding(c) || c.is_whitespace());
        if fields::is_missing(bare) && !bare.contains(fields::SEPARATORS) {
            return Self::Refused(format!("{} stands in place of a puzzle", fields::quoted(bare)));
        }
        let comment = ["#", "//", "%", "<!--"].iter().find_map(|mark| bare.strip_prefix(mark));
        if let Some(text) = comment.filter(|_| !fields::is_cell_error(bare)) {
            return Self::Comment(match Self::without_comment(text) {
                Self::Row(cells) => cells.len() >= 15,
                other => matches!(other, Self::Puzzles(_)),
            });
        }
        // A `#` after data begins a comment. Before a puzzle or among quotes, it is part of a name.
        let Some(start) = trailing_comment(line) else { return Self::without_comment(line) };
        match (Self::without_comment(&line[..start]), Self::without_comment(line)) {
            (Self::Puzzles(_), whole @ Self::Puzzles(_)) if line[..start].contains(['"', '\'']) => {
                whole
            }
            (before @ Self::Puzzles(_), _) => before,
            (Self::Row(row), Self::Puzzles(all)) if cells::grid(&all[0]).is_err() => Self::Row(row),
            (_, whole @ Self::Puzzles(_)) => whole,
            (before, _) => before,
        }
    }

    fn without_comment(line: &str) -> Self {
        if line.trim().is_empty() && !line.contains('\t') {
            return Self::Blank;
        } else if is_border(line) {
            let cells = cells::apart(line).unwrap_or_else(|| packed(line));
            let is_row = |&first: &char| first == EMPTY || SIDES.contains(&cells.len());
            let is_row =
                cells.first().is_some_and(is_row) && cells.iter().all(|&it| it == cells[0]);
            return Self::Separator(Some(cells).filter(|_| is_row));
        } else if let Some(line) = hodoku(line).or_else(|| in_one_word(line).map(Self::Puzzles)) {
            return line;
        }
        let line = without_variable(line);
        match cells::apart(line) {
            Some(cells) if cells.len() > 17 && fields::are_column_numbers(words(line)) => {
                Self::Title
            }
            Some(cells) => Self::of_cells_apart(cells),
            None => Self::of_words(line),
        }
    }

    fn of_cells_apart(cells: Vec<char>) -> Self {
        // A few fields of text at either end are the puzzle's name or rating.
        let run = cells.split(|&cell| cell == TEXT).max_by_key(|run| run.len()).unwrap_or_default();
        let used = run.iter().rposition(|&cell| cell != EMPTY).map_or(0, |last| last + 1);
        let size = [256, 144, 81, 36].into_iter().find(|size| (used..=run.len()).contains(size));
        match size.filter(|&size| run.len() < size + 4 && (size > 36 || used > 17)) {
            Some(size) if cells.len() <= run.len() + 6 => Self::Puzzles(vec![run[..size].into()]),
            _ if cells.len() <= 20 && cells.len() > 16 && is_small_puzzle(run) => {
                Self::Puzzles(vec![run.into()])
            }
            _ if cells.iter().skip(WIDEST_ROW).all(|&cell| cell == EMPTY) => Self::Row(cells),
            _ => Self::Puzzles(unjoined(cells)),
        }
    }

    /// A line of words that are not each one cell, and none of which is a whole 6x6 puzzle or larger.
    fn of_words(line: &str) -> Self {
        let (words, cells) = (Vec::from_iter(words(line)), packed(line));
        // The rows or boxes of a puzzle are words of one length. Any others are its name or rating.
        let kind = |word: &str| word.chars().all(|c| suits(c, 16)).then(|| word.chars().count());
        let mut puzzles = Vec::new();
        for group in words.chunk_by(|a, b| kind(a) == kind(b)).filter(|it| kind(it[0]).is_some()) {
            let joined = Vec::from_iter(group.iter().flat_map(|word| word.chars()));
            if side_of(joined.len()) > Some(4) && group.len() > 1 {
                puzzles.push(joined);
            } else if cells.len() > 17 && (joined.len() == 16 || group[0].len() == 16) {
                puzzles.extend(joined.chunks(16).filter(|it| is_small_puzzle(it)).map(Vec::from));
            }
        }
        let is_stray = |word: &&str| {
            is_damaged(word) && !puzzles.iter().any(|it| String::from_iter(it).contains(word))
        };
        if !puzzles.is_empty() && !words.iter().any(is_stray) {
            return Self::Puzzles(puzzles);
        }
        let is_text = is_text(&words, &cells);
        let damaged = words.iter().filter(|word| is_damaged(word)).max_by_key(|word| word.len());
        let is_cells = |word: &&&str| word.chars().all(|c| suits(c, 9));
        let like_cells: usize = words.iter().filter(is_cells).map(|word| word.len()).sum();
        match damaged.map(|word| Vec::from_iter(word.chars())) {
            _ if !is_text && cells.len() <= WIDEST_ROW => Self::Row(cells),
            _ if !is_text && side_of(cells.len()).is_none() => Self::Puzzles(unjoined(cells)),
            Some(word) if words.len() == 1 || cells::grid(&word).is_err() => {
                Self::Puzzles(vec![word])
            }
            None if is_text && like_cells * 3 < cells.len() * 2 || like_cells < 28 => Self::Title,
            _ => Self::Refused("the cells of this puzzle are in groups of unequal length".into()),
        }
    }
}

fn is_padding(c: char) -> bool {
    matches!(c, ',' | ';' | '"' | ' ' | '\t')
}

/// Whether a line is blank, or an empty row of a spreadsheet.
pub fn is_empty(line: &str) -> bool {
    line.chars().all(is_padding)
}

fn packed(line: &str) -> Vec<char> {
    line.chars().filter(|&c| !is_punctuation(c)).collect()
}

/// Whether a line only draws a border. Some programs draw its corners with dots.
fn is_border(line: &str) -> bool {
    let is_drawn =
        |c| is_punctuation(c) || matches!(c, '-' | '+' | '_' | '*' | '~' | '—' | '–' | '.');
    let has_dashes = || line.contains("---") || line.contains("===");
    line.chars().all(is_drawn) && (!line.contains('.') || has_dashes()) && line != "_".repeat(81)
}

/// Whether words are language, and not cells with at most one wrong letter among them.
fn is_text(words: &[&str], cells: &[char]) -> bool {
    let letters = || cells.iter().filter(|&&c| c.is_alphabetic() && !is_other_blank(c));
    let has_blanks = cells.iter().any(|&c| c != '0' && is_blank(c));
    let is_large = matches!(cells.len(), 12 | 13 | 16 | 17) || words.len() == 1 && has_blanks;
    let digits = || letters().filter(|&&c| suits(c, 16));
    let is_one_case = digits().all(|c| c.is_uppercase()) || digits().all(|c| c.is_lowercase());
    let boxes = words.iter().skip_while(|name| name.len() <= 2);
    let is_even = boxes.is_sorted_by(|a, b| a.chars().count() == b.chars().count());
    let side = if is_large && is_one_case && is_even { 16 } else { 9 };
    let strangers = letters().filter(|&&c| !suits(c, side)).count();
    strangers > 1 || cells.iter().filter(|&&c| suits(c, side)).count() * 2 <= cells.len()
}

/// Whether a title has about as many cells as the smallest puzzle, little else, and no date.
pub fn is_mostly_cells(title: &str) -> bool {
    let count = |side| title.chars().filter(|&c| c != EMPTY && suits(c, side)).count();
    let has_year =
        || title.split(|c: char| !c.is_ascii_digit()).any(|it| it.len() == 4 && is_year(it));
    count(9) >= 12 && count(0) >= 4 && 3 * count(9) >= 2 * packed(title).len() && !has_year()
}

/// Whether a word is too much like a puzzle to be a number, a date or a name.
fn is_damaged(word: &str) -> bool {
    let count = |test: fn(char) -> bool| word.chars().filter(|&c| test(c)).count();
    let (length, digits) = (word.chars().count(), count(|c| matches!(c, '1'..='9')));
    let blanks = count(|c| is_blank(c) || is_other_blank(c));
    let is_name = word.chars().take(4).all(|c| c.is_alphabetic() && !is_other_blank(c));
    let like_cells = (digits + blanks) * 3 >= length * 2 && blanks * 3 >= length && digits > 0;
    length > 64 && count(|c| suits(c, 16)) * 8 > length * 7
        || length >= if word.contains("..") { 8 } else { 15 } && like_cells && !is_name
}

/// The puzzles of a line on which one is a single word, among names, ratings and markup.
fn in_one_word(line: &str) -> Option<Vec<Vec<char>>> {
    let (mut whole, mut damaged) = (Vec::new(), Vec::new());
    for word in words(line).filter(|word| word.len() >= 20) {
        for cells in unjoined(word.chars().collect()) {
            let strangers = |side| cells.iter().filter(|&&cell| !suits(cell, side)).count();
            if side_of(cells.len())
                .is_some_and(|side| side > 4 && strangers(side) * 12 < cells.len())
            {
                whole.push(cells);
            } else if is_damaged(word) {
                damaged.push(cells);
            }
        }
    }
    // A stray separator can cut a piece as long as a 6x6 puzzle out of a larger one.
    whole.retain(|cells| cells.len() > 36 || damaged.is_empty());
    if whole.is_empty() {
        return None;
    }
    match whole.iter().filter(|cells| !is_full(cells)).count() {
        // The pieces of one puzzle, beside its solution.
        0 => damaged = Vec::from_iter(damaged.into_iter().max_by_key(Vec::len)),
        // Shorter words beside one puzzle are its name or rating.
        1 => damaged.retain(|cells| cells.len() > 64),
        _ => {}
    }
    whole.append(&mut damaged);
    Some(whole)
}

/// Whether the cells are a whole grid with no blank, as a solution is.
pub fn is_full(cells: &[char]) -> bool {
    let has_blank = cells.iter().any(|&cell| cell != '0' && is_blank(cell));
    !has_blank && cells::grid(cells).is_ok_and(|grid| !grid.cells.contains(&0))
}

/// Separates 9x9 puzzles that have nothing between them. Nine of them may be one of pencil marks.
fn unjoined(cells: Vec<char>) -> Vec<Vec<char>> {
    let is_mark = |(at, &cell): (usize, &char)| {
        is_blank(cell) || cell.to_digit(10) == Some(at as u32 % 9 + 1)
    };
    let are_marks = cells.len() == 729 && cells.iter().enumerate().all(is_mark);
    match cells.len() {
        len @ 162.. if len % 81 == 0 && !are_marks => cells.chunks(81).map(Vec::from).collect(),
        _ => vec![cells],
    }
}

/// A line of HoDoKu's library format, `:0000:x:CELLS:REMOVED::`, in which `+` marks an entry.
fn hodoku(line: &str) -> Option<Line> {
    let mut parts = line.strip_prefix(':')?.split(':').skip(2);
    let cells = Vec::from_iter(parts.next()?.chars().filter(|&c| c != '+'));
    (cells.len() == 81).then(|| match parts.next() {
        None | Some("") => Line::Puzzles(vec![cells]),
        Some(_) => {
            Line::Refused("a HoDoKu position with removed candidates is not supported".into())
        }
    })
}

/// Where a comment begins after other text. Between two cells, a `#` is a typing mistake.
fn trailing_comment(line: &str) -> Option<usize> {
    let is_cell = |c| c != EMPTY && suits(c, 9);
    let is_mistake =
        |at: usize| line[..at].ends_with(is_cell) && line[at + 1..].starts_with(is_cell);
    let hash = line.find('#').filter(|&at| !is_mistake(at) && !fields::is_cell_error(&line[at..]));
    hash.into_iter().chain(line.find(" //")).min()
}

/// The list in a line of code, without the `board =` before it or any named values after it.
fn without_variable(line: &str) -> &str {
    let follows_name = |&(at, _): &(usize, _)| line[..at].trim_end().ends_with(['=', ':', '(']);
    let Some((start, _)) = line.match_indices(['[', '{']).find(follows_name) else { return line };
    let items = line[start..].split([':', '=']).next().unwrap_or_default();
    // Blanks in those values would be another puzzle.
    let blanks = words(&line[start + items.len()..]).filter(|word| suits(cells::spelled(word), 0));
    let end = items.rfind([']', '}']).filter(|_| blanks.count() < 4);
    end.map_or(&line[start..], |end| &items[..end])
}

/// The line with ASCII for the full-width characters of East Asian keyboards.
fn narrowed(line: &str) -> Cow<'_, str> {
    let narrow = |c| match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    };
    if line.is_ascii() { line.into() } else { line.chars().map(narrow).collect() }
}

/// A short title that has no word, and so also reads as a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    /// `12` or `12.`, with its value if it has no dot.
    Number(Option<u64>),
    /// A date, a time, or a code such as `9x9` or `Q1`.
    Other,
}

impl Label {
    pub fn of(line: &str) -> Option<Self> {
        let text = line.trim_matches(is_punctuation);
        let is_number =
            |text: &str| text.len() < 9 && text.bytes().all(|byte| byte.is_ascii_digit());
        if is_number(text.strip_suffix('.').unwrap_or(text)) && !text.starts_with('.') {
            return Some(Self::Number(text.parse().ok().filter(|_| !text.starts_with('0'))));
        }
        let mut parts = text.split([' ', ',', 'T']).next()?.split(['-', '/', '.']).map(str::len);
        let is_date = match [parts.next(), parts.next(), parts.next(), parts.next()] {
            [Some(4), Some(1 | 2), Some(1 | 2), None] => is_year(text),
            [Some(day @ (1 | 2)), Some(month @ (1 | 2)), Some(year), None] => {
                year == 4 && is_year(&text[day + month + 2..]) || year == 2 && text.contains('/')
            }
            _ => false,
        };
        let is_code = text.len() < 9
            && text.chars().all(|c| c.is_alphanumeric() || c == ':')
            && text.matches(['x', 'X']).count() < 2;
        (is_date || is_code).then_some(Self::Other)
    }

    /// Whether it is a number that reads as a date, such as `2024` or `20240312`.
    pub fn is_date(self) -> bool {
        match self {
            Self::Number(Some(year @ 1900..2100)) => year % 100 != 0,
            Self::Number(Some(day @ 1900_0101..2100_0101)) => {
                (101..=1231).contains(&(day % 10_000))
            }
            _ => false,
        }
    }
}

/// Whether text begins with a year.
fn is_year(text: &str) -> bool {
    matches!(text.get(..4).map(str::parse), Some(Ok(1900..2100)))
}
