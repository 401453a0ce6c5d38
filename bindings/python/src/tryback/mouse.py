"""A micromouse: its map of an unknown maze, and what to do next.

A place is (x, y), counted from 0 at the bottom left. Targets that are left out stand for the goal.
A table has a number for each cell, at `y * width + x`.
"""

from _thread import allocate_lock
from array import array
from collections.abc import Iterable
from struct import iter_unpack
from typing import Literal, NamedTuple, TypeAlias, get_args

from ._abi import SOLUTION, CData, CFunction, check, ffi, lib
from ._values import Numbers, choice, listed, packed, pair, pointer, unexpected, whole
from ._workspace import U8, Item, initialise

__all__ = ["Advice", "Heading", "Leg", "Mouse", "Place", "Pose", "Reading", "Route", "create"]

# Each is in the order of its C numbers.
Heading: TypeAlias = Literal["north", "east", "south", "west"]
Reading: TypeAlias = Literal["unsure", "open", "wall"]
Action: TypeAlias = Literal["go", "look", "arrived", "proven"]
_HEADINGS: tuple[Heading, ...] = get_args(Heading)
_READINGS: tuple[Reading, ...] = get_args(Reading)
_ACTIONS: tuple[Action, ...] = get_args(Action)

Place: TypeAlias = tuple[int, int]
_AnyPose: TypeAlias = tuple[int, int, Heading]

_DISTANCE, _LEG = Item("uint16_t", "H"), Item("tryback_mouse_leg", "B", numbers=3)
_LOAD_CAUSES = {
    lib.TRYBACK_MALFORMED: "the bytes are damaged, or are no saved map",
    lib.TRYBACK_CONFLICT: "the map was saved from a maze of another size",
    lib.TRYBACK_UNSUPPORTED: "the map was saved by a later version",
}


class Pose(NamedTuple):
    """Where a robot is and which way it faces. A plain tuple will do."""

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
    """For "proven": known passages lead to the goal in so many moves, and no route is shorter."""


class Leg(NamedTuple):
    """So many quarter turns to the right, and then a straight."""

    turn: int
    heading: Heading
    cells: int


class Route(NamedTuple):
    """A way to drive, and what it costs."""

    legs: list[Leg]
    cost: int


class Mouse:
    """A maze whose sides are from 1 to 32 cells. The robot keeps its own pose.

    Unless they are given, the start is (0, 0) and the goal is the middle one, two or four cells.
    """

    def __init__(
        self,
        width: int,
        height: int,
        *,
        start: Place | None = None,
        goal: Iterable[Place] | None = None,
    ) -> None:
        self.width, self.height = size = whole(width, "the width"), whole(height, "the height")
        words = lib.tryback_mouse_words(*size) + lib.tryback_mouse_plan_words(*size)
        self._work = initialise(words, lib.tryback_mouse_init, *size)
        self._outside = f"a cell is outside the {width} by {height} maze"
        self._work.causes = {lib.TRYBACK_OUT_OF_RANGE: self._outside}
        self._lock = allocate_lock()
        if start is not None:
            self.set_start(start)
        if goal is not None:
            self.set_goal(goal)

    def set_start(self, start: Place) -> None:
        """Moves the start, from which `explore` proves the shortest route."""
        self._call(lib.tryback_mouse_set_start, _places([start])[0])

    def set_goal(self, goal: Iterable[Place]) -> None:
        """Makes these cells the goal."""
        cells, count = _places(goal)
        if count == 0:
            raise unexpected("the goal", goal, "one cell or more")
        self._call(lib.tryback_mouse_set_goal, cells, count)

    def sense(self, pose: _AnyPose, left: Reading, front: Reading, right: Reading) -> None:
        """Takes in three readings. One that contradicts the map makes that side unknown again."""
        self._call(lib.tryback_mouse_sense, _pose(pose), *map(_reading, (left, front, right)))

    def see(self, pose: _AnyPose, reading: Reading) -> None:
        """Takes in a reading of the side that `pose` faces."""
        self._call(lib.tryback_mouse_see, _pose(pose), _reading(reading))

    def side(self, pose: _AnyPose) -> Reading:
        """What the map says of the side that `pose` faces."""
        reading = ffi.new("uint8_t *")
        self._call(lib.tryback_mouse_side, _pose(pose), reading)
        return _READINGS[int(reading[0])]

    def explore(self, pose: _AnyPose) -> Advice | None:
        """What to do to reach the goal, and then prove the shortest route. None if walled off."""
        return self._advice(lib.tryback_mouse_explore, _pose(pose))

    def towards(self, pose: _AnyPose, targets: Iterable[Place] = ()) -> Advice | None:
        """What to do to reach the nearest target. None if none can be reached."""
        return self._advice(lib.tryback_mouse_towards, _pose(pose), *_places(targets))

    def distances(self, *, targets: Iterable[Place] = (), known_only: bool = False) -> "array[int]":
        """A table of moves to the nearest target, or 65,535. Unknown sides are open by default."""
        question = *_places(targets), bool(known_only)
        with self._lock:
            return self._work.fetch(lib.tryback_mouse_distances, _DISTANCE, *question)

    def plan(
        self,
        pose: _AnyPose,
        *,
        targets: Iterable[Place] = (),
        straight: int = 1,
        turn: int = 0,
        run_up: int = 0,
        cruise: int = 0,
    ) -> Route | None:
        """The cheapest route through known passages, or None.

        A cell costs `straight` and a quarter turn `turn`. After `run_up` cells of a straight, each
        costs `cruise`, if that is given. No cost may be over 1,000.
        """
        prices = [whole(price, "a cost", 16) for price in (straight, turn, run_up, cruise)]
        question = _pose(pose), *_places(targets), ffi.new("tryback_mouse_costs *", prices)
        cause = f"{self._outside}, or a cost is out of range"
        cost = ffi.new("uint32_t *")
        with self._lock:
            check(lib.tryback_mouse_plan(self._work.handle, *question), cause)
            if not self._work.run():
                return None
            fields = self._work.fetch(lambda *output: lib.tryback_mouse_route(*output, cost), _LEG)
        legs = [Leg(t, _HEADINGS[h], cells) for t, h, cells in iter_unpack("bBB", fields)]
        return Route(legs, cost[0])

    def walls(self) -> bytes:
        """A table of walls: north 1, east 2, south 4 and west 8, or 16 times as much if unknown."""
        return self._bytes(lib.tryback_mouse_walls)

    def set_walls(self, walls: Numbers) -> None:
        """Overwrites the map from a table like that of `walls`."""
        cells = packed(walls, "the walls")
        cause = f"{len(cells)} cells do not fill {self.width} by {self.height}"
        with self._lock:
            check(lib.tryback_mouse_set_walls(self._work.handle, pointer(cells), len(cells)), cause)

    def save(self) -> bytes:
        """The map, with a version and a checksum. The C library reads it too."""
        return self._bytes(lib.tryback_mouse_save)

    def load(self, saved: bytes) -> None:
        """Takes back what `save` gave. The start and the goal are not saved, so set them first."""
        source = packed(saved, "the map")
        with self._lock:
            status = lib.tryback_mouse_load(self._work.handle, pointer(source), len(source))
        check(status, _LOAD_CAUSES.get(status))

    def _call(self, function: CFunction, *args: object) -> int:
        with self._lock:
            status = function(self._work.handle, *args)
        return check(status, self._work.causes.get(status))

    def _bytes(self, read: CFunction) -> bytes:
        with self._lock:
            return self._work.fetch(read, U8).tobytes()

    def _advice(self, ask: CFunction, *args: object) -> Advice | None:
        advice = ffi.new("tryback_mouse_advice *")
        if self._call(ask, *args, advice) != SOLUTION:
            return None
        action = _ACTIONS[advice.action]
        heading = _HEADINGS[advice.heading] if action in ("go", "look") else None
        return Advice(action, heading, advice.moves if action == "proven" else None)


create = Mouse


def _reading(reading: Reading) -> int:
    return choice(_READINGS, reading, "a reading")


def _pose(pose: _AnyPose) -> CData:
    parts = listed(pose, "the pose")
    if len(parts) != len(Pose._fields):
        raise unexpected("the pose", pose, "x, y and a heading")
    fields = *pair(parts[:2], "the pose", 8), choice(_HEADINGS, parts[2], "the heading")
    return ffi.new("tryback_mouse_pose *", fields)


def _places(places: Iterable[Place]) -> tuple[CData, int]:
    cells = [pair(place, "a cell", 8) for place in listed(places, "the cells")]
    return ffi.new("tryback_mouse_cell[]", cells), len(cells)
