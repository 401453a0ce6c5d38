// Timeouts, progress reports, and searches that end early.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SearchStopped } from "tryback";
import { refused, tryback } from "./common.js";

const { cover, ip, knight, maze, queens, sudoku, promises, Model, allDifferent, sum } = tryback;
const TIMED_OUT = { name: "TimeoutError" };
const PUZZLE = sudoku.generate({ seed: 1 }).puzzle;
const COVER = { options: [["a"], ["a"]], costs: [2, 1] };

for (const [name, call] of Object.entries({
  "queens.solve": (limits) => queens.solve(8, limits),
  "queens.count": (limits) => queens.count(8, limits),
  "queens.solutions": (limits) => [...queens.solutions(6, limits)],
  "queens.trace": (limits) => [...queens.trace(4, limits).chunks()],
  "knight.tour": (limits) => knight.tour(8, 8, limits),
  "knight.stream": (limits) => [...knight.stream(8, 8, limits)],
  "maze.solve": (limits) => maze.solve([[1, 1]], limits),
  "maze.generate": (limits) => maze.generate(4, 4, limits),
  "MazeMap.distances": (limits) => maze.map([[1, 1]]).distances([[0, 0]], limits),
  "sudoku.solve": (limits) => sudoku.solve(PUZZLE, limits),
  "sudoku.batch": (limits) => sudoku.batch(Array(5000).fill(PUZZLE), limits),
  "sudoku.grade": (limits) => sudoku.grade(PUZZLE, limits),
  "sudoku.hints": (limits) => [...sudoku.hints(PUZZLE, limits)],
  "sudoku.nextDigit": (limits) => sudoku.nextDigit(PUZZLE, limits),
  "sudoku.generate": (limits) => sudoku.generate(limits),
  "ip.batch": (limits) => ip.batch(["1111"], limits),
  "cover.solve": (limits) => cover.solve(COVER, limits),
  "cover.conflict": (limits) => cover.conflict({ options: [], primary: ["a"] }, limits),
  "Model.solve": (limits) => new Model().solve(limits),
})) {
  test(`${name} takes a timeout, a signal and a progress callback`, () => {
    assert.throws(() => call({ timeout: 0 }), TIMED_OUT);
    assert.throws(() => call({ signal: AbortSignal.abort() }), { name: "AbortError" });
    const reports = [];
    call({ timeout: 60, progress: (report) => reports.push(report) });
    assert.ok(reports.at(-1).solutions > 0 && reports.at(-1).seconds > 0);
  });
}

test("progress comes during a long search, and may stop it by throwing", async () => {
  const [reports, stop] = [[], new Error("enough")];
  function progress(report) {
    if (reports.push(report) === 2) throw stop;
  }
  assert.throws(() => queens.count(30, { progress }), stop);
  assert.ok(reports[1].steps > reports[0].steps && reports[1].seconds >= 0.2);
  assert.deepEqual([reports[1].cost, reports[1].bound], [null, null]);
  await assert.rejects(promises.queens.count(30, { timeout: 0.02 }), TIMED_OUT);
});

test("the last report has the totals of a batch, and the proven cost", () => {
  let last;
  const progress = (report) => (last = report);
  ip.batch(Array(5000).fill("101023"), { progress });
  assert.equal(last.solutions, 25_000);
  cover.solve(COVER, { progress });
  assert.deepEqual([last.cost, last.bound], [1, 1]);
});

test("at a timeout, minimising returns its best solution so far", () => {
  // The shortest Golomb ruler of 14 marks is 127 long, which takes hours to prove.
  const model = new Model();
  const marks = model.ints(14, 0, 400);
  const gaps = marks.flatMap((a, i) => marks.slice(i + 1).map((b) => b.sub(a)));
  model.add([allDifferent(gaps), marks.slice(1).map((mark, i) => mark.gt(marks[i]))]);
  model.branch(marks, { values: "min" });
  model.minimize(sum([marks[13]]));
  const best = model.solve({ timeout: 0.5 });
  assert.equal(new Set(best.get(gaps)).size, gaps.length);
  assert.ok(!best.optimal && best.objective >= 127 && (best.bound ?? 0) <= 127);
});

test("an iterator yields what it has found before its timeout, and then always throws", () => {
  const search = sudoku.solutions(".".repeat(81), { timeout: 0.2 });
  let found = 0;
  assert.throws(() => {
    for (const { ends } of search.chunks()) found += ends.length;
  }, TIMED_OUT);
  assert.equal(search.status, "timed-out");
  // The last solution may not have fitted in its chunk.
  assert.ok(found > 0 && found >= search.stats.solutions - 1);
  assert.throws(() => search.next(), TIMED_OUT);
});

test("a closed search does not look like one with no solution", async () => {
  const [none, closed, left] = [3, 8, 8].map((n) => queens.solutions(n));
  assert.deepEqual([none.status, [...none], none.status], ["running", [], "exhausted"]);

  const chunks = closed.chunks();
  closed.close();
  assert.throws(() => [...closed], SearchStopped);
  assert.throws(() => [...chunks], SearchStopped);
  await assert.rejects(closed[Symbol.asyncIterator]().next(), SearchStopped);

  let found = 0;
  for (const columns of left) if (++found === 3 && columns) left.close();
  assert.deepEqual([found, left.status], [3, "stopped"]);
  assert.match(String(left), /^<Search: stopped, \d+ found/);
});

test("after an exception, reading a search throws", () => {
  const stop = new Error("stop");
  const search = queens.solutions(3, {
    progress() {
      throw stop;
    },
  });
  assert.throws(() => search.next(), stop);
  assert.throws(() => search.next(), { name: "SearchStopped", cause: stop });
  assert.equal(search.status, "failed");
});

test("a progress callback may close its search or start another, but not read its own", () => {
  const closing = queens.solutions(32, {
    textbook: true,
    progress() {
      closing.close();
      assert.equal(queens.count(6), 4);
    },
  });
  assert.throws(() => closing.next(), SearchStopped);
  const reading = queens.solutions(3, { progress: () => reading.next() });
  refused(() => reading.next(), "reentered");
});
