// What models use beside the class `Model`. None of it needs the WebAssembly module.

export {
  Table,
  allDifferent,
  circuit,
  cumulative,
  globalCardinality,
  noOverlap,
  regular,
  table,
} from "./constraints.js";
export { allOf, anyOf, element, ifThenElse, maximum, minimum, sum } from "./functions.js";
