//! `tryback sudoku hint` and `grade`. Grading follows the hints to the end.

use super::batch::{self, Task};
use super::buffer::{OutputBuffer, Style, shape};
use super::solver::{self, for_size};
use super::source::{self, Input};
use crate::{job::Job, readers::sudoku::Puzzles};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::path::PathBuf;
use tryback::sudoku::play::{Action, Candidate, Fact, Grade, Hint, Hints, NextDigit, Place};
use tryback::sudoku::{Boxes, Size, Symbols};
use tryback::{Backend, ErrorKind, Search};

#[derive(clap::Args)]
pub struct Options {
    /// The grid as a player has filled it so far; wrong entries are the first hint
    #[arg(long, value_name = "FILE | GRID")]
    entries: Option<PathBuf>,
    /// Print every step to the solution
    #[arg(long)]
    all: bool,
    /// Explain the steps that lead to the next digit, for a player who keeps no pencil marks
    #[arg(long, conflicts_with = "all")]
    next_digit: bool,
    /// Print each step as a sentence that explains it [default on a terminal]
    #[arg(long)]
    explain: bool,
}

impl Options {
    pub fn run(self, job: &mut Job, input: &Input) -> Result<()> {
        let wanted = match (self.all, self.next_digit) {
            (true, _) => Wanted::AllHints,
            (_, true) => Wanted::NextDigit,
            _ => Wanted::NextHint,
        };
        let entries = self.entries.map(source::one_grid).transpose()?;
        let explain = self.explain || self.next_digit || job.terminal;
        Advice { wanted, backend: job.common.backend, entries, explain }.run(job, input)
    }
}

pub fn run_grade(job: &mut Job, input: &Input) -> Result<()> {
    let backend = job.common.backend;
    Advice { wanted: Wanted::Grade, backend, entries: None, explain: false }.run(job, input)
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    NextHint,
    NextDigit,
    AllHints,
    Grade,
}

struct Advice {
    wanted: Wanted,
    backend: Backend,
    /// The digits that a player has filled in, and their symbols.
    entries: Option<(Vec<u8>, Symbols)>,
    /// Whether to print a hint as a sentence, or in the short form.
    explain: bool,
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
    fn run(self, job: &mut Job, input: &Input) -> Result<()> {
        ensure!(job.common.seed.is_none(), "hints and grades do not vary with --seed");
        batch::run(job, input.open()?, job.common.shard, self)
    }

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
        match self.wanted {
            Wanted::Grade => {
                let grade = grade(&mut hints)?;
                buffer.answer(grade, || graded(json!({"line": line}), grade));
                Ok(())
            }
            Wanted::NextDigit => {
                let mut steps = NextDigit::<R, C>::new();
                steps.set_backend(self.backend);
                steps.load(grid)?;
                steps.set_entries(hints.grid())?;
                self.print(line, &mut steps, NextDigit::hint, buffer)
            }
            _ => self.print(line, &mut hints, Hints::hint, buffer),
        }
    }

    /// Prints the wanted hints of a search, or `solved` when it has no more.
    fn print<S: Search>(
        &self,
        line: u64,
        search: &mut S,
        hint_of: fn(&S) -> Option<Hint<'_>>,
        buffer: &mut OutputBuffer,
    ) -> Result<()> {
        loop {
            solver::finish(search)?;
            let (Some(hint), symbols) = (hint_of(search), buffer.symbols) else {
                buffer.answer("solved", || json!({"line": line, "solved": true}));
                return Ok(());
            };
            match buffer.style {
                Style::Json => buffer.line(in_json(line, &hint, symbols)),
                _ if self.explain => buffer.line(hint.sentence(symbols)),
                _ => buffer.line(short_form(&hint, symbols)),
            }
            let has_digit = self.wanted == Wanted::NextDigit && hint.action() == Action::Place;
            if has_digit || self.wanted == Wanted::NextHint {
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

/// The line that scripts read, such as
/// `eliminate 5 at (0,3), 5 at (0,4): pointing (box 0); see 5 at (0,0), 5 at (0,2)`.
fn short_form(hint: &Hint, symbols: Symbols) -> String {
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

fn in_json(line: u64, hint: &Hint, symbols: Symbols) -> Value {
    let one = |each: Candidate| json!({"cell": [each.cell().row, each.cell().col], "digit": each.digit()});
    let fact = |fact: Fact| {
        json!({
            "role": fact.role.name(),
            "candidate": fact.candidate.map(one),
            "cause": fact.cause.map(one),
            "place": fact.place.map(name),
        })
    };
    let object = json!({
        "line": line,
        "action": verb(hint.action()),
        "effects": Value::from_iter(hint.effects().map(one)),
        "reasons": Value::from_iter(hint.reasons().map(one)),
        "place": hint.place().map(name),
        "digit": hint.digit(),
        "sentence": hint.sentence(symbols).to_string(),
        "facts": Value::from_iter(hint.facts().map(fact)),
    });
    graded(object, hint.grade())
}
