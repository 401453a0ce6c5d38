import assert from "node:assert/strict";
import { test } from "node:test";
import { refused, tryback } from "./common.js";

const { cover } = tryback;
const chosen = (problem) =>
  [...cover.solutions(problem)].map(({ options }) => options.sort().join("")).sort();

test("covers named items", () => {
  const options = [["a", 1], ["b"], ["a"], [1, "b"], ["1"]];
  assert.deepEqual(chosen({ options }), ["014", "234"]);
  assert.equal(cover.count({ options }), 2);
  assert.equal(cover.solve({ options, primary: ["a", "b", 1, "1", "unused"] }), null);
});

test("secondary items and colours", () => {
  const [red, blue] = ["red", "blue"].map((colour) => ["x", colour]);
  const options = [["p", red], ["q", red], ["q", blue], ["q", "x"], ["q"]];
  assert.deepEqual(chosen({ options, secondary: ["x"] }), ["01", "04"]);
});

test("counts of uses, as an object or a map", () => {
  const options = [["a"], ["a"], ["a"], [7, "x"]];
  assert.equal(cover.count({ options, secondary: ["x"], counts: { a: 2 } }), 3);
  assert.equal(cover.count({ options, secondary: ["x"], counts: new Map([[7, [0, 1]]]) }), 6);
});

test("with costs, the solution is the cheapest", () => {
  const problem = { options: [["a", "b"], ["a"], ["b"], ["b"]], costs: [9, 3, 2, 1] };
  const { options, cost } = cover.solve(problem);
  assert.deepEqual([options.sort(), cost], [[1, 3], 4]);
  const costs = [...cover.solutions(problem, { minimize: true })].map(({ cost }) => cost);
  assert.ok(costs.at(-1) === 4 && costs.every((cost, i) => i === 0 || cost < costs[i - 1]));
  assert.equal(cover.solve({ options: [["a"], ["b"]], costs: [4e9, 4e9] }).cost, 8e9);
});

test("a solution says whether it is the cheapest", () => {
  const problem = { options: [["a", "b"], ["a"], ["b"]], costs: [9, 3, 2] };
  const { cost, bound, optimal } = cover.solve(problem);
  assert.deepEqual([cost, bound, optimal], [5, 5, true]);
  assert.equal(cover.solve(problem, { minimize: false }).optimal, false);
  assert.equal(cover.solve(problem, { bound: 6 }).cost, 5);
  assert.equal(cover.solve(problem, { bound: 5 }), null);
  assert.equal(cover.solve(problem, { bound: 6, minimize: false }).cost, 5);
  assert.equal(cover.count(problem, { bound: 9 }), 1);
  refused(() => cover.solve({ options: [["a"]] }, { bound: 1 }), "unsupported");
});

test("options may have keys, which solutions, traces and errors use", () => {
  const options = { x: ["a"], y: ["a"] };
  assert.deepEqual(cover.solve({ options, costs: { y: 1, x: 5 } }).options, ["y"]);
  const key = {};
  assert.equal(cover.solve({ options: new Map([[key, ["a"]]]) }).options[0], key);
  const tries = [...cover.trace({ options, counts: { a: [0, 1] } })].filter(
    (it) => it.kind === "try",
  );
  assert.deepEqual(new Set(tries.map(({ option, item }) => option ?? item)), new Set("xya"));
  refused(() => cover.solve({ options, costs: [1, 5] }), "malformed", /an object or a Map/);
  refused(() => cover.solve({ options, costs: { x: 1 } }), "malformed", /option "y" has no cost/);
  refused(
    () => cover.solve({ options, costs: { x: 1, y: 1, z: 1 } }),
    "malformed",
    /"z" has a cost/,
  );
  refused(
    () => cover.solve({ options: { x: ["a", "a"] } }),
    "conflict",
    /option "x" uses item "a"/,
  );
});

test("says why there is no solution", () => {
  const problem = { options: [["wash", "ana"], ["cook", "ana"], ["shop"]], secondary: ["ana"] };
  const conflict = cover.conflict(problem);
  assert.deepEqual([conflict.toSorted(), conflict.minimal], [["ana", "cook", "wash"], true]);
  assert.equal(cover.conflict({ options: [["a"]] }), null);

  const unused = { options: [["a"]], primary: ["a", "b"] };
  const search = cover.solutions(unused);
  assert.deepEqual([[...search], search.status], [[], "exhausted"]);
  assert.equal(search.reason, 'item "b" is in no option');
  assert.equal(cover.obstacle(unused), search.reason);
});

test("refuses the mistakes that would become primary items", () => {
  const options = [["early", "van"], ["early"]];
  refused(() => cover.count({ options, secondary: ["Van"] }), "ambiguous", /Did you mean "van"/);
  assert.equal(cover.count({ options, primary: ["early"], secondary: ["van", "bus"] }), 2);
  refused(() => cover.count({ options, secondary: "van" }), "malformed", /secondary is "van"/);
  refused(
    () =>
      cover.count({
        options: [
          [1, 0],
          [0, 1],
        ],
      }),
    "ambiguous",
    /matrix/,
  );
});

test("a flat problem", () => {
  const problem = { primary: 2, items: [0, 1, 0, 1], ends: Uint32Array.of(1, 2, 4) };
  assert.deepEqual(chosen(problem), ["01", "2"]);
});

test("errors name the item", () => {
  const solve = (options, rest) => () => cover.solve({ options, ...rest });
  refused(solve([["a"], ["x", "b", "b"]], { secondary: ["x"] }), "conflict", /1 uses item "b"/);
  refused(solve([["a", "z"]], { primary: ["a"] }), "malformed", /option 0 uses "z"/);
  refused(solve([[["a", "red"]]]), "malformed", /item "a", which is primary/);
  refused(solve([["a"]], { primary: ["a"], secondary: ["a"] }), "conflict", /"a" is listed twice/);
  refused(solve([["a"]], { counts: { b: 2 } }), "malformed", /"b" has a count/);
  refused(solve([["a"]], { costs: [1, 2] }), "malformed", /2 costs, not 1/);
  refused(solve([["a"]], { costs: [1.5] }), "malformed", /item 0 of the costs is 1.5/);
  const costs = Array(20).fill(1).with(12, -1);
  refused(solve(Array(20).fill(["a"]), { costs }), "out-of-range", /^item 12 of the costs/);
  refused(solve(["ab"]), "malformed", /an array/);
});
