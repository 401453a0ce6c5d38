// Formats an expression as text, and evaluates it in a solution.

import * as abi from "../abi.js";
import { TrybackError } from "../error.js";
import { type Node, type Operand, visitAll } from "./node.js";

/** The text of a longer list or a deeper expression is cut short. */
const MOST_SHOWN = 6;

type Meaning = (values: number[], numbers: ArrayLike<number>) => number | boolean;

const binary =
  (operation: (a: number, b: number) => number | boolean): Meaning =>
  ([a, b]) =>
    operation(a!, b!);

const weightedSum: Meaning = (terms, weights) =>
  terms.reduce((sum, term, i) => sum + term * (weights[i] ?? 1), 0);

const isInRanges: Meaning = ([value], ranges) => {
  for (let i = 0; i < ranges.length; i += 2) {
    if (ranges[i]! <= value! && value! <= ranges[i + 1]!) return true;
  }
  return false;
};

/** For each op: its name or its sign, and its value if it has one. */
const OPS: Record<number, [text: string, meaning?: Meaning]> = {
  [abi.OP_SUM]: ["+", weightedSum],
  [abi.OP_SUBTRACT]: ["-", binary((a, b) => a - b)],
  [abi.OP_MULTIPLY]: ["*", binary((a, b) => a * b)],
  [abi.OP_DIVIDE]: ["div", binary((a, b) => Math.trunc(a / b))],
  [abi.OP_REMAINDER]: ["mod", binary((a, b) => a % b)],
  [abi.OP_FLOOR_DIVIDE]: ["floorDiv", binary((a, b) => Math.floor(a / b))],
  [abi.OP_MODULO]: ["floorMod", binary((a, b) => a - b * Math.floor(a / b))],
  [abi.OP_POWER]: ["**", binary((a, b) => Math.trunc(a ** b))],
  [abi.OP_ABS]: ["abs", ([a]) => Math.abs(a!)],
  [abi.OP_MIN]: ["minimum", (values) => values.reduce((a, b) => Math.min(a, b))],
  [abi.OP_MAX]: ["maximum", (values) => values.reduce((a, b) => Math.max(a, b))],
  [abi.OP_ELEMENT]: ["element", ([index, ...items]) => items[index!] ?? NaN],
  [abi.OP_LOOKUP]: ["element", ([index], items) => items[index!] ?? NaN],
  [abi.OP_EQ]: ["==", binary((a, b) => a === b)],
  [abi.OP_NE]: ["!=", binary((a, b) => a !== b)],
  [abi.OP_LT]: ["<", binary((a, b) => a < b)],
  [abi.OP_LE]: ["<=", binary((a, b) => a <= b)],
  [abi.OP_GT]: [">", binary((a, b) => a > b)],
  [abi.OP_GE]: [">=", binary((a, b) => a >= b)],
  [abi.OP_IN]: ["isIn", isInRanges],
  [abi.OP_NOT]: ["not", ([a]) => !a],
  [abi.OP_AND]: ["&&", (values) => !values.includes(0)],
  [abi.OP_OR]: ["||", (values) => values.includes(1)],
  [abi.OP_IMPLIES]: ["->", binary((a, b) => a <= b)],
  [abi.OP_ALL_DIFFERENT]: ["allDifferent"],
  [abi.OP_ALL_DIFFERENT_STRONG]: ["allDifferent"],
  [abi.OP_TABLE]: ["table"],
  [abi.OP_REGULAR]: ["regular"],
  [abi.OP_CIRCUIT]: ["circuit"],
  [abi.OP_CARDINALITY]: ["globalCardinality"],
  [abi.OP_CUMULATIVE]: ["cumulative"],
  [abi.OP_NO_OVERLAP]: ["noOverlap"],
};

const isInfix = (op: number): boolean => /^\W/.test(OPS[op]?.[0] ?? "");
const isComparison = (op: number): boolean => op >= abi.OP_EQ && op <= abi.OP_GE;

/** Some items of a list of `total`, and an ellipsis for the rest. */
export const shortened = (shown: string[], total: number): string[] =>
  total > shown.length ? [...shown, "..."] : shown;

function describeRanges(numbers: ArrayLike<number>): string {
  const total = numbers.length / 2;
  const ranges = Array.from({ length: Math.min(total, MOST_SHOWN) }, (_, i) => {
    const [low, high] = [numbers[2 * i]!, numbers[2 * i + 1]!];
    return low === high ? `${low}` : `${low}..${high}`;
  });
  return `[${shortened(ranges, total).join(", ")}]`;
}

/** Whether an operand of the op `outer`, with a weight, is unclear without brackets. */
function needsBrackets(outer: number, operand: Operand, weight: number): boolean {
  if (typeof operand === "number" || !isInfix(outer) || !isInfix(operand.op)) return false;
  const isLoose = isComparison(outer) || (outer === abi.OP_SUM && weight === 1);
  return operand.op >= abi.OP_EQ || !isLoose;
}

/** Returns text such as "2 * x + y <= 7". */
export function describe(node: Operand, depth = 0): string {
  if (typeof node === "number") return String(node);
  if ("name" in node) return String(node.name);
  const { op, operands, numbers } = node;
  if (op === abi.OP_CONSTANT) return String(numbers[0]);
  if (op === abi.OP_HIDDEN) return describeRanges(numbers);
  const [text, meaning] = OPS[op] ?? [];
  if (text === undefined || depth > MOST_SHOWN) return "...";

  const parts = operands.slice(0, MOST_SHOWN).map((operand, i) => {
    const [inner, weight] = [
      describe(operand, depth + 1),
      op === abi.OP_SUM ? (numbers[i] ?? 1) : 1,
    ];
    const part = needsBrackets(op, operand, weight) ? `(${inner})` : inner;
    return weight === 1 ? part : weight === -1 ? `-${part}` : `${weight} * ${part}`;
  });
  if (op === abi.OP_IN) parts.push(describeRanges(numbers));
  const shown = shortened(parts, operands.length);
  if (!isInfix(op)) return `${text}(${shown.join(", ")})`;
  return operands.length > 0 ? shown.join(` ${text} `) : String(meaning!([], []));
}

/** Evaluates an expression. `valueOf` returns a variable's value, or undefined for other nodes. */
export function evaluate(root: Node, valueOf: (node: Node) => number | undefined): number {
  const values = new Map<Node, number>();
  const operandValue = (it: Operand) => (typeof it === "number" ? it : values.get(it)!);
  function visit(node: Node): void {
    const meaning = () => OPS[node.op]![1]!(node.operands.map(operandValue), node.numbers);
    // Adding 0 turns -0 into 0.
    const value = valueOf(node) ?? Number(meaning()) + 0;
    if (!Number.isSafeInteger(value)) {
      throw new TrybackError("out-of-range", `${describe(node)} has no value in this solution`);
    }
    values.set(node, value);
  }
  visitAll(root, (node) => values.has(node), visit);
  return values.get(root)!;
}
