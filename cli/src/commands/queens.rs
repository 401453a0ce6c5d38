//! `tryback queens`.

use crate::args::{self, Listing};
use crate::picture::{ACCENT, INK, Picture};
use crate::{board, exit::Ending, job::Job, trace::Name};
use anyhow::{Result, ensure};
use tryback::queens::{Completion, Count, Placement, Queens, Unique};
use tryback::{Cell, prelude::*};

/// The widest board that a terminal shows as a board.
const DRAWN: u32 = 64;
/// So many columns are printed without a look for Ctrl-C, so that only a very long line is ever cut.
const STRETCH: usize = 1 << 20;

/// Place N queens on an N by N board so that none attacks another
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tryback queens 8
  tryback queens 16 --count
  tryback queens 8 --all --unique
  tryback queens 20 --given 0,3 --given 7,7

Into a pipe, a solution is one line: the column of each row's queen.")]
pub struct Args {
    /// The size of the board
    #[arg(allow_negative_numbers = true)]
    n: u32,
    /// A queen that is on the board already; repeat it for more
    #[arg(long, value_name = "R,C", value_parser = args::cell)]
    given: Vec<Cell>,
    /// Take solutions that are rotations or reflections of one another as one
    #[arg(long, conflicts_with = "given")]
    unique: bool,
    #[command(flatten)]
    listing: Listing,
}

impl Args {
    pub fn run(self, job: &mut Job) -> Result<()> {
        let Listing { count, textbook, .. } = self.listing;
        let any_one = !count && self.listing.most() == 1 && !job.needs_engine(&self.listing);
        if any_one && self.given.is_empty() {
            let placement = Placement::new(self.n)?.ok_or(Ending::NoSolution(None))?;
            self.show(job, || placement.columns(0..))
        } else if !self.given.is_empty() || (self.n > 32 && !self.unique) {
            let refusal = "to list, count, vary or complete solutions, the size is at most 64";
            ensure!(self.n <= 64, refusal);
            let mut completion = Completion::new(self.n, &self.given)?;
            completion.set_textbook(textbook);
            self.search(job, completion)
        } else if count && !textbook {
            let backend = job.common.backend;
            job.count(self.listing.most(), |shard, tally| {
                let mut space = vec![0; Count::WORDS];
                let mut count = Count::new(self.n, &mut space)?;
                count.set_unique(self.unique);
                count.set_shard(shard);
                count.set_backend(backend);
                tally.add(count)
            })
        } else if self.unique {
            self.search(job, Unique::new(self.n)?)
        } else {
            self.search(job, Queens::<32>::with_size(self.n)?)
        }
    }

    fn search<S>(&self, job: &mut Job, board: S) -> Result<()>
    where
        S: Backtrack + Solve<Solution: AsRef<[u8]>> + Clone + Sync,
    {
        if self.listing.count {
            return job
                .count(self.listing.most(), |shard, tally| tally.add_part(board.clone(), shard));
        }
        let found = job.list(board, &self.listing, Name::of_cell, |job, board| {
            let columns = board.solution().expect("the search is at a solution");
            self.show(job, || columns.as_ref().iter().map(|&col| col.into()))
        })?;
        ensure!(found > 0, Ending::NoSolution(None));
        Ok(())
    }

    fn show<I: ExactSizeIterator<Item = u32>>(
        &self,
        job: &mut Job,
        columns: impl Fn() -> I,
    ) -> Result<()> {
        if let Some(path) = &self.listing.svg {
            self.picture(columns())?.save(path)?;
        }
        if job.terminal && !job.common.json && self.n <= DRAWN {
            let (columns, n) = (Vec::from_iter(columns()), self.n as usize);
            let square = |row: usize, col| if columns[row] as usize == col { 'Q' } else { '·' };
            job.out.text(board::draw((n, n), (n, n), 1, square));
            return Ok(());
        }
        let (open, separator, close) =
            if job.common.json { (r#"{"columns":["#, b',', "]}\n") } else { ("", b' ', "\n") };
        job.out.text(open);
        let mut columns = columns();
        loop {
            job.out.numbers(columns.by_ref().take(STRETCH), separator);
            if columns.len() == 0 {
                job.out.text(close);
                return Ok(());
            }
            job.check()?;
            job.out.text([separator]);
        }
    }

    fn picture(&self, columns: impl Iterator<Item = u32>) -> Result<Picture> {
        let mut picture = Picture::new(self.n, self.n)?;
        picture.chequer();
        for (row, col) in (0..).zip(columns) {
            let queen = Cell::new(row, col as u16);
            picture.symbol(queen, "♛", if self.given.contains(&queen) { INK } else { ACCENT });
        }
        Ok(picture)
    }
}
