//! Reads plain text and separated values: each line is a puzzle, a row, a separator or a title.

use super::cells::{self, EMPTY, SIDES, TEXT, is_small_puzzle};
use super::grids::Grids;
use super::line::{self, Label, Line};
use super::plain::{self, Form};
use super::puzzles::{Findings, Grid, Parsed};
use super::record::Role;
use crate::readers::fields;
use tryback::sudoku::{Symbols, play::Level};

#[derive(Default)]
pub struct Text {
    grids: Grids,
    /// The columns of the latest title, if it is the header of a table of puzzles.
    header: Option<Header>,
    /// The number of cells in the latest good one-line puzzle.
    size: usize,
    /// If the line above is a one-line puzzle, the offset at which its cells begin.
    list: Option<usize>,
    /// Whether lines have had a solution beside the puzzle.
    has_solutions: bool,
    title: Option<Title>,
    /// The line of some text directly under a one-line puzzle, and whether it may head the next one.
    text_in_list: Option<(u64, bool)>,
    /// After a line that ends in `[`, the lone cells that have followed, and the line of the first.
    lone_cells: Option<(u64, String)>,
    /// Whether the lines are a player's progress in a saved game.
    is_saved_state: bool,
}

/// The latest title.
struct Title {
    line: u64,
    text: String,
    /// Whether the title before has the same letters, as `Grid 01` has before `Grid 02`.
    is_in_series: bool,
    /// The number of one-line puzzles under it, and of all puzzles above it.
    puzzles: u64,
    found: u64,
}

impl Title {
    /// Whether it begins with a numbered name like this one, and so may have lost its puzzle.
    fn is_like(&self, name: &str) -> bool {
        let id = |text| {
            cells::words(text).next().filter(|it| it.contains(char::is_numeric)).map(str::len)
        };
        let has_same_letters =
            name.contains(char::is_alphabetic) && letters_of(name) == letters_of(&self.text);
        has_same_letters || id(name).is_some() && id(name) == id(&self.text)
    }
}

fn letters_of(text: &str) -> String {
    text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

struct Header {
    separator: char,
    roles: Vec<Role>,
}

impl Text {
    /// The form of the list so far, if more lines in that form would change nothing here.
    pub fn plain_form(&self) -> Option<Form> {
        let is_settled = self.title.as_ref().is_none_or(|title| title.puzzles > 1);
        let lead =
            self.list.filter(|_| self.size == 81 && is_settled && self.lone_cells.is_none())?;
        Some(Form { lead, has_solutions: self.has_solutions })
    }

    pub fn take(&mut self, number: u64, line: &str, out: &mut Findings) {
        // A formatter may put each item of a list on its own line. They are joined again.
        if let Some((first, cells)) = &mut self.lone_cells {
            let item = line.trim_matches(cells::is_punctuation);
            let is_cell = cells::spelled(item) != TEXT && (!item.is_empty() || line.contains('"'));
            if is_cell && !line.contains(['[', ']']) && cells.len() < 4096 {
                *first = if cells.is_empty() { number } else { *first };
                return cells.push_str(line.trim());
            }
            self.take_lone_cells(out);
        }
        if !self.skips_saved_game(number, line.trim(), out) {
            self.take_line(number, line, out);
        }
        self.lone_cells = line.trim_end().ends_with('[').then(|| (number, String::new()));
    }

    /// Ends the input.
    pub fn finish(&mut self, out: &mut Findings) {
        self.take_lone_cells(out);
        self.close(false, out);
        check_title(self.title.take().filter(|title| title.is_in_series), out);
    }

    fn take_lone_cells(&mut self, out: &mut Findings) {
        if let Some((first, cells)) = self.lone_cells.take().filter(|(_, cells)| !cells.is_empty())
        {
            self.take_line(first, &cells, out);
        }
    }

    /// Whether a line is part of the progress that SadMan Sudoku or Simple Sudoku saves under a grid.
    fn skips_saved_game(&mut self, number: u64, line: &str, out: &mut Findings) -> bool {
        let is_move = matches!(line.len(), 4 | 6)
            && line.starts_with(['I', 'E'])
            && line[1..].bytes().all(|byte| byte.is_ascii_digit())
            && (out.count > 0 || !self.grids.is_empty());
        if is_move || ["[State]", "[PencilMarks]"].iter().any(|it| line.eq_ignore_ascii_case(it)) {
            if !std::mem::replace(&mut self.is_saved_state, true) {
                out.warn(number, "the progress of this saved game is skipped, up to any [Puzzle]");
            }
        } else if line.eq_ignore_ascii_case("[Puzzle]") || line.len() >= 81 && !line.contains(',') {
            self.is_saved_state = false;
        }
        self.is_saved_state
    }

    fn take_line(&mut self, number: u64, text: &str, out: &mut Findings) {
        let line = self.in_puzzle_column(number, text, out).unwrap_or_else(|| Line::of(text));
        let is_in_list = self.list.take().is_some();
        match line {
            Line::Blank | Line::Comment(false) => self.grids.blank_line(out),
            Line::Comment(true) => {
                out.warn(number, "this comment looks like a puzzle, and is skipped");
                self.grids.blank_line(out);
            }
            Line::Separator(empty_row) => self.grids.separator(empty_row, out),
            Line::Title => self.take_title(number, text, is_in_list, out),
            Line::Row(cells) => self.take_row(number, text, cells, is_in_list, out),
            Line::Puzzles(puzzles) => self.take_puzzles(number, text, puzzles, out),
            Line::Refused(cause) => self.refuse(number, cause, out),
        }
    }

    /// Under a header, the puzzle in its column. The other fields may then hold any text.
    fn in_puzzle_column(&self, number: u64, text: &str, out: &mut Findings) -> Option<Line> {
        let Header { separator, roles } = self.header.as_ref()?;
        let values = Vec::from_iter(fields::split(text, *separator));
        // Extra fields or a stray quote may be two records that have run together.
        let has_stray_quote =
            values.iter().any(|value| value.split("\"\"").any(|it| it.contains('"')));
        if has_stray_quote || values.iter().skip(roles.len()).any(|value| !value.is_empty()) {
            return None;
        }
        let with_role =
            |role| values.iter().zip(roles).filter(move |it| *it.1 == role).map(|it| *it.0);
        let line = match Line::of(with_role(Role::Puzzle).next()?) {
            Line::Row(cells) if is_small_puzzle(&cells) => Line::Puzzles(vec![cells]),
            line @ (Line::Puzzles(_) | Line::Refused(_)) => line,
            // Two titles may each have a comma, as in `Puzzle, easy` above `by Ann, 2024`.
            _ if out.count == 0 && text.contains(", ") && matches!(Line::of(text), Line::Title) => {
                out.warn(number, "this line is taken as a title");
                return None;
            }
            _ if values.len() == roles.len() && matches!(Line::of(text), Line::Title) => {
                return Some(Line::Refused(
                    "this row has no puzzle in the column of puzzles".into(),
                ));
            }
            _ => return None,
        };
        if with_role(Role::Other)
            .any(|it| it.len() >= 36 && matches!(Line::of(it), Line::Puzzles(_)))
        {
            out.warn(number, "a grid outside the column of puzzles is skipped");
        }
        Some(line)
    }

    fn take_row(
        &mut self,
        number: u64,
        text: &str,
        cells: Vec<char>,
        is_in_list: bool,
        out: &mut Findings,
    ) {
        // A row of a 16x16 grid never repeats a digit, and most 4x4 puzzles do.
        if is_small_puzzle(&cells) && (is_in_list || cells::repeats(&cells)) {
            return self.take_puzzles(number, text, vec![cells], out);
        }
        let may_be_row = SIDES.iter().any(|&side| (side..=side + 1).contains(&cells.len()));
        let mut label =
            if self.grids.is_empty() || cells.len() < 9 { Label::of(text) } else { None };
        match label {
            Some(Label::Other) if is_in_list || text.contains([':', '/']) => {
                return self.take_title(number, text, is_in_list, out);
            }
            None if is_in_list && !may_be_row && !cells.contains(&EMPTY) => {
                return self.take_puzzles(number, text, vec![cells], out);
            }
            Some(number) if number.is_date() && out.count == 0 => label = Some(Label::Other),
            _ => {}
        }
        // Text above a grid is its title.
        if let Some((line, _)) = self.text_in_list.take().filter(|_| !may_be_row) {
            out.warn(line, "this line is taken as a title");
        }
        self.grids.push(number, cells, label, out);
    }

    fn take_title(&mut self, number: u64, text: &str, is_in_list: bool, out: &mut Findings) {
        self.close(false, out);
        if !is_in_list && line::is_mostly_cells(text) {
            out.warn(number, "this line is taken as a title, but is mostly cells");
        }
        let letters = letters_of(text);
        let before = self.title.take();
        let is_in_series = before.as_ref().is_some_and(|before| {
            letters_of(&before.text) == letters && !text.contains([':', '<'])
        });
        let mut levels = Level::ALL.map(Level::name).into_iter().chain(["level"]);
        let is_heading = text.contains([':', '<', '=', '[', '{', '`'])
            || letters.is_empty()
                && Label::of(text) == Some(Label::Other)
                && !text.starts_with('.')
            || levels.any(|level| letters.starts_with(level));
        if is_in_list && !is_heading && !is_in_series {
            // Where the puzzle above has a title of its own, each puzzle may have one.
            self.text_in_list = Some((number, before.is_some_and(|title| title.puzzles == 1)));
        } else if is_in_series {
            check_title(before, out);
        }
        self.title = Some(Title {
            line: number,
            text: text.into(),
            is_in_series,
            puzzles: 0,
            found: out.count,
        });
        if let Some(separator) = fields::separator(text) {
            let roles = Vec::from_iter(fields::split(text, separator).map(Role::of));
            if roles.iter().filter(|&&role| role == Role::Puzzle).count() == 1 {
                self.has_solutions = roles.contains(&Role::Solution);
                (self.header, self.title) = (Some(Header { separator, roles }), None);
                self.text_in_list = None;
            }
        }
    }

    fn take_puzzles(
        &mut self,
        number: u64,
        text: &str,
        mut puzzles: Vec<Vec<char>>,
        out: &mut Findings,
    ) {
        // A full grid beside a puzzle is its solution.
        if puzzles.len() > 1 && !puzzles.iter().all(|cells| line::is_full(cells)) {
            let count = puzzles.len();
            puzzles.retain(|cells| !line::is_full(cells));
            self.has_solutions |= puzzles.len() < count;
        } else if self.has_solutions
            && line::is_full(&puzzles[0])
            && !text.trim_start_matches(['"', ' ']).starts_with(&String::from_iter(&puzzles[0]))
            && text.len() < 2 * puzzles[0].len()
        {
            return self.refuse(number, "there is a solution, but no puzzle".into(), out);
        }
        let lead = text.find(&String::from_iter(puzzles[0].iter().take(81))).unwrap_or(0);
        let is_like_lead =
            |title: &&Title| title.line + 1 == number && title.is_like(&text[..lead]);
        if let Some(title) = self.title.as_ref().filter(is_like_lead) {
            out.warn(title.line, "this line is taken as a title, but begins like a puzzle's name");
        }
        self.close(true, out);
        self.list = Some(lead);
        for cells in puzzles {
            // What is left of a puzzle can be as long as a smaller one, but has too few clues.
            let (len, clues) =
                (cells.len(), cells.iter().filter(|&&it| !cells::suits(it, 0)).count());
            let grid = if len < self.size && (clues * 5 <= len || cells::side_of(len).is_none()) {
                Err(format!("{len} cells, where the puzzle before has {}", self.size))
            } else {
                cells::grid(&cells).inspect(|_| self.size = len)
            };
            out.push(number, grid);
        }
    }

    /// Reports a line that stands in place of a one-line puzzle.
    fn refuse(&mut self, number: u64, cause: String, out: &mut Findings) {
        self.close(true, out);
        self.list = Some(0);
        out.push(number, Err(cause));
    }

    /// Settles the lines above a title, the end of the input, or a one-line puzzle.
    fn close(&mut self, at_puzzle: bool, out: &mut Findings) {
        self.grids.close(out);
        match self.text_in_list.take() {
            Some((line, true)) if at_puzzle => out.warn(line, "this line is taken as a title"),
            Some((line, _)) => {
                let advice = "if it is a title, begin it with # or put a blank line above it";
                out.push(line, Err(format!("text stands in place of a puzzle; {advice}")));
                self.title = None;
            }
            None => {}
        }
        self.title.iter_mut().for_each(|title| title.puzzles += u64::from(at_puzzle));
    }
}

/// Reports a title of a series if nothing has come under it.
fn check_title(title: Option<Title>, out: &mut Findings) {
    if let Some(title) = title.filter(|title| title.found == out.count && out.count > 0) {
        out.push(title.line, Err("there is no puzzle under this title".into()));
    }
}

/// The puzzles in a string of JSON or XML, each after its line within the string, from 0. A string
/// that `must_be_puzzle` yields an error if it holds none.
pub fn puzzles_in(string: &str, must_be_puzzle: bool) -> Vec<(u64, Parsed)> {
    if let Ok((cells, true)) = string.as_bytes().try_into().map(plain::cells) {
        return vec![(0, Ok(Grid { cells: cells.into(), symbols: Symbols::Standard }))];
    } else if string.starts_with("version: 1") && string.contains('|') {
        return vec![(
            0,
            Err("an OpenSudoku saved game is not supported; export the puzzle".into()),
        )];
    } else if !must_be_puzzle && string.len() < 15 {
        return Vec::new();
    }
    let (mut text, mut found) = (Text::default(), Findings::default());
    (0..).zip(string.lines()).for_each(|(number, line)| text.take(number, line, &mut found));
    text.finish(&mut found);
    if must_be_puzzle && found.puzzles.is_empty() {
        found.push(0, Err(format!("{} is not a puzzle", fields::quoted(string))));
    }
    found.puzzles
}
