// The questions that can be asked about a model.

import { smallest } from "../conflict.js";
import {
  ALL,
  COST,
  type CostOptions,
  type CountOptions,
  ONE,
  SEARCH,
  type SearchOptions,
  TRACE,
  counting,
  improving,
} from "../options.js";
import { type CellMove, type Form, type Item, WORD, singly } from "../result-sources.js";
import type { Search } from "../search.js";
import type { Keys } from "../signature.js";
import { Solver } from "../solver.js";
import * as structs from "../structs.js";
import type { Task } from "../task.js";
import { listed, toArray, unexpected } from "../values.js";
import { watchFor } from "../watch.js";
import type { Workspace } from "../workspace.js";
import { type Variable, foreign, isVariable } from "./expression.js";
import { toNumber } from "./node.js";
import type { Recording } from "./recording.js";
import { Solution } from "./solution.js";
import { type Statement, bytesFor } from "./statement.js";

/** The least and the greatest of some consecutive values. */
export type Range = readonly [least: number, most: number];
/** Pairs of a variable and a value or a range, such as the entries of a `Map`. */
export type Narrowing = Iterable<readonly [variable: Variable, values: number | boolean | Range]>;

/** Options of a model's searches. `given` and `excluded` apply to one call only. */
export interface ModelOptions extends CostOptions {
  /** The value or the range that each of these variables must take. */
  given?: Narrowing;
  /** A value or a range that each of these variables must not take. */
  excluded?: Narrowing;
}

export interface OptimizeOptions extends ModelOptions {
  /** Yields only solutions better than the one before. It is true by default for `solve`. */
  optimize?: boolean;
}

const MODEL: Keys<ModelOptions> = { ...COST, given: "value", excluded: "value" };
const OPTIMIZE: Keys<OptimizeOptions> = { ...MODEL, optimize: "boolean" };

export const SIGNATURES = {
  solve: [0, OPTIMIZE],
  count: [0, counting(MODEL)],
  domains: [0, MODEL],
  obstacle: [0, MODEL],
  conflict: [0, SEARCH],
  solutions: [0, OPTIMIZE],
  trace: [0, OPTIMIZE],
} as const;

function restrictions(
  recording: Recording,
  narrowing: Narrowing = [],
  what: string,
  remove: number,
) {
  if (!(Symbol.iterator in Object(narrowing))) {
    throw unexpected(what, narrowing, "a Map from variables to values, or an array of such pairs");
  }
  return listed(narrowing, what).map((entry): structs.Restriction => {
    if (!Array.isArray(entry) || entry.length !== 2 || !isVariable(entry[0])) {
      throw unexpected(`an entry of ${what}`, entry, "a variable and its value or range");
    }
    const [variable, values] = entry as [Variable, unknown];
    if (variable.owner !== recording) throw foreign(variable);
    const value = typeof values === "boolean" ? Number(values) : values;
    const ends: readonly unknown[] = Array.isArray(value) ? value : [value, value];
    const label = `the value of ${variable.name} in ${what}`;
    if (ends.length !== 2) throw unexpected(label, value, "a number, or the least and the most");
    const [least, most] = [toNumber(ends[0], label), toNumber(ends[1], label)];
    return { variable: variable.number, least, most, remove };
  });
}

const VALUE: Item<Int32Array> = {
  bytes: 4,
  view: (memory, start, length) => memory.i32s(start, length),
};

const assignments = ({ recording, objective }: Statement): Form<Solution, Int32Array> => ({
  item: VALUE,
  present: (values) => (from, to) =>
    new Solution(recording, objective?.value, values.slice(from, to)),
});

/** The result of a query that only propagates: for each variable, a count of ranges and their ends. */
function domains({ recording }: Statement): Form<Map<Variable, Range[]>, Int32Array> {
  const variables = [...recording.variables];
  const present = (numbers: Int32Array) => (at: number) => {
    const range = (): Range => [numbers[at++]!, numbers[at++]!];
    return new Map(variables.map((it) => [it, Array.from({ length: numbers[at++]! }, range)]));
  };
  return { item: VALUE, present };
}

function solver<T>(
  statement: Statement,
  options: ModelOptions,
  form: Form<T, Int32Array>,
  { withObjective = true, propagateOnly = false } = {},
) {
  const [watch, { recording }] = [watchFor(options), statement];
  const narrowed = [
    ...restrictions(recording, options.given, "given", 0),
    ...restrictions(recording, options.excluded, "excluded", 1),
  ];
  const { words, propagators } = statement.compile(withObjective);
  function start(work: Workspace, ...request: [number, number]): void {
    work.reword = statement.withNames;
    const model = { words: work.put(32, words, "the model"), length: words.length, propagators };
    const [restrictions, restrictionCount] = work.putStructs(structs.restriction, narrowed);
    const query = work.putStruct(structs.query, {
      restrictions,
      restrictionCount,
      order: 0,
      orderCount: 0,
      variableOrder: 0,
      valueOrder: 0,
      propagateOnly: propagateOnly ? 1 : 0,
    });
    work.start(work.c.tryback_model_start, work.putStruct(structs.model, model), query, ...request);
  }
  return new Solver(statement.library, { form, start, bytes: bytesFor(words) }, options, watch);
}

const search = (statement: Statement, options: ModelOptions, withObjective = true) =>
  solver(statement, options, assignments(statement), { withObjective });

/** Starts a search for any one solution. The objective is ignored unless there is a bound. */
function startAny(statement: Statement, options: ModelOptions) {
  const isBounded = options.bound !== undefined;
  return search(statement, options, isBounded).start(isBounded ? ALL : ONE);
}

function conflict(statement: Statement, options: SearchOptions) {
  function start(work: Workspace, _wanted: number, settings: number): void {
    work.reword = statement.withNames;
    work.start(work.c.tryback_model_conflict_start, ...statement.putNodes(work, false), settings);
  }
  const form: Form<string[], Uint32Array> = {
    item: WORD,
    present: (numbers) => (from, to) => toArray(numbers, from, to).map((it) => statement.label(it)),
  };
  // One step can compile the whole model.
  const question = { form, start, bytes: bytesFor(statement.recording.words), firstBudget: 1 };
  return smallest(new Solver(statement.library, question, options).start(ALL));
}

/** The calls that can run for a long time. */
export const tasks = (statement: Statement) => ({
  *solve(options: OptimizeOptions = {}): Task<Solution | null> {
    if (options.optimize === false || !statement.objective) {
      return yield* startAny(statement, options).first();
    }
    const best = yield* search(statement, options).start(ONE).best();
    return best && best.solution.setProof(best.cost, best.bound, best.optimal);
  },
  count: (options: ModelOptions & CountOptions = {}) => search(statement, options).count(),
  domains: (options: ModelOptions = {}) =>
    solver(statement, options, domains(statement), { propagateOnly: true }).one(),
  obstacle: (options: ModelOptions = {}) => startAny(statement, options).obstacle(),
  conflict: (options: SearchOptions = {}) => conflict(statement, options),
});

export function solutions(
  statement: Statement,
  options: OptimizeOptions,
): Search<Solution, Int32Array> {
  if (!options.optimize) return search(statement, options).solutions();
  // These are read one at a time, so that each has the bound that was proven by then.
  const job = search(statement, options).start(improving(ONE));
  return singly(job, (solution) => {
    const [cost, bound] = [job.cost(), job.provenBound()];
    return solution.setProof(cost, bound, cost === bound);
  });
}

/** In the order of their C numbers. */
const RELATIONS = [null, "==", "<=", ">="] as const;

/** The move `variable relation value`. All three are null for one of the solver's own variables. */
export interface ModelMove {
  variable: Variable | null;
  relation: (typeof RELATIONS)[number];
  value: number | null;
}

export function trace(statement: Statement, options: OptimizeOptions) {
  // The header describes this encoding, at `tryback_model_start`.
  function describe({ cell: [row, col], value }: CellMove): ModelMove {
    const relation = RELATIONS[row >> 12];
    const variable = statement.recording.nodes[((row & 0xfff) << 16) | col];
    if (!relation || !isVariable(variable)) return { variable: null, relation: null, value: null };
    return { variable, relation, value: value | 0 };
  }
  return search(statement, options).trace(options.optimize ? improving(TRACE) : TRACE, describe);
}
