//! Reads XML, such as OpenSudoku's: a puzzle is the value of an attribute, or the text of an
//! element.

use super::puzzles::{Findings, is_solution};
use super::{record::Role, text};
use crate::readers::lines::Lines;
use quick_xml::{Reader, escape::unescape, events::Event};

#[derive(Default)]
pub struct Xml {
    /// The role of the element whose text comes next.
    element: Option<Role>,
    /// Whether there has been a puzzle with blanks. Until then, a solution is read as a puzzle.
    has_puzzles: bool,
}

impl Xml {
    /// Reads one tag, or the text up to the next. Returns its length if it has all arrived. Each
    /// tag is parsed by itself, so that a malformed one does not affect the others.
    pub fn step(&mut self, lines: &Lines, out: &mut Findings) -> Option<usize> {
        let (unread, line) = (lines.unread(), lines.number);
        let next_tag = memchr::memchr(b'<', unread.get(1..)?).map(|at| at + 1);
        let next_tag = next_tag.or(lines.ended.then_some(unread.len()));
        if unread[0] != b'<' {
            return next_tag.inspect(|&end| self.take_text(&unread[..end], line, out));
        }
        let mut parser = Reader::from_reader(unread);
        parser.config_mut().allow_unmatched_ends = true;
        let cause = match parser.read_event().and_then(|event| self.take_event(event, line, out)) {
            Ok(()) => return Some(parser.buffer_position() as usize),
            Err(quick_xml::Error::Syntax(_)) if !lines.ended => return None,
            Err(cause) => cause,
        };
        next_tag.inspect(|_| out.push(line, Err(format!("the XML is malformed: {cause}"))))
    }

    fn take_event(&mut self, event: Event, line: u64, out: &mut Findings) -> quick_xml::Result<()> {
        let role = |name: &[u8]| Role::of(&String::from_utf8_lossy(name));
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                let attributes = tag.attributes().collect::<Result<Vec<_>, _>>()?;
                // A lost quote, bracket or space makes one part run into the next.
                let in_name = memchr::memchr(b'=', tag.name().as_ref());
                if let Some(at) = memchr::memchr(b'<', tag).or(in_name) {
                    return Err(quick_xml::events::attributes::AttrError::ExpectedEq(at).into());
                }
                for attribute in attributes {
                    let role = role(attribute.key.local_name().as_ref());
                    self.take_value(&attribute.value, role, (line, 0), out);
                }
                let has_text = matches!(event, Event::Start(_));
                self.element = has_text.then(|| role(tag.local_name().as_ref()));
            }
            Event::CData(data) => self.take_text(data, line, out),
            Event::End(_) => self.element = None,
            _ => {}
        }
        Ok(())
    }

    fn take_text(&mut self, text: &[u8], line: u64, out: &mut Findings) {
        if !text.trim_ascii().is_empty() {
            self.take_value(text, self.element.unwrap_or(Role::Other), (line, 1), out);
        }
    }

    /// The value begins on `line`, and each of its lines adds `step` lines to the file.
    fn take_value(&mut self, raw: &[u8], role: Role, (line, step): (u64, u64), out: &mut Findings) {
        if role == Role::Label || role == Role::Solution && self.has_puzzles {
            return;
        }
        let raw = String::from_utf8_lossy(raw);
        let value = unescape(&raw).unwrap_or((*raw).into());
        for (offset, grid) in text::puzzles_in(&value, role == Role::Puzzle) {
            self.has_puzzles |= !is_solution(&grid);
            out.push(line + step * offset, grid);
        }
    }
}
