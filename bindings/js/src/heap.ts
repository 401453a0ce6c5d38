// The C ABI leaves memory to its caller, and a WebAssembly memory can grow but never shrink.
//
// Jobs therefore share an instance of the module, and reuse one another's blocks, only until the
// instance is full. New jobs then get a new instance, and the garbage collector frees the old one
// when its last job is gone. This also frees the memory of large jobs and of unclosed searches.

import type { Abi } from "./abi.js";
import { TrybackError } from "./error.js";

const PAGE = 1 << 16;
const ALIGNMENT = 64;
const FULL = 64 << 20;
/** The size of `Heap.out`. It holds any message or struct, or all results of one `ip.restore`. */
export const OUT_BYTES = 512;

/** Rounds a size up by at most a quarter, so that requests of similar sizes can share blocks. */
function rounded(bytes: number): number {
  const step = Math.max(ALIGNMENT, 1 << (29 - Math.clz32(bytes | 4)));
  return Math.ceil(Math.max(bytes, 1) / step) * step;
}

/** A piece of a heap. It is freed by pushing it onto the `spares` of its size. */
export interface Block {
  readonly start: number;
  readonly spares: Block[];
}

/** One instance of the module. */
export class Heap {
  readonly c: Abi;
  /** Scratch space for small results. Read a result before the next call overwrites it. */
  readonly out: number;
  /** The whole memory, and views of it. They are replaced when the memory grows. */
  buffer: ArrayBuffer;
  bytes: Uint8Array;
  view: DataView;
  /** The constant strings that have been read, by their address. */
  readonly names = new Map<number, string>();
  #top: number;
  readonly #spares = new Map<number, Block[]>();

  constructor(module: WebAssembly.Module) {
    this.c = new WebAssembly.Instance(module).exports as unknown as Abi;
    this.buffer = this.c.memory.buffer;
    this.bytes = new Uint8Array(this.buffer);
    this.view = new DataView(this.buffer);
    this.#top = Math.ceil(Number(this.c.__heap_base.value) / ALIGNMENT) * ALIGNMENT;
    this.out = this.allocate(OUT_BYTES).start;
  }

  get full(): boolean {
    return this.#top > FULL;
  }

  allocate(bytes: number): Block {
    const size = rounded(bytes);
    let spares = this.#spares.get(size);
    if (!spares) this.#spares.set(size, (spares = []));
    return spares.pop() ?? { start: this.#extend(size), spares };
  }

  #extend(bytes: number): number {
    const start = this.#top;
    if (start + bytes > this.bytes.length) this.#grow(start + bytes);
    this.#top += bytes;
    return start;
  }

  #grow(bytes: number): void {
    const { memory } = this.c;
    try {
      memory.grow(Math.ceil((bytes - this.bytes.length) / PAGE));
    } catch {
      const cause = `the job needs ${Math.ceil(bytes / 2 ** 20)} MB, more than WebAssembly can have`;
      throw new TrybackError("workspace-full", cause);
    }
    this.buffer = memory.buffer;
    this.bytes = new Uint8Array(this.buffer);
    this.view = new DataView(this.buffer);
  }
}

/** The compiled module, and the instance that new jobs share. */
export class Library {
  readonly #module: WebAssembly.Module;
  #shared: Heap;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
    this.#shared = new Heap(module);
  }

  /** Returns a heap. A large job gets its own, so that a long-lived small job cannot pin it. */
  heap(bytes = 0): Heap {
    if (bytes > FULL / 4) return new Heap(this.#module);
    this.retire();
    return this.#shared;
  }

  /** Replaces the shared heap if it is full. */
  retire(): void {
    if (this.#shared.full) this.#shared = new Heap(this.#module);
  }
}
