"""Queens, knights and addresses."""

import io
from itertools import chain, islice, pairwise

import pytest

from tryback import ip, knight, queens


def is_placement(columns, n):
    lines = [{col + slope * row for row, col in enumerate(columns)} for slope in (-1, 0, 1)]
    return all(len(line) == n for line in lines) and sorted(columns) == list(range(n))


def is_jump(a, b):
    return abs((a[0] - b[0]) * (a[1] - b[1])) == 2


def is_tour(path, rows, cols, blocked=()):
    squares = [(r, c) for r in range(rows) for c in range(cols) if (r, c) not in blocked]
    return sorted(path) == squares and all(is_jump(*move) for move in pairwise(path))


@pytest.mark.parametrize("options", [{}, {"seed": 2**64 - 1}, {"backend": "portable"}])
def test_every_placement_is_listed_once(options):
    found = list(queens.solutions(8, **options))
    assert len(set(map(tuple, found))) == queens.count(8, **options) == 92
    assert all(is_placement(columns, 8) for columns in found)


def test_counts_of_queens():
    assert queens.count(8, unique=True) == len(list(queens.solutions(8, unique=True))) == 12
    assert queens.count(33, limit=1) == 1
    assert queens.count(8, givens=[(0, 0)]) == 4
    assert [queens.count(12, limit=limit) for limit in (0, 5, 10**6)] == [0, 5, 14200]
    assert sum(queens.count(11, shard=(i, 7)) for i in range(7)) == 2680


def test_one_placement():
    assert is_placement(queens.solve(10_000), 10_000)
    assert queens.solve(3) is None
    assert queens.solve(100, backend="portable") == queens.solve(100)
    assert queens.place(100, first_row=7, rows=3) == queens.place(100)[7:10]
    completed = queens.solve(40, givens=iter([(3, 9)]))
    assert is_placement(completed, 40)
    assert completed[3] == 9


def test_tours():
    path = knight.tour(8, 8, start="e4", closed=True)
    assert is_tour(path, 8, 8)
    assert path[0] == (4, 4)
    assert is_jump(path[0], path[-1])
    assert knight.tour(8, 8, seed=1) != knight.tour(8, 8, seed=2)
    assert knight.tour(5, 5, start=(0, 1)) is None
    assert knight.obstacle(5, 5, start=(0, 1))
    assert knight.obstacle(5, 5) is None


def test_a_tour_with_conditions():
    blocked = [(0, 5), (5, 5)]
    path = knight.tour(6, 6, played=[(0, 0), "c5"], blocked=blocked)
    assert is_tour(path, 6, 6, blocked)
    assert path[:2] == [(0, 0), (1, 2)]
    assert knight.tour(5, 5, start=(2, 2), end=(0, 0))[-1] == (0, 0)


def test_the_forms_of_a_large_tour_agree():
    path, flat = knight.tour(200, 301, seed=3), knight.tour_flat(200, 301, seed=3)
    assert is_tour(path, 200, 301)
    assert list(chain(*path)) == list(flat) == list(chain(*knight.stream(200, 301, seed=3)))
    assert len(next(knight.stream(65535, 65535))) > 0
    assert list(knight.stream(4, 4)) == []


def test_counts_and_lists_of_tours():
    assert knight.count(5, 5) == 1728
    assert knight.count(5, 6, closed=True) == 8
    assert knight.count(5, 5, start="a5") == len(list(knight.solutions(5, 5, start="a5"))) == 304
    assert knight.count(3, 4) == len(list(knight.solutions(3, 4))) == 16
    assert knight.count(3, 22, limit=1) == 1
    assert knight.tour(8, 8, end="h1")[-1] == (7, 7)
    assert knight.count(10, 10, start=(0, 0), limit=3) == 3
    assert all(is_tour(path, 12, 12) for path in islice(knight.solutions(12, 12), 3))


def test_names_of_squares():
    assert knight.parse_square(8, 8, "A1") == (7, 0)
    assert knight.name_square(8, 30, (0, 26)) == "aa8"


def test_addresses():
    assert sorted(ip.restore("25525511135")) == ["255.255.11.135", "255.255.111.35"]
    assert sorted(ip.solutions("101023", seed=4)) == sorted(ip.restore("101023"))
    assert ip.solve("101023") in ip.restore("101023", timeout=9)
    assert ip.count("101023") == 5
    assert ip.restore("") == ip.restore("1" * 13) == []


def test_a_batch_of_addresses():
    strings = [str(7**power % 10 ** (power % 14)) for power in range(3000)]
    for form in (strings, io.StringIO("\r\n".join(strings))):
        counts, found, errors = ip.batch(form)
        assert found == list(map(ip.restore, strings))
        assert (list(counts), errors) == (list(map(len, found)), {})


def test_bad_digits_lose_no_other_result():
    result = ip.batch(["1111"] * 2000 + ["", "1x", "11\n11", None, "é", "?", "0000"])
    assert result.solutions[1999:] == [["1.1.1.1"], *[[]] * 6, ["0.0.0.0"]]
    assert list(result.errors) == [2001, 2002, 2003, 2004, 2005]
    assert "'x', not a digit" in str(result.errors[2001])
    assert ip.batch([]).solutions == []
