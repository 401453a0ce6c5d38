"""Mazes. A path lists its cells, from the start to a goal."""

from array import array
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias, Unpack, get_args

from ._abi import TrybackError, ffi, lib
from ._job import Paths
from ._options import SearchOptions, Settings, refuse
from ._search import Search
from ._trace import Event
from ._values import (
    Cell,
    Numbers,
    Rows,
    board_size,
    c_cells,
    choice,
    listed,
    packed,
    packed_rows,
    pair,
    pointer,
    seed_or_random,
    to_cells,
    unexpected,
    whole,
)
from ._workspace import U8, Workspace

__all__ = [
    "Grid",
    "Layout",
    "Maze",
    "Options",
    "count",
    "generate",
    "solutions",
    "solve",
    "solve_flat",
    "trace",
]

Layout: TypeAlias = Literal["blocks", "walls"]
"""What a cell's number means.

In "blocks", 1 is open and 0 is blocked. In "walls", it is the sum of the cell's walls: north 1,
east 2, south 4 and west 8, and 16 if the cell is blocked.
"""


class Grid(NamedTuple):
    """A maze of one number a cell, row by row. Bytes are the fastest."""

    rows: int
    cols: int
    cells: Numbers
    layout: Layout = "blocks"


Maze: TypeAlias = Grid | Rows
"""A grid, or rows in which 1 is open and 0 is blocked."""


class Options(SearchOptions, total=False):
    """Keyword arguments that say which paths are wanted."""

    start: Cell
    """The top left corner, if not given."""
    goal: Cell | None
    """The bottom right corner, if there is neither this nor `goals`."""
    goals: Iterable[Cell] | None
    """A path ends at the first of these that it meets."""
    right_down: bool
    """Moves only right and down."""


def solve(maze: Maze, *, any: bool = False, **options: Unpack[Options]) -> list[Cell] | None:
    """A shortest path, or None. With `any`, it backtracks to some path, which a seed varies."""
    path = solve_flat(maze, any=any, **options)
    return None if path is None else to_cells(path, "maze.solve_flat")


def solve_flat(maze: Maze, *, any: bool = False, **options: Unpack[Options]) -> "array[int] | None":
    """`solve` as row, column, row, column..., which is faster for a long path."""
    query = _Query(maze, **options)
    return (query.any_path() if any else query.shortest()).next_flat()


def solutions(maze: Maze, **options: Unpack[Options]) -> Search[list[Cell]]:
    """Every path that meets no cell twice."""
    return _Query(maze, **options).all_paths().paths(lib.tryback_maze_all_solutions)


def count(maze: Maze, *, limit: int | None = None, **options: Unpack[Options]) -> int:
    """The number of paths that meet no cell twice, up to `limit`."""
    query = _Query(maze, **options)
    if query.flags & lib.TRYBACK_MAZE_RIGHT_DOWN and not query.settings.shard:
        return query.count_right_down(limit)
    return query.all_paths().work.count(limit)


def trace(
    maze: Maze, *, any: bool = False, **options: Unpack[Options]
) -> Search[Event[list[Cell]]]:
    """The search for every path, or for `any` one. A move's value is 0 for north, 1 for east..."""
    query = _Query(maze, **options)
    query.settings.tracing()
    return (query.any_path() if any else query.all_paths()).trace()


def generate(
    rows: int, cols: int, *, seed: int | None = None, loops: int = 0, layout: Layout = "walls"
) -> Grid:
    """A new maze in which every cell can be reached. A seed gives the same one on every machine.

    With `loops` at 0, one path joins any two cells; up to 100, it is the percentage of the other
    walls to remove. In "blocks" the walls take cells, so a side of n becomes 2n - 1.
    """
    (rows, cols), flags = board_size(rows, cols), _flag(layout)
    words, init = lib.tryback_maze_generate_words(rows, cols), lib.tryback_maze_generate_init
    work = Workspace(words, init, rows, cols, seed_or_random(seed), whole(loops, "loops"))
    work.run()
    cells = work.fetch(lib.tryback_maze_generate_solution, U8, flags).tobytes()
    if layout == "blocks":
        rows, cols = 2 * rows - 1, 2 * cols - 1
    return Grid(rows, cols, cells, layout)


def _flag(layout: Layout) -> int:
    return lib.TRYBACK_MAZE_WALLS if choice(get_args(Layout), layout, "the layout") else 0


def _unpack(maze: Maze) -> tuple[memoryview, int, int]:
    if not isinstance(maze, Grid):
        return packed_rows(maze, "the maze")
    cells, (rows, cols) = packed(maze.cells, "the cells"), board_size(maze.rows, maze.cols)
    if len(cells) != rows * cols:
        raise TrybackError("malformed", f"{len(cells)} cells do not fill {rows} by {cols}")
    return cells, rows, cols


class _Query:
    """A maze and its `Options`."""

    def __init__(
        self,
        maze: Maze,
        *,
        start: Cell = (0, 0),
        goal: Cell | None = None,
        goals: Iterable[Cell] | None = None,
        right_down: bool = False,
        **options: Unpack[SearchOptions],
    ) -> None:
        self.settings = Settings(**options)
        cells, rows, cols = _unpack(maze)
        self.size = board_size(rows, cols)
        self.flags = _flag(maze.layout) if isinstance(maze, Grid) else 0
        self.flags |= lib.TRYBACK_MAZE_RIGHT_DOWN if right_down else 0
        ends = [] if goal is None else [pair(goal, "the goal")]
        if goals is not None:
            ends += listed(goals, "the goals")
            if not ends:
                raise unexpected("goals", ends, "one cell or more")
        # The struct does not keep its arrays alive, but this tuple does.
        origin, targets = pair(start, "the start"), c_cells(ends, "the goals")
        self._fields = pointer(cells), *self.size, self.flags, origin, *targets
        self.maze = ffi.new("tryback_maze *", self._fields)

    def shortest(self) -> Paths:
        chosen = self.settings
        refuse("the shortest path", seed=chosen.seed, shard=chosen.shard, textbook=chosen.textbook)
        words = lib.tryback_maze_words(*self.size, self.flags)
        return Paths(Workspace(words, lib.tryback_maze_init, self.maze), lib.tryback_maze_solution)

    def any_path(self) -> Paths:
        words = lib.tryback_maze_any_words(*self.size)
        inits = lib.tryback_maze_any_init, lib.tryback_maze_any_init_with
        return Paths(self.settings.start(words, *inits, self.maze), lib.tryback_maze_any_solution)

    def all_paths(self) -> Paths:
        words = lib.tryback_maze_all_words(*self.size)
        inits = lib.tryback_maze_all_init, lib.tryback_maze_all_init_with
        return Paths(self.settings.start(words, *inits, self.maze), lib.tryback_maze_all_solution)

    def count_right_down(self, limit: int | None) -> int:
        most = None if limit is None else whole(limit, "the limit", 64)
        words = lib.tryback_maze_right_down_count_words(*self.size)
        work = Workspace(words, lib.tryback_maze_right_down_count_init, self.maze)
        work.causes = {lib.TRYBACK_OUT_OF_RANGE: "the count does not fit in 64 bits"}
        try:
            return work.count(most)
        except TrybackError as error:
            if most is None or error.code != "out-of-range":
                raise
            return most
