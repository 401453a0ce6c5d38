//! The numbers by which C names ops and orders. A test checks them against the core's.

/// The TRYBACK_OP_* constants are the kinds of node in a model. A node has operands, which are
/// earlier nodes, and numbers, which are plain integers. Below, `a` and `b` are the first two
/// operands.
///
/// This op is a constant. Its one number is the value.
pub const TRYBACK_OP_CONSTANT: u32 = 0;
/// A variable. Its two numbers are the least and the greatest value.
pub const TRYBACK_OP_VARIABLE: u32 = 1;
/// A variable. Its numbers list the values that it can take.
pub const TRYBACK_OP_VARIABLE_OF: u32 = 2;
/// A variable like TRYBACK_OP_VARIABLE, but left out of solutions. Solutions that differ only in
/// hidden variables count as one.
pub const TRYBACK_OP_HIDDEN: u32 = 3;
/// A list of numbers that several nodes can share. To use it, give a TRYBACK_OP_LOOKUP,
/// TRYBACK_OP_TABLE or TRYBACK_OP_REGULAR no numbers of its own, and pass this node as its last
/// operand.
pub const TRYBACK_OP_DATA: u32 = 4;
/// The sum of the operands. If there are numbers, each is the coefficient of one operand.
pub const TRYBACK_OP_SUM: u32 = 10;
/// `a - b`.
pub const TRYBACK_OP_SUBTRACT: u32 = 11;
/// `a * b`.
pub const TRYBACK_OP_MULTIPLY: u32 = 12;
/// `a / b`, rounded towards zero. Every kind of division constrains `b` not to be 0.
pub const TRYBACK_OP_DIVIDE: u32 = 13;
/// The remainder of TRYBACK_OP_DIVIDE. It has the sign of `a`.
pub const TRYBACK_OP_REMAINDER: u32 = 14;
/// `a / b`, rounded down.
pub const TRYBACK_OP_FLOOR_DIVIDE: u32 = 15;
/// The remainder of TRYBACK_OP_FLOOR_DIVIDE. It has the sign of `b`.
pub const TRYBACK_OP_MODULO: u32 = 16;
/// `a` to the power `b`. For a negative `b` it is `1 / a^-b`, rounded towards zero.
pub const TRYBACK_OP_POWER: u32 = 17;
/// The absolute value of `a`.
pub const TRYBACK_OP_ABS: u32 = 18;
/// The least of the operands.
pub const TRYBACK_OP_MIN: u32 = 19;
/// The greatest of the operands.
pub const TRYBACK_OP_MAX: u32 = 20;
/// `items[a]`, where the items are the operands after `a`. The index counts from 0, and is
/// constrained to be in range.
pub const TRYBACK_OP_ELEMENT: u32 = 21;
/// `numbers[a]`. The index counts from 0, and is constrained to be in range.
pub const TRYBACK_OP_LOOKUP: u32 = 22;
/// `a == b`. Like every condition, it has the value 1 if it holds and 0 if not.
pub const TRYBACK_OP_EQ: u32 = 30;
/// `a != b`.
pub const TRYBACK_OP_NE: u32 = 31;
/// `a < b`.
pub const TRYBACK_OP_LT: u32 = 32;
/// `a <= b`.
pub const TRYBACK_OP_LE: u32 = 33;
/// `a > b`.
pub const TRYBACK_OP_GT: u32 = 34;
/// `a >= b`.
pub const TRYBACK_OP_GE: u32 = 35;
/// `a` is in one of several ranges. The numbers are pairs of a least and a greatest value.
pub const TRYBACK_OP_IN: u32 = 36;
/// `a` does not hold. The operands of this and the next three ops must be 0 or 1.
pub const TRYBACK_OP_NOT: u32 = 37;
/// Every operand holds.
pub const TRYBACK_OP_AND: u32 = 38;
/// At least one operand holds.
pub const TRYBACK_OP_OR: u32 = 39;
/// If `a` holds, so does `b`.
pub const TRYBACK_OP_IMPLIES: u32 = 40;
/// No two operands are equal. This and the next seven ops are global constraints, which can be
/// required but not negated or counted.
pub const TRYBACK_OP_ALL_DIFFERENT: u32 = 50;
/// Like TRYBACK_OP_ALL_DIFFERENT, with slower propagation that removes more values.
pub const TRYBACK_OP_ALL_DIFFERENT_STRONG: u32 = 51;
/// The operands equal one row of a table. The numbers list the rows, one after another.
pub const TRYBACK_OP_TABLE: u32 = 52;
/// A finite automaton accepts the sequence of operands. The numbers are: the count of states, the
/// count of symbols, the first symbol, the start state, the next state (or -1) for each state and
/// symbol, and the accepting states. States count from 0.
pub const TRYBACK_OP_REGULAR: u32 = 53;
/// The operands form one cycle through all positions: operand i is the position that follows
/// position i. If there is a number, positions count from it, and otherwise from 0.
pub const TRYBACK_OP_CIRCUIT: u32 = 54;
/// Counts values. The numbers are n values, and the last n operands say how many of the other
/// operands take each of those values.
pub const TRYBACK_OP_CARDINALITY: u32 = 55;
/// Tasks share a resource. The operands are n start times, n durations, n demands and a capacity.
/// The tasks that run at any one time demand at most the capacity. Durations and demands are
/// constrained not to be negative.
pub const TRYBACK_OP_CUMULATIVE: u32 = 56;
/// No two tasks run at the same time. The operands are n start times and n durations.
pub const TRYBACK_OP_NO_OVERLAP: u32 = 57;
/// A constraint: `a` must hold. Constraints are numbered from 0. The numbers may hold a name: four
/// bytes to a number, as memcpy would store them, with zeros to fill the last number.
pub const TRYBACK_OP_REQUIRE: u32 = 70;
/// The objective: make `a` as small as possible.
pub const TRYBACK_OP_MINIMIZE: u32 = 71;
/// The objective: make `a` as large as possible.
pub const TRYBACK_OP_MAXIMIZE: u32 = 72;
/// Makes the search branch on the operands, after those of earlier TRYBACK_OP_BRANCH nodes. The two
/// numbers are one of TRYBACK_VARIABLES_* and one of TRYBACK_VALUES_*.
pub const TRYBACK_OP_BRANCH: u32 = 73;

/// Branch on the variable with the fewest values relative to how often its constraints have failed
/// (dom/wdeg). A search that begins with this order also restarts.
pub const TRYBACK_VARIABLES_WEIGHTED: u32 = 0;
/// Branch on the first variable in the list that is not yet fixed.
pub const TRYBACK_VARIABLES_INPUT: u32 = 1;
/// Branch on the variable with the fewest values (first-fail).
pub const TRYBACK_VARIABLES_FEWEST_VALUES: u32 = 2;
/// Branch on the variable with the most values.
pub const TRYBACK_VARIABLES_MOST_VALUES: u32 = 3;
/// Branch on the variable that can take the smallest value.
pub const TRYBACK_VARIABLES_SMALLEST: u32 = 4;
/// Branch on the variable that can take the largest value.
pub const TRYBACK_VARIABLES_LARGEST: u32 = 5;

/// Let the solver choose the value to try first. It tries the variable's value in the best solution
/// so far, or else the least. This is the only value order that a seed varies.
pub const TRYBACK_VALUES_ANY: u32 = 0;
/// Try the least value first.
pub const TRYBACK_VALUES_MIN: u32 = 1;
/// Try the greatest value first.
pub const TRYBACK_VALUES_MAX: u32 = 2;
/// Try the lower half of the values first.
pub const TRYBACK_VALUES_LOWER_HALF: u32 = 3;
/// Try the upper half of the values first.
pub const TRYBACK_VALUES_UPPER_HALF: u32 = 4;
/// Try the middle value first.
pub const TRYBACK_VALUES_MEDIAN: u32 = 5;
