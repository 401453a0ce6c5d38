import * as abi from "../abi.js";
import type { Allocations } from "../allocations.js";
import { TrybackError } from "../error.js";
import type { Library } from "../heap.js";
import { type Job, openJob } from "../job.js";
import type { Keys } from "../signature.js";
import * as structs from "../structs.js";
import { type Cell, choice, list, randomSeed, wide } from "../values.js";
import { LIMITS, type Limits } from "../watch.js";
import { type Workspace, borrow } from "../workspace.js";
import { type Puzzle, SIZED, type Sized, boxOf, putGrid, takeText } from "./grid.js";

// Each list is in the order of its C numbers.
const ACTIONS = ["place", "eliminate", "erase", "restore"] as const;
const PLACES = [undefined, "cell", "row", "column", "box"] as const;

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Symmetry =
  "none" | "half-turn" | "quarter-turn" | "mirror" | "flip" | "diagonal" | "full";

/** The difficulty of a hint, or of a puzzle, which is that of its hardest hint. */
export interface Grade {
  /** From 1 to 10, or 0 for a hint about a mistake. */
  score: number;
  level: Level;
  /** Such as `"naked pair"`. */
  technique: string;
}

export interface Candidate {
  cell: Cell;
  digit: number;
}

/** One step towards the solution. */
export interface Hint extends Grade {
  /** What to do with the effects: write or rub out a digit, or strike or put back marks. */
  action: (typeof ACTIONS)[number];
  effects: Candidate[];
  /** The candidates that make up the pattern, or those of a chain in order. */
  reasons: Candidate[];
  /** Where the pattern is, or where a chain ends. Cells and boxes are numbered in reading order. */
  place: { kind: NonNullable<(typeof PLACES)[number]>; index: number } | null;
  digit: number | null;
  /** If the first reason were true, the others would follow, and leave the place with no candidate. */
  isChain: boolean;
}

export interface HintOptions extends Sized, Limits {
  /** The player's digits, right or wrong. They may repeat the clues. */
  entries?: Puzzle;
  /** The player's pencil marks, as `marks` returns them. A blank with none counts as having all. */
  marks?: ArrayLike<number>;
}

export interface Recipe extends Sized, Limits {
  /** A seed makes the same puzzle on every machine. It is random, if not given. */
  seed?: number | bigint;
  /** If it is not given, clues are removed until the puzzle is minimal. */
  level?: Level;
  symmetry?: Symmetry;
}

export interface Game {
  puzzle: string;
  solution: string;
  /** Null if none was asked for. A small grid may not reach the one that was. */
  level: Level | null;
  seed: number | bigint;
}

export const GRADE: Keys<Sized & Limits> = { ...SIZED, ...LIMITS };
export const HINT: Keys<HintOptions> = { ...GRADE, entries: "value", marks: "value" };
export const RECIPE: Keys<Recipe> = { ...GRADE, seed: "value", level: "value", symmetry: "value" };

/** The number, from `first` on, that the core has this name for. */
function numberOf(
  memory: Allocations,
  [nameOf, first]: [(number: number) => number, number],
  name: string,
  what: string,
): number {
  const names = [];
  for (let at; (at = nameOf(first + names.length));) names.push(memory.name(at));
  return first + choice(names, name, what);
}

const levelNamed = (memory: Allocations, level: number) =>
  memory.name(memory.c.tryback_sudoku_level_str(level)) as Level;

const toGrade = (memory: Allocations, grade: structs.SudokuGrade): Grade => ({
  score: grade.tenths / 10,
  level: levelNamed(memory, grade.level),
  technique: memory.name(memory.c.tryback_sudoku_technique_str(grade.technique)),
});

export function marks(library: Library, grid: Puzzle, options: Sized): Uint16Array {
  return borrow(library, (work) => {
    const { start, cells } = putGrid(work, grid);
    const marks = work.allocate(2 * cells);
    const status = work.c.tryback_sudoku_marks(...boxOf(options), start, cells, marks);
    work.check(
      status,
      `these ${cells} cells are no grid, or hold a digit that is too large for it`,
    );
    return work.u16s(marks, cells).slice();
  });
}

function initHints(work: Workspace, puzzle: Puzzle, options: HintOptions): void {
  const [{ c }, { entries, marks }, box] = [work, options, boxOf(options)];
  const { start: clues, cells, symbols } = putGrid(work, puzzle);
  const entered = entries === undefined ? { start: 0, cells } : putGrid(work, entries, symbols);
  for (const [name, length] of [
    ["entries", entered.cells],
    ["marks", marks === undefined ? cells : list(marks, "marks").length],
  ]) {
    if (length !== cells) {
      throw new TrybackError("malformed", `the ${name} have ${length} cells, not ${cells}`);
    }
  }
  const marked = marks ? work.put(16, marks, "the marks") : 0;
  const args = [...box, clues, entered.start, marked, cells] as const;
  work.init(c.tryback_sudoku_sized_play_words(...box), c.tryback_sudoku_sized_hints_init, ...args);
  work.causes = { [abi.CONFLICT]: "the puzzle has no solution" };
}

function candidates(work: Workspace, list: abi.Abi["tryback_sudoku_hints_effects"]) {
  const read = work.structReader(structs.sudokuCandidate, (...output) =>
    list(work.handle, ...output),
  );
  return () => read().map(({ row, col, digit }): Candidate => ({ cell: [row, col], digit }));
}

export function hints(library: Library, puzzle: Puzzle, options: HintOptions): Job<Hint> {
  return openJob(library, options, (work) => {
    initHints(work, puzzle, options);
    const { c, handle, out } = work;
    const effects = candidates(work, c.tryback_sudoku_hints_effects);
    const reasons = candidates(work, c.tryback_sudoku_hints_reasons);
    return () => {
      work.check(c.tryback_sudoku_hints_solution(handle, out));
      const hint = work.read(structs.sudokuHint);
      const [kind, { score, level, technique }] = [PLACES[hint.place], toGrade(work, hint.grade)];
      return {
        score,
        level,
        technique,
        action: ACTIONS[hint.action]!,
        effects: effects(),
        reasons: reasons(),
        place: kind ? { kind, index: hint.placeNumber } : null,
        digit: hint.digit === 0 ? null : hint.digit,
        isChain: hint.isChain === 1,
      };
    };
  });
}

export function grader(library: Library, puzzle: Puzzle, options: Sized & Limits): Job<Grade> {
  return openJob(library, options, (work) => {
    initHints(work, puzzle, options);
    return () => {
      work.check(work.c.tryback_sudoku_hints_grade(work.handle, work.out));
      return toGrade(work, work.read(structs.sudokuGrade));
    };
  });
}

export function generator(library: Library, recipe: Recipe): Job<Game> {
  const { seed = randomSeed(), level, symmetry = "none" } = recipe;
  const box = boxOf({ box: recipe.box ?? [3, 3] });
  return openJob(library, recipe, (work) => {
    const { c, out } = work;
    const placed = work.putStruct(structs.sudokuRecipe, {
      seed: wide(seed, "the seed"),
      symmetry: numberOf(
        work,
        [c.tryback_sudoku_symmetry_str, abi.SYMMETRY_NONE],
        symmetry,
        "the symmetry",
      ),
      level:
        level === undefined
          ? abi.SUDOKU_ANY_LEVEL
          : numberOf(work, [c.tryback_sudoku_level_str, abi.SUDOKU_EASY], level, "the level"),
    });
    const words = c.tryback_sudoku_sized_play_words(...box);
    work.init(words, c.tryback_sudoku_sized_generate_init, ...box, placed);
    return () => {
      const cells = (box[0] * box[1]) ** 2;
      const [puzzle, solution] = [work.allocate(cells), work.allocate(cells)];
      work.check(c.tryback_sudoku_generate_solution(work.handle, puzzle, solution, cells));
      work.check(c.tryback_sudoku_generate_level(work.handle, out));
      const text = (start: number) =>
        takeText(work, { start, cells, symbols: abi.SYMBOLS_STANDARD });
      return {
        puzzle: text(puzzle),
        solution: text(solution),
        level: level ? levelNamed(work, work.u32()) : null,
        seed,
      };
    };
  });
}
