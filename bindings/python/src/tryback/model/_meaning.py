"""Formats a recorded expression as text, and evaluates it in a solution."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from .._abi import TrybackError
from ._record import Node, Op, Record

MOST_SHOWN = 6
"""The text of a longer list or a deeper expression is cut short."""

INFIX: dict[int, tuple[str, Callable[..., Any]]] = {
    Op.MULTIPLY: ("*", operator.mul),
    Op.FLOOR_DIVIDE: ("//", operator.floordiv),
    Op.MODULO: ("%", operator.mod),
    Op.POWER: ("**", lambda a, b: int(a**b)),
    Op.EQ: ("==", operator.eq),
    Op.NE: ("!=", operator.ne),
    Op.LT: ("<", operator.lt),
    Op.LE: ("<=", operator.le),
    Op.GT: (">", operator.gt),
    Op.GE: (">=", operator.ge),
    Op.AND: ("&", lambda *conditions: all(conditions)),
    Op.OR: ("|", lambda *conditions: any(conditions)),
}
FUNCTIONS: dict[int, tuple[str, Callable[..., Any]]] = {
    Op.ABS: ("abs", abs),
    Op.MIN: ("minimum", lambda *values: min(values)),
    Op.MAX: ("maximum", lambda *values: max(values)),
    Op.ELEMENT: ("element", lambda at, *items: _item(items, at)),
    Op.LOOKUP: ("element", lambda at, items: _item(items, at)),
    Op.NOT: ("~", operator.not_),
    Op.IMPLIES: ("implies", operator.le),
}
GLOBALS = {
    Op.ALL_DIFFERENT: "all_different",
    Op.ALL_DIFFERENT_STRONG: "all_different",
    Op.TABLE: "table",
    Op.REGULAR: "regular",
    Op.CIRCUIT: "circuit",
    Op.CARDINALITY: "global_cardinality",
    Op.CUMULATIVE: "cumulative",
    Op.NO_OVERLAP: "no_overlap",
}
COMPARISONS = {Op.EQ, Op.NE, Op.LT, Op.LE, Op.GT, Op.GE}
VARIABLES = {Op.VARIABLE, Op.VARIABLE_OF, Op.HIDDEN}


def describe(record: Record, number: int, depth: int = 0) -> str:
    """Returns text such as "2 * x + y <= 7". Unnamed variables appear as v0, v1 and so on."""
    op, operands, numbers = record[number]
    if op in VARIABLES:
        return record.names.get(number) or f"v{record.places.get(number, '_')}"
    if op == Op.CONSTANT:
        return str(numbers[0])
    if op == Op.DATA or depth > MOST_SHOWN:
        return "..."

    def part(operand: int) -> str:
        inner, text = record.words[record.starts[operand]], describe(record, operand, depth + 1)
        is_compound = inner == Op.SUM or inner in INFIX
        is_looser = op not in COMPARISONS or inner in (*COMPARISONS, Op.AND, Op.OR)
        needs_brackets = op in (Op.SUM, Op.IN, Op.IMPLIES, *INFIX) and is_compound and is_looser
        return f"({text})" if needs_brackets else text

    parts = [part(operand) for operand in operands[:MOST_SHOWN]]
    more = ["..."] if len(operands) > MOST_SHOWN else []
    if op == Op.SUM:
        signs = {1: "", -1: "-"}
        terms = [signs.get(k, f"{k} * ") + term for k, term in zip(numbers, parts, strict=False)]
        return " + ".join(terms + more).replace("+ -", "- ")
    if op == Op.IN:
        ranges = zip(numbers[: 2 * MOST_SHOWN : 2], numbers[1::2], strict=False)
        values = [str(low) if low == high else f"{low}..{high}" for low, high in ranges]
        return f"{parts[0]}.is_in({shorten(values, len(numbers) // 2)})"
    if op == Op.IMPLIES:
        return f"{parts[0]}.implies({describe(record, operands[1], depth + 1)})"
    if op in INFIX:
        return f" {INFIX[op][0]} ".join(parts + more)
    return f"{GLOBALS.get(op) or FUNCTIONS[op][0]}({shorten(parts, len(operands))})"


def shorten(shown: list[str], total: int) -> str:
    return ", ".join(shown + ["..."] * (total > len(shown)))


def evaluate(record: Record, root: int, solution: Sequence[int]) -> Any:
    """Returns the value of a node. It avoids recursion, since an expression may be very deep."""
    nodes: dict[int, Node] = {}
    pending = [root]
    while pending:
        if (number := pending.pop()) not in nodes:
            nodes[number] = record[number]
            pending += nodes[number].operands
    values: dict[int, Any] = {}
    for number in sorted(nodes):
        op, operands, numbers = nodes[number]
        args = [values[operand] for operand in operands]
        if op in VARIABLES:
            values[number] = _variable(record, number, solution)
        elif op in (Op.CONSTANT, Op.DATA):
            values[number] = numbers if op == Op.DATA else numbers[0]
        elif op == Op.SUM:
            values[number] = sum(map(operator.mul, numbers, args))
        elif op == Op.IN:
            ranges = zip(numbers[::2], numbers[1::2], strict=True)
            values[number] = any(low <= args[0] <= high for low, high in ranges)
        else:
            values[number] = (INFIX.get(op) or FUNCTIONS[op])[1](*args)
    return values[root]


def _variable(record: Record, number: int, solution: Sequence[int]) -> int:
    if (place := record.places.get(number, len(solution))) >= len(solution):
        why = "was made after this solution" if number in record.places else "is hidden"
        raise TrybackError("out-of-range", f"the variable {describe(record, number)} {why}")
    return solution[place]


def _item(items: Sequence[int], at: int) -> int:
    if not 0 <= at < len(items):
        raise IndexError(f"there is no element {at} among {len(items)}")
    return items[at]
