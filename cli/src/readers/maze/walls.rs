//! Drawings of walls between cells, as micromouse builders keep them.
//!
//! ```text
//! +---+---+    Lines of posts take turns with lines of cells. A post is `+` or `o`.
//! | S | G |    The first line's posts set the width of a cell.
//! +   + . +    A dot is a wall that is not known, and counts as a wall.
//! |       |
//! +---+---+
//! ```

use super::blocks::Symbol;
use super::file::{Marks, MazeFile};
use super::misread::{character_at, characters, end_of, misread, second_maze, stray, too_many};
use anyhow::Result;
use tryback::Cell;
use tryback::maze::{BLOCKED, Direction, Grid, Layout};

const POSTS: [char; 3] = ['+', 'o', 'O'];

/// Whether a line is the north wall, perhaps a faulty one.
pub fn begins(line: &str) -> bool {
    let line = line.trim();
    let drawn = line.chars().filter(|c| POSTS.contains(c) || "- ".contains(*c)).count();
    line.starts_with(POSTS) && line[1..].contains(POSTS) && 4 * drawn >= 3 * line.len()
}

pub fn read(text: &str) -> Result<MazeFile> {
    let north = text.lines().next().unwrap_or_default().trim_end();
    let indent = north.len() - north.trim_start().len();
    let pitch = north[indent + 1..].find(POSTS).map_or(1, |gap| gap + 1).max(2);
    let cols = (north.len() - indent - 1).div_ceil(pitch);
    if cols > Grid::MAX_SIDE as usize {
        return Err(too_many(north, "columns"));
    }
    let mut drawing = Drawing { indent, pitch, cols, ..Drawing::default() };
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let mut above = drawing.posts(lines.next().unwrap_or(north))?;
    for (door, col) in above.iter().map(|wall| !wall).zip(0..) {
        drawing.door(door, Cell::new(0, col));
    }
    while let Some(line) = lines.next() {
        drawing
            .cells(line, &above)
            .map_err(|error| if begins(line) { second_maze(line) } else { error })?;
        let posts = lines.next().ok_or_else(|| stray(end_of(line), "the line of posts below"))?;
        above = drawing.posts(posts)?;
    }
    for (door, col) in above.iter().map(|wall| !wall).zip(0..) {
        drawing.door(door, Cell::new(drawing.rows.saturating_sub(1), col));
    }
    // Editors trim the line that has the exit in the east wall. Any other short line has lost walls.
    if let Some(error) = drawing.short_line.filter(|_| drawing.doors.len() != 2) {
        return Err(error);
    }
    let maze = MazeFile::new(drawing.rows.into(), cols, Layout::Walls, drawing.cells)?;
    Ok(maze.with_contest_ends().with_doors(&drawing.doors).with_marks(drawing.marks))
}

/// The drawing so far. A cell keeps its north and west walls, and its neighbours keep the others.
#[derive(Default)]
struct Drawing {
    indent: usize,
    /// The characters from one post to the next.
    pitch: usize,
    cols: usize,
    rows: u16,
    cells: Vec<u8>,
    marks: Marks,
    /// The first few cells that have a gap in the outer wall.
    doors: Vec<Cell>,
    /// The error for the first line of cells that stops before the east wall.
    short_line: Option<anyhow::Error>,
}

impl Drawing {
    fn door(&mut self, open: bool, cell: Cell) {
        if open && self.doors.len() < 3 {
            self.doors.push(cell);
        }
    }

    /// The part of a line that is under the north wall.
    fn drawn<'a>(&self, line: &'a str) -> Result<&'a str> {
        let line = line.trim_end();
        let (margin, drawn) = line.split_at_checked(self.indent).unwrap_or((line, end_of(line)));
        if !margin.trim().is_empty() {
            return Err(misread(margin.trim(), "this line begins left of the north wall"));
        }
        let width = self.cols * self.pitch + 1;
        match (drawn.len() > width).then(|| characters(drawn).nth(width)).flatten() {
            Some(extra) => Err(misread(extra, "this line is longer than the north wall")),
            None => Ok(drawn),
        }
    }

    /// Reads a line of posts, and returns where it has walls.
    fn posts(&self, line: &str) -> Result<Vec<bool>> {
        let (drawn, mut walls) = (self.drawn(line)?, Vec::with_capacity(self.cols + 1));
        for (col, part) in drawn.as_bytes().chunks(self.pitch).enumerate() {
            let fault =
                |offset, wanted| stray(character_at(drawn, col * self.pitch + offset), wanted);
            if !matches!(part[0], b'+' | b'o' | b'O' | b'.' | b' ' | b'-') {
                return Err(fault(0, "a post (+ or o)"));
            }
            let is_stray = |byte: &u8| !matches!(byte, b'-' | b'.' | b' ' | b'*');
            if let Some(at) = part[1..].iter().position(is_stray) {
                return Err(fault(1 + at, "a wall (- or a space)"));
            }
            walls.push(
                part[1..].iter().fold(false, |wall, byte| wall | matches!(byte, b'-' | b'.')),
            );
        }
        // The last post has no wall after it.
        walls.pop();
        if walls.len() < self.cols { Err(short(line)) } else { Ok(walls) }
    }

    fn cells(&mut self, line: &str, above: &[bool]) -> Result<()> {
        if u32::from(self.rows) == Grid::MAX_SIDE {
            return Err(too_many(line, "rows"));
        }
        let first = self.cells.len();
        self.cells.extend(above.iter().map(|&wall| u8::from(wall) * Direction::North.bit()));
        let (drawn, mut east_wall) = (self.drawn(line)?, false);
        for (col, part) in drawn.as_bytes().chunks(self.pitch).enumerate() {
            let text = |offset| character_at(drawn, col * self.pitch + offset);
            if !matches!(part[0], b'|' | b'.' | b' ' | b'*') {
                return Err(stray(text(0), "a wall (| or a space)"));
            }
            let wall = matches!(part[0], b'|' | b'.');
            match self.cells.get_mut(first + col) {
                Some(cell) => *cell |= u8::from(wall) * Direction::West.bit(),
                None => east_wall = wall,
            }
            for offset in (1..part.len()).filter(|&offset| !matches!(part[offset], b' ' | b'*')) {
                let (text, cell) = (text(offset), Cell::new(self.rows, col as u16));
                match Symbol::mark(text) {
                    Some(Symbol::Start) => self.marks.start(cell, text)?,
                    Some(_) => self.marks.goals.push(cell),
                    None if text == "#" => self.cells[first + col] |= BLOCKED,
                    None => return Err(stray(text, "a cell (S, G, # or a space)")),
                }
            }
        }
        let west_wall = self.cells[first] & Direction::West.bit() != 0;
        self.door(!west_wall, Cell::new(self.rows, 0));
        self.door(!east_wall, Cell::new(self.rows, self.cols as u16 - 1));
        if line.chars().count() <= self.indent + self.cols * self.pitch {
            self.short_line.get_or_insert_with(|| short(line));
        }
        self.rows += 1;
        Ok(())
    }
}

fn short(line: &str) -> anyhow::Error {
    misread(end_of(line), "this line is shorter than the north wall")
}
