import { EXHAUSTED, SOLUTION } from "../abi.js";
import { BYTES, singly, solutions, trace } from "../feeds.js";
import type { Library } from "../heap.js";
import { Job, count } from "../job.js";
import { borrow } from "../lease.js";
import { toArray, unexpected } from "../values.js";
import type { Abortable, CountOptions, SearchOptions, Settings } from "../workspace.js";
import { type BatchOptions, batch, batchFlat } from "./batch.js";
import { CLASSIC, type Puzzle, type Sized, boxOf, putGrid, takeText } from "./grid.js";
import { type HintOptions, type Recipe, generator, grader, hints, marks } from "./play.js";

export interface SudokuOptions extends SearchOptions, Sized {}

function search(library: Library, puzzle: Puzzle, options: Sized & Settings): Job<string> {
  return new Job(library, options, (work) => {
    const { c } = work;
    const [grid, cells] = putGrid(work, puzzle);
    if (cells === CLASSIC && (!options.box || boxOf(options).every((side) => side === 3))) {
      const words = c.tryback_sudoku_words();
      work.initEither(words, [c.tryback_sudoku_init, c.tryback_sudoku_init_with], grid, cells);
    } else {
      work.initEither(
        c.tryback_sudoku_sized_words(...boxOf(options)),
        [c.tryback_sudoku_sized_init, c.tryback_sudoku_sized_init_with],
        ...boxOf(options),
        grid,
        cells,
      );
    }
    return () => {
      work.check(c.tryback_sudoku_solution(work.handle, grid, cells));
      return takeText(work, grid, cells);
    };
  });
}

/** The commonest call needs no job. It gives undefined for what a search must do, or explain. */
function solveAtOnce(library: Library, puzzle: Puzzle): string | null | undefined {
  return borrow(library, (lease) => {
    const [grid, cells] = putGrid(lease, puzzle);
    const status = cells === CLASSIC && lease.c.tryback_sudoku_solve(grid, grid);
    if (status === SOLUTION) return takeText(lease, grid, cells);
    return status === EXHAUSTED ? null : undefined;
  });
}

function rows(library: Library, puzzle: Puzzle): number[][] {
  const digits = borrow(library, (lease) => toArray(lease.u8s(...putGrid(lease, puzzle))));
  const side = Math.sqrt(digits.length);
  if (!Number.isInteger(side)) throw unexpected("the number of cells", digits.length, "a square");
  return Array.from({ length: side }, (_, row) => digits.slice(row * side, (row + 1) * side));
}

/** Sudoku, from 4 by 4 to 16 by 16. A solution is text, one character a cell. */
export const sudoku = (library: Library) => ({
  tasks: {
    /** One solution, or null if there is none. */
    *solve(puzzle: Puzzle, options?: SudokuOptions) {
      const solution = options ? undefined : solveAtOnce(library, puzzle);
      if (solution !== undefined) return solution;
      return yield* search(library, puzzle, options ?? {}).first();
    },
    /** With a `limit` of 2, a count of 1 proves the solution unique. */
    *count(puzzle: Puzzle, options: SudokuOptions & CountOptions = {}) {
      return yield* count(options, () => search(library, puzzle, options));
    },
    /** The fastest way to solve many 9 by 9 puzzles. A bad one loses no other result. */
    batch: (puzzles: readonly Puzzle[], options: BatchOptions = {}) =>
      batch(library, puzzles, options),
    /** `batch` for 81 digits a puzzle, end to end. Where there is no solution, there are zeros. */
    batchFlat: (digits: Uint8Array, options: BatchOptions = {}) =>
      batchFlat(library, digits, options),
    /** The player's mistakes, or else the easiest next step. Null if the grid is full. */
    *hint(puzzle: Puzzle, options: HintOptions = {}) {
      return yield* hints(library, puzzle, options).first();
    },
    /** The hardest technique that a person needs. The puzzle must have exactly one solution. */
    *grade(puzzle: Puzzle, options: Sized & Abortable = {}) {
      return yield* grader(library, puzzle, options).finish();
    },
    /** A new puzzle with exactly one solution. */
    *generate(recipe: Recipe = {}) {
      return yield* generator(library, recipe).only();
    },
  },
  calls: {
    solutions(puzzle: Puzzle, options: SudokuOptions = {}) {
      const job = search(library, puzzle, options);
      const { work } = job;
      return solutions(job, { ...BYTES, collect: work.c.tryback_sudoku_solutions }, (digits) => {
        const text = work.briefly(() => takeText(work, ...putGrid(work, digits)));
        return (from, to) => text.slice(from, to);
      });
    },
    /** A move writes one digit. Those that follow from it have no events; with `textbook`, none follow. */
    trace: (puzzle: Puzzle, options: SudokuOptions = {}) =>
      trace(search(library, puzzle, { ...options, traced: true })),
    /** Every hint from here to the solution, each taken as carried out. */
    hints: (puzzle: Puzzle, options: HintOptions = {}) => singly(hints(library, puzzle, options)),
    /** Each cell's pencil marks. Bit `d - 1` is set if none of its peers holds the digit `d`. */
    marks: (grid: Puzzle, options: Sized = {}) => marks(library, grid, options),
    /** A grid as rows of numbers, with 0 for a blank. */
    rows: (grid: Puzzle) => rows(library, grid),
  },
});
