// The options that every search takes, and their form in C.

import * as abi from "./abi.js";
import { TrybackError } from "./error.js";
import type { Keys } from "./signature.js";
import type { Options } from "./structs.js";
import { MAX_U64, choice, pair, wide, wideSigned } from "./values.js";
import { LIMITS, type Limits } from "./watch.js";

/** In the order of their C numbers. */
const BACKENDS = ["auto", "portable", "avx2", "avx512", "neon", "simd128"] as const;

/** How to search. */
export interface SearchOptions extends Limits {
  /** Varies the order of moves, and keeps the set of solutions. 0 is the solver's own order. */
  seed?: number | bigint;
  /** An index from 0 and a count n: one of n disjoint parts, the same on every machine. */
  shard?: readonly [index: number, count: number];
  /** With `"portable"`, solutions come in the same order on every machine. */
  backend?: "auto" | "portable" | "simd128";
  /** Tries moves in a textbook's order, with none of the solver's shortcuts. */
  textbook?: boolean;
}

export interface CountOptions extends SearchOptions {
  /** Stops counting here. */
  limit?: number | bigint;
}

/** For a search whose solutions have costs. */
export interface CostOptions extends SearchOptions {
  /** Accepts only solutions that are better than this, such as the best of another shard. */
  bound?: number | bigint;
}

export const SEARCH: Keys<SearchOptions> = {
  ...LIMITS,
  seed: "value",
  shard: "value",
  backend: "value",
  textbook: "boolean",
};
export const COST: Keys<CostOptions> = { ...SEARCH, bound: "value" };

/** The keys of a solver's `count`, given those of its other calls. */
export const counting = <K>(keys: K) => ({ ...keys, limit: "value" }) as const;

/** What a call asks of the core: one of `TRYBACK_WANT_*`, and any flags. */
export interface Wanted {
  kind: number;
  flags: number;
}

export const ONE: Wanted = { kind: abi.WANT_ONE, flags: 0 };
export const ALL: Wanted = { kind: abi.WANT_ALL, flags: 0 };
export const COUNT: Wanted = { kind: abi.WANT_COUNT, flags: 0 };
export const TRACE: Wanted = { kind: abi.WANT_ALL, flags: abi.TRACE };

/** The same request, with each solution better than the last. */
export const improving = ({ kind, flags }: Wanted): Wanted => ({
  kind,
  flags: flags | abi.MINIMIZE,
});

/** A caller's options as a `tryback_options`, with more `flags`. */
export function toOptions(options: CostOptions, flags = 0): Options {
  const { seed, shard, backend, textbook, bound } = options;
  const [shardIndex, shardCount] = shard === undefined ? [0, 1] : pair(shard, "the shard");
  // C would take 0 for its default of 1.
  if (shardCount === 0) {
    throw new TrybackError("out-of-range", "the number of shards is 0, but must be 1 or more");
  }
  return {
    seed: seed === undefined ? 0n : wide(seed, "the seed"),
    shardIndex,
    shardCount,
    backend: backend === undefined ? abi.BACKEND_AUTO : choice(BACKENDS, backend, "the back end"),
    flags: flags | (textbook ? abi.TEXTBOOK : 0) | (bound === undefined ? 0 : abi.BOUNDED),
    bound: bound === undefined ? 0n : wideSigned(bound, "the bound"),
  };
}

/** A caller's limit on a count. */
export function limitOf({ limit = Infinity }: CountOptions): bigint {
  return limit === Infinity ? MAX_U64 : wide(limit, "the limit");
}
