//! The techniques that a player sees at a glance: singles, locked candidates, subsets and fish.
//!
//! Each function looks in one place, and assumes that every easier technique has found nothing.

use super::position::Position;
use crate::sudoku::play::hint::{Area, Focus};
use crate::sudoku::play::layout::{Choice, Layout, Mark};
use crate::sudoku::play::sets::{at_most, members, only};
use arrayvec::ArrayVec;

/// A square matrix of marks, in which exactly one mark is true in every line and in every cross
/// line.
///
/// If the marks of `k` lines all lie within `k` cross lines, those cross lines are removed from the
/// other lines. That one rule covers naked subsets, hidden subsets and fish.
#[derive(Clone, Copy)]
pub(super) enum Plane {
    /// The lines are this house's cells, and the cross lines are the digits.
    Naked(u8),
    /// The lines are the digits, and the cross lines are this house's cells.
    Hidden(u8),
    /// For this digit, the lines are the rows, and the cross lines are the columns.
    Rows(u8),
    /// For this digit, the lines are the columns, and the cross lines are the rows.
    Columns(u8),
}

impl Plane {
    /// A line, as the choice whose options are the cross lines.
    #[inline(always)]
    fn line(self, layout: Layout, n: u8) -> Choice {
        match self {
            Self::Naked(house) => Choice::Digit { cell: layout.cell_at(house, n) },
            Self::Hidden(house) => Choice::Slot { house, digit: n },
            Self::Rows(digit) => Choice::Slot { house: layout.side + n, digit },
            Self::Columns(digit) => Choice::Slot { house: 2 * layout.side + n, digit },
        }
    }

    fn focus(self) -> Focus {
        match self {
            Self::Naked(house) | Self::Hidden(house) => {
                Focus { area: Area::House(house), digit: None }
            }
            Self::Rows(digit) | Self::Columns(digit) => {
                Focus { area: Area::Grid, digit: Some(digit) }
            }
        }
    }
}

/// Finds `size` lines whose marks all lie within `size` cross lines, in which some other line also
/// has a mark. Returns both sets.
#[inline(always)]
fn confined(lines: &[u16; 16], size: u8) -> Option<(u16, u16)> {
    let numbered = || lines.iter().zip(0..).map(|(&line, number)| (line, only(number)));
    let short = numbered().filter(|&(line, _)| line != 0 && at_most(line, size));
    // For each line chosen so far: the alternatives still to try, and the two sets before it.
    let mut stack = ArrayVec::<(u16, u16, u16), 4>::new();
    stack.try_push((short.fold(0, |set, (_, line)| set | line), 0, 0)).ok()?;
    while let Some((untried, chosen, crossed)) = stack.last_mut() {
        let Some(next) = members(*untried).next() else {
            stack.pop();
            continue;
        };
        *untried ^= only(next);
        let (untried, chosen) = (*untried, *chosen | only(next));
        let crossed = *crossed | lines[usize::from(next & 15)];
        if !at_most(crossed, size) {
            continue;
        }
        if stack.len() < size.into() {
            stack.try_push((untried, chosen, crossed)).ok()?;
        } else if numbered().any(|(line, number)| number & chosen == 0 && line & crossed != 0) {
            return Some((chosen, crossed));
        }
    }
    None
}

impl Position<'_> {
    /// For each digit, its slots in a house.
    #[inline(always)]
    fn slots_in(&self, house: u8) -> impl Iterator<Item = u16> {
        self.slots.row(house, self.layout.side).iter().copied()
    }

    pub(super) fn full_house(&mut self, house: u8) -> Option<Focus> {
        let blanks = self.slots_in(house).fold(0, |blanks, slots| blanks | slots);
        if blanks.is_power_of_two() { self.hidden_single(house) } else { None }
    }

    pub(super) fn hidden_single(&mut self, house: u8) -> Option<Focus> {
        let digit = self.slots_in(house).position(u16::is_power_of_two)? as u8;
        self.single(Choice::Slot { house, digit })
    }

    pub(super) fn naked_single(&mut self, row: u8) -> Option<Focus> {
        let cell = self.layout.cells_in(row).find(|&cell| self.marks[cell].is_power_of_two())?;
        self.single(Choice::Digit { cell })
    }

    /// Takes the one option of a choice.
    fn single(&mut self, choice: Choice) -> Option<Focus> {
        let placed = self.marks_of(choice).next()?;
        let focus = self.fill(choice, placed);
        self.add_reason(placed);
        Some(focus)
    }

    /// Picks a cell with the fewest candidates, and fills it with its digit from the solution.
    pub(super) fn reveal(&mut self) -> Option<Focus> {
        let cell = self.blanks().min_by_key(|&cell| self.marks[cell].count_ones())?;
        Some(self.fill(Choice::Digit { cell }, self.truth(cell)))
    }

    fn fill(&mut self, choice: Choice, placed: Mark) -> Focus {
        self.begin_hint();
        self.add_effect(placed);
        self.place(placed);
        Focus { digit: Some(placed.digit()), ..choice.into() }
    }

    /// Pointing from a box, or claiming from a line: if a digit's marks in this house all lie in a
    /// second house, the digit is removed from the rest of the second house.
    #[inline(never)]
    pub(super) fn locked_candidates(&mut self, house: u8) -> Option<Focus> {
        let layout = self.layout;
        for digit in 0..layout.side {
            let here = Choice::Slot { house, digit };
            let Some(first) = self.marks_of(here).next() else { continue };
            for other in layout.houses(first.cell()).into_iter().filter(|&other| other != house) {
                let there = self.marks_of(Choice::Slot { house: other, digit });
                let mut outside = there.filter(|mark| !layout.is_in(mark.cell(), house)).peekable();
                if self.marks_of(here).all(|mark| layout.is_in(mark.cell(), other))
                    && outside.peek().is_some()
                {
                    self.begin_hint();
                    self.marks_of(here).for_each(|mark| self.add_reason(mark));
                    outside.for_each(|mark| self.eliminate(mark));
                    return Some(here.into());
                }
            }
        }
        None
    }

    pub(super) fn fish(&mut self, digit: u8, size: u8) -> Option<Focus> {
        self.subset(Plane::Rows(digit), size).or_else(|| self.subset(Plane::Columns(digit), size))
    }

    #[inline(never)]
    pub(super) fn subset(&mut self, plane: Plane, size: u8) -> Option<Focus> {
        let (layout, mut lines) = (self.layout, [0; 16]);
        for (n, options) in (0..layout.side).zip(&mut lines) {
            *options = self.options(plane.line(layout, n));
        }
        // The other cross lines form a subset too, with the same effects. If that is the smaller,
        // an easier technique has looked for it.
        if lines.iter().filter(|&&line| line != 0).count() < 2 * usize::from(size) {
            return None;
        }
        let (chosen, crossed) = confined(&lines, size)?;
        self.begin_hint();
        for (n, options) in (0..layout.side).zip(&lines) {
            for mark in layout.marks(plane.line(layout, n), options & crossed) {
                if chosen & only(n) != 0 { self.add_reason(mark) } else { self.eliminate(mark) }
            }
        }
        Some(plane.focus())
    }

    /// Three corners with the same two candidates, of which the middle one is in this row.
    #[inline(never)]
    pub(super) fn unique_rectangle(&mut self, row: u8) -> Option<Focus> {
        let [beside, corner, below, fourth] =
            self.layout.cells_in(row).find_map(|corner| self.rectangle_at(corner))?;
        let pair = self.marks[corner];
        self.begin_hint();
        for cell in [beside, corner, below] {
            Mark::each(cell, pair).for_each(|reason| self.add_reason(reason));
        }
        Mark::each(fourth, self.marks[fourth] & pair).for_each(|mark| self.eliminate(mark));
        Some(Choice::Digit { cell: fourth }.into())
    }

    fn rectangle_at(&self, corner: u8) -> Option<[u8; 4]> {
        let (layout, pair) = (self.layout, self.marks[corner]);
        if pair == 0 || !at_most(pair, 2) {
            return None;
        }
        // A third twin in a line would leave one of the three with no digit.
        let twin = |line| layout.cells_in(line).find(|&it| it != corner && self.marks[it] == pair);
        let [its_box, row, column] = layout.houses(corner);
        let (beside, below) = (twin(row)?, twin(column)?);
        let fourth = layout.cell(layout.row_and_col(below).0, layout.row_and_col(beside).1);
        let in_two_boxes = layout.is_in(beside, its_box) != layout.is_in(below, its_box);
        (in_two_boxes && self.marks[fourth] & pair != 0).then_some([beside, corner, below, fourth])
    }
}
