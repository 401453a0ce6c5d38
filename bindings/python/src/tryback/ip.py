"""IPv4 addresses that have lost their dots."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, repeat
from operator import floordiv
from typing import Any, Unpack

from ._abi import TrybackError, check, explain, ffi, lib, text
from ._job import Job
from ._options import SearchOptions, Settings
from ._search import Search, singly
from ._trace import Event
from ._values import Batch, encoded, iterated

__all__ = ["batch", "restore", "solutions", "trace"]

_PART = 1024
"""A batch goes through in parts of so many strings, which stay in the cache."""
_BAD = "?"
"""The line that C writes for bad input."""


def restore(digits: str) -> list[str]:
    """Every address that the digits can be."""
    source = encoded(digits, "the digits' text")
    found = ffi.new("char[][16]", lib.TRYBACK_IP_MAX_ADDRESSES)
    count = ffi.new("size_t *")
    if lib.tryback_ip_restore(source, len(source), found, len(found), count) < 0:
        raise _explain(digits)
    padded = ffi.buffer(found, lib.TRYBACK_IP_SIZE * count[0])
    return str(padded, "ascii").replace("\0", " ").split()


def batch(strings: Iterable[str]) -> Batch[Sequence[list[str]]]:
    """`restore` for many strings, such as the lines of a file. A bad one loses no other result."""
    lines: list[str] = []
    errors: dict[int, TrybackError] = {}
    rest = iterated(strings, "the batch")
    while part := list(islice(rest, _PART)):
        written = _restore_lines(_join(part), len(part))
        if _BAD in written:
            bad = (i for i, line in enumerate(written.splitlines()) if line == _BAD)
            errors.update((len(lines) + i, _explain(_strip(part[i]))) for i in bad)
        lines += written.replace(_BAD, "").splitlines()
    dots = map(str.count, lines, repeat("."))
    return Batch(array("I", map(floordiv, dots, repeat(3))), _Lists(lines), errors)


def solutions(digits: str, **options: Unpack[SearchOptions]) -> Search[str]:
    """The addresses, one at a time."""
    job = _search(digits, Settings(**options))
    return singly(job.work, iter(job.next, None), lambda address: array("B", address.encode()))


def trace(digits: str, **options: Unpack[SearchOptions]) -> Search[Event[str]]:
    """A move's cell is its octet and where that starts, and its value is the octet's length."""
    return _search(digits, Settings(**options).tracing()).trace()


class _Lists(Sequence[list[str]]):
    """Each line's addresses, split when they are read. Holding lists is several times as slow."""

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


def _search(digits: str, settings: Settings) -> Job[str]:
    source = encoded(digits, "the digits' text")
    inits = lib.tryback_ip_init, lib.tryback_ip_init_with
    work = settings.start(lib.tryback_ip_words(), *inits, source, len(source))
    address = ffi.new("char[]", lib.TRYBACK_IP_SIZE)

    def read() -> str:
        check(lib.tryback_ip_solution(work.handle, address, len(address)))
        return text(address)

    return Job(work, read)


def _explain(digits: str) -> TrybackError:
    return explain(lambda: _search(digits, Settings()))


def _strip(line: Any) -> Any:
    return line.removesuffix("\n").removesuffix("\r") if isinstance(line, str) else line


def _join(part: Sequence[Any]) -> str:
    """A line for each string. What is not one line of text becomes a line that C refuses."""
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
