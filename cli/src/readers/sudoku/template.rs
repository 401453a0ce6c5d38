//! A fast path for a collection of 9x9 grids of digits and dots that all have the same layout.
//!
//! A template is the text of one grid, with holes for its cells. It is used only after the full
//! reader has found that grid's cells in those holes, and only for text that differs nowhere else.

use super::{cells::is_digit_or_dot, line::Line, plain, puzzles::Findings, text::Text};

pub struct Template {
    /// The text, with 0 in each hole.
    text: Vec<u8>,
    holes: [u16; 81],
    /// The number of lines in the text, and the number above its first row.
    pub height: u64,
    pub top: u64,
}

impl Template {
    /// Returns the template of the grid with which `unread` begins, if there is such a grid.
    pub fn of(unread: &[u8]) -> Option<Self> {
        let lines = unread[..unread.len().min(2048)].split_inclusive(|&byte| byte == b'\n');
        let has_words = |line: &[u8]| line.iter().any(|&it| it.is_ascii_alphabetic() || it == b'"');
        let lines = lines.take_while(|line| matches!(line, [_, .., b'\n']) && !has_words(line));
        let grid = str::from_utf8(&unread[..lines.map(<[u8]>::len).sum()]).ok()?;
        let text = Vec::from_iter(grid.bytes().map(|it| if is_digit_or_dot(&it) { 0 } else { it }));
        let holes = Vec::from_iter((0..).zip(&text).filter(|it| *it.1 == 0).map(|it| it.0));
        let (holes, height) = (holes.try_into().ok()?, grid.lines().count() as u64);
        let template = Self { text, holes, height, top: 0 };
        let (cells, _) = template.first_grid(unread).filter(|_| height >= 9)?;
        // Either kind of line below the grid must end it, and leave nothing for later lines to finish.
        let [top, same] = ["", "Title"].map(|below| {
            let (mut reader, mut found) = (Text::default(), Findings::default());
            let lines = (0..).zip(grid.lines().chain([below]));
            lines.for_each(|(number, line)| reader.take(number, line, &mut found));
            let [(line, Ok(only))] = &found.puzzles[..] else { return None };
            (only.cells == cells && reader.is_idle() && found.warnings.is_empty()).then_some(*line)
        });
        Some(Self { top: top.and(same)?, ..template })
    }

    /// Returns the cells of the first grid and the text after it, if a blank line or a title ends it.
    #[inline]
    pub fn first_grid<'a>(&self, text: &'a [u8]) -> Option<([u8; 81], &'a [u8])> {
        let (grid, rest) = text.split_at_checked(self.text.len())?;
        let pairs = grid.iter().zip(&self.text);
        let fits = pairs.fold(true, |all, (&byte, &own)| all & ((byte == own) | (own == 0)));
        let symbols = self.holes.map(|at| grid[usize::from(at)]);
        // A row with both kinds of blank may be a date or a decimal number.
        let has = |blank| symbols.iter().fold(false, |any, &symbol| any | (symbol == blank));
        let is_ended = || rest.starts_with(b"\n") || starts_with_title(rest);
        let (cells, is_plain) = plain::cells(&symbols);
        (fits && is_plain && !(has(b'0') && has(b'.')) && is_ended()).then_some((cells, rest))
    }
}

fn starts_with_title(text: &[u8]) -> bool {
    let line = memchr::memchr(b'\n', text).and_then(|end| str::from_utf8(&text[..end]).ok());
    let line = line.filter(|it| it.starts_with(char::is_alphabetic) && !it.contains('"'));
    line.is_some_and(|line| matches!(Line::of(line), Line::Title))
}
