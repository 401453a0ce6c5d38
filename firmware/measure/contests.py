"""Counts the instructions of a speed run's plan in contest mazes, on an emulated Cortex-M4.

Run it after `. firmware/env.sh`, with TRYBACK_CORPUS set. It fails if a time is wrong, or if the
mean is over its budget.
"""

import csv
import os
import sys
from pathlib import Path

from footprint import CHIPS, ROOT, Footprint, against, build_library, make_on, markdown

CHIP = next(chip for chip in CHIPS if chip.name == "cortex-m4f")
# From a cell's centre in the text of a maze to its north, east, south and west sides.
SIDES = [(1, 0), (0, 2), (-1, 0), (0, -2)]


def read_table(path: Path) -> dict[str, dict[str, str]]:
    with path.open() as file:
        return {row["file"]: row for row in csv.DictReader(file, delimiter="\t")}


def initializer(path: Path, side: int, goals: str, milliseconds: str) -> str:
    """One `struct contest` of contests.c."""
    lines = [line.ljust(4 * side + 1) for line in path.read_text().splitlines() if line.strip()]
    lines.reverse()
    walls = (
        sum(
            1 << heading
            for heading, (up, right) in enumerate(SIDES)
            if lines[2 * y + 1 + up][4 * x + 2 + right] != " "
        )
        for y in range(side)
        for x in range(side)
    )
    cells = [f"{{{cell}}}" for cell in goals.split(";")]
    goal = f"(const tryback_mouse_cell[]){{{','.join(cells)}}}"
    wall_bytes = f"(const uint8_t[]){{{','.join(map(str, walls))}}}"
    return f"{{{side}, {len(cells)}, {milliseconds}, {goal}, {wall_bytes}}},\n"


def measure(folder: Path, kind: str, side: int) -> Footprint:
    facts = read_table(folder / "micromouse/expected.tsv")
    rows = (
        initializer(
            folder / "micromouse" / name, side, facts[name]["goals"], row["with_diagonals_ms"]
        )
        for name, row in read_table(folder / "speed-runs/fastest.tsv").items()
        if name.startswith(kind) and facts[name]["width"] == facts[name]["height"] == str(side)
    )
    header = ROOT / f"build/firmware/{CHIP.name}/contests.h"
    header.parent.mkdir(parents=True, exist_ok=True)
    header.write_text(f"static const struct contest contests[] = {{\n{''.join(rows)}}};\n")
    run = make_on(CHIP, "measure-contests", capture_output=True)
    if run.returncode != 0:
        sys.exit(run.stdout + run.stderr)
    return Footprint.parse(run.stdout)


def main() -> None:
    folder = Path(os.environ["TRYBACK_CORPUS"]) / "maze"
    build_library(CHIP)
    rows, failures = [], list[str]()
    for kind, side in ("classic", 16), ("halfsize", 32):
        footprint = measure(folder, kind, side)
        figures = (against(value, limit) for _, value, limit in footprint.figures)
        rows.append([f"{side} by {side}", *figures])
        failures += footprint.overruns(CHIP)
    print(markdown(["Size", "Mazes", "Mean", "Worst"], rows))
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()
