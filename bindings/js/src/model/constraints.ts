// Global constraints, which have propagators of their own.

import * as abi from "../abi.js";
import { TrybackError } from "../error.js";
import { checked } from "../signature.js";
import { INSPECT, checkArray, entriesOf, list, listed, show, unexpected } from "../values.js";
import { type Value, toValue, toValues } from "./expression.js";
import { describe } from "./meaning.js";
import { NONE, Node, type Operand, toNumber } from "./node.js";

const malformed = (message: string) => new TrybackError("malformed", message);

/** A global constraint. It can be added to a model, but not negated or combined. */
export class Constraint extends Node {
  /** Makes the type differ from that of an expression. */
  declare private readonly isGlobal: true;

  override toString(): string {
    return describe(this);
  }

  /** @internal */
  [INSPECT](): string {
    return this.toString();
  }
}

export type Rows = Iterable<ArrayLike<number>>;

/** Rows of numbers, converted once for use in many `table` constraints. */
export class Table {
  readonly rows: number;
  readonly width: number;
  /** @internal */
  readonly data: Node;

  constructor(rows: Rows) {
    const given = listed(rows, "the rows");
    const width = list(given[0] ?? [], "row 0").length;
    const numbers = new Int32Array(given.length * width);
    given.forEach((row, r) => {
      const { length } = list(row, "a row");
      if (length !== width) {
        throw malformed(`row ${r} has ${length} numbers, but row 0 has ${width}`);
      }
      for (let i = 0; i < width; i++) numbers[r * width + i] = toNumber(row[i], "a row's number");
    });
    [this.rows, this.width] = [given.length, width];
    this.data = new Node(abi.OP_DATA, NONE, numbers);
  }
}

/** Requires that no two values are equal. `strong` prunes more, but each step is slower. */
export const allDifferent = checked(
  "allDifferent",
  [1, { strong: "boolean" }],
  (values: Iterable<Value>, { strong }: { strong?: boolean } = {}) => {
    const op = strong ? abi.OP_ALL_DIFFERENT_STRONG : abi.OP_ALL_DIFFERENT;
    return new Constraint(op, toValues(values, "the values"));
  },
);

/** Requires that the values equal one of the rows. */
export const table = checked("table", [2], (values: Iterable<Value>, rows: Rows | Table) => {
  const items = toValues(values, "the values");
  const allowed = rows instanceof Table ? rows : new Table(rows);
  if (allowed.rows > 0 && allowed.width !== items.length) {
    throw malformed(`there are ${items.length} values, but a row has ${allowed.width} numbers`);
  }
  return new Constraint(abi.OP_TABLE, [...items, allowed.data]);
});

/** The name of a state of an automaton. */
export type State = string | number;
export type Transition = readonly [state: State, value: number, next: State];

/** An automaton as the numbers of `TRYBACK_OP_REGULAR`. */
function automaton(transitions: Transition[], start: State, accepting: State[]): number[] {
  const states = new Map<State, number>(transitions.length > 0 ? [] : [[start, 0]]);
  let [first, last] = transitions.length > 0 ? [Infinity, -Infinity] : [0, 0];
  for (const transition of transitions) {
    if (list(transition, "a transition").length !== 3) {
      throw unexpected("a transition", transition, "[state, value, next state]");
    }
    const [from, value, to] = transition;
    toNumber(value, "the value of a transition");
    [first, last] = [Math.min(first, value), Math.max(last, value)];
    for (const state of [from, to]) states.set(state, states.get(state) ?? states.size);
  }
  function numberOf(state: State): number {
    const number = states.get(state);
    if (number !== undefined) return number;
    throw malformed(`the state ${show(state)} is in no transition`);
  }
  const width = last - first + 1;
  checkArray(states.size * width, "values that are closer together");
  const next = new Array<number>(states.size * width).fill(-1);
  for (const [from, value, to] of transitions) {
    const at = numberOf(from) * width + value - first;
    if (next[at]! >= 0 && next[at] !== numberOf(to)) {
      const message = `the state ${show(from)} has two transitions for ${value}`;
      throw new TrybackError("conflict", message);
    }
    next[at] = numberOf(to);
  }
  return [states.size, width, first, numberOf(start), ...next, ...accepting.map(numberOf)];
}

/** Requires that a finite automaton accepts the sequence of values. */
export const regular = checked(
  "regular",
  [4],
  (
    values: Iterable<Value>,
    transitions: Iterable<Transition>,
    start: State,
    accepting: Iterable<State>,
  ) => {
    const ends = listed(accepting, "the accepting states");
    const numbers = automaton(listed(transitions, "the transitions"), start, ends);
    return new Constraint(abi.OP_REGULAR, toValues(values, "the values"), numbers);
  },
);

/** Requires that the links from each index `i` to `successors[i]` form a single cycle. */
export const circuit = checked(
  "circuit",
  [1],
  (successors: Iterable<Value>) =>
    new Constraint(abi.OP_CIRCUIT, toValues(successors, "the successors")),
);

/** A number, an expression, or the least and the most. */
export type Count = Value | readonly [least: number, most: number];
export type Counts = ReadonlyMap<number, Count> | Readonly<Record<number, Count>>;

function toCount(count: Count): Operand {
  if (!Array.isArray(count)) return toValue(count, "a count");
  if (count.length !== 2) throw unexpected("a count", count, "a number, an expression or a pair");
  const bounds = count.map((end) => toNumber(end, "an end of a count"));
  return new Node(abi.OP_HIDDEN, NONE, bounds);
}

/** An object's keys are strings. */
const toCounted = (key: string | number) =>
  toNumber(/^-?\d+$/.test(`${key}`) ? Number(key) : key, "a counted value");

/**
 * Requires that each key of `counts` occurs the given number of times among the values. Numbers
 * that are not keys may occur any number of times.
 */
export const globalCardinality = checked(
  "globalCardinality",
  [2],
  (values: Iterable<Value>, counts: Counts) => {
    const entries = entriesOf(counts, "the counts");
    const [counted, times] = [
      entries.map(([key]) => toCounted(key)),
      entries.map(([, it]) => toCount(it)),
    ];
    return new Constraint(
      abi.OP_CARDINALITY,
      [...toValues(values, "the values"), ...times],
      counted,
    );
  },
);

/** Concatenates lists that must each have one item per task. */
function tasks(starts: Iterable<Value>, others: Record<string, Iterable<Value>>): Value[] {
  const first = toValues(starts, "the starts");
  const rest = Object.entries(others).flatMap(([name, values]) => {
    const items = toValues(values, `the ${name}`);
    if (items.length === first.length) return items;
    throw malformed(`there are ${first.length} starts, but ${items.length} ${name}`);
  });
  return [...first, ...rest];
}

/** Requires that the total demand of the tasks running at any time is at most `capacity`. */
export const cumulative = checked(
  "cumulative",
  [4],
  (
    starts: Iterable<Value>,
    durations: Iterable<Value>,
    demands: Iterable<Value>,
    capacity: Value,
  ) => {
    const operands = [...tasks(starts, { durations, demands }), toValue(capacity, "the capacity")];
    return new Constraint(abi.OP_CUMULATIVE, operands);
  },
);

/** Requires that no two tasks run at the same time. One may start just as another ends. */
export const noOverlap = checked(
  "noOverlap",
  [2],
  (starts: Iterable<Value>, durations: Iterable<Value>) =>
    new Constraint(abi.OP_NO_OVERLAP, tasks(starts, { durations })),
);
