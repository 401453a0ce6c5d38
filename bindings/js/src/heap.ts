// The C ABI leaves memory to its caller, and a WebAssembly memory can grow but never shrink.
//
// So jobs share an instance of the module, and reuse one another's blocks, only until it is full. It
// is then left to the jobs that it still has, and the garbage collector takes it with the last of
// them. That frees the memory of large jobs, and of searches that nobody closed.

import type { Abi } from "./abi.js";
import { TrybackError } from "./error.js";

const PAGE = 1 << 16;
const ALIGNMENT = 64;
const FULL = 64 << 20;
/** The room at `Heap.out`. It holds any message or struct, or the addresses of some digits. */
export const OUT_BYTES = 512;

/** Rounds up by at most a quarter, so that blocks of about one size are of one size. */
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
  /** Where calls write small results, to be read at once. */
  readonly out: number;
  /** All the memory, and views of it. Growth replaces them. */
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

  /** A job of many `bytes` gets its own heap, so that no small, lasting one keeps that alive. */
  heap(bytes = 0): Heap {
    if (bytes > FULL / 4) return new Heap(this.#module);
    this.retire();
    return this.#shared;
  }

  /** Lets go of the shared heap, if it is full. */
  retire(): void {
    if (this.#shared.full) this.#shared = new Heap(this.#module);
  }
}
