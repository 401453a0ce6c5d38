import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import {
  Table,
  allDifferent,
  allOf,
  anyOf,
  circuit,
  cumulative,
  element,
  globalCardinality,
  ifThenElse,
  maximum,
  minimum,
  noOverlap,
  regular,
  sum,
  table,
} from "tryback";
import { refused, tryback } from "./common.js";

const { Model } = tryback;
const range = (low, high) => Array.from({ length: high - low + 1 }, (_, i) => low + i);
const DOMAIN = range(-3, 3);
const TRIPLES = DOMAIN.flatMap((x) => DOMAIN.flatMap((y) => DOMAIN.map((z) => [x, y, z])));
const sorted = (rows) => rows.map(String).sort();
const times = (value, values) => values.filter((it) => it === value).length;

// Each is an expression, and the same in plain JavaScript, where NaN means that it has no value.
for (const [name, state, oracle] of [
  ["add and sub", (x, y) => x.add(y).sub(1), (x, y) => x + y - 1],
  ["mul and neg", (x, y) => x.mul(y).neg().add(x.mul(2)), (x, y) => 2 * x - x * y],
  ["div", (x, y) => x.div(y), (x, y) => Math.trunc(x / y)],
  ["mod", (x, y) => x.mod(y), (x, y) => x % y],
  ["floorDiv", (x, y) => x.floorDiv(y), (x, y) => Math.floor(x / y)],
  ["floorMod", (x, y) => x.floorMod(y), (x, y) => ((x % y) + y) % y],
  ["pow and abs", (x, y) => x.pow(y.abs()), (x, y) => x ** Math.abs(y)],
  ["sum", (x, y) => sum([x, y.gt(0), 1], [2, -3, 1]), (x, y) => 2 * x - 3 * (y > 0) + 1],
  ["empty lists", (x) => sum([x, sum([]), allOf([]), anyOf([])]), (x) => x + 1],
  ["minimum", (x, y) => minimum([x, y, 1]), (x, y) => Math.min(x, y, 1)],
  ["maximum", (x, y) => maximum([x, y]), (x, y) => Math.max(x, y)],
  ["element", (x, y) => element([y, 2, y.neg()], x), (x, y) => [y, 2, -y][x]],
  ["element of numbers", (x) => element([3, -1], x), (x) => [3, -1][x]],
  ["ifThenElse", (x, y) => ifThenElse(x.lt(y), x, 2), (x, y) => (x < y ? x : 2)],
  [
    "and and or",
    (x, y) => x.ge(y).and(x.ne(1)).or(y.eq(3)),
    (x, y) => (x >= y && x !== 1) || y === 3,
  ],
  ["xor and not", (x, y) => x.le(0).xor(y.le(x).not()), (x, y) => x <= 0 !== y > x],
  [
    "implies",
    (x, y) => x.between(-1, y).implies(y.isIn([2, -1])),
    (x, y) => x < -1 || x > y || y === 2 || y === -1,
  ],
  [
    "allOf and anyOf",
    (x, y) => anyOf([x.eq(0), allOf([x.gt(y), y.gt(0)])]),
    (x, y) => x === 0 || (x > y && y > 0),
  ],
]) {
  test(`${name}: the solver and a solution agree with JavaScript`, () => {
    const model = new Model();
    const [x, y, z] = model.ints(3, -3, 3);
    const expression = state(x, y);
    model.add(z.eq(expression));
    const found = [...model.solutions()];
    const expected = TRIPLES.filter(([x, y, z]) => Number(oracle(x, y)) === z);
    assert.deepEqual(sorted(found.map((it) => it.get([x, y, z]))), sorted(expected));
    for (const solution of found) assert.equal(Number(solution.get(expression)), solution.get(z));
  });
}

const ROWS = [[1, 2, 3], Int8Array.of(-1, 0, 0), [9, 0, 0]];
const PARITY = [
  ["even", 1, "odd"],
  ["odd", 1, "even"],
  ["even", -2, "even"],
  ["odd", -2, "odd"],
];

for (const [name, state, holds] of [
  ["allDifferent", (v) => allDifferent([...v, 0]), (v) => new Set([...v, 0]).size === 4],
  ["a strong allDifferent", (v) => allDifferent(v, { strong: true }), (v) => new Set(v).size === 3],
  ["table", (v) => table(v, ROWS), (v) => sorted(ROWS).includes(String(v))],
  ["a table of no rows", (v) => table(v, []), () => false],
  [
    "regular",
    (v) => regular(v, PARITY, "even", ["odd"]),
    (v) => times(1, v) % 2 === 1 && times(1, v) + times(-2, v) === 3,
  ],
  ["circuit", circuit, (v) => ["1,2,0", "2,0,1"].includes(String(v))],
  [
    "globalCardinality",
    (v) => globalCardinality(v, { [-1]: [1, 2], 2: v[0], 3: 0 }),
    (v) => [1, 2].includes(times(-1, v)) && times(2, v) === v[0] && !v.includes(3),
  ],
  ["noOverlap", ([x, y]) => noOverlap([x, y], [2, 3]), ([x, y]) => x + 2 <= y || y + 3 <= x],
  [
    "cumulative",
    ([x, y, z]) => cumulative([x, y], [2, 2], [1, 2], z),
    ([x, y, z]) => z >= (Math.abs(x - y) < 2 ? 3 : 2),
  ],
]) {
  test(`${name} agrees with brute force`, () => {
    const model = new Model();
    const variables = model.ints(3, -3, 3);
    model.add(state(variables));
    const found = Array.from(model.solutions(), (it) => it.get(variables));
    assert.deepEqual(sorted(found), sorted(TRIPLES.filter(holds)));
  });
}

function budget() {
  const model = new Model();
  const [x, y] = [model.int(0, 9, { name: "x" }), model.int([1, 5, 70], { name: "y" })];
  const late = model.bool({ name: "late" });
  model.add(x.mul(2).add(y).le(11), { name: "budget" });
  model.add(late.implies(x.ne(3)));
  return { model, x, y, late };
}

test("finds the best solution, and may be changed between searches", async () => {
  const { model, x, y, late } = budget();
  assert.deepEqual(
    [model.count(), model.solve().objective, model.solve().optimal],
    [18, null, true],
  );
  model.maximize(sum([x, y, late]));
  const best = await model.promises.solve();
  assert.deepEqual([best.objective, best.bound, best.optimal], [8, 8, true]);
  assert.equal(model.solve({ bound: 8 }), null);
  assert.equal(model.solve({ optimize: false }).optimal, false);
  assert.equal([...model.solutions({ optimize: true })].at(-1).objective, 8);
  model.minimize(x.sub(y));
  assert.equal(model.solve().objective, -5);
  model.add(y.lt(5));
  assert.deepEqual([model.solve().objective, model.count()], [-1, 11]);
  assert.equal(model.count({ shard: [0, 2] }) + model.count({ shard: [1, 2] }), 11);
});

test("a solution is read in the shape of its key", () => {
  const { model, x, y, late } = budget();
  const solution = model.solve({
    given: new Map([
      [x, 2],
      [y, [2, 9]],
      [late, true],
    ]),
  });
  const key = {
    grid: [
      [x, 7],
      [y.add(x), null],
    ],
    late,
    byName: new Map([["x", x]]),
  };
  const values = {
    grid: [
      [2, 7],
      [7, null],
    ],
    late: true,
    byName: new Map([["x", 2]]),
  };
  assert.deepEqual(solution.get(key), values);
  assert.deepEqual([...solution.values], [2, 5, 1]);
  refused(() => solution.get("x"), "malformed", /a variable/);
  refused(() => solution.get(model.bool()), "out-of-range", /v3 was made after/);
  refused(() => solution.get(y.div(x.sub(2))), "out-of-range", /has no value/);
});

test("a query narrows the variables for one call", () => {
  const { model, x, y, late } = budget();
  assert.deepEqual(model.domains({ given: [[y, 5]], excluded: [[x, 1]] }).get(x), [
    [0, 0],
    [2, 3],
  ]);
  assert.equal(
    model.domains({
      given: [
        [x, 3],
        [late, 1],
      ],
    }),
    null,
  );
  assert.equal(model.count(), 18);
  refused(() => model.solve({ given: { [x]: 1 } }), "malformed", /a Map/);
});

test("hidden variables, shapes, orders and chunks", () => {
  const model = new Model();
  const [grid, spare] = [model.bools([2, 1], { name: "b" }), model.int(0, 5, { hidden: true })];
  model.add(sum(grid.flat()).lt(spare));
  model.branch(grid.flat(), { values: "max" });
  assert.deepEqual(model.variables.map(String), ["b[0][0]", "b[1][0]"]);
  const flat = [...model.solutions().chunks()].flatMap(({ items }) => [...items]);
  assert.deepEqual(flat, [1, 1, 1, 0, 0, 1, 0, 0]);
  refused(() => model.solve().get(spare), "out-of-range", /is hidden/);
});

test("an objective may be hidden", () => {
  const model = new Model();
  const [x, most] = [model.int(2, 4), model.int(0, 5, { hidden: true })];
  model.add(most.gt(x));
  model.minimize(most);
  assert.equal(`${model.solve()}`, "<Solution: v0=2; objective 3, optimal>");
  assert.equal([...model.solutions({ optimize: true })].at(-1).objective, 3);
  assert.equal(`${model.solve({ optimize: false, given: [[x, 4]] })}`, "<Solution: v0=4>");
});

test("a trace has the variables", () => {
  const model = new Model();
  const x = model.int(-2, -1);
  const events = [...model.trace()];
  assert.equal(events[0].variable, x);
  assert.deepEqual([events[0].kind, events[0].relation, events[0].value], ["try", "==", -2]);
  assert.deepEqual(
    events.flatMap(({ solution }) => solution?.get(x) ?? []),
    [-2, -1],
  );
});

test("a table may serve many constraints and models", () => {
  const pairs = new Table([
    [0, 1],
    [1, 0],
  ]);
  for (const length of [3, 4]) {
    const model = new Model();
    const ring = model.bools(length);
    model.add(ring.map((it, i) => table([it, ring.at(i - 1)], pairs)));
    assert.equal(model.count(), length === 4 ? 2 : 0);
  }
});

test("a sum may be built term by term, however long it is", () => {
  const model = new Model();
  const terms = model.ints(100_000, 1, 2);
  const total = terms.reduce((a, b) => a.add(b));
  model.add(total.le(100_000));
  assert.equal(model.solve().get(total), 100_000);
});

test("JavaScript's traps are errors with a hint", () => {
  const { model, x, y, late } = budget();
  refused(() => model.add(x !== y), "malformed", /x\.ne\(y\)/);
  refused(() => late.implies(!late), "malformed", /c\.not\(\)/);
  refused(() => sum([x === 3]), "malformed", /x\.eq\(3\)/);
  refused(() => 2 <= x, "malformed", /x has no value until/);
  refused(() => x + y, "malformed", /x\.add\(1\)/);
  refused(() => x.mul(0.5), "malformed", /scale the numbers up/);
  refused(() => x.add(y, 1), "malformed", /takes 1 argument/);
  refused(() => x.add(2 ** 31), "out-of-range");
  refused(() => model.add(x), "malformed", /a condition/);
  refused(() => model.add(x.lt(3), y.lt(3)), "malformed", /an object of options/);
  refused(() => model.add(x.lt(3), "small"), "malformed", /an object of options/);
  refused(() => late.implies(allDifferent([x, y])), "malformed", /global constraint/);
  refused(() => allDifferent(x, y), "malformed");
  refused(() => model.int(9), "malformed", /upper bound/);
  refused(() => model.int(0, 9, { nmae: "z" }), "malformed", /Did you mean "name"/);
  refused(() => model.add([x.eq(0), budget().y.eq(1)]), "conflict", /y belongs to another model/);
  assert.equal(model.count(), 18);
});

test("messages and text use the caller's names", () => {
  const { model, x, y, late } = budget();
  assert.equal(inspect(late.implies(x.mul(2).add(y).le(7))), "late -> (2 * x + y <= 7)");
  assert.equal(`${x.sub(y.add(1)).abs().isIn([1, 2])}`, "isIn(abs(x - (y + 1)), [1, 2])");
  assert.equal(inspect(model), "<Model: 3 variables, 2 constraints>");
  assert.match(inspect(model.solve()), /^<Solution: x=\d, y=\d, late=\d>$/);
  assert.equal(model.obstacle(), null);
  model.add(x.gt(20), { name: "ambition" });
  assert.match(model.obstacle(), /constraint "ambition"/);
});

test("a conflict is a minimal set of names", async () => {
  const { model, x, y, late } = budget();
  assert.equal(model.conflict(), null);
  model.add([x.ge(3), late], { name: "plan" });
  model.add(allDifferent([x, y]), { name: "variety" });
  model.add(y.ne(1), { name: "plan" });
  const conflict = await model.promises.conflict();
  assert.deepEqual(conflict, ["budget", "late -> (x != 3)", "plan"]);
  assert.equal(conflict.minimal, true);
});
