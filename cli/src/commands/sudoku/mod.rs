//! `tryback sudoku`.

mod batch;
mod book;
mod buffer;
mod count;
mod generate;
mod hint;
mod solve;
mod solver;
mod source;
mod stream;

use crate::{args::Listing, job::Job};
use anyhow::Result;
use source::Input;

/// Solve, count, grade and generate Sudoku puzzles, from 4x4 to 16x16
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tryback sudoku solve puzzles.txt
  tryback sudoku count --limit 2 puzzles.csv
  tryback sudoku generate -n 10 --level hard | tryback sudoku grade

A puzzle is written on one line or as a grid, in plain text, CSV, JSON or XML. Write a blank as .
or 0 or _, or leave its field empty. The output has one line for each puzzle: the answer,
`no solution` or `error: CAUSE`. On a terminal, a single solution is drawn as a grid.")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print a solution of each puzzle, and warn if it has another
    #[command(after_help = "\
Examples:
  tryback sudoku solve puzzles.txt
  tryback sudoku solve 1..4..1..3..4..3 --textbook --trace
  tryback sudoku solve grid.csv --svg grid.svg

--shard I/N solves every Nth puzzle. With --all, --limit, --trace or --svg, it divides the search
of each puzzle instead.")]
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        listing: Listing,
    },
    /// Print the number of solutions of each puzzle
    #[command(after_help = "\
Examples:
  tryback sudoku count --limit 2 puzzles.txt
  tryback sudoku count ................

--shard divides the search of each puzzle. Add up the shards' counts line by line.")]
    Count {
        #[command(flatten)]
        input: Input,
        /// Stop counting at N; 2 is enough to tell whether the solution is unique
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
        limit: Option<u64>,
        /// Use plain backtracking, with none of the solver's heuristics or pruning
        #[arg(long)]
        textbook: bool,
    },
    /// Print how hard each puzzle is for a person: a score from 1.0 to 10.0, and a level
    #[command(
        after_help = "Example:\n  tryback sudoku grade puzzles.txt\n\n--shard I/N grades every Nth puzzle."
    )]
    Grade {
        #[command(flatten)]
        input: Input,
    },
    /// Print the easiest next step in each puzzle
    #[command(after_help = "\
Examples:
  tryback sudoku hint puzzle.txt
  tryback sudoku hint puzzle.txt --entries so-far.txt
  tryback sudoku hint puzzle.txt --entries so-far.txt --next-digit
  tryback sudoku hint 1..4..1..3..4..3 --all --explain

A sentence counts rows, columns and boxes from 1, so r2c7 is row 2, column 7. The short form that is
printed into a pipe counts from 0, and so does JSON: there, the same cell is (1,6).")]
    Hint {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        options: hint::Options,
    },
    Generate(generate::Args),
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        match self.command {
            Command::Solve { input, listing } if listing.count => {
                count::run(job, input.open()?, listing.most(), listing.textbook)
            }
            Command::Solve { input, listing } => solve::run(job, input.open()?, &listing),
            Command::Count { input, limit, textbook } => {
                count::run(job, input.open()?, limit.unwrap_or(u64::MAX), textbook)
            }
            Command::Grade { input } => hint::run_grade(job, &input),
            Command::Hint { input, options } => options.run(job, &input),
            Command::Generate(args) => args.run(job),
        }
    }
}
