import assert from "node:assert/strict";
import { test } from "node:test";
import { distinct, refused, tryback } from "./common.js";

const { moves, promises, queens } = tryback;

class Permutations {
  path = [];

  constructor(items) {
    this.items = items;
  }

  choices() {
    return this.items.filter((item) => !this.path.includes(item));
  }

  apply(item) {
    this.path.push(item);
  }

  undo(item) {
    assert.equal(this.path.pop(), item);
  }

  isSolution() {
    return this.path.length === this.items.length;
  }
}

/** Orders numbers so that the steps between neighbours add up to as little as possible. */
class Tour extends Permutations {
  cost() {
    return this.path.reduce((sum, it, i) => sum + Math.abs(it - (this.path[i - 1] ?? it)), 0);
  }
}

const letters = (text, changes) => Object.assign(new Permutations([...text]), changes);
const spelt = (search) => Array.from(search, (path) => path.join(""));

test("lists solutions in the order of the choices, and undoes its moves", async () => {
  const problem = letters("abc");
  assert.deepEqual(spelt(moves.solutions(problem)), ["abc", "acb", "bac", "bca", "cab", "cba"]);
  assert.deepEqual(moves.solve(problem), ["a", "b", "c"]);
  assert.deepEqual([moves.count(problem), moves.count(problem, { limit: 2 })], [6, 2]);
  assert.equal(await promises.moves.count(problem), 6);
  for (const path of moves.solutions(problem)) {
    assert.deepEqual(problem.path, path);
    if (path[0] === "b") break;
  }
  assert.deepEqual(problem.path, []);
  assert.deepEqual(moves.solve(letters("")), []);
});

test("only false is a dead end", () => {
  function apply(item) {
    return item === "abcd"[this.path.push(item) - 1] ? false : 0;
  }
  assert.equal(moves.count(letters("abcd", { apply })), 9);
  assert.equal(moves.solve(letters("a", { apply })), null);
});

test("seeds and shards keep the set of solutions", () => {
  const [problem, all] = [letters("abcde"), spelt(moves.solutions(letters("abcde")))];
  const seeded = spelt(moves.solutions(problem, { seed: 3 }));
  assert.notDeepEqual(seeded, all);
  assert.deepEqual(seeded.sort(), all);
  const shards = [0, 1, 2].flatMap((i) => spelt(moves.solutions(problem, { shard: [i, 3] })));
  assert.deepEqual([shards.sort(), distinct(all)], [all, 120]);
});

test("minimises a cost", () => {
  const problem = new Tour([5, 1, 9, 3, 7, 2]);
  const best = moves.solve(problem);
  assert.deepEqual([best.cost, best.optimal, best.length], [8, true, 6]);
  assert.equal(moves.solve(problem, { minimize: false }).optimal, false);
  assert.equal(moves.solve(problem, { bound: 8 }), null);
  assert.equal(moves.count(problem, { bound: 9 }), 2);
  const costs = Array.from(moves.solutions(problem, { minimize: true }), ({ cost }) => cost);
  assert.ok(costs.length > 1 && costs.every((cost, i) => i === 0 || cost < costs[i - 1]));
});

test("a trace has the caller's moves", () => {
  for (const options of [{}, { seed: 2 }, { shard: [1, 2] }]) {
    const [path, found] = [[], []];
    for (const { kind, depth, move, solution } of moves.trace(letters("abcd"), options)) {
      if (kind === "try") path.push(move);
      assert.equal(depth, path.length);
      if (kind === "undo") assert.equal(move, path.pop());
      if (kind === "solution") found.push(solution) && assert.deepEqual(solution, path);
    }
    assert.deepEqual(found, [...moves.solutions(letters("abcd"), options)]);
  }
});

test("an exception from any method reaches the caller", () => {
  const error = new RangeError("mine");
  for (const method of ["choices", "apply", "undo", "isSolution", "cost"]) {
    for (const search of [moves.solve, (it) => [...moves.trace(it, { minimize: true })]]) {
      const [problem, works] = [new Tour([1, 3, 2, 4]), Tour.prototype[method]];
      let calls = 0;
      problem[method] = (move) => (++calls < 3 ? works.call(problem, move) : assert.fail(error));
      assert.throws(
        () => search(problem),
        (thrown) => thrown === error,
      );
      assert.equal(calls, 3);
    }
  }
});

test("a method may run other searches, even ones that grow the memory", () => {
  const held = [];
  function isSolution() {
    held.push(moves.solutions(letters("xy")));
    assert.deepEqual([moves.count(letters("xyz")), queens.count(6)], [6, 4]);
    return this.path.length === 3;
  }
  assert.equal(moves.count(letters("abc", { isSolution })), 6);
  assert.ok(held.every((search) => spelt(search).join() === "xy,yx"));
});

test("a search may be deep, up to its limit, and may time out", () => {
  let depth = 0;
  const line = {
    choices: () => [1],
    apply: () => depth++,
    undo: () => depth--,
    isSolution: () => depth === 100_000,
  };
  assert.equal(moves.solve(line).length, 100_000);
  refused(() => moves.solve(line, { maxDepth: 10 }), "workspace-full", /maxDepth of 10/);
  assert.equal(depth, 0);
  const endless = letters("abcdefghijklmnop");
  assert.throws(() => moves.count(endless, { timeout: 0.02 }), { name: "TimeoutError" });
  assert.deepEqual(endless.path, []);
});

test("refuses a problem that lacks a method, or has a wrong one", () => {
  refused(() => moves.solve(Permutations), "malformed", /an object with the methods/);
  refused(() => moves.solve(letters("a", { undo: undefined })), "malformed", /undo\(\)/);
  refused(() => moves.solve(letters("a"), { minimize: true }), "malformed", /cost\(\)/);
  refused(
    () => moves.solve(letters("a", { choices() {} })),
    "malformed",
    /choices\(\) is undefined/,
  );
  refused(() => moves.solve(letters("a", { async isSolution() {} })), "malformed", /async/);
  refused(() => moves.solve(letters("a", { cost: () => 0.5 })), "malformed", /cost\(\) is 0.5/);
});
