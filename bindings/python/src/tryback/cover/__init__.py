"""Exact cover, which states a problem of your own as data.

Each option lists the items that it uses, by any hashable names. A solution is a set of options
that uses each primary item exactly once. Options come as a list, and a solution then has their
indexes, or as a mapping, and a solution then has their keys.

>>> solve({"a": [1, 2], "b": [2, 3], "c": [3]}).options
['a', 'c']
"""

import re
from array import array
from collections.abc import Hashable, Iterable, Iterator
from itertools import repeat
from typing import Any, NamedTuple, Unpack

from .._abi import TrybackError, ffi, lib
from .._job import Job, cut
from .._options import SearchOptions, Settings, refuse
from .._search import Search
from .._trace import Event
from .._values import Chunk, packed, pointer, whole
from .._workspace import U32, Workspace
from ._problem import Colour, Costs, Counts, FlatProblem, Named, Options

__all__ = ["Colour", "FlatProblem", "Problem", "Solution", "count", "solutions", "solve", "trace"]


class Problem(SearchOptions, total=False):
    """Keyword arguments that say the rest of a problem."""

    primary: Iterable[Hashable] | None
    """If not given, they are all the items that the options use and that are not secondary."""
    secondary: Iterable[Hashable]
    """Items that may be used once, or any number of times in one `Colour`."""
    counts: Counts | None
    """For primary items that are not to be used once: a number, or the least and the most."""
    costs: Costs | None
    """A whole number for each option, in their order or by their keys."""


class Solution(NamedTuple):
    """The chosen options, in the order in which the search chose them, and their total cost."""

    options: list[Any]
    cost: int


def solve(
    options: Options | FlatProblem, *, minimize: bool = True, **problem: Unpack[Problem]
) -> Solution | None:
    """One solution, or None. If there are costs it is the cheapest, unless `minimize` is False."""
    costs = options.costs if isinstance(options, FlatProblem) else problem.get("costs")
    minimize = minimize and costs is not None
    job = _search(options, minimize, False, **problem)
    best = job.next()
    while minimize and (cheaper := job.next()):
        best = cheaper
    return best


def solutions(
    options: Options | FlatProblem, *, minimize: bool = False, **problem: Unpack[Problem]
) -> Search[Solution]:
    """Every solution. With `minimize`, each is cheaper than the last, and the last is the best."""
    return _search(options, minimize, False, **problem).covers()


def count(
    options: Options | FlatProblem, *, limit: int | None = None, **problem: Unpack[Problem]
) -> int:
    """The number of solutions, up to `limit`."""
    return _search(options, False, False, **problem).work.count(limit)


def trace(
    options: Options | FlatProblem, *, minimize: bool = False, **problem: Unpack[Problem]
) -> Search[Event[Solution]]:
    """A move's value is its option's index. One past the options takes no more for some item."""
    return _search(options, minimize, True, **problem).trace()


def _search(
    options: Options | FlatProblem,
    minimize: bool,
    traced: bool,
    /,
    *,
    primary: Iterable[Hashable] | None = None,
    secondary: Iterable[Hashable] = (),
    counts: Counts | None = None,
    costs: Costs | None = None,
    **how: Unpack[SearchOptions],
) -> "_Covers":
    settings = Settings(**how)
    settings.minimize, settings.traced = minimize, traced
    if isinstance(options, FlatProblem):
        has_costs = costs is not None
        refuse(
            "a flat problem", primary=primary, secondary=secondary, counts=counts, costs=has_costs
        )
        return _start(options, settings, None)
    named = Named(options, primary, secondary)
    return _start_named(named, named.flatten(counts, costs), settings)


class _Covers(Job[Solution]):
    """A job whose solutions have the options' keys, or their indexes if there are none."""

    def __init__(self, work: Workspace, keys: list[Any] | None, costs: memoryview | None) -> None:
        def name(chosen: "array[int]") -> list[Any]:
            return chosen.tolist() if keys is None else list(map(keys.__getitem__, chosen))

        def read() -> Solution:
            cost = ffi.new("uint64_t *")
            chosen = work.fetch(lambda *output: lib.tryback_cover_solution(*output, cost), U32)
            return Solution(name(chosen), cost[0])

        super().__init__(work, read)
        self._name, self._costs = name, costs

    def covers(self) -> Search[Solution]:
        # A copy, since the caller may change the array.
        prices = [] if self._costs is None else self._costs.tolist()

        def priced(chosen: "array[int]") -> Solution:
            return Solution(self._name(chosen), sum(map(prices.__getitem__, chosen)))

        def unpack(chunk: Chunk) -> Iterator[Solution]:
            if prices:
                return map(priced, cut(*chunk))
            fields = zip(cut(self._name(chunk.items), chunk.ends), repeat(0))
            # This is `Solution._make`, without its Python code.
            return map(tuple.__new__, repeat(Solution), fields)

        return self.solutions(lib.tryback_cover_solutions, U32, unpack)


def _start_named(named: Named, flat: FlatProblem, settings: Settings) -> _Covers:
    """The core's errors have numbers for items and options. These have the caller's names."""
    try:
        return _start(flat, settings, named.keys)
    except TrybackError as error:
        message = re.sub(
            r"\b(item|option) (\d+)(?! of|\d)", lambda m: named.name(m[1], int(m[2])), str(error)
        )
        raise TrybackError(error.code, message) from None


def _start(flat: FlatProblem, settings: Settings, keys: list[Any] | None) -> _Covers:
    primary, secondary = whole(flat.primary, "primary"), whole(flat.secondary, "secondary")
    items, ends = packed(flat.items, "items", 32), packed(flat.ends, "ends", 32)
    arrays: list[memoryview | None] = [items, ends]
    for name, values, length in (
        ("colours", flat.colours, len(items)),
        ("counts", flat.counts, 2 * primary),
        ("costs", flat.costs, len(ends)),
    ):
        numbers = None if values is None else packed(values, f"the {name}", 32)
        if numbers is not None and len(numbers) != length:
            raise TrybackError("malformed", f"there are {len(numbers)} {name}, not {length}")
        arrays.append(numbers)

    sizes = whole(len(ends), "the number of options"), whole(len(items), "the number of uses")
    pointers = [pointer(numbers, "uint32_t[]") for numbers in arrays]
    problem = ffi.new("tryback_cover_problem *", (primary, secondary, *sizes, *pointers))
    words = lib.tryback_cover_words(whole(primary + secondary, "the number of items"), *sizes)
    work = settings.start(words, lib.tryback_cover_init, lib.tryback_cover_init_with, problem)
    # One step can read a large problem hundreds of times.
    work.budget = 1
    return _Covers(work, keys, costs=arrays[-1])
