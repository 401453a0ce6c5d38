"""Times counting with models against python-constraint2. Each time includes stating the problem."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any

from constraint import AllDifferentConstraint, ExactSumConstraint, Problem
from timing import seconds

from tryback import Model, all_different


def our_queens(n: int) -> int:
    m = Model()
    columns = m.ints(n, 0, n - 1)
    for slope in (-1, 0, 1):
        m.add(all_different(col + slope * row for row, col in enumerate(columns)))
    return m.count()


def their_queens(n: int) -> int:
    problem = Problem()
    problem.addVariables(range(n), range(n))
    for a, b in combinations(range(n), 2):
        problem.addConstraint(lambda x, y, apart=b - a: x != y and abs(x - y) != apart, (a, b))
    return len(problem.getSolutions())


def magic_lines(n: int) -> list[range]:
    rows = [line for i in range(n) for line in (range(i * n, i * n + n), range(i, n * n, n))]
    return [*rows, range(0, n * n, n + 1), range(n - 1, n * n - 1, n - 1)]


def our_magic_squares(n: int, first: list[int]) -> int:
    """The squares whose first cells have these numbers."""
    m = Model()
    cells = [m.int([number]) for number in first] + m.ints(n * n - len(first), 1, n * n)
    m.add(all_different(cells))
    m.add(sum(cells[i] for i in line) == n * (n * n + 1) // 2 for line in magic_lines(n))
    return m.count()


def their_magic_squares(n: int, first: list[int]) -> int:
    problem = Problem()
    for cell in range(n * n):
        problem.addVariable(cell, first[cell : cell + 1] or range(1, n * n + 1))
    problem.addConstraint(AllDifferentConstraint())
    for line in magic_lines(n):
        problem.addConstraint(ExactSumConstraint(n * (n * n + 1) // 2), list(line))
    return len(problem.getSolutions())


def our_cryptarithm(*words: str) -> int:
    """The last word is the sum of the others."""
    m = Model()
    digits = {letter: m.int(0, 9) for letter in sorted(set("".join(words)))}
    *terms, total = (sum(10**i * digits[it] for i, it in enumerate(word[::-1])) for word in words)
    m.add([all_different(digits.values()), sum(terms) == total])
    m.add(digits[word[0]] != 0 for word in words)
    return m.count()


def their_cryptarithm(*words: str) -> int:
    """Column by column, with carries, since this solver cannot prune within one long equation."""
    problem, (*terms, total) = Problem(), (word[::-1] for word in words)
    for letter in set("".join(words)):
        problem.addVariable(letter, range(any(word[0] == letter for word in words), 10))
    problem.addConstraint(AllDifferentConstraint(), list(set("".join(words))))
    for i in range(len(total) + 1):
        problem.addVariable(i, range(len(terms)) if 0 < i < len(total) else [0])
    for i, letter in enumerate(total):
        column = [letter, i + 1, i, *(word[i] for word in terms if i < len(word))]
        problem.addConstraint(lambda digit, out, *added: sum(added) == 10 * out + digit, column)
    return len(problem.getSolutions())


def compare(name: str, ours: Callable[..., int], theirs: Callable[..., int], *args: Any) -> None:
    counts: list[int] = []
    fast, slow = seconds(partial(ours, *args)), seconds(lambda: counts.append(theirs(*args)))
    if counts[0] != ours(*args):
        raise SystemExit(f"{name}: the counts differ")
    print(
        f"| {name} | {1000 * slow:,.1f} | {1000 * fast:.2f} | **{slow / fast:.0f}** |", flush=True
    )


if __name__ == "__main__":
    print("| Count | python-constraint2, ms | tryback, ms | Ratio |\n|---|--:|--:|--:|")
    for n in (8, 10):
        compare(f"{n} queens", our_queens, their_queens, n)
    compare("3x3 magic squares", our_magic_squares, their_magic_squares, 3, [])
    compare(
        "4x4 magic squares that begin 1, 8, 12",
        our_magic_squares,
        their_magic_squares,
        4,
        [1, 8, 12],
    )
    for sum_text in ("SEND + MORE = MONEY", "DONALD + GERALD = ROBERT"):
        compare(sum_text, our_cryptarithm, their_cryptarithm, *sum_text.split()[::2])
