//! `tryback sudoku hint` and `grade`, which is hinting run to the end.

use super::batch::Task;
use super::buffer::{OutputBuffer, Style, shape};
use super::solver::{self, for_size};
use crate::readers::sudoku::Puzzles;
use anyhow::Result;
use serde_json::{Value, json};
use tryback::sudoku::play::{Action, Candidate, Grade, Hint, Hints, Place};
use tryback::sudoku::{Boxes, Size, Symbols};
use tryback::{Backend, ErrorKind};

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    NextHint,
    AllHints,
    Grade,
}

pub struct Advice {
    pub wanted: Wanted,
    pub backend: Backend,
    /// The digits that a player has filled in, and their symbols.
    pub entries: Option<(Vec<u8>, Symbols)>,
}

impl Task for Advice {
    type Scratch = ();
    const BATCH: usize = 64;

    fn answer(&self, puzzles: &Puzzles, (): &mut (), buffer: &mut OutputBuffer) -> Result<()> {
        puzzles.iter().try_for_each(|puzzle| {
            buffer.attempt(puzzle, |buffer, line, grid| {
                if let Err(error) = for_size!(shape(grid), Self::follow)(self, line, grid, buffer) {
                    match error.downcast_ref() {
                        Some(ErrorKind::Conflict) => buffer.no_solution(line),
                        Some(cause @ ErrorKind::Ambiguous) => buffer.error(line, cause),
                        _ => return Err(error),
                    }
                }
                Ok(())
            })
        })
    }
}

impl Advice {
    fn follow<const R: usize, const C: usize>(
        &self,
        line: u64,
        grid: &[u8],
        buffer: &mut OutputBuffer,
    ) -> Result<()>
    where
        Boxes<R, C>: Size,
    {
        let mut hints = Hints::<R, C>::new();
        hints.set_backend(self.backend);
        hints.load(grid)?;
        if let Some((entries, symbols)) = &self.entries {
            // A hexadecimal puzzle with no clue of 0 reads as a standard one, until a 0 is entered.
            if *symbols != buffer.symbols {
                buffer.error(line, "the puzzle and the entries are written in different symbols");
                return Ok(());
            }
            hints.set_entries(entries)?;
        }
        if buffer.style == Style::Drawn {
            buffer.grid(hints.grid());
        }
        if self.wanted == Wanted::Grade {
            let grade = grade(&mut hints)?;
            buffer.answer(grade, || graded(json!({"line": line}), grade));
            return Ok(());
        }
        loop {
            solver::finish(&mut hints)?;
            let Some(hint) = hints.hint() else {
                buffer.answer("solved", || json!({"line": line, "solved": true}));
                return Ok(());
            };
            buffer.answer(in_words(&hint, buffer.symbols), || in_json(line, &hint));
            if self.wanted == Wanted::NextHint {
                return Ok(());
            }
        }
    }
}

/// Follows hints to the end, unless the command is stopped first.
pub fn grade<const R: usize, const C: usize>(hints: &mut Hints<R, C>) -> Result<Grade>
where
    Boxes<R, C>: Size,
{
    solver::count(hints, u64::MAX)?;
    Ok(hints.grade().expect("the hints are exhausted"))
}

/// Adds a grade to a JSON object.
pub fn graded(mut object: Value, grade: Grade) -> Value {
    object["score"] = grade.score().into();
    object["level"] = grade.level().name().into();
    object["technique"] = grade.technique().name().into();
    object
}

fn verb(action: Action) -> &'static str {
    match action {
        Action::Place => "place",
        Action::Eliminate => "eliminate",
        Action::Erase => "erase",
        Action::Restore => "restore",
    }
}

fn name(place: Place) -> String {
    match place {
        Place::Cell(cell) => format!("cell {cell}"),
        Place::Row(row) => format!("row {row}"),
        Place::Column(col) => format!("column {col}"),
        Place::Box(number) => format!("box {number}"),
    }
}

/// Such as `eliminate 5 at (0,3), 5 at (0,4): pointing (box 0); see 5 at (0,0), 5 at (0,2)`.
fn in_words(hint: &Hint, symbols: Symbols) -> String {
    let symbol = |digit| symbols.symbol(digit);
    let list = |candidates: &mut dyn Iterator<Item = Candidate>| {
        let one = |each: Candidate| format!("{} at {}", symbol(each.digit()), each.cell());
        candidates.map(one).collect::<Vec<_>>().join(", ")
    };
    let (action, technique) = (verb(hint.action()), hint.technique());
    let head = format!("{action} {}: {}", list(&mut hint.effects()), technique.name());
    let (reasons, place) = (list(&mut hint.reasons()), hint.place().map(name));
    match place {
        Some(place) if technique.is_chain() => {
            let lack =
                hint.digit().map_or("candidate".into(), |d| format!("room for {}", symbol(d)));
            format!("{head}; in turn {reasons} would leave {place} no {lack}")
        }
        _ => {
            let house = place.filter(|_| !matches!(hint.place(), Some(Place::Cell(_))));
            let house = house.map_or(String::new(), |house| format!(" ({house})"));
            match reasons.is_empty() || hint.action() == Action::Place {
                true => head + &house,
                false => format!("{head}{house}; see {reasons}"),
            }
        }
    }
}

fn in_json(line: u64, hint: &Hint) -> Value {
    let one = |each: Candidate| json!({"cell": [each.cell().row, each.cell().col], "digit": each.digit()});
    let object = json!({
        "line": line,
        "action": verb(hint.action()),
        "effects": Value::from_iter(hint.effects().map(one)),
        "reasons": Value::from_iter(hint.reasons().map(one)),
        "place": hint.place().map(name),
        "digit": hint.digit(),
    });
    graded(object, hint.grade())
}
