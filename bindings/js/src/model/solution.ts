import { TrybackError } from "../error.js";
import { INSPECT, isRecord, unexpected } from "../values.js";
import { Condition, Expression, foreign, isVariable } from "./expression.js";
import { evaluate, shortened } from "./meaning.js";
import type { Node, Operand } from "./node.js";
import type { Recording } from "./recording.js";

const MOST_SHOWN = 12;

/** What `Solution.get` returns for a `T`. */
export type Solved<T> = T extends Condition
  ? boolean
  : T extends Expression | number
    ? number
    : T extends ReadonlyMap<infer Key, infer Item>
      ? Map<Key, Solved<Item>>
      : { -readonly [K in keyof T]: Solved<T[K]> };

/** A value for each variable of a model. */
export class Solution {
  /** The values of the variables that are not hidden, in order of creation. */
  readonly values: Int32Array;
  /** A value of the objective that no solution can beat, if an optimising search has proven one. */
  bound: number | null = null;
  /** Whether it is proven that no solution is better. */
  optimal: boolean;
  readonly #recording: Recording;
  readonly #objective: Operand | undefined;
  #objectiveValue: number | null = null;

  /** @internal */
  constructor(recording: Recording, objective: Operand | undefined, values: Int32Array) {
    this.#recording = recording;
    this.#objective = objective;
    this.values = values;
    this.optimal = objective === undefined;
  }

  /** The value of the model's objective, or null if it has none. */
  get objective(): number | null {
    if (this.#objective === undefined) return null;
    return (this.#objectiveValue ??= this.#valueOf(this.#objective));
  }

  /**
   * Returns the value of a variable or an expression. The value of a condition is a boolean. Given
   * an array, an object or a `Map` of expressions, it returns their values in the same shape.
   */
  get<T extends object>(key: T): Solved<T> {
    if (typeof key !== "object" || key === null) throw unexpected("the key", key, "a variable");
    return this.#read(key) as Solved<T>;
  }

  /** @internal */
  setProof(objective: number | null, bound: number | null, optimal: boolean): this {
    [this.#objectiveValue, this.bound, this.optimal] = [objective, bound, optimal];
    return this;
  }

  toString(): string {
    const shown = Array.from(
      this.values.subarray(0, MOST_SHOWN),
      (value, place) => `${this.#recording.variables[place]!.name}=${value}`,
    );
    const proof = this.optimal ? ", optimal" : this.bound === null ? "" : `, bound ${this.bound}`;
    const objective = this.#objectiveValue === null ? "" : `; objective ${this.objective}${proof}`;
    return `<Solution: ${shortened(shown, this.values.length).join(", ")}${objective}>`;
  }

  /** @internal */
  [INSPECT](): string {
    return this.toString();
  }

  #read(key: unknown): unknown {
    if (key instanceof Expression) {
      const value = this.#valueOf(key);
      return key instanceof Condition ? value === 1 : value;
    }
    if (Array.isArray(key)) return key.map((item) => this.#read(item));
    // Inside a collection, a constant such as a clue stands for itself.
    if (typeof key !== "object" || key === null) return key;
    const readAll = (entries: Iterable<[unknown, unknown]>) =>
      Array.from(entries, ([name, item]) => [name, this.#read(item)] as const);
    if (key instanceof Map) return new Map(readAll(key));
    if (isRecord(key)) return Object.fromEntries(readAll(Object.entries(key)));
    throw unexpected("the key", key, "an expression, or an array, an object or a Map of them");
  }

  #valueOf(node: Operand): number {
    if (typeof node === "number") return node;
    return this.#variable(node) ?? evaluate(node, (part) => this.#variable(part));
  }

  #variable(node: Node): number | undefined {
    if (!isVariable(node)) return undefined;
    if (node.owner !== this.#recording) throw foreign(node);
    const value = this.values[node.place];
    if (value !== undefined) return value;
    const why = node.place < 0 ? "is hidden" : "was made after this solution";
    throw new TrybackError("out-of-range", `the variable ${node.name} ${why}`);
  }
}
