//! The sizes of a problem's rows, and the workspace in which they are written.

use super::Spec;
use super::encode::{self, Purpose};
use crate::learn::{Builder, Rows, Settings, Size};
use crate::solver::Options;
use crate::{Error, ErrorKind};

/// The plan for a problem's rows.
#[derive(Clone, Copy)]
pub(super) struct Encoding {
    purpose: Purpose,
    pub size: Size,
    pub settings: Settings,
}

impl Encoding {
    pub(super) fn new(spec: &Spec, purpose: Purpose, options: &Options) -> Self {
        let size = encode::size(spec, purpose);
        Self {
            purpose,
            size,
            settings: Settings { seed: options.seed, ..Settings::for_size(&size) },
        }
    }

    /// The words for the rows, and for the scratch memory that writing them takes.
    pub(super) fn words(&self, spec: &Spec) -> usize {
        spec.words().saturating_add(self.size.words())
    }

    /// Writes the rows of a problem that has been checked. Returns them, and the rest of the workspace.
    pub(super) fn write<'a>(
        &self,
        spec: &Spec,
        space: &'a mut [u64],
    ) -> Result<(Rows<'a>, &'a mut [u64]), Error> {
        let full = ErrorKind::WorkspaceFull;
        let (scratch, space) = space.split_at_mut_checked(spec.words()).ok_or(full)?;
        let (for_rows, rest) = space.split_at_mut_checked(self.size.words()).ok_or(full)?;
        let mut builder = Builder::new(&self.size, for_rows)?;
        encode::encode(spec, self.purpose, &mut builder, scratch)?;
        Ok((builder.finish(), rest))
    }
}
