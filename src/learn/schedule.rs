//! When to restart, and which strategy to follow.
//!
//! No one strategy suits every problem, so the search cycles through *modes*, in rounds that grow longer.
//! All modes share the learnt clauses, the activities and the bounds.

use super::rows::Size;

/// The conflicts in the shortest run between restarts.
const RESTART_FIRST: u32 = 64;

/// A dive may overrun its mode by this many times the length of the mode.
const DIVE_OVERRUN: u64 = 5;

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
    /// Solve the relaxation at every node, prune by its bound, and branch on its fractions.
    BranchAndBound,
}

/// A strategy, and its place in the schedule.
#[derive(Clone, Copy)]
pub(super) struct Mode {
    pub(super) strategy: Strategy,
    /// Whether it assumes that the cost is near the lower bound.
    pub(super) probes: bool,
    /// Its length, relative to the others of its round.
    share: u64,
    /// The first round that has it. The costly strategies wait until the cheap ones have failed.
    first_round: u32,
}

impl Mode {
    const fn new(strategy: Strategy, share: u64) -> Self {
        Self { strategy, probes: false, share, first_round: 0 }
    }

    const fn probing(self) -> Self {
        Self { probes: true, ..self }
    }

    const fn starting_in(self, first_round: u32) -> Self {
        Self { first_round, ..self }
    }
}

const TO_SATISFY: &[Mode] = &[
    Mode::new(Strategy::Activity, 4),
    Mode::new(Strategy::FirstFail, 7),
    Mode::new(Strategy::Relaxation, 2),
    Mode::new(Strategy::BranchAndBound, 1),
];

const TO_MINIMIZE: &[Mode] = &[
    Mode::new(Strategy::Activity, 3),
    Mode::new(Strategy::FirstFail, 2),
    Mode::new(Strategy::Relaxation, 8),
    Mode::new(Strategy::ReducedCost, 2),
    Mode::new(Strategy::Activity, 4).probing(),
    Mode::new(Strategy::BranchAndBound, 6).starting_in(2),
    Mode::new(Strategy::BranchAndBound, 64).probing().starting_in(4),
];

pub(super) struct Schedule {
    modes: &'static [Mode],
    /// The place in `modes` of the next mode.
    next: usize,
    pub(super) mode: Mode,
    /// The work at which the mode ends.
    mode_ends: u64,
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
            modes: if size.has_objective { TO_MINIMIZE } else { TO_SATISFY },
            next: 0,
            mode: Mode::new(Strategy::Activity, 0),
            mode_ends: 0,
            unit: 8 * u64::from(size.terms) + 8 * u64::from(size.variables) + 1000,
            rounds: 0,
            luby: (1, 1),
            conflicts_left: RESTART_FIRST,
        }
    }

    /// A dive is worth little until it reaches a leaf, so it may overrun its mode.
    pub(super) const fn is_mode_over(&self, work: u64, is_diving: bool) -> bool {
        let overrun = if is_diving { DIVE_OVERRUN * self.unit * self.mode.share } else { 0 };
        work >= self.mode_ends.saturating_add(overrun)
    }

    /// Begins the next mode, and returns whether this round has it.
    pub(super) fn next_mode(&mut self, work: u64) -> bool {
        if self.next == self.modes.len() {
            (self.next, self.rounds) = (0, self.rounds.saturating_add(1));
            self.unit = (self.unit + self.unit / 2).min(1 << 50);
        }
        self.mode = self.modes.get(self.next).copied().unwrap_or(self.mode);
        self.next += 1;
        self.mode_ends = work.saturating_add(self.unit * self.mode.share);
        self.rounds >= self.mode.first_round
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
