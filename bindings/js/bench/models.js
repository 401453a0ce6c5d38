// Constraint models against the `minizinc` package, both as WebAssembly in one page of Chromium.
//
// TRYBACK_CORPUS is the folder that holds models/, and TRYBACK_PEER_NPM one in which the peer is
// installed. Our times include stating the model. Neither side's include loading its module.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";

const NAMES = ["queens", "magic_square", "langford", "all_interval", "costas", "golomb"];
const ROUNDS = 3;

const { TRYBACK_CORPUS, TRYBACK_PEER_NPM, CHROMIUM } = process.env;
assert.ok(TRYBACK_CORPUS && TRYBACK_PEER_NPM, "set TRYBACK_CORPUS and TRYBACK_PEER_NPM");

function readCase(name) {
  const read = (ending) => readFileSync(join(TRYBACK_CORPUS, "models", name + ending), "utf8");
  const [source, data] = [read(".mzn"), read(".dzn")];
  return { name, source, data, size: Number(/\d+/.exec(data)), isOptimum: /minimize/.test(source) };
}

const folders = {
  bench: sirv(import.meta.dirname),
  tryback: sirv(join(import.meta.dirname, "../dist")),
  peer: sirv(join(TRYBACK_PEER_NPM, "node_modules/minizinc/dist")),
};
const server = createServer((request, response) => {
  const [, folder, file] = request.url.split("/");
  if (file) folders[folder](Object.assign(request, { url: `/${file}` }), response);
  else response.setHeader("Content-Type", "text/html").end();
});
await once(server.listen(0, "127.0.0.1"), "listening");
const executablePath = CHROMIUM ?? String(execSync("command -v chromium")).trim();
const browser = await chromium.launch({ executablePath });

try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const run = (side, job) =>
    page.evaluate(
      async ([side, job]) => (await import("/bench/models-page.js"))[side](job),
      [side, job],
    );

  const table = {};
  for (const job of NAMES.map(readCase)) {
    const answer = await run("peerAnswer", job);
    let [ours, peer, compiling] = [Infinity, Infinity, Infinity];
    // The two take turns, so that drift treats them alike.
    for (let round = 0; round < ROUNDS; round++) {
      const [a, b] = [await run("ours", job), await run("peer", job)];
      assert.equal(a.answer, answer, job.name);
      [ours, peer] = [Math.min(ours, a.ms), Math.min(peer, b.ms)];
      compiling = Math.min(compiling, b.compileMs);
    }
    const ratios = { "×": peer / ours, "× without compiling": (peer - compiling) / ours };
    const row = { tryback: ours, minizinc: peer, compiling, ...ratios };
    table[job.name] = Object.fromEntries(
      Object.entries(row).map(([name, value]) => [name, Number(value.toPrecision(3))]),
    );
  }
  console.log("Milliseconds, and ratios");
  console.table(table);
} finally {
  await browser.close();
  server.close();
}
