// Answers the questions of tests/interfaces/cases.txt through the npm package.

import { readFileSync } from "node:fs";
import { TrybackError, load } from "tryback";

const tryback = await load();

/** The model of cases.txt, and the way to read its solutions. */
function sums({ n, most, total, weights }) {
  const model = new tryback.Model();
  const values = Array.from({ length: n }, () => model.int(0, most));
  model.add(tryback.allDifferent(values));
  model.add(tryback.sum(values).eq(total));
  if (weights) model.maximize(tryback.sum(values, weights));
  return [model, [], (solution) => values.map((x) => solution.get(x))];
}

/** The solver, its arguments, and the way to make a solution a flat list of numbers. */
function pose(name, question) {
  const { n, rows, cols, cells, text, options, costs } = question;
  const solver = tryback[name];
  if (name === "model") return sums(question);
  if (name === "cover") {
    return [solver, [costs ? { options, costs } : { options }], (it) => it.options];
  }
  if (text) return [solver, [text], (it) => [...Buffer.from(it)]];
  return [solver, name === "knight" ? [rows, cols] : [n ?? cells], (it) => it.flat()];
}

const QUESTION = [
  "n",
  "rows",
  "cols",
  "cells",
  "text",
  "options",
  "costs",
  "most",
  "total",
  "weights",
];

function answer(line) {
  const [name, wanted, ...pairs] = line.split(" ");
  const [question, options] = [{}, {}];
  for (const [key, value] of pairs.map((pair) => pair.split("="))) {
    (QUESTION.includes(key) ? question : options)[key.replace("_d", "D")] = JSON.parse(value);
  }
  const [solver, args, items] = pose(name, question);
  if (wanted === "count") return solver.count(...args, options);
  if (wanted === "all") return Array.from(solver.solutions(...args, options), items);
  const found = solver[name === "knight" ? "tour" : "solve"](...args, options);
  return found === null ? [] : [items(found)];
}

for (const line of readFileSync(0, "utf8").split("\n")) {
  try {
    console.log(JSON.stringify(answer(line)));
  } catch (error) {
    if (!(error instanceof TrybackError)) throw error;
    console.log("refused", error.message);
  }
}
