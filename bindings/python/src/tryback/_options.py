"""The options that every search takes."""

from typing import Literal, Self, TypeAlias, TypedDict, get_args

from ._abi import CData, CFunction, TrybackError, ffi, lib
from ._values import choice, pair, unexpected, whole
from ._workspace import Workspace

# In the order of their C numbers.
Backend: TypeAlias = Literal["auto", "portable", "avx2", "avx512", "neon"]
BACKENDS = get_args(Backend)


class SearchOptions(TypedDict, total=False):
    """Keyword arguments that say how to search."""

    seed: int | None
    """Varies the order of moves, and keeps the set of solutions. 0 is the solver's own order."""
    shard: tuple[int, int] | None
    """An index from 0 and a count: one of so many disjoint parts, the same on every machine."""
    backend: Backend
    """With "portable", solutions come in the same order on every machine."""
    textbook: bool
    """Tries moves in a textbook's order, with none of the solver's shortcuts."""


class Settings:
    """A caller's `SearchOptions`, and what the question adds to them."""

    minimize = False
    traced = False

    def __init__(
        self,
        *,
        seed: int | None = None,
        shard: tuple[int, int] | None = None,
        backend: Backend = "auto",
        textbook: bool = False,
    ) -> None:
        self.seed = 0 if seed is None else whole(seed, "the seed", 64)
        self.shard = None if shard is None else pair(shard, "the shard", 32)
        self.backend = choice(BACKENDS, backend, "the back end")
        self.textbook = textbook
        # C would take 0 for its default of 1.
        if self.shard and self.shard[1] == 0:
            raise unexpected("the number of shards", 0, "1 or more", "out-of-range")

    def tracing(self) -> Self:
        self.traced = True
        return self

    @property
    def steers(self) -> bool:
        """Whether these choose which moves are tried, or in what order."""
        return bool(self.seed or self.shard or self.textbook)

    def to_c(self) -> CData:
        flags = lib.TRYBACK_TEXTBOOK if self.textbook else 0
        flags |= lib.TRYBACK_MINIMIZE if self.minimize else 0
        shard = self.shard or (0, 1)
        return ffi.new("tryback_options *", (self.seed, *shard, self.backend, flags))

    def start(self, words: int, init: CFunction, init_with: CFunction, *args: object) -> Workspace:
        """Sets up a search by its `_init`, which can be much faster, unless these need more."""
        if self.steers or self.backend or self.minimize or self.traced:
            return Workspace(words + lib.TRYBACK_OPTIONS_WORDS, init_with, *args, self.to_c())
        return Workspace(words, init, *args)


def refuse(method: str, **options: object) -> None:
    """Refuses options that a method would have to ignore."""
    for name, value in options.items():
        if value:
            raise TrybackError("unsupported", f"{method} does not take the option {name}")
