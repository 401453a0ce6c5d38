// Timeouts, abort signals and progress reports.

import type { Keys } from "./signature.js";
import { unexpected } from "./values.js";

const REPORT_SECONDS = 0.1;

/** The work that a search has done. Pausing a search does not change these numbers. */
export interface Stats {
  /** A step is one move made or taken back, one vector pass or one tile. */
  steps: number;
  deadEnds: number;
  solutions: number;
}

export const NO_STATS: Readonly<Stats> = Object.freeze({ steps: 0, deadEnds: 0, solutions: 0 });

/** What a `progress` callback receives. */
export interface Progress extends Stats {
  /** The time since the call. */
  seconds: number;
  /** The cost or the objective of the latest solution, if it has one. */
  cost: number | null;
  /** A cost that no solution can beat, if one has been proven. */
  bound: number | null;
}

/** Options for a timeout, progress reports and cancellation. */
export interface Limits {
  /** The time limit in seconds. A search that has no answer by then throws a `TimeoutError`. */
  timeout?: number;
  /** Called about ten times a second, and once at the end. It may throw to stop the search. */
  progress?: (progress: Progress) => unknown;
  /** Cancels the search when it is aborted. The call then throws the signal's reason. */
  signal?: AbortSignal;
}

export const LIMITS: Keys<Limits> = { timeout: "value", progress: "function", signal: "value" };

/** What a watch reads its reports from. */
export interface Watched {
  readonly stats: Stats;
  cost(): number | null;
  provenBound(): number | null;
}

/** Stands in for a search between the parts of a batch. */
const NO_SEARCH: Watched = { stats: NO_STATS, cost: () => null, provenBound: () => null };

const added = (a: Stats, b: Stats): Stats => ({
  steps: a.steps + b.steps,
  deadEnds: a.deadEnds + b.deadEnds,
  solutions: a.solutions + b.solutions,
});

/** The timer, signal and progress callback of one call, which may run several searches in turn. */
export class Watch {
  readonly signal: AbortSignal | undefined;
  /** Whether `check` has thrown because of the timeout. */
  hasTimedOut = false;
  readonly #timeout: number;
  readonly #progress: Limits["progress"];
  readonly #began = performance.now();
  #nextReport = REPORT_SECONDS;
  #earlier = NO_STATS;

  constructor({ timeout = Infinity, progress, signal }: Limits) {
    if (typeof timeout !== "number" || !(timeout >= 0)) {
      throw unexpected("the timeout", timeout, "a number of seconds, 0 or more");
    }
    if (signal !== undefined && signal !== null && typeof signal.throwIfAborted !== "function") {
      throw unexpected("the signal", signal, "an AbortSignal");
    }
    [this.#timeout, this.#progress, this.signal] = [timeout, progress, signal];
  }

  #seconds(): number {
    return (performance.now() - this.#began) / 1000;
  }

  /** Reports progress, and throws if the search must stop. Call it before each slice. */
  check(search = NO_SEARCH): void {
    const seconds = this.#seconds();
    if (seconds >= this.#nextReport) this.report(search);
    this.signal?.throwIfAborted();
    if (seconds < this.#timeout) return;
    this.hasTimedOut = true;
    // This is the kind of error that `AbortSignal.timeout` causes.
    throw new DOMException(`the search reached its timeout of ${this.#timeout} s`, "TimeoutError");
  }

  /** Calls the progress callback. With `isOptimal`, the latest cost is also the bound. */
  report(search = NO_SEARCH, isOptimal = false): void {
    const progress = this.#progress;
    if (!progress) return;
    const cost = search.cost();
    const bound = isOptimal ? cost : search.provenBound();
    progress({ ...added(this.#earlier, search.stats), seconds: this.#seconds(), cost, bound });
    this.#nextReport = this.#seconds() + REPORT_SECONDS;
  }

  /** Adds the stats of a finished part of a batch to all later reports. */
  add(stats: Stats): void {
    this.#earlier = added(this.#earlier, stats);
  }
}

/** Starts a timer, unless the call has no timeout, progress callback or signal. */
export function watchFor(limits: Limits): Watch | undefined {
  const { timeout, progress, signal } = limits;
  const isUnused = timeout === undefined && progress === undefined && signal === undefined;
  return isUnused ? undefined : new Watch(limits);
}
