import { CONFLICT, MALFORMED, OUT_OF_RANGE, SOLUTION, UNSUPPORTED } from "./abi.js";
import type { Library } from "./heap.js";
import { Job } from "./job.js";
import { MAX_U32, MAX_U8, choice, list, pair, unexpected, whole } from "./values.js";
import type { Workspace } from "./workspace.js";

// Each list is in the order of its C numbers.
const HEADINGS = ["north", "east", "south", "west"] as const;
const READINGS = ["unsure", "open", "wall"] as const;
const ACTIONS = ["go", "look", "arrived", "proven"] as const;

export type Heading = (typeof HEADINGS)[number];
export type Reading = (typeof READINGS)[number];

/** A cell of a mouse's maze, counted from 0 at the bottom left. */
export type Place = readonly [x: number, y: number];

/** Where a robot is and which way it faces. It also names the side of that cell which lies ahead. */
export interface Pose {
  x: number;
  y: number;
  heading: Heading;
}

/** What a robot should do next. */
export type Advice =
  /** Turn to `heading`, and then drive one cell, or only read the sensors and ask again. */
  | { action: "go" | "look"; heading: Heading }
  | { action: "arrived" }
  /** Known passages lead from start to goal in so many `moves`, and no route can be shorter. */
  | { action: "proven"; moves: number };

/** What driving costs, in any one unit. No cost may be over 1,000. */
export interface Costs {
  /** For each cell driven. 1, if not given. */
  straight?: number;
  /** For each quarter turn. */
  turn?: number;
  /** How many cells of a straight pass before the robot is up to speed. */
  runUp?: number;
  /** For each cell after those, in place of `straight`. */
  cruise?: number;
}

export interface Route {
  /** Each is so many quarter turns to the right, and then a straight. */
  legs: { turn: number; heading: Heading; cells: number }[];
  cost: number;
}

export interface MouseOptions {
  /** The bottom left corner, if not given. */
  start?: Place;
  /** The middle one, two or four cells, if not given. */
  goal?: readonly Place[];
}

const code = (reading: Reading) => choice(READINGS, reading, "a reading");

const LOAD_CAUSES: Record<number, string> = {
  [MALFORMED]: "the bytes are damaged, or are no saved map",
  [CONFLICT]: "the map was saved from a maze of another size",
  [UNSUPPORTED]: "the map was saved by a later version",
};

/**
 * A micromouse's map, and what to do next. The robot keeps its own pose. Targets that are left out
 * stand for the goal. A table has a number for each cell, at `y * width + x`.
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
    this.#work = new Job(library, {}, (work) => {
      const { c } = work;
      const words = c.tryback_mouse_words(...size) + c.tryback_mouse_plan_words(...size);
      work.init(words, c.tryback_mouse_init, ...size);
      return () => null;
    }).work;
  }

  /** Gives its memory back now, and not when the garbage collector does. */
  close(): void {
    this.#work.close();
  }

  /** Moves the start, from which `explore` proves the shortest route. */
  setStart(start: Place): void {
    this.#call(({ c, handle }) => c.tryback_mouse_set_start(handle, this.#places([start])[0]));
  }

  setGoal(goal: readonly Place[]): void {
    if (goal.length === 0) throw unexpected("the goal", goal, "one cell or more");
    this.#call(({ c, handle }) => c.tryback_mouse_set_goal(handle, ...this.#places(goal)));
  }

  /** Takes in three readings. One that contradicts the map makes that side unknown again. */
  sense(pose: Pose, left: Reading, front: Reading, right: Reading): void {
    const readings = [code(left), code(front), code(right)] as const;
    this.#call(({ c, handle }) => c.tryback_mouse_sense(handle, this.#pose(pose), ...readings));
  }

  /** Takes in a reading of the side that `pose` faces. */
  see(pose: Pose, reading: Reading): void {
    this.#call(({ c, handle }) => c.tryback_mouse_see(handle, this.#pose(pose), code(reading)));
  }

  /** What the map says of the side that `pose` faces. */
  side(pose: Pose): Reading {
    this.#call(({ c, handle, out }) => c.tryback_mouse_side(handle, this.#pose(pose), out));
    return READINGS[this.#work.view.getUint8(this.#work.out)]!;
  }

  /** What to do to reach the goal, and then to prove the shortest route. Null if there is none. */
  explore(pose: Pose): Advice | null {
    return this.#advice(({ c, handle, out }) =>
      c.tryback_mouse_explore(handle, this.#pose(pose), out),
    );
  }

  /** What to do to reach the nearest target. Null if none can be reached. */
  towards(pose: Pose, targets: readonly Place[] = []): Advice | null {
    return this.#advice(({ c, handle, out }) =>
      c.tryback_mouse_towards(handle, this.#pose(pose), ...this.#places(targets), out),
    );
  }

  /** A table of moves to the nearest target, or 65,535. Unknown sides are open, unless `knownOnly`. */
  distances({
    targets = [],
    knownOnly,
  }: { targets?: readonly Place[]; knownOnly?: boolean } = {}): Uint16Array {
    const bytes = this.#read(2, ({ c, handle }, ...table) =>
      c.tryback_mouse_distances(handle, ...this.#places(targets), knownOnly ? 1 : 0, ...table),
    );
    return new Uint16Array(bytes.buffer);
  }

  /** The cheapest route through known passages, or null if there is none. */
  plan(pose: Pose, options: Costs & { targets?: readonly Place[] } = {}): Route | null {
    const { targets = [], straight = 1, turn = 0, runUp = 0, cruise = 0 } = options;
    const outcome = this.#call((work) => {
      const { c, handle } = work;
      const costs = work.put(16, [straight, turn, runUp, cruise], "the costs");
      const status = c.tryback_mouse_plan(
        handle,
        this.#pose(pose),
        ...this.#places(targets),
        costs,
      );
      work.check(status, "a cell is outside the maze, or a cost is out of range");
      return c.tryback_run(handle, MAX_U32);
    });
    if (outcome !== SOLUTION) return null;
    const costAt = this.#work.out + 4;
    const bytes = this.#read(3, ({ c, handle }, ...legs) =>
      c.tryback_mouse_route(handle, ...legs, costAt),
    );
    const legs = Array.from({ length: bytes.length / 3 }, (_, leg) => {
      const [turn, heading, cells] = new Int8Array(bytes.buffer, 3 * leg, 3);
      return { turn: turn!, heading: HEADINGS[heading!]!, cells: cells! };
    });
    return { legs, cost: this.#work.u32(costAt) };
  }

  /** A table of walls: north 1, east 2, south 4 and west 8, or 16 times as much if unknown. */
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

  /** The map as bytes with a version and a checksum, which the C library reads too. */
  save(): Uint8Array {
    return this.#read(1, ({ c, handle }, ...bytes) => c.tryback_mouse_save(handle, ...bytes));
  }

  /** Takes back what `save` gave. The start and the goal are not saved, so set them first. */
  load(saved: ArrayLike<number>): void {
    this.#call(
      (work) => work.c.tryback_mouse_load(work.handle, work.put(8, saved, "the map"), saved.length),
      LOAD_CAUSES,
    );
  }

  #call(call: (work: Workspace) => number, causes?: Record<number, string>): number {
    const status = this.#work.briefly(() => call(this.#work));
    if (status !== OUT_OF_RANGE) return this.#work.check(status, causes?.[status]);
    return this.#work.check(status, `a cell is outside the ${this.width} by ${this.height} maze`);
  }

  #read(
    itemBytes: number,
    call: (work: Workspace, start: number, capacity: number, length: number) => number,
  ): Uint8Array {
    const work = this.#work;
    const read = work.reader(itemBytes, (...output) => call(work, ...output));
    return work.briefly(() => {
      const [start, length] = read();
      return work.u8s(start, itemBytes * length).slice();
    });
  }

  #advice(ask: (work: Workspace) => number): Advice | null {
    if (this.#call(ask) !== SOLUTION) return null;
    const { view, out } = this.#work;
    const action = ACTIONS[view.getUint8(out)]!;
    if (action === "arrived") return { action };
    if (action === "proven") return { action, moves: view.getUint16(out + 2, true) };
    return { action, heading: HEADINGS[view.getUint8(out + 1)]! };
  }

  #pose({ x, y, heading }: Pose): number {
    const place = pair([x, y], "the pose", MAX_U8);
    return this.#work.put(8, [...place, choice(HEADINGS, heading, "the heading")], "the pose");
  }

  #places(places: readonly Place[]): [start: number, count: number] {
    const flat = Array.from(list(places, "the cells")).flatMap((place) =>
      pair(place, "a cell", MAX_U8),
    );
    return [this.#work.put(8, flat, "the cells"), places.length];
  }
}

export const mouse = (library: Library) => ({
  /** A mouse in an unknown maze, each side of which is from 1 to 32 cells. */
  create(width: number, height: number, { start, goal }: MouseOptions = {}): Mouse {
    const mouse = new Mouse(library, width, height);
    if (start) mouse.setStart(start);
    if (goal) mouse.setGoal(goal);
    return mouse;
  },
});
