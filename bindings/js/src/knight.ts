import * as abi from "./abi.js";
import { type Allocations, toCell } from "./allocations.js";
import { type Library, OUT_BYTES } from "./heap.js";
import { openJob } from "./job.js";
import { END } from "./lifetime.js";
import { type CountOptions, SEARCH, type SearchOptions, counting } from "./options.js";
import { CELL, type Form, collector } from "./result-sources.js";
import { MOST, Search } from "./search.js";
import type { Keys } from "./signature.js";
import { FLAT_PATHS, Solver, paths } from "./solver.js";
import * as structs from "./structs.js";
import type { Task } from "./task.js";
import {
  type Cell,
  checkArray,
  checkFlat,
  list,
  pair,
  show,
  unsupported,
  whole,
  wide,
} from "./values.js";
import { LIMITS, type Limits } from "./watch.js";
import { type Workspace, borrow } from "./workspace.js";

/** A cell, or its name in chess notation, such as `"e4"`. */
export type Square = Cell | string;

export interface TourOptions extends Limits {
  /** The first square. By default a tour may start anywhere, and a stream at the top left. */
  start?: Square;
  /** If true, the tour must end one move away from its first square. */
  closed?: boolean;
  seed?: number | bigint;
}

export interface KnightOptions extends TourOptions, SearchOptions {
  /** The squares that the knight has visited so far, in order. Use it instead of `start`. */
  played?: readonly Square[];
  /** Squares that the tour must not visit. */
  blocked?: readonly Square[];
  /** The last square. It cannot be combined with `closed`. */
  end?: Square;
}

const TOUR: Keys<TourOptions> = { ...LIMITS, start: "value", closed: "boolean", seed: "value" };
const KNIGHT: Keys<KnightOptions> = {
  ...SEARCH,
  ...TOUR,
  played: "value",
  blocked: "value",
  end: "value",
};

const TOO_LONG = "knight.tourFlat or knight.stream";
const TOURS = paths(TOO_LONG);
/** A tour of up to this many squares stays in the cache. */
const MOST_COPIED = 1 << 14;

type Size = readonly [rows: number, cols: number];

const sized = (rows: number, cols: number): Size => [
  whole(rows, "the number of rows"),
  whole(cols, "the number of columns"),
];

const noSquare = (size: Size, name: string) =>
  `${name} is no square of the ${size.join(" by ")} board`;

function parse(memory: Allocations, size: Size, name: string): Cell {
  const text = memory.putText(name, "a square");
  const status = memory.c.tryback_knight_parse_square(...size, ...text, memory.out);
  memory.check(status, noSquare(size, show(name)));
  const { row, col } = memory.read(structs.cell);
  return [row, col];
}

const locate = (memory: Allocations, size: Size, square: Square = [0, 0]): Cell =>
  typeof square === "string" ? parse(memory, size, square) : pair(square, "a square");

/** Writes a `tryback_knight_puzzle`, and returns its address. */
function putPuzzle(work: Workspace, size: Size, options: KnightOptions): number {
  const { start, played = [], blocked = [], end, closed } = options;
  // Each of these pairs of options is one field in C.
  if (start !== undefined && list(played, "played").length > 0) {
    throw unsupported("a tour with moves played does not take the option start");
  }
  if (closed && end !== undefined) throw unsupported("a closed tour does not take the option end");
  const put = (squares: readonly Square[], what: string) =>
    work.putCells(
      Array.from(list(squares, what), (square) => locate(work, size, square)),
      "the squares",
    );
  const [playedAt, playedCount] = put(start === undefined ? played : [start], "played");
  const [blockedAt, blockedCount] = put(blocked, "blocked");
  const open = end === undefined ? abi.KNIGHT_ANYWHERE : abi.KNIGHT_AT_END;
  return work.putStruct(structs.knightPuzzle, {
    rows: size[0],
    cols: size[1],
    played: playedAt,
    playedCount,
    blocked: blockedAt,
    blockedCount,
    finish: closed ? abi.KNIGHT_CLOSED : open,
    end: toCell(locate(work, size, end), "the end"),
  });
}

function solver<T>(
  library: Library,
  size: Size,
  options: KnightOptions,
  form: Form<T, Uint16Array>,
) {
  const start = (work: Workspace, ...request: [number, number]) =>
    work.start(work.c.tryback_knight_start, putPuzzle(work, size, options), ...request);
  return new Solver(library, { form, start, bytes: CELL.bytes * size[0] * size[1] }, options);
}

/** The tour of a whole board. `collect` returns a view of its next squares. */
function tiling(library: Library, size: Size, options: TourOptions) {
  const { start, closed, seed = 0 } = options;
  const job = openJob(library, options, (work) => {
    const { c } = work;
    const first = locate(work, size, start);
    const args = [...size, ...first, closed ? 1 : 0, wide(seed, "the seed")] as const;
    work.init(c.tryback_knight_tour_words(), c.tryback_knight_tour_init, ...args);
    return () => null;
  });
  return { job, collect: collector(job, CELL, job.work.c.tryback_knight_tour_chunks) };
}

function stream(library: Library, size: Size, options: TourOptions): Search<Uint16Array, never> {
  const { job, collect } = tiling(library, size, options);
  let squares: Uint16Array | undefined;
  function poll(): number {
    squares = collect(MOST)?.items.slice();
    return squares ? Math.min(squares.length, 1) : END;
  }
  return new Search(job, { poll, take: () => squares! });
}

/** Collects a streamed tour into one array. */
function* joined(library: Library, size: Size, options: TourOptions): Task<Uint16Array | null> {
  const { job, collect } = tiling(library, size, options);
  try {
    const path = new Uint16Array(2 * size[0] * size[1]);
    let length = 0;
    for (let tiles; (tiles = collect(MOST)); length += tiles.items.length) {
      path.set(tiles.items, length);
      yield;
    }
    job.watch?.report(job);
    return length > 0 ? path : null;
  } finally {
    job.close();
  }
}

/**
 * The core writes a solution in one call, into its own memory. A long tour is the same if it is taken
 * from a stream, which can pause and needs no second copy.
 */
function tourFlat(library: Library, size: Size, options: KnightOptions): Task<Uint16Array | null> {
  checkFlat(CELL.bytes * size[0] * size[1], "knight.stream");
  const suitsStream = ([key, value]: [string, unknown]) => key in TOUR || value === undefined;
  const isLong = size[0] * size[1] > MOST_COPIED;
  if (isLong && Object.entries(options).every(suitsStream)) return joined(library, size, options);
  return solver(library, size, options, FLAT_PATHS).one();
}

function nameSquare(memory: Allocations, size: Size, cell: Cell): string {
  const [{ c, out }, place] = [memory, pair(cell, "the cell")];
  const status = c.tryback_knight_name_square(...size, ...place, out, OUT_BYTES);
  memory.check(status, noSquare(size, `(${place.join(",")})`));
  return memory.cString(out);
}

/** Knight's tours. A tour lists each square once, in order. */
export const knight = (library: Library) => ({
  tasks: {
    /** Returns one tour, or null if there is none. */
    tour(rows: number, cols: number, options: KnightOptions = {}) {
      const size = sized(rows, cols);
      checkArray(rows * cols, TOO_LONG);
      return solver(library, size, options, TOURS).one();
    },
    /** Like `tour`, but returns row, column, row, column... It is much faster on a large board. */
    tourFlat: (rows: number, cols: number, options: KnightOptions = {}) =>
      tourFlat(library, sized(rows, cols), options),
    /** Returns the number of tours. With no start, a closed tour and its reverse count as one. */
    count: (rows: number, cols: number, options: KnightOptions & CountOptions = {}) =>
      solver(library, sized(rows, cols), options, TOURS).count(),
    /** Returns a sentence that says why there is no tour, or null if there is a tour. */
    obstacle: (rows: number, cols: number, options: KnightOptions = {}) =>
      solver(library, sized(rows, cols), options, TOURS).obstacle(),
  },
  calls: {
    solutions: (rows: number, cols: number, options: KnightOptions = {}) =>
      solver(library, sized(rows, cols), options, TOURS).solutions(),
    trace: (rows: number, cols: number, options: KnightOptions = {}) =>
      solver(library, sized(rows, cols), options, TOURS).trace(),
    /** Yields a flat tour in pieces, using constant memory, or nothing if there is no tour. */
    stream: (rows: number, cols: number, options: TourOptions = {}) =>
      stream(library, sized(rows, cols), options),
    parseSquare: (rows: number, cols: number, name: string) =>
      borrow(library, (work) => parse(work, sized(rows, cols), name)),
    nameSquare: (rows: number, cols: number, cell: Cell) =>
      borrow(library, (work) => nameSquare(work, sized(rows, cols), cell)),
  },
  signatures: {
    tour: [2, KNIGHT],
    tourFlat: [2, KNIGHT],
    count: [2, counting(KNIGHT)],
    obstacle: [2, KNIGHT],
    solutions: [2, KNIGHT],
    trace: [2, KNIGHT],
    stream: [2, TOUR],
    parseSquare: [3],
    nameSquare: [3],
  } as const,
});
