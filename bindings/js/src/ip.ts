import { IP_MAX_ADDRESSES, IP_SIZE } from "./abi.js";
import { type Batch, PART, aboutInput } from "./batch.js";
import type { TrybackError } from "./error.js";
import type { Library } from "./heap.js";
import { type CountOptions, SEARCH, type SearchOptions, counting } from "./options.js";
import { BYTE, type Form } from "./result-sources.js";
import { Solver } from "./solver.js";
import type { Task } from "./task.js";
import { list } from "./values.js";
import { LIMITS, type Limits, NO_STATS, watchFor } from "./watch.js";
import type { Workspace } from "./workspace.js";

const DOTS = 3;

const ADDRESSES: Form<string, Uint8Array> = {
  item: BYTE,
  present: (bytes) => (from, to) => address(bytes, from, to - from),
};

function solver(library: Library, digits: string, options: SearchOptions) {
  const start = (work: Workspace, ...request: [number, number]) =>
    work.start(work.c.tryback_ip_start, ...work.putText(digits, "the digits' text"), ...request);
  return new Solver(library, { form: ADDRESSES, start }, options);
}

/** The `length` characters at `at`, of at most 15. A decoder would take longer than the search. */
function address(b: Uint8Array, at: number, length: number): string {
  // prettier-ignore
  return String.fromCharCode(
    b[at]!, b[at + 1]!, b[at + 2]!, b[at + 3]!, b[at + 4]!, b[at + 5]!, b[at + 6]!, b[at + 7]!,
    b[at + 8]!, b[at + 9]!, b[at + 10]!, b[at + 11]!, b[at + 12]!, b[at + 13]!, b[at + 14]!,
  ).slice(0, length);
}

/** Returns whether the digits were a short text in ASCII, which needs no encoder. */
function copyShort(digits: string, bytes: Uint8Array, start: number): boolean {
  if (typeof digits !== "string" || digits.length > IP_SIZE) return false;
  let bits = 0;
  for (let i = 0; i < digits.length; i++) bits |= bytes[start + i] = digits.charCodeAt(i);
  return bits < 0x80;
}

/** The search takes less time than an allocation would, so everything goes through `out`. */
function restore(library: Library, digits: string): string[] {
  const { c, out, bytes, view } = library.heap();
  const text = out + 4;
  const addresses = text + IP_SIZE;
  const restored =
    copyShort(digits, bytes, text) &&
    c.tryback_ip_restore(text, digits.length, addresses, IP_MAX_ADDRESSES, out) >= 0;
  // Only a search can say what is wrong with the digits.
  if (!restored) return [...solver(library, digits, {}).solutions()];
  const found = new Array<string>(view.getUint32(out, true));
  for (let i = 0; i < found.length; i++) {
    found[i] = address(bytes, addresses + i * IP_SIZE, digits.length + DOTS);
  }
  return found;
}

/** A call costs less than its strings do, so `tryback_ip_batch` would gain nothing. */
function* batch(
  library: Library,
  inputs: readonly string[],
  limits: Limits,
): Task<Batch<string[][]>> {
  const { length } = list(inputs, "the list of digits");
  const [counts, solutions] = [new Uint32Array(length), new Array<string[]>(length)];
  const errors = new Map<number, TrybackError>();
  const watch = watchFor(limits);
  for (let i = 0; i < length; i++) {
    if (i % PART === 0) {
      yield;
      watch?.check();
    }
    try {
      solutions[i] = restore(library, inputs[i]!);
    } catch (error) {
      errors.set(i, aboutInput(error));
      solutions[i] = [];
    }
    counts[i] = solutions[i]!.length;
    watch?.add({ ...NO_STATS, solutions: counts[i]! });
  }
  watch?.report();
  return { counts, solutions, errors };
}

/** Restores the dots in IPv4 addresses, such as "1111" to "1.1.1.1". */
export const ip = (library: Library) => ({
  tasks: {
    /** Returns one valid address, or null if there is none. */
    solve: (digits: string, options: SearchOptions = {}) => solver(library, digits, options).one(),
    count: (digits: string, options: CountOptions = {}) => solver(library, digits, options).count(),
    /** Calls `restore` on many strings. A bad one is reported in `errors`, and has no addresses. */
    batch: (inputs: readonly string[], limits: Limits = {}) => batch(library, inputs, limits),
  },
  calls: {
    /** Returns every valid address that can be made by inserting dots into `digits`. */
    restore: (digits: string) => restore(library, digits),
    solutions: (digits: string, options: SearchOptions = {}) =>
      solver(library, digits, options).solutions(),
    /**
     * Returns the events of the search. The cell of a move is the octet's number and its starting
     * index. The value is the octet's length.
     */
    trace: (digits: string, options: SearchOptions = {}) =>
      solver(library, digits, options).trace(),
  },
  signatures: {
    solve: [1, SEARCH],
    count: [1, counting(SEARCH)],
    batch: [1, LIMITS],
    restore: [1],
    solutions: [1, SEARCH],
    trace: [1, SEARCH],
  } as const,
});
