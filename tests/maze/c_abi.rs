//! Mazes through the C ABI.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "these calls play a C program")]

use crate::common::c::{Handle, read, start};
use crate::{common::workspace, oracle::Case, square};
use std::ptr::{null, null_mut};
use tryback::ffi::maze::{generator::*, map::*, paths::*, shortest::*, *};
use tryback::ffi::{options::*, search::*, solver::*, status::*};
use tryback::maze::{Layout, Map};
use tryback::{Cell, Random, Stats};

type Init = unsafe extern "C" fn(*mut u64, usize, *const tryback_maze, *mut Handle) -> i32;
type Read = unsafe extern "C" fn(*const tryback_search, *mut Cell, usize, *mut usize) -> i32;

fn describe(case: &Case) -> tryback_maze {
    let layout = match case.layout {
        Layout::Blocks => 0,
        Layout::Walls => TRYBACK_MAZE_WALLS,
        Layout::Occupancy => TRYBACK_MAZE_OPEN_ZERO,
    };
    tryback_maze {
        cells: case.cells.as_ptr(),
        rows: case.rows.into(),
        cols: case.cols.into(),
        flags: layout | if case.right_down { TRYBACK_MAZE_RIGHT_DOWN } else { 0 },
        start: case.start,
        goals: case.goals.as_ptr(),
        goal_count: case.goals.len(),
    }
}

fn begin(init: Init, words: usize, maze: &tryback_maze) -> Result<Handle, tryback_status> {
    let search = start(words, |space, size, search| unsafe { init(space, size, maze, search) });
    search.map_err(|(status, _)| status)
}

fn next_path(search: Handle, solution: Read) -> Option<Vec<Cell>> {
    let outcome = unsafe { tryback_run(search, u32::MAX) };
    let path = read(|path, room, length| unsafe { solution(search, path, room, length) });
    if outcome == TRYBACK_EXHAUSTED {
        assert_eq!(path, Err(TRYBACK_OUT_OF_ORDER));
        return None;
    }
    Some(path.unwrap())
}

#[test]
fn each_search_works_in_its_stated_words() {
    for seed in 0..120 {
        let case = Case::random(&mut Random::new(seed), 26);
        let maze @ tryback_maze { rows, cols, flags, .. } = describe(&case);
        let searches: [(Init, usize, Read); 4] = [
            (tryback_maze_init, tryback_maze_words(rows, cols, flags), tryback_maze_solution),
            (tryback_maze_map_init, tryback_maze_map_words(rows, cols), tryback_maze_map_path),
            (tryback_maze_any_init, tryback_maze_any_words(rows, cols), tryback_maze_any_solution),
            (tryback_maze_all_init, tryback_maze_all_words(rows, cols), tryback_maze_all_solution),
        ];
        for (init, words, solution) in searches {
            let path = next_path(begin(init, words, &maze).unwrap(), solution);
            assert_eq!(
                path.inspect(|path| case.check(path)).is_some(),
                case.fewest_moves().is_some()
            );
            // Eight words hold the error.
            assert_eq!(begin(init, (words / 3).max(8), &maze), Err(TRYBACK_WORKSPACE_FULL));
        }
        let words = tryback_maze_right_down_count_words(rows, cols);
        assert!(begin(tryback_maze_right_down_count_init, words, &maze).is_ok());
    }
}

#[test]
fn a_maze_of_blocks_and_its_search_take_under_four_bits_a_cell() {
    for side in [512, 1000, 4000] {
        assert!(tryback_maze_words(side, side, 0) as u64 * 64 < 4 * u64::from(side).pow(2));
    }
}

#[test]
fn one_call_finds_a_path() {
    for (walled_off, outcome, cells) in [(false, TRYBACK_SOLUTION, 9), (true, TRYBACK_EXHAUSTED, 0)]
    {
        let case = square(5, walled_off);
        let maze = tryback_maze { goals: null(), goal_count: 0, ..describe(&case) };
        let space = workspace(tryback_maze_words(5, 5, 0));
        let (mut path, mut length, mut matrix) = ([Cell::default(); 9], 0, [7; 25]);
        unsafe {
            let (size, space, path) = (size_of_val(space), space.as_mut_ptr(), path.as_mut_ptr());
            assert_eq!(tryback_maze_solve(space, size, &maze, path, 9, &mut length), outcome);
            assert_eq!(
                tryback_maze_matrix(path, length, 5, 5, matrix.as_mut_ptr(), 25),
                TRYBACK_OK
            );
            assert_eq!(tryback_maze_solve(space, size, null(), path, 9, null_mut()), TRYBACK_NULL);
        }
        assert_eq!((length, usize::from(matrix.iter().sum::<u8>())), (cells, cells));
    }
}

#[test]
fn a_restart_asks_for_another_path() {
    let case = square(20, false);
    let search = begin(tryback_maze_init, tryback_maze_words(20, 20, 0), &describe(&case)).unwrap();
    let restart =
        |goal: Cell| unsafe { tryback_maze_restart(search, &Cell::new(9, 9), &goal, 1, 0) };
    assert_eq!(restart(Cell::new(20, 0)), TRYBACK_OUT_OF_RANGE);
    assert_eq!(next_path(search, tryback_maze_solution).unwrap().len(), 39);
    assert_eq!(restart(Cell::new(0, 1)), TRYBACK_OK);
    assert_eq!(next_path(search, tryback_maze_solution).unwrap().len(), 18);
    assert_eq!(
        unsafe { tryback_maze_any_solution(search, null_mut(), 0, null_mut()) },
        TRYBACK_WRONG_KIND
    );
}

#[test]
fn start_chooses_the_method_by_the_flags() {
    let case = square(5, false);
    for (flags, seed, expected) in [
        (0, 0, Ok(8.0)),
        (TRYBACK_MAZE_EIGHT_WAY, 0, Ok(4.0 * 2_f64.sqrt())),
        (TRYBACK_MAZE_ANY | TRYBACK_MAZE_RIGHT_DOWN, 7, Ok(8.0)),
        (0, 7, Err(TRYBACK_UNSUPPORTED)),
    ] {
        let maze = tryback_maze { flags, ..describe(&case) };
        let options = tryback_options { seed, ..Default::default() };
        let search = start(2000, |space, size, search| unsafe {
            tryback_maze_start(space, size, &maze, TRYBACK_WANT_ONE, &options, null_mut(), search)
        });
        let length = search.map_err(|(status, _)| status).map(|search| unsafe {
            assert_eq!(tryback_run(search, 1000), TRYBACK_SOLUTION);
            let path = read(|path: *mut Cell, room, length| {
                tryback_solution(search, path.cast(), room, length)
            });
            let (path, mut length) = (path.unwrap(), 0.0);
            assert_eq!(tryback_maze_length(path.as_ptr(), path.len(), &mut length), TRYBACK_OK);
            length
        });
        assert_eq!(length, expected);
    }
}

#[test]
fn a_map_changes_and_measures() {
    let case = square(3, false);
    let maze = describe(&case);
    let search = begin(tryback_maze_map_init, tryback_maze_map_words(3, 3), &maze).unwrap();
    let (corner, middle, mut value, mut distances) =
        (Cell::new(0, 0), Cell::new(1, 1), 9, [0.0; 9]);
    unsafe {
        assert_eq!(
            tryback_maze_map_find(search, &corner, null(), 0, TRYBACK_MAZE_EIGHT_WAY),
            TRYBACK_OK
        );
        assert_eq!(next_path(search, tryback_maze_map_path).unwrap().len(), 3);
        assert_eq!(tryback_maze_map_set(search, &middle, 0), TRYBACK_OK);
        assert_eq!((tryback_maze_map_get(search, &middle, &mut value), value), (TRYBACK_OK, 0));
        assert_eq!(
            tryback_maze_map_measure(search, &corner, 1, TRYBACK_MAZE_EIGHT_WAY),
            TRYBACK_OK
        );
        assert_eq!(tryback_run(search, 100), TRYBACK_SOLUTION);
        assert_eq!(tryback_maze_map_distances(search, distances.as_mut_ptr(), 9), TRYBACK_OK);
        assert_eq!(tryback_maze_map_set(search, &middle, 2), TRYBACK_MALFORMED);
    }
    assert_eq!(distances, [0.0, 1.0, 2.0, 1.0, f64::INFINITY, 3.0, 2.0, 3.0, 4.0]);
    let text = read(|text: *mut u8, room, length| unsafe {
        tryback_maze_map_explain(search, text.cast(), room, length)
    });
    assert_eq!(text.unwrap(), b"cell (1,1) is 2, but must be from 0 to 1\0");
}

#[test]
fn the_stated_words_hold_a_map_of_any_shape() {
    let sides = || (1..300).chain([511, 512, 1000, 2731, 8000]);
    let own_words = size_of::<Map>() / 8 + 12;
    for (rows, cols) in sides().flat_map(|rows| sides().map(move |cols| (rows, cols))) {
        let stated = tryback_maze_map_words(rows.into(), cols.into());
        assert!(Map::words(rows, cols).saturating_add(own_words) <= stated, "{rows} {cols}");
    }
}

#[test]
fn shards_of_all_paths_add_up() {
    let (case, words) = (square(4, false), tryback_maze_all_words(4, 4) + TRYBACK_OPTIONS_WORDS);
    let count = |shard_index| {
        let options =
            tryback_options { seed: 3, shard_index, shard_count: 2, ..Default::default() };
        let (space, maze) = (workspace(words).as_mut_ptr(), describe(&case));
        let (mut search, mut stats) = (null_mut(), Stats::new());
        unsafe {
            let status = tryback_maze_any_init_with(space, 8 * words, &maze, &options, &mut search);
            assert_eq!(status, TRYBACK_UNSUPPORTED);
            tryback_maze_all_init_with(space, 8 * words, &maze, &options, &mut search);
            assert_eq!(tryback_run_counting(search, u32::MAX, u64::MAX), TRYBACK_EXHAUSTED);
            tryback_get_stats(search, &mut stats);
        }
        stats.solutions
    };
    assert_eq!(count(0) + count(1), 184);
}

#[test]
fn a_new_maze_comes_as_walls_or_as_blocks() {
    let search = start(tryback_maze_generate_words(6, 7), |space, size, search| unsafe {
        tryback_maze_generate_init(space, size, 6, 7, 1, 0, search)
    });
    let search = search.unwrap();
    assert_eq!(unsafe { tryback_run(search, 2 * 42) }, TRYBACK_SOLUTION);
    for (flags, rows, cols, layout) in
        [(TRYBACK_MAZE_WALLS, 6, 7, Layout::Walls), (0, 11, 13, Layout::Blocks)]
    {
        let cells = read(|cells, room, length| unsafe {
            tryback_maze_generate_solution(search, flags, cells, room, length)
        });
        assert_eq!(Case::new(rows, cols, layout, cells.unwrap()).simple_paths().len(), 1);
    }
}

#[test]
fn bad_input_is_refused() {
    let case = square(3, false);
    let (good, bad_cells) = (describe(&case), [2; 9]);
    for (maze, error) in [
        (tryback_maze { rows: 0, ..good }, TRYBACK_OUT_OF_RANGE),
        (tryback_maze { rows: 2_000_000_000, ..good }, TRYBACK_OUT_OF_RANGE),
        (tryback_maze { flags: 32, ..good }, TRYBACK_OUT_OF_RANGE),
        (tryback_maze { flags: TRYBACK_MAZE_EIGHT_WAY, ..good }, TRYBACK_OUT_OF_RANGE),
        (
            tryback_maze { flags: TRYBACK_MAZE_WALLS | TRYBACK_MAZE_OPEN_ZERO, ..good },
            TRYBACK_CONFLICT,
        ),
        (tryback_maze { start: Cell::new(3, 0), ..good }, TRYBACK_OUT_OF_RANGE),
        (tryback_maze { cells: bad_cells.as_ptr(), ..good }, TRYBACK_MALFORMED),
        (tryback_maze { cells: null(), ..good }, TRYBACK_NULL),
        (tryback_maze { goals: null(), ..good }, TRYBACK_NULL),
    ] {
        let words = tryback_maze_words(maze.rows, maze.cols, 0);
        assert_eq!(begin(tryback_maze_init, words, &maze), Err(error));
    }
}
