"""For people who solve by hand: pencil marks, hints, grades and new puzzles."""

from array import array
from collections.abc import Callable, Sequence
from functools import cache
from itertools import count, starmap, takewhile
from struct import iter_unpack
from typing import Literal, NamedTuple, TypeAlias, Unpack, cast, get_args

from .._abi import CData, CFunction, TrybackError, check, ffi, lib, text
from .._keywords import public
from .._search import Search, singly
from .._values import Cell, Numbers, choice, flag, packed, pointer, seed_or_random, zeros
from .._watch import Limits, watch_for
from .._workspace import Item, Workspace, initialise
from ._grid import Box, Puzzle, box_of, digits, parse, to_text

Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"]
Symmetry: TypeAlias = Literal[
    "none", "half-turn", "quarter-turn", "mirror", "flip", "diagonal", "full"
]
# These three are in the order of their C numbers.
Action: TypeAlias = Literal["place", "eliminate", "erase", "restore"]
PlaceKind: TypeAlias = Literal["cell", "row", "column", "box"]
Role: TypeAlias = Literal[
    "struck", "supposed", "excluded", "forced", "base", "cover", "pivot", "pincer"
]
ROLES: tuple[Role, ...] = get_args(Role)
ACTIONS: tuple[Action, ...] = get_args(Action)
PLACE_KINDS: tuple[PlaceKind | None, ...] = (None, *get_args(PlaceKind))
CANDIDATE = Item("tryback_sudoku_candidate", "B", numbers=3)
FACT = Item("tryback_sudoku_fact", "B", numbers=9)
CHARACTER = Item("char", "B")


class Grade(NamedTuple):
    """The difficulty of a hint, or of a puzzle. A puzzle has the grade of its hardest hint."""

    score: float
    """From 1 to 10, or 0 for a hint about a mistake."""
    level: Level
    technique: str
    """Such as "naked pair"."""


class Candidate(NamedTuple):
    """A digit in a cell."""

    cell: Cell
    digit: int


class Place(NamedTuple):
    """A part of the grid. Cells and boxes are numbered in reading order, from 0."""

    kind: PlaceKind
    index: int  # type: ignore[assignment]


class Fact(NamedTuple):
    """One part of a hint's argument, for a game to highlight. Its role says which fields are set.

    struck      the hint relies on the earlier removal of `candidate` from the pencil marks
    supposed    a chain starts by supposing `candidate`
    excluded    `cause`, a digit in the grid or an earlier link, rules out `candidate`
    forced      `candidate` is the last one left in `place`
    base        in the house `place`, the hint's digit can only go in the cover houses
    cover       the rest of the house `place` loses the hint's digit
    pivot       `place` is the cell of a wing that sees both pincers
    pincer      `place` is one of the two other cells of a wing
    """

    role: Role
    candidate: Candidate | None
    cause: Candidate | None
    place: Place | None


class Hint(NamedTuple):
    """One step towards the solution. Its first three fields are its `Grade`."""

    score: float
    level: Level
    technique: str
    action: Action
    """What to do with the effects: write or erase a digit, or remove or put back marks."""
    effects: list[Candidate]
    reasons: list[Candidate]
    """The candidates that make up the pattern, or the links of a chain in order."""
    place: Place | None
    """Where the pattern is, or where a chain ends."""
    digit: int | None
    is_chain: bool
    """If the first reason were true, the others would follow, and leave the place no candidate."""
    sentence: str = ""
    """The hint in a player's words. It counts from 1: r2c7 is the cell (1, 6)."""
    facts: Sequence[Fact] = ()
    """What justifies the hint, in the order of its argument."""


class Game(NamedTuple):
    """A new puzzle, with exactly one solution."""

    puzzle: str
    solution: str
    level: Level | None
    """None if no level was requested. A small grid may not reach the requested level."""
    seed: int


@public
def marks(grid: Puzzle, *, box: Box | None = None) -> "array[int]":
    """Each cell's pencil marks. Bit `d - 1` is set if digit `d` is in none of its houses."""
    cells = digits(grid)
    found = zeros(len(cells), "H")
    status = lib.tryback_sudoku_marks(*box_of(box), cells, len(cells), pointer(found, "uint16_t[]"))
    check(status, f"these {len(cells)} cells are no grid, or hold a digit that is too large for it")
    return found


@public
def hint(
    puzzle: Puzzle,
    *,
    entries: Puzzle | None = None,
    marks: Numbers | None = None,
    box: Box | None = None,
    **limits: Unpack[Limits],
) -> Hint | None:
    """The player's mistakes, or else the easiest next step. None if the grid is full.

    `entries` are the player's digits, right or wrong, and may repeat the clues. `marks` are the
    player's pencil marks; a blank with none is treated as having all of them. For a player who
    keeps no marks, use `next_digit`.
    """
    work, symbols = _start_hints(puzzle, entries, marks, box, limits)
    return _read_hint(work, symbols) if work.run_once() else None


@public
def hints(
    puzzle: Puzzle,
    *,
    entries: Puzzle | None = None,
    marks: Numbers | None = None,
    box: Box | None = None,
    explain: bool = True,
    **limits: Unpack[Limits],
) -> Search[Hint]:
    """Every hint from this position to the solution. Each assumes that the earlier ones were taken.

    With `explain=False`, each hint's `sentence` and `facts` are empty, which is faster.
    """
    explain = flag(explain, "explain")
    work, symbols = _start_hints(puzzle, entries, marks, box, limits)
    found = (_read_hint(work, symbols if explain else None) for _ in iter(work.run, False))
    return singly(work, found)


@public
def next_digit(
    puzzle: Puzzle,
    *,
    entries: Puzzle | None = None,
    box: Box | None = None,
    **limits: Unpack[Limits],
) -> list[Hint]:
    """The hints that lead to the next digit, for a player who keeps no pencil marks.

    Wrong entries come first, if there are any. Then come the eliminations that the digit depends
    on, and the last hint places the digit. The list is empty if the grid is full.
    """
    work, symbols = _start_hints(puzzle, entries, None, box, limits, to_next_digit=True)
    steps = [_read_hint(work, symbols) for _ in iter(work.run, False)]
    work.report()
    return steps


@public
def grade(puzzle: Puzzle, *, box: Box | None = None, **limits: Unpack[Limits]) -> Grade:
    """The hardest technique that a person needs. The puzzle must have exactly one solution."""
    work, _ = _start_hints(puzzle, None, None, box, limits)
    hardest = ffi.new("tryback_sudoku_grade *")
    work.count()
    check(lib.tryback_sudoku_hints_grade(work.handle, hardest))
    return Grade(*_read_grade(hardest))


@public
def generate(
    *,
    seed: int | None = None,
    level: Level | None = None,
    symmetry: Symmetry = "none",
    box: Box = (3, 3),
    **limits: Unpack[Limits],
) -> Game:
    """A new puzzle. A seed produces the same puzzle on every machine. The default seed is random.

    With no level, clues are removed until the puzzle is minimal.
    """
    seed, box = seed_or_random(seed), box_of(box)
    recipe = ffi.new("tryback_sudoku_recipe *", {"seed": seed})
    recipe.symmetry = choice(SYMMETRIES, symmetry, "the symmetry")
    if level is not None:
        recipe.level = lib.TRYBACK_SUDOKU_EASY + choice(LEVELS, level, "the level")
    words, init = lib.tryback_sudoku_sized_play_words(*box), lib.tryback_sudoku_sized_generate_init
    work = initialise(words, init, *box, recipe, watch=watch_for(**limits))
    work.run_once()

    cells = (box[0] * box[1]) ** 2
    puzzle, solution, reached = bytearray(cells), bytearray(cells), ffi.new("uint32_t *")
    check(
        lib.tryback_sudoku_generate_solution(work.handle, pointer(puzzle), pointer(solution), cells)
    )
    check(lib.tryback_sudoku_generate_level(work.handle, reached))
    return Game(to_text(puzzle), to_text(solution), level and _level(reached[0]), seed)


def _names(name_of: Callable[[int], CData], first: int) -> list[str]:
    """The names that the core has for the numbers from `first` on."""
    return [text(name) for name in takewhile(bool, map(name_of, count(first)))]


LEVELS = _names(lib.tryback_sudoku_level_str, lib.TRYBACK_SUDOKU_EASY)
SYMMETRIES = _names(lib.tryback_sudoku_symmetry_str, 0)
TECHNIQUES = _names(lib.tryback_sudoku_technique_str, 0)


def _level(number: int) -> Level:
    return cast("Level", LEVELS[number - lib.TRYBACK_SUDOKU_EASY])


def _start_hints(
    puzzle: Puzzle,
    entries: Puzzle | None,
    marks: Numbers | None,
    box: Box | None,
    limits: Limits,
    *,
    to_next_digit: bool = False,
) -> tuple[Workspace, int]:
    """Returns the search, and the symbols that the puzzle is written in."""
    (clues, symbols), box = parse(puzzle), box_of(box)
    entered = None if entries is None else parse(entries, symbols)[0]
    marked = None if marks is None else packed(marks, "the marks", 16)
    for name, cells in (("entries", entered), ("marks", marked)):
        if cells is not None and len(cells) != len(clues):
            raise TrybackError("malformed", f"the {name} have {len(cells)} cells, not {len(clues)}")
    position = [clues, pointer(entered)]
    if to_next_digit:
        words = lib.tryback_sudoku_sized_next_digit_words(*box)
        init = lib.tryback_sudoku_sized_next_digit_init
    else:
        words, init = lib.tryback_sudoku_sized_play_words(*box), lib.tryback_sudoku_sized_hints_init
        position.append(pointer(marked, "uint16_t[]"))
    work = initialise(words, init, *box, *position, len(clues), watch=watch_for(**limits))
    work.causes = {lib.TRYBACK_CONFLICT: "the puzzle has no solution"}
    return work, symbols


def _read_grade(grade: CData) -> tuple[float, Level, str]:
    return grade.tenths / 10, _level(grade.level), TECHNIQUES[grade.technique]


@cache
def _candidate(row: int, col: int, digit: int) -> Candidate:
    return Candidate((row, col), digit)


def _read_candidates(work: Workspace, read: CFunction) -> list[Candidate]:
    return list(starmap(_candidate, iter_unpack("BBB", work.fetch(read, CANDIDATE))))


def _place(number_of_kind: int, index: int) -> Place | None:
    kind = PLACE_KINDS[number_of_kind]
    return Place(kind, index) if kind else None


def _fact(role: int, kind: int, index: int, *numbers: int) -> Fact:
    candidate, cause = (_candidate(*it) if it[2] else None for it in (numbers[:3], numbers[3:]))
    return Fact(ROLES[role], candidate, cause, _place(kind, index))


def _read_explanation(work: Workspace, symbols: int) -> tuple[str, list[Fact]]:
    sentence = work.fetch(lib.tryback_sudoku_hints_sentence, CHARACTER, symbols)
    facts = iter_unpack("9B", work.fetch(lib.tryback_sudoku_hints_facts, FACT))
    return str(sentence[:-1], "ascii"), list(starmap(_fact, facts))


def _read_hint(work: Workspace, symbols: int | None) -> Hint:
    """Reads the hint, and its explanation unless `symbols` is None."""
    found = ffi.new("tryback_sudoku_hint *")
    check(lib.tryback_sudoku_hints_solution(work.handle, found))
    sentence, facts = ("", []) if symbols is None else _read_explanation(work, symbols)
    return Hint(
        *_read_grade(found.grade),
        ACTIONS[found.action],
        _read_candidates(work, lib.tryback_sudoku_hints_effects),
        _read_candidates(work, lib.tryback_sudoku_hints_reasons),
        _place(found.place, found.place_number),
        found.digit or None,
        bool(found.is_chain),
        sentence,
        facts,
    )
