"""A search of the C ABI in memory that Python owns, run in slices."""

from array import array
from collections.abc import Mapping
from time import thread_time
from typing import NamedTuple

from ._abi import PAUSED, SHORT_OUTPUT, SOLUTION, CData, CFunction, check, ffi, lib, text
from ._values import MAX_U64, pointer, whole, zeros

# Python handles a signal only between two slices. After each, a thread may wait 5 ms for the GIL.
SLICE_SECONDS = 0.04
MAX_BUDGET = 1 << 24
MESSAGE_BYTES = 160


class Stats(NamedTuple):
    """How much a search has done. A step is one move, one vector pass or one tile."""

    steps: int
    dead_ends: int
    solutions: int


class Item(NamedTuple):
    """What a C array holds: a type that Python reads as so many numbers of so many bits."""

    ctype: str
    bits: int
    numbers: int = 1

    @property
    def size(self) -> int:
        return self.numbers * self.bits // 8


U8, U32, CELL = Item("uint8_t", 8), Item("uint32_t", 32), Item("tryback_cell", 16, 2)


class Output:
    """Room for C to write items and their number. Making it costs more than most results do."""

    def __init__(self, item: Item, capacity: int) -> None:
        self.item, self.capacity = item, capacity
        self._numbers = zeros(capacity * item.numbers, item.bits)
        self.items, self.length = pointer(self._numbers, item.ctype + "[]"), ffi.new("size_t *")

    def first(self, count: int) -> "array[int]":
        """A copy of so many items, as numbers."""
        return self._numbers[: count * self.item.numbers]


class Workspace:
    """Serves one thread at a time. cffi releases the GIL for every call."""

    budget = 256
    """The steps of the next slice. One takes from nanoseconds to milliseconds, so this adapts."""
    causes: Mapping[int, str] = {}
    """What errors from running this search mean, where their names say too little."""
    closed = False
    _output: Output | None = None

    def __init__(self, words: int, init: CFunction, *args: object) -> None:
        """Calls an init function, with `args` between its workspace and its handle."""
        self._space = ffi.new("uint64_t[]", words)
        handle = ffi.new("tryback_search **")
        status = init(self._space, 8 * words, *args, handle)
        if status < 0:
            message = ffi.new("char[]", MESSAGE_BYTES)
            lib.tryback_explain(self._space, message, MESSAGE_BYTES, ffi.NULL)
            check(status, text(message))
        self.handle: CData = handle[0]

    def run(self) -> bool:
        """Runs to the next solution, and tells whether there is one."""
        status: int = lib.tryback_run(self.handle, self.budget)
        return status == SOLUTION or self._settle(status, lib.tryback_run)

    def count(self, limit: int | None = None) -> int:
        """Passes solutions by until there have been `limit`, or there are no more."""
        most = MAX_U64 if limit is None else whole(limit, "the limit", 64)
        status = lib.tryback_run_counting(self.handle, self.budget, most)
        reached = self._settle(status, lib.tryback_run_counting, most)
        return most if reached else self.stats().solutions

    def _settle(self, status: int, run: CFunction, *args: int) -> bool:
        while status == PAUSED and not self.closed:
            # The wall clock would count the wait for the GIL, and so starve a crowded thread.
            began = thread_time()
            status = run(self.handle, self.budget, *args)
            self.pace(thread_time() - began, spent=status == PAUSED)
        return check(status, self.causes.get(status)) == SOLUTION

    def pace(self, seconds: float, *, spent: bool) -> None:
        """Adapts the budget to how long a slice took, and whether it `spent` all its steps."""
        if seconds > SLICE_SECONDS:
            self.budget = max(self.budget // 2, 1)
        elif spent and seconds < SLICE_SECONDS / 2:
            growth = 8 if seconds < SLICE_SECONDS / 64 else 2
            self.budget = min(self.budget * growth, MAX_BUDGET)

    def stats(self) -> Stats:
        stats = ffi.new("tryback_stats *")
        check(lib.tryback_get_stats(self.handle, stats))
        return Stats(stats.steps, stats.dead_ends, stats.solutions)

    def fetch(self, read: CFunction, item: Item, *args: object) -> "array[int]":
        """Calls `read(handle, *args, output, capacity, length)`, with as much room as it needs."""
        output = self._output
        if output is None or output.item is not item:
            output = self._output = Output(item, 64)
        while (
            status := read(self.handle, *args, output.items, output.capacity, output.length)
        ) == SHORT_OUTPUT:
            output = self._output = Output(item, output.length[0])
        if status < 0:
            check(status, self.causes.get(status))
        return output.first(output.length[0])
