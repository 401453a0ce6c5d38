//! A type-erased search, for calls such as `tryback_run` that work with every solver.

use super::workspace::{Header, Request};
use crate::engine::Recorder;
use crate::{ErrorKind, Outcome, Search, Stats};
use core::ptr::NonNull;

/// The search behind a validated header, whatever its type.
pub(super) struct Handle(pub(super) NonNull<Header>);

impl Handle {
    pub(super) fn is_collected(&self) -> bool {
        // SAFETY: the header is valid.
        unsafe { self.0.as_ref().collected }
    }

    pub(super) fn set_collected(&mut self, collected: bool) {
        // SAFETY: the header is valid, and nothing else refers to it.
        unsafe { self.0.as_mut().collected = collected };
    }

    /// Runs a search that is traceable, and records its events.
    pub(super) fn run_traced(
        &mut self,
        budget: u32,
        events: &mut Recorder,
    ) -> Result<Outcome, ErrorKind> {
        self.set_collected(false);
        self.ask(budget, Request::Trace(events))
    }

    #[inline(always)]
    fn ask(&self, budget: u32, request: Request) -> Result<Outcome, ErrorKind> {
        // SAFETY: the header is valid, and holds the function for its own search.
        unsafe { (self.0.as_ref().dispatch_fn)(self.0, budget, request) }
    }
}

impl Search for Handle {
    #[inline(always)]
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        if budget > 0 {
            self.set_collected(false);
        }
        self.ask(budget, Request::Run)
    }

    fn stats(&self) -> Stats {
        let mut stats = Stats::new();
        self.ask(0, Request::Stats(&mut stats)).ok();
        stats
    }

    #[cfg(vectors)]
    fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
        if budget > 0 && self.stats().solutions < limit {
            self.set_collected(false);
        }
        self.ask(budget, Request::Count(limit))
    }
}

/// Wraps a search and replaces its `run` with a closure, for use by a dispatch function.
pub(super) struct RunBy<'a, S, F>(&'a mut S, F);

impl<'a, S: Search, F: FnMut(&mut S, u32) -> Result<Outcome, ErrorKind>> RunBy<'a, S, F> {
    pub(super) const fn new(search: &'a mut S, run: F) -> Self {
        Self(search, run)
    }
}

impl<S: Search, F: FnMut(&mut S, u32) -> Result<Outcome, ErrorKind>> Search for RunBy<'_, S, F> {
    #[inline(always)]
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.1(self.0, budget)
    }

    fn stats(&self) -> Stats {
        self.0.stats()
    }
}
