"""Backtracking search: Sudoku, exact cover, queens, knight's tours, mazes and your own problems.

    Model     your own problem, as variables and constraints (see `tryback.model`)
    moves     your own problem, as choices, apply and undo
    cover     your own problem, as exact cover
    sudoku, queens, knight, maze, ip, mouse

All but `mouse` have `solve` (for knights, `tour`), `solutions`, `count` and `trace`.

>>> import tryback
>>> tryback.queens.count(8)
92

Searches run in native code without the GIL, so threads run in parallel. Ctrl-C interrupts them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._abi import SearchStopped, TrybackError
from ._options import Backend, SearchOptions
from ._search import Search
from ._trace import Event
from ._values import Batch, Cell, Chunk, Conflict
from ._watch import Progress, Stats

__all__ = [
    "Backend",
    "Batch",
    "Cell",
    "Chunk",
    "Conflict",
    "Event",
    "Model",
    "Progress",
    "Search",
    "SearchOptions",
    "SearchStopped",
    "Stats",
    "Table",
    "TrybackError",
    "all_different",
    "all_of",
    "any_of",
    "circuit",
    "cover",
    "cumulative",
    "element",
    "global_cardinality",
    "if_then_else",
    "ip",
    "knight",
    "maximum",
    "maze",
    "minimum",
    "model",
    "mouse",
    "moves",
    "no_overlap",
    "queens",
    "regular",
    "sudoku",
    "table",
]

_MODULES = {"cover", "ip", "knight", "maze", "model", "mouse", "moves", "queens", "sudoku"}

if TYPE_CHECKING:
    from . import cover, ip, knight, maze, model, mouse, moves, queens, sudoku
    from .model import (
        Model,
        Table,
        all_different,
        all_of,
        any_of,
        circuit,
        cumulative,
        element,
        global_cardinality,
        if_then_else,
        maximum,
        minimum,
        no_overlap,
        regular,
        table,
    )
else:

    def __getattr__(name):
        """Imports a solver when it is first used, which keeps `import tryback` fast."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if name in _MODULES:
            return import_module(f".{name}", __name__)
        return getattr(import_module(".model", __name__), name)

    def __dir__():
        return __all__
