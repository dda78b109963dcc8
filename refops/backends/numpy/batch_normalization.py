"""Batch normalization, a few channels at a time. Images are seen as `(image, channel, pixel)`."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.backends.numpy.blocks import blocks
from refops.backends.numpy.guards import LARGE, native, refuse_large
from refops.protocol import Refused, Result
from refops.tracing import record_kernel

_MOST_PIXELS = 2**18  # BLAS adds up a plane in the data's dtype


def _mean_product(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """For each channel, as a float64 column."""
    return np.vecdot(a, b).sum(0, np.float64)[:, None] / (len(a) * a.shape[2])


def _is_moderate(factors: np.ndarray) -> bool:
    """Whether these factors can be multiplied together with no overflow or underflow."""
    size = np.abs(factors)
    return bool(((size < LARGE) & ((size > 1 / LARGE) | (size == 0))).all())


def _batch_normalization(
    x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, *, eps: float, return_statistics: bool
) -> Result:
    record_kernel("numpy.blocked_batch_normalization")
    images = x.reshape(*x.shape[:2], -1)
    count, ones = x.size // len(gamma), np.ones(images.shape[2], x.dtype)
    parts = blocks(len(gamma), count)
    # The mean is held in two terms: `remainder` is the rounding error of `mean`, which matters at a large offset.
    mean, remainder, scale = np.empty((3, len(gamma), 1), x.dtype)
    var = np.empty((len(gamma), 1))

    def backward(upstream: Sequence[Any], needed: Sequence[bool]) -> list[np.ndarray]:
        gy, gx = upstream[0].reshape(images.shape), np.empty(images.shape, x.dtype)
        mean_gy, covariance = np.empty((2, len(gamma), 1))
        for part in parts:
            work = images[:, part] - mean[part]
            work -= remainder[part]
            mean_gy[part], covariance[part] = _mean_product(gy[:, part], ones), _mean_product(gy[:, part], work)
            work *= (covariance[part] / (var[part] + eps)).astype(x.dtype)
            work += mean_gy[part].astype(x.dtype)
            np.subtract(gy[:, part], work, out=work)
            np.multiply(work, scale[part], out=gx[:, part])
        if not _is_moderate(np.array([mean_gy, covariance])):
            raise Refused("the upstream gradient is huge, tiny or not finite")
        record_kernel("numpy.blocked_batch_normalization_backward")
        sums = count * covariance / np.sqrt(var + eps), count * mean_gy
        return [gx.reshape(x.shape), *(column[:, 0].astype(x.dtype) for column in sums)]

    y = np.empty(images.shape, x.dtype)
    for part in parts:
        mean[part] = _mean_product(images[:, part], ones)
        work = images[:, part] - mean[part]
        remainder[part] = _mean_product(work, ones)
        work -= remainder[part]
        var[part] = _mean_product(work, work)
        scale[part] = gamma[part, None] / np.sqrt(var[part] + eps)
        work *= scale[part]
        np.add(work, beta[part, None], out=y[:, part])
    if return_statistics:
        return (y.reshape(x.shape), (mean + remainder)[:, 0], var[:, 0].astype(x.dtype)), backward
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
