// Finds the cells to mark in a Sudoku that the engine has refused or given up, from its pencil marks.

import type { Cell, Tryback } from "tryback";
import type { Cause } from "../puzzle.js";
import { cellsOf, named } from "../shapes.js";
import { SIDE } from "./sudoku-text.js";

type Sudoku = Tryback["sudoku"];

const GRID = cellsOf(SIDE);
const DIGITS = Array.from({ length: SIDE }, (_, i) => i + 1);

const indexesWhere = (test: (cell: Cell) => boolean) =>
  GRID.flatMap((cell, i) => (test(cell) ? [i] : []));
const boxOf = ([row, col]: Cell) => 3 * Math.floor(row / 3) + Math.floor(col / 3);

const UNITS = DIGITS.flatMap((_, n) => [
  { name: `row ${n}`, indexes: indexesWhere(([row]) => row === n) },
  { name: `column ${n}`, indexes: indexesWhere(([, col]) => col === n) },
  { name: "the marked box", indexes: indexesWhere((cell) => boxOf(cell) === n) },
]);

const allows = (marks: number, digit: number) => (marks & (1 << (digit - 1))) !== 0;

/** Every cell whose digit another cell rules out. A blank is 0. */
export const clashesIn = (sudoku: Sudoku, digits: number[]): Cell[] =>
  GRID.filter((_, i) => digits[i] && !allows(sudoku.marks(digits.with(i, 0))[i]!, digits[i]));

/** Something that the grid needs, and the ways that are left to provide it. */
interface Need {
  ways: [index: number, digit: number][];
  unmet: Cause;
}

/** Each blank cell needs a digit, and each row, column and box needs a place for each digit. */
function needsOf(sudoku: Sudoku, digits: number[]): Need[] {
  const marks = sudoku.marks(digits);
  const need = (ways: Need["ways"], words: string, indexes: number[]): Need => ({
    ways: ways.filter(([i, digit]) => allows(marks[i]!, digit)),
    unmet: { words, cells: indexes.map((i) => GRID[i]!) },
  });
  const ofCells = GRID.flatMap((cell, i) => {
    if (digits[i]) return [];
    const words = `no digit fits ${named(cell)}, whose row, column and box hold all nine`;
    return need(
      DIGITS.map((digit) => [i, digit]),
      words,
      [i],
    );
  });
  const ofUnits = UNITS.flatMap(({ name, indexes }) =>
    DIGITS.filter((digit) => indexes.every((i) => digits[i] !== digit)).map((digit) =>
      need(
        indexes.map((i) => [i, digit]),
        `${name} has no place left for ${digit}`,
        indexes,
      ),
    ),
  );
  return [...ofCells, ...ofUnits];
}

/** Writes forced digits until a need cannot be met. */
export function contradiction(sudoku: Sudoku, grid: number[]): Cause {
  const digits = [...grid];
  for (let prefix = ""; ; prefix = "once the forced digits (grey) are written, ") {
    const needs = needsOf(sudoku, digits);
    const unmet = needs.find(({ ways }) => ways.length === 0)?.unmet;
    if (unmet) return { words: prefix + unmet.words, cells: unmet.cells, forced: digits };
    const forced = needs.find(({ ways }) => ways.length === 1)?.ways[0];
    if (!forced) break;
    digits[forced[0]] = forced[1];
  }
  const words = "every way to fill the blanks repeats a digit in a row, a column or a box";
  return { words, cells: [] };
}
