// A wrong call is refused, and never answered as if it were another.
import assert from "node:assert/strict";
import { test } from "node:test";
import { refused, tryback } from "./common.js";

const { cover, knight, maze, queens, sudoku, promises } = tryback;
const GRID = [[1, 1]];

test("an unknown option names the call, and the nearest option or all of them", () => {
  refused(
    () => queens.count(8, { given: [[0, 0]] }),
    "malformed",
    /^queens.count\(\) has no option "given". Did you mean "givens"\?$/,
  );
  refused(() => knight.tour(8, 8, { cloesd: true }), "malformed", /Did you mean "closed"/);
  refused(() => maze.solve(GRID, { right_down: true }), "malformed", /Did you mean "rightDown"/);
  refused(
    () => maze.solve(GRID, { from: [0, 1], to: [0, 0] }),
    "malformed",
    /"from". It takes .*start/,
  );
  refused(() => queens.solve(8, { limit: 1 }), "malformed", /no option "limit"/);
  refused(() => queens.solve(8, { toString: 1 }), "malformed", /no option "toString"/);
  refused(
    () => cover.solve({ options: [["a"]] }, { costs: [1] }),
    "malformed",
    /no option "costs"/,
  );
});

test("an unknown key of an input is refused", () => {
  refused(() => cover.solve({ options: [["a"]], cost: [1] }), "malformed", /Did you mean "costs"/);
  refused(
    () => maze.solve({ rows: 1, cols: 1, cells: [1], start: [0, 0] }),
    "malformed",
    /key "start"/,
  );
});

test("a wrong type or an extra argument is refused", () => {
  refused(() => knight.tour(8, 8, "e4"), "malformed", /argument 3 of knight.tour\(\) is "e4"/);
  refused(() => knight.tour(8, 8, [0, 0]), "malformed", /an object of options/);
  refused(() => queens.count(8, new Map()), "malformed", /an object of options/);
  refused(() => knight.tour(8, 8, { closed: "false" }), "malformed", /must be a boolean/);
  refused(
    () => queens.count(8, {}, 5),
    "malformed",
    /takes 1 argument and its options, but also got 5/,
  );
  refused(() => queens.count(8, { timeout: "5" }), "malformed", /seconds/);
  refused(() => queens.count(8, { progress: true }), "malformed", /a function/);
  refused(() => queens.count(8, { signal: new AbortController() }), "malformed", /AbortSignal/);
  refused(() => queens.count(8, { shard: [0, 0] }), "out-of-range", /shards/);
});

test("every function of every solver checks its arguments", async () => {
  const extra = [undefined, undefined, undefined, undefined, "extra"];
  for (const [name, solver] of Object.entries(promises)) {
    for (const [verb, call] of Object.entries(tryback[name])) {
      refused(() => call(...extra), "malformed", new RegExp(`^${name}.${verb}\\(\\) takes`));
    }
    for (const call of Object.values(solver)) await assert.rejects(call(...extra), /"extra"/);
  }
});

test("an option may be undefined, and a call may be passed to map", () => {
  assert.equal(queens.count(8, { unique: undefined, timeout: undefined }), 92);
  assert.deepEqual([4, 5, 6].map(queens.count), [2, 10, 4]);
  assert.equal(["1234".padEnd(16, ".")].map(sudoku.solve)[0].length, 16);
});
