// A nonogram. A line's clue has the lengths of its runs of filled cells, in order.
import { load, regular } from "tryback";

const { Model } = await load();

/** An automaton whose state is its place in a pattern such as 0 1 1 0 1 0. A 0 may repeat. */
function matches(cells, clue) {
  const pattern = [0, ...clue.flatMap((length) => [...Array(length).fill(1), 0])];
  const onward = pattern.slice(1).map((bit, place) => [place, bit, place + 1]);
  const staying = pattern.flatMap((bit, place) => (bit === 0 ? [[place, 0, place]] : []));
  return regular(cells, [...onward, ...staying], 0, [...pattern.keys()].slice(-2));
}

/** The rows of a picture that fits the clues, or null if there is none. */
export function solve(across, down) {
  const model = new Model();
  const rows = model.bools([across.length, down.length]);
  const column = (col) => rows.map((row) => row[col]);
  model.add(across.map((clue, row) => matches(rows[row], clue)));
  model.add(down.map((clue, col) => matches(column(col), clue)));
  const picture = model.solve()?.get(rows);
  return picture?.map((row) => row.map((isFilled) => (isFilled ? "#" : ".")).join("")) ?? null;
}

const parse = (clues) => clues.split(",").map((clue) => (clue.match(/\d+/g) ?? []).map(Number));

export const ACROSS = parse(`
  2, 3, 5, 2 4, 2 5, 3 6, 4 2 3, 4 2 4, 5 9, 6 9, 2 2 10, 3 2 4 4, 8 4 5, 8 11, 9 11, 1, 1, 23,
  3 3 3 3 5, 19, 17, , 2 3 3 3 3 1, 2 2 2 2 2, 1 2 2 2 2 1`);
export const DOWN = parse(`
  1 1, 1 1, 2 1, 1 3 1, 3 4 1 1, 4 1 2 1 1, 6 4 1, 7 4 1, 4 3 4 1, 5 3 1 2 1 1, 12 4 1 1,
  13 4 1, 3 6 1, 15 1 2 1, 14 4 1 1, 4 7 4 1 1, 3 7 4 1, 7 2 1 2 1, 6 2 4 1, 9 4 1 1, 8 4 1 1,
  7 3 1, 5 2 1, 3 1 1, 1 1`);

if (process.argv[1] === import.meta.filename) {
  console.log(solve(ACROSS, DOWN)?.join("\n") ?? "no solution");
}
