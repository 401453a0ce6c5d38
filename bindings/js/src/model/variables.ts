// Making variables, singly and in arrays.

import { OP_HIDDEN, OP_VARIABLE, OP_VARIABLE_OF } from "../abi.js";
import { type Keys, checkArguments } from "../signature.js";
import { checkArray, listed, unexpected, unsupported, whole } from "../values.js";
import { Condition, Expression, type Placed } from "./expression.js";
import { NONE, toNumber } from "./node.js";
import type { Recording } from "./recording.js";

export interface VariableOptions {
  /** The name in messages and traces. In an array, each variable's indexes are appended. */
  name?: string;
  /** Leaves the variable out of solutions. Solutions that differ only in it count as one. */
  hidden?: boolean;
}

export const VARIABLE: Keys<VariableOptions> = { name: "value", hidden: "boolean" };

/** A length, or the lengths of nested arrays, such as `[9, 9]`. */
export type Shape = number | readonly number[];

/** Nested arrays of a shape. */
export type Nested<S, T> = S extends number
  ? T[]
  : S extends readonly [number, ...infer Rest]
    ? Nested<Rest, T>[]
    : S extends readonly []
      ? T
      : unknown[];

/** What kind of variables to make. */
export interface Declaration extends VariableOptions {
  Kind: typeof Expression;
  op: number;
  numbers: number[];
}

export const booleans = ({ name, hidden }: VariableOptions): Declaration => ({
  Kind: Condition,
  op: OP_VARIABLE,
  numbers: [0, 1],
  name,
  hidden,
});

/** Reads a method's arguments from `first` on: two bounds or a list of values, and then options. */
export function integers(method: string, args: unknown[], first: number): Declaration {
  const [low, high] = [args[first], args[first + 1]];
  const isList = typeof low === "object";
  const count = first + (isList ? 1 : 2);
  checkArguments(method, [count, VARIABLE], args);
  const numbers = isList
    ? listed(low as number[], "a variable's values").map((it) => toNumber(it, "a variable's value"))
    : [toNumber(low, "the lower bound"), toNumber(high, "the upper bound")];
  if (numbers.length === 0) throw unexpected("a variable's values", numbers, "one number or more");
  const { name, hidden } = (args[count] ?? {}) as VariableOptions;
  if (hidden && isList) throw unsupported("a hidden variable takes two bounds, and no list");
  return { Kind: Expression, op: isList ? OP_VARIABLE_OF : OP_VARIABLE, numbers, name, hidden };
}

export function checkName(name: string | undefined): string | undefined {
  if (name === undefined || typeof name === "string") return name;
  throw unexpected("the name", name, "a string");
}

export function newVariable(
  recording: Recording,
  declared: Declaration,
  name = checkName(declared.name),
): Placed {
  const { Kind, op, numbers, hidden } = declared;
  const place = hidden ? -1 : recording.variables.length;
  const variable = Object.assign(new Kind(hidden ? OP_HIDDEN : op, NONE, numbers), {
    name: name ?? (hidden ? `hidden${recording.nodes.length}` : `v${place}`),
    place,
  });
  recording.append(variable);
  if (!hidden) recording.variables.push(variable);
  return variable;
}

export function newVariables(recording: Recording, shape: Shape, declared: Declaration): unknown {
  const given = typeof shape === "number" ? [shape] : listed(shape, "the shape");
  const sides = given.map((side) => whole(side, "a side of the shape"));
  const count = sides.reduce((product, side) => product * side, 1);
  checkArray(count, "a smaller shape");
  function level(depth: number, name: string | undefined): unknown {
    const length = sides[depth];
    if (length === undefined) return newVariable(recording, declared, name);
    return Array.from({ length }, (_, i) => level(depth + 1, name && `${name}[${i}]`));
  }
  return level(0, checkName(declared.name));
}
