//! New puzzles.

use crate::backends;
use crate::common;
use crate::referee::{follow, generated};
use std::collections::BTreeSet;
use tryback::prelude::*;
use tryback::sudoku::play::{Generator, Level, Recipe, Symmetry};
use tryback::sudoku::{Boxes, Size, Sudoku};
use tryback::{Backend, ErrorKind};

fn solutions<const R: usize, const C: usize>(grid: &[u8]) -> u64
where
    Boxes<R, C>: Size,
{
    Sudoku::<R, C>::from_grid(grid).unwrap().count(2).unwrap()
}

/// Checks that a puzzle has the one solution and the level that its generator states.
fn level_reached<const R: usize, const C: usize>(
    seed: u64,
    symmetry: Symmetry,
    level: Level,
) -> Level
where
    Boxes<R, C>: Size,
{
    let generator = generated::<R, C>(seed, symmetry, Some(level));
    let (puzzle, answer) = (generator.puzzle().unwrap(), generator.answer().unwrap());
    assert!(
        puzzle.iter().zip(answer).all(|(&clue, &digit)| digit != 0 && [0, digit].contains(&clue))
    );
    assert_eq!((solutions::<R, C>(puzzle), solutions::<R, C>(answer)), (1, 1));
    assert_eq!(generator.level(), Some(follow::<R, C>(puzzle).0.level()));
    generator.level().unwrap()
}

#[test]
fn with_no_level_every_clue_is_needed() {
    fn check<const R: usize, const C: usize>(seed: u64)
    where
        Boxes<R, C>: Size,
    {
        let generator = generated::<R, C>(seed, Symmetry::None, None);
        let puzzle = generator.puzzle().unwrap();
        assert_eq!((solutions::<R, C>(puzzle), generator.level()), (1, None));
        for cell in (0..puzzle.len()).filter(|&cell| puzzle[cell] != 0) {
            let mut fewer = puzzle.to_vec();
            fewer[cell] = 0;
            assert_eq!(solutions::<R, C>(&fewer), 2);
        }
    }
    for seed in 0..40 {
        check::<2, 2>(seed);
        check::<2, 3>(seed);
        check::<3, 2>(seed);
        check::<3, 3>(seed);
    }
}

#[test]
fn heavy_each_level_is_reached_with_each_symmetry() {
    for (symmetry, seed) in Symmetry::ALL.into_iter().zip(0..) {
        for level in Level::ALL {
            assert_eq!(level_reached::<3, 3>(seed, symmetry, level), level);
        }
    }
}

#[test]
fn heavy_large_grids_reach_each_level() {
    for level in Level::ALL {
        assert_eq!(level_reached::<3, 4>(1, Symmetry::HalfTurn, level), level);
        assert_eq!(level_reached::<4, 4>(1, Symmetry::HalfTurn, level), level);
    }
    assert_eq!(level_reached::<4, 3>(1, Symmetry::None, Level::Medium), Level::Medium);
}

#[test]
fn heavy_a_level_out_of_reach_gives_the_hardest_attempt() {
    assert_eq!(level_reached::<2, 2>(1, Symmetry::None, Level::Extreme), Level::Easy);
    let reached = level_reached::<2, 3>(1, Symmetry::Full, Level::Extreme);
    assert!(Level::Easy < reached && reached < Level::Extreme, "{reached:?}");
}

#[test]
fn clues_have_the_symmetry_and_no_other() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [Image; 5] = [
        |r, c| (8 - r, 8 - c),
        |r, c| (c, 8 - r),
        |r, c| (r, 8 - c),
        |r, c| (8 - r, c),
        |r, c| (c, r),
    ];
    let kept = ["-----", "+----", "++---", "--+--", "---+-", "----+", "+++++"];
    for (symmetry, kept) in Symmetry::ALL.into_iter().zip(kept) {
        for level in [None, Some(Level::Easy), Some(Level::Medium)] {
            let generator = generated::<3, 3>(9, symmetry, level);
            let blank =
                |(row, col): (usize, usize)| generator.puzzle().unwrap()[9 * row + col] == 0;
            let keeps =
                |image: Image| (0..81).all(|i| blank((i / 9, i % 9)) == blank(image(i / 9, i % 9)));
            let found = String::from_iter(images.map(|image| if keeps(image) { '+' } else { '-' }));
            assert_eq!(found, kept, "{symmetry:?}");
        }
    }
}

#[test]
fn every_small_grid_can_come() {
    let answer = |seed| generated::<2, 2>(seed, Symmetry::Full, None).answer().unwrap().to_vec();
    assert_eq!(BTreeSet::from_iter((0..5000).map(answer)).len(), 288);
}

#[test]
fn pausing_changes_no_puzzle() {
    fn check<const R: usize, const C: usize>(level: Option<Level>)
    where
        Boxes<R, C>: Size,
    {
        let new = || {
            let mut generator = Generator::<R, C>::new();
            generator.start(Recipe { seed: 3, symmetry: Symmetry::Mirror, level });
            generator
        };
        assert_eq!(common::same_when_paused(new, 2, |g| (g.solution(), g.level())).len(), 1);
    }
    check::<3, 3>(Some(Level::Expert));
    check::<3, 4>(None);
}

/// Users keep seeds, so these may not change. They also hold the emulated targets to the host.
#[test]
fn a_recipe_gives_one_puzzle_everywhere() {
    fn digest<const R: usize, const C: usize>(backend: Backend, levels: &[Option<Level>]) -> u32
    where
        Boxes<R, C>: Size,
    {
        let (mut generator, mut digest) = (Generator::<R, C>::new(), 0u32);
        generator.set_backend(backend);
        for (&level, seed) in levels.iter().zip(u64::MAX - 9..) {
            generator.start(Recipe { seed, symmetry: Symmetry::HalfTurn, level });
            let puzzle = generator.first().unwrap().unwrap();
            digest = puzzle
                .as_ref()
                .iter()
                .fold(digest, |d, &cell| d.wrapping_mul(31) ^ u32::from(cell));
        }
        digest
    }
    let levels = Vec::from_iter([None].into_iter().chain(Level::ALL.map(Some)));
    for backend in backends::available() {
        let digests = [
            digest::<2, 3>(backend, &levels[..3]),
            digest::<3, 3>(backend, &levels),
            digest::<3, 4>(backend, &levels[..2]),
        ];
        assert_eq!(digests, [1_382_623_729, 703_071_568, 1_880_673_641], "{backend:?}");
    }
}

#[test]
fn nothing_is_given_before_it_is_made() {
    let mut generator = Generator::<3, 3>::new();
    assert_eq!(generator.run(1), Err(ErrorKind::OutOfOrder));
    generator.start(Recipe { level: Some(Level::Easy), ..Recipe::default() });
    generator.run(50).unwrap();
    assert_eq!((generator.puzzle(), generator.answer(), generator.level()), (None, None, None));
}
