import { load } from "tryback";

load()
  .then(({ queens, sudoku }) => {
    const { errors } = sudoku.batch(["55".padEnd(81, ".")]);
    postMessage({ count: queens.count(6), error: errors.get(0) });
  })
  .catch(reportError);
