import { OP_CONSTANT } from "../abi.js";
import { type Placed, foreign, isVariable } from "./expression.js";
import { NONE, Node, type Operand, visitAll } from "./node.js";

/** A node begins with its op, its count of operands and its count of numbers. */
const HEADER = 3;

/** A model's nodes, in the form that the core compiles. It ignores those that no constraint uses. */
export class Recording {
  /** Each node, by its number. */
  readonly nodes: Node[] = [];
  /** The variables that are not hidden, in the order of a solution's values. */
  readonly variables: Placed[] = [];
  #words = new Int32Array(256);
  #length = 0;
  readonly #constants = new Map<number, number>();

  /** A view of the words so far. */
  get words(): Int32Array {
    return this.#words.subarray(0, this.#length);
  }

  /** Records whatever part of an expression is new, and returns its number. */
  numberOf(operand: Operand): number {
    if (typeof operand === "number") return this.#constant(operand);
    if (operand.owner !== this) visitAll(operand, this.#isRecorded, this.#record);
    return operand.number;
  }

  /** Appends a node whose operands are recorded, or are constants. */
  append(node: Node): void {
    const { operands, numbers } = node;
    for (const operand of operands) if (typeof operand === "number") this.#constant(operand);
    let at = this.#length;
    const words = this.#reserve(HEADER + operands.length + numbers.length);
    words[at++] = node.op;
    words[at++] = operands.length;
    words[at++] = numbers.length;
    for (const operand of operands) words[at++] = this.numberOf(operand);
    if (numbers.length > 0) words.set(numbers, at);
    node.owner = this;
    node.number = this.nodes.push(node) - 1;
  }

  readonly #isRecorded = (node: Node): boolean => node.owner === this;

  readonly #record = (node: Node): void => {
    if (isVariable(node)) throw foreign(node);
    this.append(node);
  };

  #constant(value: number): number {
    let number = this.#constants.get(value);
    if (number === undefined) {
      this.#constants.set(value, (number = this.nodes.length));
      this.append(new Node(OP_CONSTANT, NONE, [value]));
    }
    return number;
  }

  #reserve(words: number): Int32Array {
    const length = this.#length + words;
    if (length > this.#words.length) {
      const larger = new Int32Array(Math.max(length, 2 * this.#words.length));
      larger.set(this.words);
      this.#words = larger;
    }
    this.#length = length;
    return this.#words;
  }
}
