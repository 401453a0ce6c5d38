//! JSON: a list of rows, or an object that holds one with its start and goals.
//!
//! The rows go to the reader of tables as text. That keeps their lines and columns for errors, takes
//! one byte a cell, and also reads a list as Python, NumPy or C writes it.

use super::blocks::{Rows, Symbol};
use super::{MazeFile, drawing, end_of, misread, stray, table};
use anyhow::{Context, Result};
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use tryback::Cell;
use tryback::maze::{BLOCKED, Layout};

const STARTS: &[&str] = &["start", "from", "entrance", "source"];
const GOALS: &[&str] = &["goal", "goals", "end", "to", "exit", "finish", "target", "destination"];
const SIZES: &[&str] = &["size", "shape", "dimensions"];

pub fn begins(line: &str) -> bool {
    let line = line.trim_start();
    let is_heading = line.starts_with('[') && line[1..].starts_with(char::is_alphabetic);
    line.starts_with(['[', '{']) && !is_heading
}

/// The list of lists in `text`, if its first `line` begins one as code does: `maze = [[`, `array([[` or `{{`.
pub fn in_code<'a>(text: &'a str, line: &str) -> Option<&'a str> {
    let name = if begins(line) { 0 } else { line.rfind(['=', '('])? + 1 };
    let list = text[name..].trim_start();
    let is_nested = list.strip_prefix(['[', '{'])?.trim_start().starts_with(['[', '{']);
    is_nested.then(|| list.trim_end_matches(|c: char| c.is_whitespace() || c == ')' || c == ';'))
}

pub fn read(text: &str) -> Result<MazeFile> {
    match text.trim() {
        text if text.starts_with('[') => blocks(text),
        text => object(text),
    }
}

fn object(text: &str) -> Result<MazeFile> {
    let members: BTreeMap<String, &RawValue> =
        serde_json::from_str(text).context("the JSON is malformed")?;
    let member = |names: &[&str]| {
        members.iter().find(|(key, _)| is_among(key, names)).map(|(_, value)| value.get())
    };
    // To pass over a cell under another name would give a route between the wrong ends.
    for (key, value) in &members {
        let is_known = [STARTS, GOALS, SIZES].iter().any(|names| is_among(key, names));
        if !is_known && serde_json::from_str::<(u16, u16)>(value.get()).is_ok() {
            let cause = format!("if {key:?} is an end of the route, name it \"start\" or \"goal\"");
            return Err(misread(value.get(), cause));
        }
    }
    let mut maze = match (member(&["maze", "grid", "cells"]), member(&["walls"])) {
        (Some(list), None) => blocks(list)?,
        (None, Some(list)) => walls(list)?,
        _ => return Err(misread(text, "the object must have either \"maze\" or \"walls\"")),
    };
    if let Some(start) = member(STARTS) {
        let cell = serde_json::from_str::<(u16, u16)>(start);
        maze.start = cell.map_err(|_| stray(start, "a cell as [row, col]"))?.into();
        check_inside(&maze, &[maze.start], start)?;
    }
    if let Some(goals) = member(GOALS) {
        let cells = serde_json::from_str(goals).map(|one| vec![one]);
        let cells: Option<Vec<(u16, u16)>> = cells.or_else(|_| serde_json::from_str(goals)).ok();
        let cells = cells.filter(|cells| !cells.is_empty());
        let cells = cells.ok_or_else(|| stray(goals, "a cell as [row, col], or a list of them"))?;
        maze.goals = cells.into_iter().map(Into::into).collect();
        check_inside(&maze, &maze.goals, goals)?;
    }
    Ok(maze)
}

fn check_inside(&MazeFile { rows, cols, .. }: &MazeFile, cells: &[Cell], at: &str) -> Result<()> {
    match cells.iter().find(|cell| cell.row >= rows || cell.col >= cols) {
        Some(cell) => Err(misread(at, format!("{cell} is outside a maze of {rows} by {cols}"))),
        None => Ok(()),
    }
}

fn is_among(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| key.eq_ignore_ascii_case(name))
}

pub fn blocks(list: &str) -> Result<MazeFile> {
    let rows = rows(list)?;
    if rows
        .first()
        .is_some_and(|row| row.starts_with('"') && drawing::begins(row.trim_matches('"')))
    {
        return drawing::read(rows.iter().map(|row| row.trim_matches('"')), false);
    }
    table::read(rows.into_iter())
}

fn walls(list: &str) -> Result<MazeFile> {
    let mut walls = Rows::default();
    let symbol = |text: &str| text.parse().ok().filter(|&sum| sum < 2 * BLOCKED).map(Symbol::Byte);
    for row in rows(list)? {
        walls.push(row, table::fields(row), symbol, "a sum of walls from 0 to 31")?;
    }
    Ok(walls.finish(Layout::Walls)?.0)
}

/// The inside of each inner list, or each string with its quotes.
fn rows(list: &str) -> Result<Vec<&str>> {
    let mut rest = list.strip_prefix(['[', '{']).ok_or_else(|| stray(list, "a list of rows"))?;
    let mut rows = Vec::new();
    // One row past the limit is enough for the error.
    while rows.len() <= u16::MAX.into() {
        rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        let (closer, name) = match rest.chars().next() {
            Some('[') => (b']', "the ] that ends a row"),
            Some('{') => (b'}', "the } that ends a row"),
            Some('"') => (b'"', "the quote that ends a row"),
            Some(']' | '}') if rest.len() == 1 => break,
            Some(']' | '}') => return Err(stray(rest[1..].trim_start(), "the end of the file")),
            None => return Err(stray(rest, "the ] that ends the maze")),
            _ => return Err(stray(rest, "a row such as [1,0,1]")),
        };
        let end = memchr::memchr3(closer, b'[', b'{', &rest.as_bytes()[1..]);
        let end = 1 + end.ok_or_else(|| stray(end_of(rest), name))?;
        if rest.as_bytes()[end] != closer {
            return Err(stray(&rest[end..=end], name));
        }
        let row = if closer == b'"' { &rest[..=end] } else { &rest[1..end] };
        if row.trim().is_empty() {
            return Err(misread(rest, "this row has no cells"));
        }
        rows.push(row);
        rest = &rest[end + 1..];
    }
    Ok(rows)
}
