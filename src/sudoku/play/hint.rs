//! One step towards the solution, as the caller sees it.

use super::layout::{Choice, Layout, Mark};
use super::sets::Digits;
use super::technique::{Grade, Technique};
use crate::Cell;
use core::fmt;

/// What a hint does with its effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Action {
    /// Write the digit in the cell.
    Place,
    /// Remove the digits from the pencil marks.
    Eliminate,
    /// Erase the player's wrong entries.
    Erase,
    /// Put the digits back in the pencil marks.
    Restore,
}

impl Action {
    pub(super) fn of(technique: Technique) -> Self {
        match technique {
            Technique::WrongEntries => Self::Erase,
            Technique::WrongMarks => Self::Restore,
            other if other <= Technique::NakedSingle || other == Technique::Search => Self::Place,
            _ => Self::Eliminate,
        }
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    cell: Cell,
    digit: u8,
}

impl Candidate {
    pub(super) fn of(layout: Layout, mark: Mark) -> Self {
        Self { cell: public_cell(layout, mark.cell()), digit: mark.digit() + 1 }
    }

    /// The cell.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The digit, from 1.
    pub const fn digit(self) -> u8 {
        self.digit
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} at {}", self.digit, self.cell)
    }
}

fn public_cell(layout: Layout, cell: u8) -> Cell {
    let (row, col) = layout.row_and_col(cell);
    Cell::new(row.into(), col.into())
}

/// A cell or a house, counted from 0. Boxes are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// One cell.
    Cell(Cell),
    /// A row.
    Row(u8),
    /// A column.
    Column(u8),
    /// A box.
    Box(u8),
}

/// Where a hint asks the player to look, and for which digit.
#[derive(Clone, Copy)]
#[repr(align(4))] // Thumb then moves it in one instruction.
pub(super) struct Focus {
    pub(super) area: Area,
    pub(super) digit: Option<u8>,
}

#[derive(Clone, Copy)]
pub(super) enum Area {
    Grid,
    House(u8),
    Cell(u8),
}

impl From<Choice> for Area {
    fn from(choice: Choice) -> Self {
        Focus::from(choice).area
    }
}

impl From<Choice> for Focus {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Digit { cell } => Self { area: Area::Cell(cell), digit: None },
            Choice::Slot { house, digit } => Self { area: Area::House(house), digit: Some(digit) },
        }
    }
}

/// The easiest next step in a position. Its [`sentence`](Self::sentence) explains it to a player, and
/// its [`facts`](Self::facts) say what to highlight.
///
/// A [chain](Technique::is_chain) reads: if the first of the [`reasons`](Self::reasons) were true,
/// each of the others would follow in turn, and then the [`place`](Self::place) would have no
/// candidate left, or no room for the [`digit`](Self::digit).
#[derive(Clone, Copy)]
pub struct Hint<'a> {
    pub(super) layout: Layout,
    pub(super) technique: Technique,
    pub(super) focus: Focus,
    /// Each is a [`Mark`]. In a chain it is a link, which `layout` describes.
    pub(super) reasons: &'a [u16],
    pub(super) effects: &'a [Digits],
    /// The position after the hint.
    pub(super) grid: &'a [u8],
    pub(super) marks: &'a [Digits],
}

impl<'a> Hint<'a> {
    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The difficulty of this step.
    pub fn grade(&self) -> Grade {
        Grade::of(self.technique, self.reasons.len() as u16)
    }

    /// What to do with the [`effects`](Self::effects).
    pub fn action(&self) -> Action {
        Action::of(self.technique)
    }

    /// The candidates that the hint changes, in reading order. There is always at least one, and
    /// a placement has exactly one.
    pub fn effects(&self) -> impl Iterator<Item = Candidate> + use<'a> {
        let layout = self.layout;
        self.effect_marks().map(move |mark| Candidate::of(layout, mark))
    }

    pub(super) fn effect_marks(&self) -> impl Iterator<Item = Mark> + use<'a> {
        self.effects.iter().enumerate().flat_map(|(cell, &digits)| Mark::each(cell as u8, digits))
    }

    /// The candidates that make up the pattern, or the links of a chain in order.
    pub fn reasons(&self) -> impl ExactSizeIterator<Item = Candidate> + use<'a> {
        let layout = self.layout;
        self.reason_marks().map(move |mark| Candidate::of(layout, mark))
    }

    pub(super) fn reason_marks(&self) -> impl ExactSizeIterator<Item = Mark> + use<'a> {
        self.reasons.iter().map(|&reason| Mark::of_link(reason).0)
    }

    /// The cell or house that holds the pattern, or in which a chain ends. A fish has none.
    pub fn place(&self) -> Option<Place> {
        self.place_of(self.focus.area)
    }

    pub(super) fn place_of(&self, area: Area) -> Option<Place> {
        let side = self.layout.side;
        Some(match area {
            Area::Grid => return None,
            Area::Cell(cell) => Place::Cell(public_cell(self.layout, cell)),
            Area::House(house) if house < side => Place::Box(house),
            Area::House(house) if house < 2 * side => Place::Row(house - side),
            Area::House(house) => Place::Column(house - 2 * side),
        })
    }

    /// The digit that the pattern is about, or for which a chain leaves no room, if there is one.
    pub fn digit(&self) -> Option<u8> {
        self.focus.digit.map(|digit| digit + 1)
    }

    /// The index of a cell in this hint's grid.
    #[cfg(feature = "capi")]
    pub(crate) fn index_of(&self, cell: Cell) -> u8 {
        self.layout.cell(cell.row as u8, cell.col as u8)
    }
}

impl fmt::Debug for Hint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in {:?}: {:?} ", self.technique().name(), self.place(), self.action())?;
        f.debug_list().entries(self.effects()).finish()?;
        f.write_str(" because of ")?;
        f.debug_list().entries(self.reasons()).finish()
    }
}
