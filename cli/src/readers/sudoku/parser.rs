//! Turns lines into puzzles, with the help of what the lines before have shown.

use super::grids::{NO_PUZZLE, Piece, Run, Setting};
use super::line::{self, Line, Listed};
use super::plain::Form;
use super::row::{Doubt, Gap, Placed, Row};
use super::{abreast, symbols};
use anyhow::{Result, ensure};
use std::collections::VecDeque;
use tryback::sudoku::play::Level;

/// The most rows that wait for the end of their run. Most of them are then cut into grids.
const WINDOW: usize = 512;

/// The number of a line, and the cells of its puzzle or what is wrong with it.
type Found = (u64, Result<Vec<u8>, String>);

#[derive(Default)]
pub struct Parser {
    found: VecDeque<Found>,
    /// The line of the latest puzzle, or 0.
    latest: u64,
    /// How many puzzles there have been, and each line at the top that gives their number.
    total: u64,
    promised: Vec<(u64, u64)>,
    rows: Vec<Placed>,
    /// What has come since the latest row or puzzle.
    gap: Gap,
    /// How the latest puzzle was written, if it was on one line.
    list: Option<List>,
    title: Title,
    /// The first puzzle under a title that is on trial.
    held: Option<Found>,
    /// Whether lines hold a solution beside the puzzle.
    solved: bool,
    /// After a line that ends in `[`, the lone cells that have followed, and the line of the first.
    bracket: Option<(u64, String)>,
}

#[derive(Default)]
struct List {
    cells: usize,
    /// The outline of what stood before it.
    lead: String,
    lead_bytes: usize,
}

/// The latest title.
#[derive(Default)]
struct Title {
    line: u64,
    outline: String,
    /// How many puzzles have come since, if it could be the name of one.
    above: Option<u64>,
    /// Whether it is like the title before, as `Grid 02` is like `Grid 01`.
    in_series: bool,
    /// Whether it stands where a puzzle should, and so is a title only if it heads just one.
    on_trial: bool,
}

impl Parser {
    pub fn pop(&mut self) -> Option<Found> {
        self.found.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    /// How many lines up to this one have passed with no puzzle.
    pub fn idle_lines(&self, line: u64) -> u64 {
        line - self.latest
    }

    /// The form of the list so far, if more lines in that form would change nothing here.
    pub fn plain_form(&self) -> Option<Form> {
        let list = self.list.as_ref().filter(|list| list.cells == 81)?;
        let form = Form { lead: list.lead_bytes, solved: self.solved };
        let under_title = self.title.above == Some(0) || self.title.on_trial;
        (self.rows.is_empty() && self.bracket.is_none() && !under_title).then_some(form)
    }

    /// Notes that so many such lines have been read by the short cut, up to the `last`.
    pub fn skip_lines(&mut self, lines: u64, last: u64) {
        (self.latest, self.gap, self.title.above) = (last, Gap::None, None);
        self.total += lines;
    }

    /// Whether a blank line or a title has just come, outside any list.
    pub fn may_begin_grid(&self) -> bool {
        self.gap >= Gap::Blank
            && self.list.is_none()
            && self.bracket.is_none()
            && !self.title.on_trial
    }

    pub fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    /// Whether text begins with the words of the latest title, as `Grid 02` does after `Grid 01`.
    pub fn begins_like_title(&self, text: &[u8]) -> bool {
        let words = &self.title.outline;
        words.contains(|c: char| matches!(c, 'h'..='w')) && text.starts_with(words.as_bytes())
    }

    /// Notes that the grid at a line has been read by the short cut.
    pub fn skip_grid(&mut self, line: u64) {
        (self.latest, self.gap, self.total) = (line, Gap::None, self.total + 1);
        self.title.above = self.title.above.map(|puzzles| puzzles + 1);
    }

    pub fn take(&mut self, number: u64, text: &str) {
        // Indented JSON has a line for each cell. Those of one list are joined into one line.
        if let Some((first, cells)) = &mut self.bracket {
            if line::is_one_cell(text) && cells.len() < 4096 {
                *first = if cells.is_empty() { number } else { *first };
                return cells.push_str(text.trim());
            }
            self.close_bracket();
        }
        self.judge(number, text);
        self.bracket = text.trim_end().ends_with('[').then(|| (number, String::new()));
    }

    fn close_bracket(&mut self) {
        if let Some((first, cells)) = self.bracket.take().filter(|(_, cells)| !cells.is_empty()) {
            self.judge(first, &cells);
        }
    }

    fn judge(&mut self, number: u64, text: &str) {
        let text = &*line::narrowed(text);
        match Line::of(text) {
            Line::Nothing => self.gap = self.gap.and_blank(),
            Line::Rule => self.gap = self.gap.and_rule(),
            Line::Title => self.take_title(number, text),
            Line::Listed(listed) => self.take_listed(number, listed),
            Line::Row(row) => self.take_row(number, row),
        }
    }

    fn take_title(&mut self, line: u64, text: &str) {
        let outline = outline(text);
        let lead = self.list.as_ref().map_or("", |list| &list.lead);
        if lead.contains(char::is_alphabetic) && outline.starts_with(lead) {
            self.close();
            return self.emit(line, Err("the puzzle is cut short or missing".into()));
        }
        let alike = outline == self.title.outline;
        let markup = text.contains(['<', '>', '{', '}', '[', ']', '=', '"']);
        let set_apart = alike || self.gap >= Gap::Blank;
        if !self.rows.is_empty() && !set_apart {
            return self.take_row(line, Row { symbols: Vec::new(), doubt: Doubt::Title });
        }
        // Text in the midst of a list stands where a puzzle should, unless it shows itself a title.
        let heading = markup || text.contains(':') || names_level(text);
        let on_trial = self.list.is_some() && self.latest + 1 == line && !set_apart && !heading;
        if on_trial && self.title.above != Some(1) {
            return self.take_row(line, Row { symbols: Vec::new(), doubt: Doubt::Heading });
        }
        self.close();
        self.end_trial();
        let in_series = alike
            && !markup
            && text.contains(|c: char| c.is_ascii_digit())
            && text.contains(char::is_alphabetic);
        if in_series {
            self.check_title();
        }
        let is_header =
            !in_series && text.trim_end_matches([',', ';', '\t']).contains([',', ';', '\t']);
        self.solved |= is_header && self.latest == 0 && names_solutions(text);
        let above = (on_trial || !is_header).then_some(0);
        self.title = Title { line, outline, above, in_series, on_trial };
        self.gap = Gap::Wide;
    }

    /// Reports a title on trial as a bad puzzle, unless just one has come under it.
    fn end_trial(&mut self) {
        if std::mem::take(&mut self.title.on_trial) && self.title.above != Some(1) {
            self.found.push_back((self.title.line, Err(NO_PUZZLE.into())));
            (self.title.above, self.total) = (None, self.total + 1);
        }
        self.found.extend(self.held.take());
    }

    /// Reports the latest title if nothing has come under it.
    fn check_title(&mut self) {
        if self.title.above == Some(0) {
            self.emit(self.title.line, Err("there is no puzzle under this title".into()));
        }
    }

    fn take_listed(&mut self, number: u64, listed: Listed) {
        self.close();
        for symbols in &listed.puzzles {
            // A lost line break joins two puzzles.
            let usual = self.list.as_ref().map_or(81, |list| list.cells);
            let joined = usual > 36 && symbols.len() % usual == 0 && !symbols.is_empty();
            let each = if joined { usual } else { symbols.len().max(1) };
            for symbols in symbols.chunks(each) {
                let puzzle = symbols::cells(symbols).and_then(|cells| {
                    let alone = self.solved && !listed.solved && !cells.contains(&0);
                    if alone && !listed.lead.trim_matches(['"', ' ']).is_empty() {
                        return Err("there is a solution, but no puzzle".into());
                    }
                    Ok(cells)
                });
                self.emit_listed(number, symbols.len(), puzzle, listed.lead);
            }
        }
        self.solved |= listed.solved;
    }

    fn take_row(&mut self, number: u64, row: Row) {
        let follows_small = self.list.as_ref().is_some_and(|list| list.cells == 16);
        if follows_small && self.rows.is_empty() && self.gap == Gap::None && row.is_small_puzzle() {
            return self.emit_listed(number, 16, symbols::cells(&row.symbols), "");
        }
        self.rows.push(Placed { line: number, gap: self.gap, row });
        self.gap = Gap::None;
        if let Some(grids) = self.rows.last_chunk().and_then(abreast::grids) {
            let line = self.rows.split_off(self.rows.len() - 9)[0].line;
            self.close();
            self.list = None;
            return grids.into_iter().for_each(|grid| self.emit(line, Ok(grid)));
        }
        // No 16x16 grid is so bare that all its rows could be 4x4 puzzles.
        let latest = self.rows.iter().rev().take(16);
        if latest.take_while(|placed| placed.row.is_small_puzzle()).count() == 16 {
            self.close();
        } else if self.rows.len() >= WINDOW {
            self.cut(true, |_, _| WINDOW * 3 / 4);
        }
    }

    /// Ends the input.
    pub fn finish(&mut self) {
        self.close_bracket();
        self.close();
        self.end_trial();
        if self.title.in_series {
            self.check_title();
        }
    }

    /// Fails if what was taken for the number of puzzles was not. It may have been one, cut short.
    pub fn check_count(&self) -> Result<()> {
        let total = self.total;
        self.promised.iter().try_for_each(|&(line, count)| {
            ensure!(
                count == total,
                "line {line} gives {count} as the number of puzzles, but there are {total}"
            );
            Ok(())
        })
    }

    /// Ends the run of rows.
    fn close(&mut self) {
        self.cut(false, |_, _| usize::MAX);
    }

    /// Ends the run of rows if it ends in a whole puzzle, and tells whether it did.
    pub fn settle(&mut self) -> bool {
        self.cut(false, |run, pieces| if run.is_settled(pieces) { usize::MAX } else { 0 });
        self.found.extend(self.held.take());
        !self.is_empty()
    }

    /// Takes the puzzles that begin before the row that `reach` gives.
    fn cut(&mut self, open: bool, reach: impl Fn(&Run, &[Piece]) -> usize) {
        if self.rows.is_empty() {
            return;
        }
        let mut rows = std::mem::take(&mut self.rows);
        let in_list = self.list.is_some() && rows[0].gap < Gap::Wide;
        let run = Run { rows: &rows, setting: Setting { first: self.latest == 0, in_list, open } };
        let pieces = run.cut();
        let (reach, mut taken) = (reach(&run, &pieces), 0);
        for piece in pieces.iter().take_while(|piece| piece.rows.start < reach) {
            let first = &rows[piece.rows.start];
            match run.puzzle(piece) {
                None => self.promised.extend(run.count(piece).map(|count| (first.line, count))),
                Some(Err((line, cause))) => self.emit(line, Err(cause)),
                Some(Ok(cells)) if piece.rows.len() == 1 => {
                    self.emit_listed(first.line, cells.len(), Ok(cells), "");
                }
                Some(Ok(cells)) => {
                    self.list = None;
                    self.emit(first.line, Ok(cells));
                }
            }
            taken = piece.rows.end;
        }
        rows.drain(..taken);
        self.rows = rows;
    }

    fn emit_listed(
        &mut self,
        line: u64,
        length: usize,
        puzzle: Result<Vec<u8>, String>,
        lead: &str,
    ) {
        // The stump of a puzzle can be as long as a smaller one, but has too few clues to be one.
        let usual = self.list.as_ref().map_or(0, |list| list.cells);
        let clues = puzzle.as_ref().map_or(0, |cells| cells.iter().filter(|&&d| d > 0).count());
        if length < usual && clues * 5 <= length {
            return self
                .emit(line, Err(format!("{length} cells, where the puzzle before has {usual}")));
        }
        if puzzle.is_ok() {
            self.list = Some(List { cells: length, lead: outline(lead), lead_bytes: lead.len() });
        } else if self.list.is_none() {
            self.list = Some(List::default());
        }
        self.gap = Gap::None;
        self.emit(line, puzzle);
    }

    fn emit(&mut self, line: u64, puzzle: Result<Vec<u8>, String>) {
        (self.latest, self.total) = (line, self.total + 1);
        self.title.above = self.title.above.map(|puzzles| puzzles + 1);
        if self.title.on_trial && self.title.above == Some(1) {
            self.held = Some((line, puzzle));
        } else {
            self.end_trial();
            self.found.push_back((line, puzzle));
        }
    }
}

/// The start of some text without its numbers and spaces, so that `Grid 9` and `Grid 10` match.
fn outline(text: &str) -> String {
    text.chars().filter(|c| !c.is_ascii_digit() && !c.is_whitespace()).take(40).collect()
}

/// Whether a line begins like the heading of a section.
fn names_level(text: &str) -> bool {
    let text = text.trim_start().to_lowercase();
    Level::ALL.map(Level::name).iter().chain(&["level"]).any(|name| text.starts_with(name))
}

/// Whether a header names a column of puzzles and one of solutions.
fn names_solutions(text: &str) -> bool {
    let text = text.to_lowercase();
    (text.contains("puzzle") || text.contains("quiz")) && text.contains("solution")
}
