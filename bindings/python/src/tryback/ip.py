"""Restores the dots in IPv4 addresses, such as "1111" to "1.1.1.1".

restore(digits)      every address, as a list
batch(strings)       the same for many strings
solve(digits)        one address, or None
solutions(digits)    the addresses, one at a time
count(digits)        their number
trace(digits)        the search, event by event
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, repeat
from operator import floordiv
from typing import Any, Unpack

from ._abi import TrybackError, check, explain, ffi, lib
from ._job import Job
from ._keywords import check_keywords, public
from ._options import ALL, COUNT, ONE, TRACE, SearchOptions, Wanted, settings_for
from ._search import Search
from ._trace import Event
from ._values import Batch, encoded, iterated
from ._watch import Limits, Stats, watch_for
from ._workspace import U8

__all__ = ["batch", "count", "restore", "solutions", "solve", "trace"]

_PART = 1024
"""A batch is processed in parts of this many strings, which fit in the CPU cache."""
_BAD = "?"
"""The line that C writes for bad input."""


def restore(digits: str, **options: Unpack[SearchOptions]) -> list[str]:
    """Returns every valid address that can be made by inserting dots into `digits`."""
    if options:
        check_keywords(restore, options)
        return list(solutions(digits, **options))
    source = encoded(digits, "the digits' text")
    found = ffi.new("char[][16]", lib.TRYBACK_IP_MAX_ADDRESSES)
    count = ffi.new("size_t *")
    if lib.tryback_ip_restore(source, len(source), found, len(found), count) < 0:
        raise _explain(digits)
    padded = ffi.buffer(found, lib.TRYBACK_IP_SIZE * count[0])
    return str(padded, "ascii").replace("\0", " ").split()


@public
def batch(strings: Iterable[str], **limits: Unpack[Limits]) -> Batch[Sequence[list[str]]]:
    """Calls `restore` on many strings, such as the lines of a file.

    A bad string is reported in the result's `errors`, and does not affect the others.
    """
    lines: list[str] = []
    errors: dict[int, TrybackError] = {}
    watch, rest = watch_for(**limits), iterated(strings, "the batch")
    while part := list(islice(rest, _PART)):
        if watch:
            watch.check()
        written = _restore_lines(_join(part), len(part))
        if _BAD in written:
            bad = (i for i, line in enumerate(written.splitlines()) if line == _BAD)
            errors.update((len(lines) + i, _explain(_strip(part[i]))) for i in bad)
        lines += written.replace(_BAD, "").splitlines()
        if watch:
            watch.add(Stats(steps=len(part), solutions=written.count(".") // 3))
    if watch:
        watch.report(Stats())
    dots = map(str.count, lines, repeat("."))
    return Batch(array("I", map(floordiv, dots, repeat(3))), _Lists(lines), errors)


@public
def solve(digits: str, **options: Unpack[SearchOptions]) -> str | None:
    """Returns one valid address, or None if there is none."""
    return _Addresses(ONE, digits, options).one()


@public
def solutions(digits: str, **options: Unpack[SearchOptions]) -> Search[str]:
    """Returns a lazy iterator over the valid addresses."""
    return _Addresses(ALL, digits, options).solutions()


@public
def count(digits: str, *, limit: int | None = None, **options: Unpack[SearchOptions]) -> int:
    """Returns the number of valid addresses. Counting stops at `limit`."""
    return _Addresses(COUNT, digits, options).work.count(limit)


@public
def trace(digits: str, **options: Unpack[SearchOptions]) -> Search[Event[str]]:
    """Returns the events of the search.

    The cell of a move is the octet's number and its starting index. The value is its length.
    """
    return _Addresses(TRACE, digits, options).trace()


class _Lists(Sequence[list[str]]):
    """Splits each line into its addresses on access. Storing lists is several times slower."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, at: int | slice) -> Any:
        return list(_Lists(self._lines[at])) if isinstance(at, slice) else self._lines[at].split()

    def __iter__(self) -> Iterator[list[str]]:
        return map(str.split, self._lines)

    def __eq__(self, other: object) -> bool:
        return list(self) == other

    def __repr__(self) -> str:
        return repr(list(self))


class _Addresses(Job[str]):
    item = U8

    def __init__(self, wanted: Wanted, digits: str, options: SearchOptions) -> None:
        source = encoded(digits, "the digits' text")
        self.work = settings_for(options).start(lib.tryback_ip_start, wanted, source, len(source))

    def convert(self, numbers: "array[int]") -> str:
        return str(numbers, "ascii")


def _explain(digits: str) -> TrybackError:
    return explain(lambda: _Addresses(ALL, digits, {}))


def _strip(line: Any) -> Any:
    return line.removesuffix("\n").removesuffix("\r") if isinstance(line, str) else line


def _join(part: Sequence[Any]) -> str:
    """Joins strings into lines. An item that is not one line of text becomes a line C rejects."""
    with suppress(TypeError):
        if "\n" not in "".join(part):
            return "\n".join(part) + "\n"
    lines = (it if isinstance(it, str) and "\n" not in it else _BAD for it in map(_strip, part))
    return "\n".join(lines) + "\n"


def _restore_lines(lines: str, count: int) -> str:
    source = lines.encode(errors="replace")
    output = ffi.new("char[]", count * lib.TRYBACK_IP_LINE_SIZE)
    read, written = ffi.new("size_t *"), ffi.new("size_t *")
    check(lib.tryback_ip_batch(source, len(source), output, len(output), read, written))
    return str(ffi.buffer(output, written[0]), "ascii")
