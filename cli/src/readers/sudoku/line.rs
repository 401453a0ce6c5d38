//! What one line holds, judged by itself.

use super::row::{Doubt, Row, counts_up};
use super::symbols::{self, EMPTY, SIDES, UNREADABLE, digit, is_blank, is_symbol, side_of};
use super::words::{
    self, blanks, count, is_date, is_grid, is_prose, is_remnant, is_separator, words,
};
use crate::readers::is_cell_error;
use std::borrow::Cow;

/// A row has at most this many symbols, even if it has run into the next. More are a broken puzzle.
const WIDEST_ROW: usize = 33;

pub enum Line<'a> {
    /// A blank line or a comment.
    Nothing,
    /// A border or an underline.
    Rule,
    Title,
    Listed(Listed<'a>),
    /// Perhaps a row of a grid: only its neighbours can tell.
    Row(Row),
}

/// Puzzles that each are, or were meant to be, written whole on one line.
pub struct Listed<'a> {
    pub puzzles: Vec<Vec<char>>,
    /// What stands before the first.
    pub lead: &'a str,
    /// Whether a solution stands beside it.
    pub solved: bool,
}

impl<'a> Line<'a> {
    pub fn of(line: &'a str) -> Self {
        let line = line.trim_matches(['\u{feff}', '\u{1a}']);
        let bare = line.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let comment = ["#", "//", "%", "<!--"].iter().any(|mark| bare.starts_with(mark));
        let line = without_remark(line);
        if comment && !is_cell_error(bare) || line.trim().is_empty() && !line.contains('\t') {
            Self::Nothing
        } else if is_rule(line) {
            Self::rule(Row::of(line))
        } else if let Some(listed) = listed(line) {
            Self::Listed(listed)
        } else if names_columns(line) {
            Self::Title
        } else {
            Self::unlisted(without_name(line))
        }
    }

    fn whole(symbols: Vec<char>) -> Self {
        Self::Listed(Listed { puzzles: vec![symbols], lead: "", solved: false })
    }

    fn rule(row: Row) -> Self {
        let all = |symbol| !row.symbols.is_empty() && row.symbols.iter().all(|&c| c == symbol);
        if all(EMPTY) || SIDES.contains(&row.symbols.len()) {
            Self::Row(Row { doubt: Doubt::Spacer, ..row })
        } else if all('_') && row.symbols.len() == 81 {
            Self::whole(row.symbols)
        } else {
            Self::Rule
        }
    }

    /// A line none of whose words is a puzzle of 6x6 or more.
    fn unlisted(line: &'a str) -> Self {
        let mut row = Row::of(line);
        let (width, filled) = (row.symbols.len(), row.filled().end);
        let spoilt = row.symbols.contains(&UNREADABLE);
        let prose = !spoilt && line.contains(char::is_alphabetic) && words(line).any(is_prose);
        // Cells or rows that stand apart make a puzzle only if all are alike, and none is a rating.
        let regular = || {
            let longest = words(line).map(str::len).max().unwrap_or(0);
            spoilt
                || longest <= 4
                || words(line).all(|word| word.len() == longest)
                || line.len() == 81 && width == 81
        };
        let size = [256, 144, 81, 36].into_iter().find(|size| (filled..=width).contains(size));
        if let Some(size) = size.filter(|&size| width < size + 4 && !prose && regular()) {
            row.symbols.truncate(size);
            return Self::whole(row.symbols);
        }
        if (width > 17 || prose)
            && let Some(word) = words(line).find(|word| words::is_small_grid(word))
        {
            return Self::Listed(Listed::of(line, &[word], false));
        }
        let remnants =
            words(line).filter(|word| (prose || word.len() > WIDEST_ROW) && is_remnant(word));
        match remnants.max_by_key(|word| word.len()) {
            Some(word) => Self::whole(word.chars().collect()),
            _ if prose && begins_like_a_row(line) => Self::Row(Row { doubt: Doubt::Label, ..row }),
            _ if prose && words(line).filter_map(symbols::spelled).count() <= WIDEST_ROW => {
                Self::Title
            }
            _ if filled > WIDEST_ROW => {
                // Irregular words may add up to a whole puzzle by chance.
                row.symbols.truncate(width - usize::from(side_of(width).is_some()));
                Self::whole(row.symbols)
            }
            _ if spoilt => Self::Row(Row { doubt: Doubt::Label, ..row }),
            _ => doubt(line, &row).map_or(Self::Title, |doubt| Self::Row(Row { doubt, ..row })),
        }
    }
}

impl<'a> Listed<'a> {
    /// The `puzzles` are parts of the line.
    fn of(line: &'a str, puzzles: &[&str], solved: bool) -> Self {
        let lead = puzzles
            .first()
            .map_or("", |first| &line[..first.as_ptr().addr() - line.as_ptr().addr()]);
        Self { puzzles: puzzles.iter().map(|word| word.chars().collect()).collect(), lead, solved }
    }
}

/// The puzzles that are each one word of the line, among names, ratings, solutions and markup.
fn listed(line: &str) -> Option<Listed<'_>> {
    let long = words(line).filter(|word| word.len() >= words::LONG);
    let (full, others): (Vec<_>, Vec<_>) =
        long.partition(|word| is_grid(word) && blanks(word) == 0);
    let whole = others.iter().filter(|word| is_grid(word)).count();
    let is_broken = |word: &str| blanks(word) * 4 >= word.len() && !is_prose(word);
    // Where the line has just one whole puzzle, anything else is about that one.
    let puzzles = Vec::from_iter(
        others.into_iter().filter(|word| is_grid(word) || whole != 1 && is_broken(word)),
    );
    let listed = match (&full[..], &puzzles[..]) {
        ([], _) if whole == 0 => return None,
        ([solution, ..], []) => Listed::of(line, &[solution], false),
        _ => Listed::of(line, &puzzles, !full.is_empty()),
    };
    // A stray separator can cut a piece as long as a 6x6 puzzle out of a larger one.
    let is_piece =
        |only: &[char]| count(line, is_blank) >= 9 + only.iter().filter(|&&c| is_blank(c)).count();
    let piece = matches!(&listed.puzzles[..], [only] if only.len() == 36 && !listed.solved && is_piece(only));
    (!piece).then_some(listed)
}

/// What else a line without prose might be, or `None` if it can only be a title.
fn doubt(line: &str, row: &Row) -> Option<Doubt> {
    let written = row.symbols.iter().copied().filter(|&c| c != EMPTY);
    let length = written.clone().count();
    let start = line.trim_start_matches(is_separator);
    let clause = start.split([' ', ',', ';', '\t', '"', 'T']).next().unwrap_or_default();
    let number = start.trim_end_matches(|c| c == '.' || is_separator(c));
    let is_number = number.len() <= 5 && number.bytes().all(|byte| byte.is_ascii_digit());
    // Such as `9x9`, `Q1`, `10:30` or `DEC 2024`.
    let is_heading = length < 9
        && !written.clone().any(|c| is_blank(c) && c != '0')
        && line.contains(|c: char| c.is_alphabetic() || matches!(c, ':' | '('))
        && words(line).count() < 4;
    if is_date(clause) && clause.contains(['-', '/', '.']) && !SIDES.contains(&length) {
        None
    } else if is_date(clause)
        || is_heading && !SIDES.contains(&length)
        || is_heading && line.contains(':')
    {
        Some(Doubt::Heading)
    } else if counts_up(written.clone()) && length > 4
        || is_number && (length != 4 || written.clone().any(|c| digit(c) > Some(4)))
    {
        Some(Doubt::Label)
    } else {
        written.clone().any(is_symbol).then_some(Doubt::None)
    }
}

fn without_remark(line: &str) -> &str {
    if !line.bytes().any(|byte| matches!(byte, b'#' | b'/')) {
        return line;
    }
    // Inside a run of cells, a `#` is damage.
    let splits_cells = |at: usize| {
        line[..at].ends_with(is_symbol)
            && line[at + 1..].starts_with(|c: char| c.is_ascii_digit() || is_blank(c))
    };
    let hash = line.find('#').filter(|&at| !splits_cells(at) && !is_cell_error(&line[at..]));
    hash.into_iter().chain(line.find(" //")).min().map_or(line, |at| &line[..at])
}

/// Drops the `board =` or `"grid":` before a list in brackets, and any names after it.
fn without_name(line: &str) -> &str {
    match line.split_once('[') {
        Some((name, list)) if name.trim_end().ends_with(['=', ':']) => {
            let end = list.split(':').next().and_then(|items| items.rfind(']'));
            end.map_or(list, |end| &list[..end])
        }
        _ => line,
    }
}

fn is_rule(line: &str) -> bool {
    // Some programs draw the corners of a border with dots.
    let dashed = || line.contains("---") || line.contains("===");
    let is_drawn = |c| is_separator(c) || matches!(c, '-' | '_' | '*' | '~' | '—' | '–' | '.');
    line.chars().all(is_drawn) && (!line.contains('.') || dashed())
}

/// Whether the line is a table's header, such as `c1,c2,c3,c4`.
fn names_columns(line: &str) -> bool {
    let is_name = |word: &str| {
        word.starts_with(char::is_alphabetic) && word.ends_with(|c: char| c.is_ascii_digit())
    };
    words(line).all(is_name) && line.contains([',', ';', '\t']) && words(line).count() >= 4
}

fn begins_like_a_row(line: &str) -> bool {
    let cells = words(line).take_while(|word| word.chars().all(is_symbol) && !is_date(word));
    cells.map(str::len).sum::<usize>() >= 9
}

/// Whether a line is one item of a list of cells.
pub fn is_one_cell(line: &str) -> bool {
    let item = line.trim().trim_end_matches(',');
    let symbol = symbols::spelled(item.trim_matches('"'));
    !item.is_empty() && symbol.is_some_and(|c| c == EMPTY || is_symbol(c))
}

/// The line with ASCII for the full-width characters of East Asian keyboards.
pub fn narrowed(line: &str) -> Cow<'_, str> {
    let narrow = |c| match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    };
    if line.is_ascii() { line.into() } else { line.chars().map(narrow).collect() }
}
