// An expression is a tree of nodes, which a model records in the core's form when it is added.

import { whole } from "../values.js";

const MAX_NUMBER = 2 ** 31 - 1;

export type Operand = Node | number;

export const NONE: readonly never[] = [];

/** One of the header's `TRYBACK_OP_*`, with its operands and its numbers. */
export class Node {
  /** @internal */
  readonly op: number;
  /** @internal */
  readonly operands: readonly Operand[];
  /** @internal */
  readonly numbers: ArrayLike<number>;
  /**
   * The recording that holds it, and its number there. A variable stays in the one that made it.
   * @internal
   */
  owner: object | undefined = undefined;
  /** @internal */
  number = 0;

  /** @internal */
  constructor(op: number, operands: readonly Operand[], numbers: ArrayLike<number> = NONE) {
    this.op = op;
    this.operands = operands;
    this.numbers = numbers;
  }

  /**
   * Keeps a node from passing for an object of options.
   * @internal
   */
  get [Symbol.toStringTag](): string {
    return this.constructor.name;
  }
}

/** Returns a constant, or throws if a model cannot hold it. */
export const toNumber = (value: unknown, what: string): number =>
  whole(value, what, MAX_NUMBER, -MAX_NUMBER);

/**
 * Visits each node below `root` that is not `isDone`, operands first. Visiting must make it done.
 * It uses no recursion, since a sum that was built term by term is as deep as it is long.
 */
export function visitAll(root: Node, isDone: (node: Node) => boolean, visit: (node: Node) => void) {
  const pending = [root];
  while (pending.length > 0) {
    const before = pending.length;
    const node = pending[before - 1]!;
    if (!isDone(node)) {
      for (let i = node.operands.length - 1; i >= 0; i--) {
        const operand = node.operands[i]!;
        if (typeof operand !== "number" && !isDone(operand)) pending.push(operand);
      }
      if (pending.length > before) continue;
      visit(node);
    }
    pending.pop();
  }
}
