// Functions of many expressions.

import * as abi from "../abi.js";
import { TrybackError } from "../error.js";
import { checked } from "../signature.js";
import { listed, unexpected } from "../values.js";
import { Condition, Expression, type Value, toCondition, toValue, toValues } from "./expression.js";
import { toNumber } from "./node.js";

/** The sum of the values, each multiplied by its weight if there are weights. A condition is 1 or 0. */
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

/** The condition that all of these hold. */
export const allOf = checked("allOf", [1], logic(abi.OP_AND));

/** The condition that at least one of these holds. */
export const anyOf = checked("anyOf", [1], logic(abi.OP_OR));

const extreme = (op: number) => (values: Iterable<Value>) => {
  const operands = toValues(values, "the values");
  if (operands.length === 0) throw unexpected("the list of values", operands, "one value or more");
  return new Expression(op, operands);
};

/** The least of the values. */
export const minimum = checked("minimum", [1], extreme(abi.OP_MIN));

/** The greatest of the values. */
export const maximum = checked("maximum", [1], extreme(abi.OP_MAX));

/** `items[index]`. A constraint that uses it also requires that the index is in range, from 0. */
export const element = checked("element", [2], (items: Iterable<Value>, index: Value) => {
  const [values, at] = [toValues(items, "the items"), toValue(index, "the index")];
  const areNumbers = values.every((it) => typeof it === "number");
  return areNumbers
    ? new Expression(abi.OP_LOOKUP, [at], values)
    : new Expression(abi.OP_ELEMENT, [at, ...values]);
});

/** `condition ? then : otherwise`. */
export const ifThenElse = checked(
  "ifThenElse",
  [3],
  (condition: Condition, then: Value, otherwise: Value) =>
    element([otherwise, then], toCondition(condition, "the condition")),
);
