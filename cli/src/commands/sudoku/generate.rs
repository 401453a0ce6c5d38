//! `tryback sudoku generate`.

use super::batch::Report;
use super::book::{self, Entry};
use super::buffer::{OutputBuffer, Style, text};
use super::hint;
use super::solver::{self, for_size};
use crate::{args, job::Job, readers::sudoku::SIDES, save::save};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use tryback::sudoku::play::{Generator, Hints, Level, Recipe, Symmetry};
use tryback::sudoku::{Boxes, Shape, Size};
use tryback::{Backend, Random};

/// Make puzzles that have exactly one solution
#[derive(clap::Args, Clone)]
#[command(after_help = "\
Examples:
  tryback sudoku generate --level easy --symmetry half-turn --svg puzzle.svg
  tryback sudoku generate -n 1000 --seed 7 > puzzles.txt
  tryback sudoku generate -n 100 --level hard --html book.html

The same --seed produces the same puzzles on every machine and in every release. Without --seed, the
puzzles are different each time. --shard divides the puzzles among the shards.")]
pub struct Args {
    /// The number of puzzles
    #[arg(short = 'n', long, default_value_t = 1)]
    count: u64,
    /// The difficulty: easy, medium, hard, expert or extreme [default: remove every clue that is
    /// not needed, whatever the difficulty]
    #[arg(long, value_name = "L", value_parser = level)]
    level: Option<Level>,
    /// The pattern of clues: none, half-turn, quarter-turn, mirror, flip, diagonal or full
    #[arg(long, value_name = "S", default_value = "none", value_parser = symmetry)]
    symmetry: Symmetry,
    /// The side of the grid: 4, 6, 9, 12 or 16
    #[arg(long, value_name = "N", default_value = "9", value_parser = size)]
    size: Shape,
    /// Also draw the puzzle in an SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Also write a book to print, with each puzzle's grade, and the solutions at the back
    #[arg(long, value_name = "FILE", conflicts_with = "svg")]
    html: Option<PathBuf>,
}

#[derive(Default)]
struct Batch {
    /// Which puzzles of the whole series to make.
    positions: Vec<u64>,
    buffer: OutputBuffer,
    /// The puzzles for the book, if there is one.
    entries: Vec<Entry>,
    failure: Option<anyhow::Error>,
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        ensure!(self.svg.is_none() || self.count == 1, "--svg draws one puzzle, not several");
        ensure!(
            self.html.is_none() || (1..=book::MAX_PUZZLES).contains(&self.count),
            "a book holds 1 to {} puzzles, not {}",
            book::MAX_PUZZLES,
            self.count
        );
        let seed = job.seed_or_random();
        let (shard, backend) = (job.common.shard, job.common.backend);
        let positions = (u64::from(shard.index())..self.count).step_by(shard.count() as usize);
        let report = Report::new(job, Some(self.count.div_ceil(shard.count().into())));
        let (mut positions, style) = (positions.peekable(), Style::of(job, self.count == 1));
        let most = match (self.size.side(), self.level) {
            (10.., _) => 1,
            (_, Some(_)) => 4,
            (_, None) => 128,
        };
        let fill = move |batch: &mut Batch| {
            batch.positions = positions.by_ref().take(most).collect();
            batch.buffer.reset(style);
            positions.peek().is_some()
        };
        let make = for_size!(self.size, Self::make);
        let (args, entries) = (self.clone(), Arc::new(Mutex::new(Vec::new())));
        let collected = entries.clone();
        let work = move |batch: &mut Batch| {
            batch.failure = make(&args, seed, backend, batch).err();
            collected.lock().expect("appending does not panic").append(&mut batch.entries);
        };
        report.stream(job, fill, work, |batch| {
            (&mut batch.buffer, batch.positions.len() as u64, batch.failure.take())
        })?;
        let Some(path) = &self.html else { return Ok(()) };
        let mut entries = entries.lock().expect("appending does not panic");
        entries.sort_by_key(|entry| entry.number);
        save(path, &book::html(self.size, &self.recipe(seed), &entries)?)
    }

    /// The options that make the same series again.
    fn recipe(&self, seed: u64) -> String {
        let level = self.level.map_or("any", Level::name);
        format!("seed {seed}, level {level}, symmetry {}", self.symmetry.name())
    }

    fn make<const R: usize, const C: usize>(
        &self,
        seed: u64,
        backend: Backend,
        batch: &mut Batch,
    ) -> Result<()>
    where
        Boxes<R, C>: Size,
    {
        let (mut generator, buffer) = (Generator::<R, C>::new(), &mut batch.buffer);
        generator.set_backend(backend);
        for &position in &batch.positions {
            let seed = seed_at(seed, position);
            generator.start(Recipe { seed, symmetry: self.symmetry, level: self.level });
            solver::finish(&mut generator)?;
            let (puzzle, answer) = generator.puzzle().zip(generator.answer()).expect("it is made");
            let level = generator.level();
            if let Some(path) = &self.svg {
                buffer.save_picture(path, puzzle, puzzle)?;
            }
            let grade = || {
                let mut hints = Hints::<R, C>::new();
                hints.load(puzzle)?;
                hint::grade(&mut hints)
            };
            if self.html.is_some() {
                let (puzzle, solution) = (puzzle.to_vec(), answer.to_vec());
                batch.entries.push(Entry {
                    number: position + 1,
                    puzzle,
                    solution,
                    grade: grade()?,
                });
            }
            if buffer.style == Style::Json {
                let object =
                    json!({"puzzle": text(puzzle), "solution": text(answer), "seed": seed});
                buffer.line(if level.is_some() { hint::graded(object, grade()?) } else { object });
            } else {
                buffer.grid(puzzle);
            }
            if let Some(level) = level.filter(|_| level != self.level) {
                let (number, level) = (position + 1, level.name());
                buffer.warnings.add(format_args!("warning: puzzle {number} reached only {level}"));
            }
        }
        Ok(())
    }
}

/// The seed of one puzzle of a series. The first puzzle uses the series' seed, as the library would.
/// The others are scattered, so that the series of neighbouring seeds do not overlap.
fn seed_at(seed: u64, position: u64) -> u64 {
    // JavaScript reads a JSON number exactly only up to 53 bits.
    if position == 0 { seed } else { Random::new(Random::new(seed).bits() ^ position).bits() >> 11 }
}

fn level(text: &str) -> Result<Level> {
    let name = text.to_ascii_lowercase();
    let name = if matches!(&*name, "evil" | "diabolical") { "extreme" } else { &name };
    let level = Level::ALL.into_iter().find(|level| level.name() == name);
    level.with_context(|| format!("the levels are {}", Level::ALL.map(Level::name).join(", ")))
}

fn symmetry(text: &str) -> Result<Symmetry> {
    let name = text.to_ascii_lowercase().replace('_', "-");
    let name = match &*name {
        "rotational" | "rotate180" | "180" => "half-turn",
        "rotate90" | "90" => "quarter-turn",
        name => name,
    };
    let names = || Symmetry::ALL.map(Symmetry::name).join(", ");
    let symmetry = Symmetry::ALL.into_iter().find(|symmetry| symmetry.name() == name);
    symmetry.with_context(|| format!("the symmetries are {}", names()))
}

fn size(text: &str) -> Result<Shape> {
    let square = text.parse().ok().filter(|size: &args::Size| size.rows == size.cols);
    let side = square.map(|size| size.rows.into()).filter(|side| SIDES.contains(side));
    Ok(Shape::of_cells(side.context("the sizes are 4, 6, 9, 12 and 16")?.pow(2))?)
}
