"""Exact cover: choose options so that each item is used exactly once.

    solve(options)        one solution, or the cheapest, or None
    solutions(options)    every solution
    count(options)        the number of solutions
    trace(options)        the search, event by event
    obstacle(options)     a simple reason why there is no solution
    conflict(options)     a minimal set of items that cannot all be met

Each option is a list of the items that it uses, and an item is any hashable value. A solution is a
set of options that uses each primary item exactly once. If you pass the options as a list, a
solution lists their indexes. If you pass a mapping, a solution lists their keys.

>>> sorted(solve({"a": [1, 2], "b": [2, 3], "c": [3]}).options)
['a', 'c']
"""

from collections.abc import Hashable, Iterable
from typing import Unpack

from .._keywords import public
from .._options import ALL, COUNT, ONE, TRACE, CostOptions
from .._search import Search
from .._values import Conflict, flag
from ._covers import Covers, Event, Solution
from ._problem import Colour, Costs, Counts, FlatProblem, Options

__all__ = [
    "Colour",
    "Event",
    "FlatProblem",
    "Problem",
    "Solution",
    "conflict",
    "count",
    "obstacle",
    "solutions",
    "solve",
    "trace",
]


class Problem(CostOptions, total=False):
    """Keyword arguments that state the rest of a problem."""

    primary: Iterable[Hashable] | None
    """The items to cover. By default, every item that an option uses and that is not secondary."""
    secondary: Iterable[Hashable]
    """Items that may be used at most once, or any number of times in one `Colour`."""
    counts: Counts | None
    """How often to use a primary item, if not exactly once: a number, or `(least, most)`."""
    costs: Costs | None
    """The cost of each option, as whole numbers in a list or in a mapping by option key."""


@public
def solve(
    options: Options | FlatProblem, *, minimize: bool = True, **problem: Unpack[Problem]
) -> Solution | None:
    """Returns one solution, or None if there is none.

    If there are costs, it returns the cheapest solution, unless `minimize` is False. At a timeout,
    it returns the cheapest found so far, with `optimal` false.
    """
    covers = Covers(options, **problem)
    return covers.start(ONE).best() if flag(minimize, "minimize") else covers.start_any().one()


@public
def solutions(
    options: Options | FlatProblem, *, minimize: bool = False, **problem: Unpack[Problem]
) -> Search[Solution]:
    """Returns a lazy iterator over all solutions.

    With `minimize`, each solution is cheaper than the one before, and the last is the cheapest.
    """
    wanted = ONE.improving(True) if flag(minimize, "minimize") else ALL
    return Covers(options, **problem).start(wanted).solutions()


@public
def count(
    options: Options | FlatProblem, *, limit: int | None = None, **problem: Unpack[Problem]
) -> int:
    """Returns the number of solutions. Counting stops at `limit`."""
    return Covers(options, **problem).start(COUNT).work.count(limit)


@public
def trace(
    options: Options | FlatProblem, *, minimize: bool = False, **problem: Unpack[Problem]
) -> Search[Event]:
    """Returns the events of the search.

    A move either chooses an `option`, or decides to choose no more options for an `item`.
    """
    return Covers(options, **problem).start(TRACE.improving(minimize)).events()


@public
def obstacle(options: Options | FlatProblem, **problem: Unpack[Problem]) -> str | None:
    """Returns a sentence that says why there is no solution, or None if there is a solution."""
    return Covers(options, **problem).start_any().obstacle()


@public
def conflict(options: Options | FlatProblem, **problem: Unpack[Problem]) -> Conflict | None:
    """Returns a minimal set of items that cannot all be met, or None if there is a solution.

    At a timeout, it returns the smallest set found so far, with `minimal` false.
    """
    return Covers(options, **problem).conflict()
