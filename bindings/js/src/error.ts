import type { ERRORS } from "./abi.js";

/** The C ABI's name for an error, such as `"out-of-range"`, `"malformed"` or `"conflict"`. */
export type ErrorCode = (typeof ERRORS)[keyof typeof ERRORS];

/** Bad input, or a job that does not fit in memory. The message names the cause and the place. */
export class TrybackError extends Error {
  override readonly name = "TrybackError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Thrown on reading a search that ended early, so that it cannot pass for one with no solution. */
export class SearchStopped extends Error {
  override readonly name = "SearchStopped";
}
