import type { Cell } from "tryback";
import { button, html } from "../dom.js";
import type { Maker, Puzzle } from "../puzzle.js";
import { methodMenu } from "../settings.js";
import { blankBoard, cellsOf, highlights, label, lines, named, toneOf } from "../shapes.js";
import { type Frame, movesOf } from "../timeline.js";
import { badInput, refusalOf } from "../words.js";
import { clashesIn, contradiction } from "./sudoku-causes.js";
import { BLANKS, CELLS, SIDE, readCells } from "./sudoku-text.js";

const GRID = cellsOf(SIDE);
const EMPTY = ".".repeat(CELLS);

const indexOf = ([row, col]: Cell) => row * SIDE + col;

export const sudoku: Maker<string> = (tryback, edit) => {
  const generate = (seed?: number) =>
    tryback.sudoku.generate({ seed, level: "expert", symmetry: "half-turn" }).puzzle;
  const method = methodMenu(edit);
  // An input would lose the ends of a spreadsheet's rows.
  const area = html("textarea", { rows: 2, spellcheck: "false", autocapitalize: "off" });
  /** The grid on the board. The text area may hold a draft that is not yet a grid. */
  let clues = EMPTY;
  const grid = {
    get text() {
      return clues;
    },
    set text(text) {
      clues = readCells(text);
      area.value = clues === EMPTY ? "" : clues;
    },
  };
  grid.text = generate(2);

  /** The clues and the moves in play, with 0 for a blank. */
  function digitsOf(frame?: Frame): number[] {
    const digits = Array.from(clues, (symbol) => Number(symbol) || 0);
    for (const { cell, value } of frame ? movesOf(frame) : []) digits[indexOf(cell)] = value;
    return digits;
  }

  /** Writes cells from `start` on, and moves the cursor to the cell `next`. */
  function write(cells: string, start: number, next = start + cells.length): void {
    grid.text = clues.slice(0, start) + cells + clues.slice(start + cells.length);
    puzzle.cursor = GRID[Math.min(next, CELLS - 1)]!;
  }

  const cursor = () => indexOf(puzzle.cursor);
  const replace = (cells: string) => edit(() => write(cells, 0, 0));

  /** On a blank, it erases the cell before, which is the one that has just been typed. */
  function erase(): void {
    const at = clues[cursor()] === "." ? Math.max(cursor() - 1, 0) : cursor();
    edit(() => write(".", at, at));
  }

  /** A grid replaces the board, a row replaces the cursor's row, and less starts at the cursor. */
  function insert(text: string): void {
    const cells = readCells(text, true);
    const [row, col] = puzzle.cursor;
    if (cells.length === CELLS) write(cells, 0, 0);
    else if (cells.length === SIDE) write(cells, row * SIDE);
    else if (col + cells.length <= SIDE) write(cells, cursor());
    else throw badInput(`${cells.length} cells do not fit in the row from ${named([row, col])}`);
  }

  /** A whole grid replaces the text wherever it is inserted. Returns whether the event held one. */
  function takeGrid({ data }: Partial<InputEvent>): boolean {
    if (!data || refusalOf(() => readCells(data))) return false;
    replace(readCells(data));
    return true;
  }

  // A phone's keyboard sends no paste event, and some of its insertions cannot be cancelled.
  area.addEventListener("beforeinput", (event) => {
    if (event.cancelable && takeGrid(event)) event.preventDefault();
  });
  area.addEventListener("input", (event) => {
    if (!takeGrid(event)) edit(() => (clues = readCells(area.value)));
  });

  const keys = [..."123456789·"].map((symbol) =>
    button(symbol, () => edit(() => write(symbol === "·" ? "." : symbol, cursor()))),
  );
  const [blankKey, eraseKey] = [keys.at(-1)!, button("⌫", erase)];
  blankKey.ariaLabel = blankKey.title = "Blank";
  eraseKey.ariaLabel = eraseKey.title = "Erase";

  const puzzle: Puzzle<string> & { cursor: Cell } = {
    tab: "Sudoku",
    title: "Sudoku",
    rule: "Fill the grid so that each row, column and box has 1 to 9.",
    help: "Choose a cell and type, with a dot for a blank, or paste a grid or a row. Tuned deduces what it can, so only its guesses are steps.",
    settings: { method, grid },
    entry: html("div", { class: "keypad" }, ...keys, eraseKey),
    controls: [
      method.control,
      button("New", () => replace(generate())),
      button("Clear", () => replace(EMPTY)),
      html("label", { class: "wide" }, "Text", area),
    ],
    cursor: [0, 0],
    side: () => SIDE,
    trace: () => tryback.sudoku.trace(clues, { textbook: method.text === "textbook" }),
    clashes: () => clashesIn(tryback.sudoku, digitsOf()),
    deadEnd: (frame) => contradiction(tryback.sudoku, digitsOf(frame)),
    describe: ({ cell, value }) => `the digit ${value} at ${named(cell)}`,
    paste: (text) => edit(() => insert(text)),

    obstacle() {
      if (!tryback.sudoku.solve(clues)) return contradiction(tryback.sudoku, digitsOf());
    },

    type(key) {
      const symbol = key.replace(BLANKS, ".");
      if (key === "Backspace") erase();
      else if (key === "Delete") edit(() => write(".", cursor(), cursor()));
      else if (/^[1-9.]$/.test(symbol)) edit(() => write(symbol, cursor()));
      else return false;
      return true;
    },

    draw(scene) {
      const { frame, cause } = scene;
      const solution = frame.kind === "solution" ? frame.found.at(-1) : undefined;
      const known = digitsOf(frame);
      const fixed = GRID.flatMap((cell, i) => {
        if (clues[i] !== ".") return label(cell, clues[i]!, "digit given");
        if (solution) return label(cell, solution[i]!, "digit solution");
        const forced = !known[i] && cause?.forced?.[i];
        return forced ? label(cell, forced, "digit forced") : [];
      });
      const moves = solution ? [] : movesOf(frame);
      return [
        ...blankBoard(SIDE),
        lines(SIDE, 1, "rules"),
        lines(SIDE, 3, "frame"),
        ...highlights(scene),
        ...fixed,
        ...moves.map((move) => label(move.cell, move.value, `digit ${toneOf(frame, move)}`)),
        ...(frame.undone ? [label(frame.undone.cell, frame.undone.value, "digit undo")] : []),
      ];
    },
  };
  return puzzle;
};
