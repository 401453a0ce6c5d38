"""Global constraints, which have propagators of their own."""

from array import array
from collections.abc import Hashable, Iterable, Mapping
from itertools import chain
from typing import Any, NoReturn, SupportsIndex, TypeAlias

from .._abi import TrybackError
from .._keywords import public
from .._values import check_length, flag, in_stable_order, is_numpy, listed, unexpected
from ._expression import NO_TRUTH_YET, Value, node_of
from ._functions import items_of
from ._meaning import GLOBALS, MOST_SHOWN, shorten
from ._record import Op, Record, to_number, to_numbers

Rows: TypeAlias = Iterable[Iterable[SupportsIndex]]


class Constraint:
    """A global constraint. It can be added to a model, but not negated or combined."""

    hint_as_condition = "is a global constraint, which can only be passed to `Model.add`"

    def __init__(self, op: int, operands: list[Any], numbers: "array[int] | None" = None) -> None:
        self._op, self._operands, self._numbers = op, operands, numbers

    def _record_in(self, record: Record) -> int:
        operands = [self._node_of(record, it) for it in self._operands]
        if self._numbers is not None and self._op in (Op.TABLE, Op.REGULAR):
            return record.add(self._op, [*operands, record.data(self._numbers)])
        return record.add(self._op, operands, self._numbers or ())

    def _node_of(self, record: Record, operand: Any) -> int:
        """Records an operand. A count in `global_cardinality` may be a pair of bounds."""
        if type(operand) is _Between:
            return record.add(Op.HIDDEN, (), operand)
        return node_of(record, operand)

    def __repr__(self) -> str:
        shown = list(map(repr, self._operands[:MOST_SHOWN]))
        return f"{GLOBALS[self._op]}({shorten(shown, len(self._operands))})"

    def __bool__(self) -> NoReturn:
        raise TypeError(f"`{self!r}` {NO_TRUTH_YET}")


class _Between(list[int]):
    """The bounds of a hidden variable."""


class Table:
    """Rows of numbers, converted once for use in many `table` constraints."""

    def __init__(self, rows: Rows) -> None:
        if is_numpy(rows) and rows.ndim == 2:
            self.rows, self.width = rows.shape
            self._numbers = to_numbers(rows, "the rows")
            return
        given = listed(in_stable_order(rows), "the rows")
        if not set(map(type, given)) <= {bytes, list, tuple}:
            given = [listed(row, "a row") for row in given]
        self.rows, self.width = len(given), len(given[0]) if given else 0
        if len(set(map(len, given))) > 1:
            at = next(i for i, row in enumerate(given) if len(row) != self.width)
            message = f"row {at} has {len(given[at])} numbers, but row 0 has {self.width}"
            raise TrybackError("malformed", message)
        self._numbers = to_numbers(chain.from_iterable(given), "the rows")

    def __repr__(self) -> str:
        return f"<Table: {self.rows:,} rows of {self.width}>"


@public
def all_different(values: Iterable[Value], *, strong: bool = False) -> Constraint:
    """Requires that no two values are equal. `strong` prunes more, but each step is slower."""
    op = Op.ALL_DIFFERENT_STRONG if flag(strong, "strong") else Op.ALL_DIFFERENT
    return Constraint(op, items_of(values, "the values"))


@public
def table(values: Iterable[Value], rows: Rows | Table) -> Constraint:
    """Requires that the values equal one of the rows. A row may be `bytes`, such as a word."""
    items, allowed = (
        items_of(values, "the values"),
        rows if isinstance(rows, Table) else Table(rows),
    )
    if allowed.rows and allowed.width != len(items):
        message = f"there are {len(items)} values, but a row has {allowed.width} numbers"
        raise TrybackError("malformed", message)
    return Constraint(Op.TABLE, items, allowed._numbers)


@public
def regular(
    values: Iterable[Value],
    transitions: Mapping[tuple[Any, int], Hashable],
    start: Hashable,
    accepting: Iterable[Hashable],
) -> Constraint:
    """Requires that a finite automaton accepts the sequence of values.

    `transitions` maps `(state, value)` to the next state. A state is any hashable name.
    """
    if not isinstance(transitions, Mapping) or set(map(type, transitions)) - {tuple}:
        raise unexpected("transitions", transitions, "a mapping from (state, value) to a state")
    names = [state for state, _ in transitions] + list(transitions.values()) or [start]
    states = {name: number for number, name in enumerate(dict.fromkeys(names))}
    symbols = to_numbers((value for _, value in transitions), "the values") or array("i", [0])
    first, width = min(symbols), max(symbols) - min(symbols) + 1
    check_length(len(states) * width, "values that are closer together")
    following = [-1] * (len(states) * width)
    for ((state, _), after), symbol in zip(transitions.items(), symbols, strict=False):
        following[states[state] * width + symbol - first] = states[after]
    try:
        origin, *ends = (states[name] for name in [start, *listed(accepting, "accepting")])
    except KeyError as error:
        raise TrybackError("malformed", f"the state {error} is in no transition") from None
    numbers = array("i", [len(states), width, first, origin, *following, *ends])
    return Constraint(Op.REGULAR, items_of(values, "the values"), numbers)


@public
def circuit(successors: Iterable[Value]) -> Constraint:
    """Requires that the links from each index `i` to `successors[i]` form a single cycle."""
    return Constraint(Op.CIRCUIT, items_of(successors, "the successors"))


@public
def global_cardinality(
    values: Iterable[Value], counts: "Mapping[int, Value | tuple[int, int]]"
) -> Constraint:
    """Requires that each key of `counts` occurs the given number of times among the values.

    A count is a number, an expression, or a pair `(least, most)`. Numbers that are not keys may
    occur any number of times.
    """
    if not isinstance(counts, Mapping):
        raise unexpected("counts", counts, "a mapping from values to counts")
    operands = items_of(values, "the values")
    for times in counts.values():
        if isinstance(times, tuple | list) and len(times) != 2:
            raise unexpected("a count", times, "a number, an expression or a pair")
        is_pair = isinstance(times, tuple | list)
        operands.append(_Between(map(to_number, listed(times, "a count"))) if is_pair else times)
    return Constraint(Op.CARDINALITY, operands, to_numbers(counts, "the counted values"))


@public
def cumulative(
    starts: Iterable[Value], durations: Iterable[Value], demands: Iterable[Value], capacity: Value
) -> Constraint:
    """Requires that the total demand of the tasks running at any time is at most `capacity`."""
    return Constraint(
        Op.CUMULATIVE, [*_tasks(starts, durations=durations, demands=demands), capacity]
    )


@public
def no_overlap(starts: Iterable[Value], durations: Iterable[Value]) -> Constraint:
    """Requires that no two tasks run at the same time. One may start just as another ends."""
    return Constraint(Op.NO_OVERLAP, _tasks(starts, durations=durations))


def _tasks(starts: Iterable[Value], **others: Iterable[Value]) -> list[Any]:
    """Concatenates lists that must each have one item per task."""
    operands = items_of(starts, "the starts")
    count = len(operands)
    for name, values in others.items():
        items = items_of(values, f"the {name}")
        if len(items) != count:
            raise TrybackError("malformed", f"there are {count} starts, but {len(items)} {name}")
        operands += items
    return operands
