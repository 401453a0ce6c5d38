// Variables and expressions. Each method makes a node, and the core does the rest.

import * as abi from "../abi.js";
import { TrybackError } from "../error.js";
import { checkAll } from "../signature.js";
import { INSPECT, listed, show, unexpected } from "../values.js";
import { describe } from "./meaning.js";
import { Node, type Operand, toNumber } from "./node.js";

/** An expression, or a whole number. */
export type Value = Expression | number;

function hintFor(value: unknown): string {
  if (typeof value === "boolean") {
    return ". JavaScript's ===, !== and ! cannot make a condition: write x.eq(3), x.ne(y) or c.not()";
  }
  if (typeof value === "number" && !Number.isInteger(value)) {
    return ". Round it, or scale the numbers up, as from pounds to pence";
  }
  const isGlobal = value instanceof Node && !(value instanceof Expression);
  return isGlobal ? ". A global constraint can only be passed to Model.add" : "";
}

export function toValue(value: unknown, what = "an operand"): Value {
  if (value instanceof Expression) return value;
  if (Number.isInteger(value)) return toNumber(value, what);
  throw unexpected(what, value, `an expression or a whole number${hintFor(value)}`);
}

export function toValues(values: Iterable<Value>, what: string): Value[] {
  const label = `one of ${what}`;
  return listed(values, what).map((value) => toValue(value, label));
}

/** A boolean is refused, since it is nearly always the result of comparing two objects. */
export function toCondition(value: unknown, what = "an operand"): Condition {
  if (value instanceof Condition) return value;
  throw unexpected(what, value, `a condition${hintFor(value)}`);
}

const arithmetic = (op: number, a: Operand, b: Value) => new Expression(op, [a, toValue(b)]);
const comparison = (op: number, a: Operand, b: Value) => new Condition(op, [a, toValue(b)]);
const logic = (op: number, a: Operand, b: Condition) => new Condition(op, [a, toCondition(b)]);

/** A whole number that depends on the variables of a model. */
export class Expression extends Node {
  add(other: Value): Expression {
    return arithmetic(abi.OP_SUM, this, other);
  }

  sub(other: Value): Expression {
    return arithmetic(abi.OP_SUBTRACT, this, other);
  }

  mul(other: Value): Expression {
    const factor = toValue(other);
    if (typeof factor === "number") return new Expression(abi.OP_SUM, [this], [factor]);
    return arithmetic(abi.OP_MULTIPLY, this, factor);
  }

  /** Divides, and rounds towards zero. Using it also requires that the divisor is not 0. */
  div(other: Value): Expression {
    return arithmetic(abi.OP_DIVIDE, this, other);
  }

  /** Returns the remainder of `div`, as with JavaScript's `%`. */
  mod(other: Value): Expression {
    return arithmetic(abi.OP_REMAINDER, this, other);
  }

  /** Divides, and rounds down. */
  floorDiv(other: Value): Expression {
    return arithmetic(abi.OP_FLOOR_DIVIDE, this, other);
  }

  /** Returns the remainder of `floorDiv`, which has the sign of the divisor. */
  floorMod(other: Value): Expression {
    return arithmetic(abi.OP_MODULO, this, other);
  }

  pow(exponent: Value): Expression {
    return arithmetic(abi.OP_POWER, this, exponent);
  }

  neg(): Expression {
    return this.mul(-1);
  }

  abs(): Expression {
    return new Expression(abi.OP_ABS, [this]);
  }

  eq(other: Value): Condition {
    return comparison(abi.OP_EQ, this, other);
  }

  ne(other: Value): Condition {
    return comparison(abi.OP_NE, this, other);
  }

  lt(other: Value): Condition {
    return comparison(abi.OP_LT, this, other);
  }

  le(other: Value): Condition {
    return comparison(abi.OP_LE, this, other);
  }

  gt(other: Value): Condition {
    return comparison(abi.OP_GT, this, other);
  }

  ge(other: Value): Condition {
    return comparison(abi.OP_GE, this, other);
  }

  /** Returns the condition that this is from `low` to `high` inclusive. */
  between(low: Value, high: Value): Condition {
    return this.ge(low).and(this.le(high));
  }

  /** Returns the condition that this equals one of the numbers. */
  isIn(numbers: Iterable<number>): Condition {
    const values = listed(numbers, "the values").map((it) => toNumber(it, "one of the values"));
    const ranges = values.flatMap((value) => [value, value]);
    return new Condition(abi.OP_IN, [this], ranges);
  }

  override toString(): string {
    return describe(this);
  }

  /** @internal */
  [INSPECT](): string {
    return this.toString();
  }

  /**
   * `x + 1`, `x < 3` and `x == 3` would otherwise work on its text.
   * @internal
   */
  [Symbol.toPrimitive](hint: string): string {
    if (hint === "string") return this.toString();
    throw new TrybackError(
      "malformed",
      `${show(this)} has no value until the model is solved. Write x.add(1), x.lt(3) or x.eq(3) ` +
        "in place of operators, and solution.get(x) to read a value",
    );
  }

  static {
    // prettier-ignore
    checkAll("Expression", this.prototype, {
      add: [1], sub: [1], mul: [1], div: [1], mod: [1], floorDiv: [1], floorMod: [1], pow: [1],
      neg: [0], abs: [0],
      eq: [1], ne: [1], lt: [1], le: [1], gt: [1], ge: [1], between: [2], isIn: [1],
    });
  }
}

/** An expression that is true or false. In arithmetic it counts as 1 or 0. */
export class Condition extends Expression {
  and(other: Condition): Condition {
    return logic(abi.OP_AND, this, other);
  }

  or(other: Condition): Condition {
    return logic(abi.OP_OR, this, other);
  }

  xor(other: Condition): Condition {
    return logic(abi.OP_NE, this, other);
  }

  /** Returns the condition that `other` is true whenever this is true. */
  implies(other: Condition): Condition {
    return logic(abi.OP_IMPLIES, this, other);
  }

  not(): Condition {
    return new Condition(abi.OP_NOT, [this]);
  }

  static {
    checkAll("Condition", this.prototype, { and: [1], or: [1], xor: [1], implies: [1], not: [0] });
  }
}

/** What a variable has beyond an expression. */
interface Named {
  /** The name that it was given, or else v0, v1 and so on. */
  readonly name: string;
}

/** An integer variable. */
export type Variable = Expression & Named;
/** A variable that is true or false. */
export type BoolVariable = Condition & Named;

/** A variable as its model sees it. `place` is its index in a solution, or -1 if it is hidden. */
export type Placed = Variable & { readonly place: number };

export const isVariable = (value: unknown): value is Placed =>
  value instanceof Expression && "place" in value;

export const foreign = (variable: Node) =>
  new TrybackError("conflict", `the variable ${describe(variable)} belongs to another model`);
