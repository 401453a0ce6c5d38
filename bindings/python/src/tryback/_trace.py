"""The events of a search."""

from array import array
from collections.abc import Callable, Iterator
from functools import cache
from itertools import starmap
from struct import unpack
from time import thread_time
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar, get_args

from ._abi import EXHAUSTED, SOLUTION, check, lib
from ._search import Search
from ._values import Cell, Chunk, pieces
from ._workspace import Item, Output, Workspace

T = TypeVar("T")

# In the order of their C numbers.
EventKind: TypeAlias = Literal["try", "dead-end", "undo", "solution"]
KINDS: tuple[EventKind, ...] = get_args(EventKind)
EVENT = Item("tryback_event", bits=32, numbers=4)
MOST_EVENTS = 4096
MOST_KNOWN = 2**14


class Event(NamedTuple, Generic[T]):
    """Something that a search has done. Only a try and an undo have a cell and a value."""

    kind: EventKind
    depth: int
    """The moves in play, including one that is being made or taken back."""
    cell: Cell
    value: int
    solution: T | None


def trace(work: Workspace, read: Callable[[], T]) -> Search[Event[T]]:
    """The events of a traced search, whose solution `read` gives."""
    chunks = (chunk for chunk, _ in _gather(work, lambda: None))
    return Search(work, starmap(_Known[T]().events, _gather(work, read)), chunks)


def _gather(work: Workspace, read: Callable[[], T]) -> Iterator[tuple[Chunk, dict[int, T]]]:
    """Gives events, and the solutions among them by their places."""
    step, handle, output = lib.tryback_trace, work.handle, Output(EVENT, 0)
    # C takes at most a step for each event that it has room for, so the room is the budget.
    work.budget = 1
    status = SOLUTION
    while status != EXHAUSTED and not work.closed:
        room = work.budget = min(work.budget, MOST_EVENTS)
        if room > output.capacity:
            output = Output(EVENT, room)
        events, length = output.items, output.length
        began, used, solutions = thread_time(), 0, {}
        # C stops at each solution, so that it can be read.
        while used < room:
            status = check(step(handle, events + used, room - used, length))
            used += length[0]
            if status != SOLUTION:
                break
            solutions[used - 1] = read()
        work.pace(thread_time() - began, spent=True)
        if used:
            yield Chunk(output.first(used), _ends(output.capacity)[:used]), solutions


@cache
def _ends(events: int) -> "array[int]":
    return array("I", range(EVENT.numbers, (events + 1) * EVENT.numbers, EVENT.numbers))


class _Known(dict[bytes, Event[T]]):
    """Events by their bytes in C. A long trace repeats them, and finding is faster than making."""

    def __missing__(self, fields: bytes) -> Event[T]:
        kind, depth, row, col, value = unpack("IIHHI", fields)
        return self.setdefault(fields, Event(KINDS[kind], depth, (row, col), value, None))

    def events(self, chunk: Chunk, solutions: dict[int, T]) -> Iterator[Event[T]]:
        if len(self) > MOST_KNOWN:
            self.clear()
        events = list(map(self.__getitem__, pieces(chunk.items, EVENT.size)))
        for at, solution in solutions.items():
            events[at] = Event(*events[at][:-1], solution)
        return iter(events)
