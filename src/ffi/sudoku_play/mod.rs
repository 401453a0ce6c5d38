//! Sudoku for games, from C.
//!
//! A 9×9 search owns its memory, as in Rust, and is all that the plain inits link. The other sizes
//! share one type, to which the rest of the workspace is lent.

mod readers;

// The header follows this order.
pub mod names;

pub mod hints;

pub mod generator;

use super::sudoku::{tryback_sudoku_sized_words, tryback_sudoku_words};
use super::workspace::fits;
use crate::sudoku::Shape;
use crate::sudoku::play::{AnySize, GeneratorIn, HintsIn};
use readers::Classic;

/// The words of workspace for tryback_sudoku_hints_init or tryback_sudoku_generate_init.
///
/// #define TRYBACK_SUDOKU_PLAY_WORDS (TRYBACK_SUDOKU_WORDS + 82)
#[unsafe(no_mangle)]
pub const extern "C" fn tryback_sudoku_play_words() -> usize {
    tryback_sudoku_words() + 82
}

/// The words of workspace for the two `_sized_` inits below. With 0 for both, they serve every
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

const _: () = {
    let words = tryback_sudoku_play_words();
    assert!(fits::<HintsIn<Classic>>(words) && fits::<GeneratorIn<Classic>>(words));
    // Each box of at most 4 each way.
    let mut size = 0;
    while size < 25 {
        if let Ok(shape) = Shape::new(size / 5, size % 5)
            && shape.side() != 9
        {
            let words = tryback_sudoku_sized_play_words(size / 5, size % 5) - AnySize::words(shape);
            assert!(fits::<HintsIn<AnySize>>(words) && fits::<GeneratorIn<AnySize>>(words));
        }
        size += 1;
    }
};
