//! Restrictions, orders, propagation alone, traces and reasons.

use crate::{all, build, solve};
use tryback::engine::Event;
use tryback::model::{
    Branching, Decision, Model, Query, Relation, Restriction, ValueOrder, VariableOrder,
};
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{ErrorKind, Guide, prelude::*};

/// Its variables are the nodes 0 to n - 1.
fn queens(n: i32) -> Model<'static> {
    let model = build(|b| {
        let columns = Vec::from_iter((0..n).map(|_| b.int(0..=n - 1)));
        for slope in -1..=1 {
            b.add(b.all_different((0..).zip(&columns).map(|(row, &column)| column + slope * row)));
        }
    });
    model.unwrap()
}

#[test]
fn restrictions_keep_just_the_solutions_that_meet_them() {
    let (whole, options) = (Query::new(queens(7)), Options::default());
    let restrictions =
        [Restriction::fix(1_u32, 3), Restriction { variable: 4, least: 2, most: 4, remove: 1 }];
    let mut expected = all(&whole, &options);
    expected.retain(|columns| columns[1] == 3 && !(2..=4).contains(&columns[4]));
    assert!(!expected.is_empty());
    assert_eq!(all(&Query { restrictions: &restrictions, ..whole }, &options), expected);
    assert!(
        all(&Query { restrictions: &[Restriction::fix(0_u32, 7)], ..whole }, &options).is_empty()
    );
    let unknown = Query { restrictions: &[Restriction::fix(7_u32, 0)], ..whole };
    assert_eq!(unknown.search(&mut [0; 2000]).err().unwrap().kind(), ErrorKind::OutOfRange);
}

#[test]
fn input_order_lists_solutions_in_order() {
    let model = build(|b| {
        let [x, y] = b.ints(-100..=100);
        b.add((x * x + y * y).eq(625));
    });
    let whole = Query::new(model.unwrap());
    let mut sorted = Vec::from_iter(all(&whole, &Options::default()).into_iter().map(|it| it[1]));
    sorted.sort_unstable();
    assert_eq!(sorted.len(), 20);
    for (value_order, is_rising) in [
        (ValueOrder::Min, true),
        (ValueOrder::LowerHalf, true),
        (ValueOrder::Max, false),
        (ValueOrder::UpperHalf, false),
    ] {
        let branching =
            Branching { variables: &[1, 0], variable_order: VariableOrder::Input, value_order };
        let found = solve(
            &Query { branching, ..whole },
            Wanted::All,
            &Options { seed: 5, ..Options::default() },
        );
        let mut found = Vec::from_iter(found.into_iter().map(|it| it.0[1]));
        if !is_rising {
            found.reverse();
        }
        assert_eq!(found, sorted, "{value_order:?}");
    }
}

#[test]
fn each_variable_order_chooses_its_variable() {
    let model =
        build(|b| _ = [1..=4, 3..=4, 1..=7, -5..=-2, 8..=10].map(|range| b.int(range))).unwrap();
    use VariableOrder::*;
    for (variable_order, expected) in
        [(Input, 0), (FewestValues, 1), (MostValues, 2), (Smallest, 3), (Largest, 4)]
    {
        let branching = Branching {
            variables: &[0, 1, 2, 3, 4],
            variable_order,
            value_order: ValueOrder::Median,
        };
        let (mut space, mut first) = ([0; 500], None);
        let search = Query { branching, ..Query::new(model) }.search(&mut space).unwrap();
        let guide = Guide::new().observe(|_, event| {
            if let Event::Try(_, label) = event {
                first = first.or(Decision::from_label(label));
            }
        });
        assert!(search.guided(guide).next_solution().unwrap());
        let value = [2, 3, 4, -4, 9][expected as usize];
        assert_eq!(first, Some(Decision { variable: expected, relation: Relation::Equal, value }));
    }
}

#[test]
fn propagation_alone_leaves_domains_with_their_holes() {
    let model = build(|b| {
        let (x, y, baud) =
            (b.int(1..=9), b.int(1..=9), b.int_of([115_200, 300, 9600, 9601, 57_600]));
        b.add(x.ne(y) & (x + y).le(9) & baud.ge(1000 * x));
    });
    let query = Query {
        restrictions: &[Restriction::fix(1_u32, 3)],
        propagate_only: true,
        ..Query::new(model.unwrap())
    };
    let domains =
        [&[2, 1, 2, 4, 6][..], &[1, 3, 3], &[3, 9600, 9601, 57_600, 57_600, 115_200, 115_200]];
    assert_eq!(all(&query, &Options::default()), [domains.concat()]);
    assert!(
        all(&Query { restrictions: &[Restriction::fix(1_u32, 9)], ..query }, &Options::default())
            .is_empty()
    );
    let hole = Query {
        restrictions: &[Restriction { variable: 2, least: 9600, most: 9600, remove: 1 }],
        ..query
    };
    assert_eq!(hole.search(&mut [0; 500]).err().unwrap().kind(), ErrorKind::Unsupported);
}

#[test]
fn seeds_vary_the_first_solution() {
    let query = Query::new(queens(8));
    let first =
        |seed| solve(&query, Wanted::One, &Options { seed, ..Options::default() }).remove(0).0;
    assert!(std::collections::BTreeSet::from_iter((1..=20).map(first)).len() > 12);
}

#[test]
fn a_path_that_does_not_fit_is_an_error_and_not_a_verdict() {
    let query = Query::new(queens(8));
    let mut space = vec![0; query.least_words() + 7];
    assert_eq!(query.search(&mut space).unwrap().count(u64::MAX), Err(ErrorKind::WorkspaceFull));
    assert!(query.search(&mut space[..query.least_words() - 1]).is_err());
}

#[test]
fn a_plain_contradiction_names_its_constraint() {
    let model = build(|b| {
        let x = b.int(0..=9);
        [x.ge(5), x.ne(7), x.lt(3)].into_iter().for_each(|condition| b.add(condition));
    });
    let (query, options) = (Query::new(model.unwrap()), Options::default());
    let mut space = vec![0; solver::words(&query, Wanted::One, &options).unwrap()];
    let mut solver = Solver::new(&query, Wanted::One, &options, &mut space).unwrap();
    assert_eq!(solver.next_solution(), Ok(false));
    assert!(solver.reason().unwrap().to_string().starts_with("constraint 2 cannot hold"));
}

#[test]
fn heavy_restarts_lose_no_solution_and_repeat_none() {
    // The first solution takes hundreds of failures, and so several restarts.
    let model = build(|b| {
        let (is_easy, pigeons) = (b.bool(), b.ints::<8>(0..=6));
        for (i, &pigeon) in pigeons.iter().enumerate() {
            pigeons[..i].iter().for_each(|other| b.add(is_easy | pigeon.ne(other)));
            b.add(is_easy.implies(pigeon.le(1)));
        }
    });
    let model = model.unwrap();
    let (mut space, mut roots) = (vec![0; model.search_words()], 0);
    let guide = Guide::new()
        .observe(|depth, event| roots += u32::from(depth == 1 && matches!(event, Event::Try(..))));
    assert_eq!(model.search(&mut space).unwrap().guided(guide).count(u64::MAX), Ok(256));
    assert!(roots > 2, "it has not restarted");
}
