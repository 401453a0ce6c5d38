"""The solutions and trace events of a model."""

from array import array
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeVar, overload

from .._trace import EventKind
from .._values import is_numpy, iterated
from ._expression import Condition, Expression, Variable, foreign
from ._meaning import describe, evaluate, shorten
from ._record import Record, to_number

K = TypeVar("K")

MOST_VALUES_SHOWN = 12


class Solution:
    """A value for each variable of a model.

    `solution[x]` reads a variable or any expression. For a list, a dictionary or a NumPy array of
    them, it returns the values in the same shape.
    """

    __slots__ = ("_objective", "_record", "bound", "optimal", "values")

    def __init__(self, record: Record, objective: int | None, values: "array[int]") -> None:
        self._record, self._objective = record, objective
        self.values = values
        """The values of the variables that are not hidden, in order of creation."""
        self.bound: int | None = None
        """A value of the objective that no solution can beat, if `solve` has proven one."""
        self.optimal = objective is None
        """Whether it is proven that no solution is better."""

    @property
    def objective(self) -> int | None:
        """The value of the model's objective, or None if it has none."""
        if self._objective is None:
            return None
        return int(evaluate(self._record, self._objective, self.values))

    @overload
    def __getitem__(self, key: Condition) -> bool: ...
    @overload
    def __getitem__(self, key: Expression) -> int: ...
    @overload
    def __getitem__(self, key: Mapping[K, Any]) -> dict[K, Any]: ...
    @overload
    def __getitem__(self, key: Iterable[Any]) -> Any: ...
    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, Expression):
            record, node, values = key._record, key._node, self.values
            if record.identity != self._record.identity:
                raise foreign(key)
            place = record.places.get(node, len(values))
            value = values[place] if place < len(values) else evaluate(record, node, values)
            return bool(value) if isinstance(key, Condition) else int(value)
        if is_numpy(key):
            import numpy

            return numpy.array(self._item(key.tolist()))
        if isinstance(key, Mapping):
            return {name: self._item(item) for name, item in key.items()}
        if isinstance(key, int | str):
            raise TypeError(f"a solution is indexed by a variable, not by {key!r}")
        return [self._item(item) for item in iterated(key, "the key")]

    def _item(self, item: Any) -> Any:
        """Reads one item of a collection. A constant, such as a clue, is returned unchanged."""
        if isinstance(item, Expression | Iterable):
            return self[item]
        return None if item is None else to_number(item)

    __iter__ = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solution) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[bytes, bytes]:
        return self._record.identity, self.values.tobytes()

    def __repr__(self) -> str:
        pairs = islice(zip(self._record.places, self.values, strict=False), MOST_VALUES_SHOWN)
        shown = [f"{describe(self._record, node)}={value}" for node, value in pairs]
        quality = "optimal" if self.optimal else f"bound {self.bound}"
        objective = "" if self._objective is None else f"; objective {self.objective}, {quality}"
        return f"<Solution: {shorten(shown, len(self.values))}{objective}>"


Relation = Literal["==", "<=", ">="]


class Event(NamedTuple):
    """One event of a trace. For "try" and "undo", the move is `variable relation value`."""

    kind: EventKind
    depth: int
    variable: Variable | None
    """None if the event has no move, or if the move is on one of the solver's own variables."""
    relation: Relation | None
    value: int | None
    solution: Solution | None
