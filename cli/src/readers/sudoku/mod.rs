//! Reads Sudoku puzzles as a stream. `docs/sudoku-files.md` states the rules for users.
//!
//! The opening of a file decides its format:
//!
//! - `json` and `xml` parse records, and `record` says which keys and values hold puzzles.
//! - `text` reads everything else. `line` classifies each line by itself, `cells` cuts it into cells,
//!   `grids` cuts rows into runs, and `rows` finds the grids in a run. `plain` and `template` are
//!   fast paths for long lists of one-line puzzles and of grids.
//!
//! Each step either consumes text or asks for more, and none looks at how much has arrived. So the
//! result does not depend on where a pipe pauses.

mod cells;
mod grids;
mod json;
mod line;
mod plain;
mod puzzles;
mod record;
mod rows;
mod template;
mod text;
mod xml;

pub use cells::SIDES;
pub use puzzles::{Puzzle, Puzzles};

use super::{MAX_IDLE_LINES, lines::Lines};
use anyhow::{Result, ensure};
use puzzles::Findings;
use std::io::Read;
use template::Template;

/// The longest stretch of text with no puzzle, not counting empty rows.
const MAX_IDLE_MIB: u64 = 8;

enum Format {
    Json(json::Json),
    Xml(xml::Xml),
    Text,
}

/// A stream of puzzles.
pub struct Reader {
    lines: Lines,
    /// Whether the source may be waiting for our answers before it sends more.
    live: bool,
    format: Option<Format>,
    text: text::Text,
    template: Option<Template>,
    found: Findings,
    /// The line and the position at which the latest puzzle was found.
    latest: (u64, u64),
}

impl Reader {
    /// A reader of a file, or of a `live` source such as a pipe or a keyboard.
    pub fn new(bytes: impl Read + Send + 'static, live: bool) -> Self {
        let (lines, text, found) = (Lines::new(bytes), Default::default(), Default::default());
        Self { lines, live, format: None, text, template: None, found, latest: (1, 0) }
    }

    /// Adds puzzles that are about as much work as `most` 9x9 ones, and returns whether more may
    /// follow. From a live source it returns sooner, so that it never waits while it holds any.
    ///
    /// A bad puzzle is one of the puzzles. An error ends the stream, and leaves those before it.
    pub fn read(&mut self, puzzles: &mut Puzzles, most: usize) -> Result<bool> {
        let (before, most) = (puzzles.len(), puzzles.weight().saturating_add(most));
        while puzzles.weight() < most {
            let count = puzzles.len();
            let has_advanced = self.step(puzzles, most)?;
            let is_over = !has_advanced && self.lines.ended;
            if is_over {
                self.text.finish(&mut self.found);
            }
            self.found.puzzles.drain(..).for_each(|(line, grid)| puzzles.push(line, grid));
            self.check_progress(puzzles.len() > count)?;
            match has_advanced {
                true => {}
                false if is_over => return self.found.check_count().map(|()| false),
                false if self.live && puzzles.len() > before => break,
                false => self.lines.fill()?,
            }
        }
        Ok(true)
    }

    /// How many bytes have been parsed.
    pub fn position(&self) -> u64 {
        self.lines.position
    }

    /// Takes the warnings so far, about text that could have been data and was skipped.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.found.warnings)
    }

    /// Reads a line, a value or a tag. Returns false if the rest of it has not arrived.
    fn step(&mut self, puzzles: &mut Puzzles, most: usize) -> Result<bool> {
        let Self { lines, found, format, .. } = self;
        let length = match format {
            Some(Format::Json(json)) if !json.is_over(lines) => json.step(lines, found)?,
            Some(Format::Xml(xml)) => xml.step(lines, found),
            // A comment or a Markdown fence may stand above any format.
            None if !matches!(lines.unread().first(), Some(b'#' | b'/' | b'`')) => {
                *format = format_of(lines);
                format.as_ref().map(|_| 0)
            }
            _ => {
                format.iter_mut().for_each(|format| *format = Format::Text);
                return Ok(self.read_in_bulk(most - puzzles.weight(), puzzles) || self.read_line());
            }
        };
        Ok(length.inspect(|&length| lines.consume(length, lines.number_at(length))).is_some())
    }

    /// Reads one line of plain text. Returns false if the rest of it has not arrived.
    fn read_line(&mut self) -> bool {
        let Some((number, line)) = self.lines.take() else { return false };
        self.text.take(number, &line, &mut self.found);
        let is_empty = line.bytes().all(|byte| b",;\" \t".contains(&byte));
        self.latest.1 += if is_empty { line.len() as u64 + 1 } else { 0 };
        true
    }

    /// Reads up to `most` puzzles with a fast path, and returns whether there were any.
    fn read_in_bulk(&mut self, most: usize, puzzles: &mut Puzzles) -> bool {
        let Self { lines, text, template, found, .. } = self;
        let (mut rest, mut line, before) = (lines.unread(), lines.number, puzzles.len());
        if let Some(form) = text.plain_form() {
            for _ in 0..most {
                let Some((cells, next)) = form.first_line(rest) else { break };
                puzzles.push_classic(line, cells);
                (rest, line) = (next, line + 1);
            }
        } else if text.is_idle() {
            for _ in 0..most {
                let grid = template.as_ref().and_then(|known| known.first_grid(rest));
                let grid = grid.or_else(|| template.insert(Template::of(rest)?).first_grid(rest));
                let (Some((cells, next)), Some(template)) = (grid, &template) else { break };
                puzzles.push_classic(line + template.top, cells);
                let blanks = usize::from(next.starts_with(b"\n"));
                (rest, line) = (&next[blanks..], line + template.height + blanks as u64);
            }
        }
        found.count += (puzzles.len() - before) as u64;
        lines.consume(lines.unread().len() - rest.len(), line);
        puzzles.len() > before
    }

    /// Refuses a stream that continues for too long with no puzzle.
    fn check_progress(&mut self, has_found: bool) -> Result<()> {
        let Lines { number, position, .. } = self.lines;
        if has_found {
            self.latest = (number, position);
        }
        let (lines, bytes) = (number - self.latest.0, position.saturating_sub(self.latest.1));
        ensure!(lines <= MAX_IDLE_LINES, "line {number}: no puzzle in {MAX_IDLE_LINES} lines");
        ensure!(bytes <= MAX_IDLE_MIB << 20, "line {number}: no puzzle in {MAX_IDLE_MIB} MiB");
        Ok(())
    }
}

/// The format of a file, or `None` until enough of it has arrived.
fn format_of(lines: &Lines) -> Option<Format> {
    let (opening, is_all) = json::window(lines);
    Some(match opening.trim_ascii_start() {
        [] | [b'<'] if !is_all => return None,
        [b'<', b'?' | b'!' | b'a'..=b'z' | b'A'..=b'Z', ..] => Format::Xml(Default::default()),
        [b'[' | b'{', ..] if json::is_json(lines)? => Format::Json(Default::default()),
        _ => Format::Text,
    })
}
