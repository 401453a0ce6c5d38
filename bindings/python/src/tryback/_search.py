"""A search as a lazy iterator."""

from _thread import allocate_lock
from array import array
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Self, TypeVar

from ._abi import TrybackError
from ._values import Chunk
from ._workspace import Stats, Workspace

T = TypeVar("T")
U = TypeVar("U")


class Search(Iterator[T]):
    """An iterator that searches little further than it is read. Threads may share one.

    As with a generator, an exception from inside it, such as `KeyboardInterrupt`, ends it.
    """

    def __init__(
        self, work: Workspace, parts: Iterator[Iterator[T]], chunks: Iterator[Chunk] | None
    ) -> None:
        """`parts` and `chunks` are the same results in two forms, of which only one will be run.

        Threads share a part without the lock, so it must take each item from its source in one
        step, as a list's iterator or a `map` over one does.
        """
        self._work, self._parts, self._chunks = work, parts, chunks
        self._chosen: object = None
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
                part = self._take(self._parts) if part is self._part else self._part
                if part is None:
                    return
                self._part = part
            yield part

    def chunks(self) -> Iterator[Chunk]:
        """The results as flat arrays, many at a time, with no Python object for each."""
        if self._chunks is None:
            raise TrybackError("unsupported", "these results have no flat form")
        while True:
            with self._lock:
                chunk = self._take(self._chunks)
            if chunk is None:
                return
            yield chunk

    def _take(self, source: Iterator[U]) -> U | None:
        self._chosen = self._chosen or source
        if self._chosen is not source:
            raise TrybackError("out-of-order", "a search gives objects or chunks, but not both")
        found = None if self._work.closed else next(source, None)
        return None if self._work.closed else found

    @property
    def stats(self) -> Stats:
        """How much the search has done so far, including what it has read ahead."""
        with self._lock:
            return self._work.stats()

    def close(self) -> None:
        """Ends the iteration. It also stops another thread that is waiting for the next item."""
        self._work.closed = True
        deque(self._part, maxlen=0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def singly(
    work: Workspace, results: Iterator[T], flatten: "Callable[[T], array[int]] | None" = None
) -> Search[T]:
    """A search whose results come one at a time. With `flatten`, each is also a chunk."""
    chunks = flatten and (Chunk(it, array("I", [len(it)])) for it in map(flatten, results))
    return Search(work, (iter([result]) for result in results), chunks)
