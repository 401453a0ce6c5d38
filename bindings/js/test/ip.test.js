import assert from "node:assert/strict";
import { test } from "node:test";
import { refused, tryback } from "./common.js";

const { ip } = tryback;

test("restores addresses", () => {
  assert.deepEqual(ip.restore("25525511135"), ["255.255.111.35", "255.255.11.135"]);
  assert.deepEqual([...ip.solutions("101023", { seed: 9 })].sort(), ip.restore("101023").sort());
  assert.deepEqual(ip.restore("1".repeat(13)), []);
  assert.ok(ip.restore("101023").includes(ip.solve("101023")));
  assert.deepEqual([ip.count("101023"), ip.solve("1")], [5, null]);
});

test("a batch returns what restore does, and a bad input moves no other answer", async () => {
  const good = Array.from({ length: 5000 }, (_, i) => String(i ** 3));
  const bad = ["12a4", "1111\n1111", "1111\r", "é111", 1111, undefined];
  const { counts, solutions, errors } = ip.batch([...good, ...bad, "", "0000"]);
  const expected = [...good.map(ip.restore), ...bad.map(() => []), [], ["0.0.0.0"]];
  assert.deepEqual(solutions, expected);
  assert.deepEqual(
    [...counts],
    expected.map(({ length }) => length),
  );
  assert.deepEqual(
    [...errors.keys()],
    bad.map((_, i) => good.length + i),
  );
  assert.match(errors.get(5000).message, /'a'/);
  assert.deepEqual((await tryback.promises.ip.batch([])).solutions, []);
});

test("refuses bad input", () => {
  refused(() => ip.restore("12a4"), "malformed", /'a'/);
  refused(() => ip.batch("1234"), "malformed", /an array/);
  refused(() => ip.restore(1234), "malformed", /a string/);
});
