// The types that describe a maze, and their conversion to C.

import * as abi from "../abi.js";
import { type Allocations, toCell } from "../allocations.js";
import { TrybackError } from "../error.js";
import { type Keys, checkKeys } from "../signature.js";
import * as structs from "../structs.js";
import { type Cell, choice, fillRows, isRecord, list, unexpected, whole } from "../values.js";

const LAYOUTS = ["blocks", "walls"] as const;

/**
 * What a cell's number means. In `"blocks"`, 1 is open and 0 is blocked. In `"walls"`, it is the sum
 * of the cell's walls: north 1, east 2, south 4 and west 8, and 16 if the cell is blocked.
 */
export type Layout = (typeof LAYOUTS)[number];

/** A maze stored as one number per cell, row by row. A `Uint8Array` is the fastest type. */
export interface Grid<Cells = ArrayLike<number | boolean>> {
  rows: number;
  cols: number;
  cells: Cells;
  /** The default is `"blocks"`. */
  layout?: Layout;
}

/** A grid, or rows in which 1 is open and 0 is blocked. */
export type Maze = Grid | readonly ArrayLike<number | boolean>[];

/** What a maze's cells mean, and how a path may move. */
export interface MapOptions {
  /** With 8, a shortest path may also move diagonally, but not past a blocked corner. */
  moves?: 4 | 8;
  /** The value of an open cell, by default 1. Pass 0 for a table in which 1 is a wall. */
  open?: 0 | 1;
}

/** Where a path begins and ends. */
export interface Ends {
  /** The first cell. By default, the top left corner. */
  start?: Cell;
  /** The last cell. By default, the bottom right corner, unless `goals` is given. */
  goal?: Cell;
  /** Several goals. A path ends at the first one that it reaches. */
  goals?: readonly Cell[];
}

const GRID: Keys<Grid> = { rows: "value", cols: "value", cells: "value", layout: "value" };
export const MAP: Keys<MapOptions> = { moves: "value", open: "value" };
export const ENDS: Keys<Ends> = { start: "value", goal: "value", goals: "value" };

const isRows = (maze: Maze): maze is Exclude<Maze, Grid> => Array.isArray(maze);

export const layoutFlag = (layout: Layout = "blocks"): number =>
  choice(LAYOUTS, layout, "the layout") ? abi.MAZE_WALLS : 0;

export function movesFlag({ moves = 4 }: MapOptions): number {
  if (moves !== 4 && moves !== 8) throw unexpected("moves", moves, "4 or 8");
  return moves === 8 ? abi.MAZE_EIGHT_WAY : 0;
}

function openFlag({ open = 1 }: MapOptions): number {
  if (open !== 0 && open !== 1) throw unexpected("open", open, "0 or 1");
  return open === 0 ? abi.MAZE_OPEN_ZERO : 0;
}

export function sizeOf(maze: Maze): [rows: number, cols: number] {
  if (isRows(maze)) return [maze.length, list(maze[0] ?? [], "row 0").length];
  if (!isRecord(maze)) throw unexpected("the maze", maze, "rows or a grid");
  checkKeys("a grid", "key", maze, GRID);
  return [whole(maze.rows, "the number of rows"), whole(maze.cols, "the number of columns")];
}

function putCells(memory: Allocations, maze: Maze, rows: number, cols: number): number {
  if (isRows(maze)) {
    const cells = memory.allocate(rows * cols);
    fillRows(memory.u8s(cells, rows * cols), maze, cols);
    return cells;
  }
  const { length } = list(maze.cells, "the list of cells");
  if (length === rows * cols) return memory.put(8, maze.cells, "the cells");
  throw new TrybackError("malformed", `${length} cells do not fill ${rows} by ${cols}`);
}

export function putGoals(memory: Allocations, { goal, goals }: Ends): [number, count: number] {
  const all = goals === undefined ? [] : Array.from(list(goals, "goals"));
  if (goal !== undefined) all.unshift(goal);
  // C would take no goals for the bottom right corner.
  if (goals && all.length === 0) throw unexpected("goals", goals, "one cell or more");
  return memory.putCells(all, "the goals");
}

const WARNINGS = [
  [abi.SIGN_BLOCKED_START, "the start is blocked"],
  [abi.SIGN_OPEN_BORDER, "the table is enclosed in 1s"],
] as const;
const warned = new Set<string>();

/** Warns, once for each sign, of a table in which 1 may mean a wall. */
function warnIfInverted(memory: Allocations, maze: number, wanted: number): void {
  // The call that follows reports a bad maze, with its cause.
  if (memory.c.tryback_maze_inspect(maze, memory.out) < 0) return;
  const signs = memory.view.getUint32(memory.out, true) & wanted;
  const cause = WARNINGS.find(([sign]) => signs & sign)?.[1];
  if (!cause || warned.has(cause)) return;
  warned.add(cause);
  console.warn(`tryback: ${cause}. If 1 is a wall in this maze, pass open: 0; if not, open: 1.`);
}

/**
 * Writes a `tryback_maze` with extra `flags`, and returns its address. It warns only of `signs`.
 */
export function putMaze(
  memory: Allocations,
  maze: Maze,
  options: Ends & MapOptions,
  { flags = 0, signs = abi.SIGN_BLOCKED_START | abi.SIGN_OPEN_BORDER },
): number {
  const [rows, cols] = sizeOf(maze);
  const [goals, goalCount] = putGoals(memory, options);
  const layout = isRows(maze) ? 0 : layoutFlag(maze.layout);
  const address = memory.putStruct(structs.maze, {
    cells: putCells(memory, maze, rows, cols),
    rows,
    cols,
    flags: flags | layout | movesFlag(options) | openFlag(options),
    start: toCell(options.start === undefined ? [0, 0] : options.start, "the start"),
    goals,
    goalCount,
  });
  if (isRows(maze) && options.open === undefined) warnIfInverted(memory, address, signs);
  return address;
}
