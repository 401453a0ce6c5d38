import type { Cell } from "tryback";
import { svg } from "../dom.js";
import type { Cause, Maker } from "../puzzle.js";
import { field } from "../settings.js";
import { UNIT, includes, sheet, text, toneOf } from "../shapes.js";
import { type Frame, type Move, movesOf } from "../timeline.js";
import { counted } from "../words.js";

const SIDE = 10;
const WIDTH = SIDE * UNIT;
/** One more than an address has, so that too many can be seen to be. */
const SHOWN_DIGITS = 13;
const OCTETS = ["first", "second", "third", "fourth"];
const [DIGITS_Y, OCTETS_Y, FOUND_Y] = [100, 350, 580];

function tile(x: number, y: number, width: number, words: string, tone = ""): SVGElement[] {
  const box = { class: `tile ${tone}`, x: x - width / 2, y: y - 55, width, height: 110, rx: 14 };
  return [svg("rect", box), text(x, y, words, `digit ${tone}`)];
}

/** The cuts on show, each with its colour. */
function cutsOf(frame: Frame): [Move, string][] {
  const cuts = movesOf(frame).map((move): [Move, string] => [move, toneOf(frame, move)]);
  return frame.undone ? [...cuts, [frame.undone, "undo"]] : cuts;
}

function drawFound(found: string[]): SVGElement[] {
  const columns = found.length > 12 ? 3 : found.length > 6 ? 2 : 1;
  const rows = Math.ceil(found.length / columns);
  const addresses = found.map((address, i) => {
    const x = (WIDTH * (Math.floor(i / rows) + 0.5)) / columns;
    return text(x, FOUND_Y + 62 + 52 * (i % rows), address, "address solution");
  });
  return [
    text(WIDTH / 2, FOUND_Y, found.length ? "Addresses found" : "No address found yet", "caption"),
    ...addresses,
  ];
}

/** The cells of `count` digits, which are all in row 0. */
const span = (start: number, count: number): Cell[] =>
  Array.from({ length: Math.min(count, SHOWN_DIGITS) }, (_, i) => [0, start + i]);

/** The cause, if the first `digits` digits are too few or too many to make `numbers` numbers. */
function misfit(digits: number, numbers: number): Cause | undefined {
  if (numbers <= digits && digits <= 3 * numbers) return;
  const cells = span(0, digits);
  const have = `${counted(digits, "digit")} ${digits === 1 ? "is" : "are"}`;
  if (numbers === 0) return { words: `all four numbers are cut, but ${have} left over`, cells };
  const goal = numbers === OCTETS.length ? "an address" : counted(numbers, "more number");
  const amount = digits < numbers ? "too few" : "too many";
  return { words: `${have} ${amount} for ${goal} (it takes ${numbers} to ${3 * numbers})`, cells };
}

export const ip: Maker<string> = (tryback, edit) => {
  const input = field("Digits", "25525511135", edit, "numeric");
  const digits = () => input.text.trim();
  const octet = ({ cell: [, start], value }: Move) => digits().slice(start, start + value);

  return {
    tab: "IP address",
    title: "Restoring an IP address",
    rule: "Cut the digits into four numbers up to 255, with no leading zero.",
    help: "Type or paste from 4 to 12 digits. The search cuts from the right, and tries the shortest piece first.",
    settings: { digits: input },
    entry: input.control,
    controls: [],
    side: () => SIDE,
    trace: () => tryback.ip.trace(digits()),
    describe: (move) => `${octet(move)} as the ${OCTETS[move.cell[0]]} number`,
    paste: (text) => edit(() => (input.text = text)),

    obstacle() {
      if (tryback.ip.solve(digits())) return;
      const words =
        "every way to cut the digits makes a number above 255, or one with a leading zero";
      return misfit(digits().length, OCTETS.length) ?? { words, cells: [] };
    },

    deadEnd({ top }) {
      const [[numbersLeft, start], piece] = [top!.cell, octet(top!)];
      const fault = piece.startsWith("0") ? "has a leading zero" : "is above 255";
      const cells = span(start, piece.length);
      return misfit(start, numbersLeft) ?? { words: `${piece} ${fault}`, cells };
    },

    draw({ frame, cause }) {
      const cuts = cutsOf(frame);
      const symbols = [...digits().slice(0, SHOWN_DIGITS)];
      const pitch = Math.min(WIDTH / symbols.length, UNIT);
      const digitX = (i: number) => WIDTH / 2 + (i + 0.5 - symbols.length / 2) * pitch;
      const octetX = (i: number) => (WIDTH * (i + 0.5)) / OCTETS.length;

      const source = symbols.flatMap((symbol, i) => {
        const cut = cuts.find(([{ cell, value }]) => cell[1] <= i && i < cell[1] + value);
        const tone = includes(cause?.cells ?? [], [0, i]) ? "blamed dead-end" : cut?.[1];
        return tile(digitX(i), DIGITS_Y, pitch - 10, symbol, /\d/.test(symbol) ? tone : "error");
      });
      const threads = cuts.map(([{ cell, value }, tone]) => {
        const [left, right] = [digitX(cell[1] - 0.4), digitX(cell[1] + value - 0.6)];
        const [top, bottom, x] = [DIGITS_Y + 72, OCTETS_Y - 55, octetX(cell[0])];
        const [middle, half] = [(left + right) / 2, (top + bottom) / 2];
        const d = `M${left} ${top}H${right}H${middle}C${middle} ${half} ${x} ${half} ${x} ${bottom}`;
        return svg("path", { class: `route jumps ${tone}`, d });
      });
      const octets = OCTETS.flatMap((name, i) => {
        const cut = cuts.find(([{ cell }]) => cell[0] === i);
        return [
          ...tile(octetX(i), OCTETS_Y, 190, cut ? octet(cut[0]) : "", cut?.[1]),
          text(octetX(i), OCTETS_Y + 88, name, "caption"),
          ...(i
            ? [svg("circle", { class: "disc", cx: octetX(i - 0.5), cy: OCTETS_Y + 38, r: 9 })]
            : []),
        ];
      });
      return sheet(SIDE, [...threads, ...source, ...octets, ...drawFound(frame.found)]);
    },
  };
};
