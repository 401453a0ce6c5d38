// What both entry points export besides `load`.

export type { Tryback } from "./assemble.js";
export { type ErrorCode, SearchStopped, TrybackError } from "./error.js";
export type { Source } from "./load.js";
export * from "./model/index.js";
export type * from "./types.js";
