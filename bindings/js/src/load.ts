// Reads and compiles `tryback.wasm`, wherever it is.

import { type Tryback, assemble } from "./assemble.js";
import { Library } from "./heap.js";

/** The URL or path of `tryback.wasm`, its bytes, or the compiled module. */
export type Source = string | URL | BufferSource | WebAssembly.Module;

const MISSING_CURE =
  "Copy node_modules/tryback/dist/tryback.wasm there, or pass load() that file's URL, path or bytes.";
const COMPILE_CURE =
  "Use a runtime with WebAssembly SIMD, and put 'wasm-unsafe-eval' in the script-src of any Content Security " +
  "Policy. If both hold, the file is damaged or is not the tryback.wasm of this version.";
/** The first bytes of every WebAssembly module. */
const MAGIC = [0, 0x61, 0x73, 0x6d];

const isLocation = (source: Source) => typeof source === "string" || source instanceof URL;

function failure(source: Source, cause: unknown, cure: string): Error {
  // A data URL holds the whole file, so only its type is shown.
  const from = isLocation(source) ? ` from ${String(source).replace(/^(data:.*?),.*/s, "$1")}` : "";
  const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/\.$/, "");
  return new Error(`tryback could not load its WebAssembly${from}: ${reason}. ${cure}`, { cause });
}

async function read(location: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  // Node cannot fetch a file. An `import` of node:fs would break bundlers for browsers.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && !/^(https?|data|blob):/.test(String(location))) {
    return files.readFile(String(location).startsWith("file:") ? new URL(location) : location);
  }
  const response = await fetch(location);
  if (!response.ok) throw new Error(`the server returned status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function readModule(location: string | URL): Promise<BufferSource> {
  try {
    const bytes = await read(location);
    if (MAGIC.every((byte, i) => bytes[i] === byte)) return bytes;
    throw new Error("it is not WebAssembly, and may be a page sent in place of a missing file");
  } catch (cause) {
    throw failure(location, cause, MISSING_CURE);
  }
}

/** Loads the module. If that fails, the error says where, why, and how to fix it. */
export async function loadFrom(source: Source): Promise<Tryback> {
  const code = isLocation(source) ? await readModule(source) : source;
  try {
    const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
    return assemble(new Library(module));
  } catch (cause) {
    throw failure(source, cause, COMPILE_CURE);
  }
}
