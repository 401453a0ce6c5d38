//! Stands in for the lanes on a target without vectors. It needs no memory, and refuses every
//! interior.

use super::interior::Interior;
use crate::{Backend, ErrorKind};
use core::marker::PhantomData;

pub(super) const WORDS: usize = 0;

pub(super) struct Lanes<'a>(PhantomData<&'a mut [u64]>);

impl<'a> Lanes<'a> {
    pub(super) fn new(_: &'a mut [u64]) -> Result<Self, ErrorKind> {
        Ok(Self(PhantomData))
    }

    pub(super) fn start(&mut self, _: &Interior, _: u8) -> bool {
        false
    }

    pub(super) fn run(
        &mut self,
        _: Backend,
        _: &Interior,
        _: &mut u32,
    ) -> Result<(u64, bool), ErrorKind> {
        crate::error::or_internal_error(None)
    }
}
