//! Splitting a string into a fixed number of fields, each of which must satisfy a rule.
//!
//! Fields are split off from the end, shortest first. Solutions are therefore ordered by the length
//! of the last field, then of the one before it, and so on. A step checks one field against the
//! rule. There are at most `longest` to the power `FIELDS - 1` ways to split a text.

use crate::engine::{Backtracker, Label, Node, Problem, wraps_search};
use crate::{Error, ErrorKind};
use arrayvec::ArrayVec;
use core::ops::Range;

/// A text that can be split: bytes, or a string, which is split only between characters.
pub trait Text {
    /// The type of one field, such as `str`.
    type Field: ?Sized;

    /// The length in bytes.
    fn bytes(&self) -> usize;

    /// The field at this byte range, or `None` if the text cannot be split there.
    fn field(&self, span: Range<usize>) -> Option<&Self::Field>;
}

impl Text for &str {
    type Field = str;

    fn bytes(&self) -> usize {
        self.len()
    }

    fn field(&self, span: Range<usize>) -> Option<&str> {
        self.get(span)
    }
}

impl<const N: usize> Text for ArrayVec<u8, N> {
    type Field = [u8];

    fn bytes(&self) -> usize {
        self.len()
    }

    fn field(&self, span: Range<usize>) -> Option<&[u8]> {
        self.get(span)
    }
}

/// Decides which texts are valid for each field. It is implemented for closures that take a field's
/// index and a text.
pub trait Rule<F: ?Sized> {
    /// Whether `text`, which is never empty, may be field number `field`, counted from 0.
    fn accepts(&self, field: usize, text: &F) -> bool;
}

impl<F: ?Sized, R: Fn(usize, &F) -> bool> Rule<F> for R {
    fn accepts(&self, field: usize, text: &F) -> bool {
        self(field, text)
    }
}

/// A search for the ways to split a text of up to 65,535 bytes into `FIELDS` fields.
///
/// ```
/// use tryback::{prelude::*, split::Split};
///
/// let up_to_26 = |_, text: &str| text.parse().is_ok_and(|n: u8| n <= 26);
/// let mut split = Split::<_, _, 2>::new("125", 2, up_to_26)?;
/// assert!(split.next_solution()?);
/// assert_eq!(split.fields(), Some(["12", "5"]));
/// assert_eq!(split.count(u64::MAX)?, 2);
/// # Ok::<(), tryback::Error>(())
/// ```
pub struct Split<T: Text, R: Rule<T::Field>, const FIELDS: usize>(Backtracker<Cuts<T, R>, FIELDS>);

impl<T: Text, R: Rule<T::Field>, const FIELDS: usize> Split<T, R, FIELDS> {
    /// Creates a search for fields of at most `longest` bytes.
    pub fn new(text: T, longest: u16, rule: R) -> Result<Self, Error> {
        if u16::try_from(text.bytes()).is_err() {
            return Err(Error::new(ErrorKind::OutOfRange, "the text is over 65535 bytes long", []));
        }
        let mut split = Self::unmeasured(text, longest, rule);
        split.edit(|_| ());
        Ok(split)
    }

    /// Creates a search without measuring the text. Call [`edit`](Self::edit) before running it.
    pub(crate) const fn unmeasured(text: T, longest: u16, rule: R) -> Self {
        const { assert!(FIELDS >= 1 && FIELDS <= u16::MAX as usize) };
        Self(Backtracker::new(Cuts { end: 0, fields: FIELDS as u16, longest, rule, text }))
    }

    /// Changes the text in place, before the search begins. It must stay within 65,535 bytes.
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut T)) {
        let cuts = self.0.problem_mut();
        change(&mut cuts.text);
        cuts.end = cuts.text.bytes() as u16;
    }

    /// The fields, when the search has just stopped at a solution.
    pub fn fields(&self) -> Option<[&T::Field; FIELDS]> {
        let (mut start, mut fields) = (0, [self.text().field(0..0)?; FIELDS]);
        for (field, len) in fields.iter_mut().zip(self.lengths()?) {
            *field = self.text().field(start..start + len)?;
            start += len;
        }
        Some(fields)
    }

    pub(crate) fn text(&self) -> &T {
        &self.0.problem().text
    }

    /// The length in bytes of each field of the solution.
    pub(crate) fn lengths(&self) -> Option<impl Iterator<Item = usize>> {
        Some(self.0.moves()?.rev().map(usize::from))
    }
}

wraps_search!(impl[T: Text, R: Rule<T::Field>, const FIELDS: usize] Split<T, R, FIELDS> => 0, Move = u16);

/// The problem for the engine. A move splits the last field off the remaining text, and is that
/// field's length.
struct Cuts<T, R> {
    /// The number of bytes that remain, which must fill `fields` more fields.
    end: u16,
    fields: u16,
    longest: u16,
    rule: R,
    text: T,
}

impl<T: Text, R: Rule<T::Field>> Problem for Cuts<T, R> {
    /// The length last tried.
    type Frame = u16;
    type Move = u16;

    fn root(&mut self) -> Node<u16> {
        let most = u32::from(self.fields) * u32::from(self.longest);
        match (self.end, self.fields) {
            (0, 0) => Node::Solved,
            (end, fields) if end < fields || u32::from(end) > most => Node::Dead,
            // The first field has no choice but to take all that is left.
            (end, 1) => Node::Open(end - 1),
            _ => Node::Open(0),
        }
    }

    fn next_move(&mut self, len: &mut u16) -> Option<u16> {
        (*len < self.end.min(self.longest)).then(|| {
            *len += 1;
            *len
        })
    }

    #[inline(always)]
    fn apply(&mut self, _: &u16, len: u16) -> Node<u16> {
        let span = usize::from(self.end - len)..usize::from(self.end);
        self.end -= len;
        self.fields -= 1;
        match self.text.field(span) {
            Some(field) if self.rule.accepts(self.fields.into(), field) => self.root(),
            _ => Node::Dead,
        }
    }

    fn undo(&mut self, len: u16) {
        self.end += len;
        self.fields += 1;
    }

    /// The row is the field's index, the column is its offset, and the value is its length.
    fn label(&self, _: usize, len: u16) -> Label {
        Label { cell: (self.fields - 1, self.end - len).into(), value: len.into() }
    }
}
