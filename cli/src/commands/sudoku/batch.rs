//! Answers one question about every puzzle of the input.

use super::buffer::{Diagnostics, OutputBuffer, Style};
use super::{source::Source, stream};
use crate::exit::{self, Ending};
use crate::progress::{self, Progress};
use crate::readers::{MAX_MESSAGES, sudoku::Puzzles};
use crate::{job::Job, output::Output};
use anyhow::Result;
use std::io::Write;
use std::sync::{Arc, Mutex};
use tryback::Shard;

/// A file of at most this many bytes has too few puzzles to need a progress bar.
const SMALL_FILE: u64 = 4096;

pub trait Task: Send + Sync + 'static {
    /// Memory that is kept from one batch to the next.
    type Scratch: Default + Send;
    /// The maximum number of puzzles in a batch: enough to outweigh the cost of passing it between
    /// threads.
    const BATCH: usize;

    /// Writes one answer for each puzzle. An error ends the command after those written so far.
    fn answer(
        &self,
        puzzles: &Puzzles,
        scratch: &mut Self::Scratch,
        buffer: &mut OutputBuffer,
    ) -> Result<()>;
}

#[derive(Default)]
struct Batch<Scratch> {
    puzzles: Puzzles,
    scratch: Scratch,
    buffer: OutputBuffer,
    /// How much of the input it stands for.
    bytes: u64,
    failure: Option<anyhow::Error>,
}

/// Prints the answers for the puzzles of `shard`. Shard `i` of `n` has every `n`th puzzle, from
/// `i`.
pub fn run<T: Task>(job: &mut Job, mut source: Source, shard: Shard, task: T) -> Result<()> {
    let report = Report::new(job, source.bytes.filter(|&bytes| bytes > SMALL_FILE));
    let (of_one, of_several) = (Style::of(job, true), Style::of(job, false));
    let fill = move |batch: &mut Batch<T::Scratch>| {
        let (first, position) = (source.count, source.position());
        // Batches start small, so that a short file still reaches every thread.
        let most = (first as usize / 16).clamp(T::BATCH / 16, T::BATCH);
        batch.puzzles.clear();
        let more = match of_one == of_several {
            true => source.read(&mut batch.puzzles, most),
            false => source.read_several(&mut batch.puzzles, most),
        };
        let single = source.typed || source.count == 1;
        batch.buffer.reset(if single { of_one } else { of_several });
        batch.bytes = source.position() - position;
        if shard != Shard::WHOLE {
            batch.puzzles.retain(|index| {
                (first + index as u64) % u64::from(shard.count()) == u64::from(shard.index())
            });
        }
        more.unwrap_or_else(|error| {
            batch.failure = Some(error);
            false
        })
    };
    let work = move |Batch { puzzles, scratch, buffer, failure, .. }: &mut Batch<_>| {
        *failure = task.answer(puzzles, scratch, buffer).err().or(failure.take());
    };
    report.stream(job, fill, work, |batch| (&mut batch.buffer, batch.bytes, batch.failure.take()))
}

/// Prints buffers, and keeps what is needed to sum them up.
pub struct Report {
    /// Whether the answers go to the terminal, so that their messages need not be repeated on
    /// standard error.
    terminal: bool,
    progress: Option<Progress>,
    errors: u64,
    warnings: u64,
    unsolved: u64,
}

impl Report {
    /// `total` is the work in any unit, if it is known.
    pub fn new(job: &Job, total: Option<u64>) -> Self {
        // Answers that scroll past show the progress by themselves.
        let progress = total.filter(|&total| total > 1 && !job.terminal).map(Progress::new);
        Self { terminal: job.terminal, progress, errors: 0, warnings: 0, unsolved: 0 }
    }

    /// Fills and works on batches on all threads, prints their buffers in order, and closes.
    /// `outcome` returns a batch's buffer, its share of the work, and any error that has cut it
    /// short.
    pub fn stream<T: Default + Send + 'static>(
        self,
        job: &Job,
        fill: impl FnMut(&mut T) -> bool + Send + 'static,
        work: impl Fn(&mut T) + Send + Sync + 'static,
        outcome: fn(&mut T) -> (&mut OutputBuffer, u64, Option<anyhow::Error>),
    ) -> Result<()> {
        let report = Arc::new(Mutex::new(self));
        let (shared, mut out) = (report.clone(), Output::stdout());
        let result = stream::in_order(job.threads(), fill, work, move |batch| {
            let (buffer, work, failure) = outcome(batch);
            shared.lock().expect("printing does not panic").print(&mut out, buffer, work)?;
            failure.map_or(Ok(()), Err)
        });
        report.lock().expect("printing does not panic").close(result)
    }

    pub fn print(&mut self, out: &mut Output, buffer: &mut OutputBuffer, work: u64) -> Result<()> {
        let mut write = || {
            out.text(&buffer.text);
            out.flush()
        };
        if self.terminal {
            progress::aside(write)?
        } else {
            write()?
        }
        let take = |messages: &mut Diagnostics, total: &mut u64| {
            let room = (MAX_MESSAGES as u64).saturating_sub(*total);
            messages.first.drain(..).take(room as usize).for_each(exit::say);
            *total += messages.count;
        };
        if self.terminal {
            buffer.errors.first.clear();
        }
        take(&mut buffer.errors, &mut self.errors);
        take(&mut buffer.warnings, &mut self.warnings);
        self.unsolved += buffer.unsolved;
        self.progress.iter().for_each(|progress| progress.advance(work));
        Ok(())
    }

    /// Prints the totals of errors and warnings, and returns the command's outcome.
    pub fn close(&mut self, result: Result<()>) -> Result<()> {
        self.progress = None;
        result?;
        for (count, what) in [(self.warnings, "warnings"), (self.errors, "bad puzzles")] {
            if count > MAX_MESSAGES as u64 {
                exit::say(format_args!("there are {count} {what} in all"));
            }
        }
        match (self.errors, self.unsolved) {
            (0, 0) => Ok(()),
            (0, _) if self.terminal => Err(Ending::Status(exit::NO_SOLUTION).into()),
            (0, 1) => Err(Ending::NoSolution(None).into()),
            (0, count) => Err(Ending::NoSolution(Some(format!("{count} puzzles"))).into()),
            _ => Err(Ending::Status(exit::BAD_INPUT).into()),
        }
    }
}
