"""The recipes' problems for CP-SAT, each in the form that its own examples use.

Where a rule counts the uses of a value, that is a Boolean for each value. A result is true
if it has found a solution.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise, product
from random import Random
from typing import Any

from crossword import slots
from kakuro import runs
from ortools.sat.python import cp_model
from packing import placements
from rota import DAYS, EARLY, NEEDED, NIGHT, OFF, WEEKEND, Requests
from sudoku_variants import Cages, Groups, lines
from timetable import DAY_OF_SLOT, Course

MOST_SECONDS = 10

total = cp_model.LinearExpr.sum


def run(model: Any) -> Any:
    """The solver if it has found a solution, or else None."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = MOST_SECONDS
    status = solver.solve(model)
    if status == cp_model.UNKNOWN:
        raise TimeoutError
    return solver if status == cp_model.OPTIMAL else None


def rota(requests: Requests) -> Any:
    m = cp_model.CpModel()
    x = {key: m.new_bool_var("") for key in product(requests, range(DAYS), range(4))}
    for day, (shift, needed) in product(range(DAYS), NEEDED.items()):
        m.add(total([x[nurse, day, shift] for nurse in requests]) == needed)

    def share_fairly(own: Any, whole: int) -> None:
        m.add_linear_constraint(own, whole // len(requests), -(-whole // len(requests)))

    for nurse, asked in requests.items():
        m.add_bool_and([x[nurse, day, shift] for day, shift in asked])
        off, nights = ([x[nurse, day, shift] for day in range(DAYS)] for shift in (OFF, NIGHT))
        for day in range(DAYS):
            m.add_exactly_one([x[nurse, day, shift] for shift in range(4)])
        for day in range(1, DAYS):
            m.add_implication(nights[day - 1], ~x[nurse, day, EARLY])
        for day in range(DAYS - 5):
            m.add_bool_or(off[day : day + 6])
        daily = sum(NEEDED.values())
        share_fairly(DAYS - total(off), DAYS * daily)
        share_fairly(total(nights), DAYS * NEEDED[NIGHT])
        share_fairly(len(WEEKEND) - total([off[day] for day in WEEKEND]), len(WEEKEND) * daily)
    return run(m)


def seating(
    parties: Mapping[str, int],
    tables: Sequence[int],
    together: Sequence[tuple[str, str]],
    apart: Sequence[tuple[str, str]],
) -> Any:
    m = cp_model.CpModel()
    at = {party: [m.new_bool_var("") for _ in tables] for party in parties}
    spare = sum(tables) - sum(parties.values())
    for choices in at.values():
        m.add_exactly_one(choices)
    for table, seats in enumerate(tables):
        taken = total([size * at[party][table] for party, size in parties.items()])
        m.add_linear_constraint(taken, seats - spare, seats)
        for a, b in together:
            m.add(at[a][table] == at[b][table])
        for a, b in apart:
            m.add_at_most_one(at[a][table], at[b][table])
    return run(m)


def timetable(courses: Sequence[Course]) -> Any:
    m, exclusive = cp_model.CpModel(), defaultdict(list)
    for course in courses:
        held = [m.new_bool_var("") for _ in DAY_OF_SLOT]
        m.add(total(held) == course.lessons)
        for slot, day in enumerate(DAY_OF_SLOT):
            for key in ((course.group, slot), (course.teacher, slot), (course, day)):
                exclusive[key].append(held[slot])
    for lessons in exclusive.values():
        m.add_at_most_one(lessons)
    return run(m)


def sudoku(
    n: int,
    groups: Groups,
    cages: Cages,
    clues: Mapping[int, int],
    excluded: tuple[int, int] | None = None,
) -> list[int] | None:
    m = cp_model.CpModel()
    cells = [m.new_int_var(clues.get(i, 1), clues.get(i, n), "") for i in range(n * n)]
    for group in [*lines(n), *groups, *(cage for cage, _ in cages)]:
        m.add_all_different([cells[cell] for cell in group])
    for cage, amount in cages:
        m.add(total([cells[cell] for cell in cage]) == amount)
    if excluded:
        m.add(cells[excluded[0]] != excluded[1])
    solver = run(m)
    return list(map(solver.value, cells)) if solver else None


def make_sudoku(n: int, groups: Groups, seed: int) -> dict[int, int]:
    clues = dict(enumerate(sudoku(n, groups, [], {}) or []))
    for cell in Random(seed).sample(range(n * n), n * n):
        digit = clues.pop(cell)
        if sudoku(n, groups, [], clues, (cell, digit)):
            clues[cell] = digit
    return clues


def kakuro(puzzle: str) -> Any:
    m = cp_model.CpModel()
    digits: dict[object, Any] = defaultdict(lambda: m.new_int_var(1, 9, ""))
    for cells, amount in runs(puzzle):
        m.add_all_different([digits[cell] for cell in cells])
        m.add(total([digits[cell] for cell in cells]) == amount)
    return run(m)


def nonogram(across: Sequence[Sequence[int]], down: Sequence[Sequence[int]]) -> Any:
    m = cp_model.CpModel()
    rows = [[m.new_bool_var("") for _ in down] for _ in across]
    for line, clue in zip([*rows, *zip(*rows, strict=True)], [*across, *down], strict=True):
        pattern = list(enumerate([0] + [bit for length in clue for bit in [1] * length + [0]]))
        moves = [(place, bit, after) for (place, _), (after, bit) in pairwise(pattern)]
        moves += [(place, 0, place) for place, bit in pattern if bit == 0]
        m.add_automaton(line, 0, [place for place, _ in pattern[-2:]], moves)
    return run(m)


def crossword(grid: list[str], words: Sequence[bytes]) -> Any:
    m, entries = cp_model.CpModel(), slots(grid)
    letters: dict[object, Any] = defaultdict(lambda: m.new_int_var(ord("a"), ord("z"), ""))
    for length in set(map(len, entries)):
        rows = [(*word, i) for i, word in enumerate(words) if len(word) == length]
        alike = [entry for entry in entries if len(entry) == length]
        chosen = [m.new_int_var(0, len(words), "") for _ in alike]
        m.add_all_different(chosen)
        for entry, word in zip(alike, chosen, strict=True):
            m.add_allowed_assignments([*(letters[cell] for cell in entry), word], rows)
    return run(m)


def packing(pieces: str, board: str) -> Any:
    m, users = cp_model.CpModel(), defaultdict(list)
    for option in placements(pieces, board):
        placed = m.new_bool_var("")
        for item in option:
            users[item].append(placed)
    for options in users.values():
        m.add_exactly_one(options)
    return run(m)
