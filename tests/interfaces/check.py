"""Puts each question of cases.txt to all five interfaces, and compares their answers.

Rust, C, Python and JavaScript each have a runner, whose command is an argument of this program. A
runner reads one question a line, and prints one answer a line: a count, a JSON list of solutions,
each of which is a flat list of numbers, or `refused` and a message.
"""

import json
import subprocess
import sys
from pathlib import Path

import command_line


def questions(case):
    words = case.split()
    for word in words:
        if word.startswith("shards="):
            rest, count = case.replace(f" {word}", ""), int(word.removeprefix("shards="))
            return [f"{rest} shard=[{index},{count}]" for index in range(count)]
    return [case]


def normalised(question, line):
    """The order of a list of solutions, and of a cover's options, may vary with the back end."""
    if line.startswith("refused"):
        return line
    answer = json.loads(line)
    if isinstance(answer, int):
        return answer
    return sorted(sorted(it) if question.startswith("cover") else it for it in answer)


def is_right(case, expected, answers):
    if expected.startswith("refused: "):
        return all(expected.removeprefix("refused: ") in str(it) for it in answers)
    if any(isinstance(it, str) for it in answers):
        return False
    if case.split()[1] == "count":
        return sum(answers) == int(expected)
    solutions = [solution for answer in answers for solution in answer]
    if case.split()[1] == "all":
        return len({tuple(it) for it in solutions}) == len(solutions) == int(expected)
    if expected == "none" or expected.startswith("["):
        return solutions == ([] if expected == "none" else [json.loads(expected)])
    numbers = 2 if case.startswith(("knight", "maze")) else 1
    return [len(it) for it in solutions] == [numbers * int(expected)]


def agree(answers):
    """An interface may put its own words, such as a line's number, around the core's message."""
    core = answers["Rust"]
    if isinstance(core, str):
        return all(core.removeprefix("refused ") in str(it) for it in answers.values())
    return all(it == core for it in answers.values())


def main(program, *runners):
    lines = Path(__file__).with_name("cases.txt").read_text().splitlines()
    cases = [line.split(" -> ") for line in lines if line and not line.startswith("#")]
    asked = [question for case, _ in cases for question in questions(case)]
    printed = {"the command line": [command_line.answer(program, it) for it in asked]}
    for name, runner in zip(["Rust", "C", "Python", "JavaScript"], runners, strict=True):
        output = subprocess.check_output(runner, shell=True, input="\n".join(asked), text=True)
        printed[name] = output.splitlines()
    answers = {question: {} for question in asked}
    for name, output in printed.items():
        for question, line in zip(asked, output, strict=True):
            answers[question][name] = normalised(question, line)

    failed = 0
    for case, expected in cases:
        shards = [answers[question] for question in questions(case)]
        if not all(map(agree, shards)) or not is_right(
            case, expected, [it["Rust"] for it in shards]
        ):
            failed += 1
            print(f"{case} -> {expected}")
            for name in printed:
                print(f"    {name}: {str([it[name] for it in shards])[:200]}")
    print(f"five interfaces: {len(cases) - failed} cases passed, {failed} failed")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
