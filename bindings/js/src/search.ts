import { EXHAUSTED, PAUSED, SOLUTION } from "./abi.js";
import type { Job } from "./job.js";
import { giveWay, turnIsOver } from "./task.js";
import type { Cell } from "./values.js";
import type { Stats, Workspace } from "./workspace.js";

/** In the order of their C numbers. */
const KINDS = ["try", "dead-end", "undo", "solution"] as const;

/** Something that a search has done. `depth` counts the moves in play, and one being made or undone. */
export type TraceEvent<T> =
  | { kind: "try" | "undo"; depth: number; cell: Cell; value: number }
  | { kind: "dead-end"; depth: number }
  | { kind: "solution"; depth: number; solution: T };

/** What one slice has come to: an item, the end, or neither yet. */
type Poll<T> = IteratorResult<T, undefined> | undefined;

const END = Object.freeze({ done: true, value: undefined });

/**
 * A lazy search. `for...of` runs it straight through, and `for await...of` gives the event loop its
 * turns. Its memory is given back when it ends or a loop is left, or else by the garbage collector.
 */
export class Search<T> implements IterableIterator<T>, AsyncIterable<T> {
  /** While it is open. */
  #live: { work: Workspace; poll: () => Poll<T> } | undefined;
  #finalStats: Stats = { steps: 0, deadEnds: 0, solutions: 0 };

  /** @internal */
  constructor(work: Workspace, poll: () => Poll<T>) {
    this.#live = { work, poll };
  }

  get stats(): Stats {
    return this.#live?.work.stats() ?? this.#finalStats;
  }

  /** Ends the search early. */
  close(): void {
    this.#finalStats = this.stats;
    this.#live?.work.release();
    this.#live = undefined;
  }

  #slice(): Poll<T> {
    try {
      const result = this.#live ? this.#live.poll() : END;
      if (result?.done) this.close();
      return result;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  next(): IteratorResult<T, undefined> {
    for (;;) {
      const result = this.#slice();
      if (result) return result;
    }
  }

  return(): IteratorResult<T, undefined> {
    this.close();
    return END;
  }

  [Symbol.iterator](): this {
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<T, void> {
    try {
      for (;;) {
        if (turnIsOver()) await giveWay();
        const result = this.#slice();
        if (result?.done) return;
        if (result) yield result.value;
      }
    } finally {
      this.close();
    }
  }
}

export function solutions<T>(job: Job<T>): Search<T> {
  return new Search<T>(job.work, () => {
    const status = job.slice();
    if (status === PAUSED) return undefined;
    return status === SOLUTION ? { done: false, value: job.read() } : END;
  });
}

/** The job's settings must be `traced`. */
export function trace<T>({ work, read }: Job<T>): Search<TraceEvent<T>> {
  const { c, handle, out, settings } = work;

  function event(): TraceEvent<T> {
    const [kind, depth] = [KINDS[work.u32(out)]!, work.u32(out + 4)];
    if (kind === "dead-end") return { kind, depth };
    if (kind === "solution") return { kind, depth, solution: read() };
    const cell = [work.view.getUint16(out + 8, true), work.view.getUint16(out + 10, true)] as const;
    return { kind, depth, cell, value: work.u32(out + 12) };
  }

  return new Search<TraceEvent<T>>(work, () => {
    settings.signal?.throwIfAborted();
    const status = work.check(c.tryback_trace(handle, out, 1, out + 16));
    if (status === PAUSED) return undefined;
    return status === EXHAUSTED ? END : { done: false, value: event() };
  });
}
