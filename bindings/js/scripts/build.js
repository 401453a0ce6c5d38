// Builds the package into dist/, and the playground into site/.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { declareAbi, declareStructs } from "./declare.js";

process.chdir(`${import.meta.dirname}/..`);

/** Returns a program's output. A program that fails has already printed why. */
function run(program, args, options) {
  const { error, status, stdout } = spawnSync(program, args, options);
  if (error) throw error;
  if (status !== 0) process.exit(1);
  return stdout;
}

/** Compiles the C ABI, and returns the path of the module. Callbacks need its function table. */
function cargo() {
  const command = `rustc --lib --release --manifest-path ../../Cargo.toml --features panic-handler
    --crate-type cdylib --target wasm32-unknown-unknown --message-format json-render-diagnostics
    -- -Clink-arg=--export-table -Clink-arg=--growable-table`;
  const env = { ...process.env, RUSTFLAGS: "-Ctarget-feature=+simd128" };
  const messages = run("cargo", command.split(/\s+/), {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const lines = String(messages).trim().split("\n");
  const files = lines.flatMap((line) => JSON.parse(line).filenames ?? []);
  return files.find((file) => file.endsWith(".wasm"));
}

function tsc(folder) {
  const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  run(process.execPath, [compiler, "--project", folder], { stdio: "inherit" });
}

for (const folder of ["dist", "site"]) rmSync(folder, { recursive: true, force: true });
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) cpSync(`../../${licence}`, licence);

cpSync(cargo(), "dist/tryback.wasm");
const header = readFileSync("../../include/tryback.h", "utf8");
writeFileSync("src/abi.ts", declareAbi(header));
writeFileSync("src/structs.ts", declareStructs(header));
tsc("src");
// One file loads in a quarter of the time that its modules would take.
const compressed = gzipSync(readFileSync("dist/tryback.wasm"), { level: 9 }).toString("base64");
buildSync({
  entryPoints: ["src/index.ts", "src/embedded.ts"],
  define: { COMPRESSED_WASM: JSON.stringify(compressed) },
  bundle: true,
  format: "esm",
  outdir: "dist",
});

const without = (pattern) => ({ recursive: true, filter: (path) => !pattern.test(path) });
cpSync("dist", "site/tryback", without(/(\.ts|embedded\.js)$/));
cpSync("playground", "site", without(/\.(ts|json)$/));
tsc("playground");
