//! Models past the sizes at which the solver changes its method.

use crate::{all, build, one, oracle, solve};
use tryback::model::{Builder, Op, Query, Spec, ValueOrder, VariableOrder};
use tryback::solver::{Options, Wanted};
use tryback::{Random, Search};

/// Solves a model, and has the oracle check the solution. Returns its cost.
#[track_caller]
fn solve_and_check(state: impl Fn(&Builder)) -> Option<i64> {
    let (values, cost) = one(build(&state).unwrap()).expect("there is a solution");
    let mut space = vec![0; 1 << 21];
    let builder = Builder::new(&mut space);
    state(&builder);
    let is_valid = |spec: Spec| {
        oracle::check(&Vec::from_iter(spec.nodes()), &[], values.into_iter()).is_some()
    };
    assert!(builder.with_spec(is_valid).unwrap());
    cost
}

#[test]
fn heavy_a_chain_of_100_000_additions_compiles_without_recursion() {
    solve_and_check(|b| {
        let total = (0..100_000).fold(b.constant(0), |sum, i| sum + (1 + i % 3) * b.bool());
        b.add(total.eq(77_777));
    });
}

#[test]
fn heavy_global_constraints_take_hundreds_of_variables() {
    solve_and_check(|b| b.add(b.all_different((0..300).map(|i| b.int(i / 2..=299)))));
    solve_and_check(|b| b.add(b.circuit(b.ints::<150>(0..=149))));
    solve_and_check(|b| b.add(b.cardinality(b.ints::<200>(0..=3), &[(0, 70), (1, 65), (3, 1)])));
    solve_and_check(|b| b.add(b.no_overlap(&b.ints::<70>(0..=207).map(|start| (start, 3)))));
    solve_and_check(|b| b.add(b.cumulative(&b.ints::<120>(0..=78).map(|start| (start, 2, 1)), 3)));
    // Exactly 99 ones.
    let counter =
        Vec::from_iter((0..100).map(|ones| [ones, if ones < 99 { ones + 1 } else { -1 }]));
    solve_and_check(|b| b.add(b.regular(b.ints::<130>(0..=1), &counter, [99])));
}

#[test]
fn heavy_a_table_of_many_blocks_has_its_rows_as_solutions() {
    let mut random = Random::new(3);
    let mut rows = Vec::from_iter((0..6000).map(|_| [0; 4].map(|_| random.below(12) as i32)));
    let model = build(|b| b.add(b.table(b.ints(0..=11), &rows))).unwrap();
    rows.sort_unstable();
    rows.dedup();
    assert_eq!(all(&Query::new(model), &Options::default()), rows);
}

#[test]
fn long_sums_have_the_known_counts() {
    // 70 choose 2, as a count of literals, as its negation, and with partial sums beyond 32 bits.
    for (k, negate) in [(1, false), (1, true), (i32::MAX, false)] {
        let model = build(|b| {
            let total = b.sum(b.ints::<70>(0..=1).map(|x| x * k));
            let two = b.constant(k) * 2;
            b.add(if negate { !total.ne(two) } else { total.eq(two) });
        });
        let model = model.unwrap();
        assert_eq!(
            model.search(&mut vec![0; model.search_words()]).unwrap().count(u64::MAX),
            Ok(2415)
        );
    }
}

#[test]
fn heavy_a_tournament_chooses_as_a_scan_does() {
    for order in [VariableOrder::FewestValues, VariableOrder::Weighted, VariableOrder::Largest] {
        // The padding makes the order long, and is fixed by propagation before any choice.
        let solutions = |padding: usize, trail: Option<usize>| {
            let model = build(|b| {
                let columns = b.ints::<8>(0..=7);
                for slope in -1..=1 {
                    b.add(b.node(
                        Op::AllDifferent,
                        (0..).zip(columns).map(|(row, x)| x + slope * row),
                        [],
                    ));
                }
                b.branch(columns, order, ValueOrder::Min);
                (0..padding).for_each(|_| b.add((b.bool() + b.bool()).le(0)));
            });
            let query = Query::new(model.unwrap());
            let Some(trail) = trail else {
                let found = solve(&query, Wanted::All, &Options::default());
                return Vec::from_iter(found.into_iter().map(|it| it.0[..8].to_vec()));
            };
            let mut space = vec![0; query.least_words() + trail];
            let (mut search, mut found) = (query.search(&mut space).unwrap(), Vec::new());
            while search.next_solution().unwrap() {
                found.push(Vec::from_iter(search.values().unwrap().take(8)));
            }
            found
        };
        assert_eq!(solutions(600, None), solutions(0, None), "{order:?}");
        assert_eq!(solutions(600, Some(400)).len(), 92);
    }
}

#[test]
fn heavy_a_job_shop_has_one_optimum_however_it_is_stated() {
    let mut random = Random::new(9);
    let jobs = [0; 5].map(|_| {
        let mut steps = [0, 1, 2, 3].map(|machine| (machine, 1 + random.below(30) as i32));
        random.shuffle(&mut steps);
        steps
    });
    let optimum = |style: u32| {
        solve_and_check(|b| {
            let (end, mut machines) = (b.int(0..=600), [0; 4].map(|_| Vec::new()));
            for steps in jobs {
                let done = steps.into_iter().fold(b.constant(0), |ready, (machine, time)| {
                    let start = b.int(0..=600);
                    b.add(ready.le(start));
                    machines[machine].push((start, time));
                    start + time
                });
                b.add(done.le(end));
            }
            for tasks in machines {
                let pairs = (0..5)
                    .flat_map(|i| (0..i).map(move |j| (i, j)))
                    .map(|(i, j)| (tasks[i], tasks[j]));
                b.add(match style {
                    0 => b.no_overlap(&tasks),
                    1 => b.cumulative(
                        &Vec::from_iter(tasks.iter().map(|&(s, time)| (s, time, 2))),
                        3,
                    ),
                    _ => b.all(pairs.map(|((s, d), (t, e))| (s + d).le(t) | (t + e).le(s))),
                });
            }
            b.minimize(end);
        })
    };
    assert_eq!([optimum(0), optimum(1)], [optimum(2); 2]);
}
