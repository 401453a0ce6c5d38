"""The recipes' answers, each checked by code that does not use a model."""

import csv
import re
from collections import Counter
from itertools import combinations, groupby, pairwise
from pathlib import Path

import crossword
import kakuro
import nonogram
import packing
import pytest
import rota
import seating
import subset_sum
import sudoku_variants as variants
import timetable
import word_search

from tryback import cover, moves

REQUESTS = Path(rota.__file__).with_name("data") / "requests.csv"
WORDS = Path("/usr/share/dict/words")


def read_csv(path):
    return list(csv.reader(path.read_text().splitlines()))[1:]


def test_a_rota_keeps_every_rule(tmp_path):
    rota.main(REQUESTS, tmp_path / "rota.csv")
    shifts = {nurse: days for nurse, *days in read_csv(tmp_path / "rota.csv")}
    assert all(shifts[nurse][int(day) - 1] == it for nurse, day, it in read_csv(REQUESTS))
    days = list(map(Counter, zip(*shifts.values(), strict=True)))
    assert days == [Counter(early=5, late=4, night=2, off=7)] * 28
    shares = []
    for month in shifts.values():
        assert ("night", "early") not in pairwise(month)
        assert all("off" in month[day : day + 6] for day in range(23))
        weekends = month[5::7] + month[6::7]
        shares.append((month.count("off"), month.count("night"), weekends.count("off")))
    assert all(max(share) - min(share) <= 1 for share in zip(*shares, strict=True))


def test_a_rota_names_the_rules_that_clash(tmp_path):
    source = tmp_path / "requests.csv"
    source.write_text(REQUESTS.read_text() + "Nurse Z,3,night\nNurse Z,4,early\n")
    with pytest.raises(SystemExit) as caught:
        rota.main(source, tmp_path / "rota.csv")
    assert set(str(caught.value).split("\n  ")[1:]) == {
        "Nurse Z asks for night on day 3",
        "Nurse Z asks for early on day 4",
        "Nurse Z has no early after a night",
    }
    assert not (tmp_path / "rota.csv").exists()


def test_a_rota_reads_and_writes_a_spreadsheet_safely(tmp_path):
    source, target = tmp_path / "requests.csv", tmp_path / "rota.csv"
    source.write_bytes(b"\xef\xbb\xbfNurse,Day,Shift\r\n\r\n=A1, 2 ,OFF\r\nB,,\r\n")
    assert rota.read_requests(source) == {"=A1": [(1, rota.OFF)], "B": []}
    rota.write_rota(target, {"=A1": [rota.OFF]})
    assert read_csv(target) == [["'=A1", "off"]]
    with pytest.raises(SystemExit, match="overwrite"):
        rota.main(source, source)
    for line in ("B,29,off", "B,1,of", "B;1;off"):
        source.write_text(f"A,1,off\n{line}\n")
        with pytest.raises(SystemExit, match="line 2"):
            rota.read_requests(source)


def test_a_seating_plan():
    plan = seating.seat(seating.PARTIES, seating.TABLES, seating.TOGETHER, seating.APART)
    guests = Counter(plan[party] for party, size in seating.PARTIES.items() for _ in range(size))
    assert guests == dict(enumerate(seating.TABLES))
    assert all(plan[a] == plan[b] for a, b in seating.TOGETHER)
    assert all(plan[a] != plan[b] for a, b in seating.APART)
    assert seating.seat({"a": 2, "b": 2, "c": 2}, [3, 3], [], []) is None


def test_a_timetable():
    week = timetable.schedule(timetable.COURSES)
    assert all(len({slot // 6 for slot in week[it]}) == it.lessons for it in timetable.COURSES)
    busy = [(who, slot) for it in week for who in (it.group, it.teacher) for slot in week[it]]
    assert len(busy) == len(set(busy)) == 2 * 12 * 30
    assert {slot for _, slot in busy} == set(range(30))


@pytest.mark.parametrize(
    ("n", "groups", "fewest"),
    [(9, variants.X, 0), (9, variants.JIGSAW, 0), (25, variants.boxes(25), 400)],
)
def test_a_new_sudoku_has_one_solution(n, groups, fewest):
    sudoku, houses = variants.Sudoku(n, groups), [*variants.lines(n), *groups]
    clues = sudoku.make_puzzle(2, fewest)
    grid = sudoku.solve(clues)
    assert clues.items() <= grid.items()
    assert len(clues) <= max(fewest, 30)
    assert all(sorted(map(grid.get, house)) == list(range(1, n + 1)) for house in houses)
    homes = [[i for i, house in enumerate(houses) if cell in house] for cell in range(n * n)]
    options = [
        [cell, *((house, digit) for house in homes[cell])]
        for cell in range(n * n)
        for digit in ([clues[cell]] if cell in clues else range(1, n + 1))
    ]
    assert cover.count(options, limit=2) == 1


def test_a_killer_sudoku():
    grid = variants.Sudoku(9, variants.boxes(9), variants.KILLER).solve({})
    groups = [*variants.lines(9), *variants.boxes(9), *(cage for cage, _ in variants.KILLER)]
    assert all(len(set(map(grid.get, group))) == len(group) for group in groups)
    assert all(sum(map(grid.get, cage)) == total for cage, total in variants.KILLER)


def test_a_kakuro():
    digits, runs = kakuro.solve(kakuro.PUZZLE), kakuro.runs(kakuro.PUZZLE)
    assert 2 * len(digits) == 2 * kakuro.PUZZLE.count(".") == sum(len(run) for run, _ in runs)
    assert set(digits.values()) == set(range(1, 10))
    assert all(sum(set(map(digits.get, run))) == sum(map(digits.get, run)) == n for run, n in runs)


def test_a_nonogram():
    def clues(lines):
        return [[len(list(run)) for mark, run in groupby(line) if mark == "#"] for line in lines]

    rows = nonogram.solve(nonogram.ACROSS, nonogram.DOWN)
    assert (clues(rows), clues(zip(*rows, strict=True))) == (nonogram.ACROSS, nonogram.DOWN)
    assert nonogram.solve([[2], []], [[1], []]) is None


@pytest.mark.skipif(not WORDS.exists(), reason=f"needs {WORDS}")
def test_a_crossword():
    rows = crossword.fill(crossword.GRID, crossword.read_words(WORDS))
    assert [re.sub("[a-z]", ".", row) for row in rows] == crossword.GRID
    entries = re.findall("[a-z]+", " ".join([*rows, *map("".join, zip(*rows, strict=True))]))
    assert len(set(entries)) == len(entries) == 78
    assert set(entries) <= set(WORDS.read_text().split())


def test_a_crossword_uses_no_word_twice():
    assert crossword.fill(["..", ".."], [b"at", b"to"]) is None
    assert crossword.fill(["." * 7, "#" * 7, "." * 7], [b"backups", b"backupx"]) is not None


def test_a_packing():
    def distances(cells):
        return sorted((a - c) ** 2 + (b - d) ** 2 for (a, b), (c, d) in combinations(cells, 2))

    packed, pieces = packing.pack(packing.PIECES, packing.BOARD), packing.shapes(packing.PIECES)
    assert re.sub("[A-Z]", ".", packed).split() == packing.BOARD.split()
    placed = packing.shapes(packed)
    assert all(distances(placed[letter]) == distances(pieces[letter]) for letter in pieces)
    assert sum(len(packing.orientations(cells)) for cells in pieces.values()) == 63


def test_subset_sum():
    amounts, places = subset_sum.INVOICES, range(len(subset_sum.INVOICES))
    subsets = [list(it) for size in places for it in combinations(places, size + 1)]
    expected = sorted(it for it in subsets if sum(amounts[i] for i in it) == subset_sum.PAYMENT)
    assert (
        list(moves.solutions(subset_sum.SubsetSum(amounts, subset_sum.PAYMENT))) == expected != []
    )


def test_a_word_search():
    path = moves.solve(word_search.WordSearch(word_search.ROWS, "backtrack"))
    assert "".join(word_search.ROWS[r][c] for r, c in path) == "backtrack"
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(path))
    assert moves.solve(word_search.WordSearch(["ab"], "aba")) is None
