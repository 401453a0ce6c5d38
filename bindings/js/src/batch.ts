// What the batches of Sudoku and of IP addresses share.

import { TrybackError } from "./error.js";

export interface Batch<Solutions> {
  /** Each input's number of solutions. It is 0 for bad input. */
  counts: Uint32Array;
  solutions: Solutions;
  /** Why an input is bad, by its index. */
  errors: Map<number, TrybackError>;
}

/** Inputs go through in parts of this many, which stay in the cache and make a slice each. */
export const PART = 4096;

/** Returns an error that a batch keeps, and throws any other. */
export function aboutInput(error: unknown): TrybackError {
  if (error instanceof TrybackError) return error;
  throw error;
}
