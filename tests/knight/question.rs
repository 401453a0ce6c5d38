//! A puzzle as a question: every method gives the same answer, under every option.

use crate::check::{all_tours, any_cell, finishes, stream};
use crate::common::{same_when_paused, workspace};
use tryback::knight::{Count, Finish, Puzzle, Tour, Tours};
use tryback::solver::{self, Method, Options, Solver, Wanted};
use tryback::{Cell, ErrorKind, Random, Shard, prelude::*};

pub fn solver<'a>(
    puzzle: &Puzzle<'a>,
    wanted: Wanted,
    options: &Options,
) -> Solver<impl Method<Item = Cell> + use<'a>> {
    let space = workspace(solver::words(puzzle, wanted, options).unwrap());
    Solver::new(puzzle, wanted, options, space).unwrap()
}

pub fn read(solver: &mut Solver<impl Method<Item = Cell>>) -> Vec<Cell> {
    let mut path = vec![Cell::default(); solver.read_solution(0, &mut []).unwrap()];
    solver.read_solution(0, &mut path);
    path
}

fn agree_with_brute_force(puzzles: u32) {
    let (mut random, mut solvable) = (Random::new(5), 0);
    for _ in 0..puzzles {
        let sizes = [(1, 1), (2, 3), (3, 3), (3, 4), (4, 4), (3, 6), (5, 4)];
        let (rows, cols) = sizes[random.below(7) as usize];
        let mut cells = Vec::from_iter(crate::check::cells(rows, cols));
        random.shuffle(&mut cells);
        let (free, blocked) =
            cells.split_at(cells.len().saturating_sub(random.below(4) as usize).max(1));
        let finish = match (random.below(4), any_cell(&mut random, rows, cols)) {
            (0, end) if !blocked.contains(&end) => Finish::At(end),
            (1, _) => Finish::Closed,
            _ => Finish::Anywhere,
        };
        let played = &free[..random.below(2) as usize];
        let puzzle = Puzzle { rows, cols, played, blocked, finish };
        let ways = all_tours(&puzzle);
        solvable += u32::from(ways > 0);
        for (seed, shards, textbook) in [(0, 1, false), (7, 1, false), (0, 3, false), (7, 2, true)]
        {
            let (mut listed, mut counted, mut any) = (Vec::new(), 0, false);
            for shard in (0..shards).map(|index| Shard::new(index, shards).unwrap()) {
                let options = Options { seed, shard, textbook, ..Options::default() };
                let list = |wanted| {
                    same_when_paused(|| solver(&puzzle, wanted, &options), usize::MAX, read)
                };
                listed.extend(list(Wanted::All));
                any |= list(Wanted::One).pop().inspect(|path| finishes(&puzzle, path)).is_some();
                counted += solver(&puzzle, Wanted::Count, &options).count(u64::MAX).unwrap();
            }
            listed.iter().for_each(|path| finishes(&puzzle, path));
            let total = listed.len() as u64;
            listed.sort();
            listed.dedup();
            let answers = (total, listed.len() as u64, counted, any);
            assert_eq!(answers, (ways, ways, ways, ways > 0), "{puzzle:?} {seed} {shards}");
        }
    }
    assert!(solvable > puzzles / 10);
}

#[test]
fn every_option_agrees_with_brute_force() {
    agree_with_brute_force(20);
}

#[test]
fn heavy_every_option_agrees_with_brute_force() {
    agree_with_brute_force(200);
}

#[test]
fn with_no_start_every_square_is_tried() {
    let options = Options::default();
    assert_eq!(solver(&Puzzle::new(3, 4), Wanted::All, &options).count(u64::MAX), Ok(16));
    assert_eq!(solver(&Puzzle::new(3, 22), Wanted::Count, &options).count(1), Ok(1));
    let to_h1 = Puzzle { finish: Finish::At(Cell::new(7, 7)), ..Puzzle::new(8, 8) };
    let mut solver = solver(&to_h1, Wanted::One, &options);
    assert_eq!(solver.next_solution(), Ok(true));
    finishes(&to_h1, &read(&mut solver));
}

#[test]
fn no_tour_comes_with_its_reason() {
    let reason = |puzzle: &Puzzle, wanted| {
        let mut solver = solver(puzzle, wanted, &Options::default());
        assert_eq!(solver.next_solution(), Ok(false));
        solver.reason().unwrap().to_string()
    };
    let [a, b, c, d] = [(0, 0), (1, 1), (1, 2), (2, 1)].map(Cell::from);
    for wanted in [Wanted::One, Wanted::All] {
        assert!(reason(&Puzzle::new(2, 9), wanted).contains("a side is 1 or 2"));
        let board = Puzzle::new(8, 8);
        assert!(reason(&Puzzle { blocked: &[a, b], ..board }, wanted).contains("alternate"));
        assert!(reason(&Puzzle { blocked: &[b, c, d], ..board }, wanted).contains("reached"));
    }
}

#[test]
fn a_tiled_tour_reads_the_same_in_any_pieces() {
    let (start, mut random) = (Cell::new(12, 7), Random::new(6));
    let puzzle = Puzzle { played: &[start], finish: Finish::Closed, ..Puzzle::new(40, 51) };
    let whole = stream(Tour::closed(40, 51, start).unwrap());
    let mut solver = solver(&puzzle, Wanted::One, &Options::default());
    assert_eq!(solver.read_solution(0, &mut []), None);
    assert_eq!(solver.next_solution(), Ok(true));
    let stats = solver.stats();
    for _ in 0..200 {
        let first = random.below(2100) as usize;
        let mut piece = vec![Cell::default(); random.below(600) as usize];
        assert_eq!(solver.read_solution(first, &mut piece), Some(whole.len()));
        assert!(piece.iter().zip(whole.iter().skip(first)).all(|(a, b)| a == b));
    }
    assert_eq!((read(&mut solver), solver.stats()), (whole, stats));
    assert_eq!(solver.next_solution(), Ok(false));
    assert_eq!(
        solver::words(&Puzzle::new(65_535, 65_535), Wanted::One, &Options::default()),
        Ok(0)
    );
}

#[test]
fn a_late_setter_fails_the_search() {
    let mut count = Count::new(&Puzzle::new(5, 5)).unwrap();
    count.run(1).unwrap();
    count.set_shard(Shard::new(0, 2).unwrap());
    assert_eq!(count.run(1), Err(ErrorKind::OutOfOrder));

    let mut tours = Tours::new(5, 5, Cell::new(0, 0), workspace(Tours::words(5, 5))).unwrap();
    tours.run(1).unwrap();
    tours.set_textbook(true);
    assert_eq!(tours.run(1), Err(ErrorKind::OutOfOrder));
}
