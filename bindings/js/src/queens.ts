import { EXHAUSTED, OUT_OF_RANGE } from "./abi.js";
import type { Library } from "./heap.js";
import { type CountOptions, SEARCH, type SearchOptions, counting } from "./options.js";
import { type Form, WORD } from "./result-sources.js";
import type { Keys } from "./signature.js";
import { Solver } from "./solver.js";
import { type Cell, MAX_U32, checkArray, checkFlat, toArray, whole } from "./values.js";
import { type Workspace, borrow } from "./workspace.js";

export interface QueensOptions extends SearchOptions {
  /** The squares of queens that every solution must include. */
  givens?: readonly Cell[];
  /** If true, solutions that are rotations or reflections of one another count as one. */
  unique?: boolean;
}

export interface PlaceOptions {
  /** The first row to return. The default is 0. */
  firstRow?: number;
  /** The number of rows to return. The default is all the remaining rows. */
  rows?: number;
}

const QUEENS: Keys<QueensOptions> = { ...SEARCH, givens: "value", unique: "boolean" };
const PLACE: Keys<PlaceOptions> = { firstRow: "value", rows: "value" };

/** A placement is made in parts of this many rows, which stay in the cache. */
const ROWS = 8192;

const BOARDS: Form<number[], Uint32Array, Uint8Array> = {
  item: WORD,
  present: (columns) => (from, to) => toArray(columns, from, to),
  // The core lists only boards whose columns fit in a byte.
  flatten: (columns) => new Uint8Array(columns),
};

function solver(library: Library, n: number, options: QueensOptions) {
  const { givens = [], unique } = options;
  const start = (work: Workspace, ...request: [number, number]) =>
    work.start(
      work.c.tryback_queens_start,
      whole(n, "the size"),
      ...work.putCells(givens, "the givens"),
      unique ? 1 : 0,
      ...request,
    );
  return new Solver(library, { form: BOARDS, start }, options);
}

function place(library: Library, n: number, { firstRow = 0, rows }: PlaceOptions) {
  const rest = Math.max(whole(n, "the size") - whole(firstRow, "the first row"), 0);
  const length = whole(rows ?? rest, "the number of rows");
  checkFlat(4 * length, "firstRow and rows");
  return borrow(library, (work): Uint32Array | null => {
    const part = work.allocate(4 * ROWS);
    const write = (first: number, count: number) =>
      work.check(
        first > MAX_U32 ? OUT_OF_RANGE : work.c.tryback_queens_place(n, first, part, count),
        `a board of size ${n} has no ${length} rows from row ${firstRow}`,
      );
    if (write(firstRow + length, 0) === EXHAUSTED) return null;
    const columns = new Uint32Array(length);
    for (let done = 0; done < length; done += ROWS) {
      const count = Math.min(ROWS, length - done);
      write(firstRow + done, count);
      columns.set(work.u32s(part, count), done);
    }
    return columns;
  });
}

/** N queens. A solution lists the column of the queen in each row. */
export const queens = (library: Library) => ({
  tasks: {
    /** Returns one solution, or null if there is none. */
    solve(n: number, options: QueensOptions = {}) {
      checkArray(whole(n, "the size"), "queens.place");
      return solver(library, n, options).one();
    },
    count: (n: number, options: QueensOptions & CountOptions = {}) =>
      solver(library, n, options).count(),
  },
  calls: {
    solutions: (n: number, options: QueensOptions = {}) => solver(library, n, options).solutions(),
    trace: (n: number, options: QueensOptions = {}) => solver(library, n, options).trace(),
    /** Computes a solution, or some `rows` of it, by formula. Returns null if there is none. */
    place: (n: number, part: PlaceOptions = {}) => place(library, n, part),
  },
  signatures: {
    solve: [1, QUEENS],
    count: [1, counting(QUEENS)],
    solutions: [1, QUEENS],
    trace: [1, QUEENS],
    place: [1, PLACE],
  } as const,
});
