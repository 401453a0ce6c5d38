"""A search that has been set up, and the ways to take its solutions."""

from array import array
from collections.abc import Callable, Iterator
from itertools import chain
from operator import add
from time import thread_time
from typing import Any, Generic, TypeVar

from ._abi import EXHAUSTED, SHORT_OUTPUT, CFunction, check
from ._search import Search
from ._trace import Event, trace
from ._values import Cell, Chunk, to_cells
from ._workspace import CELL, U32, Item, Output, Workspace

T = TypeVar("T")

GROWTH = 8
MOST_SOLUTIONS = 1024
"""Chunks grow from one solution to so many, so that a search that is read a little does little."""
MOST_BYTES = 2**16
"""A larger chunk would get fresh pages each time. Only a long solution makes one."""


class Job(Generic[T]):
    def __init__(self, work: Workspace, read: Callable[[], T]) -> None:
        """`read` gives the solution at which the search stands."""
        self.work, self.read = work, read

    def next(self) -> T | None:
        return self.read() if self.work.run() else None

    def trace(self) -> Search[Event[T]]:
        return trace(self.work, self.read)

    def solutions(
        self, many: CFunction, item: Item, unpack: Callable[[Chunk], Iterator[T]]
    ) -> Search[T]:
        """`many` is the solver's `_solutions`, and `unpack` makes a part of a `Search`."""
        chunks = gather(self.work, many, item)
        return Search(self.work, map(unpack, chunks), chunks)


class Paths(Job[list[Cell]]):
    """A job whose solutions are lists of cells."""

    def __init__(self, work: Workspace, solution: CFunction) -> None:
        super().__init__(work, lambda: to_cells(work.fetch(solution, CELL)))
        self._solution = solution

    def next_flat(self) -> "array[int] | None":
        return self.work.fetch(self._solution, CELL) if self.work.run() else None

    def paths(self, many: CFunction) -> Search[list[Cell]]:
        found = gather(self.work, many, CELL)
        chunks = (Chunk(numbers, array("I", map(add, ends, ends))) for numbers, ends in found)
        return Search(self.work, (map(to_cells, cut(*chunk)) for chunk in chunks), chunks)


def cut(items: Any, ends: "array[int]") -> Iterator[Any]:
    """The slices of `items` that end at these places."""
    return map(items.__getitem__, map(slice, chain((0,), ends), ends))


def gather(work: Workspace, many: CFunction, item: Item) -> Iterator[Chunk]:
    """Runs a search by a function of the form of `_solutions`. Ends count C's items."""
    output, ends, most = Output(item, 1024), Output(U32, MOST_SOLUTIONS), 1
    largest = MOST_BYTES // item.size
    while not work.closed:
        began, room = thread_time(), (output.items, output.capacity, ends.items, most)
        status = many(work.handle, work.budget, *room, ends.length)
        seconds, count = thread_time() - began, ends.length[0]
        if status == SHORT_OUTPUT:
            output = Output(item, count)
            continue
        if check(status) == EXHAUSTED:
            return
        used = ends.items[count - 1] if count else 0
        cramped = 2 * used > output.capacity
        work.pace(seconds, spent=count < most and not cramped)
        if count:
            yield Chunk(output.first(used), ends.first(count))
        if count == most:
            most = min(GROWTH * most, MOST_SOLUTIONS)
        if cramped and output.capacity < largest:
            output = Output(item, min(GROWTH * output.capacity, largest))
