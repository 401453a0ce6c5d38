//! The choice of method: an option is honoured or refused, and never changes the question.

use crate::common::{collect, workspace};
use crate::{oracle::Case, square};
use tryback::maze::{AnyMethod, Grid, Moves, Puzzle, Query};
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{Cell, Error, ErrorKind, Random, Shard, prelude::*};

fn start<'a>(
    puzzle: Puzzle<'a>,
    wanted: Wanted,
    options: Options,
) -> Result<Solver<AnyMethod<'a>>, Error> {
    Solver::new(&puzzle, wanted, &options, workspace(solver::words(&puzzle, wanted, &options)?))
}

fn paths(puzzle: Puzzle, wanted: Wanted, options: Options) -> Vec<Vec<Cell>> {
    let read = |solver: &mut Solver<AnyMethod>| {
        let mut path = vec![Cell::default(); solver.read_solution(0, &mut []).unwrap()];
        solver.read_solution(0, &mut path);
        path
    };
    collect(&mut start(puzzle, wanted, options).unwrap(), usize::MAX, || 1000, read).0
}

fn shard(index: u32, count: u32) -> Options {
    Options { shard: Shard::new(index, count).unwrap(), ..Options::default() }
}

fn backtracking_options() -> [(&'static str, Options); 4] {
    [
        ("seed", Options { seed: 5, ..Options::default() }),
        ("shard", shard(0, 2)),
        ("trace", Options { trace: true, ..Options::default() }),
        ("textbook", Options { textbook: true, ..Options::default() }),
    ]
}

#[test]
fn the_shortest_path_refuses_by_name_what_only_backtracking_takes() {
    let case = square(4, false);
    for (name, options) in backtracking_options() {
        for (moves, any) in [(Moves::Four, false), (Moves::Eight, false), (Moves::Eight, true)] {
            let puzzle = Puzzle { moves, any, ..case.puzzle() };
            let error = start(puzzle, Wanted::One, options).err().unwrap();
            assert_eq!(error.kind(), ErrorKind::Unsupported);
            assert!(error.to_string().contains(&format!("takes no {name}")), "{error}");
        }
        let found = paths(Puzzle { any: true, ..case.puzzle() }, Wanted::One, options);
        assert_eq!(found.len(), 1);
        case.check(&found[0]);
    }
    for wanted in [Wanted::All, Wanted::Count] {
        let puzzle = Puzzle { moves: Moves::Eight, ..case.puzzle() };
        let error = start(puzzle, wanted, Options::default()).err().unwrap();
        assert!(error.to_string().contains("cannot be listed or counted"));
    }
}

#[test]
fn one_path_is_the_shortest_with_either_moves() {
    for seed in 0..60 {
        let mut case = Case::random(&mut Random::new(seed), 14);
        if !case.right_down && seed % 2 == 0 {
            case.moves = Moves::Eight;
        }
        let found = paths(case.puzzle(), Wanted::One, Options::default());
        found.iter().for_each(|path| case.check(path));
        let lengths = Vec::from_iter(found.iter().map(|path| crate::oracle::Length::of(path)));
        assert_eq!(lengths, case.shortest_length().as_slice());
    }
}

/// Dead-end marks must hold whatever the order of moves, and whichever moves other shards take.
#[test]
fn heavy_seeded_shards_list_and_count_every_path_once() {
    let mut total = 0;
    for seed in 0..400 {
        let random = &mut Random::new(seed);
        let case = Case::with_density(random, 6, 35);
        if start(case.puzzle(), Wanted::Count, Options::default()).unwrap().count(3000) == Ok(3000)
        {
            continue;
        }
        let (expected, count) = (case.simple_paths(), [1, 2, 3, 17][seed as usize % 4]);
        let (parts, textbook) = (1 + random.below(3) as u16, random.below(8) == 0);
        let (mut listed, mut counted) = (Vec::new(), 0);
        for shard in (0..count).flat_map(|index| shard(index, count).shard.parts(parts)) {
            let options = Options { seed: seed % 5, shard, textbook, ..Options::default() };
            listed.extend(paths(case.puzzle(), Wanted::All, options));
            counted +=
                start(case.puzzle(), Wanted::Count, options).unwrap().count(u64::MAX).unwrap();
        }
        listed.sort();
        assert_eq!((counted, listed), (expected.len() as u64, expected), "{seed}");
        total += counted;
    }
    assert!(total > 10_000, "the mazes have many paths: {total}");
}

#[test]
fn the_first_shard_has_all_of_a_right_down_count() {
    let case = Case { right_down: true, ..square(21, false) };
    for (count, parts) in [(1, 16), (2, 1), (3, 8), (100, 2)] {
        for index in 0..count {
            let part = |shard| {
                start(case.puzzle(), Wanted::Count, Options { shard, ..Options::default() })
            };
            let counts = shard(index, count)
                .shard
                .parts(parts)
                .map(|shard| part(shard).unwrap().count(u64::MAX));
            assert_eq!(
                counts.sum::<Result<u64, _>>(),
                Ok(if index == 0 { 137_846_528_820 } else { 0 })
            );
        }
    }
}

#[test]
fn a_count_overflows_only_without_a_limit() {
    let case = Case { right_down: true, ..square(50, false) };
    let count =
        |limit| start(case.puzzle(), Wanted::Count, Options::default()).unwrap().count(limit);
    assert_eq!([count(99), count(u64::MAX - 1)], [Ok(99), Ok(u64::MAX - 1)]);
    assert_eq!(count(u64::MAX), Err(ErrorKind::OutOfRange));
}

#[test]
fn the_reason_names_a_blocked_end() {
    let grid = Grid::from_rows(&[[1, 0, 1], [0, 1, 0]]).unwrap();
    let reason = |from: (u16, u16), goals: &[Cell]| {
        let query = Query { start: from.into(), goals, right_down: false };
        let mut solver =
            start(Puzzle { query, ..Puzzle::new(grid) }, Wanted::One, Options::default()).unwrap();
        assert_eq!(solver.next_solution(), Ok(false));
        solver.reason().map(|reason| reason.to_string())
    };
    let [blocked, open] = [Cell::new(1, 0), Cell::new(1, 1)];
    assert_eq!(reason((0, 1), &[open]).unwrap(), "the start (0,1) is blocked");
    assert_eq!(reason((0, 0), &[]).unwrap(), "the goal (1,2) is blocked");
    assert_eq!(reason((0, 0), &[blocked, Cell::new(0, 1)]).unwrap(), "every goal is blocked");
    assert_eq!(reason((0, 0), &[blocked, open]), None);
}
