// Builds and runs two small apps with each bundler's default settings. .ci/stages/packages runs this
// in a copy of the folder, into which it has installed the package's tarball.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";
import sirv from "sirv";
import webpack from "webpack";

/** A count in the main thread, a count in a worker, and the code of an error from the worker. */
const RESULT = "92 4 conflict";
const [PAGE, NODE] = ["page", "node"].map((app) => join(import.meta.dirname, app));

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** A new folder with no node_modules above it, as where an app is deployed. */
function newFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "tryback-app-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function assertPageWorks(server) {
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`, { timeout: 90_000 });
    assert.equal(await page.textContent("output", { timeout: 90_000 }), RESULT);
  } finally {
    await page.close();
  }
}

async function assertSiteWorks(t, folder) {
  const server = createServer(sirv(folder));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  await assertPageWorks(server);
}

function assertScriptWorks(script) {
  const output = execFileSync(process.execPath, [script], { encoding: "utf8", timeout: 90_000 });
  assert.equal(output.trim(), RESULT);
}

async function runWebpack(options) {
  const stats = await promisify(webpack)({ mode: "production", ...options });
  assert.ok(!stats.hasErrors(), stats.toString());
}

for (const name of ["vite6", "vite7", "vite8"]) {
  test(`the dev server of ${name}`, async (t) => {
    const vite = await import(name);
    const cacheDir = join(import.meta.dirname, "node_modules", `.${name}`);
    const options = { root: PAGE, cacheDir, logLevel: "error", server: { host: "127.0.0.1" } };
    const server = await vite.createServer(options);
    t.after(() => server.close());
    await server.listen();
    await assertPageWorks(server.httpServer);
  });

  test(`a build by ${name}`, async (t) => {
    const [vite, outDir] = [await import(name), newFolder(t)];
    await vite.build({ root: PAGE, logLevel: "error", build: { outDir } });
    await assertSiteWorks(t, outDir);
  });
}

test("a page by webpack", async (t) => {
  const path = newFolder(t);
  await runWebpack({ entry: join(PAGE, "main.js"), output: { path } });
  cpSync(join(PAGE, "index.html"), join(path, "index.html"));
  await assertSiteWorks(t, path);
});

test("a page by esbuild", async (t) => {
  const outdir = newFolder(t);
  await esbuild.build({ entryPoints: [join(PAGE, "*.js")], bundle: true, format: "esm", outdir });
  cpSync(join(PAGE, "index.html"), join(outdir, "index.html"));
  await assertSiteWorks(t, outdir);
});

for (const [format, file] of Object.entries({ cjs: "main.cjs", esm: "main.mjs" })) {
  test(`a bundle for Node by esbuild, as ${format}`, async (t) => {
    const [entryPoints, outfile] = [[join(NODE, "main.js")], join(newFolder(t), file)];
    await esbuild.build({ entryPoints, bundle: true, platform: "node", format, outfile });
    assertScriptWorks(outfile);
  });
}

test("Node with no bundler", () => assertScriptWorks(join(NODE, "main.js")));

test("tryback/external leaves the WebAssembly in a file of its own", async (t) => {
  const [vite, outDir] = [await import("vite8"), newFolder(t)];
  const resolve = { alias: [{ find: /^tryback$/, replacement: "tryback/external" }] };
  const { output } = await vite.build({
    root: PAGE,
    logLevel: "error",
    resolve,
    build: { outDir },
  });
  assert.ok(output.some(({ fileName }) => fileName.endsWith(".wasm")));
  await assertSiteWorks(t, outDir);
});

test("the package has a description, a README and both licences", () => {
  const manifest = createRequire(import.meta.url).resolve("tryback/package.json");
  const read = (file) => readFileSync(join(dirname(manifest), file), "utf8");
  assert.match(JSON.parse(read("package.json")).description, /Backtracking/);
  assert.match(read("README.md"), /await load\(\)/);
  assert.match(read("LICENSE-MIT"), /Permission is hereby granted/);
  assert.match(read("LICENSE-APACHE"), /Apache License/);
});
