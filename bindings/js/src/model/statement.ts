// What a model says, and its compiled form.

import { OP_AND, OP_REQUIRE, WORKSPACE_FULL } from "../abi.js";
import type { Allocations } from "../allocations.js";
import type { Library } from "../heap.js";
import * as structs from "../structs.js";
import { FIRST_WORDS, type Workspace, borrow } from "../workspace.js";
import { describe } from "./meaning.js";
import type { Node, Operand } from "./node.js";
import { Recording } from "./recording.js";

/** A model in the core's form. Each search copies it into its own heap. */
export interface Compiled {
  words: Uint32Array;
  /** The address of a constant table, which is the same in every instance of the module. */
  propagators: number;
}

/** The core overestimates memory, so a large workspace starts at this size and grows if needed. */
const MOST_WORDS_AT_ONCE = 2 ** 24;

/** About how much memory it takes to compile or to search a model of these words. */
export const bytesFor = (words: ArrayLike<number>): number => 128 * words.length;

function compileNodes(work: Workspace, start: number, length: number): Compiled {
  const [{ c }, neededAt, modelAt] = [work, work.out, work.out + 8];
  for (let words = FIRST_WORDS; ;) {
    const [space, size] = [work.allocate(8 * words), 8 * words];
    const status = c.tryback_model_compile_nodes(
      space,
      size,
      start,
      length,
      0,
      0,
      neededAt,
      modelAt,
    );
    const needed = work.u32(neededAt);
    if (status !== WORKSPACE_FULL || words >= needed) {
      work.checkInit(status, space);
      const model = work.read(structs.model, modelAt);
      return {
        words: work.u32s(model.words, model.length).slice(),
        propagators: model.propagators,
      };
    }
    words = Math.min(needed, Math.max(8 * words, MOST_WORDS_AT_ONCE));
  }
}

/** The numbers of the nodes that must hold. Those that share a name are one constraint to the core. */
interface Requirement {
  name: string | undefined;
  nodes: number[];
}

/** A model's variables, constraints and objective. */
export class Statement {
  readonly recording = new Recording();
  readonly constraints: Requirement[] = [];
  objective: { op: number; value: Operand; number: number } | undefined;
  readonly #byName = new Map<string | undefined, Requirement>();
  /** The compiled forms with and without the objective, and the number of nodes that they have. */
  readonly #cache = new Map<boolean, { compiled: Compiled; nodes: number }>();

  constructor(readonly library: Library) {}

  /** Adds all of these constraints or, after an error, none. */
  require(nodes: Node[], name: string | undefined): void {
    for (const number of nodes.map((node) => this.recording.numberOf(node))) {
      const known = this.#byName.get(name);
      if (known) known.nodes.push(number);
      else this.constraints.push({ name, nodes: [number] });
      if (!known && name !== undefined) this.#byName.set(name, this.constraints.at(-1)!);
    }
    this.#cache.clear();
  }

  setObjective(op: number, value: Operand): void {
    this.objective = { op, value, number: this.recording.numberOf(value) };
    this.#cache.clear();
  }

  /** Returns a constraint's name, or its text if it has no name. */
  label(constraint: number): string {
    const { name, nodes } = this.constraints[constraint]!;
    return name ?? describe(this.recording.nodes[nodes[0]!]!);
  }

  /** Replaces the numbers of constraints and nodes in a core message with names or text. */
  readonly withNames = (message: string): string =>
    message.replace(/\b(constraint|node) (\d+)/g, (_, kind: string, number: string) => {
      if (kind === "constraint") return `constraint ${JSON.stringify(this.label(Number(number)))}`;
      const node = this.recording.nodes[Number(number)];
      return node ? JSON.stringify(describe(node)) : "the objective";
    });

  /** Copies in the recording, and then the nodes for the constraints and the objective. */
  putNodes(memory: Allocations, withObjective: boolean): [start: number, length: number] {
    const [{ words }, { objective }, last] = [this.recording, this, [] as number[]];
    let count = this.recording.nodes.length;
    function append(op: number, operands: number[]): number {
      last.push(op, operands.length, 0);
      for (const operand of operands) last.push(operand);
      return count++;
    }
    for (const { nodes } of this.constraints) {
      append(OP_REQUIRE, nodes.length === 1 ? nodes : [append(OP_AND, nodes)]);
    }
    if (withObjective && objective) append(objective.op, [objective.number]);

    const length = words.length + last.length;
    const start = memory.allocate(4 * length);
    memory.i32s(start, length).set(words);
    memory.i32s(start, length).set(last, words.length);
    return [start, length];
  }

  compile(withObjective: boolean): Compiled {
    const key = withObjective && this.objective !== undefined;
    const [nodes, cached] = [this.recording.nodes.length, this.#cache.get(key)];
    if (cached?.nodes === nodes) return cached.compiled;
    const run = (work: Workspace) => {
      work.reword = this.withNames;
      return compileNodes(work, ...this.putNodes(work, key));
    };
    const compiled = borrow(this.library, run, bytesFor(this.recording.words));
    this.#cache.set(key, { compiled, nodes });
    return compiled;
  }
}
