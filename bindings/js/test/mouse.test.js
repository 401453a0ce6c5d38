import assert from "node:assert/strict";
import { test } from "node:test";
import { refused, tryback } from "./common.js";

const HEADINGS = ["north", "east", "south", "west"];
const STEPS = { north: [0, 1], east: [1, 0], south: [0, -1], west: [-1, 0] };
const HOME = { x: 0, y: 0, heading: "north" };
const SIDE = 8;
const GOAL = [5, 6];

const world = tryback.maze.generate(SIDE, SIDE, { seed: 4, loops: 15 });
const cellOf = ([x, y]) => [SIDE - 1 - y, x];
const shortest =
  tryback.maze.solve(world, { start: cellOf([0, 0]), goal: cellOf(GOAL) }).length - 1;

function look({ x, y, heading }, turn = 0) {
  const [row, col] = cellOf([x, y]);
  const side = (HEADINGS.indexOf(heading) + turn + 4) % 4;
  return world.cells[row * SIDE + col] & (1 << side) ? "wall" : "open";
}

function drive({ x, y }, heading) {
  assert.equal(look({ x, y, heading }), "open");
  return { x: x + STEPS[heading][0], y: y + STEPS[heading][1], heading };
}

/** Follows advice until it is not to move, and returns the last of it with the pose. */
function follow(mouse, pose, ask) {
  for (let turn = 0; turn < 2000; turn++) {
    mouse.sense(pose, look(pose, -1), look(pose), look(pose, 1));
    const advice = ask(pose);
    if (!advice.heading) return { advice, pose };
    pose =
      advice.action === "go" ? drive(pose, advice.heading) : { ...pose, heading: advice.heading };
  }
  assert.fail("the mouse never stopped");
}

function explored() {
  const mouse = tryback.mouse.create(SIDE, SIDE, { goal: [GOAL] });
  return { mouse, ...follow(mouse, HOME, (pose) => mouse.explore(pose)) };
}

test("proves the shortest route, and drives home", () => {
  const { mouse, advice, pose } = explored();
  assert.deepEqual(advice, { action: "proven", moves: shortest });
  assert.equal(mouse.distances({ knownOnly: true })[0], shortest);
  const home = follow(mouse, pose, (pose) => mouse.towards(pose, [[0, 0]]));
  assert.deepEqual([home.advice, home.pose.x, home.pose.y], [{ action: "arrived" }, 0, 0]);
});

test("plans a route that can be driven, at the cost that it states", () => {
  const { legs, cost } = explored().mouse.plan(HOME, { straight: 2, turn: 3 });
  let [pose, spent] = [HOME, 0];
  for (const { turn, heading, cells } of legs) {
    assert.equal(heading, HEADINGS[(HEADINGS.indexOf(pose.heading) + turn + 4) % 4]);
    for (let i = 0; i < cells; i++) pose = drive(pose, heading);
    spent += 3 * Math.abs(turn) + 2 * cells;
  }
  assert.deepEqual([pose.x, pose.y, spent], [...GOAL, cost]);
  assert.equal(tryback.mouse.create(SIDE, SIDE).plan(HOME), null);
});

test("explores until the fastest run is proven", () => {
  const known = tryback.mouse.create(SIDE, SIDE, { goal: [GOAL] });
  const bottomUp = (_, at) => world.cells[(SIDE - 1 - Math.floor(at / SIDE)) * SIDE + (at % SIDE)];
  known.setWalls(world.cells.map(bottomUp));
  for (const motion of [{}, { diagonals: false, topSpeed: 1500 }]) {
    const mouse = tryback.mouse.create(SIDE, SIDE, { goal: [GOAL], motion });
    assert.equal(mouse.speedRun(HOME), null);
    follow(mouse, HOME, (pose) => mouse.exploreFastest(pose));
    known.setMotion(motion);
    assert.equal(mouse.speedRun(HOME).milliseconds, known.speedRun(HOME).milliseconds);
  }
});

test("a speed run drives diagonals, unless the robot cannot", () => {
  const mouse = tryback.mouse.create(5, 6, { goal: [[4, 5]] });
  mouse.setWalls(new Uint8Array(30));
  const { moves, milliseconds } = mouse.speedRun(HOME);
  assert.deepEqual(
    moves.map(({ kind }) => kind),
    ["in45", "diagonal", "out45"],
  );
  assert.deepEqual([moves[2].x, moves[2].y], [9, 11]);
  assert.equal(
    moves.reduce((sum, move) => sum + move.milliseconds, 0),
    milliseconds,
  );
  mouse.setMotion({ diagonals: false });
  assert.ok(mouse.speedRun(HOME).moves.every(({ heading }) => heading % 2 === 0));
  refused(() => mouse.setMotion({ turn90: 0 }), "out-of-range", /is 0/);
  refused(() => mouse.setMotion({ topspeed: 1 }), "malformed", /Did you mean "topSpeed"/);
});

test("a passage that it has driven stays open, and is part of a stretch", () => {
  const mouse = tryback.mouse.create(1, 5, { goal: [[0, 4]] });
  refused(() => mouse.stretch(), "out-of-order", /no advice/);
  mouse.drove(HOME, 3);
  mouse.see(HOME, "wall");
  assert.deepEqual(mouse.explore(HOME), { action: "go", heading: "north" });
  assert.deepEqual(mouse.stretch(), [{ turn: 0, heading: "north", cells: 3 }]);
});

test("keeps its map as bytes, and as a table", () => {
  const { mouse } = explored();
  const [loaded, set] = [0, 1].map(() => tryback.mouse.create(SIDE, SIDE));
  assert.notDeepEqual(loaded.walls(), mouse.walls());
  loaded.load(mouse.save());
  set.setWalls(mouse.walls());
  assert.deepEqual([loaded.walls(), set.walls()], [mouse.walls(), mouse.walls()]);
});

test("forgets a side on which readings differ", () => {
  const mouse = tryback.mouse.create(4, 4);
  mouse.see(HOME, "wall");
  assert.equal(mouse.side(HOME), "wall");
  mouse.see(HOME, "open");
  assert.equal(mouse.side(HOME), "unsure");
});

test("refuses bad input", () => {
  const mouse = tryback.mouse.create(4, 4);
  refused(() => tryback.mouse.create(33, 4), "out-of-range", /33/);
  refused(() => mouse.explore({ ...HOME, x: 4 }), "out-of-range", /outside the 4 by 4 maze/);
  refused(() => mouse.explore({ ...HOME, heading: "up" }), "malformed", /north, east/);
  refused(() => mouse.load(mouse.save().fill(7, 8)), "malformed", /damaged/);
  refused(() => mouse.load(tryback.mouse.create(5, 5).save()), "conflict", /another size/);
  mouse.close();
  refused(() => mouse.walls(), "out-of-order", /closed/);
});
