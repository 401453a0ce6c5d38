//! The conflict-driven solver on its own.

#[path = "../common/mod.rs"]
mod common;
mod problems;

use problems::{Constraint, Problem};
use tryback::learn::{Builder, Conflict, Learner, Lit, Settings, Size};
use tryback::solver::Method;
use tryback::{ErrorKind, Outcome, Random, prelude::*};

/// Clause stores that hold nothing, a few clauses, and plenty.
const STORES: [u32; 3] = [0, 40, 4096];

fn learner(problem: &Problem, settings: Settings) -> Learner<'static> {
    let rows = problem.rows();
    let space = common::workspace(Learner::words(&rows.size(), &settings));
    Learner::new(rows, &settings, space).unwrap()
}

/// Checks the solution at which a learner has stopped, and returns its cost.
fn checked_cost(problem: &Problem, learner: &Learner) -> i64 {
    let cost = problem.cost(&|var| learner.value(Lit::positive(var)).unwrap()).unwrap();
    assert_eq!(learner.cost(), problem.objective.as_ref().map(|_| cost));
    cost
}

/// Checks each solution, and each bound on the way, against the optimum.
#[track_caller]
fn check(problem: &Problem, settings: Settings, optimum: Option<i64>) -> u64 {
    let (mut learner, mut costs) = (learner(problem, settings), Vec::new());
    loop {
        let outcome = learner.run(1).unwrap();
        assert!(optimum.is_none() || learner.proven_bound() <= optimum, "{problem:?}");
        match outcome {
            Outcome::Solution => costs.push(checked_cost(problem, &learner)),
            Outcome::Paused => {}
            Outcome::Exhausted => break,
        }
    }
    assert!(costs.is_sorted_by(|a, b| a > b));
    assert_eq!(costs.last().copied(), optimum, "{problem:?}");
    assert_eq!(learner.proven_bound(), learner.cost());
    learner.stats().dead_ends
}

#[test]
fn heavy_small_problems_agree_with_brute_force() {
    let (mut random, mut solvable) = (Random::new(1), 0);
    for round in 0..3000 {
        let scale = [3, 20, 1 << 20, 1 << 53][round as usize % 4];
        let problem = Problem::random(&mut random, 1 + round % 11, round % 13, scale);
        let optimum = problem.optimum();
        solvable += u32::from(optimum.is_some());
        for store in STORES {
            check(&problem, Settings { seed: (round % 2).into(), store }, optimum);
        }
    }
    assert!((1000..2500).contains(&solvable), "{solvable}");
}

/// Each of these takes many rounds, so that every strategy has its turns.
#[test]
fn heavy_knapsacks_agree_with_dynamic_programming() {
    let (mut random, mut conflicts) = (Random::new(2), 0);
    for round in 0..60 {
        let goods = Vec::from_iter((0..22).map(|_| {
            let weight = 10 + random.below(60) as usize;
            (weight, weight as i64 + 8 + i64::from(random.below(6)))
        }));
        let mut best = [0; 401];
        for &(weight, value) in &goods {
            (weight..=400)
                .rev()
                .for_each(|room| best[room] = best[room].max(best[room - weight] + value));
        }
        let terms = |of: fn(&(usize, i64)) -> i64| {
            Vec::from_iter(goods.iter().map(of).zip((0..).map(Lit::positive)))
        };
        let fits = Constraint { terms: terms(|it| it.0 as i64), range: [0, 400], enforcer: None };
        let objective = Some((terms(|it| -it.1), 0));
        let problem = Problem { variables: 22, constraints: vec![fits], objective };
        let settings = Settings { seed: round, store: STORES[round as usize % 3] };
        conflicts += check(&problem, settings, Some(-best[400]));
    }
    assert!(conflicts > 2000, "{conflicts}");
}

/// Three choices, of which the relaxation takes half of each pair.
fn triangle(random: &mut Random) -> Problem {
    let lits = |vars: [u32; 3]| vars.map(Lit::positive);
    let constraints =
        [[0, 1, 3], [1, 2, 4], [2, 0, 5]].map(|it| Constraint::count(lits(it), [1, 1]));
    let costs = (0..6).map(|var| (10 + i64::from(random.below(4)), Lit::positive(var)));
    Problem { variables: 6, constraints: constraints.into(), objective: Some((costs.collect(), 0)) }
}

#[test]
fn heavy_independent_problems_add_up() {
    let mut random = Random::new(3);
    for round in 0..40 {
        let (mut whole, mut optimum) = (Problem::default(), 0);
        for part in 0..40 {
            let part = match part % 4 {
                0 => Problem::random(&mut random, 8, 5, 20),
                _ => triangle(&mut random),
            };
            part.optimum().inspect(|_| whole.append(&part)).inspect(|cost| optimum += cost);
        }
        let settings = Settings { seed: round, store: STORES[round as usize % 3] };
        assert!(check(&whole, settings, Some(optimum)) < 50_000);
        for (bound, expected) in [(optimum, None), (optimum + 1, Some(optimum))] {
            let mut learner = learner(&whole, settings);
            learner.set_upper_bound(bound);
            assert_eq!(learner.count(u64::MAX), Ok(expected.is_some().into()));
            assert_eq!((learner.cost(), learner.proven_bound()), (expected, Some(optimum)));
        }
    }
}

#[test]
fn pausing_changes_nothing() {
    let mut random = Random::new(4);
    for seed in 0..20 {
        let problem = Problem::random(&mut random, 40, 22, 9);
        let new = || learner(&problem, Settings { seed, store: 200 });
        common::same_when_paused(new, usize::MAX, |learner| checked_cost(&problem, learner));
    }
}

/// With counts, the relaxation has a short proof. With clauses alone, learning has a long one.
#[test]
fn heavy_pigeons_do_not_fit() {
    for (holes, by_pairs, store) in
        [(30, false, 4096), (6, true, 4096), (6, true, 40), (5, true, 0)]
    {
        let sits = |pigeon, hole| Lit::positive(pigeon * holes + hole);
        let mut problem = Problem { variables: (holes + 1) * holes, ..Problem::default() };
        for pigeon in 0..=holes {
            problem
                .constraints
                .push(Constraint::count((0..holes).map(|h| sits(pigeon, h)), [1, 99]));
        }
        for hole in 0..holes {
            let all = Vec::from_iter((0..=holes).map(|pigeon| sits(pigeon, hole)));
            let pairs = (0..all.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
            match by_pairs {
                true => problem
                    .constraints
                    .extend(pairs.map(|it| Constraint::count(it.map(|i| all[i]), [0, 1]))),
                false => problem.constraints.push(Constraint::count(all, [0, 1])),
            }
        }
        assert!(check(&problem, Settings { seed: 0, store }, None) < 100_000);
    }
}

#[test]
fn heavy_conflicts_are_minimal() {
    let (mut random, mut sizes) = (Random::new(5), Vec::new());
    for round in 0..600 {
        let problem = Problem::random(&mut random, 9, 4 + round % 20, 5);
        let can_hold = |groups: &[u32]| {
            let constraints = groups.iter().map(|&it| problem.constraints[it as usize].clone());
            Problem { variables: 9, constraints: constraints.collect(), objective: None }
                .optimum()
                .is_some()
        };
        let (rows, groups) = (problem.rows(), problem.constraints.len() as u32);
        let settings = Settings { seed: 0, store: STORES[round as usize % 3] };
        let new = || {
            let space = common::workspace(Conflict::words(&rows.size(), groups, &settings));
            Conflict::new(rows, groups, &settings, space).unwrap()
        };
        let conflicts = common::same_when_paused(new, usize::MAX, |conflict| {
            let mut groups = [0; 24];
            let len = conflict.read_solution(0, &mut groups).unwrap();
            groups[..len].to_vec()
        });
        assert_eq!(conflicts.is_empty(), problem.optimum().is_some());
        assert!(conflicts.is_sorted_by(|a, b| a.len() > b.len()));
        assert!(
            !conflicts.iter().any(|conflict| can_hold(conflict)),
            "round {round}: {conflicts:?}"
        );
        let Some(last) = conflicts.last() else { continue };
        assert!((0..last.len()).all(|i| can_hold(&[&last[..i], &last[i + 1..]].concat())));
        sizes.push(last.len());
    }
    assert!(sizes.len() > 200 && sizes.iter().any(|&size| size > 4), "{sizes:?}");
}

#[test]
fn bad_rows_and_small_workspaces_are_refused() {
    let size = Size { variables: 1, rows: 1, terms: 2, ..Size::default() };
    let mut rows = Builder::new(&size, common::workspace(size.words())).unwrap();
    let lit = rows.variable().unwrap();
    let message = "a row uses variable 3, but there are only 1 variables";
    assert_eq!(rows.clause([Lit::positive(3)]).unwrap_err().to_string(), message);
    let heavy = rows.sum([(i64::MIN, lit)], [0, 0], None);
    assert_eq!(heavy.unwrap_err().to_string(), "the weights add up to more than 2^59");
    assert_eq!(rows.clause([lit; 3]).unwrap_err().kind(), ErrorKind::WorkspaceFull);

    let (rows, settings) = (triangle(&mut Random::new(1)).rows(), Settings { seed: 0, store: 9 });
    for words in 0..Learner::words(&rows.size(), &settings) {
        let error = Learner::new(rows, &settings, common::workspace(words)).err().unwrap();
        assert_eq!(error.kind(), ErrorKind::WorkspaceFull);
    }
}
