import { EXHAUSTED, PAUSED, SOLUTION } from "./abi.js";
import type { Library } from "./heap.js";
import type { Task } from "./task.js";
import { MAX_U64 } from "./values.js";
import { type Limits, type Stats, type Watch, watchFor } from "./watch.js";
import { type Workspace, openWorkspace } from "./workspace.js";

/** The target time of a slice, which is one call into the core. A job adapts its budget to it. */
const SLICE_MS = 2;
const FIRST_BUDGET = 256;
const MAX_BUDGET = 1 << 22;

/** The best solution that an optimising search has found. */
export interface Best<T> {
  solution: T;
  cost: number | null;
  /** A cost that no solution can beat, if one has been proven. */
  bound: number | null;
  optimal: boolean;
}

/** A search that has been set up, and the way to read its result. */
export class Job<T> {
  /** The step budget of the next slice. */
  budget = FIRST_BUDGET;
  #pausedAt: number | undefined;
  /** The steps at which `spend` last changed the budget, and the time that it has taken since. */
  #pacedSteps = 0;
  #spentMs = 0;

  constructor(
    readonly work: Workspace,
    readonly watch: Watch | undefined,
    readonly read: () => T,
  ) {}

  get stats(): Stats {
    return this.work.stats;
  }

  cost(): number | null {
    return this.work.number(this.work.c.tryback_get_cost);
  }

  provenBound(): number | null {
    return this.work.number(this.work.c.tryback_get_proven_bound);
  }

  /** Returns why the search found no solution, if the core knows a simple reason. */
  reason(): string | null {
    return this.work.message(this.work.c.tryback_get_reason) ?? null;
  }

  close(): void {
    this.work.close();
  }

  /** Returns the outcome of a call on this search, or throws its error. */
  check(status: number): number {
    return status >= 0 ? status : this.work.check(status, this.work.causes?.[status]);
  }

  /** Runs one slice. With a `limit`, it counts solutions without stopping until it has that many. */
  slice(limit?: bigint): number {
    const { c, handle } = this.work;
    this.watch?.check(this);
    const status =
      limit === undefined
        ? c.tryback_run(handle, this.budget)
        : c.tryback_run_counting(handle, this.budget, limit);
    if (status === PAUSED) {
      const now = performance.now();
      if (this.#pausedAt !== undefined) this.#pace(now - this.#pausedAt);
      this.#pausedAt = now;
    }
    return this.check(status);
  }

  /**
   * Runs one slice through a bulk `call`, which may use its whole budget without pausing. Time
   * between calls is not counted, or a slow reader would get smaller and smaller chunks.
   */
  spend(call: (budget: number) => number): number {
    this.watch?.check(this);
    const began = performance.now();
    const status = call(this.budget);
    this.#spentMs += performance.now() - began;
    const { steps } = this.work.stats;
    if (steps - this.#pacedSteps >= this.budget) {
      this.#pace(this.#spentMs);
      [this.#pacedSteps, this.#spentMs] = [steps, 0];
    }
    return status;
  }

  /** Adapts the budget, given the milliseconds that the last slice took. */
  #pace(took: number): void {
    if (took < SLICE_MS / 2) this.budget = Math.min(this.budget * 2, MAX_BUDGET);
    else if (took > SLICE_MS) this.budget = Math.ceil(this.budget / 2);
  }

  /** Runs until there is a solution or the search ends, and returns whether there is one. */
  *run(limit?: bigint): Task<boolean> {
    let status;
    while ((status = this.slice(limit)) === PAUSED) yield;
    return status === SOLUTION;
  }

  // Each task below makes the last progress report, and closes the job.

  /** Runs the search, and returns the result of calling `answer` with the outcome. */
  *settle<R>(answer: (found: boolean) => R, limit?: bigint): Task<R> {
    try {
      // Most calls end in their first slice, and need not pay for a second generator.
      const status = this.slice(limit);
      const result = answer(status === PAUSED ? yield* this.run(limit) : status === SOLUTION);
      this.watch?.report(this);
      return result;
    } finally {
      this.close();
    }
  }

  first(): Task<T | null> {
    return this.settle((found) => (found ? this.read() : null));
  }

  /** Returns the solution of a search that always has one. */
  only(): Task<T> {
    return this.settle(this.read);
  }

  /** Runs the search to its end, and then reads the result. */
  finish(): Task<T> {
    return this.settle(this.read, MAX_U64);
  }

  /** Counts up to `limit`. A fast method may overshoot in one step, so the count is clamped. */
  count(limit: bigint): Task<bigint> {
    return this.settle((reached) => (reached ? limit : this.work.exactStats().solutions), limit);
  }

  /** Returns the reason why there is no solution, or null if there is a solution. */
  obstacle(): Task<string | null> {
    return this.settle((found) =>
      found ? null : (this.reason() ?? "a complete search found no solution"),
    );
  }

  /** Reads every solution, and returns the last. A timeout is an error only before the first. */
  *best(): Task<Best<T> | null> {
    let [last, status] = [null as { solution: T } | null, PAUSED];
    try {
      try {
        while ((status = this.slice()) !== EXHAUSTED) {
          if (status === SOLUTION) last = { solution: this.read() };
          yield;
        }
      } catch (error) {
        if (!last || !this.watch?.hasTimedOut) throw error;
      }
      const [isFinished, cost] = [status === EXHAUSTED, this.cost()];
      const bound = isFinished ? cost : this.provenBound();
      this.watch?.report(this, isFinished);
      const optimal = isFinished || (cost !== null && bound === cost);
      return last && { solution: last.solution, cost, bound, optimal };
    } finally {
      this.close();
    }
  }
}

/** Opens a job that needs about `bytes`. `setUp` calls a C init, and returns the result reader. */
export function openJob<T>(
  library: Library,
  limits: Limits,
  setUp: (work: Workspace) => () => T,
  bytes = 0,
): Job<T> {
  const watch = watchFor(limits);
  return openWorkspace(library, (work) => new Job(work, watch, setUp(work)), bytes);
}
