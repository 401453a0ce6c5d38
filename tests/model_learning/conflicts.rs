//! A conflict has no solution, and has one without any of its constraints.

use crate::{all_ops, compile, generate, oracle, run, seeds, shapes};
use tryback::model::{Builder, Conflict, Op, Query, Spec};
use tryback::solver::{self, Options, Wanted};
use tryback::{ErrorKind, Shard};

/// Each conflict that the search yields.
fn conflicts(spec: Spec) -> Vec<Vec<u32>> {
    let [whole, sliced] = [u32::MAX, 7]
        .map(|budget| run(&Conflict(spec), Wanted::All, &Options::default(), budget).unwrap());
    assert_eq!(whole, sliced);
    let found = Vec::from_iter(whole.found.into_iter().map(|it| it.0));
    assert!(found.is_sorted_by(|a, b| a.len() > b.len() && b.iter().all(|it| a.contains(it))));
    found
}

/// A random model, with every other one of its conditions required too.
fn overconstrained(op: Op, seed: u64) -> Vec<i32> {
    let mut words = generate::model(op, seed);
    let nodes = (0..).zip(Spec::new(&words).nodes());
    let conditions = nodes.filter(|(_, node)| generate::CONDITIONS.contains(&node.op)).step_by(2);
    let more = Vec::from_iter(conditions.flat_map(|(id, _)| [Op::Require as i32, 1, 0, id]));
    words.extend(more);
    words
}

fn check_random_models(seeds: u64) -> usize {
    let mut longest = 0;
    for (op, seed) in all_ops().into_iter().flat_map(|op| (0..seeds).map(move |seed| (op, seed))) {
        let words = overconstrained(op, seed);
        let (spec, name) = (Spec::new(&words), format!("{op:?}, seed {seed}"));
        let Some(_) = compile(spec) else { continue };
        let count = spec.nodes().filter(|node| node.op == Op::Require).count() as u32;
        let can_hold = |kept: &dyn Fn(&u32) -> bool| {
            let left_out = Vec::from_iter((0..count).filter(|it| !kept(it)));
            let spec = Spec { left_out: &left_out, ..spec };
            compile(spec).is_none() || !oracle::solutions(spec).is_empty()
        };
        let found = conflicts(spec);
        assert_eq!(found.is_empty(), can_hold(&|_| true), "{name}");
        let Some(conflict) = found.last() else { continue };
        assert!(!can_hold(&|it| conflict.contains(it)), "{name}");
        for dropped in conflict {
            assert!(can_hold(&|it| it != dropped && conflict.contains(it)), "{name}");
        }
        longest = longest.max(conflict.len());
    }
    longest
}

#[test]
fn heavy_conflicts_of_random_models_are_minimal() {
    assert!(check_random_models(seeds(12)) >= 3);
}

#[test]
fn a_conflict_keeps_to_the_constraints_that_are_not_left_out() {
    let mut nodes = [0; 200];
    let b = Builder::new(&mut nodes);
    let [x, y] = b.ints(0..=9);
    for condition in [x.gt(4), x.lt(3), y.eq(x + 5), y.ne(0)] {
        b.add(condition);
    }
    b.with_spec(|spec| {
        assert_eq!(conflicts(Spec { left_out: &[1], ..spec }).last().unwrap(), &[0, 2]);
        assert_eq!(conflicts(Spec { left_out: &[2], ..spec }).last().unwrap(), &[0, 1]);
        assert!(conflicts(Spec { left_out: &[0], ..spec }).is_empty());
    })
    .unwrap();
}

#[test]
fn what_a_conflict_cannot_honour_is_refused() {
    let (question, plain) = (Conflict(Spec::new(&[])), Options::default());
    let refusal = |wanted, options| solver::words(&question, wanted, &options).unwrap_err().kind();
    assert_eq!(refusal(Wanted::Count, plain), ErrorKind::Unsupported);
    for options in [
        Options { shard: Shard::new(0, 2).unwrap(), ..plain },
        Options { trace: true, ..plain },
        Options { textbook: true, ..plain },
        Options { minimize: true, ..plain },
        Options { bound: Some(1), ..plain },
    ] {
        assert_eq!(refusal(Wanted::All, options), ErrorKind::Unsupported);
    }
    let malformed = solver::words(&Conflict(Spec::new(&[9, 0, 0])), Wanted::All, &plain);
    assert_eq!(malformed.unwrap_err().kind(), ErrorKind::Malformed);
}

#[test]
fn constraints_with_one_name_are_dropped_together() {
    let mut nodes = [0; 200];
    let b = Builder::new(&mut nodes);
    let [x, y] = b.ints(0..=9);
    b.add_named("small", x.lt(3));
    b.add_named("smaller", y.ne(1));
    b.add(x.gt(4));
    b.add(y.ne(2));
    b.add_named("small", y.lt(3));
    assert_eq!(b.with_spec(conflicts).unwrap().last().unwrap(), &[0, 2, 4]);
}

#[test]
fn heavy_a_month_with_too_few_nurses_is_blamed_on_two_days() {
    let words = shapes::nodes(shapes::impossible_month, 12, 1);
    let spec = Spec::new(&words);
    let conflict = conflicts(spec).pop().unwrap();
    // The day's need, and for each of ten nurses a reason of one or two constraints.
    assert!((11..=13).contains(&conflict.len()), "{conflict:?}");
    let constraints = spec.nodes().filter(|node| node.op == Op::Require).count() as u32;
    let can_hold_without = |dropped: Option<u32>| {
        let is_out = |it: &u32| !conflict.contains(it) || Some(*it) == dropped;
        let left_out = Vec::from_iter((0..constraints).filter(is_out));
        let query = Query::new(compile(Spec { left_out: &left_out, ..spec }).unwrap());
        !run(&query, Wanted::One, &Options::default(), u32::MAX).unwrap().found.is_empty()
    };
    assert!(!can_hold_without(None) && conflict.iter().all(|&it| can_hold_without(Some(it))));
}
