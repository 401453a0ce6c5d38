#[path = "../sudoku/oracle.rs"]
#[allow(dead_code, reason = "it is shared with the tests of Sudoku")]
mod oracle;

use crate::cross::{Oracle, cross};
use tryback::sudoku::{Puzzle, Shape, parse};
use tryback::{Random, solver::Wanted};

/// Puzzles that need many guesses.
const HARD: [&str; 3] = [
    "..96.........5....8.47.9.3..48...3..2...6.....5....61...2.84.6......5..34..3..9.2",
    "9...4.......195.6......7...71.4....2..8......6...7......5..43..4.9.2...5.7....21.",
    ".9........6.872..1.....5.86....47..5.....9......5...9..24......5.63.4.....1...76.",
];
const MOST_SOLUTIONS: u64 = 400;

impl Oracle<u8> for Puzzle<'_> {
    fn costs(&self) -> Vec<i64> {
        vec![0; oracle::count(self.shape, self.grid, u64::MAX).unwrap() as usize]
    }

    fn check(&self, solution: &mut [u8], _: Wanted) -> i64 {
        assert!(oracle::solves(self.shape, self.grid, solution));
        0
    }

    fn suits_textbook(&self) -> bool {
        self.shape != Shape::CLASSIC || self.grid.iter().filter(|&&clue| clue != 0).count() > 28
    }
}

/// Removes random clues while the puzzle has at most `most` solutions.
fn loosen(shape: Shape, grid: &mut [u8], removals: usize, most: u64, random: &mut Random) {
    let mut clues = Vec::from_iter((0..grid.len()).filter(|&cell| grid[cell] != 0));
    random.shuffle(&mut clues);
    for cell in clues.into_iter().take(removals) {
        let clue = std::mem::take(&mut grid[cell]);
        if oracle::count(shape, grid, most + 1) > Some(most) {
            grid[cell] = clue;
        }
    }
}

#[test]
fn heavy_hard_nine_by_nine() {
    let (shape, mut random) = (Shape::CLASSIC, Random::new(1));
    for round in 0..24 {
        let mut grid = parse::<81>(HARD[round % HARD.len()]).unwrap();
        loosen(shape, &mut grid, round / 6, MOST_SOLUTIONS, &mut random);
        let puzzle = Puzzle { shape, grid: &grid };
        cross(&puzzle, &puzzle, round as u64);
    }
}

#[test]
fn heavy_every_size() {
    let mut random = Random::new(2);
    for (round, (rows, cols)) in
        [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4), (4, 4)].into_iter().enumerate()
    {
        let (shape, side) = (Shape::new(rows as u32, cols as u32).unwrap(), rows * cols);
        let pattern = |cell| (cell / side % rows * cols + cell / side / rows + cell) % side + 1;
        let mut grid = Vec::from_iter((0..side * side).map(|cell| pattern(cell) as u8));
        // The textbook's order limits how many cells of a large grid may be blank.
        loosen(shape, &mut grid, (side * side).min(16 + 4 * side), 60, &mut random);
        let puzzle = Puzzle { shape, grid: &grid };
        cross(&puzzle, &puzzle, round as u64);
    }
}
