"""N queens. A solution is the column of each row's queen.

`givens` are queens that every solution holds. `unique` takes only one of the solutions that are
rotations or reflections of one another.
"""

from array import array
from collections.abc import Iterable, Iterator
from typing import Unpack

from ._abi import SOLUTION, check, lib
from ._job import Job
from ._options import SearchOptions, Settings, refuse
from ._search import Search
from ._trace import Event
from ._values import Cell, Chunk, c_cells, check_length, listed, pieces, pointer, whole, zeros
from ._workspace import U8, Workspace

__all__ = ["count", "place", "solutions", "solve", "trace"]

_MAX_PLAIN = 32
"""Wider boards are searched as completions."""
_MAX_PLACED = 2**28


def solve(
    n: int, *, givens: Iterable[Cell] = (), unique: bool = False, **options: Unpack[SearchOptions]
) -> list[int] | None:
    """One solution, or None. Unless something narrows or varies it, `n` may be millions."""
    givens, settings = listed(givens, "the givens"), Settings(**options)
    if whole(n, "the size") == 0 or givens or unique or settings.steers:
        return _search(n, givens, unique, settings).next()
    check_length(n, "queens.place")
    columns = place(n)
    return None if columns is None else columns.tolist()


def solutions(
    n: int, *, givens: Iterable[Cell] = (), unique: bool = False, **options: Unpack[SearchOptions]
) -> Search[list[int]]:
    """Every solution."""
    job = _search(n, givens, unique, Settings(**options))
    return job.solutions(lib.tryback_queens_solutions, U8, _unpack)


def count(
    n: int,
    *,
    givens: Iterable[Cell] = (),
    unique: bool = False,
    limit: int | None = None,
    **options: Unpack[SearchOptions],
) -> int:
    """The number of solutions, up to `limit`."""
    givens, settings = listed(givens, "the givens"), Settings(**options)
    if givens or whole(n, "the size") > _MAX_PLAIN:
        return _search(n, givens, unique, settings).work.count(limit)
    words, init = lib.tryback_queens_count_words(), lib.tryback_queens_count_init
    return Workspace(words, init, whole(n, "the size"), bool(unique), settings.to_c()).count(limit)


def trace(
    n: int, *, givens: Iterable[Cell] = (), unique: bool = False, **options: Unpack[SearchOptions]
) -> Search[Event[list[int]]]:
    """The search, event by event. A move's cell is its queen's square."""
    return _search(n, givens, unique, Settings(**options).tracing()).trace()


def place(n: int, *, first_row: int = 0, rows: int | None = None) -> "array[int] | None":
    """One solution for any size, or some `rows` of it, with no search. None if there is none."""
    n, first_row = whole(n, "the size"), whole(first_row, "the first row")
    rows = max(n - first_row, 0) if rows is None else whole(rows, "the number of rows")
    check_length(rows, "fewer rows at a time", _MAX_PLACED)
    columns = zeros(rows, 32)
    status = lib.tryback_queens_place(n, first_row, pointer(columns, "uint32_t[]"), rows)
    check(status, f"a board of size {n} has no {rows} rows from row {first_row}")
    return columns if status == SOLUTION else None


def _search(n: int, givens: Iterable[Cell], unique: bool, settings: Settings) -> Job[list[int]]:
    n = whole(n, "the size")
    cells, given = c_cells(givens, "the givens")
    if unique:
        refuse("a search for unique solutions", givens=given)
        inits = lib.tryback_queens_unique_init, lib.tryback_queens_unique_init_with
        work = settings.start(lib.tryback_queens_unique_words(), *inits, n)
        solution = lib.tryback_queens_unique_solution
    elif given or n > _MAX_PLAIN:
        inits = lib.tryback_queens_completion_init, lib.tryback_queens_completion_init_with
        work = settings.start(lib.tryback_queens_completion_words(), *inits, n, cells, given)
        solution = lib.tryback_queens_completion_solution
    else:
        inits = lib.tryback_queens_init, lib.tryback_queens_init_with
        work = settings.start(lib.tryback_queens_words(n), *inits, n)
        solution = lib.tryback_queens_solution

    def read() -> list[int]:
        columns = bytearray(n)
        check(solution(work.handle, pointer(columns), n))
        return list(columns)

    return Job(work, read)


def _unpack(chunk: Chunk) -> Iterator[list[int]]:
    return map(list, pieces(chunk.items, chunk.ends[0]))
