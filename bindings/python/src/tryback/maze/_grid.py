"""The types that describe a maze, and their conversion to C."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias, get_args
from warnings import warn

from .._abi import CData, TrybackError, check, ffi, lib
from .._values import (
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
    unexpected,
)

Layout: TypeAlias = Literal["blocks", "walls"]
"""What a cell's number means.

In "blocks", 1 is open and 0 is blocked. In "walls", it is the sum of the cell's walls: north 1,
east 2, south 4 and west 8, and 16 if the cell is blocked.
"""


class Grid(NamedTuple):
    """A maze stored as one number per cell, row by row. `bytes` is the fastest type for `cells`."""

    rows: int
    cols: int
    cells: Numbers
    layout: Layout = "blocks"

    def __repr__(self) -> str:
        return f"<Grid: {self.rows} by {self.cols}, {self.layout}>"


Maze: TypeAlias = Grid | Rows
"""A grid, or rows in which 1 is open and 0 is blocked."""


class InvertedWarning(UserWarning):
    """Warns that 1 may mean a wall in a table. Pass `open=0` if it does, and `open=1` if not."""


BLOCKED_START: int = lib.TRYBACK_SIGN_BLOCKED_START
OPEN_BORDER: int = lib.TRYBACK_SIGN_OPEN_BORDER


def warn_if_inverted(maze: CData, wanted: int, stacklevel: int) -> None:
    """Warns of the `wanted` signs in a `tryback_maze`. `stacklevel` counts from the caller."""
    found = ffi.new("uint32_t *")
    check(lib.tryback_maze_inspect(maze, found))
    if signs := found[0] & wanted:
        cause = "the start is blocked" if signs & BLOCKED_START else "the table is enclosed in 1s"
        message = f"{cause}. If 1 is a wall in this maze, pass open=0; if not, open=1."
        warn(message, InvertedWarning, stacklevel + 1)


def layout_flag(layout: Layout) -> int:
    return lib.TRYBACK_MAZE_WALLS if choice(get_args(Layout), layout, "the layout") else 0


def moves_flag(moves: int) -> int:
    return lib.TRYBACK_MAZE_EIGHT_WAY if choice((4, 8), moves, "moves") else 0


def c_goals(goal: Cell | None, goals: Iterable[Cell] | None) -> tuple[CData, int]:
    """Returns the goals as a C array and its length. An empty array means the bottom right."""
    if goals is None:
        return (ffi.NULL, 0) if goal is None else (c_cell(goal, "the goal"), 1)
    ends = [*([] if goal is None else [goal]), *listed(goals, "the goals")]
    if not ends:
        raise unexpected("goals", ends, "one cell or more")
    return c_cells(ends, "the goals")


def c_cell(cell: Cell, what: str) -> CData:
    return ffi.new("tryback_cell *", pair(cell, what))


def c_fields(maze: Maze, open: int | None) -> tuple[CData, int, int, int]:
    """Returns the first fields of a `tryback_maze`: its cells, rows, columns and flags."""
    flags = 0 if open is None or choice((0, 1), open, "open") else lib.TRYBACK_MAZE_OPEN_ZERO
    if not isinstance(maze, Grid):
        cells, rows, cols = packed_rows(maze, "the maze")
        return pointer(cells), *board_size(rows, cols), flags
    cells, (rows, cols) = packed(maze.cells, "the cells"), board_size(maze.rows, maze.cols)
    if len(cells) != rows * cols:
        raise TrybackError("malformed", f"{len(cells)} cells do not fill {rows} by {cols}")
    return pointer(cells), rows, cols, flags | layout_flag(maze.layout)
