import { MAZE_RIGHT_DOWN, MAZE_WALLS, OUT_OF_RANGE } from "./abi.js";
import { TrybackError } from "./error.js";
import { CELLS, solutions, trace } from "./feeds.js";
import type { Library } from "./heap.js";
import { Job, limitOf } from "./job.js";
import { packCell } from "./lease.js";
import {
  type Cell,
  checkArray,
  choice,
  fillRows,
  list,
  randomSeed,
  toCells,
  unexpected,
  whole,
  wide,
} from "./values.js";
import {
  type Abortable,
  type CountOptions,
  type SearchOptions,
  type Settings,
  type Workspace,
  refuse,
} from "./workspace.js";

const LAYOUTS = ["blocks", "walls"] as const;

/**
 * What a cell's number means. In `"blocks"`, 1 is open and 0 is blocked. In `"walls"`, it is the sum
 * of the cell's walls: north 1, east 2, south 4 and west 8, and 16 if the cell is blocked.
 */
export type Layout = (typeof LAYOUTS)[number];

/** A maze of one number a cell, row by row. A `Uint8Array` is the fastest. */
export interface Grid<Cells = ArrayLike<number | boolean>> {
  rows: number;
  cols: number;
  cells: Cells;
  /** `"blocks"`, if not given. */
  layout?: Layout;
}

/** A grid, or rows in which 1 is open and 0 is blocked. */
export type Maze = Grid | readonly ArrayLike<number | boolean>[];

export interface MazeOptions extends SearchOptions {
  /** The top left corner, if not given. */
  start?: Cell;
  /** The bottom right corner, if there is neither this nor `goals`. */
  goal?: Cell;
  /** A path ends at the first of these that it meets. */
  goals?: readonly Cell[];
  /** Moves only right and down. */
  rightDown?: boolean;
}

export interface PathOptions extends MazeOptions {
  /** Backtracks to any path, which need not be the shortest. A seed varies it. */
  any?: boolean;
}

export interface NewMazeOptions extends Abortable {
  /** Gives the same maze on every machine. Random, if not given. */
  seed?: number | bigint;
  /** The percentage of the remaining walls to remove. At 0, one path joins any two cells. */
  loops?: number;
  /** `"walls"`, if not given. In `"blocks"` the walls take cells, so a side of n becomes 2n - 1. */
  layout?: Layout;
}

const flagOf = (layout: Layout) => (choice(LAYOUTS, layout, "the layout") ? MAZE_WALLS : 0);
const isRows = (maze: Maze): maze is Exclude<Maze, Grid> => Array.isArray(maze);

function sizeOf(maze: Maze): [rows: number, cols: number] {
  if (isRows(maze)) return [maze.length, list(maze[0] ?? [], "row 0").length];
  if (typeof maze !== "object" || !maze) throw unexpected("the maze", maze, "rows or a grid");
  return [whole(maze.rows, "the number of rows"), whole(maze.cols, "the number of columns")];
}

function putCells(work: Workspace, maze: Maze, rows: number, cols: number): number {
  if (isRows(maze)) {
    const cells = work.allocate(rows * cols);
    fillRows(work.u8s(cells, rows * cols), maze, cols);
    return cells;
  }
  const { length } = list(maze.cells, "the list of cells");
  if (length === rows * cols) return work.put(8, maze.cells, "the cells");
  throw new TrybackError("malformed", `${length} cells do not fill ${rows} by ${cols}`);
}

/** A `tryback_maze` in a workspace. */
interface Placed {
  address: number;
  size: [rows: number, cols: number];
  flags: number;
}

/** Sets up a search, and gives the function that reads its path. */
type Method = (work: Workspace, maze: Placed) => Workspace["c"]["tryback_maze_solution"];

const shortest: Method = (work, { address, size, flags }) => {
  const { c } = work;
  refuse(work.settings, ["seed", "shard", "textbook"], "the shortest path");
  work.init(c.tryback_maze_words(...size, flags), c.tryback_maze_init, address);
  return c.tryback_maze_solution;
};

const anyPath: Method = (work, { address, size }) => {
  const { c } = work;
  const words = c.tryback_maze_any_words(...size);
  work.initEither(words, [c.tryback_maze_any_init, c.tryback_maze_any_init_with], address);
  return c.tryback_maze_any_solution;
};

const allPaths: Method = (work, { address, size }) => {
  const { c } = work;
  const words = c.tryback_maze_all_words(...size);
  work.initEither(words, [c.tryback_maze_all_init, c.tryback_maze_all_init_with], address);
  return c.tryback_maze_all_solution;
};

/** It has no path to read. */
const rightDownCount: Method = (work, { address, size }) => {
  const { c } = work;
  const words = c.tryback_maze_right_down_count_words(...size);
  work.init(words, c.tryback_maze_right_down_count_init, address);
  work.causes = { [OUT_OF_RANGE]: "the count does not fit in 64 bits" };
  return c.tryback_maze_solution;
};

function search<T>(
  library: Library,
  maze: Maze,
  options: MazeOptions & Settings,
  method: Method,
  present: (path: Uint16Array) => T,
): Job<T> {
  const { start = [0, 0], goal, goals = [], rightDown } = options;
  if (options.goals?.length === 0 && !goal) throw unexpected("goals", goals, "one cell or more");
  const size = sizeOf(maze);
  const flags =
    (isRows(maze) ? 0 : flagOf(maze.layout ?? "blocks")) | (rightDown ? MAZE_RIGHT_DOWN : 0);
  const setUp = (work: Workspace) => {
    const ends = work.putCells(goal ? [goal, ...goals] : goals, "the goals");
    const fields = [
      putCells(work, maze, ...size),
      ...size,
      flags,
      packCell(start, "the start"),
      ...ends,
    ];
    const solution = method(work, { address: work.put(32, fields, "the maze"), size, flags });
    const read = work.pathReader((...path) => solution(work.handle, ...path));
    return () => present(read());
  };
  return new Job(library, options, setUp, size[0] * size[1]);
}

function generator(library: Library, rows: number, cols: number, options: NewMazeOptions) {
  const { seed = randomSeed(), loops = 0, layout = "walls" } = options;
  const size = sizeOf({ rows, cols, cells: [] });
  const setUp = (work: Workspace) => {
    const [{ c }, flags] = [work, flagOf(layout)];
    const args = [...size, wide(seed, "the seed"), whole(loops, "loops")] as const;
    work.init(c.tryback_maze_generate_words(...size), c.tryback_maze_generate_init, ...args);
    const read = work.reader(1, (...cells) =>
      c.tryback_maze_generate_solution(work.handle, flags, ...cells),
    );
    const side = (n: number) => (layout === "walls" ? n : 2 * n - 1);
    return (): Required<Grid<Uint8Array>> => {
      return { rows: side(rows), cols: side(cols), layout, cells: work.u8s(...read()).slice() };
    };
  };
  return new Job(library, options, setUp, 2 * rows * cols);
}

function toPath(flat: Uint16Array, from = 0, to = flat.length): Cell[] {
  checkArray((to - from) / 2, "maze.solveFlat or chunks");
  return toCells(flat, from, to);
}

/** Mazes. A path lists its cells, from the start to a goal. */
export const maze = (library: Library) => ({
  tasks: {
    /** A shortest path, or null if there is none. */
    *solve(maze: Maze, options: PathOptions = {}) {
      return yield* search(
        library,
        maze,
        options,
        options.any ? anyPath : shortest,
        toPath,
      ).first();
    },
    /** `solve` as row, column, row, column..., which is faster for a long path. */
    *solveFlat(maze: Maze, options: PathOptions = {}) {
      const method = options.any ? anyPath : shortest;
      return yield* search(library, maze, options, method, (path) => path.slice()).first();
    },
    /** The paths that meet no cell twice. A count too large for a number to hold is a BigInt. */
    *count(maze: Maze, options: MazeOptions & CountOptions = {}) {
      const limit = limitOf(options);
      const method = options.rightDown && !options.shard ? rightDownCount : allPaths;
      const count = yield* search(library, maze, options, method, toPath).count(limit);
      return count > Number.MAX_SAFE_INTEGER ? count : Number(count);
    },
    /** A new maze, in which every cell can be reached. */
    *generate(rows: number, cols: number, options: NewMazeOptions = {}) {
      return yield* generator(library, rows, cols, options).only();
    },
  },
  calls: {
    /** Every path that meets no cell twice. */
    solutions(maze: Maze, options: MazeOptions = {}) {
      const job = search(library, maze, options, allPaths, toPath);
      const bulk = { ...CELLS, collect: job.work.c.tryback_maze_all_solutions };
      return solutions(job, bulk, (paths) => (from, to) => toPath(paths, from, to));
    },
    /** The search for every path, or for `any` one. A move's value is its direction, from north, clockwise. */
    trace: (maze: Maze, options: PathOptions = {}) =>
      trace(
        search(
          library,
          maze,
          { ...options, traced: true },
          options.any ? anyPath : allPaths,
          toPath,
        ),
      ),
  },
});
