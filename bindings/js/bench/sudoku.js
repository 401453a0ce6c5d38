// Sudoku from text to text, against solvers from npm.
//
// TRYBACK_CORPUS is the folder of puzzle files, and TRYBACK_PEER_NPM one in which peers are installed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { load } from "tryback";

const SETS = ["kaggle", "17clue", "top1465", "hardest11plus"];
const PUZZLES = 500;

const { sudoku } = await load();
const digits = (text, less) => Array.from(text, (symbol) => (symbol === "." ? 0 : symbol) - less);

/** Each makes a function from text to text out of a package. */
const ADAPTERS = {
  klsudoku: (peer) => (text) => peer.solve(text).solution,
  "sudoku-dlx": (peer) => (text) => {
    const grid = [];
    for (const { row, col, number } of peer.solveString(text)[0]) grid[9 * row + col] = number;
    return grid.join("");
  },
  "@algorithm.ts/sudoku": (peer) => {
    const [solver, grid] = [new peer.SudokuSolver({ childMatrixWidth: 3 }), Array(81).fill(0)];
    return (text) => solver.solve(digits(text, 1), grid) && grid.map((digit) => digit + 1).join("");
  },
};

/** Each contender's best time in milliseconds. They take turns, so that drift treats them alike. */
function race(contenders, rounds) {
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      const began = performance.now();
      contender();
      best[name] = Math.min(best[name] ?? Infinity, performance.now() - began);
    }
  }
  return best;
}

function peers(folder) {
  if (!folder) console.error("TRYBACK_PEER_NPM is not set: the peers are left out");
  const require = createRequire(resolve(folder ?? "", "package.json"));
  return Object.entries(folder ? ADAPTERS : {}).map(([name, adapt]) => [
    name,
    adapt(require(name)),
  ]);
}

const solvers = [["solve", (text) => sudoku.solve(text)], ...peers(process.env.TRYBACK_PEER_NPM)];
const table = {};
for (const set of SETS) {
  const file = readFileSync(join(process.env.TRYBACK_CORPUS, "sudoku", `${set}.txt`), "utf8");
  const puzzles = file
    .match(/^[\d.]{81}/gm)
    .slice(0, PUZZLES)
    .map((text) => text.replaceAll("0", "."));
  const contenders = {
    batch: () => sudoku.batch(puzzles).solutions,
    ...Object.fromEntries(solvers.map(([name, solve]) => [name, () => puzzles.map(solve)])),
  };
  for (const contender of Object.values(contenders)) {
    assert.deepEqual(contender(), contenders.batch());
  }
  const times = race(contenders, 5);
  const { batch, solve, ...others } = times;
  const best = Math.min(...Object.values(others));
  const micros = Object.entries(times).map(([name, ms]) => [name, (1000 * ms) / PUZZLES]);
  const row = [...micros, ["solve ×", best / solve], ["batch ×", best / batch]];
  table[set] = Object.fromEntries(row.map(([name, value]) => [name, Number(value.toPrecision(3))]));
}
console.log("Microseconds a puzzle, and ratios to the best peer");
console.table(table);
