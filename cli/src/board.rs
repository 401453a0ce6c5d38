//! Draws a board on a terminal.

use std::fmt::Display;

/// Draws a framed grid whose cells are `width` characters wide, with a rule after every
/// `block.0` rows and `block.1` columns.
pub fn draw<T: Display>(
    (rows, cols): (usize, usize),
    block: (usize, usize),
    width: usize,
    cell: impl Fn(usize, usize) -> T,
) -> String {
    let dashes = vec!["─".repeat(block.1 * (width + 1) + 1); cols / block.1];
    let mut text = format!("┌{}┐\n", dashes.join("┬"));
    for row in 0..rows {
        if row > 0 && row % block.0 == 0 {
            text += &format!("├{}┤\n", dashes.join("┼"));
        }
        for col in 0..cols {
            let rule = if col % block.1 == 0 { "│ " } else { "" };
            text += &format!("{rule}{:>width$} ", cell(row, col));
        }
        text += "│\n";
    }
    text + &format!("└{}┘\n", dashes.join("┴"))
}
