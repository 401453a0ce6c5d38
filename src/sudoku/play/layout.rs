//! Cells, houses and marks, for a size that is known at run time.
//!
//! Everything counts from 0 here, digits too.
//!
//! ```text
//! a cell     its index in the grid
//! a house    numbered through the boxes, then the rows, then the columns
//! a slot     a cell's number within a house, in reading order
//! a mark     cccc cccc dddd: a cell and a digit
//! a link     ..kk cccc cccc dddd: a mark in a chain, and the kind of choice that forced it
//! ```

use super::sets::{Digits, members, only};
use crate::sudoku::Shape;
use core::ops::Range;

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark(pub(super) u16);

impl Mark {
    #[inline(always)]
    pub(super) const fn new(cell: u8, digit: u8) -> Self {
        Self((cell as u16) << 4 | (digit & 15) as u16)
    }

    /// The mark of a link, and the kind of choice that forced it.
    #[inline(always)]
    pub(super) const fn of_link(link: u16) -> (Self, u8) {
        (Self(link & 0xfff), (link >> 12 & 3) as u8)
    }

    /// A cell with each of the digits.
    #[inline(always)]
    pub(super) fn each(cell: u8, digits: Digits) -> impl Iterator<Item = Self> {
        members(digits).map(move |digit| Self::new(cell, digit))
    }

    #[inline(always)]
    pub(super) const fn cell(self) -> u8 {
        (self.0 >> 4) as u8
    }

    #[inline(always)]
    pub(super) const fn digit(self) -> u8 {
        self.0 as u8 & 15
    }

    /// The set of its digit.
    #[inline(always)]
    pub(super) const fn bit(self) -> Digits {
        only(self.digit())
    }
}

/// A set of marks of which exactly one is true, by the rules of Sudoku.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(4))] // Thumb then moves it in one instruction.
pub(super) enum Choice {
    /// Which digit goes in this cell. Its options are digits.
    Digit { cell: u8 },
    /// Where this digit goes in this house. Its options are slots.
    Slot { house: u8, digit: u8 },
}

/// Each mark is an option of four choices: which digit goes in its cell, and where its digit goes
/// in its box, its row and its column. These constants number the four kinds.
pub(super) const KINDS: Range<u8> = 0..4;
pub(super) const CELL_KIND: u8 = 0;
pub(super) const ROW_KIND: u8 = 2;
pub(super) const COLUMN_KIND: u8 = 3;
pub(super) const HOUSE_KINDS: Range<u8> = 1..4;

/// A cell's box, row and column, and its slot in each.
#[derive(Clone, Copy)]
struct Address {
    houses: [u8; 3],
    slots: [u8; 3],
}

/// The same size for every shape, so that no lookup can fail.
struct Tables {
    addresses: [Address; 256],
    cells: [[u8; 16]; 48],
}

impl Tables {
    const fn of(shape: Shape) -> Self {
        let addresses = [Address { houses: [0; 3], slots: [0; 3] }; 256];
        let (mut tables, side, mut cell) =
            (Self { addresses, cells: [[0; 16]; 48] }, shape.side(), 0);
        while cell < shape.cells() {
            let (row, col) = (cell / side, cell % side);
            let (number, slot) = shape.by_box(row, col);
            let (houses, slots) = ([number, side + row, 2 * side + col], [slot, col, row]);
            let mut kind = 0;
            while kind < 3 {
                tables.addresses[cell].houses[kind] = houses[kind] as u8;
                tables.addresses[cell].slots[kind] = slots[kind] as u8;
                tables.cells[houses[kind]][slots[kind]] = cell as u8;
                kind += 1;
            }
            cell += 1;
        }
        tables
    }
}

/// Which cells are in which houses.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(super) shape: Shape,
    pub(super) side: u8,
    tables: &'static Tables,
}

impl Layout {
    /// The layout of a shape, if hints and the generator support it.
    pub(super) const fn of(shape: Shape) -> Option<Self> {
        macro_rules! tables {
            ($(($rows:literal, $cols:literal)),*) => {
                match (shape.box_rows(), shape.box_cols()) {
                    $(($rows, $cols) => {
                        static TABLES: Tables = Tables::of(Shape::of($rows, $cols));
                        &TABLES
                    })*
                    _ => return None,
                }
            };
        }
        let tables = tables!((2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4));
        Some(Self { shape, side: shape.side() as u8, tables })
    }

    /// Every cell.
    #[inline(always)]
    pub(super) fn cells(self) -> impl Iterator<Item = u8> {
        (0..usize::from(self.side) * usize::from(self.side)).map(|cell| cell as u8)
    }

    #[inline(always)]
    pub(super) const fn cell(self, row: u8, col: u8) -> u8 {
        row * self.side + col
    }

    #[inline(always)]
    pub(super) const fn row_and_col(self, cell: u8) -> (u8, u8) {
        let [_, col, row] = self.slots(cell);
        (row, col)
    }

    /// A cell's box, row and column.
    #[inline(always)]
    pub(super) const fn houses(self, cell: u8) -> [u8; 3] {
        self.tables.addresses[cell as usize].houses
    }

    /// A cell's slot in each of its houses.
    #[inline(always)]
    pub(super) const fn slots(self, cell: u8) -> [u8; 3] {
        self.tables.addresses[cell as usize].slots
    }

    #[inline(always)]
    pub(super) fn is_in(self, cell: u8, house: u8) -> bool {
        let [a, b, c] = self.houses(cell);
        (a == house) | (b == house) | (c == house)
    }

    #[inline(always)]
    pub(super) fn cell_at(self, house: u8, slot: u8) -> u8 {
        self.tables.cells[usize::from(house).min(47)][usize::from(slot & 15)]
    }

    #[inline(always)]
    pub(super) fn cells_in(self, house: u8) -> impl Iterator<Item = u8> {
        (0..self.side).map(move |slot| self.cell_at(house, slot))
    }

    /// The kind of the choices that are in a house.
    #[inline(always)]
    pub(super) fn kind_of(self, house: u8) -> u8 {
        HOUSE_KINDS.start + u8::from(house >= self.side) + u8::from(house >= 2 * self.side)
    }

    /// The choice of some kind that a mark is an option of.
    #[inline(always)]
    pub(super) fn choice(self, mark: Mark, kind: u8) -> Choice {
        let (cell, digit) = (mark.cell(), mark.digit());
        let houses = &self.tables.addresses[usize::from(cell)].houses;
        let house = houses.get(usize::from(kind).wrapping_sub(1));
        house.map_or(Choice::Digit { cell }, |&house| Choice::Slot { house, digit })
    }

    /// A mark among the options of that choice, as a set.
    #[inline(always)]
    pub(super) fn option(self, mark: Mark, kind: u8) -> u16 {
        let slots = &self.tables.addresses[usize::from(mark.cell())].slots;
        slots.get(usize::from(kind).wrapping_sub(1)).map_or(mark.bit(), |&slot| only(slot))
    }

    /// The marks that some options of a choice stand for.
    #[inline(always)]
    pub(super) fn marks(self, choice: Choice, options: u16) -> impl Iterator<Item = Mark> {
        members(options).map(move |option| match choice {
            Choice::Digit { cell } => Mark::new(cell, option),
            Choice::Slot { house, digit } => Mark::new(self.cell_at(house, option), digit),
        })
    }

    /// Whether two marks cannot both be true.
    #[inline(always)]
    pub(super) fn clash(self, a: Mark, b: Mark) -> bool {
        let (ours, theirs) = (self.houses(a.cell()), self.houses(b.cell()));
        let peers = (0..3).any(|kind| ours[kind] == theirs[kind]);
        if a.digit() == b.digit() { peers && a != b } else { a.cell() == b.cell() }
    }
}
