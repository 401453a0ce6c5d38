//! Checks that apply to every search.
#![allow(dead_code, reason = "each test program uses its own share of these")]

#[cfg(feature = "capi")]
pub mod c;
pub mod corpus;

use std::fmt::Debug;
use tryback::{Outcome, Random, Search, Stats};

/// Runs a search to its end or its `most`th solution, in slices of the sizes that `budget` gives.
pub fn collect<S: Search, T>(
    search: &mut S,
    most: usize,
    mut budget: impl FnMut() -> u32,
    mut read: impl FnMut(&mut S) -> T,
) -> (Vec<T>, Stats) {
    let mut found = Vec::new();
    while found.len() < most {
        let (budget, before) = (budget(), search.stats().steps);
        let outcome = search.run(budget).unwrap();
        assert!(search.stats().steps - before <= budget.into(), "the budget was overspent");
        match outcome {
            Outcome::Solution => found.push(read(search)),
            Outcome::Paused => {}
            Outcome::Exhausted => {
                assert_eq!(search.run(1), Ok(Outcome::Exhausted));
                break;
            }
        }
    }
    (found, search.stats())
}

/// Checks that pausing at every step, or at random ones, changes neither the first `most` solutions
/// nor the statistics. Gives those solutions.
#[track_caller]
pub fn same_when_paused<S: Search, T: PartialEq + Debug>(
    mut new: impl FnMut() -> S,
    most: usize,
    mut read: impl FnMut(&mut S) -> T,
) -> Vec<T> {
    let mut random = Random::new(1);
    let whole = collect(&mut new(), most, || u32::MAX, &mut read);
    assert_eq!(collect(&mut new(), most, || 1, &mut read), whole);
    assert_eq!(collect(&mut new(), most, || random.below(20), &mut read), whole);
    whole.0
}

/// A workspace full of garbage, which lives as long as the test does.
pub fn workspace(words: usize) -> &'static mut [u64] {
    let mut random = Random::new(words as u64);
    Vec::from_iter((0..words).map(|_| random.bits())).leak()
}
