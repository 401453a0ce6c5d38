//! Opens what a command reads, and turns its bytes into text.

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use same_file::Handle;
use std::io::{self, Read};
use std::sync::Mutex;
use std::{fs::File, path::Path};

/// The maximum size of a file that is read whole. With a buffer that doubles, it fits in 256 MiB.
const MAX_BYTES: usize = 250_000_000;
/// The maximum number of lines in such a file.
const MAX_LINES: usize = 10_000_000;
/// The number of bytes at the start that are checked for being text.
const OPENING: usize = 2048;

/// Every input that has been opened, so that no output replaces one.
static OPENED: Mutex<Vec<Handle>> = Mutex::new(Vec::new());

/// The file that an argument names. `-` and none stand for standard input.
pub fn file(argument: Option<&Path>) -> Option<&Path> {
    argument.filter(|path| path.as_os_str() != "-")
}

/// What to call the input in a message.
pub fn name(argument: Option<&Path>) -> String {
    file(argument).map_or("standard input".into(), |path| path.display().to_string())
}

/// Opens a file, or standard input.
pub fn open(argument: Option<&Path>) -> Result<Box<dyn Read + Send>> {
    let (source, handle): (Box<dyn Read + Send>, _) = match file(argument) {
        None => (Box::new(io::stdin()), Handle::stdin()),
        Some(path) => {
            let file =
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
            let handle = file.try_clone().and_then(Handle::from_file);
            (Box::new(file), handle)
        }
    };
    OPENED.lock().expect("no holder panics").extend(handle);
    Ok(source)
}

/// Whether [`open`] has opened this regular file, under any name or as standard input.
pub fn was_opened(path: &Path) -> bool {
    Handle::from_path(path).is_ok_and(|it| OPENED.lock().expect("no holder panics").contains(&it))
}

/// The [`text`] of what [`open`] opens.
pub fn read(argument: Option<&Path>) -> Result<String> {
    text(open(argument)?).with_context(|| format!("cannot read {}", name(argument)))
}

/// The [`decoded`] text of a whole file, within the limits. Bytes that are not UTF-8 become U+FFFD.
pub fn text(bytes: impl Read) -> Result<String> {
    let mut utf8 = Vec::with_capacity(2 * OPENING);
    decoded(bytes).take(MAX_BYTES as u64 + 1).read_to_end(&mut utf8)?;
    ensure!(utf8.len() <= MAX_BYTES, "it is over the limit of {} MB", MAX_BYTES / 1_000_000);
    let fits = utf8.len() <= MAX_LINES || memchr::memchr_iter(b'\n', &utf8).count() <= MAX_LINES;
    ensure!(fits, "it is over the limit of {MAX_LINES} lines");
    Ok(String::from_utf8(utf8).unwrap_or_else(|e| String::from_utf8_lossy(e.as_bytes()).into()))
}

/// Drops a byte-order mark, converts UTF-16 to UTF-8, and normalises line endings to LF. Reading
/// fails if the input begins with many control characters, as a spreadsheet file or an image does.
pub fn decoded(bytes: impl Read) -> impl Read {
    let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    Decoded { source, after_return: false, checked: 0, controls: 0 }
}

struct Decoded<R> {
    source: R,
    /// Whether the latest byte was a carriage return, so that a following line feed is part of a
    /// CRLF.
    after_return: bool,
    /// How many bytes of the opening have been checked, and how many were control characters.
    checked: usize,
    controls: usize,
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = self.source.read(buffer)?;
            self.ensure_text(&buffer[..read])?;
            let kept = self.unify_line_ends(&mut buffer[..read]);
            if kept > 0 || read == 0 {
                return Ok(kept);
            }
        }
    }
}

impl<R> Decoded<R> {
    fn ensure_text(&mut self, bytes: &[u8]) -> io::Result<()> {
        for byte in bytes.iter().take(OPENING - self.checked) {
            self.checked += 1;
            self.controls += usize::from(byte.is_ascii_control() && !byte.is_ascii_whitespace());
            if self.controls > 4 + self.checked / 16 {
                let advice = "this is not text; save it as CSV or as UTF-8 or Unicode text";
                return Err(io::Error::other(advice));
            }
        }
        Ok(())
    }

    /// Replaces each CRLF or lone carriage return with a line feed, and returns the new length.
    fn unify_line_ends(&mut self, bytes: &mut [u8]) -> usize {
        let (mut from, mut to) = (0, 0);
        while from < bytes.len() {
            from += usize::from(self.after_return && bytes[from] == b'\n');
            let found = memchr::memchr(b'\r', &bytes[from..]);
            let end = found.map_or(bytes.len(), |at| from + at + 1);
            if from > to {
                bytes.copy_within(from..end, to);
            }
            (to, from) = (to + end - from, end);
            self.after_return = found.is_some();
            if self.after_return {
                bytes[to - 1] = b'\n';
            }
        }
        to
    }
}
