//! What a search shares with a learner that works on the same model.

use super::ModelSearch;
use crate::engine::Problem;
use crate::model::domain::Domain;

impl ModelSearch<'_> {
    /// Each slot's domain before the search, and now. The search must have taken a step.
    pub(in crate::model) fn slot_domains(&self) -> impl Iterator<Item = [Domain; 2]> {
        let problem = &self.problem;
        let slots = problem.model.tables.slots().iter().zip(&*problem.store.words).enumerate();
        slots.map(|(number, (slot, &word))| {
            let initial = problem.narrowed.get(number).copied().unwrap_or(slot.word.bits());
            [initial, word].map(|word| Domain { word, ..slot.domain() })
        })
    }

    /// From its next move on, the search looks only for solutions that cost less than `cost`.
    pub(in crate::model) fn set_upper_bound(&mut self, cost: u64) {
        if self.problem.latest_objective.is_none() {
            // There is no best solution for the search to stay near.
            self.problem.best.fill(u32::MAX);
        }
        self.problem.set_upper_bound(cost);
    }

    /// The share of the tree that lies before the current path, if a level's parts are all as large.
    pub(in crate::model) fn explored(&self) -> f32 {
        let (mut explored, mut share) = (0.0, 1.0);
        for level in self.problem.path.iter().take(self.problem.progress.depth.min(32) as usize) {
            share /= if level.part(2).is_some() { 3.0 } else { 2.0 };
            explored += share * level.rank(level.taken) as f32;
        }
        explored
    }
}
