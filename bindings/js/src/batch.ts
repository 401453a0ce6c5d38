// What the batches of Sudoku and of IP addresses share.

import { TrybackError } from "./error.js";

export interface Batch<Solutions> {
  /** Each input's number of solutions. It is 0 for bad input. */
  counts: Uint32Array;
  solutions: Solutions;
  /** The error for each bad input, keyed by the input's index. */
  errors: Map<number, TrybackError>;
}

/**
 * A batch is processed in parts of this many inputs. A part is one slice, and fits in the cache.
 */
export const PART = 4096;

/** Returns an error about bad input, for a batch to record. It rethrows any other error. */
export function aboutInput(error: unknown): TrybackError {
  if (error instanceof TrybackError) return error;
  throw error;
}
