//! The symbols that stand for cells, and the sizes of grid.

use tryback::sudoku;

/// The side of each size of grid, the commonest first.
pub const SIDES: [usize; 5] = [9, 16, 12, 6, 4];
/// The symbol of a cell with nothing in it, as between two commas.
pub const EMPTY: char = ' ';

/// The symbol of a cell that holds something else, such as `n/a`.
pub const UNREADABLE: char = '\u{fffe}';

/// The side of a grid of so many cells.
pub fn side_of(cells: usize) -> Option<usize> {
    SIDES.into_iter().find(|side| side * side == cells)
}

/// Whether a symbol is a blank wherever it stands.
pub fn is_blank(symbol: char) -> bool {
    sudoku::digit(symbol) == Some(0) || matches!(symbol, '·' | '•' | '□')
}

/// Whether a symbol is a blank in a grid that has no other kind. Elsewhere it is a slip.
pub fn is_stand_in(symbol: char) -> bool {
    matches!(symbol, '-' | '*' | '?' | 'x' | 'X')
}

/// The digit of a clue: 1 to 9, then A to G in either case.
pub fn digit(symbol: char) -> Option<u8> {
    sudoku::digit(symbol).filter(|&digit| digit > 0)
}

pub fn is_symbol(c: char) -> bool {
    is_blank(c) || is_stand_in(c) || digit(c).is_some()
}

/// The symbol of a cell that stands apart from its neighbours, and so may be spelled out: `12`,
/// `5.0`, `..`, `null`.
pub fn spelled(word: &str) -> Option<char> {
    let mut chars = word.chars();
    match (chars.next(), chars.next(), chars.next()) {
        (only, None, _) => only.or(Some(EMPTY)),
        (Some(first), Some(second), None) if first == second && digit(first).is_none() => {
            Some(first).filter(|&first| is_symbol(first))
        }
        _ if ["null", "none", "nan"].iter().any(|name| word.eq_ignore_ascii_case(name)) => {
            Some('.')
        }
        _ => {
            let number = word.strip_suffix(".0").unwrap_or(word);
            let plain = number.len() <= 2 && number.bytes().all(|byte| byte.is_ascii_digit());
            let value = number.parse().ok().filter(|_| plain)?;
            char::from_digit(value, 17)
        }
    }
}

/// The cells of a whole grid, or what is wrong with its symbols.
pub fn cells(symbols: &[char]) -> Result<Vec<u8>, String> {
    let Some(side) = side_of(symbols.len()) else {
        return Err(format!(
            "a puzzle has 81 cells (or 16, 36, 144 or 256), not {}",
            symbols.len()
        ));
    };
    if side > 9 && symbols.contains(&'0') && symbols.contains(&'.') {
        return Err("both 0 and . are in use; write the digits as 1 to 9 and A to G".into());
    }
    let blank = symbols.iter().find(|&&c| is_blank(c) || c == EMPTY);
    let blank = blank.or_else(|| symbols.iter().find(|&&c| is_stand_in(c)));
    let mut cells = vec![0; symbols.len()];
    for (index, (cell, &symbol)) in cells.iter_mut().zip(symbols).enumerate() {
        match sudoku::digit(symbol) {
            Some(digit) if usize::from(digit) <= side => *cell = digit,
            None if is_blank(symbol) || symbol == EMPTY || blank == Some(&symbol) => {}
            _ => {
                let (row, col) = (index / side, index % side);
                let what =
                    if symbol == UNREADABLE { "what is".into() } else { format!("{symbol:?}") };
                return Err(format!(
                    "{what} at ({row},{col}) has no place in a {side}x{side} grid"
                ));
            }
        }
    }
    Ok(cells)
}
