//! A fast path for the lines of a large collection: 81 digits and dots, and little else.
//!
//! It takes a line only if the full reader would find the same puzzle, and leaves all other lines.
//! The loops over cells have no branches, so each compiles to a few vector instructions.

/// Text beside a puzzle that is shorter than this cannot hold another puzzle.
const BESIDE: usize = 36;

/// Where the lines of a list have their puzzle.
#[derive(Clone, Copy)]
pub struct Form {
    /// The number of bytes before it.
    pub lead: usize,
    /// Whether its solution may follow.
    pub has_solutions: bool,
}

impl Form {
    /// Returns the puzzle of the first line, and the text after that line.
    #[inline]
    pub fn first_line(self, text: &[u8]) -> Option<([u8; 81], &[u8])> {
        let (lead, rest) = text.split_at_checked(self.lead)?;
        let (symbols, tail) = rest.split_first_chunk()?;
        let (cells, plain) = cells(symbols);
        let next = match tail {
            [b'\n', next @ ..] if lead.is_empty() => next,
            // If the line has other words, a grid with no blanks may be a solution.
            _ if symbols.iter().fold(true, |full, &byte| full & (byte > b'0')) => return None,
            _ => self.past_tail(lead, tail).filter(|_| is_name(lead))?,
        };
        plain.then_some((cells, next))
    }

    fn past_tail<'a>(self, lead: &[u8], mut tail: &'a [u8]) -> Option<&'a [u8]> {
        if self.has_solutions
            && let Some(([b',' | b';' | b' ' | b'\t', solution @ ..], rest)) =
                tail.split_first_chunk::<82>()
            && solution.iter().fold(true, |full, &byte| full & matches!(byte, b'1'..=b'9'))
        {
            tail = rest;
        }
        let (note, rest) = tail.split_at(tail.iter().take(BESIDE).position(|&byte| byte == b'\n')?);
        // After an odd number of quotes, a field may continue on the next line.
        let quotes = lead.iter().chain(note).filter(|&&byte| byte == b'"').count();
        (note.first().is_none_or(|&first| is_mark(first)) && quotes % 2 == 0).then_some(&rest[1..])
    }
}

/// The cells, and whether all the symbols were digits or dots.
#[inline]
pub fn cells(symbols: &[u8; 81]) -> ([u8; 81], bool) {
    let (mut cells, mut stray) = ([0; 81], 0);
    let mut convert = |(cell, &byte): (&mut u8, &u8)| {
        *cell = byte.saturating_sub(b'0');
        stray |= byte.wrapping_sub(b'0').saturating_sub(9).min(byte ^ b'.');
    };
    // Eighty cells are whole vectors.
    cells[..80].iter_mut().zip(&symbols[..80]).for_each(&mut convert);
    convert((&mut cells[80], &symbols[80]));
    (cells, stray == 0)
}

/// Whether the text before a puzzle is a name that ends at a separator, and begins no comment.
fn is_name(lead: &[u8]) -> bool {
    let fits = |&byte: &u8| byte.is_ascii_alphanumeric() || is_mark(byte) || b"_-".contains(&byte);
    lead.len() < BESIDE && lead.last().is_none_or(|&last| is_mark(last)) && lead.iter().all(fits)
}

fn is_mark(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b' ' | b'\t' | b'"' | b'\'')
}
