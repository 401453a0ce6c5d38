import * as abi from "../abi.js";
import type { Allocations } from "../allocations.js";
import { TrybackError } from "../error.js";
import type { Library } from "../heap.js";
import { type Job, openJob } from "../job.js";
import type { Keys } from "../signature.js";
import * as structs from "../structs.js";
import type { Task } from "../task.js";
import { type Cell, choice, list, randomSeed, wide } from "../values.js";
import { LIMITS, type Limits } from "../watch.js";
import { type Workspace, borrow } from "../workspace.js";
import { type Puzzle, SIZED, type Sized, boxOf, putGrid, takeText } from "./grid.js";

// Each list is in the order of its C numbers.
const ACTIONS = ["place", "eliminate", "erase", "restore"] as const;
const PLACES = [undefined, "cell", "row", "column", "box"] as const;
const ROLES = [
  "struck",
  "supposed",
  "excluded",
  "forced",
  "base",
  "cover",
  "pivot",
  "pincer",
] as const;

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Symmetry =
  "none" | "half-turn" | "quarter-turn" | "mirror" | "flip" | "diagonal" | "full";

/** The difficulty of a hint, or of a puzzle. A puzzle has the grade of its hardest hint. */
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

/** One part of a hint's argument, for a game to highlight. Its role says which fields are set. */
export interface Fact {
  /**
   * - `struck`: the hint relies on the earlier removal of `candidate` from the pencil marks.
   * - `supposed`: a chain starts by supposing `candidate`.
   * - `excluded`: `cause`, a digit in the grid or an earlier link, rules out `candidate`.
   * - `forced`: `candidate` is the last one left in `place`.
   * - `base`: in the house `place`, the hint's digit can only go in the cover houses.
   * - `cover`: the rest of the house `place` loses the hint's digit.
   * - `pivot`: `place` is the cell of a wing that sees both pincers.
   * - `pincer`: `place` is one of the two other cells of a wing.
   */
  role: (typeof ROLES)[number];
  candidate: Candidate | null;
  cause: Candidate | null;
  place: Hint["place"];
}

/** One step towards the solution. */
export interface Hint extends Grade {
  /** What to do with the effects: write or erase a digit, or remove or put back marks. */
  action: (typeof ACTIONS)[number];
  effects: Candidate[];
  /** The candidates that make up the pattern, or the links of a chain in order. */
  reasons: Candidate[];
  /** Where the pattern is, or where a chain ends. Cells and boxes are numbered in reading order. */
  place: { kind: NonNullable<(typeof PLACES)[number]>; index: number } | null;
  digit: number | null;
  /** If the first reason were true, the others would follow, and leave the place with no candidate. */
  isChain: boolean;
  /** The hint in a player's words. It counts from 1: r2c7 is the cell `[1, 6]`. */
  sentence: string;
  /** What justifies the hint, in the order of its argument. */
  facts: Fact[];
}

export interface NextDigitOptions extends Sized, Limits {
  /** The player's digits, right or wrong. They may repeat the clues. */
  entries?: Puzzle;
}

export interface HintOptions extends NextDigitOptions {
  /** The player's pencil marks, as `marks` returns them. A blank with none is given all of them. */
  marks?: ArrayLike<number>;
}

export interface HintsOptions extends HintOptions {
  /** If false, each hint's `sentence` and `facts` are empty, which is faster. */
  explain?: boolean;
}

export interface Recipe extends Sized, Limits {
  /** A seed makes the same puzzle on every machine. The default is random. */
  seed?: number | bigint;
  /** If it is not given, clues are removed until the puzzle is minimal. */
  level?: Level;
  symmetry?: Symmetry;
}

export interface Game {
  puzzle: string;
  solution: string;
  /** Null if no level was requested. A small grid may not reach the requested level. */
  level: Level | null;
  seed: number | bigint;
}

export const GRADE: Keys<Sized & Limits> = { ...SIZED, ...LIMITS };
export const NEXT_DIGIT: Keys<NextDigitOptions> = { ...GRADE, entries: "value" };
export const HINT: Keys<HintOptions> = { ...NEXT_DIGIT, marks: "value" };
export const HINTS: Keys<HintsOptions> = { ...HINT, explain: "boolean" };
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

/** Sets up a search for hints, and returns the symbols that the puzzle is written in. */
function initHints(work: Workspace, puzzle: Puzzle, options: HintOptions, toNextDigit = false) {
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
  const position = [...box, clues, entered.start] as const;
  if (toNextDigit) {
    const words = c.tryback_sudoku_sized_next_digit_words(...box);
    work.init(words, c.tryback_sudoku_sized_next_digit_init, ...position, cells);
  } else {
    const marked = marks ? work.put(16, marks, "the marks") : 0;
    const words = c.tryback_sudoku_sized_play_words(...box);
    work.init(words, c.tryback_sudoku_sized_hints_init, ...position, marked, cells);
  }
  work.causes = { [abi.CONFLICT]: "the puzzle has no solution" };
  return symbols;
}

const toCandidate = ({ row, col, digit }: structs.SudokuCandidate): Candidate => ({
  cell: [row, col],
  digit,
});

function toPlace({ place, placeNumber }: structs.SudokuHint | structs.SudokuFact): Hint["place"] {
  const kind = PLACES[place];
  return kind ? { kind, index: placeNumber } : null;
}

const toFact = (fact: structs.SudokuFact): Fact => ({
  role: ROLES[fact.role]!,
  candidate: fact.candidate.digit ? toCandidate(fact.candidate) : null,
  cause: fact.cause.digit ? toCandidate(fact.cause) : null,
  place: toPlace(fact),
});

/** Returns a function that reads the current hint. */
function hintReader(work: Workspace, symbols: number, explain = true): () => Hint {
  const { c, handle, out } = work;
  const candidates = (list: abi.Abi["tryback_sudoku_hints_effects"]) =>
    work.structReader(structs.sudokuCandidate, (...output) => list(handle, ...output));
  const effects = candidates(c.tryback_sudoku_hints_effects);
  const reasons = candidates(c.tryback_sudoku_hints_reasons);
  const facts = work.structReader(structs.sudokuFact, (...output) =>
    c.tryback_sudoku_hints_facts(handle, ...output),
  );
  const text = work.reader(1, (...output) =>
    c.tryback_sudoku_hints_sentence(handle, symbols, ...output),
  );
  const withoutNul = ([start, length]: [number, number]) => work.text(start, length - 1);
  return () => {
    work.check(c.tryback_sudoku_hints_solution(handle, out));
    const hint = work.read(structs.sudokuHint);
    const { score, level, technique } = toGrade(work, hint.grade);
    return {
      score,
      level,
      technique,
      action: ACTIONS[hint.action]!,
      effects: effects().map(toCandidate),
      reasons: reasons().map(toCandidate),
      place: toPlace(hint),
      digit: hint.digit === 0 ? null : hint.digit,
      isChain: hint.isChain === 1,
      sentence: explain ? withoutNul(text()) : "",
      facts: explain ? facts().map(toFact) : [],
    };
  };
}

export function hints(library: Library, puzzle: Puzzle, options: HintsOptions): Job<Hint> {
  return openJob(library, options, (work) =>
    hintReader(work, initHints(work, puzzle, options), options.explain),
  );
}

export function* nextDigit(
  library: Library,
  puzzle: Puzzle,
  options: NextDigitOptions,
): Task<Hint[]> {
  const job = openJob(library, options, (work) =>
    hintReader(work, initHints(work, puzzle, options, true)),
  );
  try {
    const steps = [];
    while (yield* job.run()) steps.push(job.read());
    job.watch?.report(job);
    return steps;
  } finally {
    job.close();
  }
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
