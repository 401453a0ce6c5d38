//! JSON: a list of rows, or an object that holds one with its start and goals.
//!
//! The rows go to the reader of tables as text. That keeps their lines and columns for errors, takes
//! one byte a cell, and also reads a list as Python, NumPy or C writes it.

use super::blocks::{Rows, Symbol};
use super::ends::{End, Ends};
use super::misread::{end_of, misread, stray};
use super::{drawing, file::MazeFile, table};
use crate::readers::{fields::quoted, object};
use anyhow::{Context, Result};
use tryback::maze::{BLOCKED, Layout};

/// Keys that describe a maze, and cannot change its route.
const DESCRIPTIONS: [&str; 11] = [
    "size",
    "shape",
    "dimensions",
    "rows",
    "cols",
    "columns",
    "width",
    "height",
    "id",
    "seed",
    "version",
];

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

pub fn read(text: &str, open: u8) -> Result<MazeFile> {
    match text.trim() {
        text if text.starts_with('[') => blocks(text, open),
        text => object(text, open),
    }
}

fn object(text: &str, open: u8) -> Result<MazeFile> {
    let (mut maze, mut ends, mut warnings) = (None, Ends::default(), Vec::new());
    for (key, value) in object::members(text).context("the JSON is malformed")? {
        let (name, value) = (key.to_lowercase(), value.get());
        match (&*name, End::named(&key)) {
            ("maze" | "grid" | "cells" | "walls", _) if value.starts_with('[') => {
                let read = if name == "walls" { walls(value) } else { blocks(value, open) };
                if maze.replace(read?).is_some() {
                    return Err(misread(
                        value,
                        "the object must have only one \"maze\" or \"walls\"",
                    ));
                }
            }
            _ if DESCRIPTIONS.contains(&&*name) => {}
            ("source", _) if value.starts_with('"') && !Ends::are_cells(value) => {}
            (_, Some(end)) => ends.add(end, value)?,
            // To skip a cell under another name would give a route between the wrong ends.
            _ if End::is_part(&key) || !value.starts_with('"') && Ends::are_cells(value) => {
                let cause = format!(
                    "if {key:?} is an end of the route, name it \"start\" or \"goal\", with a cell as [row, col]"
                );
                return Err(misread(value, cause));
            }
            _ if value.starts_with('"') => {}
            _ => warnings.push(format!("the key {} is not used", quoted(&key))),
        }
    }
    let maze =
        maze.ok_or_else(|| misread(text, "the object must have either \"maze\" or \"walls\""))?;
    let mut maze = MazeFile { warnings, ..maze };
    ends.apply(&mut maze)?;
    Ok(maze)
}

pub fn blocks(list: &str, open: u8) -> Result<MazeFile> {
    let rows = rows(list)?;
    // Writers escape the characters that are not ASCII, such as a full block.
    let unescaped = rows.iter().any(|row| row.starts_with('"') && row.contains('\\'));
    let unescaped: Option<Vec<String>> = unescaped
        .then(|| serde_json::from_str(list))
        .transpose()
        .context("the JSON is malformed")?;
    let is_strings = rows.first().is_some_and(|row| row.starts_with('"'));
    let rows = match &unescaped {
        Some(strings) => strings.iter().map(String::as_str).collect(),
        None if is_strings => rows.iter().map(|row| row.trim_matches('"')).collect(),
        None => rows,
    };
    if is_strings && drawing::begins(rows[0]) {
        return drawing::read(rows.into_iter(), false);
    }
    table::read(rows.into_iter(), open)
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
