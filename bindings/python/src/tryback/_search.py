"""A search as a lazy iterator."""

from _thread import allocate_lock
from array import array
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Self, TypeVar

from ._abi import SearchStopped, TrybackError
from ._values import Chunk
from ._watch import Stats
from ._workspace import Status, Workspace

T = TypeVar("T")
U = TypeVar("U")


class Search(Iterator[T]):
    """A lazy iterator over the results of a search. Several threads may share one.

    After the timeout, every read raises `TimeoutError`. Any other exception during the search, such
    as `KeyboardInterrupt`, also ends it, and later reads raise `SearchStopped`.
    """

    _is_flat: bool | None = None
    _has_yielded = False
    _reason: str | None = None

    def __init__(
        self, work: Workspace, parts: Iterator[Iterator[T]], chunks: Iterator[Chunk] | None
    ) -> None:
        """`parts` and `chunks` are the same results in two forms, of which only one will be run.

        Threads share a part without the lock, so it must take each item from its source in one
        step, as a list's iterator or a `map` over one does.
        """
        self._work, self._parts, self._chunks = work, parts, chunks
        self._part: Iterator[T] = iter(())
        self._lock = allocate_lock()

    def __iter__(self) -> Iterator[T]:
        # A loop runs Python code only between parts. All loops draw on the same part, so one that
        # is left early loses nothing.
        return chain.from_iterable(self._each_part())

    def __next__(self) -> T:
        for item in self._part:
            return item
        return next(iter(self))

    def _each_part(self) -> Iterator[Iterator[T]]:
        part = None
        while True:
            with self._lock:
                # Another loop may have fetched the next part already.
                part = self._take(self._parts, False) if part is self._part else self._part
                if part is None:
                    return
                self._part = part
            yield part

    def chunks(self) -> Iterator[Chunk]:
        """Yields the results many at a time in flat arrays, with no Python object per result.

        A search can be read as objects or as chunks, but not both.
        """
        if self._chunks is None:
            raise TrybackError("unsupported", "these results have no flat form")
        while True:
            with self._lock:
                chunk = self._take(self._chunks, True)
            if chunk is None:
                return
            yield chunk

    def _take(self, source: Iterator[U], is_flat: bool) -> U | None:
        if self._is_flat is not is_flat:
            if self._is_flat is not None:
                raise TrybackError("out-of-order", "a search gives objects or chunks, but not both")
            self._is_flat = is_flat
        work = self._work
        try:
            found = next(source, None) if work.status == "running" else None
        except BaseException as error:
            if work.status == "running":
                work.status = "failed"
            if work.status != "stopped" or not isinstance(error, SearchStopped):
                raise
            found = None
        work.record_stats()
        if found is None or work.status != "running":
            self._end()
            return None
        self._has_yielded = True
        return found

    def _end(self) -> None:
        """Marks the search as ended, and raises if its results are incomplete and would mislead."""
        work = self._work
        if work.status == "running":
            self._reason = None if self._has_yielded else work.reason()
            work.status = "exhausted"
            work.report()
        elif work.status != "exhausted" and not (work.status == "stopped" and self._has_yielded):
            raise work.stopped_error()

    @property
    def status(self) -> Status:
        """The state: "running", "exhausted", "stopped", "timed-out" or "failed".

        Only "exhausted" means that every result has been read. `close` sets "stopped".
        """
        return self._work.status

    @property
    def stats(self) -> Stats:
        """The work done so far, including results that were read ahead. It never blocks."""
        return self._work.stats

    @property
    def reason(self) -> str | None:
        """Why there is no solution, if the search is exhausted and a simple reason is known."""
        return self._reason

    def close(self) -> None:
        """Ends the iteration. It also stops another thread that is waiting for the next item.

        If the search has yielded nothing, reading it raises `SearchStopped`, since an empty result
        would mean that there is no solution.
        """
        if self._work.status == "running":
            self._work.status = "stopped"
        deque(self._part, maxlen=0)
        # Dropping the generator runs its `finally` clauses.
        self._parts = iter(())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        steps, _, solutions = self.stats
        return f"<Search: {self.status}, {solutions:,} found in {steps:,} steps>"


def singly(
    work: Workspace, results: Iterator[T], flatten: "Callable[[T], array[int]] | None" = None
) -> Search[T]:
    """Wraps results that arrive one at a time. `flatten` converts a result to a chunk's items."""
    chunks = flatten and (Chunk(it, array("I", [len(it)])) for it in map(flatten, results))
    return Search(work, (iter([result]) for result in results), chunks)
