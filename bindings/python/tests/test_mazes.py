"""Mazes, and the mouse that explores them."""

from heapq import heappop, heappush
from itertools import chain, pairwise, product
from math import comb, hypot

import numpy as np
import pytest

from tryback import TrybackError, maze, mouse

# test_package.py checks these warnings. Here 1 is open wherever `open` is not given.
pytestmark = pytest.mark.filterwarnings("ignore::tryback.maze.InvertedWarning")

ROWS = [[1, 1, 1], [0, 0, 1], [1, 1, 1]]
PATH = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
HEADINGS = ["north", "east", "south", "west"]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


@pytest.mark.parametrize(
    "form",
    [
        ROWS,
        [bytes(row) for row in ROWS],
        list(np.array(ROWS)),
        np.array(ROWS),
        np.array(ROWS, dtype=bool),
        np.array(ROWS, dtype=float),
        np.array(ROWS, dtype=">u2"),
        np.asfortranarray(ROWS, dtype=np.uint8),
        maze.Grid(3, 3, bytes(chain(*ROWS))),
    ],
)
def test_every_form_of_a_maze(form):
    assert maze.solve(form) == PATH


def test_ends_and_directions():
    assert maze.solve(ROWS, start=(2, 2), goal=(0, 0)) == PATH[::-1]
    assert maze.solve(ROWS, goals=[(2, 0), (1, 2)]) == PATH[:4]
    assert maze.solve(ROWS, goal=(2, 0), right_down=True) is None
    assert list(maze.solve_flat(ROWS, any=True, seed=1)) == list(chain(*PATH))


def test_a_table_in_which_1_is_a_wall():
    walls = 1 - np.array(ROWS)
    assert maze.solve(walls, open=0) == maze.Map(walls, open=0).path() == PATH
    assert maze.solve(walls) is None
    assert maze.obstacle(walls) == "the start (0,0) is blocked"
    assert maze.obstacle(walls, open=0) is None


def dijkstra(table, sources, moves):
    """Each reachable cell's distance, with no corner cut."""
    cells = {cell for cell, value in np.ndenumerate(table) if value}
    steps = [step for step in product((-1, 0, 1), repeat=2) if moves == 8 or 0 in step]
    found, queue = {}, [(0.0, cell) for cell in sorted(cells & set(sources))]
    while queue:
        distance, (r, c) = heappop(queue)
        if (r, c) not in found:
            found[r, c] = distance
            for dr, dc in steps:
                if {(r + dr, c + dc), (r + dr, c), (r, c + dc)} <= cells:
                    heappush(queue, (distance + hypot(dr, dc), (r + dr, c + dc)))
    return found


@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("seed", range(4))
def test_a_map_follows_its_changes(seed, moves):
    rng = np.random.default_rng(seed)
    table = rng.random((13, 17)) < 0.75
    world = maze.Map(table, moves=moves)
    for changed, start, goal in rng.integers(table.shape, size=(10, 3, 2)).tolist():
        changed, start, goal = tuple(changed), tuple(start), tuple(goal)
        table[changed] = world[changed] = not world[changed]
        expected = dijkstra(table, [start], moves).get(goal)
        for path in (
            world.path(start, goal),
            maze.solve(table, start=start, goal=goal, moves=moves),
        ):
            assert (path and maze.length(path)) == pytest.approx(expected)
            assert path is None or (
                (path[0], path[-1]) == (start, goal) and all(table[c] for c in path)
            )
        field = np.full(table.shape, np.inf)
        for cell, distance in dijkstra(table, [start, goal], moves).items():
            field[cell] = distance
        assert np.asarray(world.distances([start, goal])) == pytest.approx(field)


def test_a_map_is_usable_after_a_timeout():
    world = maze.Map(ROWS)
    with pytest.raises(TimeoutError):
        world.path(timeout=0)
    assert list(world.path_flat()) == list(chain(*PATH))
    assert maze.length(world.path_flat()) == world.distances([(0, 0)])[2, 2] == 4
    assert repr(world) == "<Map: 3 by 3, 4 moves>"


def test_counts():
    assert maze.count(np.ones((4, 4))) == len(list(maze.solutions(np.ones((4, 4))))) == 184
    assert maze.count(np.ones((33, 33)), right_down=True) == comb(64, 32)
    assert maze.count(np.ones((99, 99)), right_down=True, limit=7) == 7
    with pytest.raises(TrybackError, match="64 bits"):
        maze.count(np.ones((99, 99)), right_down=True)


def test_new_mazes():
    walls, blocks = (maze.generate(40, 60, seed=5, layout=kind) for kind in ("walls", "blocks"))
    assert walls == maze.generate(40, 60, seed=5) != maze.generate(40, 60)
    path = maze.solve(blocks)
    assert [(r // 2, c // 2) for r, c in path[::2]] == maze.solve(walls)
    assert all(blocks.cells[r * blocks.cols + c] for r, c in path)
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(path))


def explore(robot, world, ask=mouse.Mouse.explore):
    """Drives a mouse until it has proven its route."""
    x = y = facing = 0
    while True:
        walls = world.cells[(world.rows - 1 - y) * world.cols + x]
        readings = ["wall" if walls >> (facing + turn) % 4 & 1 else "open" for turn in (-1, 0, 1)]
        pose = mouse.Pose(x, y, HEADINGS[facing])
        robot.sense(pose, *readings)
        advice = ask(robot, pose)
        if advice.action == "proven":
            return advice.moves
        facing = HEADINGS.index(advice.heading)
        if advice.action == "go":
            assert robot.stretch()[0].heading == advice.heading
            x, y = x + STEPS[facing][0], y + STEPS[facing][1]


def test_a_mouse_proves_plans_and_saves_the_shortest_route():
    world = maze.generate(12, 10, seed=8, loops=10)
    shortest = len(maze.solve(world, start=(11, 0), goal=(2, 7))) - 1
    robot, twin, triplet = (mouse.Mouse(10, 12, goal=[(7, 9)]) for _ in range(3))
    assert robot.plan((0, 0, "north")) is None
    assert explore(robot, world) == shortest == robot.distances(known_only=True)[0]
    route = robot.plan((0, 0, "north"), straight=2)
    assert route.cost == 2 * shortest == 2 * sum(leg.cells for leg in route.legs)
    assert {leg.turn for leg in route.legs[1:]} == {-1, 1}

    twin.load(robot.save())
    triplet.set_walls(robot.walls())
    assert twin.walls() == triplet.walls() == robot.walls()


def test_a_speed_run_takes_the_diagonal():
    robot, start = mouse.Mouse(5, 6, goal=[(4, 5)]), (0, 0, "north")
    assert robot.speed_run(start) is None
    robot.set_walls(bytes(30))
    run = robot.speed_run(start)
    assert [move.kind for move in run.moves] == ["in45", "diagonal", "out45"]
    assert run.milliseconds == sum(move.milliseconds for move in run.moves)
    assert (run.moves[-1].x, run.moves[-1].y) == (9, 11)
    for slower in (mouse.Motion(diagonals=False), mouse.Motion(turn_45=900)):
        robot.set_motion(slower)
        assert robot.speed_run(start).milliseconds > run.milliseconds
    with pytest.raises(TrybackError, match="acceleration"):
        robot.set_motion(mouse.Motion(acceleration=0))


def test_exploring_finds_the_fastest_run():
    world, start = maze.generate(12, 10, seed=3, loops=20), (0, 0, "north")
    robot, informed = mouse.Mouse(10, 12), mouse.Mouse(10, 12)
    informed.set_walls(np.frombuffer(world.cells, np.uint8).reshape(12, 10)[::-1])
    explore(robot, world, mouse.Mouse.explore_fastest)
    assert robot.speed_run(start).milliseconds == informed.speed_run(start).milliseconds


def test_a_passage_that_was_driven_stays_open():
    robot = mouse.Mouse(4, 4)
    robot.drove((0, 0, "north"), 2)
    robot.see((0, 1, "north"), "wall")
    assert robot.side((0, 1, "north")) == "open"


def test_a_mouse_keeps_its_readings():
    robot = mouse.create(4, 4, start=(1, 1))
    assert robot.side((1, 1, "east")) == "unsure"
    robot.see((1, 1, "east"), "wall")
    assert robot.side((2, 1, "west")) == "wall"
    assert robot.towards((1, 1, "east"), [(1, 1)]) == ("arrived", None, None)
