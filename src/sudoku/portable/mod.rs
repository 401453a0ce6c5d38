//! The 9×9 search without vectors, in under 1 KB.
//!
//! Each digit is a set of cells, narrowed by singles and locked candidates. A move guesses a digit
//! for a cell. Undo only forgets the guess: the next move first goes back to a snapshot or, if that
//! has been overwritten, works everything out again from the clues and guesses. Both lead to the
//! same position, so the number of snapshots changes the speed and nothing else.

mod cells;
mod grid;

use super::board::{Ban, Method};
use crate::engine::{Backtrack, Driver, Label, Node, Plain, Problem, SearchState, StackEntry};
use crate::{Cell, ErrorKind, Outcome, Search, Stats};
use grid::{Grid, Snapshot, Spot};

/// The last open cell of a row is never a guess.
const MOST_GUESSES: usize = 72;
/// A CPU with vector units has memory to spare.
const SNAPSHOTS: usize = if cfg!(vectors) { 16 } else { 2 };

/// A cell's spot, above the nine bits of its untried digits.
#[derive(Clone, Copy)]
struct Choice(u16);

impl Choice {
    const DIGITS: u16 = 0o777;

    fn spot(self) -> Spot {
        (self.0 >> 9) as Spot
    }
}

/// A cell's spot, above a byte for its digit.
type Guess = u16;

/// A choice and the digit in play, with no padding.
#[derive(Clone, Copy)]
struct Packed([u8; 2], u8);

impl From<StackEntry<Choice, Guess>> for Packed {
    fn from(StackEntry { frame, mv }: StackEntry<Choice, Guess>) -> Self {
        Self(frame.0.to_le_bytes(), mv as u8)
    }
}

impl From<Packed> for StackEntry<Choice, Guess> {
    fn from(Packed(choice, digit): Packed) -> Self {
        let frame = Choice(u16::from_le_bytes(choice));
        Self { frame, mv: u16::from_be_bytes([frame.spot(), digit]) }
    }
}

#[derive(Clone)]
#[repr(C)] // Small fields first, where Thumb's short offsets reach them.
struct Guessing {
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
    /// At a node that shards share, the search ignores the culprit, so that they agree on the tree.
    is_shared: bool,
    /// The latest move was taken back, and the grid still shows what followed from it.
    behind: bool,
    /// The latest cell whose last digit failed at once. It comes first while it is open.
    culprit: Option<Spot>,
    /// The snapshots are a ring, which this counts into.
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
            is_shared: false,
            behind: false,
            culprit: None,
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

// These stay out of line, so that their stack frames do not add up.
impl Guessing {
    #[inline(never)]
    fn replay(&mut self) {
        self.grid.replay(self.path.ban);
    }

    /// Goes to the choice point and makes the guess. A snapshot is held until the `last` guess.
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
    fn examine(&mut self) -> Node<Choice> {
        let mut pairs = [0; 3];
        if self.path.refused || self.grid.propagate(&mut pairs).is_none() {
            return Node::Dead;
        }
        let mut culprit = self.path.culprit.filter(|_| !self.path.is_shared);
        while let Some(spot) = culprit.take().or_else(|| self.grid.choose(&mut pairs)) {
            if let digits @ 1.. = self.grid.candidates(spot) {
                return Node::Open(Choice(u16::from(spot) << 9 | digits));
            }
        }
        Node::Solved
    }
}

impl Problem for Guessing {
    type Frame = Choice;
    type Move = Guess;

    #[inline(always)]
    fn root(&mut self) -> Node<Choice> {
        self.replay();
        self.examine()
    }

    #[inline(always)]
    fn next_move(&mut self, choice: &mut Choice) -> Option<Guess> {
        if choice.0 & Choice::DIGITS == 0 {
            return None;
        }
        let digit = cells::lowest(choice.0.into()) as u8;
        choice.0 &= choice.0 - 1;
        Some(u16::from_be_bytes([choice.spot(), digit]))
    }

    #[inline(always)]
    fn apply(&mut self, choice: &Choice, guess: Guess) -> Node<Choice> {
        let ([spot, digit], last) = (guess.to_be_bytes(), choice.0 & Choice::DIGITS == 0);
        self.guess(spot, digit, last);
        let node = self.examine();
        if last && matches!(node, Node::Dead) {
            self.path.culprit = Some(spot);
        }
        node
    }

    #[inline(never)]
    fn undo(&mut self, guess: Guess) {
        self.grid.retract(guess.to_be_bytes()[0]);
        // Under a seed, a choice point may be left without having said that a move was its last.
        if self.path.depths[self.path.slot()] > self.path.depth {
            self.path.drop_snapshot();
        }
        self.path.depth -= 1;
        self.path.behind = true;
    }

    fn set_move_order(&mut self, order: crate::engine::MoveOrder) {
        self.path.is_shared = order == crate::engine::MoveOrder::Shared;
    }

    fn label(&self, _: usize, guess: Guess) -> Label {
        let (band, bit, digit) = (guess >> 13, guess >> 8 & 31, guess & 15);
        Label { cell: Cell::new(3 * band + bit / 9, bit % 9), value: u32::from(digit) + 1 }
    }
}

/// The search, with its stack.
#[derive(Clone)]
#[repr(C)]
pub struct Portable {
    state: SearchState<Choice>,
    problem: Guessing,
    stack: heapless::Vec<Packed, MOST_GUESSES>,
}

impl Portable {
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        let snapshots = [[[0; 3]; 9]; SNAPSHOTS];
        let problem = Guessing { path: Path::new(false, None), grid: Grid::BLANK, snapshots };
        Self { state: SearchState::new(), problem, stack: heapless::Vec::new() }
    }
}

impl Method for Portable {
    fn load(&mut self, grid: &[u8], ban: Ban) -> bool {
        self.state = SearchState::new();
        self.stack.clear();
        let spot = |cell: u8| cell + 5 * (u8::from(cell >= 27) + u8::from(cell >= 54));
        let ban = ban.map(|(cell, digit)| (spot(cell), digit.wrapping_sub(1)));
        let valid = grid.try_into().is_ok_and(|grid| self.problem.grid.load(grid));
        self.problem.path = Path::new(!valid, ban);
        valid
    }

    fn at_solution(&self) -> bool {
        self.state.at_solution()
    }

    fn write_solution(&self, grid: &mut [u8]) -> Option<()> {
        let grid = grid.first_chunk_mut().filter(|_| self.at_solution())?;
        self.problem.grid.write(grid);
        Some(())
    }
}

impl Search for Portable {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.run_with(&mut Plain, budget)
    }

    fn stats(&self) -> Stats {
        self.state.stats()
    }
}

impl Backtrack for Portable {
    type Move = Guess;

    #[inline(always)]
    fn run_with(
        &mut self,
        driver: &mut impl Driver<Guess>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        driver.drive(&mut self.problem, self.stack.as_mut_view(), &mut self.state, budget)
    }
}
