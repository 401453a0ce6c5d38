//! What a solver implements so that every interface can use it.

use super::{Options, Wanted};
use crate::engine::Recorder;
use crate::{Error, ErrorKind, Outcome, Search};
use core::fmt;

/// A puzzle or problem that can choose the best method for each request.
///
/// Call it through [`Solver`](super::Solver), which first checks the options against the rules that
/// hold for every question.
pub trait Question {
    /// The type of one element of a solution.
    type Item: Copy + Default;

    /// The search type that covers all of its methods, in a workspace that lives for `'a`.
    type Method<'a>: Method<Item = Self::Item>
    where
        Self: 'a;

    /// Whether its solutions have costs.
    fn has_costs(&self) -> bool {
        false
    }

    /// The words of workspace that [`method`](Self::method) needs.
    fn words(&self, wanted: Wanted, options: &Options) -> Result<usize, Error>;

    /// Sets up the best method that supports all the options, or fails if there is none.
    fn method<'a>(
        &self,
        wanted: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<Self::Method<'a>, Error>
    where
        Self: 'a;
}

/// A search whose solutions are lists of items. [`Solver`](super::Solver) documents each call.
pub trait Method: Search {
    /// A column, a cell, a digit, an option's number or a variable's value.
    type Item: Copy + Default;

    /// Copies the current solution, starting at index `first`, and returns its total length.
    fn read_solution(&mut self, _first: usize, _out: &mut [Self::Item]) -> Option<usize> {
        None
    }

    /// Runs the search and records its events.
    fn run_traced(&mut self, _budget: u32, _events: &mut Recorder) -> Result<Outcome, ErrorKind> {
        Err(ErrorKind::Unsupported)
    }

    /// The cost of the latest solution. It stays readable while the search goes on.
    fn cost(&self) -> Option<i64> {
        None
    }

    /// A cost that no solution can beat.
    fn proven_bound(&self) -> Option<i64> {
        None
    }

    /// Why there is no solution.
    fn reason(&self) -> Option<Reason> {
        None
    }
}

/// Why a question has no solution, as a sentence: "the start (0,0) is blocked".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason(Error);

impl Reason {
    /// The template and its values are those of an [`Error`].
    pub(crate) const fn new<const N: usize>(template: &'static str, values: [u32; N]) -> Self {
        Self(Error::new(ErrorKind::Conflict, template, values))
    }

    #[cfg(feature = "capi")]
    pub(crate) const fn message(&self) -> &Error {
        &self.0
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The body of most [`Method::read_solution`] functions.
#[inline(always)]
pub(crate) fn copy_items<T>(
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
    first: usize,
    out: &mut [T],
) -> usize {
    let mut items = items.into_iter();
    // `len` contains an assertion, which would link panic code.
    let length = items.size_hint().0;
    if let Some(last_skipped) = first.checked_sub(1) {
        items.nth(last_skipped);
    }
    out.iter_mut().zip(items).for_each(|(slot, item)| *slot = item);
    length
}

/// Declares an enum with one variant for each method of a solver, and makes it a [`Method`] that
/// passes each call to its variant.
macro_rules! methods {
    (
        $(#[$doc:meta])*
        pub enum $name:ident<$lifetime:lifetime>: $item:ty {
            $($(#[$variant_doc:meta])* $variant:ident($method:ty),)+
        }
    ) => {
        $(#[$doc])*
        #[allow(clippy::large_enum_variant, reason = "there is no heap")]
        pub enum $name<$lifetime> {
            $($(#[$variant_doc])* $variant($method),)+
        }

        const _: () = {
            use $crate::solver::{Method, Reason};
            use $crate::{ErrorKind, Outcome, Search, Stats, engine::Recorder};

            impl Search for $name<'_> {
                fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
                    match self { $(Self::$variant(method) => method.run(budget),)+ }
                }

                fn stats(&self) -> Stats {
                    match self { $(Self::$variant(method) => method.stats(),)+ }
                }

                fn run_counting(&mut self, budget: u32, limit: u64) -> Result<Outcome, ErrorKind> {
                    match self { $(Self::$variant(method) => method.run_counting(budget, limit),)+ }
                }
            }

            impl Method for $name<'_> {
                type Item = $item;

                fn read_solution(&mut self, first: usize, out: &mut [$item]) -> Option<usize> {
                    match self { $(Self::$variant(m) => Method::read_solution(m, first, out),)+ }
                }

                fn run_traced(
                    &mut self,
                    budget: u32,
                    events: &mut Recorder,
                ) -> Result<Outcome, ErrorKind> {
                    match self { $(Self::$variant(method) => method.run_traced(budget, events),)+ }
                }

                fn cost(&self) -> Option<i64> {
                    match self { $(Self::$variant(method) => Method::cost(method),)+ }
                }

                fn proven_bound(&self) -> Option<i64> {
                    match self { $(Self::$variant(method) => Method::proven_bound(method),)+ }
                }

                fn reason(&self) -> Option<Reason> {
                    match self { $(Self::$variant(method) => Method::reason(method),)+ }
                }
            }
        };
    };
}
pub(crate) use methods;
