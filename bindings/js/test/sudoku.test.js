import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, distinct, refused, tryback } from "./common.js";

const { sudoku } = tryback;
const game = sudoku.generate({ seed: 1, level: "hard" });
const { puzzle, solution } = game;
const EMPTY = ".".repeat(81);
const CLASHING = "11".padEnd(81, ".");
const UNSOLVABLE = "12345678.........9".padEnd(81, ".");

function assertSolves(clues, answer, [boxRows, boxCols] = [3, 3]) {
  const side = boxRows * boxCols;
  assert.ok([...clues].every((clue, i) => clue === "." || clue === answer[i]));
  const places = sudoku.rows(answer).flatMap((row, r) =>
    row.flatMap((digit, c) => {
      assert.ok(digit >= 1 && digit <= side);
      const box = [Math.floor(r / boxRows), Math.floor(c / boxCols)];
      return [`row ${r}`, `column ${c}`, `box ${box}`].map((house) => [house, digit]);
    }),
  );
  assert.equal(distinct(places), 3 * side * side);
}

test("solves text, digits and rows alike", () => {
  assertSolves(puzzle, solution);
  const rows = sudoku.rows(puzzle);
  const typed = `\ufeff${rows.map((row) => row.join(" ")).join("\r\n")}\n`;
  for (const form of [puzzle, typed, rows, rows.flat(), Uint8Array.from(rows.flat())]) {
    assert.equal(sudoku.solve(form), solution);
  }
  assert.equal(sudoku.solve(puzzle, { backend: "portable" }), solution);
  assert.equal(sudoku.solve(UNSOLVABLE), null);
});

test("solves other sizes", () => {
  for (const box of cells("2,2 2,3 3,2 4,4")) {
    const empty = ".".repeat((box[0] * box[1]) ** 2);
    assertSolves(empty, sudoku.solve(empty, { box }), box);
  }
  assert.equal(sudoku.count(".".repeat(16)), 288);
  assert.equal(distinct([...sudoku.solutions(".".repeat(16))]), 288);
});

test("a 16 by 16 puzzle is answered in its own symbols", () => {
  const large = sudoku.generate({ seed: 3, box: [4, 4], level: "easy" });
  for (const symbols of ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP"]) {
    const respell = (text) => text.replace(/\w/g, (digit) => symbols[parseInt(digit, 17) - 1]);
    const [clues, answer] = [respell(large.puzzle), respell(large.solution)];
    assert.equal(sudoku.symbols(clues), symbols);
    assert.equal(sudoku.solve(clues.toLowerCase().replace(/.{16}/g, "$&\r\n")), answer);
    assert.deepEqual([...sudoku.solutions(clues)], [answer]);
    assert.deepEqual(sudoku.rows(clues), sudoku.rows(large.puzzle));
    // Alone, these entries would not show which symbols they are in.
    const at = [...clues].findIndex((clue, i) => clue === "." && answer[i] === "A");
    const entries = `${".".repeat(at)}a`.padEnd(256, ".");
    assert.equal(sudoku.hint(clues, { entries }).action, "place");
    const { action, sentence } = sudoku.hint(clues, { entries: entries.replace("a", "b") });
    assert.deepEqual([action, sentence.includes("erase B from")], ["erase", true]);
  }
});

test("a seed keeps the set of solutions", () => {
  const loose = puzzle.replace(/\d/, ".").replace(/\d/, ".").replace(/\d/, ".");
  const all = [...sudoku.solutions(loose)].sort();
  assert.ok(all.length > 10);
  for (const seed of [1, 2, 5]) {
    assert.deepEqual([...sudoku.solutions(loose, { seed })].sort(), all);
  }
});

test("counts up to a limit", () => {
  const counts = [puzzle, EMPTY, UNSOLVABLE].map((grid) => sudoku.count(grid, { limit: 2 }));
  assert.deepEqual(counts, [1, 2, 0]);
});

test("a bad puzzle in a batch moves no other answer", () => {
  const bad = [CLASHING, "123", `é${puzzle.slice(1)}`, null];
  const odd = [UNSOLVABLE, sudoku.rows(puzzle), `${puzzle}\r`];
  const puzzles = [...Array(4094).fill(puzzle), ...bad, ...odd, puzzle];
  const { counts, solutions, errors } = sudoku.batch(puzzles, { limit: 2 });
  assert.deepEqual([...counts.slice(4093)], [1, 0, 0, 0, 0, 0, 1, 1, 1]);
  assert.deepEqual(
    solutions,
    Array.from(counts, (count) => (count ? solution : null)),
  );
  assert.deepEqual([...errors.keys()], [4094, 4095, 4096, 4097]);
  assert.match(errors.get(4094).message, /\(0,0\) and \(0,1\)/);
  assert.match(errors.get(4096).message, /cell 0 is 'é'/);
  assert.deepEqual(sudoku.batch([]).solutions, []);
});

test("a flat batch", () => {
  const digits = (...grids) => Uint8Array.from(grids.flatMap((grid) => sudoku.rows(grid).flat()));
  const { counts, solutions, errors } = sudoku.batchFlat(digits(UNSOLVABLE, puzzle, CLASHING));
  assert.deepEqual([[...counts], [...errors.keys()]], [[0, 1, 0], [2]]);
  assert.deepEqual(solutions, digits(EMPTY, solution, EMPTY));
  refused(() => sudoku.batchFlat(new Uint8Array(80)), "malformed", /81/);
});

test("generates by a recipe", () => {
  assert.deepEqual([game.level, sudoku.grade(puzzle).level], ["hard", "hard"]);
  assert.deepEqual(sudoku.grade(`.${solution.slice(1)}`), {
    score: 1,
    level: "easy",
    technique: "full house",
  });
  const random = sudoku.generate({ symmetry: "half-turn" });
  assert.deepEqual(sudoku.generate({ symmetry: "half-turn", seed: random.seed }), random);
  assert.notEqual(sudoku.generate().seed, random.seed);
  const pattern = [...random.puzzle].map((symbol) => symbol === ".");
  assert.deepEqual(pattern.toReversed(), pattern);
  const small = sudoku.generate({ seed: 2, box: [2, 3] });
  assertSolves(small.puzzle, small.solution, [2, 3]);
});

test("hints alone finish a puzzle", () => {
  const [grid, answer] = [sudoku.rows(puzzle), sudoku.rows(solution)];
  const actions = new Set();
  for (const { action, effects } of sudoku.hints(puzzle)) {
    actions.add(action);
    for (const { cell, digit } of effects) {
      assert.equal(digit === answer[cell[0]][cell[1]], action === "place");
      if (action === "place") grid[cell[0]][cell[1]] = digit;
    }
  }
  assert.deepEqual([grid, actions], [answer, new Set(["place", "eliminate"])]);
  assert.equal(sudoku.hint(solution), null);
});

test("a hint names its place", () => {
  const { technique, place, effects } = sudoku.hint(`${solution.slice(0, 80)}.`);
  assert.deepEqual([technique, place.index], ["full house", 8]);
  assert.deepEqual(effects, [{ cell: [8, 8], digit: Number(solution[80]) }]);
});

test("a hint explains itself", () => {
  const { sentence, facts, effects } = sudoku.hint(`${solution.slice(0, 80)}.`);
  const digit = solution[80];
  assert.equal(
    sentence,
    `Full house: box 9 has one blank left and lacks only ${digit}, so write ${digit} in r9c9.`,
  );
  const place = { kind: "cell", index: 80 };
  assert.deepEqual(facts.pop(), { role: "forced", candidate: effects[0], cause: null, place });
  assert.equal(facts.length, 8);
  for (const { role, candidate, cause } of facts) {
    const held = Number(solution[9 * cause.cell[0] + cause.cell[1]]);
    assert.deepEqual([role, candidate.digit, cause.digit], ["excluded", held, held]);
  }
  const plain = [...sudoku.hints(puzzle)].map((hint) => ({ ...hint, sentence: "", facts: [] }));
  assert.deepEqual([...sudoku.hints(puzzle, { explain: false })], plain);
});

test("the next digit finishes a hard game", async () => {
  const [entries, actions] = [sudoku.rows(puzzle), new Set()];
  for (let blanks = puzzle.split(".").length - 1; blanks > 0; blanks--) {
    const steps = sudoku.nextDigit(puzzle, { entries });
    const [{ cell, digit }] = steps.pop().effects;
    entries[cell[0]][cell[1]] = digit;
    for (const { action } of steps) actions.add(action);
  }
  assert.deepEqual([entries, actions], [sudoku.rows(solution), new Set(["eliminate"])]);
  assert.deepEqual(await tryback.promises.sudoku.nextDigit(solution), []);
  refused(() => sudoku.nextDigit(puzzle, { marks: [] }), "malformed", /no option "marks"/);
});

test("hints point out the player's mistakes", () => {
  const marks = sudoku.marks(puzzle);
  const open = marks.findIndex((set) => set & (set - 1));
  const [cell, digit] = [[Math.floor(open / 9), open % 9], Number(solution[open])];

  const entries = new Uint8Array(81).with(open, (digit % 9) + 1);
  const erase = sudoku.hint(puzzle, { entries });
  assert.deepEqual([erase.action, erase.effects[0].cell], ["erase", cell]);

  marks[open] ^= 1 << (digit - 1);
  const restore = sudoku.hint(puzzle, { marks });
  assert.deepEqual([restore.action, restore.effects], ["restore", [{ cell, digit }]]);
});

test("refuses bad input", () => {
  refused(() => sudoku.solve(CLASHING), "conflict", /\(0,0\) and \(0,1\)/);
  refused(() => sudoku.solve(puzzle.slice(1)), "malformed", /80/);
  refused(() => sudoku.solve(`1 2 x${EMPTY.slice(3)}`), "malformed", /cell 2 is 'x'/);
  refused(() => sudoku.solve([256, ...Array(80).fill(0)]), "out-of-range", /item 0 of the grid/);
  refused(() => sudoku.solve(), "malformed", /the grid is undefined/);
  refused(() => sudoku.grade(EMPTY), "ambiguous", /more than one/);
  refused(() => sudoku.grade(UNSOLVABLE), "conflict", /no solution/);
  refused(() => sudoku.hint(puzzle, { marks: [1] }), "malformed", /marks have 1 cells/);
  refused(() => sudoku.generate({ level: "tough" }), "malformed", /easy, medium, .*, extreme$/);
});
