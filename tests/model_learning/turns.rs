//! Both engines in turns, on models that are large enough for the learner to take part.

use crate::shapes::{self, Shape};
use crate::{compile, oracle, run};
use tryback::model::{Branching, Builder, Learning, Query, Restriction, Spec};
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{ErrorKind, Outcome, Random, Search};

/// A trace needs backtracking alone.
fn alone() -> Options {
    Options { trace: true, ..Options::default() }
}

/// Solves a model in two sizes of slice, and checks each solution. Returns the last one's cost.
fn solve(words: &[i32], restrictions: &[Restriction], options: &Options) -> Option<i64> {
    let spec = Spec::new(words);
    let query = Query { restrictions, ..Query::new(compile(spec).unwrap()) };
    let [whole, sliced] =
        [u32::MAX, 3].map(|budget| run(&query, Wanted::One, options, budget).unwrap());
    assert_eq!(whole, sliced);
    assert_eq!(whole.stats.solutions, whole.found.len() as u64);
    let nodes = Vec::from_iter(spec.nodes());
    for (values, cost) in &whole.found {
        let checked = oracle::check(&nodes, &[], values.iter().copied());
        assert_eq!(checked.expect("the solution is valid").1, cost.unwrap_or(0));
        let value = |node| values[query.model.variables().position(|it| it == node).unwrap()];
        assert!(restrictions.iter().all(|it| value(it.variable) == it.least));
    }
    let &(_, cost) = whole.found.last()?;
    assert_eq!(whole.bounds.last(), Some(&cost));
    let sign = crate::direction(spec);
    assert!(whole.bounds.iter().flatten().all(|bound| sign * bound <= sign * cost.unwrap()));
    Some(cost.unwrap_or(0))
}

#[test]
fn heavy_everyday_models_are_solved() {
    let cases: [(Shape, usize); 8] = [
        (shapes::month, 15),
        (shapes::seating, 12),
        (shapes::timetable, 8),
        (shapes::sudoku, 4),
        (shapes::kakuro, 16),
        (shapes::nonogram, 20),
        (shapes::packing, 24),
        (shapes::priced_rota, 10),
    ];
    for ((shape, size), seed) in cases.into_iter().flat_map(|case| [(case, 0), (case, 7)]) {
        let options = Options { seed, ..Options::default() };
        assert!(solve(&shapes::nodes(shape, size, seed), &[], &options).is_some());
    }
}

#[test]
fn heavy_learning_solves_a_month_on_which_backtracking_stalls() {
    let words = shapes::nodes(shapes::month, 15, 1);
    let query = Query::new(compile(Spec::new(&words)).unwrap());
    let first = |options| {
        let mut space = vec![!0; solver::words(&query, Wanted::One, &options).unwrap()];
        Solver::new(&query, Wanted::One, &options, &mut space).unwrap().run(200_000)
    };
    assert_eq!(
        [Options::default(), alone()].map(first),
        [Ok(Outcome::Solution), Ok(Outcome::Paused)]
    );
    let restrictions = Vec::from_iter(
        query.model.variables().step_by(28).map(|it| Restriction::fix(it, 3)).take(4),
    );
    assert_eq!(solve(&words, &restrictions, &Options::default()), Some(0));
}

/// A round trip that is as long as possible, so that a circuit and maximising are covered.
fn longest_tour(b: &Builder, n: usize, random: &mut Random) {
    let next = Vec::from_iter((0..n).map(|_| b.int(0..=n as i32 - 1)));
    b.add(b.circuit(next.clone()));
    b.maximize(b.sum(
        next.iter().map(|to| to.lookup(Vec::from_iter((0..n).map(|_| random.below(99) as i32)))),
    ));
}

#[test]
fn heavy_optima_are_those_of_each_engine_alone() {
    let cases: [(Shape, usize); 4] = [
        (shapes::priced_rota, 5),
        (shapes::job_shop, 4),
        (shapes::packing, 12),
        (longest_tour, 10),
    ];
    for ((shape, size), seed) in
        cases.into_iter().flat_map(|case| (1..4).map(move |seed| (case, seed)))
    {
        let (words, plain) = (shapes::nodes(shape, size, seed), Options::default());
        let (query, best) =
            (Query::new(compile(Spec::new(&words)).unwrap()), solve(&words, &[], &plain));
        let backtracking = run(&query, Wanted::One, &alone(), u32::MAX).unwrap();
        let learning =
            run(&Learning { query, store: 2000 }, Wanted::One, &plain, u32::MAX).unwrap();
        assert_eq!([backtracking, learning].map(|run| run.found.last().unwrap().1), [best; 2]);
        assert_eq!(solve(&words, &[], &Options { bound: best, ..plain }), None);
    }
}

#[test]
fn an_easy_model_leaves_the_learners_workspace_untouched() {
    let (words, options) = (shapes::nodes(shapes::sudoku, 3, 1), Options::default());
    let query = Query::new(compile(Spec::new(&words)).unwrap());
    let mut space = vec![!0; solver::words(&query, Wanted::One, &options).unwrap()];
    assert_eq!(
        Solver::new(&query, Wanted::One, &options, &mut space).unwrap().next_solution(),
        Ok(true)
    );
    let spare = &space[query.search_words()..];
    assert!(!spare.is_empty() && spare.iter().all(|&word| word == !0));

    // Lists, counts and a query with its own order have no such workspace.
    let variables = Vec::from_iter(query.model.variables());
    let ordered =
        Query { branching: Branching { variables: &variables, ..Branching::default() }, ..query };
    for (query, wanted) in [(query, Wanted::All), (query, Wanted::Count), (ordered, Wanted::One)] {
        assert_eq!(solver::words(&query, wanted, &options), Ok(query.search_words()));
    }
}

#[test]
fn heavy_a_model_that_is_too_large_to_encode_stays_with_backtracking() {
    let factors: Shape = |b, _, _| {
        let [x, y] = b.ints(2..=46_000);
        (0..12).for_each(|k| b.add(((x - k) * (y - k)).eq((10_007 - k) * (30_011 - k))));
    };
    let (words, options) = (shapes::nodes(factors, 0, 0), Options::default());
    let query = Query::new(compile(Spec::new(&words)).unwrap());
    let refusal = run(&Learning { query, store: 0 }, Wanted::One, &options, 1).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Unsupported);
    assert_eq!(solve(&words, &[], &options), Some(0));
}
