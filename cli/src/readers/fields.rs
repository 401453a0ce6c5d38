//! The fields of a line of separated values, as spreadsheets save them.

use csv_core::{ReadFieldResult, ReaderBuilder};
use std::{cell::RefCell, collections::BTreeMap};

/// What a spreadsheet puts between fields. A comma is last, since it may also be a decimal mark.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// The first of the [`SEPARATORS`] that stands between two fields of a line, outside quotes.
pub fn separator(line: &str) -> Option<char> {
    let inner = line.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    SEPARATORS.into_iter().find(|&mark| inner.split('"').step_by(2).any(|it| it.contains(mark)))
}

/// The fields of a line, without the spaces and quotes around them. Each is a slice of the line, so
/// a doubled quote inside one stays doubled. The separator must be ASCII.
pub fn split(line: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?.trim_start_matches(' ');
        let end = match text.starts_with('"') {
            true => end_of_quoted(text.as_bytes(), separator as u8),
            false => text.bytes().position(|byte| byte == separator as u8),
        };
        rest = end.map(|end| &text[end + 1..]);
        let field = text[..end.unwrap_or(text.len())].trim();
        Some(field.strip_prefix('"').and_then(|it| it.strip_suffix('"')).map_or(field, str::trim))
    })
}

/// The position of the separator after a field that begins with a quote.
fn end_of_quoted(text: &[u8], separator: u8) -> Option<usize> {
    thread_local! {
        /// Building a parser takes much longer than reading a line.
        static PARSERS: RefCell<BTreeMap<u8, csv_core::Reader>> = RefCell::default();
    }
    PARSERS.with_borrow_mut(|parsers| {
        let build = || ReaderBuilder::new().delimiter(separator).build();
        let (parser, mut end) = (parsers.entry(separator).or_insert_with(build), 0);
        parser.reset();
        loop {
            let (result, read, _) = parser.read_field(&text[end..], &mut [0; 128]);
            end += read;
            match result {
                ReadFieldResult::OutputFull => {}
                ReadFieldResult::Field { record_end: false } => return Some(end - 1),
                _ => return None,
            }
        }
    })
}

/// Whether the fields are three or more consecutive numbers, as in the header that pandas writes.
pub fn are_column_numbers<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = fields.skip_while(|field| field.is_empty()).map(str::parse::<f64>);
    let Some(Ok(first @ (0.0 | 1.0))) = numbers.next() else { return false };
    let last = numbers.try_fold(first, |before, next| next.ok().filter(|&n| n == before + 1.0));
    last >= Some(2.0)
}

/// Whether text begins with a spreadsheet's mark of a failed formula, which is not a comment.
pub fn is_cell_error(text: &str) -> bool {
    let errors = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!"];
    errors.iter().any(|error| text.starts_with(error))
}

/// Whether a field stands for a missing value, and so is not a heading.
pub fn is_missing(field: &str) -> bool {
    let words = ["na", "n/a", "nan", "inf", "null", "none", "unknown"];
    is_cell_error(field) || words.iter().any(|word| field.eq_ignore_ascii_case(word))
}

/// Text for a message, in quotes, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    let end = text.char_indices().nth(60).map_or(text.len(), |(at, _)| at);
    format!("{:?}{}", &text[..end], if end < text.len() { "..." } else { "" })
}
