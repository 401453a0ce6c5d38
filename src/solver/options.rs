//! What a caller wants from a search, and how it should be run.

use crate::{Backend, Error, ErrorKind, Guide, Shard};

/// What a caller wants to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// One solution, and then [`Exhausted`](crate::Outcome::Exhausted). If the question has costs,
    /// the search reports successively cheaper solutions until it has proven one optimal. In both
    /// cases, the last solution reported is the answer.
    One,
    /// Every solution.
    All,
    /// The number of solutions, through [`count`](crate::Search::count). The solutions themselves
    /// cannot be read.
    Count,
}

/// Options for a search. If a solver cannot support an option, it returns an error rather than
/// answer a different question.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Shuffles the order in which moves are tried, without changing the set of solutions. 0 keeps
    /// the solver's default order.
    pub seed: u64,
    /// Searches one of several disjoint shards. All shards of a search must use the same options,
    /// except for the back end and the bound.
    pub shard: Shard,
    /// The instruction set for methods that use vectors.
    pub backend: Backend,
    /// Uses plain textbook backtracking, without the solver's heuristics and shortcuts.
    pub textbook: bool,
    /// Chooses a method whose events can be recorded.
    pub trace: bool,
    /// Reports only solutions that are better than the previous one.
    pub minimize: bool,
    /// Reports only solutions that are better than this cost, such as the best that another shard
    /// has found.
    pub bound: Option<i64>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            shard: Shard::WHOLE,
            backend: Backend::best(),
            textbook: false,
            trace: false,
            minimize: false,
            bound: None,
        }
    }
}

impl Options {
    /// Rejects the combinations of options that no solver supports, and normalises the rest.
    pub(crate) fn resolve(mut self, wanted: Wanted, has_costs: bool) -> Result<Self, Error> {
        let refusal = match wanted {
            _ if self.minimize && !has_costs => "this search has no costs to minimise",
            _ if self.bound.is_some() && !has_costs => "this search has no costs to bound",
            Wanted::Count if self.minimize => "a count cannot be minimised",
            Wanted::Count if self.trace => "a count cannot be traced",
            _ => {
                self.minimize |= wanted == Wanted::One && has_costs;
                // A seed affects which solutions are in a shard, but not the total, so an unsharded
                // count can ignore it.
                if wanted == Wanted::Count && self.shard.count() == 1 {
                    self.seed = 0;
                }
                return Ok(self);
            }
        };
        Err(Error::new(ErrorKind::Unsupported, refusal, []))
    }

    /// Whether a search on the engine needs a [`Guide`] to honour these options.
    pub(crate) fn need_guide(&self) -> bool {
        let uses_costs = self.minimize || self.bound.is_some();
        self.seed != 0 || self.shard != Shard::WHOLE || self.trace || uses_costs
    }

    /// Whether only a search on the engine can honour these options.
    pub(crate) fn need_backtracking(&self) -> bool {
        self.need_guide() || self.textbook
    }

    /// The guide for a problem whose costs are never negative.
    pub(crate) fn guide<M>(&self) -> Guide<M> {
        let guide = Guide::new().seed(self.seed).shard(self.shard).minimize(self.minimize);
        match self.bound {
            Some(bound) => guide.bound(bound.max(0).cast_unsigned()),
            None => guide,
        }
    }
}
