//! Reads JSON and JSON Lines: a puzzle is a string, a list of cells or a list of rows, at any
//! depth.
//!
//! `serde_json` parses one value at a time. If a list or object is malformed or too large to
//! buffer, the reader descends into it and parses its members one by one. A large file is therefore
//! streamed, and a syntax error affects only the record that contains it.

use super::cells::{self, is_small_puzzle};
use super::puzzles::{Findings, Parsed, drop_solutions, is_solution};
use super::{line::Line, record::Role, text};
use crate::readers::{self, lines::Lines};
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

/// Whether the error may be due only to incomplete input. A truncated number, such as `6.`, is
/// reported as invalid.
fn is_incomplete(error: &serde_json::Error, text: &[u8]) -> bool {
    error.is_eof() || matches!(text[offset_of(error, text)..], [b'.' | b'e' | b'E' | b'+' | b'-'])
}

/// Whether a file that opens with a bracket is JSON, and not a title or a list in source code.
/// Returns `None` until enough has arrived.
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
    /// Whether plain text follows the last value.
    pub fn is_over(&self, lines: &Lines) -> bool {
        let is_text = lines.unread().first().is_some_and(|byte| !b" \t\n,:[]{}".contains(byte));
        is_text && self.entered.is_empty() && self.fault.is_none()
    }

    /// Reads one value or one piece of punctuation, and returns its length if it has all arrived.
    pub fn step(&mut self, lines: &Lines, out: &mut Findings) -> Result<Option<usize>> {
        let is_over = lines.ended && lines.unread().is_empty();
        let is_cut = is_over && !std::mem::take(&mut self.entered).is_empty();
        if let Some((_, line, cause)) = self.fault.take_if(|it| it.0 < lines.position || is_over) {
            out.push(line, Err(format!("the JSON is malformed: {cause}")));
            return Ok(Some(0));
        } else if is_cut {
            out.push(lines.number, Err("the JSON ends inside a list or an object".into()));
        }
        let (line, depth) = (lines.number, self.entered.len());
        ensure!(depth <= MAX_DEPTH, "line {line}: JSON is nested over {MAX_DEPTH} deep");
        Ok(lines.unread().first().and_then(|byte| match byte {
            b' ' | b'\t' | b'\n' | b',' | b':' => Some(1),
            b']' | b'}' => {
                (_, self.key) = (self.entered.pop(), None);
                Some(1)
            }
            _ => self.value(matches!(byte, b'[' | b'{'), lines, out),
        }))
    }

    /// Reads a key or a value, or enters a container that is too large or malformed.
    fn value(&mut self, is_container: bool, lines: &Lines, out: &mut Findings) -> Option<usize> {
        let (text, is_all) =
            if is_container { window(lines) } else { (lines.unread(), lines.ended) };
        // With no key before it, this is the next record after one that was never closed.
        self.entered.pop_if(|role| is_container && role.is_none() && self.key.is_none());
        let inherited = self.entered.last().map_or(Role::Puzzle, |it| it.unwrap_or(Role::Other));
        let role = self.key.unwrap_or(inherited);
        let error = match first_value(text)? {
            Err(error) if is_incomplete(&error, text) && !is_all => return None,
            Err(error) => error,
            Ok(value) => {
                let after = text[value.get().len()..].trim_ascii_start().first();
                let is_key = !is_container && after.or(is_all.then_some(&b','))? == &b':';
                self.key = is_key.then(|| Role::of(value.get().trim_matches('"')));
                if !is_key {
                    let found = Walk { lines, warnings: out }.puzzles(value, role, 0);
                    found.into_iter().for_each(|(line, grid)| out.push(line, grid));
                }
                return Some(value.get().len());
            }
        };
        let next = || memchr::memchr2(b',', b'\n', text).or(is_all.then_some(text.len()));
        let length = if is_container { 1 } else { next()? };
        if !(is_incomplete(&error, text) && text.len() == WINDOW) {
            self.note_fault(&error, lines);
        }
        self.entered.extend(is_container.then(|| (text[0] == b'[').then_some(role)));
        self.key = None;
        Some(length)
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
        let grid = match raw.as_bytes()[0] {
            _ if depth > MAX_DEPTH => Err(format!("JSON is nested over {MAX_DEPTH} deep")),
            _ if role == Role::Solution => return Vec::new(),
            b'{' => return self.in_object(value, role, depth),
            b'[' if is_plain_grid(raw) => {
                cells::grid(&Vec::from_iter(raw.bytes().filter(u8::is_ascii_digit)))
            }
            b'[' => match grid_of(&items(value)).filter(|_| must_be_puzzle || raw.len() > 32) {
                Some(grid) => grid,
                None => return self.in_list(&items(value), role, depth),
            },
            _ if role == Role::Label => return Vec::new(),
            _ => {
                let found = text::puzzles_in(&scalar_text(value), must_be_puzzle);
                return found.into_iter().map(|(_, grid)| (self.line_of(value), grid)).collect();
            }
        };
        vec![(self.line_of(value), grid)]
    }

    fn in_list(&mut self, items: &[&RawValue], role: Role, depth: usize) -> Vec<(u64, Parsed)> {
        let mut read =
            |role| Vec::from_iter(items.iter().flat_map(|it| self.puzzles(it, role, depth + 1)));
        // A few plain values with one puzzle among them are a record, such as
        // `[name, puzzle, solution]`.
        let is_plain = |it: &&RawValue| !it.get().starts_with(['[', '{', 'n']);
        let is_short = depth > 0 && items.len() <= 16 && items.iter().all(is_plain);
        let mut record = if is_short { read(Role::Other) } else { Vec::new() };
        drop_solutions(&mut record);
        if record.len() == 1 { record } else { read(role) }
    }

    fn in_object(&mut self, object: &RawValue, role: Role, depth: usize) -> Vec<(u64, Parsed)> {
        let members = readers::members(object.get()).unwrap_or_default();
        let members = Vec::from_iter(members.iter().map(|(key, value)| (Role::of(key), value)));
        let mut under = |wanted: Role, read_as: Role| {
            let values = members.iter().filter(|(role, _)| *role == wanted);
            Vec::from_iter(values.flat_map(|(_, value)| self.puzzles(value, read_as, depth + 1)))
        };
        let [named, mut others] = [Role::Puzzle, Role::Other].map(|role| under(role, role));
        let other = others.iter().find(|(_, grid)| grid.is_ok() && !is_solution(grid));
        if named.iter().any(|(_, grid)| grid.is_ok()) || !named.is_empty() && other.is_none() {
            other.inspect(|it| self.warnings.warn(it.0, "a second grid in this record is skipped"));
            return named;
        } else if others.is_empty() {
            others = under(Role::Solution, Role::Other);
        }
        if others.is_empty() && role == Role::Puzzle {
            self.warnings.warn(self.line_of(object), "this record has no puzzle");
        }
        drop_solutions(&mut others);
        others
    }
}

/// Whether a list is nine lists of nine digits each. This spares most files a call for every cell.
fn is_plain_grid(list: &str) -> bool {
    let shape = list.bytes().filter(|byte| !byte.is_ascii_whitespace()).take(200);
    let shape = Vec::from_iter(shape.map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }));
    shape.len() == 181 && shape[1..].chunks(20).all(|it| it.starts_with(b"[0,0,0,0,0,0,0,0,0]"))
}

/// The text of a string, number, boolean or null.
fn scalar_text(value: &RawValue) -> std::borrow::Cow<'_, str> {
    match value.get() {
        raw if raw.contains('\\') => serde_json::from_str(raw).map_or(raw.into(), String::into),
        raw => raw.trim_matches('"').into(),
    }
}

fn items(list: &RawValue) -> Vec<&RawValue> {
    serde_json::from_str(list.get()).unwrap_or_default()
}

/// The cells of a list, if it is one of cells.
fn cells_of(items: &[&RawValue]) -> Option<Vec<u8>> {
    let cells = Vec::from_iter(items.iter().map(|item| cells::spelled(scalar_text(item).trim())));
    Some(cells).filter(|cells| cells::are_cells(cells))
}

/// The grid that a list of cells or a list of rows is, if it has more than one row.
fn grid_of(list: &[&RawValue]) -> Option<Parsed> {
    if let Some(cells) = cells_of(list) {
        return Some(cells::grid(&cells));
    }
    let row = |item: &&RawValue| match item.get().as_bytes()[0] {
        b'[' => cells_of(&items(item)).unwrap_or_default(),
        b'"' if item.get().len() < 80 => match Line::of(&scalar_text(item)) {
            Line::Row(cells) | Line::EmptyRow(cells) => cells,
            _ => Vec::new(),
        },
        _ => Vec::new(),
    };
    let (rows, side) = (Vec::from_iter(list.iter().map(row)), list.len());
    rows.iter().filter(|cells| (4..30).contains(&cells.len()) && !is_small_puzzle(cells)).nth(1)?;
    Some(match rows.iter().position(|row| row.len() != side) {
        Some(at) => Err(format!("this grid has {side} rows, but row {at} is not {side} cells")),
        None => cells::grid(&rows.concat()),
    })
}
