//! `tryback maze`.

pub mod draw;
mod generate;
mod print;
mod scenarios;

use crate::args::{self, Listing};
use crate::exit::{self, Ending};
use crate::readers::maze::{self as reader, MazeFile};
use crate::{answer::Solution, job::Job, trace::Name};
use anyhow::{Error, Result, anyhow, bail};
use print::{Form, Printer};
use std::path::PathBuf;
use tryback::maze::{Moves, Puzzle, Query};
use tryback::{Cell, ErrorKind};

const OPEN_HINT: &str = "1 may mean a wall here; if so, pass --open 0";

const AFTER_HELP: &str = "\
The format is detected from the file's content. It may be rows of 1 (open) and 0 (blocked), JSON, a
drawing of # and . with S for the start and G for a goal, a micromouse drawing, or a .maz, .num or
Moving AI .map file.
--seed, --shard, --trace and --textbook apply only to backtracking. Use them with --any, --all or
--count.

Examples:
  tryback maze maze.csv
  tryback maze level.map --from 3,4 --to 90,17 --to 12,80 --json
  tryback maze level.map --scenarios level.map.scen
  tryback maze maze.csv --right-down --count
  tryback maze generate 12x20 --seed 7 | tryback maze";

/// Find the shortest path through a maze, or generate a maze
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// The file that holds the maze [default: standard input]
    file: Option<PathBuf>,
    /// The start [default: the one in the file, else the top left, or the bottom left in micromouse
    /// files]
    #[arg(long, value_name = "R,C", value_parser = args::cell)]
    from: Option<Cell>,
    /// A goal; repeat the option for more [default: those in the file, else the bottom right, or
    /// the centre in micromouse files]
    #[arg(long, value_name = "R,C", value_parser = args::cell)]
    to: Vec<Cell>,
    /// The number of directions; 8 adds diagonal moves that cut no corner [default: 8 in an octile
    /// map, else 4]
    #[arg(long, value_name = "4|8", value_parser = moves)]
    moves: Option<Moves>,
    /// The value of an open cell in a table of 0 and 1 [default: 1]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(..=1))]
    open: Option<u8>,
    /// Print the shortest length for each query of a Moving AI .scen file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "any", "Form", "Listing"])]
    scenarios: Option<PathBuf>,
    /// Move only right and down
    #[arg(long)]
    right_down: bool,
    /// Print the first path that backtracking finds, which need not be the shortest
    #[arg(long, conflicts_with_all = ["all", "count", "limit"])]
    any: bool,
    #[command(flatten)]
    form: Form,
    #[command(flatten)]
    listing: Listing,
}

#[derive(clap::Subcommand)]
enum Command {
    Generate(generate::Args),
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        if let Some(Command::Generate(args)) = self.command {
            return args.run(job);
        }
        let mut maze = reader::load(self.file.as_deref(), self.open.unwrap_or(1))?;
        maze.start = self.from.unwrap_or(maze.start);
        if !self.to.is_empty() {
            maze.goals.clone_from(&self.to);
        }
        let puzzle = self.puzzle(&maze);
        let assumes_open = maze.is_numeric && self.open.is_none();
        let is_start_blocked = !puzzle.grid.is_open(maze.start);
        if assumes_open && !is_start_blocked && puzzle.grid.has_open_border() {
            exit::say(format_args!("note: the table is enclosed in 1s, so {OPEN_HINT}"));
        }
        if let Some(file) = &self.scenarios {
            return scenarios::run(job, &puzzle, file);
        }
        let printer = Printer::new(&self.form, &self.listing, &maze, &puzzle);
        let show = |job: &mut Job, path: &mut Solution<Cell>| printer.print(job, path.items());
        let result = job.answer(&puzzle, &self.listing, Name::of_cell, show);
        if is_start_blocked {
            return self.suggest_other_start(result, &maze, assumes_open);
        }
        result.map_err(name_overflow)
    }

    fn puzzle<'a>(&self, maze: &'a MazeFile) -> Puzzle<'a> {
        let query = Query { start: maze.start, goals: &maze.goals, right_down: self.right_down };
        let usual = if maze.is_octile && !self.right_down { Moves::Eight } else { Moves::Four };
        // `--all --limit 1` is the first of all paths.
        let any = self.any || self.listing.all;
        Puzzle { grid: maze.grid(), query, moves: self.moves.unwrap_or(usual), any }
    }

    /// When the start is blocked, suggests the options that the user may have left out.
    fn suggest_other_start(
        &self,
        mut result: Result<()>,
        maze: &MazeFile,
        assumes_open: bool,
    ) -> Result<()> {
        let from_hint = self.from.is_none().then_some("choose another with --from R,C");
        let hints = from_hint.into_iter().chain(assumes_open.then_some(OPEN_HINT));
        let hints = String::from_iter(hints.flat_map(|hint| ["; ", hint]));
        match result.as_mut().map_err(Error::downcast_mut) {
            Err(Some(Ending::NoSolution(Some(reason)))) => reason.push_str(&hints),
            Ok(()) => exit::say(format_args!("note: the start {} is blocked{hints}", maze.start)),
            Err(_) => {}
        }
        result
    }
}

/// Only a count of right-down paths can go out of range once it has begun.
fn name_overflow(error: Error) -> Error {
    match error.downcast_ref() {
        Some(ErrorKind::OutOfRange) => anyhow!("there are too many paths to count in 64 bits"),
        _ => error,
    }
}

fn moves(text: &str) -> Result<Moves> {
    match text {
        "4" => Ok(Moves::Four),
        "8" => Ok(Moves::Eight),
        _ => bail!("write 4 or 8"),
    }
}
