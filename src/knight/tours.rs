//! The search on a board whose size is known only at run time.

use super::board::{Board, Jump, degree};
use super::dfs::{Dfs, Memory};
use super::order::{Order, Rule};
use super::position::{Position, Verdict};
use super::{Finish, Obstacle, Puzzle, lookahead};
use crate::arena::Arena;
use crate::engine::{Backtrack, Driver};
use crate::{Cell, Error, ErrorKind, Outcome, Search, Stats, error::or_internal_error};

/// A search for the tours from a square, or for the ways to complete a [`Puzzle`], in memory that
/// the caller provides.
///
/// ```
/// use tryback::knight::{Finish, Puzzle, Tours};
/// use tryback::{Cell, prelude::*};
///
/// let played = [Cell::new(7, 1), Cell::new(5, 2), Cell::new(3, 3)];
/// let game = Puzzle { played: &played, finish: Finish::Closed, ..Puzzle::new(8, 8) };
/// let mut space = [0; Tours::puzzle_words(8, 8)];
/// let mut tours = Tours::from_puzzle(&game, &mut space)?;
/// assert!(tours.next_solution()?, "it can still be finished");
/// let good_move = tours.path().unwrap().nth(played.len());
/// # assert!(good_move.is_some());
/// # Ok::<(), tryback::Error>(())
/// ```
#[repr(C)] // The search goes first, within reach of Thumb's short offsets.
pub struct Tours<'a> {
    dfs: Dfs,
    memory: Memory<'a>,
    /// The stack begins with this many moves, which were played already.
    played: usize,
    /// The number of squares in a complete tour.
    squares: usize,
    obstacle: Option<Obstacle>,
}

impl<'a> Tours<'a> {
    /// The maximum number of squares for a search. [`Tour`](super::Tour) has no such limit.
    pub const MAX_SQUARES: u32 = 1 << 24;

    /// The words of memory for [`new`](Self::new): two bytes per square.
    pub const fn words(rows: u32, cols: u32) -> usize {
        Arena::words::<[u8; 2]>(squares(rows, cols))
    }

    /// The words of memory for [`from_puzzle`](Self::from_puzzle): 18 bytes per square.
    pub const fn puzzle_words(rows: u32, cols: u32) -> usize {
        Self::words(rows, cols).saturating_add(lookahead::words(squares(rows, cols)))
    }

    /// The open tours of a whole board from `start`, in the order of [`Knight`](super::Knight).
    #[inline(always)]
    pub fn new(rows: u32, cols: u32, start: Cell, space: &'a mut [u64]) -> Result<Self, Error> {
        let (board, memory) = split_memory(rows, cols, space)?;
        board.check(start)?;
        board.open(memory.exits);
        let position = Position::new(board, start);
        let (dfs, obstacle) = (Dfs::new(position, start), board.obstacle_at(start));
        Ok(Self { dfs, memory, played: 0, squares: position.left + 1, obstacle })
    }

    /// The ways to finish a puzzle, whose `played` holds at least the start.
    pub fn from_puzzle(puzzle: &Puzzle, space: &'a mut [u64]) -> Result<Self, Error> {
        let mut arena = Arena::new(space);
        let bytes = arena.scratch(Self::words(puzzle.rows, puzzle.cols))?;
        let (board, mut memory) = split_memory(puzzle.rows, puzzle.cols, bytes)?;
        memory.scratch = arena.zeroed(lookahead::words(memory.exits.len()))?;
        let (mut position, obstacle) = puzzle.lay_out(board, memory.exits)?;
        for (level, jump) in memory.stack.iter_mut().zip(puzzle.moves()) {
            *level = jump?.0;
        }
        position.lookahead = Some(lookahead::step);
        let mut verdict = Verdict::Pending;
        while position.left > lookahead::HORIZON
            && !position.ruled_out
            && verdict == Verdict::Pending
        {
            verdict = lookahead::step(&mut position, memory.exits, memory.scratch)?;
            position.ruled_out = verdict == Verdict::Impossible;
        }
        let (&start, moves) = or_internal_error(puzzle.played.split_first())?;
        let played = moves.len();
        let squares = played + position.left + usize::from(puzzle.finish != Finish::Closed);
        Ok(Self { dfs: Dfs::new(position, start), memory, played, squares, obstacle })
    }

    /// Selects the textbook search, which tries jumps in a fixed order and backtracks only when the
    /// knight is stuck. It is meant for teaching: it takes millions of steps on 8×8. If this is
    /// called after the first step, the search fails with [`ErrorKind::OutOfOrder`].
    pub fn set_textbook(&mut self, textbook: bool) {
        if self.dfs.state.accepts_setting() {
            self.dfs.position.order = if textbook { Order::TEXTBOOK } else { Order::WARNSDORFF };
        }
    }

    /// The position after the moves on the current path.
    pub(super) const fn position(&self) -> &Position {
        &self.dfs.position
    }

    /// The first square after the start that has an exit.
    pub(super) fn next_start(&self) -> Option<Cell> {
        let board = self.position().board;
        let squares = self.memory.exits.iter().enumerate();
        let mut later = squares.skip(board.square(self.dfs.start) + 1);
        later.find(|&(_, &exits)| exits != 0).map(|(square, _)| board.cell_at(square as u32))
    }

    /// Begins again from another start, in constant time. The search must be exhausted, and be for
    /// open tours with no move played.
    pub(super) fn restart_at(&mut self, start: Cell, obstacle: Option<Obstacle>) {
        let old = self.dfs.position;
        let is_loose = |cell| {
            let exits = self.memory.exits.get(old.board.square(cell));
            usize::from(cell != old.end && exits.is_some_and(|&exits| degree(exits) == 1))
        };
        let position = Position {
            head: start,
            ruled_out: obstacle.is_some(),
            cannot_end: start == old.end,
            loose: (old.loose + is_loose(old.head)).saturating_sub(is_loose(start)),
            order: if old.order.rule == Rule::Textbook {
                Order::TEXTBOOK
            } else {
                Order::WARNSDORFF
            },
            ..old
        };
        (self.dfs, self.obstacle) = (Dfs::new(position, start), obstacle);
    }

    /// Why there is no tour, if that is known without a search.
    pub const fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle
    }

    /// The squares of the tour in order, including those played, or `None` unless the search is
    /// stopped at a tour.
    pub fn path(&self) -> Option<impl ExactSizeIterator<Item = Cell>> {
        self.dfs.path(self.memory.stack, self.squares)
    }

    /// Like [`run`](Search::run), in half the code size. The search must have come from
    /// [`new`](Self::new), with no settings changed.
    #[cfg(feature = "capi")]
    #[inline(always)]
    pub(crate) fn run_bare(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        let Memory { exits, stack, scratch } = &mut self.memory;
        self.dfs.run_bare(Memory { exits, stack, scratch }, budget)
    }

    fn parts(&mut self) -> Result<(&mut Dfs, Memory<'_>), ErrorKind> {
        let Memory { exits, stack, scratch } = &mut self.memory;
        let stack = or_internal_error(stack.get_mut(self.played..))?;
        Ok((&mut self.dfs, Memory { exits, stack, scratch }))
    }
}

/// Firmware runs out of workspace long before it reaches the limit on squares, so it omits that
/// check.
const LIMITED: bool = !cfg!(target_os = "none");

/// The squares of a board, or 0 for one that will be refused.
const fn squares(rows: u32, cols: u32) -> usize {
    match Board::new(rows, cols) {
        Ok(board) if !LIMITED || board.squares() <= Tours::MAX_SQUARES => {
            let squares = board.squares() as usize;
            if squares as u32 == board.squares() { squares } else { usize::MAX }
        }
        _ => 0,
    }
}

#[inline(always)]
pub(super) fn split_memory<'a>(
    rows: u32,
    cols: u32,
    space: &'a mut [u64],
) -> Result<(Board, Memory<'a>), Error> {
    let (board, squares) = (Board::new(rows, cols)?, squares(rows, cols));
    if LIMITED && squares == 0 {
        let template = "a search takes at most # squares";
        return Err(Error::new(ErrorKind::OutOfRange, template, [Tours::MAX_SQUARES]));
    }
    let bytes = or_internal_error(bytemuck::try_cast_slice_mut(space).ok())?;
    let (exits, rest) = bytes.split_at_mut_checked(squares).ok_or(ErrorKind::WorkspaceFull)?;
    let stack = rest.get_mut(..squares).ok_or(ErrorKind::WorkspaceFull)?;
    Ok((board, Memory { exits, stack, scratch: &mut [] }))
}

impl Search for Tours<'_> {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        let (dfs, memory) = self.parts()?;
        dfs.run(memory, budget)
    }

    fn stats(&self) -> Stats {
        self.dfs.stats()
    }
}

impl Backtrack for Tours<'_> {
    type Move = Jump;

    fn run_with(
        &mut self,
        driver: &mut impl Driver<Jump>,
        budget: u32,
    ) -> Result<Outcome, ErrorKind> {
        let (dfs, memory) = self.parts()?;
        dfs.run_with(memory, driver, budget)
    }
}
