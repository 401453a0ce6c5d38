import type { Cell } from "tryback";
import { button } from "../dom.js";
import type { Cause, Maker } from "../puzzle.js";
import { sizeMenu, someCells } from "../settings.js";
import {
  cellsOf,
  chessboard,
  figure,
  highlights,
  includes,
  named,
  same,
  toneOf,
} from "../shapes.js";
import { type Frame, movesOf } from "../timeline.js";

const ball = (x: number, y: number) => `M${x - 6} ${y}a6 6 0 1 1 12 0a6 6 0 1 1-12 0`;
const CROWN = `M26 69 18 35 37 52 50 24 63 52 82 35 74 69zM26 73h48v9H26z${ball(18, 33)}${ball(50, 22)}${ball(82, 33)}`;
const CROSS = "M43 43l14 14m0-14L43 57";

/** Only for the marks on the board. Where a queen may go is the engine's business. */
function inLine([row, col]: Cell, [otherRow, otherCol]: Cell): boolean {
  const [down, across] = [Math.abs(row - otherRow), Math.abs(col - otherCol)];
  return down === 0 || across === 0 || down === across;
}

const attackedBy = (placed: Cell[], side: number): Cell[] =>
  cellsOf(side).filter((cell) => !includes(placed, cell) && placed.some((it) => inLine(it, cell)));

/** The first row, or else column, in which every square has a cross. */
function blockedLine(placed: Cell[], side: number): Cause | undefined {
  const attacked = attackedBy(placed, side);
  for (const [axis, name] of ["row", "column"].entries()) {
    for (let line = 0; line < side; line++) {
      const cells = attacked.filter((cell) => cell[axis] === line);
      if (cells.length < side) continue;
      return { words: `${name} ${line} needs a queen, but all its squares are attacked`, cells };
    }
  }
}

export const queens: Maker = (tryback, edit) => {
  const size = sizeMenu(4, 12, 8, () => keep((cell) => Math.max(...cell) < side()));
  const side = () => Number(size.text);
  const givens = someCells(side);

  const keep = (stays: (cell: Cell) => boolean) =>
    edit(() => (givens.value = givens.value.filter(stays)));
  const placed = (frame: Frame) => [...givens.value, ...movesOf(frame).map(({ cell }) => cell)];
  const explain = (queens: Cell[]): Cause =>
    blockedLine(queens, side()) ?? {
      words: "the other queens cannot all be fitted around those on the board",
      cells: [],
    };

  return {
    tab: "Queens",
    title: "N queens",
    rule: "Put a queen in every row, so that none attacks another.",
    help: "Click a square to place or lift a queen that must stay. A cross marks a square under attack.",
    settings: { size, queens: givens },
    controls: [size.control, button("Clear", () => keep(() => false))],
    side,
    trace: () => tryback.queens.trace(side(), { givens: givens.value }),
    clashes: () => givens.value.filter((a, _, all) => all.some((b) => a !== b && inLine(a, b))),
    deadEnd: (frame) => explain(placed(frame)),
    describe: ({ cell }) => `a queen at ${named(cell)}`,

    obstacle() {
      if (!tryback.queens.solve(side(), { givens: givens.value })) return explain(givens.value);
    },

    press(cell) {
      if (includes(givens.value, cell)) keep((given) => !same(given, cell));
      else edit(() => givens.value.push(cell));
    },

    draw(scene) {
      const { frame } = scene;
      const attacked = frame.kind === "solution" ? [] : attackedBy(placed(frame), side());
      return [
        ...chessboard(side()),
        ...highlights(scene),
        ...attacked.map((cell) => figure(cell, CROSS, "cross")),
        ...givens.value.map((cell) => figure(cell, CROWN, "piece given")),
        ...movesOf(frame).map((move) => figure(move.cell, CROWN, `piece ${toneOf(frame, move)}`)),
        ...(frame.undone ? [figure(frame.undone.cell, CROWN, "piece undo")] : []),
      ];
    },
  };
};
