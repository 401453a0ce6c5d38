// Lets the core call JavaScript, although its module has no imports.
//
// A C function pointer is an index in the module's function table, which takes only WebAssembly
// functions. A JavaScript function becomes one when another module imports it and exports it again.

import type { Abi } from "../abi.js";
import type * as structs from "../structs.js";

/** The callbacks of a `tryback_problem` that has no `next_move`. */
export interface Callbacks {
  root(context: number): number;
  apply(context: number, depth: number, move: number): number;
  undo(context: number, depth: number, move: number): void;
  lowerBound(context: number): bigint;
}

// The numbers of WebAssembly's binary format.
const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const [TYPE_SECTION, IMPORT_SECTION, EXPORT_SECTION] = [1, 2, 7];
const [FUNCTION_TYPE, FUNCTION, I32, I64] = [0x60, 0, 0x7f, 0x7e];

const TYPES: Record<keyof Callbacks, [parameters: number[], results: number[]]> = {
  root: [[I32], [I32]],
  apply: [[I32, I32, I32], [I32]],
  undo: [[I32, I32, I32], []],
  lowerBound: [[I32], [I64]],
};

/** Every length here is below 128, and so takes one byte. */
const vector = (items: (number | number[])[]): number[] => [items.length, ...items.flat()];
const section = (id: number, entries: number[][]) => [id, ...vector(vector(entries))];
const name = (text: string) => vector([...new TextEncoder().encode(text)]);

/** A module that imports each callback from "js", and exports it under the same name. */
function assemble(): WebAssembly.Module {
  const names = Object.keys(TYPES);
  const types = Object.values(TYPES).map((type) => [FUNCTION_TYPE, ...type.flatMap(vector)]);
  const imports = names.map((it, i) => [...name("js"), ...name(it), FUNCTION, i]);
  const exports = names.map((it, i) => [...name(it), FUNCTION, i]);
  return new WebAssembly.Module(
    Uint8Array.of(
      ...HEADER,
      ...section(TYPE_SECTION, types),
      ...section(IMPORT_SECTION, imports),
      ...section(EXPORT_SECTION, exports),
    ),
  );
}

/** The callbacks of the search that is running. Only a call into that search can reach them. */
let current: Callbacks | undefined;

const FORWARDING: Callbacks = {
  root: (context) => current!.root(context),
  apply: (context, depth, move) => current!.apply(context, depth, move),
  undo: (context, depth, move) => current!.undo(context, depth, move),
  lowerBound: (context) => current!.lowerBound(context),
};

/** Makes a call into the core, during which its callbacks go to these. Calls may nest. */
export function calling<T>(callbacks: Callbacks, call: () => T): T {
  const outer = current;
  current = callbacks;
  try {
    return call();
  } finally {
    current = outer;
  }
}

let wrapped: WebAssembly.Exports | undefined;
const installed = new WeakMap<Abi, structs.Problem>();

/** The function pointers of the callbacks in one instance of the core. */
export function pointersIn(c: Abi): structs.Problem {
  let pointers = installed.get(c);
  if (pointers) return pointers;
  wrapped ??= new WebAssembly.Instance(assemble(), { js: { ...FORWARDING } }).exports;
  const add = (name: keyof Callbacks) => c.__indirect_function_table.grow(1, wrapped![name]);
  pointers = {
    nextMove: 0,
    root: add("root"),
    apply: add("apply"),
    undo: add("undo"),
    lowerBound: add("lowerBound"),
  };
  installed.set(c, pointers);
  return pointers;
}
