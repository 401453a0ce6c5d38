// The calls that every solver has, written once on the core's `_start` functions. The core chooses
// the method, and refuses the options that it cannot honour.

import type { Library } from "./heap.js";
import { Job } from "./job.js";
import {
  ALL,
  COUNT,
  type CostOptions,
  type CountOptions,
  ONE,
  TRACE,
  type Wanted,
  limitOf,
  toOptions,
} from "./options.js";
import { CELL, type CellMove, type Form, inBulk, trace } from "./result-sources.js";
import * as structs from "./structs.js";
import type { Task } from "./task.js";
import { type Cell, type Numbers, checkArray, toCells } from "./values.js";
import { type Watch, watchFor } from "./watch.js";
import { type Workspace, openWorkspace } from "./workspace.js";

/** A caller's input to one solver, and the form of its solutions. */
export interface Question<T, Items extends Numbers, Flat extends Numbers = Items> {
  form: Form<T, Items, Flat>;
  /** Calls the solver's `_start` function, whose last inputs are the `request`. */
  start(work: Workspace, ...request: [wanted: number, options: number]): void;
  /** About how much memory the search will take, if that can be large. */
  bytes?: number;
  /** The steps of the first slice, if one step can take long. */
  firstBudget?: number;
}

/** A question and a caller's options. Each method asks for one kind of answer. */
export class Solver<T, Items extends Numbers, Flat extends Numbers = Items> {
  /** Pass a `watch` that was started earlier, if making the question can take long. */
  constructor(
    readonly library: Library,
    readonly question: Question<T, Items, Flat>,
    readonly options: CostOptions & CountOptions,
    readonly watch: Watch | undefined = watchFor(options),
  ) {}

  start(wanted: Wanted): Job<T> {
    const { question, options, watch } = this;
    const { form } = question;
    const setUp = (work: Workspace) => {
      const settings = work.putStruct(structs.options, toOptions(options, wanted.flags));
      question.start(work, wanted.kind, settings);
      const fetch = work.reader(form.item.bytes, (start, capacity, length) =>
        work.c.tryback_solution(work.handle, start, capacity, length),
      );
      const job = new Job(work, watch, () => {
        const items = form.item.view(work, ...fetch());
        const { length } = items;
        return form.present(items, work)(0, length);
      });
      job.budget = question.firstBudget ?? job.budget;
      return job;
    };
    return openWorkspace(this.library, setUp, question.bytes);
  }

  one(): Task<T | null> {
    return this.start(ONE).first();
  }

  obstacle(): Task<string | null> {
    return this.start(ONE).obstacle();
  }

  exactCount(): Task<bigint> {
    const limit = limitOf(this.options);
    return this.start(COUNT).count(limit);
  }

  /** No search can reach 2^53 solutions one at a time. */
  *count(): Task<number> {
    return Number(yield* this.exactCount());
  }

  solutions(wanted = ALL) {
    return inBulk(this.start(wanted), this.question.form);
  }

  trace<Move = CellMove>(wanted = TRACE, describe?: (move: CellMove) => Move) {
    return trace(this.start(wanted), describe);
  }
}

/** Paths as arrays of cells. `instead` is the call to use for a path that is too long for that. */
export const paths = (instead: string): Form<Cell[], Uint16Array> => ({
  item: CELL,
  present: (items) => (from, to) => {
    checkArray((to - from) / 2, instead);
    return toCells(items, from, to);
  },
});

/** Paths as row, column, row, column... */
export const FLAT_PATHS: Form<Uint16Array, Uint16Array> = {
  item: CELL,
  present: (items) => (from, to) => items.slice(from, to),
};
