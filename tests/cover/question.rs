//! Exact cover through `Solver`, as every interface uses it.

use crate::{common, problems::Owned, sorted};
use tryback::cover::{AnyMethod, Spec};
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{Random, Shard, prelude::*};

pub fn start<'a>(spec: &Spec<'a>, wanted: Wanted, options: &Options) -> Solver<AnyMethod<'a>> {
    let space = common::workspace(solver::words(spec, wanted, options).unwrap());
    Solver::new(spec, wanted, options, space).unwrap()
}

pub fn read(solver: &mut Solver<AnyMethod>) -> Vec<u32> {
    let mut options = vec![0; solver.read_solution(0, &mut []).unwrap()];
    solver.read_solution(0, &mut options);
    sorted(options)
}

fn list(spec: &Spec, wanted: Wanted, options: &Options) -> Vec<Vec<u32>> {
    common::collect(&mut start(spec, wanted, options), usize::MAX, || u32::MAX, read).0
}

/// Each shard has a bound of its own, and must still divide the moves as the others do.
#[test]
fn a_bound_keeps_just_the_cheaper_solutions_of_each_shard() {
    let mut random = Random::new(6);
    for round in 0..30 {
        let mut problem = Owned::planted(&mut random, 12, 44, round % 3);
        problem.counts = (0..12).map(|item| [1, 1 + u32::from(item < round % 5)]).collect();
        problem.costs = problem.ends.iter().map(|_| random.below(50)).collect();
        for index in 0..3 {
            let shard = Shard::new(index, 3).unwrap();
            let options = Options { shard, seed: (round % 2).into(), ..Options::default() };
            let mut expected = list(&problem.spec(), Wanted::All, &options);
            let bound = 40 + random.below(100);
            expected.retain(|solution| problem.cost(solution) < bound.into());
            let options = Options { bound: Some(bound.into()), ..options };
            let count = start(&problem.spec(), Wanted::Count, &options).count(u64::MAX);
            assert_eq!(count, Ok(expected.len() as u64));
            let cheapest = list(&problem.spec(), Wanted::One, &options).pop();
            let costs = expected.iter().map(|solution| problem.cost(solution));
            assert_eq!(cheapest.map(|solution| problem.cost(&solution)), costs.min());
            assert_eq!(sorted(list(&problem.spec(), Wanted::All, &options)), sorted(expected));
        }
    }
}

#[test]
fn simple_reasons_are_reported() {
    let two = Spec { primary: 2, items: &[0, 0, 1], ends: &[1, 3], ..Spec::default() };
    let mut rota = Owned::rota(&mut Random::new(1), 2, 5);
    rota.counts = [vec![[1; 2]; 42], vec![[0, 4]; 10]].concat();
    for (spec, reason) in [
        (Spec { primary: 3, ..two }, "item 2 is in no option"),
        (
            Spec { counts: &[[3, 3], [1, 1]], ..two },
            "item 0 must be used 3 times, but is in only 2 of the options",
        ),
        (rota.spec(), "the counts do not balance: some items need more uses than the others allow"),
    ] {
        let mut solver = start(&spec, Wanted::One, &Options::default());
        assert_eq!(solver.next_solution(), Ok(false));
        assert_eq!(solver.reason().unwrap().to_string(), reason);
    }
}
