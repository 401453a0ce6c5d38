// The entry point for bundlers, which package.json selects by the `module` condition. Many bundlers
// move a script and leave the files beside it behind, so this one holds the WebAssembly itself.

import type { Tryback } from "./assemble.js";
import { type Source, loadFrom } from "./load.js";

export * from "./public.js";

/** `tryback.wasm`, gzipped and in base64. scripts/build.js defines it. */
declare const COMPRESSED_WASM: string;

function decompress(): Promise<ArrayBuffer> {
  const text = atob(COMPRESSED_WASM);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` takes many times as long.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

export async function load(source?: Source): Promise<Tryback> {
  return loadFrom(source ?? (await decompress()));
}
