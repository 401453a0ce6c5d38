"""What every solver shares: iterators, traces, threads, signals and clusters."""

import inspect
import pydoc
import signal
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice

import numpy as np
import pytest
from dask_queens import count_model, count_queens
from distributed import Client

from tryback import (
    SearchStopped,
    TrybackError,
    cover,
    ip,
    knight,
    maze,
    model,
    moves,
    queens,
    sudoku,
)

PROBLEMS = [
    (queens, (6,)),
    (knight, (3, 4)),
    (maze, ([[1] * 3] * 3,)),
    (sudoku, ("12" + "." * 14,)),
    (ip, ("101023",)),
    (cover, ([[1, 2], [1], [2], [2, 3], [3]],)),
]


def endless():
    """The textbook's order takes ages to find its first tour of this board."""
    return knight.solutions(30, 30, textbook=True)


@pytest.mark.parametrize(("solver", "problem"), PROBLEMS)
def test_a_trace_undoes_every_move(solver, problem):
    events = list(solver.trace(*problem, textbook=True))
    kinds = Counter(event.kind for event in events)
    assert kinds["try"] == kinds["undo"] > 0


@pytest.mark.parametrize(("solver", "problem"), PROBLEMS)
def test_shards_divide_the_solutions(solver, problem):
    parts = [list(solver.solutions(*problem, shard=(i, 3))) for i in range(3)]
    assert sum(map(len, parts)) == len(list(solver.solutions(*problem)))


AS_NUMBERS = {
    queens: list,
    knight: lambda path: list(chain(*path)),
    maze: lambda path: list(chain(*path)),
    sudoku: lambda grid: list(map(int, grid)),
    ip: lambda address: list(address.encode()),
    cover: lambda solution: solution.options,
}
# These have enough solutions, or long enough ones, to make the chunks grow.
LARGER = [
    (queens, (11,)),
    (knight, (3, 8)),
    (maze, ([[1] * 5] * 5,)),
    (maze, ([[1] * 60_000],)),
    (sudoku, ("." * 16,)),
    (cover, ([(a, b) for a in range(10) for b in range(a)],)),
    (cover, ([],)),
]


def split(chunks):
    return [part.tolist() for items, ends in chunks for part in np.split(items, ends[:-1])]


@pytest.mark.parametrize(("solver", "problem"), PROBLEMS + LARGER)
def test_objects_chunks_and_single_reads_agree(solver, problem):
    found = list(solver.solutions(*problem, textbook=True))
    events = solver.trace(*problem, textbook=True)
    assert found == [event.solution for event in events if event.kind == "solution"] != []
    chunks = list(solver.solutions(*problem, textbook=True).chunks())
    assert split(chunks) == list(map(AS_NUMBERS[solver], found))
    assert len(chunks[0].ends) == 1


@pytest.mark.parametrize(("solver", "problem"), [*PROBLEMS, (queens, (9,))])
def test_a_trace_has_the_same_events_in_chunks(solver, problem):
    kinds = ["try", "dead-end", "undo", "solution"]
    assert split(solver.trace(*problem).chunks()) == [
        [kinds.index(kind), depth, row + 65536 * col, value]
        for kind, depth, (row, col), value, _ in solver.trace(*problem)
    ]


def test_a_search_is_read_in_one_form():
    search = queens.solutions(8)
    next(search)
    with pytest.raises(TrybackError, match="not both"):
        next(search.chunks())
    assert len(list(search)) == 91
    with pytest.raises(TrybackError, match="no flat form"):
        next(sudoku.hints(sudoku.generate(seed=1).puzzle).chunks())


def test_a_loop_that_is_left_loses_nothing():
    search, found = queens.solutions(9), []
    while some := list(islice(search, 7)):
        found += [*some, *islice(iter(lambda: next(search, None), None), 3)]
    assert found == list(queens.solutions(9))


def test_a_search_is_lazy():
    with queens.solutions(20) as search:
        assert search.stats.steps == 0
        assert next(search) != next(search)
        assert 2 <= search.stats.solutions <= 10
        assert search.status == "running" and "running" in repr(search)
    assert (list(search), search.status) == ([], "stopped")


def test_threads_can_share_a_search():
    search = queens.solutions(9)
    with ThreadPoolExecutor(4) as pool:
        found = [tuple(columns) for part in pool.map(list, [search] * 4) for columns in part]
    assert len(found) == len(set(found)) == 352


def test_another_thread_can_close_a_search():
    search = endless()
    threading.Timer(0.05, search.close).start()
    with pytest.raises(SearchStopped, match="closed"):
        list(search)
    assert search.status == "stopped"


@pytest.mark.parametrize(
    "work",
    [
        lambda: next(endless()),
        lambda: list(sudoku.solutions("." * 81)),
        lambda: all(queens.trace(30)),
        lambda: all(knight.stream(65535, 65535)),
        lambda: queens.count(30),
        lambda: knight.count(8, 8),
        lambda: sudoku.count("." * 81),
        lambda: sudoku.batch_flat(bytes(81 * 99), limit=2**31),
        lambda: maze.count([[1] * 20] * 20),
        lambda: cover.count([(a, b) for a in range(60) for b in range(a)]),
    ],
)
def test_ctrl_c_stops_endless_work(work):
    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()


@pytest.mark.parametrize("module", [queens, knight, maze, sudoku, ip, cover, moves, model])
def test_help_begins_with_the_functions(module):
    first_page = pydoc.render_doc(module, renderer=pydoc.plaintext).partition("\nCLASSES")[0]
    functions = [name for name in module.__all__ if inspect.isfunction(getattr(module, name))]
    assert functions
    assert [name for name in functions if f"{name}(" not in first_page] == []


def test_a_solver_is_imported_when_it_is_used():
    program = """
import sys, tryback
assert "maze" in dir(tryback) and not hasattr(tryback, "chess")
assert tryback.queens.count(8) == 92 and "tryback.maze" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_dask_example():
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with Client(n_workers=2, threads_per_worker=1, **loopback) as client:
        assert count_queens(client, 12) == 14200
        m = model.Model()
        digits = m.ints(6, 1, 6)
        m.add(model.all_different(digits))
        assert count_model(client, m) == 720
        assert sorted(client.submit(m.solve).result()[digits]) == [1, 2, 3, 4, 5, 6]
        with pytest.raises(ValueError, match="the size is 0"):
            count_queens(client, 0)
