"""A problem of names, and the same problem as numbers."""

from array import array
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, count, filterfalse, repeat
from typing import Any, NamedTuple, TypeAlias

from .._abi import TrybackError
from .._values import Numbers, listed, pair, unexpected, whole

Options: TypeAlias = Iterable[Iterable[Hashable]] | Mapping[Any, Iterable[Hashable]]
Counts: TypeAlias = Mapping[Any, int | tuple[int, int]]
Costs: TypeAlias = Numbers | Mapping[Any, int]


class Colour(NamedTuple):
    """The use of a secondary item in a colour, which has any hashable name."""

    item: Hashable
    colour: Hashable

    def __eq__(self, other: object) -> bool:
        """A plain tuple of the same two names is an item, and no `Colour`."""
        return isinstance(other, Colour) and tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return tuple.__hash__(self)


class FlatProblem(NamedTuple):
    """A problem as arrays, with no names to look up. Items count from 0, the primary ones first."""

    primary: int
    items: Numbers
    """The items of every option, one option after another."""
    ends: Numbers
    """For each option, where in `items` it ends."""
    secondary: int = 0
    colours: Numbers | None = None
    """For each of `items`, its colour, or 0 for none."""
    counts: Numbers | None = None
    """For each primary item, its least and its most uses."""
    costs: Numbers | None = None


def _ordered(names: object, what: str) -> Sequence[Any]:
    """A set's order differs between processes, whose seeds and shards would then disagree."""
    return sorted(names, key=repr) if isinstance(names, set | frozenset) else listed(names, what)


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
    """Numbers the items of a problem. No loop in Python goes over all of its uses."""

    def __init__(
        self, options: Options, primary: Iterable[Hashable] | None, secondary: Iterable[Hashable]
    ) -> None:
        self.keys = list(options) if isinstance(options, Mapping) else None
        given = options.values() if isinstance(options, Mapping) else options
        self._options = _ordered(given, "the options")
        if not set(map(type, self._options)) <= {list, tuple}:
            self._options = [_ordered(option, "an option") for option in self._options]
        secondaries = _ordered(secondary, "secondary")
        named = None if primary is None else _ordered(primary, "primary")
        try:
            primaries = self._others(secondaries) if named is None else named
            self._primary, self._items = len(primaries), [*primaries, *secondaries]
            self._numbers = _Numbers(self._items)
            if len(self._numbers) < len(self._items):
                twice = next(name for i, name in enumerate(self._items) if self._numbers[name] != i)
                raise TrybackError("conflict", f"item {twice!r} is listed twice")
            self._numbered_uses = array("I", list(map(self._numbers.__getitem__, self._uses())))
        except TypeError as error:
            raise TrybackError("malformed", f"a name must be hashable: {error}") from None
        except KeyError as error:
            raise self._unknown(error.args[0]) from None

    def _uses(self) -> Iterator[Hashable]:
        return chain.from_iterable(self._options)

    def _others(self, secondaries: Sequence[Hashable]) -> list[Hashable]:
        """The items in use that are not secondary, in the order of their first uses."""
        names = filterfalse(set(secondaries).__contains__, dict.fromkeys(self._uses()))
        return [name for name in names if not isinstance(name, Colour)]

    def _unknown(self, use: Hashable) -> TrybackError:
        user = self.name("option", next(i for i, uses in enumerate(self._options) if use in uses))
        name, wanted = (use.item, "secondary item") if isinstance(use, Colour) else (use, "item")
        return TrybackError("malformed", f"{user} uses {name!r}, which is no {wanted}")

    def name(self, kind: str, number: int) -> str:
        """What the caller calls an "item" or an "option"."""
        names = self._items if kind == "item" else self.keys
        return f"{kind} {number if names is None else names[number]!r}"

    def flatten(self, counts: Counts | None, costs: Costs | None) -> FlatProblem:
        return FlatProblem(
            primary=self._primary,
            secondary=len(self._items) - self._primary,
            items=self._numbered_uses,
            ends=list(accumulate(map(len, self._options))),
            colours=self._colours() if self._numbers.coloured else None,
            counts=self._counts(counts) if counts else None,
            costs=self._costs(costs) if isinstance(costs, Mapping) else costs,
        )

    def _colours(self) -> list[int]:
        palette: dict[Hashable, int] = {}
        colour_of: dict[Hashable, int] = {
            use: palette.setdefault(use.colour, len(palette) + 1) for use in self._numbers.coloured
        }
        return list(map(colour_of.get, self._uses(), repeat(0)))

    def _counts(self, counts: Counts) -> list[int]:
        if not isinstance(counts, Mapping):
            raise unexpected("counts", counts, "a mapping from items to numbers")
        bounds = [1, 1] * self._primary
        for name, times in counts.items():
            at = 2 * self._numbers.get(name, len(self._items))
            if at >= len(bounds):
                raise TrybackError("malformed", f"{name!r} has a count, but is no primary item")
            both = times if isinstance(times, tuple | list) else (times, times)
            bounds[at : at + 2] = pair(both, f"the count of {name!r}", 32)
        return bounds

    def _costs(self, costs: Mapping[Any, int]) -> list[int]:
        keys = range(len(self._options)) if self.keys is None else self.keys
        try:
            return [whole(costs[key], f"the cost of option {key!r}") for key in keys]
        except KeyError as error:
            raise TrybackError("malformed", f"option {error} has no cost") from None
