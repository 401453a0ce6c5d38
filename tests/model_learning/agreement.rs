//! On random models, the learner alone agrees with brute force and with backtracking.

use crate::generate::{self, CONDITIONS, FUNCTIONS, GLOBALS};
use crate::oracle::{self, Solutions};
use crate::{all_ops, compile, direction, run, seeds};
use std::collections::BTreeSet;
use tryback::model::{Learning, Op, Query, Restriction, Spec};
use tryback::solver::{self, Options, Wanted};
use tryback::{ErrorKind, Random};

/// Checks models for each op, and returns the propagators whose encoders the solvable ones have used.
fn check_ops(ops: &[Op], seeds: u64) -> BTreeSet<&'static str> {
    let (mut used, mut refused) = (BTreeSet::new(), 0);
    for (op, seed) in ops.iter().flat_map(|&op| (0..seeds).map(move |seed| (op, seed))) {
        let words = generate::model(op, 1000 + seed);
        let spec = Spec::new(&words);
        let Some(model) = compile(spec) else { continue };
        let (expected, name) = (oracle::solutions(spec), format!("{op:?}, seed {seed}"));
        let (options, query) =
            (Options { seed: seed % 3, ..Options::default() }, Query::new(model));
        let check = |query: Query, store, options: &Options, expected: &Solutions| {
            check(&Learning { query, store }, options, direction(spec), expected, &name)
        };
        // A few models have rows by the million, which would take most of the time.
        let is_huge = solver::words(&query, Wanted::One, &options).unwrap() > 1 << 22;
        if is_huge && seed % 16 != 15 {
            continue;
        } else if !check(query, u32::MAX, &options, &expected) {
            refused += 1;
            continue;
        }
        check(query, 12 * (seed as u32 % 3), &options, &expected);
        used.extend(model.propagator_names().flatten().filter(|_| !expected.is_empty()));

        // One solution would hide rows that rule out too much, so ask for others too.
        let mut random = Random::new(seed);
        for solution in expected.keys().step_by(expected.len() / 3 + 1) {
            let fixed =
                model.variables().zip(solution).enumerate().filter(|_| random.below(3) == 0);
            let (places, restrictions): (Vec<_>, Vec<_>) =
                fixed.map(|(place, (node, &value))| (place, Restriction::fix(node, value))).unzip();
            let mut expected = expected.clone();
            expected.retain(|other, _| places.iter().all(|&place| other[place] == solution[place]));
            check(Query { restrictions: &restrictions, ..query }, u32::MAX, &options, &expected);
        }
        if direction(spec) == 0 {
            exclude_in_turn(words.clone(), expected, &name);
        } else {
            let bound = Some(expected.values().last().map_or(0, |range| range[0]));
            check(query, u32::MAX, &Options { bound, ..options }, &expected);
        }
    }
    assert!(refused * 10 <= ops.len() as u64 * seeds, "{refused} models are too large");
    used
}

/// Rules out each solution that the learner finds, which shows up rows that allow too much.
fn exclude_in_turn(mut words: Vec<i32>, mut expected: Solutions, name: &str) {
    for _ in 0..6 {
        let query = Query::new(compile(Spec::new(&words)).unwrap());
        let learning = Learning { query, store: u32::MAX };
        let Ok(mut run) = run(&learning, Wanted::One, &Options::default(), u32::MAX) else {
            return;
        };
        let Some((values, _)) = run.found.pop() else {
            return assert!(expected.is_empty(), "{name}");
        };
        assert!(expected.remove(&values).is_some(), "{name}: {values:?} is wrong");
        let (first, count) = (Spec::new(&words).nodes().count() as i32, values.len() as i32);
        for ((i, variable), value) in (0..).zip(query.model.variables()).zip(values) {
            words.extend([Op::Constant as i32, 0, 1, value]);
            words.extend([Op::Ne as i32, 2, 0, variable as i32, first + 2 * i]);
        }
        words.extend(
            [Op::Or as i32, count, 0].into_iter().chain((0..count).map(|i| first + 2 * i + 1)),
        );
        words.extend([Op::Require as i32, 1, 0, first + 2 * count]);
    }
}

/// Returns whether the model is small enough for the learner.
fn check(
    learning: &Learning,
    options: &Options,
    sign: i64,
    expected: &Solutions,
    name: &str,
) -> bool {
    let learnt = match run(learning, Wanted::One, options, u32::MAX) {
        Err(error) if error.kind() == ErrorKind::Unsupported => return false,
        learnt => learnt.unwrap(),
    };
    for (values, cost) in &learnt.found {
        let range = expected.get(values).unwrap_or_else(|| panic!("{name}: {values:?} is wrong"));
        assert!(cost.is_none_or(|cost| (range[0]..=range[1]).contains(&cost)), "{name}");
    }
    let best = expected.values().flatten().map(|cost| sign * cost).min();
    let best = best.filter(|&best| options.bound.is_none_or(|bound| best < sign * bound));
    for run in [learnt, run(&learning.query, Wanted::One, options, u32::MAX).unwrap()] {
        let costs = Vec::from_iter(run.found.iter().map(|it| sign * it.1.unwrap_or(0)));
        assert!(costs.is_sorted_by(|a, b| a > b), "{name}");
        assert_eq!(costs.last().copied(), best, "{name}");
        assert!(
            run.bounds.iter().flatten().all(|bound| best.is_none_or(|best| sign * bound <= best)),
            "{name}"
        );
    }
    true
}

#[track_caller]
fn assert_used(used: &BTreeSet<&str>, propagators: &str) {
    let missing = Vec::from_iter(propagators.split(' ').filter(|name| !used.contains(name)));
    assert!(missing.is_empty(), "no model has tested {missing:?}");
}

#[test]
fn a_model_of_every_kind_agrees_with_brute_force() {
    check_ops(&all_ops(), 1);
}

#[test]
fn heavy_functions_agree_with_brute_force() {
    let used = check_ops(&FUNCTIONS, seeds(60));
    assert_used(&used, "linear long_linear plus lookup element product remainder power maximum");
}

#[test]
fn heavy_conditions_agree_with_brute_force() {
    assert_used(&check_ops(&CONDITIONS, seeds(60)), "not_equal linear_iff equal_iff count member");
}

#[test]
fn heavy_globals_agree_with_brute_force() {
    let used = check_ops(&GLOBALS, seeds(200));
    assert_used(&used, "distinct wide_distinct circuit table compact_table");
    assert_used(&used, "regular small_regular cumulative no_overlap");
}
