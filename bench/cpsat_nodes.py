"""Times CP-SAT, on one thread, on a model in tryback's nodes. bench/src/bin/learning.rs runs it.

It reads the nodes from standard input as little-endian 32-bit words, and takes a limit in seconds.
It prints the CPU seconds with the default settings, those with the best settings, and the verdict.
"""

import operator
import struct
import sys
import time
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any

from ortools.sat.python import cp_model

LEAN = {"cp_model_presolve": False, "cp_model_probing_level": 0, "symmetry_level": 0}
# The defaults come first. The others have no presolve, and none or all of the linear relaxation.
SETTINGS: list[dict[str, int]] = [
    {},
    {**LEAN, "linearization_level": 0},
    {**LEAN, "linearization_level": 2},
]
WIDE = 10**6


class Op(IntEnum):
    """The ops of `tryback::model::Op` that the benchmark's models use."""

    CONSTANT, VARIABLE, DATA = 0, 1, 4
    SUM, SUBTRACT, MULTIPLY, DIVIDE, MIN, MAX, LOOKUP = 10, 11, 12, 13, 19, 20, 22
    EQ, NE, LT, LE, GT, GE, IN, NOT, OR = 30, 31, 32, 33, 34, 35, 36, 37, 39
    ALL_DIFFERENT, ALL_DIFFERENT_STRONG = 50, 51
    TABLE, REGULAR, CIRCUIT, NO_OVERLAP = 52, 53, 54, 57
    REQUIRE, MINIMIZE, MAXIMIZE, BRANCH = 70, 71, 72, 73


# Each comparison, and its negation.
COMPARISONS = {
    Op.EQ: (operator.eq, operator.ne),
    Op.NE: (operator.ne, operator.eq),
    Op.LT: (operator.lt, operator.ge),
    Op.LE: (operator.le, operator.gt),
    Op.GT: (operator.gt, operator.le),
    Op.GE: (operator.ge, operator.lt),
}


def nodes(words: Sequence[int]) -> Iterator[tuple[Op, Sequence[int], Sequence[int]]]:
    at = 0
    while at < len(words):
        op, operands, numbers = words[at : at + 3]
        middle, end = at + 3 + operands, at + 3 + operands + numbers
        yield Op(op), words[at + 3 : middle], words[middle:end]
        at = end


class Translation:
    """States each node as a user of CP-SAT would, with no more literals than it needs."""

    def __init__(self, words: Sequence[int]) -> None:
        self.model = cp_model.CpModel()
        self.nodes = list(nodes(words))
        self.values: dict[Any, Any] = {}
        for op, operands, _ in self.nodes:
            if op == Op.REQUIRE:
                self.require(*self.nodes[operands[0]])
            elif op == Op.MINIMIZE:
                self.model.minimize(self.value(operands[0]))
            elif op == Op.MAXIMIZE:
                self.model.maximize(self.value(operands[0]))

    def value(self, node: int) -> Any:
        """Equal nodes share one value, unless they are variables."""
        op, operands, numbers = self.nodes[node]
        shared = tuple(
            self.nodes[it] if self.nodes[it][0] == Op.CONSTANT else it for it in operands
        )
        key = node if op in (Op.VARIABLE, Op.DATA) else (op, shared, numbers)
        if key not in self.values:
            self.values[key] = self.define(op, [self.value(it) for it in operands], numbers)
        return self.values[key]

    def define(self, op: Op, x: list[Any], numbers: Sequence[int]) -> Any:
        model = self.model
        match op:
            case Op.CONSTANT:
                return numbers[0]
            case Op.VARIABLE:
                return model.new_int_var(numbers[0], numbers[1], "")
            case Op.DATA:
                return numbers
            case Op.SUM:
                return cp_model.LinearExpr.weighted_sum(x, numbers or [1] * len(x))
            case Op.SUBTRACT:
                return x[0] - x[1]
            case Op.MULTIPLY:
                return x[0] * x[1]
            case Op.NOT:
                return 1 - x[0] if isinstance(x[0], int) else ~x[0]
            case _ if op in COMPARISONS:
                truth = model.new_bool_var("")
                for compare, literal in zip(COMPARISONS[op], (truth, ~truth), strict=True):
                    model.add(compare(*x)).only_enforce_if(literal)
                return truth
        result = model.new_int_var(-WIDE, WIDE, "")
        self.equate(result, op, x, numbers)
        return result

    def equate(self, result: Any, op: Op, x: list[Any], numbers: Sequence[int]) -> None:
        """Makes `result` the value of a function."""
        match op:
            case Op.DIVIDE:
                self.model.add_division_equality(result, *x)
            case Op.MIN:
                self.model.add_min_equality(result, x)
            case Op.MAX:
                self.model.add_max_equality(result, x)
            case Op.LOOKUP:
                self.model.add_element(x[0], numbers or x[1], result)
            case _:
                sys.exit(f"{op.name} is not translated")

    def require(self, op: Op, operands: Sequence[int], numbers: Sequence[int]) -> None:
        # FlatZinc states a clause, or a function, as an equation.
        if op == Op.EQ:
            inner, arguments, data = self.nodes[operands[0]]
            if inner == Op.OR and self.nodes[operands[1]] == (Op.CONSTANT, (), (1,)):
                return self.require(inner, arguments, data)
            if inner == Op.LOOKUP:
                x = [self.value(it) for it in arguments]
                return self.equate(self.value(operands[1]), inner, x, data)
        return self.post(op, [self.value(it) for it in operands], numbers)

    def post(self, op: Op, x: list[Any], numbers: Sequence[int]) -> None:
        model = self.model
        if op in (Op.TABLE, Op.REGULAR) and not numbers:
            numbers = x.pop()
        match op:
            case Op.IN:
                domain = cp_model.Domain.from_flat_intervals(numbers)
                model.add_linear_expression_in_domain(x[0], domain)
            case Op.OR:
                model.add_bool_or(x)
            case Op.ALL_DIFFERENT | Op.ALL_DIFFERENT_STRONG:
                model.add_all_different(x)
            case Op.TABLE:
                rows = range(0, len(numbers), len(x))
                model.add_allowed_assignments(x, [numbers[i : i + len(x)] for i in rows])
            case Op.REGULAR:
                states, symbols, first, start, *rest = numbers
                table, accepting = rest[: states * symbols], rest[states * symbols :]
                arcs = [(i // symbols, first + i % symbols, to) for i, to in enumerate(table)]
                model.add_automaton(x, start, accepting, [arc for arc in arcs if arc[2] >= 0])
            case Op.CIRCUIT:
                first, places = numbers[0] if numbers else 0, range(len(x))
                pairs = [(a, b) for a in places for b in places if a != b]
                model.add_circuit(
                    [(a, b, self.define(Op.EQ, [x[a], first + b], ())) for a, b in pairs]
                )
            case Op.NO_OVERLAP:
                tasks = zip(x[: len(x) // 2], x[len(x) // 2 :], strict=True)
                model.add_no_overlap(model.new_fixed_size_interval_var(*it, "") for it in tasks)
            case _:
                model.add(COMPARISONS[op][0](*x))


def main() -> None:
    data = sys.stdin.buffer.read()
    model = Translation(struct.unpack(f"<{len(data) // 4}i", data)).model
    limit, verdict = float(sys.argv[1]), "unknown"
    seconds: list[float] = []
    for settings in SETTINGS:
        solver = cp_model.CpSolver()
        common = {"num_workers": 1, "max_time_in_seconds": limit}
        for name, value in {**common, **settings}.items():
            setattr(solver.parameters, name, value)
        began = time.process_time()
        status = solver.solve(model)
        took = time.process_time() - began
        if status == cp_model.INFEASIBLE:
            verdict = "infeasible"
        elif status == cp_model.OPTIMAL:
            verdict = f"{solver.objective_value:.0f}" if model.has_objective() else "solved"
        is_finished = status in (cp_model.INFEASIBLE, cp_model.OPTIMAL)
        seconds.append(took if is_finished else float("inf"))
        if is_finished:
            limit = solver.wall_time
    print(seconds[0], min(seconds), verdict)


if __name__ == "__main__":
    main()
