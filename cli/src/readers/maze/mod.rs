//! Maze files. The content decides the format, since extensions lie.

mod blocks;
mod contest;
mod drawing;
mod json;
mod table;
mod walls;

use super::MAX_TITLE_LINES;
use crate::input;
use anyhow::{Result, anyhow, bail, ensure};
use tryback::Cell;
use tryback::maze::{Grid, Layout};

/// The bytes that are enough to tell what kind of line they begin.
const SAMPLE: usize = 4096;

/// A maze, with the start and the goals that its file marks or its format implies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeFile {
    rows: u16,
    cols: u16,
    layout: Layout,
    cells: Vec<u8>,
    /// Where a route begins.
    pub start: Cell,
    /// There is at least one.
    pub goals: Vec<Cell>,
    /// Whether the file is a Moving AI map of `type octile`, which is meant for eight moves.
    pub is_octile: bool,
    /// Whether the cells were written as 0 and 1, so that either could mean a wall.
    pub is_numeric: bool,
}

impl MazeFile {
    /// The maze from its top left corner to its bottom right.
    pub fn new(rows: usize, cols: usize, layout: Layout, cells: Vec<u8>) -> Result<Self> {
        let grid = Grid::new(rows.try_into()?, cols.try_into()?, layout, &cells)?;
        let (rows, cols) = (grid.rows(), grid.cols());
        let (start, goals) = (Cell::new(0, 0), vec![Cell::new(rows - 1, cols - 1)]);
        Ok(Self { rows, cols, layout, cells, start, goals, is_octile: false, is_numeric: false })
    }

    /// The maze as the core takes it. Each call checks every cell.
    pub fn grid(&self) -> Grid<'_> {
        Grid::new(self.rows.into(), self.cols.into(), self.layout, &self.cells)
            .expect("`new` has checked the grid")
    }

    /// Aims from the bottom left corner at the middle one, two or four cells, as contests do.
    fn with_contest_ends(mut self) -> Self {
        let middle = |side: u16| (side - 1) / 2..=side / 2;
        let in_row = |row| middle(self.cols).map(move |col| Cell::new(row, col));
        self.goals = middle(self.rows).flat_map(in_row).collect();
        self.start = Cell::new(self.rows - 1, 0);
        self
    }

    /// Aims from one gap in the outer wall at the other, if there are just two.
    fn with_doors(mut self, doors: &[Cell]) -> Self {
        if let &[entrance, exit] = doors {
            (self.start, self.goals) = (entrance, vec![exit]);
        }
        self
    }

    fn with_marks(mut self, marks: Marks) -> Self {
        self.start = marks.start.unwrap_or(self.start);
        if !marks.goals.is_empty() {
            self.goals = marks.goals;
        }
        self
    }
}

/// Reads the maze in a file or on standard input. In a table of 0 and 1, `open` is the open value.
pub fn load(file: Option<&std::path::Path>, open: u8) -> Result<MazeFile> {
    let mut maze = parse(input::read(file)?)?;
    if open == 0 && maze.is_numeric {
        maze.cells.iter_mut().for_each(|cell| *cell ^= 1);
    }
    Ok(maze)
}

/// Reads a maze from the bytes of a file in any format.
pub fn read(bytes: &[u8]) -> Result<MazeFile> {
    parse(input::text(bytes)?)
}

/// Reads a maze from a file that is decoded already. Decoding leaves the binary format as it is.
pub fn parse(text: String) -> Result<MazeFile> {
    if let Some(maze) = contest::binary(text.as_bytes()) {
        return maze;
    }
    let text = input::with_line_feeds(text);
    read_text(&text).map_err(|error| match error.downcast::<Misread>() {
        Ok(misread) => misread.locate(&text),
        Err(error) => error,
    })
}

/// Where the text has Markdown's fences, the maze is inside the first pair.
fn read_text(text: &str) -> Result<MazeFile> {
    let mut fences = memchr::memmem::find_iter(text.as_bytes(), "```");
    let mut fenced = || Some(&text[fences.next()? + 3..fences.next().unwrap_or(text.len())]);
    // Others draw walls with the stars that we print for a route, under its length.
    let has_route = text.trim_start().starts_with("moves: ");
    let maze = read_under_titles(fenced().unwrap_or(text), has_route)?;
    let mut others = std::iter::from_fn(fenced).take(MAX_TITLE_LINES as usize);
    match others.find(|more| read_under_titles(more, has_route).is_ok()) {
        Some(second) => Err(second_maze(second.trim_start())),
        None => Ok(maze),
    }
}

fn read_under_titles(text: &str, has_route: bool) -> Result<MazeFile> {
    let mut rest = text.trim_start_matches('\n');
    // Whatever stands above the first line that a format knows is a title.
    for _ in 0..MAX_TITLE_LINES {
        let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
        let line = &line[..line.floor_char_boundary(SAMPLE)];
        if let Some(list) = json::in_code(rest, line) {
            return json::blocks(list);
        } else if json::begins(line) {
            return json::read(rest);
        } else if drawing::begins_moving_ai(line) {
            return drawing::moving_ai(rest);
        } else if walls::begins(line) {
            return walls::read(rest);
        } else if drawing::begins(line) {
            return drawing::read(rest.lines(), has_route);
        } else if let Some(maze) = table::under_its_size(line, below) {
            return Ok(maze);
        } else if table::begins(line) {
            return contest::numbers(rest).unwrap_or_else(|| table::read(rest.lines()));
        }
        rest = below.trim_start_matches('\n');
    }
    ensure!(rest.is_empty(), "there is no maze in the first {MAX_TITLE_LINES} lines of text");
    bail!("there is no maze here; write rows of 1 (open) and 0 (blocked), or draw one with # and .")
}

/// Whether a line has three letters together that do not all mark cells.
fn has_word(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.len() >= 3 && characters(word).any(|c| blocks::Symbol::mark(c).is_none()))
}

/// The cells that a file marks with S and G.
#[derive(Default)]
struct Marks {
    start: Option<Cell>,
    goals: Vec<Cell>,
}

impl Marks {
    fn start(&mut self, cell: Cell, at: &str) -> Result<()> {
        match self.start.replace(cell) {
            Some(first) => Err(misread(at, format!("a second start; the first is cell {first}"))),
            None => Ok(()),
        }
    }
}

/// A fault at some place in the text. Its line and column are worked out only if it is reported.
#[derive(Debug)]
struct Misread {
    address: usize,
    cause: String,
}

impl Misread {
    fn locate(self, text: &str) -> anyhow::Error {
        let above = &text[..self.address - text.as_ptr().addr()];
        let line = above.matches('\n').count() + 1;
        let column = above.chars().rev().take_while(|&c| c != '\n').count() + 1;
        anyhow!("line {line}, column {column}: {self}")
    }
}

impl std::fmt::Display for Misread {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.cause)
    }
}

/// An error at the beginning of `at`, which is a part of the file's text.
fn misread(at: &str, cause: impl Into<String>) -> anyhow::Error {
    anyhow::Error::msg(Misread { address: at.as_ptr().addr(), cause: cause.into() })
}

fn second_maze(at: &str) -> anyhow::Error {
    misread(at, "a second maze begins here; put each in a file of its own")
}

/// An error for the first row or column past the limit.
fn too_many(at: &str, what: &str) -> anyhow::Error {
    misread(at, format!("a maze has at most {} {what}", Grid::MAX_SIDE))
}

/// An error for text that has no meaning where it stands.
fn stray(text: &str, wanted: &str) -> anyhow::Error {
    match text.chars().take(20).collect::<String>() {
        shown if shown.is_empty() => misread(text, format!("{wanted} is missing")),
        shown => misread(text, format!("found {shown:?} in place of {wanted}")),
    }
}

/// The place just after `text`.
fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// The character that begins at an offset, as a part of the text.
fn character_at(text: &str, at: usize) -> &str {
    &text[at..text.ceil_char_boundary(at + 1)]
}

/// Each character, as a part of the text.
fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.char_indices().map(|(at, c)| &text[at..at + c.len_utf8()])
}
