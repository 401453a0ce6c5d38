//! Backtracking and learning in turns, and conflicts.

use crate::question::{read, start};
use crate::{common, problems::Owned};
use tryback::cover::{AnyMethod, Conflict};
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{Backend, Outcome, Random, prelude::*};

/// Puts fourteen shifts for thirteen people in front of a problem, with one way out that
/// backtracking tries last. Only the learner can then answer, and the answer is the same.
fn behind_a_trap(problem: &Owned) -> Owned {
    const SHIFTS: u32 = 14;
    let (switch, people) = (0, 1 + SHIFTS + problem.primary + problem.secondary);
    let mut trap = Owned {
        primary: 1 + SHIFTS + problem.primary,
        secondary: problem.secondary + SHIFTS - 1,
        items: problem.items.iter().map(|item| 1 + SHIFTS + item).collect(),
        counts: [vec![[1, 1]; 1 + SHIFTS as usize], problem.counts.clone()].concat(),
        ..problem.clone()
    };
    trap.counts.resize(trap.primary as usize, [1, 1]);
    trap.add([switch]);
    trap.add(switch..=SHIFTS);
    (0..SHIFTS * (SHIFTS - 1)).for_each(|i| trap.add([1 + i % SHIFTS, people + i / SHIFTS]));
    trap.colours.resize(trap.items.len(), 0);
    trap.costs.resize(if problem.costs.is_empty() { 0 } else { trap.ends.len() }, 0);
    trap
}

/// The cost of the last solution, which is 0 without costs. Every solution is checked.
fn best(problem: &Owned, options: &Options) -> Option<u64> {
    let mut solver = start(&problem.spec(), Wanted::One, options);
    assert_eq!(matches!(solver.method(), AnyMethod::Turns(_)), !options.textbook);
    let check = |solver: &mut Solver<AnyMethod>| {
        let chosen = read(solver);
        let cost = (!problem.costs.is_empty()).then(|| problem.cost(&chosen));
        assert!(problem.accepts(&chosen), "{:?}", problem.spec());
        assert_eq!(solver.cost().map(i64::cast_unsigned), cost);
        assert!(solver.proven_bound() <= solver.cost());
        cost.unwrap_or(0)
    };
    let mut slices = std::iter::repeat_n(10_000, 200);
    let (costs, _) =
        common::collect(&mut solver, usize::MAX, || slices.next().expect("it stalls"), check);
    assert!(costs.is_sorted_by(|a, b| a > b));
    costs.last().copied()
}

#[test]
fn heavy_both_engines_agree_with_brute_force() {
    let (mut random, mut solvable) = (Random::new(7), 0);
    for round in 0..1200 {
        let mut problem = Owned::small(&mut random, round % 3 != 0);
        let has_costs = round % 3 == 1;
        problem.costs.retain(|_| has_costs);
        let cost = |chosen: &Vec<u32>| if has_costs { problem.cost(chosen) } else { 0 };
        let expected = problem.brute_force().iter().map(cost).min();
        solvable += u32::from(expected.is_some());
        let options = Options { seed: round % 2, ..Options::default() };
        assert_eq!(best(&problem, &options), expected, "{:?}", problem.spec());
        assert_eq!(best(&behind_a_trap(&problem), &options), expected, "{:?}", problem.spec());
    }
    assert!((400..1100).contains(&solvable), "{solvable}");
}

#[test]
fn heavy_both_engines_agree_on_coloured_problems() {
    let mut random = Random::new(8);
    for round in 0..300 {
        let mut problem = Owned::planted(&mut random, 12, 30 + round % 40, 1 + round % 4);
        // Give every option of some items a colour for one secondary item, as an automaton does.
        for (index, colour) in problem.colours.iter_mut().enumerate() {
            if problem.items[index] >= 12 && round % 2 == 0 {
                (problem.items[index], *colour) = (12, 1 + random.below(2));
            }
        }
        problem.costs = problem.ends.iter().map(|_| random.below(1 << (round % 32))).collect();
        let expected = best(&problem, &Options { textbook: true, ..Options::default() });
        assert_eq!(best(&behind_a_trap(&problem), &Options::default()), expected, "round {round}");
    }
}

#[test]
fn heavy_turns_are_the_same_for_every_back_end_and_budget() {
    let mut random = Random::new(9);
    for round in 0..12 {
        let problem = match round % 4 {
            0 => Owned::langford([15, 16, 19][round / 4]),
            1 => Owned::queens(30 + 3 * round as u32),
            2 => Owned::planted(&mut random, 36, 500, 2),
            _ => Owned::rota(&mut random, 2, 5),
        };
        let solutions = |backend| {
            let options = Options { backend, seed: (round % 3) as u64, ..Options::default() };
            let new = || start(&problem.spec(), Wanted::One, &options);
            common::same_when_paused(new, usize::MAX, |it| (read(it), it.stats().dead_ends))
        };
        let expected = solutions(Backend::PORTABLE);
        assert_eq!(solutions(Backend::best()), expected, "round {round}");
    }
}

#[test]
fn heavy_a_long_chain_soon_has_a_solution_and_a_bound() {
    let (mut random, mut chain) = (Random::new(1), Owned { primary: 2000, ..Owned::default() });
    // The least cost of covering the first items, by dynamic programming.
    let mut cheapest = vec![0];
    for end in 1..=2000u32 {
        let mut least = u64::MAX;
        for start in end.saturating_sub(4)..end {
            let cost = 1 + random.below(20);
            chain.add(start..end);
            chain.costs.push(cost);
            least = least.min(cheapest[start as usize] + u64::from(cost));
        }
        cheapest.push(least);
    }
    let mut solver = start(&chain.spec(), Wanted::One, &Options::default());
    assert_eq!(solver.run(5000), Ok(Outcome::Solution));
    assert!(solver.proven_bound().is_some());
    assert_eq!(solver.run_counting(1_000_000, u64::MAX), Ok(Outcome::Exhausted));
    assert_eq!([solver.cost(), solver.proven_bound()], [Some(cheapest[2000] as i64); 2]);
}

#[test]
fn heavy_conflicts_are_minimal() {
    let (mut random, mut found, options) = (Random::new(10), 0, Options::default());
    for round in 0..500 {
        let problem = Owned::small(&mut random, round % 2 == 0);
        let question = Conflict(problem.spec());
        let space = common::workspace(solver::words(&question, Wanted::All, &options).unwrap());
        let mut solver = Solver::new(&question, Wanted::All, &options, space).unwrap();
        let mut last = None;
        while solver.next_solution().unwrap() {
            let mut items = [0; 8];
            last = solver.read_solution(0, &mut items).map(|len| items[..len].to_vec());
        }
        assert_eq!(last.is_none(), !problem.brute_force().is_empty());
        let Some(items) = last else { continue };
        assert!(!problem.can_meet(&items), "{:?}", problem.spec());
        assert!(
            (0..items.len()).all(|i| problem.can_meet(&[&items[..i], &items[i + 1..]].concat()))
        );
        found += 1;
    }
    assert!(found > 100, "{found}");
}
