import * as abi from "./abi.js";
import { Allocations } from "./allocations.js";
import { type Library, OUT_BYTES } from "./heap.js";
import * as structs from "./structs.js";
import type { Stats } from "./watch.js";

/** Most small searches fit in this workspace, and so start in one call. */
export const FIRST_WORDS = 8192;

type CFunction = (...args: never[]) => number;
/** An init's parameters between its workspace and its handle. */
type InitInputs<F extends CFunction> =
  Parameters<F> extends [number, number, ...infer A, number] ? A : never;
/** A `_start` function's parameters between its workspace and `words`. */
type StartInputs<F extends CFunction> =
  Parameters<F> extends [number, number, ...infer A, number, number] ? A : never;

/** Memory that holds a search of the C ABI. */
export class Workspace extends Allocations {
  /** The `tryback_search *`. */
  handle = 0;
  /** Messages for this search's error codes, where the default message is too vague. */
  causes: Record<number, string> | undefined;
  /** Replaces the numbers in a core message with the caller's names. */
  reword: ((message: string) => string) | undefined;

  /** Calls an init function with `args` between its workspace and its handle. */
  init<F extends CFunction>(words: number, init: F, ...args: InitInputs<F>): void {
    const size = 8 * (words >>> 0);
    const space = this.allocate(size);
    this.checkInit(init(...([space, size, ...args, this.out] as never[])), space);
    this.handle = this.u32();
  }

  /** Calls a solver's `_start` function, with a workspace of the size that it asks for. */
  start<F extends CFunction>(start: F, ...args: StartInputs<F>): void {
    const wordsAt = this.out + 4;
    for (let words = FIRST_WORDS; ; words = this.u32(wordsAt)) {
      const space = this.allocate(8 * words);
      const status = start(...([space, 8 * words, ...args, wordsAt, this.out] as never[]));
      if (status === abi.WORKSPACE_FULL && this.u32(wordsAt) > words) continue;
      this.checkInit(status, space);
      this.handle = this.u32();
      return;
    }
  }

  /** Throws the error of a failed init, with the cause that the core has left in `space`. */
  checkInit(status: number, space: number): void {
    if (status < 0) this.check(status, this.message(this.c.tryback_explain, space));
  }

  /** Returns the text from a function like `tryback_explain`, or undefined if it has none. */
  message(explain: abi.Abi["tryback_explain"], subject = this.handle): string | undefined {
    if (explain(subject, this.out, OUT_BYTES, 0) < 0) return undefined;
    const text = this.cString(this.out);
    return this.reword?.(text) ?? text;
  }

  /** Returns the number from a function like `tryback_get_cost`, or null if it has none. */
  number(get: abi.Abi["tryback_get_cost"]): number | null {
    return get(this.handle, this.out) < 0 ? null : Number(this.view.getBigInt64(this.out, true));
  }

  /** Returns the search's stats as BigInts. */
  exactStats(): structs.Stats {
    this.check(this.c.tryback_get_stats(this.handle, this.out));
    return this.read(structs.stats);
  }

  get stats(): Stats {
    const { steps, deadEnds, solutions } = this.exactStats();
    return { steps: Number(steps), deadEnds: Number(deadEnds), solutions: Number(solutions) };
  }
}

/** Opens a workspace for about `bytes`. It stays open after the call, unless `setUp` throws. */
export function openWorkspace<T>(library: Library, setUp: (work: Workspace) => T, bytes = 0): T {
  const work = new Workspace(library, bytes);
  try {
    return setUp(work);
  } catch (error) {
    work.close();
    throw error;
  }
}

/** Lends a workspace for the length of one call. */
export function borrow<T>(library: Library, use: (work: Workspace) => T, bytes = 0): T {
  const work = new Workspace(library, bytes);
  try {
    return use(work);
  } finally {
    work.close();
  }
}
