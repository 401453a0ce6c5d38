//! Which rectangles have a tour, and from which squares. The closed case is Schwenk's theorem.

use super::board::Board;
use crate::{Cell, Error, solver::Reason};
use core::{ffi::CStr, fmt};

/// Why there is no tour. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// A side is 1 or 2.
    Narrow,
    /// The board is 3×3, 3×5, 3×6 or 4×4.
    SmallBoard,
    /// The board has an odd number of squares, and an end of the tour is on the scarcer colour.
    ScarceColour,
    /// A side is 4, and an end of the tour is on one of the two inner lines.
    InnerLine,
    /// An end of the tour is the centre of 3×7, or one of two squares of 3×8.
    SmallBoardSquare,
    /// The tour is to be closed, and the number of squares is odd.
    OddCycle,
    /// The tour is to be closed, and the board is 1×1 or 3×8, or has a side of 4.
    NoCycle,
    /// The remaining squares of a puzzle have the wrong numbers of each colour.
    Colours,
    /// One of the remaining squares of a puzzle cannot be reached by any jump.
    Stranded,
}

impl Obstacle {
    pub(crate) const fn sentence(self) -> &'static CStr {
        match self {
            Self::Narrow => c"a knight cannot reach every square when a side is 1 or 2",
            Self::SmallBoard => c"3x3, 3x5, 3x6 and 4x4 have no tour",
            Self::ScarceColour => {
                c"with an odd number of squares, a tour starts and ends on the corners' colour"
            }
            Self::InnerLine => c"when a side is 4, a tour starts and ends on the two outer lines",
            Self::SmallBoardSquare => c"no tour of this small board starts or ends on that square",
            Self::OddCycle => c"a closed tour needs an even number of squares",
            Self::NoCycle => c"1x1, 3x8 and boards with a side of 4 have no closed tour",
            Self::Colours => c"each move changes colour, and the squares left cannot alternate",
            Self::Stranded => c"a square cannot be reached",
        }
    }

    pub(super) fn reason(self) -> Reason {
        Reason::new(self.sentence().to_str().unwrap_or_default(), [])
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.sentence().to_str().map_err(|_| fmt::Error)?)
    }
}

/// Why no tour of the whole board starts on `start`, or `None` if one does.
///
/// ```
/// use tryback::{Cell, knight::{Obstacle, obstacle}};
///
/// assert_eq!(obstacle(7, 7, Cell::new(0, 0), false)?, None);
/// assert_eq!(obstacle(7, 7, Cell::new(0, 1), false)?, Some(Obstacle::ScarceColour));
/// assert_eq!(obstacle(7, 7, Cell::new(0, 0), true)?, Some(Obstacle::OddCycle));
/// # Ok::<(), tryback::Error>(())
/// ```
pub fn obstacle(
    rows: u32,
    cols: u32,
    start: Cell,
    closed: bool,
) -> Result<Option<Obstacle>, Error> {
    let board = Board::new(rows, cols)?;
    board.check(start)?;
    Ok(if closed { board.obstacle_to_cycle() } else { board.obstacle_at(start) })
}

impl Board {
    /// Why no tour starts or ends on this square.
    pub(super) const fn obstacle_at(self, cell: Cell) -> Option<Obstacle> {
        let (rows, cols) =
            ((self.rows as usize, cell.row as usize), (self.cols as usize, cell.col as usize));
        let ((short, across), (long, along)) =
            if rows.0 <= cols.0 { (rows, cols) } else { (cols, rows) };
        // With no side below 3, the boards of up to 18 squares are 3×3 to 3×6 and 4×4.
        Some(match short * long {
            1 => return None,
            _ if short < 3 => Obstacle::Narrow,
            squares @ ..=18 if squares != 12 => Obstacle::SmallBoard,
            squares if squares & (across ^ along) & 1 == 1 => Obstacle::ScarceColour,
            21 if across == 1 && along == 3 => Obstacle::SmallBoardSquare,
            24 if short == 3 && across == 1 && matches!(along, 2 | 5) => Obstacle::SmallBoardSquare,
            _ if self.is_inner(cell) => Obstacle::InnerLine,
            _ => return None,
        })
    }

    /// Why no closed tour exists. It first checks for any tour at all: if one exists, one starts in
    /// a corner.
    pub(super) fn obstacle_to_cycle(self) -> Option<Obstacle> {
        self.obstacle_at(Cell::new(0, 0)).or(match (self.rows, self.cols) {
            (1, 1) | (4, _) | (_, 4) | (3, 8) | (8, 3) => Some(Obstacle::NoCycle),
            _ if self.squares() % 2 == 1 => Some(Obstacle::OddCycle),
            _ => None,
        })
    }
}
