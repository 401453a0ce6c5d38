// The three ways to take a job's results as a search: singly, in bulk, and as the events of a trace.

import { type Abi, EXHAUSTED, PAUSED, SHORT_OUTPUT, SOLUTION } from "./abi.js";
import type { Allocations } from "./allocations.js";
import type { Job } from "./job.js";
import { END } from "./lifetime.js";
import { type Chunk, MOST, Search } from "./search.js";
import * as structs from "./structs.js";
import type { Cell, Numbers } from "./values.js";

/** Returns a search that does not read ahead. `complete` may add fields to each result. */
export function singly<T>(job: Job<T>, complete = (result: T) => result): Search<T, never> {
  let result: T;
  function poll(): number {
    const status = job.slice();
    if (status !== SOLUTION) return status === PAUSED ? 0 : END;
    result = complete(job.read());
    return 1;
  }
  return new Search(job, { poll, take: () => result });
}

/** The C type of the elements of a solution. */
export interface Item<Items extends Numbers> {
  bytes: number;
  /** A view of `length` items, as numbers. */
  view(memory: Allocations, start: number, length: number): Items;
}

export const BYTE: Item<Uint8Array> = {
  bytes: 1,
  view: (memory, start, length) => memory.u8s(start, length),
};

export const WORD: Item<Uint32Array> = {
  bytes: 4,
  view: (memory, start, length) => memory.u32s(start, length),
};

export const CELL: Item<Uint16Array> = {
  bytes: structs.cell.bytes,
  view: (memory, start, length) => memory.u16s(start, 2 * length),
};

/** A chunk of this size stays in the cache. A longer solution gets more. */
const CHUNK_BYTES = 1 << 16;

/** Returns a function that runs one slice, and returns views of its solutions, or null at the end. */
export function collector<Items extends Numbers>(
  job: Job<unknown>,
  item: Item<Items>,
  collect: Abi["tryback_solutions"],
) {
  const { work } = job;
  const [endsAt, countAt] = [work.allocate(4 * MOST), work.allocate(4)];
  let [start, capacity] = [work.allocate(CHUNK_BYTES), CHUNK_BYTES / item.bytes];
  return (most: number): Chunk<Items> | null => {
    const status = job.spend((budget) =>
      collect(work.handle, budget, start, capacity, endsAt, most, countAt),
    );
    if (status === SHORT_OUTPUT) {
      capacity = 2 * work.u32(countAt);
      start = work.allocate(capacity * item.bytes);
    } else if (job.check(status) === EXHAUSTED) return null;
    const ends = work.u32s(endsAt, status === SOLUTION ? work.u32(countAt) : 0);
    const length = ends.at(-1) ?? 0;
    const items = item.view(work, start, length);
    // C counts a cell as one item, and a chunk as two numbers.
    if (items.length > length) for (let i = 0; i < ends.length; i++) ends[i]! *= 2;
    return { items, ends };
  };
}

/** How a solver's solutions are converted. */
export interface Form<T, Items extends Numbers, Flat extends Numbers = Items> {
  item: Item<Items>;
  /**
   * Returns a function that converts a range of `items` to a solution. `items` is either a chunk's
   * array, or a view of the heap that may later be overwritten.
   */
  present(items: Items, memory: Allocations): (from: number, to: number) => T;
  /** Copies items for a chunk, if a chunk uses another element type. */
  flatten?(items: Items): Flat;
}

/** Returns the solutions of a search that a `_start` function has set up. */
export function inBulk<T, Items extends Numbers, Flat extends Numbers>(
  job: Job<unknown>,
  form: Form<T, Items, Flat>,
): Search<T, Flat> {
  const { work } = job;
  const collect = collector(job, form.item, work.c.tryback_solutions);
  let found: Chunk<Items>;
  let make: ((from: number, to: number) => T) | undefined;

  function poll(most: number): number {
    const views = collect(most);
    if (!views) return END;
    // A view would not outlast the growth of the heap.
    found = { items: views.items.slice() as Items, ends: views.ends.slice() };
    make = undefined;
    return found.ends.length;
  }

  function take(index: number): T {
    make ??= form.present(found.items, work);
    return make(index && found.ends[index - 1]!, found.ends[index]!);
  }

  function chunk(): Chunk<Flat> {
    return { items: (form.flatten?.(found.items) ?? found.items) as Flat, ends: found.ends };
  }

  return new Search(job, { poll, take, chunk });
}

/** How most solvers describe a move. */
export interface CellMove {
  cell: Cell;
  value: number;
}

/**
 * One event of a trace. `depth` is the number of moves on the current path, including one that is
 * being made or undone.
 */
export type TraceEvent<T, Move = CellMove> =
  | ({ kind: "try" | "undo"; depth: number } & Move)
  | { kind: "dead-end"; depth: number }
  | { kind: "solution"; depth: number; solution: T };

/** In the order of their C numbers. */
const KINDS = ["try", "dead-end", "undo", "solution"] as const;
/** A flat event is the words of a `tryback_event`. */
const EVENT_WORDS = structs.event.bytes / 4;

/**
 * Returns the events of a job that was set up for a trace. `describe` converts a move to the
 * caller's terms. With `isInStep`, the search does not read ahead, and has no `chunks()`.
 */
export function trace<T, Move = CellMove>(
  job: Job<T>,
  describe?: (move: CellMove, depth: number) => Move,
  isInStep = false,
): Search<TraceEvent<T, Move>, Uint32Array> {
  const { work } = job;
  const [start, countAt] = [work.allocate(MOST * structs.event.bytes), work.allocate(4)];
  let length = 0;

  /** C stops at each solution so that `take` can read it. A flat chunk continues past it. */
  function record(capacity: number, flat: boolean): number {
    length = 0;
    for (;;) {
      const next = start + length * structs.event.bytes;
      const status = work.c.tryback_trace(work.handle, next, capacity - length, countAt);
      if (status >= 0) length += work.u32(countAt);
      if (!flat || status !== SOLUTION || length === capacity) return status;
    }
  }

  function poll(most: number, flat: boolean): number {
    const status = job.spend((budget) => record(isInStep ? 1 : Math.min(most, budget), flat));
    // An end or an error that follows events comes again at the next call.
    return length === 0 && job.check(status) === EXHAUSTED ? END : length;
  }

  function take(index: number): TraceEvent<T, Move> {
    const event = structs.event.read(work.view, start + index * structs.event.bytes);
    const [kind, { depth, value }] = [KINDS[event.kind]!, event];
    if (kind === "dead-end") return { kind, depth };
    if (kind === "solution") return { kind, depth, solution: job.read() };
    const cell = [event.cell.row, event.cell.col] as const;
    if (describe) return { kind, depth, ...describe({ cell, value }, depth) };
    return { kind, depth, cell, value } as unknown as TraceEvent<T, Move>;
  }

  function chunk(): Chunk<Uint32Array> {
    const ends = new Uint32Array(length);
    for (let i = 0; i < ends.length; i++) ends[i] = EVENT_WORDS * (i + 1);
    return { items: work.u32s(start, EVENT_WORDS * length).slice(), ends };
  }

  return new Search(job, { poll, take, chunk: isInStep ? undefined : chunk });
}
