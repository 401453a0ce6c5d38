"""Problems as moves, against itertools."""

import signal
import threading
import traceback
from itertools import combinations, permutations

import pytest

from tryback import TrybackError, moves


class Permutations:
    def __init__(self, items):
        self.items, self.chosen = items, []

    def choices(self):
        return (item for item in self.items if item not in self.chosen)

    def apply(self, item):
        self.chosen.append(item)

    def undo(self, item):
        assert self.chosen.pop() == item

    def is_solution(self):
        return len(self.chosen) == len(self.items)


class Route(Permutations):
    def cost(self):
        return cost_of(self.chosen)


class SubsetSum(Permutations):
    def choices(self):
        return [item for item in self.items if item > max(self.chosen, default=0)]

    def apply(self, item):
        super().apply(item)
        return sum(self.chosen) <= 20

    def is_solution(self):
        return sum(self.chosen) == 20


def cost_of(stops):
    return sum(place * (stop * 7 % 11) for place, stop in enumerate(stops))


def test_solutions_come_in_the_order_of_the_choices():
    problem = Permutations("abcd")
    assert list(moves.solutions(problem)) == list(map(list, permutations("abcd")))
    assert (moves.count(problem), moves.count(problem, limit=5)) == (24, 5)
    assert moves.solve(problem) == list("abcd")
    assert moves.solve(Permutations("")) == []


def test_apply_can_prune():
    subsets = [list(it) for n in range(9) for it in combinations(range(1, 12), n) if sum(it) == 20]
    assert list(moves.solutions(SubsetSum(range(1, 12)))) == sorted(subsets)
    assert moves.solve(SubsetSum([3, 30])) is None


@pytest.mark.parametrize("seed", range(4))
def test_seeds_and_shards_keep_the_solutions(seed):
    problem = Permutations(range(5))
    found = [it for i in range(3) for it in moves.solutions(problem, seed=seed, shard=(i, 3))]
    assert sorted(found) == list(map(list, permutations(range(5))))
    assert (moves.solve(problem, seed=seed) == moves.solve(problem)) == (seed == 0)


def test_the_problem_is_at_each_solution_and_is_restored():
    problem = Permutations("abc")
    for solution in moves.solutions(problem):
        assert problem.chosen == solution
    with moves.solutions(problem) as search:
        next(search)
    assert problem.chosen == []
    next(moves.solutions(problem))
    assert problem.chosen == []


def test_minimising():
    problem, least = Route(range(6)), min(map(cost_of, permutations(range(6))))
    best = moves.solve(problem)
    assert (best.cost, cost_of(best), best.optimal) == (least, least, True)
    costs = [it.cost for it in moves.solutions(problem, minimize=True)]
    assert costs == sorted(set(costs), reverse=True)
    assert moves.solve(problem, bound=least) is None
    assert not moves.solve(problem, minimize=False).optimal


def test_timeouts():
    problem = Route(range(30))
    best = moves.solve(problem, timeout=0.2)
    assert (sorted(best), best.optimal, problem.chosen) == (list(range(30)), False, [])
    with pytest.raises(TimeoutError):
        moves.count(problem, timeout=0.01)
    assert problem.chosen == []


@pytest.mark.parametrize("options", [{}, {"seed": 3, "shard": (1, 2)}])
def test_a_trace_has_the_moves_themselves(options):
    in_play, found = [], []
    for kind, depth, move, solution in moves.trace(SubsetSum(range(1, 9)), **options):
        if kind == "try":
            in_play.append(move)
        assert depth == len(in_play)
        if kind == "undo":
            assert in_play.pop() == move
        if kind == "solution":
            assert solution == in_play
            found.append(solution)
    assert found == list(moves.solutions(SubsetSum(range(1, 9)), **options)) != []


@pytest.mark.parametrize("method", ["choices", "apply", "undo", "is_solution", "cost"])
@pytest.mark.parametrize("error", [KeyError, TimeoutError])
@pytest.mark.parametrize("calls", [0, 9])
def test_an_exception_reaches_the_caller_with_its_traceback(method, error, calls):
    problem, seen = Route(range(6)), []
    original = getattr(problem, method)

    def faulty(*args):
        seen.append(args)
        if len(seen) > calls:
            raise error("mine")
        return original(*args)

    setattr(problem, method, faulty)
    with pytest.raises(error, match="mine") as caught:
        moves.solve(problem)
    assert traceback.extract_tb(caught.tb)[-1].name == "faulty"
    assert len(seen) == calls + 1


def test_ctrl_c():
    threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        moves.count(Permutations(range(30)))


def test_a_search_may_be_deeper_than_python_can_recurse():
    problem = Permutations(range(20_000))
    problem.choices = lambda: [0]
    assert len(moves.solve(problem)) == 20_000
    with pytest.raises(TrybackError, match="max_depth of 100 moves"):
        moves.solve(problem, max_depth=100)


def test_wrong_problems_are_refused():
    with pytest.raises(TypeError, match=r"needs a method choices\(\)"):
        moves.solve([])
    with pytest.raises(TypeError, match="must be an instance"):
        moves.solve(Permutations)
    with pytest.raises(TypeError, match=r"needs a method cost\(\)"):
        moves.solutions(Permutations("a"), minimize=True)
    problem = Route("a")
    problem.cost = lambda: 1.5
    with pytest.raises(TrybackError, match=r"cost\(\) is 1.5"):
        moves.solve(problem)
