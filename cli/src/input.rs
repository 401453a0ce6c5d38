//! Opens what a command reads, and turns its bytes into text.

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};
use std::{fs::File, path::Path};

/// The most bytes of a file that is read whole. A buffer that doubles holds them in 256 MiB.
const MAX_BYTES: usize = 250_000_000;
/// The most lines of such a file.
const MAX_LINES: usize = 10_000_000;
/// The bytes at the start that show whether the input is text. No binary maze has so many.
pub const OPENING: usize = 2048;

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
    let Some(path) = file(argument) else { return Ok(Box::new(io::stdin())) };
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?))
}

/// The [`text`] of what [`open`] opens.
pub fn read(argument: Option<&Path>) -> Result<String> {
    text(open(argument)?).with_context(|| format!("cannot read {}", name(argument)))
}

/// Drops a byte-order mark, and turns UTF-16 into UTF-8. Other bytes pass unchanged.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// The text of a whole file, within the limits. Bytes that are not UTF-8 become U+FFFD.
pub fn text(bytes: impl Read) -> Result<String> {
    let (mut source, mut utf8) = (decoded(bytes), Vec::with_capacity(2 * OPENING));
    if source.by_ref().take(OPENING as u64).read_to_end(&mut utf8)? == OPENING {
        ensure_text(&utf8)?;
        source.take((MAX_BYTES + 1 - OPENING) as u64).read_to_end(&mut utf8)?;
    }
    ensure!(utf8.len() <= MAX_BYTES, "it is over the limit of {} MB", MAX_BYTES / 1_000_000);
    let few = |ending| memchr::memchr_iter(ending, &utf8).count() <= MAX_LINES;
    let fits = utf8.len() <= MAX_LINES || few(b'\n') && few(b'\r');
    ensure!(fits, "it is over the limit of {MAX_LINES} lines");
    Ok(String::from_utf8(utf8).unwrap_or_else(|e| String::from_utf8_lossy(e.as_bytes()).into()))
}

/// Refuses bytes of which many are control characters, as in a workbook or a picture.
pub fn ensure_text(bytes: &[u8]) -> Result<()> {
    let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let few = bytes.iter().filter(is_control).count() <= 4 + bytes.len() / 16;
    ensure!(few, "this is not text; save it as CSV or as UTF-8 or Unicode text");
    Ok(())
}

/// The text with a line feed for each CRLF or lone carriage return. It takes no more memory.
pub fn with_line_feeds(text: String) -> String {
    if memchr::memchr(b'\r', text.as_bytes()).is_none() {
        return text;
    }
    let (mut bytes, mut after_return) = (text.into_bytes(), false);
    bytes.retain_mut(|byte| {
        let second_half = std::mem::replace(&mut after_return, *byte == b'\r') && *byte == b'\n';
        *byte = if after_return { b'\n' } else { *byte };
        !second_half
    });
    String::from_utf8(bytes).expect("only ASCII has changed")
}
