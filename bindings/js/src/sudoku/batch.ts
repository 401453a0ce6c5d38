import { SUDOKU_BAD_INPUT, SYMBOLS_STANDARD } from "../abi.js";
import { type Batch, PART, aboutInput } from "../batch.js";
import { TrybackError } from "../error.js";
import type { Library } from "../heap.js";
import { Job } from "../job.js";
import { type SearchOptions, toOptions } from "../options.js";
import type { Keys } from "../signature.js";
import * as structs from "../structs.js";
import type { Task } from "../task.js";
import { MAX_U64, list, whole } from "../values.js";
import { LIMITS, type Limits, watchFor } from "../watch.js";
import { Workspace } from "../workspace.js";
import { CLASSIC, type Puzzle, putGrid, takeText } from "./grid.js";

export interface BatchOptions extends Limits, Pick<SearchOptions, "backend"> {
  /** Stops counting a puzzle's solutions at this number. The default is 1; 2 tests uniqueness. */
  limit?: number;
}

export const BATCH: Keys<BatchOptions> = { ...LIMITS, backend: "value", limit: "value" };

/** How one form of batch is converted. */
interface Form {
  length: number;
  /** Writes the digits of `count` puzzles. */
  put(work: Workspace, start: number, first: number, count: number): void;
  /** Reads the solutions of those that have a count. */
  take(work: Workspace, start: number, first: number, counts: Uint32Array): void;
  puzzle(index: number): Puzzle;
}

function attempt<T>(work: Workspace, use: () => T): T | TrybackError {
  try {
    return work.scoped(use);
  } catch (error) {
    return aboutInput(error);
  }
}

/** Returns why a puzzle is bad. A batch reports no cause, but the init for one puzzle does. */
function explain(work: Workspace, puzzle: Puzzle): TrybackError {
  const { c } = work;
  return attempt(work, () => {
    const { start, cells } = putGrid(work, puzzle);
    work.init(c.tryback_sudoku_words(), c.tryback_sudoku_init, start, cells);
    return new TrybackError("internal", "the batch refused a good puzzle");
  });
}

function* run(
  library: Library,
  form: Form,
  options: BatchOptions,
): Task<Omit<Batch<never>, "solutions">> {
  const limit = whole(options.limit ?? 1, "the limit");
  const result = { counts: new Uint32Array(form.length), errors: new Map<number, TrybackError>() };
  const [settings, watch] = [toOptions(options), watchFor(options)];
  for (let first = 0; first < form.length; first += PART) {
    const count = Math.min(PART, form.length - first);
    const work = new Workspace(library);
    try {
      const { c } = work;
      const [puzzles, solutions] = [work.allocate(count * CLASSIC), work.allocate(count * CLASSIC)];
      const [counted, how] = [work.allocate(4 * count), work.putStruct(structs.options, settings)];
      form.put(work, puzzles, first, count);
      work.u8s(solutions, count * CLASSIC).fill(0);
      const args = [puzzles, count, limit, counted, solutions, how] as const;
      work.init(c.tryback_sudoku_batch_words(), c.tryback_sudoku_batch_init, ...args);
      yield* new Job(work, watch, () => null).run(MAX_U64);
      watch?.add(work.stats);

      const counts = result.counts.subarray(first, first + count);
      counts.set(work.u32s(counted, count));
      for (let i = -1; (i = counts.indexOf(SUDOKU_BAD_INPUT, i + 1)) >= 0; counts[i] = 0) {
        result.errors.set(first + i, explain(work, form.puzzle(first + i)));
      }
      form.take(work, solutions, first, counts);
    } finally {
      work.close();
    }
    yield;
  }
  watch?.report();
  return result;
}

const NO_PUZZLE = "?".repeat(CLASSIC);

/** Returns a puzzle as 81 characters or, for a bad puzzle, a line that the batch will reject. */
function asLine(work: Workspace, puzzle: Puzzle): string {
  if (typeof puzzle === "string" && puzzle.length === CLASSIC) return puzzle;
  const text = attempt(work, () => takeText(work, putGrid(work, puzzle)));
  return typeof text === "string" && text.length === CLASSIC ? text : NO_PUZZLE;
}

export function* batch(
  library: Library,
  puzzles: readonly Puzzle[],
  options: BatchOptions,
): Task<Batch<(string | null)[]>> {
  const { length } = list(puzzles, "the list of puzzles");
  const solutions = new Array<string | null>(length);
  const form: Form = {
    length,
    put(work, start, first, count) {
      let text = "";
      for (let i = first; i < first + count; i++) text += asLine(work, puzzles[i]!);
      // A character of several bytes would shift the puzzles after it.
      if (work.write(start, text.length, text).read < text.length) {
        work.write(start, text.length, text.replace(/[^ -~]/g, "?"));
      }
      work.check(work.c.tryback_sudoku_from_text(start, text.length, start));
    },
    take(work, start, first, counts) {
      const text = takeText(work, {
        start,
        cells: counts.length * CLASSIC,
        symbols: SYMBOLS_STANDARD,
      });
      for (let i = 0; i < counts.length; i++) {
        solutions[first + i] = counts[i] ? text.slice(i * CLASSIC, (i + 1) * CLASSIC) : null;
      }
    },
    puzzle: (index) => puzzles[index]!,
  };
  return { ...(yield* run(library, form, options)), solutions };
}

export function* batchFlat(
  library: Library,
  digits: Uint8Array,
  options: BatchOptions,
): Task<Batch<Uint8Array>> {
  if (!(digits instanceof Uint8Array) || digits.length % CLASSIC !== 0) {
    throw new TrybackError(
      "malformed",
      `a flat batch is a Uint8Array of ${CLASSIC} digits a puzzle`,
    );
  }
  const solutions = new Uint8Array(digits.length);
  const part = (first: number, count: number) =>
    digits.subarray(first * CLASSIC, (first + count) * CLASSIC);
  const form: Form = {
    length: digits.length / CLASSIC,
    put: (work, start, first, count) => work.u8s(start, count * CLASSIC).set(part(first, count)),
    take: (work, start, first, { length }) =>
      solutions.set(work.u8s(start, length * CLASSIC), first * CLASSIC),
    puzzle: (index) => part(index, 1),
  };
  return { ...(yield* run(library, form, options)), solutions };
}
