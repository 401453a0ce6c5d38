import * as abi from "../abi.js";
import type { Allocations } from "../allocations.js";
import type { Library } from "../heap.js";
import { openJob } from "../job.js";
import { type CountOptions, ONE, SEARCH, type SearchOptions, TRACE, counting } from "../options.js";
import type { Form } from "../result-sources.js";
import type { Keys } from "../signature.js";
import { FLAT_PATHS, Solver, paths } from "../solver.js";
import { type Cell, randomSeed, unexpected, whole, wide } from "../values.js";
import { LIMITS, type Limits } from "../watch.js";
import { type Workspace, borrow } from "../workspace.js";
import {
  ENDS,
  type Ends,
  type Grid,
  type Layout,
  MAP,
  type MapOptions,
  type Maze,
  layoutFlag,
  putMaze,
  sizeOf,
} from "./grid.js";
import { MazeMap } from "./map.js";

export interface MazeOptions extends SearchOptions, Ends, MapOptions {
  /** If true, a path may move only right and down. */
  rightDown?: boolean;
}

export interface PathOptions extends MazeOptions {
  /** Returns the first path that backtracking finds, not the shortest. A seed varies it. */
  any?: boolean;
}

export interface NewMazeOptions extends Limits {
  /** The same seed produces the same maze on every machine. The default is random. */
  seed?: number | bigint;
  /** The percentage of the remaining walls to remove. At 0, one path joins any two cells. */
  loops?: number;
  /**
   * The default is `"walls"`. In `"blocks"`, walls take up cells, so a side of n becomes 2n - 1.
   */
  layout?: Layout;
}

const MAZE: Keys<MazeOptions> = { ...SEARCH, ...ENDS, ...MAP, rightDown: "boolean" };
const PATH: Keys<PathOptions> = { ...MAZE, any: "boolean" };
const NEW: Keys<NewMazeOptions> = { ...LIMITS, seed: "value", loops: "value", layout: "value" };

const PATHS = paths("maze.solveFlat or chunks");
const CAUSES = { [abi.OUT_OF_RANGE]: "the count does not fit in 64 bits" };

function solver<T>(library: Library, maze: Maze, options: PathOptions, form: Form<T, Uint16Array>) {
  const [rows, cols] = sizeOf(maze);
  const flags = (options.rightDown ? abi.MAZE_RIGHT_DOWN : 0) | (options.any ? abi.MAZE_ANY : 0);
  const start = (work: Workspace, ...request: [number, number]) => {
    work.start(work.c.tryback_maze_start, putMaze(work, maze, options, { flags }), ...request);
    work.causes = CAUSES;
  };
  return new Solver(library, { form, start, bytes: rows * cols }, options);
}

function generator(library: Library, rows: number, cols: number, options: NewMazeOptions) {
  const { seed = randomSeed(), loops = 0, layout = "walls" } = options;
  const size = sizeOf({ rows, cols, cells: [] });
  const setUp = (work: Workspace) => {
    const [{ c }, flags] = [work, layoutFlag(layout)];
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
  return openJob(library, options, setUp, 2 * rows * cols);
}

function length(memory: Allocations, path: readonly Cell[] | Uint16Array): number {
  const isFlat = path instanceof Uint16Array;
  if (isFlat && path.length % 2 !== 0) throw unexpected("the path", path, "rows and columns");
  const [start, count] = isFlat
    ? [memory.put(16, path, "the path"), path.length / 2]
    : memory.putCells(path, "the path");
  const status = memory.c.tryback_maze_length(start, count, memory.out);
  memory.check(status, "two cells of the path are not neighbours");
  return memory.view.getFloat64(memory.out, true);
}

/** Mazes. A path lists its cells, from the start to a goal. */
export const maze = (library: Library) => ({
  tasks: {
    /** Returns a shortest path, or null if there is none. */
    solve: (maze: Maze, options: PathOptions = {}) => solver(library, maze, options, PATHS).one(),
    /** Like `solve`, but returns row, column, row, column... It is faster for a long path. */
    solveFlat: (maze: Maze, options: PathOptions = {}) =>
      solver(library, maze, options, FLAT_PATHS).one(),
    /** Returns the number of paths that visit no cell twice. Above 2^53 it is a BigInt. */
    *count(maze: Maze, options: MazeOptions & CountOptions = {}) {
      const count = yield* solver(library, maze, options, PATHS).exactCount();
      return count > Number.MAX_SAFE_INTEGER ? count : Number(count);
    },
    /** Returns a sentence that says why there is no path, or null if there is a path. */
    obstacle: (maze: Maze, options: MazeOptions = {}) =>
      solver(library, maze, options, PATHS).obstacle(),
    /** Returns a new maze, in which every cell can be reached. */
    generate: (rows: number, cols: number, options: NewMazeOptions = {}) =>
      generator(library, rows, cols, options).only(),
  },
  calls: {
    /** Returns a lazy iterator over all paths that visit no cell twice. */
    solutions: (maze: Maze, options: MazeOptions = {}) =>
      solver(library, maze, options, PATHS).solutions(),
    /**
     * Returns the events of the search for all paths or, with `any`, for one path. The value of a
     * move is its direction: 0 for north, 1 for east, 2 for south and 3 for west.
     */
    trace: (maze: Maze, options: PathOptions = {}) =>
      solver(library, maze, options, PATHS).trace(
        options.any ? { ...TRACE, kind: ONE.kind } : TRACE,
      ),
    /** Prepares a copy of a maze for many path queries and distance fields. */
    map: (maze: Maze, options: MapOptions = {}) => new MazeMap(library, maze, options),
    /** Returns the length of an array of cells or a flat path. A diagonal move counts as √2. */
    length: (path: readonly Cell[] | Uint16Array) => borrow(library, (work) => length(work, path)),
  },
  signatures: {
    solve: [1, PATH],
    solveFlat: [1, PATH],
    count: [1, counting(MAZE)],
    obstacle: [1, MAZE],
    generate: [2, NEW],
    solutions: [1, MAZE],
    trace: [1, PATH],
    map: [1, MAP],
    length: [1],
  } as const,
});
