"""A month's rota from a CSV of requests: `python rota.py REQUESTS.csv ROTA.csv`.

Each line of the requests has a nurse, a day from 1 and a shift, which may be "off". A line with
only a name adds a nurse who has no requests. Day 1 is a Monday.
"""

import csv
import sys
from pathlib import Path
from typing import TypeAlias

from tryback import Model, any_of
from tryback.model import Expression, Variable

DAYS = 28
SHIFTS = ["early", "late", "night", "off"]
EARLY, LATE, NIGHT, OFF = range(4)
NEEDED = {EARLY: 5, LATE: 4, NIGHT: 2}
WEEKEND = [day for day in range(DAYS) if day % 7 > 4]

Requests: TypeAlias = dict[str, list[tuple[int, int]]]
"""For each nurse, days from 0 and their shifts."""


def read_requests(path: Path) -> Requests:
    requests: Requests = {}
    with path.open(newline="", encoding="utf-8-sig") as file:
        for line, row in enumerate(csv.reader(file), 1):
            match [field.strip() for field in row if field.strip()]:
                case []:
                    pass
                case [_, day, _] if line == 1 and day.lower() == "day":
                    pass
                case [nurse] if not any(mark in nurse for mark in ";\t"):
                    requests.setdefault(nurse, [])
                case [nurse, day, shift] if _is_day(day) and shift.lower() in SHIFTS:
                    request = int(day) - 1, SHIFTS.index(shift.lower())
                    requests.setdefault(nurse, []).append(request)
                case _:
                    wanted = f"a nurse, a day up to {DAYS} and one of {SHIFTS}, with commas"
                    raise SystemExit(f"{path}, line {line}: expected {wanted}")
    if not requests:
        raise SystemExit(f"{path} names no nurse")
    return requests


def _is_day(text: str) -> bool:
    return text.isdecimal() and 1 <= int(text) <= DAYS


def state(requests: Requests) -> tuple[Model, dict[str, list[Variable]]]:
    m = Model()
    rota = {nurse: m.ints(DAYS, EARLY, OFF) for nurse in requests}

    def share_fairly(own: "Expression | int", total: int, name: str) -> None:
        m.add([own >= total // len(rota), own <= -(-total // len(rota))], name=name)

    for day, staff in enumerate(zip(*rota.values(), strict=True), 1):
        for shift, needed in NEEDED.items():
            working = sum(it == shift for it in staff)
            m.add(working == needed, name=f"day {day} needs {needed} on {SHIFTS[shift]}")

    for nurse, shifts in rota.items():
        for day, shift in requests[nurse]:
            m.add(shifts[day] == shift, name=f"{nurse} asks for {SHIFTS[shift]} on day {day + 1}")
        off, nights = [it == OFF for it in shifts], [it == NIGHT for it in shifts]
        rested = (night.implies(it != EARLY) for night, it in zip(nights, shifts[1:], strict=False))
        m.add(rested, name=f"{nurse} has no early after a night")
        breaks = (any_of(off[day : day + 6]) for day in range(DAYS - 5))
        m.add(breaks, name=f"{nurse} works at most five days running")

        daily = sum(NEEDED.values())
        weekends = len(WEEKEND) - sum(off[day] for day in WEEKEND)
        share_fairly(DAYS - sum(off), DAYS * daily, f"{nurse} has a fair share of shifts")
        share_fairly(sum(nights), DAYS * NEEDED[NIGHT], f"{nurse} has a fair share of nights")
        share_fairly(weekends, len(WEEKEND) * daily, f"{nurse} has a fair share of weekends")
    return m, rota


def write_rota(path: Path, rota: dict[str, list[int]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["nurse", *range(1, DAYS + 1)])
        for nurse, shifts in rota.items():
            # A spreadsheet would run a name that begins like a formula.
            text = f"'{nurse}" if nurse[0] in "=+-@" else nurse
            writer.writerow([text, *(SHIFTS[shift] for shift in shifts)])


def main(source: Path, target: Path) -> None:
    if target.exists() and target.samefile(source):
        raise SystemExit("the rota would overwrite the requests")
    m, rota = state(read_requests(source))
    if solution := m.solve(timeout=60):
        write_rota(target, solution[rota])
    else:
        rules: list[str] = m.conflict(timeout=60) or []
        raise SystemExit("\n  ".join(["There is no rota. These rules clash:", *rules]))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
