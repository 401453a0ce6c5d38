//! A string of digits as a question.

use super::Addresses;
use crate::Error;
use crate::solver::{Backtracking, Method, Options, Question, Reason, Wanted, copy_items};

/// The digits of an address, as a [`Question`]. A solution is the address in ASCII.
///
/// There is only one method, and it already uses the textbook order.
#[derive(Clone, Copy, Debug)]
pub struct Digits<'a>(pub &'a [u8]);

impl Question for Digits<'_> {
    type Item = u8;
    type Method<'a>
        = Backtracking<Addresses>
    where
        Self: 'a;

    fn words(&self, _: Wanted, _: &Options) -> Result<usize, Error> {
        Ok(0)
    }

    fn method<'a>(
        &self,
        _: Wanted,
        options: &Options,
        _: &'a mut [u64],
    ) -> Result<Self::Method<'a>, Error>
    where
        Self: 'a,
    {
        Ok(Backtracking::new(Addresses::new(self.0)?, options))
    }
}

impl Method for Addresses {
    type Item = u8;

    fn read_solution(&mut self, first: usize, out: &mut [u8]) -> Option<usize> {
        let mut bytes = [0; 15];
        let address = bytes.get_mut(..self.size() - 1)?;
        self.write(address)?;
        Some(copy_items(address.iter().copied(), first, out))
    }

    fn reason(&self) -> Option<Reason> {
        (self.digit_count() < 4).then_some(Reason::new("an address has 4 to 12 digits", []))
    }
}
