"""Runs an exact cover search, and converts its results to the caller's names."""

from array import array
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple, Self, Unpack

from .._abi import CData, CFunction, Renaming, TrybackError, ffi, lib
from .._job import Job, cut, last_solution, smallest_conflict
from .._options import ALL, CONFLICT, ONE, CostOptions, Wanted, settings_for
from .._search import Search
from .._trace import Event as CellEvent
from .._trace import EventKind, trace
from .._values import Cell, Chunk, Conflict, packed, pointer, whole
from .._workspace import U32
from ._problem import Costs, Counts, FlatProblem, Named, Options


class _Pair(NamedTuple):
    options: list[Any]
    cost: int


class Solution(_Pair):
    """The chosen options and their total cost. It unpacks as `options, cost`."""

    bound = 0
    """The lower bound on the cost that the search had proven."""

    @property
    def optimal(self) -> bool:
        """Whether it is proven that no solution is cheaper."""
        return self.bound >= self.cost

    def __repr__(self) -> str:
        proof = f", bound={self.bound}, optimal={self.optimal}" if self.cost else ""
        return f"Solution(options={self.options!r}, cost={self.cost}{proof})"


class Event(CellEvent[Solution]):
    """A trace event that names its move. `value` is the index of the option."""

    option: Any = None
    """The key or index of the option that is tried or undone."""
    item: Any = None
    """Set instead of `option` when the move chooses no more options for this item."""

    def __repr__(self) -> str:
        details = {"solution": self.solution} if self.solution else vars(self)
        named = "".join(f", {name}={value!r}" for name, value in details.items())
        return f"Event(kind={self.kind!r}, depth={self.depth}{named})"


class Covers(Job[Solution]):
    """A problem as C arrays and, once it is started, its search."""

    item = U32

    def __init__(
        self,
        options: Options | FlatProblem,
        /,
        *,
        primary: Iterable[Hashable] | None = None,
        secondary: Iterable[Hashable] = (),
        counts: Counts | None = None,
        costs: Costs | None = None,
        **how: Unpack[CostOptions],
    ) -> None:
        self._settings, self._is_bounded = settings_for(how), how.get("bound") is not None
        if not isinstance(options, FlatProblem):
            self._names: Named | None = Named(options, primary, secondary)
            self._keys, flat = self._names.keys, self._names.flatten(counts, costs)
        elif primary is None and counts is None and costs is None and not list(secondary):
            self._names, self._keys, flat = None, None, options
        else:
            message = "a flat problem holds its own primary, secondary, counts and costs"
            raise TrybackError("unsupported", message)
        self._problem = self._to_c(flat)

    def _to_c(self, flat: FlatProblem) -> CData:
        primary, secondary = whole(flat.primary, "primary"), whole(flat.secondary, "secondary")
        items, ends = packed(flat.items, "items", 32), packed(flat.ends, "ends", 32)
        colours = _optional(flat.colours, "colours", len(items))
        counts = _optional(flat.counts, "counts", 2 * primary)
        costs = _optional(flat.costs, "costs", len(ends))
        # A copy, since the caller may change the array.
        self._prices = None if costs is None else costs.tolist()
        sizes = whole(len(ends), "the number of options"), whole(len(items), "the number of uses")
        # The struct does not keep its arrays alive, but this list does.
        self._arrays = [pointer(it, "uint32_t[]") for it in (items, ends, colours, counts, costs)]
        return ffi.new("tryback_cover_problem *", (primary, secondary, *sizes, *self._arrays))

    def start(self, wanted: Wanted, start: CFunction = lib.tryback_cover_start) -> Self:
        with_names = self._names.with_names if self._names else str
        with Renaming(with_names):
            self.work = self._settings.start(start, wanted, self._problem)
        self.work.reword = with_names
        # One step can read a large problem hundreds of times.
        self.work.budget = 1
        return self

    def start_any(self) -> Self:
        """Starts a search for any one solution. The costs are ignored unless there is a bound."""
        if self._is_bounded:
            return self.start(ALL)
        self._problem.costs = ffi.NULL
        return self.start(ONE)

    def conflict(self) -> Conflict | None:
        self.start(CONFLICT, lib.tryback_cover_conflict_start)
        return smallest_conflict(self.work, self._item_names)

    def best(self) -> Solution | None:
        if self._prices is None:
            return self.one()
        found = last_solution(self.work, self.read_flat)
        if found is None:
            return None
        solution = self.convert(found[0])
        if found[1]:
            solution.bound = solution.cost
        return solution

    def convert(self, numbers: "array[int]") -> Solution:
        if self._prices is None:
            return Solution(self._options(numbers), 0)
        solution = Solution(self._options(numbers), sum(map(self._prices.__getitem__, numbers)))
        solution.bound = min(self.work.proven_bound() or 0, solution.cost)
        return solution

    def unpack(self, chunk: Chunk) -> Iterator[Solution]:
        if self._prices is not None:
            return iter(list(super().unpack(chunk)))
        fields = zip(cut(self._options(chunk.items), chunk.ends), repeat(0))
        # This is `Solution._make`, without its Python code.
        return map(tuple.__new__, repeat(Solution), fields)

    def _options(self, numbers: "array[int]") -> list[Any]:
        return (
            numbers.tolist() if self._keys is None else list(map(self._keys.__getitem__, numbers))
        )

    def _item_names(self, numbers: Sequence[int]) -> list[Any]:
        return [self._names.items[i] for i in numbers] if self._names else list(numbers)

    def events(self) -> Search[Event]:
        return trace(self.work, self.read, self._event)

    def _event(
        self, kind: EventKind, depth: int, cell: Cell, value: int, solution: Solution | None
    ) -> Event:
        event, options = Event(kind, depth, cell, value, solution), self._problem.options
        if kind in ("try", "undo") and value < options:
            event.option = value if self._keys is None else self._keys[value]
        elif kind in ("try", "undo"):
            [event.item] = self._item_names([value - options])
        return event


def _optional(values: object, name: str, length: int) -> memoryview | None:
    numbers = None if values is None else packed(values, f"the {name}", 32)
    if numbers is not None and len(numbers) != length:
        raise TrybackError("malformed", f"there are {len(numbers)} {name}, not {length}")
    return numbers
