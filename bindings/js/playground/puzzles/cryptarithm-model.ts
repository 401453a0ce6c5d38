// A cryptarithm's text, and its constraint model.

import type { Model, ModelMove, Tryback, Value, Variable } from "tryback";
import { badInput, quoted } from "../words.js";

const DIGITS = Array.from({ length: 10 }, (_, digit) => digit);
/** What the board has room for. */
const MOST_WORDS = 12;
const MOST_COLUMNS = 16;

export interface Term {
  /** What is written before the word: nothing, `+`, `-` or `=`. */
  operator: string;
  word: string[];
  /** 1 or -1, such that the signed words add up to 0. */
  sign: number;
}

/** The digits that each letter may still be. */
export type Domains = Map<string, number[]>;

/** What propagation makes of a move, or of the sum before any move. */
export interface Propagation {
  before: Domains;
  /** After a contradiction, this is what was left just before it. */
  after: Domains;
  /** The column that cannot add up, from 1 at the right. It is 0 if two letters need one digit. */
  brokenColumn?: number;
}

/** Reads text such as `SEND + MORE = MONEY`. */
export function readTerms(text: string): Term[] {
  const plain = text.normalize("NFKC").toUpperCase().replaceAll("−", "-").replace("==", "=");
  const stray = /[^\p{L}\s+=-]/u.exec(plain);
  if (stray) throw badInput(`${quoted(stray[0])} is neither a letter nor one of +, - and =`);
  const parts = plain.split(/(?=[+=-])/);
  if (parts.filter((part) => part.startsWith("=")).length !== 1 || parts[0]!.startsWith("=")) {
    throw badInput("write one = between words, as in SEND + MORE = MONEY");
  }
  if (parts.length > MOST_WORDS) {
    throw badInput(`the sum has ${parts.length} words, but the board has room for ${MOST_WORDS}`);
  }
  let side = 1;
  const terms = parts.map((part) => {
    const operator = /^[+=-]?/.exec(part)![0];
    const word = part.slice(operator.length).trim();
    const place = operator ? `after ${operator}` : "at the start";
    if (word === "") throw badInput(`a word is missing ${place}`);
    if (/\s/.test(word)) throw badInput(`${quoted(word)} needs a + or a - between its words`);
    if (word.length > MOST_COLUMNS) {
      throw badInput(`${quoted(word)} is longer than the board's ${MOST_COLUMNS} columns`);
    }
    if (operator === "=") side = -1;
    return { operator, word: [...word], sign: operator === "-" ? -side : side };
  });
  const { length } = lettersOf(terms);
  if (length > 10) throw badInput(`${length} different letters cannot share 10 digits`);
  return terms;
}

const lettersOf = (terms: Term[]): string[] => [...new Set(terms.flatMap(({ word }) => word))];
export const widthOf = (terms: Term[]): number => Math.max(...terms.map(({ word }) => word.length));

export const letterOf = ({ variable }: ModelMove): string => variable!.name;

/** The least and the greatest digit that a move leaves to its letter. */
const rangeOf = ({ relation, value }: ModelMove) =>
  [relation === "<=" ? 0 : value!, relation === ">=" ? 9 : value!] as const;

const anyDigits = (terms: Term[]): Domains => new Map(lettersOf(terms).map((it) => [it, DIGITS]));

/** The domains after a move, with no propagation. */
function narrowed(domains: Domains, move: ModelMove): Domains {
  const [letter, [least, most]] = [letterOf(move), rangeOf(move)];
  const digits = domains.get(letter)!.filter((digit) => least <= digit && digit <= most);
  return new Map(domains).set(letter, digits);
}

/** A variable for each letter, and an equation with carries for each column. */
export class Sum {
  readonly model: Model;
  readonly #letters = new Map<string, Variable>();
  readonly #tryback: Tryback;
  readonly terms: Term[];

  /** With fewer `columns` than the sum has, only that many from the right must add up. */
  constructor(
    tryback: Tryback,
    terms: Term[],
    allowed = anyDigits(terms),
    columns = widthOf(terms),
  ) {
    [this.#tryback, this.terms] = [tryback, terms];
    const model = (this.model = new tryback.Model());
    for (const [name, digits] of allowed) {
      const leads = terms.some(({ word }) => word.length > 1 && word[0] === name);
      this.#letters.set(
        name,
        model.int(leads ? digits.filter((digit) => digit > 0) : digits, { name }),
      );
    }
    model.add(tryback.allDifferent(this.#letters.values()));
    let carry: Value = 0;
    for (let column = 1; column <= columns; column++) {
      const present = terms.filter(({ word }) => word.length >= column);
      const digits = present.map(({ word }) => this.#letters.get(word.at(-column)!)!);
      const isLast = column === widthOf(terms);
      const next = isLast ? 0 : model.int(-terms.length, terms.length, { hidden: true });
      const weights = [...present.map(({ sign }) => sign), 1, -10];
      model.add(tryback.sum([...digits, carry, next], weights).eq(0));
      carry = next;
    }
    // The carries follow from the letters, so every move is about a letter.
    model.branch(this.#letters.values(), { order: "fewest-values", values: "min" });
  }

  /** Propagates the last of these moves. */
  propagate(moves: ModelMove[]): Propagation {
    const last = moves.at(-1);
    const before = (last && this.#domains(moves.slice(0, -1))) ?? anyDigits(this.terms);
    const settled = this.#domains(moves);
    if (settled) return { before, after: settled };
    // To find the contradiction, this adds one column at a time, as a person would.
    let after = last ? narrowed(before, last) : before;
    for (let column = 0; column <= widthOf(this.terms); column++) {
      const next = new Sum(this.#tryback, this.terms, after, column).#domains([]);
      if (!next) return { before, after, brokenColumn: column };
      after = next;
    }
    return { before, after };
  }

  /** What propagation leaves after these moves, or nothing if it finds a contradiction. */
  #domains(moves: ModelMove[]): Domains | undefined {
    const given = moves.map((move) => [this.#letters.get(letterOf(move))!, rangeOf(move)] as const);
    const domains = this.model.domains({ given });
    if (!domains) return;
    const digits = ([least, most]: readonly [number, number]) => DIGITS.slice(least, most + 1);
    return new Map([...domains].map(([{ name }, ranges]) => [name, ranges.flatMap(digits)]));
  }
}
