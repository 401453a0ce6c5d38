//! `tryback sudoku solve`.

use super::batch::{self, Question, Report};
use super::sheet::{self, Sheet, Style};
use super::solver::{self, Method, Solver, Verdicts};
use super::source::Source;
use crate::readers::sudoku::Puzzles;
use crate::{args::Listing, job::Job, trace::Name};
use anyhow::{Result, ensure};
use tryback::engine::Label;
use tryback::{Guide, prelude::*};

pub fn run(job: &mut Job, source: Source, listing: &Listing) -> Result<()> {
    let method = Method { backend: job.common.backend, textbook: listing.textbook };
    if listing.most() > 1 || listing.trace || listing.svg.is_some() {
        return list(job, source, listing, method);
    }
    let question = First { method, seed: job.seed() };
    batch::run(job, source, job.common.shard, question)
}

/// Asks for one solution of each puzzle, and whether there is another.
struct First {
    method: Method,
    seed: u64,
}

impl Question for First {
    /// With whether most puzzles of the latest batch had several solutions.
    type Scratch = (Verdicts, Solver, bool);
    const BATCH: usize = 4096;

    fn answer(
        &self,
        puzzles: &Puzzles,
        (verdicts, solver, loose): &mut Self::Scratch,
        sheet: &mut Sheet,
    ) -> Result<()> {
        // Such puzzles are solved alone in any case, so a batch search would be wasted on them.
        let limit = (!self.method.textbook && !*loose).then_some(2);
        for (line, puzzle, verdict) in verdicts.of(puzzles, self.method.backend, limit, true)? {
            sheet.attempt(line, puzzle, |sheet, grid| {
                match verdict {
                    Some((0, _)) => sheet.no_solution(line),
                    Some((1, Some(solution))) => sheet.solution(line, solution, Some(true)),
                    // Which of several solutions a batch gives depends on the puzzle's neighbours.
                    _ => self.alone(line, grid, verdict.is_some(), solver, sheet)?,
                }
                Ok(())
            })?;
        }
        *loose = 4 * sheet.warnings.count > 3 * puzzles.len() as u64;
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
        solver: &mut Solver,
        sheet: &mut Sheet,
    ) -> Result<()> {
        let limit = if several { 1 } else { 2 };
        let (solution, count) = match solver.load(grid, self.method)? {
            board if self.seed == 0 => first_and_count(board, limit)?,
            board => first_and_count(board.guided(Guide::new().seed(self.seed)), limit)?,
        };
        let unique = !several && count < 2;
        match solution {
            None => sheet.no_solution(line),
            Some(solution) => sheet.solution(line, &solution, Some(unique)),
        }
        if !unique {
            warn_of_several(line, sheet);
        }
        Ok(())
    }
}

fn first_and_count<S: Solve>(mut search: S, limit: u64) -> Result<(Option<S::Solution>, u64)> {
    solver::finish(&mut search)?;
    Ok((search.solution(), solver::count(&mut search, limit)?))
}

fn warn_of_several(line: u64, sheet: &mut Sheet) {
    sheet.warnings.add(format_args!("warning: line {line}: the puzzle has more than one solution"));
}

/// Prints each puzzle's solutions, or its search, as they come. A blank line parts the puzzles.
fn list(job: &mut Job, mut source: Source, listing: &Listing, method: Method) -> Result<()> {
    let (mut puzzles, mut solver, mut sheet) =
        (Puzzles::default(), Solver::default(), Sheet::default());
    let (mut report, mut first) = (Report::new(job, None), true);
    let mut list_all = || loop {
        puzzles.clear();
        let read =
            if job.terminal || listing.svg.is_some() { Source::read_several } else { Source::read };
        let more = read(&mut source, &mut puzzles, 16);
        ensure!(listing.svg.is_none() || source.count <= 1, "--svg draws one puzzle, not several");
        let style = Style::of(job, source.typed || source.count == 1);
        for (line, puzzle) in puzzles.iter() {
            if !std::mem::take(&mut first) && style != Style::Json {
                job.out.text("\n");
            }
            sheet.reset(style);
            sheet.attempt(line, puzzle, |sheet, grid| {
                list_one(job, (line, grid), listing, (&mut solver, method), sheet)
            })?;
            report.print(&mut job.out, &mut sheet, 0)?;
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
    (solver, method): (&mut Solver, Method),
    sheet: &mut Sheet,
) -> Result<()> {
    let board = solver.load(grid, method)?;
    let name = |label: Label| Name::Digit(label.value as u8, label.cell);
    let found = job.list(board, listing, name, |job, board| {
        let solution = board.solution().expect("the search is at a solution");
        if let Some(path) = &listing.svg {
            sheet::save_picture(path, grid, &solution)?;
        }
        sheet.solution(line, &solution, None);
        job.out.text(&sheet.text);
        sheet.text.clear();
        Ok(())
    })?;
    if found == 0 {
        sheet.no_solution(line);
    } else if listing.most() == 1 {
        let mut board = solver.load(grid, Method { textbook: false, ..method })?;
        if solver::count(&mut board, 2)? > 1 {
            warn_of_several(line, sheet);
        }
    }
    Ok(())
}
