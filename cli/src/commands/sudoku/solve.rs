//! `tryback sudoku solve`.

use super::batch::{self, Report, Task};
use super::buffer::{OutputBuffer, Style};
use super::solver::{self, BatchResults, Workspace};
use super::source::Source;
use crate::readers::sudoku::Puzzles;
use crate::{args::Listing, job::Job, trace::Name};
use anyhow::{Result, ensure};
use tryback::solver::{Options, Wanted};
use tryback::sudoku::{Shape, Symbols};
use tryback::{Shard, engine::Label};

pub fn run(job: &mut Job, source: Source, listing: &Listing) -> Result<()> {
    if listing.most() > 1 || listing.trace || listing.svg.is_some() {
        return list(job, source, listing);
    }
    // Here, sharding divides the list of puzzles, so each puzzle is searched whole.
    let options = Options { shard: Shard::WHOLE, ..job.options(listing) };
    batch::run(job, source, job.common.shard, First(options))
}

/// Asks for one solution of each puzzle, and whether there is another.
struct First(Options);

impl Task for First {
    /// The flag says whether most puzzles of the latest batch had several solutions.
    type Scratch = (BatchResults, Workspace, bool);
    const BATCH: usize = 4096;

    fn answer(
        &self,
        puzzles: &Puzzles,
        (results, workspace, mostly_several): &mut Self::Scratch,
        buffer: &mut OutputBuffer,
    ) -> Result<()> {
        // Such puzzles are solved alone in any case, so a batch search would be wasted on them.
        let limit = (!*mostly_several).then_some(2);
        // Only a unique solution is taken from the batch, and no seed can change that.
        let unseeded = Options { seed: 0, ..self.0 };
        for (puzzle, result) in results.of(puzzles, &unseeded, limit, true)? {
            buffer.attempt(puzzle, |buffer, line, grid| {
                match result {
                    Some((0, _)) => buffer.no_solution(line),
                    Some((1, Some(solution))) => buffer.solution(line, solution, Some(true)),
                    // Which of several solutions a batch returns depends on the puzzle's
                    // neighbours.
                    _ => self.alone(line, grid, result.is_some(), workspace, buffer)?,
                }
                Ok(())
            })?;
        }
        *mostly_several = 4 * buffer.warnings.count > 3 * puzzles.len() as u64;
        Ok(())
    }
}

impl First {
    /// Solves a puzzle by itself. It may be known to have `several` solutions.
    fn alone(
        &self,
        line: u64,
        grid: &[u8],
        several: bool,
        workspace: &mut Workspace,
        buffer: &mut OutputBuffer,
    ) -> Result<()> {
        let mut search = workspace.start(grid, Wanted::All, &self.0)?;
        let mut solution = [0; Shape::MAX_CELLS];
        solver::finish(&mut search)?;
        let Some(length) = search.read_solution(0, &mut solution) else {
            buffer.no_solution(line);
            return Ok(());
        };
        let unique = !several && solver::count(&mut search, 2)? < 2;
        buffer.solution(line, &solution[..length], Some(unique));
        if !unique {
            warn_of_several(line, buffer);
        }
        Ok(())
    }
}

fn warn_of_several(line: u64, buffer: &mut OutputBuffer) {
    buffer
        .warnings
        .add(format_args!("warning: line {line}: the puzzle has more than one solution"));
}

/// Prints each puzzle's solutions, or its search, as they come. A blank line separates the puzzles.
fn list(job: &mut Job, mut source: Source, listing: &Listing) -> Result<()> {
    let (mut puzzles, mut workspace, mut buffer) =
        (Puzzles::default(), Workspace::default(), OutputBuffer::default());
    let (mut report, mut first) = (Report::new(job, None), true);
    let mut list_all = || loop {
        puzzles.clear();
        let read =
            if job.terminal || listing.svg.is_some() { Source::read_several } else { Source::read };
        let more = read(&mut source, &mut puzzles, 16);
        ensure!(listing.svg.is_none() || source.count <= 1, "--svg draws one puzzle, not several");
        let style = Style::of(job, source.typed || source.count == 1);
        for puzzle in puzzles.iter() {
            if !std::mem::take(&mut first) && style != Style::Json {
                job.out.text("\n");
            }
            buffer.reset(style);
            buffer.attempt(puzzle, |buffer, line, grid| {
                list_one(job, (line, grid), listing, &mut workspace, buffer)
            })?;
            report.print(&mut job.out, &mut buffer, 0)?;
        }
        if !more? {
            return Ok(());
        }
    };
    let result = list_all();
    report.close(result)
}

fn list_one(
    job: &mut Job,
    (line, grid): (u64, &[u8]),
    listing: &Listing,
    workspace: &mut Workspace,
    buffer: &mut OutputBuffer,
) -> Result<()> {
    let (options, symbols) = (job.options(listing), buffer.symbols);
    let name = |Label { cell, value }| match symbols {
        Symbols::Standard => Name::Digit(value as u8, cell),
        _ => Name::Words(format!("{} at {cell}", symbols.symbol(value as u8)).into()),
    };
    let mut search = workspace.start(grid, Wanted::All, &options)?;
    let name = listing.trace.then_some(name);
    let found = job.print_solutions(&mut search, listing.most(), name, |job, solution| {
        let solution = solution.items();
        if let Some(path) = &listing.svg {
            buffer.save_picture(path, grid, solution)?;
        }
        buffer.solution(line, solution, None);
        job.out.text(&buffer.text);
        buffer.text.clear();
        Ok(())
    })?;
    if found == 0 {
        buffer.no_solution(line);
    } else if listing.most() == 1 {
        let plain = Options { backend: options.backend, ..Options::default() };
        if solver::count(&mut workspace.start(grid, Wanted::Count, &plain)?, 2)? > 1 {
            warn_of_several(line, buffer);
        }
    }
    Ok(())
}
