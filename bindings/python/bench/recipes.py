"""Times the recipes against CP-SAT with one worker: `PYTHONPATH=examples python bench/recipes.py`.

Each time includes stating the problem. Arguments choose the jobs whose names contain them.
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import cp_recipes as cp
import crossword
import kakuro
import nonogram
import packing
import rota
import seating
import timetable
from sudoku_variants import JIGSAW, KILLER, Cages, Groups, Sudoku, X, boxes
from timing import seconds

Job = tuple[str, Callable[[], object], Callable[[], object]]


def variant(name: str, n: int, groups: Groups, cages: Cages, fewest_clues: int = 0) -> Job:
    clues = Sudoku(n, groups, cages).make_puzzle(1, fewest_clues)
    theirs = partial(cp.sudoku, n, groups, cages, clues)
    return f"{name} Sudoku", lambda: Sudoku(n, groups, cages).solve(clues), theirs


def jobs() -> Iterator[Job]:
    requests = rota.read_requests(Path(rota.__file__).with_name("data") / "requests.csv")
    yield "Rota", lambda: rota.state(requests)[0].solve(timeout=10), partial(cp.rota, requests)
    wedding = seating.PARTIES, seating.TABLES, seating.TOGETHER, seating.APART
    yield "Seating plan", partial(seating.seat, *wedding), partial(cp.seating, *wedding)
    courses = timetable.COURSES
    yield "Timetable", partial(timetable.schedule, courses), partial(cp.timetable, courses)
    yield variant("X", 9, X, [])
    yield variant("Jigsaw", 9, JIGSAW, [])
    yield variant("Killer", 9, boxes(9), KILLER)
    yield variant("25x25", 25, boxes(25), [], 310)
    yield (
        "Making an X Sudoku",
        lambda: Sudoku(9, X).make_puzzle(1),
        partial(cp.make_sudoku, 9, X, 1),
    )
    yield "Kakuro", partial(kakuro.solve, kakuro.PUZZLE), partial(cp.kakuro, kakuro.PUZZLE)
    clues = nonogram.ACROSS, nonogram.DOWN
    yield "Nonogram", partial(nonogram.solve, *clues), partial(cp.nonogram, *clues)
    drawings = packing.PIECES, packing.BOARD
    yield "Packing", partial(packing.pack, *drawings), partial(cp.packing, *drawings)
    words = crossword.GRID, crossword.read_words(Path("/usr/share/dict/words"))
    yield "Crossword", partial(crossword.fill, *words), partial(cp.crossword, *words)


def must_solve(solve: Callable[[], object]) -> None:
    if not solve():
        raise SystemExit("no solution was found")


def main(wanted: list[str]) -> None:
    print("| Recipe | CP-SAT, ms | tryback, ms | Ratio |\n|---|--:|--:|--:|")
    for name, ours, theirs in jobs():
        if any(word in name for word in wanted or [""]):
            fast = seconds(partial(must_solve, ours))
            try:
                slow, over = seconds(partial(must_solve, theirs)), ""
            except TimeoutError:
                slow, over = cp.MOST_SECONDS, ">"
            figures = f"{over}{1000 * slow:,.1f} | {1000 * fast:.2f} | **{over}{slow / fast:.1f}**"
            print(f"| {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
