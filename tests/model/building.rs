//! The Rust builder, and the models that compiling refuses.

use crate::{all, build, compile, one};
use tryback::model::{Builder, Op, Query, Spec};
use tryback::solver::Options;
use tryback::{ErrorKind, Search};

#[track_caller]
fn count(state: impl Fn(&Builder)) -> usize {
    all(&Query::new(build(state).unwrap()), &Options::default()).len()
}

#[track_caller]
fn refusal(state: impl Fn(&Builder)) -> String {
    build(state).unwrap_err().to_string()
}

#[test]
fn operators_mean_what_they_do_on_integers() {
    let model = build(|b| {
        let (x, y) = (b.int(-7..=-7), b.int(2..=2));
        let results =
            [x + y, 1 - x, x * y, x / y, x % y, x.div_floor(y), x.modulo(y), -x, x.abs(), x.pow(y)];
        let picks = [b.min([x, y]), b.max([x, y]), y.element([x, y, x + 1]), y.lookup([4, 5, 6])];
        let tests = [
            x.lt(y) & !x.ge(y),
            x.gt(y) | x.eq(y),
            x.le(y).implies(x.is_in(0..=3)),
            y.is_among([9, 2]),
        ];
        for result in results.into_iter().chain(picks).chain(tests) {
            b.add(b.int(-99..=99).eq(result));
        }
    });
    let expected = [-7, 2, -5, 8, -14, -3, -1, -4, 1, 7, 7, 49, -7, 2, -6, 6, 1, 0, 0, 1];
    assert_eq!(one(model.unwrap()).unwrap().0, expected);
}

#[test]
fn global_constraints_have_the_known_counts() {
    assert_eq!(count(|b| b.add(b.all_different(b.ints::<4>(1..=5)))), 120);
    assert_eq!(count(|b| b.add(b.circuit(b.ints::<6>(0..=9)))), 120);
    assert_eq!(count(|b| b.add(b.table(b.ints(0..=9), &[[1, 2], [1, 2], [3, 4], [3, 10]]))), 2);
    // No two ones in a row: a Fibonacci number.
    assert_eq!(count(|b| b.add(b.regular(b.ints::<10>(0..=1), &[[0, 1], [0, -1]], [0, 1]))), 144);
    assert_eq!(count(|b| b.add(b.cardinality(b.ints::<5>(0..=2), &[(0, 2), (1, 2)]))), 30);
    assert_eq!(count(|b| b.add(b.no_overlap(&b.ints::<4>(0..=6).map(|start| (start, 2))))), 24);
    assert_eq!(
        count(|b| b.add(b.cumulative(&b.ints::<4>(0..=1).map(|start| (start, 1, 1)), 2))),
        6
    );
}

#[test]
fn shared_data_stands_for_a_nodes_numbers() {
    let chain = |b: &Builder| {
        let (rows, [x, y, z]) = (b.node(Op::Data, [0; 0], [1, 2, 2, 3, 2, 4, 7, 8]), b.ints(0..=9));
        b.add(b.node(Op::Table, [x, y, rows], []) & b.node(Op::Table, [y, z, rows], []));
        b.add(b.node(Op::Lookup, [z, rows], []).eq(3));
    };
    assert_eq!(all(&Query::new(build(chain).unwrap()), &Options::default()), [[1, 2, 3]]);
}

#[test]
fn an_unused_expression_constrains_nothing() {
    assert_eq!(count(|b| _ = 1 / b.int(0..=1)), 2);
    assert_eq!(count(|b| b.add((1 / b.int(0..=1)).ge(0))), 1);
}

#[test]
fn values_reach_both_ends_of_32_bits() {
    let model = build(|b| {
        let [x, y, z] = b.ints(i32::MIN..=i32::MAX);
        b.add((x + y).eq(-1) & z.eq(x / 2));
        b.maximize(y);
    });
    let (values, cost) = one(model.unwrap()).unwrap();
    assert_eq!((&values[..2], cost), (&[i32::MIN, i32::MAX][..], Some(i32::MAX.into())));
}

#[test]
fn a_model_that_could_overflow_is_refused_by_its_constraint() {
    let message = refusal(|b| {
        let [x, y] = b.ints(0..=100_000);
        b.add(x.ne(y));
        b.add_named("area", (x * y).ge(5));
    });
    assert!(message.starts_with("constraint 1 could overflow"), "{message}");
    assert!(refusal(|b| b.add((b.int(0..=9) * 100_000 * 100_000).ge(5))).contains("overflow"));
    assert!(
        refusal(|b| b.add(b.sum(b.ints::<3>(0..=i32::MAX).map(|x| x * i32::MAX)).ge(5)))
            .contains("overflow")
    );
    // Sums may exceed 32 bits where no variable has to hold them.
    assert_eq!(
        count(|b| b
            .add(b.sum(b.ints::<2>(0..=9).map(|x| x * i32::MAX)).eq(b.constant(i32::MAX) * 17))),
        2
    );
}

#[test]
fn misuse_is_refused_with_its_cause() {
    assert!(
        refusal(|b| b.add(b.int(0..=2))).contains("constraint 0 uses a number that is not 0 or 1")
    );
    assert!(refusal(|b| b.add(!b.all_different(b.ints::<2>(0..=2)))).contains("global constraint"));
    #[allow(clippy::reversed_empty_ranges)]
    let empty = refusal(|b| _ = b.int(3..=2));
    assert!(empty.contains("node 0 is a variable whose least value is above"));
    assert!(refusal(|b| b.add(b.regular([b.bool()], &[[0, 1]], [0]))).contains("automaton"));
    assert!(
        refusal(|b| b.ints::<2>(0..=1).into_iter().for_each(|x| b.minimize(x)))
            .contains("second objective")
    );
    for words in [
        &[99, 0, 0][..],
        &[1, 0, 2, 0],
        &[1, 0, 1, 0],
        &[70, 1, 0, 0],
        &[0, 0, 1, 1, 70, 1, 0, 0, 70, 1, 0, 1],
    ] {
        assert_eq!(compile(Spec::new(words)).unwrap_err().kind(), ErrorKind::Malformed);
    }
    let left_out = Spec { words: &[0, 0, 1, 1, 70, 1, 0, 0], left_out: &[1] };
    assert_eq!(compile(left_out).unwrap_err().kind(), ErrorKind::OutOfRange);
}

#[test]
fn a_variable_of_another_model_is_refused() {
    let [mut first, mut second] = [[0; 50]; 2];
    let (a, b) = (Builder::new(&mut first), Builder::new(&mut second));
    a.add(a.bool().eq(b.bool()));
    assert!(
        a.compile(&mut [0; 500])
            .unwrap_err()
            .to_string()
            .contains("not an earlier node of this model")
    );
}

#[test]
fn a_full_builder_says_what_it_needs() {
    let mut space = [0; 4];
    let b = Builder::new(&mut space);
    b.add(b.all_different(b.ints::<5>(0..=9)));
    let error = b.compile(&mut [0; 500]).unwrap_err();
    assert_eq!((error.kind(), error.values()[0] as usize), (ErrorKind::WorkspaceFull, b.words()));
}

#[test]
fn constraints_keep_their_names() {
    let mut space = [0; 50];
    let b = Builder::new(&mut space);
    let names = ["four", "", "Nächte"];
    for name in names {
        b.add_named(name, b.bool());
    }
    b.with_spec(|spec| assert!((0..4).filter_map(|n| spec.name(n)).eq(names.map(str::as_bytes))))
        .unwrap();
}

#[test]
fn counts_of_every_value_add_up_to_the_number_of_variables() {
    let (mut nodes, mut compiled, mut space) = ([0; 1000], [0; 1000], [0; 2000]);
    let b = Builder::new(&mut nodes);
    let (shifts, counts) = (b.ints::<6>(0..=2), b.ints::<3>(1..=6));
    for (value, count) in (0..).zip(counts) {
        b.add(b.sum(shifts.map(|it| it.eq(value))).eq(count));
    }
    let whole = Query::new(b.compile(&mut compiled).unwrap());
    let query = Query { propagate_only: true, ..whole };
    let mut search = query.search(&mut space).unwrap();
    assert!(search.next_solution().unwrap());
    assert!(search.domain(counts[0]).unwrap().eq([[1, 4]]));
}
