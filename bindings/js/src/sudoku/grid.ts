import { SYMBOLS_STANDARD } from "../abi.js";
import type { Allocations } from "../allocations.js";
import { TrybackError } from "../error.js";
import type { Keys } from "../signature.js";
import { fillRows, list, pair } from "../values.js";

/**
 * A grid, row by row. Text uses `1` to `9` and `A` to `G` for digits, and `.`, `0` or `_` for a
 * blank. White space is ignored. A 16 by 16 grid may instead use `0` to `F` or `A` to `P`. An array
 * of numbers, flat or in rows, uses 0 for a blank.
 */
export type Puzzle = string | ArrayLike<number> | readonly ArrayLike<number>[];

export interface Sized {
  /** The size of a box. The default is the usual one for the number of cells. */
  box?: readonly [rows: number, cols: number];
}

export const SIZED: Keys<Sized> = { box: "value" };

/** Where a grid is in memory, and which of `TRYBACK_SYMBOLS_*` it was written in. */
export interface Placed {
  start: number;
  cells: number;
  symbols: number;
}

/** The cells of a 9 by 9 grid, which has its own, faster functions. */
export const CLASSIC = 81;

/** What `tryback_sudoku_from_text` makes of a byte that is no symbol. */
const NO_DIGIT = 255;

/** Returns the box size for C. With [0, 0], the core infers it from the number of cells. */
export const boxOf = ({ box = [0, 0] }: Sized) => pair(box, "the box");

const MOST_DIGITS = 16;

/** Returns the digits as text, and overwrites them. */
export function takeText(memory: Allocations, { start, cells, symbols }: Placed): string {
  memory.check(memory.c.tryback_sudoku_grid_to_text(start, cells, symbols, start));
  return memory.text(start, cells);
}

/** The characters of the digits from 1 to 16. */
export function alphabet(memory: Allocations, symbols: number): string {
  const digits = Array.from({ length: MOST_DIGITS }, (_, i) => i + 1);
  return takeText(memory, { start: memory.put(8, digits, "digits"), cells: MOST_DIGITS, symbols });
}

/** Converts text in place. The core detects its symbols, unless they are `known`. */
function toDigits(memory: Allocations, start: number, cells: number, known?: number): number {
  const { c, out } = memory;
  // Detection would add a fifth to the time of a 9 by 9 puzzle, which has only the standard symbols.
  if (cells === CLASSIC || known === SYMBOLS_STANDARD) {
    memory.check(c.tryback_sudoku_from_text(start, cells, start));
    return SYMBOLS_STANDARD;
  }
  if (known === undefined) {
    memory.check(c.tryback_sudoku_grid_from_text(start, cells, start, out));
    return memory.u32();
  }
  const [characters, text] = [alphabet(memory, known), memory.u8s(start, cells).slice()];
  // The standard conversion says which of the other characters are blanks.
  memory.check(c.tryback_sudoku_from_text(start, cells, start));
  const digits = memory.u8s(start, cells);
  text.forEach((code, i) => {
    const digit = code < 0x80 && characters.indexOf(String.fromCharCode(code).toUpperCase()) + 1;
    digits[i] = digit || (digits[i]! && NO_DIGIT);
  });
  return known;
}

function putSymbols(memory: Allocations, text: string, known?: number, isSpaced = true): Placed {
  const [start, cells] = memory.putText(text, "the grid");
  const symbols = toDigits(memory, start, cells, known);
  const stray = memory.u8s(start, cells).indexOf(NO_DIGIT);
  if (stray < 0) return { start, cells, symbols };
  if (isSpaced) return putSymbols(memory, text.replace(/\s+/g, ""), known, false);
  const symbol = String.fromCodePoint(text.codePointAt(stray)!);
  throw new TrybackError("malformed", `cell ${stray} is '${symbol}', which is no digit`);
}

/** Copies a grid in as digits. Text is read in the `known` symbols, or else in its own. */
export function putGrid(memory: Allocations, puzzle: Puzzle, known?: number): Placed {
  if (typeof puzzle === "string") return putSymbols(memory, puzzle, known);
  const { length, 0: first } = list<unknown>(puzzle, "the grid");
  const symbols = known ?? SYMBOLS_STANDARD;
  if (typeof first !== "object") {
    return {
      start: memory.put(8, puzzle as ArrayLike<number>, "the grid"),
      cells: length,
      symbols,
    };
  }
  const cells = length * length;
  const start = memory.allocate(cells);
  fillRows(memory.u8s(start, cells), puzzle as ArrayLike<number>[], length);
  return { start, cells, symbols };
}
