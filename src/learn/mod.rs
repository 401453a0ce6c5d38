//! Conflict-driven search over Boolean variables.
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
//! The algorithm is conflict-driven clause learning (CDCL). *Propagation* assigns each literal that a row
//! forces. When a row is broken, *analysis* traces the conflict back to a few earlier literals, and learns
//! the clause that they do not all hold. The *search* then takes back decisions until that clause forces
//! a literal. The modules are best read in this order, and each imports only from those before it:
//!
//! | Module | Job |
//! |---|---|
//! | `rows`, `builder` | the problem |
//! | `trail`, `order` | the assignment, and the order of decisions |
//! | `clauses`, `counts`, `sums` | the three propagators |
//! | `cdcl` | `propagate`, `analyze` and `cancel_until`, as in MiniSat |
//! | `relaxation`, `prices` | the linear programme in floats, and its bound checked in integers |
//! | `objective` | the bounds on the cost |
//! | `pseudocosts`, `branch_and_bound` | decisions and pruning by the relaxation |
//! | `schedule`, `search` | the strategies that the search alternates, and its loop |
//! | `components`, `learner` | the [`Learner`], which searches the whole problem or its independent parts |
//! | `turns` | a learner and a backtracking search in [`Turns`] |
//! | `shrinker`, `conflict` | a minimal [`Conflict`]: rows that cannot all hold |
//!
//! Time is measured in *work*, a count of about one for each memory access. No choice depends on a
//! clock, and floats use only the four exactly rounded operations, so every machine takes the same
//! steps. One step makes at most a few passes over the rows and the learnt clauses, or sorts the
//! costs. The number of steps can be exponential, but is finite with any size of clause store.

mod branch_and_bound;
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
mod search;
mod shrinker;
mod sums;
mod trail;
mod turns;

pub use builder::Builder;
pub use conflict::Conflict;
pub use learner::{Learner, Settings};
pub use rows::{Lit, Rows, Size};
pub(crate) use shrinker::Shrinker;
pub use turns::{Partner, Turns};
