//! A hint in a player's words: the technique, what to see, and what to do.
//!
//! The text is ASCII. It is built without `core::fmt`, which is large and can panic.

use super::facts::{Inference, Role};
use super::hint::{Action, Area, Hint};
use super::layout::{COLUMN_KIND, Choice, Mark, ROW_KIND};
use super::sets::members;
use super::technique::Technique::*;
use crate::ErrorKind;
use crate::error::or_internal_error;
use crate::sudoku::Symbols;
use core::fmt;

/// A hint as one sentence, from [`Hint::sentence`]. Print it, or [`write`](Self::write) it to a buffer.
///
/// It counts rows, columns and boxes from 1, as players do: `r2c7` is row 2, column 7.
///
/// ```
/// use tryback::prelude::*;
/// use tryback::sudoku::{Symbols, parse, play::Hints};
///
/// let mut hints = Hints::<2, 2>::new();
/// hints.load(&parse::<16>("1.34 ..1. .3.. 4..3")?)?;
/// hints.next_solution()?;
/// let sentence = hints.hint().unwrap().sentence(Symbols::Standard);
/// assert_eq!(
///     sentence.write(&mut [0; 200])?,
///     "Full house: box 2 has one blank left and lacks only 2, so write 2 in r2c4."
/// );
/// # Ok::<(), tryback::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    hint: Hint<'a>,
    symbols: Symbols,
}

impl<'a> Hint<'a> {
    /// The hint in a player's words, with its digits written in these symbols.
    pub fn sentence(&self, symbols: Symbols) -> Sentence<'a> {
        Sentence { hint: *self, symbols }
    }
}

impl Sentence<'_> {
    /// Returns the length in bytes.
    pub fn length(&self) -> usize {
        let mut length = 0;
        self.spell(&mut |_| length += 1);
        length
    }

    /// Writes the sentence at the start of a buffer. If the buffer is shorter than
    /// [`length`](Self::length), nothing is written, and the error is [`ErrorKind::ShortOutput`].
    pub fn write<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, ErrorKind> {
        let text = buffer.get_mut(..self.length()).ok_or(ErrorKind::ShortOutput)?;
        self.fill(text);
        or_internal_error(core::str::from_utf8(text).ok())
    }

    /// Fills a buffer with the text, and then with zeros.
    pub(crate) fn fill(&self, buffer: &mut [u8]) {
        let mut slots = buffer.iter_mut();
        self.spell(&mut |byte| slots.next().into_iter().for_each(|slot| *slot = byte));
        slots.for_each(|slot| *slot = 0);
    }

    fn spell(&self, sink: &mut dyn FnMut(u8)) {
        Writer { hint: self.hint, symbols: self.symbols, sink }.sentence();
    }
}

impl fmt::Display for Sentence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut result = Ok(());
        self.spell(&mut |byte| {
            result = result.and_then(|()| fmt::Write::write_char(f, byte.into()));
        });
        result
    }
}

struct Writer<'a> {
    hint: Hint<'a>,
    symbols: Symbols,
    sink: &'a mut dyn FnMut(u8),
}

/// The clauses.
impl Writer<'_> {
    #[inline(never)]
    fn sentence(&mut self) {
        let technique = self.hint.technique;
        for (n, &byte) in technique.c_name().to_bytes().iter().enumerate() {
            (self.sink)(if n == 0 { byte.to_ascii_uppercase() } else { byte });
        }
        self.text(": ");
        match technique {
            WrongEntries => self.text("the puzzle cannot be finished as it stands"),
            WrongMarks => self.text("a right digit is missing from the pencil marks"),
            FullHouse => self.place().text(" has one blank left and lacks only ").its_digit(),
            BoxSingle | LineSingle | NakedSingle => self.single(),
            Pointing | Claiming | XWing | Swordfish | Jellyfish => self.confined_digit(),
            NakedPair | NakedTriple | NakedQuad => self.text("in ").place().text(", ").full_cells(),
            HiddenPair | HiddenTriple | HiddenQuad => {
                self.text("in ").place().text(", the digits ").reason_digits();
                self.text(" can only go in ").reason_cells()
            }
            UniqueRectangle => {
                self.full_cells().text("; if ").place().text(" held one of them too, ");
                self.text("the two digits could swap and the puzzle would have a second solution")
            }
            XyWing | XyzWing => self.wing(),
            TurbotFish | XChain | XyChain | AlternatingChain | ForcingChain | ForcingNet => {
                self.chain()
            }
            Search => self.text("no technique finds a step here, but trial and error does"),
        };
        self.text(", so ").effects().text(".");
    }

    #[inline(never)]
    fn single(&mut self) -> &mut Self {
        let hint = self.hint;
        if hint.struck().next().is_some() {
            self.text("with ").list(hint.struck(), " and ", Self::candidate);
            self.text(" already ruled out, ");
        }
        match hint.focus.area {
            Area::Cell(_) => self.place().text(" has one candidate left"),
            _ => self.place().text(" has one place left for ").its_digit(),
        };
        for inference in hint.inferences().filter(|&it| causes(hint, it).next().is_some()) {
            self.text(", because of ");
            self.list(causes(hint, inference), " and ", |w, it| w.text("the ").candidate(it));
        }
        self
    }

    #[inline(never)]
    fn confined_digit(&mut self) -> &mut Self {
        self.text("in ").houses(Role::Base).text(", the digit ").its_digit();
        self.text(" can only go in ").houses(Role::Cover)
    }

    fn full_cells(&mut self) -> &mut Self {
        self.reason_cells().text(" can only hold ").reason_digits()
    }

    #[inline(never)]
    fn wing(&mut self) -> &mut Self {
        let hint = self.hint;
        let Some(target) = hint.supposed() else { return self };
        let (of_pivot, seen) = match hint.technique {
            XyzWing => (target.bit(), " sees all three"),
            _ => (0, " sees both pincers"),
        };
        let of_pivot = hint.pincers().fold(of_pivot, |digits, pincer| digits | pincer.bit());
        self.text("the pivot ").place().text(" is ").list(members(of_pivot), " or ", Self::digit);
        self.text("; ").list(hint.pincers(), ", and ", |w, pincer| {
            w.text("if it is ").digit(pincer.digit()).text(" then the pincer ");
            w.cell(pincer.cell()).text(" is ").digit(target.digit())
        });
        self.text("; ").cell(target.cell()).text(seen)
    }

    #[inline(never)]
    fn chain(&mut self) -> &mut Self {
        let hint = self.hint;
        let Some(first) = hint.supposed() else { return self };
        self.text("if ").cell(first.cell()).text(" were ").digit(first.digit()).text(", then ");
        for (inference, previous) in hint.inferences().zip(hint.reason_marks()) {
            self.inference(inference);
            // A step that follows from the previous link alone does not name its cause.
            if causes(hint, inference).any(|cause| cause != previous) {
                self.text(" given ");
                self.list(causes(hint, inference), " and ", |w, cause| w.cell(cause.cell()));
            }
            if inference.left.is_some() {
                self.text("), ");
            }
        }
        self
    }

    /// One step of a chain. The bracket after a link is left open.
    #[inline(never)]
    fn inference(&mut self, Inference { choice, left }: Inference) -> &mut Self {
        if let Some(link) = left {
            self.cell(link.cell()).text(" would be ").digit(link.digit());
        }
        match (choice, left) {
            (Choice::Digit { .. }, Some(_)) => self.text(" (its last candidate"),
            (Choice::Slot { house, .. }, Some(_)) => self.text(" (the last place in ").house(house),
            (Choice::Digit { cell }, None) => {
                self.text("and ").cell(cell).text(" would have no candidate")
            }
            (Choice::Slot { house, digit }, None) => {
                self.text("and ").house(house).text(" would have no place for ").digit(digit)
            }
        }
    }

    /// Such as `remove 3 from r1c4 and r1c5, and 7 from r1c4`.
    #[inline(never)]
    fn effects(&mut self) -> &mut Self {
        let hint = self.hint;
        let (verb, preposition) = match hint.action() {
            Action::Place => ("write ", " in "),
            Action::Eliminate => ("remove ", " from "),
            Action::Erase => ("erase ", " from "),
            Action::Restore => ("put back ", " in "),
        };
        let digits = hint.effects.iter().fold(0, |all, digits| all | digits);
        self.text(verb).list(members(digits), ", and ", |w, digit| {
            let cells = hint.effect_marks().filter(|it| it.digit() == digit).map(Mark::cell);
            w.digit(digit).text(preposition).list(cells, " and ", Self::cell)
        })
    }
}

/// The causes of an inference, each once.
fn causes(hint: Hint<'_>, inference: Inference) -> impl Iterator<Item = Mark> {
    let all = move || hint.exclusions(inference).map(|(_, cause)| cause);
    let is_first = move |&(n, cause): &(usize, Mark)| all().take(n).all(|it| it != cause);
    all().enumerate().filter(is_first).map(|(_, cause)| cause)
}

/// The words. Digits, cells and houses are passed as the techniques number them, from 0.
impl Writer<'_> {
    #[inline(never)]
    fn text(&mut self, text: &str) -> &mut Self {
        text.bytes().for_each(&mut *self.sink);
        self
    }

    /// Separates items with commas, but the last two with `last`.
    fn list<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        last: &str,
        write: impl Fn(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        let (mut items, mut is_first) = (items.peekable(), true);
        while let Some(item) = items.next() {
            if !is_first {
                self.text(if items.peek().is_some() { ", " } else { last });
            }
            write(self, item);
            is_first = false;
        }
        self
    }

    /// Writes `index + 1`, which is at most 16.
    #[inline(never)]
    fn number(&mut self, index: u8) -> &mut Self {
        if index >= 9 {
            (self.sink)(b'1');
        }
        (self.sink)(if index >= 9 { b'0' + index - 9 } else { b'1' + index });
        self
    }

    #[inline(never)]
    fn digit(&mut self, digit: u8) -> &mut Self {
        (self.sink)(self.symbols.symbol(digit + 1) as u8);
        self
    }

    fn its_digit(&mut self) -> &mut Self {
        self.list(self.hint.focus.digit.into_iter(), "", Self::digit)
    }

    #[inline(never)]
    fn cell(&mut self, cell: u8) -> &mut Self {
        let (row, col) = self.hint.layout.row_and_col(cell);
        self.text("r").number(row).text("c").number(col)
    }

    fn candidate(&mut self, mark: Mark) -> &mut Self {
        self.digit(mark.digit()).text(" in ").cell(mark.cell())
    }

    #[inline(never)]
    fn house(&mut self, house: u8) -> &mut Self {
        let side = self.hint.layout.side;
        match self.hint.layout.kind_of(house) {
            ROW_KIND => self.text("row ").number(house - side),
            COLUMN_KIND => self.text("column ").number(house - 2 * side),
            _ => self.text("box ").number(house),
        }
    }

    fn houses(&mut self, role: Role) -> &mut Self {
        self.list(self.hint.houses(role), " and ", Self::house)
    }

    #[inline(never)]
    fn place(&mut self) -> &mut Self {
        match self.hint.focus.area {
            Area::Cell(cell) => self.cell(cell),
            Area::House(house) => self.house(house),
            Area::Grid => self,
        }
    }

    #[inline(never)]
    fn reason_cells(&mut self) -> &mut Self {
        let hint = self.hint;
        let is_reason = |&cell: &u8| hint.reason_marks().any(|reason| reason.cell() == cell);
        self.list(hint.layout.cells().filter(is_reason), " and ", Self::cell)
    }

    #[inline(never)]
    fn reason_digits(&mut self) -> &mut Self {
        let digits = self.hint.reason_marks().fold(0, |digits, reason| digits | reason.bit());
        self.list(members(digits), " and ", Self::digit)
    }
}
