"""X, jigsaw, killer and 25 by 25 Sudoku: solving them, and making puzzles with one solution.

Cells are numbered in reading order, and a grid maps cells to digits. A variant is its groups of
cells that hold no digit twice.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import isqrt
from random import Random

from tryback import Model, all_different

Groups = Sequence[Sequence[int]]
Cages = Sequence[tuple[list[int], int]]


def regions(drawing: str) -> list[list[int]]:
    """The cells of each letter of a drawing, in alphabetical order."""
    cells = defaultdict(list)
    for cell, letter in enumerate("".join(drawing.split())):
        cells[letter].append(cell)
    return [cells[letter] for letter in sorted(cells)]


def lines(n: int) -> list[Sequence[int]]:
    return [line for i in range(n) for line in (range(i * n, i * n + n), range(i, n * n, n))]


def boxes(n: int) -> list[Sequence[int]]:
    side = isqrt(n)
    corners = [side * (row * n + col) for row in range(side) for col in range(side)]
    return [[corner + i // side * n + i % side for i in range(n)] for corner in corners]


class Sudoku:
    def __init__(self, n: int, groups: Groups, cages: Cages = ()) -> None:
        """Rows and columns are always groups. A cage is a group with a total."""
        self.n, self.model = n, Model()
        self.cells = self.model.ints(n * n, 1, n)
        for group in [*lines(n), *groups, *(cage for cage, _ in cages)]:
            self.model.add(all_different([self.cells[cell] for cell in group]))
        # A full group's total follows from its digits, but stating it makes a killer much faster.
        full = [(group, n * (n + 1) // 2) for group in [*lines(n), *groups] if len(group) == n]
        for group, total in [*cages, *full] if cages else []:
            self.model.add(sum(self.cells[cell] for cell in group) == total)

    def solve(self, clues: Mapping[int, int], seed: int = 0) -> dict[int, int] | None:
        given = {self.cells[cell]: digit for cell, digit in clues.items()}
        solution = self.model.solve(given=given, seed=seed)
        return dict(enumerate(solution.values)) if solution else None

    def make_puzzle(self, seed: int, fewest_clues: int = 0) -> dict[int, int]:
        """Starts from a full grid, and removes each clue that no other digit could replace."""
        if (full := self.solve({}, seed)) is None:
            raise ValueError("no grid fits these rules")
        given = {self.cells[cell]: digit for cell, digit in full.items()}
        for variable in Random(seed).sample(self.cells, len(self.cells)):
            if len(given) > fewest_clues:
                digit = given.pop(variable)
                if self.model.solve(given=given, excluded={variable: digit}):
                    given[variable] = digit
        return {cell: digit for cell, digit in full.items() if self.cells[cell] in given}

    def draw(self, grid: Mapping[int, int]) -> str:
        rows = lines(self.n)[::2]
        return "\n".join(" ".join(f"{grid.get(cell, '.'):>2}" for cell in row) for row in rows)


X = [*boxes(9), range(0, 81, 10), range(8, 73, 8)]
JIGSAW = regions("""
    aaabbbbcc aaabbbccc aadebbccc addeeeffc dddeeefff dddeeffff ggghhhhii ggghhhiii ggghhiiii
""")
_CAGES = regions("""
    aaabbccdd efabggcdh eeiijgkkh lminjokph llnnjoqpr lssnooqpr tssuuqqrr ttsuuvqwr xxxuvvvvy
""")
_TOTALS = [26, 12, 14, 15, 10, 7, 18, 20, 13, 15, 15, 24, 2, 22, 15, 13, 26, 19, 26, 15, 29, 26, 5]
KILLER = list(zip(_CAGES, [*_TOTALS, 12, 6], strict=True))

if __name__ == "__main__":
    for name, sudoku, fewest in [
        ("X", Sudoku(9, X), 0),
        ("Jigsaw", Sudoku(9, JIGSAW), 0),
        ("Killer", Sudoku(9, boxes(9), KILLER), 0),
        # With many fewer clues, proving that there is one solution takes minutes.
        ("25 by 25", Sudoku(25, boxes(25)), 310),
    ]:
        puzzle = sudoku.make_puzzle(seed=1, fewest_clues=fewest)
        print(name, sudoku.draw(puzzle), sudoku.draw(sudoku.solve(puzzle) or {}), sep="\n\n")
