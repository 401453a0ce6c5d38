import assert from "node:assert/strict";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { declareStructs } from "../scripts/declare.js";

const HEADER = `
typedef struct tryback_pair {
  uint8_t small; /* a comment; with a semicolon */
  uint16_t larger;
} tryback_pair;
typedef struct tryback_mixed_up {
  int8_t first;
  struct tryback_pair pair;
  int64_t wide;
  int32_t (*call_back)(void *context, uint32_t depth);
} tryback_mixed_up;
`;

test("structs are laid out as C does on wasm32", async () => {
  const { code } = transformSync(declareStructs(HEADER), { loader: "ts" });
  const { mixedUp } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const value = { first: -1, pair: { small: 2, larger: 0x403 }, wide: 5n, callBack: 6 };
  const view = new DataView(new ArrayBuffer(mixedUp.bytes));
  mixedUp.write(view, 0, value);
  const bytes = ["ff00", "02000304", "0000", "0500000000000000", "06000000", "00000000"];
  assert.equal(Buffer.from(view.buffer).toString("hex"), bytes.join(""));
  assert.deepEqual(mixedUp.read(view, 0), value);
});

test("a field of an unknown type stops the build", () => {
  assert.throws(() => declareStructs(HEADER.replace("int64_t", "long")), /long wide/);
});
