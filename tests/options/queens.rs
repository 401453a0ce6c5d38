use crate::cross::{Oracle, cross};
use tryback::{Cell, queens::Puzzle, solver::Wanted};

/// Every solution that extends `columns`, by plain recursion.
fn extend(n: u32, columns: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    let row = columns.len() as u32;
    if row == n {
        return found.push(columns.clone());
    }
    for col in 0..n {
        if (0..).zip(&*columns).all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            columns.push(col);
            extend(n, columns, found);
            columns.pop();
        }
    }
}

/// The least of a solution's rotations and reflections.
fn least_image(columns: &[u32]) -> Vec<u32> {
    let n = columns.len() as u32;
    let (mut image, mut least) = (columns.to_vec(), columns.to_vec());
    for turn in 0..8 {
        let row_of = |col| image.iter().position(|&c| c == col).unwrap() as u32;
        image = match turn % 2 {
            0 => (0..n).map(row_of).collect(),
            _ => image.iter().map(|col| n - 1 - col).collect(),
        };
        least = least.min(image.clone());
    }
    least
}

struct Solutions {
    unique: bool,
    sorted: Vec<Vec<u32>>,
}

impl Oracle<u32> for Solutions {
    fn costs(&self) -> Vec<i64> {
        vec![0; self.sorted.len()]
    }

    fn check(&self, solution: &mut [u32], _: Wanted) -> i64 {
        if self.unique {
            solution.copy_from_slice(&least_image(solution));
        }
        assert!(self.sorted.binary_search(&solution.to_vec()).is_ok());
        0
    }
}

#[test]
fn heavy_boards() {
    let givens = [Cell::new(1, 2), Cell::new(4, 0)];
    let plain = [1, 3, 6, 8, 10].map(Puzzle::new);
    let unique = [5, 9].map(|n| Puzzle { unique: true, ..Puzzle::new(n) });
    let given =
        [(6, 2), (9, 1), (10, 2)].map(|(n, k)| Puzzle { givens: &givens[..k], ..Puzzle::new(n) });
    for (round, puzzle) in (0..).zip([&plain[..], &unique, &given].concat()) {
        let mut sorted = Vec::new();
        extend(puzzle.n, &mut Vec::new(), &mut sorted);
        let holds = |columns: &[u32], at: &Cell| columns[usize::from(at.row)] == at.col.into();
        sorted.retain(|columns| puzzle.givens.iter().all(|given| holds(columns, given)));
        sorted.retain(|columns| !puzzle.unique || least_image(columns) == *columns);
        cross(&puzzle, &Solutions { unique: puzzle.unique, sorted }, round);
    }
}
