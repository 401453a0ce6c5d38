// The parts of a position. Each has a text form, which is all that links and undo know about it.

import type { Cell } from "tryback";
import { html } from "./dom.js";
import type { Edit } from "./puzzle.js";
import { badInput, listed, quoted } from "./words.js";

export interface Setting {
  /** Assigning bad text throws. */
  text: string;
}

/** A value with no control of its own. */
export function stored<T>(value: T, format: (value: T) => string, parse: (text: string) => T) {
  return {
    value,
    get text() {
      return format(this.value);
    },
    set text(text) {
      this.value = parse(text);
    },
  };
}

function parseCell(text: string, side: number): Cell {
  const [, row, col] = /^(\d+)-(\d+)$/.exec(text) ?? [];
  const cell = [Number(row), Number(col)] as const;
  if (cell.every((n) => n < side)) return cell;
  throw badInput(`${quoted(text)} is no cell of the ${side} × ${side} board`);
}

const formatCell = (cell: Cell) => cell.join("-");

/** A cell, as `2-4`. */
export const oneCell = (cell: Cell, side: () => number) =>
  stored(cell, formatCell, (text) => parseCell(text, side()));

/** Any number of cells, as `2-4_0-1`. */
export const someCells = (side: () => number) =>
  stored<Cell[]>(
    [],
    (cells) => cells.map(formatCell).join("_"),
    (text) => (text ? text.split("_").map((cell) => parseCell(cell, side())) : []),
  );

/** A labelled menu. `names` maps each choice's text to what the user sees. */
export function menu<T extends string>(
  label: string,
  names: Record<T, string>,
  chosen: NoInfer<T>,
  changed?: () => void,
) {
  const options = Object.entries<string>(names).map(([text, name]) => new Option(name, text));
  const select = html("select", { "aria-label": label }, ...options);
  select.value = chosen;
  select.addEventListener("change", () => changed?.());
  return {
    control: html("label", {}, label, select),
    get text() {
      return select.value as T;
    },
    set text(text) {
      if (!Object.hasOwn(names, text)) {
        throw badInput(`${quoted(text)} is none of ${listed(Object.keys(names))}`);
      }
      select.value = text;
    },
  };
}

export function sizeMenu(least: number, most: number, chosen: number, changed: () => void) {
  const sides = Array.from({ length: most - least + 1 }, (_, i) => least + i);
  const names = Object.fromEntries(sides.map((n) => [n, `${n} × ${n}`]));
  return menu("Board", names, String(chosen), changed);
}

/** The choice between a textbook's order of moves and the solver's own. */
export const methodMenu = (edit: Edit) =>
  menu("Method", { textbook: "Textbook", tuned: "Tuned" }, "textbook", edit);

/** One line of text. */
export function field(label: string, value: string, edit: Edit, inputmode = "text") {
  const plain = { spellcheck: "false", autocomplete: "off" };
  const input = html("input", { type: "text", value, inputmode, ...plain });
  input.addEventListener("input", () => edit());
  return {
    control: html("label", { class: "wide" }, label, input),
    get text() {
      return input.value;
    },
    set text(text) {
      // The input would join the lines without a trace.
      input.value = text.replace(/[\r\n]+/g, " ");
    },
  };
}
