"""A micromouse."""

from _thread import allocate_lock
from array import array
from collections.abc import Iterable
from struct import iter_unpack
from typing import Any

from .._abi import SOLUTION, CFunction, check, ffi, lib, message_from, text
from .._keywords import public
from .._values import Numbers, flag, packed, pointer, unexpected, whole
from .._workspace import U8, Item, initialise
from ._types import (
    ACTIONS,
    HEADINGS,
    READINGS,
    Advice,
    AnyPose,
    Leg,
    Motion,
    Move,
    Place,
    Reading,
    Route,
    SpeedRun,
    c_motion,
    c_places,
    c_pose,
    c_reading,
)

_MOVE = Item("tryback_mouse_move", "H", numbers=4)
_DISTANCE, _LEG = Item("uint16_t", "H"), Item("tryback_mouse_leg", "B", numbers=3)
_LOAD_CAUSES = {
    lib.TRYBACK_MALFORMED: "the bytes are damaged, or are no saved map",
    lib.TRYBACK_CONFLICT: "the map was saved from a maze of another size",
    lib.TRYBACK_UNSUPPORTED: "the map was saved by a later version",
}


class Mouse:
    """A robot's map of an unknown maze, whose sides are from 1 to 32 cells long.

    The robot tracks its own pose, and passes it to each call. By default, the start is (0, 0) and
    the goal is the middle one, two or four cells.

    A mouse can be copied and pickled. The copy has the same settings and its own map, transferred
    as by `save` and `load`.
    """

    _start: Place | None = None
    _goal: list[Place] | None = None

    @public
    def __init__(
        self,
        width: int,
        height: int,
        *,
        start: Place | None = None,
        goal: Iterable[Place] | None = None,
        motion: Motion | None = None,
    ) -> None:
        self.width, self.height = size = whole(width, "the width"), whole(height, "the height")
        words = lib.tryback_mouse_words(*size) + lib.tryback_mouse_speed_run_words(*size)
        self._work = initialise(words, lib.tryback_mouse_init, *size)
        self._outside = f"a cell is outside the {width} by {height} maze"
        self._work.causes = {
            lib.TRYBACK_OUT_OF_RANGE: self._outside,
            lib.TRYBACK_OUT_OF_ORDER: "no advice has been given since the map last changed",
        }
        self._lock = allocate_lock()
        self.set_motion(Motion() if motion is None else motion)
        if start is not None:
            self.set_start(start)
        if goal is not None:
            self.set_goal(goal)

    def set_start(self, start: Place) -> None:
        """Sets the start cell, from which `explore` proves the shortest route."""
        cells, _ = c_places([start])
        self._call(lib.tryback_mouse_set_start, cells)
        self._start = cells[0].x, cells[0].y

    def set_goal(self, goal: Iterable[Place]) -> None:
        """Sets the goal cells."""
        cells, count = c_places(goal)
        if count == 0:
            raise unexpected("the goal", goal, "one cell or more")
        self._call(lib.tryback_mouse_set_goal, cells, count)
        self._goal = [(cell.x, cell.y) for cell in cells]

    def set_motion(self, motion: Motion) -> None:
        """Sets the robot's speeds and turn times, for `explore_fastest` and `speed_run`."""
        figures = c_motion(motion)
        with self._lock:
            status = lib.tryback_mouse_set_motion(self._work.handle, figures)
        if status < 0:
            check(status, message_from(lib.tryback_mouse_explain_motion, figures))
        self._motion = motion

    def drove(self, pose: AnyPose, cells: int = 1) -> None:
        """Records that the robot drove straight ahead from `pose`. Those passages stay open."""
        self._call(lib.tryback_mouse_drove, c_pose(pose), whole(cells, "the number of cells", 8))

    def sense(self, pose: AnyPose, left: Reading, front: Reading, right: Reading) -> None:
        """Records three sensor readings. If one contradicts the map, that side becomes unknown."""
        self._call(lib.tryback_mouse_sense, c_pose(pose), *map(c_reading, (left, front, right)))

    def see(self, pose: AnyPose, reading: Reading) -> None:
        """Records a sensor reading of the side that `pose` faces."""
        self._call(lib.tryback_mouse_see, c_pose(pose), c_reading(reading))

    def side(self, pose: AnyPose) -> Reading:
        """Returns what the map records for the side that `pose` faces."""
        reading = ffi.new("uint8_t *")
        self._call(lib.tryback_mouse_side, c_pose(pose), reading)
        return READINGS[int(reading[0])]

    def explore(self, pose: AnyPose) -> Advice | None:
        """Returns the next action to reach the goal, and then to prove the shortest route.

        It returns None if the goal is walled off.
        """
        return self._advice(lib.tryback_mouse_explore, c_pose(pose))

    def explore_fastest(self, pose: AnyPose) -> Advice | None:
        """Like `explore`, but continues until the fastest speed run is proven too."""
        return self._advice(lib.tryback_mouse_explore_fastest, c_pose(pose))

    def stretch(self) -> list[Leg]:
        """After advice to "go", returns the whole known route ahead, to be driven at speed."""
        with self._lock:
            return _legs(self._work.fetch(lib.tryback_mouse_stretch, _LEG))

    def towards(self, pose: AnyPose, targets: Iterable[Place] = ()) -> Advice | None:
        """Returns the next action to reach the nearest target, or None if all are walled off."""
        return self._advice(lib.tryback_mouse_towards, c_pose(pose), *c_places(targets))

    @public
    def distances(self, *, targets: Iterable[Place] = (), known_only: bool = False) -> "array[int]":
        """Returns a table of each cell's distance to the nearest target, or 65,535 for no route.

        Unknown sides count as open, unless `known_only` is true.
        """
        question = *c_places(targets), flag(known_only, "known_only")
        with self._lock:
            return self._work.fetch(lib.tryback_mouse_distances, _DISTANCE, *question)

    @public
    def plan(
        self,
        pose: AnyPose,
        *,
        targets: Iterable[Place] = (),
        straight: int = 1,
        turn: int = 0,
        run_up: int = 0,
        cruise: int = 0,
    ) -> Route | None:
        """Returns the cheapest route through known passages, or None if there is none.

        Each cell costs `straight`, and each quarter turn costs `turn`. If `cruise` is given, it is
        the cost of each cell after the first `run_up` cells of a straight. No cost may exceed
        1,000.
        """
        prices = [whole(price, "a cost", 16) for price in (straight, turn, run_up, cruise)]
        question = c_pose(pose), *c_places(targets), ffi.new("tryback_mouse_costs *", prices)
        cause = f"{self._outside}, or a cost is out of range"
        cost = ffi.new("uint32_t *")
        with self._lock:
            check(lib.tryback_mouse_plan(self._work.handle, *question), cause)
            if not self._work.run():
                return None
            fields = self._work.fetch(lambda *output: lib.tryback_mouse_route(*output, cost), _LEG)
        return Route(_legs(fields), cost[0])

    @public
    def speed_run(self, pose: AnyPose, *, targets: Iterable[Place] = ()) -> SpeedRun | None:
        """Returns the fastest run through known passages, or None if there is none."""
        question, total = (c_pose(pose), *c_places(targets)), ffi.new("uint32_t *")
        with self._lock:
            self._work.check(lib.tryback_mouse_plan_speed_run(self._work.handle, *question))
            if not self._work.run():
                return None
            fields = self._work.fetch(lambda *out: lib.tryback_mouse_speed_run(*out, total), _MOVE)
        moves = iter_unpack("BbBBBBH", fields)
        named = [Move(text(lib.tryback_mouse_move_str(kind)), *rest) for kind, *rest in moves]
        return SpeedRun(named, total[0])

    def walls(self) -> bytes:
        """Returns a table of each cell's walls: the sum of north 1, east 2, south 4 and west 8.

        A side that is unknown adds 16 times its value instead.
        """
        return self._bytes(lib.tryback_mouse_walls)

    def set_walls(self, walls: Numbers) -> None:
        """Overwrites the map from a table like that of `walls`."""
        cells = packed(walls, "the walls")
        cause = f"{len(cells)} cells do not fill {self.width} by {self.height}"
        with self._lock:
            check(lib.tryback_mouse_set_walls(self._work.handle, pointer(cells), len(cells)), cause)

    def save(self) -> bytes:
        """Returns the map as bytes, with a version and a checksum. The C library can load them."""
        return self._bytes(lib.tryback_mouse_save)

    def load(self, saved: bytes) -> None:
        """Restores a map from `save`. The start and the goal are not saved, so set them first."""
        source = packed(saved, "the map")
        with self._lock:
            status = lib.tryback_mouse_load(self._work.handle, pointer(source), len(source))
        check(status, _LOAD_CAUSES.get(status))

    def __getstate__(self) -> tuple[dict[str, Any], bytes]:
        attributes = vars(self).copy()
        del attributes["_work"], attributes["_lock"]
        return attributes, self.save()

    def __setstate__(self, state: tuple[dict[str, Any], bytes]) -> None:
        attributes, saved = state
        vars(self).update(attributes)
        size = self.width, self.height
        Mouse.__init__(self, *size, start=self._start, goal=self._goal, motion=self._motion)
        self.load(saved)

    def __repr__(self) -> str:
        return f"<Mouse: {self.width} by {self.height}>"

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
        action = ACTIONS[advice.action]
        heading = HEADINGS[advice.heading] if action in ("go", "look") else None
        return Advice(action, heading, advice.moves if action == "proven" else None)


def _legs(fields: "array[int]") -> list[Leg]:
    return [Leg(turn, HEADINGS[way], cells) for turn, way, cells in iter_unpack("bBB", fields)]
