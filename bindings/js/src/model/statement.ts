// What a model says, and its compiled form.

import { OP_REQUIRE, WORKSPACE_FULL } from "../abi.js";
import type { Library } from "../heap.js";
import * as structs from "../structs.js";
import { FIRST_WORDS, type Workspace, borrow } from "../workspace.js";
import { describe } from "./meaning.js";
import { Node, type Operand } from "./node.js";
import { Recording } from "./recording.js";

/** A model in the core's form. Each search copies it into its own heap. */
export interface Compiled {
  words: Uint32Array;
  /** The address of a constant table, which is the same in every instance of the module. */
  propagators: number;
}

/** The core's estimate is generous, so a large workspace grows towards it from this many words. */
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

/** A model's variables, constraints and objective. */
export class Statement {
  readonly recording = new Recording();
  readonly constraints: { node: Node; name: string | undefined }[] = [];
  /** It is no part of the recording, so that it can be replaced. */
  objective: { op: number; value: Operand; number: number } | undefined;
  /** The latest compiled forms, with and without the objective, and what they were made from. */
  readonly #cache = new Map<boolean, { compiled: Compiled; nodes: number; objective: unknown }>();

  constructor(readonly library: Library) {}

  /** Adds all of these constraints or, after an error, none. */
  require(nodes: Node[], name: string | undefined): void {
    for (const node of nodes) this.recording.numberOf(node);
    for (const node of nodes) {
      this.recording.append(new Node(OP_REQUIRE, [node]));
      this.constraints.push({ node, name });
    }
  }

  setObjective(op: number, value: Operand): void {
    this.objective = { op, value, number: this.recording.numberOf(value) };
  }

  /** A constraint's name, or else its text. */
  label(constraint: number): string {
    const { node, name } = this.constraints[constraint]!;
    return name ?? describe(node);
  }

  /** The core's messages have numbers for constraints and nodes. This puts in names or text. */
  readonly withNames = (message: string): string =>
    message.replace(/\b(constraint|node) (\d+)/g, (_, kind: string, number: string) => {
      if (kind === "constraint") return `constraint ${JSON.stringify(this.label(Number(number)))}`;
      const node = this.recording.nodes[Number(number)];
      return node ? JSON.stringify(describe(node)) : "the objective";
    });

  compile(withObjective: boolean): Compiled {
    const objective = withObjective ? this.objective : undefined;
    const [nodes, cached] = [this.recording.nodes.length, this.#cache.get(!!objective)];
    if (cached?.nodes === nodes && cached.objective === objective) return cached.compiled;

    const { words } = this.recording;
    const last = objective ? [objective.op, 1, 0, objective.number] : [];
    const length = words.length + last.length;
    const run = (work: Workspace) => {
      const start = work.allocate(4 * length);
      work.i32s(start, length).set(words);
      work.i32s(start, length).set(last, words.length);
      work.reword = this.withNames;
      return compileNodes(work, start, length);
    };
    const compiled = borrow(this.library, run, bytesFor(words));
    this.#cache.set(!!objective, { compiled, nodes, objective });
    return compiled;
  }
}
