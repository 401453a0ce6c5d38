//! The engine, on random trees whose solutions plain recursion can list.

mod common;

use common::same_when_paused;
use std::{cell::Cell, collections::BTreeSet};
use tryback::engine::{Backtracker, Event, Label, MoveOrder, Node, Problem, SliceBacktracker};
use tryback::{ErrorKind, Guide, Outcome, Random, Shard, Stats, prelude::*, queens::Queens};

const DEPTH: usize = 9;

/// A tree whose shape is a function of its seed. A move costs its own number.
#[derive(Clone)]
struct Tree {
    seed: u64,
    path: Vec<u8>,
}

impl Tree {
    /// An open node's frame is its untried moves, of which there may be none.
    fn node(&self) -> Node<(u8, u8)> {
        let name =
            self.path.iter().fold(self.seed, |name, &mv| Random::new(name).bits() + u64::from(mv));
        match Random::new(name).below(16) {
            0 => Node::Dead,
            1 => Node::Solved,
            _ if self.path.len() == DEPTH => Node::Solved,
            roll => Node::Open((0, (roll % 5) as u8)),
        }
    }

    fn by_recursion(&mut self) -> Vec<Vec<u8>> {
        match self.node() {
            Node::Dead | Node::Pending => Vec::new(),
            Node::Solved => vec![self.path.clone()],
            Node::Open((_, moves)) => Vec::from_iter((0..moves).flat_map(|mv| {
                self.path.push(mv);
                let found = self.by_recursion();
                self.path.pop();
                found
            })),
        }
    }
}

impl Problem for Tree {
    type Frame = (u8, u8);
    type Move = u8;

    fn root(&mut self) -> Node<(u8, u8)> {
        self.node()
    }

    fn next_move(&mut self, (next, end): &mut (u8, u8)) -> Option<u8> {
        *next += 1;
        (*next <= *end).then_some(*next - 1)
    }

    fn apply(&mut self, &(next, _): &(u8, u8), mv: u8) -> Node<(u8, u8)> {
        assert_eq!(next, mv + 1, "the frame is as next_move left it");
        self.path.push(mv);
        self.node()
    }

    fn undo(&mut self, mv: u8) {
        assert_eq!(self.path.pop(), Some(mv));
    }

    fn lower_bound(&self) -> u64 {
        cost(&self.path)
    }

    fn label(&self, depth: usize, mv: u8) -> Label {
        assert_eq!(depth, self.path.len());
        Label { value: mv.into(), ..Label::default() }
    }
}

fn cost(path: &[u8]) -> u64 {
    path.iter().map(|&mv| 4 - u64::from(mv)).sum()
}

fn search(seed: u64) -> Backtracker<Tree, DEPTH> {
    Backtracker::new(Tree { seed, path: Vec::new() })
}

/// Seeds of trees, each with its solutions.
fn trees() -> impl Iterator<Item = (u64, Vec<Vec<u8>>)> {
    (0..40).map(|seed| (seed, Tree { seed, path: Vec::new() }.by_recursion()))
}

fn list(seed: u64, guide: Guide<u8>) -> Vec<Vec<u8>> {
    search(seed).guided(guide).solutions().map(|moves| moves.unwrap().to_vec()).collect()
}

fn sorted(mut solutions: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    solutions.sort();
    solutions
}

#[test]
fn the_trees_cover_every_kind_of_root() {
    assert!(trees().any(|(_, all)| all.is_empty()) && trees().any(|(_, all)| all == [[]]));
    assert!(trees().any(|(_, all)| all.len() > 500));
}

#[test]
fn it_finds_what_recursion_finds_however_it_pauses() {
    for (seed, all) in trees() {
        let found =
            same_when_paused(|| search(seed), usize::MAX, |s| s.solution().unwrap().to_vec());
        assert_eq!(found, all);
        assert_eq!(list(seed, Guide::new()), all);
    }
}

#[test]
fn a_step_makes_or_takes_back_at_most_one_move() {
    for (seed, _) in trees() {
        let tries = Cell::new(0);
        let guide = Guide::new().observe(|_, event| {
            tries.set(tries.get() + u64::from(matches!(event, Event::Try(..))))
        });
        let mut search = search(seed).guided(guide);
        for step in 1.. {
            let (tried, depth) = (tries.get(), search.problem().path.len());
            let outcome = search.run(1).unwrap();
            assert!(tries.get() - tried <= 1 && search.problem().path.len().abs_diff(depth) <= 1);
            assert_eq!(search.stats().steps, step);
            if outcome == Outcome::Exhausted {
                break;
            }
        }
    }
}

#[test]
fn a_restart_forgets_the_search_before() {
    let mut search = search(0);
    for (seed, all) in trees() {
        search.restart(Tree { seed, path: Vec::new() });
        assert_eq!(search.stats(), Stats::new());
        assert_eq!(search.first().unwrap().as_deref(), all.first().map(Vec::as_slice));
    }
}

#[test]
fn a_count_stops_at_its_limit_and_can_go_on() {
    for (seed, all) in trees() {
        let mut search = search(seed);
        for limit in [0, 1, 7, u64::MAX] {
            assert_eq!(search.count(limit), Ok(limit.min(all.len() as u64)));
            assert_eq!(search.stats().solutions, limit.min(all.len() as u64));
        }
        assert!(search.problem().path.is_empty() && search.solution().is_none());
    }
}

#[test]
fn counting_keeps_to_its_budget() {
    for (seed, all) in trees() {
        let (mut search, mut slices) = (search(seed), 1);
        while search.run_counting(5, u64::MAX) == Ok(Outcome::Paused) {
            assert_eq!(search.stats().steps, 5 * slices);
            slices += 1;
        }
        assert_eq!(search.stats().solutions, all.len() as u64);
    }
}

/// Like a fast count, it finds two solutions a step and stops at none. It has five steps.
struct Pairs(Stats);

impl Search for Pairs {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.0.steps = (self.0.steps + u64::from(budget)).min(5);
        self.0.solutions = 2 * self.0.steps;
        Ok(if self.0.steps < 5 { Outcome::Paused } else { Outcome::Exhausted })
    }

    fn stats(&self) -> Stats {
        self.0
    }
}

#[test]
fn a_limit_that_is_met_outranks_a_pause_and_the_end() {
    use Outcome::*;
    let run = |(budget, limit)| Pairs(Stats::new()).run_counting(budget, limit).unwrap();
    assert_eq!([(2, 3), (2, 4), (2, 5)].map(run), [Solution, Solution, Paused]);
    assert_eq!([(9, 9), (9, 10), (9, 11)].map(run), [Solution, Solution, Exhausted]);
    assert_eq!(Pairs(Stats::new()).count(3), Ok(3));
}

#[test]
fn a_seed_keeps_the_solutions_and_changes_their_order() {
    for (seed, all) in trees() {
        let seeded = || search(seed).guided(Guide::new().seed(seed + 1));
        let found = same_when_paused(seeded, usize::MAX, |s| s.solution().unwrap().to_vec());
        assert!(all.len() < 20 || found != all);
        assert_eq!(sorted(found), all);
    }
}

/// One choice among a fixed list, where odd moves rank after even ones.
struct Pick(&'static [u8]);

impl Problem for Pick {
    type Frame = usize;
    type Move = u8;

    fn root(&mut self) -> Node<usize> {
        Node::Open(0)
    }

    fn next_move(&mut self, next: &mut usize) -> Option<u8> {
        *next += 1;
        self.0.get(*next - 1).copied()
    }

    fn apply(&mut self, _: &usize, _: u8) -> Node<usize> {
        Node::Solved
    }

    fn rank(&self, mv: u8) -> u32 {
        u32::from(mv % 2)
    }
}

#[test]
fn seeds_reach_every_order_that_the_ranks_allow() {
    let order = |seed| {
        let search =
            Backtracker::<_, 1>::new(Pick(&[1, 2, 3, 4, 2, 6])).guided(Guide::new().seed(seed));
        Vec::from_iter(search.solutions().map(|moves| moves.unwrap()[0]))
    };
    let orders = BTreeSet::from_iter((1..200).map(order));
    assert_eq!(orders.len(), 6 * 2);
    assert!(orders.iter().all(|order| order.iter().map(|mv| mv % 2).eq([0, 0, 0, 1, 1])));
    // What a seed gives is the same on every target and in every release.
    assert_eq!(Random::new(0).bits(), 0xe220_a839_7b1d_cdaf);
}

#[test]
fn shards_and_their_parts_hold_each_solution_once() {
    for (seed, all) in trees() {
        for count in [1, 2, 5] {
            let shards = (0..count).flat_map(|index| {
                let shard = Shard::new(index, count).unwrap();
                let found = list(seed, Guide::new().seed(seed % 2).shard(shard));
                let parts = shard
                    .parts(3)
                    .flat_map(|part| list(seed, Guide::new().seed(seed % 2).shard(part)));
                assert_eq!(sorted(parts.collect()), sorted(found.clone()));
                found
            });
            assert_eq!(sorted(shards.collect()), all);
        }
    }
    assert_eq!(Shard::new(3, 3).unwrap_err().kind(), ErrorKind::OutOfRange);
}

#[test]
fn every_shard_and_every_part_gets_some_of_the_work() {
    let (seed, _) = trees().find(|(_, all)| all.len() > 500).unwrap();
    for index in 0..3 {
        let shard = Shard::new(index, 3).unwrap();
        assert_eq!((shard.index(), shard.count()), (index, 3));
        assert!(shard.parts(3).all(|part| !list(seed, Guide::new().shard(part)).is_empty()));
    }
}

/// Machines that share a search may run different builds, so the cut must not drift.
#[test]
fn shards_are_cut_alike_everywhere() {
    let sizes = |shards: &[Shard]| {
        Vec::from_iter(shards.iter().map(|&shard| {
            Queens::<9>::new().guided(Guide::new().shard(shard)).count(u64::MAX).unwrap()
        }))
    };
    let halves = [0, 1].map(|index| Shard::new(index, 2).unwrap());
    let in_trees =
        |shard| trees().map(|(seed, _)| list(seed, Guide::new().shard(shard)).len()).sum::<usize>();
    let parts = Vec::from_iter(Shard::WHOLE.parts(3));
    let found = (sizes(&halves), sizes(&parts), halves.map(in_trees));
    assert_eq!(found, (vec![181, 171], vec![101, 107, 144], [4452, 4434]));
}

#[test]
fn a_problem_with_no_costs_cannot_be_minimised_or_bounded() {
    for guide in [Guide::new().minimize(true), Guide::new().bound(5)] {
        let mut search = Backtracker::<_, 1>::new(Pick(&[1, 2])).guided(guide);
        assert_eq!(search.count(u64::MAX), Err(ErrorKind::Unsupported));
    }
}

#[test]
fn minimising_yields_ever_cheaper_solutions_down_to_the_best() {
    for (seed, all) in trees() {
        let best = all.iter().map(|path| cost(path)).min();
        let costs =
            Vec::from_iter(list(seed, Guide::new().minimize(true)).iter().map(|path| cost(path)));
        assert!(costs.is_sorted_by(|a, b| a > b));
        assert_eq!(costs.last().copied(), best);

        let (mut search, mut kept) = (search(seed).guided(Guide::new().minimize(true)), None);
        while search.run_keeping(3, &mut kept) == Ok(Outcome::Paused) {
            assert_eq!(kept.as_deref().map(cost), search.best_cost());
        }
        assert_eq!(kept.as_deref().map(cost), best);
    }
}

#[test]
fn each_shard_is_minimised_over_just_its_own_solutions() {
    for (seed, _) in trees() {
        for part in Shard::WHOLE.parts(3) {
            let least =
                |guide: Guide<u8>| list(seed, guide.shard(part)).iter().map(|p| cost(p)).min();
            assert_eq!(least(Guide::new().minimize(true)), least(Guide::new()));
        }
    }
}

#[test]
fn an_observer_can_replay_the_search() {
    for (seed, all) in trees() {
        let (mut path, mut found, mut dead_ends) = (Vec::new(), Vec::new(), 0);
        let guide = Guide::new().observe(|depth, event| {
            if let Event::Try(mv, label) = event {
                assert_eq!(label.value, u32::from(mv));
                path.push(mv);
            }
            assert_eq!(depth, path.len());
            match event {
                Event::Try(..) => {}
                Event::DeadEnd => dead_ends += u64::from(depth > 0),
                Event::Undo(mv, _) => assert_eq!(path.pop(), Some(mv)),
                Event::Solution => found.push(path.clone()),
            }
        });
        let mut search = search(seed).guided(guide);
        search.count(u64::MAX).unwrap();
        assert_eq!(search.stats().dead_ends, dead_ends);
        assert_eq!((path, found), (Vec::new(), all));
    }
}

#[test]
fn a_short_stack_is_an_error_that_stays() {
    let (seed, _) = trees().find(|(_, all)| all.len() > 500).unwrap();
    let mut search = Backtracker::<_, 3>::new(Tree { seed, path: Vec::new() });
    assert_eq!(search.count(u64::MAX), Err(ErrorKind::WorkspaceFull));
    assert_eq!(Vec::from_iter(search.solutions()), [Err(ErrorKind::WorkspaceFull)]);
}

#[test]
fn a_guide_cannot_join_a_search_that_has_begun() {
    let mut search = Backtracker::<_, 1>::new(Pick(&[1, 2]));
    search.run(1).unwrap();
    assert_eq!(search.guided(Guide::new()).run(9), Err(ErrorKind::OutOfOrder));
}

/// A [`Tree`] whose moves take several steps, which restarts a few times, and which prunes by the
/// upper bound that it is told.
struct Demanding {
    tree: Tree,
    steps_left: u8,
    upper_bound: u64,
    /// A restart comes at every 7th undo, until there have been this many.
    restarts_left: u8,
    undone: u8,
    order: MoveOrder,
}

impl Demanding {
    fn new(seed: u64, restarts: u8) -> Backtracker<Self, DEPTH> {
        let (tree, order) = (Tree { seed, path: Vec::new() }, MoveOrder::Own);
        let (upper_bound, restarts_left) = (u64::MAX, restarts + 1);
        Backtracker::new(Self { tree, steps_left: 0, upper_bound, restarts_left, undone: 0, order })
    }

    fn delay(&mut self, steps: u8) -> Node<(u8, u8)> {
        self.steps_left = steps;
        match steps {
            0 if cost(&self.tree.path) >= self.upper_bound => Node::Dead,
            0 => self.tree.node(),
            _ => Node::Pending,
        }
    }
}

impl Problem for Demanding {
    type Frame = (u8, u8);
    type Move = u8;

    fn root(&mut self) -> Node<(u8, u8)> {
        assert!(self.tree.path.is_empty(), "a restart takes back every move");
        (self.restarts_left, self.undone) = (self.restarts_left - 1, 0);
        self.delay(2)
    }

    fn next_move(&mut self, frame: &mut (u8, u8)) -> Option<u8> {
        assert!(!self.wants_restart());
        self.tree.next_move(frame)
    }

    fn apply(&mut self, frame: &(u8, u8), mv: u8) -> Node<(u8, u8)> {
        self.tree.apply(frame, mv);
        self.delay(mv % 3)
    }

    fn resume(&mut self) -> Node<(u8, u8)> {
        self.delay(self.steps_left - 1)
    }

    fn undo(&mut self, mv: u8) {
        self.undone = self.undone.saturating_add(1);
        self.tree.undo(mv);
    }

    fn lower_bound(&self) -> u64 {
        self.tree.lower_bound()
    }

    fn set_upper_bound(&mut self, cost: u64) {
        self.upper_bound = cost;
    }

    fn set_move_order(&mut self, order: MoveOrder) {
        self.order = order;
    }

    fn wants_restart(&self) -> bool {
        self.restarts_left > 0 && self.undone >= 7
    }
}

fn guides() -> impl Iterator<Item = Vec<Guide<u8>>> {
    [(0, 1), (5, 1), (0, 3), (5, 3)].into_iter().map(|(seed, count)| {
        let shards = (0..count).map(|index| Shard::new(index, count).unwrap());
        shards.map(|shard| Guide::new().seed(seed).shard(shard)).collect()
    })
}

#[test]
fn a_move_may_pause_under_any_guide() {
    for (seed, all) in trees() {
        let read = |s: &mut Backtracker<Demanding, DEPTH>| s.solution().unwrap().to_vec();
        assert_eq!(same_when_paused(|| Demanding::new(seed, 0), usize::MAX, read), all);
        for shards in guides() {
            let found = shards.iter().flat_map(|guide| {
                let new = || Demanding::new(seed, 0).guided(guide.clone());
                same_when_paused(new, usize::MAX, |s| s.solution().unwrap().to_vec())
            });
            assert_eq!(sorted(found.collect()), all);
        }
    }
}

#[test]
fn restarts_and_pruning_by_the_upper_bound_keep_the_best_solution() {
    for (seed, all) in trees() {
        for shards in guides() {
            let best = shards.into_iter().filter_map(|guide| {
                let mut search = Demanding::new(seed, 3).guided(guide.minimize(true));
                search.count(u64::MAX).unwrap();
                assert_eq!(search.problem().upper_bound, search.best_cost().unwrap_or(u64::MAX));
                assert!(all.len() < 100 || search.problem().restarts_left < 3);
                search.best_cost()
            });
            assert_eq!(best.min(), all.iter().map(|path| cost(path)).min());
        }
    }
}

#[test]
fn a_problem_is_told_who_orders_its_moves() {
    let (seed, _) = trees().find(|(_, all)| all.len() > 500).unwrap();
    let orders = |guide: Guide<u8>| {
        let (mut search, mut orders) = (Demanding::new(seed, 0).guided(guide), Vec::new());
        while search.run(1) != Ok(Outcome::Exhausted) {
            let order = search.problem().order;
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
        orders
    };
    let part = Shard::WHOLE.parts(2).next().unwrap();
    assert_eq!(orders(Guide::new()), [MoveOrder::Own]);
    assert_eq!(orders(Guide::new().seed(1)), [MoveOrder::Shuffled]);
    assert_eq!(orders(Guide::new().shard(part)), [MoveOrder::Shared, MoveOrder::Own]);
}

#[test]
fn a_bound_keeps_just_the_cheaper_solutions() {
    for (seed, all) in trees() {
        let cheap = Vec::from_iter(all.into_iter().filter(|path| cost(path) < 20));
        assert_eq!(list(seed, Guide::new().bound(20)), cheap);
        let mut search = search(seed).guided(Guide::new().bound(20).minimize(true));
        search.count(u64::MAX).unwrap();
        assert_eq!(search.best_cost(), cheap.iter().map(|path| cost(path)).min());
    }
}

#[test]
fn a_stack_in_a_slice_holds_as_many_moves_as_it_has_slots() {
    let (seed, all) = trees().find(|(_, all)| all.len() > 500).unwrap();
    let count = |depth| {
        let mut slots = vec![tryback::engine::StackEntry { frame: (0, 0), mv: 0 }; depth];
        SliceBacktracker::new(Tree { seed, path: Vec::new() }, &mut slots).count(u64::MAX)
    };
    assert_eq!(
        [DEPTH, DEPTH - 1].map(count),
        [Ok(all.len() as u64), Err(ErrorKind::WorkspaceFull)]
    );
}
