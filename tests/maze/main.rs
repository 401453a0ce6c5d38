//! Mazes.

#[path = "../common/mod.rs"]
mod common;

#[cfg(feature = "capi")]
mod c_abi;
mod map;
mod oracle;
mod question;

use common::{same_when_paused, workspace};
use oracle::Case;
use tryback::engine::Event;
use tryback::maze::{self, AllPaths, AnyPath, Direction, Generator, Grid, Layout, Maze, Query};
use tryback::maze::{RightDownCount, Shortest, Tiles};
use tryback::{Cell, ErrorKind, Guide, Outcome, Random, Shard, prelude::*};

fn shortest(grid: Grid, query: Query) -> Shortest<'static> {
    let map = workspace(Tiles::words(grid.rows(), grid.cols(), grid.layout()));
    let space = workspace(Shortest::words(grid.rows(), grid.cols()));
    Shortest::new(Tiles::new(grid, map).unwrap(), query, space).unwrap()
}

fn any(grid: Grid, query: Query) -> AnyPath<'static> {
    AnyPath::new(grid, query, workspace(AnyPath::words(grid.rows(), grid.cols()))).unwrap()
}

fn all(grid: Grid, query: Query) -> AllPaths<'static> {
    AllPaths::new(grid, query, workspace(AllPaths::words(grid.rows(), grid.cols()))).unwrap()
}

fn right_down(grid: Grid, query: Query) -> RightDownCount<'static> {
    let space = workspace(RightDownCount::words(grid.rows(), grid.cols()));
    RightDownCount::new(grid, query, space).unwrap()
}

fn generator(rows: u16, cols: u16, seed: u64, loops: u32) -> Generator<'static> {
    let space = workspace(Generator::words(rows, cols));
    Generator::new(rows.into(), cols.into(), seed, loops, space).unwrap()
}

fn cells(path: Option<impl Iterator<Item = Cell>>) -> Vec<Cell> {
    path.unwrap().collect()
}

/// An open square whose bottom right corner may be walled off.
fn square(side: usize, walled_off: bool) -> Case {
    let mut cells = vec![1; side * side];
    for beside_the_goal in [side * side - 2, side * (side - 1) - 1] {
        cells[beside_the_goal] = u8::from(!walled_off);
    }
    Case::new(side as u16, side as u16, Layout::Blocks, cells)
}

#[test]
fn the_textbook_example() {
    let rows = [[1, 0, 0, 0], [1, 1, 1, 1], [0, 0, 1, 0], [0, 1, 1, 1]];
    let mut maze = Maze::from_rows(&rows).unwrap();
    assert_eq!(maze.next_solution(), Ok(true));
    let mut marks = [[7; 4]; 4];
    maze::matrix(maze.path().unwrap(), 4, 4, marks.as_flattened_mut()).unwrap();
    assert_eq!(marks, [[1, 0, 0, 0], [1, 1, 1, 0], [0, 0, 1, 0], [0, 0, 1, 1]]);
}

#[test]
fn mazes_that_textbook_programs_get_wrong() {
    fn moves<const COLS: usize>(rows: &[[u8; COLS]], right_down: bool) -> Option<usize> {
        let query = Query { right_down, ..Query::default() };
        let grid = Grid::from_rows(rows).unwrap();
        let (mut best, mut first) = (shortest(grid, query), any(grid, query));
        assert_eq!(best.next_solution(), first.next_solution());
        best.path().map(|path| path.len() - 1)
    }
    assert_eq!(moves(&[[0, 1], [1, 1]], false), None);
    assert_eq!(moves(&[[1, 1], [1, 0]], false), None);
    assert_eq!(moves(&[[0]], false), None);
    assert_eq!(moves(&[[1]], false), Some(0));
    assert_eq!(moves(&[[1, 1]], false), Some(1));
    let s_shaped = [[1, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 0], [1, 1, 1]];
    assert_eq!((moves(&s_shaped, false), moves(&s_shaped, true)), (Some(10), None));
}

fn answers_in_linear_time(side: usize) {
    for (walled_off, outcome) in [(false, Outcome::Solution), (true, Outcome::Exhausted)] {
        let (case, area) = (square(side, walled_off), (side * side) as u32);
        assert_eq!(any(case.grid(), case.query()).run(5 * area), Ok(outcome));
        let backward = Query { start: case.goals[0], goals: &[case.start], right_down: false };
        for query in [case.query(), backward] {
            assert_eq!(shortest(case.grid(), query).run(area / 8), Ok(outcome));
        }
    }
}

#[test]
fn an_open_square_takes_linear_time() {
    answers_in_linear_time(16);
    let case = square(16, true);
    assert_eq!(all(case.grid(), case.query()).run(6 * 256), Ok(Outcome::Exhausted));
}

#[test]
fn heavy_an_open_square_of_4000_by_4000_takes_linear_time() {
    answers_in_linear_time(4000);
}

#[test]
fn the_shortest_search_takes_under_three_bits_a_cell() {
    for side in [256, 1000, 4000] {
        assert!((Shortest::words(side, side) as u64) * 64 < 3 * u64::from(side).pow(2));
    }
}

fn one_path_agrees_with_the_oracle(seeds: std::ops::Range<u64>, most: u16) {
    let mut solved = 0;
    for seed in seeds.clone() {
        let case = Case::random(&mut Random::new(seed), most);
        let (grid, query, expected) = (case.grid(), case.query(), case.fewest_moves());
        let best = same_when_paused(|| shortest(grid, query), 9, |s| cells(s.path()));
        assert_eq!(Vec::from_iter(best.iter().map(|p| p.len() - 1)), expected.as_slice(), "{seed}");
        let first = same_when_paused(|| any(grid, query), 9, |s| cells(s.path()));
        let seeded = || any(grid, query).guided(Guide::new().seed(seed));
        let varied = same_when_paused(seeded, 9, |s| cells(s.path()));
        assert_eq!([first.len(), varied.len()], [best.len(); 2], "{seed}");
        best.iter().chain(&first).chain(&varied).for_each(|path| case.check(path));
        solved += best.len();
    }
    assert!((20..80).contains(&(100 * solved / seeds.count())), "both verdicts are common");
}

#[test]
fn one_path_in_random_mazes() {
    one_path_agrees_with_the_oracle(0..100, 20);
}

#[test]
fn heavy_one_path_in_random_mazes() {
    one_path_agrees_with_the_oracle(100..2000, 70);
}

#[test]
fn all_paths_agree_with_the_oracle() {
    for seed in 0..150 {
        let case = Case::random(&mut Random::new(seed), 5);
        let (grid, query) = (case.grid(), case.query());
        let listed = |shard, textbook| {
            let new = || {
                let mut search = all(grid, query);
                search.set_textbook(textbook);
                search.guided(Guide::new().seed(seed % 3).shard(shard))
            };
            same_when_paused(new, usize::MAX, |s| cells(s.path()))
        };
        let in_parts = Shard::WHOLE.parts(3).flat_map(|part| listed(part, false)).collect();
        let expected = case.simple_paths();
        for mut paths in [listed(Shard::WHOLE, false), listed(Shard::WHOLE, true), in_parts] {
            paths.sort();
            assert_eq!(paths, expected, "{seed}");
        }
        if query.right_down {
            assert_eq!(right_down(grid, query).count(u64::MAX), Ok(expected.len() as u64));
            assert!(same_when_paused(|| right_down(grid, query), 1, |_| ()).is_empty());
        }
    }
}

#[test]
fn heavy_paths_across_open_squares() {
    // OEIS A007764.
    for (side, paths) in [(2, 2), (3, 12), (4, 184), (5, 8512), (6, 1_262_816)] {
        let case = square(side, false);
        let shard = |index| Guide::new().shard(Shard::new(index, 5).unwrap());
        let count = |index| all(case.grid(), case.query()).guided(shard(index)).count(u64::MAX);
        assert_eq!((0..5).map(count).sum::<Result<u64, _>>(), Ok(paths));
    }
}

#[test]
fn the_work_from_one_path_to_the_next_is_linear() {
    let mut case = square(12, false);
    case.goals = vec![Cell::new(1, 1)];
    let mut search = all(case.grid(), case.query());
    for _ in 0..300 {
        assert_eq!(search.run(12 * 144), Ok(Outcome::Solution));
    }
}

#[test]
fn a_count_never_wraps() {
    let count = |side| right_down(square(side, false).grid(), Query::default()).count(u64::MAX);
    assert_eq!(count(34), Ok(7_219_428_434_016_265_740));
    assert_eq!(count(35), Err(ErrorKind::OutOfRange));
    assert_eq!(right_down(square(50, true).grid(), Query::default()).count(u64::MAX), Ok(0));
}

#[test]
fn a_trace_follows_the_path() {
    let case = square(4, true);
    let mut steps = Vec::new();
    for textbook in [false, true] {
        let mut path = vec![case.start];
        let guide = Guide::new().observe(|_, event| match event {
            Event::Try(mv, label) => {
                assert_eq!(case.grid().passage(*path.last().unwrap(), mv), Some(label.cell));
                path.push(label.cell);
            }
            Event::Undo(_, label) => assert_eq!(path.pop(), Some(label.cell)),
            Event::DeadEnd | Event::Solution => {}
        });
        let mut search = any(case.grid(), case.query());
        search.set_textbook(textbook);
        let mut search = search.guided(guide);
        assert_eq!(search.next_solution(), Ok(false));
        steps.push(search.stats().steps);
    }
    assert!(steps[1] > 5 * steps[0], "a textbook forgets its dead ends: {steps:?}");
}

#[test]
fn a_late_setting_fails_the_search() {
    let case = square(12, true);
    let mut search = any(case.grid(), case.query());
    assert_eq!(search.run(1), Ok(Outcome::Paused));
    search.set_textbook(true);
    assert_eq!(search.run(1), Err(ErrorKind::OutOfOrder));
}

#[test]
fn the_search_for_any_path_refuses_a_shard() {
    let case = square(4, false);
    for index in 0..3 {
        let guide = Guide::new().shard(Shard::new(index, 3).unwrap());
        let mut search = any(case.grid(), case.query()).guided(guide);
        assert_eq!(search.next_solution(), Err(ErrorKind::Unsupported));
    }
}

#[test]
fn an_open_border_around_blocks_is_noticed() {
    let noticed = |rows: &[[u8; 4]]| Grid::from_rows(rows).unwrap().has_open_border();
    assert!(noticed(&[[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 1, 1]]));
    assert!(noticed(&[[1, 0, 1, 1], [1, 0, 0, 1], [1, 1, 0, 1]]));
    assert!(!noticed(&[[1, 0, 1, 1], [1, 0, 0, 0], [1, 1, 0, 1]]));
    assert!(!noticed(&[[1; 4]; 3]) && !noticed(&[[1, 0, 1, 1]]));
}

#[test]
fn an_owner_takes_one_maze_after_another() {
    let mut maze = Maze::<16, 16>::new();
    assert_eq!(maze.run(1), Err(ErrorKind::OutOfOrder));
    for seed in 0..30 {
        let case = Case::random(&mut Random::new(seed), 16);
        maze.load(case.grid(), case.query()).unwrap();
        assert_eq!(maze.next_solution(), Ok(case.fewest_moves().is_some()));
        maze.path().into_iter().for_each(|path| case.check(&Vec::from_iter(path)));
    }
    let too_big = maze.load(square(17, false).grid(), Query::default());
    assert_eq!(too_big.unwrap_err().kind(), ErrorKind::WorkspaceFull);
}

#[test]
fn new_mazes_are_connected_and_have_the_loops_asked_for() {
    for (rows, cols, loops) in [(1, 1, 0), (1, 9, 50), (9, 13, 0), (9, 13, 30), (9, 13, 100)] {
        let made = |s: &mut Generator| s.grid().unwrap().cells().to_vec();
        let walls = same_when_paused(|| generator(rows, cols, 5, loops), 9, made).remove(0);
        let case = Case::new(rows, cols, Layout::Walls, walls);
        let area = usize::from(rows * cols);
        assert_eq!(case.distances().len(), area);

        let ways = |&cell: &Cell| Direction::ALL.map(|side| case.grid().passage(cell, side));
        let passages = case.distances().keys().flat_map(ways).flatten().count() / 2;
        let (found, most) = (passages - (area - 1), usize::from((rows - 1) * (cols - 1)));
        let slack = if loops % 100 == 0 { 0 } else { most / 8 };
        assert!(found.abs_diff(most * loops as usize / 100) <= slack, "{found} of {most}");

        let blocks = case.grid().walls_as_blocks().collect();
        let wide = Case::new(2 * rows - 1, 2 * cols - 1, Layout::Blocks, blocks);
        assert_eq!(wide.fewest_moves(), case.fewest_moves().map(|moves| 2 * moves));
    }
}

#[test]
fn a_seed_gives_the_same_maze_everywhere() {
    let mut generator = generator(3, 4, 2027, 20);
    assert_eq!(generator.next_solution(), Ok(true));
    assert_eq!(generator.grid().unwrap().cells(), [13, 3, 13, 3, 11, 12, 3, 10, 12, 5, 4, 6]);
}

#[test]
fn new_mazes_are_those_of_the_first_release() {
    // Each checksum is of the walls that `tryback maze generate --json` printed in 0.1.0.
    for (rows, cols, seed, loops, checksum) in [
        (1, 1, 1, 0, 15),
        (17, 31, 2027, 15, 323_365_131),
        (64, 5, u64::MAX, 100, 2_755_431_075),
        (120, 150, 0, 0, 3_061_760_539),
        (9, 200, 77, 1, 1_114_679_021),
    ] {
        let mut generator = generator(rows, cols, seed, loops);
        assert_eq!(generator.next_solution(), Ok(true));
        let add = |sum: u32, &walls: &u8| sum.wrapping_mul(31).wrapping_add(walls.into());
        assert_eq!(generator.grid().unwrap().cells().iter().fold(0, add), checksum);
    }
}

#[test]
fn bad_input_names_its_place() {
    let message = |result: Result<Grid, tryback::Error>| result.unwrap_err().to_string();
    assert_eq!(
        message(Grid::from_rows(&[[1, 1], [1, 2]])),
        "cell (1,1) is 2, but must be from 0 to 1"
    );
    assert!(message(Grid::new(0, 3, Layout::Blocks, &[])).starts_with("the size is 0 by 3"));
    assert_eq!(message(Grid::new(2, 2, Layout::Walls, &[0; 3])), "3 cells do not fill 2 by 2");
    let outside = Query { goals: &[Cell::new(0, 4)], ..Query::default() };
    let error = Maze::<4, 4>::new().load(square(4, false).grid(), outside).unwrap_err();
    assert_eq!(error.to_string(), "(0,4) is outside a maze of 4 by 4");
}
