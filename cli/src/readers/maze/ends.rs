//! The start and goals of a maze: marked by letters, or stated as `Start: 0,2`, `end = (2, 0)` or a
//! JSON key.

use super::misread::{misread, stray};
use anyhow::{Result, ensure};
use regex_lite::Regex;
use std::sync::LazyLock;
use tryback::Cell;

/// The symbols of the two ends, which are above those of all other cells.
pub const START: u8 = 254;
pub const GOAL: u8 = 255;

/// The name of an end, or of one `coordinate` of it, and the `value` up to the next word.
const STATEMENT: &str = r"(?xi) \b
    (?: (?<start> start|starting|from|entrance|entry|source|src)
        | goal|end|to|exit|finish|target|destination|dest )
    [_\x20]? (?: s|at|(?:pos|position|cell|point)s? | (?<coordinate> row|col|column|x|y) )? \b
    (?<value> (?: [^a-z\#/] | \b(?:row|col|column)\b | \b[xy]\x20?[:=\x22] )* )";
static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new(STATEMENT).expect("it is valid"));

#[derive(Default)]
pub struct Ends {
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
}

impl Ends {
    /// Adds an `end`, which the text `at` marks or states.
    pub fn add(&mut self, end: u8, cell: Cell, at: &str) -> Result<()> {
        if end == GOAL {
            self.goals.push(cell);
        } else if let Some(first) = self.start.replace(cell).filter(|&first| first != cell) {
            return Err(misread(at, format!("a second start; the first is cell {first}")));
        }
        Ok(())
    }

    /// Whether the start is on one side of the top of a row, and the goals on the other.
    pub fn span(&self, row: u16) -> bool {
        let ends = self.start.zip(self.goals.first().zip(self.goals.last()));
        ends.is_some_and(|(start, (a, b))| if start.row < row { a.row >= row } else { b.row < row })
    }

    /// Takes the ends that a line of text or code states, and returns whether there were any.
    pub fn read_line(&mut self, line: &str) -> Result<bool> {
        // JSON's keys are read with their object.
        let count = |brace| line.matches(brace).count();
        let is_json = || line.trim().starts_with('{') || count('}') > count('{');
        if line.len() > 1000 || is_json() || !line.contains(char::is_alphabetic) {
            return Ok(false);
        }
        let mut has_any = false;
        for found in PATTERN.captures_iter(line) {
            let after = found.name("value").map_or("", |it| it.as_str()).trim();
            let value = after.trim_start_matches([':', '=', ' ', '\t', ',', ';']);
            let numbers = value.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
            let is_assigned = found.name("coordinate").is_some() && after.starts_with([':', '=']);
            let is_partial = is_assigned || after == "," && line.contains('=');
            ensure!(!is_partial, misread(line, "write an end whole, as in start = (row, col)"));
            // `Start: 2024-05-01`, `from 1 to 9` and `Start = 2` are not cells.
            let is_date = value.starts_with(char::is_numeric) && value.contains(['-', ':', '.']);
            if numbers.count() >= 2 && !is_date {
                has_any = true;
                self.read_cells(found.name("start").map_or(GOAL, |_| START), value)?;
            }
        }
        Ok(has_any)
    }

    /// Reads a member of a JSON object if its key names a start or a goal, and returns whether it
    /// does. A cell under any other name is an error, because skipping it could give a route
    /// between the wrong ends.
    pub fn read_member(&mut self, key: &str, value: &str) -> Result<bool> {
        let name = PATTERN.captures(key).filter(|found| found[0].len() == key.len());
        let (is_text, has_cells) = (value.starts_with('"'), cells(value).is_some());
        let advice = "name it \"start\" or \"goal\", with a cell as [row, col]";
        match name {
            _ if key == "source" && is_text && !has_cells => Ok(false),
            None if is_text || !has_cells => Ok(false),
            Some(name) if name.name("coordinate").is_none() => {
                self.read_cells(name.name("start").map_or(GOAL, |_| START), value).map(|()| true)
            }
            _ => Err(misread(value, format!("if {key:?} is an end of the route, {advice}"))),
        }
    }

    fn read_cells(&mut self, end: u8, value: &str) -> Result<()> {
        let cells = cells(value).ok_or_else(|| stray(value, "a cell as [row, col]"))?;
        cells.into_iter().try_for_each(|cell| self.add(end, cell, value))
    }
}

/// The cells of `0,2`, `(0, 2)`, `[[0,2],[2,0]]` or `{"row": 0, "col": 2}`.
fn cells(value: &str) -> Option<Vec<Cell>> {
    let words = value.split(|c: char| c.is_whitespace() || ",;:=()[]{}\"".contains(c));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(1 << 20));
    let cell = |words: &[&str]| match *words {
        [row, col] | ["row", row, "col" | "column", col] | ["col" | "column", col, "row", row] => {
            let [row, col] = [row, col].map(|it| it.strip_suffix(".0").unwrap_or(it).parse().ok());
            Some(Cell::new(row?, col?))
        }
        _ => None,
    };
    let each = if words.first()?.starts_with(char::is_alphabetic) { 4 } else { 2 };
    // A longer list of plain numbers is something else, such as a row.
    let are_cells = words.len() <= each * value.matches([']', ')', '}']).count().max(1);
    words.chunks(each).map(cell).collect::<Option<_>>().filter(|_| are_cells)
}
