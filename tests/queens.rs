//! N-queens.

mod common;

use common::{collect, same_when_paused, workspace};
use std::collections::BTreeSet;
use tryback::queens::{Completion, Count, Placement, Puzzle, Queens, Unique};
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{Backend, Cell, ErrorKind, Guide, Outcome, Random, Shard, prelude::*};

/// OEIS A000170 and A002562, from n = 1.
const ALL: [u64; 13] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712];
const UNIQUE: [u64; 13] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233];

#[track_caller]
fn check(n: u32, columns: impl IntoIterator<Item = impl Into<i64>>) {
    let mut lines = BTreeSet::new();
    for (row, col) in (0..).zip(columns.into_iter().map(Into::into)) {
        assert!((0..n.into()).contains(&col));
        lines.extend([(0, col), (1, row + col), (2, row - col)]);
    }
    assert_eq!(lines.len(), 3 * n as usize, "the queens of {n} share a line");
}

fn all<S: Solve<Solution: AsRef<[u8]>>>(search: S) -> BTreeSet<Vec<u8>> {
    search.solutions().map(|columns| columns.unwrap().as_ref().to_vec()).collect()
}

fn count(n: u32, unique: bool, shard: Shard, backend: Backend) -> Count<'static> {
    let mut count = Count::new(n, workspace(Count::WORDS)).unwrap();
    count.set_unique(unique);
    count.set_shard(shard);
    count.set_backend(backend);
    count
}

#[test]
fn every_solution_is_valid_and_listed_once() {
    for (n, expected) in (1..=10).zip(ALL) {
        let found = all(Queens::<16>::with_size(n).unwrap());
        assert_eq!(found.len() as u64, expected);
        found.into_iter().for_each(|columns| check(n, columns));
    }
}

#[test]
fn the_images_of_the_unique_solutions_are_all_the_solutions() {
    for (n, expected) in (1..=10).zip(UNIQUE) {
        let (unique, mut images) = (all(Unique::new(n).unwrap()), BTreeSet::new());
        assert_eq!(unique.len() as u64, expected);
        for mut columns in unique {
            for _ in 0..4 {
                let row_of = |col| columns.iter().position(|&c| c == col).unwrap() as u8;
                columns = (0..n as u8).map(row_of).collect();
                images.insert(columns.clone());
                columns.reverse();
                images.insert(columns.clone());
            }
        }
        assert_eq!(images, all(Queens::<16>::with_size(n).unwrap()));
    }
}

#[test]
fn counts_come_out_on_every_back_end() {
    for backend in Backend::available() {
        for (n, (all, unique)) in (1..).zip(ALL.into_iter().zip(UNIQUE)) {
            assert_eq!(
                count(n, false, Shard::WHOLE, backend).count(u64::MAX),
                Ok(all),
                "{n} {backend:?}"
            );
            assert_eq!(count(n, true, Shard::WHOLE, backend).count(u64::MAX), Ok(unique));
        }
    }
}

/// From this size on, each interior is searched from its easiest side.
#[test]
fn heavy_counts_of_turned_boards_come_out() {
    for backend in Backend::available() {
        assert_eq!(count(14, false, Shard::WHOLE, backend).count(u64::MAX), Ok(365_596));
        assert_eq!(count(16, true, Shard::WHOLE, backend).count(u64::MAX), Ok(1_846_955));
    }
}

#[test]
fn shards_of_a_count_are_even_and_the_same_on_every_back_end() {
    for (unique, whole) in [(false, ALL[12]), (true, UNIQUE[12])] {
        let shards = |backend| {
            Vec::from_iter((0..11).map(|index| {
                let shard = Shard::new(index, 11).unwrap();
                count(13, unique, shard, backend).count(u64::MAX).unwrap()
            }))
        };
        let counts = shards(Backend::PORTABLE);
        assert_eq!(counts.iter().sum::<u64>(), whole);
        assert!(counts.iter().all(|&count| 3 * count <= whole));
        Backend::available().skip(1).for_each(|backend| assert_eq!(shards(backend), counts));
    }
}

#[test]
fn a_setting_that_comes_after_the_first_step_fails_a_count() {
    let setters: [fn(&mut Count); 3] = [
        |count| count.set_unique(true),
        |count| count.set_shard(Shard::WHOLE),
        |count| count.set_backend(Backend::PORTABLE),
    ];
    for set in setters {
        let mut count = count(12, false, Shard::WHOLE, Backend::best());
        count.run(50).unwrap();
        set(&mut count);
        assert_eq!(count.count(u64::MAX), Err(ErrorKind::OutOfOrder));
    }
}

#[test]
fn full_and_wide_lanes_agree_with_the_engine() {
    for n in [18, 19] {
        let sliver = |backend| {
            let shards = (0..).map(|index| Shard::new(index, 20_000).unwrap());
            shards
                .map(|shard| count(n, false, shard, backend).count(u64::MAX).unwrap())
                .find(|&c| c > 0)
        };
        let expected = sliver(Backend::PORTABLE);
        Backend::available().skip(1).for_each(|backend| assert_eq!(sliver(backend), expected));
    }
}

#[test]
fn a_count_stops_at_its_limit_on_large_boards() {
    for n in [23, 24, 25] {
        let mut count = count(n, false, Shard::WHOLE, Backend::best());
        assert_eq!(count.run_counting(100_000_000, 3), Ok(Outcome::Solution));
    }
}

#[test]
fn the_formula_places_every_size() {
    for n in (1..300).chain(10_000..10_006) {
        match Placement::new(n).unwrap() {
            Some(placement) => check(n, placement.columns(0..)),
            None => assert!(n == 2 || n == 3),
        }
    }
    for n in u32::MAX - 5..=u32::MAX {
        let ending = BTreeSet::from_iter(Placement::new(n).unwrap().unwrap().columns(n - 9..));
        assert!(ending.len() == 9 && ending.iter().all(|&col| col < n));
    }
}

#[test]
fn the_completion_cases_agree() {
    let cases = include_str!("data/queens/completion.txt").lines().skip(1);
    assert_eq!(cases.clone().count(), 70);
    for case in cases {
        let numbers: Vec<u16> = case.split_whitespace().map(|x| x.parse().unwrap()).collect();
        let givens = Vec::from_iter(numbers[2..].chunks(2).map(|pair| Cell::new(pair[0], pair[1])));
        let mut search = Completion::new(numbers[1].into(), &givens).unwrap();
        let expected = if numbers[0] == 1 { Outcome::Solution } else { Outcome::Exhausted };
        assert_eq!(search.run(1_000_000), Ok(expected), "{case}");
        if let Some(columns) = search.solution() {
            assert!(givens.iter().all(|q| u16::from(columns[usize::from(q.row)]) == q.col));
            check(numbers[1].into(), columns);
        }
    }
}

#[test]
fn completion_lists_just_the_solutions_that_hold_the_givens() {
    let (everything, mut random) = (all(Queens::<9>::new()), Random::new(5));
    for round in 0..200 {
        let givens = [(); 2].map(|()| Cell::new(random.below(9) as u16, random.below(9) as u16));
        let holds = |s: &&Vec<u8>| givens.iter().all(|q| u16::from(s[usize::from(q.row)]) == q.col);
        let found = Completion::new(9, &givens).map(|mut search| {
            search.set_textbook(round % 2 == 0);
            all(search)
        });
        assert_eq!(found.unwrap_or_default(), everything.iter().filter(holds).cloned().collect());
    }
}

#[test]
fn a_setting_that_comes_after_the_first_step_fails_a_completion() {
    let mut completion = Completion::new(12, &[]).unwrap();
    completion.first().unwrap();
    completion.set_textbook(true);
    assert_eq!(completion.first(), Err(ErrorKind::OutOfOrder));
}

#[test]
fn nearly_empty_boards_are_completed_at_once() {
    let mut random = Random::new(6);
    for n in (10..=64).cycle().take(3000) {
        let given = Cell::new(random.below(n) as u16, random.below(n) as u16);
        let mut search = Completion::new(n, &[given]).unwrap();
        assert_eq!(search.run(1_000_000), Ok(Outcome::Solution), "{n} {given}");
    }
}

#[test]
fn the_first_solutions_take_few_steps_on_every_board() {
    for n in 4..=64 {
        for wanted in [Wanted::All, Wanted::Count] {
            let (puzzle, options) = (Puzzle::new(n), Options::default());
            let space = workspace(solver::words(&puzzle, wanted, &options).unwrap());
            let mut solver = Solver::new(&puzzle, wanted, &options, space).unwrap();
            let budget = if wanted == Wanted::Count && n <= 27 { 50_000_000 } else { 200_000 };
            assert_eq!(solver.run_counting(budget, 2), Ok(Outcome::Solution), "{n} {wanted:?}");
        }
    }
}

#[test]
fn bad_input_is_named() {
    let message = |n, givens: &[_]| Completion::new(n, givens).err().unwrap().to_string();
    let givens = [(0, 0), (1, 4), (5, 5)].map(Cell::from);
    assert_eq!(message(8, &givens), "the queens at (0,0) and (5,5) attack each other");
    assert_eq!(message(5, &givens), "(5,5) is off the 5 by 5 board");
    assert_eq!(message(65, &[]), "the size is 65, but must be from 1 to 64");
    assert!(Placement::new(0).is_err() && Unique::new(33).is_err());
    assert_eq!(Queens::<8>::with_size(0).err().unwrap().kind(), ErrorKind::OutOfRange);
}

#[test]
fn pausing_changes_nothing() {
    assert_eq!(same_when_paused(Queens::<8>::new, usize::MAX, |q| q.solution()).len(), 92);
    same_when_paused(|| Unique::new(8).unwrap(), usize::MAX, |q| q.solution());
    same_when_paused(|| Completion::new(40, &[Cell::new(3, 3)]).unwrap(), 20, |q| q.solution());
    for backend in Backend::available() {
        for unique in [false, true] {
            same_when_paused(|| count(11, unique, Shard::WHOLE, backend), usize::MAX, |_| ());
        }
    }
}

#[test]
fn shards_of_a_list_are_even() {
    let counts = (0..11).map(|index| {
        let mut shard =
            Queens::<13>::new().guided(Guide::new().shard(Shard::new(index, 11).unwrap()));
        collect(&mut shard, usize::MAX, || u32::MAX, |_| ()).0.len() as u64
    });
    assert_eq!(counts.inspect(|&count| assert!(3 * count <= ALL[12])).sum::<u64>(), ALL[12]);
}

/// Checks that the shards together take at most twice the steps of the whole, and none more than
/// four times their mean.
fn check_shards_scale<S: Search>(new: impl Fn(Shard) -> S) {
    let run = |shard| {
        let mut search = new(shard);
        search.count(u64::MAX).unwrap();
        search.stats()
    };
    let whole = run(Shard::WHOLE);
    let shards = Vec::from_iter((0..1000).map(|index| run(Shard::new(index, 1000).unwrap())));
    assert_eq!(shards.iter().map(|stats| stats.solutions).sum::<u64>(), whole.solutions);
    let steps = shards.iter().map(|stats| stats.steps);
    let (total, most) = (steps.clone().sum::<u64>(), steps.max().unwrap());
    println!("the whole: {} steps; the shards: {total}, and at most {most}", whole.steps);
    assert!(total <= 2 * whole.steps && most <= 4 * total / 1000);
}

#[test]
fn heavy_a_thousand_shards_of_a_list_scale() {
    check_shards_scale(|shard| Queens::<14>::new().guided(Guide::new().shard(shard)));
}

#[test]
fn heavy_a_thousand_shards_of_a_count_scale() {
    check_shards_scale(|shard| count(14, false, shard, Backend::best()));
}
