//! N-queens: place `n` queens on an `n` by `n` board so that none attacks another.
//!
//! | Question | Entry point | Sizes | Work |
//! |---|---|---|---|
//! | Any one solution | [`Placement`] | any `u32` | constant for each row |
//! | Every solution | [`Queens`] | to 32 | exponential |
//! | Every solution up to symmetry | [`Unique`] | to 32 | exponential |
//! | How many | [`Count`] | to 32 | exponential, in vector lanes |
//! | The solutions with given queens | [`Completion`] | to 64 | exponential at worst |
//!
//! A [`Puzzle`] chooses among them. A solution is the column of each row's queen, from the top.

mod board;
mod completion;
mod count;
mod placement;
mod puzzle;
mod rows;
mod symmetry;
mod unique;

pub use board::Queens;
pub use completion::Completion;
pub use count::Count;
pub use placement::Placement;
pub use puzzle::{AnyMethod, Formula, Puzzle};
pub use unique::Unique;

use crate::{Error, ErrorKind};

pub(crate) const fn check_size(n: u32, most: u32) -> Result<(), Error> {
    if n < 1 || n > most {
        let template = "the size is #, but must be from 1 to #";
        return Err(Error::new(ErrorKind::OutOfRange, template, [n, most]));
    }
    Ok(())
}
