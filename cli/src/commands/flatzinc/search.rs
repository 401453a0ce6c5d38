//! Chooses between a file's own search and the solver's.

use tryback::Error;
use tryback::model::{AnyMethod, Query};
use tryback::solver::{Backtracking, Options, Question, Wanted};

/// A query, and whether the search must follow the file's annotations. If so, the learner is not
/// used, because it would ignore them.
pub struct Annotated<'m> {
    pub query: Query<'m, 'm>,
    pub is_fixed: bool,
}

impl Question for Annotated<'_> {
    type Item = i32;
    type Method<'a>
        = AnyMethod<'a>
    where
        Self: 'a;

    fn has_costs(&self) -> bool {
        self.query.has_costs()
    }

    fn words(&self, wanted: Wanted, options: &Options) -> Result<usize, Error> {
        match self.is_fixed {
            true => Ok(self.query.search_words()),
            false => self.query.words(wanted, options),
        }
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
        if !self.is_fixed {
            return self.query.method(wanted, options, space);
        }
        Ok(AnyMethod::Propagation(Backtracking::new(self.query.search(space)?, options)))
    }
}
