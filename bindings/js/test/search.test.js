// What every solver shares: loading, iterators, traces, turns for the event loop, and memory.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { load } from "tryback";
import { distinct, refused, tryback } from "./common.js";

const { queens, knight, maze, sudoku, ip, cover, promises } = tryback;
const wasm = new URL(import.meta.resolve("tryback/tryback.wasm"));

test("the module imports nothing, and loads from any kind of source", async () => {
  const bytes = await readFile(wasm);
  const module = await WebAssembly.compile(bytes);
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  for (const source of [wasm, wasm.href, fileURLToPath(wasm), bytes, module]) {
    assert.equal((await load(source)).queens.count(6, { backend: "simd128" }), 4);
  }
});

test("a search is lazy, and ends when its loop is left", () => {
  const search = queens.solutions(20);
  assert.equal(search.stats.steps, 0);
  const [first, second] = search;
  assert.notDeepEqual(first, second);
  assert.ok(search.stats.solutions >= 2 && search.stats.solutions <= 9);
  assert.equal(search.next().done, true);
});

test("searches that take turns do not disturb each other", () => {
  const shards = Array.from({ length: 300 }, (_, i) => queens.solutions(9, { shard: [i, 300] }));
  const found = shards.map((shard) => shard.next().value).filter(Boolean);
  knight.tourFlat(1000, 1000);
  found.push(...shards.flatMap((shard) => [...shard]));
  assert.deepEqual([found.length, distinct(found)], [352, 352]);
});

test("refuses bad options", () => {
  refused(() => queens.count(8, { shard: [3, 3] }), "out-of-range", /3/);
  refused(() => queens.count(8, { backend: "avx2" }), "unsupported", /back end/);
  refused(() => queens.count(8, { limit: -1 }), "out-of-range", /the limit/);
  refused(() => queens.solutions(8, { seed: 2n ** 64n }), "out-of-range", /the seed/);
  refused(() => queens.solutions(8, { seed: NaN }), "malformed", /the seed/);
});

/** Each result of a search's chunks, as an array of numbers. */
const unchunked = (search) =>
  [...search.chunks()].flatMap(({ items, ends }) =>
    Array.from(ends, (end, i) => [...items.subarray(ends[i - 1], end)]),
  );

const KINDS = ["try", "dead-end", "undo", "solution"];
const flatEvent = ({ kind, depth, cell: [row, col] = [0, 0], value = 0 }) => [
  KINDS.indexOf(kind),
  depth,
  row + 65_536 * col,
  value,
];

for (const [name, solver, flatten, ...input] of [
  ["queens", queens, (columns) => columns, 8],
  ["knight", knight, (tour) => tour.flat(), 3, 4],
  ["maze", maze, (path) => path.flat(), Array(5).fill([1, 1, 1, 1])],
  ["sudoku", sudoku, (text) => [...text].map(Number), "1234".padEnd(16, ".")],
  ["ip", ip, (text) => [...Buffer.from(text)], "101023"],
  ["cover", cover, ({ options }) => options, { options: [["a"], ["b"], ["a", "b"]] }],
]) {
  test(`chunks of ${name} hold the results that are left`, () => {
    for (const [begin, flat] of [
      [solver.solutions, flatten],
      [solver.trace, flatEvent],
    ]) {
      const all = [...begin(...input)].map(flat);
      for (const taken of [0, 2, 5]) {
        const search = begin(...input);
        for (let i = 0; i < taken; i++) search.next();
        assert.deepEqual(unchunked(search), all.slice(taken));
      }
    }
  });

  test(`a trace of ${name} undoes each move that it tries, and meets every solution`, () => {
    const [moves, found] = [[], []];
    const trace = solver.trace(...input, { textbook: true });
    for (const { kind, depth, cell, value, solution } of trace) {
      if (kind === "try") moves.push([cell, value]);
      assert.equal(depth, moves.length);
      if (kind === "undo") assert.deepEqual([cell, value], moves.pop());
      if (kind === "solution") found.push(solution);
    }
    assert.deepEqual(moves, []);
    assert.ok(found.length > 1);
    assert.deepEqual(found, [...solver.solutions(...input, { textbook: true })]);
  });
}

test("chunks grow from one result, and leaving them closes their search", () => {
  const search = sudoku.solutions(".".repeat(81));
  const [first, ...lengths] = Array.from({ length: 40 }, () => search.chunks().next().value.ends);
  assert.ok(first.length === 1 && lengths.some(({ length }) => length > 1));
  const [{ items }] = search.chunks();
  assert.ok(items instanceof Uint8Array && search.next().done);
  refused(() => knight.stream(8, 8).chunks(), "unsupported", /flat form/);
});

test("a slow reader gets large chunks", async () => {
  const chunks = queens.trace(12).chunks();
  for (let i = 0; i < 30; i++) await sleep(3, chunks.next());
  assert.ok(chunks.next().value.ends.length > 50);
});

test("a solution may be longer than a chunk, or empty", () => {
  const [path, ...others] = maze.solutions([Array(40_000).fill(1)]);
  assert.deepEqual([path.length, path.at(-1), others], [40_000, [0, 39_999], []]);
  assert.deepEqual([...cover.solutions({ options: [] })], [{ options: [], cost: 0 }]);
});

test("an abort drops the results that are waiting", () => {
  const controller = new AbortController();
  const search = queens.trace(8, { signal: controller.signal });
  for (let i = 0; i < 100; i++) search.next();
  controller.abort();
  for (let i = 0; i < 2; i++) assert.throws(() => search.next(), { name: "AbortError" });
  assert.equal(search.status, "stopped");
});

async function collected(search) {
  const items = [];
  for await (const item of search) items.push(item);
  return items;
}

test("promises return the same answers and errors", async () => {
  assert.equal(await promises.queens.count(11), 2680);
  assert.deepEqual(await promises.knight.tour(300, 300), knight.tour(300, 300));
  await assert.rejects(promises.queens.count(0), { code: "out-of-range" });
  assert.deepEqual(await collected(queens.solutions(7)), [...queens.solutions(7)]);
});

// None of these would end by itself, and a timer fires only if the event loop has a turn.
for (const [name, begin] of Object.entries({
  "a count": (signal) => promises.queens.count(30, { signal }),
  "a search with few solutions": (signal) => collected(queens.solutions(32, { signal })),
  "a search with many": (signal) => collected(sudoku.solutions(".".repeat(81), { signal })),
  "a search in chunks": (signal) => collected(queens.solutions(32, { signal }).chunks()),
  "a trace": (signal) => collected(queens.trace(32, { signal })),
})) {
  test(`${name} lets timers run, and can be aborted`, async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 30);
    await assert.rejects(begin(controller.signal), { name: "AbortError" });
  });
}

test("memory is given back", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const megabytes = async () => {
    for (let round = 0; round < 3; round++) await sleep(20, collect());
    return process.memoryUsage().external / 2 ** 20;
  };
  const before = await megabytes();
  const lasting = queens.solutions(8);
  knight.tourFlat(6000, 6000);
  for (let i = 0; i < 20_000; i++) sudoku.solutions(".".repeat(81)).next();
  // Those took 600 MB. The heap of the lasting search, and the latest, may keep 64 MB each.
  assert.ok((await megabytes()) - before < 140);
  assert.equal([...lasting].length, 92);
});
