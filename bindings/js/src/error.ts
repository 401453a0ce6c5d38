import type { ERRORS } from "./abi.js";

/** The name of a C error, such as `"out-of-range"`, `"malformed"` or `"conflict"`. */
export type ErrorCode = (typeof ERRORS)[keyof typeof ERRORS];

// `postMessage` drops the extra properties of an object that `Error` has constructed, but copies
// every enumerable property of any other object. So that `code` survives, this base class inherits
// from `Error` without calling its constructor.
function PlainError() {}
PlainError.prototype = Error.prototype;

/**
 * Thrown for bad input, or for a job that does not fit in memory. The message says what is wrong
 * and where.
 *
 * `postMessage` and `structuredClone` copy it as a plain `{ name, code, message, stack }`.
 */
export class TrybackError extends (PlainError as unknown as new () => Error) {
  override readonly name = "TrybackError";

  constructor(
    readonly code: ErrorCode,
    override message: string,
  ) {
    super();
    this.stack = Reflect.construct<[string], Error>(Error, [message], new.target).stack;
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

/** Thrown on reading a search that ended early, so that it is not mistaken for "no solution". */
export class SearchStopped extends Error {
  override readonly name = "SearchStopped";
}
