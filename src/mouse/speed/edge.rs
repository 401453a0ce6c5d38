//! An edge of the search graph: how a route gets from one passage to the next.

use super::MoveKind::{self, *};
use super::graph::Passage;

/// One move, or a straight and the small turn that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edge {
    pub(super) kind: MoveKind,
    /// 1 for a turn to the right, and -1 for one to the left.
    pub(super) hand: i8,
    /// As in a [`Move`](super::Move). For a small turn, the length of the straight before it.
    pub(super) steps: u8,
}

/// The turn that leaves a straight or a diagonal, rounds `corners` cells, and joins another.
#[inline(always)]
pub(super) fn smooth_turn(from_diagonal: bool, corners: u8, to_diagonal: bool) -> Option<MoveKind> {
    match (from_diagonal, corners, to_diagonal) {
        (false, 1, false) => Some(Large90),
        (false, 1, true) => Some(In45),
        (false, 2, false) => Some(Turn180),
        (false, 2, true) => Some(In135),
        (true, 0, false) => Some(Out45),
        (true, 1, false) => Some(Out135),
        (true, 1, true) => Some(V90),
        _ => None,
    }
}

impl Edge {
    /// `| 6 bits of steps | left | 4 bits of kind |`.
    pub(super) fn pack(self) -> u32 {
        u32::from(self.steps) << 5 | u32::from(self.hand < 0) << 4 | self.kind as u32
    }

    /// The reverse of [`pack`](Self::pack). Higher bits are ignored.
    pub(super) fn unpack(bits: u32) -> Option<Self> {
        let kind = *MoveKind::ALL.get(bits as usize % 16)?;
        Some(Self {
            kind,
            hand: if bits & 16 == 0 { 1 } else { -1 },
            steps: (bits >> 5) as u8 % 64,
        })
    }

    /// The number of moves that it stands for.
    pub(super) fn move_count(self) -> u16 {
        1 + u16::from(self.kind == Small90 && self.steps > 0)
    }

    /// The passages that it enters after `from`, up to the one where it ends.
    #[inline(always)]
    pub(super) fn passages<const N: usize>(
        self,
        mut from: Passage<N>,
    ) -> impl Iterator<Item = Passage<N>> + Clone {
        let Self { kind, hand, steps } = self;
        let (count, usual_bend, last_bend) = match kind {
            Spin => (0, 0, 0),
            Straight => (steps.div_ceil(2), 0, 0),
            Diagonal => (steps, 0, 0),
            Small90 => (steps / 2 + 1, 0, hand),
            Out45 => (1, hand, 0),
            Large90 | Out135 => (2, hand, 0),
            In45 | V90 => (2, hand, -hand),
            Turn180 => (3, hand, 0),
            In135 => (3, hand, -hand),
        };
        (0..count).rev().map(move |left| {
            let bend = if left == 0 { last_bend } else { usual_bend };
            from = from.next(if kind == Diagonal { -from.bend() } else { bend });
            from
        })
    }
}
