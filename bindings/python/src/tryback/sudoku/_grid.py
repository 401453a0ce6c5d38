"""Converts Sudoku grids between text, lists and the C form."""

from array import array
from collections.abc import Iterator, Sequence, Sized
from functools import cache
from math import isqrt
from typing import Any, TypeAlias

from .._abi import TrybackError, check, ffi, lib
from .._keywords import public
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
    whole,
)

Puzzle: TypeAlias = str | Numbers | Rows | Sequence[Sequence[int | str | None]]
Box: TypeAlias = tuple[int, int]

CLASSIC = 81
"""The cells of a 9 by 9 grid, which has its own, faster functions."""
STANDARD: int = lib.TRYBACK_SYMBOLS_STANDARD
NO_DIGIT = 255
"""The value to which the core converts a character that is not a valid symbol."""


def box_of(box: Box | None) -> Box:
    """Returns the box size for C. With (0, 0), the core infers it from the number of cells."""
    return (0, 0) if box is None else pair(box, "the box")


def from_text(text: str) -> bytearray:
    """Converts each character to a cell."""
    source, cells = text.encode("ascii", "replace"), bytearray(len(text))
    check(lib.tryback_sudoku_from_text(source, len(source), pointer(cells)))
    return cells


def _spell(cells: "bytearray | array[int]", symbols: int) -> None:
    """Overwrites each cell with its character. The call for standard symbols is faster."""
    digits, text = pointer(cells), pointer(cells, "char[]")
    if symbols == STANDARD:
        check(lib.tryback_sudoku_to_text(digits, len(cells), text))
    else:
        check(lib.tryback_sudoku_grid_to_text(digits, len(cells), symbols, text))


def to_text(cells: "bytearray | array[int]", symbols: int = STANDARD) -> str:
    """Returns a grid as text, and overwrites `cells`."""
    _spell(cells, symbols)
    return str(cells, "ascii")


def to_texts(cells: "bytearray | array[int]", each: int, symbols: int = STANDARD) -> Iterator[str]:
    """Returns the text of each grid in `cells`, and overwrites `cells`."""
    _spell(cells, symbols)
    return map(bytes.decode, pieces(cells, each))


@cache
def alphabet(symbols: int) -> str:
    """Returns the characters of the digits 1 to 16."""
    return to_text(bytearray(range(1, 17)), symbols)


def digits(puzzle: Puzzle) -> bytes:
    """Returns one number for each cell."""
    return parse(puzzle)[0]


def parse(puzzle: Puzzle, symbols: int | None = None) -> tuple[bytes, int]:
    """Returns a number for each cell, and the symbol set, which is detected if it is not given."""
    if isinstance(puzzle, str):
        return _parse_text("".join(puzzle.removeprefix("\N{BYTE ORDER MARK}").split()), symbols)
    if is_numpy(puzzle) and puzzle.ndim and puzzle.dtype.kind in NUMERIC_KINDS:
        return _numbers(puzzle), STANDARD
    values = listed(puzzle.tolist() if is_numpy(puzzle) else puzzle, "the grid")
    try:
        return _numbers(values), STANDARD
    except TrybackError:
        return _parse_text(_numbers(_as_characters(values)).decode("latin-1"), symbols)


def _parse_text(text: str, symbols: int | None) -> tuple[bytes, int]:
    source, cells = text.encode("ascii", "replace"), bytearray(len(text))
    if len(text) == CLASSIC:
        cells[:], symbols = source.translate(STANDARD_DIGITS), STANDARD
    elif symbols is None:
        detected = ffi.new("uint32_t *")
        check(lib.tryback_sudoku_grid_from_text(source, len(source), pointer(cells), detected))
        symbols = int(detected[0])
    else:
        cells[:] = source.upper().translate(_digit_table(symbols))
    if (stray := cells.find(NO_DIGIT)) >= 0:
        raise TrybackError("malformed", f"cell {stray} is {text[stray]!r}, which is no digit")
    return bytes(cells), symbols


@cache
def _digit_table(symbols: int) -> bytes:
    """Returns a table from each upper-case byte to its digit in these symbols."""
    table = bytearray(digit and NO_DIGIT for digit in STANDARD_DIGITS)
    for digit, character in enumerate(alphabet(symbols), 1):
        table[ord(character)] = digit
    return bytes(table)


def _numbers(values: Any) -> bytes:
    if len(values) == 0 or not isinstance(values[0], Sized):
        return bytes(packed(values, "the grid"))
    table, height, width = packed_rows(values, "the grid")
    if height != width and 1 not in (height, width):
        raise TrybackError("malformed", f"the grid is {height} by {width}, but must be square")
    return bytes(table)


def _as_characters(part: Any, depth: int = 0) -> Any:
    """Converts each cell of a grid, a row or a cell that holds text or None to a character code."""
    if (isinstance(part, list | tuple) or is_numpy(part)) and depth < 2:
        return [_as_characters(inner, depth + 1) for inner in part]
    if part is None or isinstance(part, str):
        text = "".join((part or "").removeprefix("\N{BYTE ORDER MARK}").split()) or "."
        codes = text.encode("latin-1", "replace")
        return codes[0] if len(codes) == 1 else codes
    if (number := whole(part, "a cell")) > 16:
        raise unexpected("a cell", number, "at most 16", "out-of-range")
    return ord(("0" + alphabet(STANDARD))[number])


STANDARD_DIGITS = from_text(bytes(range(256)).decode("latin-1"))
"""The core's conversion of every byte."""


@public
def symbols(puzzle: Puzzle) -> str:
    """Returns a puzzle's symbols, such as "123456789". The symbol of digit d is at index d - 1."""
    cells, kind = parse(puzzle)
    return alphabet(kind)[: isqrt(len(cells))]


@public
def rows(grid: Puzzle) -> list[list[int]]:
    """Returns a grid as rows of numbers from 1, whatever its symbols. A blank is 0."""
    cells = digits(grid)
    side = isqrt(len(cells))
    if side * side != len(cells):
        raise unexpected("the number of cells", len(cells), "a square")
    return [list(cells[row * side : (row + 1) * side]) for row in range(side)]
