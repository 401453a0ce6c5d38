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
    /// A constant. Its one number is the value.
    Constant = 0 if e == 0 && n == 1,
    /// A variable. Its two numbers are the least and the greatest value.
    Variable = 1 if e == 0 && n == 2,
    /// A variable. Its numbers list the values that it can take.
    VariableOf = 2 if e == 0 && n > 0,
    /// A variable like `Variable`, but left out of solutions. Solutions that differ only in hidden
    /// variables count as one.
    Hidden = 3 if e == 0 && n == 2,
    /// A list of numbers that several nodes can share. To use it, give a `Lookup`, `Table` or
    /// `Regular` no numbers of its own, and pass this node as its last operand.
    Data = 4 if e == 0,

    /// The sum of the operands. If there are numbers, each is the coefficient of one operand.
    Sum = 10 if n == 0 || n == e,
    /// `a - b`.
    Subtract = 11 if e == 2 && n == 0,
    /// `a * b`.
    Multiply = 12 if e == 2 && n == 0,
    /// `a / b`, rounded towards zero. Every kind of division constrains `b` not to be 0.
    Divide = 13 if e == 2 && n == 0,
    /// The remainder of `Divide`. It has the sign of `a`.
    Remainder = 14 if e == 2 && n == 0,
    /// `a / b`, rounded down.
    FloorDivide = 15 if e == 2 && n == 0,
    /// The remainder of `FloorDivide`. It has the sign of `b`.
    Modulo = 16 if e == 2 && n == 0,
    /// `a` to the power `b`. For a negative `b` it is `1 / a^-b`, rounded towards zero.
    Power = 17 if e == 2 && n == 0,
    /// The absolute value of `a`.
    Abs = 18 if e == 1 && n == 0,
    /// The least of the operands.
    Min = 19 if e > 0 && n == 0,
    /// The greatest of the operands.
    Max = 20 if e > 0 && n == 0,
    /// `items[a]`, where the items are the operands after `a`. The index counts from 0, and is
    /// constrained to be in range.
    Element = 21 if e > 0 && n == 0,
    /// `numbers[a]`. The index counts from 0, and is constrained to be in range.
    Lookup = 22 if e == 1 || (e == 2 && n == 0),

    /// `a == b`. Like every condition, it has the value 1 if it holds and 0 if not.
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
    /// `a` is in one of several ranges. The numbers are pairs of a least and a greatest value.
    In = 36 if e == 1 && n.is_multiple_of(2),
    /// `a` does not hold. The operands of this and the next three ops must be 0 or 1.
    Not = 37 if e == 1 && n == 0,
    /// Every operand holds.
    And = 38 if n == 0,
    /// At least one operand holds.
    Or = 39 if n == 0,
    /// If `a` holds, so does `b`.
    Implies = 40 if e == 2 && n == 0,

    /// No two operands are equal. This and the next seven ops are global constraints, which can be
    /// required but not negated or counted.
    AllDifferent = 50 if n == 0,
    /// Like `AllDifferent`, with slower propagation that removes more values.
    AllDifferentStrong = 51 if n == 0,
    /// The operands equal one row of a table. The numbers list the rows, one after another.
    Table = 52 if e > 0 && n.is_multiple_of(e),
    /// A finite automaton accepts the sequence of operands. The numbers are: the count of states,
    /// the count of symbols, the first symbol, the start state, the next state (or -1) for each
    /// state and symbol, and the accepting states. States count from 0.
    Regular = 53 if n >= 4 || (e > 0 && n == 0),
    /// The operands form one cycle through all positions: operand i is the position that follows
    /// position i. If there is a number, positions count from it, and otherwise from 0.
    Circuit = 54 if n <= 1,
    /// Counts values. The numbers are n values, and the last n operands say how many of the other
    /// operands take each of those values.
    Cardinality = 55 if e >= n,
    /// Tasks share a resource. The operands are n start times, n durations, n demands and a
    /// capacity. The tasks that run at any one time demand at most the capacity. Durations and
    /// demands are constrained not to be negative.
    Cumulative = 56 if e % 3 == 1 && n == 0,
    /// No two tasks run at the same time. The operands are n start times and n durations.
    NoOverlap = 57 if e.is_multiple_of(2) && n == 0,

    /// A constraint: `a` must hold. Constraints are numbered from 0. The numbers may hold the bytes
    /// of a name.
    Require = 70 if e == 1,
    /// The objective: make `a` as small as possible.
    Minimize = 71 if e == 1 && n == 0,
    /// The objective: make `a` as large as possible.
    Maximize = 72 if e == 1 && n == 0,
    /// Makes the search branch on the operands, after those of earlier `Branch` nodes. The two
    /// numbers are a [`VariableOrder`](super::VariableOrder) and a
    /// [`ValueOrder`](super::ValueOrder).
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
