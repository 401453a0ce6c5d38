import type { Job } from "./job.js";
import type { Task } from "./task.js";

/** The names of items or constraints that cannot all be met. */
export type Conflict<Name> = Name[] & {
  /** Whether it is proven that none can be left out. It is false only after a timeout. */
  readonly minimal: boolean;
};

/** Runs a search for ever smaller conflicts, and returns the last, or null if there is a solution. */
export function* smallest<Name>(job: Job<Name[]>): Task<Conflict<Name> | null> {
  const best = yield* job.best();
  if (!best) return null;
  // A minimal conflict prints and compares as a plain array, and any other shows that it is not.
  const minimal = { value: best.optimal, enumerable: !best.optimal };
  return Object.defineProperties(best.solution, { minimal }) as Conflict<Name>;
}
