import type { Job } from "./job.js";
import type { Task } from "./task.js";

/** The names of items or constraints that cannot all be met. */
export type Conflict<Name> = Name[] & {
  /** True if removing any one name resolves the conflict. It is false only after a timeout. */
  readonly minimal: boolean;
};

/** Runs a conflict search. Returns the smallest conflict, or null if there is a solution. */
export function* smallest<Name>(job: Job<Name[]>): Task<Conflict<Name> | null> {
  const best = yield* job.best();
  if (!best) return null;
  // The property is enumerable only if it is false, so a minimal conflict equals a plain array.
  const minimal = { value: best.optimal, enumerable: !best.optimal };
  return Object.defineProperties(best.solution, { minimal }) as Conflict<Name>;
}
