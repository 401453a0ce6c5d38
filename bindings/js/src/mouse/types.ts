import type { Keys } from "../signature.js";

// Each list is in the order of its C numbers.
export const HEADINGS = ["north", "east", "south", "west"] as const;
export const READINGS = ["unsure", "open", "wall"] as const;
export const ACTIONS = ["go", "look", "arrived", "proven"] as const;

export type Heading = (typeof HEADINGS)[number];
export type Reading = (typeof READINGS)[number];

/** A cell of a mouse's maze, counted from 0 at the bottom left. */
export type Place = readonly [x: number, y: number];

/** A robot's cell and the direction that it faces. It also identifies that side of the cell. */
export interface Pose {
  x: number;
  y: number;
  heading: Heading;
}

/** What a robot should do next. */
export type Advice =
  /** Turn to `heading`. For "go", drive one cell. For "look", read the sensors and ask again. */
  | { action: "go" | "look"; heading: Heading }
  | { action: "arrived" }
  /**
   * The shortest route from start to goal has this many `moves`, and all its passages are known.
   */
  | { action: "proven"; moves: number };

/** The costs of driving, in any one unit. No cost may exceed 1,000. */
export interface Costs {
  /** The cost of each cell driven. The default is 1. */
  straight?: number;
  /** The cost of each quarter turn. */
  turn?: number;
  /** The number of cells of a straight that the robot needs to reach full speed. */
  runUp?: number;
  /** The cost of each cell at full speed, used instead of `straight`. */
  cruise?: number;
}

/** Part of a route: `turn` quarter turns to the right, and then `cells` cells straight ahead. */
export interface Leg {
  turn: number;
  heading: Heading;
  cells: number;
}

export interface Route {
  legs: Leg[];
  cost: number;
}

/**
 * How a robot drives a speed run. The defaults are those of a half-size contest robot. Lengths are
 * in mm, speeds in mm/s, accelerations in mm/s², and turn times in milliseconds.
 */
export interface Motion {
  /** Whether it drives diagonals. Otherwise it makes only 90-degree and 180-degree turns. */
  diagonals?: boolean;
  cellSize?: number;
  /** The speed in every turn, at which every straight begins and ends. */
  turnSpeed?: number;
  acceleration?: number;
  topSpeed?: number;
  diagonalAcceleration?: number;
  diagonalTopSpeed?: number;
  turn45?: number;
  turn90?: number;
  turn135?: number;
  turn180?: number;
  turnV90?: number;
  turnSmall90?: number;
  /** The time of a turn on the spot, by any angle. */
  spin?: number;
}

/** One move of a speed run. */
export interface Move {
  kind:
    | "spin"
    | "straight"
    | "diagonal"
    | "small90"
    | "large90"
    | "turn180"
    | "in45"
    | "out45"
    | "in135"
    | "out135"
    | "v90";
  /** Eighths of a turn to the right, or to the left if negative. */
  turn: number;
  /** The length of a straight in half cells, or of a diagonal in halves of a cell's diagonal. */
  steps: number;
  /** Where the move ends, in half cells. The centre of cell (0, 0) is (1, 1). */
  x: number;
  y: number;
  /** The heading at the end, in eighths of a turn clockwise from north. */
  heading: number;
  milliseconds: number;
}

export interface SpeedRun {
  moves: Move[];
  milliseconds: number;
}

export interface Targets {
  /** The cells to reach. The default is the goal. */
  targets?: readonly Place[];
}

export interface DistanceOptions extends Targets {
  /** Counts unknown sides as walls, and not as open. */
  knownOnly?: boolean;
}

export interface MouseOptions {
  /** The default is the bottom left corner. */
  start?: Place;
  /** The default is the middle one, two or four cells. */
  goal?: readonly Place[];
  /** The robot's speeds and turn times, for `exploreFastest` and `speedRun`. */
  motion?: Motion;
}

export const TARGETS: Keys<Targets> = { targets: "value" };
export const DISTANCES: Keys<DistanceOptions> = { ...TARGETS, knownOnly: "boolean" };
export const MOUSE: Keys<MouseOptions> = { start: "value", goal: "value", motion: "value" };
export const PLAN: Keys<Costs & Targets> = {
  ...TARGETS,
  straight: "value",
  turn: "value",
  runUp: "value",
  cruise: "value",
};
export const MOTION: Keys<Motion> = {
  diagonals: "boolean",
  cellSize: "value",
  turnSpeed: "value",
  acceleration: "value",
  topSpeed: "value",
  diagonalAcceleration: "value",
  diagonalTopSpeed: "value",
  turn45: "value",
  turn90: "value",
  turn135: "value",
  turn180: "value",
  turnV90: "value",
  turnSmall90: "value",
  spin: "value",
};
