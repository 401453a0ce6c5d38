"""Knight's tours. A tour lists each square once, in order."""

from array import array
from collections.abc import Iterable
from typing import TypeAlias, Unpack

from ._abi import SOLUTION, CData, check, ffi, lib, text
from ._job import Paths, gather
from ._options import SearchOptions, Settings, refuse
from ._search import Search, singly
from ._trace import Event
from ._values import (
    Cell,
    board_size,
    c_cells,
    check_length,
    encoded,
    listed,
    pair,
    pointer,
    to_cells,
    zeros,
)
from ._workspace import CELL, Workspace

__all__ = [
    "Options",
    "Square",
    "count",
    "name_square",
    "obstacle",
    "parse_square",
    "solutions",
    "stream",
    "tour",
    "tour_flat",
    "trace",
]

Square: TypeAlias = Cell | str
"""A cell, or its name in chess notation, such as "e4"."""

_MAX_COUNTED = 64
"""Larger boards are counted by their search."""
_MAX_FLAT = 2**28
_NAME_BYTES = 10


class Options(SearchOptions, total=False):
    """Keyword arguments that say which tours are wanted."""

    start: Square | None
    """The top left corner, if not given. A count is then of the tours from every square."""
    played: Iterable[Square]
    """In place of `start`: the squares that the knight has stood on so far, in order."""
    closed: bool
    """The tour ends one jump from its start."""
    end: Square | None
    """In place of `closed`: the last square."""
    blocked: Iterable[Square]
    """Squares that the tour leaves out."""


def tour(rows: int, cols: int, **options: Unpack[Options]) -> list[Cell] | None:
    """One tour, or None. On a whole board with no moves played, it takes linear time."""
    puzzle = _Puzzle(rows, cols, **options)
    puzzle.check_squares("knight.tour_flat or knight.stream")
    path = puzzle.tour()
    return None if path is None else to_cells(path)


def tour_flat(rows: int, cols: int, **options: Unpack[Options]) -> "array[int] | None":
    """`tour` as row, column, row, column..., which is much faster on a large board."""
    puzzle = _Puzzle(rows, cols, **options)
    puzzle.check_squares("knight.stream", _MAX_FLAT)
    return puzzle.tour()


def stream(
    rows: int, cols: int, *, start: Square | None = None, closed: bool = False, seed: int = 0
) -> "Search[array[int]]":
    """`tour_flat` in pieces and in constant memory. It is empty if there is no tour."""
    work = _Puzzle(rows, cols, start=start, closed=closed, seed=seed).tiling()
    pieces = (chunk.items for chunk in gather(work, lib.tryback_knight_tour_chunks, CELL))
    return singly(work, pieces, lambda numbers: numbers)


def solutions(rows: int, cols: int, **options: Unpack[Options]) -> Search[list[Cell]]:
    """Every tour."""
    return _Puzzle(rows, cols, **options).search().paths(lib.tryback_knight_solutions)


def count(rows: int, cols: int, *, limit: int | None = None, **options: Unpack[Options]) -> int:
    """The number of tours, up to `limit`. A closed tour and its reverse count as one."""
    puzzle = _Puzzle(rows, cols, **options)
    if puzzle.played and puzzle.rows * puzzle.cols > _MAX_COUNTED:
        return puzzle.search().work.count(limit)
    words, init = lib.tryback_knight_count_words(), lib.tryback_knight_count_init
    return Workspace(words, init, puzzle.to_c(puzzle.played), puzzle.settings.to_c()).count(limit)


def trace(rows: int, cols: int, **options: Unpack[Options]) -> Search[Event[list[Cell]]]:
    """The search, event by event. A move's cell is the square that the knight jumps to."""
    puzzle = _Puzzle(rows, cols, **options)
    puzzle.settings.tracing()
    return puzzle.search().trace()


def obstacle(
    rows: int, cols: int, *, start: Square | None = None, closed: bool = False
) -> str | None:
    """Why no tour of the whole board starts there, or None if one does."""
    puzzle, reason = _Puzzle(rows, cols, start=start), ffi.new("const char **")
    status = lib.tryback_knight_obstacle(*puzzle.size, *puzzle.start, bool(closed), reason)
    check(status, _no_square(puzzle.size, puzzle.start))
    return text(reason[0]) if reason[0] else None


def parse_square(rows: int, cols: int, name: str) -> Cell:
    """The cell with a name such as "e4". Rank 1 is the bottom row."""
    size, source = board_size(rows, cols), encoded(name, "a square")
    cell = ffi.new("tryback_cell *")
    status = lib.tryback_knight_parse_square(*size, source, len(source), cell)
    check(status, _no_square(size, name[:40]))
    return cell.row, cell.col


def name_square(rows: int, cols: int, cell: Cell) -> str:
    """The name of a cell, such as "e4"."""
    size, cell = board_size(rows, cols), pair(cell, "the cell")
    name = ffi.new("char[]", _NAME_BYTES)
    check(lib.tryback_knight_name_square(*size, *cell, name, len(name)), _no_square(size, cell))
    return text(name)


def _no_square(size: tuple[int, int], square: Square) -> str:
    return f"{square!r} is no square of a {size[0]}x{size[1]} board"


class _Puzzle:
    """A board and its `Options`, with every square as a cell."""

    def __init__(
        self,
        rows: int,
        cols: int,
        *,
        start: Square | None = None,
        played: Iterable[Square] = (),
        closed: bool = False,
        end: Square | None = None,
        blocked: Iterable[Square] = (),
        **options: Unpack[SearchOptions],
    ) -> None:
        self.rows, self.cols = self.size = board_size(rows, cols)
        self.settings = Settings(**options)
        self.played = [self._locate(square) for square in listed(played, "played")]
        self.blocked = [self._locate(square) for square in listed(blocked, "blocked")]
        self.end = None if end is None else self._locate(end)
        self.closed = bool(closed)
        self.has_conditions = bool(self.played or self.blocked or self.end)
        if start is not None:
            refuse("a tour with a start", played=self.played)
            self.played = [self._locate(start)]
        if closed:
            refuse("a closed tour", end=self.end)
        self.start = self.played[0] if self.played else (0, 0)

    def _locate(self, square: Square) -> Cell:
        if isinstance(square, str):
            return parse_square(*self.size, square)
        return pair(square, "a square")

    def check_squares(self, instead: str, *limit: int) -> None:
        """Refuses a bad board, and one whose tour is too long to hold."""
        self.tiling()
        check_length(self.rows * self.cols, instead, *limit)

    def to_c(self, played: list[Cell]) -> CData:
        """The result points into arrays that last as long as this object."""
        finish = lib.TRYBACK_KNIGHT_AT_END if self.end else lib.TRYBACK_KNIGHT_ANYWHERE
        finish = lib.TRYBACK_KNIGHT_CLOSED if self.closed else finish
        self._arrays = *c_cells(played, "played"), *c_cells(self.blocked, "blocked")
        fields = *self.size, *self._arrays, finish, self.end or (0, 0)
        return ffi.new("tryback_knight_puzzle *", fields)

    def search(self) -> Paths:
        if self.has_conditions or self.closed:
            words = lib.tryback_knight_puzzle_words(*self.size)
            inits = lib.tryback_knight_puzzle_init, lib.tryback_knight_puzzle_init_with
            work = self.settings.start(words, *inits, self.to_c(self.played or [self.start]))
        else:
            words = lib.tryback_knight_words(*self.size)
            inits = lib.tryback_knight_init, lib.tryback_knight_init_with
            work = self.settings.start(words, *inits, *self.size, *self.start)
        return Paths(work, lib.tryback_knight_solution)

    def _whole_board(self) -> tuple[int, ...]:
        return *self.size, *self.start, self.closed, self.settings.seed

    def tiling(self) -> Workspace:
        words = lib.tryback_knight_tour_words()
        return Workspace(words, lib.tryback_knight_tour_init, *self._whole_board())

    def tour(self) -> "array[int] | None":
        if self.has_conditions or self.settings.shard or self.settings.textbook:
            return self.search().next_flat()
        squares = self.rows * self.cols
        path = zeros(2 * squares, 16)
        status = lib.tryback_knight_tour(
            *self._whole_board(), pointer(path, "tryback_cell[]"), squares
        )
        return path if check(status) == SOLUTION else None
