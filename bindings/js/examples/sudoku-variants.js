// X, jigsaw, killer and 25 by 25 Sudoku: solving them, and making puzzles with one solution.
//
// Cells are numbered in reading order, and a grid has a digit for each, or 0 for a blank. A variant
// is its groups of cells that hold no digit twice.
import { allDifferent, load, sum } from "tryback";

const { Model } = await load();

/** An array of what `make` returns for 0, 1 and so on. */
const times = (length, make) => Array.from({ length }, (_, i) => make(i));

const rows = (n) => times(n, (row) => times(n, (col) => row * n + col));
const columns = (n) => times(n, (col) => times(n, (row) => row * n + col));

function boxes(n) {
  const side = Math.sqrt(n);
  const offset = (i) => Math.floor(i / side) * n + (i % side);
  return times(n, (box) => times(n, (i) => side * offset(box) + offset(i)));
}

/** The cells of each letter of a drawing, in alphabetical order. */
function regions(drawing) {
  const letters = drawing.match(/\S/g);
  const cellsOf = (wanted) => letters.flatMap((letter, cell) => (letter === wanted ? cell : []));
  return [...new Set(letters)].sort().map(cellsOf);
}

export class Sudoku {
  /** Rows and columns are always groups. A cage is a group with a total. */
  constructor({ n, groups, cages = [] }) {
    this.n = n;
    this.model = new Model();
    this.cells = this.model.ints(n * n, 1, n);
    const variablesOf = (group) => group.map((cell) => this.cells[cell]);
    for (const group of [...rows(n), ...columns(n), ...groups, ...cages.map(([cage]) => cage)]) {
      this.model.add(allDifferent(variablesOf(group)));
    }
    for (const [cage, total] of cages) this.model.add(sum(variablesOf(cage)).eq(total));
  }

  /** A full grid with these clues, or null if there is none. */
  solve(clues, options) {
    const given = clues.flatMap((digit, cell) => (digit ? [[this.cells[cell], digit]] : []));
    return this.model.solve({ given, ...options })?.get(this.cells) ?? null;
  }

  /** Starts from a full grid, and removes each clue that no other digit could replace. */
  makePuzzle(seed, fewestClues = 0) {
    const grid = this.solve([], { seed });
    if (!grid) throw new Error("no grid fits these rules");
    // A prime stride visits every cell once, in a scattered order.
    for (let i = 0, clues = grid.length; i < grid.length && clues > fewestClues; i++) {
      const cell = (seed + 7919 * i) % grid.length;
      const digit = grid[cell];
      grid[cell] = 0;
      if (this.solve(grid, { excluded: [[this.cells[cell], digit]] })) grid[cell] = digit;
      else clues--;
    }
    return grid;
  }

  draw(grid) {
    const text = (cell) => String(grid[cell] || ".").padStart(2);
    return rows(this.n)
      .map((row) => row.map(text).join(" "))
      .join("\n");
  }
}

const DIAGONALS = [times(9, (i) => 10 * i), times(9, (i) => 8 + 8 * i)];
const PIECES = regions(`
  aaabbbbcc aaabbbccc aadebbccc addeeeffc dddeeefff dddeeffff ggghhhhii ggghhhiii ggghhiiii`);
const CAGES = regions(`
  aaabbccdd efabggcdh eeiijgkkh lminjokph llnnjoqpr lssnooqpr tssuuqqrr ttsuuvqwr xxxuvvvvy`);
const TOTALS = [
  26, 12, 14, 15, 10, 7, 18, 20, 13, 15, 15, 24, 2, 22, 15, 13, 26, 19, 26, 15, 29, 26, 5, 12, 6,
];

export const VARIANTS = {
  X: { n: 9, groups: [...boxes(9), ...DIAGONALS] },
  Jigsaw: { n: 9, groups: PIECES },
  Killer: { n: 9, groups: boxes(9), cages: CAGES.map((cage, i) => [cage, TOTALS[i]]) },
  // With many fewer clues, proving that there is one solution takes minutes.
  "25 by 25": { n: 25, groups: boxes(25), fewestClues: 310 },
};

if (process.argv[1] === import.meta.filename) {
  for (const [name, variant] of Object.entries(VARIANTS)) {
    const sudoku = new Sudoku(variant);
    const puzzle = sudoku.makePuzzle(1, variant.fewestClues);
    console.log([name, sudoku.draw(puzzle), sudoku.draw(sudoku.solve(puzzle)), ""].join("\n\n"));
  }
}
