"""A nonogram. A line's clue has the lengths of its runs of filled cells, in order."""

from collections.abc import Sequence

from tryback import Model, regular
from tryback.model import Constraint, Variable


def matches(cells: Sequence[Variable], clue: Sequence[int]) -> Constraint:
    """An automaton whose state is its place in a pattern such as 0 1 1 0 1 0. A 0 may repeat."""
    pattern = [0] + [bit for length in clue for bit in [1] * length + [0]]
    transitions = {(place, bit): place + 1 for place, bit in enumerate(pattern[1:])}
    transitions |= {(place, 0): place for place, bit in enumerate(pattern) if bit == 0}
    return regular(cells, transitions, start=0, accepting=range(len(pattern))[-2:])


def solve(across: Sequence[Sequence[int]], down: Sequence[Sequence[int]]) -> list[str] | None:
    m = Model()
    rows = m.bools((len(across), len(down)))
    for lines, clues in ((rows, across), (zip(*rows, strict=True), down)):
        m.add(matches(line, clue) for line, clue in zip(lines, clues, strict=True))
    if solution := m.solve():
        return ["".join(".#"[filled] for filled in row) for row in solution[rows]]
    return None


def parse(clues: str) -> list[list[int]]:
    return [list(map(int, clue.split())) for clue in clues.split(",")]


ACROSS = parse("""
    2, 3, 5, 2 4, 2 5, 3 6, 4 2 3, 4 2 4, 5 9, 6 9, 2 2 10, 3 2 4 4, 8 4 5, 8 11, 9 11, 1, 1, 23,
    3 3 3 3 5, 19, 17, , 2 3 3 3 3 1, 2 2 2 2 2, 1 2 2 2 2 1
""")
DOWN = parse("""
    1 1, 1 1, 2 1, 1 3 1, 3 4 1 1, 4 1 2 1 1, 6 4 1, 7 4 1, 4 3 4 1, 5 3 1 2 1 1, 12 4 1 1,
    13 4 1, 3 6 1, 15 1 2 1, 14 4 1 1, 4 7 4 1 1, 3 7 4 1, 7 2 1 2 1, 6 2 4 1, 9 4 1 1, 8 4 1 1,
    7 3 1, 5 2 1, 3 1 1, 1 1
""")

if __name__ == "__main__":
    print(*solve(ACROSS, DOWN) or ["no solution"], sep="\n")
