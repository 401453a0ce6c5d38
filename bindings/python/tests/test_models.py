"""Models, against trying every assignment with Python's own operators."""

import operator
import pickle
import random
from itertools import combinations, pairwise, product

import numpy as np
import pytest

import tryback as tb
from tryback import Model, all_different

ARITHMETIC = [operator.add, operator.sub, operator.mul, operator.floordiv, operator.mod]
COMPARISONS = [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]
DOMAINS = [range(-3, 4), [-2, 0, 5, 70], range(3)]


def random_number(rng, depth, values):
    """The same seed makes an expression of variables, or its value of numbers."""
    kind = rng.randrange(8) if depth else 0
    if kind == 0:
        return rng.choice([*values, rng.randint(-3, 3)])
    a = random_number(rng, depth - 1, values)
    if kind == 1:
        return rng.choice([abs, operator.neg, lambda it: it**2])(a)
    if kind == 2:
        return random_condition(rng, depth - 1, values) + a
    b = random_number(rng, depth - 1, values)
    if kind == 3:
        return rng.choice([tb.minimum, tb.maximum])(a, b)
    if kind == 4:
        return tb.if_then_else(random_condition(rng, depth - 1, values), a, b)
    return rng.choice(ARITHMETIC)(a, b)


def random_condition(rng, depth, values):
    if depth and rng.random() < 0.4:
        a, b = (random_condition(rng, depth - 1, values) for _ in range(2))
        combine = rng.choice([operator.and_, operator.or_, operator.xor])
        return rng.choice([combine(a, b), tb.all_of([a, b]), tb.any_of([a, b])])
    a, b = (random_number(rng, depth, values) for _ in range(2))
    return rng.choice(COMPARISONS)(a, b)


@pytest.mark.parametrize("seed", range(150))
def test_operators_mean_what_they_do_in_python(seed):
    def state(values):
        rng = random.Random(seed)
        try:
            return random_condition(rng, 2, values), random_number(rng, 1, values)
        except ZeroDivisionError:
            return False, 0

    m = Model()
    variables = [m.int(domain) for domain in DOMAINS]
    condition, objective = state(variables)
    m.add(condition)
    m.maximize(objective)
    expected = {it: state(it)[1] for it in product(*DOMAINS) if state(it)[0]}
    found = list(m.solutions(seed=seed))
    assert {tuple(s[variables]): s.objective for s in found} == expected
    assert m.count() == len(found) == len(expected)
    assert all(s[[condition]] == [True] for s in found)
    best = m.solve()
    assert (best and best.objective) == max(expected.values(), default=None)


def is_cycle(successors):
    seen, at = set(), 0
    while at not in seen:
        seen.add(at)
        at = successors[at]
    return at == 0 and len(seen) == len(successors)


def load(starts, durations, demands):
    tasks = list(zip(starts, durations, demands, strict=True))
    return max(sum(need for at, n, need in tasks if at <= t < at + n) for t in range(9))


NO_TWO_ONES = {("a", 1): "b", **{(state, v): "a" for state in "ab" for v in (0, 2, 3)}}
ROWS = [(0, 1, 2, 3), (3, 3, 0, 1), (9, 0, 0, 0)]
CONSTRAINTS = [
    (all_different, lambda v: len(set(v)) == 4),
    (lambda v: all_different([*v[:3], 2], strong=True), lambda v: len({*v[:3], 2}) == 4),
    (lambda v: tb.table(v, ROWS), lambda v: v in ROWS),
    (lambda v: tb.table(v, tb.Table(map(bytes, ROWS))), lambda v: v in ROWS),
    (lambda v: tb.table(v, np.array(ROWS)), lambda v: v in ROWS),
    (lambda v: tb.table(v, []), lambda v: False),
    (
        lambda v: tb.regular(v, NO_TWO_ONES, "a", ["b"]),
        lambda v: (1, 1) not in pairwise(v) and v[3] == 1,
    ),
    (tb.circuit, is_cycle),
    (
        lambda v: tb.global_cardinality(v[1:], {0: (1, 2), 1: v[0], 3: 0}),
        lambda v: 1 <= v[1:].count(0) <= 2 and v[1:].count(1) == v[0] and 3 not in v[1:],
    ),
    (
        lambda v: tb.cumulative(v[:3], [2, 3, v[3]], [1, 2, 2], 3),
        lambda v: load(v[:3], [2, 3, v[3]], [1, 2, 2]) <= 3,
    ),
    (lambda v: tb.no_overlap(v[:3], [1, 2, 1]), lambda v: load(v[:3], [1, 2, 1], [1] * 3) == 1),
    (lambda v: tb.element([7, 1, 2], v[0]) == v[1], lambda v: v[:2] in ((1, 1), (2, 2))),
    (lambda v: tb.element(v[1:], v[0]) == 3, lambda v: v[0] < 3 and v[1 + v[0]] == 3),
    (lambda v: [v[0].is_in({3, 0}), ~v[1].is_in(range(1, 3))], lambda v: {*v[:2]} <= {0, 3}),
    (lambda v: (v[0] > 1).implies(2 ** v[1] == 7 - v[2]), lambda v: v[0] < 2 or v[1:3] == (2, 3)),
]


@pytest.mark.parametrize(("constraint", "holds"), CONSTRAINTS)
def test_every_constraint(constraint, holds):
    m = Model()
    variables = m.ints(4, 0, 3)
    m.add(constraint(variables))
    assert repr(constraint(variables))
    expected = list(filter(holds, product(range(4), repeat=4)))
    assert sorted(tuple(s.values) for s in m.solutions()) == expected


def queens(n):
    m = Model()
    columns = m.ints(n, 0, n - 1, name="q")
    for slope in (-1, 0, 1):
        m.add(all_different(col + slope * row for row, col in enumerate(columns)))
    return m, columns


def test_questions():
    m, columns = queens(8)
    assert (m.count(), m.count(limit=5), sum(m.count(shard=(i, 3)) for i in range(3))) == (
        92,
        5,
        92,
    )
    assert sum(len(ends) for _, ends in m.solutions().chunks()) == 92
    assert m.count(given={columns[0]: 0}) == 4
    assert m.count(given={columns[0]: range(2)}, excluded={columns[0]: 0}) == 8
    assert m.domains(given={columns[0]: 3})[columns[1]] == [range(2), range(5, 8)]
    assert m.domains(given={columns[0]: 3, columns[1]: 3}) is None
    m.branch(columns, values="max")
    assert m.solve()[columns] == max(s[columns] for s in m.solutions())


def test_objectives():
    m, columns = queens(6)
    s = m.solve()
    assert (s.objective, s.bound, s.optimal) == (None, None, True)
    m.minimize(columns[0] - 9)
    s = m.solve()
    assert (s.objective, s.bound, s.optimal) == (-8, -8, True)
    m.maximize(columns[0])
    assert m.solve().objective == [s.objective for s in m.solutions(optimize=True)][-1] == 4
    assert m.solve(bound=4) is None
    assert m.solve(bound=3, optimize=False).objective == 4
    assert not m.solve(optimize=False).optimal


def test_timeouts():
    m = Model()
    marks = m.ints(15, 0, 400)
    m.add(a < b for a, b in pairwise(marks))
    m.add(all_different(b - a for a, b in combinations(marks, 2)))
    m.minimize(marks[-1])
    m.branch(marks, values="min")
    reports = []
    s = m.solve(timeout=0.5, progress=reports.append)
    assert not s.optimal
    assert s.bound < s.objective == s[marks[-1]] == reports[-1].cost
    with pytest.raises(TimeoutError):
        m.count(timeout=0.01)


def test_a_conflict_is_minimal_among_the_names():
    m = Model()
    x, y, z = m.ints(3, 0, 9, name="v")
    m.add([x < y, all_different([x, z])], name="order")
    m.add(z >= 1, name="harmless")
    m.add(y < z, name="order")
    assert m.conflict() is None
    m.add(z - x <= 1)
    conflict = m.conflict()
    assert (conflict, conflict.minimal) == (["order", "v[2] - v[0] <= 1"], True)
    assert m.solve() is None


def test_a_hidden_variable_is_no_part_of_a_solution():
    m = Model()
    x, half = m.int(0, 9), m.int(0, 9, hidden=True, name="half")
    m.add(x >= 2 * half + 6)
    assert sorted(s[x] for s in m.solutions()) == [6, 7, 8, 9]
    with pytest.raises(ValueError, match="half is hidden"):
        m.solve()[half]


def test_a_trace_names_its_variables():
    m = Model()
    x, y = m.int(-5, -3, name="x"), m.bool()
    m.branch([x, y], values="min")
    events = list(m.trace())
    assert events[0].variable is x
    assert events[0][3:5] == ("==", -5)
    assert [it.solution for it in events if it.kind == "solution"] == list(m.solutions())


def test_numpy_arrays_and_dictionary_keys():
    m = Model()
    grid = m.array((3, 3), 1, 9)
    m.add([all_different(grid), grid.sum(axis=0) == 15, grid @ np.ones(3, int) == 15])
    m.add([np.trace(grid) == 15, np.int64(15) == np.fliplr(grid).trace()])
    m.add(
        [
            (grid[0] > 5).sum() == np.int8(1),
            grid[0, 0] < grid[2, ::2],
            np.int64(2) * grid[0, 0] <= 4,
        ]
    )
    found = {tuple(s[grid].ravel()) for s in m.solutions()}
    assert found == {(2, 9, 4, 7, 5, 3, 6, 1, 8)}
    plain = np.array(m.ints(2, 0, 1))
    m.add(np.dot([2, 3], plain + np.arange(2)) == 5)
    labels = {plain[0]: "a", plain[1]: "b", 0: "zero"}
    s = m.solve()
    assert s[{labels[it]: it for it in plain}] == {"a": 1, "b": 0}


def test_an_obstacle_is_reported_only_without_a_solution():
    m = Model()
    x = m.int(0, 9)
    assert m.obstacle() is None
    m.add(x > 9, name="too large")
    assert "too large" in m.obstacle()


def test_models_and_solutions_pickle():
    m, columns = queens(6)
    total = sum(columns)
    m.count()
    copy, by_variable, same_total = pickle.loads(pickle.dumps((m, {columns[0]: 1}, total)))
    copy.add(same_total == 15)
    s = pickle.loads(pickle.dumps(copy.solve(given=by_variable)))
    assert (s[columns], s[total]) == ([1, 3, 5, 0, 2, 4], 15)


def test_a_long_sum_is_recorded_once():
    m = Model()
    chosen = m.bools(100_000)
    m.add(sum(2 * it for it in chosen) == 0)
    assert len(m._record.words) < 8 * len(chosen)
    assert not any(m.solve().values)


def test_sums_that_share_a_beginning_stay_apart():
    m = Model()
    x, y, z = m.ints(3, 0, 3)
    both = x + y
    more, less = both + z, both - z
    m.add([more == 6, less == 0, both + both == 6, x < y])
    assert sorted(tuple(s.values) for s in m.solutions()) == [(0, 3, 3), (1, 2, 3)]


def test_text():
    m = Model()
    x, y, late = m.int(0, 9, name="x"), m.int(0, 9), m.bool(name="late")
    assert repr(2 * x - y + 1 <= 7) == "2 * x - v1 + 1 <= 7"
    assert (
        repr(late.implies((x + 1) * y != 3) | (x == 1))
        == "late.implies((x + 1) * v1 != 3) | (x == 1)"
    )
    m.add([x + y == 18, ~late])
    m.maximize(x)
    assert repr(m) == "<Model: 3 variables, 2 constraints, maximize x>"
    assert repr(m.solve()) == "<Solution: x=9, v1=9, late=0; objective 9, optimal>"


TRAPS = [
    (lambda m, x: 2 <= x <= 4, r"\(2 <= x\) & \(x <= 4\)"),
    (lambda m, x: (x > 1) and (x < 3), "`a & b`"),
    (lambda m, x: 1 if x == 3 else 0, "`x == 3` has no truth value"),
    (lambda m, x: max(x, 1), "`maximum`"),
    (lambda m, x: x in [1, 2], "is_in"),
    (lambda m, x: m.add(x not in {1, 2}), "plain `True`.*is_in"),
    (lambda m, x: (x > 1).implies(x in {2: "two"}), "plain `False`.*is_in"),
    (lambda m, x: np.array([x]) == 1, "Model.array"),
    (lambda m, x: x == 1 | x == 2, "bind more tightly"),
    (lambda m, x: x == 1 | m.bool(), "bind more tightly"),
    (lambda m, x: m.add(x + 1), "`x \\+ 1` is no condition"),
    (lambda m, x: m.add(None), "`None` is no condition"),
    (lambda m, x: x <= 2.5, "2.5 is a float"),
    (lambda m, x: np.float32(0.5) * x, "0.5 is a float"),
    (lambda m, x: m.int(0, 1e3), "is a float"),
    (lambda m, x: x / 2, "Use `//`"),
    (lambda m, x: x == "early", "'early'"),
    (lambda m, x: [1, 2][x], "element"),
    (lambda m, x: x + 2**31, "within"),
    (lambda m, x: x + Model().int(0, 1), "another model"),
    (lambda m, x: x + 2 * Model().int(0, 1), "another model"),
    (lambda m, x: m.add(all_different([x, Model().int(0, 1)])), "another model"),
    (lambda m, x: Model().add(x == 1), "another model"),
    (lambda m, x: Model().solve()[x], "another model"),
    (lambda m, x: m.solve(given={Model().int(0, 1): 1}), "another model"),
    (lambda m, x: m.solve()[m.int(0, 1)], "made after"),
    (lambda m, x: m.bool().implies(all_different([x])), "only be passed to `Model.add`"),
    (lambda m, x: m.int(5), "two bounds or a list"),
    (lambda m, x: (m.int(5, 1, name="y"), m.solve()), "`y` is a variable whose least"),
    (
        lambda m, x: (m.add((x + 9) ** 99 > 1, name="big"), m.solve()),
        "constraint 'big' could overflow",
    ),
    (lambda m, x: tb.table([x], [[1], [1, 2]]), "row 1 has 2 numbers"),
    (lambda m, x: tb.table([x], [[1, 2]]), "1 values, but a row has 2"),
    (lambda m, x: tb.no_overlap([x], [1, 2]), "1 starts, but 2 durations"),
    (lambda m, x: tb.regular([x], {(0, 1): 0}, 0, [7]), "state 7"),
    (
        lambda m, x: m.solve(timout=1),
        r"Model.solve\(\) has no option 'timout'. Did you mean 'timeout'",
    ),
]


@pytest.mark.parametrize(("trap", "hint"), TRAPS, ids=[hint for _, hint in TRAPS])
def test_a_trap_is_an_error_with_a_hint(trap, hint):
    m = Model()
    with pytest.raises((TypeError, ValueError), match=hint):
        trap(m, m.int(0, 9, name="x"))
