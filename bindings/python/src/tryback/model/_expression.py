"""Variables and expressions. Each operator records a node, and the core does the rest."""

from collections.abc import Iterable
from typing import Any, NoReturn, SupportsIndex, TypeAlias, TypeVar

from .._abi import TrybackError
from .._values import is_numpy
from ._meaning import describe
from ._record import Op, Record, to_number, to_numbers

E = TypeVar("E", bound="Expression")

Value: TypeAlias = "Expression | SupportsIndex"
"""An expression, or a whole number."""
Truth: TypeAlias = "Condition | bool"

NO_TRUTH_YET = (
    "has no truth value until the model is solved. Write `a & b`, `a | b` and `~a` for and, or and "
    "not; `(2 <= x) & (x <= 4)` for 2 <= x <= 4; `x.is_in(values)` for in; `(x == 3).implies(...)` "
    "for if; and `all_of`, `any_of`, `minimum` and `maximum` for all, any, min and max. To compare "
    "whole NumPy arrays, make them with `Model.array`"
)
NO_CONDITION = (
    "is no condition. `&`, `|` and `~` bind more tightly than comparisons, so write "
    "`(x == 1) | (y == 2)`"
)
MAY_BE_MEMBERSHIP = (
    "may be the result of `x in values` on a set or a dictionary, which Python evaluates before "
    "the model can record it. Write `x.is_in(values)` or `~x.is_in(values)`. If you do mean a "
    "constant, write `model.int(1, 1) == 1` for True, or `== 0` for False"
)


class Expression:
    """A whole number that depends on the variables of a model.

    It has the operators + - * // % ** and abs(), and the six comparisons. `//` and `%` round as
    Python's do, and a constraint that uses one also requires that the divisor is not 0.
    """

    __slots__ = ("_node", "_record")
    _is_symbolic = True

    def __init__(self, record: Record, node: int) -> None:
        self._record, self._node = record, node

    def _binary(self, kind: type[E], op: int, other: Any, is_reflected: bool = False) -> E:
        record = self._record
        if (node := _operand(record, other)) is None:
            return NotImplemented  # type: ignore[no-any-return]
        operands = (node, self._node) if is_reflected else (self._node, node)
        return kind(record, record.add(op, operands))

    def _as_sum(self) -> tuple[list[int], list[int]]:
        """Returns terms and weights whose sum is this, in lists that the caller may extend."""
        return [self._node], [1]

    def _plus(self, other: Any, weight: int) -> "Expression":
        record = self._record
        if type(other) is _Sum and other._length == 1 and other._record is record:
            node: int | None = other._terms[0]
            weight *= other._weights[0]
        else:
            node = _operand(record, other)
        if node is None:
            return NotImplemented  # type: ignore[no-any-return]
        terms, weights = self._as_sum()
        terms.append(node)
        weights.append(weight)
        return _Sum(record, terms, weights)

    def __add__(self, other: Value) -> "Expression":
        return self._plus(other, 1)

    def __radd__(self, other: SupportsIndex) -> "Expression":
        # `sum` begins with 0.
        return self if type(other) is int and other == 0 else self._plus(other, 1)

    def __sub__(self, other: Value) -> "Expression":
        return self._plus(other, -1)

    def __rsub__(self, other: SupportsIndex) -> "Expression":
        return (-self)._plus(other, 1)

    def __neg__(self) -> "Expression":
        return _Sum(self._record, [self._node], [-1])

    def __pos__(self) -> "Expression":
        return self

    def __mul__(self, other: Value) -> "Expression":
        if isinstance(other, int):
            return _Sum(self._record, [self._node], [to_number(other)])
        return self._binary(Expression, Op.MULTIPLY, other)

    def __rmul__(self, other: SupportsIndex) -> "Expression":
        return self.__mul__(other)

    def __floordiv__(self, other: Value) -> "Expression":
        return self._binary(Expression, Op.FLOOR_DIVIDE, other)

    def __rfloordiv__(self, other: SupportsIndex) -> "Expression":
        return self._binary(Expression, Op.FLOOR_DIVIDE, other, True)

    def __mod__(self, other: Value) -> "Expression":
        return self._binary(Expression, Op.MODULO, other)

    def __rmod__(self, other: SupportsIndex) -> "Expression":
        return self._binary(Expression, Op.MODULO, other, True)

    def __pow__(self, other: Value) -> "Expression":
        return self._binary(Expression, Op.POWER, other)

    def __rpow__(self, other: SupportsIndex) -> "Expression":
        return self._binary(Expression, Op.POWER, other, True)

    def __abs__(self) -> "Expression":
        return Expression(self._record, self._record.add(Op.ABS, (self._node,)))

    def __eq__(self, other: Value) -> "Condition":  # type: ignore[override]
        return self._binary(Condition, Op.EQ, other)

    def __ne__(self, other: Value) -> "Condition":  # type: ignore[override]
        return self._binary(Condition, Op.NE, other)

    def __lt__(self, other: Value) -> "Condition":
        return self._binary(Condition, Op.LT, other)

    def __le__(self, other: Value) -> "Condition":
        return self._binary(Condition, Op.LE, other)

    def __gt__(self, other: Value) -> "Condition":
        return self._binary(Condition, Op.GT, other)

    def __ge__(self, other: Value) -> "Condition":
        return self._binary(Condition, Op.GE, other)

    def __hash__(self) -> int:
        # A dictionary calls `==` only on keys with equal hashes, which no two objects have.
        self._record.has_been_hashed = True
        return object.__hash__(self)

    def is_in(self, values: Iterable[SupportsIndex]) -> "Condition":
        """Returns the condition that this equals one of the values, which may be a `range`."""
        if isinstance(values, range) and values.step == 1 and values:
            ranges = [to_number(values[0]), to_number(values[-1])]
        else:
            ranges = [end for value in to_numbers(values, "the values") for end in (value, value)]
        return Condition(self._record, self._record.add(Op.IN, (self._node,), ranges))

    def __repr__(self) -> str:
        return describe(self._record, self._node)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._record, self._node)

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **keywords: Any) -> Any:
        from ._array import apply_to_objects

        return apply_to_objects(ufunc, method, inputs, keywords)

    # The remaining methods catch mistakes that Python would accept, or would explain badly.

    def __bool__(self) -> NoReturn:
        raise TypeError(f"`{self!r}` {NO_TRUTH_YET}")

    def __index__(self) -> NoReturn:
        raise TypeError(
            f"`{self!r}` has no value until the model is solved. Write `element(items, index)` to "
            "index a list, and `solution[x]` to read a value"
        )

    def __truediv__(self, _: object) -> NoReturn:
        raise TypeError("a model has only whole numbers. Use `//`, or multiply the other side")

    __rtruediv__ = __truediv__

    def _refuse_logic(self, *_: object) -> Any:
        raise TypeError(f"`{self!r}` {NO_CONDITION}")

    __and__ = __rand__ = __or__ = __ror__ = __xor__ = __rxor__ = __invert__ = _refuse_logic


class _Sum(Expression):
    """A weighted sum, which becomes a node only when it is used.

    A longer sum takes over the lists of the one that it extends, so `sum()` takes linear time.
    """

    __slots__ = ("_length", "_recorded", "_terms", "_weights")

    def __init__(self, record: Record, terms: list[int], weights: list[int]) -> None:
        self._record, self._terms, self._weights, self._length = record, terms, weights, len(terms)
        self._recorded: int | None = None

    @property
    def _node(self) -> int:  # type: ignore[override]
        if self._recorded is None:
            self._recorded = self._record.add(Op.SUM, *self._own_lists())
        return self._recorded

    def _own_lists(self) -> tuple[list[int], list[int]]:
        return self._terms[: self._length], self._weights[: self._length]

    def _as_sum(self) -> tuple[list[int], list[int]]:
        if self._recorded is None and len(self._terms) == self._length:
            return self._terms, self._weights
        return [self._node], [1]

    def __reduce__(self) -> tuple[Any, ...]:
        return _Sum, (self._record, *self._own_lists())


class Condition(Expression):
    """An expression that is true or false. In arithmetic it counts as 1 or 0.

    Combine conditions with `&`, `|`, `^`, `~` and `implies`. Put parentheses around each
    comparison.
    """

    __slots__ = ()

    def _logic(self, op: int, other: Any) -> "Condition":
        if type(other) is not Condition and not is_numpy(other):
            check_truth(other)
        return self._binary(Condition, op, other)

    def implies(self, other: Truth) -> "Condition":
        """Returns the condition that `other` is true whenever this is true."""
        check_truth(other)
        return self._binary(Condition, Op.IMPLIES, other)

    def __and__(self, other: Truth) -> "Condition":  # type: ignore[override]
        return self._logic(Op.AND, other)

    def __or__(self, other: Truth) -> "Condition":  # type: ignore[override]
        return self._logic(Op.OR, other)

    def __xor__(self, other: Truth) -> "Condition":  # type: ignore[override]
        return self._logic(Op.NE, other)

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__  # type: ignore[assignment]

    def __invert__(self) -> "Condition":  # type: ignore[override]
        return Condition(self._record, self._record.add(Op.NOT, (self._node,)))


class Variable(Expression):
    """An integer variable. It can be used as a dictionary key."""

    __slots__ = ()

    @property
    def name(self) -> str:
        return repr(self)


class BoolVariable(Variable, Condition):
    """A variable that is true or false."""

    __slots__ = ()


def _operand(record: Record, value: Any) -> int | None:
    """Returns the node of an operator's other operand, or None to let a NumPy array broadcast."""
    if type(value) is int and (node := record.constants.get(value)) is not None:
        return node
    if isinstance(value, Expression) and value._record is record:
        return value._node
    return None if is_numpy(value) else node_of(record, value)


def node_of(record: Record, value: Any) -> int:
    """Returns the node of an expression or a constant in this model."""
    if not isinstance(value, Expression):
        if type(value) is bool and record.has_been_hashed:
            raise TypeError(f"a plain `{value}` {MAY_BE_MEMBERSHIP}")
        return record.constant(value)
    if value._record is not record:
        raise foreign(value)
    return value._node


def foreign(value: Expression) -> TrybackError:
    message = f"`{value!r}` belongs to another model. Make its variables with this model's methods"
    return TrybackError("conflict", message)


def check_truth(value: Any) -> None:
    """Refuses a value that is neither a condition nor a boolean."""
    if not isinstance(value, Condition | bool) and getattr(value, "dtype", None) != "bool":
        hint = getattr(value, "hint_as_condition", NO_CONDITION)
        raise TypeError(f"`{value!r:.60}` {hint}")
