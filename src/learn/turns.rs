//! A backtracking search and a learner, in turns on one problem.
//!
//! Backtracking is quickest on easy problems and on symmetric proofs, and learning on most others.
//! Neither loses anything by pausing, each is told the other's best cost, and the first to end has
//! the answer. Backtracking goes first, and the rows are written only at the learner's first turn, so
//! an easy problem never pays for them.

use super::Learner;
use crate::solver::{Method, Reason};
use crate::{ErrorKind, Outcome, Search, Stats};

/// Backtracking is promising if it has finished this share of its tree in each of the last two
/// doublings of its work. One such gain alone may be a large subtree that was pruned at once.
const PROMISING: f32 = 2e-3;

/// A backtracking search that can take [`Turns`] with a [`Learner`] on rows for the same problem.
///
/// If the search is minimising, the rows must have the same objective, and otherwise none.
pub trait Partner<'a>: Method {
    /// After the learner has done this much work, the estimate of what is [explored](Self::explored) is
    /// no longer trusted, and backtracking gets the larger share anyway. A long search thus takes less
    /// than twice as long as backtracking alone would.
    const LONG_RUN: u64 = 1 << 30;

    /// Whether it yields ever better solutions.
    fn is_minimizing(&self) -> bool;

    /// Converts one of its costs to that of the rows, or back. A search that maximises negates it.
    fn orient(&self, cost: i64) -> i64 {
        cost
    }

    /// The work that it does before it is asked for a learner.
    fn head_start(&self) -> u64;

    /// Writes the rows, and sets up their learner with any bound that the search began with. If it
    /// returns `None`, it is asked again when its work has doubled.
    fn learner(&mut self) -> Result<Option<Learner<'a>>, ErrorKind>;

    /// How many steps it can take at once, and pass this much more work only in the last of them.
    fn steps_for(&self, _work: u64) -> u32 {
        1
    }

    /// The work so far, in the units of [`Learner::work`]. For results
    /// to be the same everywhere, it must grow at the same points of the search on every back end.
    fn work(&self) -> u64;

    /// An estimate of the share of its tree that the search has finished, with the same condition.
    /// The sum, over the dead ends, of 1 / (the product of the numbers of moves above each) will do.
    fn explored(&self) -> f32;

    /// Says that the learner has a solution of this cost in its rows, so that only cheaper ones are wanted.
    fn set_upper_bound(&mut self, cost: i64);

    /// Like [`Method::read_solution`], for the solution at which the learner has stopped.
    fn decode(&mut self, learner: &Learner, first: usize, out: &mut [Self::Item]) -> usize;
}

#[derive(Clone, Copy, PartialEq)]
enum Engine {
    Backtracking,
    Learning,
}

/// Judges whether backtracking is [promising](PROMISING).
#[derive(Default)]
struct Progress {
    /// The latest estimate of the explored share, and the total that restarts have taken back.
    explored: f32,
    before_restarts: f32,
    /// The work and the explored share at the last judgement.
    judged_at: (u64, f32),
    /// Whether it gained too little in the doubling before the last, and in the last.
    stalled: [bool; 2],
}

impl Progress {
    /// A search that minimises must finish its tree in the end. If it gets far between restarts, that
    /// end is near, so its gains add up across restarts.
    fn update(&mut self, work: u64, explored: f32, is_minimizing: bool) {
        if is_minimizing && explored < self.explored {
            self.before_restarts += self.explored;
        }
        self.explored = explored;
        if work / 2 >= self.judged_at.0 {
            let total = self.before_restarts + explored;
            self.stalled = [self.stalled[1], total - self.judged_at.1 < PROMISING];
            self.judged_at = (work, total);
        }
    }

    fn is_promising(&self) -> bool {
        self.stalled == [false; 2]
    }
}

/// Finds one solution or, if the rows have an objective, ever cheaper ones.
pub struct Turns<'a, P> {
    partner: P,
    learner: Option<Learner<'a>>,
    /// The work at which each engine's turn ends.
    partner_until: u64,
    learner_until: u64,
    /// The length of the first round, in work.
    first_turn: u64,
    progress: Progress,
    /// The engine that has just stopped at a solution.
    finder: Option<Engine>,
    /// The best cost so far, as the rows count it.
    cost: Option<i64>,
    is_exhausted: bool,
    stats: Stats,
}

impl<'a, P: Partner<'a>> Turns<'a, P> {
    /// The partner must not have begun.
    pub fn new(partner: P) -> Self {
        Self {
            partner_until: partner.head_start(),
            partner,
            learner: None,
            learner_until: 0,
            first_turn: 0,
            progress: Progress::default(),
            finder: None,
            cost: None,
            is_exhausted: false,
            stats: Stats::new(),
        }
    }

    /// The engine whose turn it is.
    #[inline]
    fn engine(&mut self) -> Engine {
        loop {
            if self.partner.work() < self.partner_until {
                return Engine::Backtracking;
            }
            if self.learner.as_ref().is_none_or(|learner| learner.work() < self.learner_until) {
                return Engine::Learning;
            }
            // Both turns are over. The next round is the first one plus a sixteenth of all work so far.
            let eighth = self.first_turn / 8 + (self.partner_until + self.learner_until) / 128;
            let eighths = self.partners_eighths();
            self.partner_until += eighth * eighths;
            self.learner_until += eighth * (8 - eighths);
        }
    }

    /// How many eighths of the next round go to backtracking.
    fn partners_eighths(&mut self) -> u64 {
        let partner = &self.partner;
        self.progress.update(partner.work(), partner.explored(), partner.is_minimizing());
        match self.progress.is_promising() {
            true => 6,
            false if self.learner_until > P::LONG_RUN => 5,
            false => 1,
        }
    }

    /// Takes from one step up to `budget`, and returns the outcome with their number.
    #[inline]
    fn step(&mut self, budget: u32) -> Result<(Outcome, u32), ErrorKind> {
        let engine = self.engine();
        let (outcome, steps) = match (engine, &mut self.learner) {
            (Engine::Learning, Some(learner)) => (learner.run(1)?, 1),
            (Engine::Learning, None) => self.ask_for_learner().map(|()| (Outcome::Paused, 1))?,
            (Engine::Backtracking, _) => {
                let most = self.partner.steps_for(self.partner_until - self.partner.work());
                let before = self.partner.stats().steps;
                let outcome = self.partner.run(most.min(budget))?;
                (outcome, (self.partner.stats().steps - before).min(budget.into()).max(1) as u32)
            }
        };
        Ok((
            if outcome == Outcome::Solution { self.share_solution(engine) } else { outcome },
            steps,
        ))
    }

    #[cold]
    fn ask_for_learner(&mut self) -> Result<(), ErrorKind> {
        self.learner = self.partner.learner()?;
        let Some(learner) = &mut self.learner else {
            self.partner_until = self.partner.work().saturating_mul(2);
            return Ok(());
        };
        self.cost.inspect(|&cost| learner.set_upper_bound(cost));
        self.first_turn = 16 * u64::from(learner.rows().size().terms) + 50_000;
        self.partner_until = self.partner_until.max(self.first_turn);
        Ok(())
    }

    /// Passes a solution's cost to the other engine. Returns `Paused` if it is no improvement.
    fn share_solution(&mut self, finder: Engine) -> Outcome {
        if self.partner.is_minimizing() {
            let cost = match finder {
                Engine::Backtracking => self.partner.cost().map(|cost| self.partner.orient(cost)),
                Engine::Learning => self.learner.as_ref().and_then(Learner::cost),
            };
            let Some(cost) = cost.filter(|&cost| self.cost.is_none_or(|best| cost < best)) else {
                return Outcome::Paused;
            };
            self.cost = Some(cost);
            match (finder, &mut self.learner) {
                (Engine::Backtracking, Some(learner)) => learner.set_upper_bound(cost),
                (Engine::Backtracking, None) => {}
                (Engine::Learning, _) => self.partner.set_upper_bound(cost),
            }
        } else {
            self.is_exhausted = true;
        }
        self.finder = Some(finder);
        self.stats.solutions += 1;
        Outcome::Solution
    }
}

impl<'a, P: Partner<'a>> Search for Turns<'a, P> {
    fn run(&mut self, mut budget: u32) -> Result<Outcome, ErrorKind> {
        while budget > 0 {
            self.finder = None;
            if self.is_exhausted {
                return Ok(Outcome::Exhausted);
            }
            let (outcome, steps) = self.step(budget)?;
            self.stats.steps += u64::from(steps);
            budget -= steps;
            if outcome != Outcome::Paused {
                self.is_exhausted |= outcome == Outcome::Exhausted;
                return Ok(outcome);
            }
        }
        Ok(Outcome::Paused)
    }

    fn stats(&self) -> Stats {
        let conflicts = self.learner.as_ref().map_or(0, |learner| learner.stats().dead_ends);
        let dead_ends = self.partner.stats().dead_ends + conflicts;
        Stats { dead_ends, ..self.stats }
    }
}

impl<'a, P: Partner<'a>> Method for Turns<'a, P> {
    type Item = P::Item;

    fn read_solution(&mut self, first: usize, out: &mut [P::Item]) -> Option<usize> {
        match self.finder? {
            Engine::Backtracking => self.partner.read_solution(first, out),
            Engine::Learning => Some(self.partner.decode(self.learner.as_ref()?, first, out)),
        }
    }

    fn cost(&self) -> Option<i64> {
        self.cost.map(|cost| self.partner.orient(cost))
    }

    fn proven_bound(&self) -> Option<i64> {
        let orient = |cost| self.partner.orient(cost);
        let bound = self.learner.as_ref().and_then(Learner::proven_bound);
        let bound = bound.max(self.partner.proven_bound().map(orient));
        if self.is_exhausted { self.cost.or(bound) } else { bound }.map(orient)
    }

    fn reason(&self) -> Option<Reason> {
        self.partner.reason()
    }
}
