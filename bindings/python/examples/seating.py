"""A seating plan. A party sits together and takes a seat for each member; rivals sit apart."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

from tryback import Model


def seat(
    parties: Mapping[str, int],
    tables: Sequence[int],
    together: Sequence[tuple[str, str]],
    apart: Sequence[tuple[str, str]],
) -> dict[str, int] | None:
    """Each party's table. `parties` has their sizes, and `tables` their numbers of seats."""
    m = Model()
    at = {party: m.int(0, len(tables) - 1, name=party) for party in parties}
    spare = sum(tables) - sum(parties.values())
    for table, seats in enumerate(tables):
        taken = sum(size * (at[party] == table) for party, size in parties.items())
        # The lower limit follows from the other tables' limits. Stating it ends bad plans early.
        m.add([taken <= seats, taken >= seats - spare])
    m.add(at[a] == at[b] for a, b in together)
    m.add(at[a] != at[b] for a, b in apart)
    solution = m.solve()
    return solution[at] if solution else None


# 80 guests at ten tables of eight.
PARTIES = {
    f"{kind} {number}": size
    for kind, size, count in [("family", 4, 4), ("trio", 3, 4), ("couple", 2, 18), ("guest", 1, 16)]
    for number in range(1, count + 1)
}
TABLES = [8] * 10
_PAIRS = Random(1).sample(list(combinations(PARTIES, 2)), 126)
TOGETHER, APART = _PAIRS[:6], _PAIRS[6:]

if __name__ == "__main__":
    plan = seat(PARTIES, TABLES, TOGETHER, APART) or {}
    for table in range(len(TABLES)):
        print(f"Table {table + 1}:", ", ".join(party for party in plan if plan[party] == table))
