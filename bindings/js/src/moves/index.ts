import { MINIMIZE, OPTIONS_WORDS, TRACE, WORKSPACE_FULL } from "../abi.js";
import { TrybackError } from "../error.js";
import type { Library } from "../heap.js";
import { Job } from "../job.js";
import {
  COST,
  type CostOptions,
  type CountOptions,
  counting,
  limitOf,
  toOptions,
} from "../options.js";
import { type TraceEvent, singly, trace } from "../result-sources.js";
import type { Search } from "../search.js";
import type { Keys } from "../signature.js";
import * as structs from "../structs.js";
import type { Result, Task } from "../task.js";
import { unexpected, whole } from "../values.js";
import { type Watch, watchFor } from "../watch.js";
import { type Workspace, openWorkspace } from "../workspace.js";
import { calling, pointersIn } from "./callbacks.js";
import { Game, type MovesProblem, type MovesSolution } from "./game.js";

interface DepthOptions extends CostOptions {
  /** The most moves that one path may have, by default a million. A longer one is an error. */
  maxDepth?: number;
}

export interface MovesOptions extends DepthOptions {
  /** Yields only solutions cheaper than the one before. It is true by default for `solve`. */
  minimize?: boolean;
}

/** The calls of `moves` that can run for a long time. */
export interface MovesTasks<IsAsync extends boolean = false> {
  /**
   * Returns one solution, or null if there is none. If the problem has a `cost`, it returns the
   * cheapest solution or, at a timeout, the cheapest found so far.
   */
  solve<Move>(
    this: void,
    problem: MovesProblem<Move>,
    options?: MovesOptions,
  ): Result<MovesSolution<Move> | null, IsAsync>;
  count<Move>(
    this: void,
    problem: MovesProblem<Move>,
    options?: DepthOptions & CountOptions,
  ): Result<number, IsAsync>;
}

/** Your own backtracking search. When it ends, its moves are undone, unless a method has thrown. */
export interface MovesCalls extends MovesTasks {
  /** Returns all solutions. Inside a loop, the problem is in the state of the current solution. */
  solutions<Move>(
    this: void,
    problem: MovesProblem<Move>,
    options?: MovesOptions,
  ): Search<MovesSolution<Move>, never>;
  /** Returns the events of the search. */
  trace<Move>(
    this: void,
    problem: MovesProblem<Move>,
    options?: MovesOptions,
  ): Search<TraceEvent<MovesSolution<Move>, { move: Move }>, never>;
}

const DEPTH: Keys<DepthOptions> = { ...COST, maxDepth: "value" };
const MOVES: Keys<MovesOptions> = { ...DEPTH, minimize: "boolean" };
const METHODS = ["choices", "apply", "undo", "isSolution"] as const;
/** A move in play takes 8 bytes of the 4 GB that WebAssembly has. */
const MAX_DEPTH = 2 ** 28;

/** A job whose calls into the core reach a game. */
class GameJob<Move> extends Job<MovesSolution<Move>> {
  /** A step runs the caller's code, which may take any time. */
  override budget = 1;

  constructor(
    work: Workspace,
    watch: Watch | undefined,
    readonly game: Game<Move>,
  ) {
    super(work, watch, () => game.solution());
  }

  override slice(limit?: bigint): number {
    return calling(this.game, () => super.slice(limit));
  }

  override spend(call: (budget: number) => number): number {
    const status = calling(this.game, () => super.spend(call));
    this.game.check();
    return status;
  }

  override check(status: number): number {
    this.game.check();
    return super.check(status);
  }

  override cost(): number | null {
    return this.game.cost;
  }

  override close(): void {
    super.close();
    this.game.unwind();
  }
}

function checkMethods(problem: MovesProblem<unknown>, needsCost: boolean): void {
  if (typeof problem !== "object" || problem === null) {
    throw unexpected("the problem", problem, `an object with the methods ${METHODS.join(", ")}`);
  }
  for (const name of needsCost ? ([...METHODS, "cost"] as const) : METHODS) {
    if (typeof problem[name] === "function") continue;
    throw new TrybackError("malformed", `the problem needs a method ${name}()`);
  }
}

function start<Move>(
  library: Library,
  problem: MovesProblem<Move>,
  options: MovesOptions,
  flags = 0,
) {
  const { maxDepth = 1_000_000, minimize, bound } = options;
  checkMethods(problem, minimize === true || bound !== undefined);
  const [watch, game] = [watchFor(options), new Game(problem)];
  const settings = toOptions(options, flags | (minimize ? MINIMIZE : 0));
  return openWorkspace(library, (work) => {
    const { c } = work;
    const words = c.tryback_problem_words(whole(maxDepth, "maxDepth", MAX_DEPTH)) + OPTIONS_WORDS;
    const pointers = work.putStruct(structs.problem, pointersIn(c));
    const how = work.putStruct(structs.options, settings);
    work.init(words, c.tryback_problem_init_with, pointers, 0, how);
    work.causes = { [WORKSPACE_FULL]: `the search went past its maxDepth of ${maxDepth} moves` };
    return new GameJob(work, watch, game);
  });
}

function* solve<Move>(
  library: Library,
  problem: MovesProblem<Move>,
  options: MovesOptions,
): Task<MovesSolution<Move> | null> {
  const minimize = options.minimize ?? typeof problem?.cost === "function";
  const job = start(library, problem, { ...options, minimize });
  const best = minimize ? yield* job.best() : null;
  const found = minimize ? (best?.solution ?? null) : yield* job.first();
  if (found?.cost !== undefined) found.optimal = best?.optimal ?? false;
  return found;
}

export const moves = (library: Library) => ({
  tasks: {
    solve: (problem: MovesProblem<unknown>, options: MovesOptions = {}) =>
      solve(library, problem, options),
    *count(problem: MovesProblem<unknown>, options: DepthOptions & CountOptions = {}) {
      const limit = limitOf(options);
      return Number(yield* start(library, problem, options).count(limit));
    },
  },
  calls: {
    solutions: (problem: MovesProblem<unknown>, options: MovesOptions = {}) =>
      singly(start(library, problem, options)),
    trace(problem: MovesProblem<unknown>, options: MovesOptions = {}) {
      const job = start(library, problem, options, TRACE);
      return trace(job, ({ value }, depth) => ({ move: job.game.moveAt(depth - 1, value) }), true);
    },
  },
  signatures: {
    solve: [1, MOVES],
    count: [1, counting(DEPTH)],
    solutions: [1, MOVES],
    trace: [1, MOVES],
  } as const,
});
