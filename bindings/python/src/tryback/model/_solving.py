"""Compiling a model, and searching it."""

from array import array
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias, Unpack

from .._abi import CData, Renaming, ffi, lib
from .._job import Job, last_solution, smallest_conflict
from .._options import CONFLICT, FIRST_WORDS, CostOptions, SearchOptions, Wanted, settings_for
from .._search import Search
from .._trace import EventKind, trace
from .._values import Cell, Conflict, pointer, unexpected
from .._workspace import Item, allocate, check_init
from ._expression import Variable, node_of
from ._record import Record, to_number
from ._rules import Rules
from ._solution import Event, Relation, Solution

Narrowing: TypeAlias = Mapping[Any, int | range]

MOST_WORDS_AT_ONCE = 2**24
"""The core overestimates memory, so a large workspace starts at this size and grows if needed."""
RELATIONS: tuple[Relation | None, ...] = (None, "==", "<=", ">=")


class Options(CostOptions, total=False):
    """Keyword arguments of a model's searches. `given` and `excluded` apply to one call only."""

    given: Narrowing | None
    """Maps variables to the value that each must take, or to a `range` that must contain it."""
    excluded: Narrowing | None
    """Maps variables to a value, or a `range` of values, that each must not take."""


class Compiled:
    """A compiled model. Any number of searches may share it."""

    def __init__(self, words: "array[int]", with_names: Callable[[str], str]) -> None:
        self.with_names = with_names
        self.model, needed, size = ffi.new("tryback_model *"), ffi.new("size_t *"), FIRST_WORDS
        args = pointer(words, "int32_t[]"), len(words), ffi.NULL, 0, needed, self.model
        while True:
            self._space = allocate("uint64_t[]", size)
            status = lib.tryback_model_compile_nodes(self._space, 8 * size, *args)
            if status != lib.TRYBACK_WORKSPACE_FULL or size >= needed[0]:
                break
            size = min(needed[0], max(8 * size, MOST_WORDS_AT_ONCE))
        with Renaming(with_names):
            check_init(status, self._space)


class Assignments(Job[Solution]):
    """One search of a model."""

    item = Item("int32_t", "i")

    def __init__(
        self,
        record: Record,
        objective: int | None,
        compile_model: Callable[[], Compiled],
        wanted: Wanted,
        propagate_only: bool = False,
        *,
        given: Narrowing | None = None,
        excluded: Narrowing | None = None,
        **options: Unpack[CostOptions],
    ) -> None:
        self._record, self._objective = record, objective
        settings, compiled = settings_for(options), compile_model()
        narrowed = [*self._ranges(given, "given", 0), *self._ranges(excluded, "excluded", 1)]
        restrictions = ffi.new("tryback_restriction[]", narrowed)
        query: CData = ffi.new("tryback_query *", {"propagate_only": propagate_only})
        query.restrictions, query.restriction_count = restrictions, len(narrowed)
        with Renaming(compiled.with_names):
            self.work = settings.start(lib.tryback_model_start, wanted, compiled.model, query)
        self.work.reword, self.work.borrowed = compiled.with_names, (compiled, restrictions)

    def _ranges(self, values: Any, what: str, remove: int) -> Iterator[tuple[int, ...]]:
        if not isinstance(values, Mapping | None):
            raise unexpected(what, values, "a mapping from variables to values")
        for variable, value in (values or {}).items():
            if not isinstance(variable, Variable):
                raise unexpected(f"a key of {what}", variable, "a variable")
            if not isinstance(value, range):
                least = most = to_number(value)
            elif value.step == 1:
                least, most = to_number(value.start), to_number(value.stop - 1)
            else:
                raise unexpected(f"the range of {variable!r}", value, "one with a step of 1")
            yield node_of(self._record, variable), least, most, remove

    def convert(self, numbers: "array[int]") -> Solution:
        return Solution(self._record, self._objective, numbers)

    def best(self) -> Solution | None:
        found = last_solution(self.work, self.read)
        if found is None:
            return None
        solution, is_finished = found
        cost = self.work.cost()
        solution.bound = cost if is_finished else self.work.proven_bound()
        solution.optimal = solution.bound == cost
        return solution

    def domains(self) -> Iterator[list[range]] | None:
        """Runs a query that only propagates, and returns the ranges of each variable."""
        flat = self.one_flat()
        if flat is None:
            return None
        numbers = iter(flat)
        return ([range(next(numbers), next(numbers) + 1) for _ in range(n)] for n in numbers)

    def events(self, variables: Mapping[int, Variable]) -> Search[Event]:
        def make(kind: EventKind, depth: int, cell: Cell, value: int, found: Any) -> Event:
            relation, node = divmod(cell[0] << 16 | cell[1], 2**28)
            if kind not in ("try", "undo") or not relation:
                return Event(kind, depth, None, None, None, found)
            signed = value - (value >> 31 << 32)
            return Event(kind, depth, variables.get(node), RELATIONS[relation], signed, None)

        return trace(self.work, self.read, make)


def find_conflict(rules: Rules, options: SearchOptions) -> Conflict | None:
    settings, words = settings_for(options), rules.words()
    nodes = pointer(words, "int32_t[]"), len(words)
    with Renaming(rules.with_names):
        work = settings.start(lib.tryback_model_conflict_start, CONFLICT, *nodes)
    # One step can compile the whole model.
    work.budget, work.borrowed = 1, nodes
    return smallest_conflict(work, lambda numbers: list(map(rules.label, numbers)))
