// Numbers, lists and refusals in English.

import { TrybackError } from "tryback";

/** The most of a user's text that a message repeats. */
const QUOTED_LENGTH = 20;

const numbers = new Intl.NumberFormat("en");
const lists = new Intl.ListFormat("en-GB");

export const exact = (count: number): string => numbers.format(count);
export const listed = (items: string[]): string => lists.format(items);

export const counted = (count: number, noun: string): string =>
  `${exact(count)} ${noun}${count === 1 ? "" : "s"}`;

export const sentence = (words: string): string =>
  `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;

export const quoted = (text: string): string =>
  `“${text.slice(0, QUOTED_LENGTH)}${text.length > QUOTED_LENGTH ? "…" : ""}”`;

export const badInput = (words: string): TrybackError => new TrybackError("malformed", words);

/** Runs an action, and returns the message with which it refused its input, if it did. */
export function refusalOf(action: () => void): string | undefined {
  try {
    action();
  } catch (error) {
    if (error instanceof TrybackError) return error.message;
    throw error;
  }
}
