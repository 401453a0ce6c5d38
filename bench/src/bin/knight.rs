//! Knight's tours: one tour against Parberry's Tourney, counting, the questions of a game, and
//! random puzzles.

use std::hint::black_box;
use tryback::ffi::{knight::tour::tryback_knight_tour, status::TRYBACK_SOLUTION};
use tryback::knight::{Count, Finish, Puzzle, Tour, Tours};
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{Cell, Random, prelude::*};
use tryback_bench::{Peer, race, ratio, time, wanted};

fn main() {
    if wanted("tour") {
        tours();
    }
    if wanted("count") {
        counts();
    }
    if wanted("game") {
        games();
    }
    if wanted("puzzles") {
        // Another sample: SEED=7 cargo run ...
        puzzles(std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number")));
    }
}

/// Both sides leave a whole closed tour in memory. Ours is from a random start.
fn tours() {
    let peer = Peer::named("TOURNEY");
    for (side, tours) in [(100, 1000), (1000, 10)] {
        let (squares, mut random) = (side * side, Random::new(1));
        let mut line = || random.below(side) as u16;
        let starts = Vec::from_iter((0..tours).map(|_| Cell::new(line(), line())));
        let from_rust = |&start: &Cell| {
            let mut tour = Tour::closed(side, side, start).unwrap();
            let mut path = Vec::<Cell>::with_capacity(squares as usize);
            while tour.next_solution().unwrap() {
                path.extend(tour.chunk());
            }
            assert_eq!(black_box(path).len(), squares as usize);
        };
        let from_c = |start: &Cell| {
            let (row, col) = (start.row.into(), start.col.into());
            let mut path = vec![Cell::default(); squares as usize];
            // SAFETY: the path has the length given.
            let status = unsafe {
                tryback_knight_tour(side, side, row, col, 1, 0, path.as_mut_ptr(), path.len())
            };
            assert_eq!(status, TRYBACK_SOLUTION);
        };
        let job = [side.to_string(), tours.to_string()];
        let [theirs, rust, c] = race(
            5,
            [
                &mut || peer.time(&[&job[0], &job[1]], squares.into()),
                &mut || time(|| starts.iter().for_each(from_rust)),
                &mut || time(|| starts.iter().for_each(from_c)),
            ],
        )
        .map(|seconds| seconds * 1e9 / f64::from(squares * tours));
        let (by_rust, by_c) = (ratio(theirs, rust), ratio(theirs, c));
        println!(
            "{side}×{side}, ns a square: Tourney {theirs:.1}, Rust {rust:.2} ({by_rust}), C {c:.2} ({by_c})"
        );
    }
}

fn counts() {
    let (open, closed) = (Finish::Anywhere, Finish::Closed);
    for (rows, cols, finish, tours) in
        [(6, 6, open, 6_637_920), (6, 6, closed, 9862), (6, 7, closed, 1_067_638)]
    {
        let puzzle = Puzzle { finish, ..Puzzle::new(rows, cols) };
        let count = || Count::new(&puzzle).unwrap().count(u64::MAX);
        let [seconds] = race(3, [&mut || time(|| assert_eq!(count(), Ok(tours)))]);
        println!("{rows}×{cols}, {finish:?}: {tours} tours in {seconds:.3} s");
    }
}

/// A player moves at random on 8×8, and asks after each move whether the tour can be finished. If
/// not, the move is taken back.
fn games() {
    let (mut random, mut space, mut times) =
        (Random::new(1), [0; Tours::puzzle_words(8, 8)], Vec::new());
    let mut squares = Vec::from_iter((0..64).map(|i| Cell::new(i / 8, i % 8)));
    for finish in [Finish::Anywhere, Finish::Closed].repeat(500) {
        let mut played = vec![squares[0]];
        while played.len() < 64 {
            random.shuffle(&mut squares);
            let head = played[played.len() - 1];
            let is_move = |to: &Cell| is_jump(head, *to);
            let mut moves =
                squares.iter().copied().filter(|to| is_move(to) && !played.contains(to));
            let next = moves.find(|&to| {
                let played = [&played[..], &[to]].concat();
                let (puzzle, mut can) =
                    (Puzzle { played: &played, finish, ..Puzzle::new(8, 8) }, false);
                let mut ask = || {
                    can = Tours::from_puzzle(&puzzle, &mut space).unwrap().next_solution().unwrap()
                };
                times.extend(race(2, [&mut || time(&mut ask)]));
                can
            });
            played.push(next.expect("a game that can be finished has a good move"));
        }
    }
    times.sort_by(f64::total_cmp);
    let [median, rare, worst] =
        [500, 999, 1000].map(|rank| times[(times.len() - 1) * rank / 1000] * 1e6);
    println!(
        "{} questions, µs: median {median:.0}, 99.9th percentile {rare:.0}, worst {worst:.0}",
        times.len()
    );
}

/// One tour, or the answer that there is none, for each of 1,000 puzzles, with and without a seed.
fn puzzles(sample: u64) {
    let (mut random, mut times, mut solvable) = (Random::new(sample), Vec::new(), 0);
    while times.len() < 2000 {
        // Half the boards are strips 3 to 5 wide, which are the hardest.
        let widths = [3, 38][random.below(2) as usize];
        let mut sides = [3 + random.below(widths), 3 + random.below(38)];
        random.shuffle(&mut sides);
        let [rows, cols] = sides;
        let mut squares = Vec::from_iter(
            (0..rows * cols).map(|i| Cell::new((i / cols) as u16, (i % cols) as u16)),
        );
        random.shuffle(&mut squares);
        let (blocked, free) = squares.split_at(random.below(5) as usize);
        let finish = [Finish::Anywhere, Finish::Closed][random.below(2) as usize];
        let puzzle =
            Puzzle { rows, cols, blocked, played: &free[..random.below(2) as usize], finish };
        // Counting colours would settle the others at once.
        let surplus: i32 =
            free.iter().map(|cell| 1 - 2 * i32::from((cell.row + cell.col) % 2)).sum();
        if surplus.abs() > i32::from(finish == Finish::Anywhere) {
            continue;
        }
        let [unseeded, seeded] = [0, random.bits()].map(|seed| {
            let mut path = None;
            times.push(race(2, [&mut || time(|| path = one_tour(&puzzle, seed))])[0]);
            path.inspect(|path| check(&puzzle, free, path)).is_some()
        });
        assert_eq!(unseeded, seeded, "{puzzle:?}");
        solvable += u32::from(seeded);
    }
    times.sort_by(f64::total_cmp);
    let [median, rare, worst] = [999, 1979, 1999].map(|rank| times[rank] * 1e3);
    println!(
        "1000 puzzles, {solvable} with a tour, ms: median {median:.3}, 99th percentile {rare:.1}, worst {worst:.1}"
    );
}

fn one_tour(puzzle: &Puzzle, seed: u64) -> Option<Vec<Cell>> {
    let options = Options { seed, ..Options::default() };
    let mut space = vec![0; solver::words(puzzle, Wanted::One, &options).unwrap()];
    let mut solver = Solver::new(puzzle, Wanted::One, &options, &mut space).unwrap();
    solver.next_solution().unwrap();
    let mut path = vec![Cell::default(); solver.read_solution(0, &mut [])?];
    solver.read_solution(0, &mut path);
    Some(path)
}

fn check(puzzle: &Puzzle, free: &[Cell], path: &[Cell]) {
    let mut sorted = [free.to_vec(), path.to_vec()];
    sorted.iter_mut().for_each(|cells| cells.sort());
    assert!(sorted[0] == sorted[1] && path.starts_with(puzzle.played), "{puzzle:?}");
    assert!(path.windows(2).all(|pair| is_jump(pair[0], pair[1])), "{puzzle:?}");
    assert!(
        puzzle.finish != Finish::Closed || is_jump(path[0], path[path.len() - 1]),
        "{puzzle:?}"
    );
}

fn is_jump(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) * a.col.abs_diff(b.col) == 2
}
