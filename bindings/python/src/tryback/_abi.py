"""Loads the C library, and converts its error codes to exceptions."""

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

_MESSAGE_BYTES = 160


class TrybackError(ValueError):
    """Raised for bad input. The message says what is wrong and where.

    `code` is the name of the C error, such as "out-of-range", "malformed", "conflict", "ambiguous"
    or "unsupported". It survives pickling, so it can be read in another process.
    """

    def __init__(self, code: str, message: str) -> None:
        # Pickle rebuilds an exception from its arguments, as when it leaves a worker process.
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


class SearchStopped(RuntimeError):  # noqa: N818
    """Raised on reading a search that was closed or interrupted, and may have more solutions."""


def text(string: CData) -> str:
    """Decodes a C string."""
    return str(ffi.string(string), "utf-8")


def message_from(write: CFunction, subject: CData) -> str | None:
    """Returns the text from a function like `tryback_explain`, or None if it writes none."""
    message = ffi.new("char[]", _MESSAGE_BYTES)
    write(subject, message, _MESSAGE_BYTES, ffi.NULL)
    return text(message) or None


def check(status: int, cause: str | None = None) -> int:
    """Returns `status`, or raises `TrybackError` if it is an error code."""
    if status < 0:
        raise TrybackError(_code(status), cause or text(lib.tryback_status_str(status)))
    return status


class Renaming:
    """A context manager that replaces the numbers in an error message with the caller's names."""

    def __init__(self, with_names: Callable[[str], str]) -> None:
        self._with_names = with_names

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: object, _traceback: object) -> None:
        if isinstance(error, TrybackError):
            error.args = error.code, self._with_names(str(error))


def explain(init: Callable[[], object]) -> TrybackError:
    """Returns the error that `init` raises.

    Batch and single-call functions report only that an input is bad. Starting a search on the same
    input produces a message with the cause.
    """
    try:
        init()
    except TrybackError as error:
        return error.with_traceback(None)
    return TrybackError("internal", "good input was refused")


@cache
def _code(error: int) -> str:
    name = next(name for name in dir(lib) if name.isupper() and getattr(lib, name) == error)
    return name.removeprefix("TRYBACK_").lower().replace("_", "-")
