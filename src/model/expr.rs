//! Expressions, and their operators.

use super::Op;
use core::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Rem, Sub};

/// What an [`Expr`] needs of its builder. It hides the lifetime of the builder's memory.
pub(super) trait NodeSink {
    fn push(&self, word: i32);
    fn finish(&self, op: Op, operands: usize, numbers: usize) -> i32;
}

/// A variable or an expression of one [`Builder`](super::Builder).
///
/// `+`, `-`, `*`, `/` and `%` work as they do on `i32`, but never overflow: a model in which they could
/// is refused. Comparisons are methods, and their results are joined by `&`, `|` and `!`.
#[derive(Clone, Copy)]
pub struct Expr<'b> {
    sink: &'b dyn NodeSink,
    id: i32,
}

/// An [`Expr`] or an `i32`.
pub trait Operand<'b>: Copy {
    /// The expression, or else the constant.
    fn into_expr(self) -> Result<Expr<'b>, i32>;
}

impl<'b> Operand<'b> for Expr<'b> {
    fn into_expr(self) -> Result<Self, i32> {
        Ok(self)
    }
}

impl<'b> Operand<'b> for &Expr<'b> {
    fn into_expr(self) -> Result<Expr<'b>, i32> {
        Ok(*self)
    }
}

impl<'b> Operand<'b> for i32 {
    fn into_expr(self) -> Result<Expr<'b>, i32> {
        Err(self)
    }
}

/// The number of its node, by which a search knows a variable.
impl From<Expr<'_>> for u32 {
    fn from(expr: Expr) -> Self {
        expr.id.cast_unsigned()
    }
}

macro_rules! binary_methods {
    ($($(#[$doc:meta])* $name:ident => $op:ident,)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $name(self, other: impl Operand<'b>) -> Self {
            self.binary(Op::$op, other)
        }
    )*};
}

impl<'b> Expr<'b> {
    pub(super) fn node(
        sink: &'b dyn NodeSink,
        op: Op,
        operands: impl IntoIterator<Item = impl Operand<'b>>,
        numbers: impl IntoIterator<Item = i32>,
    ) -> Self {
        let operands = operands.into_iter().fold(0, |count, operand| {
            sink.push(Self::of(sink, operand).id_in(sink));
            count + 1
        });
        let numbers = numbers.into_iter().fold(0, |count, number| {
            sink.push(number);
            count + 1
        });
        Self { sink, id: sink.finish(op, operands, numbers) }
    }

    pub(super) fn of(sink: &'b dyn NodeSink, operand: impl Operand<'b>) -> Self {
        operand.into_expr().unwrap_or_else(|value| {
            sink.push(value);
            Self { sink, id: sink.finish(Op::Constant, 0, 1) }
        })
    }

    /// Its number, or if it belongs to another builder, one that compiling will refuse.
    pub(super) fn id_in(self, sink: &dyn NodeSink) -> i32 {
        if core::ptr::addr_eq(self.sink, sink) { self.id } else { -1 }
    }

    fn binary(self, op: Op, other: impl Operand<'b>) -> Self {
        Self::node(self.sink, op, [self, Self::of(self.sink, other)], [])
    }

    binary_methods! {
        /// `self == other`.
        eq => Eq,
        /// `self != other`.
        ne => Ne,
        /// `self < other`.
        lt => Lt,
        /// `self <= other`.
        le => Le,
        /// `self > other`.
        gt => Gt,
        /// `self >= other`.
        ge => Ge,
        /// If this condition holds, so does the other.
        implies => Implies,
        /// The quotient, rounded down.
        div_floor => FloorDivide,
        /// The remainder of [`div_floor`](Self::div_floor), with the sign of the divisor.
        modulo => Modulo,
        /// The power.
        pow => Power,
    }

    /// The absolute value.
    #[must_use]
    pub fn abs(self) -> Self {
        Self::node(self.sink, Op::Abs, [self], [])
    }

    /// Whether the value is in a range.
    #[must_use]
    pub fn is_in(self, values: core::ops::RangeInclusive<i32>) -> Self {
        Self::node(self.sink, Op::In, [self], [*values.start(), *values.end()])
    }

    /// Whether the value is in a list.
    #[must_use]
    pub fn is_among(self, values: impl IntoIterator<Item = i32>) -> Self {
        Self::node(self.sink, Op::In, [self], values.into_iter().flat_map(|value| [value; 2]))
    }

    /// The item at this index, from 0. The index is constrained to be in range.
    #[must_use]
    pub fn element(self, items: impl IntoIterator<Item = impl Operand<'b>>) -> Self {
        let items = items.into_iter().map(|item| Self::of(self.sink, item));
        Self::node(self.sink, Op::Element, [self].into_iter().chain(items), [])
    }

    /// The same for constant items, in less memory.
    #[must_use]
    pub fn lookup(self, values: impl IntoIterator<Item = i32>) -> Self {
        Self::node(self.sink, Op::Lookup, [self], values)
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident => $op:ident,)*) => {$(
        impl<'b, T: Operand<'b>> $trait<T> for Expr<'b> {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                self.binary(Op::$op, other)
            }
        }

        impl<'b> $trait<Expr<'b>> for i32 {
            type Output = Expr<'b>;

            fn $method(self, other: Expr<'b>) -> Expr<'b> {
                Expr::of(other.sink, self).binary(Op::$op, other)
            }
        }
    )*};
}

operators! {
    Add add => Sum,
    Sub sub => Subtract,
    Mul mul => Multiply,
    Div div => Divide,
    Rem rem => Remainder,
    BitAnd bitand => And,
    BitOr bitor => Or,
}

impl Neg for Expr<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::node(self.sink, Op::Sum, [self], [-1])
    }
}

impl Not for Expr<'_> {
    type Output = Self;

    fn not(self) -> Self {
        Self::node(self.sink, Op::Not, [self], [])
    }
}
