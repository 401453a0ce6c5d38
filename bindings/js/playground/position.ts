import type { Setting } from "./settings.js";
import { badInput, listed, quoted, refusalOf } from "./words.js";

/** A puzzle's settings as the query of a link, such as `size=8&queens=0-3`, and its edits. */
export class Position {
  readonly #settings: Map<string, Setting>;
  readonly #sample: URLSearchParams;
  /** The query after each edit. Those after `#now` have been undone. */
  readonly #history: string[];
  #now = 0;

  /** Settings are read in their order here, so a board's size must come before its cells. */
  constructor(settings: Record<string, Setting>) {
    this.#settings = new Map(Object.entries(settings));
    this.#sample = new URLSearchParams(this.query);
    this.#history = [this.query];
  }

  get query(): string {
    return String(new URLSearchParams([...this.#settings].map(([key, { text }]) => [key, text])));
  }

  get canUndo(): boolean {
    return this.#now > 0;
  }

  get canRedo(): boolean {
    return this.#now + 1 < this.#history.length;
  }

  /** Makes all changes since the last call one edit. */
  record(): void {
    const { query } = this;
    if (query !== this.#history[this.#now]) this.#history.splice(++this.#now, Infinity, query);
  }

  undo(): void {
    if (this.canUndo) this.#assign(this.#history[--this.#now]!);
  }

  redo(): void {
    if (this.canRedo) this.#assign(this.#history[++this.#now]!);
  }

  /** A key that is left out takes the sample's value. A bad query throws, and changes nothing. */
  load(query: string): void {
    const before = this.query;
    try {
      this.#assign(query);
    } catch (error) {
      this.#assign(before);
      throw error;
    }
  }

  #assign(query: string): void {
    const given = new URLSearchParams(query);
    for (const key of given.keys()) {
      if (given.getAll(key).length > 1) throw badInput(`it has ${quoted(key)} twice`);
      if (this.#settings.has(key)) continue;
      throw badInput(`${quoted(key)} is none of ${listed([...this.#settings.keys()])}`);
    }
    for (const [key, setting] of this.#settings) {
      const refusal = refusalOf(() => (setting.text = given.get(key) ?? this.#sample.get(key)!));
      if (refusal) throw badInput(`in its ${key}, ${refusal}`);
    }
  }
}
