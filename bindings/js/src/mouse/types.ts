import type { Keys } from "../signature.js";

// Each list is in the order of its C numbers.
export const HEADINGS = ["north", "east", "south", "west"] as const;
export const READINGS = ["unsure", "open", "wall"] as const;
export const ACTIONS = ["go", "look", "arrived", "proven"] as const;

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
  /** Known passages lead from start to goal in this many `moves`, and no route can be shorter. */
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

/** A number of quarter turns to the right, and then a straight. */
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
 * How a robot drives a speed run. What is left out is as for a half-size contest robot. Lengths are
 * in mm, speeds in mm/s, accelerations in mm/s², and the times of turns in milliseconds.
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
  /** A turn on the spot, by any angle. */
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
  /** Where it ends, in half cells, so that the centre of the cell (0, 0) is (1, 1). */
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
  /** The goal, if not given. */
  targets?: readonly Place[];
}

export interface DistanceOptions extends Targets {
  /** Counts unknown sides as walls, and not as open. */
  knownOnly?: boolean;
}

export interface MouseOptions {
  /** The bottom left corner, if not given. */
  start?: Place;
  /** The middle one, two or four cells, if not given. */
  goal?: readonly Place[];
  /** The robot's figures, for `exploreFastest` and `speedRun`. */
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
