"""A micromouse: maps an unknown maze, and tells a robot what to do next.

    Mouse(width, height)    a new map, with `sense`, `explore`, `plan`, `speed_run` and more

A place is (x, y), counted from 0 at the bottom left. A method that takes `targets` uses the goal by
default. A table has one number for each cell, at index `y * width + x`.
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
