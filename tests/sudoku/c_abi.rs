//! The calls that C makes.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

use crate::backends;
use crate::common::c::{Handle, read, start};
use crate::{grids, oracle, question::assert_solutions};
use std::ptr::{null, null_mut};
use tryback::ffi::{
    options::*, search::*, solver::*, status::*, sudoku::*, sudoku_text::*, trace::*,
};
use tryback::{Backend, Random, Stats, sudoku::Puzzle, sudoku::Shape};

fn classic(grid: &[u8], options: tryback_options) -> Handle {
    start(tryback_sudoku_words() + TRYBACK_OPTIONS_WORDS, |space, size, search| unsafe {
        tryback_sudoku_init_with(space, size, grid.as_ptr(), grid.len(), &options, search)
    })
    .unwrap()
}

/// Checks the first solution, and counts up to 100.
fn count(search: Handle, shape: Shape, puzzle: &[u8]) -> u64 {
    let (mut grid, mut stats) = (vec![0; shape.cells()], Stats::new());
    unsafe {
        let mut read = |capacity| tryback_sudoku_solution(search, grid.as_mut_ptr(), capacity);
        assert_eq!([read(0), read(shape.cells())], [TRYBACK_OUT_OF_ORDER; 2]);
        if tryback_run(search, u32::MAX) == TRYBACK_SOLUTION {
            assert_eq!(read(shape.cells() - 1), TRYBACK_SHORT_OUTPUT);
            assert_eq!(read(shape.cells()), TRYBACK_OK);
            assert!(oracle::solves(shape, puzzle, &grid));
        }
        assert!(tryback_run_counting(search, u32::MAX, 100) > 0);
        assert_eq!(tryback_get_stats(search, &mut stats), TRYBACK_OK);
    }
    stats.solutions
}

#[test]
fn every_option_keeps_the_count() {
    let (puzzle, expected) = grids::with_some_solutions();
    let none = tryback_options::default();
    let with = |options| count(classic(&puzzle, options), Shape::CLASSIC, &puzzle);
    for backend in backends::available() {
        let index = Backend::NAMES.iter().position(|&name| name == backend.name()).unwrap();
        assert_eq!(with(tryback_options { backend: index as u32 + 1, ..none }), expected);
    }
    assert_eq!(with(tryback_options { seed: 3, ..none }), expected);
    assert_eq!(with(tryback_options { flags: TRYBACK_TEXTBOOK, ..none }), expected);
    let shard = |shard_index| with(tryback_options { shard_index, shard_count: 2, ..none });
    assert_eq!(shard(0) + shard(1), expected);

    let mut event = tryback_event::default();
    let search = classic(&puzzle, none);
    while unsafe { tryback_trace(search, &mut event, 1, &mut 0) } == TRYBACK_PAUSED {}
    assert_eq!((event.kind, event.depth), (TRYBACK_EVENT_TRY, 1));
}

fn stats(search: Handle) -> Stats {
    let mut stats = Stats::new();
    assert_eq!(unsafe { tryback_get_stats(search, &mut stats) }, TRYBACK_OK);
    stats
}

#[test]
fn default_options_take_the_same_steps_as_the_plain_init() {
    let (puzzle, _) = grids::with_some_solutions();
    let plain = start(tryback_sudoku_words(), |space, size, search| unsafe {
        tryback_sudoku_init(space, size, puzzle.as_ptr(), 81, search)
    });
    let searches = [plain.unwrap(), classic(&puzzle, tryback_options::default())];
    for search in searches {
        assert_eq!(unsafe { tryback_run_counting(search, u32::MAX, 100) }, TRYBACK_EXHAUSTED);
    }
    assert_eq!(stats(searches[0]), stats(searches[1]));
}

#[test]
fn a_trace_can_begin_after_any_number_of_steps() {
    let (puzzle, count) = grids::order_sensitive()[1];
    for steps in (0..10).chain((10..300).step_by(13)) {
        let (search, mut found) = (classic(&puzzle, tryback_options::default()), Vec::new());
        let mut event = tryback_event::default();
        for call in 0.. {
            // Every seventh call after the trace has begun is a plain step again.
            let status = match call < steps || (call - steps) % 7 == 6 {
                true => unsafe { tryback_run(search, 1) },
                false => unsafe { tryback_trace(search, &mut event, 1, &mut 0) },
            };
            if stats(search).solutions > found.len() as u64 {
                let mut grid = vec![0; 81];
                let status = unsafe { tryback_sudoku_solution(search, grid.as_mut_ptr(), 81) };
                assert_eq!(status, TRYBACK_OK);
                found.push(grid);
            }
            assert!(status >= 0);
            if status == TRYBACK_EXHAUSTED {
                break;
            }
        }
        assert_solutions(Puzzle::new(&puzzle).unwrap(), &found, count, steps);
    }
}

/// A count skips the twins of solutions, and a trace must not find those again.
#[test]
fn a_trace_can_follow_a_count() {
    let (puzzle, count) = grids::order_sensitive()[1];
    for (limit, budget) in (1..=count).flat_map(|limit| [(limit, u32::MAX), (count, limit as u32)])
    {
        let search = classic(&puzzle, tryback_options::default());
        assert!(unsafe { tryback_run_counting(search, budget, limit) } > 0);
        assert!(unsafe { tryback_trace(search, &mut tryback_event::default(), 1, &mut 0) } >= 0);
        assert_eq!(unsafe { tryback_run_counting(search, u32::MAX, 100) }, TRYBACK_EXHAUSTED);
        assert_eq!(stats(search).solutions, count);
    }
}

#[test]
fn start_reports_its_size_and_solves_any_shape() {
    for (rows, cols, given) in [(3, 3, false), (2, 3, false), (3, 2, true), (4, 4, true)] {
        let shape = Shape::new(rows, cols).unwrap();
        let puzzle = grids::solvable(shape, shape.cells() / 2, &mut Random::new(1));
        let (rows, cols) = if given { (rows, cols) } else { (0, 0) };
        let begin = |words, needed| {
            start(words, |space, size, search| unsafe {
                let (grid, len, wanted) = (puzzle.as_ptr(), puzzle.len(), TRYBACK_WANT_ONE);
                tryback_sudoku_start(
                    space,
                    size,
                    rows,
                    cols,
                    grid,
                    len,
                    wanted,
                    null(),
                    needed,
                    search,
                )
            })
        };
        let mut words = 0;
        assert_eq!(
            begin(TRYBACK_START_WORDS, &raw mut words).unwrap_err().0,
            TRYBACK_WORKSPACE_FULL
        );
        let search = begin(words, null_mut()).unwrap();
        assert_eq!(unsafe { tryback_run(search, u32::MAX) }, TRYBACK_SOLUTION);
        let grid = read(|grid: *mut u8, capacity, length| unsafe {
            tryback_solution(search, grid.cast(), capacity, length)
        });
        assert!(oracle::solves(shape, &puzzle, &grid.unwrap()));
        assert_eq!(unsafe { tryback_run(search, u32::MAX) }, TRYBACK_EXHAUSTED);
    }
}

#[test]
fn a_batch_refuses_arrays_that_overlap() {
    let mut memory = [0_u32; 200];
    let base = memory.as_mut_ptr().cast::<u8>();
    // Byte offsets of two puzzles, their counts and their solutions.
    let status = |[puzzles, counts, solutions]: [usize; 3]| {
        let result = start(tryback_sudoku_batch_words(), |space, size, search| unsafe {
            let (puzzles, counts, grids) =
                (base.add(puzzles), base.add(counts).cast(), base.add(solutions));
            tryback_sudoku_batch_init(space, size, puzzles, 2, 1, counts, grids, null(), search)
        });
        result.map_or_else(|(status, _)| status, |_| TRYBACK_OK)
    };
    assert_eq!(status([8, 0, 170]), TRYBACK_OK);
    for offsets in [[8, 0, 8], [8, 0, 169], [7, 0, 170], [8, 328, 170]] {
        assert_eq!(status(offsets), TRYBACK_CONFLICT, "{offsets:?}");
    }
}

#[test]
fn one_call_forms_agree_with_the_oracle() {
    for puzzle in grids::mixed(Shape::CLASSIC, 40) {
        let (mut grid, mut count) = (puzzle.clone(), 0);
        let counted = unsafe { tryback_sudoku_count(puzzle.as_ptr(), 2, &mut count) };
        let cells = grid.as_mut_ptr();
        let solved = unsafe { tryback_sudoku_solve(cells, cells) };
        let expected = oracle::count(Shape::CLASSIC, &puzzle, 2);
        assert_eq!((counted == TRYBACK_OK).then_some(count), expected);
        match expected {
            None => assert!(solved < 0 && solved == counted),
            Some(0) => assert_eq!(solved, TRYBACK_EXHAUSTED),
            Some(_) => assert!(
                solved == TRYBACK_SOLUTION && oracle::solves(Shape::CLASSIC, &puzzle, &grid)
            ),
        }
    }
    assert_eq!(unsafe { tryback_sudoku_solve(null(), [0; 81].as_mut_ptr()) }, TRYBACK_NULL);
}

#[test]
fn a_clash_is_explained() {
    let mut grid = [0; 81];
    (grid[3], grid[75]) = (7, 7);
    let result = start(tryback_sudoku_words(), |space, size, search| unsafe {
        tryback_sudoku_init(space, size, grid.as_ptr(), 81, search)
    });
    assert_eq!(result, Err((TRYBACK_CONFLICT, "the same digit stands at (0,3) and (8,3)".into())));
}

#[test]
fn sizes_are_chosen_at_run_time() {
    let sized = |rows, cols, grid: &[u8]| {
        start(tryback_sudoku_sized_words(rows, cols), |space, size, search| unsafe {
            tryback_sudoku_sized_init(space, size, rows, cols, grid.as_ptr(), grid.len(), search)
        })
    };
    for (rows, cols) in [(2, 2), (2, 3), (3, 3), (3, 4), (4, 4)] {
        let shape = Shape::new(rows, cols).unwrap();
        let puzzle = grids::solvable(shape, shape.cells() * 3 / 5, &mut Random::new(1));
        for search in [sized(rows, cols, &puzzle), sized(0, 0, &puzzle)] {
            assert_eq!(
                Some(count(search.unwrap(), shape, &puzzle)),
                oracle::count(shape, &puzzle, 100)
            );
        }
    }
    assert!(sized(5, 5, &[0; 625]).unwrap_err().1.starts_with("a box is 5 by 5"));
    assert_eq!(sized(2, 3, &[0; 16]).unwrap_err().1, "the grid has 16 cells, not 36");
}

#[test]
fn a_batch_fills_its_arrays() {
    let puzzles = grids::mixed(Shape::CLASSIC, 50);
    let (flat, mut counts, mut solutions) = (puzzles.concat(), [0; 50], [[0; 81]; 50]);
    let (flat, out) = (flat.as_ptr(), counts.as_mut_ptr());
    let batch = |solutions, options| {
        start(tryback_sudoku_batch_words(), |space, size, search| unsafe {
            tryback_sudoku_batch_init(space, size, flat, 50, 2, out, solutions, options, search)
        })
    };
    assert!(batch(null_mut(), &tryback_options { seed: 1, ..Default::default() }).is_err());
    for solutions in [null_mut(), solutions.as_mut_ptr().cast()] {
        let search = batch(solutions, null()).unwrap();
        assert_eq!(unsafe { tryback_run(search, u32::MAX) }, TRYBACK_EXHAUSTED);
    }
    for ((puzzle, count), solution) in puzzles.iter().zip(counts).zip(solutions) {
        let expected = oracle::count(Shape::CLASSIC, puzzle, 2);
        assert_eq!(u64::from(count), expected.unwrap_or(TRYBACK_SUDOKU_BAD_INPUT.into()));
        assert_eq!(oracle::solves(Shape::CLASSIC, puzzle, &solution), expected > Some(0));
    }
}

#[test]
fn text_converts_in_place() {
    let mut bytes = Vec::from_iter(0..=255_u8);
    let all = bytes.as_mut_ptr();
    assert_eq!(unsafe { tryback_sudoku_from_text(all.cast(), 256, all) }, TRYBACK_OK);
    for (symbol, &digit) in ('\0'..).zip(&bytes) {
        let other = if "._".contains(symbol) { 0 } else { 255 };
        assert_eq!(u32::from(digit), symbol.to_digit(17).unwrap_or(other));
    }
    let (digits, mut text) = ([0, 1, 9, 10, 16, 17], [0_u8; 6]);
    unsafe { tryback_sudoku_to_text(digits.as_ptr(), 6, text.as_mut_ptr().cast()) };
    assert_eq!(&text, b".19AG?");
}
