// Turns tryback.h into TypeScript, so that the compiler checks each call into WebAssembly and each
// struct that crosses the boundary.

const BANNER = "// Written by scripts/declare.js from tryback.h.";

const withoutComments = (header) => header.replace(/\/\*.*?\*\//gs, "");
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const pascalCase = (name) => camelCase(`_${name}`);

/** In wasm32 a 64-bit integer is a BigInt, and every other C value is a number. */
const typeOf = (declaration) => (/^u?int64_t \w+$/.test(declaration) ? "bigint" : "number");

function parameter(declaration) {
  const name = /\w+(?=\)|$)/.exec(declaration)[0];
  return `${name}_: ${typeOf(declaration.trim())}`;
}

/** The source of a module that has the header's constants, its errors and its functions' types. */
export function declareAbi(header) {
  const code = withoutComments(header);
  const constants = [...code.matchAll(/^#define TRYBACK_(?!VECTORS)(\w+) (-?\d+|0x\w+)$/gm)];
  const errors = constants.filter(([, , value]) => value < 0);
  const functions = [...code.matchAll(/^\w[\w *]*\b(tryback_\w+)\(([^;]*)\);/gm)];
  return [
    BANNER,
    ...constants.map(([, name, value]) => `export const ${name} = ${value};`),
    "export const ERRORS = {",
    ...errors.map(([, name, value]) => `"${value}": "${name.toLowerCase().replaceAll("_", "-")}",`),
    "} as const;",
    "export interface Abi {",
    "memory: WebAssembly.Memory;",
    "__heap_base: WebAssembly.Global;",
    "__indirect_function_table: WebAssembly.Table;",
    ...functions.map(([, name, list]) => {
      const parameters = list === "void" ? [] : list.split(",").map(parameter);
      return `${name}: (${parameters.join(", ")}) => number;`;
    }),
    "}",
  ].join("\n");
}

/** A C type that a `DataView` has methods for. In wasm32, its alignment is its size. */
function scalar(accessor, bytes) {
  const littleEndian = bytes > 1 ? ", true" : "";
  return {
    bytes,
    alignment: bytes,
    type: accessor.startsWith("Big") ? "bigint" : "number",
    read: (at) => `view.get${accessor}(${at}${littleEndian})`,
    write: (at, value) => `view.set${accessor}(${at}, ${value}${littleEndian});`,
  };
}

const POINTER = scalar("Uint32", 4);
const SCALARS = {
  int8_t: scalar("Int8", 1),
  uint8_t: scalar("Uint8", 1),
  uint16_t: scalar("Uint16", 2),
  int32_t: scalar("Int32", 4),
  uint32_t: scalar("Uint32", 4),
  int64_t: scalar("BigInt64", 8),
  uint64_t: scalar("BigUint64", 8),
  size_t: POINTER,
};

const roundUp = (offset, alignment) => Math.ceil(offset / alignment) * alignment;

/** The name and the type of a field. A function pointer has its name in the first brackets. */
function field(declaration, types) {
  const [, cType, name] = /^(.*?)(\w+)(?:\)\(.*)?$/s.exec(declaration.trim());
  const type = cType.includes("*") ? POINTER : types[cType.trim()];
  if (!type) throw new Error(`the field "${declaration.trim()}" has an unknown type`);
  return { ...type, name: camelCase(name) };
}

/** Places the fields of a struct as C does. The result has the form of a `scalar`. */
function layOut(name, fields) {
  let end = 0;
  for (const field of fields) {
    field.offset = roundUp(end, field.alignment);
    end = field.offset + field.bytes;
  }
  const alignment = Math.max(...fields.map((field) => field.alignment));
  const each = (line) => fields.map(line).join(" ");
  return {
    bytes: roundUp(end, alignment),
    alignment,
    type: pascalCase(name),
    members: each((it) => `${it.name}: ${it.type};`),
    read: (at) => `{ ${each((it) => `${it.name}: ${it.read(`${at} + ${it.offset}`)},`)} }`,
    write: (at, value) => each((it) => it.write(`${at} + ${it.offset}`, `${value}.${it.name}`)),
  };
}

/** The source of a module that has a type, a size, a reader and a writer for each struct. */
export function declareStructs(header) {
  const types = { ...SCALARS };
  const structs = withoutComments(header).matchAll(
    /^typedef struct tryback_(\w+) \{(.*?);\s*\}/gms,
  );
  const lines = [...structs].flatMap(([, name, body]) => {
    const fields = body.split(";").map((declaration) => field(declaration, types));
    const struct = (types[`struct tryback_${name}`] = layOut(name, fields));
    return [
      `export interface ${struct.type} { ${struct.members} }`,
      `export const ${camelCase(name)}: Struct<${struct.type}> = {`,
      `bytes: ${struct.bytes},`,
      `read: (view, at) => (${struct.read("at")}),`,
      `write(view, at, value) { ${struct.write("at", "value")} },`,
      "};",
    ];
  });
  return [
    BANNER,
    "export interface Struct<T> {",
    "bytes: number;",
    "read(view: DataView, at: number): T;",
    "write(view: DataView, at: number, value: T): void;",
    "}",
    ...lines,
  ].join("\n");
}
