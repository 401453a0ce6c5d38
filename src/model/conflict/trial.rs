//! One trial of the search for a conflict: a model compiled with some constraints left out, and its search.
//!
//! Each trial borrows the same workspace, and must outlast the call that starts it. The compiler cannot
//! check that, so this file does.

use crate::learn::Turns;
use crate::model::partner::ModelPartner;
use crate::model::{Model, Query, Spec};
use crate::solver::Options;
use crate::{Error, ErrorKind, Outcome, Search, Stats};
use core::marker::PhantomData;
use core::ptr::NonNull;

pub(super) struct Trial<'a> {
    /// The only holder of references into `space`. They never leave this file.
    search: Option<Turns<'a, ModelPartner<'a>>>,
    space: NonNull<[u64]>,
    lent: PhantomData<&'a mut [u64]>,
}

#[allow(unsafe_code)]
// SAFETY: `space` stands for a `&mut [u64]`, which is `Send`, and the bound covers the other field.
unsafe impl<'a> Send for Trial<'a> where Turns<'a, ModelPartner<'a>>: Send {}

impl<'a> Trial<'a> {
    pub(super) fn new(space: &'a mut [u64]) -> Self {
        Self { search: None, space: NonNull::from(space), lent: PhantomData }
    }

    /// Ends the last trial, and starts one on this model. Its objective is ignored.
    pub(super) fn start(&mut self, spec: &Spec, options: &Options) -> Result<(), Error> {
        self.search = None;
        #[allow(unsafe_code)]
        // SAFETY: the workspace is lent to this struct alone for `'a`. Every earlier reference into it
        // was part of `search`, which has just been dropped.
        let space: &'a mut [u64] = unsafe { self.space.as_mut() };
        let length = spec.compile(space)?.words().len();
        let (words, rest) =
            space.split_at_mut_checked(length.div_ceil(2)).ok_or(ErrorKind::Internal)?;
        let words = bytemuck::try_cast_slice(words).ok().and_then(|words| words.get(..length));
        let query = Query::new(Model::from_words(words.ok_or(ErrorKind::Internal)?)?);
        self.search = Some(Turns::new(ModelPartner::new(&query, options, rest)?));
        Ok(())
    }

    pub(super) fn run(&mut self, budget: u32) -> Result<Outcome, ErrorKind> {
        self.search.as_mut().ok_or(ErrorKind::Internal)?.run(budget)
    }

    pub(super) fn stats(&self) -> Stats {
        self.search.as_ref().map_or(Stats::new(), Search::stats)
    }
}
