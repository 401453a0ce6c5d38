import { giveWay, turnIsOver } from "./task.js";
import { type Numbers, unsupported } from "./values.js";
import type { Stats } from "./workspace.js";

/** Results end to end, in arrays of their own. Result `i` is `items.subarray(ends[i - 1], ends[i])`. */
export interface Chunk<Items extends Numbers = Numbers> {
  items: Items;
  ends: Uint32Array;
}

/** Where a search's results come from. */
export interface Feed<T, Items extends Numbers = never> {
  /**
   * Runs one slice, and gives how many results it has found, from 0 to `most`, or else `END`. If
   * they are wanted `flat`, none of them will be taken.
   */
  poll(most: number, flat: boolean): number;
  /** One of the results of the latest slice. */
  take(index: number): T;
  /** All of them, if they have a flat form. */
  chunk?: () => Chunk<Items>;
}

/** What a search runs in, and closes when it ends. */
interface Host {
  readonly stats: Stats;
  close(): void;
}

export const END = -1;
/** The most results of one slice. So many stay in the cache. */
export const MOST = 4096;

/** A chunk without its first results. */
function skip<Items extends Numbers>(chunk: Chunk<Items>, results: number): Chunk<Items> {
  if (results === 0) return chunk;
  const start = chunk.ends[results - 1]!;
  const ends = chunk.ends.subarray(results).map((end) => end - start);
  return { items: chunk.items.subarray(start) as Items, ends };
}

/**
 * A lazy search. `for...of` runs it straight through, and `for await...of` gives the event loop its
 * turns. Its memory is given back when it ends or a loop is left, or else by the garbage collector.
 */
export class Search<T, Items extends Numbers = Numbers>
  implements IterableIterator<T>, AsyncIterable<T>
{
  /** Both go when it closes, and with them its hold on a heap. */
  #host: Host | undefined;
  #feed: Feed<T, Items> | undefined;
  readonly #signal: AbortSignal | undefined;
  #finalStats: Stats = { steps: 0, deadEnds: 0, solutions: 0 };
  /** The results of the latest slice, and how many of them have been handed over. */
  #found = 0;
  #taken = 0;
  /** It grows as 1, 8, 64 and so on, so that a caller who wants few waits for few. */
  #most = 1;

  /** @internal */
  constructor(host: Host, feed: Feed<T, Items>, signal?: AbortSignal) {
    this.#host = host;
    this.#feed = feed;
    this.#signal = signal;
  }

  /** What the search has done, which may be up to a slice ahead of what it has handed over. */
  get stats(): Stats {
    return this.#host?.stats ?? this.#finalStats;
  }

  /** Ends the search early. */
  close(): void {
    this.#finalStats = this.stats;
    this.#host?.close();
    this.#host = this.#feed = undefined;
  }

  /** The results that are left, many at a time as typed arrays, which is much faster than objects. */
  chunks(): Search<Chunk<Items>, never> {
    if (this.#feed && !this.#feed.chunk) throw unsupported("these results have no flat form");
    let chunk: Chunk<Items>;
    const poll = () => {
      if (this.#mustRun()) this.#slice(true);
      if (!this.#feed) return END;
      if (this.#mustRun()) return 0;
      chunk = skip(this.#feed.chunk!(), this.#taken);
      this.#taken = this.#found;
      return 1;
    };
    return new Search(this, { poll, take: () => chunk });
  }

  /** Whether it is open, and has nothing to hand over until another slice has run. */
  #mustRun(): boolean {
    return this.#feed !== undefined && (this.#taken === this.#found || !!this.#signal?.aborted);
  }

  #slice(flat = false): void {
    let found = END;
    try {
      found = this.#feed!.poll(this.#most, flat);
    } finally {
      if (found === END) this.close();
    }
    this.#found = found;
    this.#taken = 0;
    this.#most = Math.min(this.#most + 7 * found, MOST);
  }

  next(): IteratorResult<T, undefined> {
    while (this.#mustRun()) this.#slice();
    // With one literal for both cases, an optimised loop allocates no result.
    const feed = this.#feed;
    return { done: !feed, value: feed?.take(this.#taken++) } as IteratorResult<T, undefined>;
  }

  return(): IteratorResult<T, undefined> {
    this.close();
    return this.next();
  }

  [Symbol.iterator](): this {
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<T, void> {
    try {
      while (this.#feed) {
        if (turnIsOver()) await giveWay();
        if (this.#mustRun()) this.#slice();
        else if (this.#feed) yield this.#feed.take(this.#taken++);
      }
    } finally {
      this.close();
    }
  }
}
