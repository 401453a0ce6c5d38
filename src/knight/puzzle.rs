//! A tour with conditions, and the checks on them.

use super::board::{Board, Jump, degree, is_light, jumps};
use super::position::{ANYWHERE, Position};
use super::rule::Obstacle;
use crate::{Cell, Error, ErrorKind, error::or_internal_error};

/// Where a tour must end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finish {
    /// On any square.
    #[default]
    Anywhere,
    /// On this square.
    At(Cell),
    /// One jump from its first square. A cycle and its reverse count as one tour, unless a move has
    /// already been played.
    Closed,
}

/// A board with a partly played tour.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle<'a> {
    /// From 1 to 65,535.
    pub rows: u32,
    /// From 1 to 65,535.
    pub cols: u32,
    /// The squares that the knight has visited, in order, from its start to its current square.
    pub played: &'a [Cell],
    /// Squares that the tour leaves out. The knight may jump over them.
    pub blocked: &'a [Cell],
    /// Where the tour must end.
    pub finish: Finish,
}

/// The marks of squares while a puzzle is checked.
const FREE: u8 = 0;
const BLOCKED: u8 = 1;
const PLAYED: u8 = 2;

impl Puzzle<'_> {
    /// An empty board, with no conditions.
    pub const fn new(rows: u32, cols: u32) -> Self {
        Self { rows, cols, played: &[], blocked: &[], finish: Finish::Anywhere }
    }

    /// Whether no square is blocked, no move has been played, and the last square is not fixed.
    pub(super) const fn is_plain(&self) -> bool {
        self.blocked.is_empty() && self.played.len() <= 1 && !matches!(self.finish, Finish::At(_))
    }

    /// Validates the puzzle, using `marks` (one byte per square) as scratch. Returns the first
    /// square that is not blocked, and the numbers of dark and of light squares that are neither
    /// blocked nor played.
    pub(super) fn survey(
        &self,
        board: Board,
        marks: &mut [u8],
    ) -> Result<(Cell, [usize; 2]), Error> {
        let free = self.check(board, marks)?;
        let first = board.cells().zip(&*marks).find(|&(_, &mark)| mark != BLOCKED);
        Ok((or_internal_error(first)?.0, free))
    }

    fn end(&self, start: Cell) -> Cell {
        match self.finish {
            Finish::Anywhere => ANYWHERE,
            Finish::At(end) => end,
            Finish::Closed => start,
        }
    }

    /// Validates the puzzle, using `marks` (one byte per square) as scratch. Returns the numbers of
    /// dark and of light squares that are neither blocked nor played.
    pub(super) fn check(&self, board: Board, marks: &mut [u8]) -> Result<[usize; 2], Error> {
        let conflict = |template, cell: Cell| {
            Err(Error::new(ErrorKind::Conflict, template, [cell.row.into(), cell.col.into()]))
        };
        marks.fill(FREE);
        let mut free = [marks.len() / 2, marks.len().div_ceil(2)];
        let mut mark = |cell, new| -> Result<u8, Error> {
            board.check(cell)?;
            let old =
                core::mem::replace(or_internal_error(marks.get_mut(board.square(cell)))?, new);
            free[usize::from(is_light(cell))] -= usize::from(old == FREE && new != FREE);
            Ok(old)
        };
        for &cell in self.blocked {
            mark(cell, BLOCKED)?;
        }
        for &cell in self.played {
            match mark(cell, PLAYED)? {
                BLOCKED => return conflict("the knight stands on (#,#), which is blocked", cell),
                PLAYED => return conflict("(#,#) is played twice", cell),
                _ => {}
            }
        }
        if let Finish::At(end) = self.finish
            && mark(end, FREE)? == BLOCKED
        {
            return conflict("the last square, (#,#), is blocked", end);
        }
        if self.played.is_empty() && free == [0, 0] {
            return Err(Error::new(ErrorKind::Conflict, "every square is blocked", []));
        }
        self.moves().try_for_each(|jump| jump.map(drop))?;
        Ok(free)
    }

    /// The jumps between the squares played.
    pub(super) fn moves(&self) -> impl Iterator<Item = Result<Jump, Error>> {
        self.played.array_windows().map(|&[from, to]: &[Cell; 2]| {
            let near = from.row.abs_diff(to.row) <= 2 && from.col.abs_diff(to.col) <= 2;
            let values = [from.row, from.col, to.row, to.col].map(u32::from);
            let template = "(#,#) to (#,#) is not a knight's move";
            let jump = Jump::between(from, to).filter(|_| near);
            jump.ok_or(Error::new(ErrorKind::Conflict, template, values))
        })
    }

    /// Why no tour from `start` exists, according to the rule for boards with no blocked squares.
    pub(super) fn obstacle(&self, board: Board, start: Cell) -> Option<Obstacle> {
        match self.finish {
            _ if !self.blocked.is_empty() => None,
            Finish::Anywhere => board.obstacle_at(start),
            Finish::At(end) => board.obstacle_at(start).or(board.obstacle_at(end)),
            Finish::Closed => board.obstacle_to_cycle(),
        }
    }

    /// Validates the puzzle and fills in `exits`. Returns the position after the moves played, and
    /// any obstacle that is evident without a search.
    pub(super) fn lay_out(
        &self,
        board: Board,
        exits: &mut [u8],
    ) -> Result<(Position, Option<Obstacle>), Error> {
        let mut free = self.check(board, exits)?;
        let no_start = Error::new(ErrorKind::Malformed, "the knight has no start square", []);
        let (&head, behind) = self.played.split_last().ok_or(no_start)?;
        let start = behind.first().copied().unwrap_or(head);
        let (end, closed) = (self.end(start), self.finish == Finish::Closed);
        free[usize::from(is_light(start))] += usize::from(closed);
        let left = free[0] + free[1];

        board.open(exits);
        let gone = || self.blocked.iter().chain(behind).filter(|&&cell| !closed || cell != start);
        for square in gone().map(|&cell| board.square(cell)) {
            for jump in jumps(core::mem::take(or_internal_error(exits.get_mut(square))?)) {
                *or_internal_error(exits.get_mut(board.beyond(square, jump)))? &=
                    !jump.reversed().bit();
            }
        }
        let (mut reachable, mut loose) = (0, 0);
        for (cell, &exits) in board.cells().zip(&*exits) {
            reachable += usize::from(exits != 0);
            loose += usize::from(degree(exits) == 1 && cell != head && cell != end);
        }

        let end_is_spent = !closed && (behind.contains(&end) || end == head && left > 0);
        let too_short = closed && left + behind.len() < 4;
        let has_stranded = left > 0 && reachable < left + usize::from(head != end || !closed);
        let obstacle = (self.obstacle(board, start))
            .or((!alternate(head, free, end)).then_some(Obstacle::Colours))
            .or(has_stranded.then_some(Obstacle::Stranded));
        let mut position = Position::between(board, head, end, left);
        (position.loose, position.is_whole) = (loose, self.blocked.is_empty());
        (position.ruled_out, position.cannot_end) = (obstacle.is_some(), end_is_spent || too_short);
        position.has_stranded = has_stranded;
        Ok((position, obstacle))
    }
}

/// Whether a path from `head` to `end`, through these numbers of dark and light squares, can
/// alternate colours.
pub(super) fn alternate(head: Cell, free: [usize; 2], end: Cell) -> bool {
    let left = free[0] + free[1];
    free[usize::from(is_light(head))] == left / 2
        && (end == ANYWHERE || (is_light(end) == is_light(head)) == left.is_multiple_of(2))
}
