import type { Cell, Search, TraceEvent } from "tryback";

export type Event<T = unknown> = TraceEvent<T>;

/** A move in play, and those under it. Frames share these, so each costs the same at any depth. */
export interface Move {
  cell: Cell;
  value: number;
  previous: Move | undefined;
}

/** Where a search stands after an event. */
export interface Frame<T = unknown> {
  kind: Event["kind"] | "ready" | "finished";
  /** The latest move in play. */
  top?: Move | undefined;
  /** The move that this event has taken back. */
  undone?: Move | undefined;
  depth: number;
  counts: Record<Event["kind"], number>;
  /** The latest solutions, with the newest last. */
  found: T[];
}

/** How many steps can be taken back, at least. */
const KEPT_FRAMES = 20_000;
const KEPT_SOLUTIONS = 20;

const READY: Frame<never> = {
  kind: "ready",
  depth: 0,
  counts: { try: 0, "dead-end": 0, undo: 0, solution: 0 },
  found: [],
};

/** The moves in play, from the first. */
export function movesOf({ top }: Frame): Move[] {
  const moves = [];
  for (let move = top; move; move = move.previous) moves.push(move);
  return moves.reverse();
}

function after(frame: Frame, event: Event | undefined): Frame {
  const next: Frame = { ...frame, kind: event?.kind ?? "finished", undone: undefined };
  if (!event) return next;
  next.counts = { ...frame.counts };
  next.counts[event.kind]++;
  if (event.kind === "try") {
    next.top = { cell: event.cell, value: event.value, previous: frame.top };
    next.depth++;
  } else if (event.kind === "undo") {
    [next.undone, next.top] = [frame.top, frame.top?.previous];
    next.depth--;
  } else if (event.kind === "solution") {
    next.found = [...frame.found.slice(1 - KEPT_SOLUTIONS), event.solution];
  }
  return next;
}

/** The engine only goes forwards. This keeps its latest frames, so that the page can go back. */
export class Timeline {
  readonly #trace: Search<Event> | undefined;
  readonly #frames: Frame[] = [READY];
  #now = 0;

  /** With no trace, it stands still. */
  constructor(trace?: Search<Event>) {
    this.#trace = trace;
  }

  get frame(): Frame {
    return this.#frames[this.#now]!;
  }

  get canGoBack(): boolean {
    return this.#now > 0;
  }

  get canGoOn(): boolean {
    return this.#trace !== undefined && this.frame.kind !== "finished";
  }

  /** So many frames, up to this one. */
  recent(count: number): Frame[] {
    return this.#frames.slice(Math.max(this.#now + 1 - count, 0), this.#now + 1);
  }

  back(): void {
    if (this.canGoBack) this.#now--;
  }

  forward(): void {
    if (!this.canGoOn) return;
    if (this.#now + 1 === this.#frames.length) {
      this.#frames.push(after(this.frame, this.#trace?.next().value));
    }
    if (++this.#now === 2 * KEPT_FRAMES) this.#now -= this.#frames.splice(0, KEPT_FRAMES).length;
  }

  close(): void {
    this.#trace?.close();
  }
}
