// JavaScript values as C values. Typed arrays and WebAssembly would wrap or round a number that does
// not fit, so each is checked here. What the numbers may mean is for the core to say.

import { TrybackError } from "./error.js";

/** A place on a board, counted from 0 at the top left. */
export type Cell = readonly [row: number, col: number];

export const MAX_U8 = 0xff;
export const MAX_U16 = 0xffff;
export const MAX_U32 = 0xffff_ffff;
export const MAX_U64 = 0xffff_ffff_ffff_ffffn;

/** A plain array of more pairs than this would take gigabytes, and could end the process. */
const MAX_ITEMS = 2 ** 24;

/** The method by which Node's `console.log` shows an object. */
export const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

const LONGEST_SHOWN = 40;

/** Formats a value for an error message. A plain object is shown by its keys. */
export function show(value: unknown): string {
  const cut = (text: unknown) => String(text).slice(0, LONGEST_SHOWN);
  if (typeof value === "string") return JSON.stringify(cut(value));
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `[${cut(value.slice(0, LONGEST_SHOWN))}]`;
  return isRecord(value) ? `{${cut(Object.keys(value!).join(", "))}}` : cut(value);
}

/** The error for a value of the wrong type or shape. */
export const unexpected = (what: string, value: unknown, wanted: string) =>
  new TrybackError("malformed", `${what} is ${show(value)}, but must be ${wanted}`);

export const unsupported = (cause: string) => new TrybackError("unsupported", cause);

const outOfRange = (what: string, value: number | bigint) =>
  new TrybackError("out-of-range", `${what} is ${value}, which is out of range`);

export function whole(value: unknown, what: string, max = MAX_U32, min = 0): number {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw unexpected(what, value, "a whole number");
  }
  if (value < min || value > max) throw outOfRange(what, value);
  return value;
}

export function wide(value: number | bigint, what: string): bigint {
  if (typeof value !== "bigint") return BigInt(whole(value, what, Number.MAX_SAFE_INTEGER));
  if (value < 0 || value > MAX_U64) throw outOfRange(what, value);
  return value;
}

export function wideSigned(value: number | bigint, what: string): bigint {
  const most = Number.MAX_SAFE_INTEGER;
  if (typeof value !== "bigint") return BigInt(whole(value, what, most, -most));
  if (value !== BigInt.asIntN(64, value)) throw outOfRange(what, value);
  return value;
}

/** Returns the items of an array, a set or a generator. It rejects a string. */
export function listed<T>(values: Iterable<T>, what: string): T[] {
  if (typeof values === "object" && values !== null && Symbol.iterator in values) {
    return [...values];
  }
  throw unexpected(what, values, "an array");
}

/** Whether a value is an object of named properties, and not an array, a `Map` or the like. */
export const isRecord = (value: unknown): boolean =>
  Object.prototype.toString.call(value) === "[object Object]";

/** The entries of a `Map`, or of an object, whose keys are strings. */
export function entriesOf<K, V>(
  mapping: ReadonlyMap<K, V> | Readonly<Record<string, V>>,
  what: string,
): [K | string, V][] {
  if (mapping instanceof Map) return [...(mapping as Map<K, V>)];
  if (isRecord(mapping)) return Object.entries(mapping as Record<string, V>);
  throw unexpected(what, mapping, "an object or a Map");
}

export function list<T>(value: ArrayLike<T>, what: string): ArrayLike<T> {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return value;
  throw unexpected(what, value, "an array");
}

export function pair(value: ArrayLike<number>, what: string, max = MAX_U32): [number, number] {
  if (list(value, what).length !== 2) throw unexpected(what, value, "two numbers");
  return [whole(value[0], `a part of ${what}`, max), whole(value[1], `a part of ${what}`, max)];
}

/** Returns the index of `value` in `names`, which is its number in C. */
export function choice(names: readonly string[], value: string, what: string): number {
  const index = names.indexOf(value);
  if (index < 0) throw unexpected(what, value, `one of ${names.join(", ")}`);
  return index;
}

/** The seed to use if the caller passes none. */
export const randomSeed = (): number => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

type Unsigned = Uint8Array | Uint16Array | Uint32Array;
export type Numbers = Unsigned | Int32Array;

/** Copies numbers, or booleans as 1 and 0, into the start of `target`. */
export function fill(target: Unsigned, values: ArrayLike<number | boolean>, what: string): void {
  if (values instanceof target.constructor) {
    target.set(values as ArrayLike<number>);
    return;
  }
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    target[i] = value as number;
    if (target[i] !== value && typeof value !== "boolean") {
      whole(value, `item ${i} of ${what}`, 256 ** target.BYTES_PER_ELEMENT - 1);
    }
  }
}

/** Copies rows of one length into `target`, end to end. */
export function fillRows(
  target: Unsigned,
  rows: ArrayLike<ArrayLike<number | boolean>>,
  cols: number,
): void {
  for (let r = 0; r < rows.length; r++) {
    const row = list(rows[r]!, `row ${r}`);
    if (row.length !== cols) {
      throw new TrybackError("malformed", `row ${r} has ${row.length} cells, not ${cols}`);
    }
    fill(target.subarray(r * cols), row, `row ${r}`);
  }
}

/** Refuses a result that is too long for a plain array, and names the call to use `instead`. */
export function checkArray(length: number, instead: string): void {
  if (length <= MAX_ITEMS) return;
  throw new TrybackError(
    "out-of-range",
    `${length} items are too many for an array: use ${instead}`,
  );
}

/** Refuses a flat result that is larger than WebAssembly's memory can be. */
export function checkFlat(bytes: number, instead: string): void {
  if (bytes < 2 ** 32) return;
  const cause = `the result needs ${Math.ceil(bytes / 2 ** 20)} MB: use ${instead}`;
  throw new TrybackError("workspace-full", cause);
}

export function toCells(flat: Uint16Array, from = 0, to = flat.length): Cell[] {
  const cells = new Array<Cell>((to - from) / 2);
  for (let i = 0, at = from; at < to; i++, at += 2) cells[i] = [flat[at]!, flat[at + 1]!];
  return cells;
}

/** Copies numbers to a plain array, several times as fast as `Array.from`. */
export function toArray(numbers: Numbers, from = 0, to = numbers.length): number[] {
  const array = new Array<number>(to - from);
  for (let i = 0; i < array.length; i++) array[i] = numbers[from + i]!;
  return array;
}
