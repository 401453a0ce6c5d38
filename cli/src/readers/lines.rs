//! Splits a stream of [decoded](crate::input::decoded) text into lines.
//!
//! Only [`Lines::fill`] blocks on the source, so a reader can return what it has before it waits.

use super::fields::SEPARATORS;
use anyhow::{Result, ensure};
use std::borrow::Cow;
use std::io::{ErrorKind, Read};

/// The most bytes in a line of plain text, or in one string or tag of JSON or XML.
const MAX_LINE: usize = 8 << 20;
/// The most bytes that a quoted field may continue below its first line.
const MAX_CONTINUATION: usize = 16 << 10;
/// The size of one read, chosen so that the bytes stay in the cache until they are parsed.
const BLOCK: usize = 128 << 10;

pub struct Lines {
    source: Box<dyn Read + Send>,
    buffer: Vec<u8>,
    /// The unread part of the buffer, and how far into it there is known to be no line break.
    start: usize,
    end: usize,
    searched: usize,
    /// How many bytes have been consumed.
    pub position: u64,
    /// The number of the line on which the unread text begins, from 1.
    pub number: u64,
    /// Whether the source has no more.
    pub ended: bool,
}

impl Lines {
    pub fn new(bytes: impl Read + Send + 'static) -> Self {
        let (source, buffer) = (Box::new(crate::input::decoded(bytes)), Vec::new());
        Self { source, buffer, start: 0, end: 0, searched: 0, position: 0, number: 1, ended: false }
    }

    /// The text that has arrived and is not yet consumed.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The number of the line at an offset into the unread text.
    pub fn number_at(&self, offset: usize) -> u64 {
        self.number + memchr::memchr_iter(b'\n', &self.unread()[..offset]).count() as u64
    }

    /// Consumes `bytes` of the unread text, after which the line `number` begins or continues.
    pub fn consume(&mut self, bytes: usize, number: u64) {
        (self.start, self.searched) = (self.start + bytes, self.searched.saturating_sub(bytes));
        (self.position, self.number) = (self.position + bytes as u64, number);
    }

    /// The next line and its number, if all of it has arrived. As in CSV, a line break inside a
    /// quoted field does not end the line.
    pub fn take(&mut self) -> Option<(u64, Cow<'_, str>)> {
        let unread = &self.buffer[self.start..self.end];
        let Some(first) = self.line_end(self.searched) else {
            self.searched = unread.len();
            return None;
        };
        let (number, start, length) = (self.number, self.start, self.record_end(first)?);
        let bytes = unread.len().min(length + 1);
        self.consume(bytes, if length == first { number + 1 } else { self.number_at(bytes) });
        Some((number, String::from_utf8_lossy(&self.buffer[start..][..length])))
    }

    /// The end of the line that includes an offset, if it has arrived.
    fn line_end(&self, from: usize) -> Option<usize> {
        let unread = self.unread();
        let found = memchr::memchr(b'\n', unread.get(from..)?).map(|at| from + at);
        found.or((self.ended && !unread.is_empty()).then_some(unread.len()))
    }

    /// The end of the record whose first line ends at `first`, if it has arrived. A quote that is
    /// not closed at the end of a field is a typing mistake, and must not swallow the lines below
    /// it.
    fn record_end(&self, first: usize) -> Option<usize> {
        let text = self.unread();
        let is_mark = |at: usize| text.get(at).is_some_and(|&b| SEPARATORS.contains(&b.into()));
        let (mut open, mut from, mut end) = (None, 0, first);
        loop {
            let mut quotes = memchr::memchr_iter(b'"', &text[from..end]).map(|at| from + at);
            while let Some(at) = quotes.next() {
                match open {
                    None => open = Some(at).filter(|_| at == 0 || is_mark(at - 1)),
                    Some(_) if text[at + 1..end].starts_with(b"\"") => _ = quotes.next(),
                    Some(start) if start >= from || is_mark(at + 1) => open = None,
                    Some(1..) if at + 1 == end => open = None,
                    Some(_) => return Some(first),
                }
            }
            if open.is_none() {
                return Some(end);
            } else if end - first > MAX_CONTINUATION || self.ended && end + 1 >= text.len() {
                return Some(first);
            }
            (from, end) = (end, self.line_end(end + 1)?);
        }
    }

    /// Waits for more text.
    pub fn fill(&mut self) -> Result<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let (line, limit) = (self.number, MAX_LINE >> 20);
        ensure!(self.end <= MAX_LINE, "line {line} is over the limit of {limit} MiB");
        self.buffer.resize(self.buffer.len().max(self.end + BLOCK), 0);
        match self.source.read(&mut self.buffer[self.end..][..BLOCK]) {
            Ok(read) => (self.end, self.ended) = (self.end + read, read == 0),
            Err(error) => ensure!(error.kind() == ErrorKind::Interrupted, error),
        }
        Ok(())
    }
}
