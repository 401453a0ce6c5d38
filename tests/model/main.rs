//! The constraint solver, against brute force and through its interfaces.

#[path = "../common/mod.rs"]
mod common;

mod agreement;
mod building;
#[cfg(feature = "capi")]
mod c_abi;
#[cfg(feature = "capi")]
mod firmware;
mod generate;
mod large;
mod oracle;
mod queries;

use tryback::model::{Builder, Model, Query, Spec};
use tryback::solver::{self, Options, Solver, Wanted};
use tryback::{Error, Search};

/// Compiles nodes in the workspace that is promised to be enough, which begins as garbage.
fn compile(spec: Spec) -> Result<Model<'static>, Error> {
    let words = spec.compile(&mut vec![!0; spec.compile_words()])?.words().to_vec();
    Model::from_words(words.leak())
}

/// States a model twice: once to learn its size.
fn build(state: impl Fn(&Builder)) -> Result<Model<'static>, Error> {
    let trial = Builder::new(&mut []);
    state(&trial);
    let mut space = vec![!0; trial.words()];
    let builder = Builder::new(&mut space);
    state(&builder);
    builder.with_spec(|spec| {
        assert_eq!(spec.compile_words(), trial.compile_words());
        compile(spec)
    })?
}

/// The solutions that a solver yields, each with its cost.
fn solve(query: &Query, wanted: Wanted, options: &Options) -> Vec<(Vec<i32>, Option<i64>)> {
    let mut space = vec![!0; solver::words(query, wanted, options).unwrap()];
    let mut solver = Solver::new(query, wanted, options, &mut space).unwrap();
    let mut found = Vec::new();
    while solver.next_solution().unwrap() {
        let mut items = vec![0; solver.read_solution(0, &mut []).unwrap()];
        solver.read_solution(0, &mut items);
        found.push((items, solver.cost()));
    }
    found
}

/// Every solution, in increasing order.
fn all(query: &Query, options: &Options) -> Vec<Vec<i32>> {
    let mut found = Vec::from_iter(solve(query, Wanted::All, options).into_iter().map(|it| it.0));
    found.sort();
    found
}

/// The one solution, or the best.
fn one(model: Model) -> Option<(Vec<i32>, Option<i64>)> {
    solve(&Query::new(model), Wanted::One, &Options::default()).pop()
}
