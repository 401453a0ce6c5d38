"""Reads a question of cases.txt."""

import json


def parse(line):
    solver, wanted, *pairs = line.split()
    return (
        solver,
        wanted,
        {key: json.loads(value) for key, value in (it.split("=") for it in pairs)},
    )


def flat(solution):
    """A solution of any solver as a list of numbers."""
    if isinstance(solution, str):
        return list(solution.encode())
    return [n for item in solution for n in ([item] if isinstance(item, int) else item)]
