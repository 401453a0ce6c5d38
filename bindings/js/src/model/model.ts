import { OP_BRANCH, OP_MAXIMIZE, OP_MINIMIZE } from "../abi.js";
import type { Conflict } from "../conflict.js";
import type { Library } from "../heap.js";
import type { CountOptions, SearchOptions } from "../options.js";
import type { TraceEvent } from "../result-sources.js";
import type { Search } from "../search.js";
import { type Keys, checkAll } from "../signature.js";
import { type Promised, promised, runSync } from "../task.js";
import { INSPECT, choice } from "../values.js";
import { Constraint } from "./constraints.js";
import {
  type BoolVariable,
  type Condition,
  type Value,
  type Variable,
  toCondition,
  toValue,
  toValues,
} from "./expression.js";
import { describe } from "./meaning.js";
import { Node } from "./node.js";
import {
  type ModelMove,
  type ModelOptions,
  type OptimizeOptions,
  type Range,
  SIGNATURES,
  solutions,
  tasks,
  trace,
} from "./questions.js";
import type { Solution } from "./solution.js";
import { Statement } from "./statement.js";
import {
  type Nested,
  type Shape,
  VARIABLE,
  type VariableOptions,
  booleans,
  checkName,
  integers,
  newVariable,
  newVariables,
} from "./variables.js";

// These two are in the order of their C numbers.
const VARIABLE_ORDERS = [
  "weighted",
  "input",
  "fewest-values",
  "most-values",
  "smallest",
  "largest",
] as const;
const VALUE_ORDERS = ["any", "min", "max", "lower-half", "upper-half", "median"] as const;

/** A condition, a global constraint, or an array of those, which may be nested. */
export type Rule = Condition | Constraint | Iterable<Rule>;

export interface RuleOptions {
  /** The name for errors and `conflict` to use. Constraints that share a name count as one. */
  name?: string;
}

export interface BranchOptions {
  /** How to choose the next variable. The default is `"input"`. */
  order?: (typeof VARIABLE_ORDERS)[number];
  /** Which of the variable's values to try first. The default is `"any"`. */
  values?: (typeof VALUE_ORDERS)[number];
}

const RULE: Keys<RuleOptions> = { name: "value" };
const BRANCH: Keys<BranchOptions> = { order: "value", values: "value" };

function flatten(rule: unknown, into: Node[]): Node[] {
  if (typeof rule === "object" && rule !== null && Symbol.iterator in rule) {
    for (const each of rule as Iterable<unknown>) flatten(each, into);
  } else into.push(rule instanceof Constraint ? rule : toCondition(rule, "the constraint"));
  return into;
}

/** A constraint model: integer variables, constraints on them, and an optional objective. */
export class Model {
  readonly #statement: Statement;

  /** @internal */
  constructor(library: Library) {
    this.#statement = new Statement(library);
  }

  /** Returns a new variable from `low` to `high` inclusive. */
  int(low: number, high: number, options?: VariableOptions): Variable;
  /** Returns a new variable that takes one of these values. */
  int(values: Iterable<number>, options?: VariableOptions): Variable;
  int(...args: unknown[]): Variable {
    return newVariable(this.#statement.recording, integers("Model.int()", args, 0));
  }

  /** Returns an array of new `int` variables, or nested arrays for a shape such as `[9, 9]`. */
  ints<const S extends Shape>(
    shape: S,
    low: number,
    high: number,
    options?: VariableOptions,
  ): Nested<S, Variable>;
  ints<const S extends Shape>(
    shape: S,
    values: Iterable<number>,
    options?: VariableOptions,
  ): Nested<S, Variable>;
  ints(...args: unknown[]): unknown {
    const declared = integers("Model.ints()", args, 1);
    return newVariables(this.#statement.recording, args[0] as Shape, declared);
  }

  /** Returns a new variable that is true or false. In arithmetic it counts as 1 or 0. */
  bool(options: VariableOptions = {}): BoolVariable {
    return newVariable(this.#statement.recording, booleans(options)) as Variable as BoolVariable;
  }

  /** Returns an array of new `bool` variables, or nested arrays for a shape such as `[9, 9]`. */
  bools<const S extends Shape>(shape: S, options: VariableOptions = {}): Nested<S, BoolVariable> {
    const made = newVariables(this.#statement.recording, shape, booleans(options));
    return made as Nested<S, BoolVariable>;
  }

  /** The variables that are not hidden, in the order of a solution's `values`. */
  get variables(): Variable[] {
    return [...this.#statement.recording.variables];
  }

  /** Adds a condition or a global constraint, or each one in an array. */
  add(rule: Rule, { name }: RuleOptions = {}): void {
    this.#statement.require(flatten(rule, []), checkName(name));
  }

  /** Makes `solve` find the least value of an expression. It replaces any objective. */
  minimize(objective: Value): void {
    this.#statement.setObjective(OP_MINIMIZE, toValue(objective, "the objective"));
  }

  /** Makes `solve` find the greatest value of an expression. It replaces any objective. */
  maximize(objective: Value): void {
    this.#statement.setObjective(OP_MAXIMIZE, toValue(objective, "the objective"));
  }

  /** Makes the search branch on these variables first, after those of earlier calls. */
  branch(
    variables: Iterable<Value>,
    { order = "input", values = "any" }: BranchOptions = {},
  ): void {
    const orders = [
      choice(VARIABLE_ORDERS, order, "the order"),
      choice(VALUE_ORDERS, values, "the order of values"),
    ];
    const node = new Node(OP_BRANCH, toValues(variables, "the variables"), orders);
    this.#statement.recording.numberOf(node);
  }

  /**
   * Returns one solution, or null if it is proven that there is none. If the model has an
   * objective, it returns the best solution or, at a timeout, the best found so far, with `optimal`
   * false.
   */
  solve(options?: OptimizeOptions): Solution | null {
    return runSync(tasks(this.#statement).solve(options));
  }

  /** Returns the number of solutions. Counting stops at `limit`. */
  count(options?: ModelOptions & CountOptions): number {
    return runSync(tasks(this.#statement).count(options));
  }

  /**
   * Returns the ranges of values that each variable has left after propagation, with no search. It
   * returns null if propagation finds a contradiction.
   */
  domains(options?: ModelOptions): Map<Variable, Range[]> | null {
    return runSync(tasks(this.#statement).domains(options));
  }

  /** Returns a sentence that says why there is no solution, or null if there is a solution. */
  obstacle(options?: ModelOptions): string | null {
    return runSync(tasks(this.#statement).obstacle(options));
  }

  /**
   * Returns the names of a minimal set of constraints that cannot all hold, or null if the model
   * has a solution. A constraint with no name appears as its text. At a timeout, it returns the
   * smallest set found so far, with `minimal` false.
   */
  conflict(options?: SearchOptions): Conflict<string> | null {
    return runSync(tasks(this.#statement).conflict(options));
  }

  /** Versions of the long-running methods that return promises and let the event loop run. */
  get promises(): Promised<ReturnType<typeof tasks>> {
    return promised(checkAll("Model.promises", tasks(this.#statement), SIGNATURES));
  }

  /** Returns all solutions or, with `optimize`, ever better ones that end with the best. */
  solutions(options: OptimizeOptions = {}): Search<Solution, Int32Array> {
    return solutions(this.#statement, options);
  }

  /** Returns the events of the search. */
  trace(options: OptimizeOptions = {}): Search<TraceEvent<Solution, ModelMove>, Uint32Array> {
    return trace(this.#statement, options);
  }

  toString(): string {
    const { recording, constraints, objective } = this.#statement;
    const verb = objective?.op === OP_MINIMIZE ? "minimize" : "maximize";
    const goal = objective ? `, ${verb} ${describe(objective.value)}` : "";
    return `<Model: ${recording.variables.length} variables, ${constraints.length} constraints${goal}>`;
  }

  /** @internal */
  [INSPECT](): string {
    return this.toString();
  }

  static {
    checkAll("Model", this.prototype, {
      ...SIGNATURES,
      bool: [0, VARIABLE],
      bools: [1, VARIABLE],
      add: [1, RULE],
      minimize: [1],
      maximize: [1],
      branch: [1, BRANCH],
    });
  }
}
