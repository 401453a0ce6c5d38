import { EXHAUSTED, OUT_OF_RANGE } from "./abi.js";
import { BYTES, solutions, trace } from "./feeds.js";
import type { Library } from "./heap.js";
import { Job, count } from "./job.js";
import { borrow } from "./lease.js";
import { type Cell, MAX_U32, checkArray, checkFlat, toArray, whole } from "./values.js";
import { type CountOptions, type SearchOptions, type Settings, refuse } from "./workspace.js";

export interface QueensOptions extends SearchOptions {
  /** Queens that every solution holds. */
  givens?: readonly Cell[];
  /** Takes only one of the solutions that are rotations or reflections of one another. */
  unique?: boolean;
}

/** Wider boards than this are searched as completions. */
const MAX_PLAIN = 32;
/** So many rows of a placement stay in the cache. */
const ROWS = 8192;

function search(library: Library, n: number, options: QueensOptions & Settings): Job<number[]> {
  const { givens = [], unique } = options;
  whole(n, "the size");
  if (givens.length) refuse(options, ["unique"], "a board with givens");
  return new Job(library, options, (work) => {
    const { c, out } = work;
    let solution = c.tryback_queens_solution;
    if (unique) {
      const words = c.tryback_queens_unique_words();
      work.initEither(words, [c.tryback_queens_unique_init, c.tryback_queens_unique_init_with], n);
      solution = c.tryback_queens_unique_solution;
    } else if (givens.length !== 0 || n > MAX_PLAIN) {
      work.initEither(
        c.tryback_queens_completion_words(),
        [c.tryback_queens_completion_init, c.tryback_queens_completion_init_with],
        n,
        ...work.putCells(givens, "the givens"),
      );
      solution = c.tryback_queens_completion_solution;
    } else {
      const words = c.tryback_queens_words(n);
      work.initEither(words, [c.tryback_queens_init, c.tryback_queens_init_with], n);
    }
    return () => {
      work.check(solution(work.handle, out, n));
      return toArray(work.u8s(out, n));
    };
  });
}

function counter(library: Library, n: number, options: QueensOptions): Job<unknown> {
  if (options.givens?.length) return search(library, n, options);
  return new Job(library, options, (work) => {
    const { c } = work;
    const args = [whole(n, "the size"), options.unique ? 1 : 0, work.options()] as const;
    work.init(c.tryback_queens_count_words(), c.tryback_queens_count_init, ...args);
    return () => null;
  });
}

function place(library: Library, n: number, firstRow = 0, rows?: number): Uint32Array | null {
  const rest = Math.max(whole(n, "the size") - whole(firstRow, "the first row"), 0);
  const length = whole(rows ?? rest, "the number of rows");
  checkFlat(4 * length, "firstRow and rows");
  return borrow(library, (lease) => {
    const part = lease.allocate(4 * ROWS);
    const write = (first: number, count: number) =>
      lease.check(
        first > MAX_U32 ? OUT_OF_RANGE : lease.c.tryback_queens_place(n, first, part, count),
        `a board of size ${n} has no ${length} rows from row ${firstRow}`,
      );
    if (write(firstRow + length, 0) === EXHAUSTED) return null;
    const columns = new Uint32Array(length);
    for (let done = 0; done < length; done += ROWS) {
      const count = Math.min(ROWS, length - done);
      write(firstRow + done, count);
      columns.set(lease.u32s(part, count), done);
    }
    return columns;
  });
}

/** N queens. A solution is the column of each row's queen. */
export const queens = (library: Library) => ({
  tasks: {
    /** One solution, or null if there is none. */
    *solve(n: number, options: QueensOptions = {}) {
      const { givens, unique, seed, shard, textbook } = options;
      // Size 0 goes to the search too, whose init says what is wrong with it.
      if (n === 0 || givens?.length || unique || seed || shard || textbook) {
        return yield* search(library, n, options).first();
      }
      checkArray(whole(n, "the size"), "queens.place");
      const columns = place(library, n);
      return columns && toArray(columns);
    },
    *count(n: number, options: QueensOptions & CountOptions = {}) {
      return yield* count(options, () => counter(library, n, options));
    },
  },
  calls: {
    solutions(n: number, options: QueensOptions = {}) {
      const job = search(library, n, options);
      const bulk = { ...BYTES, collect: job.work.c.tryback_queens_solutions };
      return solutions(job, bulk, (columns) => (from, to) => toArray(columns, from, to));
    },
    trace: (n: number, options: QueensOptions = {}) =>
      trace(search(library, n, { ...options, traced: true })),
    /** One solution for any size, or some `rows` of it, with no search. Null if there is none. */
    place: (n: number, part: { firstRow?: number; rows?: number } = {}) =>
      place(library, n, part.firstRow, part.rows),
  },
});
