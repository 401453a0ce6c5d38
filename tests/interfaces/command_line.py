"""Answers the questions of cases.txt through the command line."""

import json
import re
import subprocess

from question import flat, parse

SOLUTION_KEYS = {
    "queens": "columns",
    "knight": "path",
    "maze": "path",
    "sudoku": "solution",
    "ip": "address",
    "cover": "options",
}


def flags(options):
    for key, value in options.items():
        flag = "--" + {"givens": "given"}.get(key, key).replace("_", "-")
        if value is True:
            yield flag
        elif isinstance(value, int):
            yield f"{flag}={value}"
        else:
            pairs = value if isinstance(value[0], list) else [value]
            yield from (f"{flag}={a}{'/' if key == 'shard' else ','}{b}" for a, b in pairs)


def dlx(options, costs):
    items = sorted({item for option in options for item in option})
    ends = [f" |{cost}" for cost in costs] if costs else [""] * len(options)
    lines = zip([items, *options], ["", *ends], strict=True)
    return "".join(" ".join(f"i{item}" for item in line) + end + "\n" for line, end in lines)


def flatzinc(n, most, total, weights):
    names = ",".join(f"x{i}" for i in range(n))
    text = "".join(f"var 0..{most}: x{i} :: output_var;\n" for i in range(n))
    if weights:
        text += "var 0..1000: worth :: var_is_introduced;\n"
        text += f"constraint int_lin_eq({[*weights, -1]}, [{names},worth], 0);\n"
    text += f"constraint fzn_all_different_int([{names}]);\n"
    text += f"constraint int_lin_eq({[1] * n}, [{names}], {total});\n"
    return text + ("solve maximize worth;\n" if weights else "solve satisfy;\n")


def command(solver, wanted, options):
    """Takes the question out of `options`, and returns its arguments and standard input."""
    listing = {"one": [], "all": ["--all"], "count": ["--count"]}[wanted]
    take = options.pop
    match solver:
        case "queens":
            return [solver, str(take("n")), *listing], ""
        case "knight":
            return [solver, f"{take('rows')}x{take('cols')}", *listing], ""
        case "maze":
            return [solver, *listing], json.dumps(take("cells"))
        case "sudoku" if wanted == "count":
            return [solver, "count"], take("text")
        case "sudoku":
            return [solver, "solve", *listing], take("text")
        case "ip":
            return [solver, take("text"), *listing], ""
        case "cover":
            return [solver, *listing], dlx(take("options"), take("costs", None))
    text = flatzinc(take("n"), take("most"), take("total"), take("weights", None))
    return ["flatzinc", "-", *(["-a"] if wanted == "all" else listing)], text


def answer(program, line):
    solver, wanted, options = parse(line)
    arguments, text = command(solver, wanted, options)
    as_json = [] if wanted == "count" or solver == "model" else ["--json"]
    arguments = [program, *arguments, *flags(options), *as_json]
    ran = subprocess.run(arguments, input=text, text=True, capture_output=True, check=False)
    if ran.returncode > 1:
        return "refused " + " ".join(ran.stderr.split())
    if wanted == "count":
        return ran.stdout
    if solver == "model":
        blocks = ran.stdout.split("----------")[:-1]
        return json.dumps([[int(n) for n in re.findall(r"= (\d+);", it)] for it in blocks])
    found = (json.loads(it).get(SOLUTION_KEYS[solver]) for it in ran.stdout.splitlines())
    return json.dumps([flat(it) for it in found if it is not None])
