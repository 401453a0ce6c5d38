//! Runs a command's search in the core, and prints the answer: a count, solutions or a trace.

use crate::args::Listing;
use crate::stop::Pace;
use crate::trace::{self, Name};
use crate::{exit::Ending, job::Job};
use anyhow::{Result, ensure};
use tryback::engine::{Label, Recorder, TraceEvent};
use tryback::solver::{self, Method, Options, Question, Solver, Wanted};
use tryback::{Outcome, Search};

/// The number of a solution's items that are printed between checks for Ctrl-C. It is large, so
/// that only a very long line is ever cut short.
const CHUNK: usize = 1 << 16;
/// The number of trace events that are recorded before they are printed.
const EVENTS: usize = 1024;

impl Job {
    /// The options of the command line, as the core takes them.
    pub fn options(&self, listing: &Listing) -> Options {
        Options {
            seed: self.seed(),
            shard: self.common.shard,
            backend: self.common.backend,
            textbook: listing.textbook,
            trace: listing.trace,
            ..Options::default()
        }
    }

    /// Prints the count, or calls `show` at each solution that `listing` asks for. With `--trace`
    /// it also prints the steps of the search, using `name` to describe each move.
    pub fn answer<'n, Q: Question + Sync>(
        &mut self,
        question: &Q,
        listing: &Listing,
        name: impl Fn(Label) -> Name<'n>,
        show: impl FnMut(&mut Self, &mut Solution<Q::Item>) -> Result<()>,
    ) -> Result<()> {
        let (wanted, options) = (listing.wanted(), self.options(listing));
        if wanted == Wanted::Count {
            return self.print_count(question, &options, listing.most());
        }
        let mut space = vec![0; solver::words(question, wanted, &options)?];
        let mut solver = Solver::new(question, wanted, &options, &mut space)?;
        let most = if wanted == Wanted::One { u64::MAX } else { listing.most() };
        let name = listing.trace.then_some(name);
        let found = self.print_solutions(&mut solver, most, name, show)?;
        ensure!(found > 0, Ending::NoSolution(solver.reason().map(|reason| reason.to_string())));
        Ok(())
    }

    /// Prints the number of solutions, up to `limit`, using every thread.
    pub fn print_count(
        &mut self,
        question: &(impl Question + Sync),
        options: &Options,
        limit: u64,
    ) -> Result<()> {
        self.count(limit, |shard, tally| {
            let options = Options { shard, ..*options };
            let mut space = vec![0; solver::words(question, Wanted::Count, &options)?];
            tally.add(Solver::new(question, Wanted::Count, &options, &mut space)?)
        })
    }

    /// Calls `show` at each of a solver's first `most` solutions, and returns their number. If
    /// `name` is given, it also prints the trace.
    pub fn print_solutions<'n, M: Method>(
        &mut self,
        solver: &mut Solver<M>,
        most: u64,
        name: Option<impl Fn(Label) -> Name<'n>>,
        mut show: impl FnMut(&mut Self, &mut Solution<M::Item>) -> Result<()>,
    ) -> Result<u64> {
        let mut events = vec![TraceEvent::default(); if name.is_some() { EVENTS } else { 0 }];
        let (mut pace, mut found, mut buffer) = (Pace::new(), 0, Vec::new());
        while found < most
            && self.run_in_slices(&mut pace, |job, budget| match &name {
                Some(name) => job.print_trace(solver, budget, &mut events, name),
                None => Ok(solver.run(budget)?),
            })?
        {
            found += 1;
            show(self, &mut Solution { solver, buffer: &mut buffer })?;
        }
        Ok(found)
    }

    /// Runs one slice, and prints its events.
    fn print_trace<'n>(
        &mut self,
        solver: &mut Solver<impl Method>,
        mut budget: u32,
        events: &mut [TraceEvent],
        name: impl Fn(Label) -> Name<'n>,
    ) -> Result<Outcome> {
        loop {
            let mut recorder = Recorder::new(events);
            let steps = recorder.steps().min(budget);
            let outcome = solver.run_traced(steps, &mut recorder)?;
            let recorded = EVENTS - recorder.room();
            match self.common.json {
                true => trace::print_all::<true>(&mut self.out, &events[..recorded], &name),
                false => trace::print_all::<false>(&mut self.out, &events[..recorded], &name),
            }
            budget -= steps;
            if outcome != Outcome::Paused || budget == 0 {
                return Ok(outcome);
            }
        }
    }
}

/// The solution at which a solver has stopped.
pub struct Solution<'a, T> {
    solver: &'a mut dyn Readable<T>,
    buffer: &'a mut Vec<T>,
}

impl<T: Copy + Default> Solution<'_, T> {
    /// All of its items.
    pub fn items(&mut self) -> &[T] {
        let length = self.solver.read(0, self.buffer);
        if length > self.buffer.len() {
            self.buffer.resize(length, T::default());
            self.solver.read(0, self.buffer);
        }
        &self.buffer[..length]
    }

    /// One item, read without generating the rest of a long solution.
    pub fn item(&mut self, index: usize) -> Option<T> {
        let mut item = [T::default()];
        (index < self.solver.read(index, &mut item)).then_some(item[0])
    }

    /// Calls `take` with each piece of a solution that may be too long for memory, and the index of
    /// that piece's first item.
    pub fn each_chunk(&mut self, mut take: impl FnMut(usize, &[T]) -> Result<()>) -> Result<()> {
        let length = self.solver.read(0, &mut []);
        self.buffer.resize(length.min(CHUNK), T::default());
        for first in (0..length).step_by(CHUNK) {
            let chunk = &mut self.buffer[..CHUNK.min(length - first)];
            self.solver.read(first, chunk);
            take(first, chunk)?;
        }
        Ok(())
    }

    pub fn cost(&self) -> Option<i64> {
        self.solver.cost()
    }
}

/// Hides a solver's type, and with it the lifetime of its workspace.
trait Readable<T> {
    fn read(&mut self, first: usize, out: &mut [T]) -> usize;
    fn cost(&self) -> Option<i64>;
}

impl<M: Method> Readable<M::Item> for Solver<M> {
    fn read(&mut self, first: usize, out: &mut [M::Item]) -> usize {
        self.read_solution(first, out).expect("the solver is at a solution")
    }

    fn cost(&self) -> Option<i64> {
        Solver::cost(self)
    }
}
