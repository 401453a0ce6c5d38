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
//! A hint comes from trying each [`Technique`] on the pencil marks, from the easiest (`deduce`). A
//! grade is that of the hardest hint that a puzzle needs. The generator fills a grid, takes away
//! each clue that it can, and gives clues back for as long as a hint would be above its level.
//!
//! A house is a row, a column or a box. Every technique takes polynomial time. The solver's search,
//! which shows that a puzzle has one solution, does not; the generator cuts it short above 9×9.

#[cfg(feature = "capi")]
mod any_size;
mod deduce;
mod generator;
mod hint;
mod hints;
mod layout;
mod marks;
mod memory;
mod names;
mod sets;
mod table;
mod technique;

pub use generator::{Generator, Recipe, Symmetry};
pub use hint::{Action, Candidate, Hint, Place};
pub use hints::Hints;
pub use marks::pencil_marks;
pub use sets::Digits;
pub use technique::{Grade, Level, Technique};
#[cfg(feature = "capi")]
pub(crate) use {
    any_size::AnySize,
    generator::{Game, GeneratorIn},
    hints::HintsIn,
    memory::{FixedSize, Memory},
};
