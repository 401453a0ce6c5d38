//! `tryback maze`.

pub mod draw;
mod generate;

use crate::args::{self, Listing};
use crate::readers::maze::{self as reader, MazeFile};
use crate::{exit::Ending, input, job::Job, trace::Name};
use anyhow::{Result, bail, ensure};
use draw::Drawing;
use std::{cell::OnceCell, path::PathBuf};
use tryback::maze::{self, AllPaths, AnyPath, Grid, Query, RightDownCount, Shortest, Tiles};
use tryback::{Cell, ErrorKind, Shard, prelude::*};

const AFTER_HELP: &str = "\
The file's content decides its format: rows of 1 (open) and 0 (blocked), JSON, a drawing of # and .
with S and G, or a micromouse drawing, .maz, .num or Moving AI .map file.
--seed, --shard, --trace and --textbook apply to backtracking, so their path need not be the shortest.

Examples:
  tryback maze maze.csv
  tryback maze level.map --from 3,4 --to 90,17 --to 12,80 --json
  tryback maze maze.csv --right-down --count
  tryback maze generate 12x20 --seed 7 | tryback maze";

/// Find the shortest path through a maze, or make a maze
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// The maze [default: standard input]
    file: Option<PathBuf>,
    /// The start [default: S in the file, else the top left; bottom left in micromouse files]
    #[arg(long, value_name = "R,C", value_parser = args::cell)]
    from: Option<Cell>,
    /// A goal, which may be repeated [default: each G in the file, else the bottom right; the centre
    /// in micromouse files]
    #[arg(long, value_name = "R,C", value_parser = args::cell)]
    to: Vec<Cell>,
    /// Move only right and down
    #[arg(long)]
    right_down: bool,
    /// Give the first path that backtracking finds, which need not be the shortest
    #[arg(long, conflicts_with_all = ["all", "count", "limit"])]
    any: bool,
    /// Print a path as one line of cells
    #[arg(long, conflicts_with_all = ["matrix", "count"])]
    path: bool,
    /// Print a path as a matrix, with 1 on the path and 0 elsewhere
    #[arg(long, conflicts_with = "count")]
    matrix: bool,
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
        let mut maze = reader::parse(input::read(self.file.as_deref())?)?;
        maze.start = self.from.unwrap_or(maze.start);
        if !self.to.is_empty() {
            maze.goals.clone_from(&self.to);
        }
        let query = Query { start: maze.start, goals: &maze.goals, right_down: self.right_down };
        let grid = maze.grid();
        if self.listing.count {
            return self.count(job, grid, query);
        }
        let printer = Printer { args: &self, maze: &maze, grid, drawing: OnceCell::new() };
        let found = self.solve(job, &printer, query)?;
        ensure!(found > 0, Ending::NoSolution(blocked_end(grid, query)));
        Ok(())
    }

    fn solve(&self, job: &mut Job, printer: &Printer, query: Query) -> Result<u64> {
        let (grid, listing) = (printer.grid, &self.listing);
        let (rows, cols) = (grid.rows(), grid.cols());
        if listing.most() > 1 || job.common.shard != Shard::WHOLE {
            let mut space = vec![0; AllPaths::words(rows, cols)];
            let mut search = AllPaths::new(grid, query, &mut space)?;
            search.set_textbook(listing.textbook);
            job.list(search, listing, Name::of_cell, |job, search| {
                printer.print(job, search.path())
            })
        } else if self.any || job.needs_engine(listing) {
            let mut space = vec![0; AnyPath::words(rows, cols)];
            let mut search = AnyPath::new(grid, query, &mut space)?;
            search.set_textbook(listing.textbook);
            job.list(search, listing, Name::of_cell, |job, search| {
                printer.print(job, search.path())
            })
        } else {
            let mut map = vec![0; Tiles::words(rows, cols, grid.layout())];
            let mut space = vec![0; Shortest::words(rows, cols)];
            let mut search = Shortest::new(Tiles::new(grid, &mut map)?, query, &mut space)?;
            job.each_solution(&mut search, 1, |job, search| printer.print(job, search.path()))
        }
    }

    fn count(&self, job: &mut Job, grid: Grid, query: Query) -> Result<()> {
        let (rows, cols, limit) = (grid.rows(), grid.cols(), self.listing.most());
        if !query.right_down || self.listing.textbook {
            return job.count(limit, |shard, tally| {
                let mut space = vec![0; AllPaths::words(rows, cols)];
                let mut search = AllPaths::new(grid, query, &mut space)?;
                search.set_textbook(self.listing.textbook);
                tally.add_part(search, shard)
            });
        }
        let mut space = vec![0; RightDownCount::words(rows, cols)];
        let paths = match RightDownCount::new(grid, query, &mut space)?.count(limit) {
            Err(ErrorKind::OutOfRange) if limit < u64::MAX => limit,
            Err(ErrorKind::OutOfRange) => bail!("there are too many paths to count in 64 bits"),
            paths => paths?,
        };
        // One sweep finds this count, so the first shard has it all.
        writeln!(job.out, "{}", if job.common.shard.index() == 0 { paths } else { 0 });
        Ok(())
    }
}

/// The reason that there is no path, if it is plain to see.
fn blocked_end(grid: Grid, query: Query) -> Option<String> {
    match query.goals {
        _ if !grid.is_open(query.start) => Some(format!("the start {} is blocked", query.start)),
        goals if goals.iter().any(|&goal| grid.is_open(goal)) => None,
        [goal] => Some(format!("the goal {goal} is blocked")),
        _ => Some("every goal is blocked".into()),
    }
}

/// Prints paths in the form that the options ask for.
struct Printer<'a> {
    args: &'a Args,
    maze: &'a MazeFile,
    grid: Grid<'a>,
    drawing: OnceCell<Drawing>,
}

impl Printer<'_> {
    fn print(&self, job: &mut Job, path: Option<impl Iterator<Item = Cell>>) -> Result<()> {
        let path = Vec::from_iter(path.expect("the search is at a solution"));
        if let Some(file) = &self.args.listing.svg {
            draw::svg(self.maze, &path, file)?;
        }
        let (out, moves, cols) = (&mut job.out, path.len() - 1, self.grid.cols().into());
        if job.common.json {
            out.text(r#"{"path":["#);
            out.cells(path.iter().copied(), true);
            write!(out, r#"],"moves":{moves}"#);
            if self.args.matrix {
                out.text(r#","matrix":"#);
                out.matrix(&self.matrix(&path)?, cols, true);
            }
            out.text("}\n");
        } else if self.args.path {
            out.cells(path, false);
            out.text("\n");
        } else {
            if self.args.matrix {
                out.matrix(&self.matrix(&path)?, cols, false);
            } else {
                writeln!(out, "moves: {moves}");
                self.drawing.get_or_init(|| Drawing::new(self.maze)).print(&path, out);
            }
            out.text(if self.args.listing.most() > 1 { "\n" } else { "" });
        }
        Ok(())
    }

    fn matrix(&self, path: &[Cell]) -> Result<Vec<u8>> {
        let (grid, mut marks) = (self.grid, vec![0; self.grid.cells().len()]);
        maze::matrix(path.iter().copied(), grid.rows().into(), grid.cols().into(), &mut marks)?;
        Ok(marks)
    }
}
