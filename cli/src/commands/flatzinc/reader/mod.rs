//! Reads FlatZinc, and states it as a model of the core.
//!
//! `lexer` and `parser` turn the text into a [`Program`]. `translate` writes that as nodes, and
//! `builtins` says what each predicate means. All simplification is left to the core.

mod builtins;
mod lexer;
mod nodes;
mod parser;
mod program;
mod translate;

pub use program::{Goal, Output, Program, Value};
pub use translate::{Settings, Translation};
