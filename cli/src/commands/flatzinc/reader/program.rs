//! A FlatZinc file after parsing, with every name resolved.

use anyhow::{Result, bail};
use std::rc::Rc;

/// An argument of a constraint or an annotation.
#[derive(Clone, Debug)]
pub enum Value<'t> {
    /// An integer, or a Boolean as 0 or 1.
    Int(i32),
    /// A variable, by its position among the declarations.
    Variable(usize),
    /// A set of integers, as the two ends of each range.
    Set(Rc<[i32]>),
    /// An array.
    Array(Rc<[Value<'t>]>),
    /// An annotation, with its arguments.
    Annotation(&'t str, Rc<[Value<'t>]>),
    /// A float or a string, which only an annotation may hold.
    Other,
}

impl<'t> Value<'t> {
    pub(super) fn int(&self) -> Result<i32> {
        let Self::Int(value) = *self else { bail!("an argument must be a constant integer") };
        Ok(value)
    }

    pub(super) fn array(&self) -> Result<&[Self]> {
        let Self::Array(items) = self else { bail!("an argument must be an array") };
        Ok(items)
    }

    pub(super) fn ints(&self) -> Result<Vec<i32>> {
        self.array()?.iter().map(Self::int).collect()
    }

    pub(super) fn set(&self) -> Result<&[i32]> {
        let Self::Set(ranges) = self else { bail!("an argument must be a constant set") };
        Ok(ranges)
    }

    /// The variables in it, if it is a variable or an array.
    pub(super) fn variables(&self) -> impl Iterator<Item = usize> {
        let items = self.array_or_self().iter();
        items
            .filter_map(|item| if let Self::Variable(number) = *item { Some(number) } else { None })
    }

    pub(super) fn array_or_self(&self) -> &[Self] {
        if let Self::Array(items) = self { items } else { std::slice::from_ref(self) }
    }

    /// If it is the annotation with this name, its arguments.
    pub(super) fn annotation(&self, wanted: &str) -> Option<&[Self]> {
        match self {
            Self::Annotation(name, arguments) if *name == wanted => Some(arguments),
            _ => None,
        }
    }
}

pub(super) struct Variable {
    /// Where it is declared in the text.
    pub place: usize,
    /// As for [`Value::Set`].
    pub domain: Rc<[i32]>,
    /// Whether MiniZinc has introduced it, and does not print it.
    pub is_introduced: bool,
    pub is_defined: bool,
}

pub(super) struct Constraint<'t> {
    pub place: usize,
    pub name: &'t str,
    pub arguments: Vec<Value<'t>>,
    /// The variable that its `defines_var` names.
    pub defines: Option<usize>,
    /// Whether it asks for domain propagation.
    pub is_strong: bool,
}

/// A variable or an array that is printed with each solution.
pub struct Output<'t> {
    /// Its name.
    pub name: &'t str,
    /// Whether its values are printed as `true` and `false`.
    pub is_bool: bool,
    /// For an array, the two ends of each index set.
    pub dimensions: Option<Vec<[i32; 2]>>,
    /// Its constants and variables.
    pub items: Rc<[Value<'t>]>,
}

/// What the solve item asks for.
pub enum Goal<'t> {
    /// Any solution.
    Satisfy,
    /// The least value.
    Minimize(Value<'t>),
    /// The greatest value.
    Maximize(Value<'t>),
}

/// A whole file.
pub struct Program<'t> {
    pub(super) text: &'t str,
    pub(super) variables: Vec<Variable>,
    pub(super) constraints: Vec<Constraint<'t>>,
    /// Where the solve item is, and its annotations.
    pub(super) search: (usize, Vec<Value<'t>>),
    /// What to print.
    pub outputs: Vec<Output<'t>>,
    /// What to look for.
    pub goal: Goal<'t>,
}

impl Program<'_> {
    /// "line n", for a place in the text.
    pub(super) fn line(&self, place: usize) -> String {
        let before = &self.text.as_bytes()[..place];
        format!("line {}", 1 + memchr::memchr_iter(b'\n', before).count())
    }
}
