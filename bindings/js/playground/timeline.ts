import type { CellMove, Search, TraceEvent } from "tryback";

/** A move in play, and those under it. Frames share these, so each costs the same at any depth. */
export type Move<M = CellMove> = M & { previous: Move<M> | undefined };

type Event = TraceEvent<unknown, object>;

/** Where a search stands after an event. `T` is a solution, and `M` is a move. */
export interface Frame<T = unknown, M = CellMove> {
  kind: Event["kind"] | "ready" | "finished";
  /** The latest move in play. */
  top?: Move<M> | undefined;
  /** The move that this event has taken back. */
  undone?: Move<M> | undefined;
  /** The last move of the latest solution. */
  solvedBy?: Move<M> | undefined;
  depth: number;
  counts: Record<Event["kind"], number>;
  /** The steps since the latest solution, or since the start. */
  unsolvedSteps: number;
  /** The latest solutions, with the newest last. */
  found: T[];
}

export type AnyFrame = Frame<unknown, object>;

/** How many steps can be taken back, at least. */
const KEPT_FRAMES = 20_000;
const KEPT_SOLUTIONS = 20;

const READY: AnyFrame = {
  kind: "ready",
  depth: 0,
  counts: { try: 0, "dead-end": 0, undo: 0, solution: 0 },
  unsolvedSteps: 0,
  found: [],
};

/** The moves in play, from the first. */
export function movesOf<M>({ top }: Frame<unknown, M>): Move<M>[] {
  const moves = [];
  for (let move = top; move; move = move.previous) moves.push(move);
  return moves.reverse();
}

/** The frame for the board to draw. A finished search shows its last solution. */
export function onBoard(frame: AnyFrame): AnyFrame {
  const isSolved = frame.kind === "finished" && frame.counts.solution > 0;
  return isSolved ? { ...frame, kind: "solution", top: frame.solvedBy } : frame;
}

function after(frame: AnyFrame, event: Event | undefined): AnyFrame {
  const next: AnyFrame = { ...frame, kind: event?.kind ?? "finished", undone: undefined };
  if (!event) return next;
  next.counts = { ...frame.counts };
  next.counts[event.kind]++;
  next.unsolvedSteps++;
  if (event.kind === "try") {
    next.top = Object.assign(event, { previous: frame.top });
    next.depth++;
  } else if (event.kind === "undo") {
    [next.undone, next.top] = [frame.top, frame.top?.previous];
    next.depth--;
  } else if (event.kind === "solution") {
    next.found = [...frame.found.slice(1 - KEPT_SOLUTIONS), event.solution];
    [next.solvedBy, next.unsolvedSteps] = [frame.top, 0];
  }
  return next;
}

/** The engine only goes forwards. This keeps its latest frames, so that the page can go back. */
export class Timeline {
  readonly #trace: Search<Event> | undefined;
  readonly #frames: AnyFrame[] = [READY];
  #now = 0;

  /** With no trace, it stands still. */
  constructor(trace?: Search<Event>) {
    this.#trace = trace;
  }

  get frame(): AnyFrame {
    return this.#frames[this.#now]!;
  }

  get canGoBack(): boolean {
    return this.#now > 0;
  }

  get canGoOn(): boolean {
    return this.#trace !== undefined && this.frame.kind !== "finished";
  }

  /** The latest `count` frames, ending with this one. */
  recent(count: number): AnyFrame[] {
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
