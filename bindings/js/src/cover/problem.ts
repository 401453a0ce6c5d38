// Converts an exact cover problem with named items to arrays of numbers.

import { TrybackError } from "../error.js";
import { type Keys, checkKeys, suggestion } from "../signature.js";
import { entriesOf, isRecord, list, listed, pair, show, unexpected, whole } from "../values.js";

export type Name = string | number;
/** An item, or a secondary item and its colour. */
export type Use = Name | readonly [item: Name, colour: Name];
/** How often a primary item is to be used. */
export type Times = number | readonly [min: number, max: number];

interface Items {
  /** The items to cover. By default, every item that an option uses and that is not secondary. */
  primary?: Iterable<Name>;
  /** Items that may be used at most once, or any number of times in one colour. */
  secondary?: Iterable<Name>;
  /** How often to use a primary item, if not exactly once. Use a `Map` for numeric items. */
  counts?: ReadonlyMap<Name, Times> | Readonly<Record<string, Times>>;
}

/** An exact cover problem: choose options that use each primary item exactly once. */
export interface Problem extends Items {
  /** The items that each option uses. A solution lists the indexes of the chosen options. */
  options: readonly (readonly Use[])[];
  /** One whole number for each option. */
  costs?: ArrayLike<number>;
}

/** A problem whose options have keys. Solutions and traces refer to options by those keys. */
export interface KeyedProblem<Key = string> extends Items {
  options: ReadonlyMap<Key, readonly Use[]> | Readonly<Record<string, readonly Use[]>>;
  /** One whole number for each option, by its key. */
  costs?: ReadonlyMap<Key, number> | Readonly<Record<string, number>>;
}

/** A problem as arrays of numbers, as in C's `tryback_cover_problem`. It is the fastest form. */
export interface FlatProblem {
  primary: number;
  secondary?: number;
  items: ArrayLike<number>;
  ends: ArrayLike<number>;
  colours?: ArrayLike<number>;
  counts?: ArrayLike<number>;
  costs?: ArrayLike<number>;
}

export type AnyProblem = Problem | KeyedProblem<unknown> | FlatProblem;

const SHARED = { primary: "value", secondary: "value", counts: "value", costs: "value" } as const;
const NAMED: Keys<Problem> = { ...SHARED, options: "value" };
const FLAT: Keys<FlatProblem> = { ...SHARED, items: "value", ends: "value", colours: "value" };

/** A problem as numbers, with the caller's names for its items and options. */
export interface Numbered {
  flat: FlatProblem;
  items?: Name[];
  keys?: unknown[];
}

function checkName(name: Name): Name {
  if (typeof name === "string" || typeof name === "number") return name;
  throw unexpected("a name", name, "a string or a number");
}

/** Numbers names in the order in which they come. */
class Numbering extends Map<Name, number> {
  add(name: Name): number {
    return this.get(name) ?? this.set(checkName(name), this.size).size - 1;
  }

  declare(names: Iterable<Name> = [], what: string): void {
    for (const name of listed(names, what)) {
      const { size } = this;
      if (this.set(checkName(name), size).size > size) continue;
      throw new TrybackError("conflict", `item ${show(name)} is listed twice`);
    }
  }
}

type Options = Problem["options"];

/**
 * Numbers the uses of every option. A new name is added, or passed to `unknown` if that is given.
 */
function numberUses(
  options: Options,
  names: Numbering,
  unknown?: (option: number, name: Name) => never,
) {
  const ends = new Uint32Array(options.length);
  let [uses, at] = [0, 0];
  for (let o = 0; o < ends.length; o++) ends[o] = uses += list(options[o]!, "an option").length;
  const [items, palette] = [new Uint32Array(uses), new Numbering()];
  let colours: Uint32Array | undefined;
  options.forEach((option, o) => {
    for (const use of option) {
      const coloured = typeof use === "object" && use?.length === 2;
      const name = coloured ? use[0] : (use as Name);
      if (coloured) (colours ??= new Uint32Array(uses))[at] = palette.add(use[1]) + 1;
      items[at++] = unknown ? (names.get(name) ?? unknown(o, name)) : names.add(name);
    }
  });
  return { items, ends, colours };
}

function ambiguous(problem: string): TrybackError {
  const stop = problem.endsWith("?") ? "" : ".";
  return new TrybackError(
    "ambiguous",
    `${problem}${stop} If it is as meant, list the primary items`,
  );
}

/** Throws for likely mistakes, since a misspelt name would be inferred as a primary item. */
function checkInferred(
  options: Options,
  uses: Uint32Array,
  primaries: Name[],
  secondaries: Name[],
) {
  const width = options[0]?.length ?? 0;
  const isTable = () =>
    options.length > 1 && width > 1 && options.every((it) => it.length === width);
  if (secondaries.length === 0 && primaries.every((it) => it === 0 || it === 1) && isTable()) {
    throw ambiguous("the options look like a matrix of 0 and 1, but must list their items");
  }
  if (secondaries.length === 0) return;
  const isUsed = new Uint8Array(primaries.length + secondaries.length);
  for (const item of uses) isUsed[item] = 1;
  const unused = secondaries[isUsed.indexOf(0) - primaries.length];
  if (unused === undefined) return;
  throw ambiguous(`secondary item ${show(unused)} is in no option${suggestion(unused, primaries)}`);
}

/** The least and the most uses of each primary item. */
function numberCounts({ counts }: Items, primaries: Name[]): number[] | undefined {
  if (counts === undefined) return undefined;
  const left = new Map<Name, Times>(entriesOf(counts, "counts"));
  const bounds = primaries.flatMap((name) => {
    const times = left.get(name) ?? 1;
    left.delete(name);
    return pair(typeof times === "number" ? [times, times] : times, `the count of ${show(name)}`);
  });
  const [stray] = left.keys();
  if (stray === undefined) return bounds;
  const hint = suggestion(stray, primaries);
  throw new TrybackError("malformed", `${show(stray)} has a count, but is no primary item${hint}`);
}

/** The costs in the order of the options. */
function costsByKey(costs: KeyedProblem<unknown>["costs"], keys: unknown[]): number[] | undefined {
  if (costs === undefined) return undefined;
  const left = new Map<unknown, number>(entriesOf(costs, "the costs of keyed options"));
  const ordered = keys.map((key) => {
    const cost = left.get(key);
    if (!left.delete(key)) throw new TrybackError("malformed", `option ${show(key)} has no cost`);
    return whole(cost, `the cost of option ${show(key)}`);
  });
  if (left.size === 0) return ordered;
  const [stray] = left.keys();
  throw new TrybackError("malformed", `${show(stray)} has a cost, but is no option`);
}

function flatten(problem: Problem, keys?: unknown[]): Numbered {
  // More primary items may turn up, so they are numbered after the secondary ones, and then moved.
  const names = new Numbering();
  names.declare(problem.secondary, "secondary");
  const [secondary, isInferred] = [names.size, problem.primary === undefined];
  names.declare(problem.primary, "primary");
  function unknown(option: number, name: Name): never {
    const [user, hint] = [show(keys ? keys[option] : option), suggestion(name, [...names.keys()])];
    throw new TrybackError(
      "malformed",
      `option ${user} uses ${show(name)}, which is no item${hint}`,
    );
  }
  const uses = numberUses(problem.options, names, isInferred ? undefined : unknown);
  const [{ items }, primary] = [uses, names.size - secondary];
  for (let i = 0; i < items.length; i++) items[i]! += items[i]! < secondary ? primary : -secondary;

  const secondaries = [...names.keys()];
  const primaries = secondaries.splice(secondary);
  if (isInferred) checkInferred(problem.options, items, primaries, secondaries);
  const [counts, { costs }] = [numberCounts(problem, primaries), problem];
  const flat = { primary, secondary, items, ends: uses.ends, colours: uses.colours, counts, costs };
  return { flat, items: primaries.concat(secondaries), keys };
}

/** Converts any form of a problem. */
export function numbered(problem: AnyProblem): Numbered {
  if (!isRecord(problem)) throw unexpected("the problem", problem, "an object with its options");
  const isFlat = "items" in problem && !("options" in problem);
  checkKeys("an exact cover problem", "key", problem, isFlat ? FLAT : NAMED);
  if (isFlat) return { flat: problem };
  if (Array.isArray(problem.options)) return flatten(problem as unknown as Problem);
  const keyed = problem as unknown as KeyedProblem<unknown>;
  if (!isRecord(keyed.options) && !(keyed.options instanceof Map)) {
    throw unexpected("the list of options", keyed.options, "an array, an object or a Map");
  }
  const entries = entriesOf(keyed.options, "the options");
  const [keys, options] = [entries.map(([key]) => key), entries.map(([, uses]) => uses)];
  return flatten({ ...keyed, options, costs: costsByKey(keyed.costs, keys) }, keys);
}

/** Replaces the numbers of items and options in a core message with the caller's names. */
export const withNames = ({ items, keys }: Numbered, message: string): string =>
  message.replace(/\b(item|option) (\d+)\b(?! of)/g, (whole, kind: string, number: string) => {
    const names = kind === "item" ? items : keys;
    return names ? `${kind} ${show(names[Number(number)])}` : whole;
  });
