"""Solutions and traces as lazy iterators."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from struct import Struct
from threading import Lock
from typing import Generic, Literal, NamedTuple, Self, TypeAlias, TypeVar, get_args

from ._abi import check, ffi, lib
from ._values import Cell
from ._workspace import PAUSED, SOLUTION, Stats, Workspace

T = TypeVar("T")

# In the order of their C numbers.
EventKind: TypeAlias = Literal["try", "dead-end", "undo", "solution"]
KINDS: tuple[EventKind, ...] = get_args(EventKind)
OK: int = lib.TRYBACK_OK
EVENT = Struct("IIHHI")
"""A `tryback_event`. One call reads it, where cffi takes one for each field."""


class Event(NamedTuple, Generic[T]):
    """Something that a search has done. Only a try and an undo have a cell and a value."""

    kind: EventKind
    depth: int
    """The moves in play, including one that is being made or taken back."""
    cell: Cell
    value: int
    solution: T | None


class Search(Iterator[T]):
    """An iterator that searches only as far as it is read. Threads that share one take turns."""

    def __init__(self, work: Workspace, advance: Callable[[], T | None]) -> None:
        self._work = work
        self._advance = advance
        self._lock = Lock()

    def __next__(self) -> T:
        with self._lock:
            item = None if self._work.closed else self._advance()
        if item is None:
            raise StopIteration
        return item

    @property
    def stats(self) -> Stats:
        """How much the search has done so far."""
        with self._lock:
            return self._work.stats()

    def close(self) -> None:
        """Ends the iteration. It also stops another thread that is waiting for the next item."""
        self._work.closed = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@dataclass
class Job(Generic[T]):
    """A search that has been set up, and the way to read its solution."""

    work: Workspace
    read: Callable[[], T]

    def next(self) -> T | None:
        return self.read() if self.work.run() else None

    def solutions(self) -> Search[T]:
        return Search(self.work, self.next)

    def trace(self) -> Search[Event[T]]:
        work, event, length = self.work, ffi.new("tryback_event *"), ffi.new("size_t *")
        fields, step, handle = memoryview(ffi.buffer(event)), lib.tryback_trace, work.handle

        def advance() -> Event[T] | None:
            while (status := step(handle, event, 1, length)) == PAUSED:
                pass
            if status != OK and check(status) != SOLUTION:
                return None
            kind, depth, row, col, value = EVENT.unpack(fields)
            solution = self.read() if status == SOLUTION else None
            return Event(KINDS[kind], depth, (row, col), value, solution)

        return Search(work, advance)
