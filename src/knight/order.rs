//! Move ordering and restarts.
//!
//! Each jump has a key, and the jump with the smallest key is tried first:
//!
//! ```text
//! 31 .. 24    23 .. 3     2 .. 0
//!  exits     tie-break     jump
//! ```
//!
//! Backtracking out of an early mistake can take very long. So until it has found a tour, the
//! search restarts after too many backtracks, with a new random bias for each of the eight jumps.
//! Attempts alternate between a strong and a weak bias. A strong bias applies the same rule in
//! every column of a narrow board, so its chance of success does not fall with the length. A weak
//! bias changes only a few ties, which suits a wide board.

use super::board::Jump;
use crate::random::mix;

/// The number of backtracks after which the first attempt restarts. It doubles at every eighth
/// attempt.
const RESTART_LIMIT: u32 = 256;
/// From this attempt on, the limit exceeds the range of the counter, so there are no more restarts.
const LAST_ATTEMPT: u8 = 8 * (u32::BITS - RESTART_LIMIT.ilog2()) as u8;
/// An odd number, to multiply by in a hash.
const SCATTER: u32 = 0x2c1b_3c6d;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    /// Jumps in numerical order, with no pruning.
    Textbook,
    /// The square with the fewest exits, and among those the farthest from where the tour is to
    /// end, or else from the centre.
    Warnsdorff,
    /// A square with few exits, at random.
    Seeded,
}

#[derive(Clone, Copy)]
pub(super) struct Order {
    pub(super) rule: Rule,
    attempt: u8,
    /// The number of backtracks in this attempt.
    backtracks: u32,
    /// Four bits of bias for each jump, or the seed.
    salt: u32,
}

impl Order {
    pub(super) const WARNSDORFF: Self =
        Self { rule: Rule::Warnsdorff, attempt: 0, backtracks: 0, salt: 0 };
    pub(super) const TEXTBOOK: Self =
        Self { rule: Rule::Textbook, attempt: LAST_ATTEMPT, ..Self::WARNSDORFF };

    pub(super) const fn seeded(seed: u64) -> Self {
        if seed == 0 {
            return Self::WARNSDORFF;
        }
        Self { rule: Rule::Seeded, salt: mix(seed) as u32 | 1, ..Self::WARNSDORFF }
    }

    /// Makes this attempt the last. Its number keeps its parity, so the bias does not change.
    pub(super) const fn disable_restarts(&mut self) {
        self.attempt |= !1;
    }

    /// Abandons this attempt, even if it was to be the last.
    pub(super) const fn force_restart(&mut self) {
        (self.attempt, self.backtracks) = (self.attempt & 1, RESTART_LIMIT);
    }

    pub(super) const fn count_backtrack(&mut self) {
        self.backtracks = self.backtracks.wrapping_add(1);
    }

    pub(super) const fn is_last_attempt(&self) -> bool {
        self.attempt >= LAST_ATTEMPT
    }

    pub(super) const fn wants_restart(&self) -> bool {
        self.backtracks >> (self.attempt / 8) >= RESTART_LIMIT
    }

    /// Begins the next attempt. If there may be no tour, the restart limit grows, so that some
    /// attempt can finish and prove it.
    pub(super) const fn begin_attempt(&mut self, may_have_none: bool) {
        self.attempt = if may_have_none { self.attempt + 1 } else { self.attempt ^ 1 };
        (self.rule, self.backtracks) = (Rule::Warnsdorff, 0);
        self.salt = self.salt.wrapping_add(1).wrapping_mul(SCATTER);
    }

    /// What this attempt adds to the tie-break of a jump. In odd attempts, the bias can outweigh a
    /// difference of up to two exits.
    #[inline(always)]
    pub(super) const fn bias(&self, jump: Jump) -> u32 {
        (self.salt >> (jump.0 % 8 * 4) & 15) << (self.attempt % 2 * 18)
    }

    /// A seed's random tie-break for a jump, with `left` jumps to go. It can outweigh a difference
    /// of up to two exits.
    pub(super) const fn noise(&self, left: usize, jump: Jump) -> u32 {
        let product = (left as u32 * 8 + jump.0 as u32).wrapping_mul(self.salt);
        (product ^ product >> 15).wrapping_mul(SCATTER) >> 10
    }
}
