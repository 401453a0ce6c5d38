import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, distinct, refused, tryback } from "./common.js";

const { queens } = tryback;

function assertSolves(n, columns) {
  assert.equal(columns.length, n);
  assert.ok(columns.every((col) => col < n));
  for (const slope of [-1, 0, 1]) {
    assert.equal(distinct(Array.from(columns, (col, row) => col + slope * row)), n);
  }
}

test("counts", () => {
  assert.equal(queens.count(8), 92);
  assert.equal(queens.count(12), 14_200);
  assert.equal(queens.count(12, { backend: "portable" }), 14_200);
  assert.equal(queens.count(8, { unique: true }), 12);
  assert.equal(queens.count(8, { givens: [[0, 0]] }), 4);
  assert.equal(queens.count(12, { limit: 5 }), 5);
  assert.equal(queens.count(33, { limit: 1 }), 1);
});

test("lists every solution", () => {
  const all = [...queens.solutions(8)];
  assert.equal(distinct(all), 92);
  for (const columns of all) assertSolves(8, columns);
  assert.equal([...queens.solutions(8, { unique: true })].length, 12);
});

test("solves any size, with givens or a seed too", () => {
  for (const n of [1, 8, 33, 1000]) assertSolves(n, queens.solve(n));
  assert.equal(queens.solve(3), null);
  assertSolves(40, queens.solve(40, { seed: 5n }));
  assert.equal(queens.solve(40, { givens: [[7, 9]] })[7], 9);
  assert.equal(queens.solve(4, { givens: [[0, 0]] }), null);
});

test("places a part of a large board", () => {
  const whole = queens.place(100_000);
  assertSolves(100_000, whole);
  assert.deepEqual(queens.place(100_000, { firstRow: 70, rows: 3 }), whole.slice(70, 73));
  assert.deepEqual(queens.place(100_000, { firstRow: 70 }), whole.slice(70));
  assert.equal(queens.place(2), null);
});

test("refuses bad input", () => {
  refused(() => queens.count(70), "out-of-range", /the size is 70, but .* at most 64/);
  refused(() => queens.solve(0), "out-of-range", /the size is 0/);
  refused(() => queens.count(2 ** 32 + 8), "out-of-range", /4294967304/);
  refused(() => queens.count(8.5), "malformed", /8.5/);
  refused(() => queens.count("8"), "malformed", /"8"/);
  refused(() => queens.solve(8, { givens: cells("0,0 3,3") }), "conflict", /\(0,0\).*\(3,3\)/);
  refused(() => queens.solve(8, { givens: [[0, 65_536]] }), "out-of-range", /65536/);
  refused(() => queens.solve(8, { givens: [0, 0] }), "malformed", /one of the givens/);
  refused(() => queens.count(8, { givens: [[0, 0]], unique: true }), "unsupported", /given/);
  refused(() => queens.solve(4e9), "out-of-range", /queens.place/);
  refused(() => queens.place(4e9), "workspace-full", /MB/);
  refused(() => queens.place(8, { firstRow: 6, rows: 3 }), "out-of-range", /3 rows from row 6/);
});
