import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPath, cells, distinct, refused, tryback } from "./common.js";

const { maze } = tryback;
const open = (side) => Array(side).fill(Array(side).fill(1));
const rows = (text) => text.split(" ").map((row) => [...row].map(Number));
const isStep = (down, across) => down + across === 1;

test("finds the path, from rows of any kind", () => {
  const path = cells("0,0 1,0 1,1");
  assert.deepEqual(maze.solve(rows("10 11")), path);
  assert.deepEqual(maze.solve([[true, false], Uint8Array.of(1, 1)]), path);
  assert.deepEqual(maze.solve({ rows: 2, cols: 2, cells: [1, 0, 1, 1] }), path);
  assert.deepEqual(maze.solve({ rows: 2, cols: 2, layout: "walls", cells: [2, 0, 0, 0] }), path);
  assert.deepEqual([...maze.solveFlat(rows("10 11"))], path.flat());
  assert.equal(maze.solve(rows("10 01")), null);
});

test("goes from a start to the nearest goal", () => {
  const path = maze.solve(open(9), { start: [4, 5], goals: cells("0,0 6,8") });
  assertPath(path, isStep);
  assert.deepEqual([path[0], path.at(-1), path.length], [[4, 5], [6, 8], 6]);
  assert.equal(maze.solve(open(9), { start: [4, 5], goal: [0, 0], rightDown: true }), null);
});

test("generates a maze with one path, which backtracking finds too", () => {
  for (const layout of ["walls", "blocks"]) {
    const grid = maze.generate(12, 20, { seed: 7, layout });
    assert.equal(grid.cells.length, grid.rows * grid.cols);
    assert.deepEqual(maze.generate(12, 20, { seed: 7, layout }), grid);
    assert.equal(maze.count(grid), 1);
    assert.deepEqual(maze.solve(grid, { any: true, seed: 3 }), maze.solve(grid));
  }
  assert.equal(maze.count(maze.generate(4, 4, { loops: 100 })), 184);
  assert.notDeepEqual(maze.generate(12, 20), maze.generate(12, 20));
});

test("lists and counts paths, and keeps every digit of a count", () => {
  const paths = [...maze.solutions(open(4))];
  assert.equal(distinct(paths), 184);
  for (const path of paths) assertPath(path, isStep);
  assert.equal(maze.count(open(5)), 8512);
  assert.equal(maze.count(open(5), { rightDown: true }), 70);
  assert.equal(maze.count(open(5), { rightDown: true, limit: 9 }), 9);
  assert.equal(maze.count(open(33), { rightDown: true }), 1_832_624_140_942_590_534n);
  refused(() => maze.count(open(50), { rightDown: true }), "out-of-range", /64 bits/);
});

test("a table may have 1 for a wall", () => {
  assert.deepEqual(maze.solve(rows("01 00"), { open: 0 }), cells("0,0 1,0 1,1"));
  assert.match(maze.obstacle(rows("01 00")), /the start \(0,0\) is blocked/);
  assert.equal(maze.obstacle(rows("01 00"), { open: 0 }), null);
});

test("eight moves cut no corner", () => {
  const path = maze.solve(open(5), { moves: 8, goal: [2, 4] });
  assertPath(path, (down, across) => Math.max(down, across) === 1);
  assert.equal(maze.length(path), 2 + 2 * Math.SQRT2);
  assert.equal(maze.length(maze.solveFlat(rows("10 11"), { moves: 8 })), 2);
  refused(() => maze.count(open(2), { moves: 8 }), "unsupported", /eight|diagonal/);
  refused(() => maze.solve(open(2), { moves: 6 }), "malformed", /4 or 8/);
});

test("a map agrees with solve and with its distance field, as its cells change", () => {
  const grid = maze.generate(6, 8, { seed: 2, loops: 60, layout: "blocks" });
  for (const moves of [4, 8]) {
    const [map, changed] = [maze.map(grid, { moves }), { ...grid, cells: grid.cells.slice() }];
    for (const [row, col] of cells("0,1 3,3 4,4 1,0 0,1")) {
      map.set([row, col], (changed.cells[row * grid.cols + col] ^= 1));
      assert.equal(map.get([row, col]), changed.cells[row * grid.cols + col]);
      map.distances([[0, 0]]).forEach((distance, at) => {
        const goal = [Math.floor(at / map.cols), at % map.cols];
        for (const path of [map.path([0, 0], goal), maze.solve(changed, { goal, moves })]) {
          assert.ok(path ? Math.abs(maze.length(path) - distance) < 1e-6 : distance === Infinity);
        }
      });
    }
  }
});

test("a map survives a bad or a stopped query", () => {
  const map = maze.map(open(3));
  refused(() => map.path([3, 0]), "out-of-range", /\(3,0\)/);
  refused(() => map.set([0, 0], 2), "malformed", /2/);
  refused(() => map.path([0, 0], [1, 1], { progress: () => map.close() }), "reentered");
  assert.throws(() => map.path([0, 0], [1, 1], { timeout: 0 }), { name: "TimeoutError" });
  assert.deepEqual([...map.pathFlat([0, 0], [2, 2], { goals: [[0, 1]] })], [0, 0, 0, 1]);
  map.close();
  refused(() => map.path(), "out-of-order", /closed/);
});

test("refuses bad input", () => {
  refused(() => maze.solve(rows("11 1")), "malformed", /row 1 has 1 cells, not 2/);
  refused(() => maze.solve(rows("11 12")), "malformed", /cell \(1,1\) is 2/);
  refused(() => maze.solve([[1, 257]]), "out-of-range", /item 1 of row 0 is 257/);
  refused(() => maze.solve([[1, "1"]]), "malformed", /item 1 of row 0/);
  refused(() => maze.solve([]), "out-of-range");
  refused(() => maze.solve("1 1"), "malformed", /the maze/);
  refused(() => maze.solve({ rows: 2e9, cols: 2, cells: [1] }), "malformed", /do not fill/);
  refused(() => maze.solve(open(2), { goal: [2, 2] }), "out-of-range", /\(2,2\)/);
  refused(() => maze.solve(open(2), { goals: [] }), "malformed", /goals/);
  refused(() => maze.solve(open(2), { seed: 1 }), "unsupported", /seed/);
});
