"""The events of a search."""

from array import array
from collections.abc import Callable, Iterator
from functools import cache
from itertools import starmap
from struct import Struct
from time import thread_time
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar, get_args

from ._abi import EXHAUSTED, SOLUTION, lib
from ._search import Search
from ._values import Cell, Chunk, pieces
from ._workspace import Item, Output, Workspace

T = TypeVar("T")
E = TypeVar("E")

# In the order of their C numbers.
EventKind: TypeAlias = Literal["try", "dead-end", "undo", "solution"]
KINDS: tuple[EventKind, ...] = get_args(EventKind)
EVENT = Item("tryback_event", "I", numbers=4)
FIELDS = Struct("IIHHI")
"""An event's kind, depth, row, column and value."""
MOST_EVENTS = 4096
MOST_KNOWN = 2**14

MakeEvent: TypeAlias = Callable[[EventKind, int, Cell, int, Any], E]
"""Makes a solver's own kind of event from the fields of an `Event`."""


class Event(NamedTuple, Generic[T]):
    """One event of a trace. `cell` and `value` are meaningful only for "try" and "undo"."""

    kind: EventKind
    depth: int
    """The number of moves on the current path, including one that is being made or undone."""
    cell: Cell
    value: int
    solution: T | None


def trace(work: Workspace, read: Callable[[], object], make: MakeEvent[E]) -> Search[E]:
    """Returns the events of a traced search. `read` returns the search's current solution."""
    chunks = (chunk for chunk, _ in gather_events(work, lambda: None))
    return Search(work, starmap(_Known(make).events, gather_events(work, read)), chunks)


def gather_events(work: Workspace, read: Callable[[], T]) -> Iterator[tuple[Chunk, dict[int, T]]]:
    """Yields chunks of events, each with a mapping from event indexes to solutions."""
    step, handle, output = lib.tryback_trace, work.handle, Output(EVENT, 0)
    # C takes at most a step for each event that it has room for, so the room is the budget.
    work.budget = 1
    status, used = SOLUTION, 1
    while status != EXHAUSTED:
        # After yielding events, the `Search` has already recorded stats and checked the status.
        if work.watch or not used:
            work.checkpoint()
        room = work.budget = min(work.budget, MOST_EVENTS)
        if room > output.capacity:
            output = Output(EVENT, room)
        events, length = output.items, output.length
        began, used, solutions = thread_time(), 0, {}
        # C stops at each solution, so that it can be read.
        while used < room:
            if (status := step(handle, events + used, room - used, length)) < 0:
                work.check(status)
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


class _Known(dict[bytes, E]):
    """A cache of events, keyed by their C bytes. A lookup is faster than making a new event."""

    def __init__(self, make: MakeEvent[E]) -> None:
        self._make = make

    def _event(self, fields: bytes, solution: object) -> E:
        kind, depth, row, col, value = FIELDS.unpack(fields)
        return self._make(KINDS[kind], depth, (row, col), value, solution)

    def __missing__(self, fields: bytes) -> E:
        return self.setdefault(fields, self._event(fields, None))

    def events(self, chunk: Chunk, solutions: dict[int, Any]) -> Iterator[E]:
        if len(self) > MOST_KNOWN:
            self.clear()
        fields = pieces(chunk.items, FIELDS.size)
        events = list(map(self.__getitem__, fields))
        for at, solution in solutions.items():
            events[at] = self._event(fields[at], solution)
        return iter(events)
