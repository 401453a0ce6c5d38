"""Knight's tours. A tour lists each square once, in order.

tour(rows, cols)         one tour, or None
tour_flat(rows, cols)    the same as an array
stream(rows, cols)       the same in pieces, in constant memory
solutions(rows, cols)    every tour
count(rows, cols)        the number of tours
trace(rows, cols)        the search, event by event
obstacle(rows, cols)     why there is no tour
parse_square(rows, cols, name), name_square(rows, cols, cell)    chess notation
"""

from array import array
from collections.abc import Iterable
from typing import TypeAlias, Unpack

from ._abi import TrybackError, check, ffi, lib, text
from ._job import Paths, gather
from ._keywords import public
from ._options import ALL, COUNT, ONE, TRACE, SearchOptions, Wanted, settings_for
from ._search import Search, singly
from ._trace import Event
from ._values import (
    Cell,
    board_size,
    check_length,
    encoded,
    flag,
    listed,
    pair,
    whole,
)
from ._watch import Limits, watch_for
from ._workspace import CELL, initialise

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

_MAX_FLAT = 2**28
_NAME_BYTES = 10


class Options(SearchOptions, total=False):
    """Keyword arguments that restrict the tours."""

    start: Square | None
    """The first square. By default, a tour may start on any square."""
    played: Iterable[Square]
    """The squares that the knight has visited so far, in order. Use it instead of `start`."""
    closed: bool
    """If true, the tour must end one move away from its first square."""
    end: Square | None
    """The last square. It cannot be combined with `closed`."""
    blocked: Iterable[Square]
    """Squares that the tour must not visit."""


@public
def tour(rows: int, cols: int, **options: Unpack[Options]) -> list[Cell] | None:
    """Returns one tour, or None. On a whole board with no moves played, this takes linear time."""
    job = _start(ONE, rows, cols, **options)
    check_length(int(rows) * int(cols), "knight.tour_flat or knight.stream")
    return job.one()


@public
def tour_flat(rows: int, cols: int, **options: Unpack[Options]) -> "array[int] | None":
    """Like `tour`, but returns row, column, row, column... It is much faster on a large board."""
    job = _start(ONE, rows, cols, **options)
    check_length(int(rows) * int(cols), "knight.stream", _MAX_FLAT)
    return job.one_flat()


@public
def stream(
    rows: int,
    cols: int,
    *,
    start: Square | None = None,
    closed: bool = False,
    seed: int | None = None,
    **limits: Unpack[Limits],
) -> "Search[array[int]]":
    """Yields a flat tour in pieces, using constant memory.

    It yields nothing if there is no tour.
    """
    size = board_size(rows, cols)
    first = (0, 0) if start is None else _locate(size, start)
    question = *size, *first, flag(closed, "closed"), whole(seed or 0, "the seed", 64)
    words, init = lib.tryback_knight_tour_words(), lib.tryback_knight_tour_init
    work = initialise(words, init, *question, watch=watch_for(**limits))
    pieces = (chunk.items for chunk in gather(work, lib.tryback_knight_tour_chunks, CELL))
    return singly(work, pieces, lambda numbers: numbers)


@public
def solutions(rows: int, cols: int, **options: Unpack[Options]) -> Search[list[Cell]]:
    """Returns a lazy iterator over all tours."""
    return _start(ALL, rows, cols, **options).solutions()


@public
def count(rows: int, cols: int, *, limit: int | None = None, **options: Unpack[Options]) -> int:
    """Returns the number of tours, up to `limit`. A closed tour and its reverse count as one."""
    return _start(COUNT, rows, cols, **options).work.count(limit)


@public
def trace(rows: int, cols: int, **options: Unpack[Options]) -> Search[Event[list[Cell]]]:
    """Returns the events of the search.

    The cell of a move is the square that the knight reaches.
    """
    return _start(TRACE, rows, cols, **options).trace()


@public
def obstacle(rows: int, cols: int, **options: Unpack[Options]) -> str | None:
    """Returns a sentence that says why there is no tour, or None if there is a tour."""
    return _start(ONE, rows, cols, **options).obstacle()


@public
def parse_square(rows: int, cols: int, name: str) -> Cell:
    """Returns the cell that has a chess name such as "e4". Rank 1 is the bottom row."""
    size, source = board_size(rows, cols), encoded(name, "a square")
    cell = ffi.new("tryback_cell *")
    status = lib.tryback_knight_parse_square(*size, source, len(source), cell)
    check(status, _no_square(size, name[:40]))
    return cell.row, cell.col


@public
def name_square(rows: int, cols: int, cell: Cell) -> str:
    """Returns the chess name of a cell, such as "e4"."""
    size, cell = board_size(rows, cols), pair(cell, "the cell")
    name = ffi.new("char[]", _NAME_BYTES)
    check(lib.tryback_knight_name_square(*size, *cell, name, len(name)), _no_square(size, cell))
    return text(name)


def _no_square(size: tuple[int, int], square: Square) -> str:
    return f"{square!r} is no square of a {size[0]}x{size[1]} board"


def _locate(size: tuple[int, int], square: Square) -> Cell:
    return parse_square(*size, square) if isinstance(square, str) else pair(square, "a square")


def _start(
    wanted: Wanted,
    rows: int,
    cols: int,
    *,
    start: Square | None = None,
    played: Iterable[Square] = (),
    closed: bool = False,
    end: Square | None = None,
    blocked: Iterable[Square] = (),
    **options: Unpack[SearchOptions],
) -> Paths:
    settings, size = settings_for(options), board_size(rows, cols)
    puzzle = ffi.new("tryback_knight_puzzle *", size)
    # The struct does not keep its arrays alive, but this list does.
    arrays = []
    if played := listed(played, "played"):
        if start is not None:
            raise TrybackError("unsupported", "a tour with a start does not take the option played")
    elif start is not None:
        played = [start]
    for field, squares in (("played", played), ("blocked", listed(blocked, "blocked"))):
        if squares:
            arrays.append(ffi.new("tryback_cell[]", [_locate(size, it) for it in squares]))
            setattr(puzzle, field, arrays[-1])
            setattr(puzzle, f"{field}_count", len(squares))
    if end is not None:
        puzzle.finish, puzzle.end = lib.TRYBACK_KNIGHT_AT_END, _locate(size, end)
    if flag(closed, "closed"):
        if end is not None:
            raise TrybackError("unsupported", "a closed tour does not take the option end")
        puzzle.finish = lib.TRYBACK_KNIGHT_CLOSED
    return Paths(settings.start(lib.tryback_knight_start, wanted, puzzle), "knight.tour_flat")
