//! The call that firmware uses, in workspaces from the smallest to the full size.

use crate::generate::{self, CONDITIONS, FUNCTIONS, GLOBALS};
use crate::{compile, oracle};
use std::ptr::{null, null_mut};
use tryback::ffi::model::{builder::tryback_model_compile_nodes, search::*};
use tryback::ffi::search::tryback_run;
use tryback::ffi::status::*;
use tryback::model::{Op, Spec};

/// Each solution with its objective, or `None` if the path does not fit. `spare` counts the words
/// beyond the least.
#[allow(unsafe_code)]
fn solve(nodes: &[i32], variables: usize, spare: usize) -> Option<Vec<(Vec<i32>, i64)>> {
    let mut compiled = vec![!0; Spec::new(nodes).compile_words()];
    let mut model = tryback_model { words: null(), length: 0, propagators: null() };
    let (mut search, mut least, mut full, mut found) = (null_mut(), 0, 0, Vec::new());
    // SAFETY: every pointer is to a live array of the stated size.
    unsafe {
        let (size, space) = (size_of_val(&compiled[..]), compiled.as_mut_ptr());
        let (start, length) = (nodes.as_ptr(), nodes.len());
        tryback_model_compile_nodes(space, size, start, length, null(), 0, null_mut(), &mut model);
        assert_eq!(tryback_model_words(&model, null(), &mut least, &mut full), TRYBACK_OK);
        let mut space = vec![!0_u64; full.min(least + spare)];
        let (size, space) = (size_of_val(&space[..]), space.as_mut_ptr());
        assert_eq!(tryback_model_solve_init(space, size, &model, &mut search), TRYBACK_OK);
        loop {
            match tryback_run(search, u32::MAX) {
                TRYBACK_SOLUTION => {
                    let (mut values, mut objective) = (vec![0; variables], 0);
                    tryback_model_solution(search, values.as_mut_ptr(), variables, null_mut());
                    tryback_model_objective(search, &mut objective);
                    found.push((values, objective.into()));
                }
                TRYBACK_WORKSPACE_FULL => return None,
                status => break assert_eq!(status, TRYBACK_EXHAUSTED),
            }
        }
    }
    Some(found)
}

#[test]
fn heavy_solve_init_finds_every_solution_or_the_best() {
    let (mut listed, mut optimised) = (0, 0);
    let ops = [&FUNCTIONS[..], &CONDITIONS, &GLOBALS].concat();
    for (op, seed) in ops.into_iter().flat_map(|op| (0..12).map(move |seed| (op, seed))) {
        let nodes = generate::model(op, seed);
        let (spec, name) = (Spec::new(&nodes), format!("{op:?}, seed {seed}"));
        let Ok(model) = compile(spec) else { continue };
        let (expected, variables) = (oracle::solutions(spec), model.variables().len());
        let smallest = (1..999).find_map(|n| solve(&nodes, variables, 5 * n));
        for found in [smallest.unwrap(), solve(&nodes, variables, 1 << 24).unwrap()] {
            if model.has_objective() {
                let sign = if spec.nodes().any(|node| node.op == Op::Minimize) { 1 } else { -1 };
                let best = expected.values().flatten().map(|value| sign * value).min();
                assert!(found.iter().all(|(values, _)| expected.contains_key(values)), "{name}");
                assert!(found.is_sorted_by(|a, b| sign * a.1 > sign * b.1), "{name}");
                assert_eq!(found.last().map(|it| sign * it.1), best, "{name}");
                optimised += usize::from(found.len() > 1);
            } else {
                let mut values = Vec::from_iter(found.iter().map(|it| &it.0));
                values.sort();
                assert!(values.into_iter().eq(expected.keys()), "{name}");
                listed += usize::from(found.len() > 1);
            }
        }
    }
    assert!(listed > 20 && optimised > 20, "{listed} listed, {optimised} optimised");
}
