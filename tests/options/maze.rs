#[path = "../maze/oracle.rs"]
#[allow(dead_code, reason = "it is shared with the tests of mazes")]
mod oracle;

use crate::cross::{Oracle, Setting, cross};
use oracle::Case;
use tryback::maze::{Moves, Puzzle};
use tryback::solver::{Options, Wanted};
use tryback::{Cell, Random};

struct Known<'a> {
    case: &'a Case,
    any: bool,
}

impl Oracle<Cell> for Known<'_> {
    fn costs(&self) -> Vec<i64> {
        vec![0; self.case.simple_paths().len()]
    }

    fn check(&self, path: &mut [Cell], wanted: Wanted) -> i64 {
        self.case.check(path);
        if wanted == Wanted::One && !self.any {
            assert_eq!(Some(path.len() - 1), self.case.fewest_moves());
        }
        0
    }

    fn refuses(&self, wanted: Wanted, setting: &Setting) -> bool {
        let Options { seed, trace, textbook, .. } = setting.options;
        let backtracks = seed != 0 || setting.shards > 1 || trace || textbook;
        wanted == Wanted::One && !self.any && backtracks
    }
}

#[test]
fn heavy_paths() {
    let mut random = Random::new(1);
    let cases = std::iter::repeat_with(|| Case::random(&mut random, 6));
    let is_small = |case: &Case| (12..=25).contains(&case.cells.len());
    let cases = cases.filter(|case| is_small(case) && case.simple_paths().len() < 1000);
    for (round, case) in (0..60).zip(cases) {
        let any = round % 2 == 1;
        let puzzle = Puzzle { grid: case.grid(), query: case.query(), moves: Moves::Four, any };
        cross(&puzzle, &Known { case: &case, any }, round);
    }
}
