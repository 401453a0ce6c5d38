// Puts the solvers together into the object that `load` returns.

import { type CoverCalls, type CoverTasks, cover } from "./cover/index.js";
import type { Library } from "./heap.js";
import { ip } from "./ip.js";
import { knight } from "./knight.js";
import { maze } from "./maze/index.js";
import * as modelling from "./model/index.js";
import { Model as UnboundModel } from "./model/model.js";
import { mouse } from "./mouse/index.js";
import { type MovesCalls, type MovesTasks, moves } from "./moves/index.js";
import { queens } from "./queens.js";
import { type Signatures, checkAll, checkArguments } from "./signature.js";
import { sudoku } from "./sudoku/index.js";
import { type Tasks, blocking, promised } from "./task.js";

/** Every solver. */
export type Tryback = ReturnType<typeof assemble>;

interface Module<T, C> {
  /** The calls that can run for a long time. */
  tasks: T;
  calls: C;
  signatures: NoInfer<Signatures<T & C>>;
}

/** Adds argument checks to a solver's calls, and returns their blocking and promise forms. */
function publish<T extends Tasks, C extends object>(name: string, module: Module<T, C>) {
  const signatures = module.signatures as object;
  const tasks = checkAll(name, module.tasks, signatures);
  const calls = checkAll(name, module.calls, signatures);
  return { plain: { ...blocking(tasks), ...calls }, promised: promised(tasks) };
}

export function assemble(library: Library) {
  const all = {
    cover: publish("cover", cover(library)),
    ip: publish("ip", ip(library)),
    knight: publish("knight", knight(library)),
    maze: publish("maze", maze(library)),
    moves: publish("moves", moves(library)),
    queens: publish("queens", queens(library)),
    sudoku: publish("sudoku", sudoku(library)),
  };
  class Model extends UnboundModel {
    constructor(...args: []) {
      checkArguments("new Model()", [0], args);
      super(library);
    }
  }
  // A mapped type loses the type parameters of a function, so two solvers have their own types.
  return {
    ...modelling,
    /** A constraint model: state the rules, and the solver finds the values. */
    Model: Model as new () => UnboundModel,
    cover: all.cover.plain as CoverCalls,
    ip: all.ip.plain,
    knight: all.knight.plain,
    maze: all.maze.plain,
    mouse: publish("mouse", mouse(library)).plain,
    moves: all.moves.plain as MovesCalls,
    queens: all.queens.plain,
    sudoku: all.sudoku.plain,
    /** Versions of the long-running calls that return promises and let the event loop run. */
    promises: {
      cover: all.cover.promised as CoverTasks<true>,
      ip: all.ip.promised,
      knight: all.knight.promised,
      maze: all.maze.promised,
      moves: all.moves.promised as MovesTasks<true>,
      queens: all.queens.promised,
      sudoku: all.sudoku.promised,
    },
  };
}
