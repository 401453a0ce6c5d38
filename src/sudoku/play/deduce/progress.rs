//! The state of the search for a hint, and the places that it need not try again.

use crate::sudoku::play::hint::Focus;
use crate::sudoku::play::layout::{Layout, Mark};
use crate::sudoku::play::{Grade, Technique};

/// What the techniques remember from one call to the next.
#[derive(Clone, Copy)]
pub(crate) struct HintProgress {
    pub(super) turn: Turn,
    /// The hint that the latest step has found.
    pub(crate) found: Option<(Technique, Focus)>,
    /// How many reasons the current hint has.
    pub(super) reasons: u16,
    /// The grade of the hardest hint so far.
    pub(crate) hardest: Grade,
    pub(super) tried: Tried,
    /// While chains of cells are being tried: for each house, the slots that they may touch.
    pub(super) narrow_cells: [u16; 48],
}

impl HintProgress {
    pub(crate) const FRESH: Self = Self {
        turn: Turn::FIRST,
        found: None,
        reasons: 0,
        hardest: Grade::LEAST,
        tried: Tried::NOWHERE,
        narrow_cells: [0; _],
    };
}

/// The technique being tried, and its progress.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) technique: Technique,
    /// The length of the shortest chain so far, or 0, and the mark that it refutes.
    pub(super) shortest: u8,
    pub(super) refuted: Mark,
    /// The next house, digit or mark to look at.
    pub(super) next: u16,
}

impl Turn {
    pub(super) const FIRST: Self = Self::of(Technique::FullHouse);

    pub(super) const fn of(technique: Technique) -> Self {
        Self { technique, shortest: 0, refuted: Mark(0), next: 0 }
    }
}

/// For each house, and then for each digit, the hardest technique that is known to find nothing
/// there. No easier technique finds anything either. A new pattern can appear only where marks have
/// been removed, so after a hint most places need not be checked again.
#[derive(Clone, Copy)]
pub(super) struct Tried([Technique; 64]);

impl Tried {
    /// Means that no technique has been tried: it is easier than any that looks for patterns in the
    /// marks.
    const NONE: Technique = Technique::WrongMarks;
    const NOWHERE: Self = Self([Self::NONE; 64]);

    /// The index of a digit's entry.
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

    /// Any pattern except a full house may now exist in the mark's houses, or for its digit.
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
