//! Writes rows whose literals may be constants, and gives up once they have taken too much work.

use super::Encoded;
use crate::ErrorKind;
use crate::learn::{Builder, Lit};

/// The error that means the encoding does not fit its workspace.
pub(super) const TOO_LARGE: ErrorKind = ErrorKind::WorkspaceFull;

/// The first variable is always true.
pub(super) const TRUE: Lit = Lit::new(0, true);
pub(super) const FALSE: Lit = Lit::new(0, false);

/// A literal as a number. The same literal of the next variable is 2 more.
pub(super) const fn pack(lit: Lit) -> u32 {
    lit.var() << 1 | lit.is_positive() as u32
}

pub(super) const fn unpack(packed: u32) -> Lit {
    Lit::new(packed >> 1, packed & 1 != 0)
}

pub(super) struct Writer<'a> {
    pub builder: Builder<'a>,
    /// How many more variables, terms and other small pieces of work the encoding may take.
    allowance: u64,
}

impl<'a> Writer<'a> {
    pub(super) fn new(builder: Builder<'a>, allowance: u64) -> Encoded<Self> {
        let mut writer = Self { builder, allowance };
        let truth = writer.variable()?;
        writer.count([truth], 1, 1).map(|()| writer)
    }

    /// Counts work against the allowance.
    pub(super) fn spend(&mut self, work: u64) -> Encoded {
        self.allowance = self.allowance.checked_sub(work).ok_or(TOO_LARGE)?;
        Ok(())
    }

    pub(super) fn variable(&mut self) -> Encoded<Lit> {
        self.spend(1)?;
        self.builder.variable().map_err(|_| TOO_LARGE)
    }

    /// Makes consecutive variables, and returns the number of the first.
    pub(super) fn variables(&mut self, count: u64) -> Encoded<u32> {
        let first = self.builder.size().variables;
        if count > self.allowance {
            return Err(TOO_LARGE);
        }
        (0..count).try_for_each(|_| self.variable().map(drop)).map(|()| first)
    }

    /// At least one of the literals holds.
    pub(super) fn clause(&mut self, lits: &[Lit]) -> Encoded {
        if lits.contains(&TRUE) { self.spend(1) } else { self.any(lits.iter().copied()) }
    }

    /// The same, for literals that are seldom constant.
    pub(super) fn any(&mut self, lits: impl IntoIterator<Item = Lit>) -> Encoded {
        self.count(lits, 1, u32::MAX)
    }

    /// At least `min` and at most `max` of the literals hold.
    pub(super) fn count(
        &mut self,
        lits: impl IntoIterator<Item = Lit>,
        min: u32,
        max: u32,
    ) -> Encoded {
        self.row(|builder| builder.count(lits.into_iter().filter(|&lit| lit != FALSE), min, max))
    }

    /// One of the literals holds if `total` does, and otherwise none.
    pub(super) fn add_up_to(&mut self, lits: impl IntoIterator<Item = Lit>, total: Lit) -> Encoded {
        self.count(lits.into_iter().chain([!total]), 1, 1)
    }

    /// Makes any call on the builder. It can fail only because something is too large.
    pub(super) fn row(
        &mut self,
        add: impl FnOnce(&mut Builder<'a>) -> Result<(), crate::Error>,
    ) -> Encoded {
        let before = self.builder.size().terms;
        add(&mut self.builder).map_err(|_| TOO_LARGE)?;
        self.spend(u64::from(self.builder.size().terms - before) + 1)
    }
}

/// A list in scratch memory.
pub(super) struct List<'a, T> {
    room: &'a mut [T],
    len: usize,
}

impl<'a, T> List<'a, T> {
    pub(super) const fn new(room: &'a mut [T]) -> Self {
        Self { room, len: 0 }
    }

    pub(super) fn push(&mut self, item: T) -> Encoded {
        *self.room.get_mut(self.len).ok_or(TOO_LARGE)? = item;
        self.len += 1;
        Ok(())
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }
}

impl<T> core::ops::Deref for List<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.room.get(..self.len).unwrap_or_default()
    }
}

impl<T> core::ops::DerefMut for List<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        self.room.get_mut(..self.len).unwrap_or_default()
    }
}
