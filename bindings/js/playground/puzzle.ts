import type { Cell, CellMove, Search, TraceEvent, Tryback } from "tryback";
import type { Setting } from "./settings.js";
import type { Frame, Move } from "./timeline.js";

/** Why something failed: a clause with no full stop, and the cells to mark. */
export interface Cause {
  words: string;
  cells: Cell[];
  /** For a grid of digits: what each cell holds once those that lead to the failure are written. */
  forced?: number[];
}

/** All that a board is drawn from. */
export interface Scene<T = unknown, M = CellMove> {
  frame: Frame<T, M>;
  /** The frames that led to it. */
  recent: Frame<T, M>[];
  /** What the panel says is wrong. */
  cause: Cause | undefined;
}

/** A position that the user can edit, its search, and how to show both. */
export interface Puzzle<T = unknown, M = CellMove> {
  tab: string;
  title: string;
  rule: string;
  help: string;
  /** The whole position, by its keys in a link. */
  settings: Record<string, Setting>;
  /** What to type with, which stays next to the board. */
  entry?: HTMLElement;
  controls: HTMLElement[];
  /** The cell that typing goes to. The board shows it and moves it. */
  cursor?: Cell;
  /** The board's side in cells. */
  side(): number;
  /** Throws if the position is bad input. */
  trace(): Search<TraceEvent<T, M>>;
  /** After `trace` has thrown: every cell that breaks the rule. */
  clashes?(): Cell[];
  /** After `trace` has returned: why there is no solution, if there is none. */
  obstacle(): Cause | undefined;
  deadEnd(frame: Frame<T, M>): Cause;
  /** A move in words, such as "a queen at (2,4)". */
  describe(move: Move<M>): string;
  draw(scene: Scene<T, M>): SVGElement[];
  /** A click or a tap on a cell, or Enter. */
  press?(cell: Cell): void;
  /** A mouse or a pen has been dragged into a cell. */
  drag?(cell: Cell): void;
  /** Returns whether the key meant something. */
  type?(key: string): boolean;
  paste?(text: string): void;
}

export type AnyPuzzle = Puzzle<unknown, object>;

/** Runs a change to the settings and restarts the search. The change may throw to refuse its input. */
export type Edit = (change?: () => void) => void;

export type Maker<T = unknown, M = CellMove> = (tryback: Tryback, edit: Edit) => Puzzle<T, M>;
