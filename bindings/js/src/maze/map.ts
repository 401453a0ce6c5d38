import * as abi from "../abi.js";
import { toCell } from "../allocations.js";
import { TrybackError } from "../error.js";
import type { Library } from "../heap.js";
import { Job } from "../job.js";
import { CELL, type Form } from "../result-sources.js";
import { type Keys, checkAll } from "../signature.js";
import { FLAT_PATHS, paths } from "../solver.js";
import * as structs from "../structs.js";
import { runSync } from "../task.js";
import { type Cell, INSPECT, whole } from "../values.js";
import { LIMITS, type Limits, watchFor } from "../watch.js";
import { type Workspace, openWorkspace } from "../workspace.js";
import { type MapOptions, type Maze, movesFlag, putGoals, putMaze, sizeOf } from "./grid.js";

export interface QueryOptions extends Limits {
  /** More goals. The path ends at the nearest of these and `goal`. */
  goals?: readonly Cell[];
}

const QUERY: Keys<QueryOptions> = { ...LIMITS, goals: "value" };
const PATHS = paths("pathFlat");
const BYTES_A_CELL = 35;

/** A copy of a maze, prepared for many path queries and distance fields. */
export class MazeMap {
  readonly rows: number;
  readonly cols: number;
  readonly #work: Workspace;
  readonly #flags: number;
  #isBusy = false;

  /** @internal */
  constructor(library: Library, maze: Maze, options: MapOptions) {
    const [rows, cols] = sizeOf(maze);
    [this.rows, this.cols, this.#flags] = [rows, cols, movesFlag(options)];
    const setUp = (work: Workspace) => {
      const { c } = work;
      const source = putMaze(work, maze, options, { signs: abi.SIGN_OPEN_BORDER });
      work.init(c.tryback_maze_map_words(rows, cols), c.tryback_maze_map_init, source);
      return work;
    };
    this.#work = openWorkspace(library, setUp, BYTES_A_CELL * rows * cols);
  }

  /** Returns a shortest path, by default from top left to bottom right, or null if none exists. */
  path(start?: Cell, goal?: Cell, options: QueryOptions = {}): Cell[] | null {
    return this.#find(start, goal, options, PATHS);
  }

  /** Like `path`, but returns row, column, row, column... It is faster for a long path. */
  pathFlat(start?: Cell, goal?: Cell, options: QueryOptions = {}): Uint16Array | null {
    return this.#find(start, goal, options, FLAT_PATHS);
  }

  /**
   * Returns each cell's distance from the nearest source, at index `row * cols + col`. A cell that
   * cannot be reached has `Infinity`.
   */
  distances(sources: readonly Cell[], limits: Limits = {}): Float64Array {
    return this.#use((work) => {
      const [{ c, handle }, length] = [work, this.rows * this.cols];
      const cells = work.putCells(sources, "the sources");
      this.#check(c.tryback_maze_map_measure(handle, ...cells, this.#flags));
      this.#run(limits);
      const start = work.allocate(Float64Array.BYTES_PER_ELEMENT * length);
      work.check(c.tryback_maze_map_distances(handle, start, length));
      return new Float64Array(work.buffer, start, length).slice();
    });
  }

  /** Returns a cell's value, which has the same meaning as in the original maze. */
  get(cell: Cell): number {
    return this.#use(({ c, handle, out }) => {
      this.#check(c.tryback_maze_map_get(handle, this.#cell(cell, "the cell"), out));
      return this.#work.view.getUint8(out);
    });
  }

  /** Changes a cell, such as to open or close a door. */
  set(cell: Cell, value: number | boolean): void {
    const number = whole(typeof value === "boolean" ? Number(value) : value, "the cell's value");
    this.#use(({ c, handle }) =>
      this.#check(c.tryback_maze_map_set(handle, this.#cell(cell, "the cell"), number)),
    );
  }

  /** Frees the map's memory now, without waiting for the garbage collector. */
  close(): void {
    this.#checkIdle();
    this.#work.close();
  }

  toString(): string {
    return `<MazeMap: ${this.rows} by ${this.cols}, ${this.#flags ? 8 : 4} moves>`;
  }

  /** @internal */
  [INSPECT](): string {
    return this.toString();
  }

  #find<T>(
    start: Cell = [0, 0],
    goal: Cell | undefined,
    options: QueryOptions,
    form: Form<T, Uint16Array>,
  ): T | null {
    return this.#use((work) => {
      const { c, handle } = work;
      const goals = putGoals(work, { goal, goals: options.goals });
      const from = this.#cell(start, "the start");
      this.#check(c.tryback_maze_map_find(handle, from, ...goals, this.#flags));
      if (!this.#run(options)) return null;
      const read = work.reader(CELL.bytes, (...path) => c.tryback_maze_map_path(handle, ...path));
      const path = CELL.view(work, ...read());
      return form.present(path, work)(0, path.length);
    });
  }

  #run(limits: Limits): boolean {
    const job = new Job(this.#work, watchFor(limits), () => null);
    const found = runSync(job.run());
    job.watch?.report(job);
    return found;
  }

  #use<T>(use: (work: Workspace) => T): T {
    this.#checkIdle();
    this.#isBusy = true;
    try {
      return this.#work.scoped(() => use(this.#work));
    } finally {
      this.#isBusy = false;
    }
  }

  #checkIdle(): void {
    if (this.#isBusy) throw new TrybackError("reentered", "a callback has used its own map");
  }

  #cell(cell: Cell, what: string): number {
    return this.#work.putStruct(structs.cell, toCell(cell, what));
  }

  #check(status: number): void {
    const work = this.#work;
    if (status < 0) work.check(status, work.message(work.c.tryback_maze_map_explain));
  }

  static {
    checkAll("MazeMap", this.prototype, {
      path: [2, QUERY],
      pathFlat: [2, QUERY],
      distances: [1, LIMITS],
      get: [1],
      set: [2],
    });
  }
}
