"""Measures the corpus's `chip` models on an emulated Cortex-M0: in flash, and built on the chip.

usage: TRYBACK_CORPUS=FOLDER python3 firmware/measure/model_sizes.py [TRYBACK]

Run it after `. firmware/env.sh`. It needs Debian's `minizinc`, and by default builds the command
line. It fails if an answer is wrong, or if a figure is over its budget.
"""

import csv
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from footprint import BUDGETED_CHIP as CHIP
from footprint import ROOT, Footprint, against, build_library, make_on, markdown
from model_nodes import STATEMENTS, Nodes, read_data


@dataclass(frozen=True)
class Budget:
    decisions: int  # The greatest depth of search that the workspace allows.
    flash: int
    ram: int
    built_ram: int
    step: int


BUDGETS = {
    "send_more": Budget(decisions=8, flash=12_400, ram=1_280, built_ram=12_288, step=15_000),
    "zebra": Budget(decisions=6, flash=11_400, ram=1_280, built_ram=12_288, step=15_000),
    "killer_easy": Budget(decisions=20, flash=12_700, ram=2_048, built_ram=27_700, step=15_000),
    "pins_easy": Budget(decisions=36, flash=13_400, ram=2_176, built_ram=24_500, step=21_000),
}


def in_flash(tryback: str, model: Path, data: Path) -> str:
    """The model as `--emit-c` writes it."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.check_output([tryback, "flatzinc", "--install", folder])
        flags = ["--solver", f"{folder}/tryback.msc", "--output-fzn-to-stdout", "--no-output-ozn"]
        flat = subprocess.check_output(["minizinc", "-c", *flags, model, data], text=True)
    return subprocess.check_output(
        [tryback, "flatzinc", "--emit-c", "model"], input=flat, text=True
    )


def built(model: Path, data: Path) -> str:
    """The model as nodes for the builder."""
    nodes = Nodes()
    STATEMENTS[model.name](nodes, read_data(data.read_text()))
    return f"#define BUILT\nstatic const int32_t nodes[] = {{\n{''.join(nodes.lines)}}};\n"


def measure(title: str, source: str, row: dict[str, str], budget: Budget) -> Footprint:
    macros = {"TITLE": f'"{title}"', "DECISIONS": budget.decisions, "ANSWER": row["value"]}
    if row["mode"] == "optimum":
        macros["OPTIMUM"] = ""
    header = ROOT / f"build/firmware/{CHIP.name}/measured_model.h"
    header.parent.mkdir(parents=True, exist_ok=True)
    header.write_text(source + "".join(f"#define {k} {v}\n" for k, v in macros.items()))
    run = make_on(CHIP, "measure-models", capture_output=True)
    if run.returncode != 0:
        sys.exit(f"{title}: {run.stdout}{run.stderr}")
    footprint = Footprint.parse(run.stdout)
    footprint.figures.append(("the longest step", footprint.longest_step, budget.step))
    return footprint


def main() -> None:
    folder = Path(os.environ["TRYBACK_CORPUS"]) / "models"
    tryback = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "target/debug/tryback")
    if len(sys.argv) == 1:
        subprocess.check_call(["cargo", "build", "-q", "-p", "tryback-cli"], cwd=ROOT)
    build_library(CHIP)
    rows, failures = [], list[str]()
    for row in csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"):
        if row["set"] != "chip":
            continue
        model, data = folder / row["model"], folder / row["data"]
        budget = BUDGETS[data.stem]
        for place, source, max_flash, max_ram in [
            ("in flash", in_flash(tryback, model, data), budget.flash, budget.ram),
            ("built on the chip", built(model, data), 0, budget.built_ram),
        ]:
            job = measure(f"{data.stem}, {place}", source, row, budget)
            job = replace(job, max_flash=max_flash, max_ram=max_ram)
            totals = (against(value, limit) for _, value, limit in job.totals())
            figures = (against(value, limit) for _, value, limit in job.figures)
            rows.append([job.title, *totals, *figures, against(job.stack), str(budget.decisions)])
            failures += job.overruns(CHIP)
    headings = ["Code", "RAM", "Instructions", "Compiled model", "Longest step", "Stack"]
    print(markdown(["Model", *headings, "Decisions"], rows))
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()
