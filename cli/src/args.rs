//! The options that several commands share.

use anyhow::{Context, Error, Result, bail};
use std::{path::PathBuf, str::FromStr, time::Duration};
use tryback::{Backend, Cell, Shard, solver::Wanted};

/// The options of every command.
#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// Print each result as a JSON object on its own line
    #[arg(long, global = true)]
    pub json: bool,
    /// Shuffle the search order, or choose what is generated; 0 keeps the default order
    #[arg(long, global = true, value_name = "S")]
    pub seed: Option<u64>,
    /// Split the work into N parts, and do only part I, counting from 0
    #[arg(long, global = true, value_name = "I/N", value_parser = shard)]
    #[arg(default_value = "0/1", hide_default_value = true)]
    pub shard: Shard,
    /// Use at most N threads for counts and batches [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// The vector instructions to use: auto, portable, avx2, avx512 or neon
    #[arg(long, global = true, value_name = "NAME", default_value = "auto", value_parser = backend)]
    pub backend: Backend,
    /// Stop after this many seconds, with exit status 3
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

/// Which solutions to print, and how to show the search.
#[derive(clap::Args, Clone)]
pub struct Listing {
    /// Print every solution
    #[arg(long, conflicts_with = "svg")]
    pub all: bool,
    /// Print only the number of solutions
    #[arg(long, conflicts_with_all = ["all", "trace", "svg"])]
    pub count: bool,
    /// Print or count at most N solutions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub limit: Option<u64>,
    /// Print each step of the search: try, dead end, undo or solution
    #[arg(long)]
    pub trace: bool,
    /// Use plain backtracking, with none of the solver's heuristics or pruning
    #[arg(long)]
    pub textbook: bool,
    /// Also draw the solution in an SVG file
    #[arg(long, value_name = "FILE", conflicts_with = "limit")]
    pub svg: Option<PathBuf>,
}

impl Listing {
    pub fn wanted(&self) -> Wanted {
        match self.most() {
            _ if self.count => Wanted::Count,
            1 => Wanted::One,
            _ => Wanted::All,
        }
    }

    /// The most solutions to print or count.
    pub fn most(&self) -> u64 {
        self.limit.unwrap_or(if self.all || self.count { u64::MAX } else { 1 })
    }
}

/// `ROWSxCOLS`, or one number for a square.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: u16,
    pub cols: u16,
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
        let size = side(rows).zip(side(cols)).map(|(rows, cols)| Self { rows, cols });
        size.context("write a size as ROWSxCOLS, each from 1 to 65535")
    }
}

/// Reads `ROW,COL`.
pub fn cell(text: &str) -> Result<Cell> {
    let bare = text.trim().trim_start_matches('(').trim_end_matches(')');
    let number = |part: &str| part.trim().parse().ok();
    let pair = bare.split_once(',').and_then(|(row, col)| number(row).zip(number(col)));
    pair.map(Cell::from).context("write a cell as ROW,COL, each from 0 to 65535")
}

fn shard(text: &str) -> Result<Shard> {
    let pair = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
    let (index, count) = pair.context("write a shard as I/N, such as 0/4")?;
    Ok(Shard::new(index, count)?)
}

fn backend(text: &str) -> Result<Backend> {
    match text.to_ascii_lowercase().as_str() {
        "auto" => Ok(Backend::best()),
        name => Backend::named(name).or_else(|_| {
            let names: Vec<_> = Backend::available().map(Backend::name).collect();
            bail!("this machine has auto, {}", names.join(", "))
        }),
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.context("write a number of seconds, such as 2.5")
}
