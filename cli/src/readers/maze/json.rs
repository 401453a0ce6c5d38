//! JSON: a list of rows, or an object that holds one with its start and goals.
//!
//! The rows go to the reader of tables as text. That keeps their lines and columns for errors, takes
//! one byte a cell, and also reads a list as Python, NumPy or C writes it.

use super::misread::{end_of, misread, stray};
use super::{drawing, ends::Ends, file::MazeFile, rows::Rows, table};
use crate::readers::{self, fields::quoted};
use anyhow::{Context, Result, ensure};
use tryback::maze::{BLOCKED, Layout};

/// The list of rows in `text`, if its first `line` begins one, perhaps after `maze =` or `array(`.
pub fn list_in<'a>(text: &'a str, line: &str) -> Option<&'a str> {
    let is_bare = line.trim_start().starts_with(['[', '{']);
    let list = text[if is_bare { 0 } else { line.rfind(['=', '('])? + 1 }..].trim_start();
    let inner = list.strip_prefix(['[', '{'])?.trim_start();
    let is_list = inner.starts_with(['[', '{']) || list.starts_with('[') && inner.starts_with('"');
    is_list.then(|| list.trim_end_matches(|c: char| c.is_whitespace() || c == ')' || c == ';'))
}

pub fn object(text: &str, open: u8) -> Result<MazeFile> {
    let (mut mazes, mut ends, mut warnings) = (Vec::new(), Ends::default(), Vec::new());
    for (key, value) in readers::members(text).context("the JSON is malformed")? {
        match (&*key.to_lowercase(), value.get()) {
            ("walls", list) if list.starts_with('[') => mazes.push(walls(list)?),
            ("maze" | "grid" | "cells", it) if it.starts_with('[') => mazes.push(blocks(it, open)?),
            ("size" | "shape" | "dimensions" | "rows" | "cols" | "columns", _) => {}
            ("width" | "height" | "id" | "seed" | "version", _) => {}
            (_, value) if ends.read_member(&key, value)? || value.starts_with('"') => {}
            _ => warnings.push(format!("the key {} is not used", quoted(&key))),
        }
    }
    readers::warn(&warnings, 0);
    let maze = mazes.pop().filter(|_| mazes.is_empty());
    maze.ok_or_else(|| misread(text, "the object must have only one \"maze\" or \"walls\""))?
        .with_ends(ends)
}

pub fn blocks(list: &str, open: u8) -> Result<MazeFile> {
    if !list[1..].trim_start().starts_with('"') {
        return table::read(&rows(list)?, open);
    }
    let strings: Vec<String> = serde_json::from_str(list).context("the JSON is malformed")?;
    let rows = Vec::from_iter(strings.iter().map(String::as_str));
    if table::begins(rows[0]) { table::read(&rows, open) } else { drawing::read(&rows, false) }
}

fn walls(list: &str) -> Result<MazeFile> {
    let mut walls = Rows::default();
    let symbol = |text: &str| text.parse().ok().filter(|&sum| sum < 2 * BLOCKED);
    for row in rows(list)? {
        walls.push(row, table::fields(row), symbol, "a sum of walls from 0 to 31")?;
    }
    Ok(walls.finish(Layout::Walls)?.0)
}

/// The inside of each inner list.
fn rows(list: &str) -> Result<Vec<&str>> {
    let (mut rest, mut rows) = (&list[1..], Vec::new());
    let (opener, closer) = if list.starts_with('[') { ('[', ']') } else { ('{', '}') };
    // One row past the limit is enough for the error.
    while rows.len() <= u16::MAX.into() {
        rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        let Some((row, after)) = rest.strip_prefix(opener).and_then(|it| it.split_once(closer))
        else {
            let wanted = if rest.starts_with(opener) { "a whole row" } else { "the closing ]" };
            let after = rest.strip_prefix(closer).ok_or_else(|| stray(rest, wanted))?;
            ensure!(after.is_empty(), stray(after, "the end of the file"));
            break;
        };
        ensure!(!row.trim().is_empty(), stray(end_of(row), "a cell"));
        rows.push(row);
        rest = after;
    }
    Ok(rows)
}
