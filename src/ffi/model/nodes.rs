//! The numbers by which C names ops and orders. A test checks them against the core's.

/// An op: its one number.
pub const TRYBACK_OP_CONSTANT: u32 = 0;
/// An op: a variable from its first number to its second.
pub const TRYBACK_OP_VARIABLE: u32 = 1;
/// An op: a variable whose values are its numbers.
pub const TRYBACK_OP_VARIABLE_OF: u32 = 2;
/// An op: like TRYBACK_OP_VARIABLE, but no part of a solution: solutions that differ only in it
/// count as one.
pub const TRYBACK_OP_HIDDEN: u32 = 3;
/// An op: numbers that several nodes share. It stands for their numbers, as the last operand of a
/// TRYBACK_OP_LOOKUP, a TRYBACK_OP_TABLE or a TRYBACK_OP_REGULAR that has none of its own.
pub const TRYBACK_OP_DATA: u32 = 4;
/// An op: the sum of its operands, each multiplied by the matching number if there are numbers.
pub const TRYBACK_OP_SUM: u32 = 10;
/// An op: `a - b`.
pub const TRYBACK_OP_SUBTRACT: u32 = 11;
/// An op: `a * b`.
pub const TRYBACK_OP_MULTIPLY: u32 = 12;
/// An op: `a / b`, rounded towards zero. In every kind of division, `b` is constrained not to be 0.
pub const TRYBACK_OP_DIVIDE: u32 = 13;
/// An op: the remainder of TRYBACK_OP_DIVIDE, with the sign of `a`.
pub const TRYBACK_OP_REMAINDER: u32 = 14;
/// An op: `a / b`, rounded down.
pub const TRYBACK_OP_FLOOR_DIVIDE: u32 = 15;
/// An op: the remainder of TRYBACK_OP_FLOOR_DIVIDE, with the sign of `b`.
pub const TRYBACK_OP_MODULO: u32 = 16;
/// An op: `a` to the power `b`. For a negative `b` it is `1 / a^-b`, rounded towards zero.
pub const TRYBACK_OP_POWER: u32 = 17;
/// An op: the absolute value of `a`.
pub const TRYBACK_OP_ABS: u32 = 18;
/// An op: the least operand.
pub const TRYBACK_OP_MIN: u32 = 19;
/// An op: the greatest operand.
pub const TRYBACK_OP_MAX: u32 = 20;
/// An op: item `a`, from 0, of the other operands. `a` is constrained to be in range.
pub const TRYBACK_OP_ELEMENT: u32 = 21;
/// An op: item `a`, from 0, of the numbers. `a` is constrained to be in range.
pub const TRYBACK_OP_LOOKUP: u32 = 22;
/// An op: `a == b`. Every condition has the value 1 if it holds, and 0 if not.
pub const TRYBACK_OP_EQ: u32 = 30;
/// An op: `a != b`.
pub const TRYBACK_OP_NE: u32 = 31;
/// An op: `a < b`.
pub const TRYBACK_OP_LT: u32 = 32;
/// An op: `a <= b`.
pub const TRYBACK_OP_LE: u32 = 33;
/// An op: `a > b`.
pub const TRYBACK_OP_GT: u32 = 34;
/// An op: `a >= b`.
pub const TRYBACK_OP_GE: u32 = 35;
/// An op: `a` is in one of the ranges whose least and greatest values are the pairs of numbers.
pub const TRYBACK_OP_IN: u32 = 36;
/// An op: `a` does not hold. The operands of this and the next three must be 0 or 1.
pub const TRYBACK_OP_NOT: u32 = 37;
/// An op: every operand holds.
pub const TRYBACK_OP_AND: u32 = 38;
/// An op: some operand holds.
pub const TRYBACK_OP_OR: u32 = 39;
/// An op: if `a` holds, so does `b`.
pub const TRYBACK_OP_IMPLIES: u32 = 40;
/// An op: no two operands are equal. This and the next seven can only be required, not negated.
pub const TRYBACK_OP_ALL_DIFFERENT: u32 = 50;
/// An op: the same, with slower propagation that removes every value that no matching uses.
pub const TRYBACK_OP_ALL_DIFFERENT_STRONG: u32 = 51;
/// An op: the operands equal one of the rows that the numbers list.
pub const TRYBACK_OP_TABLE: u32 = 52;
/// An op: an automaton accepts the operands. The numbers are: how many states and symbols it has,
/// the first symbol, the start state, the next state (or -1) for each state and symbol, and then
/// the accepting states. States count from 0.
pub const TRYBACK_OP_REGULAR: u32 = 53;
/// An op: each operand is the successor of its own position, in one cycle through all positions.
/// Positions count from the number, or from 0 without one.
pub const TRYBACK_OP_CIRCUIT: u32 = 54;
/// An op: with n numbers, the last n operands say how often each number occurs among the others.
pub const TRYBACK_OP_CARDINALITY: u32 = 55;
/// An op: the operands are n starts, n durations, n demands and a capacity, which the tasks that
/// run at any one time do not exceed. Durations and demands are constrained not to be negative.
pub const TRYBACK_OP_CUMULATIVE: u32 = 56;
/// An op: the operands are n starts and n durations, of tasks of which no two run at the same time.
pub const TRYBACK_OP_NO_OVERLAP: u32 = 57;
/// An op: a constraint: `a` must hold. Constraints are numbered from 0. The numbers may hold a
/// name.
pub const TRYBACK_OP_REQUIRE: u32 = 70;
/// An op: the objective: `a` should be as small as possible.
pub const TRYBACK_OP_MINIMIZE: u32 = 71;
/// An op: the objective: `a` should be as large as possible.
pub const TRYBACK_OP_MAXIMIZE: u32 = 72;
/// An op: the search branches on these operands, after those of earlier TRYBACK_OP_BRANCH nodes.
/// The numbers are one of TRYBACK_VARIABLES_* and one of TRYBACK_VALUES_*.
pub const TRYBACK_OP_BRANCH: u32 = 73;

/// A variable order: dom/wdeg: the fewest values for each failure that its constraints have had. A
/// search that begins with this order also restarts.
pub const TRYBACK_VARIABLES_WEIGHTED: u32 = 0;
/// A variable order: the first in the list.
pub const TRYBACK_VARIABLES_INPUT: u32 = 1;
/// A variable order: the one with the fewest values, also called first-fail.
pub const TRYBACK_VARIABLES_FEWEST_VALUES: u32 = 2;
/// A variable order: the one with the most values.
pub const TRYBACK_VARIABLES_MOST_VALUES: u32 = 3;
/// A variable order: the one with the smallest value.
pub const TRYBACK_VARIABLES_SMALLEST: u32 = 4;
/// A variable order: the one with the largest value.
pub const TRYBACK_VARIABLES_LARGEST: u32 = 5;

/// A value order: the solver's choice: the value in the best solution so far, or else the least.
/// This is the only order that a seed varies.
pub const TRYBACK_VALUES_ANY: u32 = 0;
/// A value order: the least.
pub const TRYBACK_VALUES_MIN: u32 = 1;
/// A value order: the greatest.
pub const TRYBACK_VALUES_MAX: u32 = 2;
/// A value order: the lower half.
pub const TRYBACK_VALUES_LOWER_HALF: u32 = 3;
/// A value order: the upper half.
pub const TRYBACK_VALUES_UPPER_HALF: u32 = 4;
/// A value order: the middle one.
pub const TRYBACK_VALUES_MEDIAN: u32 = 5;
