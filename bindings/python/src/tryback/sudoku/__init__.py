"""Sudoku, from 4 by 4 to 16 by 16. A solution is text, one character a cell.

A puzzle goes row by row. As text it has `1` to `9` and `A` to `G`, and `.`, `0` or `_` for a blank;
white space is passed over. As a list, flat or in rows, it has numbers or those characters, and 0 or
None for a blank. `box` is the rows and columns of a box, if they are not the usual ones for the
number of cells.
"""

from ._batch import batch, batch_flat
from ._grid import Box, Puzzle, rows
from ._play import (
    Candidate,
    Game,
    Grade,
    Hint,
    Level,
    Place,
    Symmetry,
    generate,
    grade,
    hint,
    hints,
    marks,
)
from ._solve import count, solutions, solve, trace

__all__ = [
    "Box",
    "Candidate",
    "Game",
    "Grade",
    "Hint",
    "Level",
    "Place",
    "Puzzle",
    "Symmetry",
    "batch",
    "batch_flat",
    "count",
    "generate",
    "grade",
    "hint",
    "hints",
    "marks",
    "rows",
    "solutions",
    "solve",
    "trace",
]
