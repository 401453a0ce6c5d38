//! Reads plain text and separated values: each line is a puzzle, a row, a separator or a title.

use super::cells::{self, EMPTY, SIDES, is_small_puzzle};
use super::puzzles::{Findings, Parsed, drop_solutions, is_solution};
use super::{grids::Grids, line, line::Line, plain::Form, record::Role};
use crate::readers::fields;
use tryback::sudoku::play::Level;

#[derive(Default)]
pub struct Text {
    grids: Grids,
    /// The separator and the columns of the latest header of a table of puzzles.
    header: Option<(char, Vec<Role>)>,
    /// How many lines directly above are one-line puzzles, and whether a title stands above those.
    listed: usize,
    has_title: bool,
    /// Where the latest of them has its cells, if it is 9x9.
    lead: Option<usize>,
    /// Whether lines have had a solution beside the puzzle.
    has_solutions: bool,
    /// The line of words in a list of puzzles. They are a bad puzzle unless a grid follows.
    words_in_list: Option<u64>,
    /// The line below a title with so many digits that it may be a list's first puzzle, cut short.
    below_doubtful: Option<u64>,
    /// Whether the lines are a player's progress in a saved game.
    is_saved_state: bool,
}

impl Text {
    /// The form of the list so far, if more lines in that form would change nothing here.
    pub fn plain_form(&self) -> Option<Form> {
        let lead = self.lead.filter(|_| self.listed > 1)?;
        Some(Form { lead, has_solutions: self.has_solutions })
    }

    /// Whether no line above has any bearing on a grid that begins here.
    pub fn is_idle(&self) -> bool {
        let is_in_list = self.listed > 0 || self.words_in_list.is_some() || self.header.is_some();
        self.grids.rows.is_empty() && !is_in_list && !self.is_saved_state
    }

    pub fn take(&mut self, number: u64, text: &str, out: &mut Findings) {
        let listed = self.listed;
        let line = self.in_puzzle_column(number, text, out).unwrap_or_else(|| Line::of(text));
        let line = match line {
            Line::Row(cells) if is_puzzle(&cells, listed > 0) => Line::Puzzles(vec![cells]),
            line => line,
        };
        self.listed =
            if matches!(line, Line::Puzzles(_) | Line::Refused(_)) { listed + 1 } else { 0 };
        match line {
            Line::Title | Line::Row(_) if self.skips_saved_game(number, text, out) => {}
            Line::Puzzles(puzzles) => self.take_puzzles(number, text, &puzzles, out),
            Line::Refused(cause) => {
                self.finish(out);
                self.lead = None;
                out.push(number, Err(cause));
            }
            Line::Row(cells) => {
                self.words_in_list = None;
                self.grids.push(number, cells, out);
            }
            Line::EmptyRow(cells) => self.grids.empty_row(number, cells, out),
            Line::Border => self.grids.separator(1, out),
            Line::Blank => self.grids.separator(2, out),
            Line::CommentedPuzzle => out.warn(number, "this comment looks like a puzzle"),
            Line::Title => self.take_title(number, text, listed, out),
        }
    }

    /// Settles the lines above a title, a one-line puzzle, or the end of the input.
    pub fn finish(&mut self, out: &mut Findings) {
        self.grids.close(out);
        if let Some(line) = self.words_in_list.take() {
            let advice = "if it is a title, begin it with # or put a blank line above it";
            out.push(line, Err(format!("text stands in place of a puzzle; {advice}")));
        }
    }

    /// Whether a line is part of the progress that SadMan Sudoku or Simple Sudoku saves under a grid.
    fn skips_saved_game(&mut self, number: u64, text: &str, out: &mut Findings) -> bool {
        let is_move = matches!(text.as_bytes(), [b'I', b'0'..=b'8', b'0'..=b'9', b'1'..=b'9']);
        let begins = is_move || matches!(text, "[State]" | "[PencilMarks]");
        if begins && !self.is_saved_state {
            out.warn(number, "the progress of this saved game is skipped");
        }
        self.is_saved_state = begins || self.is_saved_state && !text.contains(char::is_lowercase);
        self.is_saved_state
    }

    /// Under a header, the puzzle in its column. The other fields may then hold any text.
    fn in_puzzle_column(&self, number: u64, text: &str, out: &mut Findings) -> Option<Line> {
        let (separator, roles) = self.header.as_ref()?;
        let values = Vec::from_iter(fields::split(text, *separator));
        // A stray quote or extra fields may be two records that have run together.
        if values.iter().any(|value| value.split("\"\"").any(|it| it.contains('"'))) {
            out.warn(number, "this row has a stray quote");
        }
        if values.iter().skip(roles.len()).any(|value| !value.is_empty()) {
            return None;
        }
        let with_role = |role| values.iter().zip(roles).filter(move |it| *it.1 == role);
        let line = match Line::of(with_role(Role::Puzzle).next()?.0) {
            Line::Row(cells) if is_small_puzzle(&cells) => Line::Puzzles(vec![cells]),
            line @ (Line::Puzzles(_) | Line::Refused(_)) => line,
            // Two titles may each have a comma, as in `Puzzle, easy` above `by Ann, 2024`.
            _ if text.contains(", ") || !matches!(Line::of(text), Line::Title) => return None,
            _ => Line::Refused("this row has no puzzle in the column of puzzles".into()),
        };
        let is_grid = |value: &str| value.len() >= 36 && cells::grid(value.as_bytes()).is_ok();
        if with_role(Role::Other).any(|(value, _)| is_grid(value)) {
            out.warn(number, "a grid outside the column of puzzles is skipped");
        }
        Some(line)
    }

    fn take_title(&mut self, number: u64, text: &str, listed: usize, out: &mut Findings) {
        self.finish(out);
        let is_label = text.trim_end().ends_with([':', '>']) || line::is_date(text.trim());
        let levels = || Level::ALL.map(Level::name).into_iter().chain(["level"]);
        let is_heading = || is_label || levels().any(|it| text.to_lowercase().starts_with(it));
        let header = fields::separator(text)
            .map(|it| (it, Vec::from_iter(fields::split(text, it).map(Role::of))))
            .filter(|(_, roles)| roles.iter().filter(|&&it| it == Role::Puzzle).count() == 1);
        if let Some((_, roles)) = &header {
            self.has_solutions = roles.contains(&Role::Solution);
            self.header = header;
        } else if listed == 1 && self.has_title && !is_heading() {
            // Each puzzle may have a title.
            out.warn(number, "this line is taken as a title");
        } else if listed > 0 && !is_heading() {
            self.words_in_list = Some(number);
        }
        self.has_title = true;
        self.below_doubtful = (listed == 0 && line::has_cells(text, 8)).then_some(number + 1);
    }

    fn take_puzzles(&mut self, number: u64, text: &str, puzzles: &[Vec<u8>], out: &mut Findings) {
        self.finish(out);
        if self.below_doubtful == Some(number) {
            out.warn(number - 1, "this line is taken as a title");
        }
        let lead = memchr::memmem::find(text.as_bytes(), &puzzles[0]);
        self.lead = lead.filter(|_| puzzles[0].len() == 81);
        let mut found = Vec::from_iter(puzzles.iter().map(|cells| (number, cells::grid(cells))));
        drop_solutions(&mut found);
        self.has_solutions |= found.len() < puzzles.len();
        if self.has_solutions && puzzles.len() == 1 && is_solution(&found[0].1) && lead > Some(1) {
            found[0].1 = Err("there is a solution, but no puzzle".into());
        }
        found.into_iter().for_each(|(line, grid)| out.push(line, grid));
    }
}

/// Whether a short line of cells is meant as a whole puzzle. Most 4x4 puzzles repeat a digit, which a
/// row of a 16x16 grid never does. In a list, a line that no grid has as a row is a puzzle cut short.
fn is_puzzle(cells: &[u8], is_in_list: bool) -> bool {
    let is_row = || SIDES.iter().any(|&side| (side..=side + 1).contains(&cells.len()));
    is_small_puzzle(cells) && (is_in_list || cells::repeats(cells))
        || is_in_list && !is_row() && !cells.contains(&EMPTY)
}

/// The puzzles in a string of JSON or XML, each after its line within the string, from 0. A string
/// that `must_be_puzzle` yields an error if it holds none.
pub fn puzzles_in(string: &str, must_be_puzzle: bool) -> Vec<(u64, Parsed)> {
    let (mut text, mut found) = (Text::default(), Findings::default());
    if string.len() == 81
        && let grid @ Ok(_) = cells::grid(string.as_bytes())
    {
        found.push(0, grid);
    } else if string.starts_with("version: 1") && string.contains('|') {
        found.push(0, Err("an OpenSudoku saved game is not supported; export the puzzle".into()));
    } else if must_be_puzzle || string.len() >= 15 {
        (0..).zip(string.lines()).for_each(|(number, line)| text.take(number, line, &mut found));
        text.finish(&mut found);
        // Elsewhere, digits among a few letters are a name or an identifier.
        let is_name = !must_be_puzzle && string.len() <= 64 && string.contains(char::is_alphabetic);
        found.puzzles.retain(|(_, grid)| grid.is_ok() || !is_name);
    }
    if found.puzzles.is_empty() && (must_be_puzzle || !found.warnings.is_empty()) {
        found.push(0, Err(format!("{} is not a puzzle", fields::quoted(string))));
    }
    found.puzzles
}
