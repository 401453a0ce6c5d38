"""Reads the solutions of a search that one of the C `_start` functions has set up."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Iterator
from itertools import chain
from operator import add
from time import thread_time
from typing import Any, Generic, TypeVar

from ._abi import EXHAUSTED, SHORT_OUTPUT, CFunction, lib
from ._search import Search
from ._trace import Event, trace
from ._values import Cell, Chunk, Conflict, to_cells
from ._workspace import CELL, U32, Item, Output, Workspace

T = TypeVar("T")

GROWTH = 8
MOST_SOLUTIONS = 1024
"""Chunks grow from one solution to this many, so reading a few solutions does little work."""
MOST_BYTES = 2**16
"""The size limit of a chunk, unless one solution is larger. It avoids faulting in new pages."""
NO_SIMPLE_REASON = "a complete search found no solution"


class Job(ABC, Generic[T]):
    work: Workspace
    item: Item
    """The C type of the elements of a solution."""

    @abstractmethod
    def convert(self, numbers: "array[int]") -> T:
        """Makes a solution from the numbers of its items."""

    def unpack(self, chunk: Chunk) -> Iterator[T]:
        """Converts all the solutions in a chunk. A solver may override this with a faster way."""
        return map(self.convert, cut(*chunk))

    def read_flat(self) -> "array[int]":
        return self.work.fetch(lib.tryback_solution, self.item)

    def read(self) -> T:
        """Returns the solution at which the search has stopped."""
        return self.convert(self.read_flat())

    def one(self) -> T | None:
        return self.read() if self.work.run_once() else None

    def one_flat(self) -> "array[int] | None":
        return self.read_flat() if self.work.run_once() else None

    def obstacle(self) -> str | None:
        """Returns the reason why there is no solution, or None if there is a solution."""
        return None if self.work.run_once() else self.work.reason() or NO_SIMPLE_REASON

    def solutions(self) -> Search[T]:
        chunks = self.chunks()
        return Search(self.work, map(self.unpack, chunks), chunks)

    def chunks(self) -> Iterator[Chunk]:
        return gather(self.work, lib.tryback_solutions, self.item)

    def trace(self) -> Search[Event[T]]:
        return trace(self.work, self.read, Event)


class Paths(Job[list[Cell]]):
    """A job whose solutions are lists of cells."""

    item = CELL

    def __init__(self, work: Workspace, instead: str) -> None:
        """`instead` is the function to use for a path that is too long to be a list."""
        self.work, self._instead = work, instead

    def convert(self, numbers: "array[int]") -> list[Cell]:
        return to_cells(numbers, self._instead)


def last_solution(work: Workspace, read: Callable[[], T]) -> tuple[T, bool] | None:
    """Runs an optimising search. Returns its best solution, and whether the search finished."""
    best = None
    try:
        while work.run():
            best = (read(),)
    except TimeoutError:
        if best is None or work.status != "timed-out":
            raise
    is_finished = work.status != "timed-out"
    work.report(is_optimal=is_finished)
    return best and (best[0], is_finished)


def smallest_conflict(
    work: Workspace, name: "Callable[[array[int]], list[Any]]"
) -> Conflict | None:
    """Runs a conflict search, and returns the smallest conflict. `name` converts its numbers."""
    found = last_solution(work, lambda: work.fetch(lib.tryback_solution, U32))
    if found is None:
        return None
    conflict = Conflict(name(found[0]))
    conflict.minimal = found[1]
    return conflict


def cut(items: Any, ends: "array[int]") -> Iterator[Any]:
    """Returns the consecutive slices of `items` that end at the indexes in `ends`."""
    return map(items.__getitem__, map(slice, chain((0,), ends), ends))


def gather(work: Workspace, many: CFunction, item: Item) -> Iterator[Chunk]:
    """Yields chunks from `many`, a C function with the signature of `tryback_solutions`."""
    output, ends, most = Output(item, 1024), Output(U32, MOST_SOLUTIONS), 1
    largest, count = MOST_BYTES // (output.numbers.itemsize * item.numbers), 1
    is_spent = False
    while True:
        # After yielding a chunk, the `Search` has already recorded stats and checked the status.
        if work.watch or not count:
            work.checkpoint()
        # Reading the clock would be much of the cost of a search that has only a few solutions.
        began = thread_time() if most > GROWTH or is_spent else None
        room = output.items, output.capacity, ends.items, most
        status = many(work.handle, work.budget, *room, ends.length)
        count = ends.length[0]
        if status == SHORT_OUTPUT:
            output = Output(item, count)
            continue
        if status == EXHAUSTED:
            return
        if status < 0:
            work.check(status)
        used = ends.items[count - 1] if count else 0
        cramped = 2 * used > output.capacity
        is_spent = count < most and not cramped
        if began is not None:
            work.pace(thread_time() - began, spent=is_spent)
        if count:
            places = ends.first(count)
            # C's ends count cells, and a chunk's count numbers.
            places = array("I", map(add, places, places)) if item is CELL else places
            yield Chunk(output.first(used), places)
        if count == most:
            most = min(GROWTH * most, MOST_SOLUTIONS)
        if cramped and output.capacity < largest:
            output = Output(item, min(GROWTH * output.capacity, largest))
