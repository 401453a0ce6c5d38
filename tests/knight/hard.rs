//! Puzzles on which Warnsdorff's search stalls, and the search by edges that takes them over.

use crate::check::{all_tours, finishes};
use crate::common::{same_when_paused, workspace};
use crate::puzzles::Game;
use crate::question::{read, solver};
use std::collections::HashSet;
use tryback::knight::{Count, EdgeSearch, Finish, Puzzle};
use tryback::solver::{Options, Wanted};
use tryback::{Cell, Outcome, Random, Shard, prelude::*};

fn edge_search(puzzle: &Puzzle, seed: u64) -> EdgeSearch<'static> {
    EdgeSearch::new(puzzle, seed, workspace(EdgeSearch::words(puzzle.rows, puzzle.cols))).unwrap()
}

/// Whether there is a tour, which must be known within `steps` steps.
#[track_caller]
fn has_tour(puzzle: &Puzzle, wanted: Wanted, options: &Options, steps: u32) -> bool {
    let mut solver = solver(puzzle, wanted, options);
    let outcome = solver.run(steps).unwrap();
    assert_ne!(outcome, Outcome::Paused, "no answer in {steps} steps: {puzzle:?}");
    if outcome == Outcome::Solution {
        finishes(puzzle, &read(&mut solver));
    }
    outcome == Outcome::Solution
}

/// Three puzzles on which Warnsdorff's search has stalled, and whether each has a tour. CP-SAT agrees
/// that the second has none.
fn each_stall(check: impl Fn(&Puzzle, bool)) {
    let finish = Finish::Closed;
    // The outer lines have one square more than the inner, so every jump must go between the two.
    // Such jumps reach only half the board.
    check(&Puzzle { blocked: &[Cell::new(1, 5)], ..Puzzle::new(4, 14) }, false);
    let (played, blocked) =
        (&[Cell::new(0, 20)], &[(1, 10), (0, 12), (1, 0), (1, 33)].map(Cell::from));
    check(&Puzzle { rows: 3, cols: 40, played, blocked, finish }, false);
    let (played, blocked) = (&[Cell::new(13, 5)], &[(13, 8), (20, 0)].map(Cell::from));
    check(&Puzzle { rows: 30, cols: 30, played, blocked, finish }, true);
}

#[test]
fn heavy_known_stalls_take_few_steps() {
    each_stall(|puzzle, expected| {
        for seed in 0..=5 {
            let options = Options { seed, ..Options::default() };
            assert_eq!(has_tour(puzzle, Wanted::One, &options, 8000), expected);
        }
        let options = Options { seed: 5, ..Options::default() };
        assert_eq!(has_tour(puzzle, Wanted::All, &options, 200_000), expected);
        let outcome = solver(puzzle, Wanted::Count, &options).run_counting(200_000, 2);
        assert_eq!(outcome, Ok(if expected { Outcome::Solution } else { Outcome::Exhausted }));
    });
}

#[test]
fn heavy_pausing_does_not_move_the_change_of_method() {
    each_stall(|puzzle, has_tour| {
        let list = |wanted, shard| {
            let options = Options { shard, ..Options::default() };
            same_when_paused(|| solver(puzzle, wanted, &options), 3, read)
        };
        assert_eq!(list(Wanted::One, Shard::WHOLE).len(), usize::from(has_tour));
        if !has_tour {
            assert!(list(Wanted::One, Shard::new(1, 2).unwrap()).is_empty());
        }
    });
}

/// Where the search by edges has a turn, it hands back to the method that all the shards use.
#[test]
fn heavy_shards_keep_their_method() {
    let (mut random, mut handed_back) = (Random::new(9), 0);
    for _ in 0..40 {
        let game = Game::new(&mut random, (4, 10), 2, 0);
        let puzzle = Puzzle { played: &[], ..game.puzzle() };
        let options = Options { shard: Shard::new(1, 3).unwrap(), ..Options::default() };
        let [one, traced] = [false, true].map(|trace| {
            let mut solver = solver(&puzzle, Wanted::One, &Options { trace, ..options });
            let is_found = solver.run(30_000) == Ok(Outcome::Solution);
            is_found.then(|| (read(&mut solver), solver.stats().steps))
        });
        if let (Some((tour, steps)), Some((expected, steps_alone))) = (one, traced) {
            assert_eq!(tour, expected);
            handed_back += u32::from(steps > steps_alone);
        }
    }
    assert!(handed_back > 0);
}

/// Lists the tours of random puzzles by edges, and compares their number with an oracle's.
fn lists_every_tour(sizes: &[(u32, u32)], puzzles: u64, oracle: impl Fn(&Puzzle) -> u64) {
    let (mut random, mut solvable) = (Random::new(7), 0);
    for seed in 0..puzzles {
        let size = sizes[random.below(sizes.len() as u32) as usize];
        let (holes, moves) = (random.below(5), random.below(4).pow(2) / 2);
        let game = Game::new(&mut random, size, holes, moves);
        let played = if random.below(3) == 0 { &[] } else { game.puzzle().played };
        let puzzle = Puzzle { played, ..game.puzzle() };
        let (ways, mut search, mut found) =
            (oracle(&puzzle), edge_search(&puzzle, seed), HashSet::new());
        while ways < 1000 && search.next_solution().unwrap() {
            let path = Vec::from_iter(search.path().unwrap());
            finishes(&puzzle, &path);
            assert!(found.insert(path), "{puzzle:?}");
        }
        assert!(ways >= 1000 || found.len() as u64 == ways, "{puzzle:?}");
        solvable += u64::from(!found.is_empty());
    }
    assert!(solvable > puzzles / 20);
}

const SMALL: [(u32, u32); 8] = [(1, 1), (2, 3), (3, 3), (3, 4), (4, 4), (3, 6), (3, 7), (5, 4)];

#[test]
fn the_search_by_edges_agrees_with_brute_force() {
    lists_every_tour(&SMALL, 60, all_tours);
}

#[test]
fn heavy_the_search_by_edges_agrees_with_brute_force() {
    lists_every_tour(&SMALL, 3000, all_tours);
}

/// These are too large for brute force, and hard enough for restarts and the tests that follow them.
#[test]
fn heavy_the_search_by_edges_agrees_with_the_count() {
    let count = |puzzle: &Puzzle| Count::new(puzzle).unwrap().count(1000).unwrap();
    lists_every_tour(&[(3, 10), (3, 13), (4, 7), (4, 9), (5, 5), (5, 6), (6, 6)], 1500, count);
}

#[test]
fn heavy_random_puzzles_take_few_steps() {
    let (mut random, mut solvable) = (Random::new(8), 0);
    for short in [3, 4, 5, 6, 3, 4, 11, 23].repeat(50) {
        let (size, holes) = ((short, 3 + random.below(38)), random.below(5));
        let game = Game::new(&mut random, size, holes, 0);
        let played = &game.puzzle().played[..random.below(2) as usize];
        let options = Options { seed: random.below(2).into(), ..Options::default() };
        let puzzle = Puzzle { played, ..game.puzzle() };
        solvable += u32::from(has_tour(&puzzle, Wanted::One, &options, 10_000));
    }
    assert!(solvable > 100);
}
