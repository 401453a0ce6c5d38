//! An error type that lets `?` exit early from a chain of deductions.

use crate::ErrorKind;

pub(super) enum Stop {
    /// The deductions have shown that there is no tour.
    Contradiction,
    Fault(ErrorKind),
}

impl From<ErrorKind> for Stop {
    fn from(kind: ErrorKind) -> Self {
        Self::Fault(kind)
    }
}

pub(super) const fn require(condition: bool) -> Result<(), Stop> {
    if condition { Ok(()) } else { Err(Stop::Contradiction) }
}
