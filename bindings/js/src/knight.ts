import * as abi from "./abi.js";
import { CELLS, collector, searchOf, solutions, trace } from "./feeds.js";
import { type Library, OUT_BYTES } from "./heap.js";
import { Job, count } from "./job.js";
import { type Lease, borrow, packCell } from "./lease.js";
import { END, MOST, type Search } from "./search.js";
import type { Task } from "./task.js";
import { type Cell, checkArray, checkFlat, list, pair, toCells, whole, wide } from "./values.js";
import {
  type Abortable,
  type CountOptions,
  type SearchOptions,
  type Settings,
  type Workspace,
  refuse,
} from "./workspace.js";

/** A cell, or its name in chess notation, such as `"e4"`. */
export type Square = Cell | string;

export interface TourOptions extends Abortable {
  /** The top left corner, if not given. A count is then of the tours from every square. */
  start?: Square;
  /** The tour ends one jump from its start. */
  closed?: boolean;
  seed?: number | bigint;
}

export interface KnightOptions extends TourOptions, SearchOptions {
  /** In place of `start`: the squares that the knight has stood on so far, in order. */
  played?: readonly Square[];
  /** Squares that the tour leaves out. */
  blocked?: readonly Square[];
  /** In place of `closed`: the last square. */
  end?: Square;
}

type Size = readonly [rows: number, cols: number];

/** Larger boards than this are counted by their search. */
const MAX_COUNTED = 64;

const sized = (rows: number, cols: number): Size => [
  whole(rows, "the number of rows"),
  whole(cols, "the number of columns"),
];

function locate(lease: Lease, size: Size, square: Square = [0, 0]): Cell {
  if (typeof square !== "string") return pair(square, "a square");
  const name = lease.putText(square, "a square");
  const status = lease.c.tryback_knight_parse_square(...size, ...name, lease.out);
  lease.check(status, `"${square.slice(0, 40)}" is no square of the ${size.join(" by ")} board`);
  return toCells(lease.u16s(lease.out, 2))[0]!;
}

/** The address of a `tryback_knight_puzzle`. */
function putPuzzle(work: Workspace, size: Size, options: KnightOptions): number {
  const { start, played = [], blocked = [], end, closed } = options;
  if (played.length) refuse(options, ["start"], "a tour with moves played");
  if (closed) refuse(options, ["end"], "a closed tour");
  const put = (squares: readonly Square[]) =>
    work.putCells(
      Array.from(list(squares, "the list of squares"), (square) => locate(work, size, square)),
      "the squares",
    );
  const finish = closed ? abi.KNIGHT_CLOSED : end ? abi.KNIGHT_AT_END : abi.KNIGHT_ANYWHERE;
  const last = packCell(locate(work, size, end), "the end");
  const fields = [
    ...size,
    ...put(start === undefined ? played : [start]),
    ...put(blocked),
    finish,
    last,
  ];
  return work.put(32, fields, "the puzzle");
}

const hasConditions = ({ played, blocked, end }: KnightOptions): boolean =>
  Boolean(played?.length) || Boolean(blocked?.length) || end !== undefined;

function search<T>(
  library: Library,
  size: Size,
  options: KnightOptions & Settings,
  present: (path: Uint16Array) => T,
): Job<T> {
  return new Job(library, options, (work) => {
    const { c } = work;
    if (hasConditions(options) || options.closed) {
      const started = options.played?.length
        ? options
        : { ...options, start: options.start ?? ([0, 0] as const) };
      work.initEither(
        c.tryback_knight_puzzle_words(...size),
        [c.tryback_knight_puzzle_init, c.tryback_knight_puzzle_init_with],
        putPuzzle(work, size, started),
      );
    } else {
      work.initEither(
        c.tryback_knight_words(...size),
        [c.tryback_knight_init, c.tryback_knight_init_with],
        ...size,
        ...locate(work, size, options.start),
      );
    }
    const read = work.pathReader((...path) => c.tryback_knight_solution(work.handle, ...path));
    return () => present(read());
  });
}

function counter(library: Library, size: Size, options: KnightOptions): Job<unknown> {
  const started = options.start ?? options.played?.length;
  if (started && size[0] * size[1] > MAX_COUNTED) return search(library, size, options, toCells);
  return new Job(library, options, (work) => {
    const { c } = work;
    const args = [putPuzzle(work, size, options), work.options()] as const;
    work.init(c.tryback_knight_count_words(), c.tryback_knight_count_init, ...args);
    return () => null;
  });
}

/** The tour of a whole board. `collect` gives its next tiles. */
function tiling(library: Library, size: Size, options: TourOptions) {
  const { start, closed, seed = 0 } = options;
  const job = new Job(library, options, (work) => {
    const { c } = work;
    const first = locate(work, size, start);
    const args = [...size, ...first, closed ? 1 : 0, wide(seed, "the seed")] as const;
    work.init(c.tryback_knight_tour_words(), c.tryback_knight_tour_init, ...args);
    return () => null;
  });
  return {
    job,
    collect: collector(job, { ...CELLS, collect: job.work.c.tryback_knight_tour_chunks }),
  };
}

function stream(library: Library, size: Size, options: TourOptions): Search<Uint16Array, never> {
  const { job, collect } = tiling(library, size, options);
  let squares: Uint16Array | undefined;
  function poll(): number {
    squares = collect(MOST)?.items.slice();
    return squares ? Math.min(squares.length, 1) : END;
  }
  return searchOf(job, { poll, take: () => squares! });
}

function* wholeTour(library: Library, size: Size, options: TourOptions): Task<Uint16Array | null> {
  const { job, collect } = tiling(library, size, options);
  try {
    checkFlat(4 * size[0] * size[1], "knight.stream");
    const path = new Uint16Array(2 * size[0] * size[1]);
    let length = 0;
    for (let tiles; (tiles = collect(MOST)); length += tiles.items.length) {
      path.set(tiles.items, length);
      yield;
    }
    return length ? path : null;
  } finally {
    job.work.close();
  }
}

/** A whole board is toured in linear time. Only conditions need a search. */
function tour(library: Library, size: Size, options: KnightOptions): Task<Uint16Array | null> {
  const searched = hasConditions(options) || options.shard !== undefined || options.textbook;
  if (searched) return search(library, size, options, (path) => path.slice()).first();
  return wholeTour(library, size, options);
}

function offBoard(size: Size, cell: Cell): string {
  return `(${cell.join(",")}) is off the ${size.join(" by ")} board, or a side is out of range`;
}

/** Knight's tours. A tour lists each square once, in order. */
export const knight = (library: Library) => ({
  tasks: {
    /** One tour, or null if there is none. */
    *tour(rows: number, cols: number, options: KnightOptions = {}) {
      const size = sized(rows, cols);
      checkArray(rows * cols, "knight.tourFlat or knight.stream");
      const path = yield* tour(library, size, options);
      return path && toCells(path);
    },
    /** `tour` as row, column, row, column..., which is much faster on a large board. */
    *tourFlat(rows: number, cols: number, options: KnightOptions = {}) {
      return yield* tour(library, sized(rows, cols), options);
    },
    /** With no start, a closed tour and its reverse count as one. */
    *count(rows: number, cols: number, options: KnightOptions & CountOptions = {}) {
      return yield* count(options, () => counter(library, sized(rows, cols), options));
    },
  },
  calls: {
    solutions(rows: number, cols: number, options: KnightOptions = {}) {
      const job = search(library, sized(rows, cols), options, toCells);
      const bulk = { ...CELLS, collect: job.work.c.tryback_knight_solutions };
      return solutions(job, bulk, (tours) => (from, to) => toCells(tours, from, to));
    },
    trace: (rows: number, cols: number, options: KnightOptions = {}) =>
      trace(search(library, sized(rows, cols), { ...options, traced: true }, toCells)),
    /** `tourFlat` in chunks and in constant memory. It is empty if there is no tour. */
    stream: (rows: number, cols: number, options: TourOptions = {}) =>
      stream(library, sized(rows, cols), options),
    /** Why no tour of the whole board starts there, or null if one does. */
    obstacle: (rows: number, cols: number, { start, closed }: TourOptions = {}) =>
      borrow(library, (lease) => {
        const size = sized(rows, cols);
        const cell = locate(lease, size, start);
        const status = lease.c.tryback_knight_obstacle(...size, ...cell, closed ? 1 : 0, lease.out);
        lease.check(status, offBoard(size, cell));
        return lease.u32() === 0 ? null : lease.name(lease.u32());
      }),
    parseSquare: (rows: number, cols: number, name: string) =>
      borrow(library, (lease) => locate(lease, sized(rows, cols), name)),
    nameSquare: (rows: number, cols: number, cell: Cell) =>
      borrow(library, (lease) => {
        const [size, { c, out }] = [sized(rows, cols), lease];
        const status = c.tryback_knight_name_square(
          ...size,
          ...pair(cell, "the cell"),
          out,
          OUT_BYTES,
        );
        lease.check(status, offBoard(size, cell));
        return lease.cString(out);
      }),
  },
});
