//! How the lines of a cover file divide into words.

use crate::readers::fields;

/// What a spreadsheet puts between fields, other than a tab.
const MARKS: [char; 2] = [',', ';'];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Syntax {
    /// Spaces separate the words, as in Knuth's programs. A name may be `0,1`, or a lone `;`.
    Spaces,
    /// One separator stands between fields, and a name may have spaces.
    Fields(char),
    /// Spaces, commas and semicolons all separate words.
    #[default]
    Mixed,
}

impl Syntax {
    /// The ways to read a file with this line of items, the likeliest first.
    pub fn candidates(items: &str) -> Vec<Self> {
        let words = || Self::Spaces.words(items).filter(|&word| word != "|");
        let has_lone_mark = || items.contains(MARKS) && words().any(is_mark);
        let may_be_in_names = || words().any(|word| word.len() > 1 && word.contains(MARKS));
        match fields::separator(items) {
            None if has_lone_mark() => vec![Self::Spaces, Self::Mixed],
            None => vec![Self::Mixed],
            Some(mark) if words().nth(1).is_some() && may_be_in_names() => {
                vec![Self::Spaces, Self::Fields(mark), Self::Mixed]
            }
            Some(mark) => vec![Self::Fields(mark), Self::Mixed],
        }
    }

    /// Whether a line is not empty, a comment, a Markdown fence, or Excel's note of its separator.
    pub fn is_data(self, line: &str) -> bool {
        line.starts_with(|c: char| c.is_ascii_alphanumeric()) && !line.starts_with("sep=")
            || self == Self::Spaces && is_mark(line.trim())
            || Self::Mixed
                .words(line)
                .next()
                .is_some_and(|it| !it.starts_with('|') && !it.starts_with("```") && it != "sep=")
    }

    /// The words of a line. Double quotes hold one together.
    pub fn words(self, mut line: &str) -> impl Iterator<Item = &str> {
        let mut fields =
            if let Self::Fields(mark) = self { Some(fields::split(line, mark)) } else { None };
        let next = move || match &mut fields {
            Some(fields) => fields.next(),
            None => self.next_word(&mut line),
        };
        std::iter::from_fn(next).filter(|word| !word.is_empty())
    }

    #[inline]
    fn next_word<'a>(self, rest: &mut &'a str) -> Option<&'a str> {
        let is_gap = |c: char| c.is_whitespace() || self == Self::Mixed && MARKS.contains(&c);
        let text = Some(rest.trim_start_matches(is_gap)).filter(|text| !text.is_empty())?;
        if let Some((word, after)) = text.strip_prefix('"').and_then(|it| it.split_once('"')) {
            *rest = after.trim_start_matches(MARKS);
            return Some(word.trim());
        }
        let mut end = text.find(is_gap).unwrap_or(text.len());
        // The 5 of a cost such as `|7,5` is not an item.
        let has_decimal = matches!(text.as_bytes()[end..], [b',', b'0'..=b'9', ..]);
        if end > 1 && text.starts_with('|') && has_decimal {
            end += text[end + 1..].bytes().take_while(u8::is_ascii_digit).count() + 1;
        }
        let word;
        (word, *rest) = text.split_at(end);
        Some(if self == Self::Mixed || is_mark(word) { word } else { word.trim_matches(MARKS) })
    }
}

fn is_mark(word: &str) -> bool {
    matches!(word, "," | ";")
}
