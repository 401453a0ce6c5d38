"""The jobs of bench/run through the Python package. That program describes the arguments."""

import gc
import sys
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from math import isfinite, isqrt
from operator import mul
from time import perf_counter
from typing import TypeVar

from tryback import Chunk, Model, cover, ip, knight, maze, mouse, moves, queens, sudoku

T = TypeVar("T")
HEADINGS: list[mouse.Heading] = ["north", "east", "south", "west"]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

job, n, seconds = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
if job.startswith("maze") or job == "sudoku-batch-flat":
    digits = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))
    cells = sys.stdin.buffer.read().translate(digits, b"\n")
    grid = maze.Grid(isqrt(len(cells)), isqrt(len(cells)), cells)
elif job == "cover-solve-flat":
    uses = array("I", map(int, sys.stdin.buffer.read().partition(b"\n")[2].split()))
    flat = cover.FlatProblem(6 * n, uses, array("I", range(2, len(uses) + 1, 2)))
else:
    lines = sys.stdin.read().splitlines()
if job.startswith("cover") and job != "cover-solve-flat":
    # The collector would go through these lists again and again as they are made.
    gc.disable()
    items, *options = map(str.split, lines)
    costs = [int(option.pop()[1:]) for option in options] if job == "cover-cheapest" else None
    gc.enable()
elif job.startswith("model"):
    pairs = [tuple(map(int, line.split())) for line in lines[1:]]


def found(solution: T | None) -> T:
    assert solution is not None
    return solution


def boards(solutions: Iterable[Sequence[int]]) -> int:
    return sum(columns[0] * columns[1] for columns in solutions)


def paths(solutions: Iterable[Sequence[tuple[int, int]]]) -> int:
    return sum(len(path) + path[len(path) // 2][1] for path in solutions)


def grids(solutions: Iterable[str | None]) -> int:
    return sum(int(grid[0], 17) for grid in solutions if grid)


def flat_boards(chunks: Iterable[Chunk]) -> int:
    return sum(sum(map(mul, columns[0::n], columns[1::n])) for columns, _ in chunks)


def flat_paths(chunks: Iterable[Chunk]) -> Iterator[int]:
    for numbers, ends in chunks:
        for start, end in pairwise(chain([0], ends)):
            length = (end - start) // 2
            yield length + numbers[start + (length | 1)]


def flat_grids(chunks: Iterable[Chunk]) -> int:
    return sum(sum(digits[:: ends[0]]) for digits, ends in chunks)


def open_in_middle_row() -> int:
    made = maze.generate(n, n, seed=1, loops=10, layout="blocks")
    assert isinstance(made.cells, bytes)
    return sum(made.cells[(n - 1) * made.cols : n * made.cols])


def distances_along_top_row() -> int:
    field = maze.Map(grid).distances([(0, 0)])
    return int(sum(filter(isfinite, (field[0, col] for col in range(grid.cols)))))


def explore(fastest: bool) -> int:
    robot, x, y, way = mouse.Mouse(n, n), 0, 0, 0

    def sensor(turns: int) -> mouse.Reading:
        dx, dy = STEPS[(way + turns) % 4]
        return "open" if lines[2 * (n - y) - 1 - dy][4 * x + 2 + 2 * dx] == " " else "wall"

    while True:
        pose = x, y, HEADINGS[way]
        robot.sense(pose, sensor(3), sensor(0), sensor(1))
        advice = found(robot.explore_fastest(pose) if fastest else robot.explore(pose))
        if advice.action == "proven" and fastest:
            return found(robot.speed_run((0, 0, "north"))).milliseconds
        if advice.action == "proven":
            return found(advice.moves) + found(robot.plan((0, 0, "north"), turn=3)).cost
        way = HEADINGS.index(found(advice.heading))
        if advice.action == "go":
            x, y = x + STEPS[way][0], y + STEPS[way][1]


def colouring() -> int:
    model = Model()
    colours = [model.int(0, 2) for _ in range(6 * n)]
    model.add(colours[a] != colours[b] for a, b in pairs)
    if job == "model-count":
        return model.count()
    if job == "model-solve":
        return sum(found(model.solve())[colours])
    model.minimize(sum((cell % 7 + 1) * colour for cell, colour in enumerate(colours)))
    return found(found(model.solve()).objective)


class Permutations:
    """The orders of `n` numbers in which no two neighbours differ by 1."""

    def __init__(self) -> None:
        self.placed: list[int] = []

    def choices(self) -> list[int]:
        return [number for number in range(n) if number not in self.placed]

    def apply(self, number: int) -> bool:
        self.placed.append(number)
        return len(self.placed) == 1 or abs(self.placed[-2] - number) != 1

    def undo(self, _: int) -> None:
        self.placed.pop()

    def is_solution(self) -> bool:
        return len(self.placed) == n


JOBS: dict[str, Callable[[], int]] = {
    "queens-place": lambda: found(queens.place(n))[-1],
    "queens-all": lambda: boards(queens.solutions(n)),
    "queens-all-flat": lambda: flat_boards(queens.solutions(n).chunks()),
    "queens-unique": lambda: boards(queens.solutions(n, unique=True)),
    "queens-given": lambda: queens.count(n, givens=[(0, 3)]),
    "queens-shard": lambda: queens.count(n, givens=[(0, 3)], seed=7, shard=(1, 3)),
    "queens-count": lambda: queens.count(n),
    "queens-trace": lambda: sum(1 for _ in queens.trace(n)),
    "queens-trace-flat": lambda: sum(len(ends) for _, ends in queens.trace(n).chunks()),
    "knight-tour": lambda: found(knight.tour_flat(n, n))[-1],
    "knight-stream": lambda: deque(knight.stream(n, n), maxlen=1)[0][-1],
    "knight-all": lambda: paths(knight.solutions(5, n, start=(0, 0))),
    "knight-all-flat": lambda: sum(flat_paths(knight.solutions(5, n, start=(0, 0)).chunks())),
    "knight-game": lambda: paths(
        [found(knight.tour(n, n, played=[(0, 0), (1, 2), (3, 3)], closed=True))]
    ),
    "knight-count": lambda: knight.count(6, n),
    "maze-shortest": lambda: paths([found(maze.solve(grid))]),
    "maze-eight-way": lambda: paths([found(maze.solve(grid, moves=8))]),
    "maze-distances": distances_along_top_row,
    "maze-any": lambda: paths([found(maze.solve(grid, any=True))]),
    "maze-all": lambda: paths(islice(maze.solutions(grid), n)),
    "maze-all-flat": lambda: sum(islice(flat_paths(maze.solutions(grid).chunks()), n)),
    "maze-right-down": lambda: maze.count(grid, right_down=True),
    "maze-count": lambda: maze.count(grid, limit=n),
    "maze-generate": open_in_middle_row,
    "mouse-explore": lambda: explore(fastest=False),
    "mouse-speed-run": lambda: explore(fastest=True),
    "sudoku-batch": lambda: grids(sudoku.batch(lines, limit=2).solutions),
    "sudoku-batch-flat": lambda: sum(sudoku.batch_flat(cells, limit=2).solutions[::81]),
    "sudoku-solve": lambda: grids(map(sudoku.solve, lines)),
    "sudoku-16x16": lambda: grids(map(sudoku.solve, lines)),
    "sudoku-all": lambda: sum(grids(sudoku.solutions(line)) for line in lines),
    "sudoku-all-flat": lambda: sum(flat_grids(sudoku.solutions(line).chunks()) for line in lines),
    "sudoku-count": lambda: sum(map(sudoku.count, lines)),
    "sudoku-grade": lambda: sum(round(10 * sudoku.grade(line).score) for line in lines),
    "sudoku-hints": lambda: sum(
        len(hint.effects) for line in lines for hint in sudoku.hints(line, explain=False)
    ),
    "sudoku-generate": lambda: sum(sudoku.generate(seed=int(s)).puzzle.count(".") for s in lines),
    "ip-restore": lambda: sum(map(len, map(ip.restore, lines))),
    "ip-batch": lambda: sum(ip.batch(lines).counts),
    "cover-solve": lambda: sum(found(cover.solve(options, primary=items)).options),
    "cover-solve-flat": lambda: sum(found(cover.solve(flat)).options),
    "cover-all": lambda: sum(sum(it.options) for it in cover.solutions(options, primary=items)),
    "cover-all-flat": lambda: sum(
        sum(it.items) for it in cover.solutions(options, primary=items).chunks()
    ),
    "cover-count": lambda: cover.count(options, primary=items),
    "cover-cheapest": lambda: found(cover.solve(options, primary=items, costs=costs)).cost,
    "cover-conflict": lambda: sum(map(int, found(cover.conflict(options, primary=items)))),
    "model-solve": colouring,
    "model-count": colouring,
    "model-best": colouring,
    "own-moves": lambda: moves.count(Permutations()),
}

began, runs = perf_counter(), 1
answer = JOBS[job]()
while (took := perf_counter() - began) < seconds:
    answer, runs = JOBS[job](), runs + 1
print(took / runs, answer)
