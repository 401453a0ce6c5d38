"""The solutions of one puzzle."""

from typing import Unpack

from .._abi import SOLUTION, check, ffi, lib
from .._job import Job
from .._options import SearchOptions, Settings
from .._search import Search
from .._trace import Event
from .._values import pointer
from .._workspace import U8
from ._grid import CLASSIC, Box, Puzzle, box_of, digits, from_text, to_text, to_texts

# The core's conversions of every byte. For one grid, `translate` costs less than a call.
_DIGITS = from_text(bytes(range(256)).decode("latin-1"))
_SYMBOLS = to_text(bytearray(range(256))).encode()


def solve(
    puzzle: Puzzle, *, box: Box | None = None, **options: Unpack[SearchOptions]
) -> str | None:
    """One solution, or None."""
    if box is None and not options and isinstance(puzzle, str) and len(puzzle) == CLASSIC:
        # The commonest call needs no workspace. Anything amiss is for a search to explain.
        grid = ffi.new("uint8_t[81]")
        clues = puzzle.encode("ascii", "replace").translate(_DIGITS)
        if lib.tryback_sudoku_solve(clues, grid) == SOLUTION:
            return str(ffi.string(grid).translate(_SYMBOLS), "ascii")
    return search(puzzle, box, Settings(**options)).next()


def solutions(
    puzzle: Puzzle, *, box: Box | None = None, **options: Unpack[SearchOptions]
) -> Search[str]:
    """Every solution."""
    job = search(puzzle, box, Settings(**options))
    return job.solutions(
        lib.tryback_sudoku_solutions, U8, lambda it: to_texts(it.items, it.ends[0])
    )


def count(
    puzzle: Puzzle,
    *,
    box: Box | None = None,
    limit: int | None = None,
    **options: Unpack[SearchOptions],
) -> int:
    """The number of solutions. With a `limit` of 2, a count of 1 proves the solution unique."""
    return search(puzzle, box, Settings(**options)).work.count(limit)


def trace(
    puzzle: Puzzle, *, box: Box | None = None, **options: Unpack[SearchOptions]
) -> Search[Event[str]]:
    """A move writes one digit. Those that follow have no events; with `textbook`, none follow."""
    return search(puzzle, box, Settings(**options).tracing()).trace()


def search(puzzle: Puzzle, box: Box | None, settings: Settings) -> Job[str]:
    grid, box = digits(puzzle), box_of(box)
    if len(grid) == CLASSIC and box in ((0, 0), (3, 3)):
        inits = lib.tryback_sudoku_init, lib.tryback_sudoku_init_with
        work = settings.start(lib.tryback_sudoku_words(), *inits, grid, len(grid))
    else:
        inits = lib.tryback_sudoku_sized_init, lib.tryback_sudoku_sized_init_with
        work = settings.start(lib.tryback_sudoku_sized_words(*box), *inits, *box, grid, len(grid))

    def read() -> str:
        cells = bytearray(len(grid))
        check(lib.tryback_sudoku_solution(work.handle, pointer(cells), len(cells)))
        return to_text(cells)

    return Job(work, read)
