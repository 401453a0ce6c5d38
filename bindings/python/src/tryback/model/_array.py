"""NumPy arrays of expressions. This is the only module that imports NumPy."""

from typing import Any

import numpy as np


class ExpressionArray(np.ndarray[Any, np.dtype[np.object_]]):
    """An array whose comparisons return conditions. A plain array would call `bool` on each."""

    _is_symbolic = True

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **keywords: Any) -> Any:
        return apply_to_objects(ufunc, method, inputs, keywords)


def apply_to_objects(ufunc: Any, method: str, inputs: Any, keywords: dict[str, Any]) -> Any:
    """Calls a ufunc so that it applies Python's operators, and keeps their results."""
    if "out" in keywords:
        keywords["out"] = tuple(map(_plain, keywords["out"]))
    result = getattr(ufunc, method)(*map(_plain, inputs), **{**keywords, "dtype": object})
    return result.view(ExpressionArray) if isinstance(result, np.ndarray) else result


def _plain(value: Any) -> Any:
    """Converts an expression, or an array of them, so that the ufunc does not call back here."""
    return np.asarray(value) if getattr(value, "_is_symbolic", False) else value


def from_lists(items: Any, shape: tuple[int, ...]) -> ExpressionArray:
    return np.array(items, dtype=object).reshape(shape).view(ExpressionArray)
