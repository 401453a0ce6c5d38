"""Bad input is a ValueError that names the cause, and no number wraps."""

import pickle
import re

import numpy as np
import pandas as pd
import pytest

from tryback import TrybackError, cover, ip, knight, maze, mouse, queens, sudoku

CASES = [
    (lambda: queens.count(0), "the size is 0"),
    (lambda: queens.solve(0), "the size is 0"),
    (lambda: queens.solutions(65), "the size is 65"),
    (lambda: queens.count(2**32 + 8), "the size is 4294967304"),
    (lambda: queens.count(-1), "must be 0 or more"),
    (lambda: queens.count(8.5), "a whole number"),
    (lambda: queens.count(8, limit=-1), "the limit is -1"),
    (lambda: queens.count(8, shard=(3, 3)), "no shard 3 of 3"),
    (lambda: queens.count(8, shard=(0, 0)), "number of shards is 0"),
    (lambda: queens.count(8, backend="gpu"), "one of auto"),
    (lambda: queens.solve(8, seed=2**64), "the seed is"),
    (lambda: queens.solve(8, givens=[(0, 0), (1, 1)]), r"\(1,1\)"),
    (lambda: queens.solve(8, givens=[(65536, 0)]), "givens is 65536"),
    (lambda: queens.solve(8, givens=[(0, 0)], unique=True), "cannot have given"),
    (lambda: queens.solve(2**31), "use queens.place"),
    (lambda: knight.tour(0, 8), "the board is 0x8"),
    (lambda: knight.tour(8, 8, start=(8, 0)), "off the 8x8 board"),
    (lambda: knight.tour(8, 8, start="j9"), "'j9' is no square"),
    (lambda: knight.tour(8, 8, start=3), "a pair of numbers"),
    (lambda: knight.tour(8, 8, played=["a1", "a2"]), "not a knight's move"),
    (lambda: knight.tour(8, 8, closed=True, end="a1"), "does not take"),
    (lambda: knight.tour(60_000, 60_000), "knight.stream"),
    (lambda: knight.solutions(60_000, 60_000, closed=True), "at most"),
    (lambda: maze.solve([]), "the size is 0 by 0"),
    (lambda: maze.solve([[1, 1], [1]]), "row 1 has 1 cells"),
    (lambda: maze.solve([1, 1]), "row 0 is 1"),
    (lambda: maze.solve([[1, 257]]), "item 1 of row 0 is 257"),
    (lambda: maze.solve([[1, 2]]), r"cell \(0,1\) is 2"),
    (lambda: maze.solve(np.array([[1, 257]])), "item 1 of the maze is 257"),
    (lambda: maze.solve(np.array([[1, -255]])), "is -255"),
    (lambda: maze.solve(np.array([[1, 1.5]])), "is 1.5"),
    (lambda: maze.solve(np.array([[1, np.nan]])), "is nan"),
    (lambda: maze.solve(np.ones((2, 2, 3))), "shape"),
    (lambda: maze.solve(maze.Grid(9, 9, b"\1")), "do not fill"),
    (lambda: maze.solve([[1]], goals=[]), "one cell or more"),
    (lambda: maze.solve([[1]], seed=1), "takes no seed"),
    (lambda: maze.generate(2**31, 2**31), "a side must be"),
    (lambda: mouse.Mouse(33, 1), "33"),
    (lambda: mouse.Mouse(4, 4, goal=[(256, 0)]), "is 256"),
    (lambda: mouse.Mouse(4, 4).explore((4, 0, "north")), "outside the 4 by 4"),
    (lambda: mouse.Mouse(4, 4).explore((0, 0, "up")), "one of north"),
    (lambda: mouse.Mouse(4, 4).load(b"nonsense" * 9), "no saved map"),
    (lambda: sudoku.solve("123"), "3 cells"),
    (lambda: sudoku.solve("." * 80 + "x"), "cell 80 is 'x'"),
    (lambda: sudoku.solve([256] + [0] * 80), "is 256"),
    (lambda: sudoku.solve(np.zeros((3, 27))), "must be square"),
    (lambda: sudoku.solve(81), "a list"),
    (lambda: sudoku.solve(np.array(81)), "a list"),
    (lambda: sudoku.grade("." * 81), "more than one solution"),
    (lambda: sudoku.hint("." * 81, marks=[1]), "marks have 1 cells"),
    (lambda: sudoku.generate(level="fiendish"), "one of easy"),
    (lambda: sudoku.generate(box=(0, 0)), "0"),
    (lambda: sudoku.batch("." * 81), "must be a list"),
    (lambda: sudoku.batch(["." * 81], limit=0), "the limit is 0"),
    (lambda: sudoku.batch_flat(bytes(80)), "a multiple of 81"),
    (lambda: sudoku.batch_flat(np.zeros((81, 2))), "shape"),
    (lambda: ip.restore("12x4"), "'x', not a digit"),
    (lambda: ip.restore(1234), "a string"),
    (lambda: cover.solve({"p": ["a", "a"]}), "option 'p' uses item 'a' twice"),
    (lambda: cover.solve([["a"], ["b"]], primary=["a"]), "option 1 uses 'b'"),
    (lambda: cover.solve([["a"]], counts={"a": (3, 2)}), "item 'a' must be used"),
    (lambda: cover.solve([["a"]], counts={"b": 1}), "'b' has a count"),
    (lambda: cover.solve([["a"]], primary=["a"], secondary=["a"]), "listed twice"),
    (lambda: cover.solve([["a", cover.Colour("b", 1)]]), "no secondary item"),
    (lambda: cover.solve([["a"]], costs=[-1]), "is -1"),
    (lambda: cover.solve([["a"]], costs=[1, 2]), "2 costs, not 1"),
    (lambda: cover.solve({"p": ["a"]}, costs={}), "'p' has no cost"),
    (lambda: cover.solve([[["a"]]]), "hashable"),
    (lambda: cover.solve([{"a": "red"}]), "values would be lost"),
    (lambda: cover.count([["early", "van"], ["early"]], secondary=["Van"]), "Did you mean 'van'"),
    (lambda: cover.count([["early", "van"]], secondary="van"), "secondary is 'van'"),
    (
        lambda: cover.solve([["a", ("v", "red")], ["b", ("v", "blue")]], secondary=["v"]),
        r"Did you mean Colour\('v', 'red'\)",
    ),
    (lambda: cover.count(np.eye(2, dtype=int)), "matrix of 0 and 1"),
    (lambda: cover.count([[True, False, True], [False, True, False]]), "matrix of 0 and 1"),
    (lambda: cover.count(pd.DataFrame([[1, 0], [0, 1]])), "the table's shape"),
    (lambda: cover.solve([[1], [1]], costs=pd.Series({1: 1, 0: 5})), "out of order"),
    (lambda: cover.solve({"x": [1]}, costs=pd.Series({"X": 1})), "'x' has no cost"),
    (lambda: cover.solve([[1]], bound=3), "no costs"),
    (lambda: queens.count(8, unique="no"), "unique is 'no', but must be True or False"),
    (lambda: queens.count(8, timeout=-1), "the timeout is -1"),
    (lambda: queens.count(8, timeout="5"), "a number of seconds"),
    (lambda: queens.count(8, timeout=float("nan")), "the timeout is nan"),
    (lambda: queens.count(8, progress=True), "a function"),
    (lambda: queens.count(8, backend="portible"), "Did you mean 'portable'"),
    (lambda: maze.solve([[1]], moves=6), "one of 4, 8"),
    (lambda: maze.count([[1]], moves=8), "eight"),
    (lambda: maze.Map([[1]]).path((0, 0), (0, 1)), r"\(0,1\)"),
    (lambda: cover.solve(["a b"]), "a list"),
    (lambda: cover.solve(cover.FlatProblem(primary=2**31, items=[], ends=[])), "at most"),
]


@pytest.mark.parametrize(("call", "cause"), CASES, ids=[cause for _, cause in CASES])
def test_bad_input(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_an_error_can_cross_to_another_process():
    with pytest.raises(TrybackError) as caught:
        queens.count(0)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.code, str(copy)) == ("out-of-range", str(caught.value))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: knight.tour(8, 8, cloesd=1),
            "knight.tour() has no option 'cloesd'. Did you mean 'closed'?",
        ),
        (
            lambda: queens.count(8, given=[]),
            "queens.count() has no option 'given'. Did you mean 'givens'?",
        ),
        (lambda: queens.solve(8, bound=1), "queens.solve() has no option 'bound'"),
        (
            lambda: sudoku.solve("", time_out=1),
            "sudoku.solve() has no option 'time_out'. Did you mean 'timeout'?",
        ),
        (lambda: sudoku.generate(sede=1), "Did you mean 'seed'?"),
        (lambda: ip.restore("1", x=1), "ip.restore() has no option 'x'. It takes backend,"),
        (lambda: cover.count([[1]], minimize=True), "cover.count() has no option 'minimize'"),
        (lambda: maze.Map([[1]], move=8), "Map() has no option 'move'. Did you mean 'moves'?"),
        (lambda: knight.tour(8, 8, "e4"), "knight.tour() takes 2 positional arguments"),
    ],
)
def test_a_wrong_call_names_the_public_function(call, message):
    with pytest.raises(TypeError, match=re.escape(message)):
        call()


def test_a_function_can_cross_to_another_process():
    assert pickle.loads(pickle.dumps(queens.count)) is queens.count
