"""Times queries on a reused map against tcod and pyastar2d, on Moving AI maps of 512 by 512.

With four moves, the lengths are compared. With eight, both peers may cut corners, and pyastar2d
counts a diagonal move as 1, so theirs are shorter.
"""

import os
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, Literal

import numpy as np
import pyastar2d
from tcod.path import AStar
from timing import seconds

from tryback import Cell, maze

Queries = list[tuple[Cell, Cell]]


def queries(world: maze.Map, least: int, most: int, count: int) -> Queries:
    """Pairs of cells whose distance is in this range."""
    rng = Random(1)
    found: Queries = []
    while len(found) < count:
        start = rng.randrange(world.rows), rng.randrange(world.cols)
        field = np.asarray(world.distances([start]))
        if len(goals := np.argwhere((least <= field) & (field <= most))):
            row, col = goals[rng.randrange(len(goals))].tolist()
            found.append((start, (row, col)))
    return found


def compare(name: str, is_open: Any, moves: Literal[4, 8]) -> None:
    world, weights = maze.Map(is_open, moves=moves), np.where(is_open, 1, np.inf).astype(np.float32)
    tcod = AStar(is_open.astype(np.int8), diagonal=2**0.5 if moves == 8 else 0)
    finders: list[Callable[[Cell, Cell], Any]] = [
        lambda start, goal: [start, *tcod.get_path(*start, *goal)],
        lambda start, goal: pyastar2d.astar_path(weights, start, goal, allow_diagonal=moves == 8),
        world.path,
    ]
    for kind, pairs in (("short", queries(world, 5, 15, 8)), ("long", queries(world, 400, 800, 4))):
        for pair in pairs if moves == 4 else []:
            *others, ours = (len(find(*pair)) for find in finders)
            if ours != min(others):
                raise SystemExit(f"{name}: the lengths differ")
        *slow, fast = times = [microseconds(find, pairs) for find in finders]
        figures = " | ".join(f"{time:,.1f}" for time in times)
        print(f"| {name} | {moves} | {kind} | {figures} | **{min(slow) / fast:.1f}** |", flush=True)


def microseconds(find: Callable[[Cell, Cell], Any], pairs: Queries) -> float:
    return 1e6 * seconds(lambda: [find(*pair) for pair in pairs], 0.05) / len(pairs)


def main() -> None:
    print("| Map | Moves | Query | tcod, µs | pyastar2d, µs | tryback, µs | Ratio |")
    print("|---|--:|---|--:|--:|--:|--:|")
    folder = Path(os.environ["TRYBACK_CORPUS"], "maze", "movingai")
    for name in ("8room_000", "maze512-8-0", "random512-10-0"):
        lines = (folder / f"{name}.map").read_text().splitlines()[4:]
        is_open = np.isin([list(line) for line in lines], list(".GS"))
        compare(name, is_open, 4)
        compare(name, is_open, 8)


if __name__ == "__main__":
    main()
