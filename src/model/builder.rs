//! States a model from Rust: variables, expressions over many of them, and constraints.

use super::domain::items_mut;
use super::expr::{Expr, NodeSink, Operand};
use super::writer::Writer;
use super::{Model, Op, Spec, ValueOrder, VariableOrder};
use crate::{Error, ErrorKind};
use core::cell::RefCell;
use core::ops::RangeInclusive;

/// Writes a model into lent memory. No call fails: [`compile`](Self::compile) reports the first error.
///
/// To learn the sizes that a model needs, state it on an empty workspace:
///
/// ```
/// use tryback::{model::Builder, prelude::*};
///
/// fn state(b: &Builder) {
///     let [x, y] = b.ints(1..=20);
///     b.add((x * y).eq(36) & x.lt(y));
/// }
///
/// let trial = Builder::new(&mut []);
/// state(&trial);
/// let (mut nodes, mut compiled) = (vec![0; trial.words()], vec![0; trial.compile_words()]);
/// let builder = Builder::new(&mut nodes);
/// state(&builder);
/// let model = builder.compile(&mut compiled)?;
/// assert_eq!(model.search(&mut vec![0; model.search_words()])?.count(u64::MAX)?, 3);
/// # Ok::<(), tryback::Error>(())
/// ```
pub struct Builder<'a> {
    writer: RefCell<Writer<'a>>,
}

// No user code runs while the writer is borrowed to write, so that borrow fails only inside `with_spec`.
impl NodeSink for Builder<'_> {
    fn push(&self, word: i32) {
        if let Ok(mut writer) = self.writer.try_borrow_mut() {
            writer.push(word);
        }
    }

    fn finish(&self, op: Op, operands: usize, numbers: usize) -> i32 {
        self.writer.try_borrow_mut().map_or(-1, |mut writer| writer.finish(op, operands, numbers))
    }
}

/// Variables and expressions.
impl<'a> Builder<'a> {
    /// An empty model.
    pub fn new(space: &'a mut [u64]) -> Self {
        Self { writer: RefCell::new(Writer::new(items_mut(space))) }
    }

    /// A node of any kind. The other methods are shorthands for this one.
    pub fn node<'b>(
        &'b self,
        op: Op,
        operands: impl IntoIterator<Item = impl Operand<'b>>,
        numbers: impl IntoIterator<Item = i32>,
    ) -> Expr<'b> {
        Expr::node(self, op, operands, numbers)
    }

    /// A variable with the values of a range.
    pub fn int(&self, values: RangeInclusive<i32>) -> Expr<'_> {
        self.node(Op::Variable, [0; 0], [*values.start(), *values.end()])
    }

    /// `N` such variables.
    pub fn ints<const N: usize>(&self, values: RangeInclusive<i32>) -> [Expr<'_>; N] {
        core::array::from_fn(|_| self.int(values.clone()))
    }

    /// A variable with the values of a list.
    pub fn int_of(&self, values: impl IntoIterator<Item = i32>) -> Expr<'_> {
        self.node(Op::VariableOf, [0; 0], values)
    }

    /// A variable that is 0 or 1, and so also a condition.
    pub fn bool(&self) -> Expr<'_> {
        self.int(0..=1)
    }

    /// A constant. Most methods take an `i32` as it is.
    pub fn constant(&self, value: i32) -> Expr<'_> {
        self.node(Op::Constant, [0; 0], [value])
    }

    /// The sum of the items. A condition counts as 1 if it holds.
    pub fn sum<'b>(&'b self, items: impl IntoIterator<Item = impl Operand<'b>>) -> Expr<'b> {
        self.node(Op::Sum, items, [])
    }

    /// The least of the items.
    pub fn min<'b>(&'b self, items: impl IntoIterator<Item = impl Operand<'b>>) -> Expr<'b> {
        self.node(Op::Min, items, [])
    }

    /// The greatest of the items.
    pub fn max<'b>(&'b self, items: impl IntoIterator<Item = impl Operand<'b>>) -> Expr<'b> {
        self.node(Op::Max, items, [])
    }

    /// Whether all the conditions hold.
    pub fn all<'b>(&'b self, conditions: impl IntoIterator<Item = Expr<'b>>) -> Expr<'b> {
        self.node(Op::And, conditions, [])
    }

    /// Whether any of the conditions holds.
    pub fn any<'b>(&'b self, conditions: impl IntoIterator<Item = Expr<'b>>) -> Expr<'b> {
        self.node(Op::Or, conditions, [])
    }
}

/// Global constraints. They can be added and joined by `&`, but not negated or counted.
impl Builder<'_> {
    /// No two items are equal.
    pub fn all_different<'b>(
        &'b self,
        items: impl IntoIterator<Item = impl Operand<'b>>,
    ) -> Expr<'b> {
        self.node(Op::AllDifferent, items, [])
    }

    /// The items equal one of the rows.
    pub fn table<'b, const N: usize>(
        &'b self,
        items: [Expr<'b>; N],
        rows: &[[i32; N]],
    ) -> Expr<'b> {
        self.node(Op::Table, items, rows.as_flattened().iter().copied())
    }

    /// An automaton accepts the items, whose values are its symbols, from 0. It starts in state 0, and
    /// `next[state][symbol]` is the next state, or -1 if there is none.
    pub fn regular<'b, const SYMBOLS: usize>(
        &'b self,
        items: impl IntoIterator<Item = Expr<'b>>,
        next: &[[i32; SYMBOLS]],
        accepting: impl IntoIterator<Item = i32>,
    ) -> Expr<'b> {
        let head = [next.len(), SYMBOLS, 0, 0].map(|count| i32::try_from(count).unwrap_or(0));
        self.node(
            Op::Regular,
            items,
            head.iter().chain(next.as_flattened()).copied().chain(accepting),
        )
    }

    /// Item `i` is the position that follows position `i`, in one cycle through all positions.
    pub fn circuit<'b>(&'b self, successors: impl IntoIterator<Item = Expr<'b>>) -> Expr<'b> {
        self.node(Op::Circuit, successors, [])
    }

    /// Each pair is a value, and the number of items that take it.
    pub fn cardinality<'b>(
        &'b self,
        items: impl IntoIterator<Item = Expr<'b>>,
        counts: &[(i32, impl Operand<'b>)],
    ) -> Expr<'b> {
        let operands =
            items.into_iter().chain(counts.iter().map(|&(_, count)| Expr::of(self, count)));
        self.node(Op::Cardinality, operands, counts.iter().map(|&(value, _)| value))
    }

    /// Each task is a start, a duration and a demand. Those that run at one time fit the capacity.
    pub fn cumulative<'b>(
        &'b self,
        tasks: &[(Expr<'b>, impl Operand<'b>, impl Operand<'b>)],
        capacity: impl Operand<'b>,
    ) -> Expr<'b> {
        let durations = tasks.iter().map(|task| Expr::of(self, task.1));
        let demands = tasks.iter().map(|task| Expr::of(self, task.2));
        let operands = tasks.iter().map(|task| task.0).chain(durations).chain(demands);
        self.node(Op::Cumulative, operands.chain([Expr::of(self, capacity)]), [])
    }

    /// Each task is a start and a duration. No two run at the same time.
    pub fn no_overlap<'b>(&'b self, tasks: &[(Expr<'b>, impl Operand<'b>)]) -> Expr<'b> {
        let durations = tasks.iter().map(|task| Expr::of(self, task.1));
        self.node(Op::NoOverlap, tasks.iter().map(|task| task.0).chain(durations), [])
    }
}

/// Statements, and compiling.
impl Builder<'_> {
    /// Adds a constraint. Constraints are numbered from 0, and errors name them by that number.
    pub fn add<'b>(&'b self, condition: Expr<'b>) {
        self.add_named("", condition);
    }

    /// Adds a constraint with a name, which [`Spec::name`] finds by the constraint's number.
    pub fn add_named<'b>(&'b self, name: &str, condition: Expr<'b>) {
        self.push(condition.id_in(self));
        let words =
            self.writer.try_borrow_mut().map_or(0, |mut writer| writer.push_name(name.as_bytes()));
        self.finish(Op::Require, 1, words);
    }

    /// Makes an expression the objective, to be as small as possible.
    pub fn minimize<'b>(&'b self, objective: Expr<'b>) {
        self.node(Op::Minimize, [objective], []);
    }

    /// Makes an expression the objective, to be as large as possible.
    pub fn maximize<'b>(&'b self, objective: Expr<'b>) {
        self.node(Op::Maximize, [objective], []);
    }

    /// Has the search branch on these items, after those of earlier calls and before all others.
    pub fn branch<'b>(
        &'b self,
        items: impl IntoIterator<Item = Expr<'b>>,
        variables: VariableOrder,
        values: ValueOrder,
    ) {
        self.node(Op::Branch, items, [variables as i32, values as i32]);
    }

    /// The words of workspace that [`new`](Self::new) needs for what has been stated so far.
    pub fn words(&self) -> usize {
        self.writer.try_borrow().map_or(usize::MAX, |writer| writer.spec_words())
    }

    /// The words of workspace that are certain to be enough for [`compile`](Self::compile).
    pub fn compile_words(&self) -> usize {
        self.writer.try_borrow().map_or(usize::MAX, |writer| writer.compile_words())
    }

    /// Calls `read` with what has been stated so far. It must not add to the model.
    pub fn with_spec<T>(&self, read: impl FnOnce(Spec) -> T) -> Result<T, Error> {
        Ok(read(self.writer.try_borrow().map_err(|_| ErrorKind::Reentered)?.spec()?))
    }

    /// Compiles the model into `space`. See [`Spec::compile`].
    pub fn compile<'m>(&self, space: &'m mut [u64]) -> Result<Model<'m>, Error> {
        self.with_spec(|spec| spec.compile(space))?
    }
}
