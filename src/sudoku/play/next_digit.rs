//! The hints that lead to the next digit, for a player who keeps no pencil marks.
//!
//! The easiest hints always reach a digit, but many of the eliminations on the way are irrelevant to
//! it. Storing them all would take too much memory, so the hints are replayed instead. Each pass
//! records the removed marks that the digit depends on, and the marks that their eliminations depend
//! on in turn. When a pass records nothing new, a final pass reports the eliminations that remove
//! recorded marks. The number of passes is at most the length of the longest dependency chain, plus two.

use super::hint::{Action, Hint};
use super::hints::HintsIn;
use super::memory::{FixedSize, Memory, owner};
use super::sets::Digits;
use crate::error::or_internal_error;
use crate::sudoku::{Boxes, Size};
use crate::{Backend, Error, ErrorKind, Outcome, Search, Stats};

/// The hints from a grid with no pencil marks to its next digit.
///
/// It is a [`Search`], like [`Hints`](super::Hints). Its solutions are the player's wrong entries if
/// there are any, then only the eliminations that the digit depends on, and last the hint that places
/// the digit. A full grid has no hints.
///
/// ```
/// use tryback::prelude::*;
/// use tryback::sudoku::{Symbols, parse, play::NextDigit};
///
/// let mut steps = NextDigit::<2, 2>::new();
/// steps.load(&parse::<16>("1..4 ..1. .3.. 4..3")?)?;
/// while steps.next_solution()? {
///     println!("{}", steps.hint().unwrap().sentence(Symbols::Standard));
/// }
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone)]
pub struct NextDigit<const BOX_ROWS: usize, const BOX_COLS: usize>(
    NextDigitIn<FixedSize<BOX_ROWS, BOX_COLS>>,
)
where
    Boxes<BOX_ROWS, BOX_COLS>: Size;

impl<const R: usize, const C: usize> NextDigit<R, C>
where
    Boxes<R, C>: Size,
{
    /// A search with no puzzle yet.
    #[inline(always)]
    pub const fn new() -> Self {
        Self(NextDigitIn::new(FixedSize::new()))
    }

    /// Forces the solver's back end, from the next [`load`](Self::load) on. No hint depends on it.
    pub fn set_backend(&mut self, backend: Backend) {
        self.0.hints.memory.set_backend(backend);
    }

    /// Starts again with a puzzle's clues, which must pass
    /// [`Shape::check`](crate::sudoku::Shape::check).
    pub fn load(&mut self, clues: &[u8]) -> Result<(), Error> {
        (self.0.pass, self.0.needed) = (Pass::Settled, [0; _]);
        self.0.hints.load(clues)
    }

    /// Adds the player's digits, right or wrong, before the first step. They may repeat the clues.
    pub fn set_entries(&mut self, entries: &[u8]) -> Result<(), Error> {
        self.0.hints.set_entries(entries)
    }

    /// The hint at which [`run`](Search::run) has just stopped, if it has.
    pub fn hint(&self) -> Option<Hint<'_>> {
        self.0.hints.hint()
    }

    /// The grid after applying all hints so far.
    pub fn grid(&self) -> &[u8] {
        self.0.hints.grid_and_marks().0
    }
}

owner!(NextDigit);

/// [`NextDigit`] in any memory.
#[derive(Clone)]
pub(crate) struct NextDigitIn<M> {
    pub(crate) hints: HintsIn<M>,
    pass: Pass,
    /// For each cell, the marks that must be removed to reach the digit.
    needed: [Digits; 256],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// This pass has added nothing to the needed marks so far.
    Settled,
    /// This pass has added a needed mark, so another must follow.
    Growing,
    /// The needed marks are complete, and this pass reports the hints that remove them.
    Reporting,
    /// The digit has been reported.
    Finished,
}

impl<M: Memory> NextDigitIn<M> {
    #[inline(always)]
    pub(crate) const fn new(memory: M) -> Self {
        Self { hints: HintsIn::new(memory), pass: Pass::Settled, needed: [0; _] }
    }

    /// Records what the latest hint depends on, and returns whether to report the hint.
    fn review(&mut self) -> Result<bool, ErrorKind> {
        let hint = or_internal_error(self.hints.hint())?;
        let placed = match hint.action() {
            Action::Erase | Action::Restore => return Ok(true),
            Action::Place => hint.effect_marks().next(),
            Action::Eliminate => None,
        };
        let strikes_needed = hint.effects.iter().zip(&self.needed).any(|(a, b)| a & b != 0);
        if placed.is_none() && !strikes_needed {
            return Ok(false);
        }
        for mark in hint.struck() {
            let needed = &mut self.needed[usize::from(mark.cell())];
            if *needed & mark.bit() == 0 {
                (*needed, self.pass) = (*needed | mark.bit(), Pass::Growing);
            }
        }
        let Some(placed) = placed else { return Ok(self.pass == Pass::Reporting) };
        // A digit that needs no elimination needs no second pass either.
        if self.pass == Pass::Reporting || self.needed.iter().all(|&marks| marks == 0) {
            self.pass = Pass::Finished;
            return Ok(true);
        }
        self.pass = if self.pass == Pass::Growing { Pass::Settled } else { Pass::Reporting };
        self.hints.restart_without(placed.cell()).map(|()| false)
    }
}

impl<M: Memory> Search for NextDigitIn<M> {
    fn run(&mut self, mut budget: u32) -> Result<Outcome, ErrorKind> {
        if self.pass == Pass::Finished && budget > 0 {
            self.hints.stop();
        }
        loop {
            let (steps, hardest) = (self.stats().steps, self.hints.hardest());
            let outcome = self.hints.run(budget)?;
            budget -= (self.stats().steps - steps) as u32;
            if outcome != Outcome::Solution || self.review()? {
                return Ok(outcome);
            }
            self.hints.withhold(hardest);
        }
    }

    fn stats(&self) -> Stats {
        self.hints.stats()
    }
}
