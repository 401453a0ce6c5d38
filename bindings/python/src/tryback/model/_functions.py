"""Functions that combine several expressions into one."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from .._keywords import public
from .._values import in_stable_order, is_numpy, listed, unexpected
from ._expression import Condition, Expression, Truth, Value, check_truth, node_of
from ._record import Op, to_number, to_numbers

E = TypeVar("E", bound=Expression)


def items_of(values: Any, what: str) -> list[Any]:
    """Returns the items of a list, or of a NumPy array of any shape."""
    if isinstance(values, Mapping):
        raise unexpected(what, values, "a list: use its .values()")
    if is_numpy(values):
        return list(values.ravel().tolist())
    return list(listed(in_stable_order(values), what))


def _apply(kind: type[E], op: int, items: list[Any], plain: Callable[[list[int]], Any]) -> Any:
    """Records an op. If all items are constants there is no model, so `plain` computes it."""
    for item in items:
        if isinstance(item, Expression):
            record = item._record
            return kind(record, record.add(op, [node_of(record, it) for it in items]))
    return plain(list(map(to_number, items)))


def _conditions(conditions: Iterable[Truth]) -> list[Any]:
    items = items_of(conditions, "the conditions")
    for item in items:
        if type(item) is not Condition:
            check_truth(item)
    return items


@public
def all_of(conditions: Iterable[Truth]) -> Condition:
    """Returns the condition that all the conditions hold, or a bool if all are constants."""
    result: Condition = _apply(Condition, Op.AND, _conditions(conditions), all)
    return result


@public
def any_of(conditions: Iterable[Truth]) -> Condition:
    """Returns the condition that at least one condition holds, or a bool if all are constants."""
    result: Condition = _apply(Condition, Op.OR, _conditions(conditions), any)
    return result


def _extreme(op: int, values: tuple[Any, ...], plain: Callable[[list[int]], int]) -> Expression:
    items = items_of(values[0], "the values") if len(values) == 1 else list(values)
    result: Expression = _apply(Expression, op, items, plain)
    return result


def minimum(*values: "Value | Iterable[Value]") -> Expression:
    """Returns the least of the arguments, or of the items of one argument."""
    return _extreme(Op.MIN, values, min)


def maximum(*values: "Value | Iterable[Value]") -> Expression:
    """Returns the greatest of the arguments, or of the items of one argument."""
    return _extreme(Op.MAX, values, max)


@public
def element(items: Iterable[Value], index: Value) -> Expression:
    """Returns the expression `items[index]`. Using it also requires the index to be in range."""
    values = items_of(items, "the items")
    if isinstance(index, Expression) and not any(isinstance(it, Expression) for it in values):
        record = index._record
        operands = index._node, record.data(to_numbers(values, "the items"))
        return Expression(record, record.add(Op.LOOKUP, operands))
    if not isinstance(index, Expression) and not 0 <= to_number(index) < len(values):
        raise unexpected("the index", index, f"from 0 to {len(values) - 1}", "out-of-range")
    result: Expression = _apply(Expression, Op.ELEMENT, [index, *values], lambda it: it[1 + it[0]])
    return result


@public
def if_then_else(condition: Truth, then: Value, otherwise: Value) -> Expression:
    """Returns the expression `then if condition else otherwise`."""
    check_truth(condition)
    return element([otherwise, then], condition)
