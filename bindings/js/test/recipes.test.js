// Checks what the recipes find. CI also runs this file against the installed package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as nonogram from "../examples/nonogram.js";
import { Sudoku, VARIANTS } from "../examples/sudoku-variants.js";

const runsOf = (line) => (line.match(/#+/g) ?? []).map(({ length }) => length);

test("the nonogram's picture fits its clues", () => {
  const script = `${import.meta.dirname}/../examples/nonogram.js`;
  const rows = execFileSync(process.execPath, [script], { encoding: "utf8" }).trim().split("\n");
  const columns = nonogram.DOWN.map((_, col) => rows.map((row) => row[col]).join(""));
  assert.deepEqual([rows.map(runsOf), columns.map(runsOf)], [nonogram.ACROSS, nonogram.DOWN]);
  assert.equal(nonogram.solve([[1]], [[]]), null);
});

for (const [name, variant] of Object.entries(VARIANTS)) {
  test(`a new ${name} Sudoku has one solution, which keeps the rules`, () => {
    const [sudoku, { n, groups, cages = [] }] = [new Sudoku(variant), variant];
    const puzzle = sudoku.makePuzzle(1, variant.fewestClues);
    const grid = sudoku.solve(puzzle);
    assert.ok(puzzle.filter(Boolean).length < grid.length / 2);
    assert.ok(puzzle.every((clue, cell) => clue === 0 || clue === grid[cell]));
    assert.ok(grid.every((digit) => digit >= 1 && digit <= n));

    const places = grid.flatMap((digit, i) => [
      `${digit}r${Math.floor(i / n)}`,
      `${digit}c${i % n}`,
    ]);
    assert.equal(new Set(places).size, 2 * n * n);
    for (const group of [...groups, ...cages.map(([cage]) => cage)]) {
      assert.equal(new Set(group.map((cell) => grid[cell])).size, group.length);
    }
    for (const [cage, total] of cages) {
      assert.equal(
        cage.reduce((sum, cell) => sum + grid[cell], 0),
        total,
      );
    }
    const given = sudoku.cells.map((it, cell) => [it, puzzle[cell] || [1, n]]);
    assert.equal(sudoku.model.count({ given, limit: 2 }), 1);
  });
}
