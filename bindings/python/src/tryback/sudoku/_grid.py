"""The forms of a grid."""

from array import array
from collections.abc import Iterator, Sequence, Sized
from math import isqrt
from typing import Any, TypeAlias

from .._abi import TrybackError, check, lib
from .._values import (
    NUMERIC_KINDS,
    Numbers,
    Rows,
    is_numpy,
    listed,
    packed,
    packed_rows,
    pair,
    pieces,
    pointer,
    unexpected,
)

Puzzle: TypeAlias = str | Numbers | Rows | Sequence[Sequence[int | str | None]]
Box: TypeAlias = tuple[int, int]

CLASSIC = 81
"""The cells of a 9 by 9 grid, which has its own, faster functions."""
NO_DIGIT = 255
"""What the core makes of a character that is no symbol."""


def box_of(box: Box | None) -> Box:
    """With 0 for both, the core goes by the number of cells."""
    return (0, 0) if box is None else pair(box, "the box")


def from_text(text: str) -> bytearray:
    """One cell for each character."""
    source, cells = text.encode("ascii", "replace"), bytearray(len(text))
    check(lib.tryback_sudoku_from_text(source, len(source), pointer(cells)))
    return cells


def _spell(cells: "bytearray | array[int]") -> None:
    """Overwrites each cell with its character."""
    check(lib.tryback_sudoku_to_text(pointer(cells), len(cells), pointer(cells, "char[]")))


def to_text(cells: bytearray) -> str:
    """It overwrites the cells."""
    _spell(cells)
    return cells.decode()


def to_texts(cells: "bytearray | array[int]", each: int) -> Iterator[str]:
    """The text of grids that lie end to end. It overwrites the cells."""
    _spell(cells)
    return map(bytes.decode, pieces(cells, each))


def digits(puzzle: Puzzle) -> bytes:
    """One number for each cell."""
    if isinstance(puzzle, str):
        return _symbols(puzzle)
    if is_numpy(puzzle) and puzzle.ndim and puzzle.dtype.kind in NUMERIC_KINDS:
        return _numbers(puzzle)
    values = listed(puzzle.tolist() if is_numpy(puzzle) else puzzle, "the grid")
    try:
        return _numbers(values)
    except TrybackError:
        return _numbers(_as_numbers(values))


def _symbols(text: str) -> bytes:
    symbols = "".join(text.removeprefix("\N{BYTE ORDER MARK}").split())
    cells = from_text(symbols)
    if (stray := cells.find(NO_DIGIT)) >= 0:
        raise TrybackError("malformed", f"cell {stray} is {symbols[stray]!r}, which is no digit")
    return bytes(cells)


def _numbers(values: Any) -> bytes:
    if len(values) == 0 or not isinstance(values[0], Sized):
        return bytes(packed(values, "the grid"))
    table, height, width = packed_rows(values, "the grid")
    if height != width and 1 not in (height, width):
        raise TrybackError("malformed", f"the grid is {height} by {width}, but must be square")
    return bytes(table)


def _as_numbers(part: Any, depth: int = 0) -> Any:
    """Turns the text and the Nones of a grid, a row or a cell into numbers."""
    if isinstance(part, list | tuple) and depth < 2:
        return [_as_numbers(inner, depth + 1) for inner in part]
    if isinstance(part, str):
        cells = _symbols(part) or b"\0"
        return cells[0] if len(cells) == 1 else cells
    return 0 if part is None else part


def rows(grid: Puzzle) -> list[list[int]]:
    """A grid as rows of numbers, with 0 for a blank."""
    cells = digits(grid)
    side = isqrt(len(cells))
    if side * side != len(cells):
        raise unexpected("the number of cells", len(cells), "a square")
    return [list(cells[row * side : (row + 1) * side]) for row in range(side)]
