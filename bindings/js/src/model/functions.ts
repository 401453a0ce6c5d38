// Functions that combine several expressions into one.

import * as abi from "../abi.js";
import { TrybackError } from "../error.js";
import { checked } from "../signature.js";
import { listed, unexpected } from "../values.js";
import { Condition, Expression, type Value, toCondition, toValue, toValues } from "./expression.js";
import { toNumber } from "./node.js";

/** Returns the sum of the values, each times its weight if given. A condition counts as 1 or 0. */
export const sum = checked("sum", [2], (values: Iterable<Value>, weights?: Iterable<number>) => {
  const terms = toValues(values, "the terms");
  if (weights === undefined) return new Expression(abi.OP_SUM, terms);
  const numbers = listed(weights, "the weights").map((it) => toNumber(it, "a weight"));
  if (numbers.length === terms.length) return new Expression(abi.OP_SUM, terms, numbers);
  const message = `there are ${terms.length} terms, but ${numbers.length} weights`;
  throw new TrybackError("malformed", message);
});

const logic = (op: number) => (conditions: Iterable<Condition>) => {
  const operands = listed(conditions, "the conditions");
  for (const operand of operands) toCondition(operand, "one of the conditions");
  return new Condition(op, operands);
};

/** Returns the condition that all the conditions hold. */
export const allOf = checked("allOf", [1], logic(abi.OP_AND));

/** Returns the condition that at least one of the conditions holds. */
export const anyOf = checked("anyOf", [1], logic(abi.OP_OR));

const extreme = (op: number) => (values: Iterable<Value>) => {
  const operands = toValues(values, "the values");
  if (operands.length === 0) throw unexpected("the list of values", operands, "one value or more");
  return new Expression(op, operands);
};

/** Returns the least of the values. */
export const minimum = checked("minimum", [1], extreme(abi.OP_MIN));

/** Returns the greatest of the values. */
export const maximum = checked("maximum", [1], extreme(abi.OP_MAX));

/** Returns the expression `items[index]`. Using it also requires the index to be in range. */
export const element = checked("element", [2], (items: Iterable<Value>, index: Value) => {
  const [values, at] = [toValues(items, "the items"), toValue(index, "the index")];
  const areNumbers = values.every((it) => typeof it === "number");
  return areNumbers
    ? new Expression(abi.OP_LOOKUP, [at], values)
    : new Expression(abi.OP_ELEMENT, [at, ...values]);
});

/** Returns the expression `condition ? then : otherwise`. */
export const ifThenElse = checked(
  "ifThenElse",
  [3],
  (condition: Condition, then: Value, otherwise: Value) =>
    element([otherwise, then], toCondition(condition, "the condition")),
);
