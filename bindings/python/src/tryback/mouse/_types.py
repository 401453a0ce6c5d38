"""The argument and result types of `Mouse`, and their conversion to C."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias, get_args

from .._abi import CData, check, ffi, lib
from .._values import choice, flag, listed, pair, unexpected, whole

# Each is in the order of its C numbers.
Heading: TypeAlias = Literal["north", "east", "south", "west"]
Reading: TypeAlias = Literal["unsure", "open", "wall"]
Action: TypeAlias = Literal["go", "look", "arrived", "proven"]
HEADINGS: tuple[Heading, ...] = get_args(Heading)
READINGS: tuple[Reading, ...] = get_args(Reading)
ACTIONS: tuple[Action, ...] = get_args(Action)

Place: TypeAlias = tuple[int, int]
AnyPose: TypeAlias = tuple[int, int, Heading]


class Pose(NamedTuple):
    """A robot's cell and the direction that it faces. A plain tuple is accepted too."""

    x: int
    y: int
    heading: Heading


class Advice(NamedTuple):
    """What a robot should do next."""

    action: Action
    """For "go", turn and drive one cell. For "look", turn, read the sensors and ask again."""
    heading: Heading | None
    """Which way to go or look."""
    moves: int | None
    """For "proven", the length of the shortest route. All of its passages are known."""


class Leg(NamedTuple):
    """Part of a route: `turn` quarter turns to the right, and then `cells` cells straight ahead."""

    turn: int
    heading: Heading
    cells: int


class Route(NamedTuple):
    """A route and its total cost."""

    legs: list[Leg]
    cost: int


class Motion(NamedTuple):
    """A robot's speeds and turn times, in mm, mm/s, mm/s² and ms. None selects the default."""

    diagonals: bool = True
    cell_size: int | None = None
    turn_speed: int | None = None
    acceleration: int | None = None
    top_speed: int | None = None
    diagonal_acceleration: int | None = None
    diagonal_top_speed: int | None = None
    turn_45: int | None = None
    turn_90: int | None = None
    turn_135: int | None = None
    turn_180: int | None = None
    turn_v90: int | None = None
    turn_small_90: int | None = None
    spin: int | None = None


class Move(NamedTuple):
    """A straight or a turn of a speed run."""

    kind: str
    """One of "spin", "straight", "diagonal", "small90", "large90", "turn180", "in45", "out45",
    "in135", "out135" or "v90"."""
    turn: int
    """Eighths of a full turn, to the right."""
    steps: int
    """The length of a straight in half cells, or of a diagonal in halves of a cell's diagonal."""
    x: int
    """Where the move ends, in half cells. The centre of cell (0, 0) is (1, 1)."""
    y: int
    heading: int
    """The heading after the move, in eighths of a full turn clockwise from north."""
    milliseconds: int


class SpeedRun(NamedTuple):
    """The moves of the fastest run, and its total time."""

    moves: list[Move]
    milliseconds: int


def c_motion(motion: Motion) -> CData:
    if not isinstance(motion, Motion):
        raise unexpected("the motion", motion, "a mouse.Motion")
    figures = ffi.new("tryback_mouse_motion *")
    check(lib.tryback_mouse_default_motion(figures))
    figures.diagonals = flag(motion.diagonals, "diagonals")
    for name, value in zip(Motion._fields[1:], motion[1:], strict=True):
        if value is not None:
            setattr(figures, name, whole(value, name, 16))
    return figures


def c_reading(reading: Reading) -> int:
    return choice(READINGS, reading, "a reading")


def c_pose(pose: AnyPose) -> CData:
    parts = listed(pose, "the pose")
    if len(parts) != len(Pose._fields):
        raise unexpected("the pose", pose, "x, y and a heading")
    fields = *pair(parts[:2], "the pose", 8), choice(HEADINGS, parts[2], "the heading")
    return ffi.new("tryback_mouse_pose *", fields)


def c_places(places: Iterable[Place]) -> tuple[CData, int]:
    cells = [pair(place, "a cell", 8) for place in listed(places, "the cells")]
    return ffi.new("tryback_mouse_cell[]", cells), len(cells)
