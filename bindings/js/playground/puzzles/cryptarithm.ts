import type { Cell, ModelMove, Solution } from "tryback";
import { svg } from "../dom.js";
import type { Cause, Maker } from "../puzzle.js";
import { field } from "../settings.js";
import { UNIT, sheet, text, toneOf } from "../shapes.js";
import { movesOf } from "../timeline.js";
import {
  type Domains,
  Sum,
  type Term,
  letterOf,
  lettersOf,
  narrowed,
  readTerms,
  widthOf,
} from "./cryptarithm-model.js";

const SIDE = 10;
const WIDTH = SIDE * UNIT;
const DIGITS = Array.from({ length: 10 }, (_, digit) => digit);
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
  letters: string[],
  before: Domains,
  after: Domains,
  colour: (letter: string, isSettled: boolean) => string,
) {
  const pitch = 1.4 * UNIT;
  const rows = letters.flatMap((letter, row) => {
    const y = (row + 0.5) * UNIT;
    const left = after.get(letter)!;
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
  return fitted(rows, [letters.length, (11 * pitch) / UNIT], box);
}

export const cryptarithm: Maker<Solution, ModelMove> = (tryback, edit) => {
  const input = field("Sum", "SEND + MORE = MONEY", edit);
  /** The text as `trace` last read it, unless that was bad input. */
  let current: { terms: Term[]; sum: Sum } | undefined;

  /** Adds the columns from the right, until the solver finds that the moves contradict one. */
  function brokenColumn(moves: ModelMove[]): Cause | undefined {
    const { terms } = current!;
    for (let columns = 0; columns <= widthOf(terms); columns++) {
      if (new Sum(tryback, terms, columns).domains(moves)) continue;
      if (columns === 0) return { words: "two letters would have to share a digit", cells: [] };
      const words = `no digits are left that make column ${columns} from the right add up`;
      return { words, cells: [[0, columns - 1]] };
    }
  }

  const explain = (moves: ModelMove[]): Cause =>
    brokenColumn(moves) ?? {
      words: "no choice of different digits makes the sum add up",
      cells: [],
    };

  return {
    tab: "Cryptarithm",
    title: "A cryptarithm",
    rule: "Give each letter its own digit, so that the sum is right and no number starts with 0.",
    help: "Type a sum of words. Before the first guess and after each one, the constraint solver strikes out digits that can no longer work. This is called propagation.",
    settings: { sum: input },
    entry: input.control,
    controls: [],
    side: () => SIDE,
    deadEnd: (frame) => explain(movesOf(frame)),
    describe: (move) => `${letterOf(move)} ${RELATIONS[move.relation!]} ${move.value}`,
    paste: (text) => edit(() => (input.text = text)),

    trace() {
      current = undefined;
      const terms = readTerms(input.text);
      current = { terms, sum: new Sum(tryback, terms) };
      return current.sum.model.trace();
    },

    obstacle() {
      if (!current!.sum.model.solve()) return explain([]);
    },

    draw({ frame, cause }) {
      if (!current) return sheet(SIDE, []);
      const { terms, sum } = current;
      const moves = movesOf(frame);
      const isNew = frame.kind === "try" || frame.kind === "dead-end";
      const all: Domains = new Map(lettersOf(terms).map((letter) => [letter, DIGITS]));
      const earlier = (frame.top && sum.domains(moves.slice(0, -1))) ?? all;
      // A contradiction leaves no digits at all, so the table shows the move without its effects.
      const after = sum.domains(moves) ?? (frame.top ? narrowed(earlier, frame.top) : all);
      const before = isNew || frame.kind === "ready" ? earlier : after;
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
        drawSum(terms, 20, marked, (letter) => [letter, "digit given"]),
        drawSum(terms, WIDTH / 2 + 20, marked, digitOf),
        drawTable(lettersOf(terms), before, after, colour),
      ]);
    },
  };
};
