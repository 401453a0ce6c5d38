"""The models of model_sizes.py as a builder's nodes. Each says what its MiniZinc file says."""

import re
from collections.abc import Callable, Iterable

Data = dict[str, list[int]]


def read_data(text: str) -> Data:
    """Each parameter of a MiniZinc data file, as a flat list."""
    pairs = re.findall(r"(\w+) =([^;]*);", text)
    return {name: [int(n) for n in re.findall(r"\d+", value)] for name, value in pairs}


def chunks(items: list[int], width: int) -> list[list[int]]:
    return [items[start : start + width] for start in range(0, len(items), width)]


class Nodes:
    """The items of a C array in the format of tryback_model_compile_nodes."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def add(self, op: str, operands: Iterable[int] = (), numbers: Iterable[int] = ()) -> int:
        operands, numbers = list(operands), list(numbers)
        items = [f"TRYBACK_OP_{op}", len(operands), len(numbers), *operands, *numbers]
        self.lines.append(", ".join(map(str, items)) + ",\n")
        return len(self.lines) - 1

    def ints(self, count: int, least: int, most: int) -> list[int]:
        return [self.add("VARIABLE", numbers=[least, most]) for _ in range(count)]

    def require(self, op: str, operands: Iterable[int], numbers: Iterable[int] = ()) -> None:
        self.add("REQUIRE", [self.add(op, operands, numbers)])

    def equals(self, node: int, value: int) -> None:
        self.require("EQ", [node, self.add("CONSTANT", numbers=[value])])

    def first_fail(self, variables: list[int]) -> None:
        fewest_values, least = 2, 1
        self.add("BRANCH", variables, [fewest_values, least])


def cryptarithm(nodes: Nodes, data: Data) -> None:
    base, words = data["base"][0], chunks(data["word"], len(data["word"]) // 3)
    leading = {next(filter(None, word)) for word in words}
    letters = range(1, data["letters"][0] + 1)
    digits = [nodes.add("VARIABLE", numbers=[int(it in leading), base - 1]) for it in letters]
    weights = [
        sum(
            sign * base**power
            for sign, word in zip([1, 1, -1], words, strict=True)
            for power, it in enumerate(reversed(word))
            if it == letter
        )
        for letter in letters
    ]
    nodes.require("ALL_DIFFERENT", digits)
    nodes.equals(nodes.add("SUM", digits, weights), 0)
    nodes.first_fail(digits)


def zebra(nodes: Nodes, _: Data) -> None:
    houses = nodes.ints(25, 1, 5)

    def house(row_and_column: int) -> int:
        row, column = divmod(row_and_column - 11, 10)
        return houses[5 * row + column]

    for row in chunks(houses, 5):
        nodes.require("ALL_DIFFERENT", row)
    for same in (21, 11), (22, 51), (31, 12), (23, 32), (41, 52), (42, 14), (44, 34), (25, 45):
        nodes.require("EQ", map(house, same))
    for neighbours in (43, 53), (42, 54), (24, 15):
        nodes.equals(nodes.add("ABS", [nodes.add("SUBTRACT", map(house, neighbours))]), 1)
    nodes.equals(nodes.add("SUBTRACT", [house(12), house(13)]), 1)
    nodes.equals(house(33), 3)
    nodes.equals(house(24), 1)
    nodes.first_fail(houses)


def killer(nodes: Nodes, data: Data) -> None:
    cells = nodes.ints(81, 1, 9)
    for i in range(9):
        nodes.require("ALL_DIFFERENT", cells[9 * i : 9 * i + 9])
        nodes.require("ALL_DIFFERENT", cells[i::9])
        nodes.require("ALL_DIFFERENT", (c for c in cells if c // 27 * 3 + c % 9 // 3 == i))
    for number, total in enumerate(data["total"], 1):
        cage = [cell for cell in cells if data["cage"][cell] == number]
        nodes.require("ALL_DIFFERENT", cage)
        nodes.equals(nodes.add("SUM", cage), total)
    nodes.first_fail(cells)


def pins(nodes: Nodes, data: Data) -> None:
    """Pins count from 0 here, so that they index the tracks."""
    owners, routes, count = data["owner"], chunks(data["route"], 3), data["pins"][0]
    chosen, units = (
        nodes.ints(len(owners), 0, count - 1),
        nodes.ints(max(owners), 1, *data["units"]),
    )
    nodes.require("ALL_DIFFERENT", chosen)
    nodes.require("ALL_DIFFERENT", units)
    costs = []
    for i, track in enumerate(chunks(data["track"], count)):
        rows = [n for signal, unit, pin in routes if signal == i + 1 for n in (unit, pin - 1)]
        nodes.require("TABLE", [units[owners[i] - 1], chosen[i]], rows)
        costs.append(nodes.add("LOOKUP", [chosen[i]], track))
    nodes.add("MINIMIZE", [nodes.add("SUM", costs)])
    nodes.first_fail(units + chosen)


STATEMENTS: dict[str, Callable[[Nodes, Data], None]] = {
    "cryptarithm.mzn": cryptarithm,
    "zebra.mzn": zebra,
    "killer.mzn": killer,
    "pins.mzn": pins,
}
