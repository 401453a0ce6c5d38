import { EXHAUSTED, SOLUTION } from "../abi.js";
import type { Library } from "../heap.js";
import { type CountOptions, SEARCH, type SearchOptions, counting } from "../options.js";
import { BYTE, type Form, singly } from "../result-sources.js";
import type { Keys } from "../signature.js";
import { Solver } from "../solver.js";
import { toArray, unexpected } from "../values.js";
import type { Limits } from "../watch.js";
import { type Workspace, borrow } from "../workspace.js";
import { BATCH, type BatchOptions, batch, batchFlat } from "./batch.js";
import {
  CLASSIC,
  type Placed,
  type Puzzle,
  SIZED,
  type Sized,
  alphabet,
  boxOf,
  putGrid,
  takeText,
} from "./grid.js";
import {
  GRADE,
  HINT,
  HINTS,
  type HintOptions,
  type HintsOptions,
  NEXT_DIGIT,
  type NextDigitOptions,
  RECIPE,
  type Recipe,
  generator,
  grader,
  hints,
  marks,
  nextDigit,
} from "./play.js";

export interface SudokuOptions extends SearchOptions, Sized {}

const SUDOKU: Keys<SudokuOptions> = { ...SEARCH, ...SIZED };

function solver(library: Library, puzzle: Puzzle, options: SudokuOptions) {
  let grid: Placed;
  function start(work: Workspace, ...request: [number, number]): void {
    grid = putGrid(work, puzzle);
    work.start(work.c.tryback_sudoku_start, ...boxOf(options), grid.start, grid.cells, ...request);
  }
  const form: Form<string, Uint8Array> = {
    item: BYTE,
    present(digits, memory) {
      const [cells, { symbols }] = [digits.length, grid];
      const text =
        digits.buffer === memory.buffer
          ? takeText(memory, { start: digits.byteOffset, cells, symbols })
          : memory.scoped(() => takeText(memory, putGrid(memory, digits, symbols)));
      return (from, to) => text.slice(from, to);
    },
  };
  return new Solver(library, { form, start }, options);
}

/** Solves a plain 9 by 9 puzzle with no job. It returns undefined if a full search is needed. */
function solveAtOnce(library: Library, puzzle: Puzzle): string | null | undefined {
  return borrow(library, (work) => {
    const grid = putGrid(work, puzzle);
    const status = grid.cells === CLASSIC && work.c.tryback_sudoku_solve(grid.start, grid.start);
    if (status === SOLUTION) return takeText(work, grid);
    return status === EXHAUSTED ? null : undefined;
  });
}

function sideOf({ cells }: Placed): number {
  const side = Math.sqrt(cells);
  if (!Number.isInteger(side)) throw unexpected("the number of cells", cells, "a square");
  return side;
}

function rows(work: Workspace, puzzle: Puzzle): number[][] {
  const grid = putGrid(work, puzzle);
  const [side, digits] = [sideOf(grid), work.u8s(grid.start, grid.cells)];
  return Array.from({ length: side }, (_, row) => toArray(digits, row * side, (row + 1) * side));
}

function symbols(work: Workspace, puzzle: Puzzle): string {
  const grid = putGrid(work, puzzle);
  return alphabet(work, grid.symbols).slice(0, sideOf(grid));
}

/** Sudoku, from 4 by 4 to 16 by 16. A solution is a string with one character per cell. */
export const sudoku = (library: Library) => ({
  tasks: {
    /** Returns one solution, or null if there is none. */
    *solve(puzzle: Puzzle, options?: SudokuOptions) {
      const solution = options ? undefined : solveAtOnce(library, puzzle);
      if (solution !== undefined) return solution;
      return yield* solver(library, puzzle, options ?? {}).one();
    },
    /** Returns the number of solutions. With `limit: 2`, a count of 1 proves that it is unique. */
    count: (puzzle: Puzzle, options: SudokuOptions & CountOptions = {}) =>
      solver(library, puzzle, options).count(),
    /** Solves many 9 by 9 puzzles, faster than a loop. A bad one is reported in `errors`. */
    batch: (puzzles: readonly Puzzle[], options: BatchOptions = {}) =>
      batch(library, puzzles, options),
    /** Like `batch`, for 81 digits per puzzle, end to end. An unsolvable puzzle gets zeros. */
    batchFlat: (digits: Uint8Array, options: BatchOptions = {}) =>
      batchFlat(library, digits, options),
    /** The player's mistakes, or else the easiest next step. Null if the grid is full. */
    hint: (puzzle: Puzzle, options: HintOptions = {}) => hints(library, puzzle, options).first(),
    /**
     * The hints that lead to the next digit, for a player who keeps no pencil marks: any wrong
     * entries, the eliminations that the digit depends on, and the digit. Empty if the grid is full.
     */
    nextDigit: (puzzle: Puzzle, options: NextDigitOptions = {}) =>
      nextDigit(library, puzzle, options),
    /** The hardest technique that a person needs. The puzzle must have exactly one solution. */
    grade: (puzzle: Puzzle, options: Sized & Limits = {}) =>
      grader(library, puzzle, options).finish(),
    /** Returns a new puzzle with exactly one solution. */
    generate: (recipe: Recipe = {}) => generator(library, recipe).only(),
  },
  calls: {
    solutions: (puzzle: Puzzle, options: SudokuOptions = {}) =>
      solver(library, puzzle, options).solutions(),
    /**
     * Returns the events of the search. Each move writes one digit. Digits that the solver deduces
     * from a move have no events. With `textbook`, it deduces none.
     */
    trace: (puzzle: Puzzle, options: SudokuOptions = {}) =>
      solver(library, puzzle, options).trace(),
    /** Every hint from here to the solution. Each assumes that the earlier ones were taken. */
    hints: (puzzle: Puzzle, options: HintsOptions = {}) => singly(hints(library, puzzle, options)),
    /** Each cell's pencil marks. Bit `d - 1` is set if none of its peers holds the digit `d`. */
    marks: (grid: Puzzle, options: Sized = {}) => marks(library, grid, options),
    /** Returns a grid as rows of numbers from 1, whatever its symbols. A blank is 0. */
    rows: (grid: Puzzle) => borrow(library, (work) => rows(work, grid)),
    /** Returns a puzzle's symbols, such as `"123456789"`. Digit d has the one at index d - 1. */
    symbols: (puzzle: Puzzle) => borrow(library, (work) => symbols(work, puzzle)),
  },
  signatures: {
    solve: [1, SUDOKU],
    count: [1, counting(SUDOKU)],
    batch: [1, BATCH],
    batchFlat: [1, BATCH],
    hint: [1, HINT],
    nextDigit: [1, NEXT_DIGIT],
    grade: [1, GRADE],
    generate: [0, RECIPE],
    solutions: [1, SUDOKU],
    trace: [1, SUDOKU],
    hints: [1, HINTS],
    marks: [1, SIZED],
    rows: [1],
    symbols: [1],
  } as const,
});
