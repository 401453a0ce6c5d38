//! `tryback sudoku generate --html`: a book to print, with the solutions at the back.

use super::buffer::picture;
use anyhow::Result;
use tryback::sudoku::play::Grade;
use tryback::sudoku::{Shape, Symbols};

/// The most puzzles in a book. A browser is slow to lay out more.
pub const MAX_PUZZLES: u64 = 10_000;

const STYLE: &str = include_str!("book.css");

/// One puzzle of a book.
pub struct Entry {
    /// Its position in the series, from 1.
    pub number: u64,
    pub puzzle: Vec<u8>,
    pub solution: Vec<u8>,
    pub grade: Grade,
}

/// How many grids a page has across and down, and the side of each in millimetres. Every layout fits
/// both A4 and US Letter.
struct PageLayout {
    across: usize,
    down: usize,
    millimetres: u32,
}

impl PageLayout {
    /// The layouts for puzzles, whose cells must be large enough to write in, and for solutions.
    fn of(shape: Shape) -> [Self; 2] {
        let layouts = match shape.side() {
            ..=6 => [(2, 3, 72), (4, 5, 39)],
            9 => [(2, 2, 86), (3, 4, 51)],
            _ => [(1, 1, 180), (2, 2, 86)],
        };
        layouts.map(|(across, down, millimetres)| Self { across, down, millimetres })
    }
}

/// Returns the book as one HTML page that needs no other file. `recipe` is printed on each sheet. It
/// is not escaped, so it must not hold the user's text.
pub fn html(shape: Shape, recipe: &str, entries: &[Entry]) -> Result<String> {
    let [large, small] = PageLayout::of(shape);
    let mut html = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=760\">\n<title>Sudoku</title>\n\
         <style>\n{STYLE}</style>\n"
    );
    for (title, layout, is_solved) in [("Sudoku", large, false), ("Solutions", small, true)] {
        let PageLayout { across, down, millimetres } = layout;
        for page in entries.chunks(across * down) {
            html += &format!(
                "<section style=\"--across: {across}; --down: {down}; --side: {millimetres}mm\">\n\
                 <header><h2>{title}</h2><p>{recipe}</p></header>\n"
            );
            for entry in page {
                html += &figure(entry, is_solved)?;
            }
            html += "</section>\n";
        }
    }
    Ok(html + "</html>\n")
}

fn figure(Entry { number, puzzle, solution, grade }: &Entry, is_solved: bool) -> Result<String> {
    let grid = picture(Symbols::Standard, puzzle, if is_solved { solution } else { puzzle })?;
    let (level, score) = (grade.level().name(), grade.score());
    Ok(format!(
        "<figure><figcaption><b>{number}</b> <span>{level} {score:.1}</span></figcaption>\n\
         {}</figure>\n",
        grid.to_svg()
    ))
}
