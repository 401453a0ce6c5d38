//! Constraint models: state variables and constraints, and let the solver search.
//!
//! ```
//! use tryback::{model::Builder, prelude::*};
//!
//! let (mut nodes, mut compiled, mut space) = ([0; 400], [0; 400], [0; 200]);
//! let b = Builder::new(&mut nodes);
//! let letters @ [s, e, n, d, m, o, r, y] = b.ints(0..=9);
//! b.add(b.all_different(letters));
//! b.add(s.ne(0) & m.ne(0));
//! let send = 1000 * s + 100 * e + 10 * n + d;
//! let more = 1000 * m + 100 * o + 10 * r + e;
//! b.add((send + more).eq(10000 * m + 1000 * o + 100 * n + 10 * e + y));
//!
//! let mut search = b.compile(&mut compiled)?.search(&mut space)?;
//! assert!(search.next_solution()?);
//! assert!(search.values().unwrap().eq([9, 5, 6, 7, 1, 0, 8, 2]));
//! # Ok::<(), tryback::Error>(())
//! ```
//!
//! A model goes through three forms, each in memory that the caller lends:
//!
//! | Form | What it is | Made by |
//! |---|---|---|
//! | [`Spec`] | a flat list of expression nodes | a [`Builder`], or any program |
//! | [`Model`] | domains and propagators, read-only, so it can live in flash | [`Spec::compile`] |
//! | [`ModelSearch`] | the state of one search | [`Model::search`], or a [`Query`] |
//!
//! The search alternates two things. *Propagation* lets each constraint remove the values that it rules
//! out, until none can remove more. *Branching* then splits one variable's domain. Its worst case is
//! exponential in the number of variables. One step does a bounded amount of propagation, so a search
//! can pause anywhere.
//!
//! To read the solver, start with `domain` and `store`, which hold the state. Then read one file of
//! `propagators`, such as `maximum`, and the loop in `search/propagation.rs` that runs them.
//! `docs/architecture.md` explains how to add a constraint.

mod agenda;
mod builder;
mod compile;
mod compiled;
mod conflict;
pub(crate) mod domain;
mod draft;
mod encode;
mod expr;
pub(crate) mod kind;
pub(crate) mod layout;
mod learning;
mod math;
mod options;
mod order;
mod partner;
pub(crate) mod propagators;
mod question;
mod search;
mod spec;
pub(crate) mod store;
mod trail;
pub(crate) mod writer;

pub use builder::Builder;
pub use compiled::Model;
pub use conflict::{Conflict, ConflictSearch};
pub use expr::{Expr, Operand};
pub use layout::FORMAT;
pub use learning::{Learning, LearningSearch};
pub use order::{ValueOrder, VariableOrder};
pub use question::AnyMethod;
pub use search::{Branching, Decision, ModelSearch, Query, Relation, Restriction};
pub use spec::{Op, Spec, SpecNode};
