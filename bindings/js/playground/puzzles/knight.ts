import type { Cell } from "tryback";
import type { Cause, Maker } from "../puzzle.js";
import { methodMenu, oneCell, sizeMenu } from "../settings.js";
import {
  cellsOf,
  chessboard,
  disc,
  figure,
  highlights,
  includes,
  label,
  named,
  route,
  toneOf,
} from "../shapes.js";
import { type Frame, movesOf } from "../timeline.js";
import { listed } from "../words.js";

const HORSE = `M31 74h43C77 48 70 27 51 23l-3-9-7 10C34 29 29 39 21 50l4 8 8 0c4-5 11-6 16-11C48 59 34 62 31 74z
  M27 78h50v8H27zM38 36a2.5 2.5 0 1 1 5 0a2.5 2.5 0 1 1-5 0`;

/** Only for the marks on the board. Where the knight may go is the engine's business. */
const jumpsFrom = ([row, col]: Cell, cells: Cell[]): Cell[] =>
  cells.filter((cell) => Math.abs((cell[0] - row) * (cell[1] - col)) === 2);

const colourOf = ([row, col]: Cell) => (row + col) % 2;

/** Finds the squares that show why a path that the engine has given up is lost. */
function whyLost(path: Cell[], side: number): Cause {
  const here = path.at(-1)!;
  const free = cellsOf(side).filter((cell) => !includes(path, cell));
  const next = jumpsFrom(here, free);
  if (next.length === 0) {
    const words = `every jump from ${named(here)} lands on a square that has been visited`;
    return { words, cells: jumpsFrom(here, path) };
  }
  const exits = (cell: Cell) => jumpsFrom(cell, free).length;
  const cutOff = free.filter((cell) => exits(cell) === 0);
  const ends = free.filter((cell) => exits(cell) === 1);
  const last = ends.filter((cell) => !includes(next, cell));
  const blame = (cells: Cell[], why: string) => ({
    words: `${listed(cells.map(named))} ${why}`,
    cells,
  });
  if (cutOff.length > 0) return blame(cutOff, "can no longer be joined to any unvisited square");
  if (last.length > 1) return blame(last, "have a way in but none out, and only one can be last");
  // Each jump changes colour, so the number of jumps that are left decides the last square's.
  if (last[0] && colourOf(last[0]) !== (colourOf(here) + free.length) % 2) {
    return blame(last, "has no way out, but the last square must be of the other colour");
  }
  if (ends.length > 2) return blame(ends, "have one free neighbour, so each must be next or last");
  return { words: "no path from here joins all the unvisited squares", cells: free };
}

export const knight: Maker = (tryback, edit) => {
  const size = sizeMenu(3, 10, 5, () =>
    moveTo(Math.max(...start.value) < side() ? start.value : [0, 0]),
  );
  const side = () => Number(size.text);
  const start = oneCell([0, 0], side);
  const method = methodMenu(edit);

  const moveTo = (cell: Cell): void => edit(() => (start.value = cell));
  const pathOf = (frame: Frame) => [start.value, ...movesOf(frame).map(({ cell }) => cell)];

  return {
    tab: "Knight",
    title: "The knight’s tour",
    rule: "Jump to every square of the board exactly once.",
    help: "Click a square to start there. Tuned prefers squares with few exits, and gives up a lost tour early.",
    settings: { method, size, start },
    controls: [size.control, method.control],
    side,
    deadEnd: (frame) => whyLost(pathOf(frame), side()),
    describe: ({ cell }) => `a jump to ${named(cell)}`,
    press: moveTo,

    trace() {
      const textbook = method.text === "textbook";
      return tryback.knight.trace(side(), side(), { start: start.value, textbook });
    },

    obstacle() {
      const words = tryback.knight.obstacle(side(), side(), { start: start.value });
      if (words) return { words, cells: [start.value] };
    },

    draw(scene) {
      const { frame } = scene;
      const path = pathOf(frame);
      const here = path.at(-1)!;
      const tone = toneOf(frame);
      return [
        ...chessboard(side()),
        ...highlights(scene),
        route(path, `jumps ${tone}`),
        ...(frame.undone ? [route([here, frame.undone.cell], "jumps undo")] : []),
        ...path
          .slice(0, -1)
          .flatMap((cell, i) => [disc(cell, 24, i ? tone : "given"), label(cell, i + 1, "tag")]),
        figure(here, HORSE, `piece ${frame.top ? toneOf(frame, frame.top) : "given"}`),
      ];
    },
  };
};
