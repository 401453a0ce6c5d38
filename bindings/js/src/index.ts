import { cover } from "./cover.js";
import { Library } from "./heap.js";
import { ip } from "./ip.js";
import { knight } from "./knight.js";
import { maze } from "./maze.js";
import { mouse } from "./mouse.js";
import { queens } from "./queens.js";
import { sudoku } from "./sudoku/index.js";
import { blocking, promised } from "./task.js";

export { type ErrorCode, TrybackError } from "./error.js";
export type { Batch } from "./batch.js";
export type { Cover, CoverOptions, FlatProblem, Name, Problem, Times, Use } from "./cover.js";
export type { TraceEvent } from "./feeds.js";
export type { KnightOptions, Square, TourOptions } from "./knight.js";
export type { Grid, Layout, Maze, MazeOptions, NewMazeOptions, PathOptions } from "./maze.js";
export type {
  Advice,
  Costs,
  Heading,
  Mouse,
  MouseOptions,
  Place,
  Pose,
  Reading,
  Route,
} from "./mouse.js";
export type { QueensOptions } from "./queens.js";
export type { Chunk, Search } from "./search.js";
export type { BatchOptions } from "./sudoku/batch.js";
export type { Puzzle } from "./sudoku/grid.js";
export type { SudokuOptions } from "./sudoku/index.js";
export type {
  Candidate,
  Game,
  Grade,
  Hint,
  HintOptions,
  Level,
  Recipe,
  Symmetry,
} from "./sudoku/play.js";
export type { Cell } from "./values.js";
export type { CountOptions, SearchOptions, Stats } from "./workspace.js";

/** Where `tryback.wasm` is, or the thing itself. */
export type Source = string | URL | BufferSource | WebAssembly.Module;

/** Every solver. */
export type Tryback = ReturnType<typeof assemble>;

function assemble(library: Library) {
  const [c, i, k, m, q, s] = [
    cover(library),
    ip(library),
    knight(library),
    maze(library),
    queens(library),
    sudoku(library),
  ];
  return {
    cover: { ...blocking(c.tasks), ...c.calls },
    ip: { ...blocking(i.tasks), ...i.calls },
    knight: { ...blocking(k.tasks), ...k.calls },
    maze: { ...blocking(m.tasks), ...m.calls },
    mouse: mouse(library),
    queens: { ...blocking(q.tasks), ...q.calls },
    sudoku: { ...blocking(s.tasks), ...s.calls },
    /** The calls that can take long, in a form that gives the event loop its turns. */
    promises: {
      cover: promised(c.tasks),
      ip: promised(i.tasks),
      knight: promised(k.tasks),
      maze: promised(m.tasks),
      queens: promised(q.tasks),
      sudoku: promised(s.tasks),
    },
  };
}

async function compile(source: Source): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  // Node cannot fetch a file. This is no import, so that bundlers for browsers leave it alone.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && !/^(https?|data|blob):/.test(String(source))) {
    const path = String(source).startsWith("file:") ? new URL(source) : source;
    return WebAssembly.compile(await files.readFile(path));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Compiles the WebAssembly module, which by default lies beside this file. */
export async function load(
  source: Source = new URL("./tryback.wasm", import.meta.url),
): Promise<Tryback> {
  return assemble(new Library(await compile(source)));
}
