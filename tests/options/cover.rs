#[path = "../cover/problems.rs"]
#[allow(dead_code, reason = "it is shared with the tests of exact cover")]
mod problems;

use crate::cross::{Oracle, cross};
use problems::Owned;
use tryback::{Random, solver::Wanted};

/// A problem, with the cost of each of its solutions.
struct Known(Owned, Vec<i64>);

impl Known {
    fn cost(problem: &Owned, options: &[u32]) -> i64 {
        if problem.costs.is_empty() { 0 } else { problem.cost(options) as i64 }
    }
}

impl Oracle<u32> for Known {
    fn costs(&self) -> Vec<i64> {
        self.1.clone()
    }

    fn check(&self, options: &mut [u32], _: Wanted) -> i64 {
        assert!(self.0.accepts(options));
        options.sort_unstable();
        Self::cost(&self.0, options)
    }
}

#[test]
fn heavy_small_problems_with_colours_counts_and_costs() {
    let mut random = Random::new(1);
    for round in 0..40 {
        let problem = Owned::small(&mut random, round % 4 != 0);
        let costs = problem.brute_force().iter().map(|it| Known::cost(&problem, it)).collect();
        cross(&problem.spec(), &Known(problem.clone(), costs), round);
    }
}

/// Every solution of a problem whose items are each used at most once, by plain recursion.
fn extend(problem: &Owned, used: u128, chosen: &mut Vec<u32>, costs: &mut Vec<i64>) {
    let item = used.trailing_ones();
    if item >= problem.primary {
        return costs.push(Known::cost(problem, chosen));
    }
    let mut start = 0;
    for (option, &end) in (0..).zip(&problem.ends) {
        let items = &problem.items[std::mem::replace(&mut start, end as usize)..end as usize];
        let items = items.iter().fold(0, |set: u128, item| set | 1 << item);
        if items >> item & 1 == 1 && items & used == 0 {
            chosen.push(option);
            extend(problem, used | items, chosen, costs);
            chosen.pop();
        }
    }
}

#[test]
fn heavy_deep_problems_with_and_without_costs() {
    let mut random = Random::new(2);
    let problems = [Owned::langford(6), Owned::langford(7), Owned::queens(7), Owned::queens(8)];
    for (round, mut problem) in (0..).zip(problems.into_iter().flat_map(|it| [it.clone(), it])) {
        if round % 2 == 1 {
            problem.costs = problem.ends.iter().map(|_| random.below(50)).collect();
        }
        let mut costs = Vec::new();
        extend(&problem, 0, &mut Vec::new(), &mut costs);
        cross(&problem.spec(), &Known(problem.clone(), costs), round);
    }
}
