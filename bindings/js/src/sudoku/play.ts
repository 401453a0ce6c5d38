import * as abi from "../abi.js";
import { TrybackError } from "../error.js";
import type { Library } from "../heap.js";
import { Job } from "../job.js";
import { type Lease, borrow } from "../lease.js";
import { type Cell, choice, list, randomSeed, wide } from "../values.js";
import type { Abortable, Workspace } from "../workspace.js";
import { type Puzzle, type Sized, boxOf, putGrid, takeText } from "./grid.js";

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

export interface HintOptions extends Sized, Abortable {
  /** The player's digits, right or wrong. They may repeat the clues. */
  entries?: Puzzle;
  /** The player's pencil marks, as `marks` gives them. A blank with none counts as having all. */
  marks?: ArrayLike<number>;
}

export interface Recipe extends Sized, Abortable {
  /** Gives the same puzzle on every machine. Random, if not given. */
  seed?: number | bigint;
  /** If not given, the puzzle has as few clues as come. */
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

/** The names that the core has for the numbers from `first` on. */
function names(lease: Lease, nameOf: (number: number) => number, first: number): string[] {
  const found = [];
  for (let name; (name = nameOf(first + found.length));) found.push(lease.name(name));
  return found;
}

const levelNamed = (lease: Lease, level: number) =>
  lease.name(lease.c.tryback_sudoku_level_str(level)) as Level;

/** The `tryback_sudoku_grade` that a call has just written. */
function takeGrade(lease: Lease): Grade {
  const { bytes, c, out } = lease;
  return {
    score: bytes[out]! / 10,
    level: levelNamed(lease, bytes[out + 1]!),
    technique: lease.name(c.tryback_sudoku_technique_str(bytes[out + 2]!)),
  };
}

export function marks(library: Library, grid: Puzzle, options: Sized): Uint16Array {
  return borrow(library, (lease) => {
    const [start, cells] = putGrid(lease, grid);
    const marks = lease.allocate(2 * cells);
    const status = lease.c.tryback_sudoku_marks(...boxOf(options), start, cells, marks);
    lease.check(
      status,
      `these ${cells} cells are no grid, or hold a digit that is too large for it`,
    );
    return lease.u16s(marks, cells).slice();
  });
}

function initHints(work: Workspace, puzzle: Puzzle, options: HintOptions): void {
  const [{ c }, { entries, marks }, box] = [work, options, boxOf(options)];
  const [clues, cells] = putGrid(work, puzzle);
  const [entered, entryCells] = entries === undefined ? [0, cells] : putGrid(work, entries);
  for (const [name, length] of [
    ["entries", entryCells],
    ["marks", marks ? list(marks, "marks").length : cells],
  ]) {
    if (length !== cells) {
      throw new TrybackError("malformed", `the ${name} have ${length} cells, not ${cells}`);
    }
  }
  const args = [
    ...box,
    clues,
    entered,
    marks ? work.put(16, marks, "the marks") : 0,
    cells,
  ] as const;
  work.init(c.tryback_sudoku_sized_play_words(...box), c.tryback_sudoku_sized_hints_init, ...args);
  work.causes = { [abi.CONFLICT]: "the puzzle has no solution" };
}

function candidates(
  work: Workspace,
  list: Workspace["c"]["tryback_sudoku_hints_effects"],
): () => Candidate[] {
  const read = work.reader(3, (...output) => list(work.handle, ...output));
  return () => {
    const [start, length] = read();
    const [{ bytes }, found] = [work, new Array<Candidate>(length)];
    for (let i = 0, at = start; i < length; i++, at += 3) {
      found[i] = { cell: [bytes[at]!, bytes[at + 1]!], digit: bytes[at + 2]! };
    }
    return found;
  };
}

export function hints(library: Library, puzzle: Puzzle, options: HintOptions): Job<Hint> {
  return new Job(library, options, (work) => {
    initHints(work, puzzle, options);
    const { c, handle, out } = work;
    const effects = candidates(work, c.tryback_sudoku_hints_effects);
    const reasons = candidates(work, c.tryback_sudoku_hints_reasons);
    return () => {
      work.check(c.tryback_sudoku_hints_solution(handle, out));
      const [action, place, index, digit, isChain] = work.u8s(out + 3, 5);
      const kind = PLACES[place!];
      const { score, level, technique } = takeGrade(work);
      return {
        score,
        level,
        technique,
        action: ACTIONS[action!]!,
        effects: effects(),
        reasons: reasons(),
        place: kind ? { kind, index: index! } : null,
        digit: digit === 0 ? null : digit!,
        isChain: isChain === 1,
      };
    };
  });
}

export function grader(library: Library, puzzle: Puzzle, options: Sized & Abortable): Job<Grade> {
  return new Job(library, options, (work) => {
    initHints(work, puzzle, { box: options.box });
    return () => {
      work.check(work.c.tryback_sudoku_hints_grade(work.handle, work.out));
      return takeGrade(work);
    };
  });
}

export function generator(library: Library, recipe: Recipe): Job<Game> {
  const { seed = randomSeed(), level, symmetry = "none" } = recipe;
  const box = boxOf({ box: recipe.box ?? [3, 3] });
  return new Job(library, { signal: recipe.signal }, (work) => {
    const { c, out } = work;
    const numberOf = (
      name: string,
      nameOf: (number: number) => number,
      first: number,
      what: string,
    ) => first + choice(names(work, nameOf, first), name, what);
    const fields = [
      numberOf(symmetry, c.tryback_sudoku_symmetry_str, abi.SYMMETRY_NONE, "the symmetry"),
      level === undefined
        ? abi.SUDOKU_ANY_LEVEL
        : numberOf(level, c.tryback_sudoku_level_str, abi.SUDOKU_EASY, "the level"),
    ];
    const placed = work.put(32, [0, 0, ...fields], "the recipe");
    work.view.setBigUint64(placed, wide(seed, "the seed"), true);
    work.init(
      c.tryback_sudoku_sized_play_words(...box),
      c.tryback_sudoku_sized_generate_init,
      ...box,
      placed,
    );
    return () => {
      const cells = (box[0] * box[1]) ** 2;
      const [puzzle, solution] = [work.allocate(cells), work.allocate(cells)];
      work.check(c.tryback_sudoku_generate_solution(work.handle, puzzle, solution, cells));
      work.check(c.tryback_sudoku_generate_level(work.handle, out));
      return {
        puzzle: takeText(work, puzzle, cells),
        solution: takeText(work, solution, cells),
        level: level ? levelNamed(work, work.u32()) : null,
        seed,
      };
    };
  });
}
