"""Packs pieces that are drawn in ASCII into a board. A piece may be turned and flipped.

This is exact cover: each option places one piece, and uses that piece and the cells under it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from tryback import Cell, cover

PIECES = """
     FF  I  L    N  PP  TTT  U U  V    W     X    Y  ZZ
    FF   I  L    N  PP   T   UUU  V    WW   XXX  YY   Z
     F   I  L   NN  P    T        VVV   WW   X    Y   ZZ
         I  LL  N                                 Y
         I
"""
BOARD = """
    ........
    ........
    ........
    ...  ...
    ...  ...
    ........
    ........
    ........
"""


def shapes(drawing: str) -> dict[str, list[Cell]]:
    """The cells of each character of a drawing."""
    cells = defaultdict(list)
    for r, line in enumerate(drawing.splitlines()):
        for c, mark in enumerate(line):
            if not mark.isspace():
                cells[mark].append((r, c))
    return cells


def orientations(cells: Iterable[Cell]) -> list[tuple[Cell, ...]]:
    """Each distinct way to turn or flip a shape, as offsets from its first cell."""
    found = set()
    for turn in range(8):
        cells = sorted((c, r) if turn == 4 else (c, -r) for r, c in cells)
        found.add(tuple((r - cells[0][0], c - cells[0][1]) for r, c in cells))
    return sorted(found)


def placements(pieces: str, board: str) -> list[list[Hashable]]:
    """Each is a piece's letter, followed by the cells that it covers."""
    spaces = shapes(board)["."]
    fits = set(spaces).issuperset
    return [
        [letter, *covered]
        for letter, cells in shapes(pieces).items()
        for shape in orientations(cells)
        for row, col in spaces
        if fits(covered := [(row + r, col + c) for r, c in shape])
    ]


def pack(pieces: str, board: str) -> str | None:
    """The board with each cell's piece written in it."""
    options = placements(pieces, board)
    solution = cover.solve(options, primary=[*shapes(pieces), *shapes(board)["."]])
    if solution is None:
        return None
    letters = {cell: options[i][0] for i in solution.options for cell in options[i][1:]}
    return "\n".join(
        "".join(str(letters.get((r, c), mark)) for c, mark in enumerate(line))
        for r, line in enumerate(board.splitlines())
    )


if __name__ == "__main__":
    print(pack(PIECES, BOARD))
