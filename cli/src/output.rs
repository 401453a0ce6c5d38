//! Buffered standard output, with fast formatting of numbers.
//!
//! Most searches find a solution in less time than `write!` takes to print it. Numbers are
//! therefore looked up in a table, and always copied as eight bytes, which is one instruction
//! instead of a call to `memcpy`.

use std::fmt;
use std::io::{self, Write};
use tryback::Cell;

/// The buffer is written out when it holds more than this many bytes.
const FULL: usize = 128 << 10;
/// The maximum number of bytes that one [`ChunkWriter`] writes.
const ROOM: usize = 128;

/// The digits of each number below 10,000, with how many they are in the last byte.
static DECIMALS: [[u8; 8]; 10_000] = {
    let (mut table, mut number) = ([[0; 8]; 10_000], 0);
    while number < table.len() {
        let mut entry = if number < 10 { [0; 8] } else { table[number / 10] };
        entry[entry[7] as usize] = b'0' + (number % 10) as u8;
        entry[7] += 1;
        table[number] = entry;
        number += 1;
    }
    table
};

/// After a write fails, further output is dropped and [`check`](Self::check) returns the error.
pub struct Output {
    buffer: Box<[u8; FULL + ROOM]>,
    len: usize,
    sink: Box<dyn Write + Send>,
    failure: Option<io::Error>,
}

impl Output {
    pub fn new(sink: Box<dyn Write + Send>) -> Self {
        let buffer = vec![0; FULL + ROOM].try_into().expect("it has that length");
        Self { buffer, len: 0, sink, failure: None }
    }

    pub fn stdout() -> Self {
        // Bypass `Stdout`, whose line buffering scans all output for line breaks.
        #[cfg(unix)]
        if let Ok(copy) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
            return Self::new(Box::new(std::fs::File::from(copy)));
        }
        Self::new(Box::new(io::stdout()))
    }

    #[inline(always)]
    pub fn text(&mut self, text: impl AsRef<[u8]>) {
        let text = text.as_ref();
        match self.buffer[self.len..].get_mut(..text.len()) {
            Some(room) => {
                room.copy_from_slice(text);
                self.len += text.len();
            }
            None => self.send(text),
        }
    }

    /// Lets `write!` be used without a `Result` to handle.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) {
        Write::write_fmt(self, arguments).expect("a failure is kept for later");
    }

    /// Writes text as a JSON string.
    pub fn quoted(&mut self, text: &str) {
        serde_json::to_writer(self, text).expect("a failure is kept for later");
    }

    /// Returns a writer for one short piece of text.
    #[inline(always)]
    pub fn pen(&mut self) -> ChunkWriter<'_> {
        if self.len > FULL {
            self.send(&[]);
        }
        ChunkWriter::at(&mut self.buffer, &mut self.len)
    }

    /// Calls `write` for each item, and puts a separator between the items.
    #[inline(always)]
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        separator: u8,
        write: impl Fn(&mut ChunkWriter, T),
    ) {
        // A local length stays in a register.
        let (mut len, mut any) = (self.len, false);
        for item in items {
            if len > FULL {
                self.len = std::mem::take(&mut len);
                self.send(&[]);
            }
            let mut pen = ChunkWriter::at(&mut self.buffer, &mut len);
            write(&mut pen, item);
            pen.text([separator]);
            any = true;
        }
        self.len = len - usize::from(any);
    }

    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = impl Into<u32>>, separator: u8) {
        self.list(
            numbers,
            separator,
            #[inline(always)]
            |pen, number| _ = pen.number(number),
        );
    }

    /// Writes `0,0 0,1`, or `[0,0],[0,1]`.
    pub fn cells(&mut self, cells: impl IntoIterator<Item = Cell>, json: bool) {
        if json {
            self.list(
                cells,
                b',',
                #[inline(always)]
                |pen, cell| _ = pen.text("[").cell(cell).text("]"),
            );
        } else {
            self.list(
                cells,
                b' ',
                #[inline(always)]
                |pen, cell| _ = pen.cell(cell),
            );
        }
    }

    /// Writes a line for each row, or a list of rows.
    pub fn matrix(&mut self, cells: &[impl Into<u32> + Copy], cols: usize, json: bool) {
        let (open, in_row, between, close) =
            if json { ("[[", b',', "],[", "]]") } else { ("", b' ', "\n", "\n") };
        for (number, row) in cells.chunks(cols).enumerate() {
            self.text(if number == 0 { open } else { between });
            self.numbers(row.iter().copied(), in_row);
        }
        self.text(close);
    }

    /// Fails if an earlier write has failed.
    #[inline]
    pub fn check(&self) -> io::Result<()> {
        let Some(failure) = &self.failure else { return Ok(()) };
        Err(match failure.raw_os_error() {
            Some(code) => io::Error::from_raw_os_error(code),
            None => io::Error::new(failure.kind(), failure.to_string()),
        })
    }

    /// Writes out the buffer, and then `more`.
    #[cold]
    fn send(&mut self, more: &[u8]) {
        let buffered = &self.buffer[..std::mem::take(&mut self.len)];
        if self.failure.is_none() {
            let sent = [buffered, more].iter().try_for_each(|bytes| self.sink.write_all(bytes));
            self.failure = sent.and_then(|()| self.sink.flush()).err();
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.text(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send(&[]);
        self.check()
    }
}

/// Writes a short piece of text, for which there is known to be room.
pub struct ChunkWriter<'a> {
    room: &'a mut [u8; ROOM],
    len: usize,
    /// The length of the buffer, which grows by the piece when this writer is dropped.
    total: &'a mut usize,
}

impl Drop for ChunkWriter<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.total += self.len;
    }
}

impl<'a> ChunkWriter<'a> {
    #[inline(always)]
    fn at(buffer: &'a mut [u8; FULL + ROOM], total: &'a mut usize) -> Self {
        let room = buffer[*total..].first_chunk_mut().expect("the buffer is not full");
        Self { room, len: 0, total }
    }

    #[inline(always)]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        let text = text.as_ref();
        self.room[self.len..][..text.len()].copy_from_slice(text);
        self.len += text.len();
        self
    }

    #[inline(always)]
    pub fn number(&mut self, number: impl Into<u32>) -> &mut Self {
        match number.into() {
            n @ ..10_000 => self.digits(n, ""),
            n @ ..100_000_000 => self.digits(n / 10_000, "").digits(n, "0000"),
            n => self.digits(n / 100_000_000, "").digits(n / 10_000, "0000").digits(n, "0000"),
        }
    }

    /// Writes a number at the right of a column four wide.
    #[inline(always)]
    pub fn in_column(&mut self, number: u32) -> &mut Self {
        if number < 10_000 { self.digits(number, "    ") } else { self.number(number) }
    }

    /// Writes `ROW,COL`.
    #[inline(always)]
    pub fn cell(&mut self, cell: Cell) -> &mut Self {
        self.number(cell.row).text(",").number(cell.col)
    }

    /// Writes the last four digits of a number, over the end of `padding`.
    #[inline(always)]
    fn digits(&mut self, number: u32, padding: &str) -> &mut Self {
        let entry = &DECIMALS[number as usize % 10_000];
        let digits = usize::from(entry[7] % 8);
        let start = self.len + padding.len().saturating_sub(digits);
        self.text(padding);
        self.room[start..][..8].copy_from_slice(entry);
        self.len = start + digits;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{Read, Seek};

    #[test]
    fn numbers_are_those_of_the_standard_library() {
        let powers = (0..10).flat_map(|power| [1, 2, 4].map(|times| times * 10_u32.pow(power)));
        let edges = powers.flat_map(|round| [round - 1, round, round + 1]).chain([u32::MAX]);
        let numbers = Vec::from_iter((0..30_000).chain((0..u32::MAX).step_by(99_991)).chain(edges));
        let mut file = tempfile::tempfile().unwrap();
        let mut out = Output::new(Box::new(file.try_clone().unwrap()));
        out.numbers(numbers.iter().copied(), b' ');
        out.flush().unwrap();
        let mut text = String::new();
        file.rewind().and_then(|()| file.read_to_string(&mut text)).unwrap();
        assert_eq!(text, Vec::from_iter(numbers.iter().map(u32::to_string)).join(" "));
    }
}
