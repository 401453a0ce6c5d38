//! A backtracking search and a learner, in turns on one problem.
//!
//! Backtracking is quickest on easy problems and on symmetric proofs, and learning on most others.
//! Neither loses anything by pausing, each is told the other's best cost, and the first to end has
//! the answer. Backtracking goes first, so an easy problem never pays for setting up the learner.

use super::Learner;
use crate::solver::{Method, Reason};
use crate::{ErrorKind, Outcome, Search, Stats};

/// Backtracking is promising if it has finished this share of its tree in each of the last two
/// doublings of its work. One such gain alone may be a large subtree that was pruned at once.
const PROMISING: f32 = 2e-3;

/// A backtracking search that can take [`Turns`] with a [`Learner`] on rows for the same problem.
///
/// If the rows have an objective, the search must be minimising, and its costs must be theirs.
pub trait Partner: Method {
    /// After the learner has done this much work, the estimate of what is [explored](Self::explored) is
    /// no longer trusted, and backtracking gets the larger share anyway. A long search thus takes less
    /// than twice as long as backtracking alone would.
    const LONG_RUN: u64 = 1 << 30;

    /// The work so far, in the units of [`Learner::work`]. It is read after every step. For results
    /// to be the same everywhere, it must grow at the same points of the search on every back end.
    fn work(&self) -> u64;

    /// An estimate of the share of its tree that the search has finished, with the same condition.
    /// The sum, over the dead ends, of 1 / (the product of the numbers of moves above each) will do.
    fn explored(&self) -> f32;

    /// Says that the learner has a solution of this cost, so that only cheaper ones are wanted.
    fn set_upper_bound(&mut self, cost: i64);

    /// Like [`Method::read_solution`], for the solution at which the learner has stopped.
    fn decode(&mut self, learner: &Learner, first: usize, out: &mut [Self::Item]) -> usize;
}

#[derive(Clone, Copy, PartialEq)]
enum Engine {
    Backtracking,
    Learning,
}

/// Finds one solution or, if the rows have an objective, ever cheaper ones.
pub struct Turns<'a, P> {
    partner: P,
    learner: Learner<'a>,
    /// The work at which each engine's turn ends.
    partner_until: u64,
    learner_until: u64,
    first_turn: u64,
    /// The work and the explored share at which backtracking was last judged.
    judged_at: (u64, f32),
    /// Whether it made enough progress in the doubling before the last, and in the last.
    progressed: [bool; 2],
    /// The engine that has just stopped at a solution.
    finder: Option<Engine>,
    cost: Option<i64>,
    is_exhausted: bool,
    stats: Stats,
}

impl<'a, P: Partner> Turns<'a, P> {
    /// Neither search may have begun. Give both any starting bound first.
    pub fn new(partner: P, learner: Learner<'a>) -> Self {
        let first_turn = 16 * u64::from(learner.rows().size().terms) + 50_000;
        Self {
            partner,
            learner,
            partner_until: first_turn,
            learner_until: 0,
            first_turn,
            judged_at: (0, 0.0),
            progressed: [true; 2],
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
            if self.learner.work() < self.learner_until {
                return Engine::Learning;
            }
            let eighth = self.first_turn / 8 + (self.partner_until + self.learner_until) / 128;
            let eighths = self.partners_eighths();
            self.partner_until += eighth * eighths;
            self.learner_until += eighth * (8 - eighths);
        }
    }

    /// How many eighths of the next round go to backtracking.
    fn partners_eighths(&mut self) -> u64 {
        let (work, explored) = (self.partner.work(), self.partner.explored());
        if work / 2 >= self.judged_at.0 {
            self.progressed = [self.progressed[1], explored - self.judged_at.1 >= PROMISING];
            self.judged_at = (work, explored);
        }
        match self.progressed == [true; 2] {
            true => 6,
            false if self.learner_until > P::LONG_RUN => 5,
            false => 1,
        }
    }

    #[inline]
    fn step(&mut self) -> Result<Outcome, ErrorKind> {
        let engine = self.engine();
        let outcome = match engine {
            Engine::Backtracking => self.partner.run(1)?,
            Engine::Learning => self.learner.run(1)?,
        };
        Ok(if outcome == Outcome::Solution { self.share_solution(engine) } else { outcome })
    }

    fn share_solution(&mut self, finder: Engine) -> Outcome {
        if self.learner.rows().size().has_objective {
            let cost = match finder {
                Engine::Backtracking => self.partner.cost(),
                Engine::Learning => self.learner.cost(),
            };
            let Some(cost) = cost.filter(|&cost| self.cost.is_none_or(|best| cost < best)) else {
                return Outcome::Paused;
            };
            self.cost = Some(cost);
            match finder {
                Engine::Backtracking => self.learner.set_upper_bound(cost),
                Engine::Learning => self.partner.set_upper_bound(cost),
            }
        } else {
            self.is_exhausted = true;
        }
        self.finder = Some(finder);
        self.stats.solutions += 1;
        Outcome::Solution
    }
}

impl<P: Partner> Search for Turns<'_, P> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        for _ in 0..budget {
            self.finder = None;
            if self.is_exhausted {
                return Ok(Outcome::Exhausted);
            }
            self.stats.steps += 1;
            let outcome = self.step()?;
            if outcome != Outcome::Paused {
                self.is_exhausted |= outcome == Outcome::Exhausted;
                return Ok(outcome);
            }
        }
        Ok(Outcome::Paused)
    }

    fn stats(&self) -> Stats {
        let dead_ends = self.partner.stats().dead_ends + self.learner.stats().dead_ends;
        Stats { dead_ends, ..self.stats }
    }
}

impl<P: Partner> Method for Turns<'_, P> {
    type Item = P::Item;

    fn read_solution(&mut self, first: usize, out: &mut [P::Item]) -> Option<usize> {
        match self.finder? {
            Engine::Backtracking => self.partner.read_solution(first, out),
            Engine::Learning => Some(self.partner.decode(&self.learner, first, out)),
        }
    }

    fn cost(&self) -> Option<i64> {
        self.cost
    }

    fn proven_bound(&self) -> Option<i64> {
        let bound = self.learner.proven_bound().max(self.partner.proven_bound());
        if self.is_exhausted { self.cost.or(bound) } else { bound }
    }

    fn reason(&self) -> Option<Reason> {
        self.partner.reason()
    }
}
