import type { Cell, ModelMove, Solution } from "tryback";
import { svg } from "../dom.js";
import type { Cause, Maker } from "../puzzle.js";
import { field } from "../settings.js";
import { UNIT, sheet, text, toneOf } from "../shapes.js";
import { movesOf } from "../timeline.js";
import {
  type Propagation,
  Sum,
  type Term,
  letterOf,
  readTerms,
  widthOf,
} from "./cryptarithm-model.js";

const SIDE = 10;
const WIDTH = SIDE * UNIT;
const RELATIONS = { "==": "=", "<=": "≤", ">=": "≥" };
/** The sum is above this line, and the table of digits is below it. */
const TABLE_Y = 330;

/** Scales a drawing, whose cells are 100 wide and high, to fit the middle of a box. */
function fitted(drawing: SVGElement[], [rows, cols]: Cell, box: Record<string, number>) {
  return svg("svg", { ...box, viewBox: `0 0 ${cols * UNIT} ${rows * UNIT}` }, ...drawing);
}

/** The sum in columns. `show` returns a letter's symbol, and `marked` holds columns from the right. */
function drawSum(
  terms: Term[],
  x: number,
  marked: Cell[],
  show: (letter: string) => [symbol: string | number, classes: string],
) {
  const cols = widthOf(terms) + 1;
  const height = terms.length * UNIT;
  const marks = marked.map(([, column]) =>
    svg("rect", {
      class: "cause dead-end",
      x: (cols - 1 - column) * UNIT + 5,
      y: 5,
      width: 90,
      height: height - 10,
      rx: 5,
    }),
  );
  const rows = terms.flatMap(({ operator, word }, row) => {
    const y = (row + 0.5) * UNIT;
    const rule = svg("path", { class: "rules total", d: `M0 ${row * UNIT}h${cols * UNIT}` });
    return [
      ...(operator === "=" ? [rule] : []),
      text(UNIT / 2, y, operator.replace("-", "−"), "digit"),
      ...word.map((letter, i) => text((cols - word.length + i + 0.5) * UNIT, y, ...show(letter))),
    ];
  });
  const box = { x, y: 10, width: WIDTH / 2 - 40, height: TABLE_Y - 50 };
  return fitted([...marks, ...rows], [terms.length, cols], box);
}

/** A row for each letter: the digits that it has left, and those that it has just lost. */
function drawTable(
  { before, after }: Propagation,
  colour: (letter: string, isSettled: boolean) => string,
) {
  const pitch = 1.4 * UNIT;
  const rows = [...after].flatMap(([letter, left], row) => {
    const y = (row + 0.5) * UNIT;
    const cells = before.get(letter)!.flatMap((digit) => {
      const x = (digit + 1.5) * pitch;
      if (!left.includes(digit)) return text(x, y, digit, "digit lost");
      const classes = colour(letter, left.length === 1);
      const box = { x: x - pitch / 2 + 6, y: y - 44, width: pitch - 12, height: 88, rx: 14 };
      return [
        svg("rect", { class: `tile ${classes}`, ...box }),
        text(x, y, digit, `digit left ${classes}`),
      ];
    });
    return svg("g", { class: "domain" }, text(pitch / 2, y, letter, "digit given"), ...cells);
  });
  const box = { x: 0, y: TABLE_Y, width: WIDTH, height: WIDTH - TABLE_Y };
  return fitted(rows, [after.size, (11 * pitch) / UNIT], box);
}

function explain({ brokenColumn: column }: Propagation): Cause {
  if (column === 0) return { words: "two letters would have to share a digit", cells: [] };
  if (!column) return { words: "no choice of different digits makes the sum add up", cells: [] };
  const words = `no digits are left that make column ${column} from the right add up`;
  return { words, cells: [[0, column - 1]] };
}

export const cryptarithm: Maker<Solution, ModelMove> = (tryback, edit) => {
  const input = field("Sum", "SEND + MORE = MONEY", edit);
  /** The text as `trace` last read it, unless that was bad input. */
  let sum: Sum | undefined;

  return {
    tab: "Cryptarithm",
    title: "A cryptarithm",
    rule: "Give each letter its own digit, so that the sum is right and no number starts with 0.",
    help: "Type a sum of words. Before the first guess and after each one, the constraint solver strikes out digits that can no longer work. This is called propagation.",
    settings: { sum: input },
    entry: input.control,
    controls: [],
    side: () => SIDE,
    deadEnd: (frame) => explain(sum!.propagate(movesOf(frame))),
    describe: (move) => `${letterOf(move)} ${RELATIONS[move.relation!]} ${move.value}`,
    paste: (text) => edit(() => (input.text = text)),

    trace() {
      sum = undefined;
      sum = new Sum(tryback, readTerms(input.text));
      return sum.model.trace();
    },

    obstacle() {
      if (!sum!.model.solve()) return explain(sum!.propagate([]));
    },

    draw({ frame, cause }) {
      if (!sum) return sheet(SIDE, []);
      const { before, after } = sum.propagate(movesOf(frame));
      const isNew = ["ready", "try", "dead-end"].includes(frame.kind);
      const digitOf = (letter: string): [string | number, string] => {
        const [digit, other] = after.get(letter)!;
        return other === undefined
          ? [digit!, `digit value ${toneOf(frame)}`]
          : ["?", "digit value forced"];
      };
      const marked = cause?.cells ?? [];
      const moved = isNew && frame.top && letterOf(frame.top);
      const colour = (letter: string, isSettled: boolean) =>
        letter === moved ? toneOf(frame, frame.top) : isSettled ? toneOf(frame) : "";
      return sheet(SIDE, [
        drawSum(sum.terms, 20, marked, (letter) => [letter, "digit given"]),
        drawSum(sum.terms, WIDTH / 2 + 20, marked, digitOf),
        drawTable({ before: isNew ? before : after, after }, colour),
      ]);
    },
  };
};
