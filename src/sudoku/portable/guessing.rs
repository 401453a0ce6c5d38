//! The tree of guesses of the portable search.
//!
//! Each digit is a set of cells, narrowed by singles and locked candidates. A move guesses a digit
//! for a cell. Undoing a move only removes the guess. The next move first restores a snapshot or,
//! if that has been overwritten, recomputes the position from the clues and guesses. Both lead to
//! the same position, so the number of snapshots changes the speed and nothing else.
//!
//! A snapshot holds only candidates. Restoring one takes the placed digits from the grid, which must
//! therefore have come from that snapshot by deduction. A replay breaks that chain, and so discards
//! every snapshot.

use super::cells;
use super::grid::{Grid, Snapshot, Spot};
use crate::Cell;
use crate::engine::{Label, MoveOrder, Node, Problem, StackEntry};
use crate::sudoku::grid_search::Ban;

/// A CPU with vector units has enough memory for more snapshots.
const SNAPSHOTS: usize = if cfg!(vectors) { 16 } else { 2 };

/// A cell's spot, above the nine bits of its untried digits.
#[derive(Clone, Copy)]
pub(super) struct CellChoice(u16);

impl CellChoice {
    const DIGITS: u16 = 0o777;

    fn spot(self) -> Spot {
        (self.0 >> 9) as Spot
    }
}

/// A cell's spot, above a byte for its digit.
pub(super) type Guess = u16;

/// A choice and the digit in play, with no padding.
#[derive(Clone, Copy)]
pub(super) struct Packed([u8; 2], u8);

impl From<StackEntry<CellChoice, Guess>> for Packed {
    fn from(StackEntry { frame, mv }: StackEntry<CellChoice, Guess>) -> Self {
        Self(frame.0.to_le_bytes(), mv as u8)
    }
}

impl From<Packed> for StackEntry<CellChoice, Guess> {
    fn from(Packed(choice, digit): Packed) -> Self {
        let frame = CellChoice(u16::from_le_bytes(choice));
        Self { frame, mv: u16::from_be_bytes([frame.spot(), digit]) }
    }
}

#[derive(Clone)]
#[repr(C)] // Small fields first, where Thumb's short offsets reach them.
pub(super) struct Guessing {
    path: Path,
    grid: Grid,
    snapshots: [Snapshot; SNAPSHOTS],
}

#[derive(Clone)]
struct Path {
    /// The latest grid was bad input.
    refused: bool,
    ban: Option<(Spot, u8)>,
    depth: u8,
    order: MoveOrder,
    /// The latest move was taken back, and the grid still shows what followed from it.
    behind: bool,
    /// The latest cell whose highest digit failed at once. It comes first while it is open.
    last_conflict: Option<Spot>,
    /// The position in the ring of snapshots.
    top: u8,
    /// For each snapshot, the depth of the moves that start from it, or 0.
    depths: [u8; SNAPSHOTS],
}

impl Path {
    #[inline(always)]
    const fn new(refused: bool, ban: Option<(Spot, u8)>) -> Self {
        let depths = [0; SNAPSHOTS];
        Self {
            refused,
            ban,
            depth: 0,
            order: MoveOrder::Own,
            behind: false,
            last_conflict: None,
            top: 0,
            depths,
        }
    }

    #[inline(always)]
    fn slot(&self) -> usize {
        usize::from(self.top) % SNAPSHOTS
    }

    #[inline(always)]
    fn drop_snapshot(&mut self) {
        self.depths[self.slot()] = 0;
        self.top = self.top.wrapping_sub(1);
    }
}

impl Guessing {
    #[inline(always)]
    pub(super) const fn new() -> Self {
        let snapshots = [[[0; 3]; 9]; SNAPSHOTS];
        Self { path: Path::new(false, None), grid: Grid::BLANK, snapshots }
    }

    /// Starts afresh, and returns whether the grid is valid.
    #[inline(always)]
    pub(super) fn load(&mut self, grid: &[u8], ban: Ban) -> bool {
        let spot = |cell: u8| cell + 5 * (u8::from(cell >= 27) + u8::from(cell >= 54));
        let ban = ban.map(|(cell, digit)| (spot(cell), digit.wrapping_sub(1)));
        let valid = grid.try_into().is_ok_and(|grid| self.grid.load(grid));
        self.path = Path::new(!valid, ban);
        valid
    }

    /// Writes the grid, which must be full.
    #[inline(always)]
    pub(super) fn write(&self, grid: &mut [u8; 81]) {
        self.grid.write(grid);
    }
}

// These stay out of line, so that their stack frames do not add up.
impl Guessing {
    #[inline(never)]
    fn replay(&mut self) {
        self.path.depths = [0; SNAPSHOTS];
        self.grid.replay(self.path.ban);
    }

    /// Goes to the choice point and makes the guess. The `last` guess frees its snapshot early, which
    /// leaves room in the ring for deeper ones.
    #[inline(never)]
    fn guess(&mut self, spot: Spot, digit: u8, last: bool) {
        let path = &mut self.path;
        path.depth += 1;
        if !core::mem::take(&mut path.behind) {
            path.top = path.top.wrapping_add(1);
            path.depths[path.slot()] = path.depth;
            self.grid.save(&mut self.snapshots[path.slot()]);
        } else if path.depths[path.slot()] == path.depth {
            self.grid.restore(&self.snapshots[path.slot()]);
            if last {
                path.drop_snapshot();
            }
        } else {
            self.replay();
        }
        self.grid.guess(spot, digit);
    }

    #[inline(never)]
    fn examine(&mut self) -> Node<CellChoice> {
        let mut pairs = [0; 3];
        if self.path.refused || self.grid.propagate(&mut pairs).is_none() {
            return Node::Dead;
        }
        // Shards have met different conflicts but must agree on the tree, so a shared node ignores
        // conflicts.
        let mut last_conflict =
            self.path.last_conflict.filter(|_| self.path.order != MoveOrder::Shared);
        while let Some(spot) = last_conflict.take().or_else(|| self.grid.choose(&mut pairs)) {
            if let digits @ 1.. = self.grid.candidates(spot) {
                return Node::Open(CellChoice(u16::from(spot) << 9 | digits));
            }
        }
        Node::Solved
    }
}

impl Problem for Guessing {
    type Frame = CellChoice;
    type Move = Guess;

    #[inline(always)]
    fn root(&mut self) -> Node<CellChoice> {
        self.replay();
        self.examine()
    }

    #[inline(always)]
    fn next_move(&mut self, choice: &mut CellChoice) -> Option<Guess> {
        if choice.0 & CellChoice::DIGITS == 0 {
            return None;
        }
        let digit = cells::lowest(choice.0.into()) as u8;
        choice.0 &= choice.0 - 1;
        Some(u16::from_be_bytes([choice.spot(), digit]))
    }

    #[inline(always)]
    fn apply(&mut self, choice: &CellChoice, guess: Guess) -> Node<CellChoice> {
        let ([spot, digit], is_highest) = (guess.to_be_bytes(), choice.0 & CellChoice::DIGITS == 0);
        // A seed may try the highest digit before others.
        self.guess(spot, digit, is_highest && self.path.order == MoveOrder::Own);
        let node = self.examine();
        if is_highest && matches!(node, Node::Dead) {
            self.path.last_conflict = Some(spot);
        }
        node
    }

    #[inline(never)]
    fn undo(&mut self, guess: Guess) {
        self.grid.retract(guess.to_be_bytes()[0]);
        // Frees the snapshot of the choice point being left, unless its last guess has done so.
        if self.path.depths[self.path.slot()] > self.path.depth {
            self.path.drop_snapshot();
        }
        self.path.depth -= 1;
        self.path.behind = true;
    }

    fn set_move_order(&mut self, order: MoveOrder) {
        self.path.order = order;
    }

    fn label(&self, _: usize, guess: Guess) -> Label {
        let (band, bit, digit) = (guess >> 13, guess >> 8 & 31, guess & 15);
        Label { cell: Cell::new(3 * band + bit / 9, bit % 9), value: u32::from(digit) + 1 }
    }
}
