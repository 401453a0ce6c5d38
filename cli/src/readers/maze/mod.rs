//! Reads maze files. The content decides the format, not the extension. See `docs/files.md`.

mod contest;
mod drawing;
mod ends;
mod file;
mod json;
mod misread;
mod rows;
mod table;
mod walls;

pub use file::MazeFile;

use super::MAX_TITLE_LINES;
use crate::input;
use anyhow::{Context, Result, bail, ensure};
use ends::Ends;
use misread::{locate, misread, second_maze};
use std::{io::Read, path::Path};
use table::SAMPLE;
use tryback::maze::Layout;

/// Reads the maze in a file or on standard input, and prints any warnings. In a table of 0 and 1,
/// `open` is the value of an open cell.
pub fn load(file: Option<&Path>, open: u8) -> Result<MazeFile> {
    read_from(input::open(file)?, &input::name(file), open)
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

/// Reads the maze inside the first pair of Markdown fences, or the whole text if it has none.
fn read_fenced(text: &str, open: u8) -> Result<MazeFile> {
    // A star is a step of a route only in our own output. Other programs draw walls with stars.
    let (has_route, mut ends) = (text.trim_start().starts_with("moves: "), Ends::default());
    let parts = if text.contains('`') { text.splitn(1000, "```").collect() } else { vec![text] };
    let maze = read_titled(parts.get(1).unwrap_or(&text), has_route, open, &mut ends)?;
    for (index, part) in parts.iter().enumerate().filter(|it| parts.len() > 1 && it.0 != 1) {
        if index % 2 == 0 {
            part.lines().try_for_each(|line| ends.read_line(line).map(drop))?;
        } else if read_titled(part, has_route, open, &mut ends).is_ok() {
            return Err(second_maze(part.trim_start()));
        }
    }
    maze.with_ends(ends)
}

/// Reads the maze, and the ends that the lines above and below it state.
fn read_titled(mut text: &str, has_route: bool, open: u8, ends: &mut Ends) -> Result<MazeFile> {
    while let Some((above, last)) = text.trim_end().rsplit_once('\n')
        && ends.read_line(last)?
    {
        text = above;
    }
    let (lines, mut titles) = (Vec::from_iter(text.lines()), Vec::new());
    let filled = lines.iter().enumerate().filter(|(_, line)| !line.is_empty());
    for (index, line) in filled.take(MAX_TITLE_LINES as usize) {
        let line = &line[..line.floor_char_boundary(SAMPLE)];
        let rest = &text[line.as_ptr().addr() - text.as_ptr().addr()..];
        if ends.read_line(line)? || line.trim().starts_with("//") || line.starts_with("sep=") {
            continue;
        }
        let maze = if let Some(list) = json::list_in(rest, line) {
            json::blocks(list, open)
        } else if line.trim_start().starts_with('{') {
            json::object(rest.trim(), open)
        } else if table::fields(&line.to_lowercase()).eq(["type", "octile"]) {
            drawing::moving_ai(&rest[line.len()..])
        } else if walls::begins(line) {
            walls::read(rest)
        } else if is_title(line) {
            titles.push(line);
            continue;
        } else if table::begins(line) {
            let maze = table::under_header(line, &lines[index + 1..], open);
            maze.or_else(|| contest::numbers(rest))
                .unwrap_or_else(|| table::read(&lines[index..], open))
        } else {
            drawing::read(&lines[index..], has_route)
        }?;
        let cause = "this line looks like a row of the maze; correct it, or begin it with //";
        let row = titles.into_iter().find(|title| is_like_row(title, &maze));
        return row.map_or(Ok(maze), |title| Err(misread(title, cause)));
    }
    let has_read_all = titles.len() < MAX_TITLE_LINES as usize;
    ensure!(has_read_all, "there is no maze in the first {MAX_TITLE_LINES} lines");
    bail!("there is no maze here; write rows of 1 (open) and 0 (blocked), or draw one with # and .")
}

/// Whether a line has a word, or is a date, an underline, or the names of columns. Any other line is
/// the maze's first row, even if it is a faulty one.
fn is_title(line: &str) -> bool {
    let is_cell = |text: &str| table::symbol(text).is_some();
    let is_word = |word: &str| {
        let mut letters = misread::characters(word).filter(|letter| !is_cell(letter));
        !is_cell(word) && letters.next().is_some_and(|first| letters.any(|it| it != first))
    };
    let fields = || table::fields(line);
    let are_names = fields().count() > 1 && fields().all(|it| it.starts_with(char::is_alphabetic));
    line.split(|c: char| !c.is_alphabetic()).any(is_word)
        || are_names && !fields().all(is_cell)
        || line.matches(['-', '/']).count() == 2 && line.contains("20")
        || !line.contains(|c: char| c.is_alphanumeric() || "#█.*".contains(c))
}

/// Whether a title may be a row of the maze: it has a row's cells beside its words, or has a word in
/// place of one cell.
fn is_like_row(title: &str, maze: &MazeFile) -> bool {
    let cols = usize::from(maze.cols);
    let is_cell = |c: char| (if maze.is_numeric { "01SG" } else { "#█.SG@T " }).contains(c);
    let runs = title.split(|c: char| !is_cell(c) && !",;|\t\" ".contains(c));
    let has_row =
        runs.filter(|run| !run.trim().is_empty()).any(|run| run.matches(is_cell).count() >= cols);
    let cells = table::fields(title).filter(|field| table::symbol(field).is_some()).count();
    let is_mistyped = cells + 1 >= cols.max(2) && table::fields(title).count() == cols;
    maze.layout == Layout::Blocks && cols >= 3 && (has_row || is_mistyped)
}
