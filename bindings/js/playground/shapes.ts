// What the boards are drawn with. A class such as "try" or "undo" sets a shape's colour.

import type { Cell } from "tryback";
import { svg } from "./dom.js";
import type { Scene } from "./puzzle.js";
import type { Frame } from "./timeline.js";

/** The width of a cell. */
export const UNIT = 100;

export const same = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];
export const named = ([row, col]: Cell): string => `(${row},${col})`;
export const includes = (cells: Cell[], cell: Cell): boolean => cells.some((it) => same(it, cell));
const centre = ([row, col]: Cell) => [(col + 0.5) * UNIT, (row + 0.5) * UNIT] as const;

export const cellsOf = (side: number): Cell[] =>
  Array.from({ length: side * side }, (_, i) => [Math.floor(i / side), i % side]);

export function square([row, col]: Cell, classes: string, inset = 0): SVGElement {
  const [x, y, side] = [col * UNIT + inset, row * UNIT + inset, UNIT - 2 * inset];
  return svg("rect", { class: classes, x, y, width: side, height: side, rx: inset });
}

/** Many cells as one shape, which leaves no seams between them. */
export function area(cells: Cell[], classes: string): SVGElement {
  const squares = cells.map(
    ([row, col]) => `M${col * UNIT} ${row * UNIT}h${UNIT}v${UNIT}h-${UNIT}z`,
  );
  return svg("path", { class: classes, d: squares.join("") });
}

/** An outline that is drawn for the top left cell, moved to another. */
export function figure([row, col]: Cell, d: string, classes: string): SVGElement {
  return svg("path", { class: classes, d, transform: `translate(${col * UNIT} ${row * UNIT})` });
}

export const text = (x: number, y: number, words: string | number, classes: string): SVGElement =>
  svg("text", { class: classes, x, y }, String(words));

export const label = (cell: Cell, words: string | number, classes: string): SVGElement =>
  text(...centre(cell), words, classes);

export function disc(cell: Cell, r: number, classes: string): SVGElement {
  const [cx, cy] = centre(cell);
  return svg("circle", { class: `disc ${classes}`, cx, cy, r });
}

export function route(cells: Cell[], classes: string): SVGElement {
  return svg("polyline", { class: `route ${classes}`, points: cells.map(centre).join(" ") });
}

/** Lines between the cells, or between blocks of `every`, and around them all. */
export function lines(side: number, every: number, classes: string): SVGElement {
  const end = side * UNIT;
  let d = `M0 0H${end}V${end}H0z`;
  for (let at = every * UNIT; at < end; at += every * UNIT) d += `M${at} 0V${end}M0 ${at}H${end}`;
  return svg("path", { class: classes, d });
}

/** The margin that holds the numbers of the rows and columns. */
export const margin = (side: number): number => 0.055 * side * UNIT;

/** An empty board with its rows and columns numbered. */
export function blankBoard(side: number): SVGElement[] {
  const [edge, size] = [-margin(side) / 2, side * UNIT];
  const numbers = Array.from({ length: side }, (_, i) => {
    const at = (i + 0.5) * UNIT;
    return [svg("text", { x: at, y: edge }, String(i)), svg("text", { x: edge, y: at }, String(i))];
  });
  return [
    svg("g", { class: "axis", "font-size": margin(side) / 2 }, ...numbers.flat()),
    svg("rect", { class: "light", width: size, height: size }),
  ];
}

export function chessboard(side: number): SVGElement[] {
  const dark = cellsOf(side).filter(([row, col]) => (row + col) % 2 === 1);
  return [...blankBoard(side), area(dark, "dark"), lines(side, side, "frame")];
}

/** A drawing with no grid, on a card that fills a board of this side and its margin. */
export function sheet(side: number, drawing: SVGElement[]): SVGElement[] {
  const edge = margin(side);
  const size = side * UNIT + edge;
  return [
    svg("rect", { class: "light", x: -edge, y: -edge, width: size, height: size, rx: 24 }),
    svg("g", { transform: `translate(${-edge / 2} ${-edge / 2})` }, ...drawing),
  ];
}

/** The colour of a move in play. */
export function toneOf(frame: Frame<unknown, object>, move?: object): string {
  if (frame.kind === "solution") return "solution";
  return frame.kind === "dead-end" && move === frame.top ? "dead-end" : "try";
}

/** Marks the cell of the latest event, and the cells of a dead end's cause or of a clash. */
export function highlights({ frame, cause }: Scene): SVGElement[] {
  const marks = (cause?.cells ?? []).map((cell) => square(cell, "cause dead-end", 5));
  const move = frame.undone ?? frame.top;
  if (!move || frame.kind === "solution") return marks;
  const { cell } = move;
  return [...marks, square(cell, `tint ${frame.kind}`), square(cell, `ring ${frame.kind}`, 5)];
}
