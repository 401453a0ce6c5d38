// The part of bench/models.js that runs in the browser.
import * as MiniZinc from "/peer/minizinc.mjs";
import { allDifferent, load, sum } from "/tryback/index.js";

const { Model } = await load();
await MiniZinc.init({ numWorkers: 1 });

const FIRST_FAIL = { order: "fewest-values", values: "min" };
const IN_ORDER = { order: "input", values: "min" };

/** Each has the constraints and the search order of the MiniZinc model of the same name. */
const MODELS = {
  queens(model, n) {
    const columns = model.ints(n, 1, n);
    for (const slope of [0, 1, -1]) {
      model.add(allDifferent(columns.map((col, row) => col.add(slope * row))));
    }
    model.branch(columns, FIRST_FAIL);
  },
  magic_square(model, n) {
    const rows = model.ints([n, n], 1, n * n);
    const columns = rows.map((_, col) => rows.map((row) => row[col]));
    const diagonals = [rows.map((row, i) => row[i]), rows.map((row, i) => row[n - 1 - i])];
    model.add(allDifferent(rows.flat()));
    model.add([...rows, ...columns, ...diagonals].map((it) => sum(it).eq((n * (n * n + 1)) / 2)));
    model.branch(rows.flat(), FIRST_FAIL);
  },
  langford(model, n) {
    const [first, second] = model.ints([2, n], 1, 2 * n);
    model.add(first.map((place, i) => second[i].eq(place.add(i + 2))));
    model.add(allDifferent([...first, ...second]));
    model.branch(first, FIRST_FAIL);
  },
  all_interval(model, n) {
    const [notes, intervals] = [model.ints(n, 0, n - 1), model.ints(n - 1, 1, n - 1)];
    model.add(intervals.map((interval, i) => interval.eq(notes[i + 1].sub(notes[i]).abs())));
    model.add([allDifferent(notes), allDifferent(intervals)]);
    model.branch(notes, FIRST_FAIL);
  },
  costas(model, n) {
    const dots = model.ints(n, 1, n);
    model.add(allDifferent(dots));
    for (let gap = 1; gap <= n - 2; gap++) {
      model.add(allDifferent(dots.slice(gap).map((dot, i) => dot.sub(dots[i]))));
    }
    model.branch(dots, IN_ORDER);
  },
  golomb(model, n) {
    const marks = model.ints(n, 0, n * n);
    const gaps = marks.flatMap((mark, i) => marks.slice(i + 1).map((later) => later.sub(mark)));
    model.add([marks[0].eq(0), marks.slice(1).map((mark, i) => mark.gt(marks[i]))]);
    model.add([
      gaps.map((gap) => gap.between(1, n * n)),
      allDifferent(gaps),
      gaps[0].lt(gaps.at(-1)),
    ]);
    model.branch(marks, IN_ORDER);
    model.minimize(marks.at(-1));
  },
};

/** States and solves a model, and returns its optimum or its number of solutions. */
export function ours({ name, size, isOptimum }) {
  const began = performance.now();
  const model = new Model();
  MODELS[name](model, size);
  const answer = isOptimum ? model.solve().objective : model.count();
  return { answer, ms: performance.now() - began };
}

function peerModel({ source, data }, output) {
  const model = new MiniZinc.Model();
  model.addString(`${source}\n${output}`);
  model.addDznString(data);
  return model;
}

const peerOptions = ({ isOptimum }) => ({ solver: "gecode", "all-solutions": !isOptimum });

/** MiniZinc's answer. To count, it must print each solution, so this run is not timed. */
export async function peerAnswer(job) {
  let count = 0;
  const options = { ...peerOptions(job), "output-objective": true };
  const solving = peerModel(job, "").solve({ options });
  solving.on("solution", () => count++);
  const { solution } = await solving;
  return job.isOptimum ? solution.output.json._objective : count;
}

/** The times that MiniZinc takes to solve a model with no output, and only to compile it. */
export async function peer(job) {
  const model = peerModel(job, "output [];");
  const began = performance.now();
  const { status } = await model.solve({ jsonOutput: false, options: peerOptions(job) });
  const solved = performance.now();
  if (!/ALL_SOLUTIONS|OPTIMAL_SOLUTION/.test(status)) throw new Error(`${job.name}: ${status}`);
  await model.compile({ options: { solver: "gecode" } });
  return { ms: solved - began, compileMs: performance.now() - solved };
}
