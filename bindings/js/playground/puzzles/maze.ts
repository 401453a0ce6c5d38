import type { Cell } from "tryback";
import { button } from "../dom.js";
import type { Maker } from "../puzzle.js";
import { menu, methodMenu, oneCell, stored } from "../settings.js";
import {
  area,
  blankBoard,
  cellsOf,
  disc,
  highlights,
  includes,
  label,
  lines,
  named,
  route,
  same,
  toneOf,
} from "../shapes.js";
import { type Frame, movesOf } from "../timeline.js";
import { badInput, listed } from "../words.js";

const ROOMS = 7;
const SIDE = 2 * ROOMS - 1;
const CELLS = cellsOf(SIDE);
const DIRECTIONS = ["north", "east", "south", "west"];

const indexOf = ([row, col]: Cell) => row * SIDE + col;
const neighboursOf = ([row, col]: Cell) =>
  CELLS.filter((cell) => Math.abs(cell[0] - row) + Math.abs(cell[1] - col) === 1);

function parseCells(text: string): Uint8Array {
  if (text.length === CELLS.length && /^[01]*$/.test(text)) return Uint8Array.from(text, Number);
  throw badInput(`there must be ${CELLS.length} digits, each 0 or 1`);
}

export const maze: Maker = (tryback, edit) => {
  const generate = (seed?: number): Uint8Array =>
    tryback.maze.generate(ROOMS, ROOMS, { seed, loops: 10, layout: "blocks" }).cells;
  const side = () => SIDE;
  /** 1 is open. A wall under the start or the goal is kept, but does not count. */
  const cells = stored(generate(1), (open) => open.join(""), parseCells);
  const ends = { start: oneCell([0, 0], side), goal: oneCell([SIDE - 1, SIDE - 1], side) };
  const method = methodMenu(edit);
  const tool = menu("Place", { wall: "Walls", start: "Start", goal: "Goal" }, "wall");
  /** What the latest press and its drag do to each cell. */
  let stroke: (cell: Cell) => void;

  const endAt = (cell: Cell) => Object.values(ends).find(({ value }) => same(value, cell));
  const isOpen = (cell: Cell) => cells.value[indexOf(cell)] === 1 || endAt(cell) !== undefined;
  const grid = () => ({ rows: SIDE, cols: SIDE, cells: CELLS.map(isOpen) });
  const query = () => ({ start: ends.start.value, goal: ends.goal.value });
  const pathOf = (frame: Frame) => [ends.start.value, ...movesOf(frame).map(({ cell }) => cell)];
  const drag = (cell: Cell) => edit(() => stroke(cell));

  /** The cells that can be reached from this one. */
  function regionOf(from: Cell): Cell[] {
    const map = tryback.maze.map(grid());
    const distances = map.distances([from]);
    map.close();
    return CELLS.filter((cell) => distances[indexOf(cell)] !== Infinity);
  }

  return {
    tab: "Maze",
    title: "A way through a maze",
    rule: "Walk from S to G, and never stand on the same cell twice.",
    help: "Click to draw or erase a wall, or to place S or G. A mouse can also drag. Both methods walk into dead ends, but Tuned remembers them and does not search them again on its way to G.",
    settings: { method, ...ends, cells },
    controls: [
      tool.control,
      method.control,
      button("New", () => edit(() => (cells.value = generate()))),
      button("Clear", () => edit(() => cells.value.fill(1))),
    ],
    side,
    trace: () => tryback.maze.trace(grid(), { ...query(), textbook: method.text === "textbook" }),
    describe: ({ cell, value }) => `a step ${DIRECTIONS[value]} to ${named(cell)}`,
    drag,

    obstacle() {
      const { start, goal } = query();
      const [ofStart, ofGoal] = [regionOf(start), regionOf(goal)];
      if (includes(ofGoal, start)) return;
      return ofStart.length < ofGoal.length
        ? { words: "the start is walled off from the goal", cells: ofStart }
        : { words: "the goal is walled off from the start", cells: ofGoal };
    },

    deadEnd(frame) {
      const path = pathOf(frame);
      const here = path.at(-1)!;
      const around = neighboursOf(here);
      const known = around.filter((cell) => isOpen(cell) && !includes(path, cell));
      const words = known.length
        ? `Tuned remembers that the way through ${listed(known.map(named))} does not reach G`
        : `every cell next to ${named(here)} is a wall or is already on the path`;
      return { words, cells: known.length ? known : around };
    },

    press(cell) {
      const end = tool.text === "wall" ? endAt(cell) : ends[tool.text];
      const ink = isOpen(cell) ? 0 : 1;
      stroke = (to) => {
        if (end) end.value = to;
        else if (!endAt(to)) cells.value[indexOf(to)] = ink;
      };
      drag(cell);
    },

    draw(scene) {
      const { frame, recent } = scene;
      const [path, { start, goal }] = [pathOf(frame), query()];
      const abandoned = recent
        .flatMap(({ undone }) => (undone ? [undone.cell] : []))
        .filter((cell) => !includes(path, cell));
      const walls = CELLS.filter((cell) => !isOpen(cell));
      return [
        ...blankBoard(SIDE),
        area(abandoned, "tint undo"),
        lines(SIDE, 1, "rules"),
        area(walls, "wall"),
        lines(SIDE, SIDE, "frame"),
        ...highlights(scene),
        route(path, `walk ${toneOf(frame)}`),
        ...(frame.top ? [disc(frame.top.cell, 27, toneOf(frame, frame.top))] : []),
        disc(start, 39, toneOf(frame)),
        label(start, "S", "tag large"),
        disc(goal, 39, "solution"),
        label(goal, "G", "tag large"),
      ];
    },
  };
};
