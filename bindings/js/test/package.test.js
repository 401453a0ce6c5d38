// What goes wrong around the solvers: loading, errors that cross threads, and inverted mazes.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import { TrybackError, load } from "tryback";
import { tryback } from "./common.js";

/** Asserts that loading fails with a message that has all of these parts. */
async function assertFails(source, ...parts) {
  await assert.rejects(load(source), ({ message, cause }) => {
    for (const part of parts) assert.ok(message.includes(part), message);
    return cause instanceof Error;
  });
}

test("a failure to load names the place, the cause and the cure", async (t) => {
  const server = createServer(({ url }, response) => {
    response.writeHead(url === "/missing.wasm" ? 404 : 200);
    response.end(url === "/short.wasm" ? "\0asm" : "<!doctype html>");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const site = `http://127.0.0.1:${server.address().port}`;
  const cure = "Copy node_modules/tryback/dist/tryback.wasm there";
  const file = new URL("./missing.wasm", import.meta.url);

  await assertFails(`${site}/missing.wasm`, `${site}/missing.wasm`, "status 404", cure);
  await assertFails(`${site}/page.wasm`, `${site}/page.wasm`, "is not WebAssembly", cure);
  await assertFails(`${site}/short.wasm`, `${site}/short.wasm`, "damaged");
  await assertFails(file, file.href, "ENOENT", cure);
  await assertFails("data:application/wasm;base64,AAAA", "from data:application/wasm;base64: ");
  await assertFails(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]), "not the tryback.wasm");
});

test("an error keeps its code when it is copied, and is still an Error", () => {
  const error = new TrybackError("conflict", "two queens attack");
  const fields = { name: "TrybackError", code: "conflict", message: "two queens attack" };
  assert.deepEqual(structuredClone(error), { ...fields, stack: error.stack });
  assert.deepEqual(JSON.parse(JSON.stringify(error)), fields);
  assert.ok(error instanceof Error);
  assert.equal(String(error), "TrybackError: two queens attack");
  assert.match(inspect(error), /^TrybackError.*: two queens attack\n +at .*package\.test\.js/);
});

test("an error that ends a worker arrives with its code", async () => {
  const script = `import { load } from "${import.meta.resolve("tryback")}";
    (await load()).queens.count(-1);`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(script)}`));
  const [error] = await once(worker, "error");
  assert.ok(error instanceof Error);
  assert.deepEqual([error.name, error.code], ["TrybackError", "out-of-range"]);
});

test("a table in which 1 may be a wall is warned of once, unless open is given", (t) => {
  const { maze } = tryback;
  const { mock } = t.mock.method(console, "warn", () => {});
  const warnings = () => mock.calls.map((call) => call.arguments[0]);
  const table = (text) => text.split(" ").map((row) => Array.from(row, Number));
  const [enclosed, blocked] = [table("111 101 111"), table("00 10")];

  for (const open of [0, 1]) for (const rows of [enclosed, blocked]) maze.solve(rows, { open });
  maze.solve(table("10 11"));
  maze.solve(table("11 11"));
  maze.map(blocked);
  assert.deepEqual(warnings(), []);

  maze.map(enclosed);
  assert.equal(maze.solve(enclosed).length, 5);
  assert.equal(maze.solve(blocked), null);
  assert.equal(maze.count(blocked), 0);
  assert.equal(warnings().length, 2);
  assert.match(warnings()[0], /enclosed in 1s.*open: 0/);
  assert.match(warnings()[1], /start is blocked.*open: 0/);
});
