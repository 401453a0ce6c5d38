"""The C library, and its errors as exceptions."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, TypeAlias

# Maturin writes this module from the crate's C layer, so there is no source for a type checker.
_native = import_module("._native", __package__)
ffi: Any = _native.ffi
lib: Any = _native.lib

CData: TypeAlias = Any
CFunction: TypeAlias = Callable[..., int]

SOLUTION: int = lib.TRYBACK_SOLUTION
PAUSED: int = lib.TRYBACK_PAUSED
EXHAUSTED: int = lib.TRYBACK_EXHAUSTED
SHORT_OUTPUT: int = lib.TRYBACK_SHORT_OUTPUT


class TrybackError(ValueError):
    """Bad input. The message names the cause and the place.

    `code` is the kind: "out-of-range", "malformed", "conflict", "ambiguous", "unsupported" and so
    on, as in the C header.
    """

    def __init__(self, code: str, message: str) -> None:
        # Pickle rebuilds an exception from its arguments, as when it leaves a worker process.
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


class SearchStopped(RuntimeError):  # noqa: N818
    """A search was closed or interrupted, so whether it has more solutions is not known."""


def text(string: CData) -> str:
    """A C string."""
    return str(ffi.string(string), "utf-8")


def check(status: int, cause: str | None = None) -> int:
    """Returns an outcome, or raises an error."""
    if status < 0:
        raise TrybackError(_code(status), cause or text(lib.tryback_status_str(status)))
    return status


class Renaming:
    """Rewrites the message of an error from the core, which has numbers for the caller's names."""

    def __init__(self, with_names: Callable[[str], str]) -> None:
        self._with_names = with_names

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: object, _traceback: object) -> None:
        if isinstance(error, TrybackError):
            error.args = error.code, self._with_names(str(error))


def explain(init: Callable[[], object]) -> TrybackError:
    """A batch or a one-call form says only that its input is bad. An init for it says why."""
    try:
        init()
    except TrybackError as error:
        return error.with_traceback(None)
    return TrybackError("internal", "good input was refused")


@cache
def _code(error: int) -> str:
    name = next(name for name in dir(lib) if name.isupper() and getattr(lib, name) == error)
    return name.removeprefix("TRYBACK_").lower().replace("_", "-")
