// Refuses a wrong call. JavaScript itself would ignore an unknown option or an extra argument.

import { TrybackError } from "./error.js";
import { isRecord, show, unexpected } from "./values.js";

/** How an option is checked here. A `"value"` is checked where it is converted. */
type Kind = "boolean" | "function" | "value";
type KindOf<T> = [T] extends [boolean]
  ? "boolean"
  : [T] extends [(...args: never[]) => unknown]
    ? "function"
    : "value";

/** The keys of an options type, for checking at run time. The compiler keeps the two in step. */
export type Keys<Options> = { readonly [K in keyof Options]-?: KindOf<NonNullable<Options[K]>> };
type AnyKeys = Readonly<Record<string, Kind>>;

/** The number of arguments that a function takes before its options, and those options, if any. */
export type Signature = readonly [arguments: number, options?: AnyKeys];
export type Signatures<Functions> = { readonly [K in keyof Functions]: Signature };

/** Comparing a name with another takes about a microsecond. */
const MOST_COMPARED = 5000;
const LONGEST_COMPARED = 64;

/** The edit distance, in which swapping two neighbouring letters is one edit. */
function distance(a: string, b: string): number {
  let [older, previous] = [[] as number[], Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replace = previous[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swap = isSwap ? older[j - 2]! + 1 : Infinity;
      row[j] = Math.min(replace, swap, previous[j]! + 1, row[j - 1]! + 1);
    }
    [older, previous] = [previous, row];
  }
  return previous[b.length]!;
}

/** Returns ". Did you mean ...?" with the nearest known name, or "" if no name is near. */
export function suggestion(name: string | number, known: readonly (string | number)[]): string {
  const spell = (it: string | number) => String(it).slice(0, LONGEST_COMPARED).toLowerCase();
  const wanted = spell(name);
  let [nearest, least] = [undefined as unknown, Math.floor(wanted.length / 3) + 1];
  for (const candidate of known.slice(0, MOST_COMPARED)) {
    const edits = distance(wanted, spell(candidate));
    if (edits < least && candidate !== name) [nearest, least] = [candidate, edits];
  }
  return nearest === undefined ? "" : `. Did you mean ${show(nearest)}?`;
}

/** Refuses a key that is unknown, or that has the wrong type. `noun` is what to call a key. */
export function checkKeys(owner: string, noun: string, given: object, keys: AnyKeys): void {
  for (const key in given) {
    if (!Object.hasOwn(keys, key)) {
      const known = Object.keys(keys).sort();
      const hint = suggestion(key, known) || `. It takes ${known.join(", ")}`;
      throw new TrybackError("malformed", `${owner} has no ${noun} ${show(key)}${hint}`);
    }
    const [kind, value] = [keys[key], (given as Record<string, unknown>)[key]];
    if (kind !== "value" && value !== undefined && typeof value !== kind) {
      throw unexpected(`the ${noun} ${key} of ${owner}`, value, `a ${kind}`);
    }
  }
}

/** Whether these are the arguments that `map` and its like pass: an item, its index, the array. */
const areFromMap = (args: unknown[]): boolean =>
  args.length === 3 &&
  typeof args[1] === "number" &&
  Object.is((args[2] as unknown[] | undefined)?.[args[1]], args[0]);

/** Checks what follows a function's own arguments. */
export function checkArguments(name: string, [count, keys]: Signature, args: unknown[]): void {
  const most = count + (keys ? 1 : 0);
  for (let i = most; i < args.length; i++) {
    if (args[i] === undefined) continue;
    const takes = `${count} argument${count === 1 ? "" : "s"}${keys ? " and its options" : ""}`;
    throw new TrybackError("malformed", `${name} takes ${takes}, but also got ${show(args[i])}`);
  }
  const options = args[count];
  if (!keys || options === undefined) return;
  if (isRecord(options)) checkKeys(name, "option", options!, keys);
  else throw unexpected(`argument ${count + 1} of ${name}`, options, "an object of options");
}

type Callable = (...args: never[]) => unknown;

/** Wraps a function or a method with the checks of its signature. */
export function checked<F extends Callable>(name: string, signature: Signature, call: F): F {
  const [label, [count]] = [`${name}()`, signature];
  return function (this: unknown, ...args: never[]) {
    if (args.length > count) {
      if (count === 1 && areFromMap(args)) return call.call(this, args[0]!);
      checkArguments(label, signature, args);
    }
    return call.apply(this, args);
  } as F;
}

/** Wraps each of an object's functions that has a signature, in place, and returns the object. */
export function checkAll<T extends object>(
  owner: string,
  functions: T,
  signatures: Partial<Signatures<Omit<T, "toString">>>,
): T {
  const table = functions as Record<string, Callable>;
  for (const [name, signature] of Object.entries(signatures as Record<string, Signature>)) {
    if (name in table) table[name] = checked(`${owner}.${name}`, signature, table[name]!);
  }
  return functions;
}
