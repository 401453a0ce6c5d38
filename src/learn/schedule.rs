//! When to restart, and which strategy to follow.
//!
//! No one strategy suits every problem, so they take turns, in rounds that grow longer. They share
//! the learnt clauses, the activities and the bounds.

use super::rows::Size;

/// The conflicts in the shortest run between restarts.
const RESTART_FIRST: u32 = 64;

/// How to make decisions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strategy {
    /// Take the most active variable.
    Activity,
    /// Take a literal of the choice that has the fewest left.
    FirstFail,
    /// Make none, and solve the root's relaxation.
    Relaxation,
    /// Rule out the literal with the greatest reduced cost at the root.
    ReducedCost,
    /// Solve the relaxation at every node, prune by its bound, and round one of its fractions up.
    BranchAndBound,
}

#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) strategy: Strategy,
    /// Whether it assumes that the cost is near the lower bound.
    pub(super) probes: bool,
    /// Its length, relative to the others of its round.
    share: u64,
}

const fn turn(strategy: Strategy, probes: bool, share: u64) -> Turn {
    Turn { strategy, probes, share }
}

const TO_SATISFY: &[Turn] = &[
    turn(Strategy::Activity, false, 4),
    turn(Strategy::FirstFail, false, 4),
    turn(Strategy::Relaxation, false, 2),
    turn(Strategy::BranchAndBound, false, 1),
];

const TO_MINIMIZE: &[Turn] = &[
    turn(Strategy::Activity, false, 3),
    turn(Strategy::FirstFail, false, 2),
    turn(Strategy::Relaxation, false, 8),
    turn(Strategy::ReducedCost, false, 2),
    turn(Strategy::Activity, true, 4),
    turn(Strategy::BranchAndBound, false, 8),
];

pub(super) struct Schedule {
    turns: &'static [Turn],
    /// The place in `turns` of the next turn.
    next: usize,
    pub(super) turn: Turn,
    /// The work at which the turn ends.
    turn_ends: u64,
    /// The work for one share in this round.
    unit: u64,
    /// The rounds that are complete.
    pub(super) rounds: u32,
    /// Knuth's pair for the Luby sequence, whose second member is 1, 1, 2, 1, 1, 2, 4 and so on.
    luby: (u32, u32),
    conflicts_left: u32,
}

impl Schedule {
    pub(super) fn new(size: &Size) -> Self {
        Self {
            turns: if size.has_objective { TO_MINIMIZE } else { TO_SATISFY },
            next: 0,
            turn: turn(Strategy::Activity, false, 0),
            turn_ends: 0,
            unit: 8 * u64::from(size.terms) + 8 * u64::from(size.variables) + 1000,
            rounds: 0,
            luby: (1, 1),
            conflicts_left: RESTART_FIRST,
        }
    }

    pub(super) const fn is_turn_over(&self, work: u64) -> bool {
        work >= self.turn_ends
    }

    pub(super) const fn end_turn(&mut self) {
        self.turn_ends = 0;
    }

    pub(super) fn next_turn(&mut self, work: u64) {
        if self.next == self.turns.len() {
            (self.next, self.rounds) = (0, self.rounds.saturating_add(1));
            self.unit = (self.unit + self.unit / 2).min(1 << 56);
        }
        self.turn = self.turns.get(self.next).copied().unwrap_or(self.turn);
        self.next += 1;
        self.turn_ends = work.saturating_add(self.unit * self.turn.share);
    }

    pub(super) const fn count_conflict(&mut self) {
        self.conflicts_left = self.conflicts_left.saturating_sub(1);
    }

    /// Whether a restart is due. If so, this begins the next run.
    pub(super) const fn takes_restart(&mut self) -> bool {
        if self.conflicts_left > 0 {
            return false;
        }
        let (u, v) = self.luby;
        self.luby = if u & u.wrapping_neg() == v { (u.wrapping_add(1), 1) } else { (u, 2 * v) };
        self.conflicts_left = self.luby.1.saturating_mul(RESTART_FIRST);
        true
    }
}
