//! The choice of method for a question about an exact cover problem.

use super::encode::{self, Purpose};
use super::{Spec, backtracking::CoverMethod, partner::CoverPartner};
use crate::learn::{self, Builder, Learner, Rows, Settings, Size, Turns};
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
        Ok(self.choose(wanted, options)?.map_or(self.words(), |encoding| {
            encoding.words(self).saturating_add(Learner::words(&encoding.size, &encoding.settings))
        }))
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
        let Some(encoding) = self.choose(wanted, options)? else {
            self.check(space)?;
            let search = CoverMethod::of_checked(self, options, space)?;
            return Ok(AnyMethod::Backtracking(Backtracking::new(search, options)));
        };
        let (rows, for_backtracking, rest) = encoding.write(self, space)?;
        let mut learner = Learner::new(rows, &encoding.settings, rest)?;
        options.bound.inspect(|&bound| learner.set_upper_bound(bound));
        Ok(AnyMethod::Turns(Turns::new(
            CoverPartner::new(self, options, for_backtracking)?,
            learner,
        )))
    }
}

/// The question why a problem has no solution. The answer is a set of items that cannot all be met,
/// even if every other item may be used any number of times, and in any colours.
///
/// With [`Wanted::All`], each "solution" is the numbers of such items, and is smaller than the one
/// before. When the search is exhausted, the last one is minimal: without any one of its items, the
/// rest can be met. If there is none, the problem has a solution. Costs are ignored.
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
        let (rows, _, rest) = encoding.write(&self.0, space)?;
        learn::Conflict::new(rows, self.items(), &encoding.settings, rest)
    }
}

/// The plan for a problem's rows.
struct Encoding {
    purpose: Purpose,
    size: Size,
    settings: Settings,
}

impl Encoding {
    fn new(spec: &Spec, purpose: Purpose, options: &Options) -> Self {
        let size = encode::size(spec, purpose);
        Self {
            purpose,
            size,
            settings: Settings { seed: options.seed, ..Settings::for_size(&size) },
        }
    }

    /// The words for the rows, and for the scratch memory that writing them takes.
    fn words(&self, spec: &Spec) -> usize {
        spec.words().saturating_add(self.size.words())
    }

    /// Checks the problem and writes its rows. Returns them, the [`Spec::words`] words that were
    /// scratch memory, and the rest of the workspace.
    fn write<'a>(
        &self,
        spec: &Spec,
        space: &'a mut [u64],
    ) -> Result<(Rows<'a>, &'a mut [u64], &'a mut [u64]), Error> {
        spec.check(space)?;
        let full = ErrorKind::WorkspaceFull;
        let (scratch, space) = space.split_at_mut_checked(spec.words()).ok_or(full)?;
        let (for_rows, rest) = space.split_at_mut_checked(self.size.words()).ok_or(full)?;
        let mut builder = Builder::new(&self.size, for_rows)?;
        encode::encode(spec, self.purpose, &mut builder, scratch)?;
        Ok((builder.finish(), scratch, rest))
    }
}
