import { type Abi, ERRORS, SHORT_OUTPUT } from "./abi.js";
import { TrybackError } from "./error.js";
import { type Block, type Heap, type Library, OUT_BYTES } from "./heap.js";
import * as structs from "./structs.js";
import { type Cell, MAX_U16, fill, list, pair, unexpected } from "./values.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Converts a cell to a `tryback_cell`. */
export function toCell(cell: Cell, what: string): structs.Cell {
  const [row, col] = pair(cell, what, MAX_U16);
  return { row, col };
}

/** A C function that writes a result of any length. */
type Output = (start: number, capacity: number, length: number) => number;

/** The heap blocks that one job has allocated, with methods to copy values in and out. */
export class Allocations {
  readonly c: Abi;
  /** Scratch space for small results. Read a result before the next call overwrites it. */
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

  /** Calls `use`, and then frees whatever it allocated. */
  scoped<T>(use: (c: Abi) => T): T {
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

  // A view is valid only until the next allocation.

  get buffer(): ArrayBuffer {
    return this.#live().buffer;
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

  i32s(start: number, length: number): Int32Array {
    return new Int32Array(this.#live().buffer, start, length);
  }

  /** Reads the `uint32_t`, `size_t` or pointer at an address. */
  u32(address = this.out): number {
    return this.view.getUint32(address, true);
  }

  read<T>(struct: structs.Struct<T>, address = this.out): T {
    return struct.read(this.view, address);
  }

  readAll<T>(struct: structs.Struct<T>, start: number, count: number): T[] {
    const [{ view }, values] = [this, new Array<T>(count)];
    for (let i = 0; i < count; i++) values[i] = struct.read(view, start + i * struct.bytes);
    return values;
  }

  text(start: number, length: number): string {
    return decoder.decode(this.u8s(start, length));
  }

  /** Reads a NUL-terminated string. */
  cString(start: number): string {
    return this.text(start, this.u8s(start, OUT_BYTES).indexOf(0));
  }

  /** Like `cString`, but cached. Use it only for the core's constant strings. */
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

  /** Copies an array into the heap as numbers of `width` bits, and returns its address. */
  put(width: 8 | 16 | 32, values: ArrayLike<number | boolean>, what: string): number {
    const { length } = list(values, what);
    const start = this.allocate((length * width) / 8);
    fill(this[`u${width}s`](start, length), values, what);
    return start;
  }

  /** Copies a struct into the heap, and returns its address. Its numbers must fit their fields. */
  putStruct<T>(struct: structs.Struct<T>, value: T): number {
    const start = this.allocate(struct.bytes);
    struct.write(this.view, start, value);
    return start;
  }

  putStructs<T>(struct: structs.Struct<T>, values: readonly T[]): [start: number, count: number] {
    const [start, { view }] = [this.allocate(values.length * struct.bytes), this];
    values.forEach((value, i) => struct.write(view, start + i * struct.bytes, value));
    return [start, values.length];
  }

  putCells(cells: readonly Cell[], what: string): [start: number, count: number] {
    if (list(cells, what).length === 0) return [0, 0];
    const converted = Array.from(cells, (cell) => toCell(cell, `one of ${what}`));
    return this.putStructs(structs.cell, converted);
  }

  /** Returns a reader for a result of any length. Its buffer grows when it is too short. */
  reader(itemBytes: number, call: Output): () => [start: number, length: number] {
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

  /** A `reader` for an array of structs. */
  structReader<T>(struct: structs.Struct<T>, call: Output): () => T[] {
    const read = this.reader(struct.bytes, call);
    return () => this.readAll(struct, ...read());
  }

  /** Returns `status`, or throws a `TrybackError` if it is an error code. */
  check(status: number, message?: string): number {
    if (status >= 0) return status;
    const code = ERRORS[String(status) as keyof typeof ERRORS];
    throw new TrybackError(code, message ?? this.name(this.c.tryback_status_str(status)));
  }
}
