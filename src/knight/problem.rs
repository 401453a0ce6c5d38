//! The search: extend a path one jump at a time, in Warnsdorff's order.
//!
//! Each square has one byte, its *exits*: the set of jumps that lead to a square which the knight
//! has not yet left. Leaving a square clears one bit in each of its neighbours. The square's own
//! byte is kept, so that undo knows which neighbours to restore. A stack entry takes one more byte.
//!
//! A square with only one exit is *loose*, and can only be the last of the tour. A position with
//! two loose squares, or with one of the wrong colour, is a dead end.
//!
//! A closed tour is one whose required last square is its first.

use super::board::{Jump, degree, jumps};
use super::lookahead;
use super::order::Rule;
use super::position::{ANYWHERE, Lookahead, Position, Verdict};
use crate::engine::{Label, MoveOrder, Node, Problem, StackEntry};
use crate::{Cell, ErrorKind, error::or_internal_error};

/// A square with no exit counts as this many loose ones, which is too many for any tour.
const STRANDED: usize = 2;

/// The number of moves, at the start of a tour, in which a guide's seed may break ties. After that,
/// a large board needs the heuristic tie-break.
const OPENING: usize = 64;

/// The state of a choice point: the latest jump tried from it, from which the next can be
/// recomputed. `NONE` means that no jump has been tried, and `ALL` that no other is worth trying.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tried(u8);

impl Tried {
    const NONE: Self = Self(8);
    const ALL: Self = Self(9);
}

/// A stack entry has its choice point in the high four bits, and its move in the low four.
impl From<StackEntry<Tried, Jump>> for u8 {
    fn from(entry: StackEntry<Tried, Jump>) -> Self {
        entry.frame.0 << 4 | entry.mv.0
    }
}

impl From<u8> for StackEntry<Tried, Jump> {
    fn from(byte: u8) -> Self {
        Self { frame: Tried(byte >> 4), mv: Jump(byte % 8) }
    }
}

/// The problem for the engine. With `BARE`, it omits the code for puzzles, and for every order but
/// Warnsdorff's.
pub(super) struct KnightProblem<'a, const BARE: bool> {
    pub(super) at: &'a mut Position,
    pub(super) exits: &'a mut [u8],
    pub(super) scratch: &'a mut [u64],
}

impl<const BARE: bool> KnightProblem<'_, BARE> {
    /// Whether to skip jumps that are sure to fail. That speeds up listing, but costs flash.
    const SKIPS_DOOMED_JUMPS: bool = !(BARE && cfg!(target_os = "none"));

    fn end(&self) -> Option<Cell> {
        Some(self.at.end).filter(|&end| !BARE && end != ANYWHERE)
    }

    fn lookahead(&self) -> Option<Lookahead> {
        self.at.lookahead.filter(|_| !BARE)
    }

    fn rule(&self) -> Rule {
        if BARE { Rule::Warnsdorff } else { self.at.order.rule }
    }

    fn exits_of(&self, square: usize) -> Result<u8, ErrorKind> {
        or_internal_error(self.exits.get(square).copied())
    }

    /// The key of a jump, as [`order`](super::order) lays it out. It is above 0.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn key(&self, here: usize, jump: Jump) -> Option<u32> {
        let (at, number) = (&*self.at, u32::from(jump.0));
        let exits = degree(*self.exits.get(at.board.beyond(here, jump))?);
        let tie_break = match self.rule() {
            Rule::Textbook => return Some(8 | number),
            // Try a cycle's first jumps in numerical order: the lower the jump, the more ways the
            // cycle has to return.
            _ if Some(at.head) == self.end() => return Some((number + 1) << 24 | number),
            Rule::Seeded => at.order.noise(at.left, jump),
            Rule::Warnsdorff => {
                ((1 << 19) - outward(at, self.end(), jump)) as u32 + at.order.bias(jump)
            }
        };
        Some((u32::from(exits) << 24) + (tie_break << 3 | number))
    }

    /// Takes the next jump out of a choice point.
    #[inline(always)]
    fn choose(&self, tried: &mut Tried) -> Result<Option<Jump>, ErrorKind> {
        let here = self.at.board.square(self.at.head);
        let exits = self.exits_of(here)?;
        let lower = match *tried {
            Tried::ALL if Self::SKIPS_DOOMED_JUMPS => return Ok(None),
            Tried::NONE => 0,
            Tried(jump) => or_internal_error(self.key(here, Jump(jump)))?,
        };
        let mut least = u32::MAX;
        for jump in jumps(exits) {
            let key = or_internal_error(self.key(here, jump))?;
            if lower < key && key < least {
                least = key;
            }
        }
        if least == u32::MAX {
            return Ok(None);
        }
        let jump = Jump(least as u8 % 8);
        // Skip only in the last attempt. Skipping saves backtracks, which would delay restarts, so
        // targets with and without it would find different first tours.
        let skips = Self::SKIPS_DOOMED_JUMPS && self.at.order.is_last_attempt();
        let is_last = skips && (exits == jump.bit() || self.is_forced(here, jump)?);
        *tried = if is_last { Tried::ALL } else { Tried(jump.0) };
        Ok(Some(jump))
    }

    /// Whether `jump` is forced: any other jump would leave its target loose, in a position where
    /// that is a dead end.
    #[inline(always)]
    fn is_forced(&self, here: usize, jump: Jump) -> Result<bool, ErrorKind> {
        let Position { board, head, loose, left, .. } = *self.at;
        let must_not_loosen = match self.end() {
            _ if self.rule() == Rule::Textbook => false,
            Some(end) => end != head && end != jump.leaving(head),
            None => loose > 0 || left % 2 == 0,
        };
        Ok(must_not_loosen && degree(self.exits_of(board.beyond(here, jump))?) <= 2)
    }

    /// Disconnects the head from its neighbours as the knight leaves by `jump`, or reconnects it on
    /// undo. Returns the amount that leaving adds to `loose`, which is the same in both directions.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn toggle(&mut self, jump: Jump) -> usize {
        let loosened = self.try_toggle(jump);
        self.at.fault.catch(loosened).unwrap_or(STRANDED)
    }

    #[inline(always)]
    fn try_toggle(&mut self, jump: Jump) -> Result<usize, ErrorKind> {
        let (Position { board, head, .. }, end) = (*self.at, self.end());
        let (here, last) = (board.square(head), end.map(|end| board.square(end)));
        let own = or_internal_error(self.exits.get_mut(here))?;
        let (mut cut, mut loosened) = (*own, 0);
        if Some(head) == end {
            // A cycle must return by a higher-numbered jump than the one it left by, so that it is
            // found in one direction only.
            cut = self.at.first_exits & (jump.bit() | (jump.bit() - 1));
            *own ^= cut;
            loosened = if cut == self.at.first_exits { STRANDED } else { 0 };
        }
        for other in jumps(cut) {
            let (there, back) = (board.beyond(here, other), other.reversed().bit());
            let exits = or_internal_error(self.exits.get_mut(there))?;
            *exits ^= back;
            let rest = *exits & !back;
            if rest == 0 {
                loosened += STRANDED;
            } else if rest & (rest - 1) == 0 && other != jump && Some(there) != last {
                loosened += 1;
            }
        }
        Ok(loosened)
    }

    #[inline(always)]
    fn advance(&mut self, jump: Jump) -> Result<Node<Tried>, ErrorKind> {
        let loosened = self.toggle(jump);
        let at = &mut *self.at;
        at.head = jump.leaving(at.head);
        at.left -= 1;
        at.loose += loosened;
        // The neighbours that were not chosen have the same colour as the new head. The last square
        // has that colour only if `left` is even.
        let doomed = loosened > 0 && at.left % 2 == 1;
        let node = self.classify(doomed)?;
        self.at.backed_up &= BARE;
        Ok(node)
    }

    /// Whether the path has broken the rule for boards with a side of 4. There, every jump from an
    /// outer line lands on an inner one. A tour therefore has exactly one jump between inner lines,
    /// at its midpoint, and otherwise alternates between outer and inner lines.
    #[inline(always)]
    fn has_left_lane(&self) -> bool {
        let Position { board, head, left, is_whole, .. } = *self.at;
        let is_first_half = left >= board.squares() as usize / 2;
        (BARE || is_whole) && board.is_inner(head) && (left % 2 == 1) == is_first_half
    }

    #[inline(always)]
    fn classify(&mut self, doomed: bool) -> Result<Node<Tried>, ErrorKind> {
        let at = &*self.at;
        if at.left == 0 {
            self.at.order.disable_restarts();
            return Ok(Node::Solved);
        }
        let dead = Some(at.head) == self.end()
            || if self.rule() == Rule::Textbook {
                self.exits_of(at.board.square(at.head))? == 0
            } else {
                doomed || self.has_left_lane() || at.loose > usize::from(self.end().is_none())
            };
        Ok(if dead { Node::Dead } else { self.open(lookahead::is_worthwhile(at)) })
    }

    /// A choice point, or the lookahead that comes before it.
    #[inline(always)]
    fn open(&mut self, looks_ahead: bool) -> Node<Tried> {
        if self.lookahead().is_some() && looks_ahead && self.rule() != Rule::Textbook {
            self.at.pass = 0;
            return Node::Pending;
        }
        Node::Open(Tried::NONE)
    }
}

/// Measures how directly a jump points away from `end`, or from the centre. All jumps have the same
/// length, so the one with the largest dot product lands farthest away. Coordinates are doubled,
/// because the centre may lie between squares.
#[inline(always)]
fn outward(&Position { board, head, .. }: &Position, end: Option<Cell>, jump: Jump) -> i32 {
    let centre = (i32::from(board.rows) - 1, i32::from(board.cols) - 1);
    let (row, col) = end.map_or(centre, |end| (2 * i32::from(end.row), 2 * i32::from(end.col)));
    let (down, right) = jump.offset();
    i32::from(down) * (2 * i32::from(head.row) - row)
        + i32::from(right) * (2 * i32::from(head.col) - col)
}

impl<const BARE: bool> Problem for KnightProblem<'_, BARE> {
    type Frame = Tried;
    type Move = Jump;

    #[inline(always)]
    fn root(&mut self) -> Node<Tried> {
        if self.wants_restart() {
            self.at.order.begin_attempt(self.lookahead().is_some());
        }
        if Some(self.at.head) == self.end() {
            let exits = self.exits_of(self.at.board.square(self.at.head));
            self.at.first_exits = self.at.fault.catch(exits).unwrap_or(0);
        }
        match self.at.left {
            _ if self.at.ruled_out && self.rule() != Rule::Textbook => Node::Dead,
            _ if !BARE && self.at.cannot_end => Node::Dead,
            0 => Node::Solved,
            left => self.open(left <= lookahead::HORIZON),
        }
    }

    #[inline(always)]
    fn next_move(&mut self, tried: &mut Tried) -> Option<Jump> {
        let jump = self.choose(tried);
        self.at.fault.catch(jump)?
    }

    #[inline(always)]
    fn apply(&mut self, _: &Tried, jump: Jump) -> Node<Tried> {
        let node = self.advance(jump);
        self.at.fault.catch(node).unwrap_or(Node::Dead)
    }

    #[inline(always)]
    fn resume(&mut self) -> Node<Tried> {
        let verdict = self.lookahead().map(|step| step(self.at, self.exits, self.scratch));
        match verdict.and_then(|verdict| self.at.fault.catch(verdict)) {
            Some(Verdict::Possible) => Node::Open(Tried::NONE),
            Some(Verdict::Pending) => Node::Pending,
            Some(Verdict::Impossible) | None => Node::Dead,
        }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn undo(&mut self, jump: Jump) {
        self.at.head = jump.reversed().leaving(self.at.head);
        self.at.left += 1;
        self.at.backed_up |= !BARE;
        self.at.order.count_backtrack();
        self.at.loose -= self.toggle(jump);
    }

    /// Shards must all list the same moves in the same order, which a restart would change.
    #[inline(always)]
    fn set_move_order(&mut self, order: MoveOrder) {
        if order == MoveOrder::Shared {
            self.at.order.disable_restarts();
        }
    }

    #[inline(always)]
    fn wants_restart(&self) -> bool {
        self.at.order.wants_restart()
    }

    fn rank(&self, jump: Jump) -> u32 {
        let at = &*self.at;
        // This cannot fail: the key was already computed when the jump was listed.
        let key = self.key(at.board.square(at.head), jump).unwrap_or(0);
        let shuffled =
            self.rule() == Rule::Textbook || at.left + OPENING >= at.board.squares() as usize;
        if shuffled { key >> 24 } else { key >> 3 }
    }

    fn label(&self, _: usize, jump: Jump) -> Label {
        Label { cell: jump.leaving(self.at.head), value: 0 }
    }

    fn fault(&self) -> Option<ErrorKind> {
        self.at.fault.get()
    }
}
