//! The time of every move, precomputed from a robot's motion parameters.

use super::edge::Edge;
use super::{Motion, MoveKind};

/// The times of the straights of one kind, by their length in steps.
#[derive(Clone, Debug)]
pub(super) struct Straights<const N: usize> {
    times: [[u16; N]; 2],
    /// The most time that joining two straights into one can save.
    pub(super) saving: u16,
}

impl<const N: usize> Straights<N> {
    const BLANK: Self = Self { times: [[0; N]; 2], saving: 0 };

    /// Fills in the times for lengths below `len`, and returns the time of the longest.
    ///
    /// The search requires that a straight never takes longer than the sum of its parts. Only
    /// rounding can break that rule, and the time is then capped at that sum.
    fn fill(&mut self, len: usize, time_of: &dyn Fn(u32) -> u16) -> u32 {
        self.saving = 0;
        for steps in 1..len {
            let parts = (1..=steps / 2).map(|part| self.time(part) + self.time(steps - part));
            let (least, most) = parts.fold((u32::MAX, 0), |(a, b), sum| (a.min(sum), b.max(sum)));
            let time = least.min(time_of(steps as u32).max(1).into());
            let saving = u16::try_from(most.saturating_sub(time)).unwrap_or(u16::MAX);
            self.times.as_flattened_mut()[steps % (2 * N)] = time as u16;
            self.saving = self.saving.max(saving);
        }
        self.time(len - 1)
    }

    #[inline(always)]
    pub(super) fn time(&self, steps: usize) -> u32 {
        self.times.as_flattened()[steps % (2 * N)].into()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Timing<const N: usize> {
    pub(super) diagonals: bool,
    /// The time of each turn, indexed by [`MoveKind`]. The entries for straights are 0.
    turns: [u16; MoveKind::ALL.len()],
    /// The range of times that one round of the search covers.
    pub(super) window: u32,
    /// No step of the search adds more time than this.
    pub(super) longest_step: u32,
    /// Indexed by length: in cells for a robot with diagonals, and in half cells for one without.
    pub(super) along_grid: Straights<N>,
    pub(super) diagonal: Straights<N>,
}

impl<const N: usize> Timing<N> {
    pub(super) const BLANK: Self = Self {
        diagonals: false,
        turns: [0; _],
        window: 0,
        longest_step: 0,
        along_grid: Straights::BLANK,
        diagonal: Straights::BLANK,
    };

    /// Computes the times from validated motion parameters.
    pub(super) fn set(&mut self, motion: &Motion) {
        self.diagonals = motion.diagonals;
        for (time, kind) in self.turns.iter_mut().zip(MoveKind::ALL) {
            *time = match (kind, motion.diagonals) {
                (MoveKind::Spin, _) => motion.spin,
                (MoveKind::Large90, _) => motion.turn_90,
                (MoveKind::Turn180, _) => motion.turn_180,
                (MoveKind::Small90, false) => motion.turn_small_90,
                (MoveKind::In45 | MoveKind::Out45, true) => motion.turn_45,
                (MoveKind::In135 | MoveKind::Out135, true) => motion.turn_135,
                (MoveKind::V90, true) => motion.turn_v90,
                _ => 0,
            };
        }
        let longest_straight = if motion.diagonals {
            let along_grid = self.along_grid.fill(N, &|cells| motion.straight_time(2 * cells));
            along_grid.max(self.diagonal.fill(2 * N, &|steps| motion.diagonal_time(steps)))
        } else {
            self.along_grid.fill(2 * N, &|half_cells| motion.straight_time(half_cells))
        };
        let longest_turn = self.turns.iter().fold(0, |most, &time| most.max(time.into()));
        self.window = self.straight(2).max(longest_turn / 2);
        self.longest_step = self.turn(MoveKind::Spin) + longest_straight + longest_turn;
    }

    #[inline(always)]
    pub(super) fn turn(&self, kind: MoveKind) -> u32 {
        // Every kind has an entry, but indexing may leave a bounds check, which can panic.
        self.turns.get(kind as usize).map_or(0, |&time| time.into())
    }

    #[inline(always)]
    pub(super) fn edge(&self, Edge { kind, steps, .. }: Edge) -> u32 {
        match kind {
            MoveKind::Diagonal => self.diagonal.time(steps.into()),
            _ => self.straight(steps.into()) + self.turn(kind),
        }
    }

    #[inline(always)]
    pub(super) fn straight(&self, half_cells: usize) -> u32 {
        self.along_grid.time(half_cells >> u8::from(self.diagonals))
    }
}
