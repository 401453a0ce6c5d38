// The entry point for Node, for pages with no bundler, and for `tryback/external`.

import type { Tryback } from "./assemble.js";
import { type Source, loadFrom } from "./load.js";

export * from "./public.js";

/** Compiles the WebAssembly module, and returns the solvers. `source` is rarely needed. */
export async function load(source?: Source): Promise<Tryback> {
  return loadFrom(source ?? new URL("./tryback.wasm", import.meta.url));
}
