// Loads tryback in the main thread and in a worker, and prints what both found.
import { once } from "node:events";
import { Worker, isMainThread, parentPort } from "node:worker_threads";
import { load } from "tryback";

load().then(async ({ queens, sudoku }) => {
  if (isMainThread) {
    const [{ count, error }] = await once(new Worker(process.argv[1]), "message");
    console.log(queens.count(8), count, error.code);
  } else {
    const { errors } = sudoku.batch(["55".padEnd(81, ".")]);
    parentPort.postMessage({ count: queens.count(6), error: errors.get(0) });
  }
});
