//! `tryback queens`.

use crate::args::{self, Listing};
use crate::picture::{ACCENT, INK, Picture};
use crate::{answer::Solution, board, job::Job, trace::Name};
use anyhow::Result;
use tryback::{Cell, queens::Puzzle};

/// The widest board that a terminal shows as a board.
const DRAWN: u32 = 64;

/// Place N queens on an N by N board so that none attacks another
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tryback queens 8
  tryback queens 16 --count
  tryback queens 8 --all --unique
  tryback queens 20 --given 0,3 --given 7,7

When the output is not a terminal, each solution is one line that lists the column of the queen in
each row.")]
pub struct Args {
    /// The number of queens, which is also the side of the board
    #[arg(allow_negative_numbers = true)]
    n: u32,
    /// Fix a queen on this cell; repeat the option for more queens
    #[arg(long, value_name = "R,C", value_parser = args::cell)]
    given: Vec<Cell>,
    /// Treat solutions that are rotations or reflections of each other as the same
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    listing: Listing,
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        let puzzle = Puzzle { n: self.n, givens: &self.given, unique: self.unique };
        job.answer(&puzzle, &self.listing, Name::of_cell, |job, solution| self.show(job, solution))
    }

    fn show(&self, job: &mut Job, solution: &mut Solution<u32>) -> Result<()> {
        if let Some(path) = &self.listing.svg {
            self.picture(solution)?.save(path)?;
        }
        if job.terminal && !job.common.json && self.n <= DRAWN {
            let (columns, n) = (solution.items(), self.n as usize);
            let square = |row: usize, col| if columns[row] as usize == col { 'Q' } else { '·' };
            job.out.text(board::draw((n, n), (n, n), 1, square));
            return Ok(());
        }
        let (open, separator, close) =
            if job.common.json { (r#"{"columns":["#, b',', "]}\n") } else { ("", b' ', "\n") };
        job.out.text(open);
        solution.each_chunk(|first, columns| {
            if first > 0 {
                job.check()?;
                job.out.text([separator]);
            }
            job.out.numbers(columns.iter().copied(), separator);
            Ok(())
        })?;
        job.out.text(close);
        Ok(())
    }

    fn picture(&self, solution: &mut Solution<u32>) -> Result<Picture> {
        let mut picture = Picture::new(self.n, self.n)?;
        picture.chequer();
        for (row, &col) in (0..).zip(solution.items()) {
            let queen = Cell::new(row, col as u16);
            picture.symbol(queen, "♛", if self.given.contains(&queen) { INK } else { ACCENT });
        }
        Ok(picture)
    }
}
