//! The choice of method for a question about queens.

use super::{Completion, Count, Placement, Queens, Unique};
use crate::solver::{Backtracking, Method, Options, Question, Wanted, copy_items, methods};
use crate::{Cell, Error, ErrorKind, Outcome, Search, Solve, Stats};

/// The largest board that is listed row by row. On a larger board, that search spends most of its
/// time in dead ends: it takes 0.6 s to find two solutions for 32 queens, and a [`Completion`] 1 ms.
const LARGEST_BY_ROWS: u32 = 18;
/// The largest board whose solutions have ever been counted. A count of a larger board will stop at
/// a limit, which a [`Completion`] reaches much sooner than a [`Count`].
const LARGEST_COUNTED: u32 = 27;

/// A board of queens, as a [`Question`]. A solution is the column of each row's queen.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle<'a> {
    /// The size of the board.
    pub n: u32,
    /// Queens that every solution must include.
    pub givens: &'a [Cell],
    /// Whether solutions that are rotations or reflections of one another count as one.
    pub unique: bool,
}

methods! {
    /// The method that a [`Puzzle`] has chosen.
    pub enum AnyMethod<'a>: u32 {
        /// Any one solution.
        Formula(Formula),
        /// A count that lists no solution.
        Count(Count<'a>),
        /// Row by row, on a small board or in the textbook's order.
        Rows(Backtracking<Queens<32>>),
        /// The same, up to symmetry.
        Unique(Backtracking<Unique>),
        /// With given queens, or on a large board.
        Completion(Backtracking<Completion>),
    }
}

#[derive(PartialEq)]
enum MethodName {
    Formula,
    Count,
    Rows,
    Unique,
    Completion,
}

impl Puzzle<'_> {
    /// An empty `n` by `n` board.
    pub const fn new(n: u32) -> Self {
        Self { n, givens: &[], unique: false }
    }

    fn choose(&self, wanted: Wanted, options: &Options) -> Result<MethodName, Error> {
        let is_empty = self.givens.is_empty();
        if self.unique && !is_empty {
            let refusal = "solutions up to symmetry cannot have given queens";
            return Err(Error::new(ErrorKind::Unsupported, refusal, []));
        }
        Ok(match wanted {
            Wanted::One if is_empty && !options.need_backtracking() => MethodName::Formula,
            _ if self.n > 64 && !self.unique => {
                let template = "the size is #, but to list, count, vary or complete solutions it is at most 64";
                return Err(Error::new(ErrorKind::OutOfRange, template, [self.n]));
            }
            _ if !is_empty => MethodName::Completion,
            Wanted::Count if !options.textbook && (self.unique || self.n <= LARGEST_COUNTED) => {
                MethodName::Count
            }
            _ if self.unique => MethodName::Unique,
            _ if self.n <= if options.textbook { 32 } else { LARGEST_BY_ROWS } => MethodName::Rows,
            _ => MethodName::Completion,
        })
    }
}

impl Question for Puzzle<'_> {
    type Item = u32;
    type Method<'a>
        = AnyMethod<'a>
    where
        Self: 'a;

    fn words(&self, wanted: Wanted, options: &Options) -> Result<usize, Error> {
        Ok(if self.choose(wanted, options)? == MethodName::Count { Count::WORDS } else { 0 })
    }

    fn method<'a>(
        &self,
        wanted: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<AnyMethod<'a>, Error>
    where
        Self: 'a,
    {
        let n = self.n;
        Ok(match self.choose(wanted, options)? {
            MethodName::Formula => {
                AnyMethod::Formula(Formula { placement: Placement::new(n)?, stats: Stats::new() })
            }
            MethodName::Count => {
                let mut count = Count::new(n, space)?;
                count.set_unique(self.unique);
                count.set_shard(options.shard);
                count.set_backend(options.backend);
                AnyMethod::Count(count)
            }
            MethodName::Rows => AnyMethod::Rows(Backtracking::new(Queens::with_size(n)?, options)),
            MethodName::Unique => AnyMethod::Unique(Backtracking::new(Unique::new(n)?, options)),
            MethodName::Completion => {
                let mut completion = Completion::new(n, self.givens)?;
                completion.set_textbook(options.textbook);
                AnyMethod::Completion(Backtracking::new(completion, options))
            }
        })
    }
}

/// A [`Placement`] as a search of one step.
pub struct Formula {
    placement: Option<Placement>,
    stats: Stats,
}

impl Search for Formula {
    fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        if budget == 0 {
            return Ok(Outcome::Paused);
        }
        let is_found = self.stats.is_fresh() && self.placement.is_some();
        self.stats = Stats { steps: 1, dead_ends: 0, solutions: self.placement.is_some().into() };
        Ok(if is_found { Outcome::Solution } else { Outcome::Exhausted })
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}

impl Method for Formula {
    type Item = u32;

    fn read_solution(&mut self, first: usize, out: &mut [u32]) -> Option<usize> {
        let placement = self.placement.filter(|_| !self.stats.is_fresh())?;
        copy_items(placement.columns(crate::error::narrow(first)..), 0, out);
        Some(placement.columns(0..).size_hint().0)
    }
}

impl Method for Count<'_> {
    type Item = u32;
}

impl<const N: usize> Method for Queens<N> {
    type Item = u32;

    fn read_solution(&mut self, first: usize, out: &mut [u32]) -> Option<usize> {
        Some(copy_items(self.placed()?.columns().map(u32::from), first, out))
    }
}

impl Method for Unique {
    type Item = u32;

    fn read_solution(&mut self, first: usize, out: &mut [u32]) -> Option<usize> {
        Some(copy_items(self.solution()?.into_iter().map(u32::from), first, out))
    }
}

impl Method for Completion {
    type Item = u32;

    fn read_solution(&mut self, first: usize, out: &mut [u32]) -> Option<usize> {
        Some(copy_items(self.solution()?.into_iter().map(u32::from), first, out))
    }
}
