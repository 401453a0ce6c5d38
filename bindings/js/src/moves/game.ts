import { NODE_DEAD, NODE_MOVES, NODE_SOLVED } from "../abi.js";
import { MAX_U64, unexpected, whole } from "../values.js";
import type { Callbacks } from "./callbacks.js";

/** The state of a search, which moves change. A move may be any value. */
export interface MovesProblem<Move> {
  /** Returns the moves to try from this position, in order. */
  choices(): Iterable<Move>;
  /** Makes a move. It may return `false` to report a dead end. */
  apply(move: Move): unknown;
  /** Reverses the latest move. It is called for every `apply`, even one that returned `false`. */
  undo(move: Move): unknown;
  /** Returns whether the moves so far are a solution. The search does not extend one. */
  isSolution(): boolean;
  /**
   * Returns a whole number, 0 or more, to minimise. At a solution it is the solution's cost.
   * Elsewhere it is a lower bound on the cost of any solution that can be reached from there.
   */
  cost?(): number;
}

/** The moves of a solution, in order. The properties are set only if the problem has a `cost`. */
export type MovesSolution<Move> = Move[] & {
  cost?: number;
  /** From `solve`: whether it is proven that no solution is cheaper. */
  optimal?: boolean;
};

/** A verdict at which the engine stops with an error. */
const FAILED = -1;

function notPromise<T>(result: T, method: string): T {
  if (result instanceof Promise) throw unexpected(`${method}()`, "async", "an ordinary function");
  return result;
}

/** Applies the engine's moves to a problem. The engine identifies a move by its index. */
export class Game<Move> implements Callbacks {
  /** The cost of the latest solution. */
  cost: number | null = null;
  readonly #problem: MovesProblem<Move>;
  readonly #path: Move[] = [];
  /** The moves of each open position on the path. */
  readonly #choices: Move[][] = [];
  /**
   * A caught exception, kept until the slice ends. Throwing through the core would leak its stack.
   */
  #failure: { error: unknown } | undefined;

  constructor(problem: MovesProblem<Move>) {
    this.#problem = problem;
  }

  /** The move at a place among the choices of a depth. The engine counts places from the last. */
  moveAt(depth: number, place: number): Move {
    const choices = this.#choices[depth]!;
    return choices[choices.length - 1 - place]!;
  }

  root(): number {
    try {
      return this.#judge();
    } catch (error) {
      return this.#fail(error);
    }
  }

  apply(_context: number, depth: number, place: number): number {
    if (this.#failure) return FAILED;
    try {
      const move = this.moveAt(depth, place);
      this.#path.push(move);
      return notPromise(this.#problem.apply(move), "apply") === false ? NODE_DEAD : this.#judge();
    } catch (error) {
      return this.#fail(error);
    }
  }

  undo(): void {
    if (this.#failure) return;
    try {
      notPromise(this.#problem.undo(this.#path.pop()!), "undo");
    } catch (error) {
      this.#fail(error);
    }
  }

  lowerBound(): bigint {
    try {
      if (!this.#failure) return BigInt(this.#cost());
    } catch (error) {
      this.#fail(error);
    }
    return MAX_U64;
  }

  /** Throws what one of the problem's methods has thrown. */
  check(): void {
    if (this.#failure) throw this.#failure.error;
  }

  /** The moves in play, when the search has stopped at a solution. */
  solution(): MovesSolution<Move> {
    const moves: MovesSolution<Move> = this.#path.slice();
    if (this.#hasCost()) moves.cost = this.cost = this.#cost();
    return moves;
  }

  /** Undoes the moves in play, unless an exception has left the problem in an unknown state. */
  unwind(): void {
    while (this.#path.length > 0 && !this.#failure) this.#problem.undo(this.#path.pop()!);
  }

  #hasCost(): boolean {
    return typeof this.#problem.cost === "function";
  }

  #cost(): number {
    return whole(this.#problem.cost!(), "the result of cost()", Number.MAX_SAFE_INTEGER);
  }

  #judge(): number {
    if (notPromise(this.#problem.isSolution(), "isSolution")) return NODE_SOLVED;
    const given = this.#problem.choices();
    if (typeof given?.[Symbol.iterator] !== "function") {
      throw unexpected("the result of choices()", given, "an array or another iterable");
    }
    // A copy, since `apply` may change the problem's own list.
    const { length } = (this.#choices[this.#path.length] = [...given]);
    return length === 0 ? NODE_DEAD : NODE_MOVES + length;
  }

  #fail(error: unknown): number {
    this.#failure ??= { error };
    return FAILED;
  }
}
