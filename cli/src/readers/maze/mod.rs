//! Maze files. The content decides the format, since extensions lie. `docs/files.md` has the rules.

mod blocks;
mod contest;
mod drawing;
mod ends;
mod file;
mod json;
mod misread;
mod table;
mod walls;

pub use file::MazeFile;

use super::MAX_TITLE_LINES;
use crate::input;
use anyhow::{Context, Result, bail, ensure};
use ends::Ends;
use misread::{locate, misread, second_maze};
use std::{collections::BTreeSet, io::Read, path::Path};
use table::SAMPLE;
use tryback::maze::Layout;

/// Reads the maze in a file or on standard input, and prints any warnings. In a table of 0 and 1,
/// `open` is the value of an open cell.
pub fn load(file: Option<&Path>, open: u8) -> Result<MazeFile> {
    read_from(input::open(file)?, &input::name(file), open)
        .inspect(|it| super::warn(&it.warnings, 0))
}

/// Reads a maze from the bytes of a file in any format, with 1 for an open cell.
pub fn read(bytes: &[u8]) -> Result<MazeFile> {
    read_from(bytes, "the maze", 1)
}

fn read_from(mut source: impl Read, name: &str, open: u8) -> Result<MazeFile> {
    let (mut opening, failure) = (Vec::new(), || format!("cannot read {name}"));
    source.by_ref().take(SAMPLE as u64).read_to_end(&mut opening).with_context(failure)?;
    let maze = match contest::binary(&opening) {
        Some(maze) => maze?,
        None => {
            let rest = source.take(if opening.len() < SAMPLE { 0 } else { u64::MAX });
            let text = input::text(opening.chain(rest)).with_context(failure)?;
            read_fenced(&text, open).map_err(|error| locate(error, &text))?
        }
    };
    ensure!(open == 1 || maze.is_numeric, "--open is only for tables of 0 and 1");
    Ok(maze)
}

/// Where the text has Markdown's fences, the maze is inside the first pair.
fn read_fenced(text: &str, open: u8) -> Result<MazeFile> {
    let mut fences = memchr::memmem::find_iter(text.as_bytes(), "```");
    let mut fenced = || Some((fences.next()?, fences.next().unwrap_or(text.len())));
    let inside = |(start, end): (usize, usize)| &text[end.min(start + 3)..end];
    // Others draw walls with the stars that we print for a route, under its length.
    let has_route = text.trim_start().starts_with("moves: ");
    let first = fenced();
    let (mut maze, mut ends) = read_under_titles(first.map_or(text, inside), has_route, open)?;
    let mut others = std::iter::from_fn(fenced).map(inside).take(MAX_TITLE_LINES as usize);
    if let Some(second) = others.find(|more| read_under_titles(more, has_route, open).is_ok()) {
        return Err(second_maze(second.trim_start()));
    }
    if let Some((start, end)) = first {
        let outside = text[..start].lines().chain(text[end..].lines());
        outside.into_iter().try_for_each(|line| ends.read_line(line).map(drop))?;
    }
    ends.apply(&mut maze)?;
    Ok(maze)
}

/// Reads the maze, and the ends that the lines above and below it state.
fn read_under_titles(text: &str, has_route: bool, open: u8) -> Result<(MazeFile, Ends<'_>)> {
    let (mut rest, mut ends, mut titles) =
        (text.trim_start_matches('\n'), Ends::default(), Vec::new());
    while let Some((above, last)) = rest.trim_end().rsplit_once('\n')
        && Ends::is_stated_in(last)
    {
        ends.read_line(last)?;
        rest = above;
    }
    for _ in 0..MAX_TITLE_LINES {
        let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
        let line = &line[..line.floor_char_boundary(SAMPLE)];
        if !ends.read_line(line)? {
            if let Some(maze) = read_from_line(line, rest, has_route, open) {
                let maze = maze?;
                return match titles.into_iter().find(|title: &&str| is_like_row(title, &maze)) {
                    Some(title) => Err(misread(
                        title,
                        "this line looks like a row of the maze; correct it, or begin it with //",
                    )),
                    None => Ok((maze, ends)),
                };
            }
            titles.push(line);
        }
        rest = below.trim_start_matches('\n');
    }
    ensure!(rest.is_empty(), "there is no maze in the first {MAX_TITLE_LINES} lines of text");
    bail!("there is no maze here; write rows of 1 (open) and 0 (blocked), or draw one with # and .")
}

/// Reads the text in the format that its first `line` begins. If none does, that line is a title.
fn read_from_line(line: &str, text: &str, has_route: bool, open: u8) -> Option<Result<MazeFile>> {
    let below = text.split_once('\n').map_or("", |(_, below)| below);
    Some(if line.trim_start().starts_with("//") {
        return None;
    } else if let Some(list) = json::in_code(text, line) {
        json::blocks(list, open)
    } else if json::begins(line) {
        json::read(text, open)
    } else if drawing::begins_moving_ai(line) {
        drawing::moving_ai(text)
    } else if walls::begins(line) {
        walls::read(text)
    } else if drawing::begins(line) {
        drawing::read(text.lines(), has_route)
    } else if let Some(maze) = table::under_header(line, below, open) {
        maze
    } else if table::begins(line) {
        contest::numbers(text).unwrap_or_else(|| table::read(text.lines(), open))
    } else {
        return None;
    })
}

/// Whether a title may be a row of the maze, with a note beside it or a wrong letter in it.
fn is_like_row(title: &str, maze: &MazeFile) -> bool {
    let (cols, title) = (usize::from(maze.cols), title.trim_end());
    let is_cell = |c: char| (if maze.is_numeric { "01SG" } else { "#█.SG@T" }).contains(c);
    let words = Vec::from_iter(title.split(|c: char| ",;|:=[]\"".contains(c) || c.is_whitespace()));
    let runs = words.split(|word| !word.chars().all(is_cell));
    let has_row = runs.map(|run| run.concat().chars().count()).any(|cells| cells >= cols);
    // In a drawing, the open cells of a row may be spaces.
    let start = || title.chars().chain([' ']).take(cols + 1);
    let begins_with_row =
        start().filter(|&c| c == ' ' || is_cell(c)).count() > cols && start().any(|c| c == '#');
    let cells = Vec::from_iter(words.concat().chars());
    let strangers = BTreeSet::from_iter(cells.iter().filter(|&&c| !is_cell(c)));
    let good = cells.iter().filter(|&&c| is_cell(c)).count();
    let is_mistyped = cells.len() == cols && strangers.len() <= 2 && good > 0
        || cells.len().abs_diff(cols) <= 1 && 2 * good >= cols;
    let is_checked =
        maze.layout == Layout::Blocks && cols >= 3 && !title.trim_start().starts_with("//");
    is_checked && (has_row || begins_with_row || is_mistyped)
}
