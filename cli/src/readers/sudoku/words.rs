//! The words of a line, and what each looks like.

use super::symbols::{self, is_blank, is_stand_in, is_symbol, side_of};

/// A shorter word beside a puzzle is its name or rating.
pub const LONG: usize = 20;

#[inline(always)]
pub fn is_separator(c: char) -> bool {
    match c {
        ',' | ';' | ':' | '|' | '!' | '+' | '=' | '/' | '"' | '\'' | '`' | '<' | '>' => true,
        '[' | ']' | '(' | ')' | '{' | '}' | '¦' | '\u{2500}'..='\u{257f}' => true,
        _ => c.is_whitespace(),
    }
}

/// Every line is cut into words several times, and this is quicker than `split`.
pub fn words(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let mut chars = rest.char_indices();
        let (start, _) = chars.find(|&(_, c)| !is_separator(c))?;
        let end = chars.find(|&(_, c)| is_separator(c)).map_or(rest.len(), |(end, _)| end);
        let word = &rest[start..end];
        rest = chars.as_str();
        Some(word)
    })
}

pub fn count(word: &str, test: impl Fn(char) -> bool) -> usize {
    word.chars().filter(|&c| test(c)).count()
}

pub fn blanks(word: &str) -> usize {
    count(word, |c| is_blank(c) || is_stand_in(c))
}

/// Whether a word is as long as a whole grid of 6x6 or more.
pub fn is_grid(word: &str) -> bool {
    match side_of(word.chars().count()) {
        // An identifier can be just as long.
        Some(6) => count(word, char::is_alphabetic) < 4,
        side => side > Some(6),
    }
}

/// Whether a word could be a 4x4 puzzle.
pub fn is_small_grid(word: &str) -> bool {
    word.len() == 16 && word.chars().all(|c| is_symbol(c) && symbols::digit(c) <= Some(4))
}

/// Whether a word is too like a puzzle to be a number, a date or an ornament in a title.
pub fn is_remnant(word: &str) -> bool {
    let length = word.chars().count();
    let (digits, blanks) = (count(word, |c| matches!(c, '1'..='9')), count(word, is_blank));
    let long_enough = length >= if word.contains("..") { 8 } else { 16 };
    let like_cells = (digits + blanks) * 3 >= length * 2 && blanks * 3 >= length && digits > 0;
    // Letters among scattered clues are slips, unless underscores join them as in a file's name.
    let scattered =
        || word.split(['.', '0']).filter(|run| run.contains(char::is_numeric)).count() > 2;
    length > 64 && count(word, char::is_alphanumeric) * 2 > length
        || long_enough && like_cells && (!is_prose(word) || scattered() && !word.contains('_'))
}

/// Whether a word is language, and not cells with a slip or two among them.
pub fn is_prose(word: &str) -> bool {
    let is_foreign = |c: char| c.is_alphabetic() && !is_symbol(c);
    let length = word.chars().count();
    let foreign = count(word, is_foreign);
    let mixed_case = word.contains(char::is_lowercase) && word.contains(char::is_uppercase);
    let has_syllable = || {
        let mut runs = word.split(|c: char| !c.is_alphabetic());
        runs.any(|run| count(run, is_foreign) > 1 && run.chars().count() > 2)
    };
    let prose = foreign * 2 > length
        || foreign > 1 && has_syllable()
        || (foreign > 0 || mixed_case) && word.chars().all(char::is_alphabetic);
    // Such as `53oo7oooo`.
    let has_a_letter_for_blanks = || {
        let mut letters = word.chars().filter(|&c| is_foreign(c));
        let one_letter = letters.next().is_some_and(|first| letters.all(|c| c == first));
        one_letter && length >= 8 && word.contains(char::is_numeric)
    };
    prose && symbols::spelled(word).is_none() && !has_a_letter_for_blanks()
}

/// Whether a word is a year, or a day of the calendar with its parts in any usual order.
pub fn is_date(word: &str) -> bool {
    let number = |part: &str| part.parse::<u16>().ok();
    let within =
        |part: &str, most| part.len() <= 2 && (Some(1)..=Some(most)).contains(&number(part));
    let is_year = |part: &str| part.len() == 4 && matches!(number(part), Some(1900..2100));
    let mut parts = word.split(['-', '/', '.']);
    match [parts.next(), parts.next(), parts.next(), parts.next()] {
        [Some(all), None, ..] if all.len() == 8 && all.is_ascii() => {
            is_year(&all[..4]) && within(&all[4..6], 12) && within(&all[6..], 31)
        }
        [Some(year), None, ..] => is_year(year),
        [Some(year), Some(month), Some(day), None] if is_year(year) => {
            within(month, 12) && within(day, 31)
        }
        [Some(first), Some(second), Some(year), None] => {
            let short_year = year.len() == 2 && within(year, 99) && word.contains('/');
            (is_year(year) || short_year) && within(first, 31) && within(second, 31)
        }
        _ => false,
    }
}
