#[path = "../knight/check.rs"]
#[allow(dead_code, reason = "it is shared with the tests of the knight")]
mod check;

use crate::cross::{Oracle, cross};
use tryback::knight::{Finish, Puzzle};
use tryback::{Cell, solver::Wanted};

impl Oracle<Cell> for Puzzle<'_> {
    fn costs(&self) -> Vec<i64> {
        let from = |start| check::brute_force(&Puzzle { played: &[start], ..*self });
        let mut open = check::cells(self.rows, self.cols).filter(|it| !self.blocked.contains(it));
        let count = match (self.played, self.finish) {
            ([], Finish::Closed) => from(open.next().unwrap()),
            ([], _) => open.map(from).sum(),
            _ => check::brute_force(self),
        };
        vec![0; count as usize]
    }

    fn check(&self, path: &mut [Cell], _: Wanted) -> i64 {
        check::finishes(self, path);
        // A cycle is the same whichever way round it goes.
        if self.finish == Finish::Closed && self.played.len() <= 1 && path.get(1) > path.last() {
            path[1..].reverse();
        }
        0
    }

    fn suits_textbook(&self) -> bool {
        self.rows * self.cols < 25
    }
}

#[test]
fn heavy_tours() {
    let [corner, next, edge, centre] = [(0, 0), (1, 2), (0, 2), (2, 2)].map(Cell::from);
    let puzzles = [
        Puzzle::new(3, 4),
        Puzzle::new(4, 4),
        Puzzle { played: &[corner], ..Puzzle::new(3, 7) },
        Puzzle { played: &[corner], ..Puzzle::new(4, 5) },
        Puzzle { played: &[corner, next], ..Puzzle::new(5, 5) },
        Puzzle { played: &[edge], blocked: &[corner], finish: Finish::Closed, ..Puzzle::new(5, 5) },
        Puzzle { blocked: &[Cell::new(1, 1)], finish: Finish::Closed, ..Puzzle::new(3, 3) },
        Puzzle { finish: Finish::At(corner), ..Puzzle::new(3, 4) },
        Puzzle { played: &[centre], blocked: &[corner, Cell::new(0, 1)], ..Puzzle::new(5, 5) },
    ];
    for (round, puzzle) in (0..).zip(puzzles) {
        cross(&puzzle, &puzzle, round);
    }
}
