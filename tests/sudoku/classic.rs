//! One 9×9 puzzle at a time, on every back end.

use crate::backends;
use crate::{common::same_when_paused, grids, oracle};
use std::collections::BTreeSet;
use tryback::sudoku::{Shape, Sudoku, parse};
use tryback::{Backend, ErrorKind, Guide, Outcome, Random, Shard, engine::Event, prelude::*};

const SHAPE: Shape = Shape::CLASSIC;

fn on(backend: Backend, puzzle: &[u8]) -> Sudoku<3, 3> {
    let mut sudoku = Sudoku::new();
    sudoku.set_backend(backend);
    sudoku.load(puzzle).unwrap();
    sudoku
}

/// One solver serves all the puzzles, so that nothing may linger from one to the next.
fn agree_with_the_oracle(puzzles: &[[u8; 81]], limit: u64) {
    let mut solvers = Vec::from_iter(backends::available().map(|backend| on(backend, &[0; 81])));
    for puzzle in puzzles {
        let expected = oracle::count(SHAPE, puzzle, limit);
        for sudoku in &mut solvers {
            assert_eq!(sudoku.load(puzzle).is_ok(), expected.is_some(), "{puzzle:?}");
            assert!(
                sudoku.first().unwrap().is_none_or(|grid| oracle::solves(SHAPE, puzzle, &grid))
            );
            assert_eq!(sudoku.count(limit), Ok(expected.unwrap_or(0)), "{puzzle:?}");
        }
    }
}

#[test]
fn random_grids_agree_with_the_oracle() {
    agree_with_the_oracle(&grids::classic(grids::mixed(SHAPE, 200)), 20);
}

#[test]
fn heavy_random_grids_agree_with_the_oracle() {
    agree_with_the_oracle(&grids::classic(grids::mixed(SHAPE, 2000)), 10);
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn heavy_samples_of_the_corpus_agree_with_the_oracle() {
    for puzzles in grids::SETS.map(grids::set) {
        agree_with_the_oracle(&puzzles[..puzzles.len().min(60)], 50);
    }
}

#[test]
#[ignore = "takes too long, and needs TRYBACK_CORPUS"]
fn heavy_whole_public_sets_agree_with_the_oracle() {
    for puzzles in grids::SETS.map(grids::set) {
        agree_with_the_oracle(&puzzles, 2);
        crate::batch::agrees_with_single_searches(&puzzles, 2);
    }
}

/// A step takes a microsecond or less.
#[test]
fn heavy_nearly_empty_grids_do_not_stall_under_any_symmetry() {
    let mut random = Random::new(2);
    for (puzzle, count) in grids::nearly_empty() {
        for backend in backends::available() {
            let mut most = 0;
            for _ in 0..2000 {
                let mut sudoku = on(backend, &grids::shuffled(SHAPE, &puzzle, &mut random));
                assert_eq!(sudoku.count(2), Ok(count));
                most = most.max(sudoku.stats().steps);
            }
            assert!(most < 20_000, "{most} steps on {backend:?}");
        }
    }
}

#[test]
fn pausing_changes_nothing() {
    let (puzzle, count) = grids::with_some_solutions();
    for backend in backends::available() {
        let found =
            same_when_paused(|| on(backend, &puzzle), usize::MAX, |s| s.solution().unwrap());
        assert!(found.iter().all(|grid| oracle::solves(SHAPE, &puzzle, grid)));
        assert_eq!(found.len() as u64, count);
        assert_eq!(BTreeSet::from_iter(found).len() as u64, count);
    }
}

/// A count passes over solutions that are twins of those found, and must still stop at any limit.
#[test]
fn a_count_can_stop_anywhere_and_list_the_rest() {
    let (puzzle, count) = grids::with_some_solutions();
    for backend in backends::available() {
        for limit in 1..=count {
            let [mut whole, mut paused] = [(); 2].map(|()| on(backend, &puzzle));
            assert_eq!(whole.count(limit), Ok(limit));
            while paused.run_counting(1, limit) == Ok(Outcome::Paused) {}
            assert_eq!((paused.stats(), paused.solution()), (whole.stats(), whole.solution()));
            let last = whole.solution().map(Ok);
            let rest = BTreeSet::from_iter(whole.solutions().chain(last).map(Result::unwrap));
            assert_eq!(rest.len() as u64, count - limit + 1);
            assert!(rest.iter().all(|grid| oracle::solves(SHAPE, &puzzle, grid)));
        }
    }
}

#[test]
fn a_back_end_applies_to_a_puzzle_that_has_not_begun() {
    let puzzle = grids::solvable(SHAPE, 22, &mut Random::new(3));
    for backend in backends::available() {
        let (mut early, mut late) =
            (on(backend, &puzzle), Sudoku::<3, 3>::from_grid(&puzzle).unwrap());
        late.set_backend(backend);
        assert_eq!((late.first(), late.stats()), (early.first(), early.stats()));
    }
}

#[test]
fn the_blank_grid_fits_the_stack() {
    let blank = backends::available().map(|backend| on(backend, &[0; 81])).chain([Sudoku::new()]);
    for grid in blank.flat_map(|sudoku| sudoku.solutions().take(20)) {
        assert!(oracle::solves(SHAPE, &[0; 81], &grid.unwrap()));
    }
}

/// Targets keep different numbers of snapshots, and must still take the same path.
#[test]
fn the_portable_search_is_the_same_on_every_target() {
    let mut sudoku = on(Backend::PORTABLE, &grids::solvable(SHAPE, 22, &mut Random::new(3)));
    assert_eq!(sudoku.count(2000), Ok(2000));
    assert_eq!((sudoku.stats().steps, sudoku.stats().dead_ends), (8006, 14));
}

#[test]
fn every_clash_names_both_cells() {
    let units = oracle::units(SHAPE);
    for backend in backends::available() {
        let mut sudoku = on(backend, &[0; 81]);
        for (a, b) in (0..81).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let mut grid = [0; 81];
            (grid[a], grid[b]) = ((a + b) as u8 % 9 + 1, (a + b) as u8 % 9 + 1);
            let clash = units[a].iter().any(|unit| units[b].contains(unit));
            let cells = [a / 9, a % 9, b / 9, b % 9].map(|n| n as u32);
            let error = sudoku.load(&grid).err().map(|error| (error.kind(), error.values()));
            assert_eq!(error, clash.then_some((ErrorKind::Conflict, cells)));
        }
    }
}

#[test]
fn other_bad_input_names_its_cause() {
    for backend in backends::available() {
        let mut sudoku = on(backend, &[0; 81]);
        assert_eq!(sudoku.load(&[0; 80]).unwrap_err().to_string(), "the grid has 80 cells, not 81");
        for (cell, digit) in (0..81).zip([10, 17, b'5', 128, 255].into_iter().cycle()) {
            let mut grid = [0; 81];
            grid[cell] = digit;
            let message = format!("({},{}) holds {digit}, not 0 to 9", cell / 9, cell % 9);
            assert_eq!(sudoku.load(&grid).unwrap_err().to_string(), message);
            assert_eq!(sudoku.count(1), Ok(0));
        }
    }
    assert_eq!(parse::<4>("1x..").unwrap_err().to_string(), "cell 1 is 'x', which is no digit");
    assert_eq!(parse::<4>("1.0_g").unwrap_err().to_string(), "the text has 5 cells, not 4");
}

#[test]
fn seeds_change_the_order_and_keep_the_set() {
    let (puzzle, _) = grids::with_some_solutions();
    let [plain, seeded] = [0, 7].map(|seed| {
        let new = || on(Backend::best(), &puzzle).guided(Guide::new().seed(seed));
        same_when_paused(new, usize::MAX, |s| s.solution().unwrap())
    });
    assert_ne!(plain, seeded);
    assert_eq!(plain.len(), seeded.len());
    assert_eq!(BTreeSet::from_iter(plain), BTreeSet::from_iter(seeded));
}

#[test]
fn heavy_shards_add_up() {
    let mut random = Random::new(4);
    for puzzle in std::iter::repeat_with(|| grids::solvable(SHAPE, 24, &mut random)).take(6) {
        let part = |index| {
            let guide = Guide::new().shard(Shard::new(index, 3).unwrap());
            on(Backend::best(), &puzzle).guided(guide).count(u64::MAX).unwrap()
        };
        assert_eq!(on(Backend::best(), &puzzle).count(u64::MAX), Ok((0..3).map(part).sum()));
    }
}

#[test]
fn a_trace_shows_the_guesses_of_the_solution() {
    let (puzzle, _) = grids::with_some_solutions();
    let mut guesses = Vec::new();
    let guide = Guide::new().observe(|_, event| match event {
        Event::Try(_, label) => guesses.push(label),
        Event::Undo(_, label) => assert_eq!(guesses.pop(), Some(label)),
        _ => {}
    });
    let grid = on(Backend::best(), &puzzle).guided(guide).solutions().nth(9).unwrap().unwrap();
    assert!(!guesses.is_empty());
    for guess in guesses {
        let cell = usize::from(9 * guess.cell.row + guess.cell.col);
        assert_eq!((puzzle[cell], grid[cell].into()), (0, guess.value));
    }
}

#[test]
fn a_late_back_end_fails_the_search_until_the_next_puzzle() {
    let (puzzle, count) = grids::with_some_solutions();
    for backend in backends::available() {
        let mut sudoku = on(backend, &puzzle);
        sudoku.run(1).unwrap();
        sudoku.set_backend(backend);
        assert_eq!(sudoku.run(1), Err(ErrorKind::OutOfOrder));
        assert_eq!(sudoku.count(100), Err(ErrorKind::OutOfOrder));
        sudoku.load(&puzzle).unwrap();
        assert_eq!(sudoku.count(100), Ok(count));
    }
    let mut small = Sudoku::<2, 2>::new();
    small.run(1).unwrap();
    small.set_backend(Backend::PORTABLE);
    assert_eq!(small.run(1), Err(ErrorKind::OutOfOrder));
}
