//! Users keep seeds, so a recipe must make the puzzle that it made in release 0.1.0, with that grade.

use crate::backends;
use tryback::prelude::*;
use tryback::sudoku::play::{Generator, Hints, Level, Recipe, Symmetry};
use tryback::sudoku::{Boxes, Size, Sudoku, symbol};

const RECIPES: &str = include_str!("../data/sudoku/recipes.csv");

/// Checks the rows of one size, and returns their number.
fn check<const R: usize, const C: usize>() -> usize
where
    Boxes<R, C>: Size,
{
    let rows = RECIPES.lines().filter(|line| !line.starts_with('#'));
    let rows = rows.map(|line| <[&str; 6]>::try_from(Vec::from_iter(line.split(','))).unwrap());
    let rows = Vec::from_iter(rows.filter(|row| row[3].len() == Sudoku::<R, C>::SHAPE.cells()));
    let (mut generator, mut hints) = (Generator::<R, C>::new(), Hints::<R, C>::new());
    for backend in backends::available() {
        generator.set_backend(backend);
        hints.set_backend(backend);
        for &[seed, symmetry, level, text, tenths, technique] in &rows {
            let recipe = Recipe {
                seed: seed.parse().unwrap(),
                symmetry: Symmetry::ALL.into_iter().find(|it| it.name() == symmetry).unwrap(),
                level: Level::ALL.into_iter().find(|it| it.name() == level),
            };
            generator.start(recipe);
            let puzzle = generator.first().unwrap().unwrap();
            let made = String::from_iter(puzzle.as_ref().iter().copied().map(symbol));
            assert_eq!(made, text, "{recipe:?} on {backend:?}");
            hints.load(puzzle.as_ref()).unwrap();
            let grade = hints.finish().unwrap();
            let expected = (tenths.parse().unwrap(), technique);
            assert_eq!((grade.tenths(), grade.technique().name()), expected, "{text}");
        }
    }
    rows.len()
}

#[test]
fn small_and_classic_puzzles_and_grades_never_change() {
    assert_eq!([check::<2, 2>(), check::<2, 3>(), check::<3, 3>()], [2, 3, 24]);
}

#[test]
fn heavy_large_puzzles_and_grades_never_change() {
    assert_eq!([check::<3, 4>(), check::<4, 4>()], [3, 3]);
}
