//! Other sizes than 9×9, and the textbook's order.

use crate::common::{same_when_paused, workspace};
use crate::{grids, oracle};
use tryback::sudoku::{AnySudoku, Boxes, Shape, Size, Sudoku};
use tryback::{ErrorKind, Guide, Random, Shard, engine::Event, prelude::*};

fn any(shape: Shape, puzzle: &[u8]) -> AnySudoku<'static> {
    let mut sudoku = AnySudoku::new(shape, workspace(AnySudoku::words(shape))).unwrap();
    sudoku.load(puzzle).unwrap();
    sudoku
}

fn textbook(shape: Shape, puzzle: &[u8]) -> AnySudoku<'static> {
    let mut sudoku =
        AnySudoku::textbook(shape, workspace(AnySudoku::textbook_words(shape))).unwrap();
    sudoku.load(puzzle).unwrap();
    sudoku
}

fn shapes() -> impl Iterator<Item = Shape> {
    (0..10).flat_map(|rows| (0..10).flat_map(move |cols| Shape::new(rows, cols)))
}

#[test]
fn boxes_are_numbered_in_reading_order() {
    assert_eq!(shapes().count(), 19);
    for (shape, side) in shapes().map(|shape| (shape, shape.side())) {
        for (cell, [.., number]) in oracle::units(shape).into_iter().enumerate() {
            assert_eq!(shape.box_of(cell / side, cell % side), number - 2 * side);
        }
    }
}

#[test]
fn a_length_gives_the_usual_shape() {
    for (cells, rows, cols) in [(16, 2, 2), (36, 2, 3), (81, 3, 3), (144, 3, 4), (256, 4, 4)] {
        assert_eq!(Shape::of_cells(cells), Shape::new(rows, cols));
    }
    assert_eq!(Shape::of_cells(49).unwrap_err().kind(), ErrorKind::Malformed);
    assert_eq!(Shape::new(1 << 16, 1 << 16).unwrap_err().kind(), ErrorKind::OutOfRange);
}

fn agrees_with_the_oracle<const R: usize, const C: usize>(puzzles: usize)
where
    Boxes<R, C>: Size,
{
    let (mut sudoku, shape) = (Sudoku::<R, C>::new(), Sudoku::<R, C>::SHAPE);
    for puzzle in grids::mixed(shape, puzzles) {
        let expected = oracle::count(shape, &puzzle, 10);
        assert_eq!(sudoku.load(&puzzle).is_ok(), expected.is_some());
        let first = sudoku.first().unwrap();
        assert!(first.is_none_or(|grid| oracle::solves(shape, &puzzle, grid.as_ref())));
        assert_eq!(sudoku.count(10), Ok(expected.unwrap_or(0)), "{puzzle:?}");
    }
}

#[test]
fn small_sizes_agree_with_the_oracle() {
    agrees_with_the_oracle::<2, 2>(200);
    agrees_with_the_oracle::<2, 3>(100);
    agrees_with_the_oracle::<3, 2>(100);
}

#[test]
fn heavy_large_sizes_agree_with_the_oracle() {
    agrees_with_the_oracle::<3, 4>(60);
    agrees_with_the_oracle::<4, 3>(60);
    agrees_with_the_oracle::<4, 4>(12);
}

#[test]
fn heavy_every_shape_agrees_with_the_oracle() {
    for shape in shapes() {
        let mut sudoku = any(shape, &vec![0; shape.cells()]);
        for puzzle in grids::mixed(shape, 16) {
            let count = sudoku.load(&puzzle).ok().map(|()| sudoku.count(10).unwrap());
            assert_eq!(count, oracle::count(shape, &puzzle, 10), "{shape:?} {puzzle:?}");
        }
    }
}

#[test]
fn every_shape_fills_its_blank_grid() {
    for (shape, blank) in shapes().map(|shape| (shape, vec![0; shape.cells()])) {
        let mut sudoku = any(shape, &blank);
        assert!(oracle::solves(shape, &blank, &sudoku.first().unwrap().unwrap()));
        assert!(sudoku.stats().steps < 2000, "{shape:?}");
        let short = AnySudoku::new(shape, workspace(AnySudoku::words(shape) - 1));
        assert_eq!(short.err().map(|error| error.kind()), Some(ErrorKind::WorkspaceFull));
    }
}

/// The most steps that any of these puzzles takes to a verdict on its uniqueness.
fn most_steps(shape: Shape, puzzles: &[Vec<u8>], seed: Option<u64>) -> u64 {
    let steps = |puzzle: &Vec<u8>| {
        let mut sudoku = any(shape, puzzle);
        let outcome = match seed {
            None => sudoku.run_counting(200_000, 2),
            Some(seed) => (&mut sudoku).guided(Guide::new().seed(seed)).run_counting(200_000, 2),
        };
        outcome.unwrap();
        assert!(sudoku.digits().is_none_or(|grid| oracle::solves(shape, puzzle, grid)));
        sudoku.stats().steps
    };
    puzzles.iter().map(steps).max().unwrap()
}

#[test]
fn heavy_large_and_nearly_empty_grids_do_not_stall() {
    let (shape, random) = (Sudoku::<4, 4>::SHAPE, &mut Random::new(5));
    let mut large = Vec::from_iter((0..60).map(|i| grids::solvable(shape, 2 * i, random)));
    large.extend((0..60).map(|i| grids::scattered(shape, 3 * i, random)));
    let slow = grids::nearly_empty().map(|(grid, _)| grid).repeat(100);
    let slow =
        Vec::from_iter(slow.iter().map(|grid| grids::shuffled(Shape::CLASSIC, grid, random)));
    for seed in [None, Some(1)] {
        let most = [most_steps(shape, &large, seed), most_steps(Shape::CLASSIC, &slow, seed)];
        assert!(most.iter().all(|&steps| steps < 10_000), "{most:?} with seed {seed:?}");
    }
}

#[test]
#[ignore = "needs TRYBACK_CORPUS"]
fn heavy_large_grids_of_the_corpus_do_not_stall() {
    let large = Vec::from_iter(grids::set::<256>("16x16").into_iter().map(Vec::from));
    for seed in [None, Some(1)] {
        let most = most_steps(Sudoku::<4, 4>::SHAPE, &large, seed);
        assert!(most < 10_000, "{most} steps with seed {seed:?}");
    }
}

#[test]
fn pausing_changes_nothing() {
    let (puzzle, count) = grids::with_some_solutions();
    let found = same_when_paused(|| any(Shape::CLASSIC, &puzzle), usize::MAX, |s| s.solution());
    assert_eq!(found.len() as u64, count);
}

#[test]
fn heavy_shards_add_up_under_a_seed() {
    let mut random = Random::new(4);
    for puzzle in (0..3).map(|_| grids::solvable(Shape::CLASSIC, 25, &mut random)) {
        let part = |index| {
            let guide = Guide::new().seed(9).shard(Shard::new(index, 2).unwrap());
            any(Shape::CLASSIC, &puzzle).guided(guide).count(u64::MAX).unwrap()
        };
        assert_eq!(
            Sudoku::<3, 3>::from_grid(&puzzle).unwrap().count(u64::MAX),
            Ok(part(0) + part(1))
        );
    }
}

#[test]
fn the_textbook_lists_solutions_in_order() {
    let shape = Sudoku::<2, 2>::SHAPE;
    let found =
        same_when_paused(|| textbook(shape, &[0; 16]), usize::MAX, |s| s.solution().unwrap());
    assert_eq!(found.len(), 288);
    assert!(found.is_sorted_by(|a, b| a < b));
    assert!(found.iter().all(|grid| oracle::solves(shape, &[0; 16], grid)));
}

#[test]
fn the_textbook_trace_writes_every_digit() {
    let puzzle = grids::solvable(Shape::CLASSIC, 45, &mut Random::new(6));
    let mut shown = puzzle.clone();
    let guide = Guide::new().observe(|_, event| match event {
        Event::Try(_, at) => shown[usize::from(9 * at.cell.row + at.cell.col)] = at.value as u8,
        Event::Undo(_, at) => shown[usize::from(9 * at.cell.row + at.cell.col)] = 0,
        _ => {}
    });
    let grid = textbook(Shape::CLASSIC, &puzzle).guided(guide).first().unwrap().unwrap();
    assert_eq!(shown, grid.as_slice());
}
