//! Reads one column of a spreadsheet, a row at a time.

use super::{MAX_IDLE_LINES, fields, lines::Lines};
use anyhow::{Result, ensure};
use std::io::Read;

/// The [values](push_value) of a column of whole numbers, without its empty rows.
pub struct Column {
    lines: Lines,
    /// The line of the latest value, from 1.
    pub line: u64,
}

impl Column {
    /// The column that these bytes hold.
    pub fn new(bytes: impl Read + Send + 'static) -> Self {
        Self { lines: Lines::new(bytes), line: 0 }
    }

    /// Whether the next value may have to be waited for.
    pub fn is_drained(&self) -> bool {
        let mut rest = self.lines.unread().iter().skip_while(|byte| !byte.is_ascii_alphanumeric());
        !rest.any(|&byte| byte == b'\n')
    }

    /// Puts the next value in `value`, and returns whether there was one.
    pub fn read(&mut self, value: &mut String) -> Result<bool> {
        value.clear();
        let latest = self.line;
        while value.is_empty() {
            if let Some((line, row)) = self.lines.take() {
                let idle = line - latest;
                ensure!(idle <= MAX_IDLE_LINES, "line {line}: no value in {MAX_IDLE_LINES} lines");
                push_value(&row, value);
                self.line = line;
            } else if self.lines.ended {
                return Ok(false);
            } else {
                self.lines.fill()?;
            }
        }
        Ok(true)
    }
}

/// Whether a value above the first number names the column, and does not stand for a missing number.
pub fn is_heading(value: &str) -> bool {
    value.starts_with(|c: char| c.is_alphabetic() || c == '#') && !fields::is_missing(value)
}

/// Appends the value of a row, without quotes, padding, empty fields or number formatting. A row of
/// several values is appended whole, for the caller to refuse.
pub fn push_value(row: &str, out: &mut String) {
    if is_digits(row) {
        return out.push_str(row);
    }
    let value =
        row.trim_matches(|c: char| c.is_whitespace() || ",;|\"'`\u{feff}\u{1a}".contains(c));
    if let Some(digits) = in_full(value) {
        return out.push_str(&digits);
    }
    let whole = value.strip_suffix(".0").or(value.strip_suffix(".00")).unwrap_or(value);
    // A comma marks thousands only inside one field.
    let is_one_field = fields::split(row, ',').filter(|field| !field.is_empty()).count() == 1;
    let groups = whole.split(|c| "'’\u{a0}\u{202f}".contains(c) || c == ',' && is_one_field);
    let are_thousands = groups.clone().is_sorted_by(|a, b| a.len() <= 3 && b.len() == 3);
    let is_number = are_thousands && groups.clone().all(is_digits);
    if is_number { out.extend(groups) } else { out.push_str(value) }
}

/// The digits of a number in E notation, if it shows them all, as NumPy's `savetxt` does.
fn in_full(number: &str) -> Option<String> {
    let (mantissa, exponent) = number.split_once("e+").or(number.split_once("E+"))?;
    let (first, others) = mantissa.split_once('.').filter(|(first, _)| first.len() == 1)?;
    let (whole, fraction) = others.split_at_checked(exponent.parse().ok()?)?;
    Some([first, whole].concat()).filter(|it| is_digits(it) && fraction.bytes().all(|b| b == b'0'))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
