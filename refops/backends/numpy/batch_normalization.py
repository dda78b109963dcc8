"""Batch normalization, a few channels at a time. Images are seen as `(image, channel, pixel)`."""

import contextlib
import functools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from refops.backends.numpy.blocks import blocks
from refops.backends.numpy.guards import LARGE, native, refuse_large
from refops.protocol import Refused, Result
from refops.tracing import record_kernel

_MOST_PIXELS = 2**18  # BLAS adds up a plane in the data's dtype
_SMALL_MEAN = 1 / 8  # of the root mean square
_LONG_ROW = 1024  # pixels


class _Statistics(NamedTuple):
    """Of a block's channels, as columns. The mean is the offsets, in the data's dtype, plus the float64 remainder."""

    offsets: list[np.ndarray]
    remainder: np.ndarray
    var: np.ndarray


def _with_packed_planes(x: np.ndarray) -> np.ndarray:
    """`x`, or a copy whose planes are contiguous and aligned.

    BLAS spreads the sum of such a plane over many accumulators. Any other may get one, and far more rounding error.
    """
    return x if x[0, 0].flags.c_contiguous and x.flags.aligned else x.copy()


def _mean_product(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """For each channel, as a float64 column. Both arrays must have packed planes."""
    return np.add.reduce(np.vecdot(a, b), 0, np.float64)[:, None] / float(len(a) * a.shape[2])


def _is_moderate(factors: np.ndarray) -> bool:
    """Whether these factors can be multiplied together with no overflow or underflow."""
    size = np.abs(factors)
    return np.count_nonzero((size < LARGE) & (size > 1 / LARGE)) == np.count_nonzero(size)


@contextlib.contextmanager
def _unbuffered() -> Iterator[None]:
    """NumPy copies the operands of a broadcast through a buffer, unless their rows are at least as long as it."""
    with np.errstate():  # which restores the size
        np.setbufsize(_LONG_ROW)
        yield


def _centre(x: np.ndarray, ones: np.ndarray) -> tuple[np.ndarray, _Statistics]:
    """Subtract offsets from `x` until its mean is small: only then is the mean square less the squared mean accurate.

    Data near zero needs no offset, and most data one. Far from zero, a second one takes up the first's rounding error.
    """
    offsets: list[np.ndarray] = []
    while True:
        mean, square = _mean_product(x, ones), _mean_product(x, x)
        squared_mean = mean * mean
        if len(offsets) == 2 or not np.count_nonzero(squared_mean > _SMALL_MEAN**2 * square):
            return x, _Statistics(offsets, mean, np.abs(square - squared_mean))  # rounding may go below 0
        offsets.append(mean.astype(x.dtype))
        x = x - offsets[-1]


def _batch_normalization(
    x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, *, eps: float, return_statistics: bool
) -> Result:
    record_kernel("numpy.blocked_batch_normalization")
    images = x.reshape(*x.shape[:2], -1)
    count, ones = x.size // len(gamma), np.ones(images.shape[2], x.dtype)
    parts = blocks(len(gamma), count, capacity=4)
    buffering = _unbuffered if len(ones) >= _LONG_ROW else contextlib.nullcontext
    saved: list[tuple[_Statistics, np.ndarray, np.ndarray]] = []

    def backward(upstream: Sequence[Any], needed: Sequence[bool]) -> list[np.ndarray]:
        gy, gx = upstream[0].reshape(images.shape), np.empty(images.shape, x.dtype)
        ggamma, gbeta = np.empty((2, len(gamma), 1), x.dtype)
        with buffering():
            for part, ((offsets, remainder, _), inverse_std, scale) in zip(parts, saved, strict=True):
                centred = functools.reduce(np.subtract, offsets, _with_packed_planes(images[:, part]))
                block = _with_packed_planes(gy[:, part])
                mean_gy = _mean_product(block, ones)
                covariance = _mean_product(block, centred) - remainder * mean_gy
                if not _is_moderate(np.array([mean_gy, covariance])):
                    raise Refused("the upstream gradient is huge, tiny or not finite")
                correlation = covariance * inverse_std
                slope = correlation * inverse_std
                work = np.multiply(centred, slope.astype(x.dtype), out=gx[:, part])
                work += (mean_gy - slope * remainder).astype(x.dtype)
                np.subtract(block, work, out=work)
                work *= scale
                ggamma[part], gbeta[part] = correlation * float(count), mean_gy * float(count)
        record_kernel("numpy.blocked_batch_normalization_backward")
        return [gx.reshape(x.shape), ggamma[:, 0], gbeta[:, 0]]

    y = np.empty(images.shape, x.dtype)
    mean, var = np.empty((2, len(gamma), 1), x.dtype)
    with buffering():
        for part in parts:
            centred, statistics = _centre(_with_packed_planes(images[:, part]), ones)
            inverse_std = (statistics.var + eps) ** -0.5
            scale = (gamma[part, None] * inverse_std).astype(x.dtype)
            work = np.multiply(centred, scale, out=y[:, part])
            work += (beta[part, None] - scale * statistics.remainder).astype(x.dtype)
            saved.append((statistics, inverse_std, scale))
            if return_statistics:
                mean[part], var[part] = sum(statistics.offsets, statistics.remainder), statistics.var
    if return_statistics:
        return (y.reshape(x.shape), mean[:, 0], var[:, 0]), backward
    return y.reshape(x.shape), backward


def _refuse(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, *, eps: float, return_statistics: bool) -> str | None:
    if math.prod(x.shape[2:]) > _MOST_PIXELS:
        return f"a plane has more than {_MOST_PIXELS} pixels"
    if not 1 / LARGE < eps < LARGE:
        return "eps is huge, or too small to hide squares that underflow"
    if not _is_moderate(gamma):
        return "gamma is huge, tiny or not finite"
    return refuse_large(x)


NATIVES = {"batch_normalization": native(_batch_normalization, _refuse, differentiable=1)}
