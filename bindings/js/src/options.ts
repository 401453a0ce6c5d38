// The options that every search takes, and their form in C.

import * as abi from "./abi.js";
import { TrybackError } from "./error.js";
import type { Keys } from "./signature.js";
import type { Options } from "./structs.js";
import { MAX_U64, choice, pair, wide, wideSigned } from "./values.js";
import { LIMITS, type Limits } from "./watch.js";

/** In the order of their C numbers. */
const BACKENDS = ["auto", "portable", "avx2", "avx512", "neon", "simd128"] as const;

/** Options that control how a search runs. */
export interface SearchOptions extends Limits {
  /** Shuffles the order of moves. The set of solutions is unchanged. 0 is the default order. */
  seed?: number | bigint;
  /** `[i, n]` searches part i, from 0, of n disjoint parts. All machines agree on the parts. */
  shard?: readonly [index: number, count: number];
  /** With `"portable"`, solutions come in the same order on every machine. */
  backend?: "auto" | "portable" | "simd128";
  /** Runs plain backtracking in the textbook order, without the solver's optimisations. */
  textbook?: boolean;
}

export interface CountOptions extends SearchOptions {
  /** Stops counting at this number of solutions. */
  limit?: number | bigint;
}

/** Options of a search whose solutions have costs. */
export interface CostOptions extends SearchOptions {
  /** Accepts only solutions better than this value, such as the best cost of another shard. */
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

/** The kind of answer to request from the core: one of `TRYBACK_WANT_*`, and any flags. */
export interface Wanted {
  kind: number;
  flags: number;
}

export const ONE: Wanted = { kind: abi.WANT_ONE, flags: 0 };
export const ALL: Wanted = { kind: abi.WANT_ALL, flags: 0 };
export const COUNT: Wanted = { kind: abi.WANT_COUNT, flags: 0 };
export const TRACE: Wanted = { kind: abi.WANT_ALL, flags: abi.TRACE };

/** Returns the same request, except that each solution must beat the one before. */
export const improving = ({ kind, flags }: Wanted): Wanted => ({
  kind,
  flags: flags | abi.MINIMIZE,
});

/** Converts a caller's options to a `tryback_options`, and adds `flags`. */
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

/** Converts a caller's limit on a count. */
export function limitOf({ limit = Infinity }: CountOptions): bigint {
  return limit === Infinity ? MAX_U64 : wide(limit, "the limit");
}
