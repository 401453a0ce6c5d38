"""Timeouts, progress, and searches that were stopped."""

import random
import threading
from itertools import repeat

import pytest

from tryback import SearchStopped, cover, ip, knight, maze, queens, sudoku

MATCHINGS = [(a, b) for a in range(60) for b in range(a)]
ENDLESS = {
    "queens.count": lambda **limits: queens.count(30, **limits),
    "queens.solve": lambda **limits: queens.solve(64, textbook=True, **limits),
    "queens.trace": lambda **limits: all(queens.trace(30, **limits).chunks()),
    "knight.tour": lambda **limits: knight.tour(30, 30, textbook=True, **limits),
    "knight.stream": lambda **limits: all(knight.stream(65535, 65535, **limits)),
    "maze.count": lambda **limits: maze.count([[1] * 20] * 20, **limits),
    "sudoku.solutions": lambda **limits: all(sudoku.solutions("." * 81, **limits)),
    "sudoku.batch": lambda **limits: sudoku.batch(repeat("." * 81), limit=500, **limits),
    "sudoku.batch_flat": lambda **limits: sudoku.batch_flat(bytes(81), limit=2**31, **limits),
    "ip.batch": lambda **limits: ip.batch(repeat("1"), **limits),
    "cover.count": lambda **limits: cover.count(MATCHINGS, **limits),
}


class EnoughError(Exception):
    pass


@pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)
def test_a_call_with_no_answer_times_out(call):
    with pytest.raises(TimeoutError, match=r"timeout of 0\.01 s"):
        call(timeout=0.01)


@pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)
def test_progress_is_reported_and_can_stop_a_search(call):
    def stop(progress):
        raise EnoughError(progress)

    with pytest.raises(EnoughError) as caught:
        call(progress=stop)
    [progress] = caught.value.args
    assert progress.steps > 0
    assert progress.seconds >= 0.1


def test_the_last_report_has_the_result():
    reports = []
    assert queens.count(8, progress=reports.append, timeout=60) == reports[-1].solutions == 92
    assert len(list(queens.solutions(6, progress=reports.append))) == reports[-1].solutions == 4
    cover.solve([["a"], ["a"]], costs=[5, 3], progress=reports.append)
    assert (reports[-1].cost, reports[-1].bound) == (3, 3)
    sudoku.generate(seed=1, progress=reports.append)
    assert (reports[-1].solutions, reports[-1].cost) == (1, None)


def test_minimising_returns_its_best_at_a_timeout():
    rng = random.Random(1)
    options = [[i] for i in range(90)] + [rng.sample(range(90), 7) for _ in range(3000)]
    costs = [rng.randrange(100, 110) for _ in options]
    best = cover.solve(options, costs=costs, timeout=0.5)
    assert sorted(item for i in best.options for item in options[i]) == list(range(90))
    assert best.bound < best.cost == sum(costs[i] for i in best.options)
    assert not best.optimal


def test_a_search_that_timed_out_never_looks_finished():
    search = sudoku.solutions("." * 81, timeout=0.01)
    for _ in range(2):
        with pytest.raises(TimeoutError):
            all(search)
    assert search.status == "timed-out"


def test_a_search_that_failed_never_looks_finished():
    search = sudoku.solutions("." * 81, progress=lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        all(search)
    with pytest.raises(SearchStopped, match="exception"):
        next(search, None)
    assert search.status == "failed"


def test_only_a_finished_search_is_empty():
    with queens.solutions(3) as finished:
        assert list(finished) == []
    assert (list(finished), finished.status) == ([], "exhausted")
    with queens.solutions(3) as closed:
        pass
    with pytest.raises(SearchStopped):
        next(closed, None)


def test_stats_can_be_read_while_another_thread_searches():
    is_searching, has_read = threading.Event(), threading.Event()

    def wait(_):
        is_searching.set()
        has_read.wait()

    search = knight.solutions(30, 30, textbook=True, progress=wait)
    thread = threading.Thread(target=pytest.raises, args=(SearchStopped, list, search))
    thread.start()
    is_searching.wait()
    assert search.stats.steps > 0
    search.close()
    has_read.set()
    thread.join()
