//! Sudoku for games, from C.
//!
//! A 9×9 search owns its memory, as in Rust, and the inits without `_sized_` link only that size.
//! The other sizes share one type, which borrows the rest of the workspace.

mod readers;

// The header follows this order.
pub mod names;

pub mod hints;

pub mod next_digit;

pub mod explanations;

pub mod generator;

use super::sudoku::{tryback_sudoku_sized_words, tryback_sudoku_words};
use super::workspace::fits;
use crate::sudoku::Shape;
use crate::sudoku::play::{AnySize, GeneratorIn, HintsIn, NextDigitIn};
use readers::Classic;

/// Returns the workspace size, in words, for tryback_sudoku_hints_init or
/// tryback_sudoku_generate_init.
///
/// #define TRYBACK_SUDOKU_PLAY_WORDS (TRYBACK_SUDOKU_WORDS + 82)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_play_words() -> usize {
    tryback_sudoku_words() + 82
}

/// Returns the workspace size, in words, for tryback_sudoku_sized_hints_init or
/// tryback_sudoku_sized_generate_init. If both arguments are 0, the result is enough for every
/// size.
///
/// #define TRYBACK_SUDOKU_SIZED_PLAY_WORDS(box_rows, box_cols) ((box_rows) * (box_cols) == 9 || (TRYBACK_VECTORS && (box_rows) == 0) ? TRYBACK_SUDOKU_PLAY_WORDS : TRYBACK_SUDOKU_SIZED_WORDS(box_rows, box_cols) + 44 + 7 * TRYBACK_SUDOKU_SIDE(box_rows, box_cols) * TRYBACK_SUDOKU_SIDE(box_rows, box_cols) / 4)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_sized_play_words(box_rows: u32, box_cols: u32) -> usize {
    let (classic, solver) =
        (tryback_sudoku_play_words(), tryback_sudoku_sized_words(box_rows, box_cols));
    match Shape::new(box_rows, box_cols) {
        Ok(shape) if shape.side() == 9 => classic,
        Ok(shape) => solver + 44 + 7 * shape.cells() / 4,
        Err(_) => {
            let largest = solver + 44 + 7 * Shape::MAX_CELLS / 4;
            if largest > classic { largest } else { classic }
        }
    }
}

/// Returns the workspace size, in words, for tryback_sudoku_next_digit_init.
///
/// #define TRYBACK_SUDOKU_NEXT_DIGIT_WORDS (TRYBACK_SUDOKU_PLAY_WORDS + 66)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_next_digit_words() -> usize {
    tryback_sudoku_play_words() + 66
}

/// Returns the workspace size, in words, for tryback_sudoku_sized_next_digit_init. If both
/// arguments are 0, the result is enough for every size.
///
/// #define TRYBACK_SUDOKU_SIZED_NEXT_DIGIT_WORDS(box_rows, box_cols) (TRYBACK_SUDOKU_SIZED_PLAY_WORDS(box_rows, box_cols) + 66)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_sized_next_digit_words(
    box_rows: u32,
    box_cols: u32,
) -> usize {
    tryback_sudoku_sized_play_words(box_rows, box_cols) + 66
}

const _: () = {
    assert!(fits::<NextDigitIn<Classic>>(tryback_sudoku_next_digit_words()));
    let words = tryback_sudoku_play_words();
    assert!(fits::<HintsIn<Classic>>(words) && fits::<GeneratorIn<Classic>>(words));
    // Every box shape up to 4 by 4.
    let mut size = 0;
    while size < 25 {
        if let Ok(shape) = Shape::new(size / 5, size % 5)
            && shape.side() != 9
        {
            let words = tryback_sudoku_sized_play_words(size / 5, size % 5) - AnySize::words(shape);
            assert!(fits::<HintsIn<AnySize>>(words) && fits::<GeneratorIn<AnySize>>(words));
            let words =
                tryback_sudoku_sized_next_digit_words(size / 5, size % 5) - AnySize::words(shape);
            assert!(fits::<NextDigitIn<AnySize>>(words));
        }
        size += 1;
    }
};
