"""Mazes. A path lists its cells, from the start to a goal.

solve(maze)             a shortest path, or None
solve_flat(maze)        the same as an array
solutions(maze)         every path
count(maze)             the number of paths
trace(maze)             the search, event by event
obstacle(maze)          why there is no path
length(path)            its length, with diagonal moves
generate(rows, cols)    a new maze
Map(maze)               a maze prepared for many path queries and distance fields
"""

from array import array
from collections.abc import Iterable
from typing import Literal, Unpack

from .._abi import ffi, lib
from .._job import Paths
from .._keywords import public
from .._options import ALL, COUNT, ONE, TRACE, SearchOptions, Wanted, settings_for
from .._search import Search
from .._trace import Event
from .._values import Cell, board_size, flag, pair, seed_or_random, whole
from .._watch import Limits, watch_for
from .._workspace import U8, initialise
from ._grid import (
    BLOCKED_START,
    OPEN_BORDER,
    Grid,
    InvertedWarning,
    Layout,
    Maze,
    c_fields,
    c_goals,
    layout_flag,
    moves_flag,
    warn_if_inverted,
)
from ._map import Map, length

__all__ = [
    "Grid",
    "InvertedWarning",
    "Layout",
    "Map",
    "Maze",
    "Options",
    "count",
    "generate",
    "length",
    "obstacle",
    "solutions",
    "solve",
    "solve_flat",
    "trace",
]


class Options(SearchOptions, total=False):
    """Keyword arguments that restrict the paths."""

    start: Cell
    """The first cell. By default, the top left corner."""
    goal: Cell | None
    """The last cell. By default, the bottom right corner, unless `goals` is given."""
    goals: Iterable[Cell] | None
    """Several goals. A path ends at the first one that it reaches."""
    right_down: bool
    """If true, a path may move only right and down."""
    moves: Literal[4, 8]
    """With 8, a shortest path may also move diagonally, but not past a blocked corner."""
    open: Literal[0, 1]
    """The value of an open cell, by default 1. Pass 0 for a table in which 1 is a wall."""


@public
def solve(maze: Maze, *, any: bool = False, **options: Unpack[Options]) -> list[Cell] | None:
    """Returns a shortest path, or None if there is no path.

    With `any`, it returns the first path that backtracking finds, which a seed can vary.
    """
    return _start(ONE, maze, any, **options).one()


@public
def solve_flat(maze: Maze, *, any: bool = False, **options: Unpack[Options]) -> "array[int] | None":
    """Like `solve`, but returns row, column, row, column... It is faster for a long path."""
    return _start(ONE, maze, any, **options).one_flat()


@public
def solutions(maze: Maze, **options: Unpack[Options]) -> Search[list[Cell]]:
    """Returns a lazy iterator over all paths that visit no cell twice."""
    return _start(ALL, maze, False, **options).solutions()


@public
def count(maze: Maze, *, limit: int | None = None, **options: Unpack[Options]) -> int:
    """Returns the number of paths that visit no cell twice. Counting stops at `limit`."""
    work = _start(COUNT, maze, False, **options).work
    work.causes = {lib.TRYBACK_OUT_OF_RANGE: "the count does not fit in 64 bits"}
    return work.count(limit)


@public
def trace(
    maze: Maze, *, any: bool = False, **options: Unpack[Options]
) -> Search[Event[list[Cell]]]:
    """Returns the events of the search for all paths or, with `any`, for one path.

    The value of a move is its direction: 0 for north, 1 for east, 2 for south and 3 for west.
    """
    wanted = Wanted(ONE.kind, TRACE.flags) if flag(any, "any") else TRACE
    return _start(wanted, maze, any, **options).trace()


@public
def obstacle(maze: Maze, **options: Unpack[Options]) -> str | None:
    """Returns a sentence that says why there is no path, or None if there is a path."""
    return _start(ONE, maze, False, **options).obstacle()


@public
def generate(
    rows: int,
    cols: int,
    *,
    seed: int | None = None,
    loops: int = 0,
    layout: Layout = "walls",
    **limits: Unpack[Limits],
) -> Grid:
    """Returns a new maze in which every cell can be reached.

    A seed produces the same maze on every machine. By default, exactly one path joins any two
    cells. `loops` is the percentage of the remaining walls to remove, from 0 to 100. In the
    "blocks" layout, walls take up cells, so a side of n becomes 2n - 1.
    """
    (rows, cols), flags = board_size(rows, cols), layout_flag(layout)
    words, init = lib.tryback_maze_generate_words(rows, cols), lib.tryback_maze_generate_init
    recipe = rows, cols, seed_or_random(seed), whole(loops, "loops")
    work = initialise(words, init, *recipe, watch=watch_for(**limits))
    work.run_once()
    cells = work.fetch(lib.tryback_maze_generate_solution, U8, flags).tobytes()
    if layout == "blocks":
        rows, cols = 2 * rows - 1, 2 * cols - 1
    return Grid(rows, cols, cells, layout)


def _start(
    wanted: Wanted,
    maze: Maze,
    any: bool,
    *,
    start: Cell = (0, 0),
    goal: Cell | None = None,
    goals: Iterable[Cell] | None = None,
    right_down: bool = False,
    moves: int = 4,
    open: int | None = None,
    **options: Unpack[SearchOptions],
) -> Paths:
    settings = settings_for(options)
    cells, rows, cols, flags = c_fields(maze, open)
    flags |= moves_flag(moves) | (lib.TRYBACK_MAZE_ANY if flag(any, "any") else 0)
    flags |= lib.TRYBACK_MAZE_RIGHT_DOWN if flag(right_down, "right_down") else 0
    # The struct does not keep its arrays alive, but this tuple does.
    fields = cells, rows, cols, flags, pair(start, "the start"), *c_goals(goal, goals)
    source = ffi.new("tryback_maze *", fields)
    work = settings.start(lib.tryback_maze_start, wanted, source)
    if open is None and not isinstance(maze, Grid):
        warn_if_inverted(source, BLOCKED_START | OPEN_BORDER, stacklevel=4)
    return Paths(work, "maze.solve_flat")
