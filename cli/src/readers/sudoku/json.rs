//! Reads JSON and JSON Lines: a puzzle is a string, a list of cells or a list of rows, at any depth.
//!
//! `serde_json` parses one value at a time. A list or object that is too large to hold, or malformed,
//! is entered and its members are parsed in turn. So a large file streams, and a fault costs only the
//! record that it is in.

use super::cells::{self, TEXT, is_small_puzzle};
use super::puzzles::{Findings, Parsed, Step, is_open};
use super::{line::Line, record::Role, text};
use crate::readers::{fields, lines::Lines, object};
use anyhow::{Result, ensure};
use serde_json::{Deserializer, value::RawValue};

/// The most bytes of a list or object that is parsed whole.
const WINDOW: usize = 64 << 10;
/// The most lists and objects inside one another.
const MAX_DEPTH: usize = 32;

/// The start of the unread text, and whether waiting could add nothing to it.
pub fn window(lines: &Lines) -> (&[u8], bool) {
    let unread = lines.unread();
    (&unread[..unread.len().min(WINDOW)], lines.ended || unread.len() >= WINDOW)
}

fn first_value(text: &[u8]) -> Option<serde_json::Result<&RawValue>> {
    Deserializer::from_slice(text).into_iter().next()
}

fn offset_of(error: &serde_json::Error, text: &[u8]) -> usize {
    let above = text.split_inclusive(|&byte| byte == b'\n').take(error.line() - 1);
    (above.map(<[u8]>::len).sum::<usize>() + error.column()).saturating_sub(1)
}

/// Whether more text could cure an error. A number that is cut short, such as `6.`, counts as invalid.
fn is_incomplete(error: &serde_json::Error, text: &[u8]) -> bool {
    error.is_eof() || matches!(text[offset_of(error, text)..], [b'.' | b'e' | b'E' | b'+' | b'-'])
}

/// Whether a file that opens with a bracket is JSON, and not a title or a list in source code. Returns
/// `None` until enough has arrived.
pub fn is_json(lines: &Lines) -> Option<bool> {
    let (opening, is_all) = window(lines);
    match first_value(opening)? {
        Ok(value) => {
            let mut walk = Walk { lines, warnings: &mut Findings::default() };
            let found = walk.puzzles(value, Role::Puzzle, 0);
            Some(value.get().contains('{') || found.iter().any(|(_, grid)| grid.is_ok()))
        }
        Err(error) if is_incomplete(&error, opening) => {
            is_all.then(|| opening.len() == WINDOW || opening.contains(&b'"'))
        }
        // A key in double quotes is JSON, even if a fault follows.
        Err(_) => {
            let start = opening.iter().filter(|&&byte| !byte.is_ascii_whitespace() && byte != b'[');
            Some(start.take(2).eq(b"{\""))
        }
    }
}

#[derive(Default)]
pub struct Json {
    /// For each list that has been entered, the role of its items, and `None` for each object.
    entered: Vec<Option<Role>>,
    /// The role of the latest key, if its value comes next.
    key: Option<Role>,
    /// A syntax error that lies ahead: its position, its line and its message.
    fault: Option<(u64, u64, String)>,
}

impl Json {
    /// Reads one value, or one piece of punctuation.
    pub fn step(&mut self, lines: &mut Lines, out: &mut Findings) -> Result<Step> {
        let is_over = lines.ended && lines.unread().is_empty();
        if let Some((_, line, cause)) = self.fault.take_if(|it| it.0 < lines.position || is_over) {
            out.push(line, Err(format!("the JSON is malformed: {cause}")));
        } else if is_over && !std::mem::take(&mut self.entered).is_empty() {
            out.push(lines.number, Err("the JSON ends inside a list or an object".into()));
        }
        if is_over {
            self.entered.clear();
        }
        let length = match lines.unread().first() {
            None => None,
            Some(b' ' | b'\t' | b'\n' | b',' | b':') => Some(1),
            Some(b']' | b'}') => {
                (_, self.key) = (self.entered.pop(), None);
                Some(1)
            }
            Some(b'[' | b'{') => self.container(lines, out)?,
            Some(_) if self.entered.is_empty() => return Ok(Step::PlainText),
            Some(_) => self.scalar(lines, out),
        };
        Ok(length.inspect(|&it| lines.consume(it)).map_or(Step::NeedsMore, |_| Step::Advanced))
    }

    fn take_role(&mut self) -> Role {
        self.key
            .take()
            .unwrap_or(self.entered.last().map_or(Role::Puzzle, |it| it.unwrap_or(Role::Other)))
    }

    /// Reads or enters a list or an object, and returns the number of bytes to consume.
    fn container(&mut self, lines: &Lines, out: &mut Findings) -> Result<Option<usize>> {
        let (text, is_all) = window(lines);
        // With no key before it, this is the next record after one that was never closed.
        self.entered.pop_if(|role| role.is_none() && self.key.is_none());
        match first_value(text).expect("the text begins with a bracket") {
            Ok(value) => return Ok(Some(self.take_value(value, lines, out))),
            Err(error) if is_incomplete(&error, text) && !is_all => return Ok(None),
            Err(error) if is_incomplete(&error, text) && text.len() == WINDOW => {}
            Err(error) => self.note_fault(&error, lines),
        }
        let line = lines.number;
        ensure!(
            self.entered.len() < MAX_DEPTH,
            "line {line}: JSON is nested over {MAX_DEPTH} deep"
        );
        let role = self.take_role();
        self.entered.push((text[0] == b'[').then_some(role));
        Ok(Some(1))
    }

    /// Reads a key, string or number inside an entered list or object.
    fn scalar(&mut self, lines: &Lines, out: &mut Findings) -> Option<usize> {
        let text = lines.unread();
        match first_value(text)? {
            Ok(value) => {
                let after =
                    text[value.get().len()..].iter().find(|byte| !byte.is_ascii_whitespace());
                if after.or(lines.ended.then_some(&b','))? != &b':' {
                    return Some(self.take_value(value, lines, out));
                }
                self.key = Some(Role::of(value.get().trim_matches('"')));
                Some(value.get().len())
            }
            Err(error) if is_incomplete(&error, text) && !lines.ended => None,
            Err(error) => {
                let end =
                    memchr::memchr2(b',', b'\n', text).or(lines.ended.then_some(text.len()))?;
                self.note_fault(&error, lines);
                self.key = None;
                Some(end)
            }
        }
    }

    fn take_value(&mut self, value: &RawValue, lines: &Lines, out: &mut Findings) -> usize {
        let found = Walk { lines, warnings: out }.puzzles(value, self.take_role(), 0);
        found.into_iter().for_each(|(line, grid)| out.push(line, grid));
        value.get().len()
    }

    fn note_fault(&mut self, error: &serde_json::Error, lines: &Lines) {
        let offset = offset_of(error, lines.unread());
        let (before, after) = lines.unread().split_at(offset);
        if before.trim_ascii_end().ends_with(b",") && matches!(after, [b']' | b'}', ..]) {
            // A comma after the last member loses nothing.
            return;
        }
        let cause = error.to_string().split(" at line ").next().unwrap_or_default().into();
        self.fault.get_or_insert((lines.position + offset as u64, lines.number_at(offset), cause));
    }
}

/// Finds the puzzles in a value, which is a slice of the unread text.
struct Walk<'a> {
    lines: &'a Lines,
    warnings: &'a mut Findings,
}

impl Walk<'_> {
    fn line_of(&self, value: &RawValue) -> u64 {
        self.lines.number_at(value.get().as_ptr().addr() - self.lines.unread().as_ptr().addr())
    }

    fn puzzles(&mut self, value: &RawValue, role: Role, depth: usize) -> Vec<(u64, Parsed)> {
        let (raw, must_be_puzzle) = (value.get(), role == Role::Puzzle);
        let found = match raw.as_bytes()[0] {
            _ if depth > MAX_DEPTH => vec![Err(format!("JSON is nested over {MAX_DEPTH} deep"))],
            _ if role == Role::Solution => Vec::new(),
            b'{' => return self.in_object(value, must_be_puzzle, depth),
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(raw).unwrap_or_default();
                match grid_of(&items).filter(|_| must_be_puzzle || raw.len() > 32) {
                    Some(grid) => vec![grid],
                    None => return self.in_list(&items, role, depth),
                }
            }
            _ if role == Role::Label => Vec::new(),
            _ => text::puzzles_in(&scalar_text(value), must_be_puzzle)
                .into_iter()
                .map(|it| it.1)
                .collect(),
        };
        found.into_iter().map(|grid| (self.line_of(value), grid)).collect()
    }

    fn in_list(&mut self, items: &[&RawValue], role: Role, depth: usize) -> Vec<(u64, Parsed)> {
        let mut read =
            |role| Vec::from_iter(items.iter().flat_map(|it| self.puzzles(it, role, depth + 1)));
        // A few plain values with one puzzle among them are a record, such as `[name, puzzle, solution]`.
        let is_plain = |it: &&RawValue| {
            !it.get().starts_with(['[', '{']) && !fields::is_missing(&scalar_text(it))
        };
        if items.len() <= 16 && items.iter().all(is_plain) {
            let mut found = read(Role::Other);
            if found.iter().filter(|(_, grid)| is_open(grid)).count() == 1 {
                found.retain(|(_, grid)| grid.is_err() || is_open(grid));
                return found;
            }
        }
        read(role)
    }

    fn in_object(
        &mut self,
        object: &RawValue,
        must_be_puzzle: bool,
        depth: usize,
    ) -> Vec<(u64, Parsed)> {
        let members = object::members(object.get()).unwrap_or_default();
        let members =
            Vec::from_iter(members.into_iter().map(|(key, value)| (Role::of(&key), value)));
        let mut under = |wanted: Role, read_as: Role| {
            let values = members.iter().filter(|(role, _)| *role == wanted);
            Vec::from_iter(values.flat_map(|(_, value)| self.puzzles(value, read_as, depth + 1)))
        };
        let (named, mut others) =
            (under(Role::Puzzle, Role::Puzzle), under(Role::Other, Role::Other));
        let other_puzzle = others.iter().find(|(_, grid)| is_open(grid)).map(|&(line, _)| line);
        if named.iter().any(|(_, grid)| grid.is_ok()) || !named.is_empty() && other_puzzle.is_none()
        {
            other_puzzle
                .inspect(|&it| self.warnings.warn(it, "a second grid in this record is skipped"));
            return named;
        } else if others.is_empty() {
            others = under(Role::Solution, Role::Other);
        }
        if others.is_empty() && must_be_puzzle {
            self.warnings.warn(self.line_of(object), "this record has no puzzle");
        }
        // A full grid beside a puzzle is its solution.
        others.retain(|(_, grid)| other_puzzle.is_none() || grid.is_err() || is_open(grid));
        others
    }
}

/// The text of a string, number, boolean or null.
fn scalar_text(value: &RawValue) -> std::borrow::Cow<'_, str> {
    match value.get() {
        raw if raw.contains('\\') => serde_json::from_str(raw).map_or(raw.into(), String::into),
        raw => raw.trim_matches('"').into(),
    }
}

/// The cells of a list, if most of its items are cells.
fn cells_of(items: &[&RawValue]) -> Option<Vec<char>> {
    let cell = |item: &&RawValue| match item.get().starts_with(['[', '{']) {
        true => TEXT,
        false => cells::spelled(scalar_text(item).trim()),
    };
    let cells = Vec::from_iter(items.iter().map(cell));
    (cells.len() >= 4 && cells.iter().filter(|&&it| it == TEXT).count() * 4 <= cells.len())
        .then_some(cells)
}

/// The grid that a list of cells or a list of rows is.
fn grid_of(items: &[&RawValue]) -> Option<Parsed> {
    if let Some(cells) = cells_of(items) {
        return Some(cells::grid(&cells));
    }
    let row = |item: &&RawValue| match item.get().as_bytes()[0] {
        b'[' => cells_of(&serde_json::from_str::<Vec<_>>(item.get()).ok()?),
        b'"' if item.get().len() < 80 => match Line::of(&scalar_text(item)) {
            Line::Row(cells) | Line::Separator(Some(cells)) => Some(cells),
            _ => None,
        },
        _ => None,
    };
    let rows = Vec::from_iter(items.iter().map(row));
    let is_row =
        |cells: &&Vec<char>| cells.len() < 30 && !(is_small_puzzle(cells) && cells::repeats(cells));
    let count = rows.iter().flatten().filter(is_row).count();
    if count < 3 || count * 2 <= rows.len() || rows.iter().flatten().all(|it| is_small_puzzle(it)) {
        return None;
    }
    let side = rows.len();
    Some(match rows.iter().position(|row| row.as_ref().map(Vec::len) != Some(side)) {
        Some(at) => Err(format!(
            "this grid has {side} rows, but row {at} is not {side} cells: {}",
            fields::quoted(&items[at].get().replace(char::is_whitespace, ""))
        )),
        None => cells::grid(&Vec::from_iter(rows.into_iter().flatten().flatten())),
    })
}
