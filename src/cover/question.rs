//! The choice of method for a question about an exact cover problem.

use super::encode::{Encoding, Purpose};
use super::{Spec, backtracking::CoverMethod, partner::CoverPartner};
use crate::learn::{self, Turns};
use crate::solver::{Backtracking, Options, Question, Wanted, methods};
use crate::{Error, ErrorKind, Shard};

methods! {
    /// The method that a [`Spec`] has chosen.
    pub enum AnyMethod<'a>: u32 {
        /// Backtracking alone.
        Backtracking(Backtracking<CoverMethod<'a>>),
        /// Backtracking and learning in turns, for one solution or the cheapest.
        Turns(Turns<'a, CoverPartner<'a>>),
    }
}

/// Whether a learner can honour the options.
fn allow_learning(options: &Options) -> bool {
    options.shard == Shard::WHOLE && !options.trace && !options.textbook
}

impl Spec<'_> {
    /// The encoding for a learner, if one is to take part.
    fn choose(&self, wanted: Wanted, options: &Options) -> Result<Option<Encoding>, Error> {
        self.check_sizes()?;
        if !allow_learning(options) || (wanted != Wanted::One && !options.minimize) {
            return Ok(None);
        }
        let purpose = if options.minimize { Purpose::Minimize } else { Purpose::Solve };
        Ok(Some(Encoding::new(self, purpose, options)).filter(|it| it.size.is_within_limit()))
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

    fn words(&self, wanted: Wanted, options: &Options) -> Result<usize, Error> {
        let encoding = self.choose(wanted, options)?;
        Ok(encoding.map_or(self.words(), |encoding| CoverPartner::words(self, &encoding)))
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
        let encoding = self.choose(wanted, options)?;
        self.check(space)?;
        Ok(match encoding {
            Some(encoding) => {
                AnyMethod::Turns(Turns::new(CoverPartner::new(self, encoding, options, space)?))
            }
            None => {
                let search = CoverMethod::of_checked(self, options, space)?;
                AnyMethod::Backtracking(Backtracking::new(search, options))
            }
        })
    }
}

/// Asks why a problem has no solution. The answer is a set of items whose requirements cannot all
/// be met, even if every other item may be used any number of times, and in any colours.
///
/// With [`Wanted::All`], each "solution" lists the numbers of the items in such a set, and is
/// smaller than the one before. When the search is exhausted, the last set is minimal: without any
/// one of its items, the rest can be met. If the search reports no set, the problem has a solution.
/// Costs are ignored.
#[derive(Clone, Copy, Debug)]
pub struct Conflict<'a>(pub Spec<'a>);

impl Conflict<'_> {
    fn encoding(&self, wanted: Wanted, options: &Options) -> Result<Encoding, Error> {
        self.0.check_sizes()?;
        let encoding = Encoding::new(&self.0, Purpose::Conflict, options);
        let refusal = match wanted {
            Wanted::Count => "conflicts cannot be counted",
            _ if !allow_learning(options) => "a conflict has no shards, trace or textbook order",
            _ if !encoding.size.is_within_limit() => {
                "the problem is too large to find a conflict in"
            }
            _ => return Ok(encoding),
        };
        Err(Error::new(ErrorKind::Unsupported, refusal, []))
    }

    const fn items(&self) -> u32 {
        self.0.primary + self.0.secondary
    }
}

impl Question for Conflict<'_> {
    type Item = u32;
    type Method<'a>
        = learn::Conflict<'a>
    where
        Self: 'a;

    fn words(&self, wanted: Wanted, options: &Options) -> Result<usize, Error> {
        let encoding = self.encoding(wanted, options)?;
        let words = learn::Conflict::words(&encoding.size, self.items(), &encoding.settings);
        Ok(encoding.words(&self.0).saturating_add(words))
    }

    fn method<'a>(
        &self,
        wanted: Wanted,
        options: &Options,
        space: &'a mut [u64],
    ) -> Result<learn::Conflict<'a>, Error>
    where
        Self: 'a,
    {
        let encoding = self.encoding(wanted, options)?;
        self.0.check(space)?;
        let (rows, rest) = encoding.write(&self.0, space)?;
        learn::Conflict::new(rows, self.items(), &encoding.settings, rest)
    }
}
