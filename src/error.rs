//! Error kinds and error messages.

use core::{ffi::CStr, fmt};

/// The kind of an error. Each has a negative `tryback_status` in C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i8)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A size, position or setting is out of range.
    OutOfRange = -1,
    /// The input contains a character or value that is not allowed, or has the wrong shape.
    Malformed = -2,
    /// Two parts of the input contradict each other.
    Conflict = -3,
    /// The workspace or the stack is too small.
    WorkspaceFull = -4,
    /// The output buffer is too small for the result.
    ShortOutput = -5,
    /// The call is not valid in the search's current state.
    OutOfOrder = -6,
    /// This CPU or this kind of search does not support the request.
    Unsupported = -7,
    /// The search found its own state inconsistent.
    Internal = -8,
    /// From C: a pointer is NULL.
    Null = -9,
    /// From C: a pointer is not aligned for its type.
    Misaligned = -10,
    /// From C: the handle does not point to an initialised workspace, or the workspace has moved.
    BadHandle = -11,
    /// From C: the handle belongs to another kind of search.
    WrongKind = -12,
    /// From C: a callback has called into its own search.
    Reentered = -13,
    /// The puzzle has several solutions, but the call requires exactly one.
    Ambiguous = -14,
}

impl ErrorKind {
    #[cfg(feature = "capi")]
    pub(crate) const ALL: [Self; 14] = [
        Self::OutOfRange,
        Self::Malformed,
        Self::Conflict,
        Self::WorkspaceFull,
        Self::ShortOutput,
        Self::OutOfOrder,
        Self::Unsupported,
        Self::Internal,
        Self::Null,
        Self::Misaligned,
        Self::BadHandle,
        Self::WrongKind,
        Self::Reentered,
        Self::Ambiguous,
    ];

    pub(crate) const fn name(self) -> &'static CStr {
        match self {
            Self::OutOfRange => c"a value is out of range",
            Self::Malformed => c"the input is malformed",
            Self::Conflict => c"the input contradicts itself",
            Self::WorkspaceFull => c"the workspace is too small",
            Self::ShortOutput => c"the output is too short",
            Self::OutOfOrder => c"the call is out of order",
            Self::Unsupported => c"not supported",
            Self::Internal => c"the search is inconsistent",
            Self::Null => c"a pointer is NULL",
            Self::Misaligned => c"a pointer is misaligned",
            Self::BadHandle => c"the handle is not set up, or has moved",
            Self::WrongKind => c"the handle is of another kind of search",
            Self::Reentered => c"a callback called into its own search",
            Self::Ambiguous => c"the puzzle has more than one solution",
        }
    }
}

/// An error, with a message that says what is wrong and where.
///
/// ```
/// use tryback::{ErrorKind, queens::Queens};
///
/// let error = Queens::<8>::with_size(9).err().unwrap();
/// assert_eq!(error.kind(), ErrorKind::OutOfRange);
/// assert_eq!(error.to_string(), "the size is 9, but must be from 1 to 8");
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    template: &'static str,
    values: [u32; 4],
}

impl Error {
    /// In the ASCII `template`, `#` stands for the next value as a number, and `@` for the next
    /// value as a character. Formatting is deferred, so firmware links no formatting code unless it
    /// asks for the message.
    pub(crate) const fn new<const N: usize>(
        kind: ErrorKind,
        template: &'static str,
        given: [u32; N],
    ) -> Self {
        const { assert!(N <= 4) };
        let (mut values, mut i) = ([0; 4], 0);
        while i < N {
            values[i] = given[i];
            i += 1;
        }
        Self { kind, template, values }
    }

    /// The kind of this error.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The numbers in the message, in order, padded with zeros. For a conflict between two cells,
    /// they begin with the row and column of each.
    pub const fn values(&self) -> [u32; 4] {
        self.values
    }

    /// Calls `put` with each character of the message. Using `core::fmt` would link panic code into
    /// the C library.
    pub(crate) fn spell(&self, mut put: impl FnMut(char)) {
        let template = match self.template {
            "" => self.kind.name().to_bytes(),
            template => template.as_bytes(),
        };
        let mut values = self.values.into_iter();
        for &byte in template {
            let mut value = || values.next().unwrap_or_default();
            match byte {
                b'#' => itoa::Buffer::new().format(value()).chars().for_each(&mut put),
                b'@' => put(char::from_u32(value())
                    .filter(|c| !c.is_control())
                    .unwrap_or(char::REPLACEMENT_CHARACTER)),
                _ => put(byte.into()),
            }
        }
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self::new(kind, "", [])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut result = Ok(());
        self.spell(|c| result = result.and_then(|()| fmt::Write::write_char(f, c)));
        result
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind)
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Error::from(*self).fmt(f)
    }
}

impl core::error::Error for Error {}
impl core::error::Error for ErrorKind {}

/// Converts the result of a lookup that can fail only if the library has a bug.
///
/// Every such lookup goes through here, so that a debug build panics and a release build returns an
/// error.
#[inline(always)]
#[cfg_attr(debug_assertions, track_caller)]
pub(crate) fn or_internal_error<T>(lookup: Option<T>) -> Result<T, ErrorKind> {
    debug_assert!(lookup.is_some(), "an internal lookup failed");
    lookup.ok_or(ErrorKind::Internal)
}

/// Converts a length to `u32`, saturating at `u32::MAX`.
#[inline]
pub(crate) const fn narrow(len: usize) -> u32 {
    if len as u64 > u32::MAX as u64 { u32::MAX } else { len as u32 }
}

/// Stores an error until the engine checks for it, because the methods of a `Problem` cannot return
/// one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fault(Option<ErrorKind>);

impl Fault {
    pub(crate) const NONE: Self = Self(None);

    /// Stores the error, if `result` is one, and otherwise returns the value.
    #[inline(always)]
    pub(crate) fn catch<T>(&mut self, result: Result<T, ErrorKind>) -> Option<T> {
        result.inspect_err(|&kind| self.0 = Some(kind)).ok()
    }

    pub(crate) const fn get(self) -> Option<ErrorKind> {
        self.0
    }
}
