"""A micromouse: its map of an unknown maze, and what to do next.

    Mouse(width, height)    a new map, with `sense`, `explore`, `plan`, `speed_run` and more

A place is (x, y), counted from 0 at the bottom left. Targets that are left out stand for the goal.
A table has a number for each cell, at `y * width + x`.
"""

from ._mouse import Mouse
from ._types import Advice, Heading, Leg, Motion, Move, Place, Pose, Reading, Route, SpeedRun

__all__ = [
    "Advice",
    "Heading",
    "Leg",
    "Motion",
    "Mouse",
    "Move",
    "Place",
    "Pose",
    "Reading",
    "Route",
    "SpeedRun",
    "create",
]

create = Mouse
