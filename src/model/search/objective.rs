//! The objective during a search: its bounds, and the best solution so far.
//!
//! The engine minimises a cost. Here that is the objective's index, counted from the better end of all
//! indices.

use super::problem::ModelProblem;
use crate::engine::MoveOrder;
use crate::model::domain::Domain;
use crate::model::store::{DEAD_END, Pruned};

impl ModelProblem<'_> {
    /// The best index that the objective can still take, if there is an objective.
    #[inline(never)]
    fn best_index(&self) -> Option<u32> {
        let header = self.model.tables.header;
        let domain = self.store.domain(header.objective.slot).ok();
        let (lo, hi) = domain.filter(|_| header.direction != 0)?.ends();
        Some(if header.direction > 0 { lo } else { hi })
    }

    /// The best value that the objective can still take.
    pub(super) fn best_objective(&self) -> Option<i32> {
        Some(self.model.tables.header.objective.k.wrapping_add_unsigned(self.best_index()?))
    }

    /// The least cost of a solution from here.
    pub(super) fn least_cost(&self) -> Option<u32> {
        let index = self.best_index()?;
        Some(if self.model.tables.header.direction > 0 { index } else { !index })
    }

    /// The cost that solutions must beat, if there is one.
    pub(super) fn bound(&self) -> Option<u32> {
        u32::try_from(self.progress.upper_bound).ok()
    }

    /// Rules out the objective values that do not beat the upper bound.
    #[inline]
    pub(super) fn apply_bound(&mut self) -> Pruned {
        let Some(bound) = self.bound().filter(|_| self.progress.order != MoveOrder::Shared) else {
            return Ok(());
        };
        let header = self.model.tables.header;
        let worst = bound.checked_sub(1).ok_or(DEAD_END)?;
        let (lo, hi) = if header.direction > 0 { (0, worst) } else { (!worst, u32::MAX) };
        self.store.keep_indices(header.objective.slot, lo, hi)
    }

    /// Notes the objective of a solution. When minimising, later ones must beat it, and begin near it.
    pub(super) fn note_objective(&mut self) {
        self.latest_objective = self.best_objective();
        if self.progress.is_minimizing
            && let Some(cost) = self.least_cost()
        {
            self.progress.upper_bound = self.progress.upper_bound.min(cost.into());
            let slots = self.store.words.iter().zip(self.model.tables.slots());
            for (best, (&word, slot)) in self.best.iter_mut().zip(slots) {
                *best = Domain { word, ..slot.domain() }.ends().0;
            }
        }
    }
}
