//! One propagator to a file. Each has `post`, which writes its constraint into a draft, and
//! `propagate`, which removes values that the constraint rules out.
//!
//! A propagator must meet three conditions:
//!
//! - It never removes a value that is part of a solution.
//! - When all its terms are fixed, it fails unless they satisfy the constraint.
//! - It is monotone: from smaller domains it removes at least as much. The fixpoint then does not
//!   depend on the order of propagation, which shards and recomputation rely on.
//!
//! It may assume that its terms have different slots when it chooses its [`Status`]. If they do not,
//! the search ignores the status, and runs it until it changes nothing.

pub(crate) mod circuit;
pub(crate) mod compact_table;
pub(crate) mod count;
pub(crate) mod cumulative;
pub(crate) mod distinct;
pub(crate) mod element;
pub(crate) mod equal_iff;
pub(crate) mod hall;
pub(crate) mod linear;
pub(crate) mod linear_iff;
pub(crate) mod long_linear;
pub(crate) mod lookup;
pub(crate) mod matching;
pub(crate) mod maximum;
pub(crate) mod member;
pub(crate) mod no_overlap;
pub(crate) mod not_equal;
pub(crate) mod plus;
pub(crate) mod power;
pub(crate) mod product;
pub(crate) mod regular;
pub(crate) mod remainder;
pub(crate) mod small_regular;
pub(crate) mod small_sum;
pub(crate) mod table;
pub(crate) mod wide_distinct;

use super::kind::for_each_kind;
use super::layout::Constraint;
use super::store::{Pruned, Store};

/// When a propagator that has just run must run again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// At any change, including those that it has just made.
    Active,
    /// At a change that something else makes.
    AtFixpoint,
    /// Not before the search backtracks: every remaining combination of values satisfies it.
    Entailed,
}

impl Status {
    #[inline(always)]
    const fn entailed_if(is_entailed: bool, otherwise: Self) -> Self {
        if is_entailed { Self::Entailed } else { otherwise }
    }
}

/// A `propagate` function. Its last argument is scratch memory, which it must write before it reads.
pub(crate) type Propagator = fn(&mut Store, &Constraint, &mut [u64]) -> Pruned<Status>;

/// What the propagators' files import.
mod prelude {
    pub(super) use super::Status;
    pub(super) use crate::error::{narrow, or_internal_error};
    pub(super) use crate::index::{at, at_mut};
    pub(super) use crate::model::domain::*;
    pub(super) use crate::model::draft::{Draft, refusal};
    pub(super) use crate::model::kind::{Event, Kind};
    pub(super) use crate::model::layout::Constraint;
    pub(super) use crate::model::math::*;
    pub(super) use crate::model::store::{DEAD_END, Pruned, Store, require};
    pub(super) use crate::{Error, arena::Arena};
}

macro_rules! declare_propagators {
    ($($kind:ident $module:ident,)*) => {
        /// The propagator of each kind. A model in flash has its own table, of only those that it uses.
        pub(crate) static ALL: &[Option<Propagator>] = &[$(Some($module::propagate),)*];
    };
}
for_each_kind!(declare_propagators);
