"""A maze that is converted once and then answers many queries."""

from _thread import allocate_lock
from array import array
from collections.abc import Iterable
from itertools import chain
from typing import Literal, Unpack

from .._abi import CFunction, check, ffi, lib, message_from
from .._keywords import public
from .._values import Cell, c_cells, listed, packed, pointer, to_cells, whole
from .._watch import Limits, watch_for
from .._workspace import CELL, initialise
from ._grid import OPEN_BORDER, Grid, Maze, c_cell, c_fields, c_goals, moves_flag, warn_if_inverted


class Map:
    """A copy of a maze, prepared for many shortest-path queries.

    `map[row, col]` reads or changes a cell, with the same values as in the original maze. Threads
    may share a map, but their queries run one at a time.
    """

    @public
    def __init__(
        self, maze: Maze, *, moves: Literal[4, 8] = 4, open: Literal[0, 1] | None = None
    ) -> None:
        """With `moves=8`, a path may also move diagonally, but not past a blocked corner."""
        cells, self.rows, self.cols, flags = c_fields(maze, open)
        self.moves, self._flags = moves, moves_flag(moves)
        source = ffi.new("tryback_maze *", (cells, self.rows, self.cols, flags | self._flags))
        words = lib.tryback_maze_map_words(self.rows, self.cols)
        self._work = initialise(words, lib.tryback_maze_map_init, source)
        self._lock = allocate_lock()
        if open is None and not isinstance(maze, Grid):
            warn_if_inverted(source, OPEN_BORDER, stacklevel=3)

    @public
    def path(
        self,
        start: Cell = (0, 0),
        goal: Cell | None = None,
        *,
        goals: Iterable[Cell] | None = None,
        **limits: Unpack[Limits],
    ) -> list[Cell] | None:
        """Returns a shortest path to the nearest goal, or None if there is no path.

        The default goal is the bottom right corner.
        """
        path = self._find(start, goal, goals, limits)
        return None if path is None else to_cells(path, "Map.path_flat")

    @public
    def path_flat(
        self,
        start: Cell = (0, 0),
        goal: Cell | None = None,
        *,
        goals: Iterable[Cell] | None = None,
        **limits: Unpack[Limits],
    ) -> "array[int] | None":
        """Like `path`, but returns row, column, row, column... It is faster for a long path."""
        return self._find(start, goal, goals, limits)

    @public
    def distances(self, sources: Iterable[Cell], **limits: Unpack[Limits]) -> "memoryview[float]":
        """Returns each cell's distance from the nearest source, or infinity if it has no path.

        Read the result as `field[row, col]`. `numpy.asarray` wraps it without copying.
        """
        cells, field = c_cells(sources, "the sources"), bytearray(8 * self.rows * self.cols)
        with self._lock:
            self._ask(lib.tryback_maze_map_measure, cells, limits)
            self._call(lib.tryback_maze_map_distances, pointer(field, "double[]"), len(field) // 8)
        return memoryview(field).cast("d", (self.rows, self.cols))

    def __getitem__(self, cell: Cell) -> int:
        value = ffi.new("uint8_t *")
        with self._lock:
            self._call(lib.tryback_maze_map_get, c_cell(cell, "the cell"), value)
        return int(value[0])

    def __setitem__(self, cell: Cell, value: int) -> None:
        with self._lock:
            self._call(lib.tryback_maze_map_set, c_cell(cell, "the cell"), whole(value, "a cell"))

    def __repr__(self) -> str:
        return f"<Map: {self.rows} by {self.cols}, {self.moves} moves>"

    def _find(
        self, start: Cell, goal: Cell | None, goals: Iterable[Cell] | None, limits: Limits
    ) -> "array[int] | None":
        ends = c_cell(start, "the start"), *c_goals(goal, goals)
        with self._lock:
            found = self._ask(lib.tryback_maze_map_find, ends, limits)
            return self._work.fetch(lib.tryback_maze_map_path, CELL) if found else None

    def _ask(self, begin: CFunction, question: tuple[object, ...], limits: Limits) -> bool:
        self._work.watch, self._work.status = watch_for(**limits) if limits else None, "running"
        self._call(begin, *question, self._flags)
        return self._work.run_once()

    def _call(self, function: CFunction, *args: object) -> None:
        if (status := function(self._work.handle, *args)) < 0:
            check(status, message_from(lib.tryback_maze_map_explain, self._work.handle))


@public
def length(path: "Iterable[Cell] | array[int]") -> float:
    """Returns the length of a list of cells or a flat path. A diagonal move counts as √2."""
    flat = path if isinstance(path, array) else chain.from_iterable(listed(path, "the path"))
    numbers, total = packed(flat, "the path", 16), ffi.new("double *")
    status = lib.tryback_maze_length(pointer(numbers, "tryback_cell[]"), len(numbers) // 2, total)
    check(status, "two cells of the path are not neighbours")
    return float(total[0])
