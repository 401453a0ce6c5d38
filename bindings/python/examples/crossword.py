"""Fills a 15 by 15 crossword from a word list: `python crossword.py [WORDS]`.

The list has a word a line. Only those in the lower-case letters a to z are used, which leaves out
names. No word is used twice.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path

from tryback import Cell, Model, Table, any_of, table
from tryback.model import Expression, Variable

LETTERS = b"easriotlndpmcugbhkyfwvzxjq"
"""The search tries them in this order. Common letters leave more words for the crossing entry."""

GRID = [
    "....#.....#....",
    "....#.....#....",
    "....#.....#....",
    "......##.......",
    "###...#........",
    ".....#......###",
    "....#...#......",
    "...##.....##...",
    "......#...#....",
    "###......#.....",
    "........#...###",
    ".......##......",
    "....#.....#....",
    "....#.....#....",
    "....#.....#....",
]


def slots(grid: list[str]) -> list[list[Cell]]:
    """The cells of each run of two or more blanks, across and then down."""

    def runs(lines: Iterable[str]) -> list[list[Cell]]:
        found = ((i, run) for i, line in enumerate(lines) for run in re.finditer("[^#]{2,}", line))
        return [[(i, j) for j in range(*run.span())] for i, run in found]

    columns = map("".join, zip(*grid, strict=True))
    return runs(grid) + [[(r, c) for c, r in run] for run in runs(columns)]


def spelling(entry: list[Variable]) -> list["Expression | int"]:
    """An entry as numbers, each of which has up to six of its letters in base 26."""
    parts = (entry[start : start + 6] for start in range(0, len(entry), 6))
    return [sum(26**place * letter for place, letter in enumerate(part)) for part in parts]


def fill(grid: list[str], words: Iterable[bytes]) -> list[str] | None:
    m, entries = Model(), slots(grid)
    letters = {cell: m.int(0, 25) for cell in sorted({cell for it in entries for cell in it})}
    ranks, by_length = bytes.maketrans(LETTERS, bytes(range(26))), defaultdict(list)
    for word in words:
        by_length[len(word)].append(word.translate(ranks))
    for length in sorted(set(map(len, entries))):
        allowed = Table(by_length[length])
        alike = [[letters[cell] for cell in entry] for entry in entries if len(entry) == length]
        m.add(table(entry, allowed) for entry in alike)
        for one, other in combinations(map(spelling, alike), 2):
            m.add(any_of(a != b for a, b in zip(one, other, strict=True)))
    m.branch(letters.values(), order="weighted", values="min")
    if (solution := m.solve()) is None:
        return None
    found = {cell: chr(LETTERS[rank]) for cell, rank in solution[letters].items()}
    return ["".join(found.get((r, c), "#") for c in range(len(it))) for r, it in enumerate(grid)]


def read_words(path: Path) -> list[bytes]:
    return [word for word in path.read_bytes().split() if word.isalpha() and word.islower()]


if __name__ == "__main__":
    source = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/dict/words")
    print(*fill(GRID, read_words(source)) or ["no fill"], sep="\n")
