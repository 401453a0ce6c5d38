import type { ERRORS } from "./abi.js";

/** The C ABI's name for an error, such as `"out-of-range"`, `"malformed"` or `"conflict"`. */
export type ErrorCode = (typeof ERRORS)[keyof typeof ERRORS];

// `postMessage` copies only the message and the stack of an object that `Error` has constructed, but
// every enumerable property of any other. So this base class inherits from `Error` without calling it.
function PlainError() {}
PlainError.prototype = Error.prototype;

/**
 * Bad input, or a job that does not fit in memory. The message names the cause and the place.
 *
 * `postMessage` and `structuredClone` copy it as `{ name, code, message, stack }`.
 */
export class TrybackError extends (PlainError as unknown as new () => Error) {
  override readonly name = "TrybackError";

  constructor(
    readonly code: ErrorCode,
    override message: string,
  ) {
    super();
    this.stack = (Reflect.construct(Error, [message], new.target) as Error).stack;
  }

  /** Leaves out the stack, as the JSON of other errors does. */
  toJSON(): { name: string; code: ErrorCode; message: string } {
    return { name: this.name, code: this.code, message: this.message };
  }

  static {
    // The name heads the stack. The tag is how Node and many libraries recognise an error.
    Object.assign(this.prototype, { name: "TrybackError", [Symbol.toStringTag]: "Error" });
  }
}

/** Thrown on reading a search that ended early, so that it cannot pass for one with no solution. */
export class SearchStopped extends Error {
  override readonly name = "SearchStopped";
}
