"""For people who solve by hand: pencil marks, hints, grades and new puzzles."""

from array import array
from collections.abc import Callable
from functools import cache
from itertools import count, starmap, takewhile
from struct import iter_unpack
from typing import Literal, NamedTuple, TypeAlias, Unpack, cast, get_args

from .._abi import CData, CFunction, TrybackError, check, ffi, lib, text
from .._keywords import public
from .._search import Search, singly
from .._values import Cell, Numbers, choice, packed, pointer, seed_or_random, zeros
from .._watch import Limits, watch_for
from .._workspace import Item, Workspace, initialise
from ._grid import Box, Puzzle, box_of, digits, parse, to_text

Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"]
Symmetry: TypeAlias = Literal[
    "none", "half-turn", "quarter-turn", "mirror", "flip", "diagonal", "full"
]
# These two are in the order of their C numbers.
Action: TypeAlias = Literal["place", "eliminate", "erase", "restore"]
PlaceKind: TypeAlias = Literal["cell", "row", "column", "box"]
ACTIONS: tuple[Action, ...] = get_args(Action)
PLACE_KINDS: tuple[PlaceKind | None, ...] = (None, *get_args(PlaceKind))
CANDIDATE = Item("tryback_sudoku_candidate", "B", numbers=3)


class Grade(NamedTuple):
    """The difficulty of a hint, or of a puzzle, which is that of its hardest hint."""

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


class Hint(NamedTuple):
    """One step towards the solution. Its first three fields are its `Grade`."""

    score: float
    level: Level
    technique: str
    action: Action
    """What to do with the effects: write or rub out a digit, or strike or put back marks."""
    effects: list[Candidate]
    reasons: list[Candidate]
    """The candidates that make up the pattern, or those of a chain in order."""
    place: Place | None
    """Where the pattern is, or where a chain ends."""
    digit: int | None
    is_chain: bool
    """If the first reason were true, the others would follow, and leave the place no candidate."""


class Game(NamedTuple):
    """A new puzzle, with exactly one solution."""

    puzzle: str
    solution: str
    level: Level | None
    """None if none was asked for. A small grid may not reach the one that was."""
    seed: int


@public
def marks(grid: Puzzle, *, box: Box | None = None) -> "array[int]":
    """Each cell's pencil marks. Bit `d - 1` is set if none of its peers holds the digit `d`."""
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
    player's pencil marks; a blank with none counts as having them all.
    """
    work = _start_hints(puzzle, entries, marks, box, limits)
    return _read_hint(work) if work.run_once() else None


@public
def hints(
    puzzle: Puzzle,
    *,
    entries: Puzzle | None = None,
    marks: Numbers | None = None,
    box: Box | None = None,
    **limits: Unpack[Limits],
) -> Search[Hint]:
    """Every hint from here to the solution, each taken as carried out."""
    work = _start_hints(puzzle, entries, marks, box, limits)
    return singly(work, (_read_hint(work) for _ in iter(work.run, False)))


@public
def grade(puzzle: Puzzle, *, box: Box | None = None, **limits: Unpack[Limits]) -> Grade:
    """The hardest technique that a person needs. The puzzle must have exactly one solution."""
    work = _start_hints(puzzle, None, None, box, limits)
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
    """A new puzzle. A seed gives the same one on every machine; with none, it is random.

    With no level, clues are removed until none can be spared.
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
    puzzle: Puzzle, entries: Puzzle | None, marks: Numbers | None, box: Box | None, limits: Limits
) -> Workspace:
    (clues, symbols), box = parse(puzzle), box_of(box)
    entered = None if entries is None else parse(entries, symbols)[0]
    marked = None if marks is None else packed(marks, "the marks", 16)
    for name, cells in (("entries", entered), ("marks", marked)):
        if cells is not None and len(cells) != len(clues):
            raise TrybackError("malformed", f"the {name} have {len(cells)} cells, not {len(clues)}")
    position = clues, pointer(entered), pointer(marked, "uint16_t[]"), len(clues)
    words, init = lib.tryback_sudoku_sized_play_words(*box), lib.tryback_sudoku_sized_hints_init
    work = initialise(words, init, *box, *position, watch=watch_for(**limits))
    work.causes = {lib.TRYBACK_CONFLICT: "the puzzle has no solution"}
    return work


def _read_grade(grade: CData) -> tuple[float, Level, str]:
    return grade.tenths / 10, _level(grade.level), TECHNIQUES[grade.technique]


@cache
def _candidate(row: int, col: int, digit: int) -> Candidate:
    return Candidate((row, col), digit)


def _read_candidates(work: Workspace, read: CFunction) -> list[Candidate]:
    return list(starmap(_candidate, iter_unpack("BBB", work.fetch(read, CANDIDATE))))


def _read_hint(work: Workspace) -> Hint:
    found = ffi.new("tryback_sudoku_hint *")
    check(lib.tryback_sudoku_hints_solution(work.handle, found))
    kind = PLACE_KINDS[found.place]
    effects = _read_candidates(work, lib.tryback_sudoku_hints_effects)
    reasons = _read_candidates(work, lib.tryback_sudoku_hints_reasons)
    place = Place(kind, found.place_number) if kind else None
    (score, level, technique), action = _read_grade(found.grade), ACTIONS[found.action]
    digit, is_chain = found.digit or None, bool(found.is_chain)
    return Hint(score, level, technique, action, effects, reasons, place, digit, is_chain)
