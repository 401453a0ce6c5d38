//! What the options of a search mean for a model's two engines.
//!
//! An objective is minimised or maximised, but both engines minimise a cost, and each has its own.

use super::{Query, layout::Header};
use crate::solver::{Options, Wanted};
use crate::{Error, ErrorKind, Shard};

impl Header {
    /// An objective value as a learner's cost, which is always minimised. It also converts back.
    pub(super) const fn oriented(&self, value: i64) -> i64 {
        if self.direction < 0 { value.saturating_neg() } else { value }
    }

    /// An objective value as the engine's cost: its index, counted from the better end of all indices.
    pub(super) fn engine_cost(&self, value: i64) -> i64 {
        let index = value.saturating_sub(self.objective.offset());
        if self.direction > 0 { index } else { i64::from(u32::MAX).saturating_sub(index) }
    }
}

impl Query<'_, '_> {
    /// The options as the engine takes them: a bound on the objective becomes one on the cost.
    pub(crate) fn engine_options(&self, options: &Options) -> Result<Options, Error> {
        let refuse = |refusal| Err(Error::new(ErrorKind::Unsupported, refusal, []));
        if options.textbook {
            return refuse("a model has no textbook order: give it an order of its own");
        }
        if self.propagate_only && options.shard != Shard::WHOLE {
            return refuse("propagation alone cannot be split into shards");
        }
        let bound = options.bound.map(|value| self.model.tables.header.engine_cost(value));
        Ok(Options { bound, ..*options })
    }

    /// Whether a learner can take part. A query's own order asks for the first solution in that order.
    pub(super) fn allows_learning(&self, wanted: Wanted, options: &Options) -> bool {
        let is_plain = !self.propagate_only && self.branching.variables.is_empty();
        let is_whole = options.shard == Shard::WHOLE && !options.trace && !options.textbook;
        is_plain && is_whole && (wanted == Wanted::One || options.minimize)
    }
}
