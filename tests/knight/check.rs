//! What a tour is, and the plainest way to find them all.

use tryback::knight::{Finish, Puzzle, Tour, Tours};
use tryback::{Cell, Outcome, Random, Search};

pub fn cells(rows: u32, cols: u32) -> impl Iterator<Item = Cell> {
    (0..rows as u16).flat_map(move |row| (0..cols as u16).map(move |col| Cell::new(row, col)))
}

pub fn any_cell(random: &mut Random, rows: u32, cols: u32) -> Cell {
    Cell::new(random.below(rows) as u16, random.below(cols) as u16)
}

pub fn is_jump(a: Cell, b: Cell) -> bool {
    matches!((a.row.abs_diff(b.row), a.col.abs_diff(b.col)), (1, 2) | (2, 1))
}

/// Checks a tour move by move.
#[track_caller]
pub fn finishes(puzzle: &Puzzle, path: &[Cell]) {
    let mut seen = vec![false; (puzzle.rows * puzzle.cols) as usize];
    let mut visit = |cell: &Cell| {
        assert!(u32::from(cell.col) < puzzle.cols, "{puzzle:?}");
        std::mem::replace(
            &mut seen[(u32::from(cell.row) * puzzle.cols + u32::from(cell.col)) as usize],
            true,
        )
    };
    puzzle.blocked.iter().for_each(|cell| _ = visit(cell));
    assert!(!path.iter().any(visit) && !seen.contains(&false), "each square once: {puzzle:?}");
    assert!(path.starts_with(puzzle.played), "{puzzle:?}");
    assert!(path.windows(2).all(|pair| is_jump(pair[0], pair[1])), "{puzzle:?}");
    assert!(ends_well(puzzle, path), "{puzzle:?}");
}

#[track_caller]
pub fn is_tour(rows: u32, cols: u32, start: Cell, closed: bool, path: &[Cell]) {
    let finish = if closed { Finish::Closed } else { Finish::Anywhere };
    finishes(&Puzzle { played: &[start], finish, ..Puzzle::new(rows, cols) }, path);
}

fn ends_well(puzzle: &Puzzle, path: &[Cell]) -> bool {
    let last = path[path.len() - 1];
    match puzzle.finish {
        Finish::Anywhere => true,
        Finish::At(end) => last == end,
        Finish::Closed => path.len() > 2 && is_jump(last, path[0]),
    }
}

/// The number of ways to finish a puzzle that has a start, by recursion with no pruning.
pub fn brute_force(puzzle: &Puzzle) -> u64 {
    fn extend(puzzle: &Puzzle, path: &mut Vec<Cell>, free: &mut Vec<Cell>) -> u64 {
        let mut ways = u64::from(free.is_empty() && ends_well(puzzle, path));
        for i in 0..free.len() {
            if is_jump(path[path.len() - 1], free[i]) {
                path.push(free.remove(i));
                ways += extend(puzzle, path, free);
                free.insert(i, path.pop().unwrap());
            }
        }
        ways
    }
    let taken = [puzzle.played, puzzle.blocked].concat();
    let mut free = cells(puzzle.rows, puzzle.cols).filter(|cell| !taken.contains(cell)).collect();
    let directions =
        if puzzle.finish == Finish::Closed && puzzle.played.len() == 1 { 2 } else { 1 };
    extend(puzzle, &mut puzzle.played.to_vec(), &mut free) / directions
}

/// The same for any puzzle. With no start, a cycle is counted from one square and a path from all.
pub fn all_tours(puzzle: &Puzzle) -> u64 {
    if !puzzle.played.is_empty() {
        return brute_force(puzzle);
    }
    let starts = cells(puzzle.rows, puzzle.cols).filter(|cell| !puzzle.blocked.contains(cell));
    let starts = starts.take(if puzzle.finish == Finish::Closed { 1 } else { usize::MAX });
    starts.map(|start| brute_force(&Puzzle { played: &[start], ..*puzzle })).sum()
}

pub fn path(tours: &Tours) -> Vec<Cell> {
    tours.path().unwrap().collect()
}

/// The first tour, or `None` if there is none, within so many steps.
#[track_caller]
pub fn decide(mut tours: Tours, steps: u32) -> Option<Vec<Cell>> {
    let outcome = tours.run(steps).unwrap();
    assert_ne!(outcome, Outcome::Paused, "no answer in {steps} steps");
    (outcome == Outcome::Solution).then(|| path(&tours))
}

/// All of a streamed tour, whose root block must be found quickly.
#[track_caller]
pub fn stream(mut tour: Tour) -> Vec<Cell> {
    let mut path = Vec::new();
    loop {
        match tour.run(50_000).unwrap() {
            Outcome::Solution => path.extend(tour.chunk()),
            Outcome::Paused => panic!("the root block is slow"),
            Outcome::Exhausted => return path,
        }
    }
}
