"""Sudoku, from 4 by 4 to 16 by 16. A solution is a string with one character per cell.

    solve(puzzle)        one solution, or None
    solutions(puzzle)    every solution
    count(puzzle)        the number of solutions
    trace(puzzle)        the search, event by event
    batch(puzzles), batch_flat(cells)    many 9 by 9 puzzles at once
    generate()           a new puzzle
    hint(puzzle), hints(puzzle)          the next step, or every step, as a person would find it
    next_digit(puzzle)   the steps to the next digit, for a player with no pencil marks
    grade(puzzle)        its difficulty
    marks(grid)          each cell's pencil marks
    rows(grid), symbols(puzzle)          its digits as numbers, and their characters

A puzzle lists its cells row by row. Text uses `1` to `9` and `A` to `G` for digits, and `.`, `0` or
`_` for a blank. White space is ignored. A puzzle larger than 9 by 9 may instead use `0` to `F` or
`A` to `P`, with `.` for a blank, and its solutions then use the same symbols. A list, flat or in
rows, holds numbers or those characters, with 0 or None for a blank.

Pass `box=(rows, columns)` if the boxes do not have the usual shape for the size of the grid.
"""

from ._batch import batch, batch_flat
from ._grid import Box, Puzzle, rows, symbols
from ._play import (
    Candidate,
    Fact,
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
    next_digit,
)
from ._solve import count, solutions, solve, trace

__all__ = [
    "Box",
    "Candidate",
    "Fact",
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
    "next_digit",
    "rows",
    "solutions",
    "solve",
    "symbols",
    "trace",
]
