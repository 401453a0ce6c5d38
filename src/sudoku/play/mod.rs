//! What a Sudoku game needs: pencil marks, hints, grades and new puzzles.
//!
//! ```
//! use tryback::prelude::*;
//! use tryback::sudoku::play::{Generator, Hints, Level, Recipe, Symmetry};
//!
//! let mut generator = Generator::<3, 3>::new();
//! generator.start(Recipe { seed: 7, symmetry: Symmetry::HalfTurn, level: Some(Level::Hard) });
//! let puzzle = generator.first()?.unwrap();
//!
//! let mut hints = Hints::<3, 3>::new();
//! hints.load(&puzzle)?;
//! assert_eq!(hints.finish()?.level(), Level::Hard);
//! # Ok::<(), tryback::Error>(())
//! ```
//!
//! A hint is found by trying each [`Technique`] on the pencil marks, starting with the easiest
//! (`deduce`). Its [`Fact`]s and its [`Sentence`] are computed only on demand. A puzzle's grade is the
//! grade of the hardest hint that it needs. The generator fills a grid, removes every clue that it
//! can, and then puts clues back until no hint is above the requested level.
//!
//! A house is a row, a column or a box. Every technique takes polynomial time. The solver's proof that
//! a puzzle has one solution does not, so above 9×9 the generator limits that search.

#[cfg(feature = "capi")]
mod any_size;
mod deduce;
mod facts;
mod generator;
mod hint;
mod hints;
mod layout;
mod marks;
mod memory;
mod names;
mod next_digit;
mod sentence;
mod sets;
mod table;
mod technique;

pub use facts::{Fact, Role};
pub use generator::{Generator, Recipe, Symmetry};
pub use hint::{Action, Candidate, Hint, Place};
pub use hints::Hints;
pub use marks::pencil_marks;
pub use next_digit::NextDigit;
pub use sentence::Sentence;
pub use sets::Digits;
pub use technique::{Grade, Level, Technique};
#[cfg(feature = "capi")]
pub(crate) use {
    any_size::AnySize,
    generator::{Game, GeneratorIn},
    hints::HintsIn,
    memory::{FixedSize, Memory},
    next_digit::NextDigitIn,
};
