//! The command line of tryback: files, threads, progress and pictures. The rules are in the core.
//!
//! This is a library only so that benchmarks and fuzzers can reach the file readers.

mod answer;
mod args;
mod board;
mod commands;
mod exit;
pub mod input;
mod job;
mod output;
mod parallel;
mod picture;
mod progress;
pub mod readers;
mod save;
mod stop;
mod trace;

pub use commands::flatzinc::reader as flatzinc;

use clap::{CommandFactory, Parser, Subcommand};
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  tryback knight 8x8 --start e4
  tryback queens 15 --count
  tryback sudoku solve puzzles.txt
  tryback maze maze.csv
  tryback ip 25525511135
  tryback flatzinc model.fzn

A cell is written ROW,COL, counting from 0 at the top left.
The exit status is 0 for an answer, 1 for no solution, 2 for bad input and 3 if stopped early.";

/// Solves puzzles by backtracking search
#[derive(Parser)]
#[command(name = "tryback", version, after_help = AFTER_HELP, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: args::Common,
}

#[derive(Subcommand)]
enum Command {
    Knight(commands::knight::Args),
    Queens(commands::queens::Args),
    Maze(commands::maze::Args),
    Mouse(commands::mouse::Args),
    Sudoku(commands::sudoku::Args),
    Ip(commands::ip::Args),
    Cover(commands::cover::Args),
    Flatzinc(commands::flatzinc::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(tryback completions bash)")]
    Completions {
        /// The shell that will run the script
        shell: clap_complete::Shell,
    },
}

/// Parses the program's arguments, and runs the command that they name.
pub fn main() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    exit::report(job::Job::run(common, |job| match command {
        Command::Knight(args) => args.run(job),
        Command::Queens(args) => args.run(job),
        Command::Maze(args) => args.run(job),
        Command::Mouse(args) => args.run(job),
        Command::Sudoku(args) => args.run(job),
        Command::Ip(args) => args.run(job),
        Command::Cover(args) => args.run(job),
        Command::Flatzinc(args) => args.run(job),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "tryback", &mut job.out);
            Ok(())
        }
    }))
}
