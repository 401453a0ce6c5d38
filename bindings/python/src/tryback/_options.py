"""The options that every search takes, and the code that starts a search with them."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias, get_args

from ._abi import CData, CFunction, ffi, lib
from ._values import choice, flag, integer, pair, unexpected, whole
from ._watch import Limits, Progress, watch_for
from ._workspace import Workspace, allocate, check_init

# In the order of their C numbers.
Backend: TypeAlias = Literal["auto", "portable", "avx2", "avx512", "neon"]
BACKENDS = get_args(Backend)

FIRST_WORDS = 8192
"""Most small searches fit in this workspace, and so start in one call."""


class SearchOptions(Limits, total=False):
    """Keyword arguments that control how a search runs."""

    seed: int | None
    """Shuffles the order of moves. The set of solutions is unchanged. 0 is the default order."""
    shard: tuple[int, int] | None
    """`(i, n)` searches part i, from 0, of n disjoint parts. All machines agree on the parts."""
    backend: Backend
    """The instruction set to use. With "portable", every machine has the same solution order."""
    textbook: bool
    """Runs plain backtracking in the textbook order, without the solver's optimisations."""


class CostOptions(SearchOptions, total=False):
    """Keyword arguments for a search whose solutions have costs."""

    bound: int | None
    """Accepts only solutions better than this value, such as the best cost of another shard."""


class Wanted(NamedTuple):
    """The kind of answer to request from the core: one of TRYBACK_WANT_*, and any flags."""

    kind: int | None
    """None is for a `_start` function that answers only one question."""
    flags: int = 0

    def improving(self, minimize: bool) -> "Wanted":
        """Returns this request. If `minimize` is true, each solution must beat the one before."""
        extra = lib.TRYBACK_MINIMIZE if flag(minimize, "minimize") else 0
        return Wanted(self.kind, self.flags | extra)


ONE = Wanted(lib.TRYBACK_WANT_ONE)
ALL = Wanted(lib.TRYBACK_WANT_ALL)
COUNT = Wanted(lib.TRYBACK_WANT_COUNT)
TRACE = Wanted(lib.TRYBACK_WANT_ALL, lib.TRYBACK_TRACE)
CONFLICT = Wanted(None)


class Settings:
    """A caller's options, checked and converted. The timeout runs from when this is created."""

    def __init__(
        self,
        *,
        seed: int | None = None,
        shard: tuple[int, int] | None = None,
        backend: Backend = "auto",
        textbook: bool = False,
        bound: int | None = None,
        timeout: float | None = None,
        progress: Callable[[Progress], object] | None = None,
    ) -> None:
        self.watch = watch_for(timeout, progress)
        self._seed = 0 if seed is None else whole(seed, "the seed", 64)
        self._shard = (0, 1) if shard is None else pair(shard, "the shard", 32)
        self._backend = choice(BACKENDS, backend, "the back end")
        self._flags = lib.TRYBACK_TEXTBOOK if flag(textbook, "textbook") else 0
        self._flags |= 0 if bound is None else lib.TRYBACK_BOUNDED
        self._bound = 0 if bound is None else integer(bound, "the bound", 64)
        # C would take 0 for its default of 1.
        if self._shard[1] == 0:
            raise unexpected("the number of shards", 0, "1 or more", "out-of-range")

    def to_c(self, flags: int = 0) -> CData:
        fields = self._seed, *self._shard, self._backend, self._flags | flags, self._bound
        return ffi.new("tryback_options *", fields)

    def start(self, start: CFunction, wanted: Wanted, *question: object) -> Workspace:
        """Calls a solver's `_start` function, with a workspace of the size that it asks for."""
        words, handle = ffi.new("size_t *"), ffi.new("tryback_search **")
        kind = () if wanted.kind is None else (wanted.kind,)
        options = self.to_c(wanted.flags) if wanted.flags or self is not DEFAULTS else ffi.NULL
        args = *question, *kind, options, words, handle
        space = allocate("uint64_t[]", FIRST_WORDS)
        status = start(space, 8 * FIRST_WORDS, *args)
        if status < 0:
            if status == lib.TRYBACK_WORKSPACE_FULL and words[0] > FIRST_WORDS:
                space = allocate("uint64_t[]", words[0])
                status = start(space, 8 * words[0], *args)
            check_init(status, space)
        return Workspace(space, handle[0], self.watch)


DEFAULTS = Settings()


def settings_for(options: SearchOptions) -> Settings:
    """Checks and converts options. A call with no options shares the defaults, which is faster."""
    return Settings(**options) if options else DEFAULTS
