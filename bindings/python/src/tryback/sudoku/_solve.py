"""Solves one puzzle."""

from array import array
from collections.abc import Iterator
from typing import Unpack

from .._abi import SOLUTION, ffi, lib
from .._job import Job
from .._keywords import check_keywords, public
from .._options import ALL, COUNT, ONE, TRACE, SearchOptions, Wanted, settings_for
from .._search import Search
from .._trace import Event
from .._values import Chunk
from .._workspace import U8
from ._grid import CLASSIC, STANDARD_DIGITS, Box, Puzzle, box_of, parse, to_text, to_texts

# The core's conversion of every byte. For one grid, `translate` costs less than a call.
_SYMBOLS = to_text(bytearray(range(256))).encode()


def solve(
    puzzle: Puzzle, *, box: Box | None = None, **options: Unpack[SearchOptions]
) -> str | None:
    """Returns one solution, or None if there is none."""
    if options:
        check_keywords(solve, options)
    elif box is None and isinstance(puzzle, str) and len(puzzle) == CLASSIC:
        # The most common call needs no workspace. If it fails, the search below reports why.
        grid = ffi.new("uint8_t[81]")
        clues = puzzle.encode("ascii", "replace").translate(STANDARD_DIGITS)
        if lib.tryback_sudoku_solve(clues, grid) == SOLUTION:
            return str(ffi.string(grid).translate(_SYMBOLS), "ascii")
    return Grids(ONE, puzzle, box, options).one()


@public
def solutions(
    puzzle: Puzzle, *, box: Box | None = None, **options: Unpack[SearchOptions]
) -> Search[str]:
    """Returns a lazy iterator over all solutions."""
    return Grids(ALL, puzzle, box, options).solutions()


@public
def count(
    puzzle: Puzzle,
    *,
    box: Box | None = None,
    limit: int | None = None,
    **options: Unpack[SearchOptions],
) -> int:
    """Returns the number of solutions. With `limit=2`, a count of 1 proves that it is unique."""
    return Grids(COUNT, puzzle, box, options).work.count(limit)


@public
def trace(
    puzzle: Puzzle, *, box: Box | None = None, **options: Unpack[SearchOptions]
) -> Search[Event[str]]:
    """Returns the events of the search. Each move writes one digit.

    Digits that the solver deduces from a move have no events. With `textbook`, it deduces none.
    """
    return Grids(TRACE, puzzle, box, options).trace()


class Grids(Job[str]):
    """A job whose solutions are written in the symbols of its puzzle."""

    item = U8

    def __init__(
        self, wanted: Wanted, puzzle: Puzzle, box: Box | None, options: SearchOptions
    ) -> None:
        settings, (grid, self._symbols) = settings_for(options), parse(puzzle)
        self.work = settings.start(lib.tryback_sudoku_start, wanted, *box_of(box), grid, len(grid))

    def convert(self, numbers: "array[int]") -> str:
        return to_text(numbers, self._symbols)

    def unpack(self, chunk: Chunk) -> Iterator[str]:
        return to_texts(chunk.items, chunk.ends[0], self._symbols)
