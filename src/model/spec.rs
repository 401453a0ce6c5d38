//! A model as its author states it: a flat list of nodes, which every interface writes.
//!
//! ```text
//! | op | e | n | e operands | n numbers | op | e | n | ...
//! ```
//!
//! Nodes are numbered from 0. An operand is the number of an earlier node, so the list is in
//! topological order and no pass over it needs recursion.

use crate::error::narrow;
use crate::{Error, ErrorKind};

/// Declares [`Op`], with the counts of operands and numbers that each op accepts.
macro_rules! ops {
    (|$e:ident, $n:ident| $($(#[$doc:meta])* $name:ident = $code:literal if $shape:expr,)*) => {
        /// What a node of a [`Spec`] is. `a` and `b` stand for its first two operands.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        #[non_exhaustive]
        pub enum Op { $($(#[$doc])* $name = $code,)* }

        impl Op {
            /// The op with this number.
            pub const fn from_code(code: i32) -> Option<Self> {
                match code { $($code => Some(Self::$name),)* _ => None }
            }

            pub(super) const fn accepts(self, $e: usize, $n: usize) -> bool {
                match self { $(Self::$name => $shape,)* }
            }
        }
    };
}

ops! { |e, n|
    /// Its one number.
    Constant = 0 if e == 0 && n == 1,
    /// A variable from its first number to its second.
    Variable = 1 if e == 0 && n == 2,
    /// A variable whose values are its numbers.
    VariableOf = 2 if e == 0 && n > 0,
    /// Like `Variable`, but no part of a solution: solutions that differ only in it count as one.
    Hidden = 3 if e == 0 && n == 2,
    /// Numbers that several nodes share. It stands for their numbers, as the last operand of a
    /// `Lookup`, a `Table` or a `Regular` that has none of its own.
    Data = 4 if e == 0,

    /// The sum of its operands, each multiplied by the matching number if there are numbers.
    Sum = 10 if n == 0 || n == e,
    /// `a - b`.
    Subtract = 11 if e == 2 && n == 0,
    /// `a * b`.
    Multiply = 12 if e == 2 && n == 0,
    /// `a / b`, rounded towards zero. In every kind of division, `b` is constrained not to be 0.
    Divide = 13 if e == 2 && n == 0,
    /// The remainder of `Divide`, with the sign of `a`.
    Remainder = 14 if e == 2 && n == 0,
    /// `a / b`, rounded down.
    FloorDivide = 15 if e == 2 && n == 0,
    /// The remainder of `FloorDivide`, with the sign of `b`.
    Modulo = 16 if e == 2 && n == 0,
    /// `a` to the power `b`. For a negative `b` it is `1 / a^-b`, rounded towards zero.
    Power = 17 if e == 2 && n == 0,
    /// The absolute value of `a`.
    Abs = 18 if e == 1 && n == 0,
    /// The least operand.
    Min = 19 if e > 0 && n == 0,
    /// The greatest operand.
    Max = 20 if e > 0 && n == 0,
    /// Item `a`, from 0, of the other operands. `a` is constrained to be in range.
    Element = 21 if e > 0 && n == 0,
    /// Item `a`, from 0, of the numbers. `a` is constrained to be in range.
    Lookup = 22 if e == 1 || (e == 2 && n == 0),

    /// `a == b`. Every condition has the value 1 if it holds, and 0 if not.
    Eq = 30 if e == 2 && n == 0,
    /// `a != b`.
    Ne = 31 if e == 2 && n == 0,
    /// `a < b`.
    Lt = 32 if e == 2 && n == 0,
    /// `a <= b`.
    Le = 33 if e == 2 && n == 0,
    /// `a > b`.
    Gt = 34 if e == 2 && n == 0,
    /// `a >= b`.
    Ge = 35 if e == 2 && n == 0,
    /// `a` is in one of the ranges whose least and greatest values are the pairs of numbers.
    In = 36 if e == 1 && n.is_multiple_of(2),
    /// `a` does not hold. The operands of this and the next three must be 0 or 1.
    Not = 37 if e == 1 && n == 0,
    /// Every operand holds.
    And = 38 if n == 0,
    /// Some operand holds.
    Or = 39 if n == 0,
    /// If `a` holds, so does `b`.
    Implies = 40 if e == 2 && n == 0,

    /// No two operands are equal. This and the next seven can only be required, not negated.
    AllDifferent = 50 if n == 0,
    /// The same, with slower propagation that removes every value that no matching uses.
    AllDifferentStrong = 51 if n == 0,
    /// The operands equal one of the rows that the numbers list.
    Table = 52 if e > 0 && n.is_multiple_of(e),
    /// An automaton accepts the operands. The numbers are: how many states and symbols it has, the
    /// first symbol, the start state, the next state (or -1) for each state and symbol, and then
    /// the accepting states. States count from 0.
    Regular = 53 if n >= 4 || (e > 0 && n == 0),
    /// Each operand is the successor of its own position, in one cycle through all positions.
    /// Positions count from the number, or from 0 without one.
    Circuit = 54 if n <= 1,
    /// With n numbers, the last n operands say how often each number occurs among the others.
    Cardinality = 55 if e >= n,
    /// The operands are n starts, n durations, n demands and a capacity, which the tasks that run at
    /// any one time do not exceed. Durations and demands are constrained not to be negative.
    Cumulative = 56 if e % 3 == 1 && n == 0,
    /// The operands are n starts and n durations, of tasks of which no two run at the same time.
    NoOverlap = 57 if e.is_multiple_of(2) && n == 0,

    /// A constraint: `a` must hold. Constraints are numbered from 0. The numbers may hold a name.
    Require = 70 if e == 1,
    /// The objective: `a` should be as small as possible.
    Minimize = 71 if e == 1 && n == 0,
    /// The objective: `a` should be as large as possible.
    Maximize = 72 if e == 1 && n == 0,
    /// The search branches on these operands, after those of earlier `Branch` nodes. The numbers are
    /// a [`VariableOrder`](super::VariableOrder) and a [`ValueOrder`](super::ValueOrder).
    Branch = 73 if n == 2,
}

impl Op {
    pub(super) const fn is_variable(self) -> bool {
        matches!(self, Self::Variable | Self::VariableOf | Self::Hidden)
    }

    pub(super) const fn is_function(self) -> bool {
        self as u8 >= Self::Multiply as u8 && self as u8 <= Self::Lookup as u8
    }

    pub(super) const fn is_comparison(self) -> bool {
        self as u8 >= Self::Eq as u8 && self as u8 <= Self::Ge as u8
    }

    pub(super) const fn is_condition(self) -> bool {
        self as u8 >= Self::Eq as u8 && self as u8 <= Self::Implies as u8
    }

    pub(super) const fn is_global(self) -> bool {
        self as u8 >= Self::AllDifferent as u8 && !self.is_statement()
    }

    pub(super) const fn is_statement(self) -> bool {
        self as u8 >= Self::Require as u8
    }

    pub(super) const fn takes_data(self) -> bool {
        matches!(self, Self::Lookup | Self::Table | Self::Regular)
    }
}

/// Adds up, node by node, the most memory that compiling can take.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SizeBound {
    /// In 32-bit words.
    total: u64,
    largest_data: u64,
}

impl SizeBound {
    pub(super) fn add(&mut self, op: Op, operands: usize, numbers: usize) {
        let (operands, mut numbers) = (operands as u64, numbers as u64);
        if op == Op::Data {
            self.largest_data = self.largest_data.max(numbers);
        } else if op.takes_data() && numbers == 0 {
            numbers = self.largest_data;
        }
        // An operand can need a helper variable, a constraint to define it, and their wakes.
        let size = match op {
            Op::Constant | Op::Data => 5,
            Op::Variable | Op::Hidden => 20,
            Op::Require => 8,
            Op::Cardinality => (200 + 130 * operands).saturating_mul(numbers + 1),
            Op::Table => 40 + 200 * operands + 2 * numbers,
            _ if op.is_function() => 300 + 80 * operands + numbers,
            _ => 80 + 80 * operands + 4 * numbers,
        };
        self.total = self.total.saturating_add(size);
    }

    /// In words of workspace.
    pub(super) fn words(&self) -> usize {
        usize::try_from(self.total / 2 + 128).unwrap_or(usize::MAX)
    }
}

/// One node of a [`Spec`].
#[derive(Clone, Copy, Debug)]
pub struct SpecNode<'a> {
    /// What it is.
    pub op: Op,
    /// The nodes that it uses.
    pub operands: &'a [i32],
    /// Its constants.
    pub numbers: &'a [i32],
}

impl<'a> SpecNode<'a> {
    /// The words before the operands.
    pub(super) const HEADER: usize = 3;

    /// Splits the first node from `words`, if it is well formed.
    pub(super) fn split(words: &'a [i32]) -> Option<(Self, &'a [i32])> {
        let (&[op, operands, numbers], rest) = words.split_first_chunk()?;
        let (operands, rest) = rest.split_at_checked(operands.try_into().ok()?)?;
        let (numbers, rest) = rest.split_at_checked(numbers.try_into().ok()?)?;
        let op = Op::from_code(op).filter(|op| op.accepts(operands.len(), numbers.len()))?;
        Some((Self { op, operands, numbers }, rest))
    }
}

/// A model as a flat list of nodes. A [`Builder`](super::Builder) writes one, and so can any program
/// that follows the layout: an [`Op`], the counts of operands and numbers, and then those.
#[derive(Clone, Copy, Debug)]
pub struct Spec<'a> {
    /// The nodes, one after another.
    pub words: &'a [i32],
    /// The constraints to compile the model without, by their numbers, in increasing order.
    pub left_out: &'a [u32],
}

impl<'a> Spec<'a> {
    /// The most words of a spec.
    pub const MAX_WORDS: u32 = 1 << 28;

    /// A spec with all its constraints.
    pub const fn new(words: &'a [i32]) -> Self {
        Self { words, left_out: &[] }
    }

    /// Its nodes, up to the first that is malformed.
    pub fn nodes(&self) -> impl Iterator<Item = SpecNode<'a>> + use<'a> {
        let mut rest = self.words;
        core::iter::from_fn(move || {
            let node;
            (node, rest) = SpecNode::split(rest)?;
            Some(node)
        })
    }

    /// The name of a constraint, in UTF-8. It is empty if the constraint has none.
    pub fn name(&self, constraint: u32) -> Option<&'a [u8]> {
        let node = self.nodes().filter(|node| node.op == Op::Require).nth(constraint as usize)?;
        bytemuck::try_cast_slice::<i32, u8>(node.numbers).ok()?.split(|&byte| byte == 0).next()
    }

    /// The words of workspace that are certain to be enough for [`compile`](Self::compile). Most
    /// models need a fraction of this, as [`Model::compile_words`](super::Model::compile_words) shows.
    pub fn compile_words(&self) -> usize {
        let mut bound = SizeBound::default();
        self.nodes().for_each(|node| bound.add(node.op, node.operands.len(), node.numbers.len()));
        bound.words()
    }

    /// Checks that every node is well formed, and returns their number.
    pub(super) fn check(&self) -> Result<u32, Error> {
        if narrow(self.words.len()) > Self::MAX_WORDS {
            let template = "the model has more than the limit of # words";
            return Err(Error::new(ErrorKind::OutOfRange, template, [Self::MAX_WORDS]));
        }
        let (mut rest, mut count) = (self.words, 0);
        while !rest.is_empty() {
            let template = "node # has an unknown op, or the wrong number of operands or numbers";
            let node;
            (node, rest) =
                SpecNode::split(rest).ok_or(Error::new(ErrorKind::Malformed, template, [count]))?;
            if node.operands.iter().any(|&operand| operand.cast_unsigned() >= count) {
                let template = "node # has an operand that is not an earlier node of this model";
                return Err(Error::new(ErrorKind::Malformed, template, [count]));
            }
            count += 1;
        }
        Ok(count)
    }
}
