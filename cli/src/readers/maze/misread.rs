//! Errors that carry a position in the file. A position is given as a slice of the file's text.

use crate::readers::fields;
use anyhow::anyhow;
use tryback::maze::Grid;

/// The address of a fault, and its cause. The line and column are computed only for a report.
#[derive(Debug)]
struct Misread(usize, String);

/// Adds the line and the column to an error that is at some place in this text.
pub fn locate(error: anyhow::Error, text: &str) -> anyhow::Error {
    let offset =
        error.downcast_ref().and_then(|Misread(at, _)| at.checked_sub(text.as_ptr().addr()));
    let Some(above) = offset.and_then(|offset| text.get(..offset)) else { return error };
    let line = above.matches('\n').count() + 1;
    let column = above.chars().rev().take_while(|&c| c != '\n').count() + 1;
    anyhow!("line {line}, column {column}: {error}")
}

impl std::fmt::Display for Misread {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.1)
    }
}

/// An error at the beginning of `at`, which is a part of the file's text.
pub fn misread(at: &str, cause: impl Into<String>) -> anyhow::Error {
    anyhow::Error::msg(Misread(at.as_ptr().addr(), cause.into()))
}

pub fn second_maze(at: &str) -> anyhow::Error {
    misread(at, "a second maze begins here; put each in a file of its own")
}

/// An error for the first row or column past the limit.
pub fn too_many(at: &str, what: &str) -> anyhow::Error {
    misread(at, format!("a maze has at most {} {what}", Grid::MAX_SIDE))
}

/// An error for text that has no meaning where it stands.
pub fn stray(text: &str, wanted: &str) -> anyhow::Error {
    let found = format!("found {} in place of {wanted}", fields::quoted(text));
    misread(text, if text.is_empty() { format!("{wanted} is missing") } else { found })
}

/// The place just after `text`.
pub fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// Each character, as a part of the text.
pub fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.char_indices().map(|(at, c)| &text[at..at + c.len_utf8()])
}
