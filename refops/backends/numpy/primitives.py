"""The primitives, in NumPy."""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from refops.dtypes import HALVES
from refops.window import Window


def _sigmoid(x: np.ndarray) -> np.ndarray:
    small = np.exp(-np.abs(x))
    return np.where(x >= 0, 1, small) / (1 + small)


def _erfc(x: np.ndarray) -> np.ndarray:
    from scipy.special import erfc  # takes longer to import than the rest of refops

    return erfc(x)


def _binade(x: np.ndarray) -> np.ndarray:
    exponent = np.maximum(np.frexp(x)[1] - 1, np.finfo(x.dtype).minexp)
    return np.ldexp(x.dtype.type(1), np.where(np.isfinite(x) & (x != 0), exponent, 0))


_NOT_IN_NUMPY: dict[str, Callable[..., Any]] = {
    "sigmoid": _sigmoid,
    "softplus": lambda x: np.logaddexp(x, 0),
    "erfc": _erfc,
    "binade": _binade,
}


def _wide(x: np.ndarray) -> np.ndarray:
    return x.astype(np.float32) if x.dtype in HALVES else x


def _taps(window: Window) -> Iterator[tuple[tuple[Any, ...], tuple[Any, ...]]]:
    """For each tap: where it lies inside the input, as an index into the columns and one into the input."""
    per_axis = []
    for axis, positions in enumerate(window.positions()):
        inside = [np.flatnonzero((row >= 0) & (row < window.size[axis])) for row in positions]
        per_axis.append(
            [
                (tap, slice(at[0], at[-1] + 1), slice(row[at[0]], row[at[-1]] + 1, window.stride[axis]))
                for tap, (row, at) in enumerate(zip(positions, inside, strict=True))
                if at.size
            ]
        )
    for choice in itertools.product(*per_axis):
        taps, outputs, inputs = zip(*choice, strict=True)
        yield (..., *taps, *outputs), (..., *inputs)


def _rounded(x: np.ndarray, dtype: np.dtype) -> np.ndarray:
    """Round once. ml_dtypes goes through float32, so that step rounds to odd, which cannot make a false tie."""
    if dtype.type.__name__ == "bfloat16" and x.dtype not in (dtype, np.float32):
        exact = x.astype(np.float64)
        near = exact.astype(np.float32)
        truncated = near.view(np.uint32) - (np.abs(near) > np.abs(exact))
        x = np.asarray(truncated | ((near != exact) & (near == near))).view(np.float32)
    return x.astype(dtype, copy=False)


class NumpyPrimitives:
    """Sums run in float64: along any axis but the last NumPy adds in sequence, and float32 would stall at 2**24."""

    def elementwise(self, name: str, *xs: np.ndarray) -> np.ndarray:
        if name == "where":
            return np.where(*xs)
        y = np.asarray((_NOT_IN_NUMPY.get(name) or getattr(np, name))(*map(_wide, xs)))
        return y if y.dtype == np.bool_ else y.astype(xs[0].dtype, copy=False)

    def cast(self, x: np.ndarray, dtype: np.dtype) -> np.ndarray:
        return _rounded(x, dtype) if dtype != x.dtype else x.astype(dtype)

    def reduce(self, name: str, x: np.ndarray, axes: tuple[int, ...]) -> np.ndarray:
        y = x.sum(axes, np.float64, keepdims=True) if name == "sum" else _wide(x).max(axes, keepdims=True)
        return _rounded(np.asarray(y), x.dtype)

    def argmax(self, x: np.ndarray, axis: int) -> np.ndarray:
        return _wide(x).argmax(axis, keepdims=True).astype(np.int64, copy=False)

    def cumsum(self, x: np.ndarray, axis: int) -> np.ndarray:
        return _rounded(x.cumsum(axis, np.float64), x.dtype)

    def matmul(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        return np.matmul(_wide(a), _wide(b)).astype(a.dtype, copy=False)

    def gather(self, x: np.ndarray, index: np.ndarray) -> np.ndarray:
        return np.take_along_axis(x, index, -1)

    def scatter_add(self, values: np.ndarray, index: np.ndarray, size: int) -> np.ndarray:
        leading = index.shape[:-1]
        starts = np.arange(math.prod(leading)).reshape(*leading, 1) * size
        sums = np.bincount((starts + index).ravel(), values.astype(np.float64).ravel(), starts.size * size)
        return _rounded(sums, values.dtype).reshape(*leading, size)

    def unfold(self, x: np.ndarray, window: Window, fill: float) -> np.ndarray:
        columns = np.full((*x.shape[:2], *window.ksize, *window.out), fill, x.dtype)
        for in_columns, in_x in _taps(window):
            columns[in_columns] = x[in_x]
        return columns

    def fold(self, columns: np.ndarray, window: Window) -> np.ndarray:
        wide = _wide(columns)
        x = np.zeros((*columns.shape[:2], *window.size), wide.dtype)
        for in_columns, in_x in _taps(window):
            x[in_x] += wide[in_columns]
        return x.astype(columns.dtype, copy=False)

    def zeros(self, shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
        return np.zeros(shape, dtype)

    def reshape(self, x: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
        return x.reshape(shape)

    def transpose(self, x: np.ndarray, axes: tuple[int, ...]) -> np.ndarray:
        return x.transpose(axes)

    def broadcast_to(self, x: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
        return np.broadcast_to(x, shape)

    def slice(self, x: np.ndarray, slices: tuple[slice, ...]) -> np.ndarray:
        return x[slices] if slices else x
