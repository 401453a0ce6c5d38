"""Exact cover by names, against trying every set of options."""

import os
import pickle
import random
import subprocess
import sys
from collections import Counter
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

from tryback import cover
from tryback.cover import Colour

PRIMARY = ["a", ("b", 1), 3, None]
SECONDARY = [("x", "y"), frozenset("z")]


def random_problem(rng):
    def option():
        spare = [rng.choice([s, Colour(s, 0), Colour(s, "red")]) for s in SECONDARY]
        return rng.sample(PRIMARY, rng.randint(1, 2)) + rng.sample(spare, rng.randint(0, 2))

    options = {f"option {i}": option() for i in range(9)}
    counts = {"a": (0, 2), 3: rng.randint(1, 2)}
    return options, counts, {key: rng.randrange(2**32) for key in options}


def is_cover(chosen, counts):
    uses = Counter(use for option in chosen for use in option)
    for item in SECONDARY:
        kinds = [use for use in uses if getattr(use, "item", use) == item]
        if len(kinds) > 1 or uses[item] > 1:
            return False
    return uses["a"] <= 2 and uses[3] == counts[3] and uses["b", 1] == uses[None] == 1


@pytest.mark.parametrize("seed", range(30))
def test_against_every_subset(seed):
    options, counts, costs = random_problem(random.Random(seed))
    subsets = (keys for size in range(7) for keys in combinations(options, size))
    covers = sorted(keys for keys in subsets if is_cover(map(options.get, keys), counts))
    problem = {"primary": PRIMARY, "secondary": SECONDARY, "counts": counts, "costs": costs}

    found = list(cover.solutions(options, seed=seed, **problem))
    assert all(cost == sum(map(costs.get, keys)) for keys, cost in found)
    assert sorted(tuple(sorted(solution.options)) for solution in found) == covers
    assert cover.count(options, **problem) == len(covers)
    best = cover.solve(options, **problem)
    assert (best and best.cost) == min((sum(map(costs.get, keys)) for keys in covers), default=None)


def test_a_list_of_options_gives_indexes():
    options = [{1, 2}, range(1, 2), iter([2])]
    assert sorted(cover.solve(options, costs=np.array([9, 3, 4])).options) == [1, 2]
    assert cover.solve([[1]], primary=[1, 2]) is None
    assert len(cover.solve([[i] for i in range(500)]).options) == 500


def test_a_colour_is_no_tuple():
    options = [[1, Colour("x", "red")], [2, ("x", "red")], [3, Colour("x", "red")]]
    assert cover.count(options, primary=[1, 2, 3, ("x", "red")], secondary=["x"]) == 1
    assert Colour("x", "red") != ("x", "red") != Colour("x", "red")


def test_a_series_of_costs_goes_by_its_labels():
    options = {"x": ["a"], "y": ["a"]}
    assert cover.solve(options, costs=pd.Series({"y": 1, "x": 5})).options == ["y"]
    assert cover.solve(pd.Series(options), costs=pd.Series({"y": 1, "x": 5})).options == ["y"]
    assert cover.solve(options, costs=pd.Series([5, 1])).options == ["y"]
    assert cover.solve([["a"], ["a"]], costs=pd.Series([5, 1], index=[7, 3])).options == [1]
    assert cover.count(options, counts=pd.Series({"a": 2})) == 1


def test_the_cheapest_is_proven_and_a_bound_excludes_the_rest():
    options, costs = [["a"], ["a"], ["a"]], [5, 3, 9]
    best = cover.solve(options, costs=costs)
    assert (best, best.bound, best.optimal) == (([1], 3), 3, True)
    assert pickle.loads(pickle.dumps(best)).optimal
    assert cover.solve(options, costs=costs, bound=3) is None
    assert cover.solve(options, costs=costs, bound=4, minimize=False).cost == 3
    assert cover.count(options, costs=costs, bound=6) == 2
    some = cover.solve(options, costs=costs, minimize=False)
    assert (some.cost, some.optimal) == (costs[some.options[0]], False)


def test_the_reason_for_no_solution_has_names():
    problem = {"options": {"x": ["early"]}, "primary": ["early", "late"]}
    search = cover.solutions(**problem)
    assert list(search) == []
    assert search.reason == cover.obstacle(**problem) == "item 'late' is in no option"
    assert cover.obstacle([["early"]]) is None


def test_a_conflict_names_only_the_items_that_clash():
    options = [["wash", "ana"], ["dry", "ana"], ["cook", "ben"], ["cook", "ana"]]
    conflict = cover.conflict(options, secondary=["ana", "ben"])
    assert (sorted(conflict), conflict.minimal) == (["ana", "dry", "wash"], True)
    assert cover.conflict([*options, ["dry"]], secondary=["ana", "ben"]) is None
    with pytest.raises(TimeoutError):
        cover.conflict(options, timeout=0)


def test_a_trace_names_its_moves():
    events = list(cover.trace({"x": ["a"], "y": ["a"]}, counts={"a": (0, 1)}, textbook=True))
    tries = [event for event in events if event.kind == "try"]
    assert {(event.option, event.item) for event in tries} == {
        ("x", None),
        ("y", None),
        (None, "a"),
    }
    assert "Event(kind='try', depth=1, option='x')" in map(repr, tries)


def test_a_flat_problem():
    flat = cover.FlatProblem(
        primary=2, items=np.array([0, 1, 0, 1]), ends=[2, 3, 4], costs=b"\x09\x03\x04"
    )
    assert cover.count(flat) == 2
    assert cover.solve(flat).cost == list(cover.solutions(flat, minimize=True))[-1].cost == 7


def test_sets_give_the_same_search_in_every_process():
    program = """
from itertools import combinations
from tryback import cover
print(list(cover.solutions([set(two) for two in combinations("abcdef", 2)], seed=1, shard=(0, 2))))
"""
    environments = [{**os.environ, "PYTHONHASHSEED": seed} for seed in "12"]
    outputs = {
        subprocess.check_output([sys.executable, "-c", program], env=e) for e in environments
    }
    assert len(outputs) == 1
