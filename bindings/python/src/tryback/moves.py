"""Your own backtracking search, written as moves.

    solve(problem)        one solution, or the cheapest, or None
    solutions(problem)    every solution
    count(problem)        the number of solutions
    trace(problem)        the search, event by event

A problem is any object with the four methods of `Problem`. A solution is the list of its moves.

>>> class Bits(list):
...     def choices(self): return (0, 1)
...     def apply(self, bit): self.append(bit)
...     def undo(self, bit): self.pop()
...     def is_solution(self): return len(self) == 2
>>> list(solutions(Bits()))
[[0, 0], [0, 1], [1, 0], [1, 1]]

When a search ends, it undoes its moves, so the problem can be searched again. However, if one of
the problem's methods raises an exception, the problem is left as it was at that moment.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, Unpack

from ._abi import ffi, lib
from ._job import last_solution
from ._keywords import public
from ._options import ALL, TRACE, CostOptions, Settings, Wanted
from ._search import Search, singly
from ._trace import FIELDS, KINDS, EventKind, gather_events
from ._values import flag, in_stable_order, whole
from ._workspace import Workspace, call_init

__all__ = ["Event", "Options", "Problem", "Solution", "count", "solutions", "solve", "trace"]

M = TypeVar("M")

_DEAD: int = lib.TRYBACK_NODE_DEAD
_SOLVED: int = lib.TRYBACK_NODE_SOLVED
_MOVES: int = lib.TRYBACK_NODE_MOVES
# A verdict and a cost at which the engine stops with an error.
_FAILED, _NO_COST = -1, 2**64 - 1


class Problem(Protocol[M]):
    """The state of a search, which moves change. A move may be any value.

    To find the cheapest solution, add a method `cost()` that returns a whole number, 0 or more. At
    a solution it returns the solution's cost. Elsewhere it returns a lower bound on the cost of any
    solution that can be reached from there.
    """

    def choices(self) -> Iterable[M]:
        """Returns the moves to try from this position, in order."""

    def apply(self, move: M, /) -> bool | None:
        """Makes a move. It may return False to report a dead end."""

    def undo(self, move: M, /) -> object:
        """Reverses the latest move.

        It is called for every `apply`, even one that returned False.
        """

    def is_solution(self) -> bool:
        """Returns whether the moves so far are a solution. The search does not extend one."""


class Options(CostOptions, total=False):
    """Keyword arguments that control how a search runs."""

    max_depth: int
    """The most moves that one path may have, by default a million. A longer one is an error."""


class Solution(list[M]):
    """The moves of a solution, in order."""

    cost: int | None = None
    """What the problem's `cost` returned, if it has that method."""
    optimal: bool = False
    """True if `solve` has proven that no solution is cheaper, or if there are no costs."""


class Event(NamedTuple, Generic[M]):
    """One event of a trace. Only "try" and "undo" have a move."""

    kind: EventKind
    depth: int
    move: M | None
    solution: Solution[M] | None


@public
def solve(
    problem: Problem[M], *, minimize: bool = True, **options: Unpack[Options]
) -> Solution[M] | None:
    """Returns one solution, or None if there is none.

    If the problem has a `cost` method, it returns the cheapest solution, unless `minimize` is
    False. At a timeout, it returns the cheapest found so far, with `optimal` false.
    """
    minimize = flag(minimize, "minimize") and hasattr(problem, "cost")
    with _Game(problem, ALL.improving(minimize), **options).playing() as game:
        if minimize:
            found = last_solution(game, game.solution)
        else:
            found = (game.solution(), False) if game.run_once() else None
    if found is None:
        return None
    solution, is_finished = found
    solution.optimal = is_finished or solution.cost is None
    return solution


@public
def solutions(
    problem: Problem[M], *, minimize: bool = False, **options: Unpack[Options]
) -> Search[Solution[M]]:
    """Returns a lazy iterator over all solutions or, with `minimize`, over ever cheaper ones.

    The search does not read ahead. Inside a loop, the problem is in the state of the solution that
    was just yielded.
    """
    game = _Game(problem, ALL.improving(minimize), **options)
    return singly(game, game.solutions())


@public
def count(problem: Problem[M], *, limit: int | None = None, **options: Unpack[Options]) -> int:
    """Returns the number of solutions. Counting stops at `limit`."""
    with _Game(problem, ALL, **options).playing() as game:
        return game.count(limit)


@public
def trace(
    problem: Problem[M], *, minimize: bool = False, **options: Unpack[Options]
) -> Search[Event[M]]:
    """Returns the events of the search. It reads ahead, so the problem may be in a later state."""
    game = _Game(problem, TRACE.improving(minimize), **options)
    return Search(game, game.events(), None)


class _Game(Workspace, Generic[M]):
    """A search and its callbacks. The engine identifies a move by its index among the choices."""

    budget = 1

    def __init__(
        self,
        problem: Problem[M],
        wanted: Wanted,
        *,
        max_depth: int = 1_000_000,
        **options: Unpack[CostOptions],
    ) -> None:
        settings = Settings(**options)
        uses_cost = bool(wanted.flags & lib.TRYBACK_MINIMIZE) or options.get("bound") is not None
        _check_methods(problem, ["choices", "apply", "undo", "is_solution"] + ["cost"] * uses_cost)
        self._problem: Any = problem
        self._path: list[M] = []
        self._choices: list[list[M]] = []
        """The choices at each position on the path, in reverse order."""
        self._tried: deque[M] | None = deque() if wanted.flags & lib.TRYBACK_TRACE else None
        self._error: BaseException | None = None
        self._cost: int | None = None
        self._callbacks = {
            "root": self._callback("int32_t(void *)", self._judge, _FAILED),
            "apply": self._callback("int32_t(void *, uint32_t, uint32_t)", self._apply, _FAILED),
            "undo": self._callback("void(void *, uint32_t, uint32_t)", self._undo, None),
            "lower_bound": self._callback("uint64_t(void *)", self._lower_bound, _NO_COST),
        }
        words = lib.tryback_problem_words(whole(max_depth, "max_depth")) + lib.TRYBACK_OPTIONS_WORDS
        args = ffi.new("tryback_problem *", self._callbacks), ffi.NULL, settings.to_c(wanted.flags)
        super().__init__(*call_init(words, lib.tryback_problem_init_with, *args), settings.watch)
        too_deep = f"the search went past its max_depth of {max_depth:,} moves"
        self.causes = {lib.TRYBACK_WORKSPACE_FULL: too_deep}

    def _callback(self, ctype: str, function: Callable[..., object], error: int | None) -> object:
        return ffi.callback(ctype, function, error=error, onerror=self._keep_error)

    def _keep_error(self, _: object, error: BaseException, traceback: Any) -> None:
        """Stores an exception until the slice ends, since it cannot pass through C."""
        self._error = self._error or error.with_traceback(traceback)

    def check(self, status: int) -> int:
        if self._error:
            raise self._error
        return super().check(status)

    def checkpoint(self) -> None:
        self.check(0)
        super().checkpoint()

    def cost(self) -> int | None:
        return self._cost

    def _judge(self, _: object) -> int:
        if self._problem.is_solution():
            return _SOLVED
        choices = list(in_stable_order(self._problem.choices()))
        choices.reverse()
        self._choices[len(self._path) :] = (choices,)
        return _MOVES + len(choices) if choices else _DEAD

    def _apply(self, context: object, depth: int, place: int) -> int:
        if self._error:
            return _FAILED
        move = self._choices[depth][place]
        self._path.append(move)
        if self._tried is not None:
            self._tried.append(move)
        verdict = self._problem.apply(move)
        return self._judge(context) if verdict is None or verdict else _DEAD

    def _undo(self, _context: object, _depth: int, _place: int) -> None:
        if not self._error:
            self._problem.undo(self._path.pop())

    def _lower_bound(self, _: object) -> int:
        return _NO_COST if self._error else whole(self._problem.cost(), "the result of cost()", 63)

    @contextmanager
    def playing(self) -> Iterator[Self]:
        """A context manager that undoes the moves on the current path when it exits."""
        try:
            yield self
        finally:
            while self._path and not self._error:
                self._problem.undo(self._path.pop())
            # The callbacks refer to this object, and would keep its memory until a collection.
            self._callbacks.clear()

    def solution(self) -> Solution[M]:
        solution = Solution(self._path)
        if hasattr(self._problem, "cost"):
            solution.cost = self._cost = self._lower_bound(None)
        return solution

    def solutions(self) -> Iterator[Solution[M]]:
        with self.playing():
            while self.run():
                yield self.solution()

    def events(self) -> Iterator[Iterator[Event[M]]]:
        """Yields events. The nth "try" event belongs to the nth move that `apply` received."""
        in_play: list[M] = []
        with self.playing():
            for chunk, found in gather_events(self, self.solution):
                events = []
                for at, (number, depth, *_) in enumerate(FIELDS.iter_unpack(chunk.items)):
                    kind, move = KINDS[number], None
                    if kind == "try" and self._tried:
                        in_play.append(move := self._tried.popleft())
                    elif kind == "undo":
                        move = in_play.pop()
                    events.append(Event(kind, depth, move, found.get(at)))
                yield iter(events)


def _check_methods(problem: object, names: Iterable[str]) -> None:
    if isinstance(problem, type):
        raise TypeError(f"the problem is the class {problem.__name__}, but must be an instance")
    for name in names:
        if not callable(getattr(problem, name, None)):
            kind = type(problem).__name__
            raise TypeError(f"the problem, a {kind}, needs a method {name}()")
