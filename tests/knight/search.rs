//! Warnsdorff's search on whole boards.

use crate::check::{cells, decide, is_tour, path};
use crate::common::{same_when_paused, workspace};
use std::collections::HashSet;
use tryback::engine::Event;
use tryback::knight::{Knight, Tours, notation};
use tryback::{Cell, ErrorKind, Guide, Outcome, prelude::*};

fn tours(rows: u32, cols: u32, start: impl Into<Cell>) -> Tours<'static> {
    Tours::new(rows, cols, start.into(), workspace(Tours::words(rows, cols))).unwrap()
}

fn textbook(rows: u32, cols: u32, start: impl Into<Cell>) -> Tours<'static> {
    let mut tours = tours(rows, cols, start);
    tours.set_textbook(true);
    tours
}

#[test]
fn the_textbook_example() {
    let found =
        same_when_paused(Knight::<4, 3>::new, usize::MAX, |knight| knight.solution().unwrap());
    assert_eq!(found.len(), 2);
    assert_eq!(found[0], [[1, 12, 3], [4, 9, 6], [7, 2, 11], [10, 5, 8]]);
}

#[test]
fn every_start_of_a_chessboard_is_quick() {
    let mut knight = Knight::<8, 8>::new();
    for start in cells(8, 8) {
        knight.restart(start).unwrap();
        assert_eq!(knight.run(100), Ok(Outcome::Solution));
        let found = Vec::from_iter(knight.path().unwrap());
        is_tour(8, 8, start, false, &found);
        assert_eq!(decide(tours(8, 8, start), 100), Some(found));
    }
}

#[test]
fn large_boards_from_a_corner_are_quick() {
    for n in [10, 12, 70, 76] {
        for corner in [(0, 0), (0, n - 1), (n - 1, 0), (n - 1, n - 1)] {
            let n = u32::from(n);
            is_tour(n, n, corner.into(), false, &decide(tours(n, n, corner), 2 * n * n).unwrap());
        }
    }
}

/// Every `stride`th start of a board and of its transpose has its answer within so many steps a square.
fn starts_are_quick(short: u32, long: u32, stride: usize, steps: u32) {
    for (rows, cols) in [(short, long), (long, short)] {
        let mut space = vec![0; Tours::words(rows, cols)];
        for start in cells(rows, cols).step_by(stride) {
            let tours = Tours::new(rows, cols, start, &mut space).unwrap();
            let possible = tours.obstacle().is_none();
            let found = decide(tours, steps * rows * cols);
            assert_eq!(
                found.inspect(|path| is_tour(rows, cols, start, false, path)).is_some(),
                possible
            );
        }
    }
}

#[test]
fn a_strip_four_wide_needs_no_second_attempt() {
    for long in [9, 10, 11, 12, 37] {
        starts_are_quick(4, long, 1, 2);
    }
}

#[test]
fn heavy_no_start_stalls() {
    for short in 3..=9 {
        (short..=24).for_each(|long| starts_are_quick(short, long, 1, 300));
    }
    for (short, long) in [(3, 100), (3, 101), (3, 102), (3, 103), (5, 100), (7, 61), (12, 100)] {
        starts_are_quick(short, long, 7, 300);
    }
    starts_are_quick(3, 2000, 997, 300);
}

/// Warnsdorff's first attempt goes astray here.
#[test]
fn every_form_of_the_search_begins_again_alike() {
    let start = Cell::new(0, 15);
    let new = || Knight::<3, 40>::starting_at(start).unwrap();
    let found = same_when_paused(new, 3, |knight| Vec::from_iter(knight.path().unwrap()));
    assert_eq!(same_when_paused(|| tours(3, 40, start), 3, |t| path(t)), found);

    let mut first_moves = 0;
    let guide = Guide::new().observe(|depth, event| {
        first_moves += u32::from(depth == 1 && matches!(event, Event::Try(..)));
    });
    let mut traced = tours(3, 40, start).guided(guide);
    assert_eq!(traced.run(100_000), Ok(Outcome::Solution));
    assert_eq!(path(&traced), found[0]);
    assert!(first_moves > 1);
}

#[test]
fn no_tour_is_known_at_once() {
    for (rows, cols, start) in [(7, 7, (0, 1)), (4, 7, (1, 0)), (4, 4, (0, 0)), (1, 2, (0, 0))] {
        assert!(tours(rows, cols, start).obstacle().is_some());
        assert_eq!(decide(tours(rows, cols, start), 1), None);
    }
    assert_eq!(decide(tours(1, 1, (0, 0)), 1), Some(vec![Cell::new(0, 0)]));
}

#[test]
fn bad_input_names_its_cause() {
    let refusal = |rows, cols, start: (u16, u16)| {
        Tours::new(rows, cols, start.into(), &mut [0; 15]).err().unwrap().to_string()
    };
    assert_eq!(refusal(5, 6, (2, 6)), "(2,6) is off the 5x6 board");
    assert_eq!(refusal(0, 8, (0, 0)), "the board is 0x8, but sides run from 1 to 65535");
    assert_eq!(refusal(4097, 4096, (0, 0)), "a search takes at most 16777216 squares");
    assert_eq!(refusal(8, 8, (0, 0)), "the workspace is too small");
    let off_board = Knight::<8, 8>::starting_at(Cell::new(8, 0)).err().unwrap();
    assert_eq!(off_board.kind(), ErrorKind::OutOfRange);
}

#[test]
fn pruning_and_seeds_keep_the_set_of_tours() {
    for start in [(0, 0), (0, 1), (1, 1)] {
        let sorted = |mut found: Vec<Vec<Cell>>| {
            found.sort();
            found
        };
        let plain = sorted(same_when_paused(|| textbook(3, 7, start), usize::MAX, |t| path(t)));
        let pruned = same_when_paused(|| tours(3, 7, start), usize::MAX, |t| path(t));
        let seeded = || tours(3, 7, start).guided(Guide::new().seed(9));
        assert_eq!(sorted(pruned), plain);
        assert_eq!(sorted(same_when_paused(seeded, usize::MAX, |t| path(t))), plain);
    }
}

#[test]
fn seeds_give_different_tours_quickly() {
    let mut found = HashSet::new();
    for seed in 1..=200 {
        let mut knight = Knight::<8, 8>::new().guided(Guide::new().seed(seed));
        assert_eq!(knight.run(1000), Ok(Outcome::Solution));
        let path = Vec::from_iter(knight.path().unwrap());
        is_tour(8, 8, Cell::new(0, 0), false, &path);
        found.insert(path);
    }
    assert!(found.len() >= 195);
}

/// One attempt in a random order would almost never get through a strip.
#[test]
fn heavy_a_seeded_search_restarts() {
    for seed in 1..=50 {
        let start = Cell::new(0, seed as u16 % 40);
        let mut search = tours(3, 40, start).guided(Guide::new().seed(seed));
        assert_eq!(search.run(200_000), Ok(Outcome::Solution));
        is_tour(3, 40, start, false, &path(&search));
    }
    let mut restarted = 0;
    for seed in 1..=6 {
        let mut first_moves = 0;
        let guide = Guide::new().seed(seed).observe(|depth, event| {
            first_moves += u32::from(depth == 1 && matches!(event, Event::Try(..)));
        });
        let count = tours(3, 14, (0, 6)).guided(guide).count(u64::MAX);
        assert_eq!(count, tours(3, 14, (0, 6)).count(u64::MAX));
        // That square has four jumps.
        restarted += u32::from(first_moves > 4);
    }
    assert!(restarted > 0);
}

#[test]
fn a_trace_replays_to_the_tour() {
    let (mut replayed, mut undone) = (vec![Cell::new(0, 0)], 0);
    let guide = Guide::new().observe(|_, event| match event {
        Event::Try(_, label) => replayed.push(label.cell),
        Event::Undo(_, label) => {
            assert_eq!(replayed.pop(), Some(label.cell));
            undone += 1;
        }
        Event::DeadEnd | Event::Solution => {}
    });
    let mut search = textbook(4, 5, (0, 0)).guided(guide);
    assert_eq!(search.next_solution(), Ok(true));
    assert_eq!(path(&search), replayed);
    assert!(undone > 0);
}

#[test]
fn chess_notation() {
    for (name, row, col) in [("a1", 7, 0), ("h8", 0, 7), (" E4 ", 4, 4)] {
        assert_eq!(notation::parse(name, 8, 8), Ok(Cell::new(row, col)));
    }
    for line in [0, 25, 26, 701, 702, 18_277, 18_278, 65_534] {
        let cell = Cell::new(65_534 - line, line);
        let name = notation::name(cell, 65_535, 65_535).unwrap();
        assert_eq!(notation::parse(name.as_str(), 65_535, 65_535), Ok(cell));
    }
    let kind = |name| notation::parse(name, 8, 8).unwrap_err().kind();
    assert_eq!(["", "e", "4", "4e", "e4x", "é4"].map(kind), [ErrorKind::Malformed; 6]);
    assert_eq!(["i1", "a0", "a9", "a4294967297"].map(kind), [ErrorKind::OutOfRange; 4]);
}
