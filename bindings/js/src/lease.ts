import { type Abi, ERRORS, SHORT_OUTPUT } from "./abi.js";
import { TrybackError } from "./error.js";
import { type Block, type Heap, type Library, OUT_BYTES } from "./heap.js";
import { type Cell, MAX_U16, fill, list, pair, unexpected } from "./values.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A `tryback_cell` as one word of a struct. */
export function packCell(cell: Cell, what: string): number {
  const [row, col] = pair(cell, what, MAX_U16);
  return row + col * (MAX_U16 + 1);
}

/** One job's blocks of a heap, and the ways to move values in and out of them. */
export class Lease {
  readonly c: Abi;
  /** Where calls write small results, to be read at once. */
  readonly out: number;
  readonly #library: Library;
  #heap: Heap | undefined;
  readonly #blocks: Block[] = [];

  constructor(library: Library, bytes = 0) {
    this.#library = library;
    this.#heap = library.heap(bytes);
    this.c = this.#heap.c;
    this.out = this.#heap.out;
  }

  #freeFrom(first: number): void {
    while (this.#blocks.length > first) {
      const block = this.#blocks.pop()!;
      block.spares.push(block);
    }
  }

  /** Frees, when `use` ends, whatever it has allocated. */
  briefly<T>(use: (c: Abi) => T): T {
    const before = this.#blocks.length;
    try {
      return use(this.#live().c);
    } finally {
      this.#freeFrom(before);
    }
  }

  close(): void {
    this.#freeFrom(0);
    this.#heap = undefined;
    this.#library.retire();
  }

  // A private getter would be a call into the runtime of Node 20.
  #live(): Heap {
    if (!this.#heap) throw new TrybackError("out-of-order", "it has been closed");
    return this.#heap;
  }

  allocate(bytes: number): number {
    const block = this.#live().allocate(bytes);
    this.#blocks.push(block);
    return block.start;
  }

  // A view lasts until the next allocation.

  get bytes(): Uint8Array {
    return this.#live().bytes;
  }

  get view(): DataView {
    return this.#live().view;
  }

  u8s(start: number, length: number): Uint8Array {
    return new Uint8Array(this.#live().buffer, start, length);
  }

  u16s(start: number, length: number): Uint16Array {
    return new Uint16Array(this.#live().buffer, start, length);
  }

  u32s(start: number, length: number): Uint32Array {
    return new Uint32Array(this.#live().buffer, start, length);
  }

  /** The `uint32_t`, `size_t` or pointer at an address. */
  u32(address = this.out): number {
    return this.view.getUint32(address, true);
  }

  u64(address = this.out): number {
    return this.u32(address) + this.u32(address + 4) * 2 ** 32;
  }

  text(start: number, length: number): string {
    return decoder.decode(this.u8s(start, length));
  }

  /** The text up to a NUL. */
  cString(start: number): string {
    return this.text(start, this.u8s(start, OUT_BYTES).indexOf(0));
  }

  /** `cString` for one of the core's constant names. */
  name(start: number): string {
    const { names } = this.#live();
    return names.get(start) ?? names.set(start, this.cString(start)).get(start)!;
  }

  /** Writes as much of a text as fits. */
  write(start: number, capacity: number, text: string): { read: number; written: number } {
    return encoder.encodeInto(text, this.u8s(start, capacity));
  }

  putText(text: string, what: string): [start: number, length: number] {
    if (typeof text !== "string") throw unexpected(what, text, "a string");
    const start = this.allocate(3 * text.length);
    return [start, this.write(start, 3 * text.length, text).written];
  }

  /** Copies an array in, as numbers of a `width`, and gives its address. */
  put(width: 8 | 16 | 32, values: ArrayLike<number | boolean>, what: string): number {
    const { length } = list(values, what);
    const start = this.allocate((length * width) / 8);
    fill(this[`u${width}s`](start, length), values, what);
    return start;
  }

  putCells(cells: readonly Cell[], what: string): [start: number, count: number] {
    const label = `one of ${what}`;
    const packed = Array.from(list(cells, what), (cell) => packCell(cell, label));
    return [this.put(32, packed, what), packed.length];
  }

  /** Gives a reader for a result of any length. Its buffer grows when `call` finds it too short. */
  reader(
    itemBytes: number,
    call: (start: number, capacity: number, length: number) => number,
  ): () => [start: number, length: number] {
    let [start, capacity] = [0, 0];
    return () => {
      let status = call(start, capacity, this.out);
      if (status === SHORT_OUTPUT) {
        capacity = Math.max(this.u32(), 2 * capacity);
        start = this.allocate(capacity * itemBytes);
        status = call(start, capacity, this.out);
      }
      this.check(status);
      return [start, this.u32()];
    };
  }

  /** A `reader` of `tryback_cell`s, as a view of their rows and columns. */
  pathReader(call: (start: number, capacity: number, length: number) => number): () => Uint16Array {
    const read = this.reader(4, call);
    return () => {
      const [start, length] = read();
      return this.u16s(start, 2 * length);
    };
  }

  /** Passes an outcome on, and throws an error. */
  check(status: number, message?: string): number {
    if (status >= 0) return status;
    const code = ERRORS[String(status) as keyof typeof ERRORS];
    throw new TrybackError(code, message ?? this.name(this.c.tryback_status_str(status)));
  }
}

/** Lends memory for the length of one call. */
export function borrow<T>(library: Library, use: (lease: Lease) => T, bytes = 0): T {
  const lease = new Lease(library, bytes);
  try {
    return use(lease);
  } finally {
    lease.close();
  }
}
