// The jobs of bench/run through the npm package. That program describes the arguments.
import { readFileSync } from "node:fs";
import { load, sum as weightedSum } from "tryback";

const HEADINGS = ["north", "east", "south", "west"];
const [STEP_X, STEP_Y] = [
  [0, 1, 0, -1],
  [1, 0, -1, 0],
];

const { Model, cover, ip, knight, maze, mouse, moves, queens, sudoku } = await load();
const [job, n, seconds] = [process.argv[2], ...process.argv.slice(3).map(Number)];
const input = readFileSync(0);
const isFlat = job.startsWith("maze") || /(batch|solve)-flat$/.test(job);
const lines = isFlat ? [] : input.toString("latin1").split("\n").slice(0, -1);

/** The digits of lines that are equally long, with 0 for a dot. */
function readCells() {
  const cols = input.indexOf("\n");
  const rows = input.length / (cols + 1);
  const cells = new Uint8Array(rows * cols);
  const readRow = (from, to) => {
    for (let i = 0; i < cols; i++) cells[to + i] = Math.max(input[from + i] - 48, 0);
  };
  for (let row = 0; row < rows; row++) readRow(row * (cols + 1), row * cols);
  return { rows, cols, cells };
}

/** Options of two items, by their numbers. */
function readFlatCover() {
  const numbers = new Uint32Array(input.length / 2);
  let uses = 0;
  for (let at = input.indexOf("\n") + 1; at < input.length; at++) {
    if (input[at] < 48) uses++;
    else numbers[uses] = 10 * numbers[uses] + input[at] - 48;
  }
  const ends = new Uint32Array(uses / 2).map((_, option) => 2 * option + 2);
  return { primary: 6 * n, items: numbers.subarray(0, uses), ends };
}

function readCover() {
  const [primary, ...options] = lines.map((line) => line.split(" "));
  const costs = options[0].length > 2 ? options.map((it) => Number(it.pop().slice(1))) : undefined;
  return { primary, options, costs };
}

const problem = job.startsWith("cover") && (isFlat ? readFlatCover() : readCover());
const pairs = job.startsWith("model") && lines.slice(1).map((line) => line.split(" ").map(Number));
const grid = isFlat && !problem && readCells();

/** Adds up a number from each of the first `most` results. */
function sum(results, probe = (number) => number, most = Infinity) {
  let total = 0;
  for (const result of results) {
    total += probe(result);
    if (--most === 0) break;
  }
  return total;
}

const ofBoard = (columns) => columns[0] * columns[1];
const ofPath = (path) => path.length + path[path.length >> 1][1];
const ofGrid = (text) => parseInt(text[0], 17);

/** `sum` for a search's chunks. The probe takes their items, and where a result starts and ends. */
function sumFlat(search, probe, most = Infinity) {
  let total = 0;
  for (const { items, ends } of search.chunks()) {
    const count = Math.min(ends.length, most);
    for (let i = 0, from = 0; i < count; from = ends[i++]) total += probe(items, from, ends[i]);
    if ((most -= count) === 0) break;
  }
  return total;
}

const ofFlatBoard = (columns, from) => columns[from] * columns[from + 1];
const ofFlatPath = (path, from, to) => (to - from) / 2 + path[from + 2 * ((to - from) >> 2) + 1];
const ofFlatGrid = (digits, from) => digits[from];

function ofFlatCover(options, from, to) {
  let total = 0;
  for (let at = from; at < to; at++) total += options[at];
  return total;
}

function firstDigits() {
  const { solutions } = sudoku.batchFlat(grid.cells, { limit: 2 });
  let total = 0;
  for (let at = 0; at < solutions.length; at += 81) total += solutions[at];
  return total;
}

function lastOfStream() {
  let last;
  for (last of knight.stream(n, n));
  return last.at(-1);
}

function openInMiddleRow() {
  const { cells, cols } = maze.generate(n, n, { seed: 1, loops: 10, layout: "blocks" });
  return sum(cells.subarray((n - 1) * cols, n * cols));
}

function explore(fastest) {
  const robot = mouse.create(n, n);
  let [x, y, way] = [0, 0, 0];
  function sensor(turns) {
    const to = (way + turns) % 4;
    const side = lines[2 * (n - y) - 1 - STEP_Y[to]][4 * x + 2 + 2 * STEP_X[to]];
    return side === " " ? "open" : "wall";
  }
  for (;;) {
    const pose = { x, y, heading: HEADINGS[way] };
    robot.sense(pose, sensor(3), sensor(0), sensor(1));
    const { action, heading, moves } = fastest ? robot.exploreFastest(pose) : robot.explore(pose);
    if (action === "proven") {
      const start = { x: 0, y: 0, heading: "north" };
      if (fastest) return robot.speedRun(start).milliseconds;
      return moves + robot.plan(start, { turn: 3 }).cost;
    }
    way = HEADINGS.indexOf(heading);
    if (action === "go") [x, y] = [x + STEP_X[way], y + STEP_Y[way]];
  }
}

function colouring() {
  const model = new Model();
  const colours = model.ints(6 * n, 0, 2);
  for (const [a, b] of pairs) model.add(colours[a].ne(colours[b]));
  if (job === "model-count") return model.count();
  if (job === "model-solve") return sum(model.solve().get(colours));
  const weights = colours.map((_, cell) => (cell % 7) + 1);
  model.minimize(weightedSum(colours, weights));
  return model.solve().objective;
}

/** The orders of `n` numbers in which no two neighbours differ by 1. */
function permutations() {
  const [numbers, placed] = [[...Array(n).keys()], []];
  return moves.count({
    choices: () => numbers.filter((number) => !placed.includes(number)),
    apply: (number) => placed.push(number) === 1 || Math.abs(placed.at(-2) - number) !== 1,
    undo: () => placed.pop(),
    isSolution: () => placed.length === n,
  });
}

function distancesAlongTopRow() {
  const distances = maze.map(grid).distances([[0, 0]]);
  return sum(distances.subarray(0, grid.cols).filter(Number.isFinite));
}

const JOBS = {
  "queens-place": () => queens.place(n).at(-1),
  "queens-all": () => sum(queens.solutions(n), ofBoard),
  "queens-all-flat": () => sumFlat(queens.solutions(n), ofFlatBoard),
  "queens-unique": () => sum(queens.solutions(n, { unique: true }), ofBoard),
  "queens-given": () => queens.count(n, { givens: [[0, 3]] }),
  "queens-shard": () => queens.count(n, { givens: [[0, 3]], seed: 7, shard: [1, 3] }),
  "queens-count": () => queens.count(n),
  "queens-trace": () => sum(queens.trace(n), () => 1),
  "queens-trace-flat": () => sumFlat(queens.trace(n), () => 1),
  "knight-tour": () => knight.tourFlat(n, n).at(-1),
  "knight-stream": lastOfStream,
  "knight-all": () => sum(knight.solutions(5, n, { start: [0, 0] }), ofPath),
  "knight-all-flat": () => sumFlat(knight.solutions(5, n, { start: [0, 0] }), ofFlatPath),
  "knight-game": () =>
    ofPath(
      knight.tour(n, n, {
        played: [
          [0, 0],
          [1, 2],
          [3, 3],
        ],
        closed: true,
      }),
    ),
  "knight-count": () => knight.count(6, n),
  "maze-shortest": () => ofPath(maze.solve(grid)),
  "maze-eight-way": () => ofPath(maze.solve(grid, { moves: 8 })),
  "maze-distances": distancesAlongTopRow,
  "maze-any": () => ofPath(maze.solve(grid, { any: true })),
  "maze-all": () => sum(maze.solutions(grid), ofPath, n),
  "maze-all-flat": () => sumFlat(maze.solutions(grid), ofFlatPath, n),
  "maze-right-down": () => maze.count(grid, { rightDown: true }),
  "maze-count": () => maze.count(grid, { limit: n }),
  "maze-generate": openInMiddleRow,
  "mouse-explore": () => explore(false),
  "mouse-speed-run": () => explore(true),
  "sudoku-batch": () => sum(sudoku.batch(lines, { limit: 2 }).solutions, ofGrid),
  "sudoku-batch-flat": firstDigits,
  "sudoku-solve": () => sum(lines, (line) => ofGrid(sudoku.solve(line))),
  "sudoku-16x16": () => sum(lines, (line) => ofGrid(sudoku.solve(line))),
  "sudoku-all": () => sum(lines, (line) => sum(sudoku.solutions(line), ofGrid)),
  "sudoku-all-flat": () => sum(lines, (line) => sumFlat(sudoku.solutions(line), ofFlatGrid)),
  "sudoku-count": () => sum(lines, (line) => sudoku.count(line)),
  "sudoku-grade": () => sum(lines, (line) => Math.round(10 * sudoku.grade(line).score)),
  "sudoku-hints": () =>
    sum(lines, (line) => sum(sudoku.hints(line, { explain: false }), (it) => it.effects.length)),
  "sudoku-generate": () =>
    sum(lines, (seed) => sudoku.generate({ seed: Number(seed) }).puzzle.split(".").length - 1),
  "ip-restore": () => sum(lines, (line) => ip.restore(line).length),
  "ip-batch": () => sum(ip.batch(lines).solutions, (addresses) => addresses.length),
  "cover-solve": () => sum(cover.solve(problem).options),
  "cover-solve-flat": () => sum(cover.solve(problem).options),
  "cover-all": () => sum(cover.solutions(problem), ({ options }) => sum(options)),
  "cover-all-flat": () => sumFlat(cover.solutions(problem), ofFlatCover),
  "cover-count": () => cover.count(problem),
  "cover-cheapest": () => cover.solve(problem).cost,
  "cover-conflict": () => sum(cover.conflict(problem), Number),
  "model-solve": colouring,
  "model-count": colouring,
  "model-best": colouring,
  "own-moves": permutations,
};

const began = performance.now();
let [runs, took, answer] = [0, 0, 0];
do {
  answer = JOBS[job]();
  [runs, took] = [runs + 1, (performance.now() - began) / 1000];
} while (took < seconds);
console.log(`${took / runs} ${answer}`);
