//! The choice of method for a [`Query`].

use super::layout::NONE;
use super::{ModelSearch, Query, partner::ModelPartner};
use crate::learn::Turns;
use crate::solver::{Backtracking, Method, Options, Question, Reason, Wanted, copy_items, methods};
use crate::{Error, ErrorKind};

methods! {
    /// The method that a [`Query`] has chosen.
    pub enum AnyMethod<'a>: i32 {
        /// Propagation and backtracking.
        Propagation(Backtracking<ModelSearch<'a>>),
        /// That and learning in turns, for one solution or the best.
        Turns(Turns<'a, ModelPartner<'a>>),
    }
}

impl<'m> Question for Query<'m, '_> {
    type Item = i32;
    type Method<'a>
        = AnyMethod<'a>
    where
        Self: 'a;

    fn has_costs(&self) -> bool {
        self.model.has_objective() && !self.propagate_only
    }

    fn words(&self, wanted: Wanted, options: &Options) -> Result<usize, Error> {
        self.engine_options(options)?;
        Ok(if self.allows_learning(wanted, options) {
            ModelPartner::words(self)
        } else {
            self.search_words()
        })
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
        // Exactly this much, so that the order of solutions does not depend on any spare room.
        let space =
            space.get_mut(..self.words(wanted, options)?).ok_or(ErrorKind::WorkspaceFull)?;
        if self.allows_learning(wanted, options) {
            return Ok(AnyMethod::Turns(Turns::new(ModelPartner::new(self, options, space)?)));
        }
        let search = Query { ..*self }.search(space)?;
        Ok(AnyMethod::Propagation(Backtracking::new(search, &self.engine_options(options)?)))
    }
}

impl Method for ModelSearch<'_> {
    type Item = i32;

    fn read_solution(&mut self, first: usize, out: &mut [i32]) -> Option<usize> {
        let values = self.values()?;
        if !self.propagates_only() {
            return Some(copy_items(values, first, out));
        }
        let mut length = 0_usize;
        let mut write = |item: i32| {
            if let Some(place) = out.get_mut(length.wrapping_sub(first)) {
                *place = item;
            }
            length += 1;
        };
        for variable in self.model().variables() {
            write(self.domain(variable)?.count() as i32);
            self.domain(variable)?.flatten().for_each(&mut write);
        }
        Some(length)
    }

    fn cost(&self) -> Option<i64> {
        self.objective().map(i64::from)
    }

    fn proven_bound(&self) -> Option<i64> {
        self.root_bound().map(i64::from)
    }

    fn reason(&self) -> Option<Reason> {
        let culprit = self.model().tables.header.culprit;
        (culprit != NONE).then(|| {
            Reason::new("constraint # cannot hold together with those before it", [culprit])
        })
    }
}
