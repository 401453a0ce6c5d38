//! Remembers where techniques have found nothing.
//!
//! A pattern can only arise where marks have gone, so after a hint most places need no second look.

use crate::sudoku::play::Technique;
use crate::sudoku::play::layout::{Layout, Mark};

/// For each house, and then for each digit, the hardest technique that is known to find nothing
/// there. No easier one finds anything either.
#[derive(Clone, Copy)]
pub(super) struct Tried([Technique; 64]);

impl Tried {
    /// Easier than any that looks at the marks.
    const NONE: Technique = Technique::WrongMarks;
    pub(super) const NOWHERE: Self = Self([Self::NONE; 64]);

    /// The number that a digit has here.
    #[inline(always)]
    pub(super) fn digit(layout: Layout, digit: u8) -> u8 {
        3 * layout.side + digit
    }

    #[inline(always)]
    fn at(&mut self, number: u8) -> &mut Technique {
        &mut self.0[usize::from(number % 64)]
    }

    #[inline(always)]
    pub(super) fn has(&self, number: u8, technique: Technique) -> bool {
        self.0[usize::from(number % 64)] >= technique
    }

    #[inline(always)]
    pub(super) fn add(&mut self, number: u8, technique: Technique) {
        *self.at(number) = technique.max(*self.at(number));
    }

    /// Anything may have arisen in the mark's houses and its digit, but for a full house.
    #[inline(always)]
    pub(super) fn after_unmarking(&mut self, layout: Layout, mark: Mark) {
        for house in layout.houses(mark.cell()) {
            *self.at(house) = Technique::FullHouse.min(*self.at(house));
        }
        *self.at(Self::digit(layout, mark.digit())) = Self::NONE;
    }

    #[inline(always)]
    pub(super) fn after_placing(&mut self, layout: Layout, placed: Mark) {
        layout.houses(placed.cell()).into_iter().for_each(|house| *self.at(house) = Self::NONE);
    }
}
