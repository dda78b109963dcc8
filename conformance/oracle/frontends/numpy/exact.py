"""Inputs that the oracle has no error bound for: integers, booleans and minifloats.

NumPy computes on them itself, and its answer is the expected one. That is right only while its arithmetic is exact.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.dtypes import FORMATS
from conformance.oracle.frontends.numpy.array import mapped
from conformance.oracle.program import Array, Unbounded

_INTEGER_UFUNCS = {"add", "subtract", "multiply", "negative", "absolute", "square", "power", "matmul", "vecdot"}
_ARITHMETIC = {np.dot, np.vdot, np.inner, np.outer, np.einsum, np.tensordot, np.kron, np.convolve, np.correlate}
_ARITHMETIC |= {np.sum, np.prod, np.cumsum, np.cumprod, np.diff, np.trace, np.mean, np.var, np.std}


class ExactArray(np.ndarray):
    """An array that refuses arithmetic which wraps around, or which rounds to a minifloat."""

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *args: Any, **kwargs: Any) -> Any:
        is_checked = method != "at" and (ufunc.__name__ in _INTEGER_UFUNCS or _kind(self) == "minifloat")
        return _computed(getattr(ufunc, method), ufunc.__name__, is_checked, args, kwargs)

    def __array_function__(self, function: Any, types: Any, args: Any, kwargs: Any) -> Any:
        return _computed(function, function.__name__, function in _ARITHMETIC, args, kwargs)

    def dot(self, other: Any) -> Any:  # type: ignore[override]
        return np.dot(self, other)


def _computed(function: Callable[..., Any], name: str, is_checked: bool, args: Any, kwargs: dict[str, Any]) -> Any:
    args, kwargs = mapped(lambda x: np.asarray(x) if isinstance(x, ExactArray) else x, (args, kwargs))
    wide = mapped(lambda x: x.astype(np.float64) if _kind(x) else x, args) if is_checked else ()
    result = function(*args, **kwargs)
    if is_checked and _kind(result):
        true = function(*wide, **{key: value for key, value in kwargs.items() if key not in ("out", "dtype")})
        # A wrapped integer is off by a power of 2 that float64 sees, though it rounds the largest integers itself.
        slack = 2.0 ** (8 * result.itemsize - 2) if _kind(result) == "integer" else 0
        if not np.allclose(result.astype(np.float64), true, rtol=0, atol=slack, equal_nan=True):
            problem = "wraps around" if slack else "rounds"
            raise Unbounded(f"{name} {problem} in {result.dtype}, which the oracle cannot bound; use a wider dtype")
    return mapped(lambda x: x.view(ExactArray) if type(x) is np.ndarray and _kind(x) else x, result)


def _kind(x: Array) -> str | None:
    """Whether `x` is a NumPy array or scalar of an integer or of a minifloat format."""
    row = FORMATS.get(x.dtype.name) if isinstance(x, np.ndarray | np.generic) else None
    return row.kind if row and row.kind in ("integer", "minifloat") else None
