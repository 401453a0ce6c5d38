// How a lazy search ends, and what reading it does afterwards.

import { SearchStopped, TrybackError } from "./error.js";
import { NO_STATS, type Stats, type Watch, type Watched } from "./watch.js";

/** Returned instead of a number of results when there are no more. */
export const END = -1;

/**
 * The state of a search. Only `"exhausted"` means that every result has been read. Closing or
 * aborting a search sets `"stopped"`.
 */
export type Status = "running" | "exhausted" | "stopped" | "timed-out" | "failed";

/** The job that a search runs, and closes when it ends. */
export interface Host extends Watched {
  readonly watch: Watch | undefined;
  reason(): string | null;
  close(): void;
}

/** The state that a search shares with its `chunks()`: the job, and how the search ended. */
export class Lifetime {
  status: Status = "running";
  reason: string | null = null;
  /** Whether any result has been returned to the caller. */
  hasYielded = false;
  readonly signal: AbortSignal | undefined;
  /** Cleared when the search ends, so that the heap can be garbage collected. */
  #host: Host | undefined;
  #finalStats = NO_STATS;
  #isInSlice = false;
  /** What later reads throw, after an exception has ended the search. */
  #failure: { error: unknown } | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.signal = host.watch?.signal;
  }

  get stats(): Stats {
    return this.#host?.stats ?? this.#finalStats;
  }

  /** Runs a slice that returns a number of results, and ends the search at `END` or an exception. */
  run(slice: () => number): number {
    if (this.#isInSlice) throw new TrybackError("reentered", "a callback has read its own search");
    const host = this.#host!;
    this.#isInSlice = true;
    try {
      const found = slice();
      if (found === END && this.status === "running") {
        this.reason = this.hasYielded ? null : host.reason();
        host.watch?.report(host);
        this.status = "exhausted";
      }
      return found;
    } catch (error) {
      this.#fail(error, host);
      throw error;
    } finally {
      this.#isInSlice = false;
      if (this.status !== "running") this.close();
    }
  }

  #fail(error: unknown, host: Host): void {
    const isAbort = this.signal?.aborted && error === this.signal.reason;
    this.status = host.watch?.hasTimedOut ? "timed-out" : isAbort ? "stopped" : "failed";
    const message = "the search was ended by an exception before it had finished";
    this.#failure = {
      error: this.status === "failed" ? new SearchStopped(message, { cause: error }) : error,
    };
  }

  /** A callback may close its own search, whose memory is then freed at the end of the slice. */
  close(): void {
    if (this.status === "running") this.status = "stopped";
    const host = this.#host;
    if (!host || this.#isInSlice) return;
    [this.#finalStats, this.#host] = [host.stats, undefined];
    host.close();
  }

  /** Throws if the search ended early. Call it before reporting that there are no more results. */
  checkEnd(): void {
    if (this.#failure) throw this.#failure.error;
    if (this.status === "stopped" && !this.hasYielded) {
      throw new SearchStopped("the search was closed before it had finished");
    }
  }
}
