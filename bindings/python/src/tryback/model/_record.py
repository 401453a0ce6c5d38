"""The nodes of a model, in the form that the core compiles."""

import os
from array import array
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from .._abi import TrybackError, lib
from .._values import is_numpy, iterated

MAX_NUMBER = 2**31 - 1
HEADER = 3
"""A node begins with its op, its count of operands and its count of numbers."""


class Op:
    """The kinds of node. The C header describes each one."""

    CONSTANT = lib.TRYBACK_OP_CONSTANT
    VARIABLE = lib.TRYBACK_OP_VARIABLE
    VARIABLE_OF = lib.TRYBACK_OP_VARIABLE_OF
    HIDDEN = lib.TRYBACK_OP_HIDDEN
    DATA = lib.TRYBACK_OP_DATA
    SUM = lib.TRYBACK_OP_SUM
    MULTIPLY = lib.TRYBACK_OP_MULTIPLY
    FLOOR_DIVIDE = lib.TRYBACK_OP_FLOOR_DIVIDE
    MODULO = lib.TRYBACK_OP_MODULO
    POWER = lib.TRYBACK_OP_POWER
    ABS = lib.TRYBACK_OP_ABS
    MIN = lib.TRYBACK_OP_MIN
    MAX = lib.TRYBACK_OP_MAX
    ELEMENT = lib.TRYBACK_OP_ELEMENT
    LOOKUP = lib.TRYBACK_OP_LOOKUP
    EQ = lib.TRYBACK_OP_EQ
    NE = lib.TRYBACK_OP_NE
    LT = lib.TRYBACK_OP_LT
    LE = lib.TRYBACK_OP_LE
    GT = lib.TRYBACK_OP_GT
    GE = lib.TRYBACK_OP_GE
    IN = lib.TRYBACK_OP_IN
    NOT = lib.TRYBACK_OP_NOT
    AND = lib.TRYBACK_OP_AND
    OR = lib.TRYBACK_OP_OR
    IMPLIES = lib.TRYBACK_OP_IMPLIES
    ALL_DIFFERENT = lib.TRYBACK_OP_ALL_DIFFERENT
    ALL_DIFFERENT_STRONG = lib.TRYBACK_OP_ALL_DIFFERENT_STRONG
    TABLE = lib.TRYBACK_OP_TABLE
    REGULAR = lib.TRYBACK_OP_REGULAR
    CIRCUIT = lib.TRYBACK_OP_CIRCUIT
    CARDINALITY = lib.TRYBACK_OP_CARDINALITY
    CUMULATIVE = lib.TRYBACK_OP_CUMULATIVE
    NO_OVERLAP = lib.TRYBACK_OP_NO_OVERLAP
    REQUIRE = lib.TRYBACK_OP_REQUIRE
    MINIMIZE = lib.TRYBACK_OP_MINIMIZE
    MAXIMIZE = lib.TRYBACK_OP_MAXIMIZE
    BRANCH = lib.TRYBACK_OP_BRANCH


class Node(NamedTuple):
    op: int
    operands: list[int]
    numbers: list[int]


class Record:
    """An append-only list of nodes. The core ignores nodes that no constraint uses."""

    def __init__(self) -> None:
        self.words: list[int] = []
        self.starts: list[int] = []
        """Where each node begins in `words`."""
        self.constants: dict[int, int] = {}
        self.places: dict[int, int] = {}
        """For each variable's node, its index in a solution."""
        self.names: dict[int, str] = {}
        self.identity = os.urandom(12)
        """Identifies the model. A pickled copy keeps the same identity."""
        self.has_been_hashed = False
        """Whether an expression has been looked up in a set or a dictionary, or stored in one."""
        self._data: dict[bytes, int] = {}

    def add(self, op: int, operands: Sequence[int], numbers: Sequence[int] = ()) -> int:
        """Appends a node, and returns its number."""
        self.starts.append(len(self.words))
        self.words += (op, len(operands), len(numbers), *operands, *numbers)
        return len(self.starts) - 1

    def constant(self, value: Any) -> int:
        number = to_number(value)
        if number not in self.constants:
            self.constants[number] = self.add(Op.CONSTANT, (), (number,))
        return self.constants[number]

    def data(self, numbers: "array[int]") -> int:
        """Returns a node that holds numbers, which several constraints may share."""
        key = numbers.tobytes()
        if key not in self._data:
            self._data[key] = self.add(Op.DATA, (), numbers)
        return self._data[key]

    def __getitem__(self, node: int) -> Node:
        at = self.starts[node] + HEADER
        op, operands, numbers = self.words[at - HEADER : at]
        middle = at + operands
        return Node(op, self.words[at:middle], self.words[middle : middle + numbers])


def to_number(value: Any) -> int:
    """Converts a constant to an int, or raises if a model cannot hold it."""
    if hasattr(value, "__index__"):
        number = value.__index__()
    elif getattr(value, "dtype", None) == "bool":
        number = int(value)
    elif hasattr(value, "__float__"):
        raise TypeError(
            f"a model has only whole numbers, and {value!r} is a {type(value).__name__}. "
            "Use int(), or scale the numbers up, as from pounds to pence"
        )
    else:
        raise TypeError(f"expected a whole number or an expression, but got {value!r:.60}")
    if not -MAX_NUMBER <= number <= MAX_NUMBER:
        raise TrybackError(
            "out-of-range", f"a model's numbers are within ±{MAX_NUMBER:,}: {number}"
        )
    return int(number)


def to_numbers(values: Iterable[Any], what: str) -> "array[int]":
    items = values.ravel().tolist() if is_numpy(values) else list(iterated(values, what))
    try:
        return array("i", items)
    except (TypeError, OverflowError):
        return array("i", map(to_number, items))
