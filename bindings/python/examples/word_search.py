"""Finds a word along neighbouring cells of a grid, with no cell used twice. A search as moves."""

from collections.abc import Sequence

from tryback import Cell, moves


class WordSearch:
    """A move is the cell of the next letter."""

    def __init__(self, rows: Sequence[str], word: str) -> None:
        self.grid = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
        self.word = word
        self.path: list[Cell] = []

    def choices(self) -> list[Cell]:
        cells = list(self.grid)
        if self.path:
            r, c = self.path[-1]
            cells = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
        letter = self.word[len(self.path)]
        return [cell for cell in cells if self.grid.get(cell) == letter and cell not in self.path]

    def apply(self, cell: Cell) -> None:
        self.path.append(cell)

    def undo(self, cell: Cell) -> None:
        self.path.pop()

    def is_solution(self) -> bool:
        return len(self.path) == len(self.word)


ROWS = ["back", "cart", "kite"]

if __name__ == "__main__":
    for word in ("backtrack", "trace", "kite", "attic"):
        print(word, moves.solve(WordSearch(ROWS, word)))
