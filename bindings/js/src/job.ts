import { EXHAUSTED, PAUSED, SOLUTION } from "./abi.js";
import type { Library } from "./heap.js";
import type { Task } from "./task.js";
import { MAX_U64, wide } from "./values.js";
import { type CountOptions, type Settings, Workspace } from "./workspace.js";

/** A step takes from nanoseconds to milliseconds, so a job finds the budget that takes this long. */
const SLICE_MS = 2;
const FIRST_BUDGET = 256;
const MAX_BUDGET = 1 << 22;
const SOLUTIONS_A_SLICE = 256;

/** A search that has been set up, and the way to read its result. Each task here closes it. */
export class Job<T> {
  readonly work: Workspace;
  readonly read: () => T;
  #budget = FIRST_BUDGET;
  #pausedAt = -Infinity;
  /** The steps at which `spend` last changed the budget, and the time that it has taken since. */
  #pacedSteps = 0;
  #spentMs = 0;

  /** `setUp` calls an init, and gives the reader. `bytes` is about how much memory it will take. */
  constructor(
    library: Library,
    settings: Settings,
    setUp: (work: Workspace) => () => T,
    bytes = 0,
  ) {
    this.work = new Workspace(library, settings, bytes);
    try {
      this.read = setUp(this.work);
    } catch (error) {
      this.work.close();
      throw error;
    }
  }

  /** Runs one slice. With a `limit`, it passes solutions by until there have been that many. */
  slice(limit?: bigint): number {
    const { c, handle, settings } = this.work;
    settings.signal?.throwIfAborted();
    const status =
      limit === undefined
        ? c.tryback_run(handle, this.#budget)
        : c.tryback_run_counting(handle, this.#budget, limit);
    if (status === PAUSED) {
      const now = performance.now();
      this.#pace(now - this.#pausedAt);
      this.#pausedAt = now;
    }
    return this.work.check(status, this.work.causes?.[status]);
  }

  /**
   * Runs one slice by a bulk `call`, which may spend its budget and still not pause. It leaves the
   * time between calls out, or a slow reader would get ever smaller chunks.
   */
  spend(call: (budget: number) => number): number {
    this.work.settings.signal?.throwIfAborted();
    const began = performance.now();
    const status = call(this.#budget);
    this.#spentMs += performance.now() - began;
    const { steps } = this.work.stats;
    if (steps - this.#pacedSteps >= this.#budget) {
      this.#pace(this.#spentMs);
      [this.#pacedSteps, this.#spentMs] = [steps, 0];
    }
    return status;
  }

  /** The budget `took` so many milliseconds. */
  #pace(took: number): void {
    if (took < SLICE_MS / 2) this.#budget = Math.min(this.#budget * 2, MAX_BUDGET);
    else if (took > SLICE_MS) this.#budget = Math.ceil(this.#budget / 2);
  }

  /** Runs until there is a solution or the search ends, and then gives `answer`. */
  *#settle<R>(answer: (found: boolean) => R, limit?: bigint): Task<R> {
    try {
      let status;
      while ((status = this.slice(limit)) === PAUSED) yield;
      return answer(status === SOLUTION);
    } finally {
      this.work.close();
    }
  }

  first(): Task<T | null> {
    return this.#settle((found) => (found ? this.read() : null));
  }

  /** For a search that always has a solution. */
  only(): Task<T> {
    return this.#settle(this.read);
  }

  /** For a result that is read at the end. */
  finish(): Task<T> {
    return this.#settle(this.read, MAX_U64);
  }

  /** A fast method may pass the limit in one step. */
  count(limit: bigint): Task<bigint> {
    return this.#settle((reached) => (reached ? limit : this.work.solutions()), limit);
  }

  /** Reads every solution, and gives the last. */
  *last(): Task<T | null> {
    try {
      let last = null;
      for (let status, run = 1; (status = this.slice()) !== EXHAUSTED; run++) {
        if (status === SOLUTION) last = this.read();
        if (status === PAUSED || run % SOLUTIONS_A_SLICE === 0) yield;
      }
      return last;
    } finally {
      this.work.close();
    }
  }
}

/** A caller's limit on a count. */
export function limitOf({ limit = Infinity }: CountOptions): bigint {
  return limit === Infinity ? MAX_U64 : wide(limit, "the limit");
}

/** Counts the solutions of the job that `begin` sets up. No search can reach 2^53 one at a time. */
export function* count(options: CountOptions, begin: () => Job<unknown>): Task<number> {
  const limit = limitOf(options);
  return Number(yield* begin().count(limit));
}
