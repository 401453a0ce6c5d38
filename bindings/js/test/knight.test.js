import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPath, cells, distinct, refused, tryback } from "./common.js";

const { knight } = tryback;
const isJump = (down, across) => down * across === 2;

function assertTour(path, squares) {
  assert.equal(path.length, squares);
  assertPath(path, isJump);
}

test("tours from a cell or a named square", () => {
  const path = knight.tour(8, 8, { start: [2, 5] });
  assertTour(path, 64);
  assert.deepEqual(path[0], [2, 5]);
  assert.deepEqual(knight.tour(8, 8, { start: "e4" })[0], [4, 4]);
  assert.notDeepEqual(knight.tour(20, 20, { seed: 1 }), knight.tour(20, 20, { seed: 2 }));
  assertTour(knight.tour(5, 5, { textbook: true }), 25);
});

test("closes a tour", () => {
  const path = knight.tour(30, 41, { closed: true });
  assertTour(path, 30 * 41);
  assertPath([path[0], path.at(-1)], isJump);
});

test("says why there is no tour", () => {
  assert.equal(knight.tour(5, 5, { start: [0, 1] }), null);
  assert.match(knight.obstacle(5, 5, { start: [0, 1] }), /colour/);
  assert.equal(knight.obstacle(5, 5), null);
  assert.match(knight.obstacle(6, 6, { blocked: cells("0,0 0,2") }), /colour/);
  assert.deepEqual([...knight.stream(4, 4)], []);
});

test("returns the same tour as pairs, flat and in chunks", () => {
  const pairs = knight.tour(130, 150);
  assertTour(pairs, 19_500);
  assert.deepEqual([...knight.tourFlat(130, 150)], pairs.flat());
  const streamed = [...knight.stream(130, 150)].flatMap((chunk) => [...chunk]);
  assert.deepEqual(streamed, pairs.flat());
  for (const [rows, cols] of cells("131,131 4,5000 3,6001 2,9000")) {
    for (const options of [{ seed: 3 }, { closed: true }, { start: [1, 2] }]) {
      const flat = knight.tour(rows, cols, options)?.flat();
      assert.deepEqual(knight.tourFlat(rows, cols, options), flat ? Uint16Array.from(flat) : null);
    }
  }
  assert.deepEqual([...knight.stream(65_535, 65_535).next().value.slice(0, 2)], [0, 0]);
});

test("finishes a game", () => {
  const path = knight.tour(6, 6, { played: ["a6", [1, 2]], blocked: [[5, 0]], end: [5, 5] });
  assertTour(path, 35);
  assert.deepEqual([path[0], path[1], path.at(-1)], cells("0,0 1,2 5,5"));
  assert.ok(!path.map(String).includes("5,0"));
});

test("counts and lists", () => {
  assert.equal(knight.count(5, 5), 1728);
  assert.equal(knight.count(5, 6, { closed: true }), 8);
  assert.equal(knight.count(5, 5, { start: [0, 0] }), 304);
  assert.equal(distinct([...knight.solutions(5, 5, { start: [0, 0] })]), 304);
  assert.equal(knight.count(10, 10, { start: [0, 0], limit: 3 }), 3);
});

test("with no start, a tour may start on any square", () => {
  assert.deepEqual([distinct([...knight.solutions(3, 4)]), knight.count(3, 4)], [16, 16]);
  assert.equal(knight.count(3, 22, { limit: 1 }), 1);
  const path = knight.tour(8, 8, { end: "h1" });
  assertTour(path, 64);
  assert.deepEqual(path.at(-1), [7, 7]);
});

test("names squares", () => {
  assert.deepEqual(knight.parseSquare(8, 8, "A1"), [7, 0]);
  assert.equal(knight.nameSquare(8, 8, [0, 7]), "h8");
});

test("refuses bad input", () => {
  refused(() => knight.tour(8, 8, { start: [8, 0] }), "out-of-range", /\(8,0\)/);
  refused(() => knight.tour(8, 8, { start: "j9" }), "out-of-range", /"j9"/);
  refused(() => knight.count(5, 5, { start: "" }), "malformed", /no square/);
  refused(() => knight.tour(8, 8, { blocked: "e4" }), "malformed", /an array/);
  refused(() => knight.tour(0, 8), "out-of-range");
  refused(() => knight.tour(8), "malformed", /columns/);
  refused(() => knight.tour(8, 8, { closed: true, end: [1, 2] }), "unsupported", /end/);
  refused(() => knight.tour(8, 8, { start: "a1", played: ["b1"] }), "unsupported", /start/);
  refused(() => knight.tour(20_000, 20_000), "out-of-range", /tourFlat/);
  refused(() => knight.tourFlat(65_535, 65_535), "workspace-full", /knight.stream/);
  refused(() => knight.nameSquare(8, 8, [0, 8]), "out-of-range", /\(0,8\)/);
});
