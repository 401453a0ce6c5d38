//! A compiled model.

use super::kind::Kind;
use super::layout::Tables;
use super::propagators::{self, Propagator};
use crate::{Error, ErrorKind};

/// A compiled model. It is read-only, so any number of searches can share it.
#[derive(Clone, Copy, Debug)]
pub struct Model<'a> {
    pub(crate) tables: Tables<'a>,
    /// The propagator of each kind that it uses.
    pub(crate) propagators: &'a [Option<Propagator>],
}

impl<'a> Model<'a> {
    /// The model whose [`words`](Self::words) these are. They must come from this version of the
    /// library: they are not a stored format.
    pub fn from_words(words: &'a [u32]) -> Result<Self, Error> {
        Self::with_propagators(words, propagators::ALL)
    }

    #[inline(always)]
    pub(crate) fn with_propagators(
        words: &'a [u32],
        propagators: &'a [Option<Propagator>],
    ) -> Result<Self, Error> {
        let refusal =
            Error::new(ErrorKind::Malformed, "this is no compiled model of this version", []);
        Ok(Self { tables: Tables::new(words).ok_or(refusal)?, propagators })
    }

    /// The whole model. The numbers are the same on every target.
    pub const fn words(&self) -> &'a [u32] {
        self.tables.words
    }

    /// The least workspace, in words, in which this model compiles. It is the same on every target.
    pub const fn compile_words(&self) -> usize {
        self.tables.header.peak.div_ceil(2) as usize
    }

    /// The node of each variable, in the order of a solution's values.
    pub fn variables(&self) -> impl ExactSizeIterator<Item = u32> + use<'a> {
        self.tables.variables().iter().map(|variable| variable.node)
    }

    /// Whether it has an objective.
    pub const fn has_objective(&self) -> bool {
        self.tables.header.direction != 0
    }

    /// For each of the library's propagators, its name if this model uses it.
    pub fn propagator_names(&self) -> impl Iterator<Item = Option<&'static str>> + use<> {
        let kinds = self.tables.constraints().filter_map(|it| it.record.kind().ok());
        let used = kinds.fold(0_u64, |set, kind| set | 1 << kind as u8);
        (0..).zip(Kind::NAMES).map(move |(i, &name)| (used >> i & 1 != 0).then_some(name))
    }
}
