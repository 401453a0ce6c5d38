//! A puzzle as a question, under every option.

use crate::common::{collect, workspace};
use crate::{backends, grids, oracle};
use std::collections::BTreeSet;
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::sudoku::play::{Generator, Recipe};
use tryback::sudoku::{AnyMethod, AnySudoku, Puzzle, Shape};
use tryback::{Backend, Error, ErrorKind, Guide, Outcome, Random, Shard, prelude::*};

fn start<'a>(
    puzzle: Puzzle<'a>,
    wanted: Wanted,
    options: Options,
) -> Result<Solver<AnyMethod<'a>>, Error> {
    Solver::new(&puzzle, wanted, &options, workspace(solver::words(&puzzle, wanted, &options)?))
}

fn list(puzzle: Puzzle, wanted: Wanted, options: Options, budget: u32) -> Vec<Vec<u8>> {
    let read = |solver: &mut Solver<_>| {
        let mut grid = vec![0; puzzle.grid.len()];
        assert_eq!(solver.read_solution(0, &mut grid), Some(grid.len()));
        grid
    };
    collect(&mut start(puzzle, wanted, options).unwrap(), usize::MAX, || budget, read).0
}

/// Checks that these are `count` different solutions of the puzzle.
#[track_caller]
pub fn assert_solutions(
    puzzle: Puzzle,
    found: &[Vec<u8>],
    count: u64,
    context: impl std::fmt::Debug,
) {
    assert!(
        found.iter().all(|grid| oracle::solves(puzzle.shape, puzzle.grid, grid)),
        "{context:?}"
    );
    let counts = [found.len(), BTreeSet::from_iter(found).len()];
    assert_eq!(counts, [count as usize; 2], "{puzzle:?} {context:?}");
}

fn check_every_option(puzzle: Puzzle, count: u64) {
    let none = Options::default();
    let mut choices =
        Vec::from_iter(backends::available().map(|backend| Options { backend, ..none }));
    choices.extend([Options { textbook: true, ..none }, Options { trace: true, ..none }]);
    for (choice, seed) in choices.into_iter().flat_map(|choice| [(choice, 0), (choice, 5)]) {
        let options = Options { seed, ..choice };
        assert_solutions(puzzle, &list(puzzle, Wanted::One, options, 1), count.min(1), options);
        for shards in [1, 3] {
            let shards =
                (0..shards).map(|i| Options { shard: Shard::new(i, shards).unwrap(), ..options });
            let found = shards.clone().flat_map(|options| list(puzzle, Wanted::All, options, 7));
            assert_solutions(puzzle, &Vec::from_iter(found), count, options);
            if !options.trace {
                let part = |options| start(puzzle, Wanted::Count, options).unwrap().count(u64::MAX);
                assert_eq!(shards.map(part).sum::<Result<u64, _>>(), Ok(count), "{options:?}");
            }
        }
    }
}

#[test]
fn heavy_every_option_keeps_the_solutions() {
    let random = &mut Random::new(8);
    for (rows, cols, clues) in [(2, 2, 2), (3, 2, 11), (3, 3, 31), (3, 3, 33), (3, 4, 80)] {
        let shape = Shape::new(rows, cols).unwrap();
        let grid = &grids::solvable(shape, clues, random);
        check_every_option(Puzzle { shape, grid }, oracle::count(shape, grid, u64::MAX).unwrap());
    }
}

#[test]
fn a_seed_loses_no_solution() {
    for (grid, count) in grids::order_sensitive() {
        assert_eq!(oracle::count(Shape::CLASSIC, &grid, u64::MAX), Some(count));
        for seed in 0..8 {
            let (puzzle, options) =
                (Puzzle::new(&grid).unwrap(), Options { seed, ..Options::default() });
            assert_solutions(puzzle, &list(puzzle, Wanted::All, options, u32::MAX), count, seed);
        }
    }
}

/// A minimal puzzle less two clues has few solutions for the depth of its search.
#[test]
fn heavy_seeds_and_shards_lose_no_solution_in_deep_searches() {
    let mut generator = Generator::<3, 3>::new();
    for seed in 1..=300 {
        generator.start(Recipe { seed, ..Recipe::default() });
        let mut grid = generator.first().unwrap().unwrap();
        grid.iter_mut().filter(|clue| **clue != 0).take(2).for_each(|clue| *clue = 0);
        let Some(count @ ..500) = oracle::count(Shape::CLASSIC, &grid, 500) else { continue };
        let shards = 1 + seed as u32 % 3;
        let mut totals = [0; 2];
        for shard in (0..shards).map(|index| Shard::new(index, shards).unwrap()) {
            let options = Options { seed, shard, ..Options::default() };
            let mut classic = start(Puzzle::new(&grid).unwrap(), Wanted::All, options).unwrap();
            totals[0] += classic.count(u64::MAX).unwrap();
            let space = &mut vec![0; AnySudoku::words(Shape::CLASSIC)];
            let mut any = AnySudoku::new(Shape::CLASSIC, space).unwrap();
            any.load(&grid).unwrap();
            totals[1] += any.guided(Guide::new().seed(seed).shard(shard)).count(u64::MAX).unwrap();
        }
        assert_eq!(totals, [count; 2], "{grid:?} with seed {seed}");
    }
}

#[test]
fn a_solution_can_be_read_in_parts_and_only_at_a_solution() {
    let (grid, _) = grids::with_some_solutions();
    for backend in backends::available() {
        let options = Options { backend, ..Options::default() };
        let mut solver = start(Puzzle::new(&grid).unwrap(), Wanted::One, options).unwrap();
        assert_eq!(solver.read_solution(0, &mut []), None);
        assert_eq!(solver.run(u32::MAX), Ok(Outcome::Solution));
        let mut solution = [0; 81];
        for (part, first) in solution.chunks_mut(50).zip([0, 50]) {
            assert_eq!(solver.read_solution(first, part), Some(81));
        }
        assert!(oracle::solves(Shape::CLASSIC, &grid, &solution));
    }
}

#[test]
fn every_method_refuses_the_same_things() {
    let (none, mut clash) = (Options::default(), [0; 81]);
    (clash[0], clash[80], clash[8]) = (3, 4, 3);
    let portable = Options { backend: Backend::PORTABLE, ..none };
    for options in [none, portable, Options { textbook: true, ..none }] {
        let refusal = |grid: &[u8], options| {
            start(Puzzle { shape: Shape::CLASSIC, grid }, Wanted::All, options).err().unwrap()
        };
        assert_eq!(
            refusal(&clash, options).to_string(),
            "the same digit stands at (0,0) and (0,8)"
        );
        assert_eq!(refusal(&[0; 80], options).to_string(), "the grid has 80 cells, not 81");
        let minimize = Options { minimize: true, ..options };
        assert_eq!(refusal(&[0; 81], minimize).kind(), ErrorKind::Unsupported);
    }
}
