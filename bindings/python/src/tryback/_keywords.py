"""Rejects unknown keyword arguments, with an error that names the public function."""

from collections.abc import Callable, Iterable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar, get_args

P = ParamSpec("P")
T = TypeVar("T")


def public(function: Callable[P, T]) -> Callable[P, T]:
    """Wraps a public function or method with `check_keywords`."""
    known = _keywords(function)

    @wraps(function)
    def checked(*args: P.args, **keywords: P.kwargs) -> T:
        if keywords and not known.issuperset(keywords):
            check_keywords(checked, keywords)
        return function(*args, **keywords)

    # Python's own errors, such as for an extra argument, use this name.
    function.__qualname__ = _name(function)
    return checked


def check_keywords(function: Callable[..., object], keywords: Iterable[str]) -> None:
    """Raises TypeError for a keyword that is neither a parameter nor in the unpacked options."""
    known = _keywords(getattr(function, "__wrapped__", function))
    for keyword in keywords:
        if keyword not in known:
            hint = suggestion(keyword, known) or f". It takes {', '.join(sorted(known))}"
            raise TypeError(f"{_name(function)}() has no option {keyword!r}{hint}")


def suggestion(name: object, known: Iterable[object]) -> str:
    """Returns ". Did you mean ...?" with the nearest known name, or "" if no name is near."""
    from difflib import get_close_matches

    spellings = {str(it).lower(): it for it in known if it != name}
    nearest = get_close_matches(str(name).lower(), spellings, n=1)
    return f". Did you mean {spellings[nearest[0]]!r}?" if nearest else ""


@cache
def _keywords(function: Any) -> frozenset[str]:
    code = function.__code__
    names = set(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]) - {"self"}
    for name, annotation in function.__annotations__.items():
        if name not in names and name != "return":
            for options in get_args(annotation):
                names.update(options.__annotations__)
    return frozenset(names)


def _name(function: Any) -> str:
    """Returns the name that users know, such as "queens.count" or "Model.solve"."""
    name: str = function.__qualname__.removesuffix(".__init__")
    return name if "." in function.__qualname__ else f"{function.__module__.split('.')[1]}.{name}"
