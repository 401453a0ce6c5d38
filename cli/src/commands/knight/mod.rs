//! `tryback knight`.

mod printer;
mod squares;

use crate::args::{Listing, Size};
use crate::job::Job;
use anyhow::Result;
use printer::{Printer, Style};
use tryback::engine::Label;
use tryback::knight::{Finish, Puzzle};

const AFTER_HELP: &str = "\
Examples:
  tryback knight 8x8 --start e4 --closed --chess
  tryback knight 1000x1000 --start 12,34 > tour.txt
  tryback knight 6x6 --count
  tryback knight 8x8 --played 'b1 c3 d5' --end g7 --next
  tryback knight 5x5 --blocked 0,0 --closed --svg tour.svg

Write a square as ROW,COL, counting from 0 at the top left, or as a chess name such as e4, where
a1 is the bottom left.
Without a start, --all and --count include the tours from every square, and a tour and its reverse
are two tours. With --closed, each cycle is included once, whatever its direction.";

/// Find a knight's tour, which visits every square of a board once
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// The size of the board, up to 65535x65535
    #[arg(value_name = "ROWSxCOLS")]
    size: Size,
    /// The first square [default: any that has a tour]
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,
    /// End one knight's move away from the first square
    #[arg(long)]
    closed: bool,
    /// End on this square
    #[arg(long, value_name = "SQUARE", conflicts_with = "closed")]
    end: Option<String>,
    /// Leave these squares out; repeat the option, or separate the squares with spaces
    #[arg(long, value_name = "SQUARES")]
    blocked: Vec<String>,
    /// The squares visited so far, in order
    #[arg(long, value_name = "SQUARES")]
    played: Vec<String>,
    /// Print only the next move, choosing one from which the tour can be finished
    #[arg(long, conflicts_with_all = ["all", "count", "limit", "grid"])]
    next: bool,
    /// Print squares in chess notation
    #[arg(long, conflicts_with = "count")]
    chess: bool,
    /// Print the board, with the squares numbered in the order of the tour
    #[arg(long, conflicts_with_all = ["count", "chess", "json"])]
    grid: bool,
    #[command(flatten)]
    listing: Listing,
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        let (size, listing) = (self.size, &self.listing);
        let (blocked, mut played) = (size.squares(&self.blocked)?, size.squares(&self.played)?);
        if let Some(start) = self.start.as_deref().map(|text| size.square(text)).transpose()?
            && played.first() != Some(&start)
        {
            played.insert(0, start);
        }
        let finish = match &self.end {
            Some(text) => Finish::At(size.square(text)?),
            None if self.closed => Finish::Closed,
            None => Finish::Anywhere,
        };
        let puzzle = Puzzle {
            played: &played,
            blocked: &blocked,
            finish,
            ..Puzzle::new(size.rows.into(), size.cols.into())
        };
        let style = match (self.next, self.grid) {
            (true, _) => Style::Move(played.len()),
            (_, true) => Style::Grid,
            _ if job.terminal && !job.common.json && !self.chess && size.fits_a_screen() => {
                Style::Grid
            }
            _ => Style::Line,
        };
        let printer = Printer::new(&puzzle, style, self.chess, listing.svg.as_deref())?;
        let name = |label: Label| size.name(label.cell, self.chess);
        job.answer(&puzzle, listing, name, |job, tour| printer.show(job, tour))
    }
}
