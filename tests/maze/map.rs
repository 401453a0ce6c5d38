//! Eight-way paths, distance fields, and maps that change.

use crate::common::{same_when_paused, workspace};
use crate::oracle::{Case, Length};
use crate::{cells, square};
use tryback::maze::{self, Grid, Layout, Map, Moves, Query};
use tryback::{Cell, ErrorKind, Outcome, Random, prelude::*};

fn pack(case: &Case) -> Map<'static> {
    Map::new(case.grid(), workspace(Map::words(case.rows, case.cols))).unwrap()
}

/// Checks the map's path for the case's query, and returns whether there is one.
#[track_caller]
fn check_path(map: &mut Map, case: &Case) -> bool {
    map.find(case.query(), case.moves).unwrap();
    let path = map.next_solution().unwrap().then(|| cells(map.path()));
    path.iter().for_each(|path| case.check(path));
    assert_eq!(path.as_deref().map(Length::of), case.shortest_length());
    path.is_some()
}

#[track_caller]
fn check_field(map: &mut Map, case: &Case) {
    map.measure(&case.goals, case.moves).unwrap();
    assert_eq!(map.next_solution(), Ok(true));
    let expected = case.lengths_from(&case.goals);
    assert_eq!(map.distances().unwrap().len(), expected.len());
    for (found, expected) in map.distances().unwrap().zip(expected) {
        assert_eq!(found, expected.map_or(f64::INFINITY, Length::to_f64));
    }
}

/// One map answers queries of every kind, with changes between them.
fn agrees_with_the_oracle(seeds: std::ops::Range<u64>, most: u16, max_density: u32) {
    let (mut asked, mut solved) = (0, 0);
    for seed in seeds {
        let random = &mut Random::new(seed);
        let mut case = Case::with_density(random, most, max_density);
        let mut map = pack(&case);
        for round in 0..6 {
            case.choose_ends(random);
            case.moves = if round % 3 == 1 { Moves::Four } else { Moves::Eight };
            case.right_down = case.moves == Moves::Four && random.below(4) == 0;
            (asked, solved) = (asked + 1, solved + u32::from(check_path(&mut map, &case)));
            if round == seed % 6 {
                case.right_down = false;
                check_field(&mut map, &case);
            }
            // A query that is abandoned leaves nothing behind.
            map.find(case.query(), case.moves).unwrap();
            map.run(random.below(30)).unwrap();
            for _ in 0..random.below(8) {
                let cell = case.random_cell(random);
                let value = random.below(if case.layout == Layout::Walls { 20 } else { 2 });
                map.set(cell, value).unwrap();
                assert_eq!(map.get(cell), Ok(value as u8));
                let index = case.index(cell);
                case.cells[index] = value as u8;
            }
        }
    }
    assert!((20..99).contains(&(100 * solved / asked)), "both verdicts occur: {solved} of {asked}");
}

#[test]
fn small_maps() {
    agrees_with_the_oracle(0..60, 12, 40);
}

#[test]
fn heavy_dense_maps() {
    agrees_with_the_oracle(100..900, 50, 40);
}

#[test]
fn heavy_sparse_maps_whose_runs_exceed_the_longest_jump() {
    agrees_with_the_oracle(1000..1080, 220, 3);
}

#[test]
fn a_diagonal_cuts_no_corner() {
    let length = |rows: &[[u8; 2]]| {
        let mut map =
            Map::new(Grid::from_rows(rows).unwrap(), workspace(Map::words(2, 2))).unwrap();
        map.find(Query::default(), Moves::Eight).unwrap();
        map.next_solution().unwrap().then(|| maze::length(&cells(map.path())))
    };
    assert_eq!(length(&[[1, 1], [1, 1]]), Some(2_f64.sqrt()));
    assert_eq!(length(&[[1, 0], [1, 1]]), Some(2.0));
    assert_eq!(length(&[[1, 0], [0, 1]]), None);
}

#[test]
fn pausing_changes_nothing() {
    for seed in 0..20 {
        let case = Case { right_down: false, ..Case::random(&mut Random::new(seed), 20) };
        for moves in [Moves::Four, Moves::Eight] {
            let begun = |begin: &dyn Fn(&mut Map)| {
                let mut map = pack(&case);
                begin(&mut map);
                map
            };
            let path = || begun(&|map| map.find(case.query(), moves).unwrap());
            same_when_paused(path, 9, |map| cells(map.path()));
            let field = || begun(&|map| map.measure(&case.goals, moves).unwrap());
            let fields = same_when_paused(field, 9, |map| Vec::from_iter(map.distances().unwrap()));
            assert_eq!(fields.len(), 1);
        }
    }
}

/// 1393 and 3363 straight moves differ from 985 and 2378 diagonals by less than 0.0004, one each way.
#[test]
fn heavy_nearly_equal_lengths_are_told_apart() {
    for (straights, diagonals, is_straight_shorter) in [(1393, 985, true), (3363, 2378, false)] {
        let mut case =
            Case::new(diagonals + 1, straights + diagonals + 1, Layout::Blocks, Vec::new());
        case.cells = vec![1; usize::from(case.rows) * usize::from(case.cols)];
        case.start = Cell::new(0, straights);
        case.goals = vec![Cell::new(diagonals, straights + diagonals), Cell::new(0, 0)];
        let mut space = vec![0; Map::words(case.rows, case.cols)];
        let mut map = Map::new(case.grid(), &mut space).unwrap();
        map.find(case.query(), Moves::Eight).unwrap();
        assert_eq!(map.next_solution(), Ok(true));
        assert_eq!(map.path().unwrap().last(), Some(case.goals[usize::from(is_straight_shorter)]));
    }
}

#[test]
fn heavy_a_path_can_be_as_long_as_the_widest_maze_allows() {
    let mut case = Case::new(8, u16::MAX, Layout::Blocks, vec![1; 8 * usize::from(u16::MAX)]);
    for (row, blocked) in [(2, 0..u16::MAX - 1), (5, 1..u16::MAX)] {
        let first = case.index(Cell::new(row, blocked.start));
        case.cells[first..first + blocked.len()].fill(0);
    }
    case.moves = Moves::Eight;
    assert!(case.shortest_length().unwrap().to_f64() > 196_000.0);
    assert!(check_path(&mut pack(&case), &case));
}

#[test]
fn heavy_a_short_query_takes_few_steps_in_a_large_map() {
    let mut case = square(800, false);
    case.cells[400 * 800 + 402] = 0;
    let query =
        Query { start: Cell::new(400, 400), goals: &[Cell::new(400, 404)], right_down: false };
    let steps = |moves| {
        let mut map = pack(&case);
        map.find(query, moves).unwrap();
        assert_eq!(map.next_solution(), Ok(true));
        map.stats().steps
    };
    assert!(steps(Moves::Four) < 20 && steps(Moves::Eight) < 20);
    // With several goals, the steps include clearing what the first wave has labelled.
    let mut map = pack(&case);
    map.find(Query { goals: &[Cell::new(400, 404), Cell::new(390, 400)], ..query }, Moves::Four)
        .unwrap();
    assert_eq!(map.run(100), Ok(Outcome::Solution));
}

#[test]
fn a_bad_call_is_refused_and_changes_nothing() {
    let mut map = pack(&square(3, false));
    assert_eq!(map.run(1), Err(ErrorKind::OutOfOrder));
    map.find(Query::default(), Moves::Eight).unwrap();
    let outside = Cell::new(0, 3);
    for (result, message) in [
        (map.set(outside, 1), "(0,3) is outside a maze of 3 by 3"),
        (map.set(Cell::new(1, 2), 256), "cell (1,2) is 256, but must be from 0 to 1"),
        (map.measure(&[outside], Moves::Four), "(0,3) is outside"),
        (map.measure(&[], Moves::Four), "at least one source"),
        (map.find(Query { start: outside, ..Query::default() }, Moves::Eight), "(0,3) is outside"),
        (map.find(Query { right_down: true, ..Query::default() }, Moves::Eight), "right and down"),
    ] {
        assert!(result.unwrap_err().to_string().contains(message), "{message}");
    }
    assert_eq!(map.next_solution(), Ok(true));
    assert!(map.path().is_some() && map.distances().is_none());
    map.set(Cell::new(1, 1), 0).unwrap();
    assert!(map.path().is_none(), "a change ends the query");
}
