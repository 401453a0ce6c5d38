//! Finds the easiest hint, by trying each technique in each place. One step tries one place.
//!
//! A technique that finds something writes the hint's reasons and effects, and applies the hint. The
//! next step then starts again from the easiest.

mod chains;
mod mistakes;
mod patterns;
mod position;
mod progress;

pub(super) use position::Position;
pub(super) use progress::HintProgress;

use super::hint::Focus;
use super::layout::Mark;
use super::marks::write_allowed;
use super::technique::{Grade, Technique};
use chains::Rules;
use core::ops::ControlFlow;
use patterns::Plane;
use progress::{Tried, Turn};

/// The result of trying one place.
enum Look {
    Found(Focus),
    Nothing,
    /// The technique has nowhere left to look.
    Done,
}

/// A chain with no more reasons than this is taken at once, without searching for a shorter one.
const SHORT_ENOUGH: u8 = 3;

impl Position<'_> {
    /// Starts again with a puzzle, with all the marks that it allows.
    pub(super) fn start(&mut self, puzzle: &[u8]) {
        *self.progress = HintProgress::FRESH;
        write_allowed(self.layout.shape, puzzle, self.marks.items);
        self.index_marks();
    }

    pub(super) fn progress(&self) -> &HintProgress {
        self.progress
    }

    /// The technique that the next step tries.
    pub(super) fn next_technique(&self) -> Technique {
        self.progress.turn.technique
    }

    /// Tries one place, and breaks when the grid is full.
    #[inline(always)]
    pub(super) fn step(&mut self) -> ControlFlow<()> {
        let technique = self.next_technique();
        let look = match Rules::of(technique) {
            Some(rules) => self.look_for_chain(rules),
            None => self.look_for_pattern(technique),
        };
        match look {
            Look::Found(focus) => self.conclude(technique, focus),
            Look::Nothing => {}
            Look::Done => match technique.harder() {
                Some(next) if self.blanks().next().is_some() => self.progress.turn = Turn::of(next),
                _ => return ControlFlow::Break(()),
            },
        }
        ControlFlow::Continue(())
    }

    #[inline(never)]
    fn conclude(&mut self, technique: Technique, focus: Focus) {
        let progress = &mut *self.progress;
        progress.hardest = progress.hardest.max(Grade::of(technique, progress.reasons));
        (progress.found, progress.turn) = (Some((technique, focus)), Turn::FIRST);
    }

    /// Looks in one house, or at one digit.
    #[inline(never)]
    fn look_for_pattern(&mut self, technique: Technique) -> Look {
        use Technique::*;
        // The places are numbered through the boxes, the rows, the columns and the digits.
        let side = self.layout.side;
        let (rows, columns, digits) = (side, 2 * side, Tried::digit(self.layout, 0));
        let (first, end) = match technique {
            BoxSingle | Pointing => (0, rows),
            NakedSingle | UniqueRectangle => (rows, columns),
            LineSingle | Claiming => (rows, digits),
            XWing | Swordfish | Jellyfish => (digits, digits + side),
            _ => (0, digits),
        };
        let HintProgress { turn, tried, .. } = self.progress;
        // A rectangle reaches beyond its row, so it may have arisen in one that has not changed.
        let is_untried = |&n: &u8| !tried.has(n, technique) || technique == UniqueRectangle;
        let Some(n) = (first.max(turn.next as u8)..end).find(is_untried) else {
            return Look::Done;
        };
        turn.next = u16::from(n) + 1;
        let found = match technique {
            FullHouse => self.full_house(n),
            BoxSingle | LineSingle => self.hidden_single(n),
            NakedSingle => self.naked_single(n),
            Pointing | Claiming => self.locked_candidates(n),
            NakedPair => self.subset(Plane::Naked(n), 2),
            NakedTriple => self.subset(Plane::Naked(n), 3),
            NakedQuad => self.subset(Plane::Naked(n), 4),
            HiddenPair => self.subset(Plane::Hidden(n), 2),
            HiddenTriple => self.subset(Plane::Hidden(n), 3),
            HiddenQuad => self.subset(Plane::Hidden(n), 4),
            XWing => self.fish(n - digits, 2),
            Swordfish => self.fish(n - digits, 3),
            Jellyfish => self.fish(n - digits, 4),
            UniqueRectangle => self.unique_rectangle(n),
            _ => self.reveal(),
        };
        if found.is_none() {
            self.progress.tried.add(n, technique);
        }
        found.map_or(Look::Nothing, Look::Found)
    }

    /// Tries to refute one mark. After the last, it follows the shortest chain again to report it.
    #[inline(never)]
    fn look_for_chain(&mut self, rules: Rules) -> Look {
        let Turn { technique, next, shortest, refuted } = self.progress.turn;
        if next == 0 {
            self.find_narrow_cells(rules);
        }
        let settled = (1..=SHORT_ENOUGH).contains(&shortest);
        if !settled && let Some(suspect) = self.next_suspect(next, rules) {
            self.progress.turn.next = suspect.0 + 1;
            let length = shortest.checked_sub(1).unwrap_or(rules.length);
            if self.refute(suspect, rules.no_longer_than(length)).is_some() {
                self.progress.turn.shortest = self.progress.reasons as u8;
                self.progress.turn.refuted = suspect;
            }
            return Look::Nothing;
        }
        if shortest != 0
            && let Some(end) = self.refute(refuted, rules)
        {
            self.effects.items.fill(0);
            self.eliminate(refuted);
            return Look::Found(end.into());
        }
        if rules.keep_to_one_digit() {
            for digit in 0..self.layout.side {
                self.progress.tried.add(Tried::digit(self.layout, digit), technique);
            }
        }
        Look::Done
    }

    /// The first mark from this number on that is worth supposing. The solution's marks are skipped,
    /// since they cannot be refuted.
    #[inline(never)]
    fn next_suspect(&self, from: u16, rules: Rules) -> Option<Mark> {
        let HintProgress { turn, tried, .. } = &*self.progress;
        let already_tried = |mark: Mark| {
            rules.keep_to_one_digit()
                && tried.has(Tried::digit(self.layout, mark.digit()), turn.technique)
        };
        for cell in (usize::from(from >> 4)..self.marks.items.len()).map(|cell| cell as u8) {
            let mut suspects = Mark::each(cell, self.marks[cell] & !self.truth(cell).bit());
            if let Some(suspect) = suspects.find(|&mark| mark.0 >= from && !already_tried(mark)) {
                return Some(suspect);
            }
        }
        None
    }
}
