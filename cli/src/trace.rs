//! The lines of `--trace`.

use crate::output::Output;
use std::borrow::Cow;
use tryback::engine::{Event, Label, TraceEvent};
use tryback::{Cell, sudoku::symbol};

/// What a move is called.
pub enum Name<'a> {
    /// Such as `(0,3)`.
    Cell(Cell),
    /// Such as `5 at (0,3)`.
    Digit(u8, Cell),
    Words(Cow<'a, str>),
}

impl Name<'_> {
    /// The name of a move to a cell.
    pub fn of_cell(label: Label) -> Self {
        Self::Cell(label.cell)
    }
}

/// Prints a line for each event.
pub fn print_all<'a, const JSON: bool>(
    out: &mut Output,
    events: &[TraceEvent],
    name: impl Fn(Label) -> Name<'a>,
) {
    events.iter().for_each(|event| print::<JSON>(out, event.depth, event.event(), &name));
}

#[inline(always)]
fn print<'a, const JSON: bool>(
    out: &mut Output,
    depth: u32,
    event: Event<impl Sized>,
    name: impl Fn(Label) -> Name<'a>,
) {
    match event {
        Event::Try(_, label) => line(out, JSON, depth, "try", Some(name(label))),
        Event::DeadEnd => line(out, JSON, depth, "dead end", None),
        Event::Undo(_, label) => line(out, JSON, depth, "undo", Some(name(label))),
        Event::Solution => line(out, JSON, depth, "solution", None),
    }
}

/// Inlined, so that each piece of text has a known length.
#[inline(always)]
fn line(out: &mut Output, json: bool, depth: u32, event: &str, name: Option<Name>) {
    let mut pen = out.pen();
    if json {
        pen.text(r#"{"event":""#).text(event).text(r#"","depth":"#).number(depth);
    } else {
        pen.in_column(depth).text(" ").text(event);
    }
    let (before, after) = if json { (r#","move":""#, "\"}\n") } else { (" ", "\n") };
    match name {
        None => _ = pen.text(if json { "}\n" } else { "\n" }),
        Some(Name::Cell(cell)) => _ = pen.text(before).text("(").cell(cell).text(")").text(after),
        Some(Name::Digit(digit, cell)) => {
            pen.text(before)
                .text([symbol(digit) as u8])
                .text(" at (")
                .cell(cell)
                .text(")")
                .text(after);
        }
        Some(Name::Words(words)) => {
            drop(pen);
            out.text(before.trim_end_matches('"'));
            if json {
                out.quoted(&words)
            } else {
                out.text(&*words)
            }
            out.text(after.trim_start_matches('"'));
        }
    }
}
