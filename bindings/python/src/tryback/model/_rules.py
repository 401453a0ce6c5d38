"""The constraints of a model, and their names."""

import re
from array import array
from collections.abc import Hashable

from ._meaning import describe
from ._record import Op, Record


class Rules:
    """The nodes that must be true. Nodes that share a name form one constraint in the core."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._constraints: list[tuple[Hashable, list[int]]] = []
        self._by_name: dict[Hashable, list[int]] = {}

    def add(self, node: int, name: Hashable) -> None:
        if name in self._by_name:
            self._by_name[name].append(node)
            return
        self._constraints.append((name, nodes := [node]))
        if name is not None:
            self._by_name[name] = nodes

    def __len__(self) -> int:
        return len(self._constraints)

    def words(self) -> "array[int]":
        """Returns the record, followed by the nodes that require each constraint."""
        required: list[int] = []
        count = len(self._record.starts)
        for _, nodes in self._constraints:
            if len(nodes) == 1:
                required += (Op.REQUIRE, 1, 0, nodes[0])
                count += 1
            else:
                required += (Op.AND, len(nodes), 0, *nodes, Op.REQUIRE, 1, 0, count)
                count += 2
        return array("i", self._record.words) + array("i", required)

    def label(self, constraint: int) -> Hashable:
        """Returns a constraint's name, or its text if it has no name."""
        name, nodes = self._constraints[constraint]
        return describe(self._record, nodes[0]) if name is None else name

    def with_names(self, message: str) -> str:
        """Replaces the numbers of constraints and nodes in a core message with names or text."""

        def name(found: re.Match[str]) -> str:
            number = int(found[2])
            if found[1] == "constraint":
                return f"constraint {self.label(number)!r}"
            is_recorded = number < len(self._record.starts)
            return f"`{describe(self._record, number)}`" if is_recorded else "the objective"

        return re.sub(r"\b(constraint|node) (\d+)", name, message)
