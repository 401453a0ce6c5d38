"""The cases of bench/run: their seeded inputs, and how to put each to the command line."""

import json
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
TRYBACK = ROOT / "target/release/tryback"
BINDINGS, SHELL = ("Python", "JavaScript"), ("Command line", "All cores")
LIBRARIES = ("Rust", "C", *BINDINGS)


@cache
def tryback(arguments: str) -> str:
    return subprocess.check_output([TRYBACK, *arguments.split(), "--seed", "1"], text=True)


def maze(n: int, loops: int = 10) -> str:
    drawing = tryback(f"maze generate {n} --loops {loops} --blocks")
    return drawing.translate(str.maketrans("#.SG", "0111"))


def tangle(_: int) -> str:
    return maze(12, loops=20)


def ladder(n: int) -> str:
    """Shafts between two corridors. Most mazes have no path right and down, or over 2**64."""
    random = Random(1)
    shafts = "".join(random.choice(["10", "00"]) for _ in range(n - 1)) + "1"
    return "\n".join(["1" * len(shafts), *[shafts] * (len(shafts) - 2), "1" * len(shafts), ""])


def contest(n: int) -> str:
    return tryback(f"maze generate {n} --loops 10").translate(str.maketrans("SG", "  "))


def puzzles(n: int, size: int = 9, different: int = 10_000) -> str:
    """Minimal puzzles. They take far longer to make than to solve, so a long list repeats."""
    return tryback(f"sudoku generate -n {min(n, different)} --size {size}") * -(-n // different)


def large_puzzles(n: int) -> str:
    return puzzles(n, size=16, different=20)


def loose_puzzles(n: int) -> str:
    """With its first row rubbed out, a puzzle has many solutions."""
    return "".join("." * 9 + line[9:] for line in puzzles(n).splitlines(keepends=True))


def as_grids(text: str) -> str:
    rows = (line[at : at + 9] for line in text.splitlines() for at in range(0, 90, 9))
    return "\n".join(rows)


def seeds(n: int) -> str:
    games = tryback(f"sudoku generate -n {n} --json").splitlines()
    return "".join(f"{json.loads(game)['seed']}\n" for game in games)


def addresses(n: int) -> str:
    random = Random(1)
    return "".join("".join(map(str, random.randbytes(4))) + "\n" for _ in range(n))


def dominoes(n: int) -> str:
    """The ways to lay a domino on a board of n by 6."""
    across = [f"{at} {at + 1}" for at in range(6 * n) if at % 6 < 5]
    down = [f"{at} {at + 6}" for at in range(6 * n - 6)]
    return "\n".join([" ".join(map(str, range(6 * n))), *across, *down, ""])


def priced_dominoes(n: int) -> str:
    random, (items, *options) = Random(1), dominoes(n).splitlines()
    return "\n".join([items, *(f"{option} |{random.randrange(100)}" for option in options), ""])


def cut_off_dominoes(n: int) -> str:
    """No domino joins the three cells of one corner to the rest, so there is no tiling."""
    items, *options = dominoes(n).splitlines()
    kept = (it for it in options if len({"0", "1", "6"} & set(it.split())) != 1)
    return "\n".join([items, *kept, ""])


def as_colouring(goal: str) -> Callable[[str], str]:
    """Makes FlatZinc of dominoes: each cell has one of three colours, and a domino's two differ."""

    def flatzinc(text: str) -> str:
        items, *pairs = map(str.split, text.splitlines())
        cells = ",".join(f"x{item}" for item in items)
        lines = [f"var 0..2: x{item};" for item in items]
        rules = [f"constraint int_ne(x{a},x{b});" for a, b in pairs]
        if goal == "satisfy":
            size = f"1..{len(items)}"
            lines.append(f"array [{size}] of var int: x :: output_array([{size}]) = [{cells}];")
        else:
            weights = ",".join(str(int(item) % 7 + 1) for item in items)
            lines.append(f"var 0..{14 * len(items)}: cost :: output_var :: is_defined_var;")
            rules.append(f"constraint int_lin_eq([{weights},-1],[{cells},cost],0);")
        return "\n".join([*lines, *rules, f"solve {goal};", ""])

    return flatzinc


Reduce = Callable[[bytes], int]


def each_line(probe: Reduce) -> Reduce:
    return lambda output: sum(map(probe, filter(None, output.splitlines())))


def last_number(output: bytes) -> int:
    return int(output[-20:].replace(b",", b" ").split()[-1])


def open_in_middle_row(output: bytes) -> int:
    rows = output.splitlines()
    return rows[len(rows) // 2].count(b".")


def moves_and_cost(output: bytes) -> int:
    run = json.loads(output)
    return int(run["moves"] + run["fastest"]["cost"])


def milliseconds(output: bytes) -> int:
    return int(json.loads(output)["milliseconds"])


def assigned_values(output: bytes) -> int:
    """The sum of the values in a FlatZinc solver's last assignment."""
    values = output.rpartition(b";")[0].replace(b"[", b" = ").rpartition(b" = ")[2]
    return sum(map(int, values.strip(b"])").split(b",")))


@each_line
def boards(line: bytes) -> int:
    first, second, *_ = line.split(maxsplit=2)
    return int(first) * int(second)


@each_line
def paths(line: bytes) -> int:
    cells = line.split()
    return len(cells) + last_number(cells[len(cells) // 2])


@each_line
def effects(line: bytes) -> int:
    return len(json.loads(line).get("effects", ()))


@each_line
def options(line: bytes) -> int:
    return sum(json.loads(line)["options"])


grids = each_line(lambda line: int(line[:1], 17))
tenths = each_line(lambda line: round(10 * float(line.split()[0])))


def number_of(text: bytes, per: int = 1) -> Reduce:
    return lambda output: output.count(text) // per


@dataclass(frozen=True)
class Case:
    name: str
    # The values of n. A job that cannot be large has one.
    sizes: tuple[int, ...]
    command: str
    reduce: Reduce
    input: Callable[[int], str] = lambda _: ""
    # The interfaces that offer it, if not all do.
    only: tuple[str, ...] = ()
    # For another way to do the same job: the case whose Rust program gives the core's time.
    twin: str = ""
    # The input as the command line gets it.
    reshape: Callable[[str], str] = str

    def offers(self, interface: str) -> bool:
        return not self.only or interface in self.only


def colouring(name: str, sizes: tuple[int, ...], command: str, reduce: Reduce, goal: str) -> Case:
    return Case(name, sizes, command, reduce, dominoes, reshape=as_colouring(goal))


JOBS = [
    Case("queens-place", (100, 20_000_000), "queens {n}", last_number),
    Case("queens-all", (6, 14), "queens {n} --all", boards),
    Case("queens-unique", (8, 14), "queens {n} --all --unique", boards),
    Case("queens-given", (8, 15), "queens {n} --given 0,3 --count", int),
    Case("queens-shard", (8, 15), "queens {n} --given 0,3 --count --seed 7 --shard 1/3", int),
    Case("queens-count", (8, 17), "queens {n} --count", int),
    Case("queens-trace", (4, 13), "queens {n} --all --trace --json", number_of(b"event")),
    Case("knight-tour", (8, 5000), "knight {n}x{n} --start 0,0", last_number),
    Case("knight-stream", (8, 15_000), "", int, only=LIBRARIES),
    Case("knight-all", (4, 7), "knight 5x{n} --start 0,0 --all", paths),
    Case("knight-game", (8,), "knight {n}x{n} --played a8,c7,d5 --closed", paths),
    Case("knight-count", (4, 6), "knight 6x{n} --count", int),
    Case("maze-shortest", (16, 3500), "maze --path", paths, maze),
    Case("maze-eight-way", (16, 1000), "maze --moves 8 --path", paths, maze),
    Case("maze-distances", (16, 1000), "", int, maze, only=LIBRARIES),
    Case("maze-any", (16, 3500), "maze --any --path", paths, maze),
    Case("maze-all", (10, 200_000), "maze --limit {n} --path", paths, tangle),
    Case("maze-right-down", (16, 3000), "maze --right-down --count", int, ladder),
    Case("maze-count", (10, 200_000), "maze --count --limit {n}", int, tangle),
    Case(
        "maze-generate",
        (16, 2000),
        "maze generate {n} --seed 1 --loops 10 --blocks",
        open_in_middle_row,
    ),
    Case("mouse-explore", (16,), "mouse explore --json", moves_and_cost, contest),
    Case("mouse-speed-run", (16,), "mouse explore --motion diagonal --json", milliseconds, contest),
    Case("sudoku-batch", (10, 500_000), "sudoku solve", grids, puzzles),
    Case("sudoku-solve", (1, 500_000), "sudoku solve", grids, puzzles),
    Case("sudoku-16x16", (1, 100), "sudoku solve", grids, large_puzzles),
    Case("sudoku-all", (1, 50), "sudoku solve --all", grids, loose_puzzles),
    Case("sudoku-count", (1, 50), "sudoku count --limit 1000000000", each_line(int), loose_puzzles),
    Case("sudoku-grade", (1, 400), "sudoku grade", tenths, puzzles),
    Case("sudoku-hints", (1, 300), "sudoku hint --all --json", effects, puzzles),
    Case("sudoku-generate", (1, 10_000), "sudoku generate -n {n} --seed 1", number_of(b"."), seeds),
    Case("ip-restore", (1, 1_500_000), "ip", number_of(b".", per=3), addresses),
    Case("cover-solve", (4, 150_000), "cover --json", options, dominoes),
    Case("cover-all", (4, 9), "cover --all --json", options, dominoes),
    Case("cover-count", (4, 10), "cover --count", int, dominoes),
    Case("cover-cheapest", (4, 200), "cover", last_number, priced_dominoes),
    Case("cover-conflict", (4, 10_000), "cover --conflict", each_line(int), cut_off_dominoes),
    colouring("model-solve", (4, 20_000), "flatzinc -", assigned_values, "satisfy"),
    colouring("model-count", (1, 5), "flatzinc - --count", int, "satisfy"),
    colouring("model-best", (1, 60), "flatzinc -", assigned_values, "minimize cost"),
    Case("own-permutations", (4, 11), "", int, only=("Rust", "C")),
    Case("own-moves", (4, 9), "", int, only=LIBRARIES),
]


def with_twins(job: Case) -> list[Case]:
    """A job, and then the other ways in which some interfaces do it."""
    twin, cases = replace(job, twin=job.name), [job]
    if job.name.endswith(("-all", "-trace", "-batch", "cover-solve")):
        cases.append(replace(twin, name=f"{job.name}-flat", only=BINDINGS))
    if job.name == "ip-restore":
        cases.append(replace(twin, name="ip-batch", only=("C", *BINDINGS)))
    if job.name == "sudoku-batch":
        cases.append(replace(twin, name="sudoku-grids", only=SHELL, reshape=as_grids))
    return cases


CASES = [case for job in JOBS for case in with_twins(job)]
