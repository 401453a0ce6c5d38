//! A start or goal that a file states in words: `Start: 0,2`, `end = (2, 0)`, or a key of JSON.

use super::file::MazeFile;
use super::misread::{misread, stray};
use anyhow::Result;
use tryback::Cell;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Start,
    Goal,
}

impl End {
    /// The end that a name such as `start`, `exits` or `goal_cell` stands for.
    pub fn named(name: &str) -> Option<Self> {
        Self::before(
            name,
            &["", "s", "pos", "position", "positions", "cell", "cells", "point", "points", "at"],
        )
    }

    /// Whether a name such as `start_row` stands for one coordinate of an end.
    pub fn is_part(name: &str) -> bool {
        Self::before(name, &["row", "col", "column", "x", "y"]).is_some()
    }

    fn before(name: &str, suffixes: &[&str]) -> Option<Self> {
        let name = name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        suffixes.iter().find_map(|suffix| match name.strip_suffix(suffix)? {
            "start" | "starting" | "from" | "entrance" | "entry" | "source" | "src" => {
                Some(Self::Start)
            }
            "goal" | "end" | "to" | "exit" | "finish" | "target" | "destination" | "dest" => {
                Some(Self::Goal)
            }
            _ => None,
        })
    }
}

/// The stated ends, each with the text that states it.
#[derive(Default)]
pub struct Ends<'a>(Vec<(End, Cell, &'a str)>);

impl<'a> Ends<'a> {
    /// Whether a line states an end, well or badly.
    pub fn is_stated_in(line: &str) -> bool {
        statements(line).next().is_some()
    }

    /// Whether a value is one or more cells.
    pub fn are_cells(value: &str) -> bool {
        cells(value).is_some()
    }

    /// Takes the ends that a line states, and returns whether there were any.
    pub fn read_line(&mut self, line: &'a str) -> Result<bool> {
        let before = self.0.len();
        statements(line).try_for_each(|(end, value)| match end {
            Some(end) => self.add(end, value),
            None => Err(misread(line, "write an end of the route whole, as start = (row, col)")),
        })?;
        Ok(self.0.len() > before)
    }

    pub fn add(&mut self, end: End, value: &'a str) -> Result<()> {
        let cells = cells(value).ok_or_else(|| stray(value, "a cell as [row, col]"))?;
        self.0.extend(cells.into_iter().map(|cell| (end, cell, value)));
        Ok(())
    }

    /// Puts these ends in place of those that the maze marks or implies.
    pub fn apply(&self, maze: &mut MazeFile) -> Result<()> {
        let (mut start, mut goals, (rows, cols)) = (None, Vec::new(), (maze.rows, maze.cols));
        for &(end, cell, at) in &self.0 {
            if cell.row >= rows || cell.col >= cols {
                return Err(misread(at, format!("{cell} is outside a maze of {rows} by {cols}")));
            } else if end == End::Goal {
                goals.push(cell);
            } else if let Some(first) = start.replace(cell).filter(|&first| first != cell) {
                return Err(misread(at, format!("a second start; the first is cell {first}")));
            }
        }
        maze.start = start.unwrap_or(maze.start);
        if !goals.is_empty() {
            maze.goals = goals;
        }
        Ok(())
    }
}

/// Each name of an end in a line of text or code, with the value that follows it. The end is `None`
/// if only one of its coordinates is named, or in `start, end = ...`.
fn statements(line: &str) -> impl Iterator<Item = (Option<End>, &str)> {
    // JSON's keys are read with their object.
    let is_prose = line.len() < 1000 && !line.contains('"');
    let is_letter = |c: char| c.is_alphabetic() || c == '_';
    let words = line.split(move |c| !is_letter(c)).filter(move |word| is_prose && !word.is_empty());
    let words =
        Vec::from_iter(words.map(|word| (word, word.as_ptr().addr() - line.as_ptr().addr())));
    (0..words.len()).filter_map(move |index| {
        let ((word, at), before) = (words[index], words[index.saturating_sub(1)].0);
        let after = line[at + word.len()..].split(is_letter).next()?.split(['#', '/']).next()?;
        let value = after.trim_start_matches([':', '=', ' ', '\t', ',', ';']).trim_end();
        let is_assigned = after.trim_start().starts_with([':', '=']);
        let end = End::named(word).or_else(|| End::named(&format!("{before}{word}")));
        let numbers =
            value.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count();
        // `Start: 2024-05-01`, `from 1 to 9` and `Start = 2` are not cells.
        let is_pair = numbers >= 2 && !value[1..].contains(['-', ':', '.']);
        let is_one_of_two = End::named(before).is_some()
            && line[..at].trim_end().ends_with(',')
            && index > 0
            && !line[..at].contains(char::is_numeric);
        (end.is_some() && is_pair || End::is_part(word) && is_assigned)
            .then_some((end.filter(|_| !is_one_of_two), value))
    })
}

/// The cells of `0,2`, `(0, 2)`, `[[0,2],[2,0]]` or `{"row": 0, "col": 2}`.
fn cells(value: &str) -> Option<Vec<Cell>> {
    let words = value.split(|c: char| c.is_whitespace() || ",;:()[]{}\"".contains(c));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(1 << 20));
    let cell = |words: &[&str]| match *words {
        [row, col]
        | ["row" | "r", row, "col" | "column" | "c", col]
        | ["col" | "column" | "c", col, "row" | "r", row] => {
            let [row, col] = [row, col].map(|it| it.strip_suffix(".0").unwrap_or(it).parse().ok());
            Some(Cell::new(row?, col?))
        }
        _ => None,
    };
    let is_named = words.first()?.starts_with(char::is_alphabetic);
    // A longer list of plain numbers is something else, such as a row.
    let are_pairs =
        is_named || words.len() == 2 || value.matches([']', ')']).count() >= words.len() / 2;
    words
        .chunks(if is_named { 4 } else { 2 })
        .map(cell)
        .collect::<Option<_>>()
        .filter(|_| are_pairs)
}
