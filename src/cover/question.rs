//! The choice of method for a question about an exact cover problem.

use super::Spec;
use super::backtracking::CoverMethod;
use crate::Error;
use crate::solver::{Backtracking, Options, Question, Wanted, methods};

methods! {
    /// The method that a [`Spec`] has chosen.
    pub enum AnyMethod<'a>: u32 {
        /// Backtracking alone.
        Backtracking(Backtracking<CoverMethod<'a>>),
    }
}

/// A solution is the numbers of its options.
impl Question for Spec<'_> {
    type Item = u32;
    type Method<'a>
        = AnyMethod<'a>
    where
        Self: 'a;

    fn has_costs(&self) -> bool {
        !self.costs.is_empty()
    }

    fn words(&self, _: Wanted, _: &Options) -> Result<usize, Error> {
        self.check_sizes()?;
        Ok(self.words())
    }

    fn method<'a>(
        &self,
        _: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<AnyMethod<'a>, Error>
    where
        Self: 'a,
    {
        let search = CoverMethod::new(self, options, space)?;
        Ok(AnyMethod::Backtracking(Backtracking::new(search, options)))
    }
}
