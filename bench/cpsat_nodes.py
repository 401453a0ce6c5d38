"""Times CP-SAT, on one thread, on a model in tryback's nodes. bench/src/bin/learning.rs runs it.

It reads the nodes from standard input as little-endian 32-bit words, and takes a limit in seconds.
It prints the seconds with the default settings, those without presolve, and the verdict.
"""

import operator
import struct
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from ortools.sat.python import cp_model

# Each comparison's op, with the comparison and its negation.
COMPARISONS = {
    30: (operator.eq, operator.ne),
    31: (operator.ne, operator.eq),
    32: (operator.lt, operator.ge),
    33: (operator.le, operator.gt),
    34: (operator.gt, operator.le),
    35: (operator.ge, operator.lt),
}
WIDE = 10**6


def nodes(words: Sequence[int]) -> Iterator[tuple[int, Sequence[int], Sequence[int]]]:
    at = 0
    while at < len(words):
        op, operands, numbers = words[at : at + 3]
        middle, end = at + 3 + operands, at + 3 + operands + numbers
        yield op, words[at + 3 : middle], words[middle:end]
        at = end


class Translation:
    """States each node as a user of CP-SAT would: a condition gets a literal only if it needs one."""

    def __init__(self, words: Sequence[int]) -> None:
        self.model = cp_model.CpModel()
        self.nodes = list(nodes(words))
        self.values: dict[Any, Any] = {}
        for op, operands, numbers in self.nodes:
            if op == 70:
                self.require(*self.nodes[operands[0]])
            elif op == 71:
                self.model.minimize(self.value(operands[0]))
            elif op == 72:
                self.model.maximize(self.value(operands[0]))

    def value(self, node: int) -> Any:
        """Equal nodes share one value, unless they are variables."""
        op, operands, numbers = self.nodes[node]
        shared = tuple(self.nodes[it] if self.nodes[it][0] == 0 else it for it in operands)
        key = node if op in (1, 3, 4) else (op, shared, numbers)
        if key not in self.values:
            self.values[key] = self.define(op, [self.value(it) for it in operands], numbers)
        return self.values[key]

    def define(self, op: int, x: list[Any], numbers: Sequence[int]) -> Any:
        model = self.model
        match op:
            case 0:
                return numbers[0]
            case 1 | 3:
                return model.new_int_var(numbers[0], numbers[1], "")
            case 4:
                return numbers
            case 10:
                return cp_model.LinearExpr.weighted_sum(x, numbers or [1] * len(x))
            case 11:
                return x[0] - x[1]
            case 12:
                return x[0] * x[1]
            case _ if op in COMPARISONS:
                truth = model.new_bool_var("")
                for compare, literal in zip(COMPARISONS[op], (truth, ~truth), strict=True):
                    model.add(compare(*x)).only_enforce_if(literal)
                return truth
        result = model.new_int_var(-WIDE, WIDE, "")
        match op:
            case 13:
                model.add_division_equality(result, *x)
            case 19:
                model.add_min_equality(result, x)
            case 20:
                model.add_max_equality(result, x)
            case 22:
                model.add_element(x[0], numbers or x[1], result)
            case _:
                sys.exit(f"op {op} is not translated")
        return result

    def require(self, op: int, operands: Sequence[int], numbers: Sequence[int]) -> None:
        model, x = self.model, [self.value(it) for it in operands]
        if op in (52, 53) and not numbers:
            numbers = x.pop()
        match op:
            case 36:
                model.add_linear_constraint(x[0], numbers[0], numbers[1])
            case 39:
                model.add_bool_or(x)
            case 50:
                model.add_all_different(x)
            case 52:
                rows = range(0, len(numbers), len(x))
                model.add_allowed_assignments(x, [numbers[i : i + len(x)] for i in rows])
            case 53:
                states, symbols, first, start, *rest = numbers
                table, accepting = rest[: states * symbols], rest[states * symbols :]
                arcs = [(i // symbols, first + i % symbols, to) for i, to in enumerate(table)]
                model.add_automaton(x, start, accepting, [arc for arc in arcs if arc[2] >= 0])
            case 57:
                tasks = zip(x[: len(x) // 2], x[len(x) // 2 :], strict=True)
                model.add_no_overlap(model.new_fixed_size_interval_var(*it, "") for it in tasks)
            case _:
                model.add(COMPARISONS[op][0](*x))


def main() -> None:
    data = sys.stdin.buffer.read()
    model = Translation(struct.unpack(f"<{len(data) // 4}i", data)).model
    limit, verdict, seconds = float(sys.argv[1]), "unknown", []
    for presolves in (True, False):
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.max_time_in_seconds = min([limit, *seconds])
        solver.parameters.cp_model_presolve = presolves
        status = solver.solve(model)
        if status == cp_model.INFEASIBLE:
            verdict = "infeasible"
        elif status == cp_model.OPTIMAL:
            verdict = f"{solver.objective_value:.0f}" if model.has_objective() else "solved"
        is_finished = status in (cp_model.INFEASIBLE, cp_model.OPTIMAL)
        seconds.append(solver.wall_time if is_finished else float("inf"))
    print(seconds[0], min(seconds), verdict)


if __name__ == "__main__":
    main()
