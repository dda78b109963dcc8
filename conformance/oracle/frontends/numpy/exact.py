"""Inputs that are no floats: integers, booleans, and formats that the oracle has no error bound for.

NumPy computes on them itself, for as long as that is exact. Integers that would wrap around are widened, and floats
that are made of them are recorded like any others.
"""

import contextlib
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.dtypes import FORMATS, is_float
from conformance.oracle import build
from conformance.oracle.frontends.numpy.array import Traced, mapped
from conformance.oracle.frontends.numpy.recording import RECORDING, Recording
from conformance.oracle.program import Array, Program, Unbounded

_MODULAR = (np.uint32, np.uint64)  # hashes and random generators wrap these on purpose


class ExactArray(np.ndarray):
    """An array on which no arithmetic wraps around or rounds unseen."""

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *args: Any, **kwargs: Any) -> Any:
        if method == "at" and _kind(args[0]) == "integer" and args[0].dtype not in _MODULAR:
            return _computed_at(ufunc, *mapped(lambda x: np.asarray(x) if isinstance(x, ExactArray) else x, args))
        return _computed(
            getattr(ufunc, method), ufunc.__name__, args, kwargs, method == "__call__" and not ufunc.signature
        )

    def __array_function__(self, function: Any, types: Any, args: Any, kwargs: Any) -> Any:
        if function is np.argsort and args and _kind(self) == "integer" and RECORDING.get().lifts_sorts:
            return function(_lifted(self, build.INT64), *args[1:], **kwargs)  # so that ties may fall in any order
        return _computed(function, function.__name__, args, kwargs)

    def __getitem__(self, index: Any) -> Any:
        return _guarded(super().__getitem__(index))

    def dot(self, other: Any) -> Any:  # type: ignore[override]
        return np.dot(self, other)

    def argsort(self, *args: Any, **kwargs: Any) -> Any:
        return np.argsort(self, *args, **kwargs)

    def astype(self, dtype: Any, *args: Any, **kwargs: Any) -> Any:
        if is_float(np.dtype(dtype)) and RECORDING.get().lifts_floats:
            return _lifted(self).astype(dtype)
        return super().astype(dtype, *args, **kwargs)


def _computed(
    function: Callable[..., Any], name: str, args: Any, kwargs: dict[str, Any], elementwise: bool = False
) -> Any:
    """The function's result, if it agrees with the result on operands of a wider dtype.

    One elementwise function in a formula may round, since NumPy's answer is then the correctly rounded one.
    """

    def call(convert: Callable[[Any], Any], options: dict[str, Any]) -> Any:
        return function(*mapped(lambda x: convert(x) if isinstance(x, ExactArray) else x, args), **options)

    kwargs = mapped(lambda x: np.asarray(x) if isinstance(x, ExactArray) else x, kwargs)
    options = {key: value for key, value in kwargs.items() if key not in ("out", "dtype")}
    result = true = call(np.asarray, kwargs)
    recording = RECORDING.get()
    makes_floats = isinstance(result, np.ndarray | np.generic) and is_float(result.dtype)
    if makes_floats and recording.lifts_floats and "out" not in kwargs:
        with contextlib.suppress(TypeError, IndexError):  # it takes integers, or has no primitive
            return call(_lifted, options)
    is_modular = _kind(result) == "integer" and (result.dtype in _MODULAR or kwargs.get("dtype") is not None)
    if _kind(result) and not is_modular and name != "empty_like":
        with contextlib.suppress(TypeError, IndexError):  # it takes only integers, as a shift or an index does
            true = call(_widened, options)
    if _kind(result) == "integer" and _differs(result, true) and "out" not in kwargs:
        result = call(lambda x: np.asarray(x, np.int64), options)
    if _differs(result, true):
        problem = "wraps around" if "int" in result.dtype.name else "rounds"
        if problem != "rounds" or not elementwise or recording.has_rounded:
            raise Unbounded(f"{name} {problem} in {result.dtype}, which the oracle cannot bound; use a wider dtype")
        recording.has_rounded = True
    return mapped(_guarded, result)


def _differs(result: Array, true: Array) -> bool:
    """A wrapped integer is off by a power of 2 that float64 sees, though it rounds the largest integers itself."""
    if true is result:
        return False
    slack = 2.0 ** (8 * result.itemsize - 2) if _kind(result) == "integer" else 0
    return bool((np.abs(_widened(result) - true) > slack).any() | (_lost(result) > _lost(true)).any())


def _computed_at(ufunc: np.ufunc, a: Array, *arguments: Any) -> None:
    true = a.astype(np.int64)
    ufunc.at(true, *arguments)
    ufunc.at(a, *arguments)
    if (a != true).any():
        raise Unbounded(f"{ufunc.__name__}.at wraps around in {a.dtype}; use a wider dtype")


def _lifted(x: Array, dtype: np.dtype[Any] | None = None) -> Traced:
    RECORDING.get().lifted.add(step := build.number(np.asarray(x), dtype))
    return Traced(step)


def refuse_decisions(program: Program, recording: Recording) -> None:
    """Raise where a bound on lifted inputs would put in doubt what NumPy decides for certain, as in `x[i // 2.0]`."""
    lifted, inputs = set(recording.lifted), set(recording.inputs)
    guarded = {guard.step for guard in program.guards}
    for step in program.steps if lifted else ():
        if not inputs.isdisjoint(step.operands):
            inputs.add(step)
        elif not lifted.isdisjoint(step.operands):
            lifted.add(step)
            decides = (step.is_discrete or step.primitive == "staircase") and not step.operands[0].is_discrete
            if decides or step in guarded:
                raise Unbounded("a mask or an index is made of integer inputs alone")


def _lost(x: Array) -> Array:
    return ~np.isfinite(_widened(x))


def _widened(x: Array) -> Array:
    x = np.asarray(x)
    return x.astype(np.complex128 if x.dtype.kind == "c" else np.float64)


def _guarded(x: Any) -> Any:
    """A scalar becomes a 0-d array, since NumPy's scalars compute without asking anyone."""
    return np.asarray(x).view(ExactArray) if _kind(x) else x


def _kind(x: Array) -> str | None:
    """The kind of format of a NumPy array or scalar, if arithmetic in it can wrap or round unseen."""
    row = FORMATS.get(x.dtype.name) if isinstance(x, np.ndarray | np.generic) else None
    return row.kind if row and row.kind in ("integer", "small", "unbounded") else None
