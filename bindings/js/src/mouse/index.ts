import {
  type Abi,
  CONFLICT,
  MALFORMED,
  OUT_OF_ORDER,
  OUT_OF_RANGE,
  SOLUTION,
  UNSUPPORTED,
} from "../abi.js";
import type { Library } from "../heap.js";
import { checkAll } from "../signature.js";
import * as structs from "../structs.js";
import { MAX_U16, MAX_U32, MAX_U8, choice, list, pair, unexpected, whole } from "../values.js";
import { type Workspace, openWorkspace } from "../workspace.js";
import {
  ACTIONS,
  type Advice,
  type Costs,
  DISTANCES,
  type DistanceOptions,
  HEADINGS,
  type Leg,
  MOTION,
  MOUSE,
  type Motion,
  type MouseOptions,
  type Move,
  PLAN,
  type Place,
  type Pose,
  READINGS,
  type Reading,
  type Route,
  type SpeedRun,
  TARGETS,
  type Targets,
} from "./types.js";

/** A C function, after its handle, that writes a result of any length. */
type Output = (work: Workspace, start: number, capacity: number, length: number) => number;

const toLeg = ({ turn, heading, cells }: structs.MouseLeg): Leg => ({
  turn,
  heading: HEADINGS[heading]!,
  cells,
});

const code = (reading: Reading) => choice(READINGS, reading, "a reading");

const LOAD_CAUSES: Record<number, string> = {
  [MALFORMED]: "the bytes are damaged, or are no saved map",
  [CONFLICT]: "the map was saved from a maze of another size",
  [UNSUPPORTED]: "the map was saved by a later version",
};

/**
 * A robot's map of an unknown maze, which tells the robot what to do next.
 *
 * The robot tracks its own pose, and passes it to each call. A method that takes `targets` uses the
 * goal by default. A table has one number for each cell, at index `y * width + x`.
 */
export class Mouse {
  readonly #work: Workspace;

  /** @internal */
  constructor(
    library: Library,
    readonly width: number,
    readonly height: number,
  ) {
    const size = [whole(width, "the width"), whole(height, "the height")] as const;
    this.#work = openWorkspace(library, (work) => {
      const { c } = work;
      const words = c.tryback_mouse_words(...size) + c.tryback_mouse_speed_run_words(...size);
      work.init(words, c.tryback_mouse_init, ...size);
      return work;
    });
  }

  /** Frees the mouse's memory now, without waiting for the garbage collector. */
  close(): void {
    this.#work.close();
  }

  /** Sets the start cell, from which `explore` proves the shortest route. */
  setStart(start: Place): void {
    this.#call(({ c, handle }) => c.tryback_mouse_set_start(handle, this.#places([start])[0]));
  }

  setGoal(goal: readonly Place[]): void {
    if (list(goal, "the goal").length === 0) throw unexpected("the goal", goal, "one cell or more");
    this.#call(({ c, handle }) => c.tryback_mouse_set_goal(handle, ...this.#places(goal)));
  }

  /** Sets the robot's speeds and turn times. Any that are left out return to their defaults. */
  setMotion(motion: Motion = {}): void {
    const work = this.#work;
    work.scoped((c) => {
      work.check(c.tryback_mouse_default_motion(work.out));
      const figures = work.read(structs.mouseMotion);
      for (const name of Object.keys(MOTION) as (keyof Motion)[]) {
        const value = motion[name];
        if (value === undefined) continue;
        figures[name] = name === "diagonals" ? Number(value) : whole(value, name, MAX_U16);
      }
      const placed = work.putStruct(structs.mouseMotion, figures);
      const status = c.tryback_mouse_set_motion(work.handle, placed);
      if (status < 0) work.check(status, work.message(c.tryback_mouse_explain_motion, placed));
    });
  }

  /** Records three sensor readings. If one contradicts the map, that side becomes unknown. */
  sense(pose: Pose, left: Reading, front: Reading, right: Reading): void {
    const readings = [code(left), code(front), code(right)] as const;
    this.#call(({ c, handle }) => c.tryback_mouse_sense(handle, this.#pose(pose), ...readings));
  }

  /** Records a sensor reading of the side that `pose` faces. */
  see(pose: Pose, reading: Reading): void {
    this.#call(({ c, handle }) => c.tryback_mouse_see(handle, this.#pose(pose), code(reading)));
  }

  /** Records a straight drive from `pose`. Those passages then stay open, whatever is sensed. */
  drove(pose: Pose, cells = 1): void {
    const length = whole(cells, "the number of cells", MAX_U8);
    this.#call(({ c, handle }) => c.tryback_mouse_drove(handle, this.#pose(pose), length));
  }

  /** Returns what the map records for the side that `pose` faces. */
  side(pose: Pose): Reading {
    this.#call(({ c, handle, out }) => c.tryback_mouse_side(handle, this.#pose(pose), out));
    return READINGS[this.#work.view.getUint8(this.#work.out)]!;
  }

  /**
   * Returns the next action to reach the goal, and then to prove the shortest route. It returns
   * null if the goal is walled off.
   */
  explore(pose: Pose): Advice | null {
    return this.#explore(this.#work.c.tryback_mouse_explore, pose);
  }

  /** Like `explore`, but `"proven"` also means that the fastest speed run is known. */
  exploreFastest(pose: Pose): Advice | null {
    return this.#explore(this.#work.c.tryback_mouse_explore_fastest, pose);
  }

  /** Returns the next action to reach the nearest target, or null if all are walled off. */
  towards(pose: Pose, targets: readonly Place[] = []): Advice | null {
    return this.#advice(({ c, handle, out }) =>
      c.tryback_mouse_towards(handle, this.#pose(pose), ...this.#places(targets), out),
    );
  }

  /** After advice to go, returns the whole known route ahead. After other advice it is empty. */
  stretch(): Leg[] {
    return this.#readAll(structs.mouseLeg, (work, ...legs) => {
      const status = work.c.tryback_mouse_stretch(work.handle, ...legs);
      if (status !== OUT_OF_ORDER) return status;
      return work.check(status, "there is no advice yet, or the map has changed since");
    }).map(toLeg);
  }

  /**
   * Returns a table of each cell's distance to the nearest target, or 65,535 for no route. Unknown
   * sides count as open, unless `knownOnly` is true.
   */
  distances({ targets = [], knownOnly }: DistanceOptions = {}): Uint16Array {
    const bytes = this.#read(2, ({ c, handle }, ...table) =>
      c.tryback_mouse_distances(handle, ...this.#places(targets), knownOnly ? 1 : 0, ...table),
    );
    return new Uint16Array(bytes.buffer);
  }

  /** Returns the cheapest route through known passages, or null if there is none. */
  plan(pose: Pose, options: Costs & Targets = {}): Route | null {
    const { targets = [], straight = 1, turn = 0, runUp = 0, cruise = 0 } = options;
    const costs = { straight, turn, runUp, cruise };
    for (const [name, cost] of Object.entries(costs)) whole(cost, name, MAX_U16);
    this.#call(
      (work) => {
        const [from, prices] = [this.#pose(pose), work.putStruct(structs.mouseCosts, costs)];
        return work.c.tryback_mouse_plan(work.handle, from, ...this.#places(targets), prices);
      },
      { [OUT_OF_RANGE]: "a cell is outside the maze, or a cost is out of range" },
    );
    const route = this.#finishPlan(structs.mouseLeg, this.#work.c.tryback_mouse_route);
    return route && { legs: route.parts.map(toLeg), cost: route.total };
  }

  /** Returns the fastest run through known passages, or null if there is none. */
  speedRun(pose: Pose, { targets = [] }: Targets = {}): SpeedRun | null {
    const work = this.#work;
    this.#call(({ c, handle }) =>
      c.tryback_mouse_plan_speed_run(handle, this.#pose(pose), ...this.#places(targets)),
    );
    const run = this.#finishPlan(structs.mouseMove, work.c.tryback_mouse_speed_run);
    const kindOf = (kind: number) => work.name(work.c.tryback_mouse_move_str(kind)) as Move["kind"];
    return (
      run && {
        moves: run.parts.map((move) => ({ ...move, kind: kindOf(move.kind) })),
        milliseconds: run.total,
      }
    );
  }

  /**
   * Returns a table of each cell's walls: the sum of north 1, east 2, south 4 and west 8. A side
   * that is unknown adds 16 times its value instead.
   */
  walls(): Uint8Array {
    return this.#read(1, ({ c, handle }, ...table) => c.tryback_mouse_walls(handle, ...table));
  }

  /** Overwrites the map from a table like that of `walls`. */
  setWalls(walls: ArrayLike<number>): void {
    this.#call(
      (work) =>
        work.c.tryback_mouse_set_walls(work.handle, work.put(8, walls, "the walls"), walls.length),
      { [MALFORMED]: `${walls.length} cells do not fill ${this.width} by ${this.height}` },
    );
  }

  /** Returns the map as bytes, with a version and a checksum. The C library can load them. */
  save(): Uint8Array {
    return this.#read(1, ({ c, handle }, ...bytes) => c.tryback_mouse_save(handle, ...bytes));
  }

  /** Restores what `save` returned. The start and the goal are not saved, so set them first. */
  load(saved: ArrayLike<number>): void {
    this.#call(
      (work) => work.c.tryback_mouse_load(work.handle, work.put(8, saved, "the map"), saved.length),
      LOAD_CAUSES,
    );
  }

  #call(call: (work: Workspace) => number, causes?: Record<number, string>): number {
    const status = this.#work.scoped(() => call(this.#work));
    if (status >= 0) return status;
    const outside = `a cell is outside the ${this.width} by ${this.height} maze`;
    return this.#work.check(
      status,
      causes?.[status] ?? (status === OUT_OF_RANGE ? outside : undefined),
    );
  }

  #read(itemBytes: number, call: Output): Uint8Array {
    const work = this.#work;
    const read = work.reader(itemBytes, (...output) => call(work, ...output));
    return work.scoped(() => {
      const [start, length] = read();
      return work.u8s(start, itemBytes * length).slice();
    });
  }

  #readAll<T>(struct: structs.Struct<T>, call: Output): T[] {
    const work = this.#work;
    return work.scoped(work.structReader(struct, (...output) => call(work, ...output)));
  }

  /** Runs the plan that has been set up, and reads its parts and its total cost. */
  #finishPlan<T>(struct: structs.Struct<T>, read: Abi["tryback_mouse_route"]) {
    if (this.#call(({ c, handle }) => c.tryback_run(handle, MAX_U32)) !== SOLUTION) return null;
    const totalAt = this.#work.out + 4;
    const parts = this.#readAll(struct, ({ handle }, ...output) =>
      read(handle, ...output, totalAt),
    );
    return { parts, total: this.#work.u32(totalAt) };
  }

  #explore(ask: Abi["tryback_mouse_explore"], pose: Pose): Advice | null {
    return this.#advice(({ handle, out }) => ask(handle, this.#pose(pose), out));
  }

  #advice(ask: (work: Workspace) => number): Advice | null {
    if (this.#call(ask) !== SOLUTION) return null;
    const advice = this.#work.read(structs.mouseAdvice);
    const action = ACTIONS[advice.action]!;
    if (action === "arrived") return { action };
    if (action === "proven") return { action, moves: advice.moves };
    return { action, heading: HEADINGS[advice.heading]! };
  }

  #pose(pose: Pose): number {
    if (typeof pose?.x !== "number") throw unexpected("the pose", pose, "{ x, y, heading }");
    return this.#work.putStruct(structs.mousePose, {
      x: whole(pose.x, "the pose's x", MAX_U8),
      y: whole(pose.y, "the pose's y", MAX_U8),
      heading: choice(HEADINGS, pose.heading, "the heading"),
    });
  }

  #places(places: readonly Place[]): [start: number, count: number] {
    const cells = Array.from(list(places, "the cells"), (place) => {
      const [x, y] = pair(place, "a cell", MAX_U8);
      return { x, y };
    });
    return this.#work.putStructs(structs.mouseCell, cells);
  }

  static {
    checkAll("Mouse", this.prototype, {
      setStart: [1],
      setGoal: [1],
      setMotion: [0, MOTION],
      sense: [4],
      see: [2],
      drove: [2],
      side: [1],
      explore: [1],
      exploreFastest: [1],
      towards: [2],
      stretch: [0],
      distances: [0, DISTANCES],
      plan: [1, PLAN],
      speedRun: [1, TARGETS],
      walls: [0],
      setWalls: [1],
      save: [0],
      load: [1],
    });
  }
}

export const mouse = (library: Library) => ({
  tasks: {},
  calls: {
    /** Returns a mouse for an unknown maze, whose sides are from 1 to 32 cells long. */
    create(width: number, height: number, { start, goal, motion }: MouseOptions = {}): Mouse {
      const mouse = new Mouse(library, width, height);
      if (start !== undefined) mouse.setStart(start);
      if (goal !== undefined) mouse.setGoal(goal);
      mouse.setMotion(motion);
      return mouse;
    },
  },
  signatures: { create: [2, MOUSE] } as const,
});
