"""N queens. A solution lists the column of the queen in each row.

    solve(n)        one solution, or None
    solutions(n)    every solution
    count(n)        the number of solutions
    trace(n)        the search, event by event
    place(n)        some rows of one solution, for any size

`givens` lists the (row, column) squares of queens that every solution must include. With `unique`,
solutions that are rotations or reflections of one another count as one.
"""

from array import array
from collections.abc import Iterable, Iterator
from typing import Unpack

from ._abi import SOLUTION, check, lib
from ._job import Job
from ._keywords import public
from ._options import ALL, COUNT, ONE, TRACE, SearchOptions, Wanted, settings_for
from ._search import Search
from ._trace import Event
from ._values import Cell, Chunk, c_cells, check_length, flag, pieces, pointer, whole, zeros
from ._workspace import U32

__all__ = ["count", "place", "solutions", "solve", "trace"]

_MAX_PLACED = 2**28


@public
def solve(
    n: int, *, givens: Iterable[Cell] = (), unique: bool = False, **options: Unpack[SearchOptions]
) -> list[int] | None:
    """Returns one solution, or None.

    With no options that restrict or vary it, `n` may be millions.
    """
    job = _Boards(ONE, n, givens, unique, options)
    check_length(n, "queens.place")
    return job.one()


@public
def solutions(
    n: int, *, givens: Iterable[Cell] = (), unique: bool = False, **options: Unpack[SearchOptions]
) -> Search[list[int]]:
    """Returns a lazy iterator over all solutions."""
    return _Boards(ALL, n, givens, unique, options).solutions()


@public
def count(
    n: int,
    *,
    givens: Iterable[Cell] = (),
    unique: bool = False,
    limit: int | None = None,
    **options: Unpack[SearchOptions],
) -> int:
    """Returns the number of solutions. Counting stops at `limit`."""
    return _Boards(COUNT, n, givens, unique, options).work.count(limit)


@public
def trace(
    n: int, *, givens: Iterable[Cell] = (), unique: bool = False, **options: Unpack[SearchOptions]
) -> Search[Event[list[int]]]:
    """Returns the events of the search. The cell of a move is the square of its queen."""
    return _Boards(TRACE, n, givens, unique, options).trace()


@public
def place(n: int, *, first_row: int = 0, rows: int | None = None) -> "array[int] | None":
    """Computes a solution by formula, for a board of any size. Returns None if there is none.

    `first_row` and `rows` select part of the solution.
    """
    n, first_row = whole(n, "the size"), whole(first_row, "the first row")
    rows = max(n - first_row, 0) if rows is None else whole(rows, "the number of rows")
    check_length(rows, "fewer rows at a time", _MAX_PLACED)
    columns = zeros(rows, "I")
    status = lib.tryback_queens_place(n, first_row, pointer(columns, "uint32_t[]"), rows)
    check(status, f"a board of size {n} has no {rows} rows from row {first_row}")
    return columns if status == SOLUTION else None


class _Boards(Job[list[int]]):
    item = U32

    def __init__(
        self, wanted: Wanted, n: int, givens: Iterable[Cell], unique: bool, options: SearchOptions
    ) -> None:
        question = whole(n, "the size"), *c_cells(givens, "the givens"), flag(unique, "unique")
        self.work = settings_for(options).start(lib.tryback_queens_start, wanted, *question)

    def convert(self, numbers: "array[int]") -> list[int]:
        return numbers.tolist()

    def chunks(self) -> Iterator[Chunk]:
        """Narrows columns to bytes. The core lists only boards whose columns fit in a byte."""
        for columns, ends in super().chunks():
            # These two codecs narrow 32 bits to 8 faster than a slice with a step does.
            yield Chunk(array("B", str(columns, "utf-32").encode("latin-1")), ends)

    def unpack(self, chunk: Chunk) -> Iterator[list[int]]:
        return map(list, pieces(chunk.items, chunk.ends[0]))
