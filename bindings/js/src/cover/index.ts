import type { Allocations } from "../allocations.js";
import { type Conflict, smallest } from "../conflict.js";
import { TrybackError } from "../error.js";
import type { Library } from "../heap.js";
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
import { type CellMove, type Form, type TraceEvent, WORD } from "../result-sources.js";
import type { Search } from "../search.js";
import type { Keys } from "../signature.js";
import { Solver } from "../solver.js";
import * as structs from "../structs.js";
import type { Result, Task } from "../task.js";
import { list, toArray, whole } from "../values.js";
import { watchFor } from "../watch.js";
import type { Workspace } from "../workspace.js";
import { type AnyProblem, type FlatProblem, type Name, numbered, withNames } from "./problem.js";

export interface Cover<Key = number> {
  /** The indexes or the keys of the chosen options. */
  options: Key[];
  cost: number;
}

/** What `solve` returns. */
export interface BestCover<Key = number> extends Cover<Key> {
  /** The lower bound on the cost that the search has proven. */
  bound: number;
  /** Whether it is proven that no solution is cheaper. */
  optimal: boolean;
}

/**
 * A move either chooses an `option`, whose index is `value`, or closes an `item` to more options.
 */
export interface CoverMove<Key = number> extends CellMove {
  option?: Key;
  item?: Name;
}

export interface CoverOptions extends CostOptions {
  /** Yields only solutions cheaper than the one before. It is true by default for `solve`. */
  minimize?: boolean;
}

/** The type of a problem's option keys. */
type KeyOf<P> = P extends { options: ReadonlyMap<infer Key, unknown> }
  ? Key
  : P extends { options: readonly unknown[] } | FlatProblem
    ? number
    : string;

/** The exact cover calls that can run for a long time. */
export interface CoverTasks<IsAsync extends boolean = false> {
  /**
   * Returns one solution, or null if there is none. If there are costs, it returns the cheapest
   * solution or, at a timeout, the cheapest found so far.
   */
  solve<P extends AnyProblem>(
    this: void,
    problem: P,
    options?: CoverOptions,
  ): Result<BestCover<KeyOf<P>> | null, IsAsync>;
  count(
    this: void,
    problem: AnyProblem,
    options?: CostOptions & CountOptions,
  ): Result<number, IsAsync>;
  /** Returns a sentence that says why there is no solution, or null if there is a solution. */
  obstacle(this: void, problem: AnyProblem, options?: CostOptions): Result<string | null, IsAsync>;
  /** Returns a minimal set of items that cannot all be met, or null if there is a solution. */
  conflict(
    this: void,
    problem: AnyProblem,
    options?: SearchOptions,
  ): Result<Conflict<Name> | null, IsAsync>;
}

/** Exact cover: choose options so that each item is used exactly once. */
export interface CoverCalls extends CoverTasks {
  /** Returns all solutions or, with `minimize`, ever cheaper ones that end with the cheapest. */
  solutions<P extends AnyProblem>(
    this: void,
    problem: P,
    options?: CoverOptions,
  ): Search<Cover<KeyOf<P>>, Uint32Array>;
  trace<P extends AnyProblem>(
    this: void,
    problem: P,
    options?: CoverOptions,
  ): Search<TraceEvent<Cover<KeyOf<P>>, CoverMove<KeyOf<P>>>, Uint32Array>;
}

const COVER: Keys<CoverOptions> = { ...COST, minimize: "boolean" };

const bytesFor = ({ items }: FlatProblem) => 32 * list(items, "items").length;

/** Writes a `tryback_cover_problem`, and returns its address. */
function putProblem(memory: Allocations, flat: FlatProblem, withCosts: boolean): number {
  const [items, ends] = [memory.put(32, flat.items, "items"), memory.put(32, flat.ends, "ends")];
  const primary = whole(flat.primary, "primary");
  const [options, uses] = [flat.ends.length, flat.items.length];
  function optional(name: "colours" | "counts" | "costs", length: number): number {
    if (flat[name] === undefined) return 0;
    const values = list(flat[name], name);
    if (values.length === length) return memory.put(32, values, `the ${name}`);
    throw new TrybackError("malformed", `there are ${values.length} ${name}, not ${length}`);
  }
  const costs = optional("costs", options);
  return memory.putStruct(structs.coverProblem, {
    primary,
    secondary: whole(flat.secondary ?? 0, "secondary"),
    options,
    uses,
    items,
    ends,
    colours: optional("colours", uses),
    counts: optional("counts", 2 * primary),
    costs: withCosts ? costs : 0,
  });
}

/**
 * Prepares a search. Without `withCosts` the core ignores costs, but solutions still have totals.
 */
function pose(library: Library, given: AnyProblem, options: CostOptions, withCosts = true) {
  const watch = watchFor(options);
  const problem = numbered(given);
  const { flat, keys, items: names } = problem;
  let costs: Uint32Array | undefined;

  function start(work: Workspace, ...request: [number, number]): void {
    work.reword = (message) => withNames(problem, message);
    work.start(work.c.tryback_cover_start, putProblem(work, flat, withCosts), ...request);
    // A copy, since the caller may change the array.
    costs = flat.costs && new Uint32Array(flat.costs);
  }

  const form: Form<Cover<unknown>, Uint32Array> = {
    item: WORD,
    present: (items) => (from, to) => {
      const chosen = toArray(items, from, to);
      const cost = costs ? chosen.reduce((sum, option) => sum + costs![option]!, 0) : 0;
      return { options: keys ? chosen.map((option) => keys[option]) : chosen, cost };
    },
  };

  function describe({ cell, value }: CellMove): CoverMove<unknown> {
    const item = value - flat.ends.length;
    if (item < 0) return { cell, value, option: keys ? keys[value] : value };
    return { cell, value, item: names ? names[item] : item };
  }

  // When minimising, one step can read a large problem hundreds of times.
  const firstBudget = withCosts && flat.costs ? 1 : undefined;
  const solver = new Solver(
    library,
    { form, start, bytes: bytesFor(flat), firstBudget },
    options,
    watch,
  );
  return { solver, describe };
}

/** Starts a search for any one solution. The costs are ignored unless there is a bound. */
function startAny(library: Library, problem: AnyProblem, options: CostOptions) {
  const isBounded = options.bound !== undefined;
  return pose(library, problem, options, isBounded).solver.start(isBounded ? ALL : ONE);
}

function* solve(
  library: Library,
  problem: AnyProblem,
  options: CoverOptions,
): Task<BestCover<unknown> | null> {
  const minimize = options.minimize !== false && problem?.costs !== undefined;
  const best = minimize ? yield* pose(library, problem, options).solver.start(ONE).best() : null;
  const found = minimize ? best?.solution : yield* startAny(library, problem, options).first();
  if (!found) return null;
  const bound = best?.bound ?? 0;
  return { options: found.options, cost: found.cost, bound, optimal: bound >= found.cost };
}

function conflict(library: Library, given: AnyProblem, options: SearchOptions) {
  const watch = watchFor(options);
  const problem = numbered(given);
  const { flat, items: names } = problem;
  function start(work: Workspace, _wanted: number, settings: number): void {
    work.reword = (message) => withNames(problem, message);
    work.start(work.c.tryback_cover_conflict_start, putProblem(work, flat, false), settings);
  }
  const form: Form<Name[], Uint32Array> = {
    item: WORD,
    present: (items) => (from, to) => toArray(items, from, to).map((item) => names?.[item] ?? item),
  };
  return smallest(
    new Solver(library, { form, start, bytes: bytesFor(flat) }, options, watch).start(ALL),
  );
}

export const cover = (library: Library) => ({
  tasks: {
    solve: (problem: AnyProblem, options: CoverOptions = {}) => solve(library, problem, options),
    count: (problem: AnyProblem, options: CostOptions & CountOptions = {}) =>
      pose(library, problem, options).solver.count(),
    obstacle: (problem: AnyProblem, options: CostOptions = {}) =>
      startAny(library, problem, options).obstacle(),
    conflict: (problem: AnyProblem, options: SearchOptions = {}) =>
      conflict(library, problem, options),
  },
  calls: {
    solutions: (problem: AnyProblem, options: CoverOptions = {}) =>
      pose(library, problem, options).solver.solutions(options.minimize ? improving(ONE) : ALL),
    trace(problem: AnyProblem, options: CoverOptions = {}) {
      const { solver, describe } = pose(library, problem, options);
      return solver.trace(options.minimize ? improving(TRACE) : TRACE, describe);
    },
  },
  signatures: {
    solve: [1, COVER],
    count: [1, counting(COST)],
    obstacle: [1, COST],
    conflict: [1, SEARCH],
    solutions: [1, COVER],
    trace: [1, COVER],
  } as const,
});
