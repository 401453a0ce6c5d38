//! Drawings of walls between cells, as micromouse builders keep them.
//!
//! ```text
//! +---+---+    Lines of posts alternate with lines of cells. A post is `+` or `o`.
//! | S | G |    The first line's posts set the width of a cell.
//! +   + . +    A dot is a wall that is not known, and counts as a wall.
//! |       |
//! +---+---+
//! ```

use super::ends::{Ends, START};
use super::misread::{end_of, misread, second_maze, stray, too_many};
use super::{file::MazeFile, rows::drawn};
use anyhow::{Result, ensure};
use tryback::Cell;
use tryback::maze::{BLOCKED, Direction, Grid, Layout};

const POSTS: [char; 3] = ['+', 'o', 'O'];
const NORTH: u8 = Direction::North.bit();
const WEST: u8 = Direction::West.bit();

/// Whether a line is the north wall, perhaps a faulty one.
pub fn begins(line: &str) -> bool {
    let line = line.trim();
    line.starts_with(POSTS) && line[1..].contains(POSTS) && line.contains('-')
}

pub fn read(text: &str) -> Result<MazeFile> {
    let north = text.lines().next().unwrap_or_default().trim_end();
    let indent = north.len() - north.trim_start().len();
    let pitch = north[indent + 1..].find(POSTS).map_or(1, |gap| gap + 1).max(2);
    let cols = (north.len() - indent - 1).div_ceil(pitch);
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let (rows, width, most) = (lines.len() / 2, cols * pitch + 1, Grid::MAX_SIDE as usize);
    ensure!(cols.max(rows) <= most, too_many(north, if cols > most { "columns" } else { "rows" }));
    let meanings = [true, false].map(|posts| [0, 1].map(|offset| meanings(posts, offset)));
    // A cell keeps its north and west walls. An extra row and column keep the south and east ones.
    let (mut walls, mut marks, mut short) = (Vec::new(), Ends::default(), None);
    for (index, line) in lines.iter().enumerate() {
        let (row, is_posts, body) = (index / 2, index % 2 == 0, line.trim_end());
        let (margin, body) = body.split_at_checked(indent).unwrap_or((body, end_of(body)));
        walls.resize((row + 1) * (cols + 1), 0);
        ensure!(is_posts || !begins(line), second_maze(line));
        let fits = margin.trim().is_empty() && body.chars().count() <= width;
        ensure!(fits, misread(line, "this line is wider than the north wall"));
        let parts = body.as_bytes().chunks(pitch).zip(&mut walls[row * (cols + 1)..]);
        for (col, (part, cell)) in parts.enumerate() {
            for (offset, &byte) in part.iter().enumerate() {
                let Some(bits) = meanings[index % 2][offset.min(1)][usize::from(byte)] else {
                    let at = col * pitch + offset;
                    let text = &body[at..body.ceil_char_boundary(at + 1)];
                    let end = drawn(text).filter(|&it| it >= START && !is_posts && offset > 0);
                    let end = end.ok_or_else(|| stray(text, "a post, a wall, S, G or #"))?;
                    marks.add(end, Cell::new(row as u16, col as u16), text)?;
                    continue;
                };
                *cell |= bits;
            }
        }
        let too_short = || misread(end_of(line), "this line is shorter than the north wall");
        ensure!(!is_posts || body.len() >= width, too_short());
        short = short.or((line.len() < indent + width).then(too_short));
    }
    ensure!(lines.len() % 2 == 1, stray(end_of(lines[lines.len() - 1]), "the line of posts below"));
    let cells = walls.chunks(cols + 1).take(rows).map(|row| &row[..cols]);
    let maze = MazeFile::new(rows, cols, Layout::Walls, Vec::from_iter(cells).concat())?;
    let doors = doors(&walls, rows, cols);
    // Editors trim the line that has the exit in the east wall. Any other short line has lost walls.
    short.filter(|_| doors.len() != 2).map_or(Ok(()), Err)?;
    maze.with_contest_ends().with_doors(&doors).with_ends(marks)
}

/// The walls that each byte draws at an offset into a cell. A table avoids unpredictable branches.
fn meanings(is_posts: bool, offset: usize) -> [Option<u8>; 256] {
    std::array::from_fn(|byte| match (is_posts, offset, byte as u8) {
        (_, _, b' ' | b'*') | (true, 0, b'+' | b'o' | b'O' | b'.' | b'-') => Some(0),
        (true, 1.., b'-' | b'.') => Some(NORTH),
        (false, 0, b'|' | b'.') => Some(WEST),
        (false, 1.., b'#') => Some(BLOCKED),
        _ => None,
    })
}

/// The first three cells that have a gap in the outer wall, from the top.
fn doors(walls: &[u8], rows: usize, cols: usize) -> Vec<Cell> {
    let across = |row| (0..cols).map(move |col| (row, col, NORTH));
    let sides = (0..rows).flat_map(|row| [(row, 0, WEST), (row, cols, WEST)]);
    let outer = across(0).chain(sides).chain(across(rows));
    let gaps = outer.filter(|(row, col, wall)| walls[row * (cols + 1) + col] & wall == 0).take(3);
    gaps.map(|(row, col, _)| Cell::new(row.min(rows - 1) as u16, col.min(cols - 1) as u16))
        .collect()
}
