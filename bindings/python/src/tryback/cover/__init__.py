"""Exact cover, which states a problem of your own as data.

    solve(options)        one solution, or the cheapest, or None
    solutions(options)    every solution
    count(options)        the number of solutions
    trace(options)        the search, event by event
    obstacle(options)     a simple reason why there is no solution
    conflict(options)     a minimal set of items that cannot all be met

Each option lists the items that it uses, by any hashable names. A solution is a set of options
that uses each primary item exactly once. Options come as a list, and a solution then has their
indexes, or as a mapping, and a solution then has their keys.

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
    """Keyword arguments that say the rest of a problem."""

    primary: Iterable[Hashable] | None
    """If not given, they are all the items that the options use and that are not secondary."""
    secondary: Iterable[Hashable]
    """Items that may be used once, or any number of times in one `Colour`."""
    counts: Counts | None
    """For primary items that are not to be used once: a number, or the least and the most."""
    costs: Costs | None
    """A whole number for each option, in their order or by their keys."""


@public
def solve(
    options: Options | FlatProblem, *, minimize: bool = True, **problem: Unpack[Problem]
) -> Solution | None:
    """One solution, or None. If there are costs it is the cheapest, unless `minimize` is False.

    At a timeout, it returns the cheapest so far, with `optimal` false.
    """
    covers = Covers(options, **problem)
    return covers.start(ONE).best() if flag(minimize, "minimize") else covers.start_any().one()


@public
def solutions(
    options: Options | FlatProblem, *, minimize: bool = False, **problem: Unpack[Problem]
) -> Search[Solution]:
    """Every solution. With `minimize`, each is cheaper than the last, and the last is the best."""
    wanted = ONE.improving(True) if flag(minimize, "minimize") else ALL
    return Covers(options, **problem).start(wanted).solutions()


@public
def count(
    options: Options | FlatProblem, *, limit: int | None = None, **problem: Unpack[Problem]
) -> int:
    """The number of solutions, up to `limit`."""
    return Covers(options, **problem).start(COUNT).work.count(limit)


@public
def trace(
    options: Options | FlatProblem, *, minimize: bool = False, **problem: Unpack[Problem]
) -> Search[Event]:
    """The search, event by event. A move takes an `option`, or no more options for an `item`."""
    return Covers(options, **problem).start(TRACE.improving(minimize)).events()


@public
def obstacle(options: Options | FlatProblem, **problem: Unpack[Problem]) -> str | None:
    """Why there is no solution, such as an item that is in no option, or None if there is one."""
    return Covers(options, **problem).start_any().obstacle()


@public
def conflict(options: Options | FlatProblem, **problem: Unpack[Problem]) -> Conflict | None:
    """The names of a minimal set of items that cannot all be met, or None if there is a solution.

    At a timeout, it returns the smallest set so far, with `minimal` false.
    """
    return Covers(options, **problem).conflict()
