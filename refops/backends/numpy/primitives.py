"""The primitives, in NumPy."""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from refops.dtypes import FROM_ML_DTYPES, HALVES, Dtypes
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
    axes = zip(window.size, window.ksize, window.out, window.stride, window.dilate, window.pad, strict=True)
    for size, ksize, out, stride, dilate, pad in axes:
        places = []
        for tap in range(ksize):
            at = tap * dilate - pad  # in the first window
            first, stop = max(-(at // stride), 0), min((size - 1 - at) // stride + 1, out)
            if first < stop:
                in_input = slice(at + first * stride, at + (stop - 1) * stride + 1, stride)
                places.append((tap, slice(first, stop), in_input))
        per_axis.append(places)
    for choice in itertools.product(*per_axis):
        taps, outputs, inputs = zip(*choice, strict=True)
        yield (..., *taps, *outputs), (..., *inputs)


def _rounded(x: np.ndarray, dtype: np.dtype) -> np.ndarray:
    """Cast with one rounding. ml_dtypes casts via float32, so round to odd there, which avoids double rounding."""
    if dtype in FROM_ML_DTYPES and x.dtype not in (dtype, np.float32):
        exact = x.astype(np.float64)
        near = exact.astype(np.float32)
        truncated = near.view(np.uint32) - (np.abs(near) > np.abs(exact))
        x = np.asarray(truncated | ((near != exact) & (near == near))).view(np.float32)
    return x.astype(dtype, copy=False)


class NumpyPrimitives:
    """Sums run in float64: along any axis but the last NumPy adds in sequence, and float32 would stall at 2**24."""

    unconverted = Dtypes()

    def elementwise(self, name: str, *xs: np.ndarray) -> np.ndarray:
        if name == "where":
            return np.where(*xs)
        function = _NOT_IN_NUMPY.get(name) or getattr(np, name)
        if xs[0].itemsize > 2 and xs[0].dtype is xs[-1].dtype:
            return np.asarray(function(*xs))
        y = np.asarray(function(*map(_wide, xs)))
        return y if y.dtype == np.bool_ else y.astype(xs[0].dtype, copy=False)

    def cast(self, x: np.ndarray, dtype: np.dtype) -> np.ndarray:
        return _rounded(x, dtype) if dtype != x.dtype else x.astype(dtype)

    def reduce(self, name: str, x: np.ndarray, axes: tuple[int, ...]) -> np.ndarray:
        if name == "max":
            return np.asarray(np.maximum.reduce(_wide(x), axes, keepdims=True), x.dtype)
        return _rounded(np.asarray(np.add.reduce(x, axes, np.float64, keepdims=True)), x.dtype)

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
