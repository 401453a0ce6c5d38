"""Sudoku, from 4 by 4 to 16 by 16. A solution is text, one character a cell.

    solve(puzzle)        one solution, or None
    solutions(puzzle)    every solution
    count(puzzle)        the number of solutions
    trace(puzzle)        the search, event by event
    batch(puzzles), batch_flat(cells)    many 9 by 9 puzzles at once
    generate()           a new puzzle
    hint(puzzle), hints(puzzle)          the next step, or every step, as a person would find it
    grade(puzzle)        its difficulty
    marks(grid)          each cell's pencil marks
    rows(grid), symbols(puzzle)          its digits as numbers, and their characters

A puzzle goes row by row. As text it has `1` to `9` and `A` to `G`, and `.`, `0` or `_` for a blank;
white space is skipped. One that is larger than 9 by 9 may instead use `0` to `F` or `A` to `P`,
with `.` for a blank, and its solutions use the same symbols. As a list, flat or in rows, it has
numbers or those characters, and 0 or None for a blank. `box` is the rows and columns of a box, if
they are not the usual ones for the number of cells.
"""

from ._batch import batch, batch_flat
from ._grid import Box, Puzzle, rows, symbols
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
    "symbols",
    "trace",
]
