"""Converts Python values to C and back. A number that does not fit is an error, and never wraps."""

import operator
import os
import reprlib
import struct
import sys
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set, Sized
from contextlib import suppress
from functools import lru_cache
from typing import Any, Generic, NamedTuple, Protocol, SupportsIndex, TypeAlias, TypeGuard, TypeVar

from ._abi import CData, TrybackError, ffi
from ._keywords import suggestion

T = TypeVar("T")

Cell: TypeAlias = tuple[int, int]
"""A row and a column, counted from 0 at the top left."""


class NumPyArray(Protocol):
    """Stands for `numpy.ndarray`, which need not be installed."""

    def __array__(self) -> Any: ...


Numbers: TypeAlias = Sequence[int] | NumPyArray
Rows: TypeAlias = Sequence[Numbers] | NumPyArray

TYPECODES = {8: "B", 16: "H", 32: "I"}
NUMERIC_KINDS = "biuf"
"""NumPy's codes for booleans, integers and floats."""
MAX_U64 = 2**64 - 1
MAX_LIST = 2**25
"""A list of more cells than this would take over 4 GB."""


class Chunk(NamedTuple):
    """Several results stored end to end. `numpy.asarray` wraps either array without copying."""

    items: "array[int]"
    ends: "array[int]"
    """For each result, the index in `items` just past its end."""


class Batch(NamedTuple, Generic[T]):
    """The results of many problems, in the order of the input."""

    counts: "array[int]"
    """Each problem's number of solutions, up to any limit. It is 0 for bad input."""
    solutions: T
    errors: dict[int, TrybackError]
    """The error for each bad problem, keyed by the problem's index."""


class Conflict(list[Any]):
    """The names of items or constraints that cannot all hold."""

    minimal = True
    """True if removing any one name resolves the conflict. After a timeout it is False."""


def unexpected(what: str, value: object, wanted: str, code: str = "malformed") -> TrybackError:
    return TrybackError(code, f"{what} is {reprlib.repr(value)}, but must be {wanted}")


def whole(value: SupportsIndex, what: str, bits: int = 32) -> int:
    """Returns `value` as an int, or raises if it does not fit an unsigned C integer."""
    try:
        number = operator.index(value)
    except TypeError:
        raise unexpected(what, value, "a whole number") from None
    if number >> bits:
        wanted = "0 or more" if number < 0 else f"below 2**{bits}"
        raise unexpected(what, number, wanted, "out-of-range")
    return number


def integer(value: SupportsIndex, what: str, bits: int = 32) -> int:
    """Returns `value` as an int, or raises if it does not fit a signed C integer."""
    try:
        number = operator.index(value)
    except TypeError:
        raise unexpected(what, value, "a whole number") from None
    if number >> (bits - 1) not in (0, -1):
        raise unexpected(what, number, f"within ±2**{bits - 1}", "out-of-range")
    return number


def flag(value: object, what: str) -> bool:
    """Converts a boolean option. It accepts 0 and 1, but not text, since "no" would be true."""
    if value is True or value is False:
        return value
    if value is not None and (isinstance(value, Sized) or value not in (0, 1)):
        raise unexpected(what, value, "True or False")
    return bool(value)


def pair(value: Any, what: str, bits: int = 16) -> tuple[int, int]:
    try:
        first, second = value
    except (TypeError, ValueError):
        raise unexpected(what, value, "a pair of numbers") from None
    return whole(first, f"a part of {what}", bits), whole(second, f"a part of {what}", bits)


def board_size(rows: int, cols: int) -> tuple[int, int]:
    return whole(rows, "the number of rows"), whole(cols, "the number of columns")


def seed_or_random(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8)) if seed is None else whole(seed, "the seed", 64)


def choice(names: Sequence[T], name: T, what: str) -> int:
    """Returns the index of `name` in `names`, or raises an error that lists the choices."""
    if name not in names:
        wanted = "one of " + ", ".join(map(str, names)) + suggestion(name, names)
        raise unexpected(what, name, wanted, "out-of-range")
    return names.index(name)


def encoded(value: str, what: str) -> bytes:
    if not isinstance(value, str):
        raise unexpected(what, value, "a string")
    return value.encode(errors="replace")


def iterated(values: Any, what: str) -> Iterator[Any]:
    """Returns an iterator over `values`, or raises if they are a string or are not iterable."""
    if not isinstance(values, str):
        with suppress(TypeError):
            return iter(values)  # type: ignore[no-any-return]
    raise unexpected(what, values, "a list")


def listed(values: Any, what: str) -> Sequence[Any]:
    if isinstance(values, (list, tuple)):
        return values
    return list(iterated(values, what))


def in_stable_order(values: Iterable[T]) -> Iterable[T]:
    """Sorts a set, whose order varies between processes and would change seeds and shards."""
    return sorted(values, key=repr) if isinstance(values, (set, frozenset)) else values


def check_length(length: int, instead: str, limit: int = MAX_LIST) -> None:
    """Refuses a result that would exhaust the memory."""
    if length > limit:
        message = f"a result of {length:,} items is over the limit of {limit:,}: use {instead}"
        raise TrybackError("out-of-range", message)


def is_numpy(value: object) -> TypeGuard[Any]:
    # Whoever holds an array has imported NumPy.
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


def _packed_numpy(values: Any, what: str, bits: int) -> memoryview:
    numpy = sys.modules["numpy"]
    if values.dtype.kind not in NUMERIC_KINDS:
        return packed(values.ravel().tolist(), what, bits)
    flat = numpy.ascontiguousarray(values).reshape(-1)
    with numpy.errstate(invalid="ignore"):
        result = flat.astype(TYPECODES[bits], copy=False)
    if not numpy.can_cast(flat.dtype, result.dtype) and (changed := result != flat).any():
        index = changed.argmax()
        whole(flat[index].item(), f"item {index} of {what}", bits)
    return memoryview(numpy.require(result, requirements="A"))


def packed(values: Any, what: str, bits: int = 8) -> memoryview:
    """Returns numbers as a flat C array. A buffer that already has that form is not copied."""
    if is_numpy(values):
        return _packed_numpy(values, what, bits)
    if isinstance(values, bytes | bytearray | array | memoryview):
        view = memoryview(values)
        if view.format == TYPECODES[bits] and view.ndim == 1 and view.contiguous:
            return view
    if isinstance(values, Set | Mapping):
        raise unexpected(what, values, "a list")
    numbers = listed(values, what)
    try:
        return memoryview(bytearray(numbers) if bits == 8 else array(TYPECODES[bits], numbers))
    except (TypeError, ValueError, OverflowError):
        checked = (whole(n, f"item {i} of {what}", bits) for i, n in enumerate(numbers))
        return memoryview(array(TYPECODES[bits], checked))


def packed_rows(grid: Any, what: str) -> tuple[memoryview, int, int]:
    """Returns a table's cells as bytes, row by row, and its numbers of rows and columns."""
    if is_numpy(grid):
        if grid.ndim != 2:
            raise unexpected(f"the shape of {what}", grid.shape, "rows by columns")
        return packed(grid, what), grid.shape[0], grid.shape[1]
    rows = [packed(row, f"row {i}") for i, row in enumerate(listed(grid, what))]
    cols = len(rows[0]) if rows else 0
    for i, row in enumerate(rows):
        if len(row) != cols:
            raise TrybackError("malformed", f"row {i} has {len(row)} cells, but row 0 has {cols}")
    return memoryview(b"".join(rows)), len(rows), cols


def zeros(length: int, typecode: str) -> "array[int]":
    return array(typecode, [0]) * length


def pointer(buffer: object, ctype: str = "uint8_t[]") -> CData:
    """Returns a C pointer that keeps `buffer` alive, or NULL for None."""
    return ffi.NULL if buffer is None else ffi.from_buffer(ctype, buffer)


def pieces(buffer: Any, size: int) -> tuple[bytes, ...]:
    """Cuts a buffer into runs of `size` bytes, faster than slices can."""
    return _cutter(size, memoryview(buffer).nbytes // size).unpack(buffer)


@lru_cache(maxsize=16)
def _cutter(size: int, count: int) -> struct.Struct:
    return struct.Struct(f"{size}s" * count)


def c_cells(cells: Iterable[Cell], what: str) -> tuple[CData, int]:
    """Returns a C array of cells, and its length."""
    pairs = [pair(cell, f"one of {what}") for cell in listed(cells, what)]
    return ffi.new("tryback_cell[]", pairs) if pairs else ffi.NULL, len(pairs)


def to_cells(flat: "array[int]", instead: str) -> list[Cell]:
    """Converts row, column, row, column... to a list of cells."""
    check_length(len(flat) // 2, instead)
    return list(struct.iter_unpack("HH", flat))
