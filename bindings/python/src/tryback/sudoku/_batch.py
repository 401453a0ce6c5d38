"""Solves many 9 by 9 puzzles in one call."""

from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, Unpack

from .._abi import TrybackError, explain, lib
from .._keywords import public
from .._options import ALL, Backend, Settings
from .._values import Batch, Numbers, is_numpy, iterated, packed, pointer, unexpected, whole, zeros
from .._watch import Limits, Stats
from .._workspace import initialise
from ._grid import CLASSIC, NO_DIGIT, Puzzle, digits, from_text, to_texts
from ._solve import Grids

PART = 2048
"""Text is processed in parts of this many puzzles, which fit in the CPU cache."""


@public
def batch(
    puzzles: Iterable[Puzzle],
    *,
    limit: int = 1,
    backend: Backend = "auto",
    **limits: Unpack[Limits],
) -> Batch[list[str | None]]:
    """Solves many 9 by 9 puzzles, such as the lines of a file.

    A bad puzzle is reported in the result's `errors`, and does not affect the others. Counting
    stops at `limit`, so with `limit=2` a count of 1 proves that the solution is unique.
    """
    result: Batch[list[str | None]] = Batch(array("I"), [], {})
    settings, rest = Settings(backend=backend, **limits), iterated(puzzles, "the batch")
    while part := list(islice(rest, PART)):
        counts, solved, bad = _run(memoryview(_join(part)), limit, settings)
        result.errors.update((len(result.counts) + i, _explain(part[i])) for i in bad)
        result.counts.extend(counts)
        texts: Iterable[str | None] = to_texts(solved, CLASSIC)
        if not all(counts):
            texts = (text if n else None for text, n in zip(texts, counts, strict=True))
        result.solutions.extend(texts)
    if settings.watch:
        settings.watch.report(Stats())
    return result


@public
def batch_flat(
    cells: Numbers, *, limit: int = 1, backend: Backend = "auto", **limits: Unpack[Limits]
) -> Batch[bytearray]:
    """Like `batch`, for puzzles stored end to end as 81 numbers each.

    The solution of an unsolvable puzzle is all zeros. Bytes and NumPy arrays of `uint8` reach the
    solver without being copied.
    """
    settings, puzzles = Settings(backend=backend, **limits), packed(cells, "the batch")
    if is_numpy(cells) and cells.ndim > 1 and cells.shape[1:] not in ((CLASSIC,), (9, 9), (9,)):
        raise unexpected("the shape of the batch", cells.shape, "(n, 81) or (n, 9, 9)")
    if len(puzzles) % CLASSIC:
        raise unexpected("the number of cells", len(puzzles), f"a multiple of {CLASSIC}")
    counts, solved, bad = _run(puzzles, limit, settings)
    errors = {i: _explain(puzzles[i * CLASSIC : (i + 1) * CLASSIC]) for i in bad}
    if settings.watch:
        settings.watch.report(Stats())
    return Batch(counts, solved, errors)


def _run(
    puzzles: memoryview, limit: int, settings: Settings
) -> "tuple[array[int], bytearray, list[int]]":
    """Returns the counts, the solutions, and the indexes of the bad puzzles."""
    counts, solved = zeros(len(puzzles) // CLASSIC, "I"), bytearray(len(puzzles))
    inputs = pointer(puzzles), len(counts), whole(limit, "the limit")
    outputs = pointer(counts, "uint32_t[]"), pointer(solved)
    words, init = lib.tryback_sudoku_batch_words(), lib.tryback_sudoku_batch_init
    work = initialise(words, init, *inputs, *outputs, settings.to_c(), watch=settings.watch)
    work.count_quietly()
    if settings.watch:
        settings.watch.add(work.stats)

    bad = []
    # The count of a bad puzzle has every bit set. Searching for one byte is far faster than a loop.
    if 0xFF in counts.tobytes():
        bad = [i for i, n in enumerate(counts) if n == lib.TRYBACK_SUDOKU_BAD_INPUT]
    for i in bad:
        counts[i] = 0
    return counts, solved, bad


def _join(part: Sequence[Any]) -> bytearray:
    """Returns the cells of the puzzles, end to end. Plain lines of text are converted together."""
    with suppress(TypeError):
        lines = part if len(part[0]) == CLASSIC else list(map(str.strip, part))
        if set(map(len, lines)) == {CLASSIC}:
            return from_text("".join(lines))
    return bytearray().join(map(_cells, part))


def _cells(puzzle: Puzzle) -> bytes:
    """Returns a puzzle's 81 cells or, for a bad puzzle, cells that the batch will reject."""
    try:
        cells = digits(puzzle)
    except TrybackError:
        cells = b""
    return cells if len(cells) == CLASSIC else bytes([NO_DIGIT]) * CLASSIC


def _explain(puzzle: Puzzle) -> TrybackError:
    return explain(lambda: Grids(ALL, puzzle, (3, 3), {}))
