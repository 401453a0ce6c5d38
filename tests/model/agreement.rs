//! Random models have the solutions that brute force finds, however they are searched.

use crate::generate::{self, CONDITIONS, FUNCTIONS, GLOBALS};
use crate::oracle::{self, Solutions};
use crate::{all, common, compile, solve};
use std::collections::BTreeSet;
use tryback::model::{Model, Op, Query, Spec};
use tryback::solver::{Options, Wanted};
use tryback::{ErrorKind, Search, Shard};

/// Checks `seeds` models for each op, and returns the propagators that ran in those with solutions.
fn check_ops(ops: &[Op], seeds: u64) -> BTreeSet<&'static str> {
    let seeds = std::env::var("TRYBACK_SEEDS").map_or(seeds, |text| text.parse().unwrap());
    let (mut used, mut solvable) = (BTreeSet::new(), 0);
    for (op, seed) in ops.iter().flat_map(|&op| (0..seeds).map(move |seed| (op, seed))) {
        let words = generate::model(op, seed);
        let left_out = if seed % 7 == 6 { &[0][..] } else { &[] };
        let spec = Spec { words: &words, left_out };
        let name = format!("{op:?}, seed {seed}");
        match compile(spec) {
            Ok(model) => {
                let expected = oracle::solutions(spec);
                check(spec, model, &expected, seed, &name);
                if !expected.is_empty() {
                    used.extend(model.propagator_names().flatten());
                    solvable += 1;
                }
            }
            Err(error) => assert!(error.to_string().contains("could overflow"), "{name}: {error}"),
        }
    }
    assert!(solvable * 5 > ops.len() as u64 * seeds, "only {solvable} models have a solution");
    used
}

fn check(spec: Spec, model: Model, expected: &Solutions, seed: u64, name: &str) {
    let (query, plain) = (Query::new(model), Options::default());
    let solutions = Vec::from_iter(expected.keys().cloned());
    assert_eq!(all(&query, &plain), solutions, "{name}");

    let options = Options { seed: seed % 2 * seed, ..plain };
    let shards = (0..seed as u32 % 3 + 1)
        .map(|i| Options { shard: Shard::new(i, seed as u32 % 3 + 1).unwrap(), ..options });
    let mut joined = Vec::from_iter(shards.clone().flat_map(|options| all(&query, &options)));
    joined.sort();
    assert_eq!(joined, solutions, "{name}, in shards");

    // About the least workspace that holds the path, in which most moves recompute the state.
    let mut counts = (1..99).map(|n| {
        let mut space = vec![!0; query.least_words() + n * (5 + seed as usize % 20)];
        query.search(&mut space).unwrap().count(u64::MAX)
    });
    let count = counts.find(|&count| count != Err(ErrorKind::WorkspaceFull));
    assert_eq!(count, Some(Ok(solutions.len() as u64)), "{name}, recomputing");

    let sign = spec.nodes().find_map(|node| {
        [(Op::Minimize, 1), (Op::Maximize, -1)].into_iter().find(|it| it.0 == node.op)
    });
    if let Some((_, sign)) = sign {
        let best_of = |range: &[i64; 2]| (sign * range[0]).min(sign * range[1]);
        let best = expected.values().map(best_of).min();
        let last = |options: Options| {
            let found = solve(&query, Wanted::One, &options);
            assert!(found.iter().all(|(values, _)| expected.contains_key(values)), "{name}");
            assert!(found.is_sorted_by(|a, b| sign * a.1.unwrap() > sign * b.1.unwrap()), "{name}");
            found.last().map(|it| sign * it.1.unwrap())
        };
        assert_eq!(
            (last(plain), shards.filter_map(last).min()),
            (best, best),
            "{name}, optimising"
        );
        let bound = best.unwrap_or(0) + 2;
        let better =
            expected.iter().filter(|(_, range)| best_of(range) < bound).map(|it| it.0.clone());
        assert_eq!(
            all(&query, &Options { bound: Some(sign * bound), ..plain }),
            Vec::from_iter(better),
            "{name}, bounded"
        );
    }
}

#[track_caller]
fn assert_used(used: &BTreeSet<&str>, propagators: &str) {
    let missing = Vec::from_iter(propagators.split(' ').filter(|name| !used.contains(name)));
    assert!(missing.is_empty(), "no model has tested {missing:?}");
}

#[test]
fn a_few_models_of_every_kind_agree_with_brute_force() {
    check_ops(&[&FUNCTIONS[..], &CONDITIONS, &GLOBALS].concat(), 2);
}

#[test]
fn heavy_functions_agree_with_brute_force() {
    let used = check_ops(&FUNCTIONS, 120);
    assert_used(&used, "linear long_linear plus lookup element product remainder power maximum");
    assert_used(&used, "small_sum");
}

#[test]
fn heavy_conditions_agree_with_brute_force() {
    assert_used(&check_ops(&CONDITIONS, 120), "not_equal linear_iff equal_iff count member");
}

#[test]
fn heavy_globals_agree_with_brute_force() {
    let used = check_ops(&GLOBALS, 250);
    assert_used(&used, "distinct wide_distinct matching hall circuit table compact_table");
    assert_used(&used, "regular small_regular cumulative no_overlap");
}

#[test]
fn pausing_changes_nothing() {
    for (seed, op) in (0..).zip(GLOBALS.into_iter().chain(CONDITIONS)) {
        let Ok(model) = compile(Spec::new(&generate::model(op, seed))) else { continue };
        let new = || model.search(common::workspace(model.search_words())).unwrap();
        common::same_when_paused(new, 50, |search| Vec::from_iter(search.values().unwrap()));
    }
}

#[test]
fn a_model_compiles_in_the_words_that_it_reports_and_no_fewer() {
    for (seed, op) in (0..).zip(GLOBALS.into_iter().chain(FUNCTIONS)) {
        let words = generate::model(op, seed);
        let spec = Spec::new(&words);
        let Ok(model) = compile(spec) else { continue };
        let mut space = vec![!0; model.compile_words()];
        assert_eq!(spec.compile(&mut space).unwrap().words(), model.words());
        for size in (0..space.len()).rev().step_by(37) {
            assert_eq!(
                spec.compile(&mut space[..size]).unwrap_err().kind(),
                ErrorKind::WorkspaceFull
            );
        }
    }
}
