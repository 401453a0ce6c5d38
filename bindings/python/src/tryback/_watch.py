"""Timeouts and progress reports."""

from collections.abc import Callable
from operator import add
from time import monotonic
from typing import NamedTuple, TypedDict

from ._values import unexpected

REPORT_SECONDS = 0.1


class Stats(NamedTuple):
    """The work that a search has done. A step is one move, one vector pass or one tile."""

    steps: int = 0
    dead_ends: int = 0
    solutions: int = 0


class Progress(NamedTuple):
    """What a `progress` callback receives. Its first three fields are the search's `Stats`."""

    steps: int
    dead_ends: int
    solutions: int
    seconds: float
    cost: int | None
    """The cost or objective of the latest solution, if it has one."""
    bound: int | None
    """A cost that no solution can beat, if one has been proven."""


class Limits(TypedDict, total=False):
    """Keyword arguments for a timeout and for progress reports."""

    timeout: float | None
    """The time limit in seconds. A search that has no answer by then raises `TimeoutError`."""
    progress: Callable[[Progress], object] | None
    """Called about ten times a second, and once at the end. It may raise to stop the search."""


class Watch:
    """The timer and the progress callback of one call, which may run several searches in turn."""

    def __init__(self, timeout: float | None, progress: Callable[[Progress], object] | None):
        is_number = hasattr(timeout, "__float__") and not isinstance(timeout, bool | str)
        if timeout is not None and not (is_number and timeout >= 0):
            raise unexpected("the timeout", timeout, "a number of seconds, 0 or more")
        if progress is not None and not callable(progress):
            raise unexpected("progress", progress, "a function")
        self.timeout = float("inf" if timeout is None else timeout)
        self._progress = progress
        self._began = monotonic()
        self._next_report = REPORT_SECONDS
        self._earlier = Stats()

    @property
    def seconds(self) -> float:
        return monotonic() - self._began

    def is_report_due(self) -> bool:
        return self._progress is not None and self.seconds >= self._next_report

    def report(self, stats: Stats, cost: int | None = None, bound: int | None = None) -> None:
        if self._progress is not None:
            steps, dead_ends, solutions = map(add, stats, self._earlier)
            self._progress(Progress(steps, dead_ends, solutions, self.seconds, cost, bound))
            self._next_report = self.seconds + REPORT_SECONDS

    def has_expired(self) -> bool:
        return self.seconds >= self.timeout

    def timeout_error(self) -> TimeoutError:
        return TimeoutError(f"the search reached its timeout of {self.timeout:g} s")

    def add(self, stats: Stats) -> None:
        """Adds the stats of a finished part of a batch to all later reports."""
        self._earlier = Stats(*map(add, stats, self._earlier))

    def check(self) -> None:
        """Reports progress if it is due, and raises after the timeout. Call it before each part."""
        if self.is_report_due():
            self.report(Stats())
        if self.has_expired():
            raise self.timeout_error()


def watch_for(
    timeout: float | None = None, progress: Callable[[Progress], object] | None = None
) -> Watch | None:
    """Starts a timer, or returns None if the call has no timeout and no progress callback."""
    return None if timeout is None and progress is None else Watch(timeout, progress)
