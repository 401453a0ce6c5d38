// Each question is written once, as a generator that yields between slices of work. It can then be
// run straight through, or with turns for the event loop.

/** Work that ends in a `T`. */
export type Task<T> = Generator<undefined, T, undefined>;

/** A `T`, or under `promises` a promise of one. */
export type Result<T, IsAsync extends boolean> = IsAsync extends true ? Promise<T> : T;

export type Tasks = Record<string, (...args: never[]) => Task<unknown>>;
type Answer<F> = F extends (...args: never[]) => Task<infer T> ? T : never;
export type Blocking<T extends Tasks> = {
  [K in keyof T]: (...args: Parameters<T[K]>) => Answer<T[K]>;
};
export type Promised<T extends Tasks> = {
  [K in keyof T]: (...args: Parameters<T[K]>) => Promise<Answer<T[K]>>;
};

/** Half a frame of a display. */
const TURN_MS = 8;
/** Shared, so that many short tasks in a row also let the event loop run. */
let turnEnds = 0;

export const turnIsOver = (): boolean => performance.now() > turnEnds;

/** Lets the event loop run. It uses a message, since browsers throttle timers. */
export async function giveWay(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  turnEnds = performance.now() + TURN_MS;
}

export function runSync<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

export async function runAsync<T>(begin: () => Task<T>): Promise<T> {
  for (const task = begin(); ;) {
    const step = task.next();
    if (turnIsOver()) await giveWay();
    if (step.done) return step.value;
  }
}

function runBy(tasks: Tasks, wrap: (begin: Tasks[string]) => unknown): unknown {
  return Object.fromEntries(Object.entries(tasks).map(([name, begin]) => [name, wrap(begin)]));
}

export const blocking = <T extends Tasks>(tasks: T) =>
  runBy(
    tasks,
    (begin) =>
      (...args: never[]) =>
        runSync(begin(...args)),
  ) as Blocking<T>;

/** Even an error in the arguments rejects the promise, and is not thrown by the call. */
export const promised = <T extends Tasks>(tasks: T) =>
  runBy(
    tasks,
    (begin) =>
      (...args: never[]) =>
        runAsync(() => begin(...args)),
  ) as Promised<T>;
