import { END, type Host, Lifetime, type Status } from "./lifetime.js";
import { giveWay, turnIsOver } from "./task.js";
import { INSPECT, type Numbers, unsupported } from "./values.js";
import type { Stats } from "./watch.js";

/** Results end to end, in arrays of their own. Result `i` is `items.subarray(ends[i - 1], ends[i])`. */
export interface Chunk<Items extends Numbers = Numbers> {
  items: Items;
  ends: Uint32Array;
}

/** Where a search's results come from. */
export interface ResultSource<T, Items extends Numbers = never> {
  /**
   * Runs one slice, and returns how many results it has found, from 0 to `most`, or else `END`. If
   * they are wanted `flat`, none of them will be taken.
   */
  poll(most: number, flat: boolean): number;
  /** One of the results of the latest slice. */
  take(index: number): T;
  /** All of them, if they have a flat form. */
  chunk?: () => Chunk<Items>;
}

/** The most results of one slice, so that they stay in the cache. */
export const MOST = 4096;

/** A chunk without its first results. */
function skip<Items extends Numbers>(chunk: Chunk<Items>, results: number): Chunk<Items> {
  if (results === 0) return chunk;
  const start = chunk.ends[results - 1]!;
  const ends = chunk.ends.subarray(results).map((end) => end - start);
  return { items: chunk.items.subarray(start) as Items, ends };
}

/**
 * A lazy search. `for...of` runs it straight through, and `for await...of` lets the event loop run.
 * Its memory is freed when it ends or a loop is left, or else by the garbage collector.
 */
export class Search<T, Items extends Numbers = Numbers>
  implements IterableIterator<T>, AsyncIterable<T>
{
  readonly #life: Lifetime;
  /** It goes when the search ends. */
  #source: ResultSource<T, Items> | undefined;
  /** For a search of chunks: the search whose results they hold. */
  readonly #parent: Search<unknown> | undefined;
  /** The results of the latest slice, and how many of them have been handed over. */
  #found = 0;
  #taken = 0;
  /** It grows as 1, 8, 64 and so on, so that a caller who wants few waits for few. */
  #most = 1;

  /** @internal */
  constructor(owner: Host | Search<unknown>, source: ResultSource<T, Items>) {
    this.#parent = owner instanceof Search ? owner : undefined;
    this.#life = owner instanceof Search ? owner.#life : new Lifetime(owner);
    this.#source = source;
  }

  /** What the search has done, which may be up to a slice ahead of what it has handed over. */
  get stats(): Stats {
    return this.#life.stats;
  }

  get status(): Status {
    return this.#life.status;
  }

  /** After a search that was exhausted with no solution: a simple reason, if one is known. */
  get reason(): string | null {
    return this.#life.reason;
  }

  /** Ends the search early. If it has yielded nothing, reading it then throws `SearchStopped`. */
  close(): void {
    this.#source = undefined;
    (this.#parent ?? this.#life).close();
  }

  /** The results that are left, many at a time as typed arrays, which is much faster than objects. */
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

  /** Whether it is open, and has nothing to hand over until another slice has run. */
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
