//! Conflict-driven search over Boolean variables. It knows no puzzle.
//!
//! A problem is a set of [`Rows`]: clauses, counts and weighted sums of literals, perhaps with a
//! linear cost. A [`Learner`] finds one solution, the cheapest one, or a proof that there is none. It
//! cannot count or list solutions.
//!
//! ```
//! use tryback::learn::{Builder, Learner, Settings};
//! use tryback::{Error, prelude::*};
//!
//! fn encode(rows: &mut Builder) -> Result<(), Error> {
//!     let [a, b, c] = [rows.variable()?, rows.variable()?, rows.variable()?];
//!     rows.count([a, b, c], 2, 2)?;
//!     rows.clause([!a, !b])?;
//!     rows.minimize([(3, a), (2, b), (4, c)], 0)
//! }
//!
//! let mut counter = Builder::measuring();
//! encode(&mut counter)?;
//! let size = counter.size();
//! let settings = Settings::for_size(&size);
//! let (mut for_rows, mut space) = (vec![0; size.words()], vec![0; Learner::words(&size, &settings)]);
//!
//! let mut builder = Builder::new(&size, &mut for_rows)?;
//! encode(&mut builder)?;
//! let mut learner = Learner::new(builder.finish(), &settings, &mut space)?;
//! while learner.next_solution()? {}
//! assert_eq!(learner.cost(), Some(6));
//! # Ok::<(), Error>(())
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | `rows`, `builder` | the problem |
//! | `trail`, `counts`, `sums`, `clauses` | the assignment, and the three kinds of propagation |
//! | `cdcl`, `order` | `propagate`, `analyze` and `cancel_until`, as in MiniSat, and the order of decisions |
//! | `relaxation`, `prices` | the linear programme in floats, and its bound checked in integers |
//! | `objective`, `components` | bounds on the cost, and the parts of a problem that share no row |
//! | `solver`, `schedule`, `pseudocosts` | one search, and the strategies that it alternates |
//! | [`Learner`] | the search of the whole problem, or of each component |
//! | [`Turns`] | a learner and a backtracking search in turns |
//! | [`Conflict`], `shrinker` | a minimal set of rows that cannot all hold |
//!
//! Time is measured in *work*, a count of about one for each memory access. No choice depends on a
//! clock, and floats use only the four exactly rounded operations, so every machine takes the same
//! steps. One step makes at most a few passes over the rows and the learnt clauses, or sorts the
//! costs. The number of steps can be exponential, but is finite with any size of clause store.

mod builder;
mod cdcl;
mod clauses;
mod components;
mod conflict;
mod counts;
mod learner;
mod objective;
mod order;
mod prices;
mod pseudocosts;
mod relaxation;
mod rows;
mod schedule;
mod shrinker;
mod solver;
pub(crate) mod sort;
mod sums;
mod trail;
mod turns;

pub use builder::Builder;
pub use conflict::Conflict;
pub use learner::{Learner, Settings};
pub use rows::{Lit, Rows, Size};
pub(crate) use shrinker::Shrinker;
pub use turns::{Partner, Turns};
