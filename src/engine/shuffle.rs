//! A seeded shuffle of moves that needs no extra stack.
//!
//! Each move of a choice point has a key: its rank, then a hash of the seed, the depth and the
//! move's index in the problem's own order. The next move is the one with the smallest key greater
//! than that of the move just undone. The frame is never modified, so the order is recomputed from
//! it at each visit.

use super::Problem;
use crate::{ErrorKind, random::mix};

type Key = (u32, u64);

/// A move, and the state of the frame just after `next_move` returned that move.
type Choice<P> = (<P as Problem>::Move, <P as Problem>::Frame);

/// The order of one choice point.
pub(super) struct Shuffle<'a, P: Problem> {
    problem: &'a mut P,
    frame: P::Frame,
    salt: u64,
}

impl<'a, P: Problem<Move: PartialEq>> Shuffle<'a, P> {
    pub(super) fn new(problem: &'a mut P, frame: P::Frame, seed: u64, depth: usize) -> Self {
        Self { problem, frame, salt: mix(mix(seed).wrapping_add(depth as u64)) }
    }

    /// The choice that follows `previous`, or the first one.
    #[inline]
    pub(super) fn after(
        &mut self,
        previous: Option<P::Move>,
    ) -> Result<Option<Choice<P>>, ErrorKind> {
        let mut floor = previous.map(|mv| self.key_of(mv)).transpose()?;
        loop {
            let mut least: Option<(Key, Choice<P>)> = None;
            for (key, choice) in self.choices() {
                if Some(key) > floor && least.is_none_or(|(least, _)| key < least) {
                    least = Some((key, choice));
                }
            }
            let Some((key, choice)) = least else { return Ok(None) };
            // A move that is listed twice uses the key of its first occurrence, and is tried once.
            if key == self.key_of(choice.0)? {
                return Ok(Some(choice));
            }
            floor = Some(key);
        }
    }

    /// Fails if a user's problem no longer lists a move that it listed before.
    #[inline]
    fn key_of(&mut self, mv: P::Move) -> Result<Key, ErrorKind> {
        let listed = self.choices().find(|(_, choice)| choice.0 == mv);
        listed.map(|(key, _)| key).ok_or(ErrorKind::Internal)
    }

    fn choices(&mut self) -> impl Iterator<Item = (Key, Choice<P>)> {
        let (mut frame, mut place) = (self.frame, self.salt);
        core::iter::from_fn(move || {
            let mv = self.problem.next_move(&mut frame)?;
            place = place.wrapping_add(1);
            Some(((self.problem.rank(mv), mix(place)), (mv, frame)))
        })
    }
}
