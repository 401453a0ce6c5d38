//! The learner on constraint models: alone, in turns with backtracking, and for conflicts.

#[path = "../model/generate.rs"]
mod generate;
#[path = "../model/oracle.rs"]
mod oracle;

mod agreement;
mod conflicts;
#[allow(dead_code, reason = "some shapes are only for the benchmark")]
mod shapes;
mod turns;

use std::cell::RefCell;
use tryback::model::{Model, Op, Spec};
use tryback::solver::{self, Method, Options, Question, Solver, Wanted};
use tryback::{Outcome, Search, Stats};

fn all_ops() -> Vec<Op> {
    [&generate::FUNCTIONS[..], &generate::CONDITIONS, &generate::GLOBALS].concat()
}

/// `None` if the compiler refuses the model because a value could overflow.
fn compile(spec: Spec) -> Option<Model<'static>> {
    match spec.compile(&mut vec![!0; spec.compile_words()]) {
        Ok(model) => Model::from_words(model.words().to_vec().leak()).ok(),
        Err(error) if error.to_string().contains("could overflow") => None,
        Err(error) => panic!("{error}"),
    }
}

/// Everything that a search has yielded.
#[derive(Debug, PartialEq)]
struct Run<T> {
    /// Each solution with its cost.
    found: Vec<(Vec<T>, Option<i64>)>,
    /// The proven bound at each solution, and at the end.
    bounds: Vec<Option<i64>>,
    stats: Stats,
}

thread_local! {
    /// A workspace is large and mostly untouched, so each search takes over what the last has left.
    static SPACE: RefCell<Vec<u64>> = const { RefCell::new(Vec::new()) };
}

/// Runs a search to its end in slices of `budget` steps.
fn run<Q: Question>(
    question: &Q,
    wanted: Wanted,
    options: &Options,
    budget: u32,
) -> Result<Run<Q::Item>, tryback::Error> {
    let words = solver::words(question, wanted, options)?;
    SPACE.with_borrow_mut(|space| {
        if space.len() < words {
            *space = vec![0; words];
        }
        space[..words.min(1 << 12)].fill(!0);
        Ok(finish(Solver::new(question, wanted, options, &mut space[..words])?, budget))
    })
}

fn finish<M: Method>(mut solver: Solver<M>, budget: u32) -> Run<M::Item> {
    let (mut found, mut bounds) = (Vec::new(), Vec::new());
    loop {
        let outcome = solver.run(budget).unwrap();
        let length = solver.read_solution(0, &mut []);
        assert_eq!(length.is_some(), outcome == Outcome::Solution);
        bounds.extend((outcome != Outcome::Paused).then(|| solver.proven_bound()));
        if let Some(length) = length {
            let mut items = vec![M::Item::default(); length];
            solver.read_solution(0, &mut items);
            found.push((items, solver.cost()));
        } else if outcome == Outcome::Exhausted {
            return Run { found, bounds, stats: solver.stats() };
        }
    }
}

/// The number of seeds for each op, which the environment can raise.
fn seeds(usual: u64) -> u64 {
    std::env::var("TRYBACK_SEEDS").map_or(usual, |text| text.parse().unwrap())
}

/// 1 if the model is minimised, -1 if it is maximised, and 0 if it has no objective.
fn direction(spec: Spec) -> i64 {
    spec.nodes()
        .map(|node| i64::from(node.op == Op::Minimize) - i64::from(node.op == Op::Maximize))
        .sum()
}
