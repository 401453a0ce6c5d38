//! What to ask of the generator.

use crate::sudoku::play::Level;
use crate::sudoku::play::layout::Layout;
use crate::sudoku::play::names::named_enum;
use crate::sudoku::play::sets::members;

/// Identifies a puzzle. A recipe produces the same puzzle on every target and back end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    /// Any number. Neighbouring seeds give unrelated puzzles.
    pub seed: u64,
    /// The pattern of the clues.
    pub symmetry: Symmetry,
    /// The target difficulty. With `None`, clues are removed until the puzzle is minimal, and it is
    /// not graded.
    pub level: Option<Level>,
}

named_enum! {
    /// The transformations that leave the pattern of clues unchanged.
    #[derive(Default)]
    pub enum Symmetry {
        /// No symmetry.
        #[default]
        None = c"none",
        /// Rotation by 180°, as in most newspapers.
        HalfTurn = c"half-turn",
        /// Rotation by 90°.
        QuarterTurn = c"quarter-turn",
        /// Swapping left and right.
        Mirror = c"mirror",
        /// Swapping top and bottom.
        Flip = c"flip",
        /// Swapping rows and columns.
        Diagonal = c"diagonal",
        /// All of these.
        Full = c"full",
    }
}

impl Symmetry {
    /// A cell's orbit: the cell and its images, some perhaps more than once.
    ///
    /// The eight symmetries of the square are numbered by three bits: 1 mirrors, 2 flips and 4
    /// transposes.
    #[inline(always)]
    pub(super) fn orbit(self, layout: Layout, cell: u8) -> impl Iterator<Item = u8> {
        let numbers = match self {
            Self::None => 1,
            Self::HalfTurn => 1 | 1 << 3,
            Self::QuarterTurn => 1 | 1 << 3 | 1 << 5 | 1 << 6,
            Self::Mirror => 1 | 1 << 1,
            Self::Flip => 1 | 1 << 2,
            Self::Diagonal => 1 | 1 << 4,
            Self::Full => 0xff,
        };
        let ((row, col), edge) = (layout.row_and_col(cell), layout.side - 1);
        members(numbers).map(move |number| {
            let col = if number & 1 == 0 { col } else { edge - col };
            let row = if number & 2 == 0 { row } else { edge - row };
            if number & 4 == 0 { layout.cell(row, col) } else { layout.cell(col, row) }
        })
    }
}
