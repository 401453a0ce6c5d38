// The three ways to take a job's results as a search: singly, in bulk, and as the events of a trace.

import { type Abi, EXHAUSTED, PAUSED, SHORT_OUTPUT, SOLUTION } from "./abi.js";
import type { Job } from "./job.js";
import type { Lease } from "./lease.js";
import { type Chunk, END, type Feed, MOST, Search } from "./search.js";
import type { Cell, Numbers } from "./values.js";

export const searchOf = <T, Items extends Numbers>({ work }: Job<unknown>, feed: Feed<T, Items>) =>
  new Search(work, feed, work.settings.signal);

/** For results that C has no call to take in bulk. */
export function singly<T, Items extends Numbers = never>(
  job: Job<T>,
  flatten?: (result: T) => Items,
): Search<T, Items> {
  let result: T;
  function poll(): number {
    const status = job.slice();
    if (status !== SOLUTION) return status === PAUSED ? 0 : END;
    result = job.read();
    return 1;
  }
  function chunk(): Chunk<Items> {
    const items = flatten!(result);
    return { items, ends: Uint32Array.of(items.length) };
  }
  return searchOf(job, { poll, take: () => result, chunk: flatten && chunk });
}

/** A solver's `_solutions` call, and the items that it writes. */
export interface Bulk<Items extends Numbers> {
  collect: Abi["tryback_queens_solutions"];
  itemBytes: number;
  /** So many items, as numbers. */
  view(lease: Lease, start: number, length: number): Items;
}

export const BYTES: Omit<Bulk<Uint8Array>, "collect"> = {
  itemBytes: 1,
  view: (lease, start, length) => lease.u8s(start, length),
};

export const CELLS: Omit<Bulk<Uint16Array>, "collect"> = {
  itemBytes: 4,
  view: (lease, start, length) => lease.u16s(start, 2 * length),
};

/** So many stay in the cache. A longer solution gets more. */
const CHUNK_BYTES = 1 << 16;

/** Gives a function that runs one slice, and gives views of its solutions, or null at the end. */
export function collector<Items extends Numbers>(job: Job<unknown>, bulk: Bulk<Items>) {
  const { work } = job;
  const [endsAt, countAt] = [work.allocate(4 * MOST), work.allocate(4)];
  let [start, capacity] = [work.allocate(CHUNK_BYTES), CHUNK_BYTES / bulk.itemBytes];
  return (most: number): Chunk<Items> | null => {
    const status = job.spend((budget) =>
      bulk.collect(work.handle, budget, start, capacity, endsAt, most, countAt),
    );
    if (status === SHORT_OUTPUT) {
      capacity = 2 * work.u32(countAt);
      start = work.allocate(capacity * bulk.itemBytes);
    } else if (work.check(status) === EXHAUSTED) return null;
    const ends = work.u32s(endsAt, status === SOLUTION ? work.u32(countAt) : 0);
    const length = ends.at(-1) ?? 0;
    const items = bulk.view(work, start, length);
    // C counts a cell as one item, and a chunk as two numbers.
    if (items.length > length) for (let i = 0; i < ends.length; i++) ends[i]! *= 2;
    return { items, ends };
  };
}

/** Makes a solution from its range of a chunk's items. */
type Make<T> = (from: number, to: number) => T;

/** `present` is called once for each chunk that is read as objects. */
export function solutions<T, Items extends Numbers>(
  job: Job<unknown>,
  bulk: Bulk<Items>,
  present: (items: Items) => Make<T>,
): Search<T, Items> {
  const collect = collector(job, bulk);
  let chunk: Chunk<Items>;
  let make: Make<T> | undefined;

  function poll(most: number): number {
    const views = collect(most);
    if (!views) return END;
    // A view would not outlast the growth of the heap.
    chunk = { items: views.items.slice() as Items, ends: views.ends.slice() };
    make = undefined;
    return chunk.ends.length;
  }

  function take(index: number): T {
    make ??= present(chunk.items);
    return make(index && chunk.ends[index - 1]!, chunk.ends[index]!);
  }

  return searchOf(job, { poll, take, chunk: () => chunk });
}

/** Something that a search has done. `depth` counts the moves in play, and one being made or undone. */
export type TraceEvent<T> =
  | { kind: "try" | "undo"; depth: number; cell: Cell; value: number }
  | { kind: "dead-end"; depth: number }
  | { kind: "solution"; depth: number; solution: T };

/** In the order of their C numbers. */
const KINDS = ["try", "dead-end", "undo", "solution"] as const;
/** A `tryback_event` is four words: the kind, the depth, the row and column, and the value. */
const EVENT_BYTES = 16;

/** The job's settings must be `traced`. */
export function trace<T>(job: Job<T>): Search<TraceEvent<T>, Uint32Array> {
  const { work } = job;
  const start = work.allocate(MOST * EVENT_BYTES);
  let length = 0;

  /** C stops at each solution, for `take` to read it. A chunk has no use for that. */
  function record(capacity: number, flat: boolean): number {
    length = 0;
    for (;;) {
      const next = start + length * EVENT_BYTES;
      const status = work.c.tryback_trace(work.handle, next, capacity - length, work.out);
      if (status >= 0) length += work.u32();
      if (!flat || status !== SOLUTION || length === capacity) return status;
    }
  }

  function poll(most: number, flat: boolean): number {
    const status = job.spend((budget) => record(Math.min(most, budget), flat));
    // An end or an error that follows events comes again at the next call.
    return length === 0 && work.check(status) === EXHAUSTED ? END : length;
  }

  function take(index: number): TraceEvent<T> {
    const { view } = work;
    const at = start + index * EVENT_BYTES;
    const kind = KINDS[view.getUint32(at, true)]!;
    const depth = view.getUint32(at + 4, true);
    if (kind === "dead-end") return { kind, depth };
    if (kind === "solution") return { kind, depth, solution: job.read() };
    const cell = [view.getUint16(at + 8, true), view.getUint16(at + 10, true)] as const;
    return { kind, depth, cell, value: view.getUint32(at + 12, true) };
  }

  function chunk(): Chunk<Uint32Array> {
    const ends = new Uint32Array(length);
    for (let i = 0; i < ends.length; i++) ends[i] = 4 * (i + 1);
    return { items: work.u32s(start, 4 * length).slice(), ends };
  }

  return searchOf(job, { poll, take, chunk });
}
