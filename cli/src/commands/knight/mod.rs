//! `tryback knight`.

mod printer;
mod squares;

use crate::args::{Listing, Size};
use crate::{exit::Ending, job::Job, progress::Progress, stop};
use anyhow::{Result, bail};
use printer::{Printer, Style};
use std::ops::ControlFlow;
use tryback::knight::{Count, Finish, Obstacle, Puzzle, Tour, Tours};
use tryback::{Cell, Shard, engine::Label};

/// A tour of more squares takes long enough to print for a progress bar.
const LONG_TOUR: u64 = 1 << 26;

const AFTER_HELP: &str = "\
Examples:
  tryback knight 8x8 --start e4 --closed --chess
  tryback knight 1000x1000 --start 12,34 > tour.txt
  tryback knight 6x6 --count
  tryback knight 8x8 --played 'b1 c3 d5' --end g7 --next
  tryback knight 5x5 --blocked 0,0 --closed --svg tour.svg

A square is ROW,COL from 0 at the top left, or a name such as e4, with a1 at the bottom left.
Without a start, --all and --count take the directed tours from every square. With --closed, they
take each cycle once, whichever way round it goes.";

/// Visit every square of a board once, by knight's moves
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// The board, with sides up to 65535
    #[arg(value_name = "ROWSxCOLS")]
    size: Size,
    /// The first square [default: the first that has a tour]
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,
    /// End one move from the first square
    #[arg(long)]
    closed: bool,
    /// End on this square
    #[arg(long, value_name = "SQUARE", conflicts_with = "closed")]
    end: Option<String>,
    /// Leave these squares out; repeat the option, or separate them by spaces
    #[arg(long, value_name = "SQUARES")]
    blocked: Vec<String>,
    /// The squares visited so far, in order
    #[arg(long, value_name = "SQUARES")]
    played: Vec<String>,
    /// Print only a next move from which the tour can be finished
    #[arg(long, conflicts_with_all = ["all", "count", "limit", "grid"])]
    next: bool,
    /// Print squares in chess notation
    #[arg(long, conflicts_with = "count")]
    chess: bool,
    /// Print the board, with each square's place in the tour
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
        if listing.count {
            return self.count(job, &puzzle);
        }
        let style = match (self.next, self.grid) {
            (true, _) => Style::Move(played.len()),
            (_, true) => Style::Grid,
            _ if job.terminal && !job.common.json && !self.chess && size.fits_a_screen() => {
                Style::Grid
            }
            _ => Style::Line,
        };
        let mut printer = Printer::new(&puzzle, style, self.chess, listing.svg.as_deref())?;
        let plain = blocked.is_empty() && played.len() <= 1 && self.end.is_none();
        let searched = listing.most() > 1 || listing.trace || listing.textbook;
        if plain && !searched && job.common.shard == Shard::WHOLE {
            construct(job, &puzzle, &mut printer)
        } else {
            self.search(job, &puzzle, &mut printer)
        }
    }

    fn count(&self, job: &mut Job, puzzle: &Puzzle) -> Result<()> {
        let small = u64::from(puzzle.rows) * u64::from(puzzle.cols) <= Count::MAX_SQUARES.into();
        let limit = self.listing.most();
        job.count(limit, |shard, tally| {
            if small && !self.listing.textbook {
                let mut count = Count::new(puzzle)?;
                count.set_shard(shard);
                return tally.add(count);
            }
            let add = |tours: Tours| {
                tally.add_part(tours, shard)?;
                Ok(if tally.is_open() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
            };
            self.each_start(puzzle, add).map(drop)
        })
    }

    fn search(&self, job: &mut Job, puzzle: &Puzzle, printer: &mut Printer) -> Result<()> {
        let (most, mut found) = (self.listing.most(), 0);
        let obstacle = self.each_start(puzzle, |tours| {
            let listing = Listing { limit: Some(most - found), ..self.listing.clone() };
            let name = |label: Label| self.size.name(label.cell, self.chess);
            found += job.list(tours, &listing, name, |job, tours| {
                printer.add(job, tours.path().expect("the search is at a solution"));
                printer.finish(job)
            })?;
            Ok(if found == most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        if found == 0 { bail!(no_tour(obstacle)) } else { Ok(()) }
    }

    /// Gives `visit` the search from each start that the puzzle allows. If none is worth a search,
    /// tells why.
    fn each_start(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Tours) -> Result<ControlFlow<()>>,
    ) -> Result<Option<Obstacle>> {
        let mut space = vec![0; Tours::puzzle_words(puzzle.rows, puzzle.cols)];
        let mut marks = vec![0; Tours::words(puzzle.rows, puzzle.cols)];
        let (mut obstacle, mut searched) = (None, false);
        for (start, against) in puzzle.starts(&mut marks)? {
            stop::check()?;
            obstacle = obstacle.or(against);
            if against.is_some() && !self.listing.textbook {
                continue;
            }
            let played = if puzzle.played.is_empty() { &[start] } else { puzzle.played };
            let mut tours = Tours::from_puzzle(&Puzzle { played, ..*puzzle }, &mut space)?;
            obstacle = obstacle.or(tours.obstacle());
            searched |= tours.obstacle().is_none();
            tours.set_textbook(self.listing.textbook);
            if !self.listing.textbook && tours.obstacle() == Some(Obstacle::Stranded) {
                return Ok(tours.obstacle());
            }
            if visit(tours)?.is_break() {
                break;
            }
        }
        Ok(obstacle.filter(|_| !searched))
    }
}

/// Prints the tour that the tiles make.
fn construct(job: &mut Job, puzzle: &Puzzle, printer: &mut Printer) -> Result<()> {
    let start = puzzle.played.first().copied().unwrap_or(Cell::new(0, 0));
    let (closed, seed) = (puzzle.finish == Finish::Closed, job.seed());
    let mut tour = Tour::new(puzzle.rows, puzzle.cols, start, closed, seed)?;
    if tour.obstacle().is_some() {
        bail!(no_tour(tour.obstacle()));
    }
    let squares = u64::from(puzzle.rows) * u64::from(puzzle.cols);
    let progress = (squares > LONG_TOUR && !job.terminal).then(|| Progress::new(squares));
    job.each_solution(&mut tour, printer.chunks_wanted(), |job, tour| {
        progress.iter().for_each(|progress| progress.advance(tour.chunk().len() as u64));
        printer.add(job, tour.chunk().iter().copied());
        Ok(())
    })?;
    printer.finish(job)
}

fn no_tour(obstacle: Option<Obstacle>) -> Ending {
    Ending::NoSolution(obstacle.map(|obstacle| obstacle.to_string()))
}
