//! Exact cover.

#[path = "../common/mod.rs"]
mod common;

#[cfg(feature = "capi")]
mod c_abi;
mod learning;
mod problems;
mod question;

use problems::Owned;
use std::cell::RefCell;
use tryback::cover::{Cover, Spec};
use tryback::engine::Event;
use tryback::{Backend, ErrorKind, Guide, Outcome, Random, Shard, prelude::*};

fn on(backend: Backend, spec: &Spec) -> Cover<'static> {
    Cover::with_backend(spec, backend, common::workspace(spec.words())).unwrap()
}

fn new(spec: &Spec) -> Cover<'static> {
    on(Backend::best(), spec)
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

fn read(cover: &Cover) -> Vec<u32> {
    sorted(cover.options().unwrap())
}

/// Every solution under a guide, in the order found.
fn guided(spec: &Spec, guide: Guide<u32>) -> Vec<Vec<u32>> {
    common::same_when_paused(|| new(spec).guided(guide.clone()), usize::MAX, |cover| read(cover))
}

#[test]
fn small_problems_agree_with_brute_force() {
    let (mut random, mut solvable) = (Random::new(1), 0);
    for round in 0..600 {
        let problem = Owned::small(&mut random, round % 3 != 0);
        let (spec, expected) = (problem.spec(), problem.brute_force());
        solvable += u32::from(!expected.is_empty());
        for backend in Backend::available() {
            let found = common::same_when_paused(|| on(backend, &spec), usize::MAX, |c| read(c));
            assert_eq!(sorted(found), expected, "{spec:?}");
        }
        let textbook = || Cover::textbook(&spec, common::workspace(spec.words())).unwrap();
        assert_eq!(sorted(common::same_when_paused(textbook, usize::MAX, |c| read(c))), expected);
        let guide = Guide::new().seed(round);
        let shard = |index| guided(&spec, guide.clone().shard(Shard::new(index, 3).unwrap()));
        assert_eq!(sorted((0..3).flat_map(shard)), expected, "{spec:?}");
    }
    assert!((200..550).contains(&solvable), "{solvable}");
}

#[test]
fn minimising_ends_at_the_cheapest() {
    let mut random = Random::new(2);
    for round in 0..900 {
        let mut problem = Owned::small(&mut random, true);
        if round % 3 == 0 {
            problem.costs.iter_mut().for_each(|cost| *cost = u32::MAX - *cost * round);
        }
        let cheapest = problem.brute_force().iter().map(|options| problem.cost(options)).min();
        let guide = Guide::new().seed((round % 2).into()).minimize(true);
        let search = || new(&problem.spec()).guided(guide.clone());
        let costs = common::same_when_paused(search, usize::MAX, |cover| {
            assert!(problem.accepts(&read(cover)));
            assert_eq!(cover.cost(), Some(problem.cost(&read(cover))));
            cover.best_cost()
        });
        assert!(costs.is_sorted_by(|a, b| a > b));
        assert_eq!(costs.last().copied().flatten(), cheapest, "{:?}", problem.spec());
    }
}

#[test]
fn minimising_whole_or_in_shards_agrees_with_listing() {
    let mut random = Random::new(4);
    for round in 0..40 {
        let mut problem = Owned::planted(&mut random, 12, 40, round % 3);
        problem.counts = (0..12).map(|item| [1, 1 + u32::from(item < round % 6)]).collect();
        problem.costs = problem.ends.iter().map(|_| random.below(1 << (round % 32))).collect();
        let spec = problem.spec();
        let costs = common::collect(&mut new(&spec), usize::MAX, || u32::MAX, |c| c.cost()).0;
        let shard = |index| {
            let guide = Guide::new().seed((round % 2).into()).minimize(true);
            let guide = guide.shard(Shard::new(index, 3).unwrap());
            let mut search = new(&spec).guided(guide);
            search.count(u64::MAX).unwrap();
            search.best_cost()
        };
        let mut whole = new(&spec).guided(Guide::new().seed((round % 2).into()).minimize(true));
        whole.count(u64::MAX).unwrap();
        let cheapest = costs.into_iter().flatten().min();
        assert_eq!([(0..3).filter_map(shard).min(), whole.best_cost()], [cheapest; 2]);
    }
}

/// Where some nurses are cheaper on every shift, only a bound that knows their limits can prune.
#[test]
fn heavy_rotas_are_proven_cheapest_in_few_steps() {
    for seed in 0..16 {
        let problem =
            Owned::rota(&mut Random::new(seed), 1 + seed as u32 / 8, 5 * (seed as u32 % 4));
        let mut search = new(&problem.spec()).guided(Guide::new().minimize(true));
        assert_eq!(search.run_counting(5_000, u64::MAX), Ok(Outcome::Exhausted), "seed {seed}");
        assert!(search.best_cost().is_some());
    }
}

#[test]
fn a_long_rota_is_found_without_thrashing() {
    let problem = Owned::rota(&mut Random::new(1), 4, 5);
    for seed in 0..4 {
        let mut search = new(&problem.spec()).guided(Guide::new().seed(seed));
        assert_eq!(search.run(1000), Ok(Outcome::Solution));
        assert!(problem.accepts(&read(&search)));
    }
}

#[test]
fn too_few_nurses_or_shifts_need_no_search() {
    for (shift, nurse) in [(1, [0, 4]), (1, [5, 6]), (1, [4, 4]), (2, [6, 8])] {
        let mut problem = Owned::rota(&mut Random::new(1), 2, 5);
        problem.counts = [vec![[shift; 2]; 42], vec![nurse; 10]].concat();
        assert_eq!(new(&problem.spec()).run(1), Ok(Outcome::Exhausted));
    }
}

#[test]
fn langford_pairs_and_queens_have_their_known_counts() {
    for (problem, count) in [
        (Owned::langford(7), 52),
        (Owned::langford(8), 300),
        (Owned::langford(9), 0),
        (Owned::queens(8), 92),
    ] {
        for backend in Backend::available() {
            assert_eq!(on(backend, &problem.spec()).count(u64::MAX), Ok(count));
        }
    }
}

#[test]
fn heavy_eleven_shards_are_even_and_add_up() {
    let problem = Owned::langford(11);
    let guide = |index| Guide::new().shard(Shard::new(index, 11).unwrap());
    let count = |index| new(&problem.spec()).guided(guide(index)).count(u64::MAX).unwrap();
    let counts = Vec::from_iter((0..11).map(count));
    assert_eq!(counts.iter().sum::<u64>(), 35584);
    assert!(counts.iter().all(|&count| count < 35584 / 3), "{counts:?}");
    let portable = on(Backend::PORTABLE, &problem.spec()).guided(guide(4)).count(u64::MAX);
    assert_eq!(portable, Ok(counts[4]));
}

/// Forced moves may come in any order, so this compares the moves that follow a sibling.
#[test]
fn every_back_end_takes_the_same_forks() {
    let mut random = Random::new(3);
    for round in 0..40 {
        let problem = Owned::planted(&mut random, 5 + 3 * round, 40 + 30 * round, round % 4);
        let forks = |backend| {
            let (moves, mut after_undo) = (RefCell::new(Vec::new()), false);
            let shard = Shard::new(0, 1 + round % 3).unwrap();
            let guide =
                Guide::new().seed((round % 2).into()).shard(shard).observe(|depth, event| {
                    if let (Event::Try(option, _), true) = (event, after_undo) {
                        moves.borrow_mut().push((depth, option));
                    }
                    after_undo = matches!(event, Event::Undo(..));
                });
            let mut search = on(backend, &problem.spec()).guided(guide);
            while moves.borrow().len() < 800 && search.run(1) != Ok(Outcome::Exhausted) {}
            (moves.take(), search.stats().solutions)
        };
        assert_eq!(new(&problem.spec()).is_dense(), Backend::best() != Backend::PORTABLE);
        let expected = forks(Backend::PORTABLE);
        assert!(Backend::available().all(|backend| forks(backend) == expected), "round {round}");
    }
}

/// Among many items, the search keeps track of those that change.
#[test]
fn idle_items_change_nothing() {
    let mut random = Random::new(5);
    for round in 0..30 {
        let mut narrow = Owned::planted(&mut random, 12, 30, round % 3);
        narrow.counts = (0..12).map(|item| [1, 1 + u32::from(item <= round % 4)]).collect();
        let counts =
            |item: usize| if item.is_multiple_of(50) { narrow.counts[item / 50] } else { [0, 1] };
        let wide = Owned {
            primary: 50 * narrow.primary,
            secondary: 50 * narrow.secondary,
            items: narrow.items.iter().map(|item| 50 * item).collect(),
            counts: (0..600).map(counts).collect(),
            ..narrow.clone()
        };
        let list = |problem: &Owned| {
            let mut search =
                Cover::textbook(&problem.spec(), common::workspace(problem.spec().words()))
                    .unwrap();
            let by_book = common::collect(&mut search, 50, || u32::MAX, |c| read(c)).0;
            (by_book, common::collect(&mut new(&problem.spec()), 50, || u32::MAX, |c| read(c)).0)
        };
        assert_eq!(list(&wide), list(&narrow), "round {round}");
    }
}

#[test]
fn seeds_vary_the_first_solution() {
    let problem = Owned::queens(8);
    let mut firsts =
        sorted((1..9).map(|seed| guided(&problem.spec(), Guide::new().seed(seed)).remove(0)));
    firsts.dedup();
    assert!(firsts.len() > 4);
}

#[test]
fn a_trace_names_options_and_finished_items() {
    let spec = Spec { primary: 1, items: &[0], ends: &[1], counts: &[[0, 1]], ..Spec::default() };
    let mut tried = Vec::new();
    let guide = Guide::new().observe(|_, event| {
        if let Event::Try(_, label) = event {
            tried.push(label.value);
        }
    });
    assert_eq!(new(&spec).guided(guide).count(u64::MAX), Ok(2));
    assert_eq!(tried, [1, 0]);
}

#[test]
fn heavy_a_hundred_thousand_options_take_linear_memory() {
    let mut dominoes = Owned { primary: 100_002, ..Owned::default() };
    (0..=100_000).for_each(|cell| dominoes.add([cell, cell + 1]));
    let mut one_of_many = Owned { primary: 1, costs: vec![1; 100_000], ..Owned::default() };
    (0..100_000).for_each(|_| one_of_many.add([0]));
    let all_of_many = Owned { counts: vec![[100_000, u32::MAX]], ..one_of_many.clone() };
    for (problem, count) in [(dominoes, 1), (one_of_many, 100_000), (all_of_many, 1)] {
        assert!(problem.spec().words() < 22 * problem.ends.len());
        assert_eq!(new(&problem.spec()).count(u64::MAX), Ok(count));
    }
}

#[test]
fn nothing_to_cover_has_the_empty_solution() {
    assert_eq!(guided(&Spec::default(), Guide::new()), [[]]);
    assert_eq!(new(&Spec { primary: 1, ..Spec::default() }).count(u64::MAX), Ok(0));
}

#[test]
fn bad_problems_are_refused_with_their_place() {
    let good =
        Spec { primary: 2, secondary: 1, items: &[0, 1, 2], ends: &[1, 3], ..Spec::default() };
    for (spec, message) in [
        (Spec { items: &[0, 1, 3], ..good }, "option 1 uses item 3, but there are only 3 items"),
        (Spec { items: &[0, 1, 1], ..good }, "option 1 uses item 1 twice"),
        (
            Spec { colours: &[0, 5, 0], ..good },
            "option 1 gives a colour to item 1, which is primary",
        ),
        (Spec { colours: &[0], ..good }, "there are 1 colours for 3 uses"),
        (Spec { counts: &[[1, 1]], ..good }, "there are 1 counts for 2 primary items"),
        (Spec { costs: &[1, 2, 3], ..good }, "there are 3 costs for 2 options"),
        (
            Spec { counts: &[[1, 1], [3, 2]], ..good },
            "item 1 must be used at least 3 times, but at most 2",
        ),
        (Spec { ends: &[2, 1], ..good }, "option 1 ends at 1, which is not from 2 to 3"),
        (Spec { ends: &[1, 2], ..good }, "the options end at 2, but there are 3 uses"),
        (
            Spec { primary: u32::MAX, ..good },
            "a problem may have at most 67108864 items, options and uses",
        ),
    ] {
        let error = Cover::new(&spec, common::workspace(spec.words())).err().unwrap();
        assert_eq!(error.to_string(), message);
    }
    for words in 0..good.words() {
        let error = Cover::new(&good, common::workspace(words)).err().unwrap();
        assert_eq!(error.kind(), ErrorKind::WorkspaceFull);
    }
}
