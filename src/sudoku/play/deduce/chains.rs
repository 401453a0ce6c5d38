//! Wings, chains and nets. All are proofs by contradiction: suppose that a mark is true, propagate
//! the consequences, and reach a choice with no option left.
//!
//! The techniques differ only in their [`Rules`]. Consequences are followed breadth first, so that
//! the chain is short, and the links that the contradiction does not need are then dropped. During
//! that search, the position's effects hold the marks that have been ruled out, and each of its
//! reasons is a link:
//!
//! ```text
//! n.kk cccc cccc dddd     whether it is needed, the kind of choice that forced it, and the mark
//! ```

use super::position::Position;
use crate::sudoku::play::Technique;
use crate::sudoku::play::layout::{CELL_KIND, Choice, HOUSE_KINDS, KINDS, Mark};
use crate::sudoku::play::sets::{at_most, members, only};
use core::ops::ControlFlow::{self, Break, Continue};

const NEEDED: u16 = 1 << 15;

fn mark_of(link: u16) -> Mark {
    Mark::of_link(link).0
}

/// Which choices a chain may pass through.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Through {
    /// Only choices of where a digit goes in a house, so the whole chain is about one digit.
    Houses,
    /// Only choices of a cell's digit.
    Cells,
    Both,
}

/// How many options a choice has before anything is supposed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Width {
    Two,
    Three,
    Any,
}

impl Width {
    #[inline(always)]
    fn allows(self, options: u16) -> bool {
        self == Self::Any || at_most(options, 2) || (self == Self::Three && at_most(options, 3))
    }
}

/// What a technique allows.
#[derive(Clone, Copy)]
#[repr(align(4))] // Thumb then moves it in one instruction.
pub(super) struct Rules {
    through: Through,
    /// The widest choice that may force a link.
    link: Width,
    /// The widest choice that may be left with no option.
    end: Width,
    /// The maximum number of reasons, including the supposed mark.
    pub(super) length: u8,
}

impl Rules {
    pub(super) const fn of(technique: Technique) -> Option<Self> {
        use {Through::*, Width::*};
        let (through, link, end, length) = match technique {
            Technique::TurbotFish => (Houses, Two, Two, 2),
            Technique::XyWing => (Cells, Two, Two, 3),
            Technique::XyzWing => (Cells, Two, Three, 3),
            Technique::XChain => (Houses, Two, Two, u8::MAX),
            Technique::XyChain => (Cells, Two, Two, u8::MAX),
            Technique::AlternatingChain => (Both, Two, Two, u8::MAX),
            Technique::ForcingChain => (Both, Two, Any, u8::MAX),
            Technique::ForcingNet => (Both, Any, Any, u8::MAX),
            _ => return None,
        };
        Some(Self { through, link, end, length })
    }

    pub(super) const fn no_longer_than(self, length: u8) -> Self {
        Self { length, ..self }
    }

    /// The number of breadth-first levels needed to find a chain of the maximum length. A chain
    /// whose choices are all narrow forms a loop, which the search follows in both directions, so
    /// about half as many levels are enough.
    fn waves(self) -> u8 {
        if self.end == Width::Any { self.length } else { self.length / 2 + 1 }
    }

    pub(super) fn keep_to_one_digit(self) -> bool {
        self.through == Through::Houses
    }
}

impl Technique {
    /// Whether it supposes a candidate and reaches a contradiction.
    /// [`Hint`](crate::sudoku::play::Hint) says how to read one.
    pub const fn is_chain(self) -> bool {
        Rules::of(self).is_some()
    }
}

impl Position<'_> {
    /// Finds the cells that a chain of cells may touch, so that it need not look at the others.
    #[inline(never)]
    pub(super) fn find_narrow_cells(&mut self, rules: Rules) {
        if rules.through != Through::Cells {
            return;
        }
        self.progress.narrow_cells = [0; _];
        for cell in self.layout.cells() {
            let narrow = u16::from(rules.end.allows(self.marks[cell]));
            for (house, slot) in self.layout.houses(cell).into_iter().zip(self.layout.slots(cell)) {
                self.progress.narrow_cells[usize::from(house).min(47)] |= narrow * only(slot);
            }
        }
    }

    /// Looks for a chain that refutes `suspect`. Stores its links in the reasons, and returns the
    /// choice at its end.
    pub(super) fn refute(&mut self, suspect: Mark, rules: Rules) -> Option<Choice> {
        let end = self.follow(suspect, rules).break_value()?;
        self.trim(end);
        (self.progress.reasons <= rules.length.into()).then_some(end)
    }

    /// Follows a mark's consequences to the first choice that they leave with no option.
    #[inline(never)]
    fn follow(&mut self, suspect: Mark, rules: Rules) -> ControlFlow<Choice> {
        self.begin_hint();
        self.add_reason(suspect);
        let mut wave = 0..1;
        for _ in 0..rules.waves() {
            if wave.is_empty() {
                break;
            }
            for n in wave.clone() {
                self.suppose(mark_of(self.reasons[n]), rules)?;
            }
            wave = wave.end..self.progress.reasons;
        }
        Continue(())
    }

    /// Rules out everything that clashes with a mark, and adds what that forces to the links.
    #[inline(always)]
    fn suppose(&mut self, placed: Mark, rules: Rules) -> ControlFlow<Choice> {
        for kind in if rules.keep_to_one_digit() { HOUSE_KINDS } else { KINDS } {
            let choice = self.layout.choice(placed, kind);
            let mut rivals = self.options(choice) & !self.layout.option(placed, kind);
            if let (Through::Cells, Choice::Slot { house, .. }) = (rules.through, choice) {
                rivals &= self.progress.narrow_cells[usize::from(house).min(47)];
            }
            for rival in self.layout.marks(choice, rivals) {
                if !self.is_ruled_out(rival) {
                    self.rule_out(rival, kind, rules)?;
                }
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn is_ruled_out(&self, mark: Mark) -> bool {
        self.effects[mark.cell()] & mark.bit() != 0
    }

    /// The options of a choice that have not been ruled out.
    #[inline(always)]
    fn options_left(&self, choice: Choice) -> u16 {
        let options = self.options(choice);
        match choice {
            Choice::Digit { cell } => options & !self.effects[cell],
            Choice::Slot { house, digit } => members(options).fold(options, |left, slot| {
                let mark = Mark::new(self.layout.cell_at(house, slot), digit);
                left ^ (only(slot) * u16::from(self.is_ruled_out(mark)))
            }),
        }
    }

    /// Rules out a mark that has lost one kind of choice, and looks at the others that it is in.
    #[inline(always)]
    fn rule_out(&mut self, mark: Mark, lost: u8, rules: Rules) -> ControlFlow<Choice> {
        self.add_effect(mark);
        if rules.through != Through::Houses && lost != CELL_KIND {
            self.revisit(mark, CELL_KIND, rules)?;
        }
        if rules.through != Through::Cells {
            for kind in HOUSE_KINDS.filter(|&kind| kind != lost) {
                self.revisit(mark, kind, rules)?;
            }
        }
        Continue(())
    }

    /// Looks at a choice that has just lost a mark. With one option left it forces a link.
    #[inline(always)]
    fn revisit(&mut self, lost: Mark, kind: u8, rules: Rules) -> ControlFlow<Choice> {
        let choice = self.layout.choice(lost, kind);
        let options = self.options(choice);
        if !rules.end.allows(options) {
            return Continue(());
        }
        let left = self.options_left(choice);
        if at_most(left, 1) {
            match self.layout.marks(choice, left).next() {
                None => return Break(choice),
                Some(forced) if rules.link.allows(options) => self.add_link(forced, kind),
                Some(_) => {}
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn links(&self) -> &[u16] {
        self.reasons.slice(0..self.progress.reasons.into())
    }

    /// Adds a link, if there is room. Running out of room only cuts the search short.
    #[inline(never)]
    fn add_link(&mut self, forced: Mark, kind: u8) {
        let links = self.links();
        if links.len() < self.reasons.items.len() && links.iter().all(|&it| mark_of(it) != forced) {
            self.add_reason(Mark(u16::from(kind) << 12 | forced.0));
        }
    }

    /// Keeps only the links that are needed to leave `end` with no option.
    #[inline(never)]
    fn trim(&mut self, end: Choice) {
        let length = self.progress.reasons;
        self.need_links_against(end, None);
        for n in (1..length).rev() {
            let link = self.reasons[n];
            if link & NEEDED != 0 {
                let (mark, kind) = Mark::of_link(link);
                self.need_links_against(self.layout.choice(mark, kind), Some(mark));
            }
        }
        self.progress.reasons = 0;
        for n in 0..length {
            if self.reasons[n] & NEEDED != 0 {
                self.add_reason(Mark(self.reasons[n] & !NEEDED));
            }
        }
    }

    /// Flags as needed the first link to rule out each option of a choice, except the option
    /// `left`.
    fn need_links_against(&mut self, choice: Choice, left: Option<Mark>) {
        for mark in self.marks_of(choice).filter(|&mark| Some(mark) != left) {
            let clashes = |&link: &u16| self.layout.clash(mark_of(link), mark);
            if let Some(n) = self.links().iter().position(clashes) {
                self.reasons[n] |= NEEDED;
            }
        }
    }
}
