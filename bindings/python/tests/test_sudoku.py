"""Solving, batches and play."""

import io
from typing import get_args

import numpy as np
import pytest

from tryback import TrybackError, sudoku

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
ANSWER = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
STUCK = "531" + PUZZLE[3:]
CLASH = "55" + PUZZLE[2:]
ROWS = sudoku.rows(PUZZLE)
LINES = [PUZZLE[i : i + 9] for i in range(0, 81, 9)]
FORMS = [
    PUZZLE,
    "\N{BYTE ORDER MARK}" + "\r\n".join(LINES).replace(".", "0"),
    LINES,
    ROWS,
    [list(line) for line in LINES],
    np.array([list(line) for line in LINES]),
    [[digit or None for digit in row] for row in ROWS],
    [digit for row in ROWS for digit in row],
    np.array(ROWS),
    np.array(ROWS, dtype=np.uint8).ravel(),
    np.array(ROWS).T.copy().T,
]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_puzzle(form):
    assert sudoku.solve(form) == ANSWER


def test_counts_and_sizes():
    assert sudoku.solve(STUCK) is None
    assert sudoku.count("." * 81, limit=1000) == 1000
    assert sudoku.count("." * 16) == len(set(sudoku.solutions([[0] * 4] * 4))) == 288
    tall = np.array(sudoku.rows(sudoku.solve("." * 36, box=(3, 2))))
    assert sorted(tall[:3, :2].ravel()) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("symbols", ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP", "123456789ABCDEFG"])
def test_a_large_puzzle_is_answered_in_its_own_symbols(symbols):
    answer = "".join(symbols[(4 * r + r // 4 + c) % 16] for r in range(16) for c in range(16))
    puzzle = "".join("." if i % 7 == 0 else symbol for i, symbol in enumerate(answer))
    lines = [puzzle[i : i + 16] for i in range(0, 256, 16)]
    as_read = [[int(c) if c.isdigit() else None if c == "." else c for c in row] for row in lines]
    for form in (puzzle, puzzle.lower(), lines, as_read):
        assert list(sudoku.solutions(form)) == [sudoku.solve(form)] == [answer]
        assert sudoku.symbols(form) == symbols
    [((row, col), digit)] = sudoku.hint(puzzle, entries=symbols[0] + "." * 255).effects
    assert symbols[digit - 1] == answer[16 * row + col]


def test_a_bad_puzzle_loses_no_other_result():
    bad = [CLASH, "é" + PUZZLE[1:], PUZZLE[1:], PUZZLE + ".", None]
    result = sudoku.batch([*bad, STUCK, *FORMS])
    assert result.solutions == [None] * 6 + [ANSWER] * len(FORMS)
    assert list(result.counts) == [0] * 6 + [1] * len(FORMS)
    assert list(result.errors) == [0, 1, 2, 3, 4]
    assert "(0,0) and (0,1)" in str(result.errors[0])


def test_a_batch_of_many_lines():
    lines = [PUZZLE] * 9000 + ["é" + PUZZLE[1:], "." * 81]
    result = sudoku.batch(io.StringIO("\n".join(lines)), limit=255)
    assert result.solutions[:9001] == [ANSWER] * 9000 + [None]
    assert list(result.counts[-3:]) == [1, 0, 255]
    assert list(result.errors) == [9000]
    assert sudoku.batch([]).solutions == []


@pytest.mark.parametrize("dtype", [np.uint8, np.int64])
def test_a_flat_batch(dtype):
    puzzles = np.array([sudoku.rows(text) for text in (CLASH, PUZZLE, STUCK)], dtype=dtype)
    result = sudoku.batch_flat(puzzles)
    solved = np.asarray(result.solutions).reshape(puzzles.shape)
    assert solved[1].tolist() == sudoku.rows(ANSWER)
    assert not solved[[0, 2]].any()
    assert (list(result.counts), list(result.errors)) == ([0, 1, 0], [0])
    assert sudoku.batch(puzzles).solutions == [None, ANSWER, None]
    assert len(sudoku.batch_flat(b"").counts) == 0


def test_hints_lead_to_the_solution():
    game = sudoku.generate(seed=1, level="hard")
    grid, hints = sudoku.rows(game.puzzle), list(sudoku.hints(game.puzzle))
    for hint in hints:
        for (row, col), digit in hint.effects if hint.action == "place" else ():
            grid[row][col] = digit
    assert grid == sudoku.rows(game.solution)
    grade = sudoku.grade(game.puzzle)
    assert (grade.level, grade.score) == ("hard", max(hint.score for hint in hints))
    assert sudoku.hint(game.solution) is None


def test_a_hint_explains_itself():
    hint = sudoku.hint(ANSWER[:80] + ".")
    assert hint.sentence == (
        "Full house: box 9 has one blank left and lacks only 9, so write 9 in r9c9."
    )
    assert hint.facts[0] == ("excluded", ((8, 8), 1), ((8, 6), 1), None)
    assert hint.facts[-1] == ("forced", ((8, 8), 9), None, ("cell", 80))
    plain = [it._replace(sentence="", facts=[]) for it in sudoku.hints(PUZZLE)]
    assert list(sudoku.hints(PUZZLE, explain=False)) == plain


def test_a_sentence_uses_the_puzzles_symbols():
    answer = sudoku.generate(seed=1, level="easy", box=(4, 4)).solution
    letters = answer.translate(str.maketrans("123456789ABCDEFG", "ABCDEFGHIJKLMNOP"))
    assert sudoku.hint("." + letters[1:]).sentence.endswith(f"write {letters[0]} in r1c1.")


def test_the_next_digit_finishes_a_hard_game():
    game = sudoku.generate(seed=1, level="hard")
    grid, eliminations = sudoku.rows(game.puzzle), []
    for _ in range(game.puzzle.count(".")):
        *before, last = sudoku.next_digit(game.puzzle, entries=grid)
        [((row, col), digit)] = last.effects
        grid[row][col] = digit
        eliminations += before
    assert grid == sudoku.rows(game.solution)
    assert {hint.action for hint in eliminations} == {"eliminate"}
    assert sudoku.next_digit(game.solution) == []


def test_mistakes_come_first():
    hint = sudoku.hint(PUZZLE, entries=STUCK)
    assert (hint.action, hint.effects) == ("erase", [((0, 2), 1)])
    marks = sudoku.marks(PUZZLE)
    assert marks[2] == 0b1011
    marks[2] = 0b0011
    assert sudoku.hint(PUZZLE, marks=marks).action == "restore"
    with pytest.raises(TrybackError, match="no solution"):
        sudoku.grade(STUCK)


@pytest.mark.parametrize("level", get_args(sudoku.Level))
def test_every_level(level):
    game = sudoku.generate(seed=2, level=level)
    assert game.level == sudoku.grade(game.puzzle).level == level


@pytest.mark.parametrize("symmetry", get_args(sudoku.Symmetry))
def test_a_random_puzzle_can_be_made_again(symmetry):
    game = sudoku.generate(symmetry=symmetry, box=(2, 3))
    assert list(sudoku.solutions(game.puzzle)) == [game.solution], game
    assert sudoku.generate(symmetry=symmetry, box=(2, 3), seed=game.seed) == game
