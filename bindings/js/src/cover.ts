import { TrybackError } from "./error.js";
import { type Bulk, solutions, trace } from "./feeds.js";
import type { Library } from "./heap.js";
import { Job, count } from "./job.js";
import { list, pair, toArray, unexpected } from "./values.js";
import type { CountOptions, SearchOptions, Settings, Workspace } from "./workspace.js";

export type Name = string | number;
/** An item, or a secondary item and its colour. */
export type Use = Name | readonly [item: Name, colour: Name];
/** How often a primary item is to be used. */
export type Times = number | readonly [min: number, max: number];

/** An exact cover problem: to choose options that use each primary item once. */
export interface Problem {
  /** What each option uses. */
  options: readonly (readonly Use[])[];
  /** If not given, they are all the items that are not secondary. */
  primary?: Iterable<Name>;
  /** Items that may be used once, or any number of times in one colour. */
  secondary?: Iterable<Name>;
  /** For the primary items that are not to be used exactly once. An object's keys are strings. */
  counts?: ReadonlyMap<Name, Times> | Readonly<Record<string, Times>>;
  /** One whole number for each option. */
  costs?: ArrayLike<number>;
}

/** A problem as the C ABI's `tryback_cover_problem` has it, which needs no names looked up. */
export interface FlatProblem {
  primary: number;
  secondary?: number;
  items: ArrayLike<number>;
  ends: ArrayLike<number>;
  colours?: ArrayLike<number>;
  counts?: ArrayLike<number>;
  costs?: ArrayLike<number>;
}

export interface Cover {
  /** The indexes of the chosen options, in the order in which the search chose them. */
  options: number[];
  cost: number;
}

export interface CoverOptions extends SearchOptions {
  /** Gives only solutions that are cheaper than the last. The last of all is the best. */
  minimize?: boolean;
}

const show = (name: Name | undefined) => JSON.stringify(name);

function checkName(name: Name): Name {
  if (typeof name === "string" || typeof name === "number") return name;
  throw unexpected("a name", name, "a string or a number");
}

/** Numbers names in the order in which they come. */
class Numbering extends Map<Name, number> {
  add(name: Name): number {
    return this.get(name) ?? this.set(checkName(name), this.size).size - 1;
  }

  declare(names: Iterable<Name>): void {
    for (const name of names) {
      const { size } = this;
      if (this.set(checkName(name), size).size > size) continue;
      throw new TrybackError("conflict", `item ${show(name)} is listed twice`);
    }
  }
}

/** Numbers the uses of every option. Unless the primary items are listed, it adds new names. */
function numberUses({ options, primary }: Problem, names: Numbering) {
  const ends = new Uint32Array(list(options, "the list of options").length);
  let [uses, at] = [0, 0];
  options.forEach((option, o) => (ends[o] = uses += list(option, "an option").length));
  const [items, palette] = [new Uint32Array(uses), new Numbering()];
  let colours: Uint32Array | undefined;
  options.forEach((option, o) => {
    for (const use of option) {
      const coloured = typeof use === "object" && use?.length === 2;
      const name = coloured ? use[0] : (use as Name);
      const item = primary ? names.get(name) : names.add(name);
      if (item === undefined) {
        throw new TrybackError("malformed", `option ${o} uses ${show(name)}, which is no item`);
      }
      if (coloured) (colours ??= new Uint32Array(uses))[at] = palette.add(use[1]) + 1;
      items[at++] = item;
    }
  });
  return { items, ends, colours };
}

/** The least and the most uses of each primary item. */
function numberCounts({ counts }: Problem, primaries: Name[]): number[] | undefined {
  if (!counts) return undefined;
  const left = new Map<Name, Times>(counts instanceof Map ? counts : Object.entries(counts));
  const bounds = primaries.flatMap((name) => {
    const times = left.get(name) ?? 1;
    left.delete(name);
    return pair(typeof times === "number" ? [times, times] : times, `the count of ${show(name)}`);
  });
  const [stray] = left.keys();
  if (stray === undefined) return bounds;
  throw new TrybackError("malformed", `${show(stray)} has a count, but is no primary item`);
}

/** Gives the problem, and the name of each of its items. */
function flatten(problem: Problem): [FlatProblem, Name[]] {
  // More primary items may turn up, so they are numbered after the secondary ones, and then moved.
  const names = new Numbering();
  names.declare(problem.secondary ?? []);
  const secondary = names.size;
  names.declare(problem.primary ?? []);
  const { items, ends, colours } = numberUses(problem, names);
  const primary = names.size - secondary;
  for (let i = 0; i < items.length; i++) items[i]! += items[i]! < secondary ? primary : -secondary;

  const secondaries = [...names.keys()];
  const primaries = secondaries.splice(secondary);
  const [counts, costs] = [numberCounts(problem, primaries), problem.costs];
  return [
    { primary, secondary, items, ends, colours, counts, costs },
    primaries.concat(secondaries),
  ];
}

function init(
  work: Workspace,
  { primary, secondary = 0, items, ends, ...rest }: FlatProblem,
): void {
  const { c } = work;
  const required = [work.put(32, items, "items"), work.put(32, ends, "ends")];
  const sizes = [primary, secondary, ends.length, items.length];
  const lengths = { colours: items.length, counts: 2 * primary, costs: ends.length };
  const optional = (["colours", "counts", "costs"] as const).map((name) => {
    const values = rest[name];
    if (!values) return 0;
    if (values.length === lengths[name]) return work.put(32, values, `the ${name}`);
    throw new TrybackError("malformed", `there are ${values.length} ${name}, not ${lengths[name]}`);
  });
  const problem = work.put(32, [...sizes, ...required, ...optional], "the problem's sizes");
  const words = c.tryback_cover_words(primary + secondary, ends.length, items.length);
  work.initEither(words, [c.tryback_cover_init, c.tryback_cover_init_with], problem);
}

function search(library: Library, given: Problem | FlatProblem, settings: Settings): Job<Cover> {
  if (typeof given !== "object" || !given) throw unexpected("the problem", given, "an object");
  const [problem, names] = "items" in given ? [given] : flatten(given);
  const setUp = (work: Workspace) => {
    try {
      init(work, problem);
    } catch (error) {
      if (!(error instanceof TrybackError) || !names) throw error;
      const named = (_: string, item: string) => `item ${show(names[Number(item)])}`;
      throw new TrybackError(error.code, error.message.replace(/item (\d+)\b(?! of)/, named));
    }
    const { c, handle, out } = work;
    const read = work.reader(4, (...options) =>
      c.tryback_cover_solution(handle, ...options, out + 8),
    );
    return () => ({ options: toArray(work.u32s(...read())), cost: work.u64(out + 8) });
  };
  return new Job(library, settings, setUp, 32 * list(problem.items, "items").length);
}

function listing(library: Library, problem: Problem | FlatProblem, options: CoverOptions) {
  const job = search(library, problem, options);
  const { work } = job;
  const costs = problem.costs && Uint32Array.from(problem.costs);
  const bulk: Bulk<Uint32Array> = {
    collect: work.c.tryback_cover_solutions,
    itemBytes: 4,
    view: (lease, start, length) => lease.u32s(start, length),
  };
  return solutions(job, bulk, (items) => (from, to): Cover => {
    const options = toArray(items, from, to);
    return { options, cost: costs ? options.reduce((sum, it) => sum + costs[it]!, 0) : 0 };
  });
}

/** Exact cover, which states a problem of your own as data. */
export const cover = (library: Library) => ({
  tasks: {
    /** One solution, the cheapest if there are costs, or null if there is none. */
    *solve(problem: Problem | FlatProblem, options: CoverOptions = {}) {
      const minimize = options.minimize ?? problem?.costs !== undefined;
      const job = search(library, problem, { ...options, minimize });
      return yield* minimize ? job.last() : job.first();
    },
    *count(problem: Problem | FlatProblem, options: CountOptions = {}) {
      return yield* count(options, () => search(library, problem, options));
    },
  },
  calls: {
    solutions: (problem: Problem | FlatProblem, options: CoverOptions = {}) =>
      listing(library, problem, options),
    /** A move's value is its option. A value past the last option takes no more for some item. */
    trace: (problem: Problem | FlatProblem, options: CoverOptions = {}) =>
      trace(search(library, problem, { ...options, traced: true })),
  },
});
