//! The search that counts tours, using 64-bit bitboards for sets of squares.
//!
//! Eight shifts find the free squares that have fewer than two free neighbours. Such a square must
//! be visited next or last, which prunes most of the tree.
//!
//! On an empty board, the search also uses symmetry. A *class* is a set of squares that the board's
//! rotations and reflections map to one another. Tours start only from the first square of a class,
//! and end only in that class or a later one. Each tour found then counts for its symmetric images
//! and, if its ends are in different classes, for their reverses too.

use super::board::{Board, Jump, is_light, jumps};
use super::{Finish, Puzzle};
use crate::bits::Word;
use crate::engine::{Node, Problem, Units};
use crate::{Cell, Error, ErrorKind, Shard, error::or_internal_error};

const fn bit(square: u8) -> u64 {
    1 << (square % 64)
}

const fn several(set: u64) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// How the first move restricts the last square, to break symmetry.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    /// No restriction.
    Free,
    /// The last square must be in the first square's class, or in a later class.
    Classes,
    /// The last square must have a higher number than the first move's, so that each cycle is found
    /// in one direction only.
    Cycle,
}

#[derive(Clone, Copy)]
pub(super) struct PathFrame {
    free: u64,
    /// The squares that may be the last.
    ends: u64,
    untried: u64,
}

/// The problem for the engine. A move is the number of a square.
#[derive(Clone)]
pub(super) struct Paths {
    root: Node<PathFrame>,
    opening: Opening,
    pub(super) shard: Shard,
    /// For each choice point on the path that several shards enter, the units of its untried moves.
    /// The index is its number of free squares.
    units: [Units; 64],
    /// The free squares at the node from which the path belongs to this shard alone, or 0 while the
    /// path is shared.
    owned: u64,
    /// The free squares before the first move.
    free: u64,
    light: u64,
    /// For each of the four downward jumps: the squares from which it stays on the board, and its
    /// shift distance.
    shifts: [(u64, u32); 4],
    neighbours: [u64; 64],
    classes: [u64; 64],
}

impl Paths {
    pub(super) fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        let (board, mut exits) = (Board::new(puzzle.rows, puzzle.cols)?, [0; 64]);
        if board.squares() > u64::BITS {
            let template = "this count takes at most 64 squares, not #";
            return Err(Error::new(ErrorKind::OutOfRange, template, [board.squares()]));
        }
        let exits = or_internal_error(exits.get_mut(..board.squares() as usize))?;
        puzzle.check(board, exits)?;
        board.open(exits);
        let mut paths = Self::empty(board, exits);
        paths.open(board, puzzle);
        Ok(paths)
    }

    fn empty(board: Board, exits: &[u8]) -> Self {
        let shifts = [0, 1, 6, 7].map(|jump| {
            let leavers = (0..).zip(exits).filter(|&(_, exits)| exits & Jump(jump).bit() != 0);
            let leavers = leavers.fold(0, |set, (square, _)| set | bit(square));
            (leavers, board.beyond(0, Jump(jump)) as u32)
        });
        let (mut neighbours, mut classes) = ([0; 64], [0; 64]);
        for (cell, &exits) in board.cells().zip(exits) {
            let square = board.square(cell) % 64;
            neighbours[square] = set_of(board, jumps(exits).map(|jump| jump.leaving(cell)));
            let (rows, cols) =
                ([cell.row, board.rows - 1 - cell.row], [cell.col, board.cols - 1 - cell.col]);
            let images = || rows.into_iter().flat_map(|row| cols.map(|col| Cell::new(row, col)));
            let turned =
                images().filter(|_| board.rows == board.cols).map(|c| Cell::new(c.col, c.row));
            classes[square] = set_of(board, images().chain(turned));
        }
        let (free, light) =
            (set_of(board, board.cells()), set_of(board, board.cells().filter(|&c| is_light(c))));
        Self {
            root: Node::Dead,
            opening: Opening::Free,
            shard: Shard::WHOLE,
            units: [Shard::WHOLE.units(); 64],
            owned: 0,
            free,
            light,
            shifts,
            neighbours,
            classes,
        }
    }

    /// Sets up the first choice: of a start, or of a move from the square last played.
    fn open(&mut self, board: Board, puzzle: &Puzzle) {
        let closed = puzzle.finish == Finish::Closed;
        let open = self.free & !set_of(board, puzzle.blocked.iter().copied());
        let starts = board.cells().filter(|&cell| puzzle.obstacle(board, cell).is_none());
        let mut starts = open & set_of(board, starts);
        let square = |cell: &Cell| board.square(*cell) as u8;
        let mut played = set_of(board, puzzle.played.iter().copied());
        let mut path = puzzle.played.first().map(square).zip(puzzle.played.last().map(square));
        if closed && !several(played) {
            // Any square of a cycle will do for its start, and a corner has the fewest moves.
            let corner = open.trailing_zeros() as u8;
            (self.opening, played, path) = (Opening::Cycle, bit(corner), Some((corner, corner)));
        }
        self.free = open & !played;
        let ends = match puzzle.finish {
            Finish::Anywhere => u64::MAX,
            Finish::At(end) => bit(square(&end)),
            Finish::Closed if open.count_ones() < 4 => 0,
            Finish::Closed => path.map_or(0, |(start, _)| self.neighbours_of(start)),
        };
        self.root = match path {
            Some((start, _)) if starts & bit(start) == 0 => Node::Dead,
            Some((_, head)) => self.node(head, self.free, ends & self.last_colour(head, self.free)),
            None => {
                if puzzle.blocked.is_empty() && puzzle.finish == Finish::Anywhere {
                    self.opening = Opening::Classes;
                    starts &= self
                        .classes
                        .iter()
                        .fold(0, |set, class| set | class & class.wrapping_neg());
                }
                Node::Open(PathFrame { free: self.free, ends, untried: starts })
            }
        };
    }

    /// How many tours the path with these moves stands for.
    pub(super) fn weight(&self, mut moves: impl DoubleEndedIterator<Item = u8>) -> u64 {
        let (Opening::Classes, Some(first), Some(last)) =
            (self.opening, moves.next(), moves.next_back())
        else {
            return 1;
        };
        let class = self.classes[usize::from(first % 64)];
        u64::from(class.count_ones()) << u8::from(class & bit(last) == 0)
    }

    fn neighbours_of(&self, square: u8) -> u64 {
        self.neighbours[usize::from(square % 64)]
    }

    /// The squares of the colour on which a path from `head` through all of `free` must end, or 0
    /// if the colours cannot alternate.
    fn last_colour(&self, head: u8, free: u64) -> u64 {
        let own = if self.light & bit(head) != 0 { self.light } else { !self.light };
        match (free & !own).count_ones().wrapping_sub((free & own).count_ones()) {
            0 => own,
            1 => !own,
            _ => 0,
        }
    }

    /// The squares that may be the last, once the first move has gone to `square`.
    #[cold]
    fn ends_after_opening(&self, square: u8) -> u64 {
        let later = !(bit(square) - 1);
        let allowed = match self.opening {
            Opening::Free => u64::MAX,
            Opening::Cycle => later,
            Opening::Classes => self
                .classes
                .iter()
                .filter(|&class| class & !later == 0)
                .fold(0, |set, class| set | class),
        };
        allowed & self.last_colour(square, self.free ^ bit(square))
    }

    /// Whether this shard enters a node that has these free squares and units. A
    /// [`Guide`](crate::Guide) would do the same, but would slow down every step of this very tight
    /// loop.
    fn enters(&mut self, free: u64, units: Units) -> bool {
        let units = if free == 0 { units.first() } else { units };
        let is_entered = self.shard.owns_any(units);
        self.owned = if is_entered && !units.is_divisible() { free } else { 0 };
        if free != 0 {
            *self.units_at(free) = units;
        }
        is_entered
    }

    /// Like `enters`, for the move to `square` from a choice point that several shards share.
    #[cold]
    #[inline(never)]
    fn enters_child(&mut self, free: u64, untried: u64, square: u8) -> bool {
        let units = self.units_at(free).take(untried.count_ones() + 1);
        self.enters(free ^ bit(square), units)
    }

    fn units_at(&mut self, free: u64) -> &mut Units {
        &mut self.units[free.count_ones() as usize % 64]
    }

    #[inline(always)]
    fn node(&self, head: u8, free: u64, mut ends: u64) -> Node<PathFrame> {
        let mut untried = self.neighbours_of(head) & free;
        if free == 0 {
            return if ends & bit(head) != 0 { Node::Solved } else { Node::Dead };
        }
        if !several(free) {
            return Node::Open(PathFrame { free, ends, untried });
        }
        let (mut one, mut two) = (0, 0);
        for (leavers, distance) in self.shifts {
            for reached in
                [(free & leavers).wrapping_shl(distance), free.wrapping_shr(distance) & leavers]
            {
                two |= one & reached;
                one |= reached;
            }
        }
        let weak = free & !two;
        let must_be_last = weak & !untried;
        ends &= if must_be_last != 0 { must_be_last } else { free };
        let must_be_next = weak & untried & !ends;
        if must_be_next != 0 {
            untried = must_be_next;
        }
        if !several(ends) {
            untried &= !ends;
        }
        let dead = (free & !one != 0) | several(must_be_last) | several(must_be_next);
        if dead | (ends == 0) | (untried == 0) {
            return Node::Dead;
        }
        Node::Open(PathFrame { free, ends, untried })
    }
}

fn set_of(board: Board, cells: impl Iterator<Item = Cell>) -> u64 {
    cells.fold(0, |set, cell| set | bit(board.square(cell) as u8))
}

impl Problem for Paths {
    type Frame = PathFrame;
    type Move = u8;

    fn root(&mut self) -> Node<PathFrame> {
        if self.enters(self.free, self.shard.units()) { self.root } else { Node::Dead }
    }

    #[inline(always)]
    fn next_move(&mut self, choice: &mut PathFrame) -> Option<u8> {
        choice.untried.pop_lowest().map(|square| square as u8)
    }

    #[inline(always)]
    fn apply(&mut self, parent: &PathFrame, square: u8) -> Node<PathFrame> {
        let PathFrame { free, mut ends, untried } = *parent;
        if free & !self.owned != 0 && !self.enters_child(free, untried, square) {
            return Node::Dead;
        }
        if free == self.free {
            ends &= self.ends_after_opening(square);
        }
        self.node(square, free ^ bit(square), ends)
    }
}
