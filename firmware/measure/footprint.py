"""Measures jobs on emulated chips, and fails if one is wrong or over budget, or can panic."""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).resolve().parents[2]
JOBS = ROOT / "c-examples/firmware/jobs"
DOCS = ROOT / "docs/footprint.md"


@dataclass(frozen=True)
class Chip:
    name: str
    title: str
    rust_target: str
    unit: str = "Instructions"

    @property
    def archive(self) -> str:
        return f"build/{self.rust_target}/libtryback.a"

    def takes(self, job: str) -> bool:
        source = (JOBS / f"{job}.c").read_text()
        return self.name != "uno" or bool(re.search(r"\.fits_uno *= *true", source))


CHIPS = [
    Chip("cortex-m0", "Cortex-M0", "thumbv6m-none-eabi"),
    Chip("cortex-m4f", "Cortex-M4F", "thumbv7em-none-eabihf"),
    Chip("rv32", "RV32IMC", "riscv32imc-unknown-none-elf"),
    Chip("uno", "ATmega328P", "avr-none", unit="Cycles"),
]
# The budgets that a job states are for this chip.
BUDGETED_CHIP = CHIPS[0]
OTHER_RAM_BUDGETS = {("cortex-m4f", "mouse_speed_run"): 3072}


@dataclass
class Footprint:
    """What harness.c and measure.mk print for one job."""

    title: str = ""
    flash: int = 0
    statics: int = 0
    workspace: int = 0
    stack: int = 0
    instructions: int = 0
    longest_step: int = 0
    longest_call: int = 0
    max_flash: int = 0
    max_ram: int = 0
    max_instructions: int = 0
    figures: list[tuple[str, int, int]] = field(default_factory=list)

    @classmethod
    def parse(cls, text: str) -> Self:
        footprint = cls()
        for line in text.splitlines():
            name, _, value = line.partition(" ")
            if name == "title":
                footprint.title = value
            elif name == "figure":
                figure, limit, label = value.split(" ", 2)
                footprint.figures.append((label, int(figure), int(limit)))
            elif hasattr(footprint, name):
                setattr(footprint, name, int(value))
            else:
                print(line, file=sys.stderr)
        return footprint

    @property
    def ram(self) -> int:
        return self.workspace + self.stack + self.statics

    def totals(self) -> list[tuple[str, int, int]]:
        """Flash, RAM and instructions as (label, value, limit), where a limit of 0 is none."""
        return [
            ("flash", self.flash, self.max_flash),
            ("RAM", self.ram, self.max_ram),
            ("instructions", self.instructions, self.max_instructions),
        ]

    def overruns(self, chip: Chip) -> Iterator[str]:
        for label, value, limit in self.totals() + self.figures:
            if 0 < limit < value:
                excess = f"{label} is {value:,}, over its budget of {limit:,}"
                yield f"{self.title}, {chip.title}: {excess}"


def make(*arguments: str, **options: Any) -> subprocess.CompletedProcess[str]:
    # The flags of an outer make would name a job server that this process does not pass on.
    environment = {**os.environ, "MAKEFLAGS": ""}
    return subprocess.run(
        ["make", "--silent", *arguments], cwd=ROOT, env=environment, text=True, **options
    )


def make_on(chip: Chip, goal: str, **options: Any) -> subprocess.CompletedProcess[str]:
    return make(
        "--directory=c-examples/firmware",
        "--file=../../firmware/measure/measure.mk",
        f"--assume-old=../../{chip.archive}",
        f"CHIP={chip.name}",
        goal,
        **options,
    )


def build_library(chip: Chip, *settings: str) -> None:
    """Builds the archive for a chip, and shows the compiler's words only if that fails."""
    run = make(f"TARGET={chip.rust_target}", *settings, capture_output=True)
    if run.returncode != 0:
        sys.exit(run.stdout + run.stderr)


def proves_sound(chip: Chip) -> bool:
    """Whether the archive passes its proof. If not, a build with line tables names the faults."""
    if subprocess.run(["firmware/check-archive", chip.archive], cwd=ROOT).returncode == 0:
        return True
    build_library(
        chip, "BUILD=build/lines", "CARGOFLAGS=--config profile.firmware.package.tryback.debug=1"
    )
    subprocess.run(
        ["firmware/check-archive", f"build/lines/{chip.rust_target}/libtryback.a"], cwd=ROOT
    )
    return False


def measure(chip: Chip, job: str) -> Footprint | None:
    """The job's footprint, or None if it fails."""
    run = make_on(chip, f"measure-{job}", capture_output=True)
    if run.returncode != 0:
        print(f"jobs/{job}.c failed on {chip.title}:\n{run.stdout}{run.stderr}", file=sys.stderr)
        return None
    footprint = Footprint.parse(run.stdout)
    if chip != BUDGETED_CHIP:
        footprint.max_flash = footprint.max_instructions = 0
        footprint.max_ram = OTHER_RAM_BUDGETS.get((chip.name, job), 0)
    return footprint


def show_symbols(chip: Chip, job: str) -> None:
    image = f"build/firmware/{chip.name}/jobs/{job}.library.elf"
    print(f"{image}, in bytes:", flush=True)
    listing = subprocess.check_output(
        ["nm", "--size-sort", "--reverse-sort", "--radix=d", "--demangle", image],
        cwd=ROOT,
        text=True,
    )
    for line in listing.splitlines():
        size, _, name = line.split(" ", 2)
        print(f"{int(size):8}  {name}")


def against(value: int, limit: int = 0) -> str:
    return f"{value:,} of {limit:,}" if limit else f"{value:,}"


def markdown(headings: list[str], rows: list[list[str]], text_columns: int = 1) -> str:
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    rule = ["-" * w if i < text_columns else "-" * (w - 1) + ":" for i, w in enumerate(widths)]

    def line(cells: list[str]) -> str:
        padded = (
            c.ljust(w) if i < text_columns else c.rjust(w)
            for i, (c, w) in enumerate(zip(cells, widths, strict=True))
        )
        return f"| {' | '.join(padded)} |\n"

    return "".join(map(line, [headings, rule, *rows]))


def tables(chip: Chip, footprints: Iterable[Footprint]) -> str:
    rows, figures = [], []
    for job in footprints:
        flash, ram, cost = (against(value, limit) for _, value, limit in job.totals())
        step = against(job.longest_step) if job.longest_step else "-"
        parts = against(job.workspace), against(job.stack)
        rows.append([job.title, flash, ram, *parts, cost, step, against(job.longest_call)])
        figures += [
            [job.title, label, against(value, limit)] for label, value, limit in job.figures
        ]
    headings = [
        "Job",
        "Flash",
        "RAM",
        "Workspace",
        "Stack",
        chip.unit,
        "Longest step",
        "Longest other call",
    ]
    text = f"### {chip.title}\n\n{markdown(headings, rows)}"
    return f"{text}\n{markdown(['Job', 'Figure', 'Value'], figures, 2)}" if figures else text


def write_docs(text: str) -> None:
    before, start, rest = DOCS.read_text().partition("<!-- tables -->\n")
    _, end, after = rest.partition("<!-- end of tables -->\n")
    DOCS.write_text(f"{before}{start}\n{text}\n{end}{after}")


def parse_arguments() -> argparse.Namespace:
    all_jobs = sorted(path.stem for path in JOBS.glob("*.c"))
    parser = argparse.ArgumentParser(prog="firmware/footprint", description=__doc__)
    parser.add_argument(
        "jobs", nargs="*", metavar="JOB", help=f"{', '.join(all_jobs)} (default: all)"
    )
    parser.add_argument(
        "--chip", choices=[*(c.name for c in CHIPS), "all"], default=BUDGETED_CHIP.name
    )
    parser.add_argument("--symbols", action="store_true", help="list what takes each job's flash")
    parser.add_argument(
        "--write-docs", action="store_true", help="measure all, into docs/footprint.md"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.jobs) - set(all_jobs):
        parser.error(f"no such job: {', '.join(unknown)}; there are {', '.join(all_jobs)}")
    if arguments.write_docs:
        arguments.jobs, arguments.chip = [], "all"
    arguments.jobs = arguments.jobs or all_jobs
    return arguments


def main() -> None:
    arguments = parse_arguments()
    sections, failures = [], []
    for chip in CHIPS:
        if arguments.chip not in (chip.name, "all"):
            continue
        build_library(chip)
        if not proves_sound(chip):
            failures.append(f"{chip.archive} fails its proof")
        # What the jobs share comes first, since they are built side by side.
        make_on(chip, "common", check=True)
        jobs = list(filter(chip.takes, arguments.jobs))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = dict(zip(jobs, pool.map(measure, [chip] * len(jobs), jobs), strict=True))
        for job, footprint in results.items():
            failures += footprint.overruns(chip) if footprint else [f"{job} fails on {chip.title}"]
            if footprint and arguments.symbols:
                show_symbols(chip, job)
        sections.append(tables(chip, filter(None, results.values())))

    print("", *sections, sep="\n", flush=True)
    if arguments.write_docs:
        write_docs("\n".join(sections))
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
