// Reads a Sudoku as people paste it: on one line, with borders, as nested lists or from a spreadsheet.

import { badInput, counted, quoted } from "../words.js";

export const SIDE = 9;
export const CELLS = SIDE * SIDE;

/** What may stand for an empty cell. */
export const BLANKS = /[.0_x*?-]/gi;
const NULLS = /\b(null|None)\b/g;
const BORDERS = /[\s|+"'\u2500-\u257f]/g;
/** These end a row of a nested list, or a heading such as `board =`. */
const ROW_ENDS = /[\r\n[\]{}:=]+/;

/** A heading has a word in it, or has letters and no digit. An `x` is a blank, and no letter. */
function isHeading(line: string): boolean {
  const rest = line.replace(/x/gi, ".");
  return /^\s*#|\p{L}{2}/u.test(rest) || (/\p{L}/u.test(rest) && !/\d/.test(rest));
}

/** One character for each cell of a line. Between separators, nothing is a blank too. */
function symbolsOf(line: string): string {
  const fields = line.split(/[\t,;]/).map((field) => field.replace(BORDERS, ""));
  const isTable = fields.length >= SIDE || fields.some((field) => field !== "");
  if (!isTable || fields.some((field) => field.length > 1)) return fields.join("");
  if (fields.length !== SIDE && fields.at(-1) === "") fields.pop();
  return fields.map((field) => field || ".").join("");
}

/** The rows of the text that hold cells, with `.` for a blank. */
function rowsOf(text: string): string[] {
  // Normalising undoes what a phone's keyboard makes of three dots.
  const lines = text.normalize("NFKC").replace(NULLS, ".").split(ROW_ENDS);
  const first = lines.findIndex((line) => !isHeading(line) && symbolsOf(line) !== "");
  let rows = (first < 0 ? lines : lines.slice(first)).map(symbolsOf).filter((row) => row !== "");
  // A row of dashes is a border, unless it completes the grid.
  if (rows.join("").length !== CELLS) rows = rows.filter((row) => /[^-]/.test(row));
  return rows.map((symbols, index) => {
    const row = symbols.replace(BLANKS, ".");
    const stray = /[^1-9.]/u.exec(row);
    if (!stray) return row;
    const place = `cell ${stray.index}${rows.length > 1 ? ` of row ${index}` : ""}`;
    throw badInput(`${place} is ${quoted(stray[0])}, which is neither a digit nor a blank`);
  });
}

/** Returns the 81 cells of a grid or, with `mayBePart`, up to nine cells of one row. */
export function readCells(text: string, mayBePart = false): string {
  const rows = rowsOf(text);
  const cells = rows.join("");
  if (mayBePart && rows.length === 1 && cells.length <= SIDE) return cells;
  const uneven = rows.length === SIDE ? rows.findIndex((row) => row.length !== SIDE) : -1;
  if (uneven >= 0) {
    throw badInput(`row ${uneven} has ${counted(rows[uneven]!.length, "cell")}, but needs ${SIDE}`);
  }
  if (cells.length === CELLS) return cells;
  throw badInput(`the text has ${counted(cells.length, "cell")}, but a grid needs ${CELLS}`);
}
