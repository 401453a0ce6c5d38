import { END, type Host, Lifetime, type Status } from "./lifetime.js";
import { giveWay, turnIsOver } from "./task.js";
import { INSPECT, type Numbers, unsupported } from "./values.js";
import type { Stats } from "./watch.js";

/** Several results stored end to end. Result `i` is `items.subarray(ends[i - 1], ends[i])`. */
export interface Chunk<Items extends Numbers = Numbers> {
  items: Items;
  ends: Uint32Array;
}

/** Where a search's results come from. */
export interface ResultSource<T, Items extends Numbers = never> {
  /**
   * Runs one slice. Returns the number of results found, from 0 to `most`, or else `END`. If `flat`
   * is true, the caller will use `chunk` and not `take`.
   */
  poll(most: number, flat: boolean): number;
  /** Returns one of the results of the latest slice. */
  take(index: number): T;
  /** Returns all the results of the latest slice. It is absent if they have no flat form. */
  chunk?: () => Chunk<Items>;
}

/** The most results of one slice, so that they stay in the cache. */
export const MOST = 4096;

/** Returns a chunk without its first results. */
function skip<Items extends Numbers>(chunk: Chunk<Items>, results: number): Chunk<Items> {
  if (results === 0) return chunk;
  const start = chunk.ends[results - 1]!;
  const ends = chunk.ends.subarray(results).map((end) => end - start);
  return { items: chunk.items.subarray(start) as Items, ends };
}

/**
 * A lazy iterator over the results of a search. `for...of` blocks while it searches, and `for
 * await...of` lets the event loop run. Its memory is freed when it ends, when a loop over it exits,
 * or by the garbage collector.
 */
export class Search<T, Items extends Numbers = Numbers>
  implements IterableIterator<T>, AsyncIterable<T>
{
  readonly #life: Lifetime;
  /** Cleared when the search ends. */
  #source: ResultSource<T, Items> | undefined;
  /** For a search of chunks: the search whose results they hold. */
  readonly #parent: Search<unknown> | undefined;
  /** The number of results in the latest slice, and how many the caller has taken. */
  #found = 0;
  #taken = 0;
  /** The most results for the next slice. It grows as 1, 8, 64..., so the first come quickly. */
  #most = 1;

  /** @internal */
  constructor(owner: Host | Search<unknown>, source: ResultSource<T, Items>) {
    this.#parent = owner instanceof Search ? owner : undefined;
    this.#life = owner instanceof Search ? owner.#life : new Lifetime(owner);
    this.#source = source;
  }

  /** The work done so far, including results that were read ahead. */
  get stats(): Stats {
    return this.#life.stats;
  }

  get status(): Status {
    return this.#life.status;
  }

  /** Why there is no solution, if the search is exhausted and a simple reason is known. */
  get reason(): string | null {
    return this.#life.reason;
  }

  /** Ends the search early. If it has yielded nothing, reading it then throws `SearchStopped`. */
  close(): void {
    this.#source = undefined;
    (this.#parent ?? this.#life).close();
  }

  /** Returns the remaining results in typed arrays, which is much faster than as objects. */
  chunks(): Search<Chunk<Items>, never> {
    if (this.#source && !this.#source.chunk) throw unsupported("these results have no flat form");
    let chunk: Chunk<Items>;
    const poll = () => {
      if (this.#mustRun()) this.#slice(true);
      if (!this.#source) return END;
      if (this.#mustRun()) return 0;
      chunk = skip(this.#source.chunk!(), this.#taken);
      this.#taken = this.#found;
      return 1;
    };
    return new Search(this, { poll, take: () => chunk });
  }

  /** Whether the search is open, and must run another slice before it can return a result. */
  #mustRun(): boolean {
    if (this.#source === undefined) return false;
    return this.#taken === this.#found || !!this.#life.signal?.aborted;
  }

  #slice(flat = false): void {
    const [life, source] = [this.#life, this.#source!];
    const poll = () => source.poll(this.#most, flat);
    try {
      this.#found = this.#parent ? poll() : life.run(poll);
    } finally {
      if (life.status !== "running") this.#source = undefined;
    }
    this.#taken = 0;
    this.#most = Math.min(this.#most + 7 * this.#found, MOST);
  }

  next(): IteratorResult<T, undefined> {
    while (this.#mustRun()) this.#slice();
    const source = this.#source;
    if (source) this.#life.hasYielded = true;
    else this.#life.checkEnd();
    // With one literal for both cases, an optimised loop allocates no result.
    return { done: !source, value: source?.take(this.#taken++) } as IteratorResult<T, undefined>;
  }

  return(): IteratorResult<T, undefined> {
    this.close();
    return { done: true, value: undefined };
  }

  [Symbol.iterator](): this {
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<T, void> {
    try {
      while (this.#source) {
        if (turnIsOver()) await giveWay();
        if (this.#mustRun()) this.#slice();
        else if (this.#source) yield this.next().value as T;
      }
      this.#life.checkEnd();
    } finally {
      this.close();
    }
  }

  toString(): string {
    const { solutions, steps } = this.stats;
    return `<Search: ${this.status}, ${solutions} found in ${steps} steps>`;
  }

  /** @internal */
  [INSPECT](): string {
    return this.toString();
  }
}
