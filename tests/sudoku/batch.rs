//! Batches, on every back end.

use crate::backends;
use crate::{common, grids, oracle};
use tryback::solver::Options;
use tryback::sudoku::{Batch, Shape, Sudoku};
use tryback::{Backend, ErrorKind, Random, Shard, Stats, prelude::*};

const SHAPE: Shape = Shape::CLASSIC;
const UNTOUCHED: [u8; 81] = [0xee; 81];

fn solve(
    backend: Backend,
    puzzles: &[[u8; 81]],
    limit: u32,
    budget: impl FnMut() -> u32,
) -> (Vec<u32>, Vec<[u8; 81]>, Stats) {
    let (mut counts, mut solutions) = (vec![77; puzzles.len()], vec![UNTOUCHED; puzzles.len()]);
    let space = common::workspace(Batch::WORDS);
    let mut batch = Batch::new(puzzles, limit, &mut counts, &mut solutions, space).unwrap();
    batch.set_backend(backend);
    let (_, stats) = common::collect(&mut batch, 1, budget, |_| panic!("a batch only ends"));
    (counts, solutions, stats)
}

fn check(puzzles: &[[u8; 81]], limit: u32, count: impl FnMut(&[u8; 81]) -> Option<u64>) {
    let expected = Vec::from_iter(puzzles.iter().map(count));
    for backend in backends::available() {
        let (counts, solutions, stats) = solve(backend, puzzles, limit, || u32::MAX);
        assert_eq!(stats.solutions, expected.iter().flatten().sum());
        for (i, puzzle) in puzzles.iter().enumerate() {
            assert_eq!(counts[i], expected[i].map_or(Batch::BAD_INPUT, |count| count as u32));
            match expected[i] {
                None | Some(0) => assert_eq!(solutions[i], UNTOUCHED),
                Some(_) => assert!(oracle::solves(SHAPE, puzzle, &solutions[i])),
            }
        }
    }
}

pub fn agrees_with_single_searches(puzzles: &[[u8; 81]], limit: u32) {
    let mut sudoku = Sudoku::<3, 3>::new();
    check(puzzles, limit, |puzzle| sudoku.load(puzzle).ok().and(sudoku.count(limit.into()).ok()));
}

#[test]
fn random_grids_agree_with_the_oracle() {
    for (len, limit) in [(0, 1), (1, 2), (33, 1), (100, 2), (70, 20)] {
        let puzzles = grids::classic(grids::mixed(SHAPE, len));
        check(&puzzles, limit, |puzzle| oracle::count(SHAPE, puzzle, limit.into()));
    }
}

#[test]
fn heavy_batches_may_be_longer_than_a_lane_can_count() {
    let puzzles = grids::classic(grids::mixed(SHAPE, 999));
    let expected = Vec::from_iter(puzzles.iter().map(|puzzle| oracle::count(SHAPE, puzzle, 1)));
    let mut expected = expected.into_iter().cycle();
    check(&puzzles.repeat(67), 1, |_| expected.next().unwrap());
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn heavy_samples_of_the_corpus_agree() {
    for puzzles in grids::SETS.map(grids::set) {
        agrees_with_single_searches(&puzzles[..puzzles.len().min(300)], 50);
    }
}

/// Blank grids go deep at once, and so overflow the stack that the lanes share.
#[test]
fn pausing_changes_nothing_even_when_puzzles_are_set_aside() {
    let puzzles = [grids::classic(grids::mixed(SHAPE, 40)), vec![[0; 81]; 40]].concat();
    agrees_with_single_searches(&puzzles, 3);
    for backend in backends::available() {
        let (whole, mut random) = (solve(backend, &puzzles, 3, || u32::MAX), Random::new(1));
        assert_eq!(solve(backend, &puzzles, 3, || 1), whole);
        assert_eq!(solve(backend, &puzzles, 3, || random.below(20)), whole);
    }
}

/// A step of a batch takes a few microseconds.
#[test]
fn heavy_nearly_empty_grids_do_not_stall_under_any_symmetry() {
    let mut random = Random::new(2);
    for (puzzle, count) in grids::nearly_empty() {
        for len in (1..=200).map(|round| 1 + round % 2 * 39) {
            let puzzles =
                grids::classic((0..len).map(|_| grids::shuffled(SHAPE, &puzzle, &mut random)));
            for backend in backends::available() {
                let (counts, _, stats) = solve(backend, &puzzles, 2, || u32::MAX);
                assert_eq!(counts, vec![count as u32; len]);
                assert!(stats.steps < 10_000, "{stats:?} on {backend:?}");
            }
        }
    }
}

#[test]
fn bad_arguments_are_refused() {
    let refusal = |limit, counts, solutions, words| {
        let (counts, solutions) = (&mut [0; 2][..counts], &mut [[0; 81]; 2][..solutions]);
        let space = common::workspace(words);
        let batch = Batch::new(&[[0; 81]; 2], limit, counts, solutions, space);
        batch.err().map(|error| error.kind())
    };
    assert_eq!(refusal(1, 2, 0, Batch::WORDS), None);
    assert_eq!(refusal(0, 2, 2, Batch::WORDS), Some(ErrorKind::OutOfRange));
    assert_eq!(refusal(Batch::MAX_LIMIT + 1, 2, 2, Batch::WORDS), Some(ErrorKind::OutOfRange));
    assert_eq!(refusal(1, 1, 2, Batch::WORDS), Some(ErrorKind::ShortOutput));
    assert_eq!(refusal(1, 2, 1, Batch::WORDS), Some(ErrorKind::ShortOutput));
    if let Some(fewer) = Batch::WORDS.checked_sub(1) {
        assert_eq!(refusal(1, 2, 2, fewer), Some(ErrorKind::WorkspaceFull));
    }
}

#[test]
fn a_batch_takes_only_a_back_end_and_only_before_it_begins() {
    let (counts, space) = (&mut [0; 2], common::workspace(Batch::WORDS));
    let mut batch = Batch::new(&[[0; 81]; 2], 2, counts, &mut [], space).unwrap();
    let none = Options::default();
    for options in [
        Options { seed: 1, ..none },
        Options { shard: Shard::new(0, 2).unwrap(), ..none },
        Options { textbook: true, ..none },
        Options { trace: true, ..none },
        Options { minimize: true, ..none },
        Options { bound: Some(1), ..none },
    ] {
        assert!(!Batch::supports(&options));
        assert_eq!(batch.set_options(&options).unwrap_err().kind(), ErrorKind::Unsupported);
    }
    batch.set_options(&none).unwrap();
    batch.run(1).unwrap();
    batch.set_backend(Backend::PORTABLE);
    assert_eq!(batch.run(1), Err(ErrorKind::OutOfOrder));
}
