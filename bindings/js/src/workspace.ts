import * as abi from "./abi.js";
import { type Library, OUT_BYTES } from "./heap.js";
import { Lease } from "./lease.js";
import { choice, pair, unsupported, wide } from "./values.js";

/** In the order of their C numbers. */
const BACKENDS = ["auto", "portable", "avx2", "avx512", "neon", "simd128"] as const;

export interface Abortable {
  /** Stops the work between two slices, by throwing the signal's reason. */
  signal?: AbortSignal;
}

/** How to search. */
export interface SearchOptions extends Abortable {
  /** Varies the order of moves, and keeps the set of solutions. 0 is the solver's own order. */
  seed?: number | bigint;
  /** One of so many disjoint parts of the search, from 0. */
  shard?: readonly [index: number, count: number];
  /** `"portable"` finds solutions in the same order as it does on every other machine. */
  backend?: "auto" | "portable" | "simd128";
  /** Tries moves in a textbook's order, with none of the solver's shortcuts. */
  textbook?: boolean;
}

export interface CountOptions extends SearchOptions {
  /** Stops counting here. */
  limit?: number | bigint;
}

/** A caller's options, and what the binding adds to them. */
export interface Settings extends SearchOptions {
  minimize?: boolean;
  traced?: boolean;
}

/** How much a search has done. Pausing changes none of these. */
export interface Stats {
  /** A step is one move made or taken back, one vector pass or one tile. */
  steps: number;
  deadEnds: number;
  solutions: number;
}

type Init = (...args: never[]) => number;
/** An init's parameters between its workspace and its handle. */
type Inputs<F extends Init> =
  Parameters<F> extends [number, number, ...infer A, number] ? A : never;

/** Whether the settings need an `_init_with`. A plain `_init` can be much faster. */
function guided(settings: Settings): boolean {
  const { seed = 0, shard, backend = "auto", textbook, minimize, traced } = settings;
  return (
    (seed !== 0 && seed !== 0n) ||
    backend !== "auto" ||
    !!(shard ?? (textbook || minimize || traced))
  );
}

/** Refuses options that a method would have to ignore. */
export function refuse<T extends object>(
  options: T,
  names: (keyof T & string)[],
  method: string,
): void {
  const name = names.find((name) => options[name]);
  if (name) throw unsupported(`${method} does not take the option ${name}`);
}

/** A lease that holds a search of the C ABI. */
export class Workspace extends Lease {
  /** The `tryback_search *`. */
  handle = 0;
  /** What errors from running this search mean, where their names say too little. */
  causes: Record<number, string> | undefined;

  constructor(
    library: Library,
    readonly settings: Settings,
    bytes = 0,
  ) {
    super(library, bytes);
  }

  /** Calls an init function with `args` between its workspace and its handle. */
  init<F extends Init>(words: number, init: F, ...args: Inputs<F>): void {
    this.#init(words, init, args);
  }

  #init(words: number, init: Init, args: unknown[]): void {
    const size = (words >>> 0) * 8;
    const space = this.allocate(size);
    const status = init(...([space, size, ...args, this.out] as never[]));
    if (status < 0) {
      const explained = this.c.tryback_explain(space, this.out, OUT_BYTES, 0) === abi.OK;
      this.check(status, explained ? this.cString(this.out) : undefined);
    }
    this.handle = this.u32();
  }

  /** Calls an `_init`, or its `_init_with` if the settings need that. */
  initEither<F extends Init>(
    words: number,
    [plain, withOptions]: [F, Init],
    ...args: Inputs<F>
  ): void {
    if (!guided(this.settings)) this.#init(words, plain, args);
    else this.#init(words + abi.OPTIONS_WORDS, withOptions, [...args, this.options()]);
  }

  /** The address of the settings as a `tryback_options`. */
  options(): number {
    const { seed = 0, shard = [0, 1], backend = "auto", textbook, minimize } = this.settings;
    const flags = (textbook ? abi.TEXTBOOK : 0) | (minimize ? abi.MINIMIZE : 0);
    const rest = [...pair(shard, "the shard"), choice(BACKENDS, backend, "the back end"), flags];
    const start = this.put(32, [0, 0, ...rest], "the options");
    this.view.setBigUint64(start, wide(seed, "the seed"), true);
    return start;
  }

  /** The address of the search's `tryback_stats`, to be read at once. */
  #stats(): number {
    this.check(this.c.tryback_get_stats(this.handle, this.out));
    return this.out;
  }

  get stats(): Stats {
    const at = this.#stats();
    return { steps: this.u64(at), deadEnds: this.u64(at + 8), solutions: this.u64(at + 16) };
  }

  /** The number of solutions, with every digit. */
  solutions(): bigint {
    return this.view.getBigUint64(this.#stats() + 16, true);
  }
}
