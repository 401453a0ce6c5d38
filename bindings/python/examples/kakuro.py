r"""Kakuro. Each run of blanks has different digits, which add up to its clue.

A clue is written `down\across`, either of which may be missing.
"""

from itertools import count, takewhile

from tryback import Cell, Model, all_different


def runs(puzzle: str) -> list[tuple[list[Cell], int]]:
    """The cells and the total of each run."""
    rows = [line.split() for line in puzzle.strip().splitlines()]
    grid = {(r, c): text for r, row in enumerate(rows) for c, text in enumerate(row)}
    found = []
    for (r, c), text in grid.items():
        down, _, across = text.strip(".").partition("\\")
        for total, (dr, dc) in ((down, (1, 0)), (across, (0, 1))):
            ahead = ((r + dr * i, c + dc * i) for i in count(1))
            if total:
                found.append((list(takewhile(lambda it: grid.get(it) == ".", ahead)), int(total)))
    return found


def solve(puzzle: str) -> dict[Cell, int] | None:
    m, clues = Model(), runs(puzzle)
    digits = {cell: m.int(1, 9) for cell in sorted({it for cells, _ in clues for it in cells})}
    for cells, total in clues:
        run = [digits[cell] for cell in cells]
        m.add([all_different(run), sum(run) == total])
    solution = m.solve()
    return solution[digits] if solution else None


PUZZLE = r"""
  \    15\   18\    \     \    7\    3\    41\    \     \    13\   11\    \
 \7     .     .    26\   \8     .     .     .    16\   \3     .     .     \
 \22    .     .     .   9\22    .     .     .     .   22\4    .     .     \
  \    \20    .     .     .     .    \25    .     .     .     .     .     \
  \    11\  24\6    .     .     \   6\22    .     .     .     \    7\    18\
 \28    .     .     .     .   26\19   .     .     .     .   18\4    .     .
 \3     .     .    11\   \6     .     .     .    36\   \9     .     .     .
 \21    .     .     .   10\20   .     .     .     .   6\21    .     .     .
  \    \14    .     .     .     .    \19    .     .     .     .     \     \
  \     \    20\  11\16   .     .    24\   \5     .     .    7\    18\    \
  \    \24    .     .     .     .     .   3\17    .     .     .     .    9\
  \    \4     .     .    \26    .     .     .     .    \23    .     .     .
  \    \15    .     .     \    \10    .     .     .     \    \3     .     .
"""

if __name__ == "__main__":
    answer = solve(PUZZLE) or {}
    for r, line in enumerate(PUZZLE.strip().splitlines()):
        print(*(answer.get((r, c), "#") for c in range(len(line.split()))))
