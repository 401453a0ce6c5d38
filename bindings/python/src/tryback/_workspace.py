"""A C search in memory that Python owns. It runs in slices: short calls with a step budget."""

from array import array
from collections.abc import Callable, Mapping
from time import thread_time
from typing import Literal, NamedTuple, TypeAlias

from ._abi import (
    PAUSED,
    SHORT_OUTPUT,
    SOLUTION,
    CData,
    CFunction,
    SearchStopped,
    check,
    ffi,
    lib,
    message_from,
)
from ._values import MAX_U64, pointer, whole, zeros
from ._watch import Stats, Watch

# Python handles a signal only between two slices. After each, a thread may wait 5 ms for the GIL.
SLICE_SECONDS = 0.04
MAX_BUDGET = 1 << 24
SMALL_OUTPUT = 1024

Status: TypeAlias = Literal["running", "exhausted", "stopped", "timed-out", "failed"]

allocate = ffi.new_allocator(should_clear_after_alloc=False)
"""Allocates without zeroing, so pages that the core does not use are never touched."""


class Item(NamedTuple):
    """The element type of a C array.

    Python reads each element as `numbers` values of `typecode`.
    """

    ctype: str
    typecode: str
    numbers: int = 1


U8, U32, CELL = Item("uint8_t", "B"), Item("uint32_t", "I"), Item("tryback_cell", "H", 2)


class Output:
    """A buffer for C to write items to, and their count. It is costly to make, so it is reused."""

    def __init__(self, item: Item, capacity: int) -> None:
        self.item, self.capacity = item, capacity
        self.numbers = zeros(capacity * item.numbers, item.typecode)
        self.items, self.length = pointer(self.numbers, item.ctype + "[]"), ffi.new("size_t *")

    def first(self, count: int) -> "array[int]":
        """Returns a copy of the first `count` items, as numbers."""
        return self.numbers[: count * self.item.numbers]


_spare_outputs: dict[str, Output] = {}
"""A reusable output for each item type. A thread removes it from here while using it."""


def check_init(status: int, space: CData) -> None:
    """Raises the error of a failed init, with the cause that the core left in its workspace."""
    if status < 0:
        check(status, message_from(lib.tryback_explain, space))


def call_init(words: int, init: CFunction, *args: object) -> tuple[CData, CData]:
    """Calls an init function with `args` between its workspace and its handle, and returns both."""
    space, handle = allocate("uint64_t[]", words), ffi.new("tryback_search **")
    check_init(init(space, 8 * words, *args, handle), space)
    return space, handle[0]


def initialise(
    words: int, init: CFunction, *args: object, watch: Watch | None = None
) -> "Workspace":
    return Workspace(*call_init(words, init, *args), watch)


class Workspace:
    """A C search and its memory, for one thread at a time. cffi releases the GIL for every call."""

    budget = 256
    """The step budget of the next slice. It adapts, since a step takes from 1 ns to over 1 ms."""
    causes: Mapping[int, str] = {}
    """Messages for this search's error codes, where the default message is too vague."""
    reword: Callable[[str], str] | None = None
    """Replaces the numbers in a reason with the caller's names."""
    borrowed: object = None
    """Memory outside the workspace that the search reads, and that must last as long."""
    status: Status = "running"
    """Any thread may set it to "stopped"."""
    _stats: CData = None

    def __init__(self, space: CData, handle: CData, watch: Watch | None) -> None:
        self._space, self.handle, self.watch = space, handle, watch

    def run(self) -> bool:
        """Runs to the next solution, and returns whether there is one."""
        if self.watch:
            self.checkpoint()
        status: int = lib.tryback_run(self.handle, self.budget)
        return status == SOLUTION or self._settle(status, lib.tryback_run)

    def run_once(self) -> bool:
        """Like `run`, but also makes the final progress report."""
        found = self.run()
        if self.watch:
            self.report()
        return found

    def count(self, limit: int | None = None) -> int:
        """Counts solutions until there have been `limit`, or there are no more."""
        count = self.count_quietly(limit)
        if self.watch:
            self.report()
        return count

    def count_quietly(self, limit: int | None = None) -> int:
        """Like `count`, but makes no final progress report."""
        if self.watch:
            self.checkpoint()
        most = MAX_U64 if limit is None else whole(limit, "the limit", 64)
        status = lib.tryback_run_counting(self.handle, self.budget, most)
        if self._settle(status, lib.tryback_run_counting, most):
            return most
        self.record_stats()
        return int(self._stats.solutions)

    def _settle(self, status: int, run: CFunction, *args: int) -> bool:
        while status == PAUSED:
            self.checkpoint()
            # The wall clock would count the wait for the GIL, and so starve a crowded thread.
            began = thread_time()
            status = run(self.handle, self.budget, *args)
            self.pace(thread_time() - began, spent=status == PAUSED)
        return self.check(status) == SOLUTION

    def check(self, status: int) -> int:
        """Returns the outcome of a call on this search, or raises its error."""
        return status if status >= 0 else check(status, self.causes.get(status))

    def checkpoint(self) -> None:
        """Reports progress, and raises if the search must stop. Call it before each slice."""
        self.record_stats()
        if watch := self.watch:
            if watch.is_report_due():
                self.report()
            if watch.has_expired() and self.status == "running":
                self.status = "timed-out"
        if self.status != "running":
            raise self.stopped_error()

    def stopped_error(self) -> Exception:
        if self.watch and self.status == "timed-out":
            return self.watch.timeout_error()
        how = "closed" if self.status == "stopped" else "ended by an exception"
        return SearchStopped(f"the search was {how} before it had finished")

    def report(self, *, is_optimal: bool = False) -> None:
        if self.watch:
            self.record_stats()
            cost = self.cost()
            self.watch.report(self.stats, cost, cost if is_optimal else self.proven_bound())

    def pace(self, seconds: float, *, spent: bool) -> None:
        """Adapts the budget to how long a slice took, and whether it `spent` all its steps."""
        allowed = min(SLICE_SECONDS, self.watch.timeout / 4) if self.watch else SLICE_SECONDS
        if seconds > allowed:
            self.budget = max(self.budget // 2, 1)
        elif spent and seconds < allowed / 2:
            growth = 8 if seconds < allowed / 64 else 2
            self.budget = min(self.budget * growth, MAX_BUDGET)

    def record_stats(self) -> None:
        stats = self._stats = self._stats or ffi.new("tryback_stats *")
        lib.tryback_get_stats(self.handle, stats)

    @property
    def stats(self) -> Stats:
        """The stats as of the latest `record_stats`. Any thread may read them."""
        stats = self._stats
        return Stats(stats.steps, stats.dead_ends, stats.solutions) if stats else Stats()

    def cost(self) -> int | None:
        return self._number(lib.tryback_get_cost)

    def proven_bound(self) -> int | None:
        return self._number(lib.tryback_get_proven_bound)

    def _number(self, read: CFunction) -> int | None:
        number = ffi.new("int64_t *")
        return None if read(self.handle, number) < 0 else int(number[0])

    def reason(self) -> str | None:
        """Returns why the search found no solution, if the core knows a simple reason."""
        message = message_from(lib.tryback_get_reason, self.handle)
        return message and (self.reword or str)(message)

    def fetch(self, read: CFunction, item: Item, *args: object) -> "array[int]":
        """Calls `read(handle, *args, output, capacity, length)`, with as much room as it needs."""
        output = _spare_outputs.pop(item.ctype, None) or Output(item, SMALL_OUTPUT)
        status = read(self.handle, *args, output.items, output.capacity, output.length)
        length = output.length[0]
        numbers = output.first(length)
        _spare_outputs[item.ctype] = output
        if status >= 0:
            return numbers
        if status != SHORT_OUTPUT:
            self.check(status)
        exact = Output(item, length)
        self.check(read(self.handle, *args, exact.items, exact.capacity, exact.length))
        return exact.numbers
