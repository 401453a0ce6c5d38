"""Converts an exact cover problem with named items to arrays of numbers."""

import re
from array import array
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, count, filterfalse, repeat
from typing import Any, NamedTuple, TypeAlias

from .._abi import TrybackError
from .._keywords import suggestion
from .._values import Numbers, in_stable_order, listed, pair, unexpected, whole

Options: TypeAlias = Iterable[Iterable[Hashable]] | Mapping[Any, Iterable[Hashable]]
Counts: TypeAlias = Mapping[Any, int | tuple[int, int]]
Costs: TypeAlias = Numbers | Mapping[Any, int]

_MOST_COMPARED = 5000
"""The most names to search for a spelling suggestion. Each takes a few microseconds."""


class Colour(NamedTuple):
    """A use of a secondary item that other options may share, if they use the same colour."""

    item: Hashable
    colour: Hashable

    def __eq__(self, other: object) -> bool:
        """Compares unequal to a plain tuple, which is the name of an item."""
        return isinstance(other, Colour) and tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return tuple.__hash__(self)


class FlatProblem(NamedTuple):
    """A problem as arrays of numbers. Items are numbered from 0, with the primary ones first."""

    primary: int
    items: Numbers
    """The items of every option, one option after another."""
    ends: Numbers
    """For each option, the index in `items` just past its end."""
    secondary: int = 0
    colours: Numbers | None = None
    """For each of `items`, its colour, or 0 for none."""
    counts: Numbers | None = None
    """For each primary item, the least and the greatest number of uses."""
    costs: Numbers | None = None


def _ordered(names: Any, what: str) -> Sequence[Any]:
    return listed(in_stable_order(names), what)


def _uses_of(option: object) -> Sequence[Any]:
    if isinstance(option, Mapping):
        raise unexpected("an option", option, "a list of items: a mapping's values would be lost")
    return _ordered(option, "an option")


def _as_mapping(values: Any) -> Any:
    """Converts a pandas Series to a dict, and returns other values unchanged."""
    if isinstance(values, Mapping) or not hasattr(values, "keys"):
        return values
    if getattr(values, "ndim", 1) != 1:
        raise unexpected("the table's shape", values.shape, "one column, or a list of lists")
    mapping = dict(values.items())
    if len(mapping) < len(values):
        raise TrybackError("conflict", "a series has a label twice: use its .tolist()")
    return mapping


def _ambiguous(problem: str) -> TrybackError:
    stop = "" if problem.endswith("?") else "."
    return TrybackError("ambiguous", f"{problem}{stop} If it is as meant, list the `primary` items")


class _Numbers(dict[Hashable, int]):
    """The number of each item. A `Colour` gets that of its item when it is first looked up."""

    def __init__(self, items: Sequence[Hashable]) -> None:
        super().__init__(zip(items, count()))
        self.coloured: list[Colour] = []

    def __missing__(self, use: Hashable) -> int:
        if not isinstance(use, Colour) or use.item not in self:
            raise KeyError(use)
        self.coloured.append(use)
        return self.setdefault(use, self[use.item])


class Named:
    """Numbers the items of a problem. For speed, no Python loop visits every use of an item."""

    def __init__(
        self, options: Options, primary: Iterable[Hashable] | None, secondary: Iterable[Hashable]
    ) -> None:
        options = _as_mapping(options)
        self.keys = list(options) if isinstance(options, Mapping) else None
        given = options.values() if isinstance(options, Mapping) else options
        self._options = _ordered(given, "the options")
        if not set(map(type, self._options)) <= {list, tuple}:
            self._options = list(map(_uses_of, self._options))
        secondaries = _ordered(secondary, "secondary")
        named = None if primary is None else _ordered(primary, "primary")
        try:
            primaries = self._infer_primaries(secondaries) if named is None else named
            self._primary, self.items = len(primaries), [*primaries, *secondaries]
            self._numbers = _Numbers(self.items)
            if len(self._numbers) < len(self.items):
                twice = next(name for i, name in enumerate(self.items) if self._numbers[name] != i)
                raise TrybackError("conflict", f"item {twice!r} is listed twice")
            self._numbered_uses = array("I", list(map(self._numbers.__getitem__, self._uses())))
        except TypeError as error:
            raise TrybackError("malformed", f"a name must be hashable: {error}") from None
        except KeyError as error:
            raise self._unknown(error.args[0]) from None

    def _uses(self) -> Iterator[Hashable]:
        return chain.from_iterable(self._options)

    def _infer_primaries(self, secondaries: Sequence[Hashable]) -> list[Hashable]:
        """Returns the items that are used and are not secondary, in order of first use.

        A misspelt name would become a primary item, so this raises for the likely mistakes.
        """
        used, is_secondary = dict.fromkeys(self._uses()), set(secondaries).__contains__
        if 0 < len(used) <= 2 and used.keys() <= {0, 1} and self._is_table():
            raise _ambiguous("the options look like a matrix of 0 and 1, but must list their items")
        primaries, coloured = [], set()
        for name in filterfalse(is_secondary, used):
            if not isinstance(name, tuple):
                primaries.append(name)
            elif isinstance(name, Colour):
                coloured.add(name.item)
            elif len(name) == 2 and is_secondary(name[0]):
                raise _ambiguous(f"{name!r} is a new primary item. Did you mean Colour{name!r}?")
            else:
                primaries.append(name)
        for name in filterfalse(coloured.__contains__, filterfalse(used.__contains__, secondaries)):
            hint = suggestion(name, primaries[:_MOST_COMPARED])
            raise _ambiguous(f"secondary item {name!r} is in no option{hint}")
        return primaries

    def _is_table(self) -> bool:
        widths = set(map(len, self._options))
        return len(self._options) > 1 and len(widths) == 1 and widths.pop() > 1

    def _unknown(self, use: Hashable) -> TrybackError:
        user = self._name("option", next(i for i, uses in enumerate(self._options) if use in uses))
        name, wanted = (use.item, "secondary item") if isinstance(use, Colour) else (use, "item")
        hint = suggestion(name, self.items[:_MOST_COMPARED])
        return TrybackError("malformed", f"{user} uses {name!r}, which is no {wanted}{hint}")

    def with_names(self, message: str) -> str:
        """Replaces the numbers of items and options in a core message with the caller's names."""
        pattern = r"\b(item|option) (\d+)(?! of|\d)"
        return re.sub(pattern, lambda found: self._name(found[1], int(found[2])), message)

    def _name(self, kind: str, number: int) -> str:
        """Returns the caller's name for an "item" or an "option"."""
        names = self.items if kind == "item" else self.keys
        return f"{kind} {number if names is None else names[number]!r}"

    def flatten(self, counts: Counts | None, costs: Costs | None) -> FlatProblem:
        return FlatProblem(
            primary=self._primary,
            secondary=len(self.items) - self._primary,
            items=self._numbered_uses,
            ends=list(accumulate(map(len, self._options))),
            colours=self._colours() if self._numbers.coloured else None,
            counts=None if counts is None else self._counts(_as_mapping(counts)),
            costs=None if costs is None else self._costs(costs),
        )

    def _colours(self) -> list[int]:
        palette: dict[Hashable, int] = {}
        colour_of: dict[Hashable, int] = {
            use: palette.setdefault(use.colour, len(palette) + 1) for use in self._numbers.coloured
        }
        return list(map(colour_of.get, self._uses(), repeat(0)))

    def _counts(self, counts: Counts) -> list[int] | None:
        if not isinstance(counts, Mapping):
            raise unexpected("counts", counts, "a mapping from items to numbers")
        bounds = [1, 1] * self._primary
        for name, times in counts.items():
            at = 2 * self._numbers.get(name, len(self.items))
            if at >= len(bounds):
                raise TrybackError("malformed", f"{name!r} has a count, but is no primary item")
            both = times if isinstance(times, tuple | list) else (times, times)
            bounds[at : at + 2] = pair(both, f"the count of {name!r}", 32)
        return bounds if counts else None

    def _costs(self, costs: Any) -> Any:
        """Returns the costs in the order of the options."""
        if not hasattr(costs, "keys"):
            return costs
        places = range(len(self._options))
        keys = places if self.keys is None else self.keys
        if not isinstance(costs, Mapping):
            # A pandas Series goes by position only where its labels cannot be meant as keys.
            labels = list(costs.keys())
            is_by_key = set(labels) == set(keys)
            if self.keys is None and is_by_key and labels != list(places):
                message = "the costs' labels are out of order: pass their .tolist() or .to_dict()"
                raise TrybackError("ambiguous", message)
            if self.keys is None or (labels == list(places) and set(labels).isdisjoint(keys)):
                return costs.to_numpy()
            costs = _as_mapping(costs)
        try:
            return [whole(costs[key], f"the cost of option {key!r}") for key in keys]
        except KeyError as error:
            raise TrybackError("malformed", f"option {error} has no cost") from None
