//! Readers of puzzle files, as people save and type them.
//!
//! [`crate::input`] turns bytes into text with one kind of line ending. `lines` cuts a stream of that
//! text into lines, and `fields` cuts a line into fields, for every reader.

pub mod column;
pub mod cover;
mod fields;
mod lines;
pub mod maze;
pub mod sudoku;

/// The most consecutive lines with no data in a stream. A spreadsheet has fewer rows than this.
pub const MAX_IDLE_LINES: u64 = 1_100_000;
/// The most lines of titles above a maze or a column.
pub const MAX_TITLE_LINES: u64 = 1000;
/// The most messages of one kind that are printed. The rest are only counted.
pub const MAX_MESSAGES: usize = 20;

/// Prints what a reader has skipped or assumed. `before` counts the warnings of earlier calls.
pub fn warn(warnings: &[String], before: usize) {
    for (index, warning) in (before..=MAX_MESSAGES).zip(warnings) {
        let text = if index < MAX_MESSAGES { warning } else { "there are more such lines" };
        crate::exit::say(format_args!("warning: {text}"));
    }
}

/// Each key of a JSON object with the text of its value, in order. A map would drop a repeated key.
fn members(object: &str) -> serde_json::Result<Vec<(String, &serde_json::value::RawValue)>> {
    let mut parser = serde_json::Deserializer::from_str(object);
    tuple_vec_map::deserialize(&mut parser).and_then(|members| parser.end().map(|()| members))
}
